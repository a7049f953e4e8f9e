//! The marks for her sight and its shadows.

use std::collections::BTreeMap;

use super::super::model::{Spot, Turn, Warrior};
use super::looks::{CASTER, ONE_SHADOW, SHADOW, SIGHT};
use super::pieces::on_cell;
use super::stage::Stage;
use super::words::hider;
use crate::picture::{Mark, Medium};

pub(super) struct SightMarks {
    /// All the shadows, then the cells that she sees.
    pub(super) areas: [Mark; 2],
    /// For the cell of each warrior that hides another: its shadow, and a ring around it.
    casters: BTreeMap<Spot, Vec<Mark>>,
}

impl SightMarks {
    pub(super) fn new(stage: &Stage, turn: &Turn) -> Self {
        let sight = &turn.sight;
        let shadows = stage.region(|at| sight.in_cone(at) && !sight.lights(at));
        let lit = stage.region(|at| sight.lights(at));
        let mut casters = BTreeMap::new();
        // Only a page has tooltips.
        let shown = |one: &&Warrior| stage.shows(one.start) || stage.shows(one.end());
        let explained = turn.warriors.iter().filter(|_| stage.medium == Medium::Page).filter(shown);
        for caster in explained.filter_map(|warrior| hider(warrior, turn)) {
            casters.entry(caster).or_insert_with(|| {
                let shadow =
                    stage.region(|at| at != caster && sight.in_cone(at) && sight.hides(caster, at));
                let ring = on_cell(stage, &CASTER, caster);
                [Mark::area(&ONE_SHADOW, &shadow)].into_iter().chain(ring).collect()
            });
        }
        Self { areas: [Mark::area(&SHADOW, &shadows), Mark::area(&SIGHT, &lit)], casters }
    }

    /// The shadow that hid `warrior` and the warrior that cast it, if there was one.
    pub(super) fn hiding(&self, warrior: &Warrior, turn: &Turn) -> Vec<Mark> {
        hider(warrior, turn)
            .and_then(|caster| self.casters.get(&caster))
            .cloned()
            .unwrap_or_default()
    }
}

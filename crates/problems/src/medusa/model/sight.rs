//! What Medusa sees in one direction: the cone, less the shadows of the warriors in it.
//!
//! ```text
//!       M            gazing down:  + seen   W a seen warrior   . hidden
//!     + + +
//!   + + W W +
//! + + + . . . +
//! ```

use super::super::mistakes::{Cone, Shadow, Slip};
use puri_kit::{Cell, Direction, Grid, Rules};

/// How far `at` lies ahead of `eye` and to its side. Sideways grows rightwards or downwards.
pub(crate) fn offset(at: Cell, eye: Cell, gaze: Direction) -> (i32, i32) {
    let (down, right) = (at.row - eye.row, at.col - eye.col);
    match gaze {
        Direction::Up => (-down, right),
        Direction::Down => (down, right),
        Direction::Left => (-right, down),
        Direction::Right => (right, down),
    }
}

#[derive(Clone)]
pub(crate) struct Sight<'a> {
    ground: &'a Grid<i64>,
    rules: &'a Rules<Slip>,
    eye: Cell,
    pub gaze: Direction,
    /// The cells of the seen warriors, nearest first.
    casters: Vec<Cell>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(
        ground: &'a Grid<i64>,
        rules: &'a Rules<Slip>,
        eye: Cell,
        gaze: Direction,
        warriors: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut sight = Self { ground, rules, eye, gaze, casters: Vec::new() };
        let mut in_cone: Vec<Cell> = warriors.filter(|&at| sight.in_cone(at)).collect();
        in_cone.sort_unstable_by_key(|at| {
            let (forward, sideways) = offset(*at, eye, gaze);
            (forward, sideways.abs(), sideways)
        });
        in_cone.dedup();
        for at in in_cone {
            if sight.caster_over(at).is_none() {
                sight.casters.push(at);
            }
        }
        sight
    }

    pub(crate) fn lights(&self, at: Cell) -> bool {
        self.in_cone(at) && self.caster_over(at).is_none()
    }

    /// Whether a warrior there turns to stone, which only a slip sets apart from [`Self::lights`].
    pub(super) fn petrifies(&self, at: Cell) -> bool {
        let sideways = offset(at, self.eye, self.gaze).1;
        self.in_cone(at)
            && (self.caster_over(at).is_none()
                || self.shadow_slip(sideways) == Some(Shadow::WarriorsSeen))
    }

    pub(super) fn shadows(&self) -> usize {
        self.casters.len()
    }

    pub(super) fn has_stone_on(&self, at: Cell) -> bool {
        self.casters.contains(&at)
    }

    pub(crate) fn in_cone(&self, at: Cell) -> bool {
        let (forward, sideways) = offset(at, self.eye, self.gaze);
        if forward < 1 || sideways.abs() > forward {
            return false;
        }
        let slip = self.rules.find(|slip| match slip {
            Slip::Cone((region, cone)) if region.holds(self.gaze, sideways) => Some(cone),
            _ => None,
        });
        match slip {
            None => true,
            Some(Cone::NoEdge) => sideways.abs() < forward,
            Some(Cone::Beam) => sideways.abs() <= 1,
            Some(Cone::CutAtBorder) => !self.on_border(at, sideways),
            Some(Cone::RoadsOnly) => self.ground[at] == 0,
        }
    }

    /// The nearest seen warrior whose shadow covers `at`, if that is in her cone.
    pub(crate) fn hider(&self, at: Cell) -> Option<Cell> {
        self.in_cone(at).then(|| self.caster_over(at))?
    }

    fn caster_over(&self, at: Cell) -> Option<Cell> {
        self.casters.iter().copied().find(|&caster| caster != at && self.hides(caster, at))
    }

    pub(crate) fn hides(&self, caster: Cell, at: Cell) -> bool {
        let (forward, sideways) = offset(caster, self.eye, self.gaze);
        let (behind, across) = offset(at, caster, self.gaze);
        let outward = if sideways < 0 { -across } else { across };
        let wedge = |outward: i32| (0..=behind).contains(&outward);
        let right = if sideways == 0 { across == 0 && behind > 0 } else { wedge(outward) };

        match self.shadow_slip(sideways) {
            None | Some(Shadow::WarriorsSeen) => right,
            Some(Shadow::Missing) => false,
            Some(Shadow::Line) => right && outward == 0,
            Some(Shadow::Diagonal) => right && outward == behind,
            Some(Shadow::Hollow) => right && (outward == 0 || outward == behind),
            Some(Shadow::TooWide) => wedge(across.abs()),
            Some(Shadow::Inward) => wedge(-outward),
            Some(Shadow::Narrow) => right && outward <= 1,
            Some(Shadow::NoDiagonal) => right && outward < behind,
            Some(Shadow::NoLine) => right && outward > 0,
            Some(Shadow::Short) => right && behind == 1,
            Some(Shadow::CutAtBorder) => right && !self.on_border(at, sideways),
            Some(Shadow::NoneOnConeEdge) => right && sideways.abs() < forward,
            Some(Shadow::Turned) => (0..=outward).contains(&behind),
            Some(Shadow::WedgeLow) => wedge(-across),
            Some(Shadow::WedgeHigh) => wedge(across),
        }
    }

    fn shadow_slip(&self, sideways: i32) -> Option<Shadow> {
        self.rules.find(|slip| match slip {
            Slip::Shadow((region, shadow)) if region.holds(self.gaze, sideways) => Some(shadow),
            _ => None,
        })
    }

    /// Whether `at` touches the border that a loop over that side of the cone runs into last.
    fn on_border(&self, at: Cell, sideways: i32) -> bool {
        let outward = match (self.gaze.is_vertical(), sideways.signum()) {
            (_, 0) => self.gaze,
            (true, -1) => Direction::Left,
            (true, _) => Direction::Right,
            (false, -1) => Direction::Up,
            (false, _) => Direction::Down,
        };
        !self.ground.size().contains(at.step(outward))
    }
}

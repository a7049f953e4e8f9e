//! Simpler values, in an input of the same size.

use std::iter::once;

use puri_kit::{FEW, halvings, stretches};

use super::Drafts;
use crate::description::{FieldId, Format};
use crate::input::{Node, entries, values_mut};

/// One field's values throughout an input, each with the simplest that could stand in its place.
#[derive(Clone)]
struct Column {
    field: FieldId,
    values: Vec<[i64; 2]>,
}

fn columns(format: &Format, nodes: &[Node]) -> Vec<Column> {
    let mut columns: Vec<Column> =
        (0..format.fields.len()).map(|field| Column { field, values: Vec::new() }).collect();
    for entry in entries(nodes).into_iter().filter(|entry| !format.fields[entry.field].is_size) {
        columns[entry.field]
            .values
            .extend(entry.values.iter().map(|&value| [value, entry.allowed.simplest]));
    }
    columns.retain(|column| !column.cluttered().is_empty());
    columns
}

impl Column {
    /// The places whose value is not the simplest.
    fn cluttered(&self) -> Vec<usize> {
        (0..self.values.len()).filter(|&at| self.values[at][0] != self.values[at][1]).collect()
    }

    /// `change` is given a place, its value and its simplest value.
    fn changed(&self, nodes: &[Node], change: impl Fn(usize, i64, i64) -> i64) -> Vec<Node> {
        let mut changed = nodes.to_vec();
        for (at, value) in values_mut(&mut changed, self.field).into_iter().enumerate() {
            *value = change(at, *value, self.values[at][1]);
        }
        changed
    }

    /// Each value as near to the simplest as it can be, with their order and their ties kept.
    fn ranked(&self, nodes: &[Node]) -> Vec<Node> {
        let mut distinct: Vec<i64> = self.values.iter().flatten().copied().collect();
        distinct.sort_unstable();
        distinct.dedup();
        let rank = |value: i64| distinct.partition_point(|&lower| lower < value) as i64;
        self.changed(nodes, |_, value, simplest| simplest + rank(value) - rank(simplest))
    }
}

/// Stretches of a field's values become the simplest one, as when cells are emptied.
pub(super) fn cleared<'a>(format: &'a Format, nodes: &'a [Node]) -> Drafts<'a> {
    Box::new(columns(format, nodes).into_iter().flat_map(move |column| {
        let places = column.cluttered();
        stretches(places.len()).map(move |some| {
            let cleared = places[some.start]..=places[some.end - 1];
            column.changed(
                nodes,
                |at, value, simplest| if cleared.contains(&at) { simplest } else { value },
            )
        })
    }))
}

/// All of a field's values are lowered together before any is alone, so that ties survive.
pub(super) fn lowered<'a>(format: &'a Format, nodes: &'a [Node]) -> Drafts<'a> {
    let columns = columns(format, nodes);
    let together = columns.clone().into_iter().flat_map(move |column| {
        let ranked = column.ranked(nodes);
        once(ranked).chain([1000, 10, 2].into_iter().map(move |divisor| {
            // Rounding away from the simplest value keeps a filled cell filled.
            let share =
                |value: i64, simplest: i64| value.abs_diff(simplest).div_ceil(divisor) as i128;
            column.changed(nodes, |_, value, simplest| {
                toward(simplest, value, share(value, simplest))
            })
        }))
    });
    let alone = columns.into_iter().flat_map(move |column| {
        let places = column.cluttered().into_iter().take(FEW);
        let steps = places.flat_map(|at| {
            let [value, simplest] = column.values[at];
            let distance = usize::try_from(value.abs_diff(simplest)).unwrap_or(usize::MAX);
            // Some steps of every size, and not each of sixty for a number that must stay large.
            let all: Vec<usize> = halvings(distance).collect();
            let sizes =
                (1..all.len()).filter(|&place| place <= 3 || all[place] <= 3 || place % 4 == 0);
            sizes
                .map(|place| (at, value, toward(value, simplest, all[place] as i128)))
                .collect::<Vec<_>>()
        });
        steps.collect::<Vec<_>>().into_iter().flat_map(move |(place, old, new)| {
            let is_tied = column.values.iter().filter(|one| one[0] == old).count() > 1;
            let with_ties = is_tied.then(|| {
                column.changed(nodes, |_, value, _| if value == old { new } else { value })
            });
            with_ties.into_iter().chain([
                column.changed(nodes, |at, value, _| if at == place { new } else { value })
            ])
        })
    });
    Box::new(together.chain(alone))
}

/// The number that is `distance` from `from` on the way to `to`.
fn toward(from: i64, to: i64, distance: i128) -> i64 {
    (i128::from(from) + distance * (i128::from(to) - i128::from(from)).signum()) as i64
}

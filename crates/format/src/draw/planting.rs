//! Makes a drawn list or grid keep its rules, which drawing it again would seldom do.

use std::collections::HashSet;

use puri_kit::Dice;

use super::palette::any;
use crate::expression::Scope;
use crate::input::Entry;
use crate::rings;
use crate::rules::{Property, border, diagonal, mirrored};

const TRIES_A_VALUE: usize = 20;

/// It does its best, and the caller checks the rules afterwards.
pub(super) fn plant(
    entry: &mut Entry,
    properties: &[&Property],
    scope: &Scope,
    dice: &mut Dice,
) -> Option<()> {
    // The cells that an earlier rule needs as they are.
    let mut is_kept = vec![false; entry.values.len()];
    let counted: Vec<i64> = (properties.iter())
        .filter_map(|property| match property {
            Property::Count { value, .. } => value.of(scope),
            _ => None,
        })
        .collect();
    let mut in_order = properties.to_vec();
    in_order.sort_by_key(|property| match property {
        Property::Count { .. } => 1,
        Property::Sorted => 2,
        _ => 0,
    });
    for property in in_order {
        let (places, value) = match property {
            Property::Border(value) => (border(entry), value.of(scope)?),
            Property::Diagonal(value) => (diagonal(entry), value.of(scope)?),
            Property::Count { bounds: [low, high], value } => {
                let [low, high] =
                    [low.of(scope)?, high.of(scope)?].map(|count| count.max(0) as usize);
                let value = value.of(scope)?;
                (recount(entry, value, [low, high], &is_kept, &counted, dice)?, value)
            }
            whole => {
                rearrange(entry, whole, scope, dice)?;
                continue;
            }
        };
        for at in places {
            (entry.values[at], is_kept[at]) = (value, true);
        }
    }
    Some(())
}

fn rearrange(entry: &mut Entry, property: &Property, scope: &Scope, dice: &mut Dice) -> Option<()> {
    match property {
        Property::Sorted => entry.values.sort_unstable(),
        Property::Distinct => make_distinct(entry, dice)?,
        Property::Rings { count, pattern } => {
            rings::draw(entry, count.of(scope)?.try_into().ok()?, pattern, dice)
        }
        _ => {
            for at in 0..entry.values.len() {
                entry.values[at] = *entry.values.get(mirrored(at, entry.width))?;
            }
        }
    }
    Some(())
}

/// The cells that are to hold `value`, as many as the bounds allow. Those too many get another.
fn recount(
    entry: &mut Entry,
    value: i64,
    [low, high]: [usize; 2],
    is_kept: &[bool],
    counted: &[i64],
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let mut places = dice.shuffled((0..entry.values.len()).collect::<Vec<usize>>());
    places.retain(|&at| !is_kept[at] || entry.values[at] == value);
    places.sort_by_key(|&at| (entry.values[at] != value, !is_kept[at]));
    let present = places.partition_point(|&at| entry.values[at] == value);
    let wanted =
        if present > high && low <= high { dice.roll(low..=high) } else { present.max(low) };
    for &at in places.iter().take(present).skip(wanted) {
        let others = (0..TRIES_A_VALUE).map(|_| any(&entry.allowed, dice));
        let others: Vec<i64> = others.filter(|&other| other != value).collect();
        entry.values[at] =
            *others.iter().find(|other| !counted.contains(other)).or(others.first())?;
    }
    places.truncate(wanted);
    Some(places)
}

fn make_distinct(entry: &mut Entry, dice: &mut Dice) -> Option<()> {
    let Entry { values, allowed, .. } = entry;
    // Where values are scarce, as in a permutation, chance would not find the last ones.
    let all = allowed.ranges.iter().flat_map(|&[low, high]| low..=high);
    let scarce: Vec<i64> = all.take(4 * values.len() + 1).collect();
    let is_scarce = scarce.len() <= 4 * values.len();
    let (mut spare, mut used) = (dice.shuffled(scarce), HashSet::new());
    for value in values.iter_mut() {
        let mut tries = 0..TRIES_A_VALUE;
        while !used.insert(*value) {
            *value =
                if is_scarce { spare.pop()? } else { tries.next().map(|_| any(allowed, dice))? };
        }
    }
    *values = dice.shuffled(std::mem::take(values));
    Some(())
}

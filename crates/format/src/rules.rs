//! What a format promises beyond the bounds of each value.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use crate::description::FieldId;
use crate::expression::{Expression, Scope};
use crate::input::Entry;
use crate::rings::{self, Run};

pub(crate) struct Rule {
    pub(crate) kind: Kind,
    /// Where the file says it, which also tells one rule from another.
    pub(crate) place: Range<usize>,
}

pub(crate) enum Kind {
    Where(Expression),
    /// No two items of a repeat give the same values.
    DistinctItems(Vec<Expression>),
    SortedItems(Expression),
    /// The items of a repeat are edges, which join all the vertices between the two bounds.
    Connected {
        ends: [FieldId; 2],
        vertices: [Expression; 2],
    },
    /// A rule about one list or grid.
    Of(FieldId, Property),
}

pub(crate) enum Property {
    Distinct,
    Sorted,
    Symmetric,
    Border(Expression),
    Diagonal(Expression),
    Count { bounds: [Expression; 2], value: Expression },
    Rings { count: Expression, pattern: Vec<Run> },
}

/// What the earlier items of a repeat gave each rule.
#[derive(Default)]
pub(crate) struct History(BTreeMap<usize, Given>);

#[derive(Default)]
struct Given {
    all: HashSet<Vec<i64>>,
    last: Vec<i64>,
}

impl Rule {
    /// Whether it holds now that its line has been read. `Connected` waits for the repeat's end.
    pub(crate) fn holds(&self, scope: &Scope, history: &History) -> bool {
        let given = history.0.get(&self.place.start);
        let holds = match &self.kind {
            Kind::Where(condition) => condition.of(scope).map(|value| value != 0),
            Kind::DistinctItems(_) => {
                self.key(scope).map(|key| given.is_none_or(|given| !given.all.contains(&key)))
            }
            Kind::SortedItems(_) => {
                self.key(scope).map(|key| given.is_none_or(|given| given.last <= key))
            }
            Kind::Connected { .. } => Some(true),
            Kind::Of(field, property) => {
                scope.get(*field).and_then(|entry| property.holds(entry, scope))
            }
        };
        holds == Some(true)
    }

    pub(crate) fn remember(&self, scope: &Scope, history: &mut History) {
        if let Some(key) = self.key(scope) {
            let given = history.0.entry(self.place.start).or_default();
            given.all.insert(key.clone());
            given.last = key;
        }
    }

    /// Whether it holds of a whole repeat.
    pub(crate) fn holds_at_end(&self, scope: &Scope, history: &History) -> bool {
        let Kind::Connected { vertices: [low, high], .. } = &self.kind else { return true };
        let Some((low, high)) = low.of(scope).zip(high.of(scope)) else { return false };
        let mut neighbours: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for edge in history.0.get(&self.place.start).iter().flat_map(|given| &given.all) {
            neighbours.entry(edge[0]).or_default().push(edge[1]);
            neighbours.entry(edge[1]).or_default().push(edge[0]);
        }
        let (mut reached, mut waiting) = (HashSet::from([low]), vec![low]);
        while let Some(vertex) = waiting.pop() {
            let next = neighbours.remove(&vertex).unwrap_or_default();
            waiting.extend(next.into_iter().filter(|&next| reached.insert(next)));
        }
        reached.len() as u64 > high.abs_diff(low)
    }

    /// What this item gives a rule that compares items.
    fn key(&self, scope: &Scope) -> Option<Vec<i64>> {
        match &self.kind {
            Kind::DistinctItems(parts) => parts.iter().map(|part| part.of(scope)).collect(),
            Kind::SortedItems(part) => Some(vec![part.of(scope)?]),
            Kind::Connected { ends, .. } => {
                ends.iter().map(|&end| Some(scope.get(end)?.values[0])).collect()
            }
            Kind::Where(_) | Kind::Of(..) => None,
        }
    }
}

impl Property {
    fn holds(&self, entry: &Entry, scope: &Scope) -> Option<bool> {
        let Entry { values, width, .. } = entry;
        let all_are = |places: Vec<usize>, value: i64| places.iter().all(|&at| values[at] == value);
        Some(match self {
            Self::Distinct => values.iter().collect::<HashSet<_>>().len() == values.len(),
            Self::Sorted => values.is_sorted(),
            Self::Symmetric => {
                values.len() == width * width
                    && (0..values.len()).all(|at| values[at] == values[mirrored(at, *width)])
            }
            Self::Border(value) => all_are(border(entry), value.of(scope)?),
            Self::Diagonal(value) => all_are(diagonal(entry), value.of(scope)?),
            Self::Count { bounds: [low, high], value } => {
                let value = value.of(scope)?;
                let count = values.iter().filter(|&&one| one == value).count() as i64;
                (low.of(scope)?..=high.of(scope)?).contains(&count)
            }
            Self::Rings { count, pattern } => {
                let found = rings::find(entry)?;
                found.len() as i64 == count.of(scope)?
                    && found.iter().all(|ring| rings::spells(entry, ring, pattern))
            }
        })
    }

    /// What says how many there are of what it counts.
    pub(crate) fn least_count(&self) -> Option<&Expression> {
        match self {
            Self::Count { bounds: [count, _], .. } | Self::Rings { count, .. } => Some(count),
            _ => None,
        }
    }
}

/// The cell across the diagonal of a square grid.
pub(crate) fn mirrored(at: usize, width: usize) -> usize {
    at % width * width + at / width
}

pub(crate) fn border(grid: &Entry) -> Vec<usize> {
    let (cells, width) = (grid.values.len(), grid.width);
    let is_outer =
        |&at: &usize| at < width || at + width >= cells || [0, width - 1].contains(&(at % width));
    (0..cells).filter(is_outer).collect()
}

pub(crate) fn diagonal(grid: &Entry) -> Vec<usize> {
    (0..grid.values.len()).step_by(grid.width + 1).take(grid.width).collect()
}

//! Lowers a size, and takes out what it counted: items, rows and columns, vertices with their edges.

use std::collections::HashSet;
use std::iter::successors;

use puri_kit::FEW;

use super::Drafts;
use crate::description::{FieldId, Format};
use crate::expression::{Expression, Scope};
use crate::input::{Entry, Node, entries};
use crate::rings;
use crate::rules::{Kind, Property};

/// On a board of at most this side, every row is tried with every column.
const SMALL_BOARD: usize = 8;
/// Cuts are made at most for so many sizes, such as those of the first test cases in a file.
const MOST_SIZES: usize = 64;

/// Some neighbouring places, from 0. They may run over the end and on from the start, which cuts a
/// board at both borders and leaves its centre.
#[derive(Clone, Copy)]
struct Gap {
    start: usize,
    length: usize,
    total: usize,
}

impl Gap {
    fn contains(self, place: usize) -> bool {
        place < self.total && (place + self.total - self.start) % self.total < self.length
    }

    /// Where a place is once the gap has closed. One in the gap goes to a neighbour.
    fn closed(self, place: usize) -> usize {
        let from_the_start = (self.start + self.length).saturating_sub(self.total);
        let before = place.min(from_the_start)
            + place.clamp(self.start, self.total.min(self.start + self.length))
            - self.start;
        (place - before).min((self.total - self.length).saturating_sub(1))
    }

    /// Which of `count` things go, if `kept` are to stay. The size may count them as `N - 1` or `2 * N`.
    fn among(self, count: usize, kept: usize) -> Self {
        match count == self.total {
            true => Self { length: count.saturating_sub(kept), ..self },
            false => {
                let start = (self.start * count.div_ceil(self.total)).min(kept);
                Self { start, length: count.saturating_sub(kept), total: count }
            }
        }
    }

    fn remove_from<T>(self, items: &mut Vec<T>) {
        let mut places = 0..;
        items.retain(|_| places.next().is_some_and(|place| !self.contains(place)));
    }
}

#[derive(Clone, Copy)]
struct Cut {
    size: FieldId,
    /// Which of that field's entries, in the order of the text.
    occurrence: usize,
    /// For rows, and for columns. They differ only on a square board.
    gaps: [Gap; 2],
}

pub(super) fn cuts<'a>(format: &'a Format, nodes: &'a [Node]) -> Drafts<'a> {
    let is_cut: Vec<bool> =
        format.fields.iter().map(|field| field.is_size && field.lengths.is_empty()).collect();
    let (mut occurrences, mut sizes) = (vec![0; is_cut.len()], Vec::new());
    for Entry { field, values, allowed, .. } in
        entries(nodes).into_iter().filter(|entry| is_cut[entry.field])
    {
        let [total, spare] =
            [values[0], values[0].saturating_sub(allowed.lowest())].map(usize::try_from);
        if let (Ok(total @ 1..=0xffff_ffff), Ok(spare @ 1..)) = (total, spare) {
            sizes.push((*field, occurrences[*field], total, spare.min(total)));
        }
        occurrences[*field] += 1;
    }
    let all =
        sizes.into_iter().take(MOST_SIZES).flat_map(move |(size, occurrence, total, spare)| {
            let pairs = gaps(total, spare, is_side(format, size));
            pairs.into_iter().map(move |gaps| Cut { size, occurrence, gaps })
        });
    Box::new(all.map(move |cut| {
        let mut cutter = Cutter { format, cut, seen: 0, scope: Scope::new(format) };
        let mut nodes = nodes.to_vec();
        cutter.block(&mut nodes);
        nodes
    }))
}

/// Whether `size` is both sides of a grid.
fn is_side(format: &Format, size: FieldId) -> bool {
    let is_square = |lengths: &[crate::description::Length]| {
        lengths.len() == 2 && lengths.iter().all(|length| length.count.mentions(size))
    };
    format.fields.iter().any(|field| is_square(&field.lengths))
}

/// All that can be spared, and then powers of two, since an odd size can lose only an even number.
fn gaps(total: usize, spare: usize, is_side: bool) -> Vec<[Gap; 2]> {
    let powers = successors(Some(1 << spare.ilog2()), |&length| (length > 1).then_some(length / 2));
    let lengths = [spare].into_iter().chain(powers.filter(|&length| length < spare));
    let of_length = |length: usize| {
        let step = if total <= FEW && length <= 2 { 1 } else { length.max(total / FEW) };
        let mut starts: Vec<usize> = (0..total - length).step_by(step).collect();
        starts.insert(0, total - length);
        starts.extend((is_side && length > 1).then_some(total - length / 2));
        let gaps: Vec<Gap> = starts.into_iter().map(|start| Gap { start, length, total }).collect();
        let mut pairs: Vec<[Gap; 2]> = gaps.iter().map(|&gap| [gap; 2]).collect();
        if is_side {
            let crossed =
                &gaps[..if total <= SMALL_BOARD { gaps.len() } else { gaps.len().min(2) }];
            let all = crossed
                .iter()
                .flat_map(|&rows| crossed.iter().map(move |&columns| [rows, columns]));
            pairs.extend(all.filter(|[rows, columns]| rows.start != columns.start));
        }
        pairs
    };
    lengths.flat_map(of_length).collect()
}

struct Cutter<'a> {
    format: &'a Format,
    cut: Cut,
    /// How many of the size's entries have been passed.
    seen: usize,
    scope: Scope,
}

impl Cutter<'_> {
    fn is_in_reach(&self) -> bool {
        self.seen == self.cut.occurrence + 1
    }

    /// What `count` has become, if the cut changed it.
    fn new_count(&self, count: &Expression) -> Option<usize> {
        let is_changed = self.is_in_reach() && count.mentions(self.cut.size);
        is_changed.then(|| usize::try_from(count.of(&self.scope)?).ok())?
    }

    /// Returns whether one of its own lines named a place that has gone.
    fn block(&mut self, nodes: &mut [Node]) -> bool {
        let mut is_orphaned = false;
        for at in 0..nodes.len() {
            let (earlier, rest) = nodes.split_at_mut(at);
            match &mut rest[0] {
                Node::Line(line) => is_orphaned |= self.line(line),
                Node::Repeat(id, items) => self.repeat(*id, items, earlier),
            }
        }
        is_orphaned
    }

    fn repeat(&mut self, id: usize, items: &mut Vec<Vec<Node>>, earlier: &mut [Node]) {
        let repeat = &self.format.repeats[id];
        let (before, kept) = (items.len(), self.new_count(&repeat.count.count));
        let is_orphaned: Vec<bool> = items.iter_mut().map(|item| self.block(item)).collect();
        let orphans = is_orphaned.iter().filter(|&&is_orphaned| is_orphaned).count();
        let own_count = repeat.count.count.as_field().filter(|_| kept.is_none());
        // Where the cut says how many items stay, as in a tree, the orphans may be just those too many.
        if kept.map_or(own_count.is_some(), |kept| kept + orphans == before) {
            let mut is_orphaned = is_orphaned.into_iter();
            items.retain(|_| is_orphaned.next() == Some(false));
        } else if let Some(kept) = kept {
            self.cut.gaps[0].among(before, kept).remove_from(items);
        }
        for node in earlier.iter_mut().filter(|_| items.len() < before) {
            let Node::Line(line) = node else { continue };
            for entry in line.iter_mut().filter(|entry| Some(entry.field) == own_count) {
                entry.values[0] = items.len() as i64;
            }
        }
    }

    fn line(&mut self, line: &mut [Entry]) -> bool {
        let (mut is_orphaned, mut axis) = (false, 0);
        for entry in line {
            let field = &self.format.fields[entry.field];
            if entry.field == self.cut.size {
                self.seen += 1;
                entry.values[0] -=
                    if self.is_in_reach() { self.cut.gaps[0].length as i64 } else { 0 };
            } else if self.is_in_reach() {
                self.uncount(entry);
                let is_index = field.is_index_of(self.cut.size) && entry.allowed.lowest() >= 0;
                self.shorten(entry, is_index);
                if is_index {
                    // On a board, a line's indexes are a row and a column in turn.
                    is_orphaned |=
                        self.renumber(entry, self.cut.gaps[axis % 2]) && field.lengths.is_empty();
                    axis += 1;
                }
            }
            self.scope.set(entry);
        }
        is_orphaned
    }

    /// An index counts from 1 if it may be as high as the size.
    fn place_of(&self, value: i64, entry_highest: i64) -> Option<usize> {
        let first = i64::from(entry_highest >= self.cut.gaps[0].total as i64);
        usize::try_from(value - first).ok()
    }

    /// Returns whether a value was in the gap.
    fn renumber(&self, entry: &mut Entry, gap: Gap) -> bool {
        let (highest, mut was_in_gap) = (entry.allowed.highest(), false);
        for value in &mut entry.values {
            let Some(place) = self.place_of(*value, highest) else { continue };
            was_in_gap |= gap.contains(place);
            *value -= (place - gap.closed(place)) as i64;
        }
        was_in_gap
    }

    fn shorten(&self, entry: &mut Entry, is_index: bool) {
        let lengths = &self.format.fields[entry.field].lengths;
        let kept: Vec<Option<usize>> =
            lengths.iter().map(|length| self.new_count(&length.count)).collect();
        let [row_gap, column_gap] = self.cut.gaps;
        match kept[..] {
            [Some(kept)] => {
                let is_distinct =
                    || entry.values.iter().collect::<HashSet<_>>().len() == entry.values.len();
                // A permutation stays one if it loses the values in the gap, wherever they stand.
                if is_index && entry.values.len() == row_gap.total && is_distinct() {
                    let highest = entry.allowed.highest();
                    entry.values.retain(|&value| {
                        self.place_of(value, highest).is_none_or(|place| !row_gap.contains(place))
                    });
                } else {
                    row_gap.among(entry.values.len(), kept).remove_from(&mut entry.values);
                }
                entry.width = entry.values.len();
            }
            [kept_rows, kept_columns] if !entry.values.is_empty() => {
                let mut rows: Vec<Vec<i64>> = entry.rows().map(<[i64]>::to_vec).collect();
                if let Some(kept) = kept_rows {
                    row_gap.among(rows.len(), kept).remove_from(&mut rows);
                }
                if let Some(kept) = kept_columns {
                    let gap = column_gap.among(entry.width, kept);
                    rows.iter_mut().for_each(|row| gap.remove_from(row));
                    entry.width -= gap.length;
                }
                entry.values = rows.concat();
            }
            _ => {}
        }
    }

    /// Empties the cells or the rings of which a rule has as many as the size says.
    fn uncount(&self, entry: &mut Entry) {
        for rule in self.format.lines.iter().flat_map(|line| &line.rules) {
            let Kind::Of(field, property) = &rule.kind else { continue };
            let is_counted =
                property.least_count().and_then(Expression::as_field) == Some(self.cut.size);
            let things = match property {
                _ if *field != entry.field || !is_counted => continue,
                Property::Count { bounds: [low, high], value } if low == high => {
                    let value = value.of(&self.scope);
                    let places =
                        (0..entry.values.len()).filter(|&at| Some(entry.values[at]) == value);
                    places.map(|at| vec![at]).collect()
                }
                Property::Rings { .. } => rings::find(entry).unwrap_or_default(),
                _ => continue,
            };
            for (_, cells) in
                things.iter().enumerate().filter(|thing| self.cut.gaps[0].contains(thing.0))
            {
                cells.iter().for_each(|&at| entry.values[at] = entry.allowed.simplest);
            }
        }
    }
}

//! Drawing a random input that a format allows.

mod palette;
mod planting;
mod variation;

use std::collections::BTreeMap;
use std::ops::Range;

use puri_kit::Dice;
use puri_text::error::{Result, unless_interrupted};
use puri_text::source::grouped;
use puri_text::tr;

use crate::description::{Allowed, FieldId, Format, Length, Line, MOST_VALUES, Repeat, Step};
use crate::expression::Scope;
use crate::input::{Entry, Input, Node};
use crate::rules::{History, Kind};
use palette::{Palette, any};
use planting::plant;

const TRIES_AN_INPUT: i64 = 2000;
const TRIES_A_LINE: usize = 200;
const TRIES_A_LIST: usize = 12;
/// After so many tries a line's leanings are given up, since they may be what breaks its rules.
const TRIES_WITH_LEANINGS: usize = 4;
/// The values that may be drawn for one input, with those that are thrown away.
const MOST_WORK: usize = 10 * MOST_VALUES;

/// How large a drawn input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Each size is at most so much above its lowest value, if the rules allow that.
    Within(i64),
    /// The sizes are as large as they can be.
    Largest,
}

enum Stuck {
    TooLarge(Range<usize>),
    /// What the format says at this place could not be met.
    Unmet(Range<usize>),
}

type Drawn<T> = std::result::Result<T, Stuck>;

impl Format {
    /// An error points at the line or the rule that could not be met.
    pub fn draw(&self, seed: u64, reach: Reach) -> Result<Input> {
        let (mut dice, mut work_left) = (Dice::new(seed), MOST_WORK);
        let mut most = MOST_VALUES as i64;
        let mut obstacles: BTreeMap<(bool, usize, usize), usize> = BTreeMap::new();
        for attempt in 0..TRIES_AN_INPUT {
            unless_interrupted()?;
            let (distance, leans_large) = match reach {
                // The rules may need more room, so the reach grows: slowly, and then without bound.
                Reach::Within(distance) => {
                    ((distance + attempt / 8 + (attempt / 100).pow(5)).min(most), false)
                }
                Reach::Largest => (most, obstacles.keys().all(|obstacle| obstacle.0)),
            };
            let palettes = self
                .fields
                .iter()
                .map(|field| Palette::new(&mut dice, distance, !field.lengths.is_empty()));
            let (palettes, scope) = (palettes.collect(), Scope::new(self));
            let mut drawer = Drawer {
                format: self,
                dice: &mut dice,
                distance,
                leans_large,
                palettes,
                scope,
                room: MOST_VALUES,
                work: 0,
            };
            let drawn = drawer.steps(&self.steps, &mut History::default(), None);
            let (is_too_large, place) =
                match drawn.map(|nodes| self.text_of(&nodes)).map(|text| self.accept(&text)) {
                    Ok(Some(input)) => return Ok(input),
                    Ok(None) => (false, self.lines[self.lines.len() - 1].place.clone()),
                    Err(Stuck::Unmet(place)) => (false, place),
                    Err(Stuck::TooLarge(place)) => (true, place),
                };
            *obstacles.entry((is_too_large, place.start, place.end)).or_default() += 1;
            // Near the lowest sizes, an input has few values and many tries are cheap.
            if is_too_large || drawer.work > MOST_VALUES / 10 {
                most = distance.min(drawer.largest_size()) / 2;
            }
            let Some(left) = work_left.checked_sub(drawer.work) else { break };
            work_left = left;
        }
        let (is_too_large, start, end) =
            obstacles.into_iter().max_by_key(|one| one.1).unwrap_or_default().0;
        let message = match is_too_large {
            true => tr!(
                "even the smallest input would have over {} values",
                "가장 작은 입력도 값이 {}개를 넘습니다",
                grouped(MOST_VALUES)
            ),
            false => tr!(
                "no random input met this; it is impossible, or too rare to hit by chance",
                "이 조건에 맞는 입력을 만들지 못했습니다. 불가능하거나, 무작위로 뽑기에는 너무 드문 조건입니다"
            ),
        };
        Err(self.source.error_at(start..end, &message))
    }
}

struct Drawer<'a> {
    format: &'a Format,
    dice: &'a mut Dice,
    distance: i64,
    leans_large: bool,
    palettes: Vec<Palette>,
    scope: Scope,
    room: usize,
    work: usize,
}

/// The two fields of an edge, each with the vertex that it is to have.
type Edge = [(FieldId, i64); 2];

impl Drawer<'_> {
    /// How far the largest size drawn so far is above its lowest value.
    fn largest_size(&self) -> i64 {
        let sizes =
            (0..self.format.fields.len()).filter(|&field| self.format.fields[field].is_size);
        let above =
            |entry: &Entry| Some(entry.values.first()?.saturating_sub(entry.allowed.simplest));
        sizes.filter_map(|field| above(self.scope.get(field)?)).max().unwrap_or(0)
    }

    fn steps(
        &mut self,
        steps: &[Step],
        history: &mut History,
        edge: Option<Edge>,
    ) -> Drawn<Vec<Node>> {
        let mut nodes = Vec::new();
        for step in steps {
            match step {
                Step::Blank => nodes.push(Node::Line(Vec::new())),
                Step::Line(choices) => nodes.push(self.any_line(choices, history, edge)?),
                Step::Repeat(id) => {
                    let repeat = &self.format.repeats[*id];
                    let mut unstated = Vec::new();
                    let count = self.length(&repeat.count, &mut unstated, &repeat.place)?;
                    nodes.extend((!unstated.is_empty()).then_some(Node::Line(unstated)));
                    nodes.push(Node::Repeat(*id, self.items(repeat, count)?));
                }
            }
        }
        Ok(nodes)
    }

    fn items(&mut self, repeat: &Repeat, count: usize) -> Drawn<Vec<Vec<Node>>> {
        if count > self.room {
            return Err(Stuck::TooLarge(repeat.place.clone()));
        }
        let (mut history, mut tree) = (History::default(), self.spanning_tree(repeat, count)?);
        let sorted_by = self.format.rules_of(&repeat.steps).find_map(|rule| match &rule.kind {
            Kind::SortedItems(key) => Some(key),
            _ => None,
        });
        let mut items = Vec::new();
        for place in 0..count {
            self.spend(1, &repeat.place)?;
            if let Some(index) = repeat.index {
                self.scope.set(&Entry::index(index, place));
            }
            let item = self.steps(&repeat.steps, &mut history, tree.pop())?;
            items.push((sorted_by.and_then(|key| key.of(&self.scope)), item));
        }
        items.sort_by_key(|item| item.0);
        Ok(items.into_iter().map(|item| item.1).collect())
    }

    /// The edges that make a repeat `connected`, if it must be: a path, a star, or a tree between.
    fn spanning_tree(&mut self, repeat: &Repeat, most_edges: usize) -> Drawn<Vec<Edge>> {
        for rule in self.format.rules_of(&repeat.steps) {
            let Kind::Connected { ends: [from, to], vertices: [low, high] } = &rule.kind else {
                continue;
            };
            let bounds = low.of(&self.scope).zip(high.of(&self.scope));
            let (low, high) = (bounds
                .filter(|(low, high)| high.abs_diff(*low) <= most_edges as u64))
            .ok_or_else(|| Stuck::Unmet(rule.place.clone()))?;
            let (vertices, shape) =
                (self.dice.shuffled((low..=high).collect()), self.dice.roll(0..=5));
            let edges = (1..vertices.len()).map(|child| {
                let parent = [child - 1, 0]
                    .get(shape)
                    .copied()
                    .unwrap_or_else(|| self.dice.roll(0..=child - 1));
                [(*from, vertices[parent]), (*to, vertices[child])]
            });
            let edges = edges.collect();
            return Ok(self.dice.shuffled(edges));
        }
        Ok(Vec::new())
    }

    fn any_line(
        &mut self,
        choices: &[usize],
        history: &mut History,
        edge: Option<Edge>,
    ) -> Drawn<Node> {
        let (room, mut attempt) = (self.room, 0);
        loop {
            let line = &self.format.lines[self.dice.one_of(choices)];
            let is_turned = self.dice.percent(50);
            let edge =
                edge.map(
                    |[from, to]| {
                        if is_turned { [(from.0, to.1), (to.0, from.1)] } else { [from, to] }
                    },
                );
            let has_list =
                line.fields.iter().any(|&field| !self.format.fields[field].lengths.is_empty());
            attempt += 1;
            match self.line(line, history, edge, attempt <= TRIES_WITH_LEANINGS) {
                Err(Stuck::Unmet(_))
                    if attempt < if has_list { TRIES_A_LIST } else { TRIES_A_LINE }
                        && self.work < MOST_WORK =>
                {
                    self.room = room;
                }
                drawn => return drawn.map(Node::Line),
            }
        }
    }

    fn line(
        &mut self,
        line: &Line,
        history: &mut History,
        edge: Option<Edge>,
        leans: bool,
    ) -> Drawn<Vec<Entry>> {
        let unmet = || Stuck::Unmet(line.place.clone());
        let mut entries = Vec::new();
        for &id in &line.fields {
            let mut entry = self.field(id, leans, &mut entries, &line.place)?;
            if let Some((_, vertex)) = edge.into_iter().flatten().find(|end| end.0 == id) {
                entry.values = vec![
                    Some(vertex)
                        .filter(|&vertex| entry.allowed.contains(vertex))
                        .ok_or_else(unmet)?,
                ];
            }
            let properties: Vec<_> = (line.rules.iter())
                .filter_map(|rule| match &rule.kind {
                    Kind::Of(field, property) if *field == id => Some(property),
                    _ => None,
                })
                .collect();
            if !properties.is_empty() {
                plant(&mut entry, &properties, &self.scope, self.dice);
            }
            self.scope.set(&entry);
            entries.push(entry);
        }
        // Items are sorted once they are all there.
        let mut due = line.rules.iter().filter(|rule| !matches!(rule.kind, Kind::SortedItems(_)));
        if let Some(broken) = due.find(|rule| !rule.holds(&self.scope, history)) {
            return Err(Stuck::Unmet(broken.place.clone()));
        }
        line.rules.iter().for_each(|rule| rule.remember(&self.scope, history));
        Ok(entries)
    }

    /// An unstated length goes to `line`.
    fn field(
        &mut self,
        id: FieldId,
        leans: bool,
        line: &mut Vec<Entry>,
        place: &Range<usize>,
    ) -> Drawn<Entry> {
        let field = &self.format.fields[id];
        let lengths = field.lengths.iter().map(|length| self.length(length, line, place));
        let lengths = lengths.collect::<Drawn<Vec<usize>>>()?;
        let (count, width) = (
            lengths.iter().fold(1, |all: usize, &one| all.saturating_mul(one)),
            *lengths.last().unwrap_or(&1),
        );
        self.spend(count, place)?;
        let allowed = field.allowed(&self.scope).or((count == 0).then(|| Allowed::only(0)));
        let allowed = allowed.ok_or_else(|| Stuck::Unmet(place.clone()))?;
        let palette = if leans { &self.palettes[id] } else { &Palette::EVEN };
        let mut values: Vec<i64> = Vec::with_capacity(count);
        for at in 0..count {
            values.push(if field.is_size {
                let near = allowed.within(self.distance);
                // The larger of two rolls, since a tiny input shows few mistakes.
                let rolled = any(&near, self.dice).max(any(&near, self.dice));
                if self.leans_large && leans { near.highest() } else { rolled }
            } else if lengths.len() == 2 && at > width && self.dice.percent(palette.clump_percent) {
                values[at - self.dice.one_of(&[1, width])]
            } else {
                palette.pick(&allowed, self.dice)
            });
        }
        Ok(Entry { field: id, values, width, allowed })
    }

    fn length(
        &mut self,
        length: &Length,
        line: &mut Vec<Entry>,
        place: &Range<usize>,
    ) -> Drawn<usize> {
        if let Some(field) = length.unstated {
            let entry = self.field(field, true, line, place)?;
            self.scope.set(&entry);
            line.push(entry);
        }
        let count = length.count.of(&self.scope).and_then(|count| count.try_into().ok());
        count.ok_or_else(|| Stuck::Unmet(place.clone()))
    }

    fn spend(&mut self, values: usize, place: &Range<usize>) -> Drawn<()> {
        self.room = self.room.checked_sub(values).ok_or_else(|| Stuck::TooLarge(place.clone()))?;
        self.work += values;
        Ok(())
    }
}

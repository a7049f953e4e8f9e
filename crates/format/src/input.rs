//! The values of one input, in the shape of its format.

use crate::description::{Allowed, FieldId, Format, Spelling};

/// An input that its format has read, so it is legal.
#[derive(Clone, Debug)]
pub struct Input(pub(crate) Vec<Node>);

#[derive(Clone, Debug)]
pub(crate) enum Node {
    /// A line that has only unprinted entries is no line of the text. One with none is blank.
    Line(Vec<Entry>),
    /// A place in [`Format::repeats`], and the items.
    Repeat(usize, Vec<Vec<Node>>),
}

/// What a field holds at one place.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) field: FieldId,
    /// A grid's go row by row.
    pub(crate) values: Vec<i64>,
    /// The length of a grid's rows.
    pub(crate) width: usize,
    pub(crate) allowed: Allowed,
}

impl Entry {
    pub(crate) fn single(field: FieldId, value: i64, allowed: Allowed) -> Self {
        Self { field, values: vec![value], width: 1, allowed }
    }

    /// The number of a repeat's item, given its place from 0.
    pub(crate) fn index(field: FieldId, place: usize) -> Self {
        Self::single(field, place as i64 + 1, Allowed::only(place as i64 + 1))
    }

    pub(crate) fn rows(&self) -> std::slice::Chunks<'_, i64> {
        self.values.chunks(self.width.max(1))
    }
}

/// Every entry, in the order of the text.
pub(crate) fn entries(nodes: &[Node]) -> Vec<&Entry> {
    let mut all = Vec::new();
    for node in nodes {
        match node {
            Node::Line(line) => all.extend(line),
            Node::Repeat(_, items) => all.extend(items.iter().flat_map(|item| entries(item))),
        }
    }
    all
}

pub(crate) fn entries_mut(nodes: &mut [Node]) -> Vec<&mut Entry> {
    let mut all = Vec::new();
    for node in nodes {
        match node {
            Node::Line(line) => all.extend(line),
            Node::Repeat(_, items) => {
                all.extend(items.iter_mut().flat_map(|item| entries_mut(item)))
            }
        }
    }
    all
}

/// Every value that `field` has in an input.
pub(crate) fn values_mut(nodes: &mut [Node], field: FieldId) -> Vec<&mut i64> {
    let own = entries_mut(nodes).into_iter().filter(|entry| entry.field == field);
    own.flat_map(|entry| &mut entry.values).collect()
}

impl Input {
    /// How far its values are from the simplest ones: how many differ, and by how much in all.
    pub fn clutter(&self) -> [u128; 2] {
        let distances = entries(&self.0).into_iter().flat_map(|entry| {
            entry.values.iter().map(|value| u128::from(value.abs_diff(entry.allowed.simplest)))
        });
        distances.fold([0; 2], |[count, sum], one| [count + u128::from(one > 0), sum + one])
    }
}

impl Format {
    /// The input as a site would hand it to a program.
    pub fn print(&self, input: &Input) -> String {
        self.text_of(&input.0)
    }

    pub(crate) fn text_of(&self, nodes: &[Node]) -> String {
        let mut text = String::new();
        self.write(nodes, &mut text);
        text
    }

    fn write(&self, nodes: &[Node], text: &mut String) {
        for node in nodes {
            match node {
                Node::Line(line) => self.write_line(line, text),
                Node::Repeat(_, items) => items.iter().for_each(|item| self.write(item, text)),
            }
        }
    }

    fn write_line(&self, line: &[Entry], text: &mut String) {
        let (start, mut is_printed) = (text.len(), line.is_empty());
        for entry in line {
            let field = &self.fields[entry.field];
            let is_grid = field.lengths.len() == 2;
            if field.spelling == Spelling::Unprinted || is_grid && entry.values.is_empty() {
                continue;
            }
            is_printed = true;
            for (place, &value) in entry.values.iter().enumerate() {
                if is_grid && place > 0 && place % entry.width == 0 {
                    text.push('\n');
                } else if text.len() > start && (place == 0 || !field.spelling.is_joined()) {
                    text.push(' ');
                }
                field.spelling.write(value, text);
            }
        }
        if is_printed {
            text.push('\n');
        }
    }
}

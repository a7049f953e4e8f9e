//! Two entries of a table, or two arguments, change places.

use tree_sitter::Node;

use crate::edit::Change;
use crate::syntax::{children, descendants, field, is_sequence, statement_of, subscript_parts};
use crate::{Edit, Source};
use puri_text::Text;

const ORDER: Text = Text { en: "the order of the items", ko: "항목의 순서" };

const LONGEST_TABLE: usize = 9;
/// How far apart the tables of the row steps and the column steps may stand.
const NEARBY_LINES: usize = 2;

pub(super) fn add(source: &Source, nodes: &[Node<'_>], edits: &mut Vec<Edit>) {
    let mut earlier: Option<(Node<'_>, Vec<Node<'_>>)> = None;
    for &node in nodes {
        if let Some([inner, column]) = subscript_parts(node)
            && let Some([_, row]) = subscript_parts(inner)
        {
            edits.push(Edit::new(2, ORDER, node, swapping(source, row, column)));
        }
        let items = items(node);
        let is_table = items.len() > 2 && items.iter().all(|&item| is_constant(item));
        for (one, other) in pairs(items.len()).filter(|(one, other)| is_table || other - one <= 2) {
            let changes = swapping(source, items[one], items[other]);
            if let Some((twin, twins)) = earlier.as_ref().filter(|(twin, twins)| {
                is_table
                    && twins.len() == items.len()
                    && node.start_position().row <= twin.end_position().row + NEARBY_LINES
            }) {
                let both = [swapping(source, twins[one], twins[other]), changes.clone()].concat();
                edits.push(Edit::new(1, ORDER, *twin, both));
            }
            edits.push(Edit::new(if is_table { 2 } else { 3 }, ORDER, statement_of(node), changes));
        }
        if is_table {
            earlier = Some((node, items));
        }
    }
    edits.retain(|edit| !edit.changes.is_empty());
}

fn items(node: Node<'_>) -> Vec<Node<'_>> {
    let items = match node.kind() {
        "dictionary" => {
            children(node).into_iter().filter_map(|pair| field(pair, &["value"])).collect()
        }
        _ if is_sequence(node) => children(node),
        _ => Vec::new(),
    };
    if items.len() <= LONGEST_TABLE { items } else { Vec::new() }
}

fn is_constant(item: Node<'_>) -> bool {
    descendants(item).iter().all(|part| part.kind() != "identifier")
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
}

/// Rows of a table are swapped entry by entry, since a compiled program cannot choose a whole row as it runs.
fn swapping(source: &Source, one: Node<'_>, other: Node<'_>) -> Vec<Change> {
    let (ones, others) = (children(one), children(other));
    if is_sequence(one) && one.kind() == other.kind() && ones.len() == others.len() {
        return ones
            .into_iter()
            .zip(others)
            .flat_map(|(one, other)| swapping(source, one, other))
            .collect();
    }
    let [first, second] = [one, other].map(|item| source.text_of(item));
    let changes = [Change::replacing(one, second), Change::replacing(other, first)];
    if first == second { Vec::new() } else { changes.into() }
}

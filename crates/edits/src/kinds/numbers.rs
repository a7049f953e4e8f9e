//! Another constant, and a value that is one off.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::variables::Variables;
use crate::edit::{Change, Rank};
use crate::syntax::{
    children, descendants, field, is_call, is_field, is_operation, is_subscript, parent_kind,
    statement_of, subscript_parts,
};
use crate::{Edit, Source};
use puri_text::Text;

const CONSTANT: Text = Text { en: "a constant", ko: "상수" };
const ONE_OFF: Text = Text { en: "a value that is one off", ko: "1만큼 어긋난 값" };
const REMAINDER: Text =
    Text { en: "the remainder of a negative number", ko: "음수의 나머지" };

/// From here on a constant may be meant as "more than any value", or as the size of an array.
const LARGE: i64 = 10;
const MOST_OTHER_CONSTANTS: usize = 12;

pub(super) fn add(
    source: &Source,
    nodes: &[Node<'_>],
    variables: &Variables<'_>,
    edits: &mut Vec<Edit>,
) {
    let constants: BTreeSet<i64> = nodes.iter().filter_map(|&node| source.integer(node)).collect();
    for &node in nodes {
        match source.integer(node) {
            Some(_) if node.parent().is_some_and(|sign| source.integer(sign).is_some()) => {}
            Some(value) => constant(source, node, value, &constants, variables, edits),
            None => one_off(source, node, variables, edits),
        }
        if source.called(node) == Some("range") {
            range(source, node, edits);
        }
        remainder(source, node, edits);
    }
}

fn constant(
    source: &Source,
    node: Node<'_>,
    value: i64,
    constants: &BTreeSet<i64>,
    variables: &Variables<'_>,
    edits: &mut Vec<Edit>,
) {
    let mut others: Vec<(Rank, i64)> = vec![
        (1, value.saturating_add(1)),
        (1, value.saturating_sub(1)),
        (2, value.saturating_neg()),
        (3, 0),
        (3, 1),
        (4, -1),
    ];
    others.extend([(4, value.saturating_add(2)), (4, value.saturating_sub(2))]);
    if value.unsigned_abs() >= LARGE.unsigned_abs() {
        let is_bound = parent_kind(node) != "binary_operator";
        others.extend([(1, value.saturating_mul(10)), (2, value.saturating_mul(2))]);
        others.extend(is_bound.then_some((0, value.signum() * 1_000_000_000)));
    }
    if value > 1 {
        others.extend(constants.iter().take(MOST_OTHER_CONSTANTS).map(|&other| (5, other)));
    }
    let sum = node.parent().filter(|sum| is_operation(*sum) && is_field(node, &["right"]));
    let sum = sum.filter(|sum| matches!(source.operator(*sum), "+" | "-"));
    for (rank, other) in others.into_iter().filter(|&(_, other)| other != value) {
        match (sum.and_then(|sum| field(sum, &["left"])), other) {
            // Nobody writes `n + 0` or `n + -1`. Another sign is an edit of its own.
            (Some(left), 0) => {
                let term = Change::Replace(left.end_byte()..node.end_byte(), String::new());
                edits.push(Edit::new(0, ONE_OFF, node, vec![term]));
            }
            (Some(_), ..0) => {}
            _ => edits.push(Edit::replacing(rank, CONSTANT, node, other)),
        }
    }
    let is_in_table = matches!(
        parent_kind(node),
        "list" | "tuple" | "initializer_list" | "array_initializer" | "pair"
    );
    if !is_in_table {
        let rank = if value > 1 { 6 } else { 8 };
        edits.extend(
            variables.numbers_at(node).map(|name| Edit::replacing(rank, CONSTANT, node, name)),
        );
    }
    // A slip is often copied along its line.
    let (text, sign) = (source.text_of(node), sum.map(|sum| source.operator(sum)));
    let is_twin = |one: &Node<'_>| {
        source.integer(*one) == Some(value)
            && one.start_position().row == node.start_position().row
            && one.parent().map(|sum| source.operator(sum)).filter(|_| sign.is_some()) == sign
    };
    let twins: Vec<Node<'_>> =
        descendants(statement_of(node)).into_iter().filter(is_twin).collect();
    if twins.len() > 1 && twins[0] == node && !is_in_table {
        for other in [value.saturating_add(1), value.saturating_sub(1)] {
            let changes = twins.iter().map(|&one| Change::replacing(one, other)).collect();
            edits.push(Edit::new(3, CONSTANT, node, changes));
        }
        if let Some(sign) = sign.filter(|_| text == "1") {
            let signs = twins.iter().filter_map(|one| field(one.parent()?, &["operator"]));
            let changes =
                signs.map(|one| Change::replacing(one, if sign == "+" { "-" } else { "+" }));
            edits.push(Edit::new(3, ONE_OFF, node, changes.collect()));
        }
    }
}

/// Adds or takes 1, where that needs no brackets.
fn one_off(source: &Source, node: Node<'_>, variables: &Variables<'_>, edits: &mut Vec<Edit>) {
    let Some(parent) = node.parent() else { return };
    let is_arithmetic =
        is_operation(node) && matches!(source.operator(node), "+" | "-" | "*" | "/" | "//" | "%");
    let is_number = is_arithmetic
        || is_subscript(node)
        || matches!(source.called(node), Some("len" | "size" | "abs" | "max" | "min" | "int"))
        || matches!(
            node.kind(),
            "attribute" | "field_expression" | "field_access" | "parenthesized_expression"
        )
        || node.kind() == "identifier" && variables.may_be_number(node);
    let has_term = is_arithmetic
        && matches!(source.operator(node), "+" | "-")
        && field(node, &["right"]).is_some_and(|term| source.integer(term).is_some());
    let is_index = |whole| subscript_parts(whole).is_some_and(|[_, index]| index == node);
    let is_ordered = ["<", ">"].iter().any(|sign| source.text[parent.byte_range()].contains(sign));
    let rank = match parent.kind() {
        _ if !is_number || has_term => return,
        "argument_list"
            if parent.parent().is_some_and(|call| source.called(call) == Some("range")) =>
        {
            1
        }
        "comparison_operator" => {
            if is_ordered {
                3
            } else {
                4
            }
        }
        "binary_expression"
            if matches!(source.operator(parent), "<" | "<=" | ">" | ">=" | "==" | "!=") =>
        {
            3
        }
        "argument_list" | "expression_list" | "tuple" | "list" | "return_statement" | "slice" => 4,
        "parenthesized_expression" if !is_field(parent, &["condition"]) => 4,
        _ if is_field(node, &["right", "value"])
            && !is_operation(parent)
            && !is_subscript(parent)
            && !is_call(parent) =>
        {
            3
        }
        _ if is_index(parent) || parent.kind() == "subscript_argument_list" => 5,
        _ => return,
    };
    let text = source.text_of(node);
    edits.extend(
        ["+", "-"].map(|sign| Edit::replacing(rank, ONE_OFF, node, format!("{text} {sign} 1"))),
    );
}

/// Moves both ends at once.
fn range(source: &Source, call: Node<'_>, edits: &mut Vec<Edit>) {
    let ends = field(call, &["arguments"]).map(children).unwrap_or_default();
    let moved = |end: Node<'_>, by: i64| {
        let term = field(end, &["right"]).filter(|term| source.integer(*term) == Some(1));
        match (source.integer(end), term, source.operator(end), field(end, &["left"])) {
            (Some(value), ..) => value.saturating_add(by).to_string(),
            (_, Some(_), sign, Some(left)) if sign == if by > 0 { "-" } else { "+" } => {
                source.text_of(left).to_owned()
            }
            _ => format!("{} {} 1", source.text_of(end), if by > 0 { "+" } else { "-" }),
        }
    };
    match ends[..] {
        [end] => {
            edits.push(Edit::replacing(1, ONE_OFF, end, format!("1, {}", moved(end, 1))));
            edits.push(Edit::replacing(2, ONE_OFF, end, format!("1, {}", source.text_of(end))));
        }
        [start, end] => edits.extend([1, -1].map(|by| {
            Edit::new(
                1,
                ONE_OFF,
                call,
                [start, end].map(|one| Change::replacing(one, moved(one, by))).into(),
            )
        })),
        _ => {}
    }
}

/// `(d - 1) % 4` is negative for 0, except in Python.
fn remainder(source: &Source, node: Node<'_>, edits: &mut Vec<Edit>) {
    if let ("%", &[left, right]) = (source.operator(node), &children(node)[..])
        && let Some(inside) =
            left.named_child(0).filter(|_| left.kind() == "parenthesized_expression")
        && !source.is_python()
    {
        let sum = format!("{} + {}", source.text_of(inside), source.text_of(right));
        edits.push(Edit::replacing(0, REMAINDER, inside, sum));
    }
}

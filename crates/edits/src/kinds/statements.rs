//! A statement is taken out, moved, or added.

use std::collections::HashSet;

use tree_sitter::Node;

use super::variables::Variables;
use crate::edit::{Change, Rank, Side};
use crate::syntax::{
    ancestors, children, descendants, field, function_of, is_assignment, is_block, is_field,
    is_function, is_jump, is_loop, is_simple_statement, is_subscript, parent_kind,
};
use crate::{Edit, Source};
use puri_text::Text;

const NEEDLESS: Text =
    Text { en: "whether the statement belongs there", ko: "이 문장이 필요한지" };
const ORDER: Text = Text { en: "the order of the statements", ko: "문장의 순서" };
const NESTING: Text =
    Text { en: "which block the statement is in", ko: "문장이 속한 블록(들여쓰기)" };
const MISSING: Text = Text { en: "what is missing there", ko: "빠진 문장이 없는지" };
const SHARING: Text =
    Text { en: "whether a list needs copying", ko: "리스트를 복사해야 하는지" };

/// A statement is not moved past more than this many others.
const FURTHEST_MOVE: usize = 3;
/// Moving a longer one is no small edit.
const MOST_MOVED_LINES: usize = 12;

pub(super) fn add(
    source: &Source,
    nodes: &[Node<'_>],
    variables: &Variables<'_>,
    edits: &mut Vec<Edit>,
) {
    for &node in nodes {
        if is_simple_statement(node) || is_guard(node) {
            removal(source, node, edits);
        }
        if is_block(node) {
            moves(source, node, edits);
            jumps(source, node, edits);
        }
        if source.is_python() {
            list_copies(source, node, variables, edits);
        }
    }
    repeats(source, nodes, variables, edits);
}

/// An `if` with no `else` round a single statement.
fn is_guard(node: Node<'_>) -> bool {
    let body = field(node, &["consequence"]).filter(|_| field(node, &["alternative"]).is_none());
    node.kind() == "if_statement"
        && body.is_some_and(|body| {
            is_simple_statement(body)
                || matches!(children(body)[..], [only] if is_simple_statement(only))
        })
}

fn removal(source: &Source, statement: Node<'_>, edits: &mut Vec<Edit>) {
    let text = source.text_of(statement);
    let prints = ["print", "cout", "System.out"].iter().any(|word| text.contains(word));
    if source.is_python() || statement.kind() != "return_statement" {
        edits.push(Edit::new(
            if prints { 0 } else { 2 },
            NEEDLESS,
            statement,
            vec![Change::removing(statement)],
        ));
    }
}

/// As it would stand at the margin.
fn unindented(source: &Source, statement: Node<'_>) -> String {
    let indent = source.indent(statement.start_byte()).unwrap_or_default();
    source.text_of(statement).replace(&format!("\n{indent}"), "\n")
}

fn is_movable(source: &Source, statement: Node<'_>) -> bool {
    let lines = statement.end_position().row - statement.start_position().row;
    let is_compound = is_loop(statement) || statement.kind() == "if_statement";
    let is_fixed = !source.is_python() && is_jump(statement);
    (is_simple_statement(statement) || is_compound) && lines < MOST_MOVED_LINES && !is_fixed
}

fn moves(source: &Source, block: Node<'_>, edits: &mut Vec<Edit>) {
    let statements = children(block);
    for (at, &statement) in
        statements.iter().enumerate().filter(|(_, one)| is_movable(source, **one))
    {
        let text = unindented(source, statement);
        let mut offer = |rank: Rank, hint, side, beside: Node<'_>, near| {
            let changes = vec![Change::removing(statement), Change::inserting(&text, side, beside)];
            edits.extend(
                (side == Side::Before || !is_jump(beside))
                    .then(|| Edit::new(rank, hint, near, changes)),
            );
        };
        for (distance, &later) in (0..).zip(statements.iter().skip(at + 1).take(FURTHEST_MOVE)) {
            offer(3 + 2 * distance, ORDER, Side::After, later, statement);
        }
        for (distance, &earlier) in (0..).zip(statements[..at].iter().rev().take(FURTHEST_MOVE)) {
            if distance > 0 || !is_movable(source, earlier) {
                offer(3 + distance, ORDER, Side::Before, earlier, earlier);
            }
        }
        // Into the end of the statement before, or the start of the loop after.
        let before = at.checked_sub(1).map(|before| statements[before]);
        for last in std::iter::successors(before.and_then(last_inside), |&last| last_inside(last)) {
            offer(2, NESTING, Side::After, last, before.unwrap_or(statement));
        }
        let next_loop = statements[at + 1..].iter().take(FURTHEST_MOVE).find(|one| is_loop(**one));
        let body = next_loop.and_then(|one| field(*one, &["body"])).filter(|body| is_block(*body));
        if let Some(&first) = body.map(children).unwrap_or_default().first() {
            offer(2, NESTING, Side::Before, first, statement);
        }
        // Out of its block, at either end.
        let owners = ancestors(block).take_while(|one| !is_function(*one));
        for (depth, owner) in (0..2).zip(owners.filter(|one| one.parent().is_some_and(is_block))) {
            if at + 1 == statements.len() {
                offer(2 + depth, NESTING, Side::After, owner, owner);
            }
            if at == 0 {
                offer(3 + depth, NESTING, Side::Before, owner, owner);
            }
        }
    }
}

/// The last statement of a loop's body, or of an `if`'s last branch.
fn last_inside(statement: Node<'_>) -> Option<Node<'_>> {
    let is_compound = is_loop(statement) || statement.kind() == "if_statement";
    let mut inwards = std::iter::successors(Some(statement), |&one| children(one).pop());
    inwards
        .find(|one| is_block(*one))
        .filter(|_| is_compound)
        .and_then(|block| children(block).pop())
}

/// A branch that should have left its loop.
fn jumps(source: &Source, block: Node<'_>, edits: &mut Vec<Edit>) {
    let is_in_loop = ancestors(block).take_while(|one| !is_function(*one)).any(is_loop);
    let is_branch = matches!(parent_kind(block), "if_statement" | "elif_clause" | "else_clause");
    let Some(last) = children(block).pop().filter(|last| is_branch && !is_jump(*last)) else {
        return;
    };
    let ending = if source.is_python() { "" } else { ";" };
    let words =
        [(2, "break", is_in_loop), (3, "continue", is_in_loop), (4, "return", source.is_python())];
    for (rank, word, _) in words.into_iter().filter(|word| word.2) {
        let jump = Change::inserting(&format!("{word}{ending}"), Side::After, last);
        edits.push(Edit::new(rank, MISSING, last, vec![jump]));
    }
}

/// A list that changes while it is looped over, or that two names share.
fn list_copies(source: &Source, node: Node<'_>, variables: &Variables<'_>, edits: &mut Vec<Edit>) {
    let text = source.text_of(node);
    let is_shallow_copy =
        source.called(node) == Some("copy") || is_subscript(node) && text.ends_with("[:]");
    let is_list =
        node.kind() == "identifier" && !variables.may_be_number(node) || is_subscript(node);
    let deep_copy = |rows: &str| format!("[row[:] for row in {rows}]");
    if is_shallow_copy {
        let rows = text.trim_end_matches("[:]").trim_end_matches(".copy()");
        edits.push(Edit::replacing(1, SHARING, node, deep_copy(rows)));
    } else if is_list && is_field(node, &["right"]) && parent_kind(node) == "for_statement" {
        edits.push(Edit::replacing(1, SHARING, node, format!("list({text})")));
    } else if is_list && is_field(node, &["right"]) && parent_kind(node) == "assignment" {
        let rank = if is_subscript(node) { 5 } else { 2 };
        edits.extend(
            [format!("{text}[:]"), deep_copy(text)]
                .map(|copy| Edit::replacing(rank, SHARING, node, copy)),
        );
    }
}

/// A forgotten statement often stands elsewhere in the file: a reset, a mark, a guard.
fn repeats(source: &Source, nodes: &[Node<'_>], variables: &Variables<'_>, edits: &mut Vec<Edit>) {
    let is_in_block = |node: &&Node<'_>| node.parent().is_some_and(is_block);
    let places: Vec<Node<'_>> = nodes.iter().filter(is_in_block).copied().collect();
    let mut seen = HashSet::new();
    for &statement in
        places.iter().filter(|one| one.kind() == "expression_statement" || is_guard(**one))
    {
        let (text, home) = (unindented(source, statement), function_of(statement));
        let does_input_or_output = ["input", "read", "print", "cin", "cout", "scanf", "next"]
            .iter()
            .any(|word| text.contains(word));
        if does_input_or_output || !seen.insert((text.clone(), home.id())) {
            continue;
        }
        let assigned = statement.named_child(0).filter(|one| is_assignment(*one));
        let is_reset = assigned.and_then(|one| field(one, &["right"])).is_some_and(|value| {
            value.kind().contains("list")
                || descendants(value).iter().all(|part| part.kind() != "identifier")
        }) || ["memset", "clear", "fill"].iter().any(|word| text.contains(word));
        let names: Vec<Node<'_>> =
            descendants(statement).into_iter().filter(|one| one.kind() == "identifier").collect();
        for &place in places.iter().filter(|place| **place != statement && !is_function(**place)) {
            let (block, is_at_home) = (place.parent().unwrap_or(place), function_of(place) == home);
            let is_first = children(block).first() == Some(&place);
            let starts_turn = is_first
                && block.parent().is_some_and(|owner| is_loop(owner) || is_function(owner));
            if !(is_at_home || is_reset && starts_turn)
                || !names.iter().all(|&name| variables.is_known_at(name, place))
            {
                continue;
            }
            let is_near = place.start_position().row.abs_diff(statement.start_position().row) < 20;
            let rank = if is_near { 7 } else { 9 };
            let mut offer = |rank, side| {
                edits.push(Edit::new(
                    rank,
                    MISSING,
                    place,
                    vec![Change::inserting(&text, side, place)],
                ))
            };
            if is_first {
                offer(if is_reset && starts_turn { 5 } else { rank }, Side::Before);
            }
            if !is_jump(place) {
                offer(rank, Side::After);
            }
        }
    }
}

//! One sign or keyword for another, and a part of a condition left out.

use tree_sitter::Node;

use crate::edit::{Change, Rank};
use crate::syntax::{
    children, field, is_assignment, is_field, is_operation, parent_kind, statement_of, tokens,
};
use crate::{Edit, Source};
use puri_text::Text;

const COMPARISON: Text = Text { en: "a comparison", ko: "비교 연산" };
const CONDITION: Text = Text { en: "the condition", ko: "조건식" };
const ARITHMETIC: Text = Text { en: "an operator", ko: "연산자" };
const ASSIGNMENT: Text = Text { en: "how the value is stored", ko: "값을 대입하는 방법" };
const TRUTH: Text = Text { en: "a truth value", ko: "참·거짓 값" };
const FLOW: Text = Text { en: "where the program goes next", ko: "다음에 실행되는 곳" };

/// What may have been meant in the place of a sign.
fn others(sign: &str, is_python: bool) -> (Text, &'static [(Rank, &'static str)]) {
    match sign {
        "<" => (COMPARISON, &[(0, "<="), (1, ">"), (3, ">="), (4, "=="), (4, "!=")]),
        "<=" => (COMPARISON, &[(0, "<"), (1, ">="), (3, ">"), (3, "==")]),
        ">" => (COMPARISON, &[(0, ">="), (1, "<"), (3, "<="), (4, "=="), (3, "!=")]),
        ">=" => (COMPARISON, &[(0, ">"), (1, "<="), (3, "<"), (3, "==")]),
        "==" => (COMPARISON, &[(1, "!="), (1, "<="), (1, ">="), (4, "<"), (4, ">")]),
        "!=" => (COMPARISON, &[(1, "=="), (2, ">"), (2, "<")]),
        "in" => (COMPARISON, &[(2, "not in")]),
        "not in" => (COMPARISON, &[(2, "in")]),
        "is" => (COMPARISON, &[(1, "=="), (2, "is not")]),
        "is not" => (COMPARISON, &[(1, "!="), (2, "is")]),
        "and" => (CONDITION, &[(1, "or")]),
        "or" => (CONDITION, &[(1, "and")]),
        "&&" => (CONDITION, &[(1, "||")]),
        "||" => (CONDITION, &[(1, "&&")]),
        "&" if is_python => (CONDITION, &[(1, "and"), (3, "|")]),
        "|" if is_python => (CONDITION, &[(1, "or"), (3, "&")]),
        "+" => (ARITHMETIC, &[(1, "-"), (5, "*")]),
        "-" => (ARITHMETIC, &[(1, "+")]),
        "*" => (ARITHMETIC, &[(3, "+")]),
        "/" if is_python => (ARITHMETIC, &[(0, "//"), (2, "%")]),
        "/" => (ARITHMETIC, &[(2, "%"), (3, "*")]),
        "//" => (ARITHMETIC, &[(2, "%"), (2, "/")]),
        "%" if is_python => (ARITHMETIC, &[(2, "//")]),
        "%" => (ARITHMETIC, &[(2, "/")]),
        "**" => (ARITHMETIC, &[(2, "*")]),
        "^" if is_python => (ARITHMETIC, &[(1, "**")]),
        "=" => (ASSIGNMENT, &[(1, "+="), (4, "-=")]),
        "+=" => (ASSIGNMENT, &[(1, "="), (1, "-=")]),
        "-=" => (ASSIGNMENT, &[(1, "+="), (3, "=")]),
        "++" => (ARITHMETIC, &[(2, "--")]),
        "--" => (ARITHMETIC, &[(2, "++")]),
        _ => (ARITHMETIC, &[]),
    }
}

pub(super) fn add(source: &Source, nodes: &[Node<'_>], edits: &mut Vec<Edit>) {
    for &node in nodes {
        if is_operation(node) || is_assignment(node) || node.kind() == "update_expression" {
            signs(source, node, edits);
        }
        words(source, node, edits);
        conditions(source, node, edits);
    }
}

fn signs(source: &Source, node: Node<'_>, edits: &mut Vec<Edit>) {
    let has_many_targets = node.child(0).is_some_and(|left| left.kind().contains("pattern"));
    for sign in tokens(node).into_iter().filter(|_| !has_many_targets) {
        let text = source.text_of(sign);
        let (hint, others) = others(text, source.is_python());
        edits.extend(others.iter().map(|&(rank, other)| Edit::replacing(rank, hint, sign, other)));
        match (text, parent_kind(node)) {
            ("==", "expression_statement") => edits.push(Edit::replacing(0, ASSIGNMENT, sign, "=")),
            ("=", "condition_clause" | "parenthesized_expression" | "binary_expression") => {
                edits.push(Edit::replacing(0, COMPARISON, sign, "=="));
            }
            _ => {}
        }
    }
}

fn words(source: &Source, node: Node<'_>, edits: &mut Vec<Edit>) {
    let [yes, no] = if source.is_python() { ["True", "False"] } else { ["true", "false"] };
    let Some(keyword) = node.child(0).or(Some(node)) else { return };
    let mut offer = |rank, hint, other| edits.push(Edit::replacing(rank, hint, keyword, other));
    match node.kind() {
        "true" => offer(1, TRUTH, no),
        "false" => offer(1, TRUTH, yes),
        "break_statement" => [(0, "continue"), (3, "return")]
            .into_iter()
            .for_each(|(rank, other)| offer(rank, FLOW, other)),
        "continue_statement" => [(0, "break"), (3, "return")]
            .into_iter()
            .for_each(|(rank, other)| offer(rank, FLOW, other)),
        "return_statement" if children(node).is_empty() => {
            ["continue", "break"].into_iter().for_each(|other| offer(2, FLOW, other));
        }
        "elif_clause" => {
            // The branches before it may be the only ones that the wrong program takes.
            let whole = node.parent().unwrap_or(node);
            edits.push(Edit::new(1, FLOW, whole, vec![Change::replacing(keyword, "if")]));
            if let Some(condition) = field(node, &["condition"]) {
                let head = Change::Replace(node.start_byte()..condition.end_byte(), "else".into());
                edits.push(Edit::new(2, CONDITION, node, vec![head]));
            }
        }
        "if_statement" if source.is_python() => {
            if let Some(before) = node.prev_named_sibling().filter(|one| one.kind() == node.kind())
            {
                edits.push(Edit::new(1, FLOW, before, vec![Change::replacing(keyword, "elif")]));
            }
            edits.push(Edit::replacing(4, FLOW, keyword, "while"));
        }
        _ => {}
    }
}

fn conditions(source: &Source, node: Node<'_>, edits: &mut Vec<Edit>) {
    let parts = children(node);
    let is_negation = node.kind() == "not_operator" || source.operator(node) == "!";
    if is_negation || matches!(source.operator(node), "and" | "or" | "&&" | "||") {
        edits.extend(
            parts.iter().map(|part| Edit::replacing(2, CONDITION, node, source.text_of(*part))),
        );
    } else if source.operator(node) == "-" && parts.len() == 1 && source.integer(node).is_none() {
        edits.push(Edit::replacing(2, ARITHMETIC, node, source.text_of(parts[0])));
    }
    let is_tested = is_field(node, &["condition"]) && source.is_python()
        || parent_kind(node) == "condition_clause"
        || node
            .parent()
            .is_some_and(|parent| matches!(source.operator(parent), "and" | "or" | "&&" | "||"));
    if is_tested && !is_negation && !is_operation(node) && statement_of(node) != node {
        let not = if source.is_python() { "not " } else { "!" };
        edits.push(Edit::replacing(3, CONDITION, node, format!("{not}{}", source.text_of(node))));
    }
}

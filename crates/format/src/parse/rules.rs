//! Parsing the lines of a format file that state a rule.

use puri_text::error::Result;
use puri_text::tr;

use super::expressions::{Names, constant};
use super::tokens::{Kind as TokenKind, Tokens};
use crate::description::FieldId;
use crate::expression::Expression;
use crate::rings::Run;
use crate::rules::{Kind, Property};

/// The rule on this line, or `None` if the line is no rule.
pub(super) fn rule(names: &Names<'_>, tokens: &mut Tokens<'_>) -> Result<Option<Kind>> {
    Ok(Some(if tokens.take_keyword("where") {
        Kind::Where(names.condition(tokens)?)
    } else if tokens.take_keyword("distinct") {
        if is_whole_list(names, tokens)? {
            return Ok(Some(Kind::Of(names.whole_field(tokens, 1..=2)?, Property::Distinct)));
        }
        let mut parts = vec![names.sum(tokens)?];
        while tokens.take(",") {
            parts.push(names.sum(tokens)?);
        }
        Kind::DistinctItems(parts)
    } else if tokens.take_keyword("sorted") {
        match is_whole_list(names, tokens)? {
            true => Kind::Of(names.whole_field(tokens, 1..=1)?, Property::Sorted),
            false => Kind::SortedItems(names.sum(tokens)?),
        }
    } else if tokens.take_keyword("symmetric") {
        Kind::Of(names.whole_field(tokens, 2..=2)?, Property::Symmetric)
    } else if tokens.take_keyword("connected") {
        let from = names.whole_field(tokens, 0..=0)?;
        tokens.expect(",")?;
        let ends = [from, names.whole_field(tokens, 0..=0)?];
        let vertices = [0, 1].map(|side| names.fields[ends[side]].choices[0][side].clone());
        Kind::Connected { ends, vertices }
    } else if tokens.is(1, "has") {
        has(names, tokens)?
    } else {
        return Ok(None);
    }))
}

/// Whether all that is left of the line is the name of a list or a grid.
fn is_whole_list(names: &Names<'_>, tokens: &Tokens<'_>) -> Result<bool> {
    match (tokens.peek(0), tokens.peek(1)) {
        (Some(name), None) if name.kind == TokenKind::Name => {
            Ok(!names.fields[names.find(name, tokens)?].lengths.is_empty())
        }
        _ => Ok(false),
    }
}

fn has(names: &Names<'_>, tokens: &mut Tokens<'_>) -> Result<Kind> {
    let needs_grid = (2..)
        .take_while(|&ahead| tokens.peek(ahead).is_some())
        .any(|ahead| ["border", "diagonal", "rings"].iter().any(|word| tokens.is(ahead, word)));
    let field = names.whole_field(tokens, if needs_grid { 2..=2 } else { 1..=2 })?;
    tokens.expect("has")?;
    let property = if tokens.take("border") {
        Property::Border(names.sum(tokens)?)
    } else if tokens.take("diagonal") {
        Property::Diagonal(names.sum(tokens)?)
    } else if needs_grid {
        let count = names.sum(tokens)?;
        tokens.expect("rings")?;
        Property::Rings { count, pattern: pattern(tokens)? }
    } else {
        let bounds = names.range(tokens)?;
        tokens.expect("of")?;
        Property::Count { bounds, value: names.sum(tokens)? }
    };
    Ok(Kind::Of(field, property))
}

/// `1 2+ 3 4*`.
fn pattern(tokens: &mut Tokens<'_>) -> Result<Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    while runs.is_empty() || tokens.peek(0).is_some() {
        let refusal = tokens
            .expected(&tr!("a value that the ring does not have yet", "고리에 아직 쓰지 않은 값"));
        let is_new = |value: &i64| runs.iter().all(|run| run.value != *value);
        let value = constant(tokens)?.filter(is_new).ok_or(refusal)?;
        let may_be_none = tokens.take("*");
        runs.push(Run {
            value,
            fewest: usize::from(!may_be_none),
            may_repeat: may_be_none || tokens.take("+"),
        });
    }
    Ok(runs)
}

/// The fields that a rule names.
pub(super) fn fields_of(kind: &Kind) -> Vec<FieldId> {
    let (own, parts): (&[FieldId], Vec<&Expression>) = match kind {
        Kind::Where(part) | Kind::SortedItems(part) => (&[], vec![part]),
        Kind::DistinctItems(parts) => (&[], parts.iter().collect()),
        Kind::Connected { ends, .. } => (ends, Vec::new()),
        Kind::Of(field, property) => {
            let parts = match property {
                Property::Distinct | Property::Sorted | Property::Symmetric => Vec::new(),
                Property::Border(one)
                | Property::Diagonal(one)
                | Property::Rings { count: one, .. } => vec![one],
                Property::Count { bounds: [low, high], value } => vec![low, high, value],
            };
            (std::slice::from_ref(field), parts)
        }
    };
    parts.into_iter().flat_map(Expression::fields).chain(own.iter().copied()).collect()
}

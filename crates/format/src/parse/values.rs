//! Parsing what follows a field's colon: the values that it may have.

use puri_text::error::Result;
use puri_text::tr;

use super::expressions::Names;
use super::tokens::{Kind, Tokens};
use crate::description::{Spelling, scaled};
use crate::expression::Expression;

const MOST_DECIMALS: usize = 12;

type Values = (Vec<[Expression; 2]>, Spelling);

pub(super) fn values(names: &Names<'_>, tokens: &mut Tokens<'_>) -> Result<Values> {
    let is_quoted =
        |ahead: usize| tokens.peek(ahead).is_some_and(|token| token.kind == Kind::Quoted);
    let has_point = |ahead: usize| {
        tokens
            .peek(ahead)
            .is_some_and(|token| token.kind == Kind::Number && token.text.contains('.'))
    };
    if tokens.is(0, "letters") {
        return letters(tokens);
    }
    if is_quoted(0) && !tokens.is(1, "..") {
        return words(tokens);
    }
    // The longest start of such a range is `-1 .. -0.5`.
    if (0..5).take_while(|&ahead| !tokens.is(ahead, ",")).any(has_point) {
        return decimals(tokens);
    }
    let spelling = match is_quoted(0) {
        true => Spelling::Letter { is_joined: false },
        false => Spelling::Number { decimals: 0 },
    };
    let mut choices = vec![names.range(tokens)?];
    while tokens.take("|") {
        choices.push(names.range(tokens)?);
    }
    Ok((choices, spelling))
}

fn fixed(range: [i64; 2]) -> [Expression; 2] {
    range.map(Expression::Constant)
}

/// `letters "a-z."`. A dash that stands first or last is itself.
fn letters(tokens: &mut Tokens<'_>) -> Result<Values> {
    tokens.expect("letters")?;
    let (refusal, mut choices) =
        (tokens.expected(&tr!("letters in quotes", "따옴표로 묶은 글자들")), Vec::new());
    let quoted =
        tokens.take_kind(Kind::Quoted).filter(|quoted| !quoted.text.is_empty()).ok_or(refusal)?;
    let letters: Vec<char> = quoted.text.chars().collect();
    let mut rest = &letters[..];
    loop {
        let (range, after) = match rest {
            [low, '-', high, after @ ..] => ([*low, *high], after),
            [one, after @ ..] => ([*one; 2], after),
            [] => return Ok((choices, Spelling::Letter { is_joined: true })),
        };
        if range[0] > range[1] {
            let message = tr!(
                "a range of letters runs backwards; to allow a dash itself, put it last",
                "글자 범위의 순서가 거꾸로입니다. `-` 글자 자체는 맨 뒤에 쓰세요"
            );
            return Err(tokens.error_at(quoted.place, message));
        }
        choices.push(fixed(range.map(|letter| letter as i64)));
        rest = after;
    }
}

/// `"push" | "pop"`. Words of one letter each are letters, which conditions can compare.
fn words(tokens: &mut Tokens<'_>) -> Result<Values> {
    let mut words = Vec::new();
    while words.is_empty() || tokens.take("|") {
        let refusal = tokens.expected(&tr!("one word in quotes", "따옴표로 묶은 낱말 하나"));
        let word = tokens.take_kind(Kind::Quoted).map(|word| word.text.to_owned());
        words.push(
            word.filter(|word| !word.is_empty() && !word.contains(char::is_whitespace))
                .ok_or(refusal)?,
        );
    }
    Ok(match words.iter().map(|word| word.parse::<char>().ok()).collect::<Option<Vec<char>>>() {
        Some(letters) => {
            let choices = letters.into_iter().map(|letter| fixed([letter as i64; 2]));
            (choices.collect(), Spelling::Letter { is_joined: false })
        }
        None => ((0..words.len() as i64).map(|at| fixed([at; 2])).collect(), Spelling::Word(words)),
    })
}

/// `0.00..9.99`. Values have as many decimals as the longer bound.
fn decimals(tokens: &mut Tokens<'_>) -> Result<Values> {
    let bound = |tokens: &mut Tokens<'_>| {
        let sign = if tokens.take("-") { "-" } else { "" };
        let number =
            tokens.take_kind(Kind::Number).ok_or_else(|| tokens.expected(&tr!("a number", "수")));
        number.map(|number| (format!("{sign}{}", number.text), number.place))
    };
    let low = bound(tokens)?;
    tokens.expect("..")?;
    let bounds = [low, bound(tokens)?];
    let lengths = bounds.iter().filter_map(|(text, _)| Some(text.split_once('.')?.1.len()));
    let decimals = lengths.max().unwrap_or(0).min(MOST_DECIMALS) as u32;
    let [low, high] = bounds.map(|(text, place)| {
        let message = tr!(
            "expected a number of at most 18 digits, {MOST_DECIMALS} of them after the point",
            "전체 18자리, 소수점 아래 {MOST_DECIMALS}자리 이하의 수여야 합니다"
        );
        scaled(&text, decimals).ok_or_else(|| tokens.error_at(place, message))
    });
    Ok((vec![fixed([low?, high?])], Spelling::Number { decimals }))
}

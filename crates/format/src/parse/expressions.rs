//! Parsing arithmetic and conditions, which bind as Python's do.

use puri_text::error::Result;
use puri_text::tr;

use super::tokens::{Kind, Token, Tokens};
use crate::description::{Field, FieldId, Spelling};
use crate::expression::{Expression, Operator};

/// The fields that a line may name.
pub(super) struct Names<'a> {
    pub(super) fields: &'a [Field],
    pub(super) visible: &'a [FieldId],
}

type Level<'a> = fn(&Names<'a>, &mut Tokens<'_>) -> Result<Expression>;

impl<'a> Names<'a> {
    /// `low..high`, or one value that is both.
    pub(super) fn range(&self, tokens: &mut Tokens<'_>) -> Result<[Expression; 2]> {
        let low = self.sum(tokens)?;
        let high = if tokens.take("..") { self.sum(tokens)? } else { low.clone() };
        Ok([low, high])
    }

    pub(super) fn condition(&self, tokens: &mut Tokens<'_>) -> Result<Expression> {
        self.joined(tokens, &[("or", Operator::Or)], |names, tokens| {
            names.joined(tokens, &[("and", Operator::And)], Self::comparison)
        })
    }

    pub(super) fn sum(&self, tokens: &mut Tokens<'_>) -> Result<Expression> {
        self.joined(tokens, &[("+", Operator::Add), ("-", Operator::Subtract)], |names, tokens| {
            let signs =
                [("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];
            names.joined(tokens, &signs, Self::factor)
        })
    }

    fn joined(
        &self,
        tokens: &mut Tokens<'_>,
        signs: &[(&str, Operator)],
        part: Level<'a>,
    ) -> Result<Expression> {
        let mut whole = part(self, tokens)?;
        while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| tokens.take(sign)) {
            whole = Expression::of_two(operator, whole, part(self, tokens)?);
        }
        Ok(whole)
    }

    /// `a < b <= c` means both comparisons.
    fn comparison(&self, tokens: &mut Tokens<'_>) -> Result<Expression> {
        if tokens.take("not") {
            return Ok(Expression::of_two(
                Operator::Equal,
                self.comparison(tokens)?,
                Expression::Constant(0),
            ));
        }
        let (mut left, mut all) = (self.sum(tokens)?, None);
        while let Some(sign) =
            ["<", "<=", ">", ">=", "==", "=", "!="].into_iter().find(|sign| tokens.take(sign))
        {
            let right = self.sum(tokens)?;
            let one = match sign {
                "<" => Expression::of_two(Operator::Less, left, right.clone()),
                "<=" => Expression::of_two(Operator::AtMost, left, right.clone()),
                ">" => Expression::of_two(Operator::Less, right.clone(), left),
                ">=" => Expression::of_two(Operator::AtMost, right.clone(), left),
                "!=" => Expression::of_two(Operator::Unequal, left, right.clone()),
                _ => Expression::of_two(Operator::Equal, left, right.clone()),
            };
            all = Some(Expression::of_two(
                Operator::And,
                all.unwrap_or(Expression::Constant(1)),
                one,
            ));
            left = right;
        }
        Ok(all.unwrap_or(left))
    }

    fn factor(&self, tokens: &mut Tokens<'_>) -> Result<Expression> {
        if tokens.take("-") {
            return Ok(Expression::of_two(
                Operator::Subtract,
                Expression::Constant(0),
                self.factor(tokens)?,
            ));
        }
        let base = self.atom(tokens)?;
        Ok(match tokens.take("^") {
            true => Expression::of_two(Operator::Power, base, self.factor(tokens)?),
            false => base,
        })
    }

    fn atom(&self, tokens: &mut Tokens<'_>) -> Result<Expression> {
        if let Some(constant) = constant(tokens)? {
            return Ok(Expression::Constant(constant));
        }
        if tokens.take("(") {
            let inside = self.condition(tokens)?;
            return tokens.expect(")").map(|()| inside);
        }
        let Some(name) = tokens.take_kind(Kind::Name) else {
            return Err(tokens.expected(&tr!("a number or a name", "수 또는 이름")));
        };
        if tokens.take("(") {
            let call = self.call(&name, tokens)?;
            return tokens.expect(")").map(|()| call);
        }
        let field = self.find(&name, tokens)?;
        if matches!(
            self.fields[field].spelling,
            Spelling::Word(_) | Spelling::Number { decimals: 1.. }
        ) {
            let message = tr!(
                "only whole numbers and letters can be computed with or compared",
                "정수와 글자만 계산하거나 비교할 수 있습니다"
            );
            return Err(tokens.error_at(name.place, message));
        }
        let places = self.fields[field].lengths.iter().map(|_| {
            tokens.expect("[")?;
            let place = self.sum(tokens)?;
            tokens.expect("]").map(|()| place)
        });
        Ok(Expression::Field(field, places.collect::<Result<_>>()?))
    }

    fn call(&self, name: &Token<'_>, tokens: &mut Tokens<'_>) -> Result<Expression> {
        match name.text {
            "min" => self.joined(tokens, &[(",", Operator::Min)], Self::sum),
            "max" => self.joined(tokens, &[(",", Operator::Max)], Self::sum),
            "abs" => Ok(Expression::of_two(
                Operator::Distance,
                self.sum(tokens)?,
                Expression::Constant(0),
            )),
            "sum" => Ok(Expression::Sum(self.whole_field(tokens, 1..=2)?)),
            _ => {
                let message = tr!(
                    "the functions are min, max, abs and sum",
                    "쓸 수 있는 함수는 min, max, abs, sum입니다"
                );
                Err(tokens.error_at(name.place.clone(), message))
            }
        }
    }

    /// Takes the name of a field that has so many lengths.
    pub(super) fn whole_field(
        &self,
        tokens: &mut Tokens<'_>,
        lengths: std::ops::RangeInclusive<usize>,
    ) -> Result<FieldId> {
        let wanted = match (lengths.start(), lengths.end()) {
            (0, _) => tr!("the name of one value", "값 하나의 이름"),
            (_, 1) => tr!("the name of a list", "리스트의 이름"),
            (2, _) => tr!("the name of a grid", "격자의 이름"),
            _ => tr!("the name of a list or a grid", "리스트나 격자의 이름"),
        };
        let refusal = tokens.expected(&wanted);
        let field =
            tokens.take_kind(Kind::Name).map(|name| self.find(&name, tokens)).transpose()?;
        field.filter(|&field| lengths.contains(&self.fields[field].lengths.len())).ok_or(refusal)
    }

    pub(super) fn find(&self, name: &Token<'_>, tokens: &Tokens<'_>) -> Result<FieldId> {
        let found = self.visible.iter().rfind(|&&field| self.fields[field].name == name.text);
        found.copied().ok_or_else(|| {
            let message = tr!(
                "`{}` is not a name that is known here; a field is known after it, until its repeat ends",
                "여기서는 `{}` 이름을 쓸 수 없습니다. 이름은 정의한 뒤부터 그 repeat가 끝날 때까지 쓸 수 있습니다",
                name.text
            );
            tokens.error_at(name.place.clone(), message)
        })
    }
}

/// Takes a whole number or one quoted letter, if one is next.
pub(super) fn constant(tokens: &mut Tokens<'_>) -> Result<Option<i64>> {
    if let Some(letter) = tokens.take_kind(Kind::Quoted) {
        let message = tr!(
            "expected one letter in these quotes",
            "이 따옴표 안에는 글자가 하나만 있어야 합니다"
        );
        let letter =
            letter.text.parse::<char>().map_err(|_| tokens.error_at(letter.place, message))?;
        return Ok(Some(letter as i64));
    }
    let Some(number) = tokens.take_kind(Kind::Number) else { return Ok(None) };
    let digits = number.text.replace('_', "");
    let (digits, zeroes) = digits.split_once('e').unwrap_or((&digits, "0"));
    let unit = zeroes.parse().ok().and_then(|zeroes| 10_i64.checked_pow(zeroes));
    let value = unit.and_then(|unit| digits.parse::<i64>().ok()?.checked_mul(unit));
    let message = || {
        tr!(
            "expected a whole number below 2^63, such as 1000, 1_000 or 1e3",
            "1000, 1_000, 1e3처럼 쓴 2^63 미만의 정수여야 합니다"
        )
    };
    value.map(Some).ok_or_else(|| tokens.error_at(number.place, message()))
}

//! The arithmetic and the conditions of a format file.

use crate::description::{FieldId, Format};
use crate::input::Entry;

/// A condition is 1 if it holds and 0 if not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    Constant(i64),
    /// A field, with a place from 1 for each of its lengths.
    Field(FieldId, Vec<Expression>),
    /// All the values of a list or a grid, added up.
    Sum(FieldId),
    Operation(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Distance,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

/// The latest value of each field, at some place in an input.
pub(crate) struct Scope(Vec<Option<Entry>>);

impl Scope {
    pub(crate) fn new(format: &Format) -> Self {
        Self(vec![None; format.fields.len()])
    }

    pub(crate) fn set(&mut self, entry: &Entry) {
        self.0[entry.field] = Some(entry.clone());
    }

    pub(crate) fn get(&self, field: FieldId) -> Option<&Entry> {
        self.0[field].as_ref()
    }
}

impl Expression {
    pub(crate) fn of_two(operator: Operator, left: Self, right: Self) -> Self {
        Self::Operation(operator, Box::new([left, right]))
    }

    /// `None` after an overflow, a division by 0, or a place outside its list.
    pub(crate) fn of(&self, scope: &Scope) -> Option<i64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Field(field, places) => {
                let entry = scope.get(*field)?;
                let from_0 =
                    |at: usize| usize::try_from(places[at].of(scope)?).ok()?.checked_sub(1);
                match places.len() {
                    0 => entry.values.first(),
                    1 => entry.values.get(from_0(0)?),
                    _ => entry.rows().nth(from_0(0)?)?.get(from_0(1)?),
                }
                .copied()
            }
            Self::Sum(field) => {
                scope.get(*field)?.values.iter().try_fold(0_i64, |sum, &one| sum.checked_add(one))
            }
            Self::Operation(operator, sides) => match (operator, sides[0].of(scope)?) {
                (Operator::And, 0) => Some(0),
                (Operator::Or, left) if left != 0 => Some(1),
                (_, left) => operator.apply(left, sides[1].of(scope)?),
            },
        }
    }

    pub(crate) fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Field(field, places) => {
                places.iter().flat_map(Self::fields).chain([*field]).collect()
            }
            Self::Sum(field) => vec![*field],
            Self::Operation(_, sides) => sides.iter().flat_map(Self::fields).collect(),
        }
    }

    pub(crate) fn mentions(&self, field: FieldId) -> bool {
        self.fields().contains(&field)
    }

    /// The field, if it is nothing but a name.
    pub(crate) fn as_field(&self) -> Option<FieldId> {
        match self {
            Self::Field(field, places) if places.is_empty() => Some(*field),
            _ => None,
        }
    }
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Distance => left.abs_diff(right).try_into().ok(),
            Self::Less => Some((left < right).into()),
            Self::AtMost => Some((left <= right).into()),
            Self::Equal => Some((left == right).into()),
            Self::Unequal => Some((left != right).into()),
            Self::And | Self::Or => Some((right != 0).into()),
        }
    }
}

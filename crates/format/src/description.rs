//! What a format file says, once it is parsed.

use std::ops::Range;

use puri_text::source::Source;

use crate::expression::{Expression, Scope};
use crate::rules::Rule;

/// A place in [`Format::fields`].
pub(crate) type FieldId = usize;

/// The most numbers, letters and lines that one input may have.
pub(crate) const MOST_VALUES: usize = 1_000_000;

pub struct Format {
    /// The file, for errors that show only when an input is drawn.
    pub(crate) source: Source,
    pub(crate) fields: Vec<Field>,
    pub(crate) lines: Vec<Line>,
    pub(crate) repeats: Vec<Repeat>,
    pub(crate) steps: Vec<Step>,
}

pub(crate) enum Step {
    /// One of these of [`Format::lines`]. There are several after `either`.
    Line(Vec<usize>),
    Blank,
    /// A place in [`Format::repeats`].
    Repeat(usize),
}

/// The fields of one line of an input, or the one field that is a grid.
pub(crate) struct Line {
    pub(crate) fields: Vec<FieldId>,
    /// The rules whose last field is on this line, so that they can be checked after it.
    pub(crate) rules: Vec<Rule>,
    /// Where the file describes it.
    pub(crate) place: Range<usize>,
}

pub(crate) struct Repeat {
    pub(crate) count: Length,
    /// The field that numbers the items from 1.
    pub(crate) index: Option<FieldId>,
    pub(crate) steps: Vec<Step>,
    pub(crate) place: Range<usize>,
}

/// How many items there are.
pub(crate) struct Length {
    pub(crate) count: Expression,
    /// A length that the input does not state, as in `S[1..10]`, is a field that is not printed.
    /// `count` is then that field, so that both kinds are drawn and shrunk alike.
    pub(crate) unstated: Option<FieldId>,
}

pub(crate) struct Field {
    pub(crate) name: String,
    /// None for one value, one for a list, and two for a grid's rows and columns.
    pub(crate) lengths: Vec<Length>,
    /// The lowest and the highest value of each choice.
    pub(crate) choices: Vec<[Expression; 2]>,
    pub(crate) spelling: Spelling,
    /// Whether it says how many there are of something: items, rows, vertices.
    pub(crate) is_size: bool,
}

/// Every value is held as an integer. This says how it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// The value 150 with two decimals is `1.50`.
    Number {
        decimals: u32,
    },
    /// The value is a code point. Joined letters have no spaces between them.
    Letter {
        is_joined: bool,
    },
    /// The value is a place among these.
    Word(Vec<String>),
    Unprinted,
}

impl Format {
    /// The file's text.
    pub fn text(&self) -> &str {
        self.source.text()
    }
}

impl Field {
    /// The values that it may have here. `None` if there are none, or a bound cannot be computed.
    pub(crate) fn allowed(&self, scope: &Scope) -> Option<Allowed> {
        let ranges = self.choices.iter().map(|[low, high]| Some([low.of(scope)?, high.of(scope)?]));
        let mut ranges = ranges.collect::<Option<Vec<[i64; 2]>>>()?;
        ranges.retain(|[low, high]| low <= high);
        let simplest = match self.spelling {
            Spelling::Letter { .. } => ranges.first()?[0],
            _ => ranges
                .iter()
                .map(|&[low, high]| 0.clamp(low, high))
                .min_by_key(|n| n.unsigned_abs())?,
        };
        Some(Allowed { ranges, simplest })
    }

    /// Whether its values are places from a first one up to `size`, as a vertex or a row is.
    pub(crate) fn is_index_of(&self, size: FieldId) -> bool {
        !self.is_size && self.choices.iter().any(|[_, high]| high.mentions(size))
    }
}

/// The values that a field may have at one place in an input. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Allowed {
    pub(crate) ranges: Vec<[i64; 2]>,
    /// The number nearest to 0, or the first letter.
    pub(crate) simplest: i64,
}

impl Allowed {
    pub(crate) fn only(value: i64) -> Self {
        Self { ranges: vec![[value; 2]], simplest: value }
    }

    pub(crate) fn contains(&self, value: i64) -> bool {
        self.ranges.iter().any(|&[low, high]| (low..=high).contains(&value))
    }

    pub(crate) fn lowest(&self) -> i64 {
        self.ranges.iter().fold(self.simplest, |lowest, range| lowest.min(range[0]))
    }

    pub(crate) fn highest(&self) -> i64 {
        self.ranges.iter().fold(self.simplest, |highest, range| highest.max(range[1]))
    }

    /// Those that are at most `distance` from the simplest.
    pub(crate) fn within(&self, distance: i64) -> Self {
        let (from, to) =
            (self.simplest.saturating_sub(distance), self.simplest.saturating_add(distance));
        let ranges = self.ranges.iter().map(|&[low, high]| [low.max(from), high.min(to)]);
        Self { ranges: ranges.filter(|[low, high]| low <= high).collect(), ..*self }
    }
}

impl Spelling {
    pub(crate) fn write(&self, value: i64, text: &mut String) {
        match self {
            Self::Number { decimals: 0 } => *text += &value.to_string(),
            &Self::Number { decimals } => {
                let (size, unit) = (value.unsigned_abs(), 10_u64.pow(decimals));
                let (sign, width) = (if value < 0 { "-" } else { "" }, decimals as usize);
                *text += &format!("{sign}{}.{:0width$}", size / unit, size % unit);
            }
            Self::Letter { .. } => text.extend(u32::try_from(value).ok().and_then(char::from_u32)),
            Self::Word(words) => text.extend(words.get(value as usize).map(String::as_str)),
            Self::Unprinted => {}
        }
    }

    pub(crate) fn value_of(&self, word: &str) -> Option<i64> {
        match self {
            &Self::Number { decimals } => scaled(word, decimals),
            Self::Letter { .. } => word.parse::<char>().ok().map(|letter| letter as i64),
            Self::Word(words) => words.iter().position(|one| one == word).map(|at| at as i64),
            Self::Unprinted => None,
        }
    }

    pub(crate) fn is_joined(&self) -> bool {
        *self == Self::Letter { is_joined: true }
    }
}

/// A number of at most so many `decimals`, without its point: `1.5` with two is 150.
pub(crate) fn scaled(word: &str, decimals: u32) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_plain = whole.ends_with(|last: char| last.is_ascii_digit())
        && fraction.len() <= decimals as usize
        && !word.ends_with('.');
    match decimals {
        0 => word.parse().ok(),
        _ => format!("{whole}{fraction:0<0$}", decimals as usize).parse().ok().filter(|_| is_plain),
    }
}

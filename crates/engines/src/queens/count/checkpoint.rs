//! A [`Tally`] as text. This is stored user data: `docs/clusters.md` describes the format, and
//! `tests/checkpoints` has a sample of each version.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::MAX_SIZE;
use super::plan::NUMBERING;
use super::tally::{Question, Shard, Tally};
use crate::queens::Partial;

const TITLE: &str = "puri-queens-checkpoint";
const FORMAT: u32 = 1;
/// Far above any real sum, and low enough that the sums of 2^32 shards can be added.
const LARGEST_SUM: u128 = 1 << 95;

/// Why a text cannot be used as a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// There is nothing in it.
    Empty,
    /// It does not start as a checkpoint does.
    Foreign,
    /// Its format, or its numbering of the work, is not this version's.
    OtherVersion,
    /// The line of this number, from 1, is malformed, impossible, missing or one too many.
    BadLine(usize),
    /// The values are not those that were written.
    BadChecksum,
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = self.body(NUMBERING);
        writeln!(formatter, "{body}crc32 {:08x}", crc32fast::hash(body.as_bytes()))
    }
}

impl Tally {
    /// The first word of every checkpoint.
    pub const TITLE: &str = TITLE;

    fn body(&self, numbering: u32) -> String {
        let board = self.question.board();
        let fixed = board.fixed().iter().map(|(row, column)| format!("{},{}", row + 1, column + 1));
        let lines = [
            (TITLE, FORMAT.to_string()),
            ("size", board.size().to_string()),
            ("fixed", list(fixed)),
            ("unique", self.question.is_unique().to_string()),
            ("numbering", numbering.to_string()),
            ("units", self.units.to_string()),
            ("shard", self.shard.to_string()),
            ("done-below", self.mark.to_string()),
            ("done-above", list(self.done_above_mark.iter().map(u64::to_string))),
            ("finished", self.is_finished().to_string()),
            ("sum", self.sum.to_string()),
        ];
        lines.map(|(key, value)| format!("{key} {value}\n")).concat()
    }

    /// Reads what `Display` wrote. The checksum covers the values and not the spacing, so a file
    /// survives a change of line endings.
    pub fn parse(text: &str) -> Result<Self, Unusable> {
        if text.split_whitespace().next().ok_or(Unusable::Empty)? != TITLE {
            return Err(Unusable::Foreign);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = Lines { rest: text.lines(), number: 0 };
        if lines.value::<u32>(TITLE)? != FORMAT {
            return Err(Unusable::OtherVersion);
        }
        let size = lines
            .read("size", |size| size.parse().ok().filter(|size| (1..=MAX_SIZE).contains(size)))?;
        let board = lines
            .read("fixed", |fixed| Partial::new(size, items::<_, Vec<_>>(fixed, square)?).ok())?;
        let question = lines.read("unique", |unique| match unique.parse().ok()? {
            false => Question::total(board).ok(),
            true => Question::unique(size).ok().filter(|question| *question.board() == board),
        })?;
        let (numbering, units) = (lines.value("numbering")?, lines.value("units")?);
        let mut tally = Self::new(question, lines.read("shard", Shard::parse)?, units);
        let (start, end) = (tally.numbers().start, tally.numbers().end);
        tally.mark = lines.read("done-below", |mark| {
            mark.parse().ok().filter(|mark| (start..=end).contains(mark))
        })?;
        let above_mark =
            |unit: &str| unit.parse().ok().filter(|&unit| tally.mark < unit && unit < end);
        tally.done_above_mark =
            lines.read("done-above", |units| items::<_, BTreeSet<_>>(units, above_mark))?;
        lines.read("finished", |finished| {
            (finished.parse() == Ok(tally.is_finished())).then_some(())
        })?;
        tally.sum = lines.read("sum", |sum| sum.parse().ok().filter(|&sum| sum <= LARGEST_SUM))?;
        let checksum = lines.read("crc32", |digits| u32::from_str_radix(digits, 16).ok())?;
        if lines.next().is_some() {
            return Err(Unusable::BadLine(lines.number));
        }
        if checksum != crc32fast::hash(tally.body(numbering).as_bytes()) {
            return Err(Unusable::BadChecksum);
        }
        if numbering == NUMBERING { Ok(tally) } else { Err(Unusable::OtherVersion) }
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    if items.is_empty() { "none".to_owned() } else { items.join(" ") }
}

fn items<T, C: FromIterator<T>>(list: &str, item: impl Fn(&str) -> Option<T>) -> Option<C> {
    if list == "none" { "" } else { list }.split_whitespace().map(item).collect()
}

fn square(text: &str) -> Option<(u32, u32)> {
    let from_zero = |line: &str| line.parse::<u32>().ok()?.checked_sub(1);
    let (row, column) = text.split_once(',')?;
    from_zero(row).zip(from_zero(column))
}

/// The lines of a text that are not blank, and the number of the last one taken.
struct Lines<'a> {
    rest: std::str::Lines<'a>,
    number: usize,
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<&'a str> {
        loop {
            self.number += 1;
            let line = self.rest.next()?.trim();
            if !line.is_empty() {
                return Some(line);
            }
        }
    }

    fn read<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Unusable> {
        let entry = self.next().and_then(|line| line.split_once(char::is_whitespace));
        let value =
            entry.filter(|(found, _)| *found == key).and_then(|(_, value)| parse(value.trim()));
        value.ok_or(Unusable::BadLine(self.number))
    }

    fn value<T: FromStr>(&mut self, key: &str) -> Result<T, Unusable> {
        self.read(key, |value| value.parse().ok())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::queens::internal::thinned;

    fn random_tally(random: &mut Pcg64) -> Tally {
        let size = random.random_range(4..=32);
        let question = match random.random_range(0..4) {
            0 => Question::unique(size),
            queens => Question::total(thinned(size, queens - 1, random.random())),
        };
        let count = random.random_range(1..100);
        let shard = Shard::new(random.random_range(1..=count), count).unwrap();
        let units = random.random::<u64>() >> random.random_range(0..64);
        let mut tally = Tally::new(question.unwrap(), shard, units);
        for unit in tally.to_do().take(12) {
            if random.random_bool(0.8) {
                tally.record(unit, u128::from(random.random::<u64>()) << 8);
            }
        }
        tally
    }

    #[test]
    fn a_tally_survives_being_written_and_respaced() {
        let mut random = Pcg64::seed_from_u64(1);
        for _ in 0..300 {
            let tally = random_tally(&mut random);
            let text = tally.to_string();
            let respaced = text.replace('\n', " \r\n\r\n").replace(' ', "\t ");
            for text in [&text, text.trim_end(), &respaced, &text.replace('\n', "\r")] {
                assert_eq!(Tally::parse(text).as_ref(), Ok(&tally), "{text}");
            }
        }
    }

    #[test]
    fn damage_never_reads_as_another_tally() {
        let mut random = Pcg64::seed_from_u64(2);
        for _ in 0..100 {
            let tally = random_tally(&mut random);
            let text = tally.to_string();
            for at in 0..text.len() - 1 {
                assert!(Tally::parse(&text[..at]).is_err(), "cut at {at}:\n{text}");
                let mut changed = text.clone();
                changed.replace_range(
                    at..=at,
                    ["", "0", "7", "99999999999", " ", "\n", "한"][random.random_range(0..7)],
                );
                assert!(Tally::parse(&changed).ok().is_none_or(|read| read == tally), "{changed}");
            }
        }
    }

    #[test]
    fn each_refusal_has_its_own_cause() {
        let tally = Tally::new(Question::unique(9).unwrap(), Shard::new(2, 3).unwrap(), 30);
        let text = tally.to_string();
        for (from, to, cause) in [
            (TITLE, "queens", Unusable::Foreign),
            ("checkpoint 1", "checkpoint 2", Unusable::OtherVersion),
            ("size 9", "size 33", Unusable::BadLine(2)),
            ("fixed none", "fixed 1,1 2,2", Unusable::BadLine(3)),
            ("fixed none", "fixed 1,1", Unusable::BadLine(4)),
            ("done-below 10", "done-below 21", Unusable::BadLine(8)),
            ("done-above none", "done-above 10", Unusable::BadLine(9)),
            ("finished false", "finished true", Unusable::BadLine(10)),
            ("sum 0", "sum 8", Unusable::BadChecksum),
        ] {
            assert_eq!(Tally::parse(&text.replace(from, to)), Err(cause), "{to}");
        }
        assert_eq!(Tally::parse("\n"), Err(Unusable::Empty));
        assert_eq!(Tally::parse(&text.repeat(2)), Err(Unusable::BadLine(13)));
        let body = tally.body(NUMBERING + 1);
        let renumbered = format!("{body}crc32 {:x}", crc32fast::hash(body.as_bytes()));
        assert_eq!(Tally::parse(&renumbered), Err(Unusable::OtherVersion));
    }
}

//! The report that a learner reads, in two parts so that the first need not wait for the second.

use std::io::Write;

use puri::Machine;
use unicode_width::UnicodeWidthStr;

use super::{confidence_word, details, mistake_name, rule_result, unknown_mistake, what_happened};
use crate::error::Result;
use crate::judge::{Counterexample, Judgement, Verdict};
use crate::picture;
use crate::text::console::{BAD, BOLD, DIM, GOOD, NOTICE, excerpt, padded, wrapped};
use crate::text::tr;
use crate::text::visible::visible;

/// Enough for any input of a size that shrinking aims at, and for most of the sites' own.
const INPUT_LINES: usize = 55;
const OUTPUT_LINES: usize = 12;
const MESSAGE_LINES: usize = 25;
const LINE_CHARS: usize = 200;
/// Two outputs no wider than this stand side by side.
const COLUMN_WIDTH: usize = 34;

pub(crate) struct Terminal {
    pub(crate) machine: Machine,
}

impl Terminal {
    pub(crate) fn show_verdict(&self, judgement: &Judgement) -> Result<()> {
        let out = &mut anstream::stdout().lock();
        let style = if judgement.verdict == Verdict::Accepted { GOOD } else { BAD };
        let (verdict, name) = (judgement.verdict.words(), &judgement.name);
        writeln!(out, "{style}{verdict}{style:#}: {name} ({})", judgement.problem)?;
        if judgement.limits.is_some() {
            writeln!(out, "{DIM}{}{DIM:#}", details(judgement).join(", "))?;
        }
        if let Some(message) = &judgement.compiler_output {
            block(out, &judgement.place().unwrap_or_else(|| name.clone()), message, MESSAGE_LINES)?;
        }
        if let Some(example) = &judgement.counterexample {
            let sentence = wrapped(&what_happened(judgement.verdict, example), "");
            writeln!(out, "\n{BOLD}{sentence}{BOLD:#}")?;
            if let (Some(place), Some((_, code))) = (judgement.place(), &judgement.source_line) {
                writeln!(out, "  {place}: {code}")?;
            }
            self.show_counterexample(out, example)?;
        }
        Ok(out.flush()?)
    }

    fn show_counterexample(&self, out: &mut impl Write, example: &Counterexample) -> Result<()> {
        block(out, &tr!("Counterexample", "반례"), &example.input.clean_text(), INPUT_LINES)?;
        compare(out, example)?;
        if !example.run.stderr.trim().is_empty() {
            block(out, &tr!("Standard error", "표준 에러"), &example.run.stderr, MESSAGE_LINES)?;
        }
        // An input too large to draw still has its text above.
        if let Ok(drawing) = picture::terminal(&*example.input, &example.view(self.machine)) {
            write!(out, "\n{drawing}")?;
        }
        Ok(())
    }

    pub(crate) fn show_diagnosis(&self, judgement: &Judgement) -> Result<()> {
        let out = &mut anstream::stdout().lock();
        for (number, mistake) in (1..).zip(&judgement.diagnosis.mistakes) {
            let label = tr!("Mistake {number}", "실수 {number}");
            let (name, confidence) = (mistake_name(mistake), confidence_word(mistake.confidence));
            writeln!(out, "\n{BAD}{label}{BAD:#}: {BOLD}{name}{BOLD:#}, {confidence}")?;
            writeln!(out, "{}", wrapped(&mistake.explanation, "  "))?;
            writeln!(out, "{DIM}{}{DIM:#}", wrapped(&mistake.evidence, "  "))?;
        }
        if let Some(unknown) = unknown_mistake(judgement) {
            writeln!(out, "\n{BOLD}{unknown}{BOLD:#}")?;
            let rules = &judgement.diagnosis.rules;
            let width = rules.iter().map(|score| score.rule.width()).max().unwrap_or_default();
            for score in rules {
                let style = if score.failed == 0 { DIM } else { BOLD };
                writeln!(
                    out,
                    "  {}  {style}{}{style:#}",
                    padded(&score.rule, width),
                    rule_result(score)
                )?;
            }
        }
        for note in &judgement.notes {
            writeln!(out, "\n{NOTICE}{}{NOTICE:#}\n{}", tr!("Note", "참고"), wrapped(note, "  "))?;
        }
        Ok(())
    }
}

/// A heading over a foreign text, which is not indented so that it can be copied.
fn block(out: &mut impl Write, heading: &str, text: &str, most_lines: usize) -> Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
    for line in window(text, 0, most_lines) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// At most `count` lines from `start`, harmless, with a word on what was left out.
fn window(text: &str, start: usize, count: usize) -> Vec<String> {
    let lines = text.trim_end().lines();
    let after = lines.clone().count().saturating_sub(start + count);
    let left_out =
        |lines: usize| (lines > 0).then(|| tr!("({lines} more lines)", "({lines}줄 생략)"));
    let shown = lines.skip(start).take(count).map(|line| excerpt(line.trim_end(), LINE_CHARS));
    left_out(start).into_iter().chain(shown).chain(left_out(after)).collect()
}

fn compare(out: &mut impl Write, example: &Counterexample) -> Result<()> {
    let wrong_line = example.difference.as_ref().map(|difference| difference.line);
    let start =
        wrong_line.filter(|&line| line > OUTPUT_LINES).map_or(0, |line| line - OUTPUT_LINES / 2);
    let column = |heading: String, text: &str| {
        let mut lines = window(&visible(text).text, start, OUTPUT_LINES);
        if lines.is_empty() {
            lines.push(tr!("(nothing)", "(출력 없음)"));
        }
        (heading, lines)
    };
    let expected = column(tr!("Expected", "정답"), &example.expected);
    let actual = column(tr!("Your output", "내 출력"), &example.run.output);

    let widest = |lines: &[String]| lines.iter().map(|line| line.width()).max().unwrap_or_default();
    if widest(&expected.1) > COLUMN_WIDTH {
        for (heading, lines) in [expected, actual] {
            writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", lines.join("\n"))?;
        }
        return Ok(());
    }
    let width = widest(&expected.1).max(expected.0.width()) + 4;
    writeln!(out, "\n{BOLD}{}{}{BOLD:#}", padded(&expected.0, width), actual.0)?;
    let wrong_row = wrong_line.map(|line| line - 1 - start + usize::from(start > 0));
    for row in 0..expected.1.len().max(actual.1.len()) {
        let cell = |lines: &[String]| lines.get(row).cloned().unwrap_or_default();
        let line = padded(&cell(&expected.1), width) + &cell(&actual.1);
        if wrong_row == Some(row) {
            writeln!(out, "{BAD}{line}  <--{BAD:#}")?;
        } else {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

//! The judge's report as a page.

use askama::Template;

use super::listing::{self, Listing};
use super::{Page, player, render, say};
use crate::{Picture, Table, Theme};
use puri_text::terminal::harmless;
use puri_text::tr;

const SCRIPT: &str = include_str!("report.js");

/// Already in the user's language. Text from the learner's program may be given as it came.
#[derive(Default)]
pub struct Report {
    /// The problem and the program.
    pub subject: String,
    pub verdict: String,
    pub accepted: bool,
    /// Short phrases under the verdict, such as the time and memory.
    pub details: Vec<String>,
    pub first_difference: Option<String>,
    /// A line's number and text.
    pub source_line: Option<(u32, String)>,
    pub compiler_output: Option<String>,
    /// The format file that was guessed for a problem that is not built in.
    pub assumed_format: Option<String>,
    pub mistakes: Vec<ReportedMistake>,
    pub place: Option<ReportedPlace>,
    /// Where the program's values first differ, with the right ones and its own.
    pub parting: Option<(String, [Table; 2])>,
    pub notes: Vec<String>,
    pub counterexample: Option<ReportedCase>,
}

pub struct ReportedMistake {
    pub title: String,
    /// The id, with its variant.
    pub name: String,
    pub confidence: String,
    pub explanation: String,
    pub evidence: String,
}

/// Where in the learner's file the fault is.
pub struct ReportedPlace {
    pub heading: String,
    pub detail: String,
    pub source: String,
    /// The first and the last, from 1.
    pub lines: [usize; 2],
    pub mended: Option<String>,
}

impl ReportedPlace {
    /// Each line's number and text, and whether it is in the place.
    fn listing(&self) -> impl Iterator<Item = (usize, String, bool)> {
        const MOST_AROUND: usize = 1000;
        let [first, last] = self.lines;
        let near = (1..).zip(self.source.lines()).take(last + MOST_AROUND);
        near.skip(first.saturating_sub(MOST_AROUND))
            .map(move |(number, line)| (number, shortened(line), (first..=last).contains(&number)))
    }
}

pub struct ReportedCase {
    pub input: String,
    pub expected: String,
    /// Whether `expected` is only one of several right outputs.
    pub many_answers: bool,
    pub actual: String,
    /// The first wrong line of `actual`, from 1.
    pub wrong_line: Option<usize>,
    pub stderr: String,
}

impl ReportedCase {
    fn expected_heading(&self) -> &'static str {
        if self.many_answers {
            say("One right output", "정답 중 하나")
        } else {
            say("Right output", "정답")
        }
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Body<'a> {
    report: &'a Report,
    /// The player's markup, or why there is none.
    drawing: Option<Result<String, String>>,
    /// The right output and the learner's.
    outputs: Option<[Listing; 2]>,
}

/// `drawn` is the counterexample's picture, or why it could not be drawn.
pub fn report(report: &Report, drawn: Option<Result<Picture, String>>) -> String {
    let drawing = drawn.map(|drawn| drawn.map(|picture| player(&picture, false)));
    let outputs = report.counterexample.as_ref().map(|case| {
        listing::pair(&case.expected, &case.actual, case.wrong_line, case.many_answers)
    });
    let title = harmless(&format!("{} - {}", report.verdict, report.subject));
    let body = render(&Body { report, drawing, outputs });
    render(&Page { title: &title, body, theme: Theme::Auto })
}

/// The start of a text from the learner's program, which may be megabytes long.
fn shortened(foreign: &str) -> String {
    const MOST_CHARS: usize = 50_000;
    match foreign.char_indices().nth(MOST_CHARS) {
        None => harmless(foreign),
        Some((end, _)) => {
            let (start, left) = (harmless(&foreign[..end]), foreign.len() - end);
            tr!("{start}\n... and {left} more bytes", "{start}\n... 이하 {left}바이트 생략")
        }
    }
}

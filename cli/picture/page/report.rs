//! The judge's report as a page.

use askama::Template;

use super::listing::{self, Listing};
use super::{Page, player, render, say};
use crate::picture::{Picture, Theme};
use crate::text::console::harmless;
use crate::text::tr;

const SCRIPT: &str = include_str!("report.js");

/// Already in the user's language. Text from the learner's program may be given as it came.
#[derive(Default)]
pub(crate) struct Report {
    /// The problem and the program.
    pub(crate) subject: String,
    pub(crate) verdict: String,
    pub(crate) accepted: bool,
    /// Short phrases under the verdict, such as the time and memory.
    pub(crate) details: Vec<String>,
    pub(crate) first_difference: Option<String>,
    /// A line's number and text.
    pub(crate) source_line: Option<(u32, String)>,
    pub(crate) compiler_output: Option<String>,
    pub(crate) mistakes: Vec<ReportedMistake>,
    pub(crate) notes: Vec<String>,
    pub(crate) counterexample: Option<ReportedCase>,
}

pub(crate) struct ReportedMistake {
    pub(crate) title: String,
    /// The id, with its variant.
    pub(crate) name: String,
    pub(crate) confidence: String,
    pub(crate) explanation: String,
    pub(crate) evidence: String,
}

pub(crate) struct ReportedCase {
    pub(crate) input: String,
    pub(crate) expected: String,
    /// Whether `expected` is only one of several right outputs.
    pub(crate) many_answers: bool,
    pub(crate) actual: String,
    /// The first wrong line of `actual`, from 1.
    pub(crate) wrong_line: Option<usize>,
    pub(crate) stderr: String,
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
pub(crate) fn report(report: &Report, drawn: Option<Result<Picture, String>>) -> String {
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

//! The judge's report as a page.

use askama::Template;

use super::{Page, player, render, say};
use crate::error::{Error, Result};
use crate::picture::{Drawable, Medium, Theme, View};
use crate::text::console::harmless;
use crate::text::tr;

const COPY_SCRIPT: &str = include_str!("copy.js");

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
    pub(crate) name: String,
    pub(crate) confidence: String,
    pub(crate) explanation: String,
    pub(crate) evidence: String,
}

pub(crate) struct ReportedCase {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) actual: String,
    pub(crate) stderr: String,
}

#[derive(Template)]
#[template(path = "report.html")]
struct Body<'a> {
    report: &'a Report,
    /// The player's markup, or why there is none.
    drawing: Option<std::result::Result<String, String>>,
}

/// `drawn` is the counterexample, if there is one.
pub(crate) fn report(report: &Report, drawn: Option<(&dyn Drawable, View)>) -> Result<String> {
    let drawing = match drawn.map(|(drawable, view)| drawable.picture(&view, Medium::Page)) {
        None => None,
        Some(Ok(picture)) => Some(Ok(player(&picture, false))),
        Some(Err(Error::Message(reason))) => Some(Err(reason)),
        Some(Err(other)) => return Err(other),
    };
    let title = harmless(&format!("{} - {}", report.verdict, report.subject));
    let body = render(&Body { report, drawing });
    Ok(render(&Page { title: &title, body, theme: Theme::Auto }))
}

/// The start of a text that may be a flood.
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

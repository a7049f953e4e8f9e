//! The parts of a report's ending, each in a whole form and a short one.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::fit::{Importance, Part, cut, start_of, wrap};
use super::{location, outputs};
use crate::problem::{Legality, Mistake, RuleScore};
use crate::report::{
    confidence_word, details, mistake_name, rule_result, unknown_mistake, what_happened,
};
use crate::{Counterexample, Judgement, Verdict};
use puri_text::terminal::{BAD, BOLD, DIM, GOOD, NOTICE, harmless, padded};
use puri_text::tr;

/// Nobody copies more than this from a terminal. It holds the largest boards of the sites.
const LARGEST_PRINTED_INPUT: usize = 16 << 10;
const SHORT_INPUT_LINES: usize = 3;
const SHORT_COMPILER_LINES: usize = 12;
const INDENT: &str = "  ";

/// The parts that need no diagnosis.
pub(super) fn preview(judgement: &Judgement, columns: usize) -> Vec<Part> {
    let mut parts = vec![verdict(judgement, columns)];
    if let Some(message) = &judgement.compiler_output {
        parts.push(compiler_message(judgement, message, columns));
    }
    if let Some(example) = &judgement.counterexample {
        parts.push(input(example, columns));
        parts.push(outputs::compared(&judgement.terms, example, columns));
    }
    parts
}

pub(super) fn without_place(judgement: &Judgement, columns: usize) -> Vec<Part> {
    let mut parts = preview(judgement, columns);
    if let Some((first, others)) = judgement.diagnosis.mistakes.split_first() {
        parts.push(first_mistake(first, columns));
        parts.extend(other_mistakes(others, columns));
    }
    if let Some(heading) = unknown_mistake(judgement) {
        parts.push(probe_scores(&heading, &judgement.diagnosis.rules));
    }
    parts.extend(notes(&judgement.notes, columns));
    parts.extend(judgement.parting.iter().map(|parting| location::parting(parting, columns)));
    parts
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn all_styled(style: Style, lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| styled(style, line)).collect()
}

fn verdict(judgement: &Judgement, columns: usize) -> Part {
    let style = if judgement.verdict == Verdict::Accepted { GOOD } else { BAD };
    let words = styled(style, judgement.verdict.words().get());
    let mut heading = vec![format!("{words}: {} ({})", judgement.name, judgement.terms.id)];
    if let Some(retry) = judgement.retry {
        heading.push(styled(if retry.passed() { GOOD } else { NOTICE }, &retry.sentence()));
    }
    let (mut whole, mut short) = (heading.clone(), heading);
    if let Some(example) = &judgement.counterexample {
        let sentence = what_happened(judgement.verdict, example);
        whole.extend(all_styled(BOLD, wrap(&sentence, "", columns)));
        short.extend(all_styled(BOLD, start_of(&sentence, "", columns, 3)));
        if let (Some(place), Some((_, code))) = (judgement.place(), &judgement.source_line) {
            let line = format!("{INDENT}{place}: {code}");
            short.push(cut(&line, columns));
            whole.push(line);
        }
    } else if judgement.limits.is_some() {
        whole.extend(all_styled(DIM, wrap(&details(judgement).join(", "), "", columns)));
    }
    Part { importance: Importance::Verdict, whole, short }
}

fn compiler_message(judgement: &Judgement, message: &str, columns: usize) -> Part {
    let heading = styled(BOLD, &judgement.place().unwrap_or_else(|| judgement.name.clone()));
    let lines: Vec<String> = message.lines().map(|line| line.replace('\t', "    ")).collect();
    // Warnings can come before the first error, and later errors often follow from it.
    let is_error = |line: &String| line.to_lowercase().contains("error");
    let start = lines.iter().position(is_error).unwrap_or(0);
    let start = start.min(lines.len().saturating_sub(SHORT_COMPILER_LINES));
    let mut short = vec![heading.clone()];
    short.extend(lines[start..].iter().take(SHORT_COMPILER_LINES).map(|line| cut(line, columns)));
    short.push(tr!("(the whole message is above)", "(전체 메시지는 위에 있습니다)"));
    Part { importance: Importance::Input, whole: [vec![heading], lines].concat(), short }
}

/// Nothing is put before or beside the input's lines, and none is broken, so that it can be copied.
fn input(example: &Counterexample, columns: usize) -> Part {
    let text = example.input.clean_text();
    let heading = match example.input.legality() {
        Legality::Unchecked => {
            tr!("Counterexample (legality unchecked)", "반례 (조건에 맞는지는 미확인)")
        }
        Legality::Certain | Legality::Given => tr!("Counterexample", "반례"),
    };
    let (heading, text) = (vec![styled(BOLD, &heading)], harmless(&text));
    let text = if text.is_empty() { tr!("(no input)", "(입력 없음)") } else { text };
    let mut short = heading.clone();
    short.extend(text.lines().take(SHORT_INPUT_LINES).map(|line| cut(line, columns)));
    let whole = if text.len() <= LARGEST_PRINTED_INPUT {
        short.push(tr!(
            "(cut short: the whole is above, and --save DIR writes it to a file)",
            "(일부만 표시. 전체는 위에 있고, --save DIR로 파일에 저장할 수 있습니다)"
        ));
        [heading, text.lines().map(str::to_owned).collect()].concat()
    } else {
        short.push(tr!(
            "(cut short: --save DIR writes the whole to a file)",
            "(일부만 표시. 전체는 --save DIR로 파일에 저장할 수 있습니다)"
        ));
        short.clone()
    };
    Part { importance: Importance::Input, whole, short }
}

fn mistake_heading(number: usize, mistake: &Mistake, columns: usize) -> Vec<String> {
    let label = styled(BAD, &tr!("Mistake {number}", "실수 {number}"));
    let (title, confidence) = (styled(BOLD, &mistake.title), confidence_word(mistake.confidence));
    let name = styled(DIM, &format!("[{}]", mistake_name(mistake)));
    let heading = format!("{label}: {title}, {confidence}");
    let on_one_line = wrap(&format!("{heading} {name}"), "", columns);
    if on_one_line.len() == 1 { on_one_line } else { vec![heading, format!("{INDENT}{name}")] }
}

fn mistake_in_full(number: usize, mistake: &Mistake, columns: usize) -> Vec<String> {
    let mut lines = mistake_heading(number, mistake, columns);
    lines.extend(wrap(&mistake.explanation, INDENT, columns));
    lines.extend(all_styled(DIM, wrap(&mistake.evidence, INDENT, columns)));
    lines
}

fn first_mistake(mistake: &Mistake, columns: usize) -> Part {
    let mut short = mistake_heading(1, mistake, columns);
    short.extend(start_of(&mistake.explanation, INDENT, columns, 2));
    Part {
        importance: Importance::FirstMistake,
        whole: mistake_in_full(1, mistake, columns),
        short,
    }
}

fn other_mistakes(mistakes: &[Mistake], columns: usize) -> Option<Part> {
    let each: Vec<Vec<String>> =
        (2..).zip(mistakes).map(|(number, one)| mistake_in_full(number, one, columns)).collect();
    let titles: Vec<&str> = mistakes.iter().map(|mistake| &*mistake.title).collect();
    let short = tr!("Also, above: {}", "다른 실수(위 참고): {}", titles.join("; "));
    (!mistakes.is_empty()).then(|| Part {
        importance: Importance::Extra,
        whole: each.join(&String::new()),
        short: vec![cut(&short, columns)],
    })
}

fn probe_scores(heading: &str, scores: &[RuleScore]) -> Part {
    let short = vec![styled(BOLD, heading)];
    let width = scores.iter().map(|score| score.rule.width()).max().unwrap_or_default();
    let row = |score: &RuleScore| {
        let result = styled(if score.failed == 0 { DIM } else { BOLD }, &rule_result(score));
        format!("{INDENT}{}  {result}", padded(&score.rule, width))
    };
    let whole = short.iter().cloned().chain(scores.iter().map(row)).collect();
    Part { importance: Importance::Extra, whole, short }
}

fn notes(notes: &[String], columns: usize) -> Option<Part> {
    let label = tr!("Note", "참고");
    let in_full = |note: &String| wrap(&format!("{}: {note}", styled(NOTICE, &label)), "", columns);
    let first = notes.first()?.lines().next().unwrap_or_default();
    let short = cut(&tr!("Note, above: {first}", "참고(전문은 위에): {first}"), columns);
    let whole = notes.iter().flat_map(in_full).collect();
    Some(Part { importance: Importance::Extra, whole, short: vec![short] })
}

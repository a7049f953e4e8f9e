//! `judge --report`.

use puri_engines::Machine;

use super::{
    confidence_word, details, location_heading, mistake_name, notes_with_rules, what_happened,
};
use crate::drawable::View;
use crate::{Judgement, Verdict};
use puri_picture::{self as picture, Medium, Report, ReportedCase, ReportedMistake, ReportedPlace};
use puri_text::error::{Error, Result};

pub fn page(judgement: &Judgement, machine: Machine) -> Result<String> {
    let example = judgement.counterexample.as_ref();
    let mistakes = &judgement.diagnosis.mistakes;
    let report = Report {
        subject: format!("{}: {}", judgement.terms.id, judgement.name),
        verdict: judgement.verdict.words().to_string(),
        accepted: judgement.verdict == Verdict::Accepted,
        details: details(judgement),
        first_difference: example.map(|example| what_happened(judgement.verdict, example)),
        source_line: judgement.source_line.clone(),
        compiler_output: judgement.compiler_output.clone(),
        mistakes: (mistakes.iter())
            .map(|mistake| ReportedMistake {
                title: mistake.title.clone(),
                name: mistake_name(mistake),
                confidence: confidence_word(mistake.confidence),
                explanation: mistake.explanation.clone(),
                evidence: mistake.evidence.clone(),
            })
            .collect(),
        place: judgement.location.as_ref().map(|location| ReportedPlace {
            heading: format!("{}: {}", location_heading(location), judgement.place_of(location)),
            detail: location.detail.clone(),
            source: judgement.source.clone().unwrap_or_default(),
            lines: location.lines,
            mended: location.mended.clone(),
        }),
        parting: (judgement.parting.clone()).map(|parting| (parting.sentence, parting.tables)),
        assumed_format: judgement.assumed_format().map(str::to_owned),
        notes: notes_with_rules(judgement),
        counterexample: example.map(|example| ReportedCase {
            input: example.input.clean_text(),
            expected: example.expected.clone(),
            many_answers: judgement.terms.many_answers && example.expected.trim() != "-1",
            actual: example.run.output.clone(),
            wrong_line: example.difference.as_ref().map(|difference| difference.line),
            stderr: example.run.stderr.clone(),
        }),
    };
    let picture = example.map(|example| {
        let mistake = mistakes.first().map(|mistake| (mistake.id, mistake.variant.as_deref()));
        match example.input.picture(&View { mistake, ..example.view(machine) }, Medium::Page) {
            Ok(picture) => Ok(Ok(picture)),
            // A counterexample that is too large to draw still gets its report.
            Err(Error::Message(reason)) => Ok(Err(reason)),
            Err(other) => Err(other),
        }
    });
    Ok(picture::report(&report, picture.transpose()?))
}

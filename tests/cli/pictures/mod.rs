//! `puri show`. What needs a browser is under `tests/browser`.

mod files;
mod medusa;
mod queens;
mod stars;

use crate::commands::PROBLEMS;
use crate::support::{Outcome, command, finish};

/// `puri show` in a window of 80 columns.
fn show(arguments: &[&str], input: &str) -> Outcome {
    finish(command().env("COLUMNS", "80").arg("show").args(arguments), input)
}

fn show_answer(problem: &str, input: &str, answer: &str) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, answer).unwrap();
    show(&[problem, "--answer", file.path().to_str().unwrap()], input)
}

/// Asserts that `picture` has these lines one under another, in the same column.
#[track_caller]
fn assert_block(picture: &str, block: &[&str]) {
    let lines: Vec<String> = picture.lines().map(|line| format!("{line:100}")).collect();
    let found = lines.windows(block.len()).any(|lines| {
        lines[0].match_indices(block[0]).any(|(column, _)| {
            lines.iter().zip(block).all(|(line, part)| line[column..].starts_with(part))
        })
    });
    assert!(found, "no\n{}\nin\n{picture}", block.join("\n"));
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unwrapped.contains(words), "no {words:?} in\n{text}");
}

#[test]
fn every_example_fits_the_window_with_only_ascii_and_hangul() {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    for problem in PROBLEMS {
        for (language, width) in [("en", 80), ("ko", 80), ("ko", 40)] {
            let mut show = command();
            show.env("COLUMNS", width.to_string()).args([
                "show",
                problem,
                "--example",
                "--lang",
                language,
            ]);
            let picture = finish(&mut show, "").success();
            assert_eq!(picture.chars().any(is_hangul), language == "ko", "{picture}");
            for line in picture.lines() {
                assert!(
                    line.chars().all(|c| c == ' ' || c.is_ascii_graphic() || is_hangul(c)),
                    "{line}"
                );
                let columns: usize = line.chars().map(|c| 1 + usize::from(is_hangul(c))).sum();
                assert!(columns <= width, "{picture}");
            }
        }
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let plain = show(&["medusa", "--example", "--turn", "1"], "").success();
    let coloured = show(&["medusa", "--example", "--turn", "1", "--color", "always"], "").success();
    let mut parts = coloured.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    let stripped = parts.fold(first, |text, part| text + part.split_once('m').unwrap().1);
    assert_ne!(coloured, plain);
    assert_eq!(stripped, plain);
}

#[test]
fn usage_that_cannot_be_drawn_is_refused() {
    for problem in &PROBLEMS[14..] {
        assert_says(&show(&[problem, "--example", "--turn", "1"], "").refusal(), "has no turns");
    }
    assert_says(
        &show(&["queens", "--answer", "-"], "4").refusal(),
        "both come from standard input",
    );
    assert_says(&show(&["queens", "-o", "board.jpg"], "4").refusal(), ".html, .svg or .png");
}

#[test]
fn korean_pictures_use_the_shared_terms() {
    let picture = show(&["medusa", "--example", "--turn", "1", "--lang", "ko"], "").success();
    assert_says(&picture, "메두사와 전사들: 1턴");
    assert_says(&picture, "정답: 이동 거리");
}

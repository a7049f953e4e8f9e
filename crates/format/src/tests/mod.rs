mod drawing;
mod guessing;
mod reading;
mod shrinking;

use puri_text::error::Error;
use puri_text::source::Source;

use crate::{Format, Reach};

fn format(text: &str) -> Format {
    Format::parse(&Source::from_text("f", text)).unwrap_or_else(|error| panic!("{error:?}"))
}

/// The first line of an error, which has its place.
fn refusal<T>(result: Result<T, Error>) -> String {
    match result {
        Err(Error::Message(message)) => message.lines().next().unwrap().to_owned(),
        _ => panic!("there was no refusal"),
    }
}

fn drawn(format: &Format, count: u64) -> Vec<String> {
    let draw = |seed| format.print(&format.draw(seed, Reach::Within(seed as i64 % 9)).unwrap());
    (0..count).map(draw).collect()
}

fn numbers(text: &str) -> Vec<Vec<i64>> {
    let line = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    text.lines().map(line).collect()
}

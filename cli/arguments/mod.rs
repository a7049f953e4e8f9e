//! The command line and the environment.

mod korean;
mod threads;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;

use clap::{ColorChoice, CommandFactory, FromArgMatches, ValueEnum};
use puri::{Machine, Simd};

use crate::commands::Command;
use puri_system::console;
use puri_text::error::{Error, Result};
use puri_text::terminal::harmless;
use puri_text::terminal::{BOLD, excerpt};
use puri_text::{Language, tr};

#[derive(clap::Parser)]
#[command(name = "puri", version, about = tr!(
    "Finds why a solution to a coding-test problem is wrong",
    "코딩 테스트 풀이가 왜 틀렸는지 찾아 줍니다",
))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: Global,
}

#[derive(clap::Args)]
#[command(next_help_heading = puri_text::Text { en: "Everywhere", ko: "공통 옵션" }.get())]
struct Global {
    #[arg(long, global = true, value_name = "en|ko", hide_possible_values = true, help = tr!(
        "The language (default: PURI_LANG, then the locale)",
        "언어 (기본값: PURI_LANG, 없으면 로캘)",
    ))]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "N", help = tr!(
        "Use at most N threads (default: every core)",
        "스레드를 N개까지만 씁니다 (기본값: 모든 코어)",
    ))]
    threads: Option<NonZeroUsize>,
    #[arg(long, short, global = true, help = tr!(
        "No progress and no notes on standard error",
        "진행 상황과 참고 사항을 표시하지 않습니다",
    ))]
    quiet: bool,
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true, help = tr!(
        "Use colour: auto, always or never",
        "색을 쓸지 정합니다: auto, always, never",
    ))]
    color: Option<ColorChoice>,
}

/// Every command and flag, with its help in the user's language.
pub(crate) fn definition() -> clap::Command {
    match Language::current() {
        Language::En => Arguments::command(),
        Language::Ko => korean::translate_help(Arguments::command()),
    }
}

/// The command to run, or `None` if printing some help was all there was to do.
pub(crate) fn parse() -> Result<Option<(Command, Machine)>> {
    let words: Vec<OsString> = std::env::args_os().collect();
    choose_language(early_value(&words, "--lang"))?;
    match early_value(&words, "--color") {
        Some(ColorChoice::Always) => anstream::ColorChoice::Always.write_global(),
        Some(ColorChoice::Never) => anstream::ColorChoice::Never.write_global(),
        _ => {}
    }
    let parsed = definition().try_get_matches_from(words);
    let Arguments { command, global } =
        match parsed.and_then(|matches| Arguments::from_arg_matches(&matches)) {
            Ok(arguments) => arguments,
            Err(error) if error.use_stderr() => return Err(usage_error(&error)),
            Err(help) => {
                write!(anstream::stdout(), "{}", help.render().ansi())?;
                return Ok(None);
            }
        };
    console::set_quiet(global.quiet);
    match command {
        Some(command) => Ok(Some((command, machine(global.threads)?))),
        None => welcome().map(|()| None),
    }
}

/// Reads a flag ahead of clap, whose own messages depend on it. Clap reports a bad value later.
fn early_value<T: ValueEnum>(words: &[OsString], flag: &str) -> Option<T> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let flags = words.iter().enumerate().take_while(|(_, word)| *word != "--");
    let values = flags.filter_map(|(place, word)| match word.strip_prefix(flag)? {
        "" => words.get(place + 1).map(AsRef::as_ref),
        joined => joined.strip_prefix('='),
    });
    T::from_str(values.last()?, false).ok()
}

fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

fn choose_language(flag: Option<Language>) -> Result<()> {
    let asked = variable("PURI_LANG");
    let from_variable = asked.as_deref().and_then(Language::of_locale);
    let from_locale = || {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        Language::of_locale(&locale.or_else(sys_locale::get_locale)?)
    };
    flag.or(from_variable).or_else(from_locale).unwrap_or(Language::En).choose();
    match asked {
        Some(asked) if flag.or(from_variable).is_none() => Err(Error::Message(tr!(
            "PURI_LANG is `{}`; expected en or ko",
            "PURI_LANG이 `{}`입니다. en 또는 ko여야 합니다",
            excerpt(&asked, 40)
        ))),
        _ => Ok(()),
    }
}

fn machine(threads: Option<NonZeroUsize>) -> Result<Machine> {
    let machine = threads::machine(threads);
    let Some(asked) = variable("PURI_SIMD") else { return Ok(machine) };
    let level = Simd::available().find(|simd| simd.name().eq_ignore_ascii_case(&asked));
    level.and_then(|simd| machine.with_simd(simd)).ok_or_else(|| {
        let asked = excerpt(&asked, 40);
        let levels = Simd::available().map(Simd::name).collect::<Vec<_>>().join(", ");
        Error::Message(tr!(
            "PURI_SIMD is `{asked}`, but this processor has only: {levels}",
            "PURI_SIMD가 `{asked}`이지만 이 프로세서에서는 다음만 쓸 수 있습니다: {levels}"
        ))
    })
}

fn usage_error(error: &clap::Error) -> Error {
    let rendered = error.render().to_string();
    let message = match (Language::current(), rendered.strip_prefix("error: ")) {
        (Language::En, Some(message)) => message.to_owned(),
        (Language::Ko, Some(_)) => korean::word_error(error),
        // A command that lacks its subcommand answers with its help page.
        (_, None) => {
            tr!("a subcommand is needed\n\n{rendered}", "하위 명령이 필요합니다\n\n{rendered}")
        }
    };
    Error::Message(harmless(message.trim_end()))
}

fn welcome() -> Result<()> {
    let mut out = anstream::stdout();
    let intro = tr!(
        "puri finds the mistake in your solution to a coding-test problem.",
        "puri(풀이)는 코딩 테스트 풀이에서 틀린 곳을 찾아 줍니다."
    );
    writeln!(out, "{intro}\n")?;
    for (command, purpose) in [
        (
            "puri demo",
            tr!("watch a wrong program being diagnosed", "틀린 프로그램을 진단하는 과정을 봅니다"),
        ),
        ("puri problems", tr!("list the problems", "문제 목록을 봅니다")),
        (
            "puri judge medusa main.py",
            tr!("judge your own file", "내 코드를 채점하고 반례를 찾습니다"),
        ),
        (
            "puri stress --help",
            tr!("any other problem, with a right program", "그 밖의 문제는 정답 코드와 비교합니다"),
        ),
    ] {
        writeln!(out, "  {BOLD}{command:27}{BOLD:#}{purpose}")?;
    }
    let more = tr!(
        "`puri --help` lists every command. 한국어: `puri --lang ko`",
        "모든 명령은 `puri --help`로 볼 수 있습니다. English: `puri --lang en`"
    );
    Ok(writeln!(out, "\n{more}")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definition_is_consistent_in_both_languages() {
        Arguments::command().debug_assert();
        korean::translate_help(Arguments::command()).debug_assert();
    }

    #[test]
    fn the_language_is_read_before_the_other_flags() {
        let early = |line: &str| {
            let words: Vec<OsString> = line.split(' ').map(Into::into).collect();
            early_value::<Language>(&words, "--lang")
        };
        assert_eq!(early("puri solve --lang ko medusa"), Some(Language::Ko));
        assert_eq!(early("puri --lang=ko --language en"), Some(Language::Ko));
        assert_eq!(early("puri solve -- --lang=ko"), None);
        assert_eq!(early("puri --lang"), None);
    }
}

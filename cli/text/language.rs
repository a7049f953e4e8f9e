//! The user's language, and texts that cannot lack a translation.

use std::fmt;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    En,
    Ko,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl Language {
    /// English until [`Language::choose`] is called, so that unit tests ignore the locale.
    pub(crate) fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::En)
    }

    /// The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        clap::ValueEnum::from_str(locale.split(['_', '-', '.', '@']).next()?, true).ok()
    }

    pub(crate) fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }
}

/// A fixed text, for tables of constants. It displays in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) en: &'static str,
    pub(crate) ko: &'static str,
}

impl Text {
    pub(crate) fn get(self) -> &'static str {
        match Language::current() {
            Language::En => self.en,
            Language::Ko => self.ko,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.get())
    }
}

/// `format!` in the user's language: `tr!("turn {turn}", "{turn}턴")`.
macro_rules! tr {
    ($en:literal, $ko:literal $(, $($argument:tt)*)?) => {
        match $crate::text::Language::current() {
            $crate::text::Language::En => format!($en $(, $($argument)*)?),
            $crate::text::Language::Ko => format!($ko $(, $($argument)*)?),
        }
    };
}
pub(crate) use tr;

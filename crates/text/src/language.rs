//! The user's language, and texts that cannot lack a translation.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Language {
    En,
    Ko,
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

impl Language {
    /// English until [`Language::choose`] is called, so that unit tests ignore the locale.
    pub fn current() -> Self {
        if IS_KOREAN.load(Ordering::Relaxed) { Self::Ko } else { Self::En }
    }

    /// The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "ko" => Some(Self::Ko),
            _ => None,
        }
    }

    pub fn choose(self) {
        IS_KOREAN.store(self == Self::Ko, Ordering::Relaxed);
    }
}

/// A fixed text, for tables of constants. It displays in the user's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub ko: &'static str,
}

impl Text {
    pub fn get(self) -> &'static str {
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
#[macro_export]
macro_rules! tr {
    ($en:literal, $ko:literal $(, $($argument:tt)*)?) => {
        match $crate::Language::current() {
            $crate::Language::En => format!($en $(, $($argument)*)?),
            $crate::Language::Ko => format!($ko $(, $($argument)*)?),
        }
    };
}

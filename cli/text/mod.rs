//! Everything that is said to a user, in English and Korean.

pub(crate) mod console;
pub(crate) mod files;
mod language;
pub(crate) mod outputs;
pub(crate) mod source;
pub(crate) mod visible;

pub(crate) use language::{Language, Text, tr};

//! An input file, decoded.

pub(crate) struct Source {
    text: String,
}

impl Source {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

//! Simpler inputs that keep their structure. Each pass offers its boldest candidates first.

mod cut;
mod values;

use crate::description::Format;
use crate::input::{Input, Node};

/// Legal inputs, each with its text.
pub type Simpler<'a> = Box<dyn Iterator<Item = (Input, String)> + 'a>;

/// Changed inputs, which may not be legal.
type Drafts<'a> = Box<dyn Iterator<Item = Vec<Node>> + 'a>;

/// How much a pass may read of drafts that turn out illegal, before it gives up.
const WASTED_BYTES: usize = 8 << 20;

impl Format {
    /// Fewer items, rows and columns; then emptier lists and grids; then lower numbers.
    pub fn simpler<'a>(&'a self, input: &'a Input) -> Vec<Simpler<'a>> {
        let passes: [for<'b> fn(&'b Format, &'b [Node]) -> Drafts<'b>; 3] =
            [cut::cuts, values::cleared, values::lowered];
        let legal = |pass: for<'b> fn(&'b Format, &'b [Node]) -> Drafts<'b>| -> Simpler<'a> {
            let drafts = std::iter::once_with(move || pass(self, &input.0)).flatten();
            let read = drafts.scan(0, |wasted, draft| {
                let text = self.text_of(&draft);
                let input = self.accept(&text);
                *wasted += if input.is_none() { text.len() } else { 0 };
                (*wasted < WASTED_BYTES).then_some(input.map(|input| (input, text)))
            });
            Box::new(read.flatten())
        };
        passes.map(legal).into()
    }
}

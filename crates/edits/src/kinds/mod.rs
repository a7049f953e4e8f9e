//! The kinds of edit. Each is here because real wrong programs were mended by it.

mod names;
mod numbers;
mod operators;
mod statements;
mod tables;
mod variables;

use crate::syntax::descendants;
use crate::{Edit, Source};

pub(crate) fn all(source: &Source) -> Vec<Edit> {
    let nodes = descendants(source.root());
    let variables = variables::Variables::of(source, &nodes);
    let mut edits = Vec::new();
    operators::add(source, &nodes, &mut edits);
    numbers::add(source, &nodes, &variables, &mut edits);
    tables::add(source, &nodes, &mut edits);
    statements::add(source, &nodes, &variables, &mut edits);
    names::add(source, &nodes, &variables, &mut edits);
    edits
}

//! A small grid of values, such as one of a program's variables.

/// Its texts may be a learner's own, and are made harmless where they are shown.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Clone, Debug, Default)]
pub struct TableCell {
    pub text: String,
    /// Whether it differs from the table beside it.
    pub is_marked: bool,
}

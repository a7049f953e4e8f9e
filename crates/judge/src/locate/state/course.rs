//! The two things that are compared: what the model holds after each phase, and what a program's
//! variables hold as it runs.

use std::collections::BTreeMap;

use serde::Deserialize;

use puri_text::Text;

/// A right run.
pub struct Course {
    /// The board's rows and columns.
    pub board: [usize; 2],
    /// The number that the statement gives the first row.
    pub first_index: i64,
    pub steps: Vec<Step>,
}

/// One thing that a program is likely to keep in a variable, as a phase leaves it.
pub struct Step {
    /// 0 before the first turn.
    pub turn: usize,
    pub phase: Text,
    /// What it is. Steps with the same English name are of the same thing.
    pub name: Text,
    pub held: Held,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Held {
    /// A number for each cell of the board, row by row, and 0 where there is nothing.
    Grid(Vec<i64>),
    /// The row and column of some pieces, from 0, in order of position.
    Cells(Vec<[i64; 2]>),
    /// A number for each piece, in the order of the input.
    Numbers(Vec<i64>),
    Number(i64),
}

/// A program's run, seen at some moments. These are counted from 0.
#[derive(Deserialize)]
pub struct Observation {
    pub moments: Vec<Moment>,
    /// In the order in which they were first seen.
    pub variables: Vec<Variable>,
    /// The first and last line of each function.
    pub functions: Vec<[usize; 2]>,
    /// False if the program was stopped before its end.
    pub is_whole: bool,
}

#[derive(Deserialize)]
pub struct Moment {
    /// The line that was about to run. It is negative where a function was returning from that line.
    pub line: i64,
    /// The lines that ran since the moment before.
    pub ran: Vec<usize>,
}

/// A variable, or a part of one, such as a field of every item of a list.
#[derive(Deserialize)]
pub struct Variable {
    /// As the program would write it, with `[]` for every item: `santas[].row`.
    pub name: String,
    /// The function that it is local to, or nothing.
    pub function: String,
    /// By the moment at which each was first seen.
    pub values: BTreeMap<usize, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    List(Vec<i64>),
    Grid(Vec<Vec<i64>>),
}

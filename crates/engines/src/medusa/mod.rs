//! Medusa and Warriors: Medusa walks the shortest road to the park, and each turn she gazes at the
//! warriors who chase her.
//!
//! ```
//! # use puri_engines as puri;
//! use puri::Machine;
//! use puri::medusa::Board;
//!
//! let board = Board::parse("4 2\n0 0 0 3\n2 1 3 3\n0000\n0000\n0000\n0000")?.value;
//! let turns = board.turns(Machine::default()).expect("a road joins the house and the park");
//! let counts: Vec<_> = turns.map(|turn| (turn.steps, turn.stones, turn.attackers)).collect();
//! assert_eq!(counts, [(0, 2, 0), (0, 2, 0)]);
//! # Ok::<(), puri::input::ParseError>(())
//! ```

mod army;
mod board;
mod grid;
mod march;
mod parse;
mod place;
mod route;
mod sight;
mod stacks;
mod survey;
#[cfg(test)]
mod tests;
mod turns;

pub use board::{Board, Cell};
pub use turns::{Turn, Turns};

//! Filling a partial board, which is NP-complete.
//!
//! Three methods take turns, each with twice the work of its last turn:
//!
//! | Method | Decides |
//! |---|---|
//! | [`evict`], a local search | Roomy boards of any size, if they can be filled |
//! | [`weights`], a counting argument | Boards whose vacant rows must share too few lines |
//! | [`exact`], a backtracking search | Tight boards, either way |
//!
//! A board of at most 32 columns that outlasts a few turns goes to [`narrow`], a faster backtracker.
//! Work is counted in squares looked at, never in seconds, so a board always gets the same answer.

mod evict;
mod exact;
pub(super) mod narrow;
mod squares;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::lines::Taken;
use super::{Partial, place};
use exact::Exact;
use squares::Squares;
use weights::Weights;

/// A few milliseconds, in which the other methods decide nearly every narrow board.
const LONGEST_NARROW_TURN: u64 = 1 << 20;

/// What [`complete`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// Each row's column in a placement that keeps the fixed queens.
    Found(Vec<u32>),
    /// It is proved that there is no such placement.
    Impossible,
    /// The search was stopped first.
    Undecided,
}

/// Finds a placement that keeps the fixed queens, or proves that there is none.
///
/// `keep_going` is called many times a second, and may stop the search. Unless it does,
/// the same board always gives the same result. A board with room takes about O(N) time and 60N
/// bytes. The worst case is exponential, so give untrusted boards a deadline.
///
/// ```
/// # use puri_engines as puri;
/// use std::ops::ControlFlow;
/// use puri::queens::{Completion, Partial, complete};
///
/// let patient = || ControlFlow::Continue(());
/// let edge = Partial::new(4, [(0, 1)])?;
/// assert_eq!(complete(&edge, patient), Completion::Found(vec![1, 3, 0, 2]));
/// let corner = Partial::new(4, [(0, 0)])?;
/// assert_eq!(complete(&corner, patient), Completion::Impossible);
/// # Ok::<(), puri::queens::Fault>(())
/// ```
pub fn complete(board: &Partial, mut keep_going: impl FnMut() -> ControlFlow<()>) -> Completion {
    match place(board.size()) {
        None => Completion::Impossible,
        Some(known) if board.fixed().iter().all(|&(row, c)| known.column(row) == Some(c)) => {
            Completion::Found(known.columns().collect())
        }
        Some(_) => search(board, &mut Pcg64Mcg::seed_from_u64(0), &mut keep_going),
    }
}

pub(super) fn search(
    board: &Partial,
    random: &mut Pcg64Mcg,
    keep_going: &mut dyn FnMut() -> ControlFlow<()>,
) -> Completion {
    let ControlFlow::Break(result) = take_turns(board, random, &mut Budget::new(keep_going));
    result
}

/// `Break` ends the whole search, and `Continue` passes the turn on.
type Turn<T = ()> = ControlFlow<Completion, T>;

fn take_turns(
    board: &Partial,
    random: &mut Pcg64Mcg,
    budget: &mut Budget,
) -> Turn<std::convert::Infallible> {
    let taken = Taken::new(board.size() as usize, board.fixed());
    let vacant = u64::from(board.size()) - board.fixed().len() as u64;
    let mut work = (4 * vacant * vacant.min(256)).max(64);
    evict::search(board, &taken, random, budget.of(work))?;
    let squares = Squares::new(board, &taken, budget)?;
    let mut provers = squares.as_ref().map(|squares| (Weights::new(squares), Exact::new(squares)));
    loop {
        work = work.saturating_mul(2);
        if board.size() <= narrow::WIDEST && work > LONGEST_NARROW_TURN {
            return Turn::Break(narrow::search(board, budget));
        }
        if let Some((weights, exact)) = &mut provers {
            weights.search(budget.of(work / 4))?;
            exact.search(random, budget.of(work))?;
        }
        evict::search(board, &taken, random, budget.of(work))?;
    }
}

/// The work left in a turn, and the caller's chance to stop.
struct Budget<'a> {
    left: u64,
    since_asked: u64,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl<'a> Budget<'a> {
    const BETWEEN_ASKING: u64 = 1 << 16;

    fn new(keep_going: &'a mut dyn FnMut() -> ControlFlow<()>) -> Self {
        Self { left: 0, since_asked: 0, keep_going }
    }

    fn of(&mut self, work: u64) -> &mut Self {
        self.left = work;
        self
    }

    fn lasts(&self) -> bool {
        self.left > 0
    }

    fn spend(&mut self, work: usize) -> Turn {
        self.left = self.left.saturating_sub(work as u64);
        self.since_asked += work as u64;
        if self.since_asked < Self::BETWEEN_ASKING {
            return Turn::Continue(());
        }
        self.since_asked = 0;
        (self.keep_going)().map_break(|()| Completion::Undecided)
    }
}

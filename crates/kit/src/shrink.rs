//! The order in which simpler inputs are offered to the judge's shrinker, and which is lighter.

use super::input::{Inputs, halvings};
use super::simulation::after_turns;
use super::{Dice, Input, Rules, Simulation};

/// The plain model would take longer on more items than the runs that it saves.
const MOST_ITEMS_PLAYED: usize = 1000;
const FRESH_STARTS: i32 = 200;
/// Runs of at most this many turns are cut after each turn, and not only by halves.
const FEW_TURNS: usize = 12;

/// A smaller board is lighter whatever else it has; then fewer items, fewer turns, and less to read.
pub(super) fn weight(input: &Input, turns: usize) -> Vec<u128> {
    let parts = input.bulk().into_iter().chain([turns]).chain(input.clutter());
    parts.map(|part| part as u128).collect()
}

/// The passes, for an input whose run has so many `turns`. None is built until it is asked for.
pub(super) fn passes<S: Simulation>(input: &Input, turns: usize) -> Vec<Inputs<'_>> {
    let passes: [fn(&Input, usize) -> Inputs<'_>; 8] = [
        stop_sooner::<S>,
        start_later::<S>,
        |input, _| input.with_fewer_items(),
        |input, _| input.with_smaller_board(),
        |input, _| input.with_emptier_grids(),
        |input, _| input.with_moved_items(),
        start_afresh::<S>,
        |input, _| input.with_lower_numbers(),
    ];
    let lazily = |pass: fn(&Input, usize) -> Inputs<'_>| -> Inputs<'_> {
        Box::new(std::iter::once_with(move || pass(input, turns)).flatten())
    };
    passes.map(lazily).into()
}

/// The earliest stops come first, so that the run that is left ends on its first wrong turn.
fn stop_sooner<S: Simulation>(input: &Input, turns: usize) -> Inputs<'_> {
    let each = 1..=turns.min(FEW_TURNS);
    let by_halves = halvings(turns).map(move |cut| turns - cut).filter(|&kept| kept > FEW_TURNS);
    Box::new(each.chain(by_halves).filter_map(|kept| S::truncate(input, &Rules::RIGHT, kept)))
}

/// Starts from where everything stands some turns later. The turn that goes wrong is seldom the
/// very last, so the latest starts come first and then ever earlier ones.
fn start_later<S: Simulation>(input: &Input, turns: usize) -> Inputs<'_> {
    let turns = if input.bulk()[1] > MOST_ITEMS_PLAYED { 0 } else { turns };
    let mut skips: Vec<usize> = halvings(turns).map(|kept| turns - kept).collect();
    skips.extend(halvings(turns.saturating_sub(1)));
    skips.sort_unstable();
    skips.dedup();
    Box::new(
        skips.into_iter().rev().filter_map(|skip| after_turns::<S>(input, &Rules::RIGHT, skip)),
    )
}

/// Small steps can strand a failure on a large input, though some tiny input shows it too.
fn start_afresh<S: Simulation>(input: &Input, turns: usize) -> Inputs<'_> {
    let mut dice = Dice::new(0);
    let tiny: Vec<Input> =
        (0..FRESH_STARTS).map(|number| (S::INPUTS.tiny)(&mut dice, number)).collect();
    let [cells, items] = [0, 1].map(|at| tiny.iter().map(|one| one.bulk()[at]).max().unwrap_or(0));
    let is_stranded = input.bulk()[0] > cells || input.bulk()[1] > items || turns > FEW_TURNS;
    Box::new(tiny.into_iter().filter(move |_| is_stranded))
}

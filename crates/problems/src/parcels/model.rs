//! The rules, written to be read, with a switch for each known mistake.

use std::cmp::Reverse;

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Left, Right};
use puri_kit::{Block, Cell, Figure, Input, Played, Rules, Size, Trace};
use puri_text::tr;

static NUMBER: [Figure; 1] = [Figure::new(["parcel", "택배"], scenes::CHOICE, |number| {
    tr!("parcel {number} leaves", "꺼낼 택배의 번호는 {number}")
})];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let (mut parcels, size, count) = (stack(input), input.board(), input.number("M"));
    trace.meets_if(count % 2 == 1, &known::ODD);
    trace.meets_if(parcels.iter().any(|parcel| parcel.number > count), &known::HIGH_NUMBER);
    trace.draw(0, |sketch| scenes::start(sketch, &parcels));
    trace.holds(0, |held| state::hold(held, &parcels));

    for turn in 0..count {
        trace.next_turn()?;
        trace.could_start_here(|| {
            input.keeping("parcels", |one| {
                parcels.iter().any(|left| left.number == input.list("parcels")[one][0])
            })
        });
        let is_left = (turn % 2 == 0) != rules.has(Slip::RightFirst) || rules.has(Slip::OnlyLeft);
        let side = if is_left { Left } else { Right };
        let free: Vec<Parcel> =
            parcels.iter().copied().filter(|one| is_free(one, &parcels, side, rules)).collect();
        let taken = free.iter().min_by_key(|one| match () {
            () if rules.has(Slip::FirstDropped) => 0,
            () if rules.has(Slip::LargestNumber) => -one.number,
            () => one.number,
        });
        let taken = *taken.expect("some parcel reaches furthest to that side");
        trace.focus(taken.block.first);
        trace.draw(scenes::CHOICE, |sketch| {
            scenes::choice(sketch, size, &parcels, &free, &taken, side)
        });
        trace.print(&NUMBER, [taken.number]);

        parcels.retain(|one| one.number != taken.number);
        trace.holds(scenes::CHOICE, |held| state::hold(held, &parcels));
        let stays_up = rules.has(Slip::NoFall) || is_left && rules.has(Slip::FallsAfterBoth);
        let fallen = if stays_up { Vec::new() } else { fall(&mut parcels, size, rules) };
        trace.meets_if(!fallen.is_empty(), &known::FALL);
        trace.draw(scenes::FALL, |sketch| scenes::fall(sketch, &parcels, &fallen));
        trace.holds(scenes::FALL, |held| state::hold(held, &parcels));
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub(super) struct Parcel {
    pub(super) number: i64,
    pub(super) block: Block,
}

/// The parcels where they land, in the order of dropping. One that does not fit sticks out.
pub(super) fn stack(input: &Input) -> Vec<Parcel> {
    let mut parcels: Vec<Parcel> = Vec::new();
    for item in input.list("parcels") {
        let [rows, cols, left] = [1, 2, 3].map(|part| item[part] as i32);
        let mut block = Block { first: Cell::new(0, left), size: Size { rows, cols } };
        block.first.row = resting_row(block, parcels.iter(), input.board());
        parcels.push(Parcel { number: item[0], block });
    }
    parcels
}

/// The top row of `block` when it rests on the floor, or on whichever of `lower` is under it.
fn resting_row<'a>(block: Block, lower: impl Iterator<Item = &'a Parcel>, hold: Size) -> i32 {
    let under = lower.filter(|other| other.block.lines_shared(block)[1] > 0);
    under.map(|other| other.block.first.row).fold(hold.rows, i32::min) - block.size.rows
}

fn is_free(parcel: &Parcel, parcels: &[Parcel], side: Direction, rules: &Rules<Slip>) -> bool {
    let mut checked = parcel.block;
    if rules.has(Slip::TopRowOnly) {
        checked.size.rows = 1;
    }
    let is_in_way = |other: &Parcel| {
        let [rows, cols] = checked.lines_shared(other.block);
        let is_on_that_side = (other.block.first.col < checked.first.col) == (side == Left);
        rows > 0 && is_on_that_side && (cols == 0 || !rules.has(Slip::NextColumnOnly))
    };
    !parcels.iter().any(|other| other.number != parcel.number && is_in_way(other))
}

/// Gives the numbers of those that fell. The lowest fall first, which makes room for the rest.
fn fall(parcels: &mut [Parcel], hold: Size, rules: &Rules<Slip>) -> Vec<i64> {
    let mut order: Vec<usize> = (0..parcels.len()).collect();
    order.sort_by_key(|&one| {
        (
            rules.has(Slip::FallsByNumber).then_some(parcels[one].number),
            Reverse(parcels[one].block.last().row),
        )
    });
    let mut fallen = Vec::new();
    for one in order {
        let Parcel { number, block } = parcels[one];
        let lower = parcels.iter().filter(|other| other.block.first.row > block.last().row);
        let lowest = if rules.has(Slip::FallsOneCell) { block.first.row + 1 } else { hold.rows };
        parcels[one].block.first.row = resting_row(block, lower, hold).min(lowest);
        fallen.extend((parcels[one].block != block).then_some(number));
    }
    fallen
}

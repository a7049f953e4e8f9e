//! Legal inputs, family by family.
//!
//! The answer changes only when a knight is pushed onto a trap. Orders drawn at random seldom do
//! that, so knights are placed side by side and most orders are aimed at a neighbour.

use super::mistakes::{Slip, Test};
use super::model::{Duel, Knight, TRAP, WALL};
use super::{FORMAT, Knights};
use puri_kit::{
    Block, Cell, Dice, Direction, Family, Generators, Grid, Input, KnownMistake, Rules, Size,
    Trace, showing,
};

pub(super) const GENERATORS: Generators = Generators { families: FAMILIES, any, tiny, probe };

const FAMILIES: &[Family] = &[
    Family::new("tiny", 24, tiny),
    Family::new("small", 32, |dice, k| Plan::new(4 + k % 3, 2 + k % 4, 4 + k / 3).make(dice)),
    Family::new("frail", 32, |dice, k| {
        Plan { health: 3, ..Plan::new(4 + k % 3, 4 + k % 3, 8 + k / 2) }.make(dice)
    }),
    Family::new("wide", 20, |dice, k| {
        Plan { longest: 3, ..Plan::new(6 + k % 3, 3 + k % 3, 6 + k) }.make(dice)
    }),
    Family::new("broadside", 4, |dice, _| {
        showing::<Knights>(Slip::Overlap(Test::EndInside), || {
            Plan { longest: 4, ..Plan::new(6, 3, 3) }.make(dice)
        })
    }),
    Family::new("walled", 12, |dice, k| {
        Plan { walls: 18, ..Plan::new(5 + k % 3, 4, 12 + k) }.make(dice)
    }),
    Family::new("crowd", 12, |dice, k| {
        Plan { longest: 1, ..Plan::new(4 + k / 3, 6 + k, 15 + k) }.make(dice)
    }),
    Family::new("long", 12, |dice, k| {
        Plan { health: 20, ..Plan::new(7 + k, 6 + k, 60 + 3 * k) }.make(dice)
    }),
    Family::new("largest", 8, |dice, k| {
        Plan { longest: 1 + k, health: 100, ..Plan::new(40, 30, 100) }.make(dice)
    }),
    Family::corner("two-pushers", 10, |dice, k| {
        Plan { longest: 3, walls: 0, ..Plan::new(6 + k / 4, 7, 4 + k) }.make(dice)
    }),
];

fn any(dice: &mut Dice, side: Option<i32>) -> Input {
    let side = side.unwrap_or_else(|| dice.one_of(&[3, 4, 5, 6, 8, 12, 20, 40]));
    let plan = Plan::new(side, dice.roll(1..=30.min(2 * side)), dice.roll(1..=100));
    Plan { longest: dice.roll(1..=4), health: dice.one_of(&[3, 10, 100]), ..plan }.make(dice)
}

fn tiny(dice: &mut Dice, number: i32) -> Input {
    Plan { health: 3, ..Plan::new(3 + number % 2, 2 + number / 2 % 2, 1 + number % 3) }.make(dice)
}

fn probe(dice: &mut Dice, attempt: i32, _: Option<&KnownMistake>) -> Input {
    let orders = dice.roll(1..=4 + (attempt / 15).min(12));
    let plan = Plan::new(dice.roll(3..=6), dice.roll(2..=6), orders);
    Plan { longest: dice.one_of(&[1, 2, 2, 3, 4]), health: dice.one_of(&[2, 4, 30]), ..plan }
        .make(dice)
}

/// Each number is the most there may be.
struct Plan {
    side: i32,
    knights: i32,
    orders: i32,
    /// Of a knight's sides.
    longest: i32,
    health: i64,
    /// In a hundred cells.
    walls: u32,
}

impl Plan {
    fn new(side: i32, knights: i32, orders: i32) -> Self {
        Self { side, knights, orders, longest: 2, health: 12, walls: 5 }
    }

    fn make(&self, dice: &mut Dice) -> Input {
        let blocks = self.blocks(dice);
        let board = Grid::new(Size::square(self.side), |at| {
            let is_free = blocks.iter().all(|block| !block.contains(at));
            if is_free && dice.percent(self.walls) {
                WALL
            } else {
                TRAP * i64::from(dice.percent(55))
            }
        });
        let knight = |&block| Knight { block, health: dice.roll(1..=self.health), lost: 0 };
        let mut duel = Duel {
            rules: &Rules::RIGHT,
            board: &board,
            knights: blocks.iter().map(knight).collect(),
        };
        let knights: Vec<_> = duel.knights.iter().map(Knight::item).collect();
        let orders: Vec<_> = (0..self.orders).map(|_| order(dice, &mut duel)).collect();
        Input::blank(&FORMAT).with("board", board).with("knights", knights).with("orders", orders)
    }

    /// Each is put near an earlier one, so that they touch.
    fn blocks(&self, dice: &mut Dice) -> Vec<Block> {
        let (board, mut blocks) = (Size::square(self.side), Vec::<Block>::new());
        while blocks.len() < self.knights as usize {
            let drawn = (0..200).map(|_| {
                let [rows, cols] = [(); 2].map(|()| dice.roll(1..=self.longest.min(self.side - 1)));
                let first = if blocks.is_empty() || dice.percent(10) {
                    Cell::new(dice.roll(0..=self.side - rows), dice.roll(0..=self.side - cols))
                } else {
                    let near = dice.one_of(&blocks);
                    let row = dice.roll(near.first.row - rows..=near.last().row + 1);
                    Cell::new(row, dice.roll(near.first.col - cols..=near.last().col + 1))
                };
                Block { first, size: Size { rows, cols } }
            });
            let mut fitting =
                drawn.filter(|new| board.contains(new.first) && board.contains(new.last()));
            let Some(free) = fitting.find(|new| blocks.iter().all(|old| !old.overlaps(*new)))
            else {
                break;
            };
            blocks.push(free);
        }
        dice.shuffled(blocks)
    }
}

/// Plays the next order, which mostly is one that pushes somebody.
fn order(dice: &mut Dice, duel: &mut Duel) -> Vec<i64> {
    let (tries, unheard) = (dice.one_of(&[1, 1, 6, 12, 12]), &mut Trace::default());
    let tried = (0..tries).map(|_| {
        let (knight, way) = (dice.roll(0..=duel.knights.len() as i64 - 1), dice.roll(0..=3_i64));
        let push = duel
            .stands(knight as usize)
            .then(|| duel.plan(knight as usize, Direction::CLOCKWISE[way as usize], unheard));
        (vec![knight, way], push)
    });
    let best = tried.max_by_key(|(_, push)| push.as_ref().map(|push| push.moving.len().min(3)));
    let (order, push) = best.unwrap_or_default();
    if let Some(push) = push {
        duel.carry_out(&push, unheard);
    }
    order
}

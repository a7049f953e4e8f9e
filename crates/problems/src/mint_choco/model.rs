//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip, Tie};
use super::{scenes, state};
use puri_kit::{Cell, Direction, Figure, Grid, Input, Order, Played, Rules, Trace, carried};
use puri_text::tr;

pub(super) const LETTERS: &str = "TCM";

/// A bit for each of [`LETTERS`].
pub(super) type Food = u8;

const PRINTED_FOODS: [Food; 7] = [0b111, 0b011, 0b101, 0b110, 0b100, 0b010, 0b001];

static SUMS: [Figure; 7] = [
    Figure::new(["TCM", "TCM"], scenes::PREACHING, sum_for::<0>),
    Figure::new(["TC", "TC"], scenes::PREACHING, sum_for::<1>),
    Figure::new(["TM", "TM"], scenes::PREACHING, sum_for::<2>),
    Figure::new(["CM", "CM"], scenes::PREACHING, sum_for::<3>),
    Figure::new(["M", "M"], scenes::PREACHING, sum_for::<4>),
    Figure::new(["C", "C"], scenes::PREACHING, sum_for::<5>),
    Figure::new(["T", "T"], scenes::PREACHING, sum_for::<6>),
];

fn sum_for<const PLACE: usize>(sum: i64) -> String {
    let food = name(PRINTED_FOODS[PLACE]);
    tr!("the faith in {food} adds up to {sum}", "{food}의 신앙심 합은 {sum}")
}

pub(super) fn name(food: Food) -> String {
    (0..)
        .zip(LETTERS.chars())
        .filter(|(bit, _)| food >> bit & 1 == 1)
        .map(|(_, letter)| letter)
        .collect()
}

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let (size, letters) = (input.board(), input.grid("foods"));
    let foods = Grid::new(size, |at| 1 << letters[at]);
    let mut class = Class {
        rules,
        foods,
        faith: input.grid("faith").clone(),
        silent: Grid::filled(size, false),
    };
    trace.draw(0, |sketch| scenes::start(sketch, &class));
    trace.holds(0, |held| state::faith(held, &class));

    for _ in 0..input.number("T") {
        trace.next_turn()?;
        if !rules.has(Slip::SilenceLasts) {
            class.silent = Grid::filled(size, false);
        }
        let leaders = class.gather(trace);
        trace.draw(scenes::GROUPS, |sketch| scenes::groups(sketch, &class, &leaders));
        trace.holds(scenes::GROUPS, |held| state::faith(held, &class));
        let sermons: Vec<Sermon> =
            leaders.iter().filter_map(|&leader| class.preach(leader, trace)).collect();
        trace.draw(scenes::PREACHING, |sketch| {
            scenes::preaching(sketch, &class, &leaders, &sermons)
        });
        trace.holds(scenes::PREACHING, |held| state::faith(held, &class));

        let sum = |food: Food| {
            class.foods.cells_where(move |&one| one == food).map(|at| class.faith[at]).sum::<i64>()
        };
        trace.print(&SUMS, PRINTED_FOODS.map(sum));
    }
    Ok(())
}

pub(super) struct Class<'a> {
    rules: &'a Rules<Slip>,
    pub(super) foods: Grid<Food>,
    pub(super) faith: Grid<i64>,
    /// Who has been preached to today.
    silent: Grid<bool>,
}

/// What one leader did.
pub(super) struct Sermon {
    /// The leader's cell, and each that it reached.
    pub(super) path: Vec<Cell>,
    pub(super) way: Direction,
    /// What it had to spend.
    pub(super) zeal: i64,
    pub(super) strong: Vec<Cell>,
    pub(super) weak: Option<Cell>,
}

fn place_rank(Cell { row, col }: Cell, tie: Option<Tie>) -> (i32, i32) {
    match tie {
        None => (row, col),
        Some(Tie::ColumnFirst) => (col, row),
        Some(Tie::Last) => (-row, -col),
    }
}

impl Class<'_> {
    /// The morning and lunch. Gives the leaders in the order in which they will preach.
    fn gather(&mut self, trace: &mut Trace) -> Vec<Cell> {
        let (rules, size) = (self.rules, self.faith.size());
        let morning = Grid::new(size, |at| self.faith[at] + 1);
        self.faith = morning.clone();
        let fewest = if rules.has(Slip::LoneIsNoGroup) { 2 } else { 1 };
        let mut leaders = Vec::new();
        for group in size.groups(fewest, |one, other| self.foods[one] == self.foods[other]) {
            let tie = |at| {
                (!rules.has(Slip::FirstFound))
                    .then(|| place_rank(at, carried!(rules, Slip::LeaderTie)))
            };
            let leader = *group
                .iter()
                .min_by_key(|&&at| (-morning[at], tie(at)))
                .expect("a group has a member");
            trace.meets_if(
                group.iter().any(|&at| at != leader && morning[at] == morning[leader]),
                &known::LEADER_TIE,
            );
            group.iter().for_each(|&member| self.faith[member] -= 1);
            self.faith[leader] += group.len() as i64;
            leaders.push(leader);
        }
        leaders.sort_by_cached_key(|&at| {
            let foods =
                if rules.has(Slip::MixesNotLater) { 0 } else { self.foods[at].count_ones() };
            let faith =
                if rules.has(Slip::OrderBeforeGifts) { morning[at] } else { self.faith[at] };
            (
                foods,
                if rules.has(Slip::WeakestFirst) { faith } else { -faith },
                place_rank(at, carried!(rules, Slip::OrderTie)),
            )
        });
        leaders
    }

    fn preach(&mut self, leader: Cell, trace: &mut Trace) -> Option<Sermon> {
        let (rules, size, food) = (self.rules, self.faith.size(), self.foods[leader]);
        trace.meets_if(self.silent[leader], &known::SILENCED);
        if self.silent[leader] && !rules.has(Slip::NothingSilences) {
            return None;
        }
        let mut zeal = std::mem::replace(&mut self.faith[leader], 1) - 1;
        let ways = carried!(rules, Slip::Ways).unwrap_or(Order::VERTICAL_FIRST).0;
        let way = ways[(zeal + i64::from(!rules.has(Slip::WayFromZeal))) as usize % 4];
        let mut sermon = Sermon { path: vec![leader], way, zeal, strong: Vec::new(), weak: None };

        for at in leader.ray(way).skip(1).take_while(|&at| size.contains(at)) {
            let is_passed =
                self.foods[at] == food || self.silent[at] && rules.has(Slip::SilentIsPassed);
            if zeal <= 0 && !rules.has(Slip::GoesOnAtZero)
                || self.foods[at] == food && rules.has(Slip::SameFoodStops)
            {
                break;
            }
            sermon.path.push(at);
            if is_passed {
                continue;
            }
            if zeal + i64::from(rules.has(Slip::StrongAtEqual)) <= self.faith[at] {
                trace.meets_if(self.foods[at] & food != 0, &known::FOODS_OVERLAP);
                (self.foods[at], self.faith[at]) =
                    (self.foods[at] | food, self.faith[at] + zeal.max(0));
                self.silent[at] |= !rules.has(Slip::OnlyStrongSilences);
                sermon.weak = Some(at);
                break;
            }
            trace.meets_if(food.count_ones() > 1, &known::MIX_IS_COPIED);
            zeal -= self.faith[at] + i64::from(!rules.has(Slip::CostsOnlyY));
            (self.foods[at], self.faith[at]) = (food, self.faith[at] + 1);
            self.silent[at] |= !rules.has(Slip::OnlyWeakSilences);
            sermon.strong.push(at);
        }
        Some(sermon)
    }
}

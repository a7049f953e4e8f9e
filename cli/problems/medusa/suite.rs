//! The cases that the judge tries, and where each stands with the site.

use std::collections::HashSet;
use std::sync::Arc;

use puri::medusa::Board;

use super::generate::{Dice, SITE_SIZES, SITE_WARRIORS};
use super::layout::is_walled_in;
use super::model::{Rules, route};
use crate::problem::{Case, Tier};

/// The site's tests seem to have no longer route: a program with 100 as its infinity passed.
const SITE_STEPS: usize = 100;
const ANY: usize = usize::MAX;

/// A name, how many cases, and how to make the one with a given number.
type Family = (&'static str, i32, fn(&mut Dice, i32) -> Board);

/// Most wrong programs fail on some 4×4 board, and a failure found there needs little shrinking.
/// Routes on the large boards are short, since programs that the site accepts crawl on long ones.
const FAMILIES: &[Family] = &[
    ("tiny", 32, |dice, k| dice.scattered(4, 2 + k % 3, 3..=ANY)),
    ("unreachable", 4, |dice, k| dice.unreachable(4 + k / 2, 1 + k)),
    ("adjacent-park", 4, |dice, k| dice.scattered(4, 1 + k, 1..=1)),
    ("trampled", 2, |dice, _| dice.trampled(4)),
    ("unreachable-alone", 1, |dice, _| dice.unreachable(4, 0)),
    ("small", 40, |dice, k| dice.scattered(5 + k / 10, 4 + k / 4, 4..=ANY)),
    ("detour", 24, |dice, k| dice.detour(5 + k / 8, 4 + k / 4)),
    ("sparse", 30, |dice, k| dice.scattered(8 + k / 6, 6 + k / 3, 7..=ANY)),
    ("crowd", 20, |dice, k| dice.scattered(7 + k / 3, 16 + 2 * k, 6..=ANY)),
    ("open", 2, |dice, k| dice.open(16 + 4 * k, 8, 15 + 4 * k)),
    ("large", 3, |dice, k| dice.scattered(24 + 13 * k, 100 + 100 * k, 6..=10)),
    ("far-corner", 2, |dice, k| dice.open(50, 300 - 260 * k, 3 + 3 * k)),
    ("unreachable-large", 1, |dice, _| dice.unreachable(50, 300)),
    ("no-warriors", 3, |dice, k| dice.scattered(4 + k, 0, 2..=ANY)),
    ("shared-start", 16, |dice, k| dice.stacked(4 + k / 4, 2 + k)),
    ("long-route", 2, |dice, k| dice.snake(15 + 8 * k, 3 + 3 * k)),
];

const EXTREMES: &[Family] = &[
    ("crossing", 1, |dice, _| dice.open(50, 300, 49)),
    ("snake", 1, |dice, _| dice.snake(50, 300)),
];

/// Legal shapes that random boards seldom or never take.
const RARE_SHAPES: &[Family] = &[
    ("walled-house", 4, |dice, k| dice.walled_house(4, 1 + k, k)),
    ("walled-house-large", 1, |dice, _| dice.walled_house(50, 300, 3)),
    ("walled-park", 4, |dice, k| dice.walled_park(4, 1 + k, k)),
    ("warrior-on-park", 3, |dice, k| dice.warrior_on_park(4, 1 + k as usize)),
    ("one-road", 3, |dice, k| dice.one_road(4 + k / 2, 3 + k, 1 + 2 * k as usize)),
    ("corner-to-corner", 4, |dice, k| dice.leaving_corner(4, 3, k)),
    ("corner-house-large", 4, |dice, k| dice.leaving_corner(50, 1 + 10 * k, k)),
    ("full-board", 2, |dice, k| dice.leaving_corner(4 + 13 * k, 15 + 273 * k, k)),
    ("adjacent-park-large", 1, |dice, _| dice.scattered(50, 300, 1..=1)),
    ("adjacent-park-alone", 1, |dice, _| dice.scattered(4, 0, 1..=1)),
    ("no-warriors-large", 1, |dice, _| dice.leaving_corner(50, 0, 0)),
    ("all-trampled", 1, |dice, _| Dice::piled(&dice.trampled(4), 3)),
    ("one-cell", 2, |dice, k| Dice::piled(&dice.leaving_corner(4 + 46 * k, 1, k), 300)),
];

pub(super) fn cases(seed: u64) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    let mut cases = Vec::new();
    for (families, at_least) in
        [(FAMILIES, Tier::Site), (EXTREMES, Tier::Extreme), (RARE_SHAPES, Tier::Site)]
    {
        for &(name, count, make) in families {
            cases.extend((0..count).map(|number| {
                let board = make(&mut dice, number);
                let (name, tier) =
                    (format!("{name}-{:02}", number + 1), tier(&board).max(at_least));
                Case { name, tier, input: Arc::new(board) }
            }));
        }
    }
    cases.sort_by_key(|case| case.tier);
    cases
}

pub(super) fn tier(board: &Board) -> Tier {
    let warriors = board.warriors();
    if !SITE_SIZES.contains(&board.size()) || warriors.len() > SITE_WARRIORS {
        return Tier::OffSite;
    }
    let shared_start = warriors.iter().collect::<HashSet<_>>().len() < warriors.len();
    let odd_walk = route(board, &Rules::default())
        .is_some_and(|route| warriors.is_empty() || route.len() - 1 > SITE_STEPS);
    let walled_house = is_walled_in(board, board.house());
    if shared_start || odd_walk || walled_house { Tier::Corner } else { Tier::Site }
}

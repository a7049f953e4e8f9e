//! Small boards, each built to tell one variant from the rules that it departs from.

use puri::medusa::Board;

use crate::problems::medusa::generate::Dice;
use crate::problems::medusa::layout::Layout;
use crate::problems::medusa::mistakes::{CATALOGUE, Kind};
use crate::problems::medusa::model::rules::Slip;
use crate::problems::medusa::model::{Rules, route};
use crate::problems::medusa::output::modelled;

/// Boards to try for one probe. The rarest variant shows on about one in a thousand.
const ATTEMPTS: i32 = 4000;

/// The first line, from 0, on which two readings of the rules print differently.
pub(in crate::problems::medusa) fn divergence(
    board: &Board,
    one: &Rules,
    other: &Rules,
) -> Option<usize> {
    modelled(board, one).zip(modelled(board, other)).position(|(one, other)| one != other)
}

/// Probes on which every variant goes wrong a few times, each with the rule that it was built for.
pub(super) fn standard(dice: &mut Dice) -> Vec<(Board, Kind)> {
    let mut probes: Vec<(Board, Kind)> = Vec::new();
    let right = Rules::default();
    for &slip in CATALOGUE.iter() {
        let (wrong, kind) = (right.with(slip), Kind::of(slip));
        let wanted = if matches!(slip, Slip::Shadow(..) | Slip::Cone(..)) { 2 } else { 4 };
        let own = probes.iter().filter(|(_, built_for)| *built_for == kind);
        let have =
            own.filter(|(board, _)| divergence(board, &right, &wrong).is_some()).take(wanted);
        for _ in have.count()..wanted {
            probes.extend(aimed(dice, &right, slip).map(|board| (board, kind)));
        }
    }
    probes
}

/// A board on which adding `slip` to `rules` shows, with as little else going on as can be.
pub(super) fn aimed(dice: &mut Dice, rules: &Rules, slip: Slip) -> Option<Board> {
    separating(dice, rules, &rules.with(slip), Kind::of(slip))
}

/// The same for any two readings of the rules, of which the second has a mistake of this `kind`.
pub(super) fn separating(
    dice: &mut Dice,
    rules: &Rules,
    slipped: &Rules,
    kind: Kind,
) -> Option<Board> {
    let shows = |board: &Board| divergence(board, rules, slipped);
    let stacked = kind == Kind::StackCountedOnce && dice.roll(0..=1) == 0;
    let (board, line) = (0..ATTEMPTS).find_map(|attempt| {
        let size = dice.roll(4..=(6 + attempt / 20).min(10));
        let warriors = dice.roll(2..=size + 2);
        let board = match kind {
            _ if stacked || kind == Kind::StackCountedOnce && attempt > 50 => {
                dice.stacked(size, warriors)
            }
            Kind::RouteChoice if attempt > 10 => dice.detour(size, warriors),
            _ => dice.scattered(size, warriors, 2..=12),
        };
        shows(&board).map(|line| (board, line))
    })?;
    let cut = corridor(&board, rules, line).filter(|cut| shows(cut).is_some());
    let mut board = cut.unwrap_or(board);
    while let Some(fewer) =
        one_warrior_less(&board).into_iter().find(|fewer| shows(fewer).is_some())
    {
        board = fewer;
    }
    Some(board)
}

/// The board with her route as its only road, ending just after the turn that prints `line`.
pub(super) fn corridor(board: &Board, rules: &Rules, line: usize) -> Option<Board> {
    let mut route = route(board, rules)?;
    route.truncate(line.saturating_add(3));
    Layout::of(board).with_corridor(&route).build()
}

/// Never down to none, which is a rule of its own.
pub(super) fn one_warrior_less(board: &Board) -> Vec<Board> {
    let layout = Layout::of(board);
    let fewer = layout.with_one_warrior_less().filter(|fewer| !fewer.warriors.is_empty());
    fewer.filter_map(|fewer| fewer.build()).collect()
}

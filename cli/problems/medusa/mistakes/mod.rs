//! The known mistakes: their ids, and the catalogue of variants that the plain model can act out.

mod names;
mod statements;
mod wording;

use std::sync::LazyLock;

pub(super) use names::{region_name, rules_for, variant_name};
pub(super) use wording::{describe, where_in_sight};

use super::model::rules::{
    Blocked, Cone, Gazes, InPlace, Region, Shadow, Sides, Slip, Stack, Stale, Tally,
};
use super::model::{Direction, Order};

/// A rule that can be misread. Its id is a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    UnreachablePark,
    AdjacentPark,
    NoWarriors,
    SizeLimit,
    RouteChoice,
    TrampledCounted,
    GazeOrder,
    ConeShape,
    ShadowShape,
    StaleSight,
    StackCountedOnce,
    FirstStepOrder,
    SecondStepOrder,
    BlockedWarrior,
    MovedInPlace,
    AttackerSurvives,
    StoneStays,
    OneStep,
    StepsMiscounted,
    WarriorsOnRoads,
    TurnOnPark,
}

impl Kind {
    pub(super) fn of(slip: Slip) -> Self {
        match slip {
            Slip::RouteOrder(_) | Slip::RouteFromPark(_) | Slip::GreedyRoute => Self::RouteChoice,
            Slip::GazeOrder(_) => Self::GazeOrder,
            Slip::FirstStepOrder(_) => Self::FirstStepOrder,
            Slip::SecondStepOrder(_) => Self::SecondStepOrder,
            Slip::Shadow(..) | Slip::GazeIgnoresShadows => Self::ShadowShape,
            Slip::Cone(..) => Self::ConeShape,
            Slip::Stack(_) => Self::StackCountedOnce,
            Slip::Blocked(_) => Self::BlockedWarrior,
            Slip::InPlace(_) => Self::MovedInPlace,
            Slip::Stale(_) => Self::StaleSight,
            Slip::TrampledAttack | Slip::TrampledAreStone => Self::TrampledCounted,
            Slip::AttackersSurvive => Self::AttackerSurvives,
            Slip::StoneStays => Self::StoneStays,
            Slip::OneStep => Self::OneStep,
            Slip::Tally(_) => Self::StepsMiscounted,
            Slip::StepsNeedRoads => Self::WarriorsOnRoads,
            Slip::TurnOnPark => Self::TurnOnPark,
        }
    }
}

/// Every variant. Where two explain a program equally well, the earlier is reported.
pub(super) static CATALOGUE: LazyLock<Vec<Slip>> = LazyLock::new(|| {
    let mut all = step_orders();
    all.push(Slip::GazeIgnoresShadows);
    all.extend(
        [
            Stack::Stones,
            Stack::StonesPrinted,
            Stack::GazeChoice,
            Stack::Steps,
            Stack::Attacks,
            Stack::OneStone,
            Stack::OneFrozen,
            Stack::OneTrampled,
            Stack::Set,
            Stack::SetAtStart,
        ]
        .map(Slip::Stack),
    );
    all.extend(
        [
            Blocked::Vanishes,
            Blocked::VanishesOnSecondStep,
            Blocked::StepsAway,
            Blocked::EntersSight,
            Blocked::EntersSightOnSecondStep,
            Blocked::GivesUp,
            Blocked::ShadowsClosed,
            Blocked::MedusaClosed,
            Blocked::StepCounted,
            Blocked::EntersStones,
            Blocked::LeavesMedusa,
            Blocked::StonesVanish,
            Blocked::HiddenStay,
        ]
        .map(Slip::Blocked),
    );
    all.extend(
        [
            InPlace::Rescanned,
            InPlace::CarriedAlong,
            InPlace::Erased,
            InPlace::Overwritten,
            InPlace::SkipsNext,
        ]
        .map(Slip::InPlace),
    );
    all.extend(
        [Stale::Blocks, Stale::Petrifies, Stale::StoneCells, Stale::GazeChoice].map(Slip::Stale),
    );
    all.extend(
        [Tally::OneAWarrior, Tally::WithoutAttackStep, Tally::WithoutAttackers].map(Slip::Tally),
    );
    all.extend([
        Slip::TrampledAttack,
        Slip::TrampledAreStone,
        Slip::AttackersSurvive,
        Slip::StoneStays,
        Slip::OneStep,
        Slip::StepsNeedRoads,
        Slip::TurnOnPark,
        Slip::GreedyRoute,
    ]);
    let wrong_orders = || orders().filter(|&order| order != Direction::VERTICAL_FIRST);
    all.extend(wrong_orders().map(Slip::RouteOrder));
    all.extend(orders().map(Slip::RouteFromPark));
    all.extend(wrong_orders().map(Slip::GazeOrder));
    all.extend(shadows());
    all.extend(cones());
    all
});

/// All 24, with the ones that people write first.
fn orders() -> impl Iterator<Item = Order> {
    use Direction::{Down, Left, Right, Up};
    let usual = [
        Direction::VERTICAL_FIRST,
        Direction::HORIZONTAL_FIRST,
        [Right, Left, Down, Up],
        [Up, Right, Down, Left],
    ];
    let any =
        (0..256).map(|code| [6, 4, 2, 0].map(|shift| Direction::VERTICAL_FIRST[code >> shift & 3]));
    let complete = |order: &Order| Direction::VERTICAL_FIRST.iter().all(|way| order.contains(way));
    usual.into_iter().chain(any.filter(complete).filter(move |order| !usual.contains(order)))
}

/// A warrior never chooses between opposite directions, so orders that differ only there are one.
fn step_orders() -> Vec<Slip> {
    let preferences = |order: Order| {
        let place = |way| order.iter().position(|&one| one == way);
        [Direction::Up, Direction::Down].map(|vertical| {
            [Direction::Left, Direction::Right].map(|side| place(vertical) < place(side))
        })
    };
    let mut slips = Vec::new();
    for (right, slip) in [
        (Direction::HORIZONTAL_FIRST, Slip::SecondStepOrder as fn(Order) -> Slip),
        (Direction::VERTICAL_FIRST, Slip::FirstStepOrder),
    ] {
        let mut seen = vec![preferences(right)];
        for order in orders() {
            if !seen.contains(&preferences(order)) {
                seen.push(preferences(order));
                slips.push(slip(order));
            }
        }
    }
    slips
}

/// The regions of `sides`, widest first.
fn regions(sides: &[Sides]) -> impl Iterator<Item = Region> {
    let gazes = [Gazes::All, Gazes::Vertical, Gazes::Horizontal].into_iter();
    let gazes = gazes.chain(Direction::VERTICAL_FIRST.map(Gazes::One));
    gazes.flat_map(move |gazes| sides.iter().map(move |&sides| Region { gazes, sides }))
}

const FLANKS: &[Sides] = &[Sides::Both, Sides::Low, Sides::High];

fn shadows() -> impl Iterator<Item = Slip> {
    use Shadow::*;
    let by_sides: [(&[Sides], &[Shadow]); 3] = [
        (&[Sides::All], &[Missing, TooWide, Short, WarriorsSeen]),
        (
            FLANKS,
            &[
                Missing,
                Line,
                Diagonal,
                Hollow,
                TooWide,
                Inward,
                Narrow,
                NoDiagonal,
                NoLine,
                Short,
                CutAtBorder,
                NoneOnConeEdge,
                Turned,
            ],
        ),
        (&[Sides::Centre], &[Missing, TooWide, Short, CutAtBorder, WedgeLow, WedgeHigh]),
    ];
    by_sides.into_iter().flat_map(|(sides, shapes)| {
        regions(sides)
            .flat_map(move |region| shapes.iter().map(move |&shape| Slip::Shadow(region, shape)))
    })
}

fn cones() -> impl Iterator<Item = Slip> {
    let shapes = [Cone::NoEdge, Cone::Beam, Cone::CutAtBorder];
    let flanks =
        regions(FLANKS).flat_map(move |region| shapes.map(|shape| Slip::Cone(region, shape)));
    let far_end = regions(&[Sides::Centre]).map(|region| Slip::Cone(region, Cone::CutAtBorder));
    let everywhere = Region { gazes: Gazes::All, sides: Sides::All };
    flanks.chain(far_end).chain([Slip::Cone(everywhere, Cone::RoadsOnly)])
}

//! The ways in which a program can depart from the rules.

use super::geometry::{Direction, Order};

/// One departure from the rules. `mistakes` sorts them under ids and puts them in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    RouteOrder(Order),
    RouteFromPark(Order),
    GreedyRoute,
    GazeOrder(Order),
    FirstStepOrder(Order),
    SecondStepOrder(Order),
    Shadow(Region, Shadow),
    GazeIgnoresShadows,
    Cone(Region, Cone),
    Stack(Stack),
    Blocked(Blocked),
    InPlace(InPlace),
    Stale(Stale),
    TrampledAttack,
    TrampledAreStone,
    AttackersSurvive,
    StoneStays,
    OneStep,
    Tally(Tally),
    StepsNeedRoads,
    TurnOnPark,
}

/// A part of her field of view: some gaze directions, and some sides of the centre line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub(crate) gazes: Gazes,
    pub(crate) sides: Sides,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gazes {
    One(Direction),
    Vertical,
    Horizontal,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    /// Left of a vertical gaze, above a horizontal one.
    Low,
    High,
    Centre,
    /// `Low` and `High`.
    Both,
    All,
}

impl Region {
    pub(crate) fn narrowest_first() -> impl Iterator<Item = Self> {
        let gazes = Direction::VERTICAL_FIRST.map(Gazes::One).into_iter();
        let gazes = gazes.chain([Gazes::Vertical, Gazes::Horizontal, Gazes::All]);
        let sides = [Sides::Low, Sides::High, Sides::Centre, Sides::Both, Sides::All];
        gazes.flat_map(move |gazes| sides.map(|sides| Self { gazes, sides }))
    }

    pub(crate) fn holds(self, gaze: Direction, sideways: i32) -> bool {
        let gaze_fits = match self.gazes {
            Gazes::One(direction) => gaze == direction,
            Gazes::Vertical => gaze.is_vertical(),
            Gazes::Horizontal => !gaze.is_vertical(),
            Gazes::All => true,
        };
        let side_fits = match self.sides {
            Sides::Low => sideways < 0,
            Sides::High => sideways > 0,
            Sides::Centre => sideways == 0,
            Sides::Both => sideways != 0,
            Sides::All => true,
        };
        gaze_fits && side_fits
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shadow {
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
    /// The cells are hidden, but warriors on them still turn to stone.
    WarriorsSeen,
    WedgeLow,
    WedgeHigh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cone {
    NoEdge,
    Beam,
    CutAtBorder,
    RoadsOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stack {
    /// Both in choosing the gaze and in the number printed.
    Stones,
    StonesPrinted,
    GazeChoice,
    Steps,
    Attacks,
    /// One of a stack is counted and frozen.
    OneStone,
    /// All are counted, and one is frozen.
    OneFrozen,
    OneTrampled,
    Set,
    SetAtStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Vanishes,
    VanishesOnSecondStep,
    StepsAway,
    EntersSight,
    EntersSightOnSecondStep,
    GivesUp,
    ShadowsClosed,
    MedusaClosed,
    StepCounted,
    EntersStones,
    LeavesMedusa,
    StonesVanish,
    HiddenStay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InPlace {
    /// The scan meets a warrior again on any later cell.
    Rescanned,
    /// Arrivals leave again with the cell's own warriors.
    CarriedAlong,
    /// Clearing the cell that a stack leaves clears the arrivals too.
    Erased,
    Overwritten,
    /// Removing an attacker from a list while walking it skips the next warrior.
    SkipsNext,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stale {
    /// Whatever she has ever seen still blocks steps.
    Blocks,
    /// It also turns warriors to stone.
    Petrifies,
    /// Cells that held stones before still freeze whoever stands there.
    StoneCells,
    /// Last turn's sight uncovers hidden warriors while she chooses her gaze.
    GazeChoice,
}

/// A wrong way to add up steps that were taken rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tally {
    OneAWarrior,
    WithoutAttackStep,
    WithoutAttackers,
}

/// The rules as some program understands them. The default is the real ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    slips: Vec<Slip>,
}

impl FromIterator<Slip> for Rules {
    fn from_iter<I: IntoIterator<Item = Slip>>(slips: I) -> Self {
        Self { slips: slips.into_iter().collect() }
    }
}

impl Rules {
    pub(crate) fn slips(&self) -> &[Slip] {
        &self.slips
    }

    pub(crate) fn with(&self, slip: Slip) -> Self {
        self.slips.iter().copied().chain([slip]).collect()
    }

    pub(crate) fn without(&self, unwanted: impl Fn(Slip) -> bool) -> Self {
        self.slips.iter().copied().filter(|&slip| !unwanted(slip)).collect()
    }

    pub(super) fn has(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    /// Where two slips concern the same rule, the later one holds.
    pub(super) fn find<T>(&self, pick: impl Fn(Slip) -> Option<T>) -> Option<T> {
        self.slips.iter().rev().copied().find_map(pick)
    }
}

//! The ids and variant names in reports. They are a format, and are never translated.

use super::{CATALOGUE, Kind};
use crate::problems::medusa::model::rules::{Gazes, Region, Sides, Slip};
use crate::problems::medusa::model::{Order, Rules};

impl Kind {
    pub(in crate::problems::medusa) fn id(self) -> &'static str {
        match self {
            Self::UnreachablePark => "unreachable-park",
            Self::AdjacentPark => "adjacent-park",
            Self::NoWarriors => "no-warriors",
            Self::SizeLimit => "size-limit",
            Self::RouteChoice => "route-choice",
            Self::TrampledCounted => "trampled-counted",
            Self::GazeOrder => "gaze-order",
            Self::ConeShape => "cone-shape",
            Self::ShadowShape => "shadow-shape",
            Self::StaleSight => "stale-sight",
            Self::StackCountedOnce => "stack-counted-once",
            Self::FirstStepOrder => "first-step-order",
            Self::SecondStepOrder => "second-step-order",
            Self::BlockedWarrior => "blocked-warrior",
            Self::MovedInPlace => "moved-in-place",
            Self::AttackerSurvives => "attacker-survives",
            Self::StoneStays => "stone-stays",
            Self::OneStep => "one-step",
            Self::StepsMiscounted => "steps-miscounted",
            Self::WarriorsOnRoads => "warriors-on-roads",
            Self::TurnOnPark => "turn-on-park",
        }
    }
}

/// Such as `left/upper/missing`, or `None` for a mistake that has only one form.
pub(crate) fn variant_name(slip: Slip) -> Option<String> {
    Some(match slip {
        Slip::RouteOrder(order)
        | Slip::GazeOrder(order)
        | Slip::FirstStepOrder(order)
        | Slip::SecondStepOrder(order) => order_name(order),
        Slip::RouteFromPark(order) => format!("from-park/{}", order_name(order)),
        Slip::GreedyRoute => "greedy".into(),
        Slip::GazeIgnoresShadows => "any/all/ignored-in-gaze-choice".into(),
        Slip::Shadow(region, shape) => format!("{}/{}", region_name(region), kebab(shape)),
        Slip::Cone(region, shape) => format!("{}/{}", region_name(region), kebab(shape)),
        Slip::Stack(how) => kebab(how),
        Slip::Blocked(how) => kebab(how),
        Slip::InPlace(how) => kebab(how),
        Slip::Stale(how) => kebab(how),
        Slip::Tally(how) => kebab(how),
        Slip::TrampledAttack => "as-attackers".into(),
        Slip::TrampledAreStone => "as-stones".into(),
        Slip::AttackersSurvive
        | Slip::StoneStays
        | Slip::OneStep
        | Slip::StepsNeedRoads
        | Slip::TurnOnPark => return None,
    })
}

/// The rules of a reported mistake, whose variant joins its names with `+`, if the model has them.
pub(crate) fn rules_for(id: &str, variant: Option<&str>) -> Option<Rules> {
    let find = |name: Option<&str>| {
        let named =
            |slip: &Slip| Kind::of(*slip).id() == id && variant_name(*slip).as_deref() == name;
        CATALOGUE.iter().copied().find(named)
    };
    match variant {
        Some(names) => names.split('+').map(|name| find(Some(name))).collect(),
        None => find(None).map(|slip| Rules::from_iter([slip])),
    }
}

fn order_name(order: Order) -> String {
    order.map(|direction| direction.name().en).join("-")
}

pub(crate) fn region_name(Region { gazes, sides }: Region) -> String {
    let (gaze, [low, high]) = match gazes {
        Gazes::One(way) if way.is_vertical() => (way.name().en, ["left", "right"]),
        Gazes::One(way) => (way.name().en, ["upper", "lower"]),
        Gazes::Vertical => ("vertical", ["left", "right"]),
        Gazes::Horizontal => ("horizontal", ["upper", "lower"]),
        Gazes::All => ("any", ["left-or-upper", "right-or-lower"]),
    };
    let side = match sides {
        Sides::Low => low,
        Sides::High => high,
        Sides::Centre => "centre",
        Sides::Both => "both",
        Sides::All => "all",
    };
    format!("{gaze}/{side}")
}

/// `TooWide` as `too-wide`. A test pins the results, so that renaming a variant cannot change one.
fn kebab(variant: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

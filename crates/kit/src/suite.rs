//! The cases that the judge tries, made from a problem's families of inputs.

use super::{Dice, Input, Simulation};
use puri_judge::problem::Tier;

/// Makes the case with a given number, from 0.
type Make = fn(&mut Dice, i32) -> Input;

/// Some cases of one kind.
pub struct Family {
    name: &'static str,
    count: i32,
    make: Make,
    tier: Tier,
}

impl Family {
    /// Inputs like the site's own. One that strays into a corner is drawn again.
    pub const fn new(name: &'static str, count: i32, make: Make) -> Self {
        Self { name, count, make, tier: Tier::Site }
    }

    /// Legal inputs that the site seems not to test. One that misses the corner is drawn again.
    pub const fn corner(name: &'static str, count: i32, make: Make) -> Self {
        Self { name, count, make, tier: Tier::Corner }
    }

    /// Inputs so heavy that slowness on them earns only a note.
    pub const fn extreme(name: &'static str, count: i32, make: Make) -> Self {
        Self { name, count, make, tier: Tier::Extreme }
    }

    pub(super) fn case<S: Simulation>(&self, dice: &mut Dice, number: i32) -> Input {
        let mut drawn = std::iter::repeat_with(|| (self.make)(dice, number)).take(10_000);
        let fitting = drawn.find(|input| self.tier == Tier::Extreme || S::tier(input) == self.tier);
        fitting
            .unwrap_or_else(|| panic!("the family {} never gives an input of its tier", self.name))
    }
}

/// Each case's name, tier and input. A case is made only when it is asked for.
pub(super) fn cases<S: Simulation>(seed: u64) -> impl Iterator<Item = (String, Tier, Input)> {
    let mut dice = Dice::new(seed);
    let numbered =
        S::FAMILIES.iter().flat_map(|family| (0..family.count).map(move |n| (family, n)));
    numbered.map(move |(family, number)| {
        let name = format!("{}-{:02}", family.name, number + 1);
        (name, family.tier, family.case::<S>(&mut dice, number))
    })
}

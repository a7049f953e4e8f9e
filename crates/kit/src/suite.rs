//! A problem's ways to make inputs, and the suite that follows from them.

use super::{Dice, Input, KnownMistake, Rules, Simulation, divergence};
use puri_judge::problem::Tier;

const MOST_DRAWS: usize = 10_000;

/// Makes the case with a given number, from 0.
type Make = fn(&mut Dice, i32) -> Input;

/// Each makes only legal inputs.
pub struct Generators {
    /// The suite, in order. Small inputs come first, since their failures need little shrinking.
    pub families: &'static [Family],
    /// For `puri gen`: mostly ordinary inputs, and now and then a corner. It may be given a legal
    /// number of rows.
    pub any: fn(&mut Dice, Option<i32>) -> Input,
    /// An input that is small enough to follow by hand, on which most rules still come into play.
    /// The shrinker tries these when small steps leave a failure on a large input.
    pub tiny: Make,
    /// A small random input on which the mistake, if one is given, may show. The kit asks until one
    /// does, so later attempts may be larger or stranger.
    pub probe: fn(&mut Dice, i32, Option<&KnownMistake>) -> Input,
}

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
        let fits = |input: &Input| self.tier == Tier::Extreme || S::tier(input) == self.tier;
        draw_until(|| (self.make)(dice, number), fits)
            .unwrap_or_else(|| panic!("the family {} never gives an input of its tier", self.name))
    }
}

/// The first input from `make` that is wanted, unless very many in a row are not.
pub fn draw_until(
    make: impl FnMut() -> Input,
    is_wanted: impl Fn(&Input) -> bool,
) -> Option<Input> {
    std::iter::repeat_with(make).take(MOST_DRAWS).find(is_wanted)
}

/// The first input from `make` on which `variant` changes the answer, for a corner that chance seldom reaches.
pub fn showing<S: Simulation>(variant: S::Slip, make: impl FnMut() -> Input) -> Input {
    let wrong = Rules::RIGHT.with(variant);
    let found = draw_until(make, |input| divergence::<S>(input, &Rules::RIGHT, &wrong).is_some());
    found.unwrap_or_else(|| panic!("no input shows {variant:?}"))
}

/// Each case's name, tier and input. A case is made only when it is asked for.
pub(super) fn cases<S: Simulation>(seed: u64) -> impl Iterator<Item = (String, Tier, Input)> {
    let mut dice = Dice::new(seed);
    let numbered =
        S::INPUTS.families.iter().flat_map(|family| (0..family.count).map(move |n| (family, n)));
    numbered.map(move |(family, number)| {
        let name = format!("{}-{:02}", family.name, number + 1);
        (name, family.tier, family.case::<S>(&mut dice, number))
    })
}

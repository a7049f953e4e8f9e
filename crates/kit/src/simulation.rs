//! What a problem's author writes.

use std::sync::Arc;
use std::time::Duration;

use super::replay::Drawing;
use super::{
    BrokenPromise, Engine, Format, Generators, Input, Inquiry, Played, Printed, Rules, Trace,
    Variant,
};
use puri_judge::problem::{SiteLimits, Tier};
use puri_text::Text;
use puri_text::error::Result;

/// What a learner reads of a problem.
pub struct Statement {
    pub id: &'static str,
    /// The problem's name in Codetree's addresses.
    pub slug: &'static str,
    pub title: Text,
    /// The year, and which half of it.
    pub exam: (u16, u8),
    pub site_limits: SiteLimits,
    /// In our own words. The bounds are added from the format.
    pub rules: Text,
    /// An input of our own.
    pub example: &'static str,
}

/// A grid simulation. [`Simulated`](super::Simulated) makes a whole problem of it.
pub trait Simulation: Clone + Send + Sync + 'static {
    /// The enum that [`mistakes!`](crate::mistakes) made.
    type Slip: Variant;

    /// [`Plain<Self>`](super::Plain), unless the problem has a faster way to its answer.
    type Engine: Engine;

    const STATEMENT: Statement;

    const INPUTS: Generators;

    /// The list or grid that holds the pieces. A probe is stripped of those that it does not need.
    const PIECES: &'static str;

    const DRAWING: Drawing;

    /// See [`About::extreme_time`](puri_judge::problem::About::extreme_time).
    const EXTREME_TIME: Option<Duration> = None;

    fn format() -> &'static Arc<Format>;

    /// Checks what the statement promises and the format's bounds cannot say.
    fn is_legal(_input: &Input) -> std::result::Result<(), BrokenPromise> {
        Ok(())
    }

    /// Where a legal input stands with the site's own tests.
    fn tier(input: &Input) -> Tier {
        usual_tier::<Self>(input)
    }

    /// The statement, as code. With [`Rules::RIGHT`] it prints the answer. It must end, and not
    /// panic, under any mix of variants.
    fn play(input: &Input, rules: &Rules<Self::Slip>, trace: &mut Trace) -> Played;

    /// An input whose run is the first `turns` of this one's.
    fn truncate(input: &Input, rules: &Rules<Self::Slip>, turns: usize) -> Option<Input>;

    /// Like [`Self::truncate`], with anything else taken out that a program could get wrong.
    fn isolate(input: &Input, rules: &Rules<Self::Slip>, turns: usize) -> Option<Input> {
        Self::truncate(input, rules, turns)
    }

    /// Whether a line of numbers could be part of an answer. The rest are taken for debug prints.
    fn is_answer_line(numbers: &[i64]) -> bool;

    /// Names a failing program's mistakes. Most problems need only the usual steps.
    fn investigate(inquiry: &mut Inquiry<Self>) -> Result<()> {
        inquiry.take_usual_steps()
    }
}

/// An input is in a corner if its run meets a situation that the site seems never to test.
pub fn usual_tier<S: Simulation>(input: &Input) -> Tier {
    let has_corners = S::Slip::SITUATIONS.iter().any(|situation| situation.is_beyond_site);
    let met = || run::<S>(input, &Rules::RIGHT, Trace::default()).situations;
    let is_corner = has_corners && met().iter().any(|(situation, _)| situation.is_beyond_site);
    if is_corner { Tier::Corner } else { Tier::Site }
}

/// What a program prints that follows `rules`.
pub fn output_of<S: Simulation>(input: &Input, rules: &Rules<S::Slip>) -> Vec<Printed> {
    run::<S>(input, rules, Trace::default()).printed
}

/// The input that starts where this one's run stands after `turns`, if the model offers one.
pub(crate) fn after_turns<S: Simulation>(
    input: &Input,
    rules: &Rules<S::Slip>,
    turns: usize,
) -> Option<Input> {
    let restart_turn = Some(turns + 1).filter(|_| turns > 0)?;
    run::<S>(input, rules, Trace { restart_turn: Some(restart_turn), ..Trace::default() }).restart
}

/// Plays for as long as `trace` wants, and hands it back.
pub(super) fn run<'a, S: Simulation>(
    input: &Input,
    rules: &Rules<S::Slip>,
    mut trace: Trace<'a>,
) -> Trace<'a> {
    // A run that was stopped early has told the trace all that it wanted.
    let _ = S::play(input, rules, &mut trace);
    trace
}

/// Where an input stands with the site, whether or not it is within the site's bounds.
pub(super) fn tier_of<S: Simulation>(input: &Input) -> Tier {
    if input.is_within_bounds() { S::tier(input) } else { Tier::OffSite }
}

/// Whether the site could give `input`.
pub(crate) fn is_on_site<S: Simulation>(input: &Input) -> bool {
    input.is_within_bounds() && S::is_legal(input).is_ok()
}

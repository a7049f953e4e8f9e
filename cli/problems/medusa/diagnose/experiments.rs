//! Controlled experiments, which convict a rule whatever private form its mistake takes.
//!
//! - **Sight.** On a first turn with no stacks, the number of stones depends on nothing but the
//!   cone and the shadows. Not even the order of ties matters.
//! - **Route.** A failure that goes away when her route is made the only road lies in choosing it.
//! - **Stacks.** So does one in counting, if it goes away when each stack is cut to one warrior.

use puri::medusa::Board;

use super::Finding;
use super::probes::corridor;
use super::sample::{Sample, spread, strip, take};
use crate::error::Result;
use crate::problem::{Confidence, Lab};
use crate::problems::medusa::generate::Dice;
use crate::problems::medusa::layout::Layout;
use crate::problems::medusa::mistakes::{Kind, region_name, where_in_sight};
use crate::problems::medusa::model::rules::{Gazes, Region, Sides};
use crate::problems::medusa::model::{Direction, Rules, Spot, play, route};
use crate::problems::medusa::output::{Line, modelled};
use crate::run::End;
use crate::text::tr;

/// Fewer failures than this could be anything.
pub(super) const FEWEST: usize = 3;

/// Crowded boards of one turn.
pub(super) fn single_turns(dice: &mut Dice) -> Vec<Board> {
    let crowded = (0..70).map(|k| dice.scattered(5 + k % 6, 3 + k % 11, 2..=2));
    crowded.filter_map(|board| corridor(&board, &Rules::default(), 0)).collect()
}

/// Whether the program miscounts the stones of a first turn on which only her sight can be to blame.
pub(super) fn misses_sight(sample: &Sample, rules: &Rules) -> bool {
    let Some(Line::Turn([_, printed, _])) = sample.lines.first() else { return false };
    let Some(turn) = play(&sample.board, rules).and_then(|mut turns| turns.next()) else {
        return false;
    };
    let layout = Layout::of(&sample.board);
    let one_road = layout.walls.len() + route(&sample.board, rules).map_or(0, |route| route.len())
        == sample.board.size().pow(2);
    let apart = unstacked(&layout).warriors.len() == layout.warriors.len();
    one_road && apart && turn.trampled.is_empty() && turn.line[1] as i64 != *printed
}

/// If the counterexample is a miss of sight, its mirror images and shifts, since a rare fault of
/// sight may show on no other probe.
pub(super) fn mirror_images(lab: &dyn Lab, counterexample: &Sample) -> Result<Vec<Sample>> {
    let rules = Rules::default();
    let core =
        strip(lab, counterexample, &rules, |one| one.end == End::Finished && !one.follows(&rules))?;
    if !misses_sight(&core, &rules) {
        return Ok(Vec::new());
    }
    let layout = Layout::of(&core.board);
    let images = (0..24).filter_map(|number| {
        let (size, shift) = (layout.size + number / 8, number / 16);
        let moved = layout.mapped(size, |at| {
            let (row, col) = if number & 4 == 0 { (at.row, at.col) } else { (at.col, at.row) };
            let flipped = |line: i32, bit| {
                if number & bit == 0 { line + shift } else { size - 1 - line - shift }
            };
            Some(Spot { row: flipped(row, 1), col: flipped(col, 2) })
        });
        corridor(&moved?.build()?, &rules, 0)
    });
    take(lab, images)
}

pub(super) fn sight(lab: &dyn Lab, samples: &[Sample], rules: &Rules) -> Result<Option<Finding>> {
    let failures: Vec<&Sample> =
        samples.iter().filter(|sample| misses_sight(sample, rules)).collect();
    if failures.len() < FEWEST {
        return Ok(None);
    }
    let cores = spread(&failures, 8)
        .map(|failure| strip(lab, failure, rules, |one| misses_sight(one, rules)));
    let cores: Vec<Core> = cores.map(|core| Ok(Core::of(&core?, rules))).collect::<Result<_>>()?;
    let (beyond_shadows, shadowed): (Vec<&Core>, Vec<&Core>) =
        cores.iter().partition(|core| core.beyond_shadows);
    let (kind, cores) = if beyond_shadows.len() > shadowed.len() {
        (Kind::ConeShape, beyond_shadows)
    } else {
        (Kind::ShadowShape, shadowed)
    };

    let within = |region: &Region| {
        cores
            .iter()
            .all(|core| core.suspects.iter().any(|&(gaze, sideways)| region.holds(gaze, sideways)))
    };
    let everywhere = Region { gazes: Gazes::All, sides: Sides::All };
    let region = Region::narrowest_first()
        .find(within)
        .filter(|_| cores.len() >= FEWEST)
        .unwrap_or(everywhere);
    let (when, place) = where_in_sight(region);
    let does = match kind {
        Kind::ConeShape => {
            tr!(
                "{when}, the cone is wrong {place}.",
                "{when} {place} 있는 칸이 메두사에게 보이는지를 잘못 판단합니다."
            )
        }
        _ => tr!(
            "{when}, a warrior {place} hides the wrong warriors.",
            "{when} {place} 있는 전사 뒤로 가려지는 범위를 잘못 계산합니다."
        ),
    };
    let evidence = tr!(
        "{} probes get the wrong number of stones on turn 1, where only her sight decides it.",
        "입력 {}개에서 1턴에 돌이 된 전사의 수가 틀립니다. 이 수는 시야만으로 정해집니다.",
        failures.len()
    );
    Ok(Some(Finding {
        kind,
        variant: Some(region_name(region)),
        confidence: Confidence::Likely,
        does,
        evidence,
    }))
}

/// A failure of sight with no warrior to spare.
struct Core {
    /// No shadow of any shape could give the number printed.
    beyond_shadows: bool,
    /// The gazes that take in the most warriors, each with the side of the nearest one.
    suspects: Vec<(Direction, i32)>,
}

impl Core {
    fn of(sample: &Sample, rules: &Rules) -> Self {
        let warriors = Layout::of(&sample.board).warriors;
        let eye: Option<Spot> = route(&sample.board, rules).map(|route| route[1]);
        let cones = Direction::VERTICAL_FIRST.map(|gaze| {
            let offsets = warriors.iter().filter_map(|at| Some(at.seen_from(eye?, gaze)));
            (
                gaze,
                offsets
                    .filter(|(forward, sideways)| sideways.abs() <= *forward)
                    .collect::<Vec<_>>(),
            )
        });
        let most = cones.iter().map(|(_, inside)| inside.len()).max().unwrap_or_default();
        let fullest = cones.iter().filter(|(_, inside)| inside.len() == most);
        let suspects = fullest.filter_map(|(gaze, inside)| {
            Some((
                *gaze,
                inside.iter().min_by_key(|(forward, sideways)| (*forward, sideways.abs()))?.1,
            ))
        });
        let possible = |line: &Line| matches!(line, Line::Turn([_, stones, _]) if (1..=most as i64).contains(stones));
        Self {
            beyond_shadows: !sample.lines.first().is_some_and(possible),
            suspects: suspects.collect(),
        }
    }
}

pub(super) fn route_choice(
    lab: &dyn Lab,
    samples: &[Sample],
    rules: &Rules,
) -> Result<Option<Finding>> {
    let control = |sample: &Sample| {
        let last = modelled(&sample.board, rules).count();
        corridor(&sample.board, rules, last)
    };
    Ok(cured(lab, samples, rules, control)?.map(|(cured, tried)| Finding {
        kind: Kind::RouteChoice,
        variant: None,
        confidence: Confidence::Likely,
        does: tr!(
            "Where there are several roads, Medusa takes another one.",
            "갈 수 있는 길이 여럿일 때 메두사가 정답과 다른 길로 갑니다."
        ),
        evidence: tr!(
            "{cured} of {tried} failing probes pass once her route is the only road.",
            "실패한 입력 {tried}개 중 {cured}개가 메두사의 경로만 도로로 남기면 통과합니다."
        ),
    }))
}

pub(super) fn stacks(lab: &dyn Lab, samples: &[Sample], rules: &Rules) -> Result<Option<Finding>> {
    let control = |sample: &Sample| {
        // Fewer warriors can turn her gaze, and so cure a failure that has some other cause.
        let single = unstacked(&Layout::of(&sample.board)).build()?;
        let gazes = |board| play(board, rules).into_iter().flatten().map(|turn| turn.sight.gaze);
        gazes(&sample.board).eq(gazes(&single)).then(|| single.clone())
    };
    Ok(cured(lab, samples, rules, control)?.map(|(cured, tried)| Finding {
        kind: Kind::StackCountedOnce,
        variant: None,
        confidence: Confidence::Likely,
        does: tr!(
            "Warriors that share a cell are not each counted.",
            "한 칸에 있는 전사들을 한 명씩 따지지 않습니다."
        ),
        evidence: tr!(
            "{cured} of {tried} failing probes pass once each cell holds one warrior.",
            "실패한 입력 {tried}개 중 {cured}개가 칸마다 전사를 한 명만 남기면 통과합니다."
        ),
    }))
}

fn unstacked(layout: &Layout) -> Layout {
    let first_on_cell = |(place, at): &(usize, &Spot)| !layout.warriors[..*place].contains(at);
    let warriors =
        layout.warriors.iter().enumerate().filter(first_on_cell).map(|(_, at)| *at).collect();
    Layout { warriors, ..layout.clone() }
}

/// How many failures pass on their `control` board, and how many were tried, if enough pass.
fn cured(
    lab: &dyn Lab,
    samples: &[Sample],
    rules: &Rules,
    control: impl Fn(&Sample) -> Option<Board>,
) -> Result<Option<(usize, usize)>> {
    let failures =
        samples.iter().filter(|sample| sample.end == End::Finished && !sample.follows(rules));
    let mut controls: Vec<Board> = failures
        .filter_map(|sample| control(sample).filter(|board| *board != sample.board))
        .collect();
    // The emptiest boards have the least else to go wrong.
    controls.sort_by_key(|board| board.warriors().len());
    let tried = take(lab, controls.into_iter().take(12))?;
    let cured = tried.iter().filter(|sample| sample.follows(rules)).count();
    Ok((cured >= FEWEST && 2 * cured >= tried.len()).then_some((cured, tried.len())))
}

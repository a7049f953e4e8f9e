//! Mistakes that show only on a large board or a long route.

use super::Finding;
use super::sample::{Sample, take};
use crate::error::Result;
use crate::problem::{Confidence, Lab};
use crate::problems::medusa::generate::Dice;
use crate::problems::medusa::layout::Layout;
use crate::problems::medusa::mistakes::Kind;
use crate::problems::medusa::model::{Rules, route};
use crate::run::End;
use crate::text::tr;

fn finding(variant: &str, does: String, evidence: String) -> Finding {
    let variant = Some(variant.to_owned());
    Finding { kind: Kind::SizeLimit, variant, confidence: Confidence::Likely, does, evidence }
}

/// For a program that ran out of time or memory, though it finishes on the smallest boards.
pub(super) fn explosion(
    lab: &dyn Lab,
    dice: &mut Dice,
    failure: &Sample,
) -> Result<Option<Finding>> {
    if !matches!(failure.end, End::TimeLimit | End::MemoryLimit) || failure.board.size() == 4 {
        return Ok(None);
    }
    // Work that grows as a power of N is still quick at this size.
    let side = 20;
    let far_walk = dice.open(side, 4, side - 1);
    let tried = take(lab, [far_walk, dice.open(2 * side, side, 3)])?;
    let stuck = |sample: &Sample| matches!(sample.end, End::TimeLimit | End::MemoryLimit);
    Ok((failure.end == End::MemoryLimit || tried.iter().any(stuck)).then(|| {
        let does = tr!(
            "The work explodes as the board grows, as it does when a search marks a cell only on \
             leaving the queue, or not at all.",
            "격자가 커지면 연산량이 급격히 늘어납니다. 탐색에서 방문 표시를 큐에서 꺼낼 때 하거나 \
             아예 하지 않으면 이렇게 됩니다."
        );
        let evidence = tr!(
            "It finishes at once on 4 x 4 boards, and runs out of time or memory on large open ones.",
            "4 x 4 격자에서는 바로 끝나지만, 벽이 없는 큰 격자에서는 시간이나 메모리가 모자랍니다."
        );
        finding("search-explodes", does, evidence)
    }))
}

/// For a counterexample that would not shrink, from a program that passes the small probes.
pub(super) fn bound(lab: &dyn Lab, failure: &Sample, rules: &Rules) -> Result<Option<Finding>> {
    let (size, warriors) = (failure.board.size(), failure.board.warriors().len());
    let route = route(&failure.board, rules).unwrap_or_default();
    let steps = route.len().saturating_sub(1);
    if steps >= 40 && steps >= 2 * size {
        let shorter = Layout { park: route[steps / 3], ..Layout::of(&failure.board) }.build();
        if take(lab, shorter)?.iter().any(|sample| sample.follows(rules)) {
            let does = tr!(
                "The program fails on a long route, as it does when a number such as 100 stands \
                 for infinity or sizes an array.",
                "경로가 길면 실패합니다. 100 같은 수를 무한대나 배열 크기로 쓰면 이렇게 됩니다."
            );
            let evidence = tr!(
                "It fails on a route of {steps} steps, and passes on the first third of it.",
                "{steps}칸짜리 경로에서는 실패하고, 그 경로의 3분의 1까지만 가면 통과합니다."
            );
            return Ok(Some(finding("long-route", does, evidence)));
        }
    }
    let ended = matches!(failure.end, End::Finished | End::Crashed);
    Ok((ended && (size >= 15 || warriors >= 20)).then(|| {
        let does = tr!(
            "The program fails only on large inputs, as it does when an array or a loop's bound \
             is too small.",
            "큰 입력에서만 실패합니다. 배열이나 반복문의 범위가 모자라면 이렇게 됩니다."
        );
        let evidence = tr!(
            "It passes the small probes, and the failure would not shrink below N = {size}, M = {warriors}.",
            "작은 입력은 통과하고, 반례가 N = {size}, M = {warriors}보다 작아지지 않습니다."
        );
        finding(if warriors >= 20 { "many-warriors" } else { "large-board" }, does, evidence)
    }))
}

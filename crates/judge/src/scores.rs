//! Cuts the probes' scores down to the three rows that a report shows when it names no mistake.
//!
//! A probe is built for one rule but needs the others too, so one fault can fail the probes of many
//! rules that are right. A rule is therefore named only if its failures stand out.

use crate::problem::RuleScore;
use puri_text::tr;

pub(super) fn summarised(scores: Vec<RuleScore>) -> Vec<RuleScore> {
    let tried = scores.into_iter().filter(|score| score.tried > 0);
    let (mut failing, passing): (Vec<_>, Vec<_>) = tried.partition(|score| score.failed > 0);
    failing.sort_by(|a, b| failing_share(b).total_cmp(&failing_share(a)));

    let named = match &failing[..] {
        [] => return Vec::new(),
        [_] => 1,
        [_, _] if !passing.is_empty() => 2,
        [worst, next, ..] => usize::from(failing_share(worst) >= 2.0 * failing_share(next)),
    };
    let unnamed = failing.split_off(named);
    failing.into_iter().chain(added_up(unnamed)).chain(added_up(passing)).collect()
}

fn failing_share(score: &RuleScore) -> f64 {
    score.failed as f64 / score.tried as f64
}

fn added_up(mut scores: Vec<RuleScore>) -> Option<RuleScore> {
    let count = scores.len();
    if count <= 1 {
        return scores.pop();
    }
    let failed = scores.iter().map(|score| score.failed).sum();
    let rule = match failed {
        0 => tr!("The other {count} kinds of input", "나머지 입력 유형 {count}가지"),
        _ => tr!("Across {count} kinds of input", "입력 유형 {count}가지에 걸쳐"),
    };
    Some(RuleScore { rule, failed, tried: scores.iter().map(|score| score.tried).sum() })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows for rules named `a`, `b` and so on, each with its failed and tried probes.
    fn rows(scores: &[(usize, usize)]) -> Vec<String> {
        let scores = ('a'..).zip(scores);
        let scores = scores
            .map(|(rule, &(failed, tried))| RuleScore { rule: rule.into(), failed, tried })
            .collect();
        let row = |score: RuleScore| format!("{} {}/{}", score.rule, score.failed, score.tried);
        summarised(scores).into_iter().map(row).collect()
    }

    #[test]
    fn only_a_rule_that_stands_out_is_named() {
        assert_eq!(
            rows(&[(1, 10), (9, 10), (2, 10), (0, 5), (0, 5), (0, 0)]),
            ["b 9/10", "Across 2 kinds of input 3/20", "The other 2 kinds of input 0/10"]
        );
        assert_eq!(rows(&[(6, 10), (9, 10), (7, 10)]), ["Across 3 kinds of input 22/30"]);
        assert_eq!(rows(&[(6, 10), (9, 10), (0, 10)]), ["b 9/10", "a 6/10", "c 0/10"]);
    }

    #[test]
    fn probes_that_found_nothing_get_no_row() {
        assert_eq!(rows(&[(0, 0), (0, 4)]), [""; 0]);
    }
}

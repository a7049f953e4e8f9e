//! Destroy the Turret (포탑 부수기).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::{SLOW_SEARCH, Slip};

use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Inquiry, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::error::Result;
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("N", "M").numbered_from(1);
    let sizes = board.number("N", 4..=10).number("M", 4..=10).number("K", 1..=1000).end_line();
    sizes.grid("power", "N", "M", 0..=5000).finish()
});

const RULES_EN: &str = "\
Turrets on an N x M board shell each other for K turns. Each edge of the board is joined to the opposite one.

Input: N, M and K; then N rows of M powers. A turret with power 0 is broken. At least two stand at the start.

The run stops early once a single turret stands. Until then each turn has three phases.

1. The weakest turret becomes the attacker, and gains N + M power for good. Ties go to the one that attacked \
most recently (all count as having attacked on turn 0), then to the larger row + column, then to the larger \
column. The strongest of the others is the target, with each of those ties broken the other way.

2. If a road of standing turrets leads to the target, a laser takes the shortest one, preferring right, down, \
left, up at each step. Otherwise a bomb falls on the target and its eight neighbours, but spares the attacker. \
The target loses the attacker's power, and any other turret that is hit loses half of it, rounded down. \
A turret at 0 or less is broken.

3. Every standing turret that neither attacked nor was hit gains 1.

At the end, print the highest power.";

const RULES_KO: &str = "\
N x M 격자의 포탑들이 K턴 동안 서로 공격합니다. 격자의 가장자리는 반대편과 이어져 있습니다.

입력: N, M, K, 그리고 N줄에 걸쳐 M개씩의 공격력입니다. 공격력이 0이면 부서진 포탑이고, 처음에는 둘 이상이 남아 있습니다.

포탑이 하나만 남으면 바로 끝납니다. 그 전까지는 턴마다 다음 세 단계를 거칩니다.

1. 가장 약한 포탑이 공격자가 되고 공격력이 N + M만큼 올라 그대로 유지됩니다. 공격력이 같으면 더 최근에 공격한 포탑\
(처음에는 모두 0턴에 공격한 것으로 봅니다), 행 + 열이 큰 포탑, 열이 큰 포탑 순서로 고릅니다. 대상은 나머지 가운데 \
가장 강한 포탑이며, 같을 때의 기준은 모두 반대입니다.

2. 부서지지 않은 포탑만 지나 대상까지 갈 수 있으면 레이저가 최단 경로로 날아갑니다. 여러 방향이 가능하면 우, 하, 좌, 상 \
순서로 고릅니다. 갈 수 없으면 대상과 주위 여덟 칸에 포탄이 떨어지는데, 공격자는 맞지 않습니다. 대상은 공격자의 \
공격력만큼, 함께 맞은 포탑은 그 절반(내림)만큼 공격력을 잃고, 0 이하가 되면 부서집니다.

3. 공격하지도 맞지도 않은 포탑은 정비를 받아 공격력이 1 오릅니다. 부서진 포탑은 오르지 않습니다.

마지막에 가장 높은 공격력을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Turret, suite_digest: 3165972542);

#[derive(Clone)]
pub(crate) struct Turret;

impl Simulation for Turret {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "turret",
        slug: "destroy-the-turret",
        title: Text { en: "Destroy the Turret", ko: "포탑 부수기" },
        exam: (2023, 1),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 5 3\n3 30 0 0 25\n0 14 40 0 0\n0 0 0 12 0\n21 0 0 0 0\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "power";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn is_legal(input: &Input) -> std::result::Result<(), BrokenPromise> {
        let standing = input.grid("power").cells_where(|&power| power > 0).count();
        BrokenPromise::unless(standing >= 2, "power", || {
            tr!(
                "expected at least two turrets that are not broken, found {standing}",
                "부서지지 않은 포탑이 둘 이상이어야 하는데 {standing}개입니다"
            )
        })
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("K", input.number("K").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }

    fn investigate(inquiry: &mut Inquiry<Self>) -> Result<()> {
        let open = vec![inputs::far_apart(&mut inquiry.dice, 1)];
        let slow_search = inquiry.exploding_search(&SLOW_SEARCH, open)?;
        inquiry.findings.add_as_cause(slow_search);
        inquiry.take_usual_steps()
    }
}

//! A Baby Whale's First Voyage (아기 고래의 첫 항해).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;

use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let first = Format::on_board("N", "N").numbered_from(1).number("N", 1..=50).cell("start");
    first.number("d", 1..=4).end_line().grid("reefs", "N", "N", 0..=1).finish()
});

const RULES_EN: &str = "\
A whale visits every cell of water in an N x N sea.

Input: N, the whale's row and column, and the way that it faces (1 up, 2 down, 3 left, 4 right); then N rows of N \
cells (0 water, 1 reef). The whale starts on water, and all the water is joined.

Each turn takes it to one new cell, and leaves it facing the way of its last step.

1. If a neighbouring cell is water that it has not visited, it steps there: straight on if it can, otherwise to its \
left, to its right, or back.

2. Otherwise it swims over visited water to the nearest cell that it has not visited; on a tie the smaller row, and \
then the smaller column. Where several steps lead there by a shortest route, it prefers left, down, right, up.

Print the row and column of each cell when the whale first visits it, starting with its first.";

const RULES_KO: &str = "\
아기 고래가 N x N 격자의 바다를 모두 방문합니다.

입력: N, 고래의 행과 열, 바라보는 방향(1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽), N줄에 걸친 격자(0은 바다, 1은 \
암초)입니다. 고래는 바다에서 시작하고, 바다는 모두 이어져 있습니다.

한 턴에 새로운 칸 하나로 가고, 마지막으로 움직인 방향을 바라봅니다.

1. 상하좌우에 방문하지 않은 바다가 있으면 직진, 좌회전, 우회전, 뒤돌기 순서로 골라 한 칸 갑니다.

2. 없으면 방문한 바다를 지나, 방문하지 않은 가장 가까운 바다로 갑니다. 거리가 같으면 행이 작은 칸, 그다음 열이 작은 \
칸입니다. 최단 경로가 여럿이면 걸음마다 좌, 하, 우, 상 순서로 고릅니다.

시작 칸을 포함해, 칸을 처음 방문할 때마다 그 행과 열을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(BabyWhale, suite_digest: 2884726276);

#[derive(Clone)]
pub(crate) struct BabyWhale;

impl Simulation for BabyWhale {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "baby-whale",
        slug: "baby-whale-first-voyage",
        title: Text { en: "A Baby Whale's First Voyage", ko: "아기 고래의 첫 항해" },
        exam: (2026, 1),
        site_limits: SiteLimits { python_seconds: 1.5, cpp_seconds: 0.5, memory_mb: 128 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 2 2 1\n0 0 1 0\n1 0 0 0\n0 0 1 0\n1 0 1 1\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "reefs";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let (reefs, start) = (input.grid("reefs"), input.cell("start"));
        BrokenPromise::unless(reefs[start] == 0, "start", || {
            tr!("the whale starts on a reef", "고래가 암초에서 시작합니다")
        })?;
        let joined = reefs.size().reach(start, |_, to| reefs[to] == 0).len();
        BrokenPromise::unless(
            joined == reefs.cells_where(|&reef| reef == 0).count(),
            "reefs",
            || tr!("the whale cannot reach all the water", "고래가 갈 수 없는 바다가 있습니다"),
        )
    }

    /// A run cannot be stopped early, and need not be: each turn prints a line.
    fn truncate(_: &Input, _: &Rules<Slip>, _: usize) -> Option<Input> {
        None
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 2
    }
}

//! Maze Runner (메이즈 러너).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;

use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Part, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("N", "N").numbered_from(1);
    let sizes = board.number("N", 4..=10).number("M", 1..=10).number("K", 1..=100).end_line();
    let maze = sizes.grid("walls", "N", "N", 0..=9);
    maze.list("runners", "M", [Part::Row, Part::Col]).cell("exit").finish()
});

const RULES_EN: &str = "\
M runners try to leave an N x N maze whose parts keep turning.

Input: N, M and K; then N rows of N cells, where 0 is open and 1 to 9 is a wall of that strength; then each runner's \
row and column; then the exit's. All stand on open cells. Runners may share a cell, but none starts on the exit.

The run ends after K turns, or as soon as the last runner is out. Each turn has two phases.

1. Every runner takes one step that shortens its Manhattan distance to the exit and does not enter a wall. It steps up \
or down if it can, otherwise left or right, and otherwise stays. A runner that reaches the exit is out.

2. Take the smallest square of the board that holds the exit and a runner; among those the highest, and then the \
leftmost. It turns a quarter clockwise with all that is in it, and each of its walls loses 1. A wall at 0 is gone.

At the end, print the number of steps that all the runners took, and on the next line the exit's row and column.";

const RULES_KO: &str = "\
참가자 M명이 일부가 계속 회전하는 N x N 미로에서 빠져나가려고 합니다.

입력: N, M, K, N줄에 걸친 미로(0은 빈칸, 1~9는 그 내구도의 벽), 참가자마다 행과 열, 마지막으로 출구의 행과 열입니다. \
참가자와 출구는 빈칸에 있습니다. 참가자끼리는 같은 칸에 있을 수 있지만 출구에서 시작하지는 않습니다.

K턴이 지나거나 마지막 참가자가 탈출하면 바로 끝납니다. 턴마다 다음 두 단계를 거칩니다.

1. 모든 참가자가 출구까지의 맨해튼 거리가 줄어들고 벽이 아닌 칸으로 한 칸 갑니다. 위아래로 갈 수 있으면 그쪽으로, \
아니면 좌우로 가고, 둘 다 안 되면 가만히 있습니다. 출구에 닿으면 탈출합니다.

2. 출구와 참가자를 한 명 이상 담는 가장 작은 정사각형을 격자 안에서 고릅니다. 여럿이면 가장 위쪽, 그다음은 가장 \
왼쪽 것입니다. 그 안의 모든 것이 시계 방향으로 90도 돌고, 함께 돈 벽은 내구도가 1 줄어 0이 되면 없어집니다.

마지막에 모든 참가자가 움직인 칸 수의 합을, 다음 줄에 출구의 행과 열을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(MazeRunner, suite_digest: 2498989892);

#[derive(Clone)]
pub(crate) struct MazeRunner;

impl Simulation for MazeRunner {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "maze-runner",
        slug: "maze-runner",
        title: Text { en: "Maze Runner", ko: "메이즈 러너" },
        exam: (2023, 1),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 3 3\n0 0 2 0\n1 0 0 0\n0 3 0 1\n0 0 0 0\n1 1\n1 4\n4 1\n3 3\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "runners";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let (walls, exit, runners) =
            (input.grid("walls"), input.cell("exit"), input.cells("runners"));
        let walled = runners.iter().position(|&at| walls[at] > 0);
        BrokenPromise::unless_any(walled, "runners", |number| {
            tr!("runner {number} starts on a wall", "{number}번 참가자가 벽에서 시작합니다")
        })?;
        BrokenPromise::unless_any(
            runners.iter().position(|&at| at == exit),
            "runners",
            |number| {
                tr!("runner {number} starts on the exit", "{number}번 참가자가 출구에서 시작합니다")
            },
        )?;
        BrokenPromise::unless(walls[exit] == 0, "exit", || {
            tr!("the exit is on a wall", "출구가 벽에 있습니다")
        })
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("K", input.number("K").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        (1..=2).contains(&numbers.len())
    }
}

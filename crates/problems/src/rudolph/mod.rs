//! Rudolph's Rebellion (루돌프의 반란).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::{SIZE_LIMIT, Slip};

use puri_kit::Part::{Col, OwnNumber, Row};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Inquiry, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("N", "N").numbered_from(1);
    let sizes = board.number("N", 3..=50).number("M", 1..=1000).number("P", 1..=30);
    let powers = sizes.number("C", 1..=50).number("D", 1..=50).end_line();
    powers.cell("Rudolph").end_line().list("Santas", "P", [OwnNumber("P"), Row, Col]).finish()
});

const RULES_EN: &str = "\
Rudolph and P Santas charge at each other on an N x N board. A distance is the sum of the squares of the row gap and \
the column gap.

Input: N, M, P, C and D, where C and D are at most N; then Rudolph's row and column; then for each Santa, in any \
order, his number, row and column. No two share a cell.

The game ends after M turns, or as soon as every Santa is out. Each turn has three phases.

1. Rudolph picks the nearest Santa, stunned or not; on a tie the larger row, and then the larger column. He takes \
the one of eight steps that brings him closest. A Santa whom he hits gets C points and flies C cells onwards.

2. From number 1 on, each Santa who is not stunned steps to the free neighbour that is nearest Rudolph, if it is \
nearer than his own cell. Ties go up, right, down, left. One who walks into Rudolph gets D points and flies D cells \
back from Rudolph's cell.

3. Each Santa who is still on the board gets 1 point.

A Santa who meets Rudolph is stunned for the rest of this turn and all of the next. If he lands on another Santa, \
that one is pushed one cell onwards, and so on down the line, with no points and no stun. A Santa who leaves the \
board is out.

At the end, print the Santas' points on one line, by number.";

const RULES_KO: &str = "\
N x N 격자에서 루돌프와 산타 P명이 서로에게 달려듭니다. 거리는 행의 차와 열의 차를 각각 제곱해 더한 값입니다.

입력: N, M, P, C, D(C와 D는 N 이하), 루돌프의 행과 열, 산타마다 번호와 행과 열입니다. 산타는 번호순으로 주어지지 \
않을 수 있고, 처음 위치는 서로 겹치지 않습니다.

M턴이 지나거나 산타가 모두 탈락하면 바로 끝납니다. 턴마다 다음 세 단계를 거칩니다.

1. 루돌프가 기절 여부와 상관없이 가장 가까운 산타를 고릅니다. 같으면 행이 큰 쪽, 그다음은 열이 큰 쪽입니다. 8방향 중 \
그 산타와 가장 가까워지는 칸으로 갑니다. 부딪힌 산타는 C점을 얻고 같은 방향으로 C칸 날아갑니다.

2. 기절하지 않은 산타가 1번부터 차례로, 다른 산타가 없는 상하좌우 칸 중 루돌프와 가장 가까운 칸으로 갑니다. 지금보다 \
가까워지지 않으면 가만히 있고, 같으면 상, 우, 하, 좌 순서입니다. 루돌프와 부딪히면 D점을 얻고 루돌프의 칸에서 반대 \
방향으로 D칸 날아갑니다.

3. 탈락하지 않은 산타가 1점씩 얻습니다.

루돌프와 부딪힌 산타는 다음 턴이 끝날 때까지 기절합니다. 떨어진 칸에 다른 산타가 있으면 그 산타가 같은 방향으로 한 \
칸 밀리고, 그 뒤의 산타도 연달아 밀립니다. 이렇게 밀린 산타는 점수를 얻지도 기절하지도 않습니다. 격자를 벗어난 \
산타는 탈락합니다.

마지막에 산타들의 점수를 번호순으로 한 줄에 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Rudolph, suite_digest: 183094981);

#[derive(Clone)]
pub(crate) struct Rudolph;

impl Simulation for Rudolph {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "rudolph",
        slug: "rudolph-rebellion",
        title: Text { en: "Rudolph's Rebellion", ko: "루돌프의 반란" },
        exam: (2023, 2),
        site_limits: SiteLimits { python_seconds: 5.0, cpp_seconds: 1.0, memory_mb: 288 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "5 3 3 2 1\n3 1\n2 3 4\n1 3 2\n3 1 2\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "Santas";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        for power in ["C", "D"] {
            BrokenPromise::unless(input.number(power) <= input.number("N"), power, || {
                tr!("{power} is above N", "{power}의 값이 N보다 큽니다")
            })?;
        }
        let numbers: Vec<i64> = input.list("Santas").iter().map(|santa| santa[0]).collect();
        BrokenPromise::unless_distinct(&numbers, "Santas", |_| {
            tr!("an earlier Santa has this number", "앞의 산타와 번호가 같습니다")
        })?;
        let (cells, rudolph) = (input.cells("Santas"), input.cell("Rudolph"));
        let sharing = (0..cells.len())
            .find(|&one| cells[one] == rudolph || cells[..one].contains(&cells[one]));
        BrokenPromise::unless_any(sharing, "Santas", |_| {
            tr!(
                "this Santa starts on Rudolph or on another Santa",
                "이 산타의 위치가 루돌프나 다른 산타와 겹칩니다"
            )
        })
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("M", input.number("M").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        !numbers.is_empty()
    }

    fn investigate(inquiry: &mut Inquiry<Self>) -> puri_text::error::Result<()> {
        inquiry.take_usual_steps()?;
        inquiry.name_small_bound(&SIZE_LIMIT, &[("N", 29), ("P", 29)]);
        Ok(())
    }
}

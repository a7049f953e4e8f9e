//! Duel of the Royal Knights (왕실의 기사 대결).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::{SIZE_LIMIT, Slip};
use model::{Knight, WALL};

use puri_kit::Part::{Col, ItemOf, Number, Row};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Inquiry, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::error::Result;
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("L", "L").numbered_from(1);
    let sizes = board.number("L", 3..=40).number("N", 1..=30).number("Q", 1..=100).end_line();
    let knight = [Row, Col, Number(1..=40), Number(1..=40), Number(1..=100)];
    let placed = sizes.grid("board", "L", "L", 0..=2).list("knights", "N", knight);
    placed.list("orders", "Q", [ItemOf("knights"), Number(0..=3)]).finish()
});

const RULES_EN: &str = "\
N knights, each a rectangle, push each other about an L x L board on Q orders. Everything off the board is a wall.

Input: L, N and Q; then L rows of L cells (0 empty, 1 trap, 2 wall); then for each knight the row and column of its top \
left cell, its height, its width and its health, from 1 to 100; then for each order a knight's number and a direction \
(0 up, 1 right, 2 down, 3 left). At the start no knight overlaps a wall or another knight.

Each order is a turn. An order to a knight that has been removed does nothing.

1. The knight moves one cell. Any knight in its way is pushed one cell too, and pushes others in its turn. If any of \
them would enter a wall, nobody moves.

2. Each knight that was pushed loses 1 health for each trap under its new place. The ordered knight loses nothing, and \
traps stay. A knight at 0 or less is removed.

At the end, print the health that the remaining knights have lost in all.";

const RULES_KO: &str = "\
직사각형 모양의 기사 N명이 L x L 격자에서 Q개의 명령에 따라 서로를 밉니다. 격자 밖은 모두 벽입니다.

입력: L, N, Q, L줄에 걸친 격자(0은 빈칸, 1은 함정, 2는 벽), 기사마다 왼쪽 위 칸의 행과 열, 높이, 너비, 체력(1~100), \
명령마다 기사의 번호와 방향(0은 위, 1은 오른쪽, 2는 아래, 3은 왼쪽)입니다. 처음에 기사는 벽이나 다른 기사와 겹치지 않습니다.

명령 하나가 한 턴입니다. 이미 사라진 기사에게 내린 명령은 무시합니다.

1. 명령을 받은 기사가 한 칸 움직입니다. 그 자리에 있던 기사도 한 칸 밀리고, 밀린 기사는 다시 다른 기사를 밉니다. \
그중 하나라도 벽에 걸리면 아무도 움직이지 않습니다.

2. 밀려난 기사는 새 자리에 깔린 함정의 수만큼 체력을 잃습니다. 명령을 받은 기사는 체력을 잃지 않고, 함정은 그대로 \
남습니다. 체력이 0 이하가 된 기사는 사라집니다.

마지막에 남아 있는 기사들이 잃은 체력의 합을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Knights, suite_digest: 2646873944);

#[derive(Clone)]
pub(crate) struct Knights;

impl Simulation for Knights {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "knights",
        slug: "royal-knight-duel",
        title: Text { en: "Duel of the Royal Knights", ko: "왕실의 기사 대결" },
        exam: (2023, 2),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "5 3 3\n0 0 1 0 0\n0 0 1 1 2\n0 0 0 0 0\n0 1 0 0 0\n0 0 0 0 0\n\
                  1 1 1 1 2\n1 2 2 1 6\n2 3 1 1 1\n1 1\n3 2\n1 1\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "knights";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn is_legal(input: &Input) -> std::result::Result<(), BrokenPromise> {
        let (board, knights) = (input.grid("board"), Knight::all(input));
        let is_wall = |at| board.get(at).is_none_or(|&cell| cell == WALL);
        let walled = knights.iter().position(|knight| knight.block.cells().any(is_wall));
        BrokenPromise::unless_any(walled, "knights", |number| {
            tr!(
                "knight {number} covers a wall or leaves the board",
                "{number}번 기사가 벽과 겹치거나 격자를 벗어납니다"
            )
        })?;
        let overlapping = (0..knights.len()).find(|&one| {
            knights[..one].iter().any(|other| other.block.overlaps(knights[one].block))
        });
        BrokenPromise::unless_any(overlapping, "knights", |number| {
            tr!("knight {number} overlaps an earlier one", "{number}번 기사가 앞의 기사와 겹칩니다")
        })
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.keeping("orders", |order| order < turns))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }

    fn investigate(inquiry: &mut Inquiry<Self>) -> Result<()> {
        inquiry.take_usual_steps()?;
        inquiry.name_small_bound(&SIZE_LIMIT, &[("L", 29), ("N", 29)]);
        Ok(())
    }
}

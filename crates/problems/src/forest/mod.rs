//! Exploring the Magic Forest (마법의 숲 탐색).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::{SIZE_LIMIT, Slip};

use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Inquiry, Part, Plain, Played, Rules,
    Simulation, SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("R", "C").numbered_from(1);
    let sizes = board.number("R", 5..=70).number("C", 5..=70).number("K", 1..=1000).end_line();
    sizes.list("golems", "K", [Part::Col, Part::Number(0..=3)]).finish()
});

const RULES_EN: &str = "\
K golems, each a cross of five cells with a spirit inside, drop one by one into a forest of R rows and C columns. It \
has walls on every side but the north. One arm of each golem is its exit.

Input: R, C and K; then for each golem the column of its centre, from 2 to C - 1, and its exit (0 north, 1 east, 2 \
south, 3 west).

Each golem is a turn. It starts wholly north of the forest, where it moves as it does inside.

1. For as long as it can, it makes the first of these moves that is open. It drops a cell. It rolls west: a cell \
west and then a cell south, both of which need room, and its exit turns anticlockwise. It rolls east in the same \
way, and its exit turns clockwise.

2. If any of it is still outside, the forest is emptied and this turn scores nothing. Otherwise its spirit walks \
from cell to cell, in any direction. It can leave a golem only by that golem's exit, into any other golem that \
touches the exit. The turn scores the southmost row that it can reach.

At the end, print the sum of the scores.";

const RULES_KO: &str = "\
정령을 태운 십자 모양(5칸)의 골렘 K개가 R행 C열의 숲으로 하나씩 내려옵니다. 숲은 북쪽만 열려 있고, 골렘의 네 팔 중 \
하나는 출구입니다.

입력: R, C, K, 골렘마다 중심이 출발하는 열(2 이상 C - 1 이하)과 출구의 방향(0은 북, 1은 동, 2는 남, 3은 서)입니다.

골렘 하나가 한 턴입니다. 골렘은 숲의 북쪽 바깥에서 출발하고, 바깥에서도 똑같이 움직입니다.

1. 더 움직일 수 없을 때까지 다음 중 처음으로 가능한 것을 합니다. 남쪽으로 한 칸 내려갑니다. 서쪽으로 한 칸 간 뒤 \
남쪽으로 한 칸 내려가며 출구가 반시계 방향으로 돕니다. 동쪽으로 똑같이 구르며 출구가 시계 방향으로 돕니다. 구를 때는 \
두 걸음 모두 자리가 비어 있어야 합니다.

2. 몸의 일부가 숲 밖에 남으면 숲을 모두 비우고 이 턴의 점수는 없습니다. 아니면 정령이 상하좌우로 움직입니다. 지금 \
있는 골렘의 출구를 통해서만 맞닿은 다른 골렘으로 건너갈 수 있습니다. 정령이 갈 수 있는 가장 남쪽 행의 번호가 이 턴의 \
점수입니다.

마지막에 점수의 합을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Forest, suite_digest: 1201951356);

#[derive(Clone)]
pub(crate) struct Forest;

impl Simulation for Forest {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "forest",
        slug: "magical-forest-exploration",
        title: Text { en: "Exploring the Magic Forest", ko: "마법의 숲 탐색" },
        exam: (2024, 1),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "6 6 4\n3 1\n3 0\n4 2\n2 1\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "golems";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let inner = 1..input.board().cols - 1;
        let at_wall = input.cells("golems").iter().position(|at| !inner.contains(&at.col));
        BrokenPromise::unless_any(at_wall, "golems", |number| {
            tr!(
                "golem {number} must start in a column from 2 to C - 1",
                "{number}번째 골렘의 열은 2 이상 C - 1 이하여야 합니다"
            )
        })
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.keeping("golems", |golem| golem < turns))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }

    fn investigate(inquiry: &mut Inquiry<Self>) -> puri_text::error::Result<()> {
        inquiry.take_usual_steps()?;
        inquiry.name_small_bound(&SIZE_LIMIT, &[("R", 49), ("C", 49)]);
        Ok(())
    }
}

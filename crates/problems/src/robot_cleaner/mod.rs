//! AI Robot Cleaners (AI 로봇청소기).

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
    let sizes = board.number("N", 2..=30).number("K", 1..=50).number("L", 1..=50).end_line();
    sizes.grid("dust", "N", "N", -1..=100).list("robots", "K", [Part::Row, Part::Col]).finish()
});

const RULES_EN: &str = "\
K robots clean an N x N room whose dust keeps growing.

Input: N, K and L; then N rows of N cells, each an amount of dust or -1 for an object; then each robot's row and \
column. The robots start on different cells, with no dust and no object.

Each of L turns has four phases.

1. One by one, each robot goes to the nearest dusty cell, which may be its own. It cannot pass an object or another \
robot. On a tie it takes the smaller row, and then the smaller column. If it can reach none, it stays.

2. One by one, each robot cleans its own cell and the three beside it that are not behind it, by up to 20 each. It \
faces the way that cleans the most; on a tie right, down, left, up.

3. Each dusty cell gains 5.

4. At the same moment, each cell with no dust and no object gains a tenth of the dust on its four neighbours, \
rounded down.

After each turn, print all the dust in the room.";

const RULES_KO: &str = "\
먼지가 계속 쌓이는 N x N 공간을 로봇 청소기 K대가 청소합니다.

입력: N, K, L, N줄에 걸친 먼지의 양(-1은 물건), 청소기마다 행과 열입니다. 청소기는 먼지도 물건도 없는 서로 다른 \
칸에서 시작합니다.

L턴 동안 다음 네 단계를 거칩니다.

1. 청소기가 차례로, 먼지가 있는 가장 가까운 칸으로 갑니다. 지금 있는 칸일 수도 있습니다. 물건이나 다른 청소기는 \
지나갈 수 없습니다. 거리가 같으면 행이 작은 칸, 그다음 열이 작은 칸이고, 갈 수 있는 칸이 없으면 가만히 있습니다.

2. 청소기가 차례로, 자기 칸과 뒤쪽을 뺀 이웃 세 칸의 먼지를 칸마다 20까지 치웁니다. 가장 많이 치울 수 있는 쪽을 \
바라보고, 같으면 오른쪽, 아래, 왼쪽, 위 순서입니다.

3. 먼지가 있는 칸마다 먼지가 5 늘어납니다.

4. 먼지도 물건도 없는 칸마다, 상하좌우에 있는 먼지의 합을 10으로 나눈 몫만큼 동시에 먼지가 생깁니다.

턴이 끝날 때마다 전체 먼지의 양을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(RobotCleaner, suite_digest: 2207790333);

#[derive(Clone)]
pub(crate) struct RobotCleaner;

impl Simulation for RobotCleaner {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "robot-cleaner",
        slug: "ai-robot",
        title: Text { en: "AI Robot Cleaners", ko: "AI 로봇청소기" },
        exam: (2025, 2),
        site_limits: SiteLimits { python_seconds: 1.5, cpp_seconds: 0.5, memory_mb: 64 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 2 2\n0 0 30 8\n0 -1 45 0\n12 0 0 0\n60 0 -1 9\n1 1\n3 3\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "dust";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let (dust, robots) = (input.grid("dust"), input.cells("robots"));
        BrokenPromise::unless_any(
            robots.iter().position(|&at| dust[at] != 0),
            "robots",
            |number| {
                tr!(
                    "robot {number} starts on dust or on an object",
                    "{number}번 청소기가 먼지나 물건이 있는 칸에서 시작합니다"
                )
            },
        )?;
        BrokenPromise::unless_distinct(&robots, "robots", |number| {
            tr!(
                "robot {number} starts on an earlier one",
                "{number}번 청소기가 앞의 청소기와 겹칩니다"
            )
        })
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("L", input.number("L").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }
}

//! A Little Sea Turtle's Big Adventure (아기 바다거북의 대모험: 해저 화산 지대).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;
use model::haven;

use puri_kit::Part::{Col, Number, Row};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let sizes =
        Format::on_board("N", "N").number("N", 4..=20).number("M", 1..=10).number("K", 1..=10);
    let sea = sizes.end_line().grid("coral", "N", "N", 0..=1).list("turtles", "M", [Row, Col]);
    sea.list("volcanoes", "K", [Row, Col, Number(1..=1000)]).finish()
});

const RULES_EN: &str = "\
M turtles swim to a haven in the bottom right cell of an N x N sea, past K volcanoes.

Input: N, M and K; then N rows of N cells (0 water, 1 coral); then each turtle's row and column, from 0; then each \
volcano's row, column and threshold P, from 1 to 1,000. The haven, the turtles and the volcanoes are all on \
different cells of water.

There are up to 100 turns.

1. From number 1 on, each turtle takes one step along a shortest route to the haven, round coral, fossils and the \
other turtles as they now stand. Ties go right, down, left, up. With no route, it stays. Volcanoes are not in the \
way. A turtle that reaches the haven leaves the sea.

2. Each volcano's pressure, at first 0, rises by 10. A volcano erupts if its pressure and the heat on its cell add \
up to P or more. That adds P heat to its cell, and along each of the four directions half of the last cell's share, \
rounded down, until coral. This goes on until no other volcano erupts.

3. A turtle on 20 heat or more becomes a fossil, and stays there. Then the heat vanishes, and each volcano that \
erupted goes back to pressure 0.

For each turtle, print the turn on which it reached the haven, or -1.";

const RULES_KO: &str = "\
바다거북 M마리가 해저 화산 K개가 있는 N x N 바다에서 오른쪽 아래 끝 칸의 안식처로 갑니다.

입력: N, M, K, N줄에 걸친 바다(0은 빈칸, 1은 산호초), 거북이마다 행과 열(0부터), 화산마다 행과 열과 분출 임계치 \
P(1~1,000)입니다. 안식처, 거북이, 화산은 모두 산호초가 아닌 서로 다른 칸에 있습니다.

최대 100턴 동안 다음 세 단계를 거칩니다.

1. 거북이가 1번부터 차례로 안식처까지의 최단 경로를 따라 한 칸 갑니다. 산호초, 화석, 그 순간의 다른 거북이는 지나갈 \
수 없고, 화산은 지나갈 수 있습니다. 최단 경로가 여럿이면 우, 하, 좌, 상 순서이고, 없으면 가만히 있습니다. 안식처에 \
닿은 거북이는 바로 없어집니다.

2. 화산마다 압력(처음에는 0)이 10 오릅니다. 압력과 그 칸의 열기를 더한 값이 P 이상이면 분출합니다. 분출하면 그 칸에 \
열기 P가, 상하좌우로는 산호초를 만날 때까지 한 칸마다 절반(내림)씩 줄어든 열기가 더해집니다. 새로 분출하는 화산이 \
없을 때까지 되풀이합니다.

3. 열기가 20 이상인 칸의 거북이는 그 자리에서 화석이 됩니다. 그다음 열기가 모두 사라지고, 분출한 화산의 압력은 0이 \
됩니다.

거북이마다 안식처에 도착한 턴을 출력합니다. 도착하지 못하면 -1입니다.";

#[cfg(test)]
crate::checks::check_simulation!(SeaTurtle, suite_digest: 2643610414);

#[derive(Clone)]
pub(crate) struct SeaTurtle;

impl Simulation for SeaTurtle {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "sea-turtle",
        slug: "a-little-sea-turtles-big-adventure",
        title: Text {
            en: "A Little Sea Turtle's Big Adventure",
            ko: "아기 바다거북의 대모험: 해저 화산 지대",
        },
        exam: (2026, 1),
        site_limits: SiteLimits { python_seconds: 5.0, cpp_seconds: 1.0, memory_mb: 384 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 2 2\n0 0 0 0\n0 0 1 0\n0 0 0 0\n1 0 0 0\n0 0\n2 0\n0 3 20\n1 3 30\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "volcanoes";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let coral = input.grid("coral");
        let mut taken = vec![haven(input.board())];
        BrokenPromise::unless(coral[taken[0]] == 0, "coral", || {
            tr!("the haven is on coral", "안식처가 산호초입니다")
        })?;
        for list in ["turtles", "volcanoes"] {
            let misplaced = input.cells(list).into_iter().position(|at| {
                let is_taken = coral[at] == 1 || taken.contains(&at);
                taken.push(at);
                is_taken
            });
            BrokenPromise::unless_any(misplaced, list, |_| {
                tr!(
                    "this cell already holds coral, the haven, a turtle or a volcano",
                    "이 칸에는 이미 산호초, 안식처, 거북이, 화산 중 하나가 있습니다"
                )
            })?;
        }
        Ok(())
    }

    /// No input can stop a run early.
    fn truncate(_: &Input, _: &Rules<Slip>, _: usize) -> Option<Input> {
        None
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }
}

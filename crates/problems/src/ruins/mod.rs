//! Exploring Ancient Ruins (고대 문명 유적 탐사).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;
use model::{pieces_needed, relics};

use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Part, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board(5, 5).numbered_from(1);
    let sizes = board.number("K", 1..=10).number("M", 10..=300).end_line();
    sizes.grid("board", 5, 5, 1..=7).list_on_one_line("wall", "M", [Part::Number(1..=7)]).finish()
});

const RULES_EN: &str = "\
A 5 x 5 board holds pieces of seven kinds. Three or more of a kind that are joined side by side make a relic, which \
is worth its number of pieces.

Input: K and M; then the board's 5 rows; then one line with the wall's M pieces. At the start there is no relic, the \
first turn finds one, and the wall never runs out.

There are up to K turns.

1. Turn one 3 x 3 square clockwise by 90, 180 or 270 degrees. Choose the rotation whose relics are worth the most at \
once; then the smallest angle; then the leftmost centre; then the highest. If no rotation gives a relic, the run \
ends and this turn prints nothing.

2. Take all the relics. Fill the holes from the wall's unused pieces, in order: columns from the left, and each \
column from the bottom. Repeat for as long as there are relics.

Print what each turn has taken in all, on one line.";

const RULES_KO: &str = "\
5 x 5 격자에 일곱 종류의 조각이 있습니다. 같은 종류가 상하좌우로 3개 이상 이어지면 유물이 되고, 그 가치는 조각의 \
수입니다.

입력: K, M, 5줄에 걸친 격자, 벽면의 조각 M개가 적힌 한 줄입니다. 처음에는 유물이 없고, 첫 턴에는 반드시 유물을 \
얻으며, 벽면의 조각은 모자라지 않습니다.

최대 K턴 동안 다음 두 단계를 거칩니다.

1. 3 x 3 정사각형 하나를 시계 방향으로 90도, 180도, 270도 중 하나만큼 돌립니다. 돌린 직후에 얻는 가치가 가장 큰 것을 \
고르고, 같으면 각도가 작은 것, 중심의 열이 작은 것, 중심의 행이 작은 것 순서입니다. 어떻게 돌려도 유물이 없으면 그 \
턴에는 아무것도 출력하지 않고 끝냅니다.

2. 유물을 모두 꺼내고, 빈칸을 벽면에서 아직 쓰지 않은 조각으로 차례로 채웁니다. 왼쪽 열부터, 한 열에서는 아래쪽부터 \
채웁니다. 유물이 더 생기지 않을 때까지 되풀이합니다.

턴마다 얻은 가치의 합을 한 줄에 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Ruins, suite_digest: 581564946);

#[derive(Clone)]
pub(crate) struct Ruins;

impl Simulation for Ruins {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "ruins",
        slug: "ancient-ruin-exploration",
        title: Text { en: "Exploring Ancient Ruins", ko: "고대 문명 유적 탐사" },
        exam: (2024, 1),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "2 16\n3 7 1 6 6\n1 4 4 7 4\n7 2 1 3 7\n1 3 1 2 1\n3 5 6 5 2\n3 3 7 5 6 5 6 3 2 7 5 2 4 3 3 7\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "board";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        BrokenPromise::unless(
            relics(input.grid("board"), &Rules::RIGHT).is_empty(),
            "board",
            || {
                tr!(
                    "the board holds a relic before the first turn",
                    "첫 턴을 시작하기 전에 이미 유물이 있습니다"
                )
            },
        )?;
        let needed = pieces_needed(input);
        BrokenPromise::unless(needed != Some(0), "board", || {
            tr!(
                "no rotation gives a relic on the first turn",
                "첫 턴에 어떻게 돌려도 유물이 생기지 않습니다"
            )
        })?;
        BrokenPromise::unless(needed.is_some(), "wall", || {
            tr!("the wall runs out of pieces", "벽면의 조각이 모자랍니다")
        })
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("K", input.number("K").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        (1..=10).contains(&numbers.len())
    }
}

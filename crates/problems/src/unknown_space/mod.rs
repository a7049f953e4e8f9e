//! Escape from Unknown Space (미지의 공간 탈출).

mod cube;
mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use cube::{Face, SIDES, base, beside, ring};
use mistakes::Slip;
use model::{CUBE, EXIT, OBSTACLE, OPEN, START};

use puri_judge::problem::Tier;
use puri_kit::Part::{Col, Number, Row};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Grid, Input, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace, usual_tier,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let sizes =
        Format::on_board("N", "N").number("N", 5..=20).number("M", 2..=10).number("F", 1..=10);
    let floor = sizes.end_line().grid("floor", "N", "N", 0..=4);
    let sides = SIDES.iter().fold(floor, |format, (name, _)| format.grid(name, "M", "M", 0..=1));
    let anomaly = [Row, Col, Number(0..=3), Number(1..=1000)];
    sides.grid("top", "M", "M", 0..=2).list("anomalies", "F", anomaly).finish()
});

const RULES_EN: &str = "\
A time machine stands on top of an M x M x M cube, which stands on an N x N floor. It must reach the exit on the \
floor.

Input: N, M and F; then the floor from above (0 open, 1 obstacle, 3 the cube, 4 the exit); then the cube's east, \
west, south and north sides, each upright as it is seen from outside; then its top, with north upwards (2 is the \
machine); then for each anomaly its row and column, from 0, its direction (0 east, 1 west, 2 south, 3 north) and its \
period. M is at most N - 2. Of the floor cells that touch the cube's sides, one is open and the rest are obstacles. \
Anomalies start on open floor.

Each turn has two phases.

1. Each anomaly whose period divides the turn's number grows one cell along its direction, and keeps all its earlier \
cells. It stops for good before an obstacle, the cube, the exit or the border. Anomalies do not stop each other.

2. The machine steps to a neighbouring cell that holds no obstacle and no anomaly. It can cross the cube's edges, \
and step from a side's bottom row to the floor.

Print the fewest turns in which it can reach the exit, or -1 if it cannot.";

const RULES_KO: &str = "\
N x N 바닥 위에 한 변이 M인 정육면체(시간의 벽)가 있고, 그 윗면에 있는 타임머신이 바닥의 탈출구까지 가야 합니다.

입력: N, M, F, 위에서 본 바닥(0은 빈칸, 1은 장애물, 3은 시간의 벽, 4는 탈출구), 바깥에서 똑바로 바라본 동, 서, 남, \
북 네 옆면, 북쪽이 위인 윗면(2는 타임머신), 이상 현상마다 행과 열(0부터), 방향(0은 동, 1은 서, 2는 남, 3은 북), \
주기입니다. M은 N - 2 이하입니다. 옆면과 맞닿은 바닥은 한 칸만 빈칸이고 나머지는 장애물입니다. 이상 현상은 바닥의 \
빈칸에서 시작합니다.

턴마다 다음 두 단계를 거칩니다.

1. 턴 번호가 주기의 배수인 이상 현상이 자기 방향으로 한 칸 퍼집니다. 이미 퍼진 칸은 그대로 남습니다. 장애물, 시간의 \
벽, 탈출구, 격자의 끝을 만나면 더 퍼지지 않고, 이상 현상끼리는 서로 막지 않습니다.

2. 타임머신이 장애물도 이상 현상도 없는 이웃 칸으로 갑니다. 모서리를 넘어 다른 면으로 갈 수 있고, 옆면의 맨 아래 \
행에서는 바닥으로 내려갈 수 있습니다.

탈출구까지 가는 데 필요한 최소 턴 수를 출력합니다. 갈 수 없으면 -1을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(UnknownSpace, suite_digest: 3652970634);

#[derive(Clone)]
pub(crate) struct UnknownSpace;

impl Simulation for UnknownSpace {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "unknown-space",
        slug: "escape-unknown-space",
        title: Text { en: "Escape from Unknown Space", ko: "미지의 공간 탈출" },
        exam: (2024, 2),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "6 2 1\n1 1 1 1 0 4\n1 3 3 1 0 0\n1 3 3 0 0 0\n1 1 1 1 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1\n0 1\n0 0\n0 0\n0 1\n0 0\n0 0\n0 0\n2 1\n0 0\n0 4 2 6\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "anomalies";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let (floor, side) = (input.grid("floor"), input.number("M"));
        let count = |name, wanted| input.grid(name).cells_where(|&cell| cell == wanted).count();
        BrokenPromise::unless(side <= input.number("N") - 2, "M", || {
            tr!("M is above N - 2", "M이 N - 2보다 큽니다")
        })?;
        let base = base(input);
        let is_whole = base.cells().all(|at| floor.get(at) == Some(&CUBE))
            && count("floor", CUBE) == base.size.area();
        BrokenPromise::unless(
            is_whole && count("floor", EXIT) == 1 && count("floor", START) == 0,
            "floor",
            || {
                tr!(
                    "the floor must hold one M x M block of 3s, one 4 and no 2",
                    "바닥에는 M x M 크기의 3 덩어리 하나와 4 하나가 있고, 2는 없어야 합니다"
                )
            },
        )?;
        let beside: Vec<i64> = beside(base).filter_map(|at| floor.get(at).copied()).collect();
        BrokenPromise::unless(
            beside.into_iter().filter(|&cell| cell != OBSTACLE).eq([OPEN]),
            "floor",
            || {
                tr!(
                    "one floor cell beside the cube must be 0, and the others 1",
                    "시간의 벽과 맞닿은 바닥은 한 칸만 0이고 나머지는 1이어야 합니다"
                )
            },
        )?;
        BrokenPromise::unless(count("top", START) == 1, "top", || {
            tr!("the top must hold one 2", "윗면에는 2가 하나만 있어야 합니다")
        })?;
        let misplaced = input.cells("anomalies").iter().position(|&at| floor[at] != OPEN);
        BrokenPromise::unless_any(misplaced, "anomalies", |number| {
            tr!(
                "anomaly {number} does not start on open floor",
                "{number}번째 이상 현상이 빈칸에서 시작하지 않습니다"
            )
        })
    }

    /// The statement has obstacles all round the cube, and does not say that they may be cut off
    /// by the border or be missing at a corner.
    fn tier(input: &Input) -> Tier {
        let floor = input.grid("floor");
        let unwalled = ring(base(input)).filter(|&at| floor.get(at) != Some(&OBSTACLE));
        match () {
            () if model::is_unclear(input) || model::has_no_way_down(input) => Tier::OffSite,
            () if unwalled.count() > 1 || model::anomalies_meet(input) => Tier::Corner,
            () => usual_tier::<Self>(input),
        }
    }

    /// Moves the exit to where the machine stands by then, once it is past the cube's obstacles.
    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        let (Face::Floor, new) = *model::best_route(input).get(turns)? else { return None };
        let old = input.grid("floor");
        let floor = Grid::new(old.size(), |at| if at == new { EXIT } else { old[at] % EXIT });
        Some(input.with("floor", floor)).filter(|moved| Self::is_legal(moved).is_ok())
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }
}

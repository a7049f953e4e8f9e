//! Microbial Research (미생물 연구).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;

use puri_kit::Part::{Col, Number, Row};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let sizes = Format::on_board("N", "N").number("N", 2..=15).number("Q", 1..=50).end_line();
    sizes.list("colonies", "Q", [Row, Col, Number(1..=15), Number(1..=15)]).finish()
});

const RULES_EN: &str = "\
Q colonies of microbes are put, one a turn, into an N x N dish.

Input: N and Q; then for each colony r1, c1, r2 and c2. It covers the cells with r1 <= r < r2 and c1 <= c < c2, \
where r2 and c2 are at most N. The statement's x is r, and its y is c.

Each turn has three phases.

1. The new colony eats whatever is on its cells. An older colony that is left in two or more parts dies altogether.

2. The colonies move to an empty dish, each keeping its shape: the largest first, and on a tie the oldest. Each \
takes the place with the smallest r, and then the smallest c, at which it lies in the dish and covers no other. One \
that fits nowhere dies.

3. For each pair of colonies that share a side, multiply their areas. Print the sum.";

const RULES_KO: &str = "\
N x N 배양 용기에 미생물 무리를 한 턴에 하나씩 Q번 넣습니다.

입력: N, Q, 무리마다 r1, c1, r2, c2입니다. 무리는 r1 <= r < r2, c1 <= c < c2인 칸을 차지하고, r2와 c2는 N \
이하입니다. 문제의 x좌표가 r, y좌표가 c입니다.

턴마다 다음 세 단계를 거칩니다.

1. 새 무리가 자기 영역에 있던 미생물을 잡아먹습니다. 그 때문에 둘 이상으로 나뉜 무리는 통째로 사라집니다.

2. 모든 무리를 모양 그대로 빈 용기에 옮깁니다. 넓은 무리부터, 같으면 먼저 넣은 무리부터입니다. 용기를 벗어나지 않고 \
다른 무리와 겹치지 않는 자리 중 r이 가장 작은 곳, 그다음 c가 가장 작은 곳에 둡니다. 둘 곳이 없는 무리는 사라집니다.

3. 변이 맞닿은 무리의 쌍마다 두 넓이를 곱하고, 그 합을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(Microbes, suite_digest: 609936577);

#[derive(Clone)]
pub(crate) struct Microbes;

impl Simulation for Microbes {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "microbes",
        slug: "microbial-research",
        title: Text { en: "Microbial Research", ko: "미생물 연구" },
        exam: (2025, 1),
        site_limits: SiteLimits { python_seconds: 5.0, cpp_seconds: 1.0, memory_mb: 384 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "5 3\n1 1 4 4\n1 2 3 5\n0 1 4 2\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "colonies";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let side = input.number("N");
        let fits = |item: &Vec<i64>| {
            item[0] < item[2] && item[1] < item[3] && item[2].max(item[3]) <= side
        };
        let misfit = input.list("colonies").iter().position(|item| !fits(item));
        BrokenPromise::unless_any(misfit, "colonies", |number| {
            tr!(
                "colony {number} must have r1 < r2 <= N and c1 < c2 <= N",
                "{number}번째 무리는 r1 < r2 <= N, c1 < c2 <= N이어야 합니다"
            )
        })
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.keeping("colonies", |colony| colony < turns))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }
}

//! Medusa and Warriors (메두사와 전사들).

mod diagnose;
mod engine;
mod input_errors;
mod inputs;
mod mistakes;
mod model;
mod region;
mod scenes;
mod state;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use mistakes::{Shadow, Slip};
use region::{Gazes, Region, Sides};

use puri_judge::problem::Tier;
use puri_kit::{
    Drawing, Format, Generators, Input, Inquiry, Order, Part, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::Text;
use puri_text::error::Result;

/// The site's tests seem to have no longer route: a program with 100 as its infinity passed.
const SITE_STEPS: usize = 100;

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let sizes = Format::on_board("N", "N").number("N", 4..=50).number("M", 0..=300).end_line();
    let ends = sizes.cell("house").cell("park").end_line();
    let warriors = ends.list_on_one_line("warriors", "M", [Part::Row, Part::Col]);
    warriors.grid("ground", "N", "N", 0..=1).finish()
});

const RULES_EN: &str = "\
Medusa walks from her house to the park on an N x N board while M warriors close in on her.

Input: N and M; the row and column of the house, then of the park; the row and column of each \
warrior, on one line; then N rows of N cells, 0 for road and 1 for any other ground. Coordinates \
start at 0.

If no road leads to the park, print only -1. Otherwise each turn has four phases.

1. She takes one step along a shortest road, preferring up, down, left, right. On the park, print \
0 and stop. Warriors on her new cell vanish, and count for nothing.

2. She gazes in the direction that shows the most warriors, with ties in the same order. She sees \
a 90-degree cone. A warrior on its centre line hides the cells straight behind it. Any other hides \
the wedge from straight behind it to the diagonal away from the centre line. Every warrior that \
she sees is stone for this turn.

3. Each other warrior takes up to two steps, over any ground. A step must shorten its Manhattan \
distance to her, and must not enter her sight. The first prefers up, down, left, right; the second \
left, right, up, down.

4. Warriors on her cell attack, and vanish.

After each turn print the steps of all warriors, the number turned to stone, and the number that attacked.";

const RULES_KO: &str = "\
N x N 격자에서 메두사가 집을 떠나 공원으로 가고, 전사 M명이 메두사에게 다가옵니다.

입력: N과 M, 집의 행과 열 및 공원의 행과 열, 전사들의 행과 열(한 줄), 그리고 N줄에 걸친 격자 \
(0은 도로, 1은 도로가 아닌 칸)입니다. 좌표는 0부터 셉니다.

도로로 공원에 갈 수 없으면 -1만 출력합니다. 갈 수 있으면 턴마다 다음 네 단계를 거칩니다.

1. 메두사가 도로의 최단 경로를 따라 한 칸 움직입니다. 여러 방향이 가능하면 상, 하, 좌, 우 순서로 고릅니다. \
공원에 닿으면 0을 출력하고 끝납니다. 메두사가 밟은 칸의 전사는 사라지며 어디에도 세지 않습니다.

2. 메두사가 전사가 가장 많이 보이는 방향을 바라봅니다. 수가 같으면 상, 하, 좌, 우 순서입니다. 시야는 90도로 \
펼쳐집니다. 시야의 가운데 줄에 있는 전사는 바로 뒤쪽 칸들만 가리고, 그 밖의 전사는 바로 뒤쪽부터 바깥쪽 \
대각선까지의 칸들을 가립니다. 보이는 전사는 모두 이번 턴 동안 돌이 됩니다.

3. 나머지 전사는 도로와 상관없이 최대 두 칸 움직입니다. 메두사와의 맨해튼 거리가 줄어야 하고, 시야 안으로는 \
들어갈 수 없습니다. 첫 번째 이동은 상, 하, 좌, 우 순서이고 두 번째 이동은 좌, 우, 상, 하 순서입니다.

4. 메두사와 같은 칸에 온 전사는 공격한 뒤 사라집니다.

턴이 끝날 때마다 전사들이 움직인 거리의 합, 돌이 된 전사의 수, 공격한 전사의 수를 출력합니다.";

#[derive(Clone)]
pub struct Medusa;

impl Medusa {
    /// Two common mistakes, for `puri demo`.
    pub fn demo_rules() -> Rules<Slip> {
        let everywhere = Region { gazes: Gazes::All, sides: Sides::Both };
        let shadow = Slip::Shadow((everywhere, Shadow::Line));
        Rules::from_iter([shadow, Slip::SecondStepOrder(Order::VERTICAL_FIRST)])
    }
}

impl Simulation for Medusa {
    type Slip = Slip;
    type Engine = engine::Fast;

    const STATEMENT: Statement = Statement {
        id: "medusa",
        slug: "medusa-and-warriors",
        title: Text { en: "Medusa and Warriors", ko: "메두사와 전사들" },
        exam: (2024, 2),
        site_limits: SiteLimits { python_seconds: 2.0, cpp_seconds: 1.0, memory_mb: 80 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "6 5\n0 2 5 3\n2 3 3 2 4 4 4 4 5 0\n\
                  0 0 0 0 0 0\n0 1 0 0 1 0\n0 0 1 0 0 0\n0 0 0 0 1 0\n1 0 0 0 0 0\n0 0 1 0 0 0\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "warriors";
    const DRAWING: Drawing = scenes::DRAWING;
    // Ordinary cases are as large, and what breaks on a long route does so in finding it, at once.
    const EXTREME_TIME: Option<Duration> = Some(Duration::from_secs(1));

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn tier(input: &Input) -> Tier {
        let warriors = input.cells("warriors");
        let shared_start = warriors.iter().collect::<HashSet<_>>().len() < warriors.len();
        let odd_walk = model::route(input, &Rules::RIGHT)
            .is_some_and(|route| warriors.is_empty() || route.len() - 1 > SITE_STEPS);
        let is_corner = shared_start || odd_walk || inputs::is_walled_in(input, "house");
        if is_corner { Tier::Corner } else { Tier::Site }
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    /// Brings the park nearer, to the cell after her last full turn.
    fn truncate(input: &Input, rules: &Rules<Slip>, turns: usize) -> Option<Input> {
        let route = model::route(input, rules)?;
        Some(input.with("park", route[(turns + 1).min(route.len() - 1)]))
    }

    /// Also makes her route the only road, so that no choice of route is left to get wrong.
    fn isolate(input: &Input, rules: &Rules<Slip>, turns: usize) -> Option<Input> {
        let route = model::route(input, rules)?;
        Some(inputs::corridor(input, &route[..route.len().min(turns.saturating_add(2))]))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        matches!(numbers, [0] | [-1] | [_, _, _])
    }

    fn investigate(inquiry: &mut Inquiry<Self>) -> Result<()> {
        diagnose::investigate(inquiry)
    }
}

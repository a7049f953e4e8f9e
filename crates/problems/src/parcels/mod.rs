//! Unloading Parcels (택배 하차).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;
use model::{Parcel, stack};

use puri_kit::Part::{Col, Number};
use puri_kit::{
    BrokenPromise, Drawing, Format, Generators, Input, Plain, Played, Rules, Simulation,
    SiteLimits, Statement, Trace,
};
use puri_text::{Text, tr};

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let sizes =
        Format::on_board("N", "N").numbered_from(1).number("N", 2..=50).number("M", 1..=100);
    sizes
        .end_line()
        .list("parcels", "M", [Number(1..=100), Number(1..=50), Number(1..=50), Col])
        .finish()
});

const RULES_EN: &str = "\
M rectangular parcels are dropped into an upright N x N hold, and then taken out through its sides.

Input: N and M; then for each parcel, in the order of dropping, its number, its height, its width and its leftmost \
column. The numbers are all different, from 1 to 100. A parcel falls until it meets the floor or another parcel, and \
they all end up inside the hold.

Each turn takes out one parcel, through the left and the right by turns, starting with the left.

1. Of the parcels that can slide all the way out on that side without meeting another, take the one with the \
smallest number, and print that number on a line.

2. Every parcel that can fall does so, as far as it can.";

const RULES_KO: &str = "\
세로로 선 N x N 공간에 직사각형 택배 M개를 떨어뜨린 뒤 옆으로 하나씩 꺼냅니다.

입력: N, M, 넣는 순서대로 택배마다 번호, 높이, 너비, 가장 왼쪽 열입니다. 번호는 1 이상 100 이하이고 서로 다릅니다. \
택배는 바닥이나 다른 택배에 닿을 때까지 떨어지고, 다 쌓아도 공간을 벗어나지 않습니다.

한 턴에 하나씩, 왼쪽부터 시작해 왼쪽과 오른쪽에서 번갈아 꺼냅니다.

1. 그쪽으로 끝까지 밀었을 때 다른 택배와 부딪히지 않는 택배 중 번호가 가장 작은 것을 꺼내고, 그 번호를 한 줄에 \
출력합니다.

2. 떨어질 수 있는 택배가 모두 더 내려갈 수 없을 때까지 떨어집니다.";

#[cfg(test)]
crate::checks::check_simulation!(Parcels, suite_digest: 381801378);

#[derive(Clone)]
pub(crate) struct Parcels;

impl Simulation for Parcels {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "parcels",
        slug: "delivery-service",
        title: Text { en: "Unloading Parcels", ko: "택배 하차" },
        exam: (2025, 2),
        site_limits: SiteLimits { python_seconds: 1.0, cpp_seconds: 0.5, memory_mb: 96 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "4 4\n7 2 1 1\n2 1 2 2\n5 1 3 1\n3 2 1 4\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "parcels";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn is_legal(input: &Input) -> Result<(), BrokenPromise> {
        let numbers: Vec<i64> = input.list("parcels").iter().map(|parcel| parcel[0]).collect();
        BrokenPromise::unless_distinct(&numbers, "parcels", |_| {
            tr!("an earlier parcel has this number", "앞의 택배와 번호가 같습니다")
        })?;
        let (hold, stacked) = (input.board(), stack(input));
        let is_outside =
            |one: &Parcel| !hold.contains(one.block.first) || !hold.contains(one.block.last());
        BrokenPromise::unless_any(stacked.iter().position(is_outside), "parcels", |_| {
            tr!("this parcel sticks out of the hold", "이 택배가 공간을 벗어납니다")
        })
    }

    /// A run cannot be stopped early, and need not be: each turn prints a line.
    fn truncate(_: &Input, _: &Rules<Slip>, _: usize) -> Option<Input> {
        None
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 1
    }
}

//! Mint Choco Milk (민트 초코 우유).

mod inputs;
mod mistakes;
mod model;
mod scenes;
mod state;

use std::sync::{Arc, LazyLock};

use mistakes::Slip;

use puri_kit::{
    Drawing, Format, Generators, Input, Plain, Played, Rules, Simulation, SiteLimits, Statement,
    Trace,
};
use puri_text::Text;

static FORMAT: LazyLock<Arc<Format>> = LazyLock::new(|| {
    let board = Format::on_board("N", "N").numbered_from(1);
    let sizes = board.number("N", 1..=50).number("T", 1..=30).end_line();
    sizes.letters("foods", model::LETTERS).grid("faith", "N", "N", 1..=100).finish()
});

const RULES_EN: &str = "\
Each student of an N x N class has some faith in a food: mint (T), choco (C), milk (M), or later a mix of them.

Input: N and T; then N words of N letters, for the foods; then N rows of N numbers, for the faith.

Each of T days is a turn.

1. Every student gains 1 faith. Then neighbours with exactly the same food form groups; a lone student is a group \
too. A group's leader has the most faith; on a tie the smaller row, and then the smaller column. Each other member \
gives the leader 1.

2. The leaders preach, in an order that is fixed now: fewer basic foods first; then more faith; then the smaller \
row; then the smaller column. A leader with faith B keeps 1 and has x = B - 1 to spend. B modulo 4 gives the \
direction: 0 up, 1 down, 2 left, 3 right. The leader goes cell by cell, to the border or until x is 0, and passes \
students with the same food. Of another student, with faith y: if x > y, the student takes the leader's food and \
gains 1, and x falls by y + 1. Otherwise the student adds the leader's foods to their own and gains x, and x becomes \
0. Either way, that student does not preach today.

After each day print seven sums of faith, for TCM, TC, TM, CM, M, C and T.";

const RULES_KO: &str = "\
N x N 교실의 학생들은 저마다 신봉하는 음식과 신앙심이 있습니다. 음식은 민트(T), 초코(C), 우유(M)이고, 나중에는 \
이들의 조합도 됩니다.

입력: N, T, 음식을 나타내는 길이 N의 문자열 N줄, N줄에 걸친 신앙심입니다.

T일 동안 하루가 한 턴입니다.

1. 모든 학생의 신앙심이 1 오릅니다. 그다음 음식이 완전히 같은 상하좌우의 학생끼리 그룹이 되고, 혼자여도 그룹입니다. \
신앙심이 가장 큰 학생이 대표자이고, 같으면 행이 작은 쪽, 그다음 열이 작은 쪽입니다. 나머지 그룹원은 대표자에게 \
신앙심을 1씩 넘깁니다.

2. 대표자들이 전파합니다. 순서는 이때 한 번 정하며, 기본 음식의 수가 적은 쪽, 신앙심이 큰 쪽, 행이 작은 쪽, 열이 \
작은 쪽이 먼저입니다. 신앙심이 B인 대표자는 1만 남기고 간절함 x = B - 1을 가집니다. 방향은 B를 4로 나눈 나머지(0은 \
위, 1은 아래, 2는 왼쪽, 3은 오른쪽)입니다. 격자를 벗어나거나 x가 0이 될 때까지 한 칸씩 가고, 음식이 같은 학생은 \
지나칩니다. 음식이 다른 학생의 신앙심이 y일 때, x > y이면 그 학생은 대표자의 음식으로 바뀌고 신앙심이 1 오르며 x는 y \
+ 1만큼 줄어듭니다. 아니면 그 학생의 음식에 대표자의 음식이 합쳐지고 신앙심이 x만큼 오르며 x는 0이 됩니다. 어느 \
쪽이든 전파를 당한 학생은 그날 전파하지 않습니다.

하루가 끝날 때마다 TCM, TC, TM, CM, M, C, T 순서로 음식별 신앙심의 합을 출력합니다.";

#[cfg(test)]
crate::checks::check_simulation!(MintChoco, suite_digest: 3873247734);

#[derive(Clone)]
pub(crate) struct MintChoco;

impl Simulation for MintChoco {
    type Slip = Slip;
    type Engine = Plain<Self>;

    const STATEMENT: Statement = Statement {
        id: "mint-choco",
        slug: "mint-choco-milk",
        title: Text { en: "Mint Choco Milk", ko: "민트 초코 우유" },
        exam: (2025, 1),
        site_limits: SiteLimits { python_seconds: 3.0, cpp_seconds: 1.0, memory_mb: 384 },
        rules: Text { en: RULES_EN, ko: RULES_KO },
        example: "3 2\nTTC\nMCC\nMMT\n9 2 3\n4 1 6\n2 5 2\n",
    };
    const INPUTS: Generators = inputs::GENERATORS;
    const PIECES: &'static str = "foods";
    const DRAWING: Drawing = scenes::DRAWING;

    fn format() -> &'static Arc<Format> {
        &FORMAT
    }

    fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
        model::play(input, rules, trace)
    }

    fn truncate(input: &Input, _: &Rules<Slip>, turns: usize) -> Option<Input> {
        Some(input.with("T", input.number("T").min(turns as i64)))
    }

    fn is_answer_line(numbers: &[i64]) -> bool {
        numbers.len() == 7
    }
}

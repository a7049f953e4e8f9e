//! What each phase looks like, and what is said of it.

use super::model::{Class, Sermon, name};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Cell, Drawing, Sketch, listed};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const GROUPS: usize = 0;
pub(super) const PREACHING: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Morning and lunch", ko: "아침과 점심" },
        Text { en: "Evening", ko: "저녁" },
    ],
    telling_phase: PREACHING,
    about: |_| {
        tr!(
            "Each cell shows a student's food and faith, and each day is a turn.",
            "칸마다 학생의 음식과 신앙심을 적었고, 하루가 한 턴입니다."
        )
    },
};

/// The evening's words stop after this many leaders. The board still shows them all.
const MOST_TOLD: usize = 6;

const LEADER: Look = looks::tint(["leader", "leader", "대표자"], Ink::Blue, " L ");
const STRONG: Look = looks::tint(["strong", "converted", "강한 전파"], Ink::Red, " + ");
const WEAK: Look = looks::hatch(["weak", "mixed", "약한 전파"], Ink::Amber, " ~ ");
const WAY: Look = looks::arrows(["way", "preaching", "전파 방향"], Ink::Blue);

pub(super) fn start(sketch: &mut Sketch, class: &Class) {
    students(sketch, class);
    sketch.say(tr!("T is mint, C is choco and M is milk.", "T는 민트, C는 초코, M은 우유입니다."));
}

pub(super) fn groups(sketch: &mut Sketch, class: &Class, leaders: &[Cell]) {
    students(sketch.area(&LEADER, |at| leaders.contains(&at)), class);
    sketch.explain(tr!(
        "Everyone gains 1, and each member gives its leader 1.",
        "모두 신앙심이 1 오르고, 그룹원이 대표자에게 1씩 넘깁니다."
    ));
    let order = listed(leaders.iter().map(|&at| sketch.name(at)));
    sketch.say(tr!("The leaders, in their order: {order}.", "대표자의 전파 순서: {order}."));
}

pub(super) fn preaching(sketch: &mut Sketch, class: &Class, leaders: &[Cell], sermons: &[Sermon]) {
    let strong: Vec<Cell> = sermons.iter().flat_map(|sermon| sermon.strong.clone()).collect();
    sketch.area(&STRONG, |at| strong.contains(&at));
    sketch.area(&WEAK, |at| sermons.iter().any(|sermon| sermon.weak == Some(at)));
    sermons.iter().for_each(|sermon| _ = sketch.path(&WAY, &sermon.path));
    students(sketch, class);
    for &leader in leaders.iter().take(MOST_TOLD) {
        let who = sketch.name(leader);
        let Some(Sermon { way, zeal, strong, weak, .. }) =
            sermons.iter().find(|one| one.path[0] == leader)
        else {
            sketch.say(tr!("{who} was preached to, and is silent.", "{who}: 전파를 당해 쉽니다."));
            continue;
        };
        let strong = strong.iter().map(|&at| tr!("converts {}", "{} 강한 전파", sketch.name(at)));
        let weak = weak.map(|at| tr!("mixes {}", "{} 약한 전파", sketch.name(at)));
        let deeds: Vec<String> = strong.chain(weak).collect();
        let way = way.word();
        let deeds = if deeds.is_empty() {
            tr!("nobody changes", "바뀐 학생 없음")
        } else {
            listed(deeds)
        };
        sketch.say(tr!(
            "{who} goes {way} with {zeal}: {deeds}.",
            "{who}: {way}으로 간절함 {zeal}, {deeds}."
        ));
    }
}

fn students(sketch: &mut Sketch, class: &Class) {
    for at in class.faith.size().cells() {
        let (food, faith) = (name(class.foods[at]), class.faith[at]);
        let note = tr!("Food {food}, faith {faith}", "음식 {food}, 신앙심 {faith}");
        sketch.number(&NUMBER, at, format!("{food}{faith}"), note);
    }
}

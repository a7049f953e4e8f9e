//! The generators and suites.

mod variants;

use puri_engines::Machine;

use super::{Complete, Count, Place};
use puri_judge::problem::{Instance, Problem, Tier};
use puri_text::source::Source;

const PROBLEMS: [&dyn Problem; 3] = [&Place, &Count, &Complete];

#[track_caller]
fn assert_legal(problem: &dyn Problem, input: &dyn Instance) {
    let text = input.clean_text();
    let read =
        problem.parse(&Source::from_text("test", text.as_str()), Machine::default()).unwrap();
    assert_eq!((read.clean_text(), read.tier()), (text, Tier::Site));
}

#[test]
fn seeds_are_pinned() {
    let checksum = |problem: &dyn Problem| {
        let generated = (0..20).map(|seed| problem.generate(seed, None).unwrap());
        let inputs = problem.suite(0).into_iter().map(|case| case.input).chain(generated);
        crc32fast::hash(inputs.map(|input| input.clean_text()).collect::<String>().as_bytes())
    };
    assert_eq!(
        PROBLEMS.map(checksum),
        [497_352_944, 3_337_130_958, 2_473_987_299],
        "raise SUITE_VERSION"
    );
}

#[test]
fn generated_and_shrunk_boards_are_legal_on_the_site() {
    for seed in 0..90 {
        for problem in PROBLEMS {
            assert_legal(problem, &*problem.generate(seed, None).unwrap());
        }
        let input = Complete.generate(seed, Some(1 + seed % 30)).unwrap();
        assert_legal(&Complete, &*input);
        for simpler in input.shrink_passes().into_iter().flatten() {
            assert_legal(&Complete, &*simpler);
            assert!(simpler.weight() < input.weight());
        }
    }
}

#[test]
fn every_case_accepts_its_own_answer_and_no_false_impossibility() {
    let machine = Machine::default();
    for problem in PROBLEMS {
        let mut impossible = 0;
        for case in problem.suite(1) {
            let answer = case.input.answer(machine).unwrap();
            assert_eq!(case.input.check(&answer, machine).unwrap(), None, "{}", case.name);
            assert_eq!(case.input.check("-1", machine).unwrap().is_none(), answer == "-1\n");
            impossible += usize::from(answer == "-1\n");
        }
        assert_eq!(impossible >= 8, problem.about().id == "queens-complete");
    }
}

//! What is tested of medusa beyond the checks that every simulation has.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puri_engines::{Machine, Simd};

use super::engine::Fast;
use super::*;
use crate::checks::{check_simulation, lines_under, read, replay};
use puri_judge::problem::Problem;
use puri_kit::{Dice, Engine, Simulated, Variant, output_of, text_of};

check_simulation!(Medusa, suite_digest: 3130361300);

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(600) })]

    #[test]
    fn the_engine_equals_the_plain_model(seed: u64, family in 0..5, size in 4..70i32, crowding in 0..100i32) {
        let dice = &mut Dice::new(seed);
        let warriors = (size * size - 1).min(600) * crowding * crowding / 10_000;
        let input = match family {
            0 => inputs::open(dice, size, warriors, size - 1),
            1 => inputs::snake(dice, 4 + size / 4, warriors.min(15)),
            2 => inputs::stacked(dice, size, warriors),
            3 => inputs::unreachable(dice, 4 + size / 8, warriors.min(15)),
            _ => inputs::scattered(dice, size, warriors, 1..=usize::MAX),
        };
        let (plain, engine) = (text_of(output_of::<Medusa>(&input, &Rules::RIGHT)), Fast::of(&input).unwrap());
        for simd in Simd::available() {
            let (machine, mut written) = (Machine::default().with_simd(simd).unwrap(), Vec::new());
            engine.write_answer(machine, &mut written).unwrap();
            prop_assert_eq!(&text_of(engine.answer(machine)), &plain, "{:?}\n{}", simd, input);
            prop_assert_eq!(written, plain.as_bytes());
        }
    }
}

#[test]
fn every_suite_holds_the_rare_shapes() {
    type Shape = (&'static str, fn(&Input) -> bool);
    let shapes: [Shape; 7] = [
        ("a walled house", |input| inputs::is_walled_in(input, "house")),
        ("a walled park", |input| inputs::is_walled_in(input, "park")),
        ("a warrior on the park", |input| input.cells("warriors") == [input.cell("park")]),
        ("a warrior on a wall", |input| {
            input.cells("warriors").iter().any(|&at| input.grid("ground")[at] == 1)
        }),
        ("a full board", |input| (input.number("N"), input.number("M")) == (4, 15)),
        ("the largest board, empty", |input| (input.number("N"), input.number("M")) == (50, 0)),
        ("300 on one cell", |input| {
            input.list("warriors").chunk_by(|a, b| a == b).any(|same| same.len() == 300)
        }),
    ];
    for seed in 0..3 {
        let suite = Simulated::<Medusa>::PROBLEM.suite(seed);
        let suite: Vec<Input> =
            suite.iter().map(|case| read::<Medusa>(&case.input.clean_text())).collect();
        for (name, has_shape) in shapes {
            assert!(suite.iter().any(has_shape), "{name}");
        }
    }
}

/// The number that a phase's caption ends up giving for the output.
fn number_told(caption: &str, phase: usize) -> usize {
    let caption = caption.replace("One warrior", "1 warrior") + "   ";
    let words: Vec<&str> = caption.split([' ', '.', ',']).collect();
    let mut told = words.windows(4).filter_map(|window| match (phase, window) {
        (1, ["turns", number, _, "to"] | ["the", "stones", "as", number])
        | (2, ["take" | "takes", number, ..] | ["the", "steps", "as", number])
        | (3, [number, _, "attack" | "attacks", _] | ["keeps", number, ..])
        | (3, ["the", "attackers", "as", number]) => number.parse().ok(),
        _ => None,
    });
    told.next_back().unwrap_or(0)
}

#[test]
fn the_sentences_of_every_mistaken_run_agree_with_its_numbers() {
    let crowd = "6 14\n0 2 5 3\n1 2 1 2 3 2 3 2 3 3 4 1 5 0 5 0 2 5 0 0 0 5 4 4 5 5 2 0\n";
    let crowd = format!("{crowd}{}", "0 0 0 0 0 0\n".repeat(6));
    let (no_route, next_door) = ("2 1\n0 0 1 1\n0 1\n0 1\n1 0\n", "2 1\n0 0 0 1\n1 1\n0 0\n0 0\n");
    for text in [Medusa::STATEMENT.example, &crowd, no_route, next_door] {
        for &slip in Slip::all() {
            for frame in replay::<Medusa>(text, slip, 1, None).frames {
                let (Some(phase), [_, scene]) = (frame.phase, &frame.scenes[..]) else { continue };
                let (caption, line) = (&scene.caption, lines_under(scene).last().unwrap());
                assert!(slip != Slip::TrampledAttack || !caption.contains("not count"));
                assert!(slip != Slip::AttackersSurvive || !caption.contains("vanish"));
                assert_eq!(caption.contains("The output is 0"), line == "0", "{slip:?}");
                if let (1.., [steps, stones, attackers]) =
                    (phase, &line.split(' ').collect::<Vec<_>>()[..])
                {
                    let printed = [stones, steps, attackers][phase - 1];
                    assert_eq!(
                        number_told(caption, phase).to_string(),
                        *printed,
                        "{slip:?}: {caption}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_replay_opens_at_a_wrong_step_that_only_the_next_turn_prints() {
    let text = "4 2\n1 3 3 2\n0 3 3 1\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0\n";
    let opening = |output| {
        let picture =
            replay::<Medusa>(text, Slip::SecondStepOrder(Order::VERTICAL_FIRST), 2, Some(output));
        let frame = &picture.frames[picture.opening];
        format!("{}, phase {:?}", frame.chapter, frame.phase)
    };
    assert_eq!(opening("2 1 0\n0 2 0\n0\n"), "Turn 1 of 3, phase Some(2)");
    // The mistake would not print this, so it is not offered as the cause.
    assert_eq!(opening("2 1 0\n0 1 7\n0\n"), "Turn 2 of 3, phase Some(3)");
}

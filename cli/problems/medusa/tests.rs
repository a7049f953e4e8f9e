//! Tests that span the engine, the plain model, the suite and the diagnosis.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puri::Simd;

use super::diagnose::probes::divergence;
use super::generate::Dice;
use super::mistakes::{CATALOGUE, Kind, rules_for, variant_name};
use super::model::Rules;
use super::*;

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(600) })]

    #[test]
    fn the_engine_equals_the_plain_model(seed: u64, family in 0..5, size in 4..70i32, crowding in 0..100i32) {
        let mut dice = Dice::new(seed);
        let warriors = (size * size - 1).min(600) * crowding * crowding / 10_000;
        let board = match family {
            0 => dice.open(size, warriors, size - 1),
            1 => dice.snake(4 + size / 4, warriors.min(15)),
            2 => dice.stacked(size, warriors),
            3 => dice.unreachable(4 + size / 8, warriors.min(15)),
            _ => dice.scattered(size, warriors, 1..=usize::MAX),
        };
        let plain: Vec<_> = output::modelled(&board, &Rules::default()).collect();
        for simd in Simd::available() {
            let machine = Machine::default().with_simd(simd).unwrap();
            prop_assert_eq!(&output::solved(&board, machine, drop).collect::<Vec<_>>(), &plain, "{:?}\n{}", simd, board);
        }
    }
}

#[test]
fn the_suite_catches_every_variant() {
    let mut missed = Vec::new();
    for seed in 0..4 {
        let suite = Medusa.suite(seed);
        let counted = suite.iter().filter(|case| case.tier != Tier::Extreme);
        let boards: Vec<Board> = counted.map(|case| board_of(&case.input)).collect();
        for &slip in CATALOGUE.iter() {
            let (right, wrong) = (Rules::default(), Rules::from_iter([slip]));
            if boards.iter().all(|board| divergence(board, &right, &wrong).is_none()) {
                missed.push((seed, slip));
            }
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn the_suite_is_legal_and_has_its_corners_last() {
    let suite = Medusa.suite(7);
    assert!(suite.iter().map(|case| case.tier).is_sorted());
    assert!(suite.iter().all(|case| case.tier != Tier::OffSite));
    assert_eq!(suite.iter().map(|case| &case.name).collect::<HashSet<_>>().len(), suite.len());
}

#[test]
fn a_variants_name_leads_back_to_it() {
    for &slip in CATALOGUE.iter() {
        let rules = rules_for(Kind::of(slip).id(), variant_name(slip).as_deref());
        assert_eq!(rules, Some(Rules::from_iter([slip])));
    }
}

/// A change to any of these breaks a format: for the inputs, raise `SUITE_VERSION` with it.
#[test]
fn seeds_and_names_are_pinned() {
    let digest = |texts: Vec<String>| crc32fast::hash(texts.join("\n").as_bytes());
    let suite = Medusa.suite(0).into_iter().map(|case| case.name + &case.input.clean_text());
    let generated = (0..40).map(|seed| Medusa.generate(seed, None).unwrap().clean_text());
    let names =
        CATALOGUE.iter().map(|&slip| format!("{}/{:?}", Kind::of(slip).id(), variant_name(slip)));
    let digests = [digest(suite.collect()), digest(generated.collect()), digest(names.collect())];
    assert_eq!(digests, [3575816011, 3261496749, 3829939228]);
}

#[test]
fn every_suite_holds_the_rare_shapes() {
    use super::layout::is_walled_in;
    type Shape = (&'static str, fn(&Board) -> bool);
    let shapes: [Shape; 7] = [
        ("a walled house", |board| is_walled_in(board, board.house())),
        ("a walled park", |board| is_walled_in(board, board.park())),
        ("a warrior on the park", |board| board.warriors() == [board.park()]),
        ("a warrior on a wall", |board| board.warriors().iter().any(|&at| !board.is_road(at))),
        ("a full board", |board| board.size() == 4 && board.warriors().len() == 15),
        ("the largest board, empty", |board| board.size() == 50 && board.warriors().is_empty()),
        ("300 on one cell", |board| {
            board.warriors().first().is_some_and(|&first| board.warriors() == [first; 300])
        }),
    ];
    for seed in 0..3 {
        let suite = Medusa.suite(seed);
        for (name, has_shape) in shapes {
            assert!(suite.iter().any(|case| has_shape(&board_of(&case.input))), "{name}");
        }
    }
}

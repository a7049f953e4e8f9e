use std::collections::HashSet;

use puri_engines::Machine;

use super::drawing::Drawing;
use super::far::{Heading, JUST_PAST, LANDMARKS};
use super::geometry::{Rectangle, stars, tier};
use super::model::draw;
use super::probes::{NARROW_SLIPS, OFF_CENTRE_SLIPS, STUDIES, trips};
use super::{Stars, input, lines_of};
use puri_judge::problem::{Case, Problem, Tier};

fn bounds(case: &Case) -> Rectangle {
    Rectangle::of(stars(&lines_of(&case.input))).unwrap()
}

#[test]
fn every_case_is_legal_and_the_engine_agrees_with_the_model() {
    for seed in 0..4 {
        let suite = Stars.suite(seed);
        assert!((100..=170).contains(&suite.len()), "{}", suite.len());
        assert!(suite.is_sorted_by_key(|case| case.tier));
        assert_eq!(suite.iter().map(|case| &case.name).collect::<HashSet<_>>().len(), suite.len());
        for case in suite {
            assert_ne!(case.input.tier(), Tier::OffSite, "{}", case.name);
            let answer = case.input.answer(Machine::default()).unwrap();
            assert_eq!(Drawing::read(&answer), draw(&lines_of(&case.input), None), "{}", case.name);
            assert_eq!(case.input.check(&answer, Machine::default()).unwrap(), None);
        }
    }
}

#[test]
fn a_seed_keeps_its_inputs() {
    let suite: String = Stars.suite(0).iter().map(|case| case.input.clean_text()).collect();
    let generated: String =
        (0..20).map(|seed| Stars.generate(seed, None).unwrap().clean_text()).collect();
    let sums = [suite, generated].map(|text| crc32fast::hash(text.as_bytes()));
    assert_eq!(sums, [3_483_624_594, 308_025_029], "a change here needs a new SUITE_VERSION");
}

#[test]
fn the_suite_catches_every_variant() {
    for seed in 0..6 {
        let suite = Stars.suite(seed);
        let inputs: Vec<_> = suite.iter().map(|case| lines_of(&case.input)).collect();
        let lines = || inputs.iter();
        let studied = STUDIES.iter().flat_map(|study| study.slips);
        for &slip in studied.chain(&OFF_CENTRE_SLIPS).chain(&NARROW_SLIPS) {
            assert!(lines().any(|lines| trips(lines, slip)), "{slip:?}, seed {seed}");
        }
        for flip in [[true, false], [false, true], [true, true]] {
            let mut drawings = lines().filter_map(|lines| draw(lines, None));
            assert!(drawings.any(|right| right.flipped(flip) != right), "{flip:?}");
        }
        // A starting bound or a window shows once a whole picture lies beyond it.
        for Heading { axis, sign } in Heading::ALL {
            let near_edge =
                |case| (bounds(case).low[axis] * sign).min(bounds(case).high[axis] * sign);
            let on_site = suite.iter().filter(|case| case.tier == Tier::Site);
            assert!(on_site.map(near_edge).max() > Some(2_000_000_000));
            assert_eq!(suite.iter().map(near_edge).max(), Some(19_999_900_000));
        }
        // Node takes about 125,000 arguments, and a scan of 250,000 stars for each takes minutes.
        assert!(lines().any(|lines| stars(lines).count() == 499_500));
        assert!(lines().any(|lines| stars(lines).collect::<HashSet<_>>().len() == 250_000));
    }
}

#[test]
fn generated_inputs_are_legal_at_every_size() {
    for seed in 0..30 {
        for size in [2, 3, 12, 13, 40, if seed < 10 { 1000 } else { 99 }] {
            let generated = Stars.generate(seed, Some(size)).unwrap();
            assert_eq!(lines_of(&generated).len() as u64, size);
            assert_ne!(generated.tier(), Tier::OffSite);
        }
    }
    assert!([0, 1, 1001].iter().all(|&size| Stars.generate(0, Some(size)).is_err()));
}

#[test]
fn a_far_star_is_where_it_was_asked_for() {
    for distance in LANDMARKS.into_iter().flat_map(|mark| [mark + 1, mark + JUST_PAST]) {
        for heading in Heading::ALL {
            let lines = heading.star_at(distance);
            if distance < 19_000_000_000 || !lines.is_empty() {
                assert_ne!(tier(&lines), Tier::OffSite, "{distance}");
                assert_eq!(stars(&lines).next().unwrap()[heading.axis], heading.sign * distance);
            }
        }
    }
}

#[test]
fn shrinking_stays_legal_and_ends_small() {
    let has_three_stars = |lines: &[_]| stars(lines).collect::<HashSet<_>>().len() >= 3;
    let suite = Stars.suite(0);
    for case in suite.iter().filter(|case| has_three_stars(&lines_of(&case.input))) {
        let mut current = case.input.clone();
        loop {
            let weight = current.weight();
            let simpler = current.shrink_passes().into_iter().flatten().find(|candidate| {
                assert!(candidate.tier() <= case.tier);
                candidate.weight() < weight && has_three_stars(&lines_of(candidate))
            });
            let Some(simpler) = simpler else { break };
            current = simpler;
        }
        assert!(lines_of(&current).len() <= 6, "{}: {}", case.name, current.clean_text());
    }
}

#[test]
fn lines_of_any_size_can_be_ranked_and_shrunk() {
    let huge = input(vec![[i64::MAX, 1, -i64::MAX], [1, i64::MAX, -1], [1, 0, -1], [0, 1, 0]]);
    assert_eq!(huge.tier(), Tier::OffSite);
    let simpler: Vec<_> = huge.shrink_passes().into_iter().flatten().collect();
    assert_eq!(lines_of(&simpler[0]), [[1, 0, -1], [0, 1, 0]]);
    assert!(simpler[0].weight() < huge.weight());
}

#[test]
fn the_first_difference_is_in_the_problems_words() {
    // Stars at (1, 0), (2, 0) and (4, 0), and the same three at y = -1.
    let lines = input(vec![[0, 1, 0], [0, 1, 1], [1, 0, -1], [1, 0, -2], [1, 0, -4]]);
    for (output, words) in [
        (r#"["**.*", "**.."]"#, "The star at (4, -1) is missing."),
        (r#"["****", "**.*"]"#, "a star at (3, 0), where there is none"),
        (
            r#"["**", "**"]"#,
            "The star at (4, 0) is missing. The picture should be 4 wide and 2 high",
        ),
        (r#"["*.**.*", "..**.*"]"#, "a star at (-1, 0), where"),
        (r#"[".**.*", ".**.*"]"#, "yours is 5 by 2. It has an empty margin."),
        (r#"["*"]"#, "Stars: 6 expected, 1 drawn."),
        ("[]", "yours is 0 by 0"),
        (r#"["**.*", "**."]"#, "row 2 has 3"),
        (r#"["**\u001b*", "**.*"]"#, "Row 1 holds `<ESC>`"),
        (r#"["**.* ", "**.*"]"#, "Row 1 holds `␣` (␣ is a space)"),
        ("\x1b[32m[\"**.*\", \"**.*\"]", "yours is `<ESC>[32m["),
        (&format!("[\"**.*\",{}\"**.*\"]\0", " ".repeat(60)), "\"**.*\"]<NUL>`"),
        (r#"[["*"], ["*"]]"#, "your rows are lists"),
        ("null\n", "no answer"),
        ("**.*\n**.*\n", "should be a list of strings"),
    ] {
        let sentence = lines.check(output, Machine::default()).unwrap().unwrap().sentence;
        assert!(sentence.contains(words), "{output}: {sentence}");
    }
    assert_eq!(lines.check("[\"**.*\",\"**.*\"] \r\n\n", Machine::default()).unwrap(), None);
}

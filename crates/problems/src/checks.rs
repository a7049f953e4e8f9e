//! The tests that every simulation must pass. A problem asks for them with [`check_simulation!`].

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use puri_engines::Machine;

use puri_judge::drawable::View;
use puri_judge::problem::{Confidence, Problem, Tier};
use puri_judge::{Cases, Judge, Judgement};
use puri_kit::{
    Actor, Dice, Engine, Input, Rules, Simulated, Simulation, Variant, divergence, output_of,
    text_of,
};
use puri_picture::{Medium, Picture, Scene};
use puri_text::source::Source;

/// `suite_digest` pins what the seeds generate. When it must change, raise `SUITE_VERSION` with it.
macro_rules! check_simulation {
    ($simulation:ident, suite_digest: $digest:literal) => {
        mod checks {
            use super::$simulation;
            use crate::checks;

            #[test]
            fn what_a_seed_gives_is_pinned() {
                assert_eq!(checks::suite_digest::<$simulation>(), $digest);
            }

            checks::check_simulation!(@each $simulation:
                the_suite_is_legal_and_in_order,
                the_suite_catches_every_variant,
                a_variants_name_leads_back_to_it,
                any_mix_of_variants_can_be_played,
                each_mistake_is_named,
                every_variant_is_replayed_with_what_it_prints,
                the_table_of_mistakes_is_current
            );

            #[test]
            #[ignore = "takes minutes; `each_mistake_is_named` tries a sample"]
            fn every_variant_is_named() {
                checks::variants_are_named::<$simulation>(usize::MAX);
            }
        }
    };
    (@each $simulation:ident: $($check:ident),*) => {$(
        #[test]
        fn $check() {
            checks::$check::<$simulation>();
        }
    )*};
}
pub(crate) use check_simulation;

pub(crate) fn read<S: Simulation>(text: &str) -> Input {
    S::Engine::parse(&Source::from_text("test", text)).unwrap().input().unwrap().clone()
}

fn counted_cases<S: Simulation>(seed: u64) -> Vec<Input> {
    let suite = Simulated::<S>::PROBLEM.suite(seed).into_iter();
    suite
        .filter(|case| case.tier != Tier::Extreme)
        .map(|case| read::<S>(&case.input.clean_text()))
        .collect()
}

pub(crate) fn suite_digest<S: Simulation>() -> u32 {
    let problem = Simulated::<S>::PROBLEM;
    let suite = problem.suite(0).into_iter().map(|case| case.name + &case.input.clean_text());
    let generated = (0..40).map(|seed| problem.generate(seed, None).unwrap().clean_text());
    crc32fast::hash(suite.chain(generated).collect::<String>().as_bytes())
}

pub(crate) fn the_suite_is_legal_and_in_order<S: Simulation>() {
    let problem = Simulated::<S>::PROBLEM;
    read::<S>(S::STATEMENT.example);
    for seed in 0..3 {
        let suite = problem.suite(seed);
        assert!(suite.iter().map(|case| case.tier).is_sorted());
        assert_eq!(suite.iter().map(|case| &case.name).collect::<HashSet<_>>().len(), suite.len());
        let sizes =
            S::format().board_rows().map(|size| problem.generate(seed, Some(size as u64)).unwrap());
        for text in
            suite.into_iter().map(|case| case.input).chain(sizes).map(|one| one.clean_text())
        {
            let input = Input::read(S::format(), &Source::from_text("case", &*text), S::is_legal);
            assert_eq!(input.unwrap().to_string(), text);
        }
    }
}

pub(crate) fn the_suite_catches_every_variant<S: Simulation>() {
    let mut missed = Vec::new();
    for seed in 0..4 {
        let cases = counted_cases::<S>(seed);
        for &variant in S::Slip::all() {
            let wrong = Rules::RIGHT.with(variant);
            if cases.iter().all(|case| divergence::<S>(case, &Rules::RIGHT, &wrong).is_none()) {
                missed.push((seed, variant));
            }
        }
    }
    assert_eq!(missed, []);
}

pub(crate) fn a_variants_name_leads_back_to_it<S: Simulation>() {
    for &variant in S::Slip::all() {
        let rules = Rules::named(variant.mistake().id, variant.name().as_deref());
        assert_eq!(rules, Some(Rules::RIGHT.with(variant)));
    }
}

/// A diagnosis plays the model under whatever mix fits best, so none may panic or loop.
pub(crate) fn any_mix_of_variants_can_be_played<S: Simulation>() {
    let (mut dice, mut printing) = (Dice::new(0), 0);
    for attempt in 0..3000 {
        // Each mistake is as likely as the next, however many variants it has.
        let mistakes = dice.some_of(5, S::Slip::MISTAKES.iter());
        let mix = mistakes.into_iter().flat_map(|&mistake| {
            dice.some_of(1, S::Slip::all().iter().copied().filter(|one| one.mistake() == mistake))
        });
        let mix: Rules<S::Slip> = mix.collect();
        let input = (S::INPUTS.probe)(&mut dice, attempt % 200, None);
        printing += usize::from(!output_of::<S>(&input, &mix).is_empty());
    }
    // Some mistakes end a run before its first line.
    assert!(printing > 2000, "{printing}");
}

fn judge<S: Simulation>(rules: Rules<S::Slip>) -> Judgement {
    let problem = Simulated::<S>::PROBLEM;
    let judge = Judge {
        problem: &(&problem as &dyn Problem),
        subject: &Actor::<S>(rules),
        name: String::new(),
        cases: Cases::Suite { seed: 0, strict: false },
        last_counterexample: None,
        limits: problem.about().limits,
        stop_time: None,
        machine: Machine::default(),
    };
    judge.run(|_| Ok(())).unwrap()
}

pub(crate) fn each_mistake_is_named<S: Simulation>() {
    assert!(judge::<S>(Rules::RIGHT).counterexample.is_none());
    variants_are_named::<S>(3);
}

/// Judges the model as a program with each variant, up to `most` for each mistake.
pub(crate) fn variants_are_named<S: Simulation>(most: usize) {
    let mut misnamed = Vec::new();
    for &mistake in S::Slip::MISTAKES {
        let variants: Vec<_> =
            S::Slip::all().iter().filter(|one| one.mistake() == mistake).collect();
        for &&variant in variants.iter().step_by(variants.len().div_ceil(most).max(1)) {
            let named = judge::<S>(Rules::RIGHT.with(variant)).diagnosis.mistakes;
            let is_right = matches!(&named[..], [only] if only.id == mistake.id
                && only.explains_counterexample == Some(true)
                && (only.confidence == Confidence::Confirmed || only.variant == variant.name()));
            if !is_right {
                let named = named.iter().map(|one| (one.id, one.variant.clone(), one.confidence));
                misnamed.push((variant, named.collect::<Vec<_>>()));
            }
        }
    }
    assert_eq!(misnamed, []);
}

pub(crate) fn replay<S: Simulation>(
    text: &str,
    variant: S::Slip,
    turn: usize,
    output: Option<&str>,
) -> Picture {
    let input = Simulated::<S>::PROBLEM.parse(&Source::from_text("test", text), Machine::default());
    let name = variant.name();
    let mistake = Some((variant.mistake().id, name.as_deref()));
    let view = View { turn: Some(turn), output, mistake, ..View::new(Machine::default()) };
    input.unwrap().picture(&view, Medium::Page).unwrap()
}

/// The rows of figures under a scene that are lines of output.
pub(crate) fn lines_under(scene: &Scene) -> impl Iterator<Item = String> {
    let rows = scene.facts.iter().filter(|row| row.label.contains("output"));
    rows.map(|row| row.facts.iter().map(|fact| fact.value.as_str()).collect::<Vec<_>>().join(" "))
}

pub(crate) fn every_variant_is_replayed_with_what_it_prints<S: Simulation>() {
    let cases = counted_cases::<S>(0);
    for &variant in S::Slip::all() {
        let wrong = Rules::RIGHT.with(variant);
        let shown = cases
            .iter()
            .find_map(|case| Some((case, divergence::<S>(case, &Rules::RIGHT, &wrong)?)));
        let (case, print) = shown.expect("the suite catches every variant");
        let right = output_of::<S>(case, &Rules::RIGHT);
        let turn = right[print.min(right.len() - 1)].turn.max(1);
        let printed = output_of::<S>(case, &wrong);
        let picture =
            replay::<S>(&case.to_string(), variant, turn, Some(&text_of(printed.clone())));

        let labels: Vec<&str> = picture.bookmarks.iter().map(|mark| &*mark.label).collect();
        if print == right.len() {
            // What is printed after the end has no turn of its own in which to part.
            assert!(labels.concat().contains("First wrong line"), "{variant:?}\n{case}");
            continue;
        }
        assert!(labels.concat().starts_with("The mistake"), "{variant:?}\n{case}");
        let lines: HashSet<String> =
            picture.frames.iter().flat_map(|frame| lines_under(&frame.scenes[1])).collect();
        let wrong_line = text_of(printed.get(print).cloned());
        assert!(
            wrong_line.is_empty() || lines.contains(wrong_line.trim_end()),
            "{variant:?}\n{case}"
        );
    }
}

/// With `UPDATE_TABLES` set, it writes the table instead.
pub(crate) fn the_table_of_mistakes_is_current<S: Simulation>() {
    let id = S::STATEMENT.id;
    let mut table = format!(
        "# The known mistakes of `{id}`\n\nThis table follows from `mistakes.rs`: `UPDATE_TABLES=1 cargo test table_of_mistakes` writes it.\n\n\
         | Id | Mistake | The rule | Variants |\n|---|---|---|---|\n"
    );
    for mistake in S::Slip::MISTAKES {
        let variants = S::Slip::all().iter().filter(|one| one.mistake() == *mistake);
        let names: Vec<String> =
            variants.filter_map(|one| Some(format!("`{}`", one.name()?))).collect();
        let names = match names.len() {
            ..=13 => names.join(", "),
            count => format!("{count}, such as {} and {}", names[count / 2], names[count - 1]),
        };
        let (id, title, rule) = (mistake.id, mistake.title, mistake.rule);
        writeln!(table, "| `{id}` | {} ({}) | {rule} | {names} |", title.en, title.ko).unwrap();
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(id.replace('-', "_"))
        .join("mistakes.md");
    if std::env::var_os("UPDATE_TABLES").is_some() {
        std::fs::write(&path, &table).unwrap();
    }
    assert_eq!(
        std::fs::read_to_string(path).unwrap_or_default(),
        table,
        "run again with UPDATE_TABLES=1"
    );
}

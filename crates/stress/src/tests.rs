//! The whole judge, on programs that are closures.

use std::sync::Arc;

use puri_engines::Machine;
use puri_format::Format;
use puri_judge::problem::Legality;
use puri_judge::{
    Call, Cancel, Cases, End, Exam, Helper, Judge, Judgement, Limits, Reply, Run, Subject, Verdict,
    report,
};
use puri_text::error::{Error, Result};
use puri_text::source::Source;

use crate::sample::clean;
use crate::{Comparison, Named, OwnProblem, Parts, Rules, Spacing, Test, Text};

/// It is given the list of an input `N`, `A[N]`, and crashes by giving `None`.
struct Solver(fn(&[i64]) -> Option<i64>);

/// It gives its exit code and what it prints.
struct Tool(fn(&Call<'_>) -> (i32, String));

fn list(input: &str) -> Vec<i64> {
    let all: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert_eq!(all[0] as usize, all.len() - 1, "the count was not kept: {input}");
    all[1..].to_vec()
}

fn crashed(why: &str) -> Run {
    Run { end: End::Crashed, crash: Some(why.into()), ..Run::printing(String::new()) }
}

impl Subject for Solver {
    fn run(&self, input: &str, _: Limits, _: Cancel<'_>) -> Result<Run> {
        Ok(self.0(&list(input))
            .map_or_else(|| crashed("Oops"), |answer| Run::printing(format!("{answer}\n"))))
    }
}

impl Helper for Tool {
    fn call(&self, call: &Call<'_>, _: Cancel<'_>) -> Result<Reply> {
        let (code, output) = self.0(call);
        let run = if code == 0 {
            Run::printing(output)
        } else {
            Run { stderr: output, ..crashed("exit") }
        };
        Ok(Reply { run, exit_code: Some(code), is_broken: code < 0, wanted_file: None })
    }
}

const LARGEST: Solver = Solver(|list| list.iter().max().copied());
/// Wrong where the largest comes last, after something smaller.
const SKIPS_LAST: Solver = Solver(|list| list[..(list.len() - 1).max(1)].iter().max().copied());
const LONG_LISTS: Tool = Tool(|call| {
    let seed: u64 = call.arguments[0].parse().unwrap();
    let items: Vec<String> =
        (0..20 + seed % 7).map(|at| (10 + (seed * 31 + at * at * 17) % 89).to_string()).collect();
    (0, format!("{}\n{}", items.len(), items.join(" ")))
});

fn tools(name: &str, tool: Tool) -> Vec<Named<dyn Helper>> {
    vec![Named { name: name.into(), program: Box::new(tool) }]
}

fn against(reference: Solver) -> Parts {
    Parts {
        reference: Some(Named { name: "ref.py".into(), program: Box::new(reference) }),
        cases: 200,
        ..Parts::default()
    }
}

fn like(sample: &str, parts: Parts) -> Parts {
    Parts { samples: vec![Source::from_text("1.in", sample)], ..parts }
}

fn by_format(text: &str, parts: Parts) -> Parts {
    Parts { format: Some(Format::parse(&Source::from_text("f", text)).unwrap()), ..parts }
}

fn generated(parts: Parts) -> Parts {
    Parts { generators: tools("gen.py", LONG_LISTS), ..parts }
}

fn test(input: &'static str, answer: &'static str) -> Test {
    let text = |text: &'static str| Text::Read(Box::new(move || Ok(text.into())));
    Test {
        name: "1.in".into(),
        input: text(input),
        answer: Some(text(answer)),
        rules: Arc::default(),
        is_large: false,
    }
}

fn judge(parts: Parts, solution: &Solver) -> Result<Judgement> {
    let problem = OwnProblem::new(parts)?;
    let judge = Judge {
        problem: &problem,
        subject: solution,
        name: "main.py".into(),
        cases: Cases::Suite { seed: 0, strict: false },
        last_counterexample: None,
        limits: problem.terms().limits,
        stop_time: None,
        machine: Machine::default(),
    };
    judge.run(|_| Ok(()))
}

fn counterexample(parts: Parts, solution: &Solver) -> (String, Legality) {
    let example = judge(parts, solution).unwrap().counterexample.expect("it fails");
    (example.input.clean_text(), example.input.legality())
}

#[track_caller]
fn assert_refused(parts: Parts, solution: &Solver, words: &str) {
    match judge(parts, solution) {
        Err(Error::Message(message)) => assert!(message.contains(words), "{message}"),
        other => panic!("{:?}", other.map(|judgement| judgement.verdict)),
    }
}

#[test]
fn each_source_of_inputs_gives_a_tiny_counterexample_and_says_how_sure_it_is() {
    let unchecked = ("2\n1 2\n".to_owned(), Legality::Unchecked);
    assert_eq!(counterexample(like("4\n50 7 31 7", against(LARGEST)), &SKIPS_LAST), unchecked);
    assert_eq!(counterexample(generated(against(LARGEST)), &SKIPS_LAST), unchecked);
    let format = by_format("N: 3..50\nA[N]: 5..99", against(LARGEST));
    assert_eq!(counterexample(format, &SKIPS_LAST), ("3\n5 5 6\n".into(), Legality::Certain));
}

#[test]
fn with_a_validator_every_step_is_legal() {
    let validator = Tool(|call| {
        (
            i32::from(list(call.stdin).len() < 4 || list(call.stdin).iter().any(|&n| n < 10)),
            String::new(),
        )
    });
    let parts = Parts { validators: tools("v.py", validator), ..generated(against(LARGEST)) };
    assert_eq!(counterexample(parts, &SKIPS_LAST), ("4\n10 10 10 11\n".into(), Legality::Certain));
}

#[test]
fn a_generators_own_output_is_certain() {
    let parts =
        Parts { generators: tools("gen.py", Tool(|_| (0, "2\n1 2".into()))), ..against(LARGEST) };
    assert_eq!(counterexample(parts, &SKIPS_LAST), ("2\n1 2\n".into(), Legality::Certain));
}

#[test]
fn an_input_on_which_the_reference_fails_is_never_a_counterexample() {
    let needs_three =
        || against(Solver(|list| list.iter().max().copied().filter(|_| list.len() >= 3)));
    assert_eq!(counterexample(like("4\n50 7 31 7", needs_three()), &SKIPS_LAST).0, "3\n1 1 2\n");
    assert_eq!(counterexample(generated(needs_three()), &SKIPS_LAST).0, "3\n1 1 2\n");

    let wrong_only_there =
        Solver(|list| Some(if list.len() < 3 { -1 } else { *list.iter().max()? }));
    let judgement = judge(like("4\n50 7 31 7", needs_three()), &wrong_only_there).unwrap();
    assert_eq!(judgement.verdict, Verdict::Accepted);
    let json = report::json(&judgement, 0);
    assert!(
        json.contains("left out") && json.contains("the reference ref.py fails on random-"),
        "{json}"
    );
    assert!(json.contains(r#""assumed_format": "N: 1..10\nA[N]: 1..100\n""#), "{json}");
    // The user's own format says that such an input is legal.
    assert_refused(
        by_format("N: 1..9\nA[N]: 1..9", needs_three()),
        &LARGEST,
        "the reference ref.py fails on random-1: Oops",
    );
}

#[test]
fn a_failing_program_of_the_problem_is_named_and_gives_no_verdict() {
    let broken = || against(Solver(|_| None));
    assert_refused(
        generated(broken()),
        &SKIPS_LAST,
        "the reference ref.py fails on gen.py 1: Oops",
    );
    assert_refused(like("1\n5", broken()), &SKIPS_LAST, "the reference ref.py fails on 1.in");
    let fails = || Tool(|_| (3, "broken".into()));
    let generators = tools("gen.py", fails());
    assert_refused(
        Parts { generators, ..against(LARGEST) },
        &LARGEST,
        "the generator gen.py fails on the seed 1: broken",
    );
    let validators = tools("v.py", fails());
    assert_refused(
        Parts { validators, ..generated(against(LARGEST)) },
        &SKIPS_LAST,
        "the validator v.py refuses gen.py 1",
    );
    let checkers = tools("c.py", fails());
    assert_refused(
        Parts { checkers, ..generated(against(LARGEST)) },
        &SKIPS_LAST,
        "the checker c.py fails",
    );
    let checkers = tools("c.py", Tool(|_| (1, "no".into())));
    assert_refused(
        Parts { checkers, ..generated(against(LARGEST)) },
        &LARGEST,
        "c.py rejects the answer of the reference",
    );
}

#[test]
fn a_checker_decides_in_place_of_the_comparison() {
    let any_item = || {
        let checker = Tool(|call| {
            let file =
                |at: usize| call.files.iter().find(|file| file.0 == call.arguments[at]).unwrap().1;
            (
                i32::from(!list(file(0)).contains(&file(1).trim().parse().unwrap())),
                "not in the list".into(),
            )
        });
        Parts { checkers: tools("c.py", checker), ..generated(against(LARGEST)) }
    };
    assert_eq!(judge(any_item(), &SKIPS_LAST).unwrap().verdict, Verdict::Accepted);
    let example =
        judge(any_item(), &Solver(|list| Some(list.iter().sum()))).unwrap().counterexample.unwrap();
    assert_eq!(example.input.clean_text(), "2\n1 1\n");
    assert_eq!(example.difference.unwrap().sentence, "The checker c.py says: not in the list");
}

#[test]
fn a_test_with_no_reference_is_reported_whole_unless_other_outputs_may_be_right() {
    let parts = |lacks_checker| {
        let rules = Arc::new(Rules { lacks_checker, ..Rules::default() });
        Parts { tests: vec![Test { rules, ..test("3\r\n4 5 6", "6") }], ..Parts::default() }
    };
    assert_eq!(counterexample(parts(false), &SKIPS_LAST), ("3\n4 5 6\n".into(), Legality::Certain));
    assert_refused(parts(true), &SKIPS_LAST, "allows several, and has no checker");
    assert_eq!(judge(parts(true), &LARGEST).unwrap().verdict, Verdict::Accepted);
}

#[test]
fn outputs_are_compared_as_each_site_does() {
    let lines = Comparison::default();
    let words = Comparison { ignores_case: true, spacing: Spacing::Any, ..lines };
    let exact = Comparison { spacing: Spacing::Exact, ..lines };
    let absolute = Comparison { absolute_tolerance: Some(0.01), ..lines };
    let relative = Comparison { relative_tolerance: Some(0.01), ..lines };
    for (comparison, answer, output, wrong_line) in [
        (lines, "1 2\n3\n", "1 2 \r\n3\n\n", None),
        (lines, "1 2\n3\n", "1\n2 3", None),
        (lines, "1\n2\n", "1\n3\n", Some(2)),
        (lines, "1\n2\n", "1\n", Some(2)),
        (lines, "1\n", "1\n\n2\n", Some(3)),
        (lines, " *\n**\n", "*\n**\n", Some(1)),
        (lines, "1\n2\n", "1\n\n2\n", Some(2)),
        (lines, "YES", "yes", Some(1)),
        (lines, "1", "1.0", Some(1)),
        (lines, "1 2", "1\u{a0}2", Some(1)),
        (lines, "", "\n", None),
        (words, "YES 1\n", "\n yes\t\n\n1", None),
        (exact, "1\n", "1", Some(1)),
        (absolute, "0.5 x", "5.05e-1 x", None),
        (absolute, "100", "100.5", Some(1)),
        (relative, "100", "100.5", None),
        (relative, "100", "nan", Some(1)),
    ] {
        let found = comparison.difference(answer, output).map(|difference| difference.line);
        assert_eq!(found, wrong_line, "{answer:?} and {output:?} under {comparison:?}");
    }
    assert!(
        lines.layout_note("1 2\n", "1\n2\n").is_some()
            && lines.layout_note("1 2\n", "1 2 ").is_none()
    );
    assert!(lines.difference("0.333333", "0.33333333").unwrap().sentence.contains("--tolerance"));
}

#[test]
fn a_pasted_sample_gives_the_clean_one() {
    let clean = |text: &str| clean(&Source::from_text("s", text), None).unwrap().text().to_owned();
    for pasted in [
        "2\r\n3 -4 \r\n\r\n",
        "\n```text\n2\n3\u{a0}−4\n```",
        "예제 입력 1 복사\n2\n3\t-4\n예제 출력 1\n-1",
        "Sample Input #2:\r2\r3 -4\u{200b}",
    ] {
        assert_eq!(clean(pasted), "2\n3 -4\n", "{pasted:?}");
    }
    assert_eq!(clean("input\n"), "input\n");
}

#[test]
fn a_reference_that_contradicts_the_tests_is_not_believed() {
    let parts = || Parts {
        tests: vec![test("3\n4 9 6", "9"), test("2\n1 30", "30")],
        ..against(Solver(|list| Some(list[0])))
    };
    assert_refused(
        generated(parts()),
        &LARGEST,
        "the reference ref.py does not give the answer that the problem has for 1.in",
    );
    let judgement = judge(parts(), &SKIPS_LAST).unwrap();
    assert!(
        report::json(&judgement, 0)
            .contains("No failure can be shrunk, since the reference ref.py")
    );
    assert_eq!(judgement.counterexample.unwrap().input.clean_text(), "2\n1 30\n");

    let large = Test { is_large: true, ..test("3\n4 5 6", "6") };
    assert_eq!(
        counterexample(Parts { tests: vec![large], ..parts() }, &SKIPS_LAST).0,
        "3\n4 5 6\n"
    );
}

#[test]
fn a_validator_that_breaks_on_some_inputs_is_not_taken_to_refuse_them() {
    let validators =
        tools("v.c", Tool(|call| (-i32::from(list(call.stdin).len() == 2), String::new())));
    assert_refused(
        Parts { validators, ..by_format("N: 1..9\nA[N]: 1..9", against(LARGEST)) },
        &LARGEST,
        "the validator v.c fails on",
    );
}

#[test]
fn a_generator_that_ignores_its_seed_earns_a_note() {
    let has_note = |parts| {
        report::json(&judge(parts, &LARGEST).unwrap(), 0).contains("of the inputs were different")
    };
    assert!(has_note(Parts {
        generators: tools("gen.c", Tool(|_| (0, "1\n5".into()))),
        ..against(LARGEST)
    }));
    assert!(!has_note(generated(against(LARGEST))));
}

#[test]
fn a_few_cases_still_reach_the_largest_size() {
    let parts = Parts { cases: 6, ..by_format("N: 1..300\nA[N]: 1", against(LARGEST)) };
    assert_eq!(
        list(&counterexample(parts, &Solver(|list| Some(1 + list.len() as i64 / 300))).0).len(),
        300
    );
}

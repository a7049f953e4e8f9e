//! `puri judge DIR`. These layouts are stored data: they must keep giving these results.

use super::*;

#[test]
fn a_folder_of_tests_is_read_as_it_was_saved() {
    let files = [
        ("p/test/sample-1.in", "2\r\n1 2"),
        ("p/test/sample-1.out", "\u{feff}3\r\n"),
        ("p/test/b.in", "3\n1 7 1\n"),
        ("p/test/b.ans", "9"),
        ("p/test/c.in", "1\n1\n"),
    ];
    let Some(folder) = Folder::with(&files) else { return };
    let report = folder.report("judge p/test right.py", "accepted");
    assert!(
        report["cases_run"] == 2 && report["notes"][0].as_str().unwrap().contains("c.in"),
        "{report:#}"
    );
    assert_eq!(folder.counterexample("judge p main.py"), ["3\n1 7 1\n", "certain"]);
    folder.write("p/correct.py", SUM);
    folder.write("p/a.input.in", "1\n1\n");
    folder.write("p/a.input.out", "1\n");
    assert_eq!(folder.counterexample("judge p main.py"), ["1\n7\n", "unchecked"]);
    folder.assert_refuses("judge . main.py", "has no tests");
    folder.assert_refuses("judge p/test/b.in main.py", "is a file");
}

#[test]
fn an_id_wins_over_a_folder_of_its_name() {
    let Some(folder) = Folder::with(&[("queens/1.in", "1\n5\n"), ("queens/1.out", "5\n")]) else {
        return;
    };
    assert_eq!(folder.report("judge queens right.py", "runtime-error")["problem"], "queens");
    assert_eq!(folder.report("judge ./queens right.py", "accepted")["problem"], "./queens");
    folder.assert_refuses("judge queens right.py --cases 5", "leave out --cases");
    folder.assert_refuses("judge queen right.py", "did you mean `queens`?");
}

#[test]
fn a_package_is_judged_by_its_flags_and_shrunk_by_its_programs() {
    let validator = "import sys\nsys.exit(42 if int(input()) >= int(sys.argv[1]) else 43)\n";
    let Some(folder) = Folder::with(&[
        (
            "p/problem.yaml",
            "name: Sum\nvalidator_flags: float_absolute_tolerance 0.5\nlimits:\n  memory: 100\n",
        ),
        ("p/.timelimit", "1.5\n"),
        ("p/data/sample/1.in", "2\n1 2\n"),
        ("p/data/sample/1.ans", "3.25\n"),
        ("p/data/secret/testdata.yaml", "input_validator_flags: 2\n"),
        ("p/data/secret/deep/1.in", "5\n7 4 4 9 3\n"),
        ("p/data/secret/deep/1.ans", "27\n"),
    ]) else {
        return;
    };
    assert!(folder.puri("judge p right.py").success().contains("of 6500"));
    assert_eq!(folder.counterexample("judge p main.py"), ["5\n7 4 4 9 3\n", "certain"]);
    folder.write("p/submissions/accepted/a.py", SUM);
    assert_eq!(folder.counterexample("judge p main.py"), ["1\n7\n", "unchecked"]);
    folder.write("p/input_validators/v/validate.py", validator);
    assert_eq!(folder.counterexample("judge p main.py"), ["2\n7 1\n", "certain"]);
    folder.write("p/input_validators/other.ctd", "");
    assert_eq!(folder.counterexample("judge p main.py"), ["2\n7 1\n", "unchecked"]);

    folder.write("p/submissions/accepted/a.py", "print 5\n");
    let report = folder.report("judge p main.py", "wrong-answer");
    assert_eq!(report["counterexample"]["input"], "5\n7 4 4 9 3\n");
    assert!(
        report["notes"][0]
            .as_str()
            .unwrap()
            .ends_with("submissions/accepted/a.py does not compile"),
        "{report:#}"
    );

    folder.write("p/problem.yaml", "validator_flags: float_tolerance\n");
    folder.assert_refuses("judge p main.py", "problem.yaml: `float_tolerance` is unknown");
    folder.write("p/problem.yaml", "limits: [\n");
    folder.assert_refuses("judge p main.py", "problem.yaml: ");
    folder.write("p/problem.yaml", "validation: custom interactive\n");
    folder.assert_refuses("judge p main.py", "it is of the type `interactive`");
}

#[test]
fn a_packages_own_output_validator_is_called_as_kattis_does() {
    let checker = "import sys\n_, _, answer, feedback, slack = sys.argv\nopen(feedback + 'judgemessage.txt', 'w').write('too low')\nsys.exit(42 if int(input()) + int(slack) >= int(open(answer).read()) else 43)\n";
    let Some(folder) = Folder::with(&[
        (
            "p/problem.yaml",
            "problem_format_version: 2025-09\ntype: pass-fail\nlimits: {time_limit: 1}\n",
        ),
        ("p/output_validator/check.py", checker),
        ("p/data/secret/test_group.yaml", "output_validator_args: [7]\n"),
        ("p/data/secret/1.in", "1\n7\n"),
        ("p/data/secret/1.ans", "7\n"),
    ]) else {
        return;
    };
    folder.report("judge p main.py", "accepted");
    folder.write("p/data/secret/1.yaml", "output_validator_args: ['6']\n");
    let report = folder.report("judge p main.py", "wrong-answer");
    assert_eq!(report["first_difference"], "The checker output_validator/check.py says: too low");
    folder.write("p/output_validator/check.py", "pass\n");
    folder.assert_refuses("judge p main.py", "the checker output_validator/check.py fails");
}

#[test]
fn a_problem_of_testcase_ac_is_found_in_a_clone_and_built_with_its_header() {
    let validator = "#include \"testlib.h\"\nint main() { int n; return scanf(\"%d\", &n) == 1 && n >= FEWEST ? 0 : 3; }";
    let Some(folder) = Folder::with(&[
        ("lib/third_party/testlib/testlib.h", "#include <cstdio>\n#define FEWEST 2\n"),
        (
            "lib/testcase/boj/1/metadata.yaml",
            "title: \"합\"\ntimeLimitMs: 500\nmemoryLimitMb: 4\ncodes:\n  validator.cpp: cpp14\n",
        ),
        ("lib/testcase/boj/1/correct_a.go", "package main"),
        ("lib/testcase/boj/1/correct_b.py", SUM),
        ("lib/testcase/boj/1/rejected_a.py", "raise SystemExit(1)"),
        ("lib/testcase/boj/1/generator_a.py", GENERATOR),
        ("lib/testcase/boj/1/singlegen_a.py", "print(2)\nprint(5, 5)"),
        ("lib/testcase/boj/1/testcase_1.in.txt", "2\n1 1\n"),
        ("lib/testcase/boj/1/testcase_1.out.txt", "2\n"),
        ("lib/testcase/boj/1/testcase_2.txt", "2\n1 2\n"),
        ("lib/testcase/boj/1/validator.cpp", validator),
        ("lib/testcase/boj/2/metadata.yaml", "outputOnly: true\n"),
        ("lib/testcase/boj/2/correct.py", "print('Hello')"),
    ])
    .filter(|_| installed("g++")) else {
        return;
    };
    let report = folder.report("judge boj/1 right.py --library lib --cases 5", "accepted");
    assert_eq!((&report["cases_run"], &report["problem"]), (&8.into(), &"boj/1".into()));
    let [input, legality] = folder.counterexample("judge lib/testcase/boj/1 main.py");
    assert!(["2\n7 1\n", "2\n1 7\n"].contains(&&*input) && legality == "certain", "{input}");
    folder.write("lib/testcase/boj/1/singlegen_a.py.out", "11\n");
    assert_eq!(folder.counterexample("judge lib/testcase/boj/1 right.py --cases 1")[0], "2\n5 5\n");

    let mut by_variable = command();
    by_variable
        .args(["judge", "boj/2", "--command", "echo Hello"])
        .env("PURI_LIBRARY", folder.path("lib"));
    assert!(finish(&mut by_variable, "").success().contains("1 of 1 cases"));
    folder.assert_refuses("judge boj/1 main.py", "--library or PURI_LIBRARY");
    folder.assert_refuses("judge boj/3 main.py --library lib", "here or in the library lib");
}

#[test]
fn a_limit_of_zero_is_no_limit_of_the_problem() {
    let Some(folder) = Folder::with(&[
        ("p/metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 0\n"),
        ("p/1.in", "1\n5\n"),
        ("p/1.out", "5\n"),
        ("large.py", "held = b'5' * (150 << 20)\nprint(5)\n"),
    ]) else {
        return;
    };
    folder.report("judge p large.py", "accepted");
}

#[test]
fn check_follows_the_conventions_of_other_checkers() {
    let Some(folder) =
        Folder::with(&[("in", "4\n"), ("bad", "x\n"), ("two", "2\n"), ("feedback/.keep", "")])
    else {
        return;
    };
    let testlib = |files: &str| folder.puri(&format!("check queens-count --style testlib {files}"));
    assert_eq!(
        ["in two in", "in in two", "bad two two"].map(|files| testlib(files).code),
        [0, 1, 3]
    );
    assert!(testlib("in in two").stderr.starts_with("Wrong answer"));
    assert_eq!(["in in two report", "in in two two"].map(|files| testlib(files).code), [1, 3]);
    assert!(std::fs::read_to_string(folder.path("report")).unwrap().starts_with("Wrong answer"));

    let kattis = |input: &str, output: &str| {
        let words = [
            "check",
            "queens-count",
            "--style",
            "kattis",
            input,
            "in",
            "feedback/",
            "case_sensitive",
        ];
        finish(command().args(words).current_dir(folder.path("")), output).code
    };
    assert_eq!([kattis("in", "2"), kattis("bad", "2"), kattis("in", "4")], [42, 2, 43]);
    assert!(
        std::fs::read_to_string(folder.path("feedback/judgemessage.txt"))
            .unwrap()
            .starts_with("Wrong answer")
    );
}

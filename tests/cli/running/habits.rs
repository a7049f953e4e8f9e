//! Files as learners really have them.

use super::desk::{Desk, accepted, expect};

#[test]
fn any_file_name_will_do() {
    let folder = "87377.\u{2005}교점에\u{2005}별 만들기/$(exit 1) '내' 풀이";
    accepted("queens-count", &format!("{folder}.py"), "print(int(input()) // 2); exit()");
    accepted(
        "queens-count",
        &format!("{folder}.c"),
        "int puts(const char*); int main(){puts(\"2\");}",
    );
    accepted("queens-count", &format!("{folder}.rs"), "fn main() { println!(\"2\"); }");
    accepted("queens-count", "random.py", "import random\nprint(random.choice([2]))");
}

#[test]
fn a_java_entry_point_is_found_wherever_it_is() {
    let inner = r#"package 프로그래머스.level2;
        public class 교점에_별_만들기 {
            private class 풀이 { String[] solution(int[][] line) { return new String[] {"*"}; } }
            public static void main(String[] args) { System.exit(3); }
        }"#;
    accepted("stars", "내 풀이.java", inner);
    let hidden = r#"class Helper { int solution(int n) { return n; } }
        class Q { private static String[] solution(int[][] line) { return new String[] {"*"}; } }"#;
    accepted("stars", "Solution.java", hidden);
    let whole = r#"package boj.gold;
        class 퀸 { public static void main(String[] args) {
            System.out.println(new java.util.Scanner(System.in).nextInt() / 2);
        } }"#;
    accepted("queens-count", "9663.java", whole);
}

#[test]
fn own_trials_and_prints_stay_out_of_the_answer() {
    let python = "seen = []\n\
        def solution(line):\n    seen.append('*')\n    print('debug', line)\n    return seen\n\
        def trial(): solution([])\ntrial()\nresult = solution([])\nprint(result)\nif __name__ == '__main__':\n    raise SystemExit(1)\n";
    accepted("stars", "a.py", python);
    let shadowed =
        "def same(input): return input\nSTAR = same('*')\ndef solution(line): return [STAR]";
    accepted("stars", "a.py", shadowed);
    let javascript = "const seen = [];\n\
        const solution = (line) => { console.log(line); seen.push('*'); return seen; }\n\
        console.log(solution([\n[1, 2, 3]]))\nmodule.exports = solution;";
    accepted("stars", "a.js", javascript);
    accepted("stars", "module.js", "export function solution(line) { return ['*']; }");
    let cpp = "#include <cstdio>\nusing namespace std;\n#define int long long\n\
        vector<string> solution(const vector<vector<int>> &line) { puts(\"debug\"); return {\"*\"}; }\n\
        signed main() { return 1; }";
    accepted("stars", "a.cpp", cpp);
}

#[test]
fn the_c_form_of_the_function_is_called_too() {
    let source = "#include <stdlib.h>\n\
        char** solution(int** line, size_t line_rows, size_t line_cols) {\n\
            char** answer = (char**)malloc(sizeof(char*));\n\
            answer[0] = (char*)calloc(2, 1);\n\
            answer[0][0] = line_rows == 2 && line[1][1] == 1 ? '*' : '.';\n\
            return answer;\n}";
    accepted("stars", "a.c", source);
    accepted("stars", "a.cpp", source);
}

#[test]
fn each_case_starts_afresh() {
    let right = std::fs::read_to_string(crate::support::program("stars/right.cpp")).unwrap();
    let global = right.replace("vector<long long> xs, ys;", "static vector<long long> xs, ys;");
    assert_ne!(global, right);
    let Some(desk) = Desk::with("a.cpp", global) else { return };
    assert_eq!(desk.report(desk.judging("stars").arg(&desk.file))["verdict"], "accepted");
}

#[test]
fn data_files_are_supplied_and_noted() {
    let c = "#include <stdio.h>\nint main() {\n\
        freopen(\"C:\\\\work\\\\in.txt\", \"r\", stdin);\nfreopen(\"output.txt\", \"w\", stdout);\n\
        int n; scanf(\"%d\", &n); printf(\"%d\\n\", n / 2); }";
    if let Some(notes) = accepted("queens-count", "a.c", c) {
        assert!(notes.contains("Line 3 reads") && notes.contains("Line 4 writes"), "{notes}");
    }
    let python = "import sys\nsys.stdin = open('input.txt')\nprint(int(input()) // 2)";
    let node = "console.log(require('fs').readFileSync(__dirname + '/예제.txt') / 2)";
    for (name, source) in [("a.py", python), ("a.js", node)] {
        assert!(
            accepted("queens-count", name, source).is_none_or(|notes| notes.contains("submit"))
        );
    }
}

#[test]
fn what_the_site_takes_earns_no_note() {
    let guarded = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\n\
        freopen(\"input.txt\", \"r\", stdin);\n#endif\nputs(\"2\"); }";
    let node = "const path = process.platform === 'win32' ? 'input.txt' : '/dev/stdin';\n\
        console.log(require('fs').readFileSync(path) / 2); process.exit()";
    for (name, source) in [("a.c", guarded), ("a.py", "print(int(*open(0)) // 2)"), ("a.js", node)]
    {
        assert_eq!(accepted("queens-count", name, source).unwrap_or_default(), "");
    }
}

#[test]
fn concurrent_runs_each_read_their_own_input_file() {
    let counts = "0,1,0,0,2,10,4,40,92,352,724,2680,14200,73712,365596,2279184";
    let source = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint counts[] = {{{counts}}};\n\
         int main() {{ usleep(20000); int n; fscanf(fopen(\"input.txt\", \"r\"), \"%d\", &n);\n\
         printf(\"%d\\n\", counts[n]); }}"
    );
    let Some(desk) = Desk::with("a.c", source) else { return };
    let report = desk.report(desk.judging("queens-count").arg(&desk.file).args(["--threads", "4"]));
    assert_eq!(report["verdict"], "accepted", "{report:#}");
}

#[test]
fn sources_are_decoded_first() {
    accepted(
        "queens-count",
        "a.c",
        "\u{feff}#include <stdio.h>\r\nint main() {\r\nputs(\"2\"); }\r\n",
    );
    // `답 = 2  # 퀸` and `print(답)` in CP949.
    accepted("queens-count", "a.py", b"\xb4\xe4 = 2  # \xc4\xfd\r\nprint(\xb4\xe4)\r\n");
}

#[test]
fn a_forgotten_header_is_forgiven_and_noted() {
    // With every header included, `y1` would clash with the function of that name.
    let source = "#include <cstdio>\nint y1 = 2;\n\
        int main() { std::tuple<int> t(y1); printf(\"%d\\n\", std::get<0>(t)); }";
    assert!(
        accepted("queens-count", "a.cpp", source).is_none_or(|notes| notes.contains("<tuple>"))
    );
}

#[test]
fn debug_prints_are_named() {
    let file = ("a.py", "n = int(input())\nprint('n is', n)\nprint([1, 0, 0, 2][n - 1])");
    let Some(report) = expect("wrong-answer", "queens-count", file, &[]) else { return };
    assert_eq!(report["mistakes"][0]["id"], "extra-output");
}

#[test]
fn another_runtime_or_any_command_can_be_judged() {
    if crate::support::installed("pypy3") {
        let source = "import sys\ndef solution(line):\n    return ['*' * ('PyPy' in sys.version)]";
        expect("accepted", "stars", ("a.py", source), &["--runtime", "pypy3"]);
    }
    let Some(desk) = Desk::with("half.sh", "read n; echo $((n / 2))") else { return };
    let report = desk.report(desk.judging_once("queens-count").args(["--command", "sh half.sh"]));
    assert_eq!(report["verdict"], "accepted");
}

//! Runs are copies of one loaded program. None may see what an earlier one did, or be charged for it.

use super::desk::Desk;

const TOTALS: &str = "1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184";

/// Judges on the whole suite of `queens-count`, one run after another.
#[track_caller]
fn assert_accepted(name: &str, source: &str, flags: &[&str]) {
    let Some(desk) = Desk::with(name, source.replace("TOTALS", TOTALS)) else { return };
    let report = desk
        .report(desk.judging("queens-count").arg(&desk.file).args(["--threads", "1"]).args(flags));
    assert!(
        report["verdict"] == "accepted" && report["cases_run"].as_u64() > Some(10),
        "{report:#}"
    );
}

#[test]
fn a_python_run_starts_with_nothing_of_the_last() {
    let source = "import builtins, math, os, sys, threading, time
assert not hasattr(builtins, 'seen') and not hasattr(math, 'seen') and 'SEEN' not in os.environ
assert sys.getrecursionlimit() == 1000 and threading.active_count() == 1 and len(sys.argv) == 1
assert os.path.basename(os.getcwd()) == 'work' and not os.path.exists('inner')
assert not [name for name in os.environ if 'TEMPLATE' in name]
builtins.seen = math.seen = os.environ['SEEN'] = 'yes'
sys.setrecursionlimit(5000)
threading.Thread(target=time.sleep, args=(99,), daemon=True).start()
print([TOTALS][int(input()) - 1])
os.mkdir('inner')
os.chdir('inner')
sys.stdin.close()
";
    assert_accepted("main.py", source, &[]);
}

#[test]
fn a_native_run_starts_with_nothing_of_the_last() {
    let source = "#include <cstdio>
#include <iostream>
int totals[] = {TOTALS}, runs, fork[5], wait4, syscall;
int read_at_start() { int n; std::cin >> n; return n; }
int n = read_at_start();
int main(int count, char **) {
    static int seen;
    std::cout << totals[n - 1] + runs++ + seen++ + fork[0]++ + count - 1 << std::hex;
}";
    assert_accepted("main.cpp", source, &[]);
}

#[test]
fn a_run_is_charged_only_its_own_time() {
    let source = "#include <stdio.h>
#include <time.h>
int totals[] = {TOTALS}, n;
int main(void) {
    while (clock() < CLOCKS_PER_SEC / 20) {}
    return scanf(\"%d\", &n) != 1 || printf(\"%d\", totals[n - 1]) < 0;
}";
    assert_accepted("main.c", source, &["--time-limit", "0.4"]);
}

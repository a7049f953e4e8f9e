//! Runs are copies of one loaded program, or share a JVM.
//! None may see what an earlier one did, or be charged for it.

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

#[test]
fn what_python_prints_as_it_clears_up_is_kept() {
    let answer = "str([TOTALS][int(input()) - 1])";
    for source in [
        format!("out = open(1, 'w')\nout.write({answer})\n"),
        format!("import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\nout.write({answer})\n"),
        format!("import atexit\natexit.register(print, {answer})\n"),
        format!(
            "class Last:\n    def __del__(self): print(self.text)\nlast = Last()\nlast.text = {answer}\n"
        ),
        format!("from threading import Timer\nTimer(0.01, print, [{answer}]).start()\n"),
    ] {
        assert_accepted("main.py", &source, &[]);
    }
}

/// `body` has the right answer in `answer`.
#[track_caller]
fn assert_java_accepted(members: &str, body: &str) {
    let source = format!(
        "import java.io.*;\nimport java.util.*;\npublic class Main {{\n{members}
        static int[] totals = {{TOTALS}};
        public static void main(String[] a) throws Exception {{
            Scanner in = new Scanner(System.in);
            int answer = totals[in.nextInt() - 1];\n{body}\n}} }}"
    );
    assert_accepted("Main.java", &source, &[]);
}

#[test]
fn a_java_run_starts_with_no_statics_streams_or_files_of_the_last() {
    assert_java_accepted(
        "static int runs; static class Inner { static List<Integer> seen = new ArrayList<>(); }
        static ThreadLocal<Integer> own = new ThreadLocal<>();",
        r#"answer += runs++ + Inner.seen.size() + (own.get() == null ? 0 : 1);
        Inner.seen.add(1); own.set(1); totals[0] = totals[5] = 7;
        if (!new File("mark").createNewFile()) answer++;
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(answer + "\n"); out.close(); in.close();
        System.out.println("lost, as the stream is closed");
        System.setOut(null);"#,
    );
}

#[test]
fn a_java_run_ends_as_its_threads_and_exit_say() {
    assert_java_accepted(
        "",
        r#"Runnable late = () -> { try { Thread.sleep(60); } catch (Exception e) {} System.out.println(answer); };
        if (answer == 4) {
            Thread noise = new Thread(() -> { try { Thread.sleep(400); } catch (Exception e) {} System.out.println("noise"); });
            noise.setDaemon(true); noise.start();
            System.out.println(answer);
        } else if (answer % 4 == 0) {
            new Thread(null, late, "deep", 1 << 26).start();
        } else {
            System.out.println(answer);
            try { System.exit(0); } catch (Throwable all) { System.out.println("caught"); } finally { System.out.println("late"); }
        }"#,
    );
}

#[test]
fn a_java_run_does_not_see_what_the_last_left_in_the_library() {
    let by_name = r#"System.out.println(System.setProperty("seen", "yes") == null ? answer : -1);"#;
    assert_java_accepted("", by_name);
    // No search of the source would find this one. A cold run overrules the failure that it causes.
    let unforeseen = "boolean isFirst = java.net.HttpURLConnection.getFollowRedirects();
        java.net.HttpURLConnection.setFollowRedirects(false);
        System.out.println(isFirst ? answer : -1);";
    assert_java_accepted("", unforeseen);
}

#[test]
fn a_java_run_is_held_to_its_own_limits() {
    let Some(desk) = Desk::with(
        "Main.java",
        format!(
            "public class Main {{ public static void main(String[] a) {{
                int n = new java.util.Scanner(System.in).nextInt();
                long[] much = new long[n == 9 ? 12_000_000 : 1];
                System.out.println(new int[] {{{TOTALS}}}[n - 1] + much[0]);
            }} }}"
        ),
    ) else {
        return;
    };
    let with_limit = |megabytes| {
        desk.report(
            desk.judging("queens-count").arg(&desk.file).args(["--memory-limit", megabytes]),
        )
    };
    let roomy = with_limit("250");
    assert!(
        roomy["verdict"] == "accepted" && roomy["memory_kb"].as_u64() > Some(96_000),
        "{roomy:#}"
    );
    assert_eq!(with_limit("90")["verdict"], "memory-limit");
}

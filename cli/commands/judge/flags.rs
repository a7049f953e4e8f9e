//! The solution and the flags, which `judge` and `stress` share.

use std::path::PathBuf;
use std::time::Duration;

use puri_text::tr;

#[derive(clap::Args)]
pub(crate) struct Flags {
    #[arg(required_unless_present = "command", help = tr!(
        "Your file, unedited: Python, C, C++, Java, JavaScript or Rust",
        "제출할 파일 그대로: Python, C, C++, Java, JavaScript, Rust",
    ))]
    pub(crate) solution: Option<PathBuf>,
    #[arg(long, value_name = "CMD", conflicts_with_all = ["solution", "runtime", "watch"], help = tr!(
        "Judge a shell command that reads standard input, for any other language",
        "표준 입력을 읽는 셸 명령을 채점합니다. 그 밖의 언어에 씁니다",
    ))]
    pub(crate) command: Option<String>,
    #[arg(long, help = tr!("Print the report as JSON", "결과를 JSON으로 출력합니다"))]
    pub(crate) json: bool,
    #[arg(long, value_name = "OUT.html", help = tr!(
        "Also write the report as a page, with a replay",
        "결과를 리플레이가 담긴 웹 페이지로도 저장합니다",
    ))]
    pub(crate) report: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = tr!(
        "Save the counterexample and both outputs in this folder",
        "반례와 정답, 내 출력을 이 폴더에 저장합니다",
    ))]
    pub(crate) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(
        "Judge on this input instead of the suite",
        "테스트 케이스 대신 이 입력으로 채점합니다",
    ))]
    pub(crate) input: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 0, help = tr!(
        "Another seed gives other cases",
        "시드를 바꾸면 다른 테스트 케이스로 채점합니다",
    ))]
    pub(crate) seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = tr!(
        "The time limit, with no allowance for the language",
        "시간 제한 (언어별 추가 시간 없음)",
    ))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 24), help = tr!(
        "The memory limit, with no allowance for the language",
        "메모리 제한 (언어별 추가 메모리 없음)",
    ))]
    pub(crate) memory_limit: Option<u64>,
    #[arg(long, value_name = "PROGRAM", help = tr!(
        "Another interpreter or compiler, such as pypy3",
        "다른 인터프리터나 컴파일러를 씁니다 (예: pypy3)",
    ))]
    pub(crate) runtime: Option<String>,
    #[arg(long, help = tr!(
        "Also fail on extreme inputs, on inputs that the site never gives, and past the usual time limit",
        "극단적인 입력, 사이트에 없는 입력, 기본 시간 제한 초과도 실패로 처리합니다",
    ))]
    pub(crate) strict: bool,
    #[arg(long, help = tr!(
        "Show the edit that mends the program, if one is found, and not only its line",
        "고칠 줄을 찾으면 위치뿐 아니라 고친 코드도 보여 줍니다",
    ))]
    pub(crate) reveal: bool,
    #[arg(long, value_name = "SECONDS", env = "PURI_SEARCH_TIME", value_parser = seconds_or_none, help = tr!(
        "How long to look for one edit that mends the program: 5 for Python and 15 for C, C++ and Java, or 0 not to look",
        "고칠 줄을 찾는 시간. 기본은 Python 5초, C·C++·Java 15초이고 0이면 찾지 않습니다",
    ))]
    pub(crate) search_time: Option<Duration>,
    #[arg(long, help = tr!("Judge again whenever the file is saved", "파일을 저장할 때마다 다시 채점합니다"))]
    pub(crate) watch: bool,
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        tr!("expected seconds from 0.001 to 86400", "0.001초 이상 86400초 이하여야 합니다")
    })
}

fn seconds_or_none(text: &str) -> std::result::Result<Duration, String> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

//! `puri man`: one page with every command on it.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use puri_text::error::{Exit, Result};
use puri_text::tr;

pub(crate) fn run(mut puri: clap::Command) -> Result<Exit> {
    let mut out = io::stdout().lock();
    puri.build();
    let man = Man::new(puri.clone());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    man.render_options_section(&mut out)?;

    let mut page = Roff::new();
    page.control("SH", [tr!("COMMANDS", "명령").as_str()]);
    describe_subcommands(&mut page, &puri);
    page.control("SH", [tr!("EXIT STATUS", "종료 코드").as_str()]);
    for (code, meaning) in [
        ("0", tr!("Done, or accepted", "완료 또는 정답")),
        (
            "1",
            tr!(
                "A wrong solution or output, or no placement",
                "틀린 풀이나 출력, 또는 배치가 없음"
            ),
        ),
        ("2", tr!("Bad usage, bad input, or a failure", "잘못된 사용법이나 입력, 또는 실행 실패")),
        ("3", tr!("Undecided within --timeout", "--timeout 안에 결론이 나지 않음")),
        ("130", tr!("Interrupted", "중단됨")),
    ] {
        define(&mut page, code, meaning);
    }
    page.control("SH", [tr!("ENVIRONMENT", "환경 변수").as_str()]);
    define(&mut page, "PURI_LANG", "en, ko".into());
    define(&mut page, "PURI_LIBRARY", tr!("The default for --library", "--library의 기본값"));
    define(&mut page, "PURI_SIMD", "scalar, avx2, avx512, neon".into());
    define(&mut page, "NO_COLOR", tr!("Turns colour off", "색을 쓰지 않습니다"));
    out.write_all(page.render().as_bytes())?;
    Ok(Exit::Done)
}

fn describe_subcommands(page: &mut Roff, parent: &clap::Command) {
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        let usage = command.clone().render_usage().to_string();
        let usage = usage.trim_start_matches("Usage: ").lines().next().unwrap_or_default();
        page.control("SS", [usage]);
        page.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
        let own = |argument: &&clap::Arg| !argument.is_global_set() && argument.get_id() != "help";
        for argument in command.get_arguments().filter(own) {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            define(page, &argument.to_string(), help);
        }
        describe_subcommands(page, command);
    }
}

fn define(page: &mut Roff, term: &str, meaning: String) {
    page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
}

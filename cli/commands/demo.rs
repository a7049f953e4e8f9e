//! `puri demo`.

use std::io::Write;

use puri::Machine;

use super::terminal::Terminal;
use puri_judge::{Cases, Judge};
use puri_problems::demo;
use puri_system::console::wrapped;
use puri_text::error::{Exit, Result};
use puri_text::tr;

pub(crate) fn run(machine: Machine) -> Result<Exit> {
    let intro = tr!(
        "This is a built-in solution to `medusa` with two mistakes planted in it. \
         The judge sees only what it prints.",
        "실수 두 가지를 일부러 넣어 둔 `medusa` 풀이입니다. 채점기는 이 프로그램의 출력만 봅니다."
    );
    writeln!(anstream::stdout(), "{}\n", wrapped(&intro, ""))?;

    let (problem, program) = demo();
    let judge = Judge {
        problem: &problem,
        subject: &program,
        name: tr!("the demo program", "데모 프로그램"),
        cases: Cases::Suite { seed: 0, strict: false },
        last_counterexample: None,
        limits: problem.about().limits,
        stop_time: None,
        machine,
    };
    let terminal = Terminal::new(machine, 1);
    let judgement = judge.run(|found| terminal.show_start(found))?;
    terminal.show_ending(&judgement)?;

    let next = tr!("Now try your own:", "이제 내 코드로 해 보세요:");
    writeln!(anstream::stdout(), "{next} puri judge medusa main.py")?;
    Ok(Exit::Done)
}

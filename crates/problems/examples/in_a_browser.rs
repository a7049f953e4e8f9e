//! The judge and the problems as one WebAssembly module, which `tests/wasm.js` runs.
//!
//! Building for that target is not enough: a clock or a thread compiles there, and traps when used.

use puri_engines::Machine;
use puri_judge::drawable::View;
use puri_judge::problem::Problem;
use puri_judge::{Cases, Judge, Subject, report};
use puri_picture::Medium;
use puri_text::error::Result;

/// How many mistakes the judge names in the demo's program, or 0 after an error.
#[unsafe(no_mangle)] // SAFETY: no other symbol has this name.
pub extern "C" fn mistakes_in_the_demo() -> usize {
    let (problem, program) = puri_problems::demo();
    mistakes_named(problem, &program).unwrap_or(0)
}

/// How many problems fail to solve, check and draw their example.
#[unsafe(no_mangle)] // SAFETY: no other symbol has this name.
pub extern "C" fn failing_examples() -> usize {
    puri_problems::ALL.iter().filter(|&&problem| !example_works(problem).unwrap_or(false)).count()
}

fn mistakes_named(problem: &dyn Problem, subject: &dyn Subject) -> Result<usize> {
    let machine = Machine::default();
    let judge = Judge {
        problem: &problem,
        subject,
        name: "demo".into(),
        cases: Cases::Suite { seed: 0, strict: false },
        last_counterexample: None,
        limits: problem.about().limits,
        stop_time: None,
        machine,
    };
    let judgement = judge.run(|_| Ok(()))?;
    report::page(&judgement, machine)?;
    Ok(judgement.diagnosis.mistakes.len())
}

fn example_works(problem: &dyn Problem) -> Result<bool> {
    let (input, machine) = (puri_problems::example(problem)?, Machine::default());
    input.picture(&View::new(machine), Medium::Page)?;
    Ok(input.check(&input.answer(machine)?, machine)?.is_none())
}

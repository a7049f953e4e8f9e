//! Asks the problem's own programs, and words their failures so that none is taken for the learner's.

use std::time::Duration;

use puri_judge::problem::Skip;
use puri_judge::{Call, Cancel, End, Helper, Limits, OUTPUT_LIMIT, Run};
use puri_text::error::{Error, Result};
use puri_text::terminal::{excerpt, harmless};
use puri_text::tr;

use crate::{Convention, Named, Parts, Rules, Text};

/// An input of at most this many bytes is quoted in a message, and should be solved at once.
const SMALL_INPUT: usize = 2 << 10;
/// What waiting for the reference in vain costs, in ordinary runs: on a small input, and on a large one.
const TIMEOUT_COSTS: [usize; 2] = [40, 320];

/// A program's result, or why its input must be left out.
pub(crate) type Unless<T> = Result<std::result::Result<T, Skip>>;

/// What a failed program did, to follow "X fails on Y:".
pub(crate) fn how_it_ended(run: &Run) -> String {
    match run.end {
        End::TimeLimit => tr!("it ran out of time", "시간 초과"),
        End::MemoryLimit => tr!("it ran out of memory", "메모리 초과"),
        End::OutputLimit => tr!("it printed over {} MB", "출력이 {} MB를 넘음", OUTPUT_LIMIT >> 20),
        End::Finished => tr!("exit code 0", "종료 코드 0"),
        End::Crashed => {
            let (crash, said) = (run.crash.as_deref().unwrap_or_default(), run.stderr.trim());
            match run.source_line {
                Some(line) => tr!("{} (line {line})", "{} ({line}번째 줄)", excerpt(crash, 300)),
                None if said.is_empty() => excerpt(crash, 300),
                None => format!("{} ({})", excerpt(said, 300), excerpt(crash, 100)),
            }
        }
    }
}

/// A line on a failure, and under it the input, or how it starts.
pub(crate) fn with_input(failure: String, input: &str) -> String {
    let start: String = input.chars().take(SMALL_INPUT).collect();
    let ellipsis = if start.len() < input.len() { "..." } else { "" };
    tr!(
        "{failure}\nThe input:\n{}{ellipsis}",
        "{failure}\n입력:\n{}{ellipsis}",
        harmless(start.trim_end())
    )
}

pub(crate) fn skip(reason: String) -> Skip {
    Skip { reason, is_fault: false, cost: 1 }
}

/// What a generator prints. One that prints more than the judge can hold is not at fault.
pub(crate) fn generate(generator: &Named<dyn Helper>, arguments: &[String]) -> Unless<String> {
    let run = generator.program.call(&Call { arguments, ..Call::default() }, &|| false)?.run;
    let (name, ending) = (&generator.name, how_it_ended(&run));
    let reason = match arguments {
        [] => tr!("the generator {name} fails: {ending}", "생성기({name}) 실행 실패: {ending}"),
        [seed, ..] => tr!(
            "the generator {name} fails on the seed {seed}: {ending}",
            "생성기({name})가 시드 {seed}에서 실패: {ending}"
        ),
    };
    match run.end {
        End::Finished => Ok(Ok(run.output)),
        End::OutputLimit => Ok(Err(skip(reason))),
        _ => Err(Error::Message(reason)),
    }
}

impl Text {
    pub(crate) fn make(&self) -> Unless<String> {
        match self {
            Self::Read(read) => read().map(Ok),
            Self::Printed(generator) => generate(generator, &[]),
        }
    }
}

/// How far the reference can be relied on to solve an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    /// It is the user's or the problem's own, so a failure ends the run.
    Full,
    /// The user's format allows it. A crash is a fault, but slowness only means that it is too large.
    ByFormat,
    /// It may well be illegal.
    None,
}

impl Parts {
    /// Why a validator refuses `input`, which is called `name`, or fails on it.
    pub(crate) fn validate(
        &self,
        input: &str,
        name: &str,
        rules: &Rules,
        cancel: Cancel<'_>,
    ) -> Result<Option<Skip>> {
        for (place, validator) in self.validators.iter().enumerate() {
            let arguments = rules.validator_arguments.get(place).map_or(&[][..], Vec::as_slice);
            let reply = validator
                .program
                .call(&Call { arguments, stdin: input, ..Call::default() }, cancel)?;
            if reply.exit_code == Some(42)
                || reply.exit_code == Some(0) && self.convention == Convention::Testlib
            {
                continue;
            }
            let (program, ending) = (&validator.name, how_it_ended(&reply.run));
            if reply.is_broken {
                let failure = tr!(
                    "the validator {program} fails on {name}: {ending}",
                    "입력 검증기({program})가 {name}에서 실패: {ending}"
                );
                return Ok(Some(Skip {
                    is_fault: true,
                    cost: if reply.run.end == End::Crashed { 1 } else { TIMEOUT_COSTS[1] },
                    ..skip(with_input(failure, input))
                }));
            }
            let refusal = tr!(
                "the validator {program} refuses {name}: {ending}",
                "입력 검증기({program})가 {name} 입력을 거부: {ending}"
            );
            return Ok(Some(skip(with_input(refusal, input))));
        }
        Ok(None)
    }

    /// The reference's answer.
    pub(crate) fn solve(
        &self,
        input: &str,
        name: &str,
        trust: Trust,
        cancel: Cancel<'_>,
    ) -> Unless<String> {
        let Some(reference) = &self.reference else {
            return Err(Error::Message(tr!(
                "the answer to {name} is not known, and there is no reference solution to give it",
                "{name} 입력의 정답을 알 수 없고, 정답을 구할 정답 코드도 없습니다"
            )));
        };
        let (usual, is_small) =
            (reference.program.limits(self.limits_of_reference()), input.len() <= SMALL_INPUT);
        let time = match trust {
            Trust::Full => usual.time.saturating_mul(2).max(Duration::from_secs(10)),
            _ if is_small => usual.time / 8,
            _ => usual.time,
        };
        let run = reference.program.run(input, Limits { time, ..usual }, cancel)?;
        if run.end == End::Finished {
            return Ok(Ok(run.output));
        }
        let (program, ending) = (&reference.name, how_it_ended(&run));
        let reason = tr!(
            "the reference {program} fails on {name}: {ending}",
            "정답 코드({program})가 {name}에서 실패: {ending}"
        );
        let reason = with_input(reason, input);
        match (trust, run.end) {
            (Trust::Full, End::OutputLimit) if !is_small => Ok(Err(skip(reason))),
            (Trust::Full, _) => Err(Error::Message(reason)),
            (Trust::ByFormat, End::Crashed) => {
                let reason = tr!(
                    "{reason}\nIf the statement forbids this input, tighten the format or the validator. If not, the reference is wrong.",
                    "{reason}\n문제의 조건에 어긋나는 입력이라면 형식이나 입력 검증기를 더 엄격하게 고치세요. 아니라면 정답 코드가 틀린 것입니다."
                );
                Ok(Err(Skip { is_fault: true, ..skip(reason) }))
            }
            (_, End::Crashed) => Ok(Err(skip(reason))),
            _ => Ok(Err(Skip { cost: TIMEOUT_COSTS[usize::from(!is_small)], ..skip(reason) })),
        }
    }
}

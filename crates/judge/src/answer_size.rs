//! A learner's own input can have an answer that is longer than any program is allowed to print.

use std::io::{self, Write};

use puri_engines::Machine;

use crate::OUTPUT_LIMIT;
use crate::problem::Input;
use puri_text::error::{Error, Result};
use puri_text::tr;

/// Refuses an input on which even a right program would pass the output limit.
pub(super) fn refuse_if_too_long(input: &Input, machine: Machine) -> Result<()> {
    refuse_over(OUTPUT_LIMIT, input, machine)
}

/// For a program that did pass the limit. It may still be right, since a space and a carriage
/// return at the end of each line are allowed, and can double an answer's length.
pub(super) fn refuse_if_nearly_too_long(input: &Input, machine: Machine) -> Result<()> {
    refuse_over(OUTPUT_LIMIT / 2, input, machine)
}

/// A run that has printed a megabyte when its time ends is taken for a flood. That is wrong for an
/// input whose right answer is as long.
pub(super) fn is_as_long_as_a_flood(input: &Input, machine: Machine) -> Result<bool> {
    is_over(1 << 20, input, machine)
}

fn is_over(most_bytes: u64, input: &Input, machine: Machine) -> Result<bool> {
    let mut counter = ByteCounter { written: 0, most_bytes };
    let solved = input.solve(machine, &mut counter);
    if counter.written > most_bytes { Ok(true) } else { solved.map(|()| false) }
}

fn refuse_over(most_bytes: u64, input: &Input, machine: Machine) -> Result<()> {
    if !is_over(most_bytes, input, machine)? {
        return Ok(());
    }
    let (size, limit) = (most_bytes >> 20, OUTPUT_LIMIT >> 20);
    Err(Error::Message(tr!(
        "the answer to this input is over {size} MB, and the judge reads at most {limit} MB; save your program's output and use `puri check`",
        "이 입력은 정답이 {size} MB를 넘는데, 채점기는 출력을 {limit} MB까지만 읽습니다. 프로그램의 출력을 파일로 저장한 뒤 `puri check`로 확인하세요"
    )))
}

/// Keeps nothing, and fails once it has counted enough, since an answer can run to gigabytes.
struct ByteCounter {
    written: u64,
    most_bytes: u64,
}

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written += bytes.len() as u64;
        if self.written > self.most_bytes {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

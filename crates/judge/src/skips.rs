//! What it means for a verdict that some inputs could not be judged.

use crate::hunt::Hunt;
use puri_text::error::{Error, Result};
use puri_text::tr;

/// With more skipped inputs than this for each that passed, passing says too little.
const MOST_SKIPS_A_PASS: usize = 9;

/// A note on the inputs that were left out, or an error if the program cannot be accepted without them.
pub(super) fn review(hunt: &Hunt) -> Result<Option<String>> {
    let fault = hunt.skipped.iter().find(|skip| skip.is_fault);
    let Some(first) = fault.or(hunt.skipped.first()) else { return Ok(None) };
    let (skipped, passed, reason) = (hunt.skipped.len(), hunt.passed.len(), &first.reason);
    if hunt.failure.is_none() && (fault.is_some() || skipped > MOST_SKIPS_A_PASS * passed) {
        return Err(Error::Message(tr!(
            "no verdict: your program passed {passed} inputs, and {skipped} could not be judged. On one, {reason}",
            "판정할 수 없습니다. 입력 {passed}개는 통과했고 {skipped}개는 채점하지 못했습니다. 그중 하나: {reason}"
        )));
    }
    let reason = reason.lines().next().unwrap_or_default();
    Ok(Some(tr!(
        "Inputs that could not be judged were left out: {skipped}. On one, {reason}",
        "채점할 수 없는 입력 {skipped}개는 건너뛰었습니다. 그중 하나: {reason}"
    )))
}

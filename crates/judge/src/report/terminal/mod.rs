//! The report that a learner reads.
//!
//! A terminal shows the last lines printed, so the report ends on what matters: the verdict, the
//! counterexample and the first mistake. The drawing and whatever else does not fit comes before.

mod ending;
mod fit;
mod location;
mod outputs;

use std::io::Write;

use puri_engines::Machine;

use super::details;
use crate::Judgement;
use crate::drawable;
pub use fit::Fitted;
use fit::fit;
use puri_text::error::Result;
use puri_text::terminal::{BOLD, DIM, Screen, excerpt, harmless};
use puri_text::tr;

const PLACE_ROWS: usize = 5;
const STDERR_LINES: usize = 25;
const STDERR_LINE_CHARS: usize = 200;

/// The verdict and the counterexample, to show while the diagnosis runs.
pub fn preview(judgement: &Judgement, room: Screen) -> Vec<String> {
    fit(ending::preview(judgement, room.columns), room).ending
}

/// The report's last lines, with whatever had to go before them to make them fit `room`.
pub fn ending(judgement: &Judgement, room: Screen) -> Fitted {
    let mut parts = ending::without_place(judgement, room.columns);
    parts
        .extend(judgement.location.iter().map(|one| location::place(judgement, one, room.columns)));
    fit(parts, room)
}

/// The same without the place in the code, and with room for [`place`] to follow once it is known.
pub fn ending_before_place(judgement: &Judgement, room: Screen) -> Fitted {
    let room = Screen { rows: room.rows.saturating_sub(PLACE_ROWS), ..room };
    fit(ending::without_place(judgement, room.columns), room)
}

pub fn place(judgement: &Judgement, columns: usize) -> Vec<String> {
    let part = judgement.location.iter().map(|one| location::place(judgement, one, columns));
    part.flat_map(|part| [vec![String::new()], part.whole].concat()).collect()
}

/// The format that was assumed, which case failed, its drawing, and what the program wrote to standard error.
pub fn write_background(
    out: &mut impl Write,
    judgement: &Judgement,
    columns: usize,
    machine: Machine,
) -> Result<()> {
    if let Some(format) = judgement.assumed_format() {
        let heading = tr!(
            "Assumed format (a file for --format)",
            "추측한 입력 형식 (--format에 쓸 수 있는 파일)"
        );
        writeln!(out, "{BOLD}{heading}{BOLD:#}\n{}", harmless(format))?;
    }
    let Some(example) = &judgement.counterexample else { return Ok(()) };
    let details = details(judgement).join(", ");
    let details = tr!("Failed on {details}", "실패: {details}");
    writeln!(out, "{DIM}{}{DIM:#}\n", fit::wrap(&details, "", columns).join("\n"))?;
    // An input too large to draw is still given as text.
    if let Ok(drawing) = drawable::styled_text(&*example.input, &example.view(machine), columns) {
        writeln!(out, "{drawing}")?;
    }
    let stderr: Vec<&str> = example.run.stderr.trim_end().lines().collect();
    if !stderr.is_empty() {
        writeln!(out, "{BOLD}{}{BOLD:#}", tr!("Standard error", "표준 에러"))?;
        // Python names its exception last and Java first, so a long trace keeps both ends.
        let left_out = STDERR_LINES / 2..stderr.len().saturating_sub(STDERR_LINES / 2);
        for (index, line) in stderr.iter().enumerate() {
            if stderr.len() <= STDERR_LINES || !left_out.contains(&index) {
                writeln!(out, "{}", excerpt(line.trim_end(), STDERR_LINE_CHARS))?;
            } else if index == left_out.start {
                writeln!(out, "{}", fit::lines_left_out(left_out.len()))?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

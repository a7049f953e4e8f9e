//! The report that a learner reads.
//!
//! A terminal shows the last lines printed, so the report ends on what matters: the verdict, the
//! counterexample and the first mistake. The drawing and whatever else does not fit comes before.

mod ending;
mod fit;
mod outputs;

use std::cell::Cell;
use std::io::{IsTerminal, Write};

use puri::Machine;

use super::details;
use crate::drawable;
use crate::error::Result;
use crate::judge::Judgement;
use crate::text::console::{BOLD, DIM, Screen, excerpt};
use crate::text::tr;
use fit::{Fitted, fit};

const STDERR_LINES: usize = 25;
const STDERR_LINE_CHARS: usize = 200;

pub(crate) struct Terminal {
    machine: Machine,
    /// The part of the screen that the report's ending may fill.
    room: Screen,
    /// How many rows the preview of the ending takes, until the real ending replaces it.
    preview_rows: Cell<usize>,
}

impl Terminal {
    /// `lines_after` is how many lines the command prints after the report.
    pub(crate) fn new(machine: Machine, lines_after: usize) -> Self {
        let screen = Screen::measure();
        // One more row holds the shell's prompt.
        let room = Screen { rows: screen.rows.saturating_sub(lines_after + 1), ..screen };
        Self { machine, room, preview_rows: Cell::new(0) }
    }

    /// Prints what is known before the diagnosis, which can take many seconds.
    pub(crate) fn show_start(&self, judgement: &Judgement) -> Result<()> {
        self.show_background(judgement)?;
        let mut stdout = std::io::stdout();
        let can_erase = stdout.is_terminal()
            && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        if can_erase {
            let preview = fit(ending::preview(judgement, self.room.columns), self.room).ending;
            print(&preview)?;
            self.preview_rows.set(self.room.rows_taken(&preview));
        }
        Ok(stdout.flush()?)
    }

    /// Prints the rest, in place of the preview.
    pub(crate) fn show_ending(&self, judgement: &Judgement) -> Result<()> {
        if let rows @ 1.. = self.preview_rows.take() {
            // Moves the cursor up, and clears from there to the end of the screen.
            write!(std::io::stdout(), "\r\x1b[{rows}A\x1b[J")?;
        }
        let Fitted { overflow, ending } =
            fit(ending::whole(judgement, self.room.columns), self.room);
        print(&overflow)?;
        print(&ending)
    }

    /// Which case failed, its drawing, and what the program wrote to standard error.
    fn show_background(&self, judgement: &Judgement) -> Result<()> {
        let Some(example) = &judgement.counterexample else { return Ok(()) };
        let out = &mut anstream::stdout().lock();
        let details = details(judgement).join(", ");
        let details = tr!("Failed on {details}", "실패: {details}");
        writeln!(out, "{DIM}{}{DIM:#}\n", fit::wrap(&details, "", self.room.columns).join("\n"))?;
        // An input too large to draw is still given as text.
        if let Ok(drawing) =
            drawable::styled_text(&*example.input, &example.view(self.machine), self.room.columns)
        {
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
}

fn print(lines: &[String]) -> Result<()> {
    let out = &mut anstream::stdout().lock();
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

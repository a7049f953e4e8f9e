//! Prints a judge's report in two parts, so that the verdict need not wait for the diagnosis.

use std::cell::Cell;
use std::io::{IsTerminal, Write};

use puri::Machine;
use puri_judge::Judgement;
use puri_judge::report::terminal::{self, Fitted};
use puri_system::console;
use puri_text::error::Result;
use puri_text::terminal::Screen;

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
        let screen = console::screen();
        // One more row holds the shell's prompt.
        let room = Screen { rows: screen.rows.saturating_sub(lines_after + 1), ..screen };
        Self { machine, room, preview_rows: Cell::new(0) }
    }

    /// Prints what is known before the diagnosis, which can take many seconds.
    pub(crate) fn show_start(&self, judgement: &Judgement) -> Result<()> {
        terminal::write_background(
            &mut anstream::stdout().lock(),
            judgement,
            self.room.columns,
            self.machine,
        )?;
        let mut stdout = std::io::stdout();
        let can_erase = stdout.is_terminal()
            && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        if can_erase {
            let preview = terminal::preview(judgement, self.room);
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
        let Fitted { overflow, ending } = terminal::ending(judgement, self.room);
        print(&overflow)?;
        print(&ending)
    }
}

fn print(lines: &[String]) -> Result<()> {
    let out = &mut anstream::stdout().lock();
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

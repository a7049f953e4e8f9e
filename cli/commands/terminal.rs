//! Prints a judge's report in parts, so that the verdict need not wait for the diagnosis, nor that for
//! the search for a repair.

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
    /// Whether all but the place in the code has been printed for good.
    lacks_only_place: Cell<bool>,
}

impl Terminal {
    /// `lines_after` is how many lines the command prints after the report.
    pub(crate) fn new(machine: Machine, lines_after: usize) -> Self {
        let screen = console::screen();
        // One more row holds the shell's prompt.
        let room = Screen { rows: screen.rows.saturating_sub(lines_after + 1), ..screen };
        Self { machine, room, preview_rows: Cell::new(0), lacks_only_place: Cell::new(false) }
    }

    /// Prints what is known before the diagnosis, which can take many seconds.
    pub(crate) fn show_start(&self, judgement: &Judgement) -> Result<()> {
        terminal::write_background(
            &mut anstream::stdout().lock(),
            judgement,
            self.room.columns,
            self.machine,
        )?;
        if can_erase() {
            self.preview(&terminal::preview(judgement, self.room))?;
        }
        Ok(std::io::stdout().flush()?)
    }

    /// Prints what is known before the search for a repair.
    pub(crate) fn show_diagnosis(&self, judgement: &Judgement) -> Result<()> {
        let Fitted { overflow, ending } = terminal::ending_before_place(judgement, self.room);
        if can_erase() {
            self.preview(&ending)?;
        } else {
            print(&[overflow, ending].concat())?;
            self.lacks_only_place.set(true);
        }
        Ok(std::io::stdout().flush()?)
    }

    /// Prints the rest, in place of the preview.
    pub(crate) fn show_ending(&self, judgement: &Judgement) -> Result<()> {
        if self.lacks_only_place.get() {
            return print(&terminal::place(judgement, self.room.columns));
        }
        self.erase_preview()?;
        let Fitted { overflow, ending } = terminal::ending(judgement, self.room);
        print(&overflow)?;
        print(&ending)
    }

    fn preview(&self, lines: &[String]) -> Result<()> {
        self.erase_preview()?;
        self.preview_rows.set(self.room.rows_taken(lines));
        print(lines)
    }

    fn erase_preview(&self) -> Result<()> {
        if let rows @ 1.. = self.preview_rows.take() {
            // Moves the cursor up, and clears from there to the end of the screen.
            write!(std::io::stdout(), "\r\x1b[{rows}A\x1b[J")?;
        }
        Ok(())
    }
}

fn can_erase() -> bool {
    let stdout = std::io::stdout();
    stdout.is_terminal() && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never
}

fn print(lines: &[String]) -> Result<()> {
    let out = &mut anstream::stdout().lock();
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

//! The board that `place`, `list` and `count` start from: N, `--prefix` and `--fix`.

use puri::queens::Partial;

use puri_problems::queens::words;
use puri_text::error::{Error, Result};
use puri_text::source::grouped;
use puri_text::terminal::excerpt;
use puri_text::tr;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    #[arg(help = tr!("The board's size", "체스판의 크기"))]
    size: String,

    #[arg(long, value_name = "COL,...", allow_hyphen_values = true)]
    #[arg(help = tr!(
        "Fix the first rows' queens in these columns, counting from 1",
        "첫 행부터 차례로 이 열에 퀸을 고정합니다 (1부터 셉니다)"
    ))]
    prefix: Option<String>,

    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(help = tr!(
        "Fix a queen on this square, counting from 1; may be repeated",
        "이 칸에 퀸을 고정합니다 (1부터 세며, 여러 번 쓸 수 있습니다)"
    ))]
    fix: Vec<String>,
}

impl Args {
    pub(crate) fn has_queens(&self) -> bool {
        self.prefix.is_some() || !self.fix.is_empty()
    }

    /// The board, for a command that takes sizes up to `largest`.
    pub(crate) fn partial(&self, largest: u32) -> Result<Partial> {
        let size = number("N", &self.size, largest)?;
        let mut queens = Vec::new();
        if let Some(prefix) = &self.prefix {
            let columns = coordinates("--prefix", prefix, size)?;
            let given = columns.len();
            if given > size as usize {
                return Err(Error::Message(tr!(
                    "--prefix gives {given} columns, but the board has only {size} rows",
                    "--prefix에 열이 {given}개 있지만 체스판의 행은 {size}개뿐입니다"
                )));
            }
            queens.extend((0..).zip(columns));
        }
        for square in &self.fix {
            let [row, column] = coordinates("--fix", square, size)?[..] else {
                let found = excerpt(square, 24);
                return Err(Error::Message(tr!(
                    "--fix: expected ROW,COL such as 3,1, found `{found}`",
                    "--fix: 3,1처럼 행,열을 적어야 합니다 (입력한 값: `{found}`)"
                )));
            };
            queens.push((row, column));
        }
        Partial::new(size, queens).map_err(|fault| Error::Message(words::given_fault(&fault)))
    }
}

/// A comma-separated list of rows or columns, changed to count from 0.
fn coordinates(flag: &str, list: &str, size: u32) -> Result<Vec<u32>> {
    list.split(',').map(|field| Ok(number(flag, field, size)? - 1)).collect()
}

fn number(name: &str, text: &str, largest: u32) -> Result<u32> {
    text.trim().parse().ok().filter(|value| (1..=largest).contains(value)).ok_or_else(|| {
        let (found, largest) = (excerpt(text, 24), grouped(largest));
        Error::Message(tr!(
            "{name}: expected a whole number from 1 to {largest}, found `{found}`",
            "{name}: 1 이상 {largest} 이하의 정수여야 합니다 (입력한 값: `{found}`)"
        ))
    })
}

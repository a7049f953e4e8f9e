//! What is drawn for the input of each of the three problems.

use puri_engines::input::internal::integers;
use puri_engines::queens::{Partial, list, place};

use super::super::answer::Answer;
use super::super::{CompleteInput, CountInput, PlaceInput};
use super::chessboard::{Chessboard, Square};
use super::marking;
use puri_judge::drawable::{Drawable, View};
use puri_judge::problem::Instance;
use puri_picture::{Ground, Medium, Picture, Scene};
use puri_text::error::{Error, Result};
use puri_text::source::{Source, grouped};
use puri_text::tr;

/// Rows spread evenly over a huge board show its pattern as well as all of them would.
const MOST_ROWS_SAMPLED: u32 = 20_000;
/// The side of the close-up that goes with a shrunk board.
const CORNER: u32 = 12;
/// Counting and listing stay within a moment up to these sizes.
const LARGEST_COUNTED: u32 = 16;
const LARGEST_LISTED: u32 = 24;

impl Drawable for PlaceInput {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        let board = Chessboard::new(self.size, &[], medium.room(Ground::Checkered));
        let mut picture = solved(&board, constructed(self.size), view)?;
        if board.plane.is_shrunk() && view.output.is_none() {
            let corner = Chessboard::new(CORNER, &[], CORNER as usize);
            let columns = place(self.size).into_iter().flat_map(|placement| placement.columns());
            let queens = (0..CORNER).zip(columns).filter(|(_, column)| *column < CORNER);
            let scenes = &mut picture.frames[0].scenes;
            scenes[0].heading = tr!("The whole board", "판 전체");
            scenes.push(corner.scene(tr!("Its top left corner", "왼쪽 위 확대"), queens));
        }
        Ok(picture)
    }

    fn read_answer(&self, source: &Source) -> Result<String> {
        read_board(source)
    }
}

impl Drawable for CompleteInput {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        let room = medium.room(Ground::Checkered);
        let board = Chessboard::new(self.board.size(), self.board.fixed(), room);
        let queens = self.completion()?.map(|columns| (0..).zip(columns.iter().copied()).collect());
        solved(&board, queens, view)
    }

    fn read_answer(&self, source: &Source) -> Result<String> {
        read_board(source)
    }
}

impl Drawable for CountInput {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        view.refuse_turn()?;
        let size = self.size;
        let board = Chessboard::new(size, &[], medium.room(Ground::Checkered));
        let most = match size {
            ..=9 => 12,
            10..=16 => 6,
            _ => 2,
        };
        let empty = Partial::new(size, []).ok().filter(|_| size <= LARGEST_LISTED);
        let placements = empty.as_ref().and_then(list).into_iter().flatten().take(most);
        let numbered = |(index, columns): (usize, Vec<u32>)| {
            board.scene(format!("#{}", index + 1), (0..).zip(columns))
        };
        let mut scenes: Vec<Scene> = placements.enumerate().map(numbered).collect();

        let mut summary = vec![if size <= LARGEST_COUNTED {
            let mut total = Vec::new();
            self.solve(view.machine, &mut total)?;
            tr!(
                "Placements: {}.",
                "놓는 방법은 {}가지입니다.",
                String::from_utf8_lossy(&total).trim()
            )
        } else {
            tr!(
                "Counting these takes a while: `puri queens count {size}` does it.",
                "이 크기는 세는 데 시간이 걸립니다. `puri queens count {size}` 명령으로 셀 수 있습니다."
            )
        }];
        if scenes.len() == most {
            summary.push(tr!(
                "These are the first {most} in order.",
                "사전순으로 앞의 {most}개를 그렸습니다."
            ));
        } else if scenes.is_empty() {
            scenes.push(board.scene(String::new(), constructed(size).into_iter().flatten()));
        }
        Ok(Picture::still(title(size), summary, scenes))
    }

    fn read_answer(&self, source: &Source) -> Result<String> {
        if self.size > LARGEST_COUNTED {
            return Err(Error::Message(tr!(
                "a count is drawn with its answer only up to N = {LARGEST_COUNTED}; use `puri check`",
                "--answer는 N = {LARGEST_COUNTED}까지만 쓸 수 있습니다. `puri check`로 확인하세요"
            )));
        }
        Ok(source.text().to_owned())
    }
}

fn title(size: u32) -> String {
    tr!("N-Queens, N = {}", "N-Queen, N = {}", grouped(size as usize))
}

fn constructed(size: u32) -> Option<Vec<Square>> {
    let placement = place(size)?;
    let rows = (0..size).step_by(size.div_ceil(MOST_ROWS_SAMPLED) as usize);
    rows.map(|row| Some((row, placement.column(row)?))).collect()
}

/// A right placement, or the bare board if there is none, and the learner's beside it.
fn solved(board: &Chessboard, queens: Option<Vec<Square>>, view: &View) -> Result<Picture> {
    view.refuse_turn()?;
    let mut summary = vec![match (&queens, board.fixed.len()) {
        (None, 0) => {
            tr!("There is no placement, so the answer is -1.", "놓을 방법이 없어 답은 -1입니다.")
        }
        (None, _) => tr!(
            "No placement keeps the fixed queens, so the answer is -1.",
            "고정된 퀸을 그대로 두고는 놓을 방법이 없어 답은 -1입니다."
        ),
        (Some(_), _) => tr!(
            "No two queens may share a row, a column or a diagonal.",
            "같은 행, 열, 대각선에는 퀸을 하나만 놓을 수 있습니다."
        ),
    }];
    if board.plane.is_shrunk() {
        summary.push(tr!(
            "Scaled down to fit, so queens close together look like one.",
            "축소한 그림이라 가까운 퀸은 하나로 보입니다."
        ));
    }
    let learners = match view.output.map(Answer::read) {
        Some(Answer::Columns(columns)) => Some(marking::marked(board, &columns)),
        _ => None,
    };
    let heading = match (view.output, &queens) {
        (None, _) => String::new(),
        (Some(_), None) => tr!("The given board", "주어진 판"),
        (Some(_), Some(_)) => tr!("One right answer", "정답 중 하나"),
    };
    let right = board.scene(heading, queens.unwrap_or_else(|| board.fixed.to_vec()).into_iter());
    Ok(Picture::still(title(board.size), summary, [right].into_iter().chain(learners).collect()))
}

/// One column a line, one line, or `[3, 1, 4, 2]`.
fn read_board(source: &Source) -> Result<String> {
    if source.text().trim().is_empty() {
        return Ok(String::new());
    }
    let columns = source.accept(integers(source.text()))?;
    Ok(columns.iter().map(|column| format!("{}\n", column.value)).collect())
}

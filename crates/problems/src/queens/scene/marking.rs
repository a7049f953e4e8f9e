//! A learner's board, with every fault on it.

use std::collections::{BTreeSet, HashMap};

use super::chessboard::{Chessboard, Square};
use super::looks::{ABANDONED, CLASH, CLASHING, EMPTY_ROW};
use puri_picture::{Fact, Facts, Mark, Region, Scene, Tone};
use puri_text::tr;

/// More lines than this would hide the board.
const MOST_FAULTS_DRAWN: usize = 12;

/// `columns` are as printed: from 1, and of any number and size.
pub(super) fn marked(board: &Chessboard, columns: &[i64]) -> Scene {
    let last = i64::from(board.size) - 1;
    let counts_from_zero = columns.len() == board.size as usize
        && (columns.iter().min(), columns.iter().max()) == (Some(&0), Some(&last));
    if !counts_from_zero {
        return as_printed(board, columns);
    }
    let mut scene = as_printed(board, &columns.iter().map(|column| column + 1).collect::<Vec<_>>());
    let hint = tr!(
        "Your columns run from 0 to {last}, but the problem numbers them from 1. They are drawn with 1 added to each.",
        "열 번호를 0부터 {last}까지로 출력했는데, 이 문제는 1부터 셉니다. 그림은 1씩 더해서 그렸습니다."
    );
    scene.heading = tr!("Your answer, plus 1", "내 출력에 1을 더하면");
    scene.caption = format!("{hint} {}", scene.caption).trim_end().to_owned();
    scene
}

fn as_printed(board: &Chessboard, columns: &[i64]) -> Scene {
    let column_of = |row: u32| {
        let column = u32::try_from(*columns.get(row as usize)?).ok()?;
        (1..=board.size).contains(&column).then(|| column - 1)
    };
    let rows = (0..board.size).take(columns.len());
    let queens: Vec<Square> = rows.filter_map(|row| Some((row, column_of(row)?))).collect();
    let (clashes, attacking_pairs) = clashes(&queens);
    // On a shrunk board neighbouring clashes run together, and one says more than many.
    let most = if board.plane.is_shrunk() { 1 } else { MOST_FAULTS_DRAWN };
    let drawn = &clashes[..clashes.len().min(most)];
    let ringed = if board.plane.is_shrunk() { drawn } else { &clashes[..] };
    let attacked: BTreeSet<Square> = ringed.iter().flatten().copied().collect();
    let abandoned = board.fixed.iter().filter(|(row, column)| column_of(*row) != Some(*column));

    // On a shrunk board, a band of rows is marked when none of them has a queen.
    let bands: BTreeSet<usize> =
        queens.iter().map(|&queen| board.point(queen).y as usize).collect();
    let empty = Region::new(&board.plane, |_, band| !bands.contains(&band));
    let mut marks = vec![Mark::area(&EMPTY_ROW, &empty)];
    let calm = queens.iter().copied().filter(|queen| !attacked.contains(queen));
    let mut scene = board.scene(tr!("Your answer", "내 출력"), calm);
    let lines = drawn.iter().map(|pair| Mark::path(&CLASH, pair.map(|queen| board.point(queen))));
    if board.plane.is_shrunk() {
        marks.extend(scene.marks.drain(..).chain(lines));
    } else {
        marks.extend(lines.chain(scene.marks.drain(..)));
    }
    let most_abandoned = if board.plane.is_shrunk() { MOST_FAULTS_DRAWN } else { usize::MAX };
    marks.extend(abandoned.clone().take(most_abandoned).map(|&at| board.token(&ABANDONED, at)));
    marks.extend(attacked.iter().map(|&queen| board.token(&CLASHING, queen)));

    let (size, given) = (board.size as usize, columns.len());
    let faults = [
        (tr!("attacking pairs", "서로 공격하는 쌍"), attacking_pairs),
        (tr!("queens off the board", "판을 벗어난 퀸"), given.min(size) - queens.len()),
        (tr!("rows missing", "빠진 행"), size.saturating_sub(given)),
        (tr!("rows too many", "더 출력한 행"), given.saturating_sub(size)),
        (tr!("fixed queens left out", "빠뜨린 고정 퀸"), abandoned.count()),
    ];
    let faults = faults.into_iter().filter(|(_, count)| *count > 0);
    let fact =
        |(name, count): (String, usize)| Fact { name, value: count.to_string(), tone: Tone::Plain };
    let facts = Facts { label: tr!("Faults", "틀린 곳"), facts: faults.map(fact).collect() };
    scene.facts.extend((!facts.facts.is_empty()).then_some(facts));
    scene.focus = drawn.first().map(|pair| board.point(pair[1]));
    scene.caption = match drawn.len() {
        all if all == clashes.len() => String::new(),
        1 => tr!("Only the first clash is drawn.", "서로 공격하는 쌍은 하나만 그렸습니다."),
        some => tr!(
            "Only the first {some} lines between queens are drawn.",
            "퀸을 잇는 선은 처음 {some}개만 그렸습니다."
        ),
    };
    Scene { marks, ..scene }
}

/// Each queen with the nearest one above it on its column and on each of its diagonals. Also the
/// number of attacking pairs, which counts every two queens on a line, neighbours or not.
fn clashes(queens: &[Square]) -> (Vec<[Square; 2]>, usize) {
    let mut lines: HashMap<(i64, i64), (Square, usize)> = HashMap::new();
    let (mut neighbours, mut pairs) = (Vec::new(), 0);
    for &queen in queens {
        for slope in [0, 1, -1] {
            let line = (slope, i64::from(queen.1) + slope * i64::from(queen.0));
            let (lowest, count) = lines.entry(line).or_insert((queen, 0));
            if *count > 0 {
                neighbours.push([*lowest, queen]);
            }
            pairs += *count;
            (*lowest, *count) = (queen, *count + 1);
        }
    }
    (neighbours, pairs)
}

//! The words for what can be wrong with a board.

use puri_engines::input::{ErrorKind, Item, List};

use puri_text::source::Terms;
use puri_text::tr;

pub(super) const TERMS: Terms = Terms { item, fault, counted_to_the_end: &[List::Warriors] };

fn item(item: Item) -> Option<String> {
    Some(match item {
        Item::BoardSize => tr!("the board size N", "마을의 크기 N"),
        Item::WarriorCount => tr!("the number of warriors M", "전사의 수 M"),
        Item::Coordinate => tr!("a coordinate", "좌표"),
        Item::GridCell => tr!("a grid cell", "격자 칸"),
        _ => return None,
    })
}

fn fault(kind: ErrorKind, found: &str) -> Option<String> {
    Some(match kind {
        ErrorKind::HouseIsPark => tr!(
            "expected the park on another cell than the house, found both at {found}",
            "집과 공원은 서로 다른 칸이어야 하는데 같은 칸에 있습니다: {found}"
        ),
        ErrorKind::HouseOffRoad => tr!(
            "expected the house on a road (0), found a 1 in the grid at {found}",
            "집은 도로(0) 위에 있어야 하는데 그 칸이 1입니다: {found}"
        ),
        ErrorKind::ParkOffRoad => tr!(
            "expected the park on a road (0), found a 1 in the grid at {found}",
            "공원은 도로(0) 위에 있어야 하는데 그 칸이 1입니다: {found}"
        ),
        ErrorKind::WarriorOnHouse => tr!(
            "expected no warrior on the house, found one at {found}",
            "전사는 메두사의 집에서 시작할 수 없습니다: {found}"
        ),
        ErrorKind::WrongCount { list: List::Sizes, expected, found } => tr!(
            "expected {expected} numbers on the first line (N and M), found {found}",
            "첫 줄에는 수가 {expected}개(N과 M) 있어야 하는데 {found}개 있습니다"
        ),
        ErrorKind::WrongCount { list: List::HouseAndPark, expected, found } => tr!(
            "expected {expected} numbers on the second line (the house and the park), found {found}",
            "둘째 줄에는 수가 {expected}개(집과 공원의 좌표) 있어야 하는데 {found}개 있습니다"
        ),
        ErrorKind::WrongCount { list: List::Warriors, expected, found } => tr!(
            "expected {expected} numbers (two a warrior) before the N rows of the grid, found {found}",
            "격자 N줄 앞에는 수가 {expected}개(전사마다 2개) 있어야 하는데 {found}개 있습니다"
        ),
        ErrorKind::WrongCount { list: List::GridRows, expected, found } => tr!(
            "expected {expected} rows in the grid, found {found}",
            "격자는 {expected}줄이어야 하는데 {found}줄입니다"
        ),
        ErrorKind::WrongCount { list: List::GridCells, expected, found } => tr!(
            "expected {expected} cells in a grid row, found {found}",
            "격자의 한 줄은 {expected}칸이어야 하는데 {found}칸입니다"
        ),
        _ => return None,
    })
}

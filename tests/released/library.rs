//! A program written against the library as it was first released. It uses every public item, and
//! must keep building and running unchanged.

use std::iter::FusedIterator;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use puri::input::{ErrorKind, Item, List, Notice, NoticeKind, ParseError, Parsed};
use puri::medusa::{Board, Cell, Turn, Turns};
use puri::queens::{self, Clash, Completion, Fault, Line, Partial, Placement, count};
use puri::stars::{self, Lines, Picture, Point};
use puri::{Machine, Simd};

fn go_on(_fraction: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn is_error<E: std::error::Error + Send + Sync + 'static>() {}

fn is_value<T: Clone + PartialEq + std::fmt::Debug + Send + Sync>() {}

#[test]
fn the_types_keep_their_traits() {
    is_error::<ParseError>();
    is_error::<ErrorKind>();
    is_error::<Fault>();
    is_error::<stars::Error>();
    is_error::<count::Error>();
    is_value::<(Parsed<Board>, Notice, Turn, Lines, Point, Partial, Clash, Completion, Simd)>();
    fn is_exact<I: ExactSizeIterator<Item = Turn> + FusedIterator + std::fmt::Debug>() {}
    is_exact::<Turns>();
}

#[test]
fn machines() {
    let machine =
        Machine::default().with_threads(NonZeroUsize::MIN).with_simd(Simd::Scalar).unwrap();
    assert_eq!((machine.threads(), machine.simd()), (1, Simd::Scalar));
    assert!(Simd::available().any(|simd| simd == Simd::Scalar));
    let names = [Simd::Scalar, Simd::Avx2, Simd::Avx512, Simd::Neon].map(Simd::name);
    assert_eq!(names, ["scalar", "avx2", "avx512", "neon"]);
}

#[test]
fn medusa() {
    let (house, park, warrior) =
        (Cell { row: 0, col: 0 }, Cell { row: 0, col: 2 }, Cell { row: 2, col: 1 });
    let board = Board::new(3, house, park, vec![warrior], &[true; 9]).unwrap();
    assert_eq!(Board::parse(&board.to_string()).unwrap().value, board);
    assert_eq!((board.size(), board.house(), board.park()), (3, house, park));
    assert!(board.warriors() == [warrior] && board.is_road(warrior));
    let turns = board.turns(Machine::default()).unwrap();
    let lines: Vec<_> = turns.map(|turn| (turn.steps, turn.stones, turn.attackers)).collect();
    assert_eq!(lines, [(0, 1, 0)]);
    assert_eq!((Board::MAX_SIZE, Board::MAX_WARRIORS), (10_000, 10_000_000));
}

#[test]
fn errors_in_an_input() {
    let board = |text| Board::parse(text).unwrap_err().kind();
    let lines = |text| Lines::parse(text).unwrap_err().kind();
    let range = |item, min, max| ErrorKind::OutOfRange { item, min, max };
    let count = |list, expected, found| ErrorKind::WrongCount { list, expected, found };
    for (found, wanted) in [
        (board("1 0"), range(Item::BoardSize, 2, 10_000)),
        (board("2 -1"), range(Item::WarriorCount, 0, 10_000_000)),
        (board("2 0\n0 0 2 2"), range(Item::Coordinate, 0, 1)),
        (board("2 0\n0 0 1 1\n0 2\n0 0"), range(Item::GridCell, 0, 1)),
        (board("2 0 0"), count(List::Sizes, 2, 3)),
        (board("2 0\n0 0 1"), count(List::HouseAndPark, 4, 3)),
        (board("2 1\n0 0 1 1\n0 0\n0 0"), count(List::Warriors, 2, 0)),
        (board("2 0\n0 0 1 1\n0 0"), count(List::GridRows, 2, 1)),
        (board("2 0\n0 0 1 1\n0 0 0\n0 0"), count(List::GridCells, 2, 3)),
        (board("2 0\n0 0 0 0\n0 0\n0 0"), ErrorKind::HouseIsPark),
        (board("2 0\n0 0 1 1\n1 0\n0 0"), ErrorKind::HouseOffRoad),
        (board("2 0\n0 0 1 1\n0 0\n0 1"), ErrorKind::ParkOffRoad),
        (board("2 1\n0 0 1 1\n0 0\n0 0\n0 0"), ErrorKind::WarriorOnHouse),
        (lines("[[1, 2]]"), count(List::Coefficients, 3, 2)),
        (lines("[[0, 0, 1]]"), ErrorKind::NotALine),
        (lines("[[1.5, 0, 1]]"), ErrorKind::Fraction),
        (lines("[[1, , 1]]"), ErrorKind::EmptyField),
        (lines("1,5;2"), ErrorKind::AmbiguousComma),
        (lines("[[1, 0, 1]] 7"), ErrorKind::Expected(Item::End)),
    ] {
        assert_eq!(found, wanted);
    }
    let too_many = Lines::new(vec![[1, 0, 0]; Lines::MAX_LINES + 1]).unwrap_err();
    assert_eq!(too_many, ErrorKind::TooMany { list: List::Lines, most: 200_000 });
    assert_eq!(Lines::parse("1,5;2").unwrap_err().span(), 0..3);
    let others = [
        Item::Integer,
        Item::LineCount,
        Item::Coefficient,
        Item::Line,
        Item::Closing(']'),
        Item::LineEnd,
    ];
    assert!(
        others.iter().all(|item| !item.to_string().is_empty())
            && !List::Integers.to_string().is_empty()
    );
}

#[test]
fn stars() {
    let parsed =
        Lines::parse_on("Example\n1 0 -1\n0 1 -2\n1 0 -3\n2 0 -2\n", Machine::default()).unwrap();
    let notices: Vec<_> = parsed.notices.iter().map(Notice::kind).collect();
    assert_eq!(notices, [NoticeKind::Title, NoticeKind::RepeatedLine]);
    assert_eq!(parsed.notices[0].span(), 0..7);
    let lines = parsed.value;
    assert_eq!(lines.as_slice(), [[1, 0, -1], [0, 1, -2], [1, 0, -3], [2, 0, -2]]);
    assert_eq!(lines.to_string(), "[[1, 0, -1], [0, 1, -2], [1, 0, -3], [2, 0, -2]]");

    let picture: Picture = lines.picture(Machine::default(), go_on).unwrap();
    assert_eq!(picture.stars(), lines.stars(Machine::default(), go_on).unwrap());
    assert_eq!(
        (picture.top_left(), picture.width(), picture.height()),
        (Some(Point { x: 1, y: 2 }), 3, 1)
    );
    assert_eq!(picture.rows().collect::<Vec<String>>(), ["*.*"]);

    let far = Lines::new(vec![[1, 0, 0], [0, 1, 0], [1, 0, -(1 << 40)]]).unwrap();
    assert_eq!(far.picture(Machine::default(), go_on).unwrap_err(), stars::Error::PictureTooLarge);
    assert_ne!(stars::Error::TooManyStars, stars::Error::Cancelled);
    assert_eq!((Lines::MAX_STARS, Picture::MAX_CELLS), (10_000_000, 100_000_000));
}

#[test]
fn queens() {
    let placement: Placement = queens::place(8).unwrap();
    let columns: Vec<u32> = placement.columns().collect();
    assert_eq!((queens::verify(&columns), placement.column(0)), (Ok(()), Some(columns[0])));
    let Err(Fault::Clash(clash)) = queens::verify(&[0, 1]) else { panic!("they share a diagonal") };
    assert_eq!((clash.queens(), clash.line()), ([(0, 0), (1, 1)], Line::Diagonal));
    assert!(![Line::Row, Line::Column, Line::AntiDiagonal].contains(&clash.line()));
    assert_eq!(Partial::new(0, []), Err(Fault::NoSquares));
    assert_eq!(Partial::new(4, [(0, 4)]), Err(Fault::OffBoard((0, 4))));

    let board = Partial::new(4, [(0, 1)]).unwrap();
    assert_eq!((board.size(), board.fixed()), (4, &[(0, 1)][..]));
    let search = |board| queens::complete(board, || ControlFlow::Continue(()));
    assert_eq!(search(&board), Completion::Found(vec![1, 3, 0, 2]));
    let corner = Partial::new(4, [(0, 0)]).unwrap();
    assert!(search(&corner) == Completion::Impossible && search(&corner) != Completion::Undecided);
    assert_eq!(queens::list(&board).unwrap().collect::<Vec<_>>(), [[1, 3, 0, 2]]);
    assert!(queens::list(&Partial::new(queens::LARGEST_LISTED + 1, []).unwrap()).is_none());
}

#[test]
fn counting() {
    let machine = Machine::default();
    assert_eq!(count::total(&Partial::new(12, []).unwrap(), machine, go_on), Ok(14_200));
    assert_eq!(count::unique(12, machine, go_on), Ok(1787));
    assert_eq!(
        count::unique(count::MAX_SIZE + 1, machine, go_on),
        Err(count::Error::SizeOutOfRange)
    );
    let stopped = count::total(&Partial::new(20, []).unwrap(), machine, |_| ControlFlow::Break(()));
    assert_eq!(stopped, Err(count::Error::Cancelled));
}

//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::{Block, Cell, Figure, Grid, Input, Order, Played, Rules, Size, Trace};
use puri_text::tr;

static STEPS: [Figure; 1] = [Figure::new(["steps", "이동 거리 합"], scenes::STEPS, |steps| {
    tr!("the steps add up to {steps}", "이동 거리의 합은 {steps}")
})];
static EXIT: [Figure; 2] = [
    Figure::new(["exit's row", "출구의 행"], scenes::TURN, |row| {
        tr!("the exit is in row {row}", "출구의 행은 {row}")
    }),
    Figure::new(["column", "열"], scenes::TURN, |col| {
        tr!("the exit is in column {col}", "출구의 열은 {col}")
    }),
];

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let (walls, runners, exit) =
        (input.grid("walls").clone(), input.cells("runners"), input.cell("exit"));
    let mut maze = Maze { rules, walls, runners, exit, steps: 0, escaped: 0, square: None };
    trace.meets_if(input.number("M") > input.number("N"), &known::MORE_RUNNERS);
    trace.meets_if(maze.has_shared_cell(), &known::SHARED_START);
    trace.draw(0, |sketch| scenes::start(sketch, &maze));
    trace.holds(0, |held| state::maze(held, &maze));
    if rules.has(Slip::MergedAtStart) || rules.has(Slip::Merged) {
        maze.merge();
    }

    for turns_left in (1..=input.number("K")).rev() {
        trace.next_turn()?;
        trace.could_start_here(|| {
            let now = input.with("K", turns_left).with("walls", maze.walls.clone());
            now.with("runners", maze.runners.clone()).with("exit", maze.exit)
        });

        let moves = maze.run(trace);
        trace.draw(scenes::STEPS, |sketch| scenes::steps(sketch, &maze, &moves));
        trace.holds(scenes::STEPS, |held| state::runners(held, &maze));
        if maze.runners.is_empty() {
            trace.meets(&known::ALL_OUT);
            if maze.turn_on_empty(turns_left) {
                trace.draw(scenes::TURN, |sketch| scenes::turn(sketch, &maze));
            }
            break;
        }
        trace.meets_if(maze.escaped > 0, &known::SOME_OUT);

        maze.choose_square(trace);
        trace.draw(scenes::SQUARE, |sketch| scenes::square(sketch, &maze));
        trace.holds(scenes::SQUARE, |held| state::square(held, &maze));
        maze.turn_square();
        trace.holds(scenes::TURN, |held| state::maze(held, &maze));
        trace.draw(scenes::TURN, |sketch| scenes::turn(sketch, &maze));
    }
    let first = i32::from(!rules.has(Slip::PrintedFromZero));
    trace.print(&STEPS, [maze.steps]);
    trace.print(&EXIT, [maze.exit.row, maze.exit.col].map(|line| i64::from(line + first)));
    Ok(())
}

pub(super) struct Maze<'a> {
    rules: &'a Rules<Slip>,
    pub(super) walls: Grid<i64>,
    /// Those that are not out yet.
    pub(super) runners: Vec<Cell>,
    pub(super) exit: Cell,
    pub(super) steps: i64,
    escaped: usize,
    /// The latest to be chosen.
    pub(super) square: Option<Block>,
}

/// What one runner did on a turn.
pub(super) struct Move {
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// The walls that it tried first.
    pub(super) walled: Vec<Cell>,
}

impl Maze<'_> {
    fn has_shared_cell(&self) -> bool {
        (1..self.runners.len()).any(|one| self.runners[..one].contains(&self.runners[one]))
    }

    fn merge(&mut self) {
        let mut seen = std::collections::BTreeSet::new();
        self.runners.retain(|&at| seen.insert(at));
    }

    fn step_of(&self, from: Cell) -> Move {
        let is_sideways = self.rules.has(Slip::SidewaysFirst);
        let order = if is_sideways { Order::HORIZONTAL_FIRST } else { Order::VERTICAL_FIRST };
        let nearer = order.0.map(|way| from.step(way)).into_iter();
        let nearer = nearer.filter(|to| to.distance(self.exit) < from.distance(self.exit));
        let mut walled = Vec::new();
        for to in nearer.take(if self.rules.has(Slip::NoFallBack) { 1 } else { 2 }) {
            if self.walls[to] == 0 || self.rules.has(Slip::ThroughWalls) {
                return Move { from, to, walled };
            }
            walled.push(to);
        }
        Move { from, to: from, walled }
    }

    fn run(&mut self, trace: &mut Trace) -> Vec<Move> {
        trace.meets_if(self.has_shared_cell(), &known::SHARED);
        let moves: Vec<Move> = self.runners.iter().map(|&from| self.step_of(from)).collect();
        for (place, one) in moves.iter().enumerate() {
            trace.meets_if(!one.walled.is_empty(), &known::WALLED);
            let follows_out = one.to == self.exit && self.runners[..place].contains(&one.from);
            let is_lost = follows_out && self.rules.has(Slip::EscapeCountedOnce);
            self.steps += i64::from(one.to != one.from && !is_lost);
        }
        // A program that copies the board cell by cell has by then placed those from earlier cells.
        let is_erased = |one: &Move| {
            let meets_stayer = moves.iter().any(|other| other.from == one.to && other.to == one.to);
            self.rules.has(Slip::StayerErases) && one.from < one.to && meets_stayer
        };
        self.runners = moves
            .iter()
            .filter(|one| one.to != self.exit && !is_erased(one))
            .map(|one| one.to)
            .collect();
        self.escaped += moves.iter().filter(|one| one.to == self.exit).count();
        trace.meets_if(self.has_shared_cell(), &known::SHARED);
        if self.rules.has(Slip::Merged) || self.rules.has(Slip::MergedOnMeeting) {
            self.merge();
        }
        moves
    }

    /// The smallest square that holds the exit and `runner`, as high and as far left as can be.
    fn square_for(&self, runner: Cell) -> Block {
        let reach =
            (runner.row - self.exit.row).abs().max((runner.col - self.exit.col).abs()).max(1);
        let start = |one: i32, other: i32| (one.max(other) - reach).max(0);
        let first = Cell::new(start(runner.row, self.exit.row), start(runner.col, self.exit.col));
        Block { first, size: Size::square(reach + 1) }
    }

    fn choose_square(&mut self, trace: &mut Trace) {
        let (rules, side) = (self.rules, self.walls.size().rows);
        let is_at_far_edge = |square: &Block| square.last().row.max(square.last().col) == side - 1;
        let nearest = self.runners.iter().map(|at| at.distance(self.exit)).min();
        let runners = (self.runners.iter().copied())
            .filter(|at| !rules.has(Slip::NearestRunner) || Some(at.distance(self.exit)) == nearest)
            .chain((self.escaped > 0 && rules.has(Slip::EscapedHoldsSquare)).then_some(self.exit));
        let squares = runners.map(|runner| self.square_for(runner));
        let squares =
            squares.filter(|one| !(rules.has(Slip::FarEdgeMissed) && is_at_far_edge(one)));
        let best = squares.min_by_key(|Block { first, size }| match () {
            () if rules.has(Slip::FirstRunner) => (size.rows, 0, 0),
            () if rules.has(Slip::ColumnFirst) => (size.rows, first.col, first.row),
            () => (size.rows, first.row, first.col),
        });
        trace.meets_if(best.as_ref().is_some_and(is_at_far_edge), &known::SQUARE_AT_FAR_EDGE);
        trace.meets_if(best.is_some_and(|one| one.size.rows == side), &known::WHOLE_BOARD);
        // A program that finds no square is left with the last one in its variables.
        self.square = best.or(self.square);
    }

    fn turn_square(&mut self) {
        let Some(square) = self.square else { return };
        let quarters = if self.rules.has(Slip::Anticlockwise) { 3 } else { 1 };
        let wear = i64::from(!self.rules.has(Slip::WallsLast));
        self.walls = Grid::new(self.walls.size(), |at| match square.contains(at) {
            true => (self.walls[square.turned(at, 4 - quarters)] - wear).max(0),
            false if self.rules.has(Slip::OutsideCleared) => 0,
            false => self.walls[at],
        });
        if !self.rules.has(Slip::OnlyWallsTurn) {
            for at in self.runners.iter_mut().chain([&mut self.exit]) {
                *at = square.turned(*at, quarters);
            }
        }
    }

    /// By the rules nothing turns once all are out. Says whether a mistake has turned something.
    fn turn_on_empty(&mut self, turns_left: i64) -> bool {
        let goes_on = self.rules.has(Slip::LastSquareTurnsOn);
        let times =
            if goes_on { turns_left } else { self.rules.has(Slip::LastSquareTurnsOnce).into() };
        (0..times).for_each(|_| self.turn_square());
        times > 0 && self.square.is_some()
    }
}

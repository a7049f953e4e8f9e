//! What each phase looks like, and what is said of it.

use super::cube::{Face, Place, SIDES};
use super::model::{CUBE, EXIT, OBSTACLE, Search, Space};
use puri_kit::looks::{self, NUMBER};
use puri_kit::{Block, Cell, Drawing, Grid, Size, Sketch};
use puri_picture::{Ink, Look};
use puri_text::{Text, tr};

pub(super) const SPREAD: usize = 0;
pub(super) const SEARCH: usize = 1;

pub(super) const DRAWING: Drawing = Drawing {
    phases: &[
        Text { en: "Anomalies spread", ko: "이상 현상 확산" },
        Text { en: "The machine steps", ko: "타임머신 이동" },
    ],
    telling_phase: SEARCH,
    about: |_| {
        tr!(
            "Each number is the first turn on which the machine can be there. The cube is unfolded round its top, with north upwards.",
            "수는 타임머신이 그 칸에 가장 빨리 닿는 턴입니다. 시간의 벽은 북쪽을 위로 하여 윗면을 중심으로 펼쳐 그렸습니다."
        )
    },
};

const WALL: Look = looks::wall(["obstacle", "obstacle", "장애물"]);
const FACE: Look = looks::frame(["face", "the cube", "시간의 벽"], Ink::Violet, " : ");
const ANOMALY: Look = looks::hatch(["anomaly", "anomaly", "이상 현상"], Ink::Red, " x ");
const WAY_OUT: Look = looks::crosshair(["exit", "exit", "탈출구"], Ink::Green, " E ");
const MACHINE: Look = looks::disc(["machine", "the machine", "타임머신"], Ink::Blue, " T ");
const ROUTE: Look = looks::arrows(["route", "a best route", "최단 경로"], Ink::Blue);

pub(super) fn spread(sketch: &mut Sketch, space: &Space, search: &Search, turn: i64) {
    floor(sketch, space, search, turn, turn - 1);
    let new: Vec<String> =
        space.taken_on.cells_where(|&on| on == turn).map(|at| sketch.name(at)).collect();
    sketch.say(match new.join(", ") {
        none if none.is_empty() => {
            tr!("No anomaly takes a new cell.", "새로 퍼지는 칸이 없습니다.")
        }
        new => tr!("Anomalies take {new}.", "이상 현상이 {new} 칸으로 퍼집니다."),
    });
}

pub(super) fn search(sketch: &mut Sketch, space: &Space, search: &Search, turn: i64) {
    if search.reached.iter().any(|(place, (on, _))| place.0 == Face::Floor && *on <= turn) {
        floor(sketch, space, search, turn, turn);
        tell(sketch, search, turn);
    } else {
        cube(sketch, space, search, turn);
    }
}

pub(super) fn cube(sketch: &mut Sketch, space: &Space, search: &Search, turn: i64) {
    let (cube, face_size) = (space.cube, space.cube.0.size);
    let mut net = Grid::filled(Size::square(3 * face_size.rows), None);
    sketch.on_board(net.size());
    for face in SIDES.map(|side| Face::Side(side.1)).into_iter().chain([Face::Top]) {
        face_size.cells().for_each(|at| net[cube.unfolded((face, at))] = Some((face, at)));
        let first = face_size.cells().map(|at| cube.unfolded((face, at))).min();
        sketch.block(&FACE, Block { first: first.expect("a face has cells"), size: face_size });
    }
    sketch.area(&WALL, |at| net[at].is_some_and(|place| space.cell(place) == Some(OBSTACLE)));
    progress(sketch, search, turn, &net);
    tell(sketch, search, turn);
}

/// With the anomalies of turn `spread`, and the search after turn `stepped`.
fn floor(sketch: &mut Sketch, space: &Space, search: &Search, spread: i64, stepped: i64) {
    let cells = space.floor;
    sketch.area(&WALL, |at| cells[at] == OBSTACLE).block(&FACE, space.cube.0);
    sketch.area(&ANOMALY, |at| space.taken_on[at] <= spread);
    cells.cells_where(|&cell| cell == EXIT).for_each(|at| _ = sketch.piece(&WAY_OUT, at));
    progress(
        sketch,
        search,
        stepped,
        &Grid::new(cells.size(), |at| (cells[at] != CUBE).then_some((Face::Floor, at))),
    );
}

/// `shown` is the place that each cell of the scene stands for.
fn progress(sketch: &mut Sketch, search: &Search, turn: i64, shown: &Grid<Option<Place>>) {
    let cell_of = |place: &Place| shown.cells_where(|one| *one == Some(*place)).next();
    let route: Vec<Option<Cell>> =
        search.route.iter().take(turn as usize + 1).map(cell_of).collect();
    for step in route.windows(2) {
        if let [Some(from), Some(to)] = *step
            && from.distance(to) == 1
        {
            sketch.path(&ROUTE, &[from, to]);
        }
    }
    if let Some(&Some(at)) = route.last() {
        sketch.token(&MACHINE, at);
    }
    for (at, place) in shown.size().cells().filter_map(|at| Some((at, shown[at]?))) {
        if let Some(&(on, _)) = search.reached.get(&place).filter(|(on, _)| *on <= turn) {
            let note = describe(sketch, place);
            sketch.number(&NUMBER, at, on, note);
        }
    }
}

fn tell(sketch: &mut Sketch, search: &Search, turn: i64) {
    let is_last = turn == search.turns;
    let sentence = match search.route.get(turn as usize).map(|&place| describe(sketch, place)) {
        Some(place) if is_last => tr!(
            "The machine reaches the exit, at {place}.",
            "타임머신이 {place} 칸의 탈출구에 닿습니다."
        ),
        Some(place) => tr!(
            "On a best route, the machine is at {place}.",
            "최단 경로에서 타임머신은 {place} 칸에 있습니다."
        ),
        None if is_last => tr!(
            "No new cell can be reached, so there is no way out.",
            "더 갈 수 있는 칸이 없어 탈출하지 못합니다."
        ),
        None => {
            let count = search.reached.values().filter(|(on, _)| *on == turn).count();
            tr!(
                "Cells that are first reached now: {count}.",
                "이번에 처음 닿는 칸은 {count}개입니다."
            )
        }
    };
    sketch.explain(sentence);
}

/// In the face's own rows and columns, as the input has them.
fn describe(sketch: &Sketch, (face, at): Place) -> String {
    let (name, korean) = (sketch.name(at), ["동쪽 면", "서쪽 면", "남쪽 면", "북쪽 면"]);
    let face = match SIDES.iter().position(|side| face == Face::Side(side.1)) {
        Some(side) => Text { en: SIDES[side].0, ko: korean[side] },
        None if face == Face::Top => Text { en: "top", ko: "윗면" },
        None => Text { en: "floor", ko: "바닥" },
    };
    format!("{face} {name}")
}

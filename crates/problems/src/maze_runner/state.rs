//! What a learner's program is likely to hold in its variables.

use super::model::Maze;
use puri_kit::State;

pub(super) fn runners(state: &mut State, maze: &Maze) {
    state.cells(["the runners' cells", "참가자의 위치"], maze.runners.iter().copied());
    state.number(["the sum of steps", "이동 거리 합"], maze.steps);
}

pub(super) fn square(state: &mut State, maze: &Maze) {
    state.cells(
        ["the square's top left corner", "정사각형의 왼쪽 위 칸"],
        maze.square.map(|square| square.first),
    );
}

pub(super) fn maze(state: &mut State, maze: &Maze) {
    state.grid(["the walls", "벽"], |at| maze.walls[at]).cells(["the exit", "출구"], [maze.exit]);
    runners(state, maze);
}

//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::mistakes;

mistakes! {
    enum Slip;

    NO_STOP = "no-stop" {
        title: "No stop when the last runner is out", "모두 탈출했을 때 종료 처리 오류";
        topic: "The last escape", "마지막 탈출";
        rule: "The run ends right after the step on which the last runner leaves, and nothing turns after it.",
            "마지막 참가자가 탈출하면 회전하지 않고 그 즉시 끝내야 합니다.";
        LastSquareTurnsOnce named "last-square-once" =>
            "After the last escape, the square of the turn before turns once more.",
            "모두 탈출한 뒤에 직전 턴의 정사각형을 한 번 더 돌립니다.";
        LastSquareTurnsOn named "last-square-to-the-end" =>
            "After the last escape, the square of the turn before goes on turning until turn K.",
            "모두 탈출한 뒤에도 K턴까지 직전의 정사각형을 계속 돌립니다.";
        @when ALL_OUT => "the last runner gets out", "참가자가 모두 탈출할 때";
    }
    ESCAPED_STAYS = "escaped-stays" {
        title: "A runner that is out stays in play", "탈출한 참가자 제거 누락";
        topic: "Runners that are out", "탈출한 참가자";
        rule: "A runner that reaches the exit is gone at once, and the others go on without it.",
            "출구에 닿은 참가자는 바로 없어지고, 남은 참가자만으로 계속 진행해야 합니다.";
        EscapedHoldsSquare named "in-the-square" =>
            "A runner on the exit still counts in choosing the square.", "정사각형을 고를 때 출구에 있는 참가자도 셉니다.";
        @when SOME_OUT => "some runners are out and others are not", "참가자 중 일부만 탈출했을 때";
    }
    SHARED_CELL = "shared-cell" {
        title: "Runners on one cell are mishandled", "한 칸의 여러 참가자 처리 오류";
        topic: "Shared cells", "같은 칸의 참가자";
        rule: "Several runners can stand on one cell, from the start too, and each one's steps count.",
            "처음부터 여러 참가자가 한 칸에 있을 수 있고, 이동 거리는 한 명씩 모두 세어야 합니다.";
        MergedAtStart named "merged-at-start" =>
            "Runners that start on one cell become one.", "같은 칸에서 시작한 참가자들을 한 명으로 봅니다.";
        Merged named "merged" =>
            "Runners on one cell always become one.", "같은 칸에 있는 참가자들을 항상 한 명으로 봅니다.";
        MergedOnMeeting named "merged-on-meeting" =>
            "After each turn's steps, runners on one cell become one.", "이동을 마친 뒤 같은 칸에 있는 참가자들을 한 명으로 합칩니다.";
        EscapeCountedOnce named "escape-counted-once" =>
            "Runners that reach the exit from one cell count as one step.", "한 칸에서 함께 탈출한 참가자들의 이동을 한 번만 셉니다.";
        StayerErases named "stayer-erases" =>
            "A runner that stays erases those that have just stepped onto its cell.", "가만히 있는 참가자가 그 칸으로 막 들어온 참가자를 덮어씁니다.";
        @when SHARED_START => "runners start on one cell", "여러 참가자가 같은 칸에서 시작할 때";
        @when SHARED => "runners share a cell", "여러 참가자가 한 칸에 있을 때";
    }
    SQUARE_CHOICE = "square-choice" {
        title: "Another square is chosen", "정사각형 선택 오류";
        topic: "The choice of the square", "정사각형 선택";
        rule: "Of all squares on the board that hold the exit and any runner, take the smallest, then the highest, then the leftmost. It may reach the last row or column, or be the whole board.",
            "출구와 참가자를 담는 격자 안의 모든 정사각형 중 가장 작은 것, 그다음 가장 위쪽, 그다음 가장 왼쪽 것을 골라야 합니다. 마지막 행이나 열에 닿을 수도, 격자 전체일 수도 있습니다.";
        FarEdgeMissed named "far-edge-missed" =>
            "Squares that reach the last row or column are never tried.", "마지막 행이나 열에 닿는 정사각형은 확인하지 않습니다.";
        ColumnFirst named "column-first" =>
            "Among equal squares, the column is compared before the row.", "크기가 같을 때 행보다 열을 먼저 비교합니다.";
        NearestRunner named "nearest-runner" =>
            "Only the runners that are fewest steps from the exit are looked at.", "출구까지의 맨해튼 거리가 가장 짧은 참가자만 보고 고릅니다.";
        FirstRunner named "first-runner" =>
            "Among runners that give equal squares, the first in the input wins.", "정사각형의 크기가 같은 참가자가 여럿이면 먼저 입력된 쪽을 고릅니다.";
        @when SQUARE_AT_FAR_EDGE => "the square reaches the last row or column", "정사각형이 마지막 행이나 열에 닿을 때";
        @when WHOLE_BOARD beyond_site => "the square is the whole board", "정사각형이 격자 전체일 때";
    }
    ROTATION = "rotation" {
        title: "The square is turned wrongly", "회전 처리 오류";
        topic: "Turning", "회전";
        rule: "The square turns a quarter clockwise with its walls, its runners and the exit. Each of its walls loses 1, and one at 0 is open.",
            "정사각형 안의 벽, 참가자, 출구가 모두 시계 방향으로 90도 돌아야 합니다. 함께 돈 벽은 내구도가 1 줄고, 0이 되면 빈칸입니다.";
        Anticlockwise named "anticlockwise" => "The square turns anticlockwise.", "반시계 방향으로 돌립니다.";
        OnlyWallsTurn named "walls-only" =>
            "The runners and the exit stay where they are.", "벽만 돌리고 참가자와 출구는 그대로 둡니다.";
        OutsideCleared named "outside-cleared" =>
            "The walls outside the square vanish.", "정사각형 밖의 벽이 사라집니다.";
        WallsLast named "no-wear" => "Walls that turn lose nothing.", "회전한 벽의 내구도가 줄지 않습니다.";
    }
    STEP_CHOICE = "step-choice" {
        title: "A runner takes the wrong step", "참가자 이동 오류";
        topic: "Steps", "참가자의 이동";
        rule: "A runner steps towards the exit up or down; if that is walled or no nearer, left or right; and otherwise it stays.",
            "참가자는 출구 쪽으로 위아래를 먼저 보고, 벽이거나 가까워지지 않으면 좌우를 보고, 둘 다 안 되면 가만히 있어야 합니다.";
        SidewaysFirst named "sideways-first" =>
            "Left and right come before up and down.", "위아래보다 좌우를 먼저 봅니다.";
        NoFallBack named "no-fall-back" =>
            "A runner whose step up or down is walled does not try sideways.", "위아래가 벽으로 막히면 좌우는 보지 않습니다.";
        ThroughWalls named "through-walls" => "Runners walk through walls.", "참가자가 벽을 지나갑니다.";
        @when WALLED => "a wall is in a runner's way", "벽이 참가자를 막을 때";
    }
    EXIT_FROM_ZERO = "exit-from-zero" {
        title: "The exit is printed from 0", "출구 좌표를 0부터 출력";
        topic: "The exit's line", "출구 좌표 출력";
        rule: "Rows and columns count from 1, in the output too.", "행과 열은 출력할 때도 1부터 셉니다.";
        PrintedFromZero => "The exit's row and column are each 1 too low.", "출구의 행과 열을 1씩 작게 출력합니다.";
    }
    N_FOR_M = "n-for-m" {
        title: "N and M are mixed up", "N과 M 혼동";
        topic: "More runners than rows", "N보다 많은 참가자";
        rule: "N is the side of the board and M the number of runners, which may be larger.",
            "N은 격자의 크기이고 M은 참가자 수이며, M이 N보다 클 수도 있습니다.";
        @when MORE_RUNNERS => "M is above N", "M이 N보다 클 때";
    }
}

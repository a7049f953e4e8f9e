//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::{forms, mistakes};

mistakes! {
    enum Slip;

    TOP_EDGE = "top-edge" {
        title: "An edge of the top is crossed wrongly", "윗면과 옆면 사이의 좌표 변환 오류";
        topic: "From the top to a side", "윗면과 옆면 사이";
        rule: "Each side is seen from outside. So the south side's columns run west to east, the east's south to north, the north's east to west, and the west's north to south.",
            "옆면은 바깥에서 본 모습입니다. 열 번호는 남쪽 면에서 서에서 동으로, 동쪽 면에서 남에서 북으로, 북쪽 면에서 동에서 서로, 서쪽 면에서 북에서 남으로 커집니다.";
        TopMirrored(Sides) for sides in Sides::ALL, named sides.name() =>
            "Between the top and {sides}, the columns are taken in reverse.", "윗면과 {sides} 사이를 넘을 때 열의 순서가 뒤집힙니다.";
        NoClimb named "no-climb" => "The machine never climbs back from a side to the top.", "옆면에서 윗면으로 다시 올라가지 못합니다.";
        @when CLIMBS => "the best route climbs back to the top", "최단 경로가 윗면으로 다시 올라갈 때";
    }
    SIDE_EDGE = "side-edge" {
        title: "The sides are joined wrongly", "옆면끼리의 연결 오류";
        topic: "From side to side", "옆면과 옆면 사이";
        rule: "A side's last column joins the first of the next, in the same row: south to east, east to north, north to west, west to south.",
            "옆면의 마지막 열은 같은 행에서 다음 면의 첫 열과 이어집니다. 순서는 남, 동, 북, 서, 다시 남입니다.";
        SidesApart named "not-joined" => "The machine cannot cross from one side to another.", "옆면에서 다른 옆면으로 넘어가지 못합니다.";
        SidesReversed named "wrong-way-round" => "Each side leads to the neighbour on its other hand.", "옆면의 왼쪽 이웃과 오른쪽 이웃이 서로 바뀌어 있습니다.";
        @when ROUNDS_CORNER => "the best route crosses from one side to another", "최단 경로가 옆면에서 다른 옆면으로 넘어갈 때";
    }
    WAY_DOWN = "way-down" {
        title: "The way down to the floor is misplaced", "바닥으로 내려가는 위치 오류";
        topic: "The way down", "바닥으로 내려가는 칸";
        rule: "The one open cell beside the cube joins the bottom cell of the side that stands over it, and that step takes a turn.",
            "시간의 벽 옆의 빈칸은 바로 그 위에 있는 옆면의 맨 아래 칸과 이어지고, 내려가는 데에도 한 턴이 걸립니다.";
        FloorMirrored(Sides) for sides in Sides::ALL, named sides.name() =>
            "Between {sides} and the floor, the columns are taken in reverse.", "{sides}에서 바닥으로 내려갈 때 열의 순서가 뒤집힙니다.";
        @when DOWN_EAST => "the way down is on the east side", "내려가는 칸이 동쪽에 있을 때";
        @when DOWN_WEST => "the way down is on the west side", "내려가는 칸이 서쪽에 있을 때";
        @when DOWN_SOUTH => "the way down is on the south side", "내려가는 칸이 남쪽에 있을 때";
        @when DOWN_NORTH => "the way down is on the north side", "내려가는 칸이 북쪽에 있을 때";
    }
    TURN_COUNT = "turn-count" {
        title: "The answer is one off", "턴 수가 1만큼 어긋남";
        topic: "Counting turns", "턴 수 세기";
        rule: "The answer is the number of steps, with the one down to the floor and the one onto the exit.",
            "답은 움직인 횟수입니다. 바닥으로 내려가는 걸음과 탈출구로 들어가는 걸음도 한 번씩 셉니다.";
        AnswerOff(i64) for by in [1, -1], named if by > 0 { "one-more" } else { "one-less" } =>
            "Every escape is off by {by:+}.", "탈출하는 턴 수가 항상 {by:+}만큼 어긋납니다.";
    }
    SPREAD_TIME = "spread-time" {
        title: "Anomalies spread at the wrong time", "이상 현상의 확산 시점 오류";
        topic: "When anomalies spread", "확산 시점";
        rule: "An anomaly of period v takes its k-th new cell on turn k x v, before the machine steps. Turns on the cube count too.",
            "주기가 v인 이상 현상은 k x v턴에, 타임머신이 움직이기 전에 k번째 칸으로 퍼집니다. 시간의 벽 위에서 보낸 턴도 셉니다.";
        SpreadsLate named "a-turn-late" => "The machine can enter a cell on the turn when an anomaly does.", "이상 현상이 퍼지는 바로 그 턴에 타임머신이 그 칸에 들어갑니다.";
        SpreadsOnce named "only-once" => "An anomaly grows by one cell only.", "이상 현상이 한 칸만 퍼지고 멈춥니다.";
        NeverSpreads named "never" => "Anomalies do not grow.", "이상 현상이 퍼지지 않습니다.";
    }
    SPREAD_CELLS = "spread-cells" {
        title: "Anomalies cover the wrong cells", "이상 현상의 확산 범위 오류";
        topic: "Where anomalies spread", "확산 범위";
        rule: "An anomaly holds its first cell from the start. It stops before an obstacle, the cube or the exit, but passes through other anomalies.",
            "이상 현상은 처음부터 시작 칸에 있습니다. 장애물, 시간의 벽, 탈출구 앞에서는 멈추고, 다른 이상 현상은 지나갑니다.";
        CoversExit named "covers-exit" => "An anomaly spreads onto the exit.", "이상 현상이 탈출구에도 퍼집니다.";
        JumpsObstacles named "jumps-obstacles" => "An anomaly goes on beyond what should stop it.", "이상 현상이 막힌 칸을 건너뛰어 계속 퍼집니다.";
        FirstCellFree named "first-cell-free" => "The cell where an anomaly starts is left open.", "이상 현상의 시작 칸을 막지 않습니다.";
        @when MEETS_EXIT => "an anomaly runs into the exit", "이상 현상이 탈출구를 만날 때";
    }
    BLOCKED_WAY_DOWN = "blocked-way-down" {
        title: "An anomaly at the way down is missed", "내려가는 칸의 이상 현상 확인 누락";
        topic: "An anomaly at the way down", "내려가는 칸의 이상 현상";
        rule: "An anomaly can start on the first floor cell or spread onto it, and then there is no escape.",
            "바닥의 첫 칸에서도 이상 현상이 시작하거나 그 칸으로 퍼질 수 있고, 그러면 탈출할 수 없습니다.";
        WayDownSafe => "The machine steps down even onto an anomaly.", "이상 현상이 있어도 바닥의 첫 칸으로 내려갑니다.";
        @when WAY_DOWN_TAKEN beyond_site => "an anomaly takes the way down first", "이상 현상이 내려가는 칸을 먼저 막을 때";
    }
    NO_ESCAPE = "no-escape" {
        title: "No -1 when there is no way out", "탈출할 수 없을 때의 처리 오류";
        topic: "No way out", "탈출 불가";
        rule: "If the machine cannot get off the cube, or cannot reach the exit after that, print -1.",
            "시간의 벽에서 내려오지 못하거나, 내려온 뒤 탈출구까지 가지 못하면 -1을 출력해야 합니다.";
        @when TRAPPED => "the machine cannot escape", "탈출할 수 없을 때";
        @when TRAPPED_ON_CUBE beyond_site => "the machine cannot get off the cube", "시간의 벽에서 내려오지 못할 때";
    }
}

forms! {
    enum Sides {
        EastAndNorth "east-and-north" => "the east or north side", "동쪽 면이나 북쪽 면";
        East "east" => "the east side", "동쪽 면";
        West "west" => "the west side", "서쪽 면";
        North "north" => "the north side", "북쪽 면";
    }
}

//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::{forms, mistakes};

mistakes! {
    enum Slip;

    ROTATION_TIE = "rotation-tie" {
        title: "Equal rotations are ranked wrongly", "회전의 우선순위 오류";
        topic: "Equal rotations", "가치가 같은 회전";
        rule: "Among rotations of equal worth, take the smallest angle; then the smallest column; then the smallest row.",
            "가치가 같으면 각도가 작은 것, 그다음 중심의 열이 작은 것, 그다음 중심의 행이 작은 것을 골라야 합니다.";
        Ranked(Tie) for tie in Tie::ALL, named tie.name() => "Among equal rotations, {tie}.", "가치가 같으면 {tie}.";
        @when TIE => "several rotations are worth the most", "가치가 가장 큰 회전이 여럿일 때";
        @when CENTRE_TIE => "two centres are worth the most at one angle", "같은 각도에서 가치가 가장 큰 중심이 여럿일 때";
    }
    ROTATION = "rotation" {
        title: "A square is turned wrongly", "회전 처리 오류";
        topic: "Turning", "회전";
        rule: "Each of the nine squares is tried at 90, 180 and 270 degrees clockwise, each time from the turn's own board.",
            "정사각형 9개마다 시계 방향 90도, 180도, 270도를 모두, 매번 그 턴의 원래 격자에서 돌려 보아야 합니다.";
        Anticlockwise named "anticlockwise" => "The angles are measured anticlockwise.", "반시계 방향으로 돌립니다.";
        MostQuarters(i32) for most in [1, 2], named format!("up-to-{}", 90 * most) =>
            "No angle above {} degrees is tried.", "{}도보다 큰 각도는 돌려 보지 않습니다.", 90 * most;
        @when WIDE_ANGLE => "the best angle is 180 or 270 degrees", "180도나 270도 회전이 가장 좋을 때";
        @when WIDEST_ANGLE => "the best angle is 270 degrees", "270도 회전이 가장 좋을 때";
    }
    RELICS = "relics" {
        title: "Relics are found wrongly", "유물 판정 오류";
        topic: "Finding relics", "유물 판정";
        rule: "Every group of three or more, of any shape, is a relic, and all of them are taken together.",
            "3개 이상 이어진 묶음은 모양과 상관없이 모두 유물이고, 한꺼번에 꺼내야 합니다.";
        OnlyLargest named "only-largest" => "Only the largest relic is taken at a time.", "한 번에 가장 큰 유물 하나만 꺼냅니다.";
        NeedsFour named "needs-four" => "A group of exactly three is passed over.", "정확히 3개가 이어진 묶음은 유물로 보지 않습니다.";
    }
    REFILL_ORDER = "refill-order" {
        title: "Holes are filled in the wrong order", "빈칸을 채우는 순서 오류";
        topic: "Filling holes", "빈칸 채우기";
        rule: "Holes are filled column by column from the left, and each column from the bottom. Nothing falls.",
            "빈칸은 왼쪽 열부터, 한 열에서는 아래쪽부터 채워야 합니다. 남은 조각은 움직이지 않습니다.";
        Filled(Fill) for fill in Fill::ALL, named fill.name() => "Holes are filled {fill}.", "빈칸을 {fill} 채웁니다.";
    }
    WALL_PLACE = "wall-place" {
        title: "The wall's pieces are used again", "벽면의 조각을 다시 사용";
        topic: "The wall", "벽면";
        rule: "Each of the wall's pieces is used once, and the next turn goes on from the first unused one.",
            "벽면의 조각은 한 번만 쓰고, 다음 턴에는 아직 쓰지 않은 조각부터 이어서 써야 합니다.";
        WallRestartsEachTurn named "each-turn" => "Each turn starts from the wall's first piece.", "턴마다 벽면의 첫 조각부터 다시 씁니다.";
    }
    CHAIN = "chain" {
        title: "Relics that the refill makes are missed", "연쇄 획득 처리 오류";
        topic: "Chains", "연쇄 획득";
        rule: "After each refill, take any new relics and fill again, until there are none. All of them count for this turn.",
            "빈칸을 채운 뒤 유물이 생기면 더 생기지 않을 때까지 꺼내고 채우기를 되풀이하고, 모두 그 턴의 가치에 더해야 합니다.";
        MostHauls(usize) for most in [1, 2], named format!("at-most-{most}") =>
            "A turn stops after haul {most}.", "한 턴에 유물을 {most}번까지만 꺼냅니다.";
        @when REFILL_MAKES_RELIC => "a refill makes a relic", "빈칸을 채워 유물이 또 생길 때";
    }
    NEXT_TURN = "next-turn" {
        title: "A turn's result is carried over wrongly", "다음 턴으로 넘기는 값 오류";
        topic: "Later turns", "둘째 턴부터";
        rule: "A turn starts from the board that the last one left, and prints only what it takes itself.",
            "각 턴은 앞 턴이 끝난 격자에서 시작하고, 그 턴에 얻은 가치만 출력해야 합니다.";
        BoardNotKept named "board-not-kept" => "Each turn starts from the input's board.", "턴마다 처음 격자에서 시작합니다.";
        WorthAddsUp named "running-total" => "Each turn prints the total so far.", "그 턴까지의 누적 합을 출력합니다.";
    }
    NO_STOP = "no-stop" {
        title: "No stop on a turn without a relic", "유물이 없는 턴의 종료 처리 오류";
        topic: "A turn without a relic", "유물이 없는 턴";
        rule: "If no rotation gives a relic, the run ends at once and prints nothing more.",
            "어떻게 돌려도 유물이 없으면 아무것도 더 출력하지 않고 바로 끝내야 합니다.";
        PrintsZero named "prints-zero" => "The turn without a relic prints 0.", "유물이 없는 턴에 0을 출력합니다.";
        PrintsZeroes named "zero-to-the-end" => "Each turn that is left prints 0.", "남은 턴마다 0을 출력합니다.";
        @when FRUITLESS => "a turn finds no relic", "유물을 얻지 못하는 턴이 있을 때";
    }
    LINE_BREAKS = "line-breaks" {
        title: "Each turn is printed on its own line", "턴마다 줄을 바꿔 출력";
        topic: "The output's form", "출력 형식";
        rule: "All the turns go on one line, with spaces between them.", "모든 턴의 값을 공백으로 구분해 한 줄에 출력해야 합니다.";
        LineEach => "A line break follows each number.", "수를 하나 출력할 때마다 줄을 바꿉니다.";
    }
}

forms! {
    enum Tie {
        RowFirst "row-before-column" => "the row is compared before the column", "열보다 행을 먼저 비교합니다";
        AngleLast "angle-last" => "the column and the row come before the angle", "각도보다 열과 행을 먼저 비교합니다";
        ReadingOrder "row-column-angle" => "the row comes first, then the column, then the angle", "행, 열, 각도 순서로 비교합니다";
        LargerRow "larger-row" => "the larger row wins within a column", "열이 같을 때 행이 큰 것을 고릅니다";
        LargerCentre "larger-centre" => "the larger column and row win", "열과 행이 큰 것을 고릅니다";
        Last "last" => "the largest angle, column and row win", "각도, 열, 행이 큰 것을 고릅니다";
    }
    enum Fill {
        Downwards "top-down" => "column by column, each from the top", "한 열에서 위쪽부터";
        ByRows "by-rows" => "row by row from the top", "위쪽 행부터";
        ByRowsUpwards "by-rows-upwards" => "row by row from the bottom", "아래쪽 행부터";
    }
}

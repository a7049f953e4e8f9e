//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::mistakes;

mistakes! {
    enum Slip;

    OVERFLOW_TEST = "overflow-test" {
        title: "The test for sticking out is a row off", "숲을 벗어났는지 판정하는 행 오류";
        topic: "Golems that stick out", "숲을 벗어난 골렘";
        rule: "A golem sticks out exactly when its centre stops in row 1 or further north, since its top is a row higher.",
            "골렘의 맨 위 칸은 중심보다 한 행 위에 있으므로, 중심이 1행이나 그보다 위에서 멈추면 숲을 벗어난 것입니다.";
        TopMayStickOut named "a-row-late" => "A golem whose top alone sticks out is let stay.", "맨 위 칸만 숲 밖에 있는 골렘을 안에 있는 것으로 봅니다.";
        RowOneIsOutside named "a-row-early" => "A golem whose top is in row 1 is taken to stick out.", "맨 위 칸이 1행에 있는 골렘도 벗어난 것으로 봅니다.";
        @when ONLY_TOP_OUT => "only a golem's top sticks out", "골렘의 맨 위 칸만 숲 밖에 남을 때";
        @when TOP_IN_ROW_ONE => "a golem stops with its top in row 1", "골렘의 맨 위 칸이 1행에서 멈출 때";
    }
    EMPTYING = "emptying" {
        title: "The forest is emptied wrongly", "숲을 비우는 처리 오류";
        topic: "Emptying the forest", "숲 비우기";
        rule: "When a golem sticks out, every golem and every exit goes, its own too. It scores nothing, and the sum so far stays.",
            "골렘이 숲을 벗어나면 그 골렘을 포함해 모든 골렘과 출구를 지워야 합니다. 그 턴의 점수는 없고, 지금까지의 합은 그대로 둡니다.";
        NotEmptied named "not-emptied" => "The other golems stay.", "다른 골렘들을 지우지 않습니다.";
        ExitsStay named "exits-stay" => "The old exits stay marked.", "예전 출구의 표시를 지우지 않습니다.";
        SumEmptied named "sum-reset" => "The sum goes back to 0.", "점수의 합도 0으로 되돌립니다.";
        @when STICKS_OUT => "a golem sticks out", "골렘이 숲을 벗어날 때";
        @when AFTER_EMPTYING => "golems come after the forest was emptied", "숲을 비운 뒤에 골렘이 더 올 때";
    }
    START_ROW = "start-row" {
        title: "A golem cannot roll above the forest", "숲 바깥에서의 이동 처리 오류";
        topic: "Above the forest", "숲 바깥에서의 이동";
        rule: "A golem starts wholly outside, with its centre two rows above row 1. It drops and rolls there as it does inside.",
            "골렘은 중심이 1행보다 두 행 위인 곳, 즉 완전히 숲 밖에서 출발하고, 거기서도 똑같이 내려가고 굴러야 합니다.";
        StartsLower(i32) for rows in [1, 2], named format!("{rows}-too-low") =>
            "A golem moves as if its centre started in row {}.", "골렘의 중심이 {}행에서 출발한 것처럼 움직입니다.", rows - 1;
        NoRollWhollyOutside named "no-roll-outside" => "A golem that is wholly outside never rolls.", "완전히 숲 밖에 있는 골렘은 구르지 않습니다.";
        @when ROLLS_OUTSIDE => "a golem rolls while a part of it is outside", "골렘이 몸의 일부가 숲 밖에 있는 채로 구를 때";
        @when ROLLS_WHOLLY_OUTSIDE => "a golem rolls while it is wholly outside", "골렘이 완전히 숲 밖에서 구를 때";
    }
    ROLL = "roll" {
        title: "A golem rolls wrongly", "골렘의 회전 이동 오류";
        topic: "Rolling", "회전 이동";
        rule: "After each move a golem tries south, then west, then east. A roll needs five free cells: three to the side, and two under those.",
            "골렘은 움직일 때마다 남, 서, 동 순서로 다시 확인해야 합니다. 구르려면 옆의 세 칸과 그 아래 두 칸, 모두 다섯 칸이 비어 있어야 합니다.";
        EastFirst named "east-first" => "East is tried before west.", "서쪽보다 동쪽을 먼저 확인합니다.";
        SideUnchecked named "side-unchecked" => "Only the place where a roll ends is checked.", "구른 뒤에 도착할 자리만 확인합니다.";
        NoEastAfterWest named "no-east-after-west" =>
            "A golem with room to its west never tries east, even if it cannot roll west.", "서쪽 옆이 비어 있으면, 서쪽으로 구르지 못해도 동쪽을 확인하지 않습니다.";
        NoDropAfterRoll named "no-drop-after-roll" => "A golem that has rolled never drops straight again.", "한 번 구른 골렘은 남쪽으로 곧장 내려가지 않습니다.";
        OneRoll named "one-roll" => "A golem rolls only once.", "골렘이 한 번만 구릅니다.";
        @when ROLLS_WEST => "a golem rolls west", "골렘이 서쪽으로 구를 때";
        @when ROLLS_EAST => "a golem rolls east", "골렘이 동쪽으로 구를 때";
    }
    EXIT_TURN = "exit-turn" {
        title: "The exit turns wrongly", "출구의 회전 오류";
        topic: "The exit's direction", "출구의 방향";
        rule: "A roll west turns the exit anticlockwise, so north becomes west. A roll east turns it clockwise.",
            "서쪽으로 구르면 출구가 반시계 방향으로 돌아 북쪽이 서쪽이 되고, 동쪽으로 구르면 시계 방향으로 돌아야 합니다.";
        ExitTurns([i32; 2]) for turns in [[1, -1], [0, 0], [1, 1], [-1, -1]],
            named ["anticlockwise", "never", "clockwise"][(turns[0] + 1) as usize].to_owned() + if turns[0] == turns[1] { "" } else { "-to-the-west" } =>
            "A roll west adds {} to the exit's direction, and a roll east {}.", "출구의 방향에 서쪽으로 구를 때는 {}만큼, 동쪽으로 구를 때는 {}만큼 더합니다.", turns[0], turns[1];
        ExitStaysWest named "not-on-a-roll-west" => "A roll west does not turn the exit.", "서쪽으로 구를 때 출구가 돌지 않습니다.";
        ExitStaysEast named "not-on-a-roll-east" => "A roll east does not turn the exit.", "동쪽으로 구를 때 출구가 돌지 않습니다.";
        @when NORTH_TO_WEST => "a golem with its exit to the north rolls west", "출구가 북쪽인 골렘이 서쪽으로 구를 때";
    }
    SPIRIT = "spirit" {
        title: "The spirit goes the wrong way", "정령의 이동 오류";
        topic: "The spirit's walk", "정령의 이동";
        rule: "The spirit walks in any direction, through as many golems as it can, and leaves each only by that golem's own exit.",
            "정령은 어느 방향으로든 몇 번이든 건너갈 수 있지만, 지금 있는 골렘의 출구를 통해서만 나가야 합니다.";
        NoExitNeeded named "no-exit-needed" => "The spirit crosses wherever two golems touch.", "출구가 아니어도 맞닿은 골렘으로 건너갑니다.";
        EntersByExit named "enters-by-exit" => "The spirit also crosses where the other golem has its exit.", "상대 골렘의 출구가 맞닿아 있어도 건너갑니다.";
        NeverCrosses named "never-crosses" => "The spirit stays in its own golem.", "정령이 자기 골렘을 벗어나지 않습니다.";
        CrossesOnce named "crosses-once" => "The spirit crosses to another golem only once.", "다른 골렘으로 한 번만 건너갑니다.";
        NeverNorth named "never-north" => "The spirit never steps north.", "정령이 북쪽으로는 가지 않습니다.";
        @when CROSSES => "a spirit can cross to another golem", "정령이 다른 골렘으로 건너갈 수 있을 때";
    }
    R_FOR_C = "r-for-c" {
        title: "R and C are mixed up", "R과 C 혼동";
        topic: "Forests that are not square", "정사각형이 아닌 숲";
        rule: "The forest has R rows and C columns, which need not be equal.", "숲은 R행 C열이고, 두 값은 다를 수 있습니다.";
        @when TALLER => "R is above C", "R이 C보다 클 때";
        @when WIDER => "C is above R", "C가 R보다 클 때";
    }
    SIZE_LIMIT = "size-limit" {
        title: "Large inputs fail", "큰 입력에서 실패";
        topic: "Large inputs", "큰 입력";
        rule: "The forest can be 70 x 70, and a golem starts three rows above it.", "숲은 70 x 70까지 주어지고, 골렘이 출발하는 세 행이 그 위에 더 필요합니다.";
    }
}

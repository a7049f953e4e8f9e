//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::Direction::{Down, Left, Right, Up};
use puri_kit::{Order, forms, mistakes};

mistakes! {
    enum Slip;

    OVERLAP_TEST = "overlap-test" {
        title: "The wrong knights are pushed", "밀리는 기사 판정 오류";
        topic: "Who is pushed", "밀리는 기사";
        rule: "A knight is pushed exactly when the new place of a moving knight, ordered or pushed, shares a row and a column with it.",
            "명령을 받았거나 밀린 기사의 새 자리와 행도 겹치고 열도 겹치는 기사만, 빠짐없이 밀려야 합니다.";
        Overlap(Test) for test in Test::ALL, named test.name() => "{test}", "{test}";
        NoChain named "no-chain" =>
            "A knight that is pushed pushes nobody.", "밀린 기사가 다른 기사를 다시 밀지 않습니다.";
        @when CHAIN => "a pushed knight pushes another", "밀린 기사가 다른 기사를 밀 때";
    }
    REMOVED_KNIGHT = "removed-knight" {
        title: "A removed knight stays in play", "사라진 기사 처리 누락";
        topic: "Removed knights", "사라진 기사";
        rule: "A removed knight takes no room, and an order to it does nothing.",
            "사라진 기사는 자리를 차지하지 않고, 그 기사에게 내린 명령은 무시해야 합니다.";
        RemovedObeys named "obeys" => "A removed knight still obeys orders.", "사라진 기사도 명령을 받으면 움직입니다.";
        RemovedIsPushed named "in-the-way" =>
            "A removed knight is still pushed, and pushes others.", "사라진 기사도 밀리고, 다른 기사를 밉니다.";
        @when ORDER_TO_REMOVED => "an order goes to a removed knight", "사라진 기사에게 명령을 내릴 때";
    }
    HEALTH_TEST = "health-test" {
        title: "A knight with no health left is mishandled", "체력이 다한 기사 처리 오류";
        topic: "Running out of health", "체력이 다한 기사";
        rule: "A knight is removed at 0 health or less, and its losses then leave the answer.",
            "체력이 0 이하가 된 기사는 사라지고, 그 기사가 받은 피해는 답에서 빠져야 합니다.";
        OnlyZeroRemoved named "exactly-zero" =>
            "A knight whose health falls below 0 is not removed.", "체력이 음수가 된 기사는 사라지지 않습니다.";
        ZeroStays named "below-zero" =>
            "A knight with exactly 0 health is not removed.", "체력이 정확히 0인 기사는 사라지지 않습니다.";
        RemovedCounted named "removed-counted" =>
            "The losses of removed knights are added too.", "사라진 기사가 받은 피해도 더합니다.";
        @when REMOVAL => "a knight is removed", "기사가 사라질 때";
        @when OVERKILL => "a health falls below 0", "체력이 0 밑으로 내려갈 때";
    }
    WALL_TEST = "wall-test" {
        title: "Walls or the border are tested wrongly", "벽과 경계 판정 오류";
        topic: "Walls and the border", "벽과 경계";
        rule: "If any cell of any moving knight would enter a wall or leave the L x L board, nobody moves and nobody is hurt.",
            "움직이는 기사 중 누구든 한 칸이라도 벽에 걸리거나 L x L 격자를 벗어나면, 아무도 움직이지 않고 피해도 없어야 합니다.";
        BorderAtN named "n-for-l" => "The border is taken to be at N, not L.", "경계를 L이 아니라 N으로 판정합니다.";
        FreeKnightsMove named "others-move" =>
            "When a pushed knight is stopped, the rest still move.", "밀린 기사가 벽에 걸려도 나머지 기사는 움직입니다.";
        @when AT_BORDER => "the border stops an order", "격자의 경계에 막혀 움직이지 못할 때";
        @when AT_WALL => "a wall stops an order", "벽에 막혀 움직이지 못할 때";
        @when PUSHED_IS_STOPPED => "a pushed knight is stopped", "밀린 기사가 벽이나 경계에 막힐 때";
    }
    DAMAGE = "damage" {
        title: "Traps are counted wrongly", "함정 피해 계산 오류";
        topic: "Traps", "함정";
        rule: "Each pushed knight, but not the ordered one, loses 1 for each trap under the whole of its new place.",
            "명령을 받은 기사는 빼고, 밀린 기사만 새 자리 전체에 깔린 함정의 수만큼 피해를 받아야 합니다.";
        OrderedIsHurt named "ordered-knight" => "The ordered knight is hurt too.", "명령을 받은 기사도 피해를 받습니다.";
        OldPlaceCounts named "old-place" => "The traps are counted under the old place.", "밀리기 전 자리의 함정을 셉니다.";
    }
    PLACE_NOT_KEPT = "place-not-kept" {
        title: "A new place is not stored", "이동한 위치 갱신 누락";
        topic: "New places", "이동한 위치";
        rule: "The ordered knight and every pushed one stand one cell further after the order.",
            "명령이 끝나면 명령을 받은 기사와 밀린 기사 모두 한 칸 옮겨진 위치에 있어야 합니다.";
        OrderedStays named "ordered" => "The ordered knight stays where it was.", "명령을 받은 기사의 위치를 바꾸지 않습니다.";
        PushedStay named "pushed" => "Pushed knights stay where they were.", "밀린 기사의 위치를 바꾸지 않습니다.";
    }
    PUSHED_TWICE = "pushed-twice" {
        title: "One knight is pushed more than once", "한 기사를 여러 번 밀기";
        topic: "Knights that are pushed in several places", "여러 곳에서 밀리는 기사";
        rule: "On one order a knight moves one cell and is hurt once, however many cells or knights push it.",
            "여러 칸이나 여러 기사에게 밀려도, 한 명령에서는 한 칸만 움직이고 피해도 한 번만 받아야 합니다.";
        @when WIDE_PUSH => "a knight is pushed on two cells or more", "한 기사가 두 칸 이상에서 밀릴 때";
        @when TWO_PUSHERS beyond_site => "two knights push the same one", "두 기사가 같은 기사를 함께 밀 때";
    }
    DIRECTIONS = "directions" {
        title: "The directions' numbers are misread", "방향 번호의 해석 오류";
        topic: "Directions", "명령의 방향";
        rule: "An order's direction is 0 for up, 1 for right, 2 for down and 3 for left.", "명령의 방향은 0이 위, 1이 오른쪽, 2가 아래, 3이 왼쪽입니다.";
        Ways(Order) for order in [Order([Down, Right, Up, Left]), Order([Up, Left, Down, Right]), Order::VERTICAL_FIRST], named order.name() =>
            "0 to 3 stand for {order}.", "0부터 3까지를 {order} 순서로 봅니다.";
    }
    LAST_KNIGHT = "last-knight" {
        title: "The last knight is left out", "마지막 기사 누락";
        topic: "Knight N", "N번 기사";
        rule: "The knights are numbered from 1 to N, and all of them count.", "기사의 번호는 1부터 N까지이고, 모두 세어야 합니다.";
        LastNotAdded => "What knight N has lost is not added.", "N번 기사가 받은 피해를 더하지 않습니다.";
    }
    L_FOR_N = "l-for-n" {
        title: "L is used for the number of knights", "L과 N 혼동";
        topic: "More knights than rows", "L보다 많은 기사";
        rule: "L is the side of the board and N the number of knights, which may be larger.",
            "L은 격자의 크기이고 N은 기사의 수이며, N이 L보다 클 수도 있습니다.";
        @when MORE_KNIGHTS => "N is above L", "N이 L보다 클 때";
    }
    SIZE_LIMIT = "size-limit" {
        title: "Large inputs fail", "큰 입력에서 실패";
        topic: "Large inputs", "큰 입력";
        rule: "The board can be 40 x 40, with 30 knights.", "격자는 40 x 40까지, 기사는 30명까지 주어집니다.";
    }
}

forms! {
    enum Test {
        Touching "touching" => "A knight that only touches the new place is pushed too.", "새 자리에 맞닿기만 한 기사도 밉니다.";
        TouchingAfter "touching-below-right" => "The moving knight is taken to be one cell higher and wider.",
            "움직이는 기사의 높이와 너비를 한 칸씩 크게 봅니다.";
        RowOrColumn "row-or-column" => "A knight that shares only a row, or only a column, is pushed too.",
            "행만 겹치거나 열만 겹치는 기사도 밉니다.";
        CornerInside "corner-inside" => "Two knights meet only if the top left cell of one is in the other.",
            "한쪽의 왼쪽 위 칸이 다른 쪽 안에 있을 때만 겹친 것으로 봅니다.";
        EndInside "end-inside" => "A knight is missed if the mover reaches past it at both ends.",
            "움직이는 기사의 양 끝이 모두 상대 기사의 바깥에 있으면 겹치지 않은 것으로 봅니다.";
        HeightForWidth "height-for-width" => "The moving knight's height is used for its width.",
            "움직이는 기사의 너비 자리에 높이를 씁니다.";
        ColumnForWidth "column-for-width" => "The moving knight's column is used for its width.",
            "움직이는 기사의 너비 자리에 열 번호를 씁니다.";
    }
}

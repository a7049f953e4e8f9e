//! The mistakes that learners' real programs make, and the situations in which they show.

use super::model::STEP_ORDER;
use puri_kit::{Order, forms, mistakes};

mistakes! {
    enum Slip;

    TARGET_CHOICE = "target-choice" {
        title: "Rudolph charges at the wrong Santa", "루돌프의 목표 선정 오류";
        topic: "Rudolph's target", "루돌프의 목표";
        rule: "Rudolph picks the Santa at the least squared distance, stunned or not; then the larger row; then the larger column.",
            "루돌프는 기절한 산타도 포함해 거리(제곱의 합)가 가장 가까운 산타를 고르고, 같으면 행이 큰 쪽, 그다음 열이 큰 쪽을 골라야 합니다.";
        TargetTie(Tie) for tie in Tie::ALL, named tie.name() =>
            "Among the nearest Santas, {tie}.", "거리가 같은 산타가 여럿이면 {tie}.";
        SkipsStunned named "skips-stunned" => "Rudolph overlooks stunned Santas.", "기절한 산타는 목표로 고르지 않습니다.";
        @when TARGET_TIE => "several Santas are nearest to Rudolph", "루돌프와 가장 가까운 산타가 여럿일 때";
    }
    SMALL_INFINITY = "small-infinity" {
        title: "The starting minimum is too small", "최솟값의 초깃값이 너무 작음";
        topic: "Santas that are far away", "멀리 있는 산타";
        rule: "A squared distance can be as much as 2 x (N - 1) x (N - 1).", "거리는 제곱의 합이므로 2 x (N - 1) x (N - 1)까지 커집니다.";
        @when FAR => "the nearest Santa's distance is N x N or more", "가장 가까운 산타까지의 거리가 N x N 이상일 때";
    }
    OUT_SANTA = "out-santa" {
        title: "A Santa who is out stays in play", "탈락한 산타 처리 누락";
        topic: "Santas who are out", "탈락한 산타";
        rule: "A Santa who leaves the board is no target, takes no room, and earns no more points.",
            "격자를 벗어난 산타는 목표가 되지 않고, 자리를 차지하지 않고, 더는 점수를 얻지 않아야 합니다.";
        OutIsChased named "chased" => "Rudolph still charges at Santas who are off the board.", "격자 밖의 산타도 루돌프의 목표가 됩니다.";
        OutScores named "scores" => "Santas who are out still get 1 point a turn.", "탈락한 산타도 턴마다 1점을 얻습니다.";
        @when SOME_OUT => "the game goes on after a Santa is out", "탈락한 산타가 생긴 뒤에도 게임이 이어질 때";
    }
    NO_STOP = "no-stop" {
        title: "No stop when every Santa is out", "모두 탈락했을 때 종료 처리 오류";
        topic: "The last Santa", "마지막 산타의 탈락";
        rule: "The game ends as soon as every Santa is out.", "산타가 모두 탈락하면 그 즉시 끝내야 합니다.";
        @when ALL_OUT => "every Santa is out before turn M", "M턴이 되기 전에 산타가 모두 탈락할 때";
    }
    SANTA_STEP = "santa-step" {
        title: "A Santa takes the wrong step", "산타의 이동 방향 오류";
        topic: "The Santas' steps", "산타의 이동";
        rule: "A Santa takes the free neighbour nearest Rudolph, by up, right, down, left, and stays if none is nearer than his own cell.",
            "산타는 다른 산타가 없는 칸 중 루돌프와 가장 가까운 칸을 상, 우, 하, 좌 순서로 고르고, 가까워지는 칸이 없으면 가만히 있어야 합니다.";
        StepOrder(Order) for order in STEP_ORDER.usual_others(), named order.name() =>
            "Equal steps are chosen in the order {order}.", "거리가 같으면 {order} 순서로 고릅니다.";
        FirstNearer named "first-nearer" =>
            "A Santa takes the first step that is nearer, not the nearest.", "가장 가까운 칸이 아니라 처음으로 가까워지는 칸으로 갑니다.";
        NoFallBack named "no-fall-back" =>
            "A Santa whose best step is taken tries no other.", "가장 좋은 칸에 다른 산타가 있으면 나머지 칸은 보지 않습니다.";
        MovesAway named "moves-away" => "A Santa steps even when no step is nearer.", "가까워지는 칸이 없어도 움직입니다.";
        @when NO_STEP => "a Santa has no step to take", "산타가 갈 수 있는 칸이 없을 때";
    }
    SANTA_ORDER = "santa-order" {
        title: "The Santas are taken in the input's order", "산타의 번호와 입력 순서 혼동";
        topic: "The Santas' numbers", "산타의 번호";
        rule: "The Santas may be listed in any order. They move, and are printed, by number.",
            "산타는 번호순으로 주어지지 않을 수 있습니다. 이동과 출력은 번호순이어야 합니다.";
        MovesAsListed named "moves-as-listed" => "The Santas move in the order of their lines.", "산타가 입력된 순서대로 움직입니다.";
        NumberIgnored named "number-ignored" => "A Santa's line is taken for his number.", "입력된 순서를 산타의 번호로 씁니다.";
        @when SHUFFLED => "the Santas are not listed by number", "산타가 번호순으로 주어지지 않을 때";
    }
    STUN = "stun" {
        title: "A stun has the wrong length", "기절 처리 오류";
        topic: "Stuns", "기절";
        rule: "A Santa who meets Rudolph on turn k moves again on turn k + 2, even if he was stunned already. He still gets his 1 point a turn.",
            "k턴에 루돌프와 부딪힌 산타는 이미 기절해 있었더라도 k + 2턴부터 다시 움직입니다. 기절한 동안에도 턴마다 1점을 얻습니다.";
        StunLasts(Stun) for stun in Stun::ALL, named stun.name() => "{stun}", "{stun}";
        NotRenewed named "not-renewed" => "A second hit does not start the stun afresh.", "기절한 산타가 다시 부딪혀도 기절이 늘어나지 않습니다.";
        StunnedScoreNothing named "no-point" => "Stunned Santas miss their 1 point.", "기절한 산타는 턴이 끝날 때 1점을 얻지 못합니다.";
        @when HIT_WHILE_STUNNED => "a stunned Santa is hit", "기절한 산타가 다시 부딪힐 때";
    }
    THROW = "throw" {
        title: "A Santa flies the wrong distance", "충돌 후 밀려나는 거리 오류";
        topic: "Collisions", "충돌";
        rule: "A Santa flies C cells when Rudolph hits him, and D cells when he hits Rudolph, both from Rudolph's cell. With D = 1 he lands where he stood.",
            "루돌프가 움직여 부딪히면 C칸, 산타가 움직여 부딪히면 D칸을 루돌프의 칸에서부터 날아가야 합니다. D = 1이면 원래 있던 칸에 떨어집니다.";
        FromOwnCell named "from-own-cell" => "A bounce is measured from the Santa's own cell.", "튕겨 나가는 거리를 산타가 있던 칸에서부터 잽니다.";
        FliesByC named "c-for-d" => "A Santa who hits Rudolph flies C cells.", "산타가 움직여 부딪혀도 C칸 날아갑니다.";
        @when LANDS_AT_HOME => "a Santa bounces back to his own cell", "튕겨 나간 산타가 원래 칸에 떨어질 때";
    }
    CHAIN = "chain" {
        title: "A chain of pushes goes wrong", "연쇄 상호작용 오류";
        topic: "Chains of pushes", "연쇄 상호작용";
        rule: "A Santa who is landed on moves one cell onwards and pushes the next, with no points and no stun. Whoever leaves the board is out.",
            "떨어진 칸의 산타는 같은 방향으로 한 칸 밀리고 다음 산타도 연달아 밉니다. 점수나 기절은 없고, 격자를 벗어난 산타는 탈락해야 합니다.";
        NoPush named "no-push" => "A Santa who is landed on stays where he is.", "떨어진 칸에 있던 산타를 밀지 않습니다.";
        OnePush named "one-push" => "A pushed Santa pushes nobody.", "밀린 산타가 다음 산타를 밀지 않습니다.";
        PushedFar named "pushed-far" => "A pushed Santa flies as far as the first.", "밀린 산타도 한 칸이 아니라 C칸이나 D칸 날아갑니다.";
        PushStuns named "stuns" => "Pushed Santas are stunned too.", "밀린 산타도 기절합니다.";
        PushedOffStays named "pushed-off-lives" => "A Santa who is pushed off the board stays in the game.", "밀려서 격자를 벗어난 산타가 탈락하지 않습니다.";
        @when PUSH => "a Santa lands on another", "산타가 다른 산타 위에 떨어질 때";
        @when LONG_PUSH => "a pushed Santa pushes another", "밀린 산타가 다른 산타를 밀 때";
        @when PUSHED_OFF => "a Santa is pushed off the board by another", "다른 산타에게 밀려 탈락할 때";
    }
    N_FOR_P = "n-for-p" {
        title: "N is used for the number of Santas", "N과 P 혼동";
        topic: "More Santas than rows", "N보다 많은 산타";
        rule: "N is the side of the board and P the number of Santas, which may be larger.",
            "N은 격자의 크기이고 P는 산타의 수이며, P가 N보다 클 수도 있습니다.";
        @when MORE_SANTAS => "P is above N", "P가 N보다 클 때";
    }
    SIZE_LIMIT = "size-limit" {
        title: "Large inputs fail", "큰 입력에서 실패";
        topic: "Large inputs", "큰 입력";
        rule: "The board can be 50 x 50, with 30 Santas.", "격자는 50 x 50까지, 산타는 30명까지 주어집니다.";
    }
}

forms! {
    enum Tie {
        Smaller "smaller" => "the smaller row wins, and then the smaller column", "행이 작은 쪽, 그다음 열이 작은 쪽을 고릅니다";
        SmallerColumn "smaller-column" => "the smaller column wins within a row", "행이 같을 때 열이 작은 쪽을 고릅니다";
        ColumnFirst "column-first" => "the column is compared before the row", "행보다 열을 먼저 비교합니다";
        NoColumn "no-column" => "the lowest number wins within a row", "행이 같을 때 번호가 작은 쪽을 고릅니다";
        Number "by-number" => "the lowest number wins", "번호가 작은 쪽을 고릅니다";
    }
    enum Stun {
        Short "short" => "A stunned Santa moves again a turn too soon.", "기절한 산타가 한 턴 일찍 깨어납니다.";
        Long "long" => "A stunned Santa moves again a turn too late.", "기절한 산타가 한 턴 늦게 깨어납니다.";
        ShortAfterCharge "short-after-charge" => "A Santa whom Rudolph hits moves again a turn too soon.",
            "루돌프가 움직여 부딪힌 산타가 한 턴 일찍 깨어납니다.";
        LongAfterStep "long-after-step" => "A Santa who hits Rudolph moves again a turn too late.",
            "스스로 움직여 부딪힌 산타가 한 턴 늦게 깨어납니다.";
    }
}

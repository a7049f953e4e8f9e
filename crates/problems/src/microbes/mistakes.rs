//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::mistakes;

mistakes! {
    enum Slip;

    SPLIT = "split" {
        title: "Split colonies are found wrongly", "나뉜 무리 판정 오류";
        topic: "Split colonies", "나뉜 무리";
        rule: "A colony dies altogether exactly when its cells are no longer all joined, up, down, left or right.",
            "무리의 칸들이 상하좌우로 모두 이어져 있지 않을 때에만, 그 무리가 통째로 사라져야 합니다.";
        SplitLives named "survives" => "A colony in several parts lives on.", "나뉜 무리가 사라지지 않습니다.";
        SearchesTwoWays(bool) for by_columns in [false, true], named if by_columns { "two-directions-from-least-y" } else { "two-directions" } =>
            "The search for joined cells goes only two ways, so some whole colonies die.", "이어진 칸을 두 방향으로만 찾아, 나뉘지 않은 무리도 사라집니다.";
        @when IS_SPLIT => "a colony is split", "무리가 나뉠 때";
        @when EATEN_WHOLE => "a colony is eaten whole", "무리가 통째로 잡아먹힐 때";
    }
    MOVING_ORDER = "moving-order" {
        title: "The colonies move in the wrong order", "옮기는 순서 오류";
        topic: "The order of moving", "옮기는 순서";
        rule: "The colony with the most cells now moves first, and on a tie the one that was put in first.",
            "지금 차지한 칸이 많은 무리부터 옮기고, 같으면 먼저 넣은 무리부터 옮겨야 합니다.";
        NewestFirst named "newest-first" => "Among equal colonies, the newest moves first.", "넓이가 같으면 나중에 넣은 무리부터 옮깁니다.";
        ByFirstArea named "first-area" => "The order uses the area that a colony had when it was put in.", "처음 넣었을 때의 넓이로 순서를 정합니다.";
        @when AREA_TIE => "two colonies have the same area", "넓이가 같은 무리가 있을 때";
    }
    PLACE = "place" {
        title: "A colony is put in the wrong place", "옮길 자리 선정 오류";
        topic: "New places", "옮길 자리";
        rule: "A colony takes the smallest r (x), then the smallest c (y), at which its own cells are free. Others may lie in its notches.",
            "무리는 자기 칸이 모두 비어 있는 자리 중 r(x)이 가장 작은 곳, 그다음 c(y)가 가장 작은 곳에 두어야 합니다. 파인 곳에는 다른 무리가 있어도 됩니다.";
        ColumnFirst named "y-first" => "The smallest c comes before the smallest r.", "r보다 c가 작은 자리를 먼저 찾습니다.";
        NeedsWholeBox named "whole-rectangle" => "The whole rectangle round a colony must be free.", "무리를 감싸는 직사각형 전체가 비어 있어야 놓습니다.";
    }
    MISFIT = "misfit" {
        title: "A colony that fits nowhere is mishandled", "둘 곳이 없는 무리 처리 오류";
        topic: "Colonies that fit nowhere", "둘 곳이 없는 무리";
        rule: "A colony that fits nowhere dies, and the rest still move.", "둘 곳이 없는 무리만 사라지고, 나머지 무리는 계속 옮겨야 합니다.";
        MisfitEndsMove named "rest-die" => "The colonies after it are not moved, and die too.", "그 뒤의 무리들도 옮기지 않습니다.";
        @when FITS_NOWHERE => "a colony fits nowhere", "둘 곳이 없는 무리가 있을 때";
    }
    PAIRS = "pairs" {
        title: "Neighbouring pairs are counted wrongly", "인접한 쌍을 세는 오류";
        topic: "Neighbouring pairs", "인접한 쌍";
        rule: "Each pair that shares a side counts once, however long that side is.", "변이 맞닿은 쌍은 맞닿은 길이와 상관없이 한 번만 세어야 합니다.";
        EachEdgeCounts named "each-edge" => "A pair counts once for each edge that it shares.", "맞닿은 변마다 한 번씩 셉니다.";
        BothWaysCount named "both-ways" => "(A, B) and (B, A) both count.", "(A, B)와 (B, A)를 따로 셉니다.";
    }
}

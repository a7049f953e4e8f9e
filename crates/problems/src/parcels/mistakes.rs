//! The ways to misread each rule, and the situations in which they show.

use puri_kit::mistakes;

mistakes! {
    enum Slip;

    CHOICE = "parcel-choice" {
        title: "The wrong free parcel is taken", "꺼낼 택배 선정 오류";
        topic: "Several free parcels", "꺼낼 수 있는 택배가 여럿";
        rule: "Of the parcels that can slide out, take the one with the smallest number.", "꺼낼 수 있는 택배 중 번호가 가장 작은 것을 꺼내야 합니다.";
        FirstDropped named "first-dropped" => "The one that was dropped first is taken.", "가장 먼저 넣은 택배를 꺼냅니다.";
        LargestNumber named "largest-number" => "The one with the largest number is taken.", "번호가 가장 큰 택배를 꺼냅니다.";
    }
    SIDES = "sides" {
        title: "The sides do not alternate", "왼쪽과 오른쪽의 순서 오류";
        topic: "Left and right", "왼쪽과 오른쪽";
        rule: "Parcels leave by the left and the right by turns, starting with the left.", "왼쪽부터 시작해 왼쪽과 오른쪽에서 번갈아 꺼내야 합니다.";
        OnlyLeft named "only-left" => "Every parcel leaves by the left.", "항상 왼쪽으로 꺼냅니다.";
        RightFirst named "right-first" => "The first parcel leaves by the right.", "오른쪽부터 꺼냅니다.";
    }
    WAY_OUT = "way-out" {
        title: "The way out is checked wrongly", "꺼낼 수 있는지 판정 오류";
        topic: "The way out", "꺼내는 길";
        rule: "A parcel is free only if, in every one of its rows, all the cells from it to that side are empty.",
            "택배가 걸친 모든 행에서 그쪽 끝까지의 칸이 모두 비어 있어야 꺼낼 수 있습니다.";
        NextColumnOnly named "next-column" => "Only the column next to the parcel is checked.", "택배 바로 옆의 열만 확인합니다.";
        TopRowOnly named "top-row" => "Only the parcel's top row is checked.", "택배의 맨 위 행만 확인합니다.";
    }
    FALLING = "falling" {
        title: "Parcels do not fall all the way", "택배가 끝까지 떨어지지 않음";
        topic: "Falling", "떨어지는 택배";
        rule: "After each parcel leaves, the rest fall until none can, whatever their numbers.",
            "택배를 하나 꺼낼 때마다, 남은 택배는 번호와 상관없이 모두 더 내려갈 수 없을 때까지 떨어져야 합니다.";
        NoFall named "never" => "Nothing falls after a parcel leaves.", "택배를 꺼낸 뒤에 아무것도 떨어지지 않습니다.";
        FallsOneCell named "one-cell" => "A parcel falls one cell at most.", "택배가 한 칸만 떨어집니다.";
        FallsByNumber named "once-by-number" => "Each parcel falls once, by number, so one that is above a later one hangs.",
            "번호순으로 한 번씩만 떨어뜨려, 나중에 떨어지는 택배 위에 있던 것이 공중에 남습니다.";
        FallsAfterBoth named "after-both-sides" => "Parcels fall only after the right side's turn.", "오른쪽에서 꺼낸 뒤에만 떨어집니다.";
        @when FALL => "a parcel falls after another has left", "택배를 꺼낸 뒤 다른 택배가 떨어질 때";
    }
    ODD_COUNT = "odd-count" {
        title: "The last parcel is mishandled", "마지막 택배 처리 오류";
        topic: "An odd number of parcels", "택배가 홀수 개";
        rule: "With an odd M, the last parcel leaves by the left, and the run ends there.", "M이 홀수이면 마지막 택배를 왼쪽으로 꺼내고 바로 끝내야 합니다.";
        @when ODD => "M is odd", "M이 홀수일 때";
    }
    NUMBERS = "parcel-numbers" {
        title: "The numbers are taken to be 1 to M", "택배 번호의 범위 오류";
        topic: "The parcels' numbers", "택배의 번호";
        rule: "A parcel's number can be anything from 1 to 100, whatever M is.", "택배의 번호는 M과 상관없이 1 이상 100 이하의 어떤 수든 될 수 있습니다.";
        @when HIGH_NUMBER => "a parcel's number is above M", "M보다 큰 번호가 있을 때";
    }
}

//! The ways to misread each rule, and the situations in which they show.

use super::model::ROUTE_ORDER;
use puri_kit::{Order, mistakes};

mistakes! {
    enum Slip;

    FIRST_FACING = "first-facing" {
        title: "The direction d is misread", "처음 방향 d의 해석 오류";
        topic: "The first facing", "처음 방향";
        rule: "d is 1 for up, 2 for down, 3 for left and 4 for right.", "d는 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽입니다.";
        Facings(Order) for order in Order::VERTICAL_FIRST.usual_others(), named order.name() => "1 to 4 stand for {order}.", "1부터 4까지를 {order} 순서로 봅니다.";
    }
    NEXT_CELL = "next-cell" {
        title: "The wrong neighbour is taken", "인접 탐험의 우선순위 오류";
        topic: "The choice of a neighbour", "인접 탐험";
        rule: "The whale tries straight on, its left, its right and back, and then faces the way that it went.",
            "바라보는 방향을 기준으로 직진, 좌회전, 우회전, 뒤돌기 순서로 확인하고, 움직인 방향을 바라보아야 합니다.";
        RightBeforeLeft named "right-before-left" => "Its right comes before its left.", "좌회전보다 우회전을 먼저 봅니다.";
        NeverTurns named "facing-not-kept" => "A step to a neighbour does not change the facing.", "이웃 칸으로 움직여도 바라보는 방향을 바꾸지 않습니다.";
    }
    GOAL_CHOICE = "goal-choice" {
        title: "The whale swims to the wrong cell", "가장 가까운 바다 선정 오류";
        topic: "The nearest new cell", "가장 가까운 바다";
        rule: "Take the new cell with the fewest steps round the reefs; then the smaller row; then the smaller column.",
            "암초를 피해 가장 적은 걸음으로 닿는 칸을 고르고, 같으면 행이 작은 칸, 그다음 열이 작은 칸을 골라야 합니다.";
        FirstFound named "first-found" => "The first new cell that the search finds wins.", "탐색에서 처음 찾은 칸으로 갑니다.";
        ColumnFirst named "column-first" => "The column is compared before the row.", "행보다 열을 먼저 비교합니다.";
        OverReefs named "manhattan" => "Distances take no notice of reefs.", "거리를 잴 때 암초를 피하지 않습니다.";
        @when GOAL_TIE => "several new cells are nearest", "가장 가까운 바다가 여럿일 때";
    }
    ARRIVAL_FACING = "arrival-facing" {
        title: "The whale arrives facing the wrong way", "도착한 뒤의 방향 오류";
        topic: "The facing after a long swim", "멀리 이동한 뒤의 방향";
        rule: "From its own cell on, the whale takes the first of left, down, right, up that brings it a step nearer. It then faces the way of its last step.",
            "출발한 칸에서부터 걸음마다 좌, 하, 우, 상 순서로 거리가 줄어드는 칸을 고르고, 마지막으로 움직인 방향을 바라보아야 합니다.";
        FacingKept named "not-changed" => "A long swim does not change the facing.", "멀리 이동한 뒤에 방향을 바꾸지 않습니다.";
        RouteOrder(Order) for order in ROUTE_ORDER.usual_others(), named order.name() => "The route prefers {order}.", "경로를 {order} 순서로 고릅니다.";
        @when LONG_SWIM => "the whale swims over visited water", "방문한 바다를 지나 멀리 이동할 때";
    }
    OUTPUT = "printed-cells" {
        title: "The wrong cells are printed", "출력할 칸 오류";
        topic: "What is printed", "출력";
        rule: "Print each cell once, when it is first visited, with rows and columns from 1.", "칸은 처음 방문할 때 한 번만, 행과 열을 1부터 세어 출력해야 합니다.";
        PrintsRoute named "route-too" => "The visited cells that a long swim crosses are printed again.", "멀리 이동하며 지나간 칸도 다시 출력합니다.";
    }
}

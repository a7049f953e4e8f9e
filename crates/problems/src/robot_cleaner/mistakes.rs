//! The ways to misread each rule, and the situations in which they show.

use super::model::FACINGS;
use puri_kit::{Order, mistakes};

mistakes! {
    enum Slip;

    OWN_CELL = "own-cell" {
        title: "A robot leaves a dusty cell", "먼지가 있는 제자리를 떠남";
        topic: "A robot on dust", "먼지 위의 청소기";
        rule: "A robot's own cell is at distance 0, so a robot that stands on dust stays.", "지금 있는 칸은 거리가 0이므로, 먼지 위에 있는 청소기는 움직이지 않아야 합니다.";
        LeavesDust => "A robot that stands on dust looks for another dusty cell.", "먼지 위에 있는 청소기도 다른 칸을 찾아갑니다.";
        @when ON_DUST => "a robot starts a turn on dust", "청소기가 먼지 위에서 턴을 시작할 때";
    }
    TARGET_CHOICE = "target-choice" {
        title: "A robot goes to the wrong cell", "이동할 칸 선정 오류";
        topic: "Where robots go", "이동할 칸";
        rule: "A robot takes the dusty cell with the fewest steps, round objects and other robots; then the smaller row; then the smaller column.",
            "물건과 다른 청소기를 피해 가장 적은 걸음으로 닿는 칸을 고르고, 같으면 행이 작은 칸, 그다음 열이 작은 칸을 골라야 합니다.";
        FirstFound named "first-found" => "The first dusty cell that the search finds wins.", "탐색에서 처음 찾은 칸으로 갑니다.";
        ColumnFirst named "column-first" => "The column is compared before the row.", "행보다 열을 먼저 비교합니다.";
        PassesRobots named "through-robots" => "A robot passes through other robots.", "다른 청소기를 지나갑니다.";
        PassesObjects named "through-objects" => "Distances take no notice of objects.", "거리를 잴 때 물건을 피하지 않습니다.";
        @when TARGET_TIE => "several dusty cells are nearest", "가장 가까운 칸이 여럿일 때";
    }
    NO_TARGET = "no-target" {
        title: "A robot with nowhere to go is mishandled", "갈 곳이 없는 청소기 처리 오류";
        topic: "Robots with nowhere to go", "갈 곳이 없는 청소기";
        rule: "A robot that can reach no dust stays where it is, and still cleans.", "먼지가 있는 칸에 갈 수 없는 청소기는 제자리에 머물고, 청소는 그대로 합니다.";
        @when STUCK => "a robot can reach no dust", "청소기가 먼지가 있는 칸에 갈 수 없을 때";
    }
    FACING = "facing" {
        title: "A robot faces the wrong way", "청소 방향 선정 오류";
        topic: "The way that a robot faces", "청소 방향";
        rule: "A robot faces the way that removes the most, with at most 20 counted for a cell; on a tie right, down, left, up.",
            "칸마다 20까지만 쳐서 가장 많이 치우는 방향을 고르고, 같으면 오른쪽, 아래, 왼쪽, 위 순서로 골라야 합니다.";
        CountsAllDust named "no-cap" => "The way is chosen by all the dust on its cells, beyond 20 too.", "방향을 고를 때 20을 넘는 먼지도 모두 더합니다.";
        Facings(Order) for order in FACINGS.usual_others(), named order.name() => "Equal ways are chosen in the order {order}.", "치우는 양이 같으면 {order} 순서로 고릅니다.";
    }
    PHASE_ORDER = "phase-order" {
        title: "Cleaning starts before all have moved", "이동과 청소의 순서 오류";
        topic: "Moving and then cleaning", "이동과 청소의 순서";
        rule: "Every robot moves before any robot cleans.", "모든 청소기가 이동을 마친 뒤에 청소를 시작해야 합니다.";
        CleansAtOnce => "Each robot cleans straight after its own move.", "청소기마다 이동하자마자 청소합니다.";
    }
    SPREAD = "spread" {
        title: "Dust spreads wrongly", "먼지 확산 오류";
        topic: "Spreading", "먼지 확산";
        rule: "Every clean cell, under a robot too, gains a tenth of the sum of its neighbours' dust, all at the same moment. Objects hold no dust.",
            "청소기가 있는 칸을 포함한 깨끗한 칸마다, 이웃한 먼지의 합을 10으로 나눈 몫이 동시에 생겨야 합니다. 물건은 먼지로 치지 않습니다.";
        SpreadsInPlace named "in-place" => "Dust that has just spread spreads further on the same turn.", "방금 생긴 먼지가 같은 턴에 다시 퍼집니다.";
        DividesEach named "divides-each" => "Each neighbour is divided by 10 before they are added.", "이웃마다 10으로 나눈 뒤에 더합니다.";
        ObjectsSpread named "objects-count" => "An object adds -1 to the sum.", "물건의 -1도 합에 넣습니다.";
        NotUnderRobots named "not-under-robots" => "No dust spreads to a robot's cell.", "청소기가 있는 칸에는 퍼지지 않습니다.";
    }
    TOTAL = "total" {
        title: "Objects are counted as dust", "먼지의 합에 물건 포함";
        topic: "The total", "먼지의 합";
        rule: "The total leaves out the objects' -1.", "먼지의 합에는 물건의 -1을 넣지 않아야 합니다.";
        ObjectsInTotal => "Each object takes 1 off the total.", "물건 하나마다 합이 1씩 줄어듭니다.";
    }
    SPOTLESS = "spotless" {
        title: "Turns are missing once the dust is gone", "먼지가 없어진 뒤의 출력 오류";
        topic: "A room without dust", "먼지가 없는 공간";
        rule: "Each of the L turns prints a line, which is 0 once the dust is gone.", "먼지가 없어진 뒤에도 L턴까지 턴마다 0을 출력해야 합니다.";
        @when NO_DUST beyond_site => "a turn starts with no dust", "먼지가 없는 채로 턴을 시작할 때";
    }
}

//! The ways to misread each rule, and the situations in which they show.

use super::model::STEP_ORDER;
use puri_kit::{Order, mistakes};

mistakes! {
    enum Slip;

    STEP_CHOICE = "step-choice" {
        title: "Equal routes are chosen wrongly", "최단 경로의 우선순위 오류";
        topic: "Equal routes", "길이가 같은 경로";
        rule: "Of the steps that start a shortest route, a turtle takes the first of right, down, left, up.", "최단 경로의 첫걸음이 여럿이면 우, 하, 좌, 상 순서로 골라야 합니다.";
        StepOrder(Order) for order in STEP_ORDER.usual_others().filter(|order| order.0[0].is_vertical()), named order.name() =>
            "Equal steps are chosen in the order {order}.", "{order} 순서로 고릅니다.";
    }
    OBSTACLES = "obstacles" {
        title: "The wrong things block a route", "장애물 판정 오류";
        topic: "What blocks a route", "장애물";
        rule: "Coral, fossils and the other turtles, where they stand at that moment, block a route. Volcanoes do not.",
            "산호초, 화석, 그 순간의 다른 거북이는 지나갈 수 없고, 화산은 지나갈 수 있습니다.";
        PassesTurtles named "through-turtles" => "Routes lead through other turtles.", "다른 거북이를 지나가는 경로도 씁니다.";
        PassesFossils named "through-fossils" => "Routes lead through fossils.", "화석을 지나가는 경로도 씁니다.";
        VolcanoesBlock named "volcanoes-block" => "Volcanoes block routes.", "화산도 장애물로 봅니다.";
        OldPlacesBlock named "old-places" => "Turtles block the cells where they stood when the turn began.", "턴이 시작할 때의 거북이 위치를 장애물로 봅니다.";
    }
    NO_ROUTE = "no-route" {
        title: "A turtle without a route is mishandled", "경로가 없는 거북이 처리 오류";
        topic: "Turtles without a route", "경로가 없는 거북이";
        rule: "A turtle with no route stays for this turn, and looks again on the next.", "경로가 없는 거북이는 그 턴만 가만히 있고, 다음 턴에 다시 찾아야 합니다.";
        GivesUp => "A turtle that once has no route never moves again.", "한 번 경로가 없었던 거북이는 다시 움직이지 않습니다.";
        @when BLOCKED => "a turtle has no route", "거북이에게 경로가 없을 때";
    }
    ERUPTION = "eruption" {
        title: "A volcano erupts at the wrong time", "분출 시점 오류";
        topic: "Eruptions", "분출";
        rule: "A volcano erupts at a pressure of P or more, and goes back to 0, whether by its own pressure or in a chain.",
            "화산은 압력이 P 이상이면 분출하고, 연쇄로 분출했더라도 압력이 0으로 돌아가야 합니다.";
        NeedsMoreThanP named "above-p" => "A volcano erupts only above P.", "P를 넘어야만 분출합니다.";
        ChainKeepsPressure named "chain-not-reset" => "A volcano that erupts in a chain keeps its pressure.", "연쇄로 분출한 화산의 압력을 0으로 되돌리지 않습니다.";
    }
    CHAIN = "chain" {
        title: "Chains of eruptions go wrong", "연쇄 분출 오류";
        topic: "Chains of eruptions", "연쇄 분출";
        rule: "Heat can set off another volcano, and that one a third, until no more erupt. It never adds to a volcano's pressure.",
            "열기로 분출한 화산이 다시 다른 화산을 분출시킬 수 있으므로 더 없을 때까지 되풀이해야 합니다. 열기가 압력 자체를 올리지는 않습니다.";
        MostWaves(usize) for most in [1, 2], named if most == 1 { "no-chain" } else { "one-link" } =>
            "Eruptions stop after wave {most}.", "분출을 {most}차까지만 처리합니다.";
        HeatIsStored named "heat-stored" => "Heat stays in a volcano's pressure.", "받은 열기가 화산의 압력에 남습니다.";
        VisitedStaysQuiet named "mark-erased" =>
            "Heat never sets off a volcano that a turtle has stood on.", "거북이가 지나간 화산은 열기를 받아도 분출하지 않습니다.";
        @when SET_OFF => "heat sets off a volcano", "열기 때문에 화산이 분출할 때";
        @when VISITED_IS_SET_OFF beyond_site =>
            "heat sets off a volcano that a turtle has stood on", "거북이가 지나간 화산이 열기 때문에 분출할 때";
    }
    HEAT = "heat" {
        title: "Heat is worked out wrongly", "열기 계산 오류";
        topic: "Heat", "열기";
        rule: "An eruption gives P heat, halved at each cell and stopped by coral. Heat from several volcanoes adds up.",
            "열기는 압력이 아니라 P에서 시작해 한 칸마다 절반이 되고 산호초에서 멈춥니다. 여러 화산의 열기는 더해야 합니다.";
        HeatIsPressure named "from-pressure" => "An eruption gives its pressure as heat, not P.", "P가 아니라 압력만큼의 열기를 냅니다.";
        PassesCoral named "through-coral" => "Heat passes through coral.", "열기가 산호초를 지나갑니다.";
        HeatIsHighest named "not-added" => "A cell keeps only its highest heat.", "열기를 더하지 않고 가장 큰 값만 남깁니다.";
    }
    LAST_TURN = "last-turn" {
        title: "The number of turns is one off", "최대 턴 수 오류";
        topic: "Turn 100", "100번째 턴";
        rule: "A turtle can arrive on turn 100, and no later.", "거북이는 100턴까지만 도착할 수 있습니다.";
        EndsAfter(i64) for last in [99, 101], named last.to_string() => "The run ends after turn {last}.", "{last}턴까지 진행합니다.";
        @when LATE beyond_site => "a turtle is still swimming on turn 100", "100턴에도 움직이는 거북이가 있을 때";
    }
    FOSSIL = "fossil" {
        title: "The limit for fossils is wrong", "화석이 되는 기준 오류";
        topic: "Fossils", "화석";
        rule: "A turtle becomes a fossil at 20 heat or more.", "열기가 20 이상이면 화석이 되어야 합니다.";
        BearsTwenty => "A turtle survives exactly 20 heat.", "열기가 정확히 20이면 화석이 되지 않습니다.";
    }
}

//! The mistakes that learners' real programs make.

use super::region::{Region, Sides};
use puri_kit::{Direction, Order};
use puri_kit::{forms, mistakes};

mistakes! {
    enum Slip;

    SECOND_STEP_ORDER = "second-step-order" {
        title: "Wrong order for the second step", "두 번째 이동 우선순위 오류";
        topic: "The second step", "두 번째 이동";
        rule: "The first step prefers up, down, left, right; the second prefers left, right, up, down.",
            "첫 번째 이동은 상, 하, 좌, 우 순서이고 두 번째 이동은 좌, 우, 상, 하 순서입니다.";
        SecondStepOrder(Order) for order in step_orders(Order::HORIZONTAL_FIRST), named order.name() =>
            "The warriors' second step prefers {order}.", "전사의 두 번째 이동 방향을 {order} 순서로 고릅니다.";
    }
    FIRST_STEP_ORDER = "first-step-order" {
        title: "Wrong order for the first step", "첫 번째 이동 우선순위 오류";
        topic: "The first step", "첫 번째 이동";
        rule: "The first step prefers up, down, left, right; the second prefers left, right, up, down.",
            "첫 번째 이동은 상, 하, 좌, 우 순서이고 두 번째 이동은 좌, 우, 상, 하 순서입니다.";
        FirstStepOrder(Order) for order in step_orders(Order::VERTICAL_FIRST), named order.name() =>
            "The warriors' first step prefers {order}.", "전사의 첫 번째 이동 방향을 {order} 순서로 고릅니다.";
    }
    STACK_COUNTED_ONCE = "stack-counted-once" {
        title: "Warriors on one cell count as one", "한 칸의 여러 전사를 한 명으로 처리";
        topic: "Warriors on one cell", "한 칸의 여러 전사";
        rule: "Several warriors can stand on one cell, and each of them is seen, frozen, moved and counted.",
            "한 칸에 전사가 여러 명 있을 수 있습니다. 보이는 전사, 돌이 된 전사, 이동 거리, 공격 횟수는 모두 칸이 아니라 전사 단위로 세어야 합니다.";
        SeenByCell named "stones" =>
            "Her gaze counts cells, not warriors.", "보이는 전사의 수를 셀 때 전사가 아니라 칸을 셉니다.";
        StonesByCell named "stones-printed" =>
            "The number of stones counts cells, not warriors.", "돌이 된 전사의 수 대신 그 전사들이 있는 칸의 수를 출력합니다.";
        GazeByCell named "gaze-choice" =>
            "Her gaze is chosen by counting cells, not warriors.", "시선 방향을 전사의 수가 아니라 칸의 수로 고릅니다.";
        StepsByCell named "steps" =>
            "Warriors that move together add their steps only once.", "함께 움직인 전사들의 이동 거리를 한 번만 더합니다.";
        AttacksByCell named "attacks" =>
            "Warriors that attack together count as one.", "함께 공격한 전사들을 한 명으로 셉니다.";
        OneAttack named "one-attack" =>
            "However many warriors attack on a turn, one is counted.", "한 턴에 전사가 몇 명 공격하든 한 명으로 셉니다.";
        OneStone named "one-stone" =>
            "Only one warrior on a cell is seen and turned to stone.", "한 칸의 전사 중 한 명만 보이고 돌이 됩니다.";
        OneFrozen named "one-frozen" =>
            "Only one warrior on a seen cell is kept from moving.", "보이는 칸의 전사 중 한 명만 멈춥니다.";
        OneTrampled named "one-trampled" =>
            "Only one warrior vanishes from the cell that she steps on.", "메두사가 밟은 칸의 전사 중 한 명만 사라집니다.";
        Set named "set" => "Warriors that meet on a cell become one, as in a set.",
            "좌표를 집합(set)에 넣은 것처럼, 한 칸에 모인 전사들이 한 명으로 합쳐집니다.";
        SetAtStart named "set-at-start" =>
            "Warriors that start on one cell are read as one.", "같은 칸에서 시작하는 전사들을 한 명으로 읽습니다.";
    }
    BLOCKED_WARRIOR = "blocked-warrior" {
        title: "A blocked warrior is mishandled", "전사의 이동 조건 오류";
        topic: "Blocked steps", "시야에 막힌 이동";
        rule: "A warrior takes any step that brings it nearer and stays out of her sight (shadows and her own cell are open); with no such step it stays where it is.",
            "전사는 거리가 줄고 시야 밖인 칸(가려진 칸과 메두사의 칸 포함)으로만 움직이며, 그런 칸이 없으면 제자리에 있습니다.";
        BlockedVanishes named "vanishes" =>
            "A warrior that cannot step vanishes.", "움직이지 못한 전사가 사라집니다.";
        VanishesOnSecondStep named "vanishes-on-second-step" =>
            "A warrior that cannot take its second step vanishes.", "두 번째 이동을 못 한 전사가 사라집니다.";
        StepsAway named "steps-away" =>
            "A warrior that cannot come nearer steps away from her.", "다가갈 수 없는 전사가 멀어지는 쪽으로 움직입니다.";
        EntersSight named "enters-sight" =>
            "Warriors walk into her sight.", "전사가 시야 안으로 들어갑니다.";
        EntersSightOnSecondStep named "enters-sight-on-second-step" =>
            "Warriors walk into her sight on their second step.", "전사가 두 번째 이동에서 시야 안으로 들어갑니다.";
        GivesUp named "gives-up" => "A warrior whose first choice is in her sight tries no other direction.",
            "첫 번째 방향이 시야에 막히면 다른 방향을 시도하지 않습니다.";
        ShadowsClosed named "shadows-closed" =>
            "Warriors treat shadowed cells as if she could see them.", "가려진 칸도 시야로 취급해서 전사가 들어가지 못합니다.";
        MedusaClosed named "medusa-closed" =>
            "Warriors never step on her own cell.", "전사가 메두사의 칸에 들어가지 않습니다.";
        StepCounted named "step-counted" =>
            "A step is counted even when the warrior cannot take it.", "움직이지 못했을 때도 이동 거리를 더합니다.";
        EntersStones named "enters-stones" => "Warriors step onto the cells of stones, which are in her sight.",
            "돌이 된 전사의 칸도 시야인데, 다른 전사가 그 칸으로 들어갑니다.";
        LeavesMedusa named "leaves-medusa" =>
            "A warrior that reaches her on its first step walks on.", "첫 번째 이동으로 메두사에게 닿은 전사가 한 칸 더 움직입니다.";
        StonesVanish named "stones-vanish" =>
            "A warrior that cannot step because it is stone vanishes.", "돌이 되어 움직이지 못한 전사가 사라집니다.";
        HiddenStay named "hidden-stay" =>
            "A warrior that stands in a shadow does not move.", "가려진 칸에 있는 전사가 움직이지 않습니다.";
    }
    MOVED_IN_PLACE = "moved-in-place" {
        title: "Warriors are moved in place", "전사 동시 이동 처리 오류";
        topic: "Warriors crossing paths", "전사들의 동시 이동";
        rule: "Each warrior moves once a turn from where it stood at her gaze, whatever the others do.",
            "전사는 다른 전사와 상관없이, 메두사가 바라볼 때 있던 자리에서 턴마다 한 차례만 움직입니다.";
        InPlace(InPlace) for how in InPlace::ALL, named how.name() => "{how}", "{how}";
    }
    STALE_SIGHT = "stale-sight" {
        title: "The sight is not cleared", "시야 초기화 누락";
        topic: "A fresh sight each turn", "턴마다 시야 초기화";
        rule: "Only this turn's gaze counts, so the sight must be cleared before each one.",
            "이번 턴의 시야만 유효하므로 바라볼 때마다 시야를 새로 구해야 합니다.";
        OldSightBlocks named "blocks" =>
            "Cells that she saw on earlier turns still block the warriors.", "지난 턴의 시야가 남아 전사의 이동을 막습니다.";
        OldSightPetrifies named "petrifies" =>
            "Cells that she saw on earlier turns still turn warriors to stone.", "지난 턴의 시야가 남아 전사를 돌로 만듭니다.";
        OldStonesFreeze named "stone-cells" => "Cells that held a stone on earlier turns still freeze whoever stands there.",
            "지난 턴에 돌이 있던 칸의 전사가 계속 움직이지 못합니다.";
        OldSightUncovers named "gaze-choice" =>
            "Last turn's sight is still there while she chooses her gaze.", "시선 방향을 고를 때 지난 턴의 시야가 남아 있습니다.";
    }
    STEPS_MISCOUNTED = "steps-miscounted" {
        title: "Steps are added up wrongly", "이동 거리 합산 오류";
        topic: "Adding up the steps", "이동 거리의 합";
        rule: "The first number is every step of every warrior, the one onto her cell included.",
            "첫 번째 수는 메두사의 칸으로 들어가는 이동까지 포함해 모든 전사가 움직인 칸 수의 합입니다.";
        MoversCounted named "one-a-warrior" =>
            "The warriors that moved are counted, not their steps.", "이동 거리가 아니라 움직인 전사의 수를 셉니다.";
        AttackStepLeftOut named "without-attack-step" =>
            "The step onto her cell is not counted.", "메두사의 칸으로 들어가는 이동을 세지 않습니다.";
        AttackersLeftOut named "without-attackers" =>
            "The steps of warriors that attack are not counted.", "공격한 전사의 이동 거리를 세지 않습니다.";
    }
    TRAMPLED_COUNTED = "trampled-counted" {
        title: "Trampled warriors are counted", "밟힌 전사를 집계에 포함";
        topic: "Trampled warriors", "밟힌 전사";
        rule: "Those warriors just vanish, and count for nothing.", "밟힌 전사는 그냥 사라지며 어디에도 세지 않습니다.";
        TrampledAttack named "as-attackers" =>
            "Warriors that she steps on are counted as attackers.", "메두사가 밟은 전사를 공격한 전사로 셉니다.";
        TrampledAreStone named "as-stones" =>
            "Warriors that she steps on are counted as stone.", "메두사가 밟은 전사를 돌이 된 전사로 셉니다.";
    }
    ATTACKER_SURVIVES = "attacker-survives" {
        title: "Attackers do not vanish", "공격한 전사 제거 누락";
        topic: "Vanishing", "전사가 사라지는 조건";
        rule: "A warrior attacks once, and then vanishes.", "전사는 한 번 공격한 뒤 사라집니다.";
        AttackersSurvive => "Warriors stay on the board after they attack.", "공격한 전사가 사라지지 않습니다.";
    }
    LIST_ORDER = "list-order" {
        title: "The warriors' order matters", "전사 순서에 따라 답이 달라짐";
        topic: "The order of the warriors", "전사의 순서";
        rule: "Each warrior is seen, moves and attacks in the same way wherever it stands in the list.",
            "전사는 몇 번째로 주어지든 똑같이 보이고, 움직이고, 공격합니다.";
        SkipsAttack named "removed-while-attacking" =>
            "The warrior after one that attacks cannot attack, as when a list loses an item during a loop over it.",
            "공격한 전사 바로 다음 전사의 공격을 건너뜁니다. 리스트를 돌면서 원소를 지우면 이렇게 됩니다.";
    }
    STONE_STAYS = "stone-stays" {
        title: "Stone never wears off", "석화 해제 누락";
        topic: "Stone for one turn", "석화 해제";
        rule: "Stone lasts only for the turn in which the warrior is seen.", "돌이 된 전사는 그 턴이 끝나면 풀려납니다.";
        StoneStays => "A warrior that was once stone never moves again.", "한 번 돌이 된 전사가 다시는 움직이지 않습니다.";
    }
    ONE_STEP = "one-step" {
        title: "The second step is missing", "두 번째 이동 누락";
        topic: "Two steps a turn", "턴마다 두 칸 이동";
        rule: "Each warrior takes up to two steps a turn.", "전사는 턴마다 최대 두 칸 움직입니다.";
        OneStep => "The warriors never take their second step.", "전사가 두 번째 이동을 하지 않습니다.";
    }
    WARRIORS_ON_ROADS = "warriors-on-roads" {
        title: "Warriors keep to the roads", "전사가 도로로만 이동";
        topic: "Walking off the road", "도로가 아닌 칸으로 이동";
        rule: "Only Medusa keeps to the roads; warriors cross any ground.",
            "도로로만 다니는 것은 메두사뿐이고, 전사는 어느 칸이든 지나갑니다.";
        StepsNeedRoads => "The warriors step only on roads.", "전사가 도로로만 움직입니다.";
    }
    TURN_ON_PARK = "turn-on-park" {
        title: "A turn is played on the park", "공원 도착 후에도 턴 진행";
        topic: "Reaching the park", "공원 도착";
        rule: "On reaching the park she prints only 0, and nothing else happens.", "공원에 도착한 턴에는 0만 출력하고 바로 끝납니다.";
        TurnOnPark => "A whole turn is played and printed on the park.", "공원에 도착한 턴도 끝까지 진행해 출력합니다.";
    }
    ROUTE_CHOICE = "route-choice" {
        title: "Medusa takes the wrong route", "메두사의 경로 선택 오류";
        topic: "Medusa's route", "메두사의 경로";
        rule: "From where she stands, she takes the first of up, down, left, right that is one step nearer the park by road.",
            "메두사는 지금 칸에서 도로상 최단 거리가 1 줄어드는 방향 가운데 상, 하, 좌, 우 순서로 첫 번째를 골라야 합니다.";
        GreedyRoute named "greedy" => "Medusa heads for the park by Manhattan distance, not by the roads.",
            "메두사가 도로상 거리가 아니라 맨해튼 거리를 보고 움직입니다.";
        RouteOrder(Order) for order in Order::VERTICAL_FIRST.others(), named order.name() =>
            "Among equally short routes, Medusa prefers {order}.", "최단 경로가 여럿일 때 메두사가 {order} 순서로 고릅니다.";
        RouteFromPark(Order) for order in Order::all(), named format!("from-park/{}", order.name()) =>
            "Ties between equally short routes are broken from the park's end, not from hers.",
            "최단 경로가 여럿일 때 메두사 쪽이 아니라 공원 쪽에서부터 우선순위를 따집니다.";
    }
    GAZE_ORDER = "gaze-order" {
        title: "Wrong order among tied gazes", "시선 방향 우선순위 오류";
        topic: "Ties between gazes", "시선 방향의 우선순위";
        rule: "Among directions that show equally many warriors, she prefers up, down, left, right.",
            "보이는 전사의 수가 같으면 상, 하, 좌, 우 순서로 골라야 합니다.";
        GazeOrder(Order) for order in Order::VERTICAL_FIRST.others(), named order.name() =>
            "In a tie, her gaze prefers {order}.", "보이는 전사의 수가 같을 때 바라볼 방향을 {order} 순서로 고릅니다.";
    }
    SHADOW_SHAPE = "shadow-shape" {
        title: "Wrong cells are hidden", "가려지는 범위 오류";
        topic: "Shadows", "가려지는 칸";
        rule: "A warrior on the centre line hides only the cells straight behind it; any other hides the whole wedge from straight behind it to the outward diagonal.",
            "가운데 줄의 전사는 바로 뒤쪽 칸들만 가리고, 그 밖의 전사는 바로 뒤쪽부터 바깥쪽 대각선까지를 모두 가립니다.";
        GazeIgnoresShadows named "any/all/ignored-in-gaze-choice" =>
            "Her gaze is chosen by counting the whole cone, hidden warriors too.", "시선 방향을 고를 때 가려진 전사까지 셉니다.";
        Shadow((Region, Shadow)) for fault in shadows(), named format!("{}/{}", fault.0.name(), fault.1.name()) =>
            "{}, a warrior {} {}.", "{} {} 있는 전사가 {}.", fault.0.when(), fault.0.place(), fault.1;
    }
    CONE_SHAPE = "cone-shape" {
        title: "Wrong shape of the cone", "시야 범위 오류";
        topic: "The cone", "시야의 모양";
        rule: "Her sight widens by one cell on each side with each step forward, over any ground, as far as the border.",
            "시야는 한 칸 나아갈 때마다 양옆으로 한 칸씩 넓어지며, 도로와 상관없이 격자 끝까지 닿습니다.";
        Cone((Region, Cone)) for fault in cones(), named format!("{}/{}", fault.0.name(), fault.1.name()) =>
            "{0}, the cone {2}, {1}.", "{0} {1} 있는 칸 중 {2}.", fault.0.when(), fault.0.place(), fault.1;
    }
    UNREACHABLE_PARK = "unreachable-park" {
        title: "An unreachable park is mishandled", "공원에 갈 수 없는 경우 처리 오류";
        topic: "No road to the park", "공원에 갈 수 없을 때";
        rule: "When no road leads to the park, the whole output is one line, -1.",
            "도로로 공원에 갈 수 없으면 -1 한 줄만 출력하고 끝내야 합니다.";
    }
    ADJACENT_PARK = "adjacent-park" {
        title: "A park next door is mishandled", "공원이 바로 옆인 경우 처리 오류";
        topic: "The park next to the house", "집 바로 옆의 공원";
        rule: "She reaches such a park on her first step, so the output is 0: a route with no cells in between is still a route.",
            "첫 이동에 바로 도착하므로 0을 출력해야 합니다. 중간 칸이 없는 경로도 경로입니다.";
    }
    NO_WARRIORS = "no-warriors" {
        title: "Turns with no warriors go wrong", "전사가 없는 턴 처리 오류";
        topic: "No warriors left", "전사가 없을 때";
        rule: "M may be 0, with an empty third line, and a turn with no warriors prints 0 0 0.",
            "M이 0이면 셋째 줄이 비어 있고, 전사가 없는 턴에도 0 0 0을 출력해야 합니다.";
    }
    SIZE_LIMIT = "size-limit" {
        title: "Large inputs fail", "큰 입력에서 실패";
        topic: "Large inputs", "큰 입력";
        rule: "The board can be 50 x 50 with 300 warriors, and a winding route can take over 1,000 steps.",
            "격자는 50 x 50, 전사는 300명까지이고, 구불구불한 경로는 1,000칸을 넘을 수 있습니다.";
    }
}

forms! {
    enum InPlace {
        Rescanned "rescanned" =>
            "The grid is updated while it is scanned, so a warrior that lands on a later cell moves again.",
            "격자를 훑는 도중에 갱신해서, 아직 훑지 않은 칸에 도착한 전사가 또 움직입니다.";
        CarriedAlong "carried-along" => "A warrior that lands where others have yet to leave moves again with them.",
            "아직 움직이지 않은 전사의 칸에 도착한 전사가 그들과 함께 또 움직입니다.";
        Erased "erased" => "Clearing the cell that a warrior leaves also clears those who have just arrived there.",
            "전사가 떠난 칸을 비울 때 방금 그 칸에 도착한 전사까지 지웁니다.";
        Overwritten "overwritten" => "A warrior that arrives on a cell replaces those who were put there before it.",
            "칸에 도착한 전사가 먼저 그 칸에 놓인 전사를 덮어씁니다.";
        SkipsNext "skips-next" =>
            "An attacker is removed from the list while it is being walked, so the next warrior is skipped.",
            "리스트를 도는 도중에 공격한 전사를 지워서 그다음 전사를 건너뜁니다.";
    }
    enum Shadow {
        Missing "missing" => "casts no shadow", "아무 칸도 가리지 않습니다";
        Line "line" => "hides only the cells straight behind it", "바로 뒤쪽 칸들만 가립니다";
        Diagonal "diagonal" => "hides only the diagonal", "대각선 위의 칸들만 가립니다";
        Hollow "hollow" =>
            "hides the two edges of its wedge and nothing between", "뒤쪽 줄과 대각선만 가리고 그 사이는 가리지 않습니다";
        TooWide "too-wide" => "casts a shadow that spreads to both sides", "양쪽 대각선까지 모두 가립니다";
        Inward "inward" => "casts its shadow towards the centre line", "바깥쪽이 아니라 가운데 줄 쪽을 가립니다";
        Narrow "narrow" => "casts a shadow that stops widening at two cells", "뒤쪽을 두 칸 폭까지만 가립니다";
        NoDiagonal "no-diagonal" => "casts a shadow that lacks its diagonal edge", "대각선 위의 칸들을 가리지 않습니다";
        NoLine "no-line" => "leaves the cells straight behind it in sight", "바로 뒤쪽 칸들을 가리지 않습니다";
        Short "short" => "casts a shadow only one cell deep", "한 칸 뒤까지만 가립니다";
        CutAtBorder "cut-at-border" =>
            "casts a shadow that stops short of the border", "격자 가장자리의 칸을 가리지 않습니다";
        NoneOnConeEdge "none-on-cone-edge" =>
            "casts no shadow if it stands on the cone's edge", "시야의 가장자리에 있으면 아무 칸도 가리지 않습니다";
        Turned "turned" => "casts the shadow of a gaze at right angles to hers", "90도 돌아간 방향의 칸들을 가립니다";
        WarriorsSeen "warriors-seen" =>
            "does not keep the warriors behind it from turning to stone", "뒤에 있는 전사가 돌이 되는 것을 막지 못합니다";
        WedgeLow "wedge-low" =>
            "casts a wedge towards the lower row or column numbers", "번호가 작은 쪽(왼쪽이나 위쪽) 대각선까지 가립니다";
        WedgeHigh "wedge-high" =>
            "casts a wedge towards the higher row or column numbers", "번호가 큰 쪽(오른쪽이나 아래쪽) 대각선까지 가립니다";
    }
    enum Cone {
        NoEdge "no-edge" => "lacks its diagonal edge", "대각선 위의 칸이 시야에서 빠집니다";
        Beam "beam" => "stops widening after one cell", "두 칸 이상 벗어난 칸이 시야에서 빠집니다";
        CutAtBorder "cut-at-border" => "stops short of the border", "격자 가장자리의 칸이 시야에서 빠집니다";
        RoadsOnly "roads-only" => "covers only roads", "도로가 아닌 칸이 시야에서 빠집니다";
    }
}

/// The orders that choose otherwise than `right`. A warrior never chooses between opposite
/// directions, so orders that differ only there count as one.
fn step_orders(right: Order) -> Vec<Order> {
    let choices = |order: Order| {
        let prefers = |way, side| order.rank(way) < order.rank(side);
        [Direction::Up, Direction::Down]
            .map(|way| [Direction::Left, Direction::Right].map(|side| prefers(way, side)))
    };
    let mut seen = std::collections::HashSet::from([choices(right)]);
    Order::all().filter(|&order| seen.insert(choices(order))).collect()
}

const FLANKS: &[Sides] = &[Sides::Both, Sides::Low, Sides::High];

fn shadows() -> Vec<(Region, Shadow)> {
    use Shadow::*;
    let on_flanks =
        Shadow::ALL.iter().filter(|shape| ![WarriorsSeen, WedgeLow, WedgeHigh].contains(shape));
    [
        Region::each(&[Sides::All], &[Missing, TooWide, Short, WarriorsSeen]),
        Region::each(FLANKS, &on_flanks.copied().collect::<Vec<_>>()),
        Region::each(
            &[Sides::Centre],
            &[Missing, TooWide, Short, CutAtBorder, WedgeLow, WedgeHigh],
        ),
    ]
    .concat()
}

fn cones() -> Vec<(Region, Cone)> {
    let on_flanks = Region::each(FLANKS, &[Cone::NoEdge, Cone::Beam, Cone::CutAtBorder]);
    let far_end = Region::each(&[Sides::Centre], &[Cone::CutAtBorder]);
    [on_flanks, far_end, vec![(Region::EVERYWHERE, Cone::RoadsOnly)]].concat()
}

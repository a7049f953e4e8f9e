//! What a program with each slip does, in words.

use crate::problems::medusa::model::rules::{
    Blocked, Cone, Gazes, InPlace, Region, Shadow, Sides, Slip, Stack, Stale, Tally,
};
use crate::problems::medusa::model::{Direction, Order};
use crate::text::tr;

/// What a program with this slip does, in a sentence.
pub(crate) fn describe(slip: Slip) -> String {
    match slip {
        Slip::RouteOrder(order) => {
            tr!(
                "Among equally short routes, Medusa prefers {}.",
                "최단 경로가 여럿일 때 메두사가 {} 순서로 고릅니다.",
                listed(order)
            )
        }
        Slip::RouteFromPark(_) => tr!(
            "Ties between equally short routes are broken from the park's end, not from hers.",
            "최단 경로가 여럿일 때 메두사 쪽이 아니라 공원 쪽에서부터 우선순위를 따집니다."
        ),
        Slip::GreedyRoute => tr!(
            "Medusa heads for the park by Manhattan distance, not by the roads.",
            "메두사가 도로상 거리가 아니라 맨해튼 거리를 보고 움직입니다."
        ),
        Slip::GazeOrder(order) => tr!(
            "In a tie, her gaze prefers {}.",
            "보이는 전사의 수가 같을 때 바라볼 방향을 {} 순서로 고릅니다.",
            listed(order)
        ),
        Slip::FirstStepOrder(order) => {
            tr!(
                "The warriors' first step prefers {}.",
                "전사의 첫 번째 이동 방향을 {} 순서로 고릅니다.",
                listed(order)
            )
        }
        Slip::SecondStepOrder(order) => {
            tr!(
                "The warriors' second step prefers {}.",
                "전사의 두 번째 이동 방향을 {} 순서로 고릅니다.",
                listed(order)
            )
        }
        Slip::Shadow(region, shape) => {
            let ((when, place), fault) = (where_in_sight(region), shadow_fault(shape, region));
            tr!("{when}, a warrior {place} {fault}.", "{when} {place} 있는 전사가 {fault}.")
        }
        Slip::Cone(region, shape) => {
            let ((when, place), fault) = (where_in_sight(region), cone_fault(shape));
            tr!("{when}, the cone {fault}, {place}.", "{when} {place} 있는 칸 중 {fault}.")
        }
        Slip::GazeIgnoresShadows => tr!(
            "Her gaze is chosen by counting the whole cone, hidden warriors too.",
            "시선 방향을 고를 때 가려진 전사까지 셉니다."
        ),
        Slip::Stack(how) => stack_fault(how),
        Slip::Blocked(how) => blocked_fault(how),
        Slip::InPlace(how) => in_place_fault(how),
        Slip::Stale(Stale::Blocks) => tr!(
            "Cells that she saw on earlier turns still block the warriors.",
            "지난 턴의 시야가 남아 전사의 이동을 막습니다."
        ),
        Slip::Stale(Stale::Petrifies) => tr!(
            "Cells that she saw on earlier turns still turn warriors to stone.",
            "지난 턴의 시야가 남아 전사를 돌로 만듭니다."
        ),
        Slip::Stale(Stale::GazeChoice) => tr!(
            "Last turn's sight is still there while she chooses her gaze.",
            "시선 방향을 고를 때 지난 턴의 시야가 남아 있습니다."
        ),
        Slip::Stale(Stale::StoneCells) => tr!(
            "Cells that held a stone on earlier turns still freeze whoever stands there.",
            "지난 턴에 돌이 있던 칸의 전사가 계속 움직이지 못합니다."
        ),
        Slip::Tally(Tally::OneAWarrior) => tr!(
            "The warriors that moved are counted, not their steps.",
            "이동 거리가 아니라 움직인 전사의 수를 셉니다."
        ),
        Slip::Tally(Tally::WithoutAttackStep) => tr!(
            "The step onto her cell is not counted.",
            "메두사의 칸으로 들어가는 이동을 세지 않습니다."
        ),
        Slip::Tally(Tally::WithoutAttackers) => tr!(
            "The steps of warriors that attack are not counted.",
            "공격한 전사의 이동 거리를 세지 않습니다."
        ),
        Slip::TrampledAttack => tr!(
            "Warriors that she steps on are counted as attackers.",
            "메두사가 밟은 전사를 공격한 전사로 셉니다."
        ),
        Slip::TrampledAreStone => tr!(
            "Warriors that she steps on are counted as stone.",
            "메두사가 밟은 전사를 돌이 된 전사로 셉니다."
        ),
        Slip::AttackersSurvive => {
            tr!("Warriors stay on the board after they attack.", "공격한 전사가 사라지지 않습니다.")
        }
        Slip::StoneStays => tr!(
            "A warrior that was once stone never moves again.",
            "한 번 돌이 된 전사가 다시는 움직이지 않습니다."
        ),
        Slip::OneStep => tr!(
            "The warriors never take their second step.",
            "전사가 두 번째 이동을 하지 않습니다."
        ),
        Slip::StepsNeedRoads => {
            tr!("The warriors step only on roads.", "전사가 도로로만 움직입니다.")
        }
        Slip::TurnOnPark => tr!(
            "A whole turn is played and printed on the park.",
            "공원에 도착한 턴도 끝까지 진행해 출력합니다."
        ),
    }
}

fn listed(order: Order) -> String {
    order.map(|direction| direction.name().get()).join(", ")
}

/// The gaze and the side, each as a phrase.
pub(crate) fn where_in_sight(Region { gazes, sides }: Region) -> (String, String) {
    let when = match gazes {
        Gazes::One(Direction::Up) => tr!("When she gazes up", "위를 볼 때"),
        Gazes::One(Direction::Down) => tr!("When she gazes down", "아래를 볼 때"),
        Gazes::One(Direction::Left) => tr!("When she gazes left", "왼쪽을 볼 때"),
        Gazes::One(Direction::Right) => tr!("When she gazes right", "오른쪽을 볼 때"),
        Gazes::Vertical => tr!("When she gazes up or down", "위나 아래를 볼 때"),
        Gazes::Horizontal => tr!("When she gazes left or right", "왼쪽이나 오른쪽을 볼 때"),
        Gazes::All => tr!("Whichever way she gazes", "어느 방향을 보든"),
    };
    let place = match sides {
        Sides::Low | Sides::High => {
            let side = side_name(gazes, sides == Sides::Low);
            tr!("on the {side} side of the centre line", "가운데 줄보다 {side}에")
        }
        Sides::Centre => tr!("on the centre line", "가운데 줄에"),
        Sides::Both => tr!("on either side of the centre line", "가운데 줄의 양옆에"),
        Sides::All => tr!("anywhere in the cone", "앞쪽 90도 범위에"),
    };
    (when, place)
}

fn side_name(gazes: Gazes, low: bool) -> String {
    let vertical = match gazes {
        Gazes::One(direction) => Some(direction.is_vertical()),
        Gazes::All => None,
        pair => Some(pair == Gazes::Vertical),
    };
    match (vertical, low) {
        (Some(true), true) => tr!("left", "왼쪽"),
        (Some(true), false) => tr!("right", "오른쪽"),
        (Some(false), true) => tr!("upper", "위쪽"),
        (Some(false), false) => tr!("lower", "아래쪽"),
        (None, true) => tr!("left or upper", "왼쪽이나 위쪽"),
        (None, false) => tr!("right or lower", "오른쪽이나 아래쪽"),
    }
}

fn shadow_fault(shape: Shadow, region: Region) -> String {
    match shape {
        Shadow::Missing => tr!("casts no shadow", "아무 칸도 가리지 않습니다"),
        Shadow::Line => tr!("hides only the cells straight behind it", "바로 뒤쪽 칸들만 가립니다"),
        Shadow::Diagonal => tr!("hides only the diagonal", "대각선 위의 칸들만 가립니다"),
        Shadow::Hollow => tr!(
            "hides the two edges of its wedge and nothing between",
            "뒤쪽 줄과 대각선만 가리고 그 사이는 가리지 않습니다"
        ),
        Shadow::TooWide => {
            tr!("casts a shadow that spreads to both sides", "양쪽 대각선까지 모두 가립니다")
        }
        Shadow::Inward => tr!(
            "casts its shadow towards the centre line",
            "바깥쪽이 아니라 가운데 줄 쪽을 가립니다"
        ),
        Shadow::Narrow => {
            tr!("casts a shadow that stops widening at two cells", "뒤쪽을 두 칸 폭까지만 가립니다")
        }
        Shadow::NoDiagonal => {
            tr!("casts a shadow that lacks its diagonal edge", "대각선 위의 칸들을 가리지 않습니다")
        }
        Shadow::NoLine => {
            tr!("leaves the cells straight behind it in sight", "바로 뒤쪽 칸들을 가리지 않습니다")
        }
        Shadow::Short => tr!("casts a shadow only one cell deep", "한 칸 뒤까지만 가립니다"),
        Shadow::CutAtBorder => tr!(
            "casts a shadow that stops short of the border",
            "격자 가장자리의 칸을 가리지 않습니다"
        ),
        Shadow::NoneOnConeEdge => tr!(
            "casts no shadow if it stands on the cone's edge",
            "시야의 가장자리에 있으면 아무 칸도 가리지 않습니다"
        ),
        Shadow::Turned => tr!(
            "casts the shadow of a gaze at right angles to hers",
            "90도 돌아간 방향의 칸들을 가립니다"
        ),
        Shadow::WarriorsSeen => tr!(
            "does not keep the warriors behind it from turning to stone",
            "뒤에 있는 전사가 돌이 되는 것을 막지 못합니다"
        ),
        Shadow::WedgeLow | Shadow::WedgeHigh => {
            let side = side_name(region.gazes, shape == Shadow::WedgeLow);
            tr!("casts a wedge to the {side} side", "{side} 대각선까지 가립니다")
        }
    }
}

fn cone_fault(shape: Cone) -> String {
    match shape {
        Cone::NoEdge => tr!("lacks its diagonal edge", "대각선 위의 칸이 시야에서 빠집니다"),
        Cone::Beam => {
            tr!("stops widening after one cell", "두 칸 이상 벗어난 칸이 시야에서 빠집니다")
        }
        Cone::CutAtBorder => {
            tr!("stops short of the border", "격자 가장자리의 칸이 시야에서 빠집니다")
        }
        Cone::RoadsOnly => tr!("covers only roads", "도로가 아닌 칸이 시야에서 빠집니다"),
    }
}

fn stack_fault(how: Stack) -> String {
    match how {
        Stack::Stones => tr!(
            "Her gaze counts cells, not warriors.",
            "보이는 전사의 수를 셀 때 전사가 아니라 칸을 셉니다."
        ),
        Stack::StonesPrinted => tr!(
            "The number of stones counts cells, not warriors.",
            "돌이 된 전사의 수 대신 그 전사들이 있는 칸의 수를 출력합니다."
        ),
        Stack::GazeChoice => tr!(
            "Her gaze is chosen by counting cells, not warriors.",
            "시선 방향을 전사의 수가 아니라 칸의 수로 고릅니다."
        ),
        Stack::Steps => tr!(
            "Warriors that move together add their steps only once.",
            "함께 움직인 전사들의 이동 거리를 한 번만 더합니다."
        ),
        Stack::Attacks => tr!(
            "Warriors that attack together count as one.",
            "함께 공격한 전사들을 한 명으로 셉니다."
        ),
        Stack::OneStone => tr!(
            "Only one warrior on a cell is seen and turned to stone.",
            "한 칸의 전사 중 한 명만 보이고 돌이 됩니다."
        ),
        Stack::OneFrozen => tr!(
            "Only one warrior on a seen cell is kept from moving.",
            "보이는 칸의 전사 중 한 명만 멈춥니다."
        ),
        Stack::OneTrampled => tr!(
            "Only one warrior vanishes from the cell that she steps on.",
            "메두사가 밟은 칸의 전사 중 한 명만 사라집니다."
        ),
        Stack::Set => tr!(
            "Warriors that meet on a cell become one, as in a set.",
            "좌표를 집합(set)에 넣은 것처럼, 한 칸에 모인 전사들이 한 명으로 합쳐집니다."
        ),
        Stack::SetAtStart => tr!(
            "Warriors that start on one cell are read as one.",
            "같은 칸에서 시작하는 전사들을 한 명으로 읽습니다."
        ),
    }
}

fn blocked_fault(how: Blocked) -> String {
    match how {
        Blocked::Vanishes => {
            tr!("A warrior that cannot step vanishes.", "움직이지 못한 전사가 사라집니다.")
        }
        Blocked::VanishesOnSecondStep => tr!(
            "A warrior that cannot take its second step vanishes.",
            "두 번째 이동을 못 한 전사가 사라집니다."
        ),
        Blocked::StepsAway => tr!(
            "A warrior that cannot come nearer steps away from her.",
            "다가갈 수 없는 전사가 멀어지는 쪽으로 움직입니다."
        ),
        Blocked::EntersSight => {
            tr!("Warriors walk into her sight.", "전사가 시야 안으로 들어갑니다.")
        }
        Blocked::EntersSightOnSecondStep => tr!(
            "Warriors walk into her sight on their second step.",
            "전사가 두 번째 이동에서 시야 안으로 들어갑니다."
        ),
        Blocked::GivesUp => tr!(
            "A warrior whose first choice is in her sight tries no other direction.",
            "첫 번째 방향이 시야에 막히면 다른 방향을 시도하지 않습니다."
        ),
        Blocked::ShadowsClosed => tr!(
            "Warriors treat shadowed cells as if she could see them.",
            "가려진 칸도 시야로 취급해서 전사가 들어가지 못합니다."
        ),
        Blocked::MedusaClosed => {
            tr!("Warriors never step on her own cell.", "전사가 메두사의 칸에 들어가지 않습니다.")
        }
        Blocked::EntersStones => tr!(
            "Warriors step onto the cells of stones, which are in her sight.",
            "돌이 된 전사의 칸도 시야인데, 다른 전사가 그 칸으로 들어갑니다."
        ),
        Blocked::LeavesMedusa => tr!(
            "A warrior that reaches her on its first step walks on.",
            "첫 번째 이동으로 메두사에게 닿은 전사가 한 칸 더 움직입니다."
        ),
        Blocked::StonesVanish => tr!(
            "A warrior that cannot step because it is stone vanishes.",
            "돌이 되어 움직이지 못한 전사가 사라집니다."
        ),
        Blocked::HiddenStay => tr!(
            "A warrior that stands in a shadow does not move.",
            "가려진 칸에 있는 전사가 움직이지 않습니다."
        ),
        Blocked::StepCounted => tr!(
            "A step is counted even when the warrior cannot take it.",
            "움직이지 못했을 때도 이동 거리를 더합니다."
        ),
    }
}

fn in_place_fault(how: InPlace) -> String {
    match how {
        InPlace::Rescanned => tr!(
            "The grid is updated while it is scanned, so a warrior that lands on a later cell moves again.",
            "격자를 훑는 도중에 갱신해서, 아직 훑지 않은 칸에 도착한 전사가 또 움직입니다."
        ),
        InPlace::CarriedAlong => tr!(
            "A warrior that lands where others have yet to leave moves again with them.",
            "아직 움직이지 않은 전사의 칸에 도착한 전사가 그들과 함께 또 움직입니다."
        ),
        InPlace::Erased => tr!(
            "Clearing the cell that a warrior leaves also clears those who have just arrived there.",
            "전사가 떠난 칸을 비울 때 방금 그 칸에 도착한 전사까지 지웁니다."
        ),
        InPlace::Overwritten => tr!(
            "A warrior that arrives on a cell replaces those who were put there before it.",
            "칸에 도착한 전사가 먼저 그 칸에 놓인 전사를 덮어씁니다."
        ),
        InPlace::SkipsNext => tr!(
            "An attacker is removed from the list while it is being walked, so the next warrior is skipped.",
            "리스트를 도는 도중에 공격한 전사를 지워서 그다음 전사를 건너뜁니다."
        ),
    }
}

//! The mistakes that learners' real programs make, and the situations in which they show.

use super::model::LASER_ORDER;
use puri_kit::Order;
use puri_kit::{forms, mistakes};

mistakes! {
    enum Slip;

    NO_STOP = "no-stop" {
        title: "No stop when one turret is left", "포탑이 하나 남았을 때 종료 누락";
        topic: "The last turret", "마지막 포탑";
        rule: "The run ends as soon as only one turret stands.", "포탑이 하나만 남으면 그 즉시 끝내야 합니다.";
        SurvivorGrows named "grows" =>
            "The last turret goes on gaining N + M each turn.", "마지막 포탑이 턴마다 계속 N + M을 받습니다.";
        SurvivorGainsOnce named "gains-once" =>
            "The last turret gains N + M once more.", "마지막 포탑이 N + M을 한 번 더 받습니다.";
        SurvivorDies named "dies" =>
            "The last turret attacks itself and breaks.", "마지막 포탑이 자신을 공격해 부서집니다.";
        @when ONE_LEFT => "one turret is left before turn K", "K턴 전에 포탑이 하나만 남을 때";
    }
    BOMB_HITS_ATTACKER = "bomb-hits-attacker" {
        title: "The bomb hurts the attacker", "포탄 피해에서 공격자 제외 누락";
        topic: "An attacker in the blast", "폭발 범위 안의 공격자";
        rule: "A bomb never hurts the attacker, wherever it stands.", "공격자는 어디에 있든 포탄의 피해를 받지 않습니다.";
        BombHitsAttacker named "always" =>
            "An attacker next to the target is hit too.", "대상 주위에 있는 공격자도 피해를 받습니다.";
        BombHitsAttackerAcrossEdge named "across-edge" =>
            "The attacker is hit when the blast reaches it across an edge.",
            "폭발이 가장자리를 넘어가 공격자에게 닿으면 공격자도 피해를 받습니다.";
    }
    LAST_ATTACK = "last-attack" {
        title: "The turn of the last attack is kept wrongly", "마지막 공격 시점 기록 오류";
        topic: "The last attack", "마지막 공격 시점";
        rule: "Each turret starts at turn 0, and takes the turn's number, from 1, whenever it attacks.",
            "모든 포탑은 0턴에서 시작하고, 공격할 때마다 그 턴의 번호(1부터)를 기록해야 합니다.";
        FirstTurnForgotten named "first-turn-as-never" =>
            "The attacker of turn 1 counts as never having attacked.", "1턴의 공격자를 공격한 적이 없는 포탑과 똑같이 봅니다.";
        AttacksForgotten named "never" =>
            "No attack is remembered.", "언제 공격했는지를 전혀 반영하지 않습니다.";
        FirstAttackKept named "first-attack" =>
            "A turret's first attack counts, not its latest.", "가장 최근 공격이 아니라 첫 공격의 시점을 씁니다.";
        HitCountsAsAttack named "on-hit" =>
            "Being hit counts as attacking.", "공격을 받은 포탑도 공격한 것으로 기록합니다.";
    }
    TIE_BREAK = "tie-break" {
        title: "Ties are broken in another order", "동점 우선순위 오류";
        topic: "Ties", "동점 처리";
        rule: "The attacker is the latest to attack, then has the larger row + column, then the larger column. The target is the opposite in each.",
            "공격자는 최근에 공격한 포탑, 행 + 열이 큰 포탑, 열이 큰 포탑 순서이고, 대상은 모두 그 반대입니다.";
        AttackerTie(ReversedKey) for tie in ReversedKey::ALL, named format!("attacker/{}", tie.name()) =>
            "In choosing the attacker, {tie}.", "공격자를 고를 때 {tie}.";
        TargetTie(ReversedKey) for tie in ReversedKey::ALL, named format!("target/{}", tie.name()) =>
            "In choosing the target, {tie}.", "대상을 고를 때 {tie}.";
        @when ATTACKER_TIE => "the lowest power is tied", "가장 낮은 공격력이 여럿일 때";
        @when ATTACKER_COLUMN_TIE beyond_site => "the column decides the attacker", "열을 비교해야 공격자가 정해질 때";
        @when TARGET_TIE => "the highest power is tied", "가장 높은 공격력이 여럿일 때";
    }
    SELF_TARGET = "self-target" {
        title: "The attacker can be its own target", "대상 선정에서 공격자 제외 누락";
        topic: "A strong attacker", "강해진 공격자";
        rule: "The target is the strongest of the other turrets, even if the bonus has made the attacker stronger.",
            "공격력이 올라 공격자가 가장 강해져도, 대상은 공격자를 뺀 나머지에서 골라야 합니다.";
        TargetsItself =>
            "Once the bonus makes it the strongest, the attacker shoots itself.", "공격력이 올라 가장 강해진 공격자가 자신을 공격합니다.";
        @when ATTACKER_IS_STRONGEST => "the bonus makes the attacker the strongest", "공격자가 가장 강해질 때";
    }
    LASER_ROUTE = "laser-route" {
        title: "The laser takes another route", "레이저 경로 오류";
        topic: "The laser's route", "레이저의 경로";
        rule: "The laser takes a shortest route over standing turrets, across edges too, preferring right, down, left, up.",
            "레이저는 부서지지 않은 포탑을 지나는 최단 경로로 가며, 가장자리도 넘습니다. 우선순위는 우, 하, 좌, 상입니다.";
        LaserStopsAtEdge named "no-wrap" =>
            "The laser does not cross an edge.", "레이저가 가장자리를 넘어가지 못합니다.";
        LaserNeverFires named "never-fires" =>
            "Every attack is a bomb.", "경로가 있어도 항상 포탄을 던집니다.";
        NeighbourIsBombed named "neighbour-bombed" =>
            "A target right beside the attacker is bombed.", "대상이 바로 옆 칸이면 레이저 대신 포탄을 던집니다.";
        LaserOrder(Order) for order in LASER_ORDER.others(), named order.name() =>
            "Among equally short routes, the laser prefers {order}.", "최단 경로가 여럿일 때 {order} 순서로 고릅니다.";
        @when LASER_CROSSES_EDGE => "the laser crosses an edge", "레이저가 가장자리를 넘을 때";
    }
    BOMB_BLAST = "bomb-blast" {
        title: "The bomb is handled wrongly", "포탄 공격 처리 오류";
        topic: "Bombs", "포탄 공격";
        rule: "A bomb takes the attacker's power from the target, and half of it from the eight cells round the target, across edges and corners too. Neither those nor the attacker are repaired.",
            "포탄은 대상에게 공격력만큼, 대상 주위 여덟 칸에는 그 절반만큼 피해를 주며, 가장자리와 모서리도 넘어갑니다. 맞은 포탑과 공격자는 정비받지 못합니다.";
        BlastStopsAtEdge named "no-wrap" =>
            "The blast does not cross an edge.", "폭발이 가장자리를 넘어가지 못합니다.";
        BlastRoundAttacker named "round-attacker" =>
            "The blast hits the cells round the attacker.", "대상이 아니라 공격자 주위의 여덟 칸이 피해를 받습니다.";
        BlastAtFullPower named "full-power" =>
            "The cells round the target take the full damage.", "대상 주위의 포탑도 절반이 아닌 전체 피해를 받습니다.";
        @when BOMB => "a bomb falls", "포탄을 던질 때";
        @when BOMB_AT_EDGE => "a bomb falls at an edge", "포탄이 가장자리에 떨어질 때";
    }
    LASER_HITS = "laser-hits" {
        title: "The turrets that a laser passes are mishandled", "레이저가 지나는 포탑 처리 오류";
        topic: "Turrets that a laser passes", "레이저가 지나는 포탑";
        rule: "The turrets between the attacker and the target, and no others, lose half of the attacker's power and miss that turn's repair.",
            "공격자와 대상 사이에 있는 포탑만 공격력의 절반만큼 피해를 받고, 그 턴에는 정비받지 못합니다.";
        RouteUnharmed named "route-unharmed" =>
            "The turrets on the route lose nothing.", "경로에 있는 포탑이 피해를 받지 않습니다.";
        LaserHitsAttacker named "hits-attacker" =>
            "The attacker is hit as a part of its own route.", "공격자도 경로의 일부로 보고 피해를 줍니다.";
        @when LASER_PASSES_TURRETS => "the laser passes other turrets", "레이저가 다른 포탑을 지날 때";
    }
    REPAIR = "repair" {
        title: "The wrong turrets are repaired", "정비 대상 오류";
        topic: "Repair", "정비";
        rule: "A turret gains 1 only if it stands, did not attack, and was not hit on this turn.",
            "이번 턴에 공격하지도 맞지도 않은, 부서지지 않은 포탑만 1씩 올려야 합니다.";
        RouteRepaired named "route" =>
            "Turrets that the laser passed are repaired.", "레이저 경로에 있던 포탑도 정비합니다.";
        BlastRepaired named "blast" =>
            "Turrets round a bomb's target are repaired.", "포탄이 떨어진 칸 주위의 포탑도 정비합니다.";
        BomberRepaired named "attacker-after-bomb" =>
            "After a bomb, the attacker is repaired.", "포탄을 던진 공격자도 정비합니다.";
        BombedTargetRepaired named "target-after-bomb" =>
            "After a bomb, the target is repaired.", "포탄을 맞은 대상도 정비합니다.";
        NoRepair named "none" => "No turret is ever repaired.", "어떤 포탑도 정비하지 않습니다.";
    }
    NEGATIVE_POWER = "negative-power" {
        title: "A turret below 0 is not broken", "음수 공격력 처리 누락";
        topic: "Breaking", "포탑 부서짐";
        rule: "A turret is broken at 0 or less, not only at exactly 0.", "공격력이 정확히 0일 때뿐 아니라 0 이하이면 부서집니다.";
        NegativeStands =>
            "A turret whose power falls below 0 stays in play.", "공격력이 음수가 된 포탑을 부서지지 않은 것으로 봅니다.";
        @when OVERKILL => "a power falls below 0", "공격력이 0 밑으로 내려갈 때";
    }
    N_FOR_M = "n-for-m" {
        title: "N and M are mixed up", "N과 M 혼동";
        topic: "Boards that are not square", "직사각형 격자";
        rule: "The board has N rows and M columns, and the two may differ.", "격자는 N행 M열이고, N과 M은 다를 수 있습니다.";
        NForM(Scan) for scan in Scan::ALL, named scan.name() =>
            "Only the first N columns are looked at {scan}.", "{scan} 열을 M개가 아니라 N개만 봅니다.";
        @when NOT_SQUARE => "N and M differ", "N과 M이 다를 때";
        @when MORE_ROWS => "N is above M", "N이 M보다 클 때";
    }
    SMALL_INFINITY = "small-infinity" {
        title: "The search for the weakest starts too low", "최솟값 초깃값 오류";
        topic: "High powers", "높은 공격력";
        rule: "Powers start at up to 5,000 and can grow past it, so even the weakest turret may be above that.",
            "공격력은 5,000까지 주어지고 그보다 더 오를 수 있어, 가장 약한 포탑도 5,000을 넘을 수 있습니다.";
        @when ALL_ABOVE_1000 => "every power is above 1,000", "공격력이 모두 1,000을 넘을 때";
        @when ALL_ABOVE_5000 beyond_site => "every power is above 5,000", "공격력이 모두 5,000을 넘을 때";
    }
    SLOW_SEARCH = "size-limit" {
        title: "The search for the route is too slow", "경로 탐색 시간 초과";
        topic: "Large boards", "큰 격자";
        rule: "The board can be 10 x 10 with every turret standing, for 1,000 turns.",
            "포탑이 모두 남아 있는 10 x 10 격자에서 1,000턴까지 진행할 수 있어야 합니다.";
    }
}

forms! {
    enum ReversedKey {
        Column "column-reversed" => "the columns are compared the wrong way, or the rows instead",
            "열을 반대로 비교하거나 열 대신 행을 비교합니다";
        Sum "sum-reversed" => "row + column is compared the wrong way", "행 + 열을 반대로 비교합니다";
        Time "time-reversed" => "the turns of the last attacks are compared the wrong way",
            "마지막 공격 시점을 반대로 비교합니다";
    }
    enum Scan {
        Attacker "attacker" => "in choosing the attacker", "공격자를 고를 때";
        Target "target" => "in choosing the target", "대상을 고를 때";
        Repair "repair" => "in the repair", "정비할 때";
        Answer "answer" => "in finding the highest power", "마지막에 최댓값을 구할 때";
    }
}

impl ReversedKey {
    /// A turret's strength as a program with `tie` sees it.
    pub(super) fn misread(tie: Option<Self>, [power, time, sum, column]: [i64; 4]) -> [i64; 4] {
        match tie {
            None => [power, time, sum, column],
            Some(Self::Column) => [power, time, sum, -column],
            Some(Self::Sum) => [power, time, -sum, column],
            Some(Self::Time) => [power, -time, sum, column],
        }
    }
}

//! The mistakes that learners' real programs make, and the situations in which they show.

use puri_kit::{Order, forms, mistakes};

mistakes! {
    enum Slip;

    LEADER_CHOICE = "leader-choice" {
        title: "The wrong leader is chosen", "대표자 선정 오류";
        topic: "Leaders", "대표자";
        rule: "A group's leader has the most faith; then the smaller row; then the smaller column. A lone student is a leader too.",
            "대표자는 신앙심이 가장 큰 학생이고, 같으면 행이 작은 쪽, 그다음 열이 작은 쪽입니다. 혼자인 학생도 대표자입니다.";
        LeaderTie(Tie) for tie in Tie::ALL, named tie.name() => "Among members with equal faith, {tie}.", "신앙심이 같은 그룹원이 여럿이면 {tie}.";
        FirstFound named "first-found" => "Among members with equal faith, the one that the search finds first wins.", "신앙심이 같으면 탐색에서 먼저 찾은 학생을 고릅니다.";
        LoneIsNoGroup named "lone-student" => "A lone student is no leader.", "혼자인 학생은 대표자로 치지 않습니다.";
        @when LEADER_TIE => "several members of a group have the most faith", "그룹에서 신앙심이 가장 큰 학생이 여럿일 때";
    }
    PREACHING_ORDER = "preaching-order" {
        title: "The leaders preach in the wrong order", "전파 순서 오류";
        topic: "The order of preaching", "전파 순서";
        rule: "The order is fixed after the members have given their faith: fewer basic foods; then more faith; then the smaller row; then the smaller column.",
            "전파 순서는 신앙심을 넘긴 뒤의 값으로 정합니다. 기본 음식의 수가 적은 쪽, 신앙심이 큰 쪽, 행이 작은 쪽, 열이 작은 쪽이 먼저입니다.";
        OrderBeforeGifts named "faith-before-lunch" => "The order uses the faith from before the members gave theirs.", "신앙심을 넘겨받기 전의 값으로 순서를 정합니다.";
        MixesNotLater named "mixes-not-later" => "The number of basic foods plays no part in the order.", "기본 음식의 수를 순서에 반영하지 않습니다.";
        WeakestFirst named "least-faith-first" => "Leaders with less faith preach first.", "신앙심이 작은 대표자가 먼저 전파합니다.";
        OrderTie(Tie) for tie in [Tie::Last], named tie.name() => "Among leaders with equal faith, {tie}.", "신앙심이 같은 대표자가 여럿이면 {tie}.";
    }
    SILENCE = "silence" {
        title: "The wrong leaders stay silent", "방어 상태 처리 오류";
        topic: "Leaders who are preached to", "전파를 당한 대표자";
        rule: "A student who is preached to, strongly or weakly, does not preach that day, but can be preached to again.",
            "강한 전파든 약한 전파든 당한 학생은 그날만 전파하지 않습니다. 전파를 더 받을 수는 있습니다.";
        OnlyWeakSilences named "only-weak" => "Only weak preaching silences a leader.", "약한 전파를 당했을 때만 방어 상태가 됩니다.";
        OnlyStrongSilences named "only-strong" => "Only strong preaching silences a leader.", "강한 전파를 당했을 때만 방어 상태가 됩니다.";
        NothingSilences named "never" => "A leader who was preached to still preaches.", "전파를 당한 대표자도 전파합니다.";
        SilenceLasts named "not-reset" => "A silence lasts into later days.", "방어 상태가 다음 날에도 풀리지 않습니다.";
        SilentIsPassed named "immune" => "A student who was preached to is passed over after that.", "방어 상태인 학생은 전파를 더 받지 않습니다.";
        @when SILENCED => "a leader is preached to before preaching", "대표자가 자기 차례 전에 전파를 당할 때";
    }
    DIRECTION = "direction" {
        title: "A leader preaches the wrong way", "전파 방향 오류";
        topic: "The direction", "전파 방향";
        rule: "The direction is the faith B modulo 4, before 1 is kept back: 0 up, 1 down, 2 left, 3 right.",
            "방향은 1을 남기기 전의 신앙심 B를 4로 나눈 나머지이고, 0은 위, 1은 아래, 2는 왼쪽, 3은 오른쪽입니다.";
        WayFromZeal named "from-x" => "The direction is taken from B - 1.", "B가 아니라 B - 1로 방향을 정합니다.";
        Ways(Order) for order in Order::VERTICAL_FIRST.usual_others(), named order.name() => "0 to 3 stand for {order}.", "0부터 3까지를 {order} 순서로 봅니다.";
    }
    PREACHING = "preaching" {
        title: "A student is preached to wrongly", "전파 계산 오류";
        topic: "Strong and weak preaching", "강한 전파와 약한 전파";
        rule: "Students with the same food are passed. If x > y, the food is replaced and x falls by y + 1; otherwise the foods are joined. At x = 0 it ends.",
            "음식이 같은 학생은 지나칩니다. x > y이면 음식이 바뀌고 x가 y + 1만큼 줄며, 아니면 음식이 합쳐집니다. x가 0이 되면 바로 끝납니다.";
        StrongAtEqual named "strong-at-equal" => "x = y counts as strong.", "x = y일 때도 강한 전파로 봅니다.";
        CostsOnlyY named "costs-y" => "Strong preaching costs y, not y + 1.", "강한 전파에서 x가 y만큼만 줄어듭니다.";
        GoesOnAtZero named "goes-on-at-zero" => "With x at 0 after strong preaching, the next student is still preached to.", "강한 전파로 x가 0이 된 뒤에도 다음 학생에게 전파합니다.";
        SameFoodStops named "same-food-stops" => "A student with the same food ends the preaching.", "음식이 같은 학생을 만나면 전파를 끝냅니다.";
        @when MIX_IS_COPIED => "a leader preaches a mix strongly", "조합 음식을 강한 전파로 옮길 때";
        @when FOODS_OVERLAP => "foods that share a part are joined", "겹치는 기본 음식이 있는 두 음식이 합쳐질 때";
    }
}

forms! {
    enum Tie {
        ColumnFirst "column-first" => "the column is compared before the row", "행보다 열을 먼저 비교합니다";
        Last "last" => "the larger row and column win", "행과 열이 큰 쪽이 먼저입니다";
    }
}

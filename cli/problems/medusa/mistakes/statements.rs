//! Each rule that can be misread, in words.

use super::Kind;
use crate::text::tr;

impl Kind {
    /// The mistake in a few words.
    pub(in crate::problems::medusa) fn title(self) -> String {
        match self {
            Self::UnreachablePark => {
                tr!("An unreachable park is mishandled", "공원에 갈 수 없는 경우 처리 오류")
            }
            Self::AdjacentPark => {
                tr!("A park next door is mishandled", "공원이 바로 옆인 경우 처리 오류")
            }
            Self::NoWarriors => tr!("Turns with no warriors go wrong", "전사가 없는 턴 처리 오류"),
            Self::SizeLimit => tr!("Large inputs fail", "큰 입력에서 실패"),
            Self::RouteChoice => tr!("Medusa takes the wrong route", "메두사의 경로 선택 오류"),
            Self::TrampledCounted => {
                tr!("Trampled warriors are counted", "밟힌 전사를 집계에 포함")
            }
            Self::GazeOrder => tr!("Wrong order among tied gazes", "시선 방향 우선순위 오류"),
            Self::ConeShape => tr!("Wrong shape of the cone", "시야 범위 오류"),
            Self::ShadowShape => tr!("Wrong cells are hidden", "가려지는 범위 오류"),
            Self::StaleSight => tr!("The sight is not cleared", "시야 초기화 누락"),
            Self::StackCountedOnce => {
                tr!("Warriors on one cell count as one", "한 칸의 여러 전사를 한 명으로 처리")
            }
            Self::FirstStepOrder => {
                tr!("Wrong order for the first step", "첫 번째 이동 우선순위 오류")
            }
            Self::SecondStepOrder => {
                tr!("Wrong order for the second step", "두 번째 이동 우선순위 오류")
            }
            Self::BlockedWarrior => tr!("A blocked warrior is mishandled", "전사의 이동 조건 오류"),
            Self::MovedInPlace => tr!("Warriors are moved in place", "전사 동시 이동 처리 오류"),
            Self::AttackerSurvives => tr!("Attackers do not vanish", "공격한 전사 제거 누락"),
            Self::StoneStays => tr!("Stone never wears off", "석화 해제 누락"),
            Self::OneStep => tr!("The second step is missing", "두 번째 이동 누락"),
            Self::StepsMiscounted => tr!("Steps are added up wrongly", "이동 거리 합산 오류"),
            Self::WarriorsOnRoads => tr!("Warriors keep to the roads", "전사가 도로로만 이동"),
            Self::TurnOnPark => tr!("A turn is played on the park", "공원 도착 후에도 턴 진행"),
        }
    }

    /// The rule's name, in a list of those that pass and fail.
    pub(in crate::problems::medusa) fn topic(self) -> String {
        match self {
            Self::UnreachablePark => tr!("No road to the park", "공원에 갈 수 없을 때"),
            Self::AdjacentPark => tr!("The park next to the house", "집 바로 옆의 공원"),
            Self::NoWarriors => tr!("No warriors left", "전사가 없을 때"),
            Self::SizeLimit => tr!("Large inputs", "큰 입력"),
            Self::RouteChoice => tr!("Medusa's route", "메두사의 경로"),
            Self::TrampledCounted => tr!("Trampled warriors", "밟힌 전사"),
            Self::GazeOrder => tr!("Ties between gazes", "시선 방향의 우선순위"),
            Self::ConeShape => tr!("The cone", "시야의 모양"),
            Self::ShadowShape => tr!("Shadows", "가려지는 칸"),
            Self::StaleSight => tr!("A fresh sight each turn", "턴마다 시야 초기화"),
            Self::StackCountedOnce => tr!("Warriors on one cell", "한 칸의 여러 전사"),
            Self::FirstStepOrder => tr!("The first step", "첫 번째 이동"),
            Self::SecondStepOrder => tr!("The second step", "두 번째 이동"),
            Self::BlockedWarrior => tr!("Blocked steps", "시야에 막힌 이동"),
            Self::MovedInPlace => tr!("Warriors crossing paths", "전사들의 동시 이동"),
            Self::AttackerSurvives => tr!("Vanishing", "전사가 사라지는 조건"),
            Self::StoneStays => tr!("Stone for one turn", "석화 해제"),
            Self::OneStep => tr!("Two steps a turn", "턴마다 두 칸 이동"),
            Self::StepsMiscounted => tr!("Adding up the steps", "이동 거리의 합"),
            Self::WarriorsOnRoads => tr!("Walking off the road", "도로가 아닌 칸으로 이동"),
            Self::TurnOnPark => tr!("Reaching the park", "공원 도착"),
        }
    }

    pub(in crate::problems::medusa) fn rule(self) -> String {
        match self {
            Self::UnreachablePark => tr!(
                "When no road leads to the park, the whole output is one line, -1.",
                "도로로 공원에 갈 수 없으면 -1 한 줄만 출력하고 끝내야 합니다."
            ),
            Self::AdjacentPark => tr!(
                "She reaches such a park on her first step, so the output is 0: a route with no cells in between is still a route.",
                "첫 이동에 바로 도착하므로 0을 출력해야 합니다. 중간 칸이 없는 경로도 경로입니다."
            ),
            Self::NoWarriors => tr!(
                "M may be 0, with an empty third line, and a turn with no warriors prints 0 0 0.",
                "M이 0이면 셋째 줄이 비어 있고, 전사가 없는 턴에도 0 0 0을 출력해야 합니다."
            ),
            Self::SizeLimit => tr!(
                "The board can be 50 x 50 with 300 warriors, and a winding route can take over 1,000 steps.",
                "격자는 50 x 50, 전사는 300명까지이고, 구불구불한 경로는 1,000칸을 넘을 수 있습니다."
            ),
            Self::RouteChoice => tr!(
                "From where she stands, she takes the first of up, down, left, right that is one step nearer the park by road.",
                "메두사는 지금 칸에서 도로상 최단 거리가 1 줄어드는 방향 가운데 상, 하, 좌, 우 순서로 첫 번째를 골라야 합니다."
            ),
            Self::TrampledCounted => tr!(
                "Those warriors just vanish, and count for nothing.",
                "밟힌 전사는 그냥 사라지며 어디에도 세지 않습니다."
            ),
            Self::GazeOrder => tr!(
                "Among directions that show equally many warriors, she prefers up, down, left, right.",
                "보이는 전사의 수가 같으면 상, 하, 좌, 우 순서로 골라야 합니다."
            ),
            Self::ConeShape => tr!(
                "Her sight widens by one cell on each side with each step forward, over any ground, as far as the border.",
                "시야는 한 칸 나아갈 때마다 양옆으로 한 칸씩 넓어지며, 도로와 상관없이 격자 끝까지 닿습니다."
            ),
            Self::ShadowShape => tr!(
                "A warrior on the centre line hides only the cells straight behind it; any other hides the whole wedge from straight behind it to the outward diagonal.",
                "가운데 줄의 전사는 바로 뒤쪽 칸들만 가리고, 그 밖의 전사는 바로 뒤쪽부터 바깥쪽 대각선까지를 모두 가립니다."
            ),
            Self::StaleSight => tr!(
                "Only this turn's gaze counts, so the sight must be cleared before each one.",
                "이번 턴의 시야만 유효하므로 바라볼 때마다 시야를 새로 구해야 합니다."
            ),
            Self::StackCountedOnce => tr!(
                "Several warriors can stand on one cell, and each of them is seen, frozen, moved and counted.",
                "한 칸에 전사가 여러 명 있을 수 있습니다. 보이는 전사, 돌이 된 전사, 이동 거리, 공격 횟수는 모두 칸이 아니라 전사 단위로 세어야 합니다."
            ),
            Self::FirstStepOrder | Self::SecondStepOrder => tr!(
                "The first step prefers up, down, left, right; the second prefers left, right, up, down.",
                "첫 번째 이동은 상, 하, 좌, 우 순서이고 두 번째 이동은 좌, 우, 상, 하 순서입니다."
            ),
            Self::BlockedWarrior => tr!(
                "A warrior takes any step that brings it nearer and stays out of her sight (shadows and her own cell are open); with no such step it stays where it is.",
                "전사는 거리가 줄고 시야 밖인 칸(가려진 칸과 메두사의 칸 포함)으로만 움직이며, 그런 칸이 없으면 제자리에 있습니다."
            ),
            Self::MovedInPlace => tr!(
                "Each warrior moves once a turn from where it stood at her gaze, whatever the others do.",
                "전사는 다른 전사와 상관없이, 메두사가 바라볼 때 있던 자리에서 턴마다 한 차례만 움직입니다."
            ),
            Self::AttackerSurvives => tr!(
                "A warrior attacks once, and then vanishes.",
                "전사는 한 번 공격한 뒤 사라집니다."
            ),
            Self::StoneStays => tr!(
                "Stone lasts only for the turn in which the warrior is seen.",
                "돌이 된 전사는 그 턴이 끝나면 풀려납니다."
            ),
            Self::OneStep => tr!(
                "Each warrior takes up to two steps a turn.",
                "전사는 턴마다 최대 두 칸 움직입니다."
            ),
            Self::StepsMiscounted => tr!(
                "The first number is every step of every warrior, the one onto her cell included.",
                "첫 번째 수는 메두사의 칸으로 들어가는 이동까지 포함해 모든 전사가 움직인 칸 수의 합입니다."
            ),
            Self::WarriorsOnRoads => tr!(
                "Only Medusa keeps to the roads; warriors cross any ground.",
                "도로로만 다니는 것은 메두사뿐이고, 전사는 어느 칸이든 지나갑니다."
            ),
            Self::TurnOnPark => tr!(
                "On reaching the park she prints only 0, and nothing else happens.",
                "공원에 도착한 턴에는 0만 출력하고 바로 끝납니다."
            ),
        }
    }
}

//! What is said above the picture.

use puri_engines::stars::{Lines, Point as Star};

use super::graph::{self, Graph};
use super::window::Bounds;
use puri_picture::Plane;
use puri_text::tr;

const MOST_LISTED: usize = 8;

pub(super) fn summary(
    lines: &Lines,
    stars: &[Star],
    bounds: Option<Bounds>,
    plane: &Plane,
    graph: &Graph,
) -> Vec<String> {
    let (line_count, count) = (lines.as_slice().len(), stars.len());
    let listed =
        || stars.iter().map(|&star| graph::coordinates(star)).collect::<Vec<_>>().join(", ");
    let mut summary = vec![match count {
        0 => tr!(
            "No two lines cross at whole numbers, so there is no star.",
            "정수 좌표인 교점이 없어서 별이 없습니다."
        ),
        1 => tr!(
            "{line_count} lines make 1 star, at {}.",
            "직선 {line_count}개, 별 1개: {}",
            listed()
        ),
        2..=MOST_LISTED => {
            tr!(
                "{line_count} lines make {count} stars: {}.",
                "직선 {line_count}개, 별 {count}개: {}",
                listed()
            )
        }
        _ => tr!(
            "{line_count} lines make {count} stars.",
            "직선 {line_count}개, 별 {count}개입니다."
        ),
    }];
    if let Some(bounds @ Bounds { low, high }) = bounds.filter(|_| count > 1) {
        let ([width, height], [left, right, bottom, top]) =
            (bounds.size(), [low.x, high.x, low.y, high.y]);
        summary.push(tr!(
            "The answer is {width} wide and {height} high: x from {left} to {right}, y from {bottom} to {top}.",
            "정답은 가로 {width}칸, 세로 {height}칸입니다. x는 {left}부터 {right}까지, y는 {bottom}부터 {top}까지입니다."
        ));
    }
    let Graph { outside, left_out, overlapping, .. } = *graph;
    let remarks = [
        plane.is_shrunk().then(|| {
            tr!(
                "Scaled down to fit, so stars close together look like one.",
                "축소한 그림이라 가까운 별은 하나로 보입니다."
            )
        }),
        overlapping.then(|| {
            tr!(
                "Some lines run so close together that they look like one.",
                "거의 겹치는 직선은 하나로 보입니다."
            )
        }),
        (outside > 0).then(|| {
            tr!(
                "Lines that pass outside the picture: {outside}.",
                "직선 {outside}개는 그림 밖을 지납니다."
            )
        }),
        (left_out > 0).then(|| {
            tr!(
                "{left_out} lines are left out, to keep the picture readable.",
                "알아보기 쉽도록 직선 {left_out}개는 그리지 않았습니다."
            )
        }),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    summary.extend((!remarks.is_empty()).then(|| remarks.join(" ")));
    summary
}

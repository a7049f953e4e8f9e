//! The picture of some lines and their stars.

mod answer;
mod graph;
mod looks;
mod window;
mod words;

use std::ops::ControlFlow;

use puri::stars::{Lines, Point as Star};

use crate::error::Result;
use crate::picture::{Drawable, Ground, Medium, Picture, Plane, Scene, View};
use crate::problem::Problem;
use crate::text::console::Progress;
use crate::text::source::Source;
use crate::text::tr;
use answer::Answer;
use looks::{BOX, EXTRA, MISSING, STAR};
use window::Bounds;

/// Up to this many stars are drawn large on a wide plane; more would cover each other.
const MOST_ENLARGED: usize = 60;

impl Drawable for Lines {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        view.refuse_turn()?;
        let progress = Progress::new(tr!("Crossing lines", "교점을 찾는 중"));
        let stars = self.stars(view.machine, move |done| {
            progress.set(done);
            ControlFlow::Continue(())
        })?;
        let bounds = Bounds::around(stars.iter().copied());
        let corner =
            bounds.map_or_else(|| some_crossing(self), |all| Star { x: all.low.x, y: all.high.y });
        let answer = view.output.and_then(|output| Answer::read(output, corner, &stars));

        let rectangles = bounds.into_iter().chain(answer.as_ref().and_then(|answer| answer.bounds));
        let corners = rectangles.flat_map(|bounds| [bounds.low, bounds.high]);
        let all = Bounds::around(corners).unwrap_or(Bounds { low: corner, high: corner });
        let mut plane = window::plane(all, medium.room(Ground::Lattice));
        let drawn_stars = stars.len() + answer.as_ref().map_or(0, |answer| answer.extra.len());
        if drawn_stars <= MOST_ENLARGED {
            plane.line_scale = (plane.longer_side() as f64 / 18.0).max(1.0);
            plane.icon_scale = plane.line_scale;
        }

        let graph = graph::lines(self.as_slice(), &plane, medium);
        let summary = words::summary(self, &stars, bounds, &plane, &graph);
        let frame: Vec<_> =
            bounds.map(|all| graph::rectangle(&BOX, all, &plane)).into_iter().collect();
        let star_marks = graph::stars(&STAR, &stars, &plane);
        let mut scenes = Vec::new();
        let mut add =
            |heading, marks: &[&[_]]| scenes.push(Scene::new(heading, plane, marks.concat()));
        let right = tr!("The right answer", "정답");
        match medium {
            // Characters cannot show the lines and the rectangle in one place.
            Medium::Terminal { .. } if graph.left_out > 0 => add(right, &[&frame, &star_marks]),
            Medium::Terminal { .. } => {
                add(tr!("The lines", "직선"), &[&graph.marks, &star_marks]);
                if !frame.is_empty() && (!plane.is_shrunk() || answer.is_some()) {
                    add(right, &[&frame, &star_marks]);
                }
            }
            _ => add(
                answer.as_ref().map_or(String::new(), |_| right),
                &[&frame, &graph.marks, &star_marks],
            ),
        }
        scenes.extend(answer.map(|answer| learners_scene(&answer, &plane)));
        Ok(Picture::still(super::Stars.about().title.to_string(), summary, scenes))
    }

    fn read_answer(&self, source: &Source) -> Result<String> {
        Ok(answer::as_json(source.text()))
    }
}

/// Somewhere worth looking at when there is no star.
fn some_crossing(lines: &Lines) -> Star {
    let lines = lines.as_slice();
    let crossing = lines.iter().find_map(|&line| graph::crossing(lines[0], line));
    crossing.map_or(Star { x: 0, y: 0 }, |[x, y, divisor]| Star { x: x / divisor, y: y / divisor })
}

fn learners_scene(answer: &Answer, plane: &Plane) -> Scene {
    let frame = answer.bounds.map(|bounds| graph::rectangle(&BOX, bounds, plane));
    let kinds = [(&STAR, &answer.right), (&MISSING, &answer.missing), (&EXTRA, &answer.extra)];
    let stars = kinds.into_iter().flat_map(|(kind, stars)| graph::stars(kind, stars, plane));
    let [width, height] = answer.bounds.map_or([0, 0], |bounds| bounds.size());
    let (missing, extra) = (answer.missing.len(), answer.extra.len());
    let caption = tr!(
        "{width} wide and {height} high, laid over the right answer from its top left corner. Stars missing: {missing}. Extra: {extra}.",
        "가로 {width}칸, 세로 {height}칸. 정답과 왼쪽 위 모서리를 맞춰 겹쳤습니다. 빠진 별 {missing}개, 없어야 할 별 {extra}개."
    );
    let marks = frame.into_iter().chain(stars).collect();
    Scene { caption, ..Scene::new(tr!("Your answer", "내 답"), *plane, marks) }
}

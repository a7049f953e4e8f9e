//! The picture of some lines and their stars.

mod answer;
mod crowding;
mod graph;
mod looks;
mod window;
mod words;

use std::ops::ControlFlow;

use puri_engines::stars::{Lines, Point as Star};

use answer::Answer;
use crowding::Crowding;
use looks::{BOX, EXTRA, MISSING, STAR};
use puri_host::Progress;
use puri_judge::drawable::{Drawable, View};
use puri_judge::problem::Problem;
use puri_picture::{Ground, Medium, Picture, Plane, Scene};
use puri_text::error::Result;
use puri_text::source::Source;
use puri_text::tr;
use window::Bounds;

impl Drawable for super::StarsInput {
    fn picture(&self, view: &View, medium: Medium) -> Result<Picture> {
        view.refuse_turn()?;
        let lines = &self.0;
        let progress = Progress::new(tr!("Crossing lines", "교점을 찾는 중"));
        let stars = lines.stars(view.machine, move |done| {
            progress.set(done);
            ControlFlow::Continue(())
        })?;
        let bounds = Bounds::around(stars.iter().copied());
        let corner =
            bounds.map_or_else(|| some_crossing(lines), |all| Star { x: all.low.x, y: all.high.y });
        let answer = view.output.and_then(|output| Answer::read(output, corner, &stars));

        let rectangles = bounds.into_iter().chain(answer.as_ref().and_then(|answer| answer.bounds));
        let corners = rectangles.flat_map(|bounds| [bounds.low, bounds.high]);
        let all = Bounds::around(corners).unwrap_or(Bounds { low: corner, high: corner });
        let mut plane = window::plane(all, medium.room(Ground::Lattice));
        let extra = answer.iter().flat_map(|answer| &answer.extra);
        let crowding = Crowding::of(stars.iter().chain(extra), &plane);
        if let Some(crowding) = &crowding {
            crowding.enlarge(&mut plane);
        }

        let graph = graph::lines(lines.as_slice(), &plane, medium);
        let summary = words::summary(lines, &stars, bounds, &plane, &graph);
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
        let focus = crowding.as_ref().map(|crowding| crowding.closest).or(stars.first().copied());
        scenes.iter_mut().for_each(|scene| scene.focus = focus.map(|at| plane.point(at.x, at.y)));
        let has_room = answer.is_none() && !matches!(medium, Medium::Terminal { .. });
        if let Some(crowding) = crowding.filter(|crowding| has_room && crowding.stars_overlap()) {
            scenes[0].heading = tr!("The whole picture", "전체");
            scenes.push(close_up(lines, &stars, crowding.closest, medium));
        }
        scenes.extend(answer.map(|answer| learners_scene(&answer, &plane)));
        Ok(Picture::still(super::Stars.about().title.to_string(), summary, scenes))
    }

    fn read_answer(&self, source: &Source) -> Result<String> {
        Ok(answer::as_json(source.text()))
    }
}

/// The stars around `centre`, at a scale that tells them apart.
fn close_up(lines: &Lines, stars: &[Star], centre: Star, medium: Medium) -> Scene {
    const REACH: u128 = 12;
    let is_near = |star: &Star| star.x.abs_diff(centre.x).max(star.y.abs_diff(centre.y)) <= REACH;
    let near = Bounds::around(stars.iter().copied().filter(is_near));
    let plane = window::plane(near.unwrap_or(Bounds { low: centre, high: centre }), 64);
    let shown: Vec<Star> =
        stars.iter().copied().filter(|star| plane.holds(plane.point(star.x, star.y))).collect();
    let mut marks = graph::lines(lines.as_slice(), &plane, medium).marks;
    marks.extend(graph::stars(&STAR, &shown, &plane));
    let place = graph::coordinates(centre);
    let scene = Scene::new(tr!("Around {place}", "{place} 주변 확대"), plane, marks);
    Scene { focus: Some(plane.point(centre.x, centre.y)), ..scene }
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
        "가로 {width}칸, 세로 {height}칸입니다. 왼쪽 위를 정답에 맞춰 겹쳐 보면 빠진 별이 {missing}개, 없어야 할 별이 {extra}개입니다."
    );
    let marks = frame.into_iter().chain(stars).collect();
    let telling = [&answer.extra, &answer.missing, &answer.right].into_iter().flatten().next();
    let focus = telling.map(|star| plane.point(star.x, star.y));
    Scene { caption, focus, ..Scene::new(tr!("Your answer", "내 출력"), *plane, marks) }
}

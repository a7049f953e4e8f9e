//! The first thing wrong with a returned picture, in the problem's own words.

use std::collections::BTreeSet;

use puri_engines::stars::{Picture, Point};
use serde::de::IgnoredAny;

use super::drawing::Drawing;
use super::geometry::Spot;
use puri_text::tr;
use puri_text::visible::{quoted, without_final_blanks};

/// Laying one picture over another in every way is quadratic in the stars.
const MOST_STARS_TO_ALIGN: usize = 2000;

pub(super) fn first(picture: &Picture, output: &str) -> Option<String> {
    let output = output.trim_start_matches('\u{feff}');
    // Borrowed rows keep a huge picture cheap, but cannot hold an escape.
    if let Ok(rows) = serde_json::from_str::<Vec<&str>>(output) {
        return among_rows(picture, &rows);
    }
    match serde_json::from_str::<Vec<String>>(output) {
        Ok(rows) => among_rows(picture, &rows.iter().map(String::as_str).collect::<Vec<_>>()),
        Err(fault) => Some(not_rows(without_final_blanks(output), &fault)),
    }
}

fn not_rows(output: &str, fault: &serde_json::Error) -> String {
    // The line that could not be read, from just before the fault.
    let line = output.lines().take(fault.line()).last().unwrap_or_default();
    let near_fault = fault.column().min(line.len()).saturating_sub(20);
    let shown = match (0..=near_fault).rfind(|&at| line.is_char_boundary(at)) {
        Some(start @ 1..) => quoted(&format!("...{}", &line[start..])),
        _ => quoted(line),
    };
    if matches!(output, "" | "null" | "undefined") {
        tr!(
            "Your program gives no answer. It should return the picture as a list of strings.",
            "반환값이 없습니다. 그림을 문자열 배열로 반환해야 합니다."
        )
    } else if serde_json::from_str::<Vec<Vec<IgnoredAny>>>(output).is_ok() {
        tr!(
            "Each row should be one string, but your rows are lists: {shown}",
            "각 줄은 문자열 하나여야 하는데 배열로 되어 있습니다: {shown}"
        )
    } else {
        tr!(
            "The answer should be a list of strings, such as [\"*.\", \".*\"], but yours is {shown}.",
            "답은 [\"*.\", \".*\"] 같은 문자열 배열이어야 하는데, 내 출력은 {shown}입니다."
        )
    }
}

fn among_rows(picture: &Picture, rows: &[&str]) -> Option<String> {
    if rows.len() == picture.height() && picture.rows().zip(rows).all(|(right, row)| right == *row)
    {
        return None;
    }
    let Some(corner) = picture.top_left() else {
        return Some(tr!(
            "There is no star, so the answer should be an empty list.",
            "별이 하나도 없으므로 답은 빈 배열이어야 합니다."
        ));
    };
    Some(malformed(rows).unwrap_or_else(|| {
        let (drawn, stars) =
            (rows.iter().map(|row| row.matches('*').count()).sum::<usize>(), picture.stars().len());
        // Comparing millions of stray stars one by one would cost gigabytes, and say no more.
        if drawn > stars + 100_000 {
            return tr!(
                "Your picture has {drawn} stars, and the right one has {stars}.",
                "내 그림의 별은 {drawn}개인데 정답은 {stars}개입니다."
            );
        }
        let cell = |star: &Point| [(star.x - corner.x) as i64, (corner.y - star.y) as i64];
        let right = Drawing {
            size: [picture.width() as i64, picture.height() as i64],
            stars: picture.stars().iter().map(cell).collect(),
        };
        between(&right, &Drawing::of_rows(rows), corner)
    }))
}

fn malformed(rows: &[&str]) -> Option<String> {
    let width = rows.first()?.len();
    (1..).zip(rows).find_map(|(number, row)| {
        if let Some(odd) = row.chars().find(|&letter| letter != '*' && letter != '.') {
            let odd = quoted(&odd.to_string());
            return Some(tr!(
                "Row {number} holds {odd}, but a picture has only '*' and '.'.",
                "{number}번째 줄에 {odd} 문자가 있습니다. 그림에는 '*'과 '.'만 쓸 수 있습니다."
            ));
        }
        let length = row.len();
        (length != width).then(|| {
            tr!(
                "Your rows differ in length: row 1 has {width}, and row {number} has {length}.",
                "줄마다 길이가 다릅니다. 첫째 줄은 {width}칸이고 {number}번째 줄은 {length}칸입니다."
            )
        })
    })
}

fn between(right: &Drawing, given: &Drawing, corner: Point) -> String {
    let place = |[column, row]: Spot| {
        format!("({}, {})", corner.x + i128::from(column), corner.y - i128::from(row))
    };
    let ([width, height], [your_width, your_height]) = (right.size, given.size);
    let sizes = tr!(
        "The picture should be {width} wide and {height} high, but yours is {your_width} by {your_height}.",
        "그림은 가로 {width}칸, 세로 {height}칸이어야 하는데 가로 {your_width}칸, 세로 {your_height}칸입니다."
    );
    if given.trimmed().is_some_and(|trimmed| trimmed == *right) {
        let margin = tr!("It has an empty margin.", "가장자리에 빈 줄이 남아 있습니다.");
        return format!("{sizes} {margin}");
    }
    let Some(stars) = laid_over(right, given) else {
        let (stars, yours) = (right.stars.len(), given.stars.len());
        let counts = tr!(
            "Stars: {stars} expected, {yours} drawn.",
            "별은 {stars}개여야 하고, 그려진 별은 {yours}개입니다."
        );
        return format!("{sizes} {counts}");
    };
    let topmost = |cell: &&Spot| [cell[1], cell[0]];
    let sentence = if let Some(&cell) = right.stars.difference(&stars).min_by_key(topmost) {
        tr!("The star at {} is missing.", "{} 위치의 별이 빠졌습니다.", place(cell))
    } else if let Some(&cell) = stars.difference(&right.stars).min_by_key(topmost) {
        tr!(
            "Your picture has a star at {}, where there is none.",
            "{} 위치에는 별이 없어야 하는데 그려져 있습니다.",
            place(cell)
        )
    } else {
        return sizes;
    };
    if right.size == given.size { sentence } else { format!("{sentence} {sizes}") }
}

/// The given stars in the right picture's frame, if there is only one way to put them there.
fn laid_over(right: &Drawing, given: &Drawing) -> Option<BTreeSet<Spot>> {
    if right.size == given.size {
        return Some(given.stars.clone());
    }
    let lacks_stars = given.stars.len() < right.stars.len();
    let (fewer, more) = if lacks_stars { (given, right) } else { (right, given) };
    let anchor = fewer.stars.first().filter(|_| more.stars.len() <= MOST_STARS_TO_ALIGN)?;
    let add = |cell: &Spot, shift: Spot| [cell[0] + shift[0], cell[1] + shift[1]];
    let shifts = more.stars.iter().map(|cell| add(cell, anchor.map(|value| -value)));
    let mut fitting = shifts
        .filter(|&shift| fewer.stars.iter().all(|cell| more.stars.contains(&add(cell, shift))));
    let shift = fitting.next().filter(|_| fitting.next().is_none())?;
    let shift = if lacks_stars { shift } else { shift.map(|value| -value) };
    Some(given.stars.iter().map(|cell| add(cell, shift)).collect())
}

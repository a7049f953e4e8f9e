//! What the renderers do for any problem, shown on a board of turrets.

use super::*;
use puri_text::Text;

const fn look(name: &'static str, ink: Ink, form: Form, glyph: Glyph) -> Look {
    Look { name, label: Text { en: name, ko: name }, ink, form, glyph }
}

const POWER: Look = look("power", Ink::Strong, Form::Text { sample: "12" }, Glyph::Text);
const DISC: Form = Form::Icon { body: r#"<circle r="40"/>"#, emblem: "" };
const ATTACKER: Look = look("attacker", Ink::Red, DISC, Glyph::Stamp(" A "));
const BLAST: Look = look("blast", Ink::Amber, Form::Tint, Glyph::Stamp(" + "));
const LASER: Look = look("laser", Ink::Blue, Form::Arrows, Glyph::Heading);

/// Two rows and four columns, numbered from 1.
fn turrets() -> Picture {
    let plane = Plane::new(Ground::Tiles, Axis::new(1..=4), Axis::new(1..=2));
    let power = |x, y, text| Mark::text(&POWER, plane.point(x, y), text, vec![format!("at {x}")]);
    let marks = vec![
        power(1, 1, "5000"),
        power(2, 1, "7"),
        power(3, 1, "<b>"),
        power(4, 1, "벽"),
        power(2, 2, "12345"),
        Mark::area(&BLAST, &Region::new(&plane, |x, y| y == 1 && (1..=2).contains(&x))),
        Mark::path(&LASER, [plane.point(2, 1), plane.point(2, 2)]),
        Mark::token(&ATTACKER, plane.point(1, 1), vec!["the weakest".to_owned()]),
    ];
    Picture::still("Turrets".into(), Vec::new(), vec![Scene::new(String::new(), plane, marks)])
}

fn in_terminal(picture: &Picture, width: usize) -> String {
    anstream::adapter::strip_str(&styled_text(picture, width)).to_string()
}

#[test]
fn cells_widen_to_hold_a_text_beside_a_stamp() {
    let board = [
        "       1      2      3      4",
        "1   5000A     7v   <b>     벽",
        "2      .  12345+     +      .",
    ];
    let drawn = in_terminal(&turrets(), 80);
    assert_eq!(drawn.lines().skip(2).take(3).map(str::trim_end).collect::<Vec<_>>(), board);
    assert!(drawn.contains("12 power"), "{drawn}");
}

#[test]
fn columns_that_do_not_fit_the_window_go_underneath() {
    let drawn = in_terminal(&turrets(), 20);
    let board: Vec<&str> = drawn.lines().skip(2).take(6).map(str::trim_end).collect();
    assert_eq!(board[..2], ["       1      2", "1   5000A     7v"]);
    assert_eq!(board[3..5], ["       3      4", "1    <b>     벽"]);
}

#[test]
fn a_text_is_drawn_last_and_makes_room_for_a_token() {
    let elements = svg::marks::elements(&turrets().frames[0].scenes[0]);
    let (others, texts) = elements.split_at(3);
    assert!(others[2].contains("translate(50 33) scale(0.66)"), "{others:?}");
    assert!(texts[0].contains(r#"x="50" y="89""#) && texts[0].contains(">5000<"), "{texts:?}");
    assert!(texts[1].contains(r#"x="150" y="59""#), "{texts:?}");
    for file in [svg(&turrets(), Theme::Light), page(&turrets(), Theme::Light)] {
        assert!(file.contains(">12345</text>") && file.contains("&#60;b&#62;</text>"));
    }
}

#[test]
fn notes_on_one_cell_are_joined_and_a_long_one_says_what_it_leaves_out() {
    let mut picture = turrets();
    assert!(page(&picture, Theme::Light).contains(r#""notes":[[[50,50],[1,5],[]],[[150,50],"#));
    let scene = &mut picture.frames[0].scenes[0];
    let lines: Vec<String> = (1..=20).map(|line| format!("line {line}")).collect();
    scene.marks.push(Mark::token(&ATTACKER, scene.plane.point(4, 2), lines));
    assert!(page(&picture, Theme::Light).contains("... and 12 more lines"));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "two looks share a glyph")]
fn two_meanings_cannot_share_a_glyph() {
    const VICTIM: Look = look("victim", Ink::Grey, DISC, Glyph::Stamp(" v "));
    let mut picture = turrets();
    let scene = &mut picture.frames[0].scenes[0];
    scene.marks.push(Mark::token(&VICTIM, scene.plane.point(4, 2), Note::default()));
    in_terminal(&picture, 80);
}

//! Text, figures and boards stacked from the top down. SVG cannot wrap or flow by itself.

use std::fmt::Write;

use askama::filters::{Html, escape};
use unicode_width::UnicodeWidthChar;

use super::marks;
use crate::{Fact, Facts, Look, Tone, layout};

#[derive(Clone, Copy)]
pub(super) struct Font {
    size: f64,
    bold: bool,
    ink: &'static str,
}

pub(super) const TITLE: Font = Font { size: 22.0, bold: true, ink: "strong" };
pub(super) const HEADING: Font = Font { size: 15.0, bold: true, ink: "strong" };
pub(super) const RIGHT: Font = Font { ink: "green", ..HEADING };
pub(super) const WRONG: Font = Font { ink: "red", ..HEADING };
pub(super) const BODY: Font = Font { size: 14.0, bold: false, ink: "strong" };
pub(super) const ASIDE: Font = Font { size: 14.0, bold: false, ink: "grey" };
const SMALL: Font = Font { size: 13.0, bold: false, ink: "grey" };

impl Font {
    /// A generous guess, since the viewer chooses the typeface.
    fn measure(self, text: &str) -> f64 {
        let ems = text.chars().map(|character| match character {
            ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'j' | 'l' => 0.29,
            '(' | ')' | 'f' | 'r' | 't' | '-' => 0.38,
            'm' | 'w' | 'M' | 'W' => 0.88,
            'A'..='Z' => 0.7,
            _ if character.width() == Some(2) => 0.96,
            _ => 0.58,
        });
        ems.sum::<f64>() * self.size * if self.bold { 1.07 } else { 1.0 }
    }
}

pub(super) struct Column {
    width: f64,
    pub(super) height: f64,
    pub(super) markup: String,
}

impl Column {
    pub(super) fn new(width: f64) -> Self {
        Self { width, height: 0.0, markup: String::new() }
    }

    pub(super) fn skip(&mut self, height: f64) {
        self.height += height;
    }

    /// Puts `markup` at the current height, and stays there.
    pub(super) fn place(&mut self, x: f64, markup: &str) {
        let y = self.height;
        let _ = write!(self.markup, r#"<g transform="translate({x:.0} {y:.0})">{markup}</g>"#);
    }

    pub(super) fn paragraph(&mut self, text: &str, font: Font) {
        for line in layout::lines(text, self.width, |word| font.measure(word)) {
            self.text(0.0, font.size * 1.1, &line, font, "start");
            self.skip(font.size * 1.5);
        }
    }

    pub(super) fn figures(&mut self, facts: &Facts) {
        const HEIGHT: f64 = 24.0;
        const GAP: f64 = 5.0;
        self.skip(6.0);
        self.paragraph(&facts.label, SMALL);
        let chips = facts.facts.iter().map(chip);
        for row in layout::rows(chips, self.width, GAP, |(text, font)| font.measure(text) + 16.0) {
            let mut x = 0.0;
            for (text, font) in row {
                let width = font.measure(&text) + 16.0;
                let outline =
                    if font.bold { r#" stroke="currentColor" stroke-width="1.5""# } else { "" };
                let ink = font.ink;
                self.place(x, &format!(r#"<rect class="chip {ink}" width="{width:.0}" height="{HEIGHT}" rx="7"{outline}/>"#));
                self.text(x + width / 2.0, 16.5, &text, font, "middle");
                x += width + GAP;
            }
            self.skip(HEIGHT + GAP);
        }
    }

    pub(super) fn legend(&mut self, looks: &[&'static Look]) {
        const GAP: f64 = 16.0;
        let measure = |look: &Look| 29.0 + SMALL.measure(look.label.get());
        for row in layout::rows(
            looks.iter().copied().filter(|look| look.is_in_legend()),
            self.width,
            GAP,
            |look| measure(look),
        ) {
            let mut x = 0.0;
            for look in row {
                self.place(x, &format!(r#"<g transform="scale(.23)">{}</g>"#, marks::sample(look)));
                self.text(x + 29.0, 16.0, look.label.get(), SMALL, "start");
                x += measure(look) + GAP;
            }
            self.skip(30.0);
        }
    }

    fn text(&mut self, x: f64, below: f64, text: &str, font: Font, anchor: &str) {
        let (y, weight) = (self.height + below, if font.bold { 700 } else { 400 });
        // XML has no way to write these two, and a program can print them.
        let Ok(text) = escape(text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"), Html);
        let _ = write!(
            self.markup,
            r#"<text class="words {}" x="{x:.0}" y="{y:.0}" font-size="{}" font-weight="{weight}" text-anchor="{anchor}">{text}</text>"#,
            font.ink, font.size
        );
    }
}

fn chip(fact: &Fact) -> (String, Font) {
    let (sign, ink) = if fact.tone == Tone::Wrong { ("\u{d7} ", "red") } else { ("", "strong") };
    let text = format!("{sign}{}", format!("{} {}", fact.name, fact.value).trim());
    (text, Font { bold: fact.tone != Tone::Plain, ink, ..SMALL })
}

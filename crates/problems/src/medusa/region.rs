//! Parts of her field of view. A fault of sight often lies in only one, since programs have a loop for each.

use puri_kit::Direction;
use puri_text::{Text, tr};

/// Some gaze directions, and some sides of the centre line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub(super) gazes: Gazes,
    pub(super) sides: Sides,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gazes {
    One(Direction),
    Vertical,
    Horizontal,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sides {
    /// Left of a vertical gaze, above a horizontal one.
    Low,
    High,
    Centre,
    /// `Low` and `High`.
    Both,
    All,
}

impl Region {
    pub(super) const EVERYWHERE: Self = Self { gazes: Gazes::All, sides: Sides::All };

    pub(super) fn narrowest_first() -> impl Iterator<Item = Self> {
        let several = [Gazes::Vertical, Gazes::Horizontal, Gazes::All];
        let gazes = Direction::ALL.map(Gazes::One).into_iter().chain(several);
        let sides = [Sides::Low, Sides::High, Sides::Centre, Sides::Both, Sides::All];
        gazes.flat_map(move |gazes| sides.map(|sides| Self { gazes, sides }))
    }

    /// Each of `shapes` in each region with one of `sides`, the widest regions first.
    pub(super) fn each<T: Copy>(sides: &[Sides], shapes: &[T]) -> Vec<(Self, T)> {
        let several = [Gazes::All, Gazes::Vertical, Gazes::Horizontal].into_iter();
        let gazes = several.chain(Direction::ALL.map(Gazes::One));
        let regions = gazes.flat_map(|gazes| sides.iter().map(move |&sides| Self { gazes, sides }));
        regions.flat_map(|region| shapes.iter().map(move |&shape| (region, shape))).collect()
    }

    pub(super) fn holds(self, gaze: Direction, sideways: i32) -> bool {
        let gaze_fits = match self.gazes {
            Gazes::One(direction) => gaze == direction,
            _ => self.is_vertical().is_none_or(|vertical| vertical == gaze.is_vertical()),
        };
        let side_fits = match self.sides {
            Sides::Low => sideways < 0,
            Sides::High => sideways > 0,
            Sides::Centre => sideways == 0,
            Sides::Both => sideways != 0,
            Sides::All => true,
        };
        gaze_fits && side_fits
    }

    /// `None` if it has gazes of both kinds.
    fn is_vertical(self) -> Option<bool> {
        match self.gazes {
            Gazes::One(direction) => Some(direction.is_vertical()),
            Gazes::All => None,
            pair => Some(pair == Gazes::Vertical),
        }
    }

    /// As in a variant's name: `left/upper`.
    pub(super) fn name(self) -> String {
        let gaze = match self.gazes {
            Gazes::One(direction) => direction.name().en,
            Gazes::Vertical => "vertical",
            Gazes::Horizontal => "horizontal",
            Gazes::All => "any",
        };
        let side = match self.sides {
            Sides::Low | Sides::High => self.side(self.sides == Sides::Low).en,
            Sides::Centre => "centre",
            Sides::Both => "both",
            Sides::All => "all",
        };
        format!("{gaze}/{}", side.replace(' ', "-"))
    }

    /// The gaze, as the start of a sentence.
    pub(super) fn when(self) -> String {
        match self.gazes {
            Gazes::One(way) => tr!("When she gazes {}", "{}을 볼 때", way.word()),
            Gazes::Vertical => tr!("When she gazes up or down", "위나 아래를 볼 때"),
            Gazes::Horizontal => tr!("When she gazes left or right", "왼쪽이나 오른쪽을 볼 때"),
            Gazes::All => tr!("Whichever way she gazes", "어느 방향을 보든"),
        }
    }

    /// The side, as it follows "a warrior".
    pub(super) fn place(self) -> String {
        match self.sides {
            Sides::Low | Sides::High => {
                let side = self.side(self.sides == Sides::Low);
                tr!("on the {side} side of the centre line", "가운데 줄보다 {side}에")
            }
            Sides::Centre => tr!("on the centre line", "가운데 줄에"),
            Sides::Both => tr!("on either side of the centre line", "가운데 줄의 양옆에"),
            Sides::All => tr!("anywhere in the cone", "앞쪽 90도 범위에"),
        }
    }

    fn side(self, low: bool) -> Text {
        match (self.is_vertical(), low) {
            (Some(true), true) => Text { en: "left", ko: "왼쪽" },
            (Some(true), false) => Text { en: "right", ko: "오른쪽" },
            (Some(false), true) => Text { en: "upper", ko: "위쪽" },
            (Some(false), false) => Text { en: "lower", ko: "아래쪽" },
            (None, true) => Text { en: "left or upper", ko: "왼쪽이나 위쪽" },
            (None, false) => Text { en: "right or lower", ko: "오른쪽이나 아래쪽" },
        }
    }
}

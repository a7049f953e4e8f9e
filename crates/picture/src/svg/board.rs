//! What lies under and around a scene's marks: the ground and the coordinates.

use std::fmt::Write;

use super::marks::CELL;
use crate::plane::Tick;
use crate::{Ground, Plane};

/// In pixels.
const LABEL_SIZE: f64 = 12.0;
const DIGIT_WIDTH: f64 = 0.62 * LABEL_SIZE;

/// A plane laid out to be shown at a known size, so that its labels and grid lines come out at a
/// fixed size in pixels however many cells it has.
pub(crate) struct Board {
    /// In pixels, with the labels.
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) view_box: String,
    /// One SVG element.
    pub(crate) ground: String,
}

impl Board {
    /// `side` is the length in pixels of the plane's longer side.
    pub(crate) fn new(plane: &Plane, side: f64) -> Self {
        let cell = side / plane.longer_side() as f64;
        let pixel = CELL / cell;
        let [across, down] = Self::ticks(plane, cell);
        let longest = down.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
        let (left, top, edge) = (label_width(longest) + 9.0, LABEL_SIZE + 9.0, 5.0);
        let (wide, high) = (plane.across.cells() as f64 * CELL, plane.down.cells() as f64 * CELL);

        let mut ground = format!(
            r#"<g><rect class="ground rule" width="{wide}" height="{high}" stroke-width="{:.1}"/>{}<g class="ticks words grey" font-size="{:.1}">"#,
            1.5 * pixel,
            texture(plane, pixel, &across, &down),
            LABEL_SIZE * pixel
        );
        let mut label = |x: f64, y: f64, anchor: &str, tick: &Tick| {
            let text = tick.label.replace('-', "\u{2212}");
            let _ = write!(
                ground,
                r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}">{text}</text>"#
            );
        };
        for tick in &across {
            let (x, half) = (tick.position * CELL, label_width(tick.label.len()) / 2.0 * pixel);
            if x - half >= -left * pixel && x + half <= wide + edge * pixel {
                label(x, -7.0 * pixel, "middle", tick);
            }
        }
        for tick in &down {
            label(-7.0 * pixel, tick.position * CELL + 4.0 * pixel, "end", tick);
        }
        ground.push_str("</g></g>");

        let (width, height) = (left + wide / pixel + edge, top + high / pixel + edge);
        let [x, y, w, h] = [-left, -top, width, height].map(|length| length * pixel);
        Self { width, height, view_box: format!("{x:.0} {y:.0} {w:.0} {h:.0}"), ground }
    }

    /// The coordinates that fit above and beside a board whose cells are `cell` pixels wide.
    pub(crate) fn ticks(plane: &Plane, cell: f64) -> [Vec<Tick>; 2] {
        let across = plane.across.ticks(|length| (label_width(length) * 1.1 + 9.0) / cell);
        [across, plane.down.ticks(|_| LABEL_SIZE * 1.9 / cell)]
    }
}

fn label_width(length: usize) -> f64 {
    length as f64 * DIGIT_WIDTH
}

fn texture(plane: &Plane, pixel: f64, across: &[Tick], down: &[Tick]) -> String {
    let (columns, rows) = (plane.across.cells(), plane.down.cells());
    let (wide, high) = (columns as f64 * CELL, rows as f64 * CELL);
    let each_cell = |cells: usize, offset: f64| (0..cells).map(|i| i as f64 + offset).collect();
    let each_tick = |ticks: &[Tick]| ticks.iter().map(|tick| tick.position).collect();
    let (xs, ys): (Vec<f64>, Vec<f64>) = match plane.ground {
        _ if plane.is_shrunk() => (each_tick(across), each_tick(down)),
        Ground::Tiles => (each_cell(columns, 0.0), each_cell(rows, 0.0)),
        Ground::Lattice => (each_cell(columns, 0.5), each_cell(rows, 0.5)),
        Ground::Checkered => {
            // A dashed line as thick as a row is that row's dark squares.
            let row = |y| format!("M{} {}H{wide}", (y + 1) % 2 * 100, y * 100 + 50);
            let path: String = (0..rows).map(row).collect();
            return format!(
                r#"<path class="square" stroke-width="100" stroke-dasharray="100" d="{path}"/>"#
            );
        }
    };
    let upright = xs.iter().map(|x| format!("M{:.0} 0V{high}", x * CELL));
    let level = ys.iter().map(|y| format!("M0 {:.0}H{wide}", y * CELL));
    let path: String = upright.chain(level).collect();
    format!(r#"<path class="rule" stroke-width="{pixel:.1}" d="{path}"/>"#)
}

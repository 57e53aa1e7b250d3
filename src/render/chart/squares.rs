//! Heat maps.

use super::canvas::{Anchor, Chart, Pen, WIDTH, text_width};
use crate::render::GridView;

/// How many tints there are. Each is one path.
const TINTS: f64 = 12.0;

/// Squares hold their text, and every row and column its name, as far as there is room.
pub fn of(grid: &GridView) -> Chart {
    let widest = |texts: &mut dyn Iterator<Item = &String>| {
        texts.map(|text| text_width(text)).fold(0.0, f64::max)
    };
    let ((down, rows), (across, columns)) = (&grid.down, &grid.across);
    let (left, top) = (widest(&mut rows.iter()).min(WIDTH / 2.0) + 8.0, 20.0);
    let width = (WIDTH - left) / columns.len() as f64;
    let height = (300.0 / rows.len() as f64).min(26.0);
    let bottom = top + height * rows.len() as f64;
    let mut texts = grid.squares.iter().flatten().flatten().map(|square| &square.text);
    let has_room = widest(&mut texts) + 1.0 <= width && height >= 13.0;

    let mut chart = Chart::default();
    (chart.title, chart.legend) = (grid.title.clone(), grid.legend.clone().unwrap_or_default());
    chart.height = bottom + 38.0;
    let corner =
        |column: usize, row: usize| [left + width * column as f64, top + height * row as f64];
    let gap = if width.min(height) > 8.0 { 0.5 } else { 0.0 };
    for (row, squares) in grid.squares.iter().enumerate() {
        for (column, square) in squares.iter().enumerate() {
            let (Some(square), [x, y]) = (square, corner(column, row)) else { continue };
            let tint = Pen::Shade(5 + 6 * (square.shade * TINTS).round() as u8);
            chart.block(tint, [x + gap, x + width - gap], [y + gap, y + height - gap]);
            if has_room {
                chart.text(Anchor::Middle, [x + width / 2.0, y + height / 2.0 + 4.0], &square.text);
            }
        }
    }
    for (row, name) in rows.iter().enumerate().step_by((14.0 / height).ceil() as usize) {
        chart.text(Anchor::End, [left - 6.0, corner(0, row)[1] + height / 2.0 + 4.0], name);
    }
    let every = ((widest(&mut columns.iter()) + 4.0) / width).ceil() as usize;
    for (column, name) in columns.iter().enumerate().step_by(every) {
        let x = (corner(column, 0)[0] + width / 2.0).min(WIDTH - text_width(name) / 2.0);
        chart.text(Anchor::Middle, [x, bottom + 15.0], name);
    }
    chart.label(Anchor::Start, [0.0, 12.0], down);
    chart.label(Anchor::Middle, [(left + WIDTH) / 2.0, bottom + 33.0], across);
    chart
}

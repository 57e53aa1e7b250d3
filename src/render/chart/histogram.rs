//! A numeric distribution.

use itertools::Itertools;

use super::axes::{Axis, Frame};
use super::canvas::{Chart, Pen, Reading};
use super::ranks::Ranks;
use crate::base::fact;
use crate::render::Voice;
use crate::render::numerals::{round_step, trimmed};
use crate::render::view::{bulk, pooled, sum};
use crate::table::{Cell, Row, Table, Unit};

fn outcome(row: &Row) -> f64 {
    row.number("outcome").unwrap_or(0.0)
}

/// The chance of any of several outcomes.
fn reading(table: &Table, rows: &[Row]) -> Reading {
    let chance = sum(rows, "probability");
    match table.is_sampled() {
        true => Reading {
            sampled: chance,
            interval: pooled(rows).and_then(|estimate| estimate.interval),
            exact: sum(rows, "exact"),
        },
        false => Reading { exact: chance, ..Reading::default() },
    }
}

/// Bars; or, for rare outcomes far beyond the rest, a line for each value or power of ten.
pub fn of(voice: Voice, table: &Table, rows: &[Row]) -> Option<Chart> {
    let ([low, high], title) = (bulk(rows), voice.say(table.title_fact()));
    let label = voice.translation(&format!("outcomes-of-{}", table.name));
    let labels = [label.unwrap_or_else(|| voice.heading("outcome")), voice.heading("chance")];
    if outcome(&rows[0]) >= 0.0 && outcome(rows.last()?) > 30.0 * high {
        let digits =
            |row: &Row| (outcome(row) as u128).checked_ilog10().filter(|_| outcome(row) > 0.0);
        let line = |band: &[Row]| {
            let [first, last] = [0, band.len() - 1].map(|at| voice.cell(&band[at].cells[0]));
            let name = match band.len() {
                1 => first,
                _ => voice.say(&fact!("from-to", first, last)),
            };
            (name, reading(table, band))
        };
        let bands = rows.chunk_by(|a, b| rows.len() > 20 && digits(a) == digits(b));
        let lines = bands.map(line).collect();
        return Ranks { title, labels, unit: Unit::Chance, lines }.dots(voice);
    }
    let gaps = rows.array_windows().map(|[a, b]| outcome(b) - outcome(a));
    let gap = gaps.fold(f64::INFINITY, f64::min).max(0.01);
    let step = gap * round_step(((high - low) / gap / 45.0).max(1.0));
    let band = |row: &Row| (outcome(row) / step + 1e-9).floor() * step;
    let bands = rows.chunk_by(|a, b| band(a) == band(b));
    let bands = bands.filter(|rows| (low - step..=high).contains(&band(&rows[0])));
    let bands = bands.map(|rows| (band(&rows[0]) - gap / 2.0, reading(table, rows))).collect_vec();

    let [across, up] = labels;
    let unit = if matches!(rows[0].cells[0], Cell::Amount(_)) { Unit::Money } else { Unit::Plain };
    let x = Axis::linear(across, unit, bands.iter().flat_map(|&(start, _)| [start, start + step]))?;
    let x = if gap >= 1.0 { x.whole() } else { x };
    let chances = bands.iter().flat_map(|(_, reading)| reading.values());
    let y = Axis::linear(up, Unit::Chance, chances.chain([0.0]))?;
    let (sampled, exact) = (table.is_sampled(), bands.iter().any(|band| band.1.exact.is_some()));
    let mut chart = Chart::default();
    let width = (step > gap).then(|| trimmed(step, 6));
    (chart.title, chart.legend) =
        (title, voice.say(&fact!("histogram-legend", sampled, exact, width)));
    let Frame { x, y } = Frame::new(&mut chart, voice, x, y);
    for (start, reading) in bands {
        let sides = [x.at(start) + 0.5, x.at(start + step) - 0.5];
        chart.block(Pen::Bar, sides, [y.at(reading.value()?), y.at(0.0)]);
        if let Some(ends) = reading.interval {
            chart.line(Pen::Interval, ends.map(|end| [x.at(start + step / 2.0), y.at(end)]));
        }
        if let Some(exact) = reading.exact.filter(|_| sampled) {
            chart.line(Pen::Exact, sides.map(|side| [side, y.at(exact)]));
        }
    }
    Some(chart)
}

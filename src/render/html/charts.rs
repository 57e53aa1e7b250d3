//! The chart that suits each shape of table.

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{Chart, Figure, Scale, WIDTH};
use crate::base::grouped;
use crate::render::readable::{SCAN, bulk, round_step};
use crate::stats::Estimate;
use crate::table::Shape;
use crate::{Report, Row, Table};

const RIGHT: f64 = WIDTH - 16.0;
/// The most rows of a dot chart, and places along a panel.
const MOST: usize = 40;

fn legend(figures: impl IntoIterator<Item = Figure>) -> &'static str {
    let known =
        figures.into_iter().map(|figure| (figure.sampled.is_some(), figure.exact.is_some()));
    match known.fold((false, false), |all, one| (all.0 | one.0, all.1 | one.1)) {
        (true, true) => "● simulated, with its 95% interval (often too short to see); ◇ exact.",
        (true, false) => "● simulated, with its 95% interval.",
        (false, _) => "◇ exact.",
    }
}

fn figure(table: &Table, row: &Row, column: &str) -> Figure {
    if !table.is_sampled() {
        return Figure { exact: row.number(column), ..Figure::default() };
    }
    let interval = row.number("ci_low").zip(row.number("ci_high")).map(Into::into);
    Figure { sampled: row.number(column), interval, exact: row.number("exact") }
}

/// The chance of any of several outcomes.
fn pooled(table: &Table, rows: &[Row]) -> Figure {
    let sum = |column| rows.iter().map(|row| row.number(column)).sum::<Option<f64>>();
    if !table.is_sampled() {
        return Figure { exact: sum("probability"), ..Figure::default() };
    }
    let estimate = sum("count")
        .zip(rows[0].number("total"))
        .and_then(|(hits, trials)| Estimate::chance(hits as u128, trials as u128));
    Figure {
        sampled: sum("probability"),
        interval: estimate.and_then(|estimate| estimate.interval),
        exact: sum("exact"),
    }
}

pub fn of_table(report: &Report, table: &Table) -> Option<Chart> {
    let caption = table.title().to_owned();
    let name = |row: &Row| {
        format!("{} {}", row.cells[0], report.gloss(&row.cells[0].to_string()))
            .trim_end()
            .to_owned()
    };
    match (table.shape, table.keys) {
        (Shape::Distribution, 1) => {
            let rows = table.rows().take(SCAN).collect_vec();
            if rows.first()?.cells[0].number().is_some() {
                return (1 < rows.len() && rows.len() < SCAN).then(|| numeric(table, &rows))?;
            }
            dots(
                caption + " (log scale)",
                rows.iter().map(|row| (name(row), figure(table, row, "probability"))).collect(),
                true,
            )
        }
        (Shape::Means, 2) => {
            let rows = table.rows().take(8 * MOST).collect_vec();
            let measures = rows.iter().take_while(|row| row.cells[0] == rows[0].cells[0]).count();
            if rows.first()?.cells[0].number().is_some() {
                return panels(report, table, &rows, measures);
            }
            let first_measure =
                rows.iter().step_by(measures).map(|row| (name(row), figure(table, row, "mean")));
            dots(
                format!("Mean {} by {}", rows[0].cells[1], table.columns[0]),
                first_measure.collect(),
                false,
            )
        }
        _ => None,
    }
}

/// A named figure on each line.
fn dots(caption: String, mut lines: Vec<(String, Figure)>, is_log: bool) -> Option<Chart> {
    lines.truncate(MOST);
    for (name, _) in &mut lines {
        let mut width = 0;
        let overflow = name.char_indices().find(|(_, character)| {
            width += character.width().unwrap_or(0);
            width > 31
        });
        if let Some((at, _)) = overflow {
            name.replace_range(at.., "…");
        }
    }
    let left = 14.0 + 6.3 * lines.iter().map(|(name, _)| name.width()).max()? as f64;
    let (values, bottom) =
        (lines.iter().flat_map(|(_, figure)| figure.values()), 17.0 * lines.len() as f64 + 4.0);
    let scale = if is_log {
        Scale::log(values, [left, RIGHT])
    } else {
        Scale::linear(values, [left, RIGHT])
    }?;
    let mut chart =
        Chart::new(caption, legend(lines.iter().map(|(_, figure)| *figure)), bottom + 20.0);
    chart.x_axis(scale, [0.0, bottom], if left > 120.0 { 4 } else { 6 });
    for (at, (name, figure)) in lines.into_iter().enumerate() {
        let y = 17.0 * at as f64 + 10.0;
        chart.line("guide", [[left, y], [RIGHT, y]]);
        chart.text("end", [left - 9.0, y + 4.0], name);
        // Zero has no place on a log scale.
        let placed = |value: Option<f64>| value.filter(|&value| !is_log || value > 0.0);
        chart.figure(
            Figure { sampled: placed(figure.sampled), exact: placed(figure.exact), ..figure },
            |value| [scale.at(value), y],
        );
    }
    Some(chart)
}

/// A histogram; or, for rare outcomes far beyond the rest, a line for each value or power of ten.
fn numeric(table: &Table, rows: &[Row]) -> Option<Chart> {
    let outcome = |row: &Row| row.number("outcome").unwrap_or(0.0);
    let ([low, high], caption) = (bulk(rows), table.title().to_owned());
    if outcome(&rows[0]) >= 0.0 && outcome(rows.last()?) > 30.0 * high {
        let digits = |row: &Row| {
            if outcome(row) > 0.0 { format!("{:.0}", outcome(row).floor()).len() } else { 0 }
        };
        let line = |band: &[Row]| {
            let ends = [&band[0], &band[band.len() - 1]].map(|row| grouped(&row.cells[0]));
            (ends.iter().dedup().join(" to "), pooled(table, band))
        };
        return dots(
            caption + " (log scale)",
            rows.chunk_by(|a, b| rows.len() > 20 && digits(a) == digits(b)).map(line).collect(),
            true,
        );
    }
    let gap =
        rows.array_windows().map(|[a, b]| outcome(b) - outcome(a)).fold(f64::INFINITY, f64::min);
    let step = gap * round_step(((high - low) / gap / 45.0).max(1.0));
    let band = |row: &Row| (outcome(row) / step + 1e-9).floor() * step;
    let bands = rows
        .chunk_by(|a, b| band(a) == band(b))
        .filter(|rows| (low - step..=high).contains(&band(&rows[0])));
    let bands = bands.map(|rows| (band(&rows[0]) - gap / 2.0, pooled(table, rows))).collect_vec();

    let (left, bottom) = (44.0, 170.0);
    let x =
        Scale::linear(bands.iter().flat_map(|&(start, _)| [start, start + step]), [left, RIGHT])?;
    let y = Scale::linear(
        bands
            .iter()
            .flat_map(|(_, figure)| figure.values())
            .map(|chance| 100.0 * chance)
            .chain([0.0]),
        [bottom, 10.0],
    )?;
    let legend = match (table.is_sampled(), bands.iter().any(|(_, figure)| figure.exact.is_some()))
    {
        (true, true) => {
            "Bars: simulated, with 95% intervals. Lines: exact. The rarest outcomes are left off."
        }
        (true, false) => "Bars: simulated, with 95% intervals. The rarest outcomes are left off.",
        (false, _) => "Exact. The rarest outcomes are left off.",
    };
    let caption =
        if step > gap { format!("{caption}, in bands of {}", grouped(step)) } else { caption };
    let mut chart = Chart::new(caption, legend, bottom + 20.0);
    chart.x_axis(x, [bottom, bottom + 3.0], 6);
    chart.y_axis(y, [left, RIGHT], 5, "%");
    for (start, figure) in bands {
        let (sides, level) =
            ([x.at(start) + 0.5, x.at(start + step) - 0.5], |chance: f64| y.at(100.0 * chance));
        chart.bar(sides, [level(figure.sampled.or(figure.exact)?), bottom]);
        figure.interval.into_iter().for_each(|ends| {
            chart.line("interval", ends.map(|end| [x.at(start + step / 2.0), level(end)]))
        });
        figure
            .exact
            .into_iter()
            .filter(|_| table.is_sampled())
            .for_each(|exact| chart.line("exact", sides.map(|side| [side, level(exact)])));
    }
    Some(chart)
}

/// A small chart for each measure, along the first key.
fn panels(report: &Report, table: &Table, rows: &[Row], measures: usize) -> Option<Chart> {
    let places = (rows.len() / measures).min(MOST);
    let series = |measure: usize| {
        rows[measure..].iter().step_by(measures).take(places).map(|row| figure(table, row, "mean"))
    };
    let known = (0..measures)
        .filter(|&measure| series(measure).any(|figure| figure.values().next().is_some()))
        .collect_vec();
    let across = known.len().min(2);
    if places < 2 || across == 0 {
        return None;
    }
    let (width, height) = (WIDTH / across as f64, 112.0);
    let cut = if table.rows().nth(places * measures).is_some() {
        format!(" (the first {places})")
    } else {
        String::new()
    };
    let legend = legend(known.iter().flat_map(|&measure| series(measure)));
    let mut chart = Chart::new(
        format!("{}{cut}", table.title()),
        legend,
        height * known.len().div_ceil(across) as f64,
    );
    for (at, &measure) in known.iter().enumerate() {
        let (left, top) = (width * (at % across) as f64 + 46.0, height * (at / across) as f64);
        let (right, bottom, name) =
            (left + width - 56.0, top + height - 28.0, rows[measure].cells[1].to_string());
        let x = Scale::linear([1.0, places as f64], [left + 6.0, right])?;
        let y = Scale::linear(series(measure).flat_map(Figure::values), [bottom, top + 24.0])?;
        chart.text("title", [left, top + 12.0], format!("{name} {}", report.gloss(&name)));
        chart.x_axis(x, [bottom + 5.0, bottom + 8.0], (places as u32 - 1).min(5));
        chart.y_axis(y, [left, right], 4, "");
        for (place, figure) in (1..).zip(series(measure)) {
            chart.figure(figure, |value| [x.at(f64::from(place)), y.at(value)]);
        }
    }
    Some(chart)
}

/// The error against the number of trials, beside the 1/√n line.
pub fn convergence(report: &Report) -> Option<Chart> {
    let (points, left, bottom) = (&report.convergence, 44.0, 170.0);
    let (&first, &last) = points.first().zip(points.last()).filter(|_| points.len() > 1)?;
    let x = Scale::log(points.iter().map(|&[trials, ..]| trials), [left, RIGHT])?;
    let y = Scale::log(
        points.iter().flat_map(|&[_, seen, expected]| [seen, expected]),
        [bottom, 10.0],
    )?;
    let legend = "● the distance from the exact table after so many trials; the dashed line is the expected 1/√n.";
    let mut chart = Chart::new("Error against trials".into(), legend, bottom + 20.0);
    chart.x_axis(x, [10.0, bottom], 8);
    chart.y_axis(y, [left, RIGHT], 6, "");
    chart.line(
        "expected",
        [first, last].map(|[trials, _, expected]| [x.at(trials), y.at(expected)]),
    );
    for &[trials, seen, _] in points {
        chart.figure(Figure { sampled: Some(seen), ..Figure::default() }, |error| {
            [x.at(trials), y.at(error)]
        });
    }
    Some(chart)
}

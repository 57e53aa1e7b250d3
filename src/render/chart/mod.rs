//! The chart that suits each shape of table.

mod axes;
mod canvas;
mod histogram;
mod lines;
mod ranks;
mod squares;
mod sweep;

use std::collections::HashSet;

use itertools::Itertools;

use super::view::{SCAN, cell, unit};
use super::{GridView, Phraser};
use crate::base::fact;
use crate::table::{Cell, Look, Plot, Report, Row, Table, TableKind, Unit};
pub(crate) use canvas::{Chart, Reading};
pub(crate) use lines::convergence;
pub(crate) use ranks::Ranks;

/// The most rows that are read for a table of means.
const ROWS: usize = 400;

/// The charts of a report's findings, the main one first. Their names differ, and are safe for files.
pub(crate) fn of_report(phraser: Phraser, report: &Report) -> Vec<Chart> {
    let mut charts = match report.tables.iter().any(|table| table.points.len() > 1) {
        true => {
            let tables = report.table("summary").into_iter().chain(&report.tables);
            let mut charts = tables.map(|table| of_table(phraser, table));
            charts.find(|charts| !charts.is_empty()).unwrap_or_default()
        }
        false => report.tables.iter().flat_map(|table| of_table(phraser, table)).collect(),
    };
    let mut taken = HashSet::new();
    for (at, chart) in charts.iter_mut().enumerate() {
        let name = chart.name.replace(|it: char| !it.is_alphanumeric() && it != '+', "-");
        // Some file systems ignore case.
        chart.name = if taken.insert(name.to_lowercase()) { name } else { format!("{name}_{at}") };
    }
    charts
}

/// A table's grids, which a page lays out as text.
pub(crate) fn of_grids(phraser: Phraser, table: &Table) -> Vec<Chart> {
    let chart = |(number, grid)| {
        let mut chart = squares::of(&GridView::new(phraser.of(table), &grid));
        chart.name = format!("{}-{number}", table.name);
        chart
    };
    (1..).zip(table.grids()).map(chart).collect()
}

pub(crate) fn of_table(phraser: Phraser, table: &Table) -> Vec<Chart> {
    let table = match &table.points[..] {
        [] => table,
        [only] => &(only.table)(),
        _ => return sweep::of(phraser.of(table), table),
    };
    let phraser = phraser.of(table);
    let named = |chart: Option<Chart>, part: Option<&str>| {
        let mut chart = chart?;
        chart.name = [table.name()].into_iter().chain(part).join("-");
        Some(chart)
    };
    let asked = table.plots.iter().map(|plot| match plot {
        Plot::Bars(column) => named(of_column(phraser, table, column), Some(column)),
        Plot::Band(band) => named(lines::band(phraser, band), Some(&band.name)),
    });
    [named(of_shape(phraser, table), None)].into_iter().chain(asked).flatten().collect()
}

fn of_shape(phraser: Phraser, table: &Table) -> Option<Chart> {
    let (title, key) = (phraser.say(table.title()), phraser.heading(&table.columns[0]));
    let line = |row: &Row| (phraser.cell(&row.cells[0]), reading(table, row));
    match (table.kind, table.keys) {
        (TableKind::Distribution, 1) => {
            let rows = table.rows().take(SCAN).collect_vec();
            if rows.first()?.cells[0].number().is_some() {
                return (2..SCAN)
                    .contains(&rows.len())
                    .then(|| histogram::of(phraser, table, &rows))?;
            }
            let (labels, lines) =
                ([key, phraser.heading("chance")], rows.iter().map(line).collect());
            Ranks { title, labels, unit: Unit::Chance, lines }.dots(phraser)
        }
        (TableKind::Means, 2) => {
            let rows = table.rows().take(ROWS).collect_vec();
            let measures = rows.iter().take_while(|row| row.cells[0] == rows[0].cells[0]).count();
            if rows.first()?.cells[0].number().is_some() {
                return lines::panels(phraser, table, &rows, measures);
            }
            let measure = phraser.cell(&rows[0].cells[1]);
            let title = phraser.say(&fact!("mean-by", measure = &measure, key = &key));
            let lines = rows.iter().step_by(measures).map(line).collect();
            Ranks { title, labels: [key, measure], unit: unit(&rows[0]), lines }.bars(phraser)
        }
        _ => None,
    }
}

fn of_column(phraser: Phraser, table: &Table, column: &str) -> Option<Chart> {
    let rows = table.rows().take(ROWS).filter(|row| row.number(column).is_some()).collect_vec();
    let look = |row: &Row| match row.look(column) {
        Some(&Look::Number(unit, margin)) => (unit, margin),
        _ if matches!(row.get(column), Some(Cell::Amount(_))) => (Unit::Money, 0.0),
        _ => (Unit::Plain, 0.0),
    };
    let line = |row: &Row| {
        let reading = match (row.number(column), look(row).1) {
            (exact, 0.0) => Reading { exact, ..Reading::default() },
            (sampled, margin) => {
                let interval = sampled.filter(|_| margin.is_finite());
                Reading {
                    sampled,
                    interval: interval.map(|it| [it - margin, it + margin]),
                    exact: None,
                }
            }
        };
        (cell(phraser, row, 0).plain(), reading)
    };
    let labels = [phraser.heading(&table.columns[0]), phraser.heading(column)];
    let usual = fact!("column-by", measure = &labels[1], key = &labels[0]);
    let title =
        phraser.translation(&format!("chart-of-{column}")).unwrap_or_else(|| phraser.say(&usual));
    let (unit, lines) = (look(rows.first()?).0, rows.iter().map(line).collect());
    Ranks { title, labels, unit, lines }.bars(phraser)
}

/// The row's mean or chance.
fn reading(table: &Table, row: &Row) -> Reading {
    let value = row.number("mean").or_else(|| row.number("probability"));
    if !table.is_sampled() {
        return Reading { exact: value, ..Reading::default() };
    }
    let interval = row.number("ci_low").zip(row.number("ci_high")).map(Into::into);
    Reading { sampled: value, interval, exact: row.number("exact") }
}

fn legend(phraser: Phraser, readings: impl IntoIterator<Item = Reading>) -> String {
    let (sampled, exact) =
        readings.into_iter().fold((false, false), |(sampled, exact), reading| {
            (sampled || reading.sampled.is_some(), exact || reading.exact.is_some())
        });
    phraser.say(&fact!("marks-legend", sampled, exact))
}

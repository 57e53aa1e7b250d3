//! A chart for each measure that a sweep moves.

use itertools::Itertools;

use super::canvas::{Chart, Reading};
use super::lines::Curve;
use super::ranks::Ranks;
use super::{reading, squares};
use crate::base::{Figure, fact};
use crate::render::view::{Comparison, point_name, unit};
use crate::render::{GridView, Phraser, SquareView};
use crate::table::{Cell, Row, Table, Unit};

const MOST_CHARTS: usize = 12;
const MOST_MEASURES: usize = 300;

/// One measure, with its reading at each point.
struct Measure {
    identifier: String,
    name: String,
    unit: Unit,
    readings: Vec<Reading>,
}

impl Measure {
    fn values(&self) -> impl Iterator<Item = f64> {
        self.readings.iter().filter_map(|reading| reading.value())
    }

    fn moves(&self) -> bool {
        let ends = self.values().minmax().into_option();
        ends.is_some_and(|(low, high)| high - low > 1e-9 * low.abs())
    }
}

/// None if the table's rows are not named measures or outcomes.
pub fn of(phraser: Phraser, table: &Table) -> Vec<Chart> {
    let comparison = Comparison::new(table, MOST_MEASURES).filter(|it| it.keys == 1);
    let measure = |rows: Vec<Option<Row>>| {
        let first = Comparison::any(&rows);
        let Cell::Text(identifier) = first.cells[0].clone() else { return None };
        let at =
            |row: &Option<Row>| row.as_ref().map(|row| reading(table, row)).unwrap_or_default();
        let (name, readings) = (phraser.name(&identifier), rows.iter().map(at).collect());
        Some(Measure { identifier, name, unit: unit(first), readings })
    };
    let measures = comparison.into_iter().flat_map(|it| it.measures).filter_map(measure);
    let measures = measures.filter(|it| it.readings.iter().any(|reading| reading.is_something()));
    let (moving, still): (Vec<_>, Vec<_>) = measures.partition(Measure::moves);
    let shown = if moving.is_empty() { &still[..still.len().min(1)] } else { &moving };
    let chart = |measure: &Measure| {
        let names =
            table.columns().take(table.sweep_keys()).map(|it| phraser.setting(it)).collect_vec();
        let title =
            fact!("sweep-chart", measure = &measure.name, first = &names[0], second = names.get(1));
        let mut chart = match &names[..] {
            [name] => along(phraser, table, measure, phraser.say(&title), name.clone()),
            _ => heat_map(phraser, table, measure, phraser.say(&title), &names),
        }?;
        chart.name = format!("{}-{}", table.name, measure.identifier);
        Some(chart)
    };
    shown.iter().filter_map(chart).take(MOST_CHARTS).collect()
}

/// A line where the setting is a number, and otherwise a bar for each value.
fn along(
    phraser: Phraser,
    table: &Table,
    measure: &Measure,
    title: String,
    name: String,
) -> Option<Chart> {
    let (labels, unit) = ([name, measure.name.clone()], measure.unit);
    let points = || table.points.iter().map(|it| &it.values[0]).zip(&measure.readings);
    let places = points().map(|(value, &reading)| Some((value.number()?, reading)));
    match places.collect() {
        Some(points) => Curve { labels, units: [Unit::Plain, unit], points }.chart(phraser, title),
        None => {
            let lines = points().map(|(value, &it)| (point_name(phraser, value), it)).collect();
            Ranks { title, labels, unit, lines }.bars(phraser)
        }
    }
}

fn heat_map(
    phraser: Phraser,
    table: &Table,
    measure: &Measure,
    title: String,
    names: &[String],
) -> Option<Chart> {
    let (low, high) = measure.values().minmax().into_option()?;
    let text =
        |value: f64, margin: f64| phraser.number(measure.unit, Figure { value, margin }, 3, 0);
    let named =
        |key: usize| table.points.iter().map(move |it| point_name(phraser, &it.values[key]));
    let [rows, columns] = [0, 1].map(|key| named(key).unique().collect_vec());
    let mut squares = vec![vec![None; columns.len()]; rows.len()];
    for ((row, column), reading) in named(0).zip(named(1)).zip(&measure.readings) {
        let row = rows.iter().position(|known| *known == row)?;
        let column = columns.iter().position(|known| *known == column)?;
        squares[row][column] = reading.value().map(|value| SquareView {
            text: text(value, reading.margin()),
            shade: if measure.moves() { (value - low) / (high - low) } else { 0.0 },
        });
    }
    let margin = measure.readings.iter().map(|reading| reading.margin()).fold(0.0, f64::max);
    let within = (margin > 0.0).then(|| phraser.margin(measure.unit, margin, 2));
    let legend = fact!("heat-legend", low = text(low, margin), high = text(high, margin), within);
    let (down, across) = ((names[0].clone(), rows), (names[1].clone(), columns));
    Some(squares::of(&GridView {
        title,
        legend: Some(phraser.say(&legend)),
        down,
        across,
        squares,
    }))
}

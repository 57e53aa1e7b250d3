//! The points of a sweep, side by side.

use itertools::Itertools;

use super::TableView;
use super::cells::{cell, figure_text, margin_text, value};
use crate::base::{Value, fact};
use crate::render::Phraser;
use crate::render::numerals::trimmed;
use crate::table::{Cell, Point, Report, Row, Table, TableKind};

/// The most points that each get a column.
const ACROSS: usize = 6;
/// The most measures that each get a column, where the points are too many for that.
const MEASURES: usize = 32;

/// A sweep's table, with like rows matched across its points.
pub(in crate::render) struct Comparison {
    /// How many columns name a measure.
    pub keys: usize,
    /// For each measure, its row at each point.
    pub measures: Vec<Vec<Option<Row>>>,
}

impl Comparison {
    /// `None` unless the table is a sweep's with one figure a row, and at most `most` measures.
    pub fn new(table: &Table, most: usize) -> Option<Self> {
        let keys = table.keys - table.sweep_keys();
        if table.points.len() < 2 || table.kind == TableKind::Plain {
            return None;
        }
        let (mut names, mut measures) = (Vec::<Vec<Cell>>::new(), Vec::new());
        for (point, own) in table.points.iter().enumerate() {
            for row in (own.table)().rows().filter(|row| !row.is_void()) {
                let name = &row.cells[..keys];
                let at = names.iter().position(|known| known == name).unwrap_or(names.len());
                if at == most {
                    return None;
                } else if at == names.len() {
                    names.push(name.to_vec());
                    measures.push(vec![None; table.points.len()]);
                }
                measures[at][point] = Some(row);
            }
        }
        if keys == 1 {
            let number = |measure: &[_]| Self::any(measure).cells[0].number().unwrap_or(0.0);
            measures.sort_by(|a, b| number(a).total_cmp(&number(b)));
        }
        Some(Self { keys, measures })
    }

    /// A row that names the measure.
    pub fn any(measure: &[Option<Row>]) -> &Row {
        measure.iter().flatten().next().expect("a measure comes from a row")
    }
}

/// A value that a sweep takes, with all its digits.
pub(in crate::render) fn point_name(phraser: Phraser, value: &Cell) -> String {
    match *value {
        Cell::Real(value) => trimmed(value, 12),
        _ => phraser.cell(value),
    }
}

/// A column's heading, whether it is a varied setting or the table's own.
pub(super) fn heading(phraser: Phraser, table: &Table, column: &str) -> String {
    match table.columns().take(table.sweep_keys()).contains(&column) {
        true => phraser.setting(column),
        false => phraser.heading(column),
    }
}

/// A sweep in one sentence: how far it moves the first of its main figures that moves at all.
pub(in crate::render) fn extremes(phraser: Phraser, report: &Report) -> Option<String> {
    let table = report.table("summary").or(report.tables.first())?;
    let Comparison { measures, .. } = Comparison::new(table, MEASURES).filter(|it| it.keys == 1)?;
    let ends = |measure: &[Option<Row>]| {
        let figures = measure.iter().enumerate();
        let figures = figures.filter_map(|(point, row)| Some((value(row.as_ref()?)?, point)));
        let (low, high) = figures.minmax().into_option()?;
        (high.0 - low.0 > 1e-9 * low.0.abs().max(1.0)).then_some([low.1, high.1])
    };
    let Some((measure, ends)) = measures.iter().find_map(|it| Some((it, ends(it)?))) else {
        return Some(phraser.say(&fact!("sweep-no-difference")));
    };
    let [low, high] = ends.map(|point| {
        let (Point { values, table: own }, row) = (&table.points[point], measure[point].as_ref());
        let settings = table.columns().zip(values).map(|(name, value)| {
            fact!("setting-at", name = phraser.setting(name), value = point_name(phraser, value))
        });
        let figure = row.and_then(|row| figure_text(phraser.of(&own()), row));
        fact!("figure-at", figure, place = Value::list(settings))
    });
    let measure = phraser.of(table).cell(&Comparison::any(measure).cells[0]);
    Some(phraser.say(&fact!("sweep-extremes", measure, low, high)))
}

pub(super) fn side_by_side(phraser: Phraser, table: &Table, most: usize) -> Option<TableView> {
    let (points, swept) = (&table.points, table.sweep_keys());
    let is_across = points.len() <= ACROSS;
    let Comparison { keys, measures } =
        Comparison::new(table, if is_across { most } else { MEASURES })?;
    let figure = |measure: &[Option<Row>], point: usize| {
        let own = (points[point].table)();
        let (phraser, row) = (phraser.of(&own), measure[point].as_ref());
        let parts = row.map(|row| [figure_text(phraser, row), margin_text(phraser, row, "±")]);
        parts.into_iter().flatten().flatten().join(" ")
    };
    let names = |measure: &[Option<Row>]| {
        (0..keys).map(|at| cell(phraser, Comparison::any(measure), at).plain()).collect_vec()
    };
    let headings = table.columns().map(|column| heading(phraser, table, column)).collect_vec();
    if is_across {
        let setting = |(name, value): (&String, &Cell)| match value {
            Cell::Text(_) if swept == 1 => point_name(phraser, value),
            _ => phraser.say(&fact!("setting-at", name, value = point_name(phraser, value))),
        };
        let across = points.iter().map(|it| headings.iter().zip(&it.values).map(setting).join(" "));
        let line = |measure: &Vec<_>| {
            let figures = (0..points.len()).map(|point| figure(measure, point));
            names(measure).into_iter().chain(figures).collect()
        };
        let headings = headings[swept..table.keys].iter().cloned().chain(across).collect();
        return Some(TableView::of_figures(headings, keys, measures.iter().map(line).collect()));
    }
    let (all, shown) = (points.len(), points.len().min(most));
    let line = |step: usize| {
        let point = step * (all - 1) / (shown - 1);
        let values = points[point].values.iter().map(|value| point_name(phraser, value));
        values.chain(measures.iter().map(|measure| figure(measure, point))).collect()
    };
    let across = measures.iter().map(|measure| names(measure).join(" "));
    let headings = headings[..swept].iter().cloned().chain(across).collect();
    Some(TableView {
        abridged: (shown < all).then(|| phraser.say(&fact!("some-points", shown, all))),
        ..TableView::of_figures(headings, swept, (0..shown).map(line).collect())
    })
}

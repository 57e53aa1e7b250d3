//! A table's rows, rounded and in percentages.

use itertools::Itertools;

use super::cells::{bars, cell, figure, figure_text, margin_text, reaches, unit, value};
use super::{CellView, GridView, TableView, bands, sweep};
use crate::base::{Figure, fact};
use crate::render::Phraser;
use crate::render::numerals::known;
use crate::render::phraser::one_in;
use crate::table::{Cell, Row, Table, TableKind, Unit};

/// Even essential rows are cut off past this many, which nobody could read.
const MOST_ESSENTIAL: usize = 100_000;

/// How much a reader wants of a simulated table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Figures,
    /// Also how far each lies from the exact value.
    Checks,
}

/// A column for people.
#[derive(Clone, Copy)]
enum Column<'a> {
    /// One of the table's, as it is.
    Own(&'a str),
    /// The mean or the chance, under this heading.
    Figure(&'static str),
    /// The count of equally likely cases.
    Cases,
    Margin,
    Exact,
    Z,
    OneIn,
    Sd,
}

fn columns(table: &Table, detail: Detail) -> Vec<Column<'_>> {
    use Column::*;
    let (shown, replaced): (&[_], _) = match (table.kind, table.is_sampled()) {
        (TableKind::Plain, _) => (&[], 0),
        (TableKind::Distribution, false) => (&[Cases, Figure("chance"), OneIn], 4),
        (TableKind::Distribution, true) => (&[Figure("simulated"), Margin, Exact, Z, OneIn], 8),
        (TableKind::Means, false) => (&[Figure("mean"), Sd], 2),
        (TableKind::Means, true) => (&[Figure("mean"), Margin, Exact, Z, Sd], 6),
    };
    let shown = shown.iter().copied().filter(|it| detail == Detail::Checks || !matches!(it, Z));
    let own = || table.columns().map(Own);
    own().take(table.keys).chain(shown).chain(own().skip(table.keys + replaced)).collect()
}

impl Column<'_> {
    fn heading(self, phraser: Phraser, table: &Table) -> String {
        phraser.heading(match self {
            Self::Own(name) => return sweep::heading(phraser, table, name),
            Self::Figure(name) => name,
            Self::Cases => "cases",
            Self::Margin => "±95%",
            Self::Exact => "exact",
            Self::Z => "z",
            Self::OneIn => "one_in",
            Self::Sd => "sd",
        })
    }

    fn cell(self, phraser: Phraser, row: &Row) -> Option<CellView> {
        let text = match self {
            Self::Own(name) => return Some(cell(phraser, row, row.position(name)?)),
            Self::Figure(_) => figure_text(phraser, row)?,
            Self::Cases => phraser.cell(row.get("count")?),
            Self::Margin => margin_text(phraser, row, "")?,
            Self::Exact => phraser.number(unit(row), row.number("exact")?.into(), 6, 0),
            Self::Z => format!("{:+.1}", row.number("z")?).replace("-0.0", "+0.0"),
            Self::OneIn => {
                let margin = reaches(row).map_or(0.0, |[down, up]| down.max(up));
                let sampled = value(row).map(|value| Figure { value, margin });
                let chance = row.number("exact").map(Figure::from).or(sampled);
                known(one_in(chance.filter(|chance| chance.value > 0.0)?), 4, 0)
            }
            Self::Sd => {
                let sd = row.number("sd").filter(|_| unit(row) != Unit::Chance)?;
                let margin = figure(row).filter(|_| sd > 0.0).map_or(0.0, |figure| figure.margin);
                phraser.number(unit(row), Figure { value: sd, margin }, 4, 1)
            }
        };
        Some(text.into())
    }

    fn is_text(self, row: &Row) -> bool {
        matches!(self, Self::Own(name) if matches!(row.get(name), Some(Cell::Text(_))))
    }
}

impl TableView {
    /// At most `most` rows of `table`.
    pub(crate) fn new(phraser: Phraser, table: &Table, most: usize, detail: Detail) -> Self {
        let phraser = phraser.of(table);
        let grids = table.grids().iter().map(|grid| GridView::new(phraser, grid)).collect_vec();
        let mut view = match grids.is_empty() {
            false => Self { grids, ..Self::default() },
            true => sweep::side_by_side(phraser, table, most)
                .or_else(|| bands::banded(phraser, table, most))
                .unwrap_or_else(|| Self::listed(phraser, table, most, detail)),
        };
        view.drop_empty_columns();
        let mut notes = table.remarks();
        if view.rows.is_empty() && view.grids.is_empty() {
            (view, notes) = (Self::default(), vec![fact!("no-rows")]);
        }
        Self {
            name: table.name.clone(),
            title: phraser.say(table.title()),
            notes: phraser.say_all(&notes),
            ..view
        }
    }

    fn listed(phraser: Phraser, table: &Table, most: usize, detail: Detail) -> Self {
        let most = most.max(table.essential_rows.min(MOST_ESSENTIAL));
        let mut rows =
            table.rows().filter(|row| !row.is_void()).take(most.saturating_add(1)).collect_vec();
        let abridged = (rows.len() > most).then(|| phraser.say(&fact!("first-rows", most)));
        rows.truncate(most);
        let columns = columns(table, detail);
        let shown = |row: &Row| {
            // The points of a sweep may each have their own currency.
            let point = table.points.iter().find(|point| row.cells.starts_with(&point.values));
            let own = point.map(|point| (point.table)());
            let phraser = own.as_ref().map_or(phraser, |own| phraser.of(own));
            let blank = || String::new().into();
            columns.iter().map(|column| column.cell(phraser, row).unwrap_or_else(blank)).collect()
        };
        let is_numeric = |(at, column): (usize, &Column)| {
            at >= table.keys && !rows.iter().any(|row| column.is_text(row))
        };
        let chances = rows.iter().filter(|_| table.kind == TableKind::Distribution).map(value);
        Self {
            headings: columns.iter().map(|column| column.heading(phraser, table)).collect(),
            numeric: columns.iter().enumerate().map(is_numeric).collect(),
            keys: table.keys,
            rows: rows.iter().map(shown).collect(),
            bars: bars(chances.collect()),
            abridged,
            ..Self::default()
        }
    }

    /// With `keys` columns of names, and then figures.
    pub(crate) fn of_figures(headings: Vec<String>, keys: usize, rows: Vec<Vec<String>>) -> Self {
        Self {
            numeric: (0..headings.len()).map(|at| at >= keys).collect(),
            headings,
            keys,
            rows: rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect(),
            ..Self::default()
        }
    }

    fn drop_empty_columns(&mut self) {
        for column in (self.keys..self.headings.len()).rev() {
            if !self.rows.is_empty() && self.rows.iter().all(|row| row[column].is_empty()) {
                self.headings.remove(column);
                self.numeric.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
    }
}

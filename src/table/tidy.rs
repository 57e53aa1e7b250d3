//! Tidy tables.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::{Cell, Cells, Grid, Plot, Row};
use crate::base::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableKind {
    Distribution,
    Means,
    Plain,
}

/// One question of a sweep.
pub(crate) struct Point {
    /// The values that set it apart.
    pub values: Vec<Cell>,
    /// Makes its own table, since those of ten thousand points are too much to hold.
    pub table: Box<dyn Fn() -> Table + Send + Sync>,
}

/// A named table. Rows are made as they are read, so a million seats cost no memory.
#[derive(Clone)]
pub struct Table {
    pub(crate) name: String,
    pub(crate) title: Fact,
    pub(crate) kind: TableKind,
    /// How many leading columns name a row.
    pub(crate) keys: usize,
    pub(crate) columns: Arc<[String]>,
    /// What its money is in.
    pub(crate) currency: Option<Arc<str>>,
    /// The tables that it is stacked from, if it is a sweep's.
    pub(crate) points: Arc<[Point]>,
    pub(crate) plots: Vec<Plot>,
    /// How many leading rows people must see, however few they are usually shown.
    pub(crate) essential_rows: usize,
    cells: Arc<dyn Fn() -> Box<dyn Iterator<Item = Cells>> + Send + Sync>,
    grids: Arc<dyn Fn() -> Vec<Grid> + Send + Sync>,
    remarks: Arc<dyn Fn() -> Vec<Fact> + Send + Sync>,
}

impl Table {
    /// A table whose rows are made each time that it is read. The first `keys` columns name a row.
    pub(crate) fn lazy<R: IntoIterator<Item: Into<Cells>, IntoIter: 'static>>(
        name: &str,
        title: Fact,
        columns: &[&str],
        keys: usize,
        rows: impl Fn() -> R + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            title,
            kind: TableKind::Plain,
            keys,
            columns: columns.iter().map(|&column| column.into()).collect(),
            currency: None,
            points: Arc::new([]),
            plots: Vec::new(),
            essential_rows: 0,
            cells: Arc::new(move || Box::new(rows().into_iter().map(|row| row.into()))),
            grids: Arc::new(Vec::new),
            remarks: Arc::new(Vec::new),
        }
    }

    /// A table of ready rows, the first column naming each.
    pub(crate) fn plain(
        name: &str,
        title: Fact,
        columns: &[&str],
        rows: Vec<impl Into<Cells>>,
    ) -> Self {
        let rows: Arc<[Cells]> = rows.into_iter().map(Into::into).collect();
        Self::lazy(name, title, columns, 1, move || {
            let rows = rows.clone();
            (0..rows.len()).map(move |row| rows[row].clone())
        })
    }

    /// The points' tables one under another, each row led by its point's values in the columns
    /// `names`. There is at least one point, and all have the same columns. `currency` is the one
    /// that they share, if they do.
    pub(crate) fn stacked(names: &[&str], points: Arc<[Point]>, currency: Option<&str>) -> Self {
        let first = (points[0].table)();
        Self {
            keys: names.len() + first.keys,
            columns: names.iter().copied().chain(first.columns()).map(Into::into).collect(),
            currency: currency.map(Into::into),
            points: points.clone(),
            remarks: Arc::new({
                let points = points.clone();
                move || {
                    let remarks = points.iter().flat_map(|point| (point.table)().remarks());
                    remarks.unique_by(Fact::kind).collect()
                }
            }),
            cells: Arc::new(move || {
                let points = points.clone();
                Box::new((0..points.len()).flat_map(move |at| {
                    let (values, table) = (points[at].values.clone(), (points[at].table)());
                    (table.cells)().map(move |cells| Cells::from(values.clone()).then(cells))
                }))
            }),
            grids: Arc::new(Vec::new),
            ..first
        }
    }

    pub(crate) fn of_kind(self, kind: TableKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn with_plots(self, plots: Vec<Plot>) -> Self {
        Self { plots, ..self }
    }

    pub(crate) fn with_essential_rows(self, essential_rows: usize) -> Self {
        Self { essential_rows, ..self }
    }

    /// Gives people these grids in place of the rows, unless there are none.
    pub(crate) fn with_grids(self, grids: impl Fn() -> Vec<Grid> + Send + Sync + 'static) -> Self {
        Self { grids: Arc::new(grids), ..self }
    }

    pub(crate) fn with_remarks(
        self,
        remarks: impl Fn() -> Vec<Fact> + Send + Sync + 'static,
    ) -> Self {
        Self { remarks: Arc::new(remarks), ..self }
    }

    /// What a reader of this table should know, besides the report's notes.
    pub(crate) fn remarks(&self) -> Vec<Fact> {
        (self.remarks)()
    }

    pub(crate) fn grids(&self) -> Vec<Grid> {
        (self.grids)()
    }

    /// How many leading columns are a sweep's.
    pub(crate) fn sweep_keys(&self) -> usize {
        self.points.first().map_or(0, |point| point.values.len())
    }

    /// The table's identifier, which is also its CSV file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table answers.
    pub fn title(&self) -> &Fact {
        &self.title
    }

    /// The columns' names. Later versions may add columns, so go by name.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(String::as_str)
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        let columns = self.columns.clone();
        (self.cells)().map(move |Cells { cells, looks }| Row {
            columns: columns.clone(),
            cells,
            looks,
        })
    }

    /// The first row whose leading cells read as `keys`, such as `&["1", "YiXiu"]`.
    pub fn row(&self, keys: &[&str]) -> Option<Row> {
        self.rows().find(|row| {
            row.cells.iter().take(keys.len()).map(Cell::to_string).eq(keys.iter().copied())
        })
    }

    pub(crate) fn is_sampled(&self) -> bool {
        self.columns().any(|column| column == "ci_low")
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name)
            .field("columns", &self.columns)
            .finish_non_exhaustive()
    }
}

//! Rows: plain cells for programs, and beside them how people should see some.

use std::sync::Arc;

use super::Cell;
use crate::base::{Figure, Value};

/// One row of a [`Table`](super::Table).
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub(super) columns: Arc<[String]>,
    pub(crate) cells: Vec<Cell>,
    pub(super) looks: Vec<(usize, Look)>,
}

impl Row {
    pub(crate) fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|name| name == column)
    }

    /// The cell in this column.
    pub fn get(&self, column: &str) -> Option<&Cell> {
        self.cells.get(self.position(column)?)
    }

    /// The number in this column, unless it is empty.
    pub fn number(&self, column: &str) -> Option<f64> {
        self.get(column)?.number()
    }

    /// How people should see this column's cell, where the cell alone does not say.
    pub(crate) fn look(&self, column: &str) -> Option<&Look> {
        self.look_at(self.position(column)?)
    }

    pub(crate) fn is_void(&self) -> bool {
        self.looks.iter().any(|(_, look)| *look == Look::Void)
    }

    pub(crate) fn look_at(&self, at: usize) -> Option<&Look> {
        self.looks.iter().find(|(place, _)| *place == at).map(|(_, look)| look)
    }
}

/// How people see a cell. CSV and JSON never show it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Look {
    /// A number that is known to within a margin.
    Number(Unit, f64),
    /// Whatever a sentence would make of this value.
    Said(Value),
    /// Pieces of text, of which some stand out.
    Marked(Vec<(String, bool)>),
    /// The question cannot have this figure, so people are spared the row.
    Void,
}

/// What a number stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unit {
    #[default]
    Plain,
    /// A probability or a share, which reads best as a percentage.
    Chance,
    Money,
}

/// A row in the making, built from left to right.
///
/// Without more said, people see text as a name that a language may translate, an amount as money,
/// and other numbers grouped and rounded.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cells {
    pub(super) cells: Vec<Cell>,
    pub(super) looks: Vec<(usize, Look)>,
}

impl From<Vec<Cell>> for Cells {
    fn from(cells: Vec<Cell>) -> Self {
        Self { cells, looks: Vec::new() }
    }
}

impl Cells {
    pub fn cell(mut self, cell: Cell) -> Self {
        self.cells.push(cell);
        self
    }

    pub fn chance(self, figure: Option<impl Into<Figure>>) -> Self {
        self.figure(Unit::Chance, figure.map(Into::into))
    }

    pub fn money(self, figure: Option<impl Into<Figure>>) -> Self {
        self.figure(Unit::Money, figure.map(Into::into))
    }

    pub fn number(self, figure: Option<impl Into<Figure>>) -> Self {
        self.figure(Unit::Plain, figure.map(Into::into))
    }

    pub fn figure(self, unit: Unit, figure: Option<Figure>) -> Self {
        let margin = figure.map_or(0.0, |figure| figure.margin);
        self.looking(Cell::real(figure.map(|figure| figure.value)), Look::Number(unit, margin))
    }

    /// A cell that people see as `value`: a fact in their language, a label with no commas, or a
    /// user's text that must not be taken for a name.
    pub fn said(self, cell: Cell, value: impl Into<Value>) -> Self {
        self.looking(cell, Look::Said(value.into()))
    }

    /// A cell that people see as pieces of text, with the `true` ones marked.
    pub fn marked_as(self, cell: Cell, pieces: Vec<(String, bool)>) -> Self {
        self.looking(cell, Look::Marked(pieces))
    }

    /// An empty cell that hides its row from people.
    pub fn void(self) -> Self {
        self.looking(Cell::Empty, Look::Void)
    }

    /// Goes on with the cells of `rest`.
    pub fn then(mut self, rest: impl Into<Self>) -> Self {
        let (Self { cells, looks }, start) = (rest.into(), self.cells.len());
        self.looks.extend(looks.into_iter().map(|(at, look)| (start + at, look)));
        self.cells.extend(cells);
        self
    }

    fn looking(mut self, cell: Cell, look: Look) -> Self {
        self.looks.push((self.cells.len(), look));
        self.cell(cell)
    }
}

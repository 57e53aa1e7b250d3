//! Tidy tables.

use std::fmt;
use std::sync::Arc;

use crate::base::{Amount, Fact, Facts};

/// One value in a table. Its `Display` form is the one in CSV files.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Not known.
    Empty,
    /// A name.
    Text(String),
    /// A whole number, never rounded.
    Whole(i128),
    /// Exact money or points.
    Amount(Amount),
    /// Any other number.
    Real(f64),
}

impl Cell {
    /// The value of a numeric cell.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Empty | Self::Text(_) => None,
            Self::Whole(value) => Some(value as f64),
            Self::Amount(amount) => Some(amount.units()),
            Self::Real(value) => Some(value),
        }
    }

    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn whole(value: impl TryInto<i128>) -> Self {
        value.try_into().map_or(Self::Empty, Self::Whole)
    }

    pub(crate) fn real(value: impl Into<Option<f64>>) -> Self {
        value.into().filter(|value| value.is_finite()).map_or(Self::Empty, Self::Real)
    }

    pub(crate) fn amount(amount: Option<Amount>) -> Self {
        amount.map_or(Self::Empty, Self::Amount)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Whole(value) => value.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
            Self::Real(0.0) => f.write_str("0"),
            Self::Real(value) => {
                // Twelve digits: all that a long chain of floats can vouch for.
                let value: f64 = format!("{value:.11e}").parse().map_err(|_| fmt::Error)?;
                if (1e-12..1e21).contains(&value.abs()) {
                    write!(f, "{value}")
                } else {
                    write!(f, "{value:e}")
                }
            }
        }
    }
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    columns: Arc<[String]>,
    pub(crate) cells: Vec<Cell>,
    /// Whether a mean is that of a 0-or-1 measure, and so reads best as a percentage.
    pub(crate) is_chance: bool,
}

impl Row {
    /// The cell in this column.
    pub fn get(&self, column: &str) -> Option<&Cell> {
        self.cells.get(self.columns.iter().position(|name| name == column)?)
    }

    /// The number in this column, unless it is empty.
    pub fn number(&self, column: &str) -> Option<f64> {
        self.get(column)?.number()
    }
}

/// The cells of a row, and whether its mean is a chance.
pub(crate) type Cells = (Vec<Cell>, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Distribution,
    Means,
    Plain,
}

/// A named table. Rows are made as they are read, so a million seats cost no memory.
#[derive(Clone)]
pub struct Table {
    pub(crate) name: String,
    /// One fact.
    pub(crate) title: Facts,
    pub(crate) shape: Shape,
    /// How many leading columns name a row.
    pub(crate) keys: usize,
    pub(crate) columns: Arc<[String]>,
    pub(crate) cells: Arc<dyn Fn() -> Box<dyn Iterator<Item = Cells>> + Send + Sync>,
}

impl Table {
    /// A table of ready rows, the first column naming each.
    pub(crate) fn plain(
        name: &str,
        title: impl Into<Fact>,
        columns: &[&str],
        rows: Vec<Vec<Cell>>,
    ) -> Self {
        let rows: Arc<[Vec<Cell>]> = rows.into();
        let cells = Arc::new(move || -> Box<dyn Iterator<Item = Cells>> {
            let rows = rows.clone();
            Box::new((0..rows.len()).map(move |row| (rows[row].clone(), false)))
        });
        Self {
            name: name.into(),
            title: [title].into_iter().collect(),
            shape: Shape::Plain,
            keys: 1,
            columns: columns.iter().map(|&column| column.into()).collect(),
            cells,
        }
    }

    /// The table's identifier, which is also its CSV file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the table answers.
    pub fn title_fact(&self) -> &Fact {
        &self.title[0]
    }

    /// The columns' names. Later versions may add columns, so go by name.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(String::as_str)
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        let columns = self.columns.clone();
        (self.cells)().map(move |(cells, is_chance)| Row {
            columns: columns.clone(),
            cells,
            is_chance,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reals_have_twelve_digits_and_no_exponent_unless_extreme() {
        let printed = [1.0 / 3.0, -0.0, 1.0 / 292_201_338.0, 292_201_337.999_999_9, 2.5e-30]
            .map(|value| Cell::Real(value).to_string());
        assert_eq!(
            printed,
            ["0.333333333333", "0", "0.00000000342229781302", "292201338", "2.5e-30"]
        );
    }
}

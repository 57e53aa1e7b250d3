//! A table's gist, laid out in two directions.

use crate::base::{Fact, Value};

/// A small chart of squares, which people see in place of a long table's rows.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub title: Fact,
    /// What the rows stand for, and the name of each.
    pub down: (Fact, Vec<Value>),
    /// What the columns stand for, and the name of each.
    pub across: (Fact, Vec<Value>),
    /// Row by row. `None` leaves a square blank.
    pub squares: Vec<Vec<Option<Square>>>,
    /// How to read it.
    pub legend: Option<Fact>,
}

#[derive(Clone, Debug)]
pub(crate) struct Square {
    /// A few characters.
    pub text: Value,
    /// How strongly it is tinted, from 0 to 1.
    pub shade: f64,
}

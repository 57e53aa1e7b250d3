//! Results as plain values: cells, rows, tables and reports.

mod cell;
mod grid;
mod invocation;
mod piece;
mod plot;
mod report;
mod row;
mod tidy;

pub use cell::Cell;
pub(crate) use grid::{Grid, Square};
pub(crate) use invocation::Invocation;
pub(crate) use piece::Piece;
pub(crate) use plot::{Band, Plot};
pub use report::{Commentary, Report};
pub(crate) use report::{Sample, Speed};
pub use row::Row;
pub(crate) use row::{Cells, Look, Unit};
pub use tidy::Table;
pub(crate) use tidy::{Point, TableKind};

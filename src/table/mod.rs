//! Results as plain values: cells, rows, tables and reports.

mod grid;
mod invocation;
mod report;

pub use grid::{Cell, Row, Table};
pub(crate) use grid::{Cells, Shape};
pub(crate) use invocation::Invocation;
pub use report::Report;
pub(crate) use report::{Commentary, Sample, Speed};

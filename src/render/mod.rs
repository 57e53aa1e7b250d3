//! Facts as sentences, and reports as terminal text, CSV, JSON and HTML. Knows no game's rules.

mod command;
mod csv;
mod english;
mod error;
mod files;
pub(crate) mod html;
mod json;
mod readable;
mod steps;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
mod wording;
mod words;

pub(crate) use self::csv::CsvWriter;
pub(crate) use files::{Edition, File, files, files_of_several};
pub(crate) use json::JsonRows;
pub(crate) use readable::{brief, odds, percent, rounded};
pub use wording::{Dialect, Language, Wording};

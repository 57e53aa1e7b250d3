//! The files that a report is published as.

use std::io::Write;

use super::{Wording, html};
use crate::base::{Fact, Result};
use crate::table::Report;

type Writer<'a> = Box<dyn Fn(&mut dyn Write) -> Result<()> + 'a>;

/// A file's name, and the means to write it.
pub(crate) struct File<'a> {
    pub name: String,
    pub write: Writer<'a>,
}

impl<'a> File<'a> {
    pub fn new(name: impl Into<String>, write: impl Fn(&mut dyn Write) -> Result<()> + 'a) -> Self {
        Self { name: name.into(), write: Box::new(write) }
    }

    pub fn text(name: impl Into<String>, text: impl AsRef<str> + 'a) -> Self {
        Self::new(name, move |out| Ok(out.write_all(text.as_ref().as_bytes())?))
    }
}

/// What a reader has asked of the files.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edition {
    pub wording: Wording,
    /// Whether to add a workbook of the tables.
    pub workbook: bool,
}

/// Every file of a report, the page last.
pub(crate) fn files(report: &Report, edition: Edition) -> Vec<File<'_>> {
    files_of_several(report.title_fact(), std::slice::from_ref(report), edition)
}

// TRANSITIONAL
pub(crate) fn files_of_several<'a>(
    title: &'a Fact,
    reports: &'a [Report],
    edition: Edition,
) -> Vec<File<'a>> {
    let tables = reports.iter().flat_map(Report::tables);
    let tables =
        tables.map(|table| File::new(format!("{}.csv", table.name), |out| table.write_csv(out)));
    let outputs = reports.iter().flat_map(Report::outputs);
    let page =
        File::new("index.html", move |out| html::write(edition.wording, title, reports, out));
    tables.chain(outputs.map(|(name, text)| File::text(name, text))).chain([page]).collect()
}

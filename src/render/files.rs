//! The files that a report is published as.

use std::io::Write;

use super::{Voice, Wording, chart, html, workbook};
use crate::base::{Fact, Result};
use crate::table::{Report, Table};

pub(crate) const WORKBOOK: &str = "tables.xlsx";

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

    /// A CSV file for each table and an SVG file for each chart, named after `prefix`.
    pub fn of_figures(report: &'a Report, wording: Wording, prefix: &str) -> Vec<Self> {
        let voice = Voice::new(wording, report);
        let grids = report.tables.iter().flat_map(|table| chart::of_grids(voice, table));
        let charts = chart::of_report(voice, report).into_iter().chain(grids);
        let charts = charts.chain(chart::convergence(voice, report));
        let charts =
            charts.map(|it| Self::text(format!("{prefix}{}.svg", it.name), it.standalone()));
        report.tables.iter().map(|table| Self::csv(prefix, table)).chain(charts).collect()
    }

    pub fn csv(prefix: &str, table: &'a Table) -> Self {
        Self::new(format!("{prefix}{}.csv", table.name), |out| table.write_csv(out))
    }

    pub fn workbook(tables: impl AsRef<[Table]> + 'a) -> Self {
        Self::new(WORKBOOK, move |out| workbook::write(tables.as_ref(), out))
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
    let mut files = File::of_figures(report, edition.wording, "");
    files.extend(report.outputs().map(|(name, text)| File::text(name, text)));
    files.extend(edition.workbook.then(|| File::workbook(&report.tables)));
    files.push(File::new("index.html", move |out| {
        html::page(edition.wording, report, true).write(out)
    }));
    files
}

// TRANSITIONAL
pub(crate) fn files_of_several<'a>(
    title: &'a Fact,
    reports: &'a [Report],
    Edition { wording, .. }: Edition,
) -> Vec<File<'a>> {
    let tables = reports.iter().flat_map(Report::tables).map(|table| File::csv("", table));
    let all = Report::new(
        title.clone(),
        title.clone(),
        reports.iter().flat_map(Report::tables).cloned().collect(),
    );
    tables
        .chain([File::new("index.html", move |out| html::page(wording, &all, false).write(out))])
        .collect()
}

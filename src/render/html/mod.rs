//! One self-contained page: answers first, then charts, tables, rules and the command.
//! The template escapes every value, so a user's names stay text.

mod canvas;
mod charts;

use std::io::Write;

use askama::Template;
use canvas::{Chart, Mark};

use super::readable::Readable;
use crate::base::counted;
use crate::{Fact, Report, Result, Table, Wording};

/// The most rows of a table, and lines of an input file, that a page shows.
const ROWS: usize = 120;
const LINES: usize = 300;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    words: Wording,
    title: String,
    sections: Vec<Section<'a>>,
}

struct Section<'a> {
    report: &'a Report,
    charts: Vec<Chart>,
    tables: Vec<(&'a Table, Readable)>,
    /// Each input file's name and text.
    inputs: Vec<(&'a str, String)>,
}

impl Report {
    /// Writes one self-contained page with the answers, charts and tables. It links to each table
    /// as `NAME.csv`.
    pub fn write_html(&self, out: impl Write) -> Result<()> {
        write(Wording::default(), self.title_fact(), std::slice::from_ref(self), out)
    }

    /// The Chinese name of an outcome, or nothing.
    fn gloss(&self, name: &str) -> &str {
        self.glosses.iter().find(|(known, _)| known == name).map_or("", |(_, gloss)| gloss)
    }
}

fn abridged(text: &str) -> String {
    match text.match_indices('\n').nth(LINES - 1).filter(|(at, _)| at + 1 < text.len()) {
        Some((at, _)) => format!(
            "{}\n# and {}, which run.json has",
            &text[..at],
            counted(text.lines().count() - LINES, "more line")
        ),
        None => text.into(),
    }
}

pub(crate) fn write(
    words: Wording,
    title: &Fact,
    reports: &[Report],
    mut out: impl Write,
) -> Result<()> {
    let sections = reports.iter().map(|report| Section {
        report,
        charts: report
            .tables
            .iter()
            .filter_map(|table| charts::of_table(report, table))
            .chain(charts::convergence(report))
            .collect(),
        tables: report.tables.iter().map(|table| (table, Readable::new(table, ROWS))).collect(),
        inputs: report.inputs.iter().map(|(name, text)| (&name[..], abridged(text))).collect(),
    });
    Ok(Page { words, title: words.say(title), sections: sections.collect() }
        .write_into(&mut out)?)
}

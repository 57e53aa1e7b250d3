//! The standard report: every game's usual questions under every preset, as files to pass on.

mod bobing;
mod bullfight;
mod index;
mod lottery;
mod page;
mod parts;

use itertools::Itertools;

use crate::base::{Fact, Result, Value, fact};
use crate::render::File;
use crate::table::{Cell, Cells, Report, Row, Table};
pub(crate) use parts::{Part, SEED, parts};

/// The tables that set each game's presets side by side.
pub(crate) const COMPARISONS: [&str; 3] = [bobing::TABLE, bullfight::TABLE, lottery::TABLE];

/// A part, and its answer.
pub(crate) struct Answered {
    pub part: Part,
    pub report: Report,
}

impl Answered {
    /// With its tables named as their files are.
    pub fn prefixed(&self) -> Report {
        let mut report = self.report.clone();
        report.tables.iter_mut().for_each(|table| table.name.insert_str(0, &self.part.prefix));
        report
    }

    fn row(&self, table: &str, keys: &[&str]) -> Option<Row> {
        self.report.table(table)?.row(keys)
    }

    /// A row's exact mean or chance, whether or not the part was also simulated.
    fn exact(&self, table: &str, keys: &[&str]) -> Option<f64> {
        let row = self.row(table, keys)?;
        let column = ["exact", "mean", "probability"].into_iter().find(|it| row.get(it).is_some());
        row.number(column?)
    }

    /// The start of its row in a comparison.
    fn preset_cell(&self) -> Cells {
        Cells::default().said(Cell::text(self.part.preset), self.preset_name())
    }

    fn preset_name(&self) -> Value {
        Value::name(format!("preset-{}", self.part.preset))
    }
}

/// The answers to all the parts.
pub(crate) struct Survey {
    answers: Vec<Answered>,
    /// Its tables are the [`COMPARISONS`].
    pub comparisons: Report,
}

impl Survey {
    pub fn new(answers: Vec<Answered>) -> Self {
        let mut survey = Self { answers, comparisons: Report::default() };
        let tables = [bobing::compare, bullfight::compare, lottery::compare].map(|it| it(&survey));
        survey.comparisons = Report::new(title(), fact!("report-compared"), tables.into());
        survey
    }

    /// One scenario of a game, under each preset that it was asked for.
    fn each(&self, game: &str, scenario: &str) -> impl Iterator<Item = &Answered> {
        self.answers.iter().filter(move |answered| {
            let spec = &answered.part.scenario.description.spec;
            (&spec.game[..], &spec.name[..]) == (game, scenario)
        })
    }

    fn one(&self, game: &str, scenario: &str, preset: &str) -> &Answered {
        let found = self.each(game, scenario).find(|answered| answered.part.preset == preset);
        found.expect("the page tells only of parts that are asked")
    }

    fn comparison(&self, name: &str) -> &Table {
        self.comparisons.table(name).expect("each game has a comparison")
    }

    /// Every table in one report, named as its file is.
    pub fn combined(&self) -> Report {
        let tables = self.answers.iter().flat_map(|answered| answered.prefixed().tables);
        let tables = tables.chain(self.comparisons.tables.iter().cloned()).collect();
        Report::new(title(), fact!("report-method", seed = Value::Label(SEED)), tables)
    }

    /// The CSV files, each language's page with its charts, and an index.
    pub fn files(&self, workbook: bool) -> Result<Vec<File<'_>>> {
        let tables = self.answers.iter().flat_map(|Answered { part, report }| {
            report.tables.iter().map(|table| File::csv(&part.prefix, table))
        });
        let compared = self.comparisons.tables.iter().map(|table| File::csv("", table));
        let mut files = tables.chain(compared).collect_vec();
        files.extend(workbook.then(|| File::workbook(self.combined().tables)));
        files.push(File::new("README.md", |out| index::write(self, out)));
        files.extend(page::files(self)?);
        Ok(files)
    }
}

fn title() -> Fact {
    fact!("report-title")
}

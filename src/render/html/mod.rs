//! Self-contained pages: answers first, then charts and tables, and the evidence last.
//! The templates escape every value, so a user's names stay text.

mod document;

use std::io::Write;

use itertools::Itertools;

use super::view::Detail;
use super::{Phraser, TableView, Wording, chart};
use crate::base::{Result, fact};
use crate::table::{Report, Table};
pub(crate) use document::{Block, Exhibit, Finding, Link, Page, Section};

/// The most rows of a table, and lines of a file, that a page shows.
const ROWS: usize = 120;
const LINES: usize = 300;
/// The most rows of a lesser table that show without a click.
const OPEN_ROWS: usize = 40;

impl Report {
    /// Writes one self-contained page with the answers, charts and tables. It links to each table
    /// as `NAME.csv`.
    pub fn write_html(&self, out: impl Write) -> Result<()> {
        page(Wording::default(), self, false).write(out)
    }

    /// The answers, charts and tables as one `<div>` with its own styles, for a notebook or another
    /// page. It takes the text colour of its surroundings, and links to nothing.
    pub fn html_fragment(&self, wording: Wording) -> String {
        ReportBlocks {
            phraser: Phraser::new(wording, self),
            report: self,
            folder: None,
            has_charts: false,
        }
        .page()
        .fragment()
    }
}

impl Table {
    /// Like [`Report::html_fragment`], for this table and its charts alone.
    pub fn html_fragment(&self, wording: Wording) -> String {
        let phraser = Phraser::from(wording);
        let charts = chart::of_table(phraser, self).into_iter().map(|chart| (chart.view(), None));
        let rows =
            Block::table(phraser, TableView::new(phraser, self, ROWS, Detail::Checks), Vec::new());
        let blocks = vec![rows, Block::Charts(charts.collect())];
        let sections = vec![Section { id: "findings", title: None, blocks }];
        Page::new(wording, self.name.clone(), sections).fragment()
    }
}

/// `has_charts` says whether the charts are in files beside it.
pub(super) fn page(wording: Wording, report: &Report, has_charts: bool) -> Page {
    ReportBlocks { phraser: Phraser::new(wording, report), report, folder: Some(""), has_charts }
        .page()
}

/// A report, as blocks of a page.
#[derive(Clone, Copy)]
pub(crate) struct ReportBlocks<'a> {
    pub phraser: Phraser<'a>,
    pub report: &'a Report,
    /// What the names of its files start with, if it has any.
    pub folder: Option<&'a str>,
    pub has_charts: bool,
}

impl ReportBlocks<'_> {
    fn page(self) -> Page {
        let Self { phraser, report, .. } = self;
        // The points of a sweep are compared in its summary.
        let tables =
            report.tables.iter().sorted_by_key(|it| it.points.is_empty() || it.name != "summary");
        // Rows that people must see, such as the tickets that won, come before any chart.
        let (essential, tables): (Vec<_>, Vec<_>) = tables.partition(|it| it.essential_rows > 0);
        let outputs = report.outputs_in(phraser.wording);
        let outputs = outputs.iter().map(|(name, text)| self.file(name, text, true));
        let findings = self
            .answers()
            .chain(self.warnings())
            .chain(essential.into_iter().map(|table| self.main_table(table, true)))
            .chain([self.charts(chart::of_report(phraser, report))])
            .chain(
                tables.into_iter().enumerate().map(|(at, table)| self.main_table(table, at == 0)),
            )
            .chain(outputs)
            .chain(self.notes());
        let convergence = chart::convergence(phraser, report).into_iter().collect();
        let evidence = [Block::Text(self.verdict()), self.charts(convergence)];
        let sections = vec![
            Section { id: "findings", title: None, blocks: findings.collect() },
            Section {
                id: "evidence",
                title: Some(phraser.say(&fact!("page-evidence"))),
                blocks: evidence.into_iter().chain(self.particulars()).collect(),
            },
        ];
        Page::new(phraser.wording, phraser.say(report.title()), sections)
    }

    pub fn answers(self) -> impl Iterator<Item = Block> {
        self.phraser.say_all(self.report.answers()).into_iter().map(Block::Answer)
    }

    pub fn warnings(self) -> impl Iterator<Item = Block> {
        let warnings = self.report.warnings().iter().cloned();
        warnings
            .map(move |warning| Block::Warning(self.phraser.say(&fact!("page-warning", warning))))
    }

    pub fn notes(self) -> impl Iterator<Item = Block> {
        self.phraser.say_all(self.report.notes()).into_iter().map(Block::Aside)
    }

    pub fn link(self, name: &str, extension: &str) -> Option<Link> {
        self.folder.map(|prefix| Link::file(format!("{prefix}{name}.{extension}")))
    }

    fn charts(self, charts: Vec<chart::Chart>) -> Block {
        let link = |name: &str| self.link(name, "svg").filter(|_| self.has_charts);
        Block::Charts(charts.iter().map(|chart| (chart.view(), link(&chart.name))).collect())
    }

    fn table(self, table: &Table, detail: Detail) -> Block {
        let view = TableView::new(self.phraser, table, ROWS, detail);
        Block::table(self.phraser, view, self.link(&table.name, "csv").into_iter().collect())
    }

    /// Folded away if it is long, unless it is the first.
    fn main_table(self, table: &Table, is_first: bool) -> Block {
        match self.table(table, Detail::Figures) {
            Block::Table(rows) if !is_first && rows.view.rows.len() > OPEN_ROWS => {
                Block::Folded(rows.view.title.clone(), false, vec![Block::Table(rows)])
            }
            block => block,
        }
    }

    /// The method, and how well the run fits the exact table.
    pub fn verdict(self) -> String {
        let fit = self.report.fit().map(|fit| fit.verdict());
        [self.report.method()].into_iter().chain(&fit).map(|it| self.phraser.say(it)).join(" ")
    }

    /// The checks of each figure, and all that is needed to repeat them.
    pub fn particulars(self) -> Vec<Block> {
        let (Self { phraser, report, .. }, mut blocks) = (self, Vec::new());
        let has_z = |table: &&Table| {
            table.is_sampled()
                && table.points.len() < 2
                && table.rows().take(ROWS).any(|row| row.number("z").is_some())
        };
        let checks = report.tables.iter().filter(has_z).map(|it| self.table(it, Detail::Checks));
        let checks = checks.collect_vec();
        if !checks.is_empty() {
            let blocks_of_checks =
                [Block::Aside(phraser.say(&fact!("page-z")))].into_iter().chain(checks);
            blocks.push(Block::Folded(
                phraser.say(&fact!("page-checks")),
                false,
                blocks_of_checks.collect(),
            ));
        }
        if !report.command.words.is_empty() {
            blocks.push(Block::Aside(phraser.say(&fact!("page-repeat"))));
            blocks.push(Block::Code(report.command.to_string()));
        }
        blocks.extend(report.inputs.iter().map(|(name, text)| self.file(name, text, false)));
        blocks
    }

    fn file(self, name: &str, text: &str, is_open: bool) -> Block {
        let (shown, more) = (text.lines().take(LINES).join("\n"), text.lines().skip(LINES).count());
        let more =
            (more > 0).then(|| Block::Aside(self.phraser.say(&fact!("page-more-lines", more))));
        Block::Folded(name.into(), is_open, [Block::Code(shown)].into_iter().chain(more).collect())
    }
}

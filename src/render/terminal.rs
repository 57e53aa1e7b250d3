//! Reports for a terminal 80 columns wide.

use std::fmt::Write;

use comfy_table::{CellAlignment, ContentArrangement, presets};
use unicode_width::UnicodeWidthStr;

use super::readable::Readable;
use super::{Wording, brief};
use crate::base::counted;
use crate::table::{Report, Table};

const COLUMNS: usize = 80;
const ROWS: usize = 66;
const BAR: std::ops::RangeInclusive<usize> = 4..=24;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub colour: bool,
    pub wording: Wording,
}

impl Style {
    fn bold(self, text: &str) -> String {
        if self.colour { format!("\x1b[1m{text}\x1b[0m") } else { text.into() }
    }
}

pub(crate) fn wrapped(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(COLUMNS).break_words(false))
}

/// A line that starts `margin` columns in, and runs on further in.
pub(crate) fn indented(text: &str, margin: usize) -> String {
    let (first, rest) = (" ".repeat(margin), " ".repeat(margin + 4));
    textwrap::fill(
        text,
        textwrap::Options::new(COLUMNS)
            .break_words(false)
            .initial_indent(&first)
            .subsequent_indent(&rest),
    )
}

/// The report's heading, the chosen tables, and what it found.
pub(crate) fn render(report: &Report, tables: &[&Table], style: Style) -> String {
    let words = style.wording;
    let mut text = format!(
        "{}\n{}\n",
        style.bold(&wrapped(&words.say(report.title_fact()))),
        wrapped(&words.say(report.method_fact()))
    );
    let mut line = |line: &str| writeln!(text, "{line}").expect("a string takes any text");
    if let Some(speed) = report.sample.as_ref().and_then(|sample| sample.speed) {
        line(&wrapped(&format!(
            "{} trials a second on {} ({}).",
            brief(speed.trials_a_second),
            counted(speed.threads, "thread"),
            speed.level
        )));
    }
    for table in tables {
        line("");
        line(&style.bold(&wrapped(&format!("{}: {}", table.name, words.say(table.title_fact())))));
        let readable = Readable::new(table, ROWS);
        grid(&readable).iter().for_each(|row| line(row));
        if let Some(abridged) = &readable.abridged {
            line(&wrapped(&format!(
                "{abridged} For every row: --format csv --table {}",
                table.name
            )));
        }
    }
    let others = report
        .tables
        .iter()
        .map(Table::name)
        .filter(|name| tables.iter().all(|it| it.name != *name));
    let others: Vec<&str> = others.collect();
    let mut closing: Vec<String> = report.fit.iter().map(|fit| words.say(&fit.verdict())).collect();
    closing.extend(
        report.answer_facts().iter().chain(report.note_facts()).map(|fact| words.say(fact)),
    );
    if !others.is_empty() {
        closing.push(format!("More with --table: {}, or all.", others.join(", ")));
    }
    if !closing.is_empty() {
        line("");
    }
    closing.iter().for_each(|sentence| line(&wrapped(sentence)));
    text
}

/// Aligned columns, with bars in whatever room is left.
fn grid(readable: &Readable) -> Vec<String> {
    let mut grid = comfy_table::Table::new();
    grid.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    grid.set_width(COLUMNS as u16).set_header(&readable.headings);
    grid.add_rows(readable.rows.iter().map(|row| &row.cells));
    let widths = grid.column_max_content_widths();
    let content = usize::from(widths.iter().fold(0u16, |sum, width| sum.saturating_add(*width)));
    let gap = if content + 2 * (widths.len() - 1) <= COLUMNS { 2 } else { 1 };
    for (at, column) in grid.column_iter_mut().enumerate() {
        column.set_padding((if at == 0 { 0 } else { gap }, 0));
        let is_text = |cell: &String| cell.starts_with(|it: char| it.is_alphabetic());
        let is_name = at < readable.keys || readable.rows.iter().any(|row| is_text(&row.cells[at]));
        column.set_cell_alignment(if is_name { CellAlignment::Left } else { CellAlignment::Right });
    }
    let mut lines: Vec<String> = grid.lines().collect();
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let room = COLUMNS.saturating_sub(width + 1).min(*BAR.end());
    if room >= *BAR.start() && lines.len() == readable.rows.len() + 1 {
        for (line, row) in lines[1..].iter_mut().zip(&readable.rows) {
            let eighths = (row.bar.unwrap_or(0.0) * 8.0 * room as f64).round() as usize;
            let part = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            *line = format!("{line} {}{part}", "█".repeat(eighths / 8));
        }
    }
    lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
    lines.insert(1, "─".repeat(width));
    lines
}

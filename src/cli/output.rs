//! `--format`, `--table` and `--out`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::console::{self, Console};
use crate::base::{quoted, suggestion};
use crate::render::terminal;
use crate::{Error, Report, Result, Table};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct View {
    /// table is for people; csv prints one table, json all
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Which table to print, or `all` [default: the first]
    #[arg(long, value_name = "NAME")]
    pub table: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Destination {
    /// Also write each table as NAME.csv here, with run.json and index.html
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Replace a different run in that folder
    #[arg(long)]
    pub force: bool,
}

impl View {
    /// The names of the tables to print. Call it before the work, so that a slip costs nothing.
    pub fn choose<'a>(&self, names: &[&'a str]) -> Result<Vec<&'a str>> {
        match self.table.as_deref() {
            None => Ok(names[..1].to_vec()),
            Some("all") if self.format == Format::Csv => {
                Err(Error::invalid("CSV holds one table").help("use --format json, or --out DIR"))
            }
            Some("all") => Ok(names.to_vec()),
            Some(wanted) => {
                names.iter().find(|name| **name == wanted).map(|name| vec![*name]).ok_or_else(
                    || {
                        Error::invalid(format!(
                            "there is no table {}; {}",
                            quoted(wanted),
                            suggestion(wanted, names.iter().copied())
                        ))
                    },
                )
            }
        }
    }

    pub fn show(&self, report: &Report, console: &Console) -> Result<()> {
        let names: Vec<&str> = report.tables().iter().map(Table::name).collect();
        let tables: Vec<&Table> =
            self.choose(&names)?.into_iter().filter_map(|name| report.table(name)).collect();
        console::print(|out| match self.format {
            Format::Table => {
                Ok(out.write_all(terminal::render(report, &tables, console.style()).as_bytes())?)
            }
            Format::Csv => tables[0].write_csv(out),
            Format::Json => console.wording.write_json(report, out),
        })?;
        if self.format == Format::Csv {
            let fit = report.fit().map(crate::Fit::verdict);
            [report.method_fact()]
                .into_iter()
                .chain(&fit)
                .chain(report.note_facts())
                .for_each(|line| console.note(console.wording.say(line)));
        }
        report.warning_facts().iter().cloned().for_each(|warning| console.warn(warning));
        Ok(())
    }

    /// Shows a run's report, even if it could not be saved.
    pub fn show_result(&self, result: Result<Report>, console: &Console) -> Result<()> {
        if let Some(report) = result.as_ref().err().and_then(Error::unsaved_report) {
            // The failure to save is the one to report.
            _ = self.show(report, console);
        }
        self.show(&result?, console)
    }
}

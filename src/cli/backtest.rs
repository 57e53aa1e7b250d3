//! `oddsmith backtest`.

use clap::Args;
use serde::Serialize;

use super::Context;
use super::game::{RulesOption, file_name};
use super::lottery::Money;
use super::question::Answering;
use crate::Result;

#[derive(Args, Serialize)]
pub struct Command {
    /// The tickets, one a line or row: text, a workbook or JSON
    #[arg(value_parser = file_name())]
    tickets: String,
    /// The draws, one a row, as the lottery publishes them
    #[arg(value_parser = file_name())]
    history: Option<String>,
    /// A draw in place of a history, such as "3 11 27 36 62 + 24"; may be repeated
    #[arg(long, value_name = "NUMBERS")]
    draw: Vec<String>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    #[serde(flatten)]
    reading: HistoryOptions,
    #[command(flatten)]
    #[serde(flatten)]
    saved: FileOptions,
    /// The tickets' sheet, where the history is in a workbook too
    #[arg(long, value_name = "NAME")]
    ticket_sheet: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    money: Money,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

/// What an audit shares.
#[derive(Args, Serialize)]
pub struct HistoryOptions {
    /// The ball columns, by name or position from 1, main balls first [default: found]
    #[arg(long, value_name = "A,B,...")]
    columns: Option<String>,
    /// The first day to count, such as 2024-01-31
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// The last day to count
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    /// How to read dates such as 01/02/2024, where the file leaves it open
    #[arg(long, value_name = "ORDER", value_parser = ["dmy", "mdy", "ymd"])]
    date_order: Option<String>,
}

/// What every command that reads tickets or a history shares.
#[derive(Args, Serialize)]
pub struct FileOptions {
    /// The text's encoding, such as gbk, shift_jis or windows-1252 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// A workbook's sheet, by name or position from 1 [default: the one that fits]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        self.answering.ask("backtest", &self, context)
    }
}

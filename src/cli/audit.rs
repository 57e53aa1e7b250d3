//! `oddsmith audit`.

use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::backtest::{FileOptions, HistoryOptions};
use super::game::{RulesOption, file_name};
use super::question::Answering;
use super::tables::seconds;
use super::{Context, values};
use crate::Result;

#[derive(Args, Serialize)]
pub struct Command {
    /// The draws, one a row, as the lottery publishes them
    #[arg(value_parser = file_name())]
    history: String,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    #[serde(flatten)]
    reading: HistoryOptions,
    #[command(flatten)]
    #[serde(flatten)]
    saved: FileOptions,
    /// How many fair histories to simulate [default: 100,000, or fewer for a very long history]
    #[arg(long, value_name = "N")]
    trials: Option<String>,
    /// Stop after this long, such as 30s or 2h
    #[arg(long, value_name = "T", value_parser = values::duration)]
    #[serde(serialize_with = "seconds")]
    time_limit: Option<Duration>,
    /// The same seed gives the same figures anywhere [default: a fresh one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        self.answering.ask("audit", &self, context)
    }
}

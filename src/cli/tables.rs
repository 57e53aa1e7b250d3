//! `exact`, `simulate`, `resume` and `merge`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::Context;
use super::output::View;
use super::question::{Answering, Study, Threads, drive, question, with};
use super::values::{self, Simd};
use crate::native::require_run;
use crate::question::Settings;
use crate::{Driver, Result};

#[derive(Args, Serialize)]
pub struct Exact {
    /// With one --vary range: find the value that just meets a goal for the summary, such as 'return>=1'
    #[arg(long, value_name = "MEASURE>=X")]
    target: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    study: Study,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Exact {
    pub fn run(self, context: &Context) -> Result<()> {
        self.answering.ask("exact", &self, context)
    }
}

/// The options of any sitting of a simulation.
#[derive(Args, Serialize)]
struct Sitting {
    /// Exactly this many trials in all, such as 1e9, 2.5B or 10M
    #[arg(long, value_name = "N")]
    trials: Option<String>,
    /// Stop after this long, such as 30s or 2h
    #[arg(long, value_name = "T", value_parser = values::duration)]
    #[serde(serialize_with = "seconds")]
    time_limit: Option<Duration>,
    /// When to fill the exact and z columns [default: auto, where that is cheap]
    #[arg(long, value_name = "WHEN", value_parser = ["auto", "always", "never"])]
    exact: Option<String>,
    /// Force an instruction set; the counts do not change
    #[arg(long, value_name = "LEVEL", default_value = "auto")]
    #[serde(skip)]
    simd: Simd,
}

/// A time limit as a question has it.
pub fn seconds<S: serde::Serializer>(time: &Option<Duration>, out: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_secs_f64()).serialize(out)
}

#[derive(Args, Serialize)]
pub struct Simulate {
    #[command(flatten)]
    #[serde(flatten)]
    sitting: Sitting,
    /// Stop when every interval of the printed table is within ±X
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    precision: Option<String>,
    /// The same seed gives the same counts anywhere [default: a fresh one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Play only part I of N, from 1, for `merge`; needs --seed and --out
    #[arg(long, value_name = "I/N")]
    shard: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    study: Study,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Result<()> {
        let (view, level, mut options) =
            (&self.answering.view, self.sitting.simd.level(), json!(self));
        options["table"] = json!(view.table.as_ref().filter(|table| *table != "all"));
        let question = question("simulate", &options)?;
        let answer =
            self.answering.answer(&question, |driver| with(driver, level, Driver::simd), context);
        view.show_result(answer, &context.console)
    }
}

#[derive(Args)]
pub struct Resume {
    /// The folder that `simulate --out` wrote
    dir: PathBuf,
    #[command(flatten)]
    sitting: Sitting,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    view: View,
}

impl Resume {
    pub fn run(self, context: &Context) -> Result<()> {
        let (terms, opened) =
            (Settings::new(json!(self.sitting))?.take()?, require_run(&self.dir)?);
        self.view.choose(&opened.table_names())?;
        context.signals.end_at_once(false);
        let answer = drive(context, &self.threads, |driver| {
            with(driver, self.sitting.simd.level(), Driver::simd)
                .save_to(&self.dir)
                .workbook(self.view.wants_workbook())
                .reopen(opened, &terms)
        });
        self.view.show_result(answer, &context.console)
    }
}

#[derive(Args)]
pub struct Merge {
    /// The shards' folders, or a folder that holds them; a shard given twice counts once
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// Accept missing and unfinished shards
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    answering: Answering,
}

impl Merge {
    pub fn run(self, context: &Context) -> Result<()> {
        let answer = self.answering.drive(context, |driver| driver.merge(&self.dirs, self.partial));
        self.answering.view.show_result(answer, &context.console)
    }
}

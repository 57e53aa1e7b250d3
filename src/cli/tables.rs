//! The commands that answer one question with tables.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::Context;
use super::game::{RulesOption, open};
use super::output::{Destination, View};
use super::question::{Money, Question};
use super::values::{self, Order, Simd, When};
use crate::native::thread_pool;
use crate::{Date, Report, Result, Simulation, lottery};

#[derive(Args)]
pub struct Threads {
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<usize>,
}

#[derive(Args)]
pub struct Exact {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    destination: Destination,
}

impl Exact {
    pub fn run(self, Context { console, .. }: &Context) -> Result<()> {
        let (scenario, pool) = (self.question.scenario()?, thread_pool(self.threads.threads)?);
        self.view.choose(&scenario.table_names())?;
        let report =
            self.destination.publish(json!({ "exact": scenario.description.spec }), || {
                let _meter = console.meter("", "");
                pool.install(|| scenario.exact())
            });
        self.view.show_result(report, console)
    }
}

/// The options of any sitting of a simulation.
#[derive(Args)]
struct Sitting {
    /// Exactly this many trials in all, such as 1e9, 2.5B or 10M
    #[arg(long, value_name = "N", value_parser = values::count)]
    trials: Option<u64>,
    /// Stop after this long, such as 30s or 2h
    #[arg(long, value_name = "T", value_parser = values::duration)]
    time_limit: Option<Duration>,
    /// When to fill the exact and z columns [default: auto, where that is cheap]
    #[arg(long, value_name = "WHEN")]
    exact: Option<When>,
    /// Force an instruction set; the counts do not change
    #[arg(long, value_name = "LEVEL", default_value = "auto")]
    simd: Simd,
    #[command(flatten)]
    threads: Threads,
}

/// Calls a builder's method if there is a value for it.
pub fn with<B, T>(builder: B, value: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

/// Runs a simulation with a progress bar. A signal stops it with a partial report.
pub fn watch(
    simulation: Simulation<'static>,
    label: &str,
    Context { console, signals }: &Context,
) -> Result<Report> {
    let mut meter = console.meter(label, "trials");
    signals.deferred(|stop| {
        simulation.stop_on(stop).on_progress(|progress| meter.follow(progress)).run()
    })
}

impl Sitting {
    fn run(
        &self,
        mut simulation: Simulation<'static>,
        view: &View,
        context: &Context,
    ) -> Result<()> {
        view.choose(&simulation.scenario().table_names())?;
        simulation = with(simulation, self.trials, Simulation::trials);
        simulation = with(simulation, self.time_limit, Simulation::time_limit);
        simulation = with(simulation, self.exact.map(Into::into), Simulation::exact);
        simulation = with(simulation, self.simd.level(), Simulation::simd);
        simulation = with(simulation, self.threads.threads, Simulation::threads);
        view.show_result(watch(simulation, "", context), &context.console)
    }
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    sitting: Sitting,
    /// Stop when every interval of the printed table is within ±X
    #[arg(long, value_name = "X", value_parser = values::fraction, allow_negative_numbers = true)]
    precision: Option<f64>,
    /// The same seed gives the same counts anywhere [default: a fresh one, which is shown]
    #[arg(long, value_name = "N", value_parser = values::count)]
    seed: Option<u64>,
    /// Play only part I of N, from 1, for `merge`; needs --seed and --out
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<(u64, u64)>,
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    destination: Destination,
}

impl Simulate {
    pub fn run(self, context: &Context) -> Result<()> {
        let scenario = self.question.scenario()?;
        let table = self.view.choose(&scenario.table_names())?[0];
        let mut simulation =
            with(scenario.simulation().force(self.destination.force), self.seed, Simulation::seed);
        simulation = with(simulation, self.precision, |simulation, margin| {
            simulation.precision(table, margin)
        });
        simulation = with(simulation, self.shard, |simulation, (index, count)| {
            simulation.shard(index, count)
        });
        simulation = with(simulation, self.destination.out, Simulation::save_to);
        self.sitting.run(simulation, &self.view, context)
    }
}

#[derive(Args)]
pub struct Resume {
    /// The folder that `simulate --out` wrote
    dir: PathBuf,
    #[command(flatten)]
    sitting: Sitting,
    #[command(flatten)]
    view: View,
}

impl Resume {
    pub fn run(self, context: &Context) -> Result<()> {
        self.sitting.run(Simulation::resume(&self.dir)?, &self.view, context)
    }
}

#[derive(Args)]
pub struct Merge {
    /// The shards' folders; one given twice counts once
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// Accept missing and unfinished shards
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    destination: Destination,
}

impl Merge {
    pub fn run(self, context: &Context) -> Result<()> {
        let merge =
            crate::Merge::new(self.dirs).partial(self.partial).force(self.destination.force);
        self.view.show_result(
            with(merge, self.destination.out, crate::Merge::save_to).run(),
            &context.console,
        )
    }
}

#[derive(Args)]
pub struct Backtest {
    /// The tickets, one a line
    tickets: PathBuf,
    /// The draws, one a row, as the lottery publishes them
    history: PathBuf,
    #[command(flatten)]
    rules: RulesOption,
    /// The ball columns, by name or position from 1, main balls first [default: found]
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    columns: Vec<String>,
    /// The first day to count, such as 2024-01-31
    #[arg(long, value_name = "DATE")]
    from: Option<Date>,
    /// The last day to count
    #[arg(long, value_name = "DATE")]
    to: Option<Date>,
    /// How to read dates such as 01/02/2024, where the file leaves it open
    #[arg(long, value_name = "ORDER")]
    date_order: Option<Order>,
    #[command(flatten)]
    money: Money,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    destination: Destination,
}

impl Backtest {
    pub fn run(self, context: &Context) -> Result<()> {
        let rules = self.money.apply(self.rules.lottery()?)?;
        let tickets = lottery::Tickets::read(&rules, open(&self.tickets)?)?;
        let options = lottery::Backtest {
            columns: self.columns,
            from: self.from,
            to: self.to,
            date_order: self.date_order.map(Into::into),
        };
        let report = lottery::backtest(&rules, &tickets, open(&self.history)?, &options)?;
        let subject = json!({ "backtest": report.command.to_string(), "inputs": report.inputs });
        self.view.show_result(self.destination.publish(subject, || Ok(report)), &context.console)
    }
}

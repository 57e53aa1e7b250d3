//! From arguments to a question, and from there to the output.

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::Context;
use super::bobing::BobingOptions;
use super::bullfight::BullfightOptions;
use super::game::{Game, Paths, RulesOption, file_name};
use super::lottery::LotteryOptions;
use super::output::{Destination, View};
use super::values;
use crate::base::fact;
use crate::question::Job;
use crate::{Driver, Error, Question, Report, Result};

/// `GAME [SCENARIO] [OPTIONS]`, as `exact` and `simulate` share it.
#[derive(Args, Serialize)]
pub struct Study {
    /// The game
    game: Game,
    /// bobing: roll, party. bullfight: hand, round, match, holdings. lottery: ticket, portfolio [default: the first]
    scenario: Option<String>,
    /// The tickets of a portfolio, one a line
    #[arg(value_name = "FILE", value_parser = file_name())]
    tickets: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RulesOption,
    /// Answer for each value of an option, a rule key, prize.TIER or rules: a,b,c or a..b or a..b:STEP; once or twice
    #[arg(long, value_name = "NAME=VALUES")]
    vary: Vec<String>,
    /// party, round, match: how many play [default: 10 at a party, else 3]
    #[arg(long, value_name = "N")]
    players: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    bobing: BobingOptions,
    #[command(flatten)]
    #[serde(flatten)]
    bullfight: BullfightOptions,
    #[command(flatten)]
    #[serde(flatten)]
    lottery: LotteryOptions,
}

#[derive(Args)]
pub struct Threads {
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<usize>,
}

/// The options that say how a question is answered, and not what it is.
#[derive(Args)]
pub struct Answering {
    #[command(flatten)]
    pub view: View,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten, next_help_heading = "Options")]
    pub threads: Threads,
}

/// The question that a command's options make. Each option is the setting of the same name.
pub fn question(command: &str, options: &impl Serialize) -> Result<Question> {
    let mut settings = json!(options);
    settings["ask"] = command.into();
    let stray = settings["tickets"].as_str().map(crate::Value::token);
    Question::try_from(settings).map_err(|error: Error| match stray {
        // The tickets are an operand here, and the likely cause is a list with spaces in it.
        Some(file) if error.setting() == Some("tickets") => {
            Error::invalid(fact!("stray-operand", file)).help(fact!("stray-operand-advice"))
        }
        _ => error,
    })
}

/// Calls a builder's method if there is a value for it.
pub fn with<B, T>(builder: B, value: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

/// Does `work` with a driver that shows its progress, and that a deferred signal stops.
pub fn drive<T>(context: &Context, threads: &Threads, work: impl FnOnce(Driver) -> T) -> T {
    let mut meter = context.console.meter("", "trials");
    let driver =
        with(Driver::new(), threads.threads, Driver::threads).wording(context.console.wording);
    let result =
        work(driver.stop_on(context.signals.flag()).on_progress(|progress| meter.follow(progress)));
    context.signals.end_at_once(true);
    result
}

impl Answering {
    /// Asks the question that the options of `command` make, and prints the answer.
    pub fn ask(&self, command: &str, options: &impl Serialize, context: &Context) -> Result<()> {
        let answer = self.answer(&question(command, options)?, |driver| driver, context);
        self.view.show_result(answer, &context.console)
    }

    pub fn answer(
        &self,
        question: &Question,
        adjust: impl for<'a> FnOnce(Driver<'a>) -> Driver<'a>,
        context: &Context,
    ) -> Result<Report> {
        let check = |job: &Job| {
            context.signals.end_at_once(!job.has_partial_results());
            let tables = job.tables();
            if tables.is_empty() { Ok(()) } else { self.view.choose(&tables).map(drop) }
        };
        self.drive(context, |driver| adjust(driver).answer_checked(question, &Paths, check))
    }

    pub fn drive(
        &self,
        context: &Context,
        work: impl FnOnce(Driver) -> Result<Report>,
    ) -> Result<Report> {
        let Destination { out, force } = &self.destination;
        self.view.ensure_destination(out.is_some())?;
        drive(context, &self.threads, |driver| {
            let driver = driver.force(*force).workbook(self.view.wants_workbook());
            work(with(driver, out.as_ref(), Driver::save_to))
        })
    }
}

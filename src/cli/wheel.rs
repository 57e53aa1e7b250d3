//! `oddsmith wheel`.

use std::io::Write;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::game::RulesOption;
use super::output::Format;
use super::question::{Answering, question};
use super::tables::seconds;
use super::{Context, console, values};
use crate::Result;
use crate::games::lottery::ticket_file;

#[derive(Args, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Command {
    /// Your main numbers, such as 1-12 or 3,7,11,20-25
    #[arg(required = true)]
    numbers: Vec<String>,
    /// Some play is sure to match this many...
    #[arg(long, value_name = "T")]
    r#match: String,
    /// ...if this many of your numbers are drawn
    #[arg(long, value_name = "M")]
    r#if: String,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RulesOption,
    /// The main numbers in a play, in place of --rules
    #[arg(long, value_name = "K")]
    picks: Option<String>,
    /// The second drum's numbers, which every line gets
    #[arg(long, value_name = "NUMBERS")]
    extra: Option<String>,
    /// Main numbers that are in every play
    #[arg(long, value_name = "NUMBERS")]
    bankers: Option<String>,
    /// Count on this many of the M being bankers, which takes fewer plays [default: as few as can be]
    #[arg(long, value_name = "N")]
    bankers_drawn: Option<String>,
    /// The price of one play
    #[arg(long, value_name = "AMOUNT")]
    price: Option<String>,
    /// Search for this long, such as 30s or 2h [default: 10s, unless --steps is given]
    #[arg(long, value_name = "T", value_parser = values::duration)]
    #[serde(serialize_with = "seconds")]
    time_limit: Option<Duration>,
    /// Search for this many steps, of which a core does about a million a second
    #[arg(long, value_name = "N")]
    steps: Option<String>,
    /// With --steps, the same seed gives the same wheel anywhere [default: a fresh one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Command {
    /// Prints the ticket file, unless a table or another format is asked for.
    pub fn run(self, context: &Context) -> Result<()> {
        let (view, console) = (&self.answering.view, &context.console);
        let answer = self.answering.answer(&question("wheel", &self)?, |driver| driver, context);
        match answer {
            Ok(report) if view.format == Format::Table && view.table.is_none() => {
                let file = ticket_file(&report, |fact| console.wording.say(fact));
                console::print(|out| Ok(out.write_all(file.as_bytes())?))?;
                report.warning_facts().iter().for_each(|warning| console.warn(warning.clone()));
                Ok(())
            }
            answer => view.show_result(answer, console),
        }
    }
}

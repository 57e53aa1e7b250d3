//! `oddsmith plan`.

use clap::Args;
use serde::Serialize;

use super::Context;
use super::game::RulesOption;
use super::question::Answering;
use crate::Result;

#[derive(Args, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Command {
    /// How many people will play
    #[arg(long, value_name = "N")]
    guests: String,
    /// The most guests at one table [default: 10]
    #[arg(long, value_name = "N")]
    seats: Option<String>,
    /// The time in which every table must end
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    minutes: String,
    /// The pace of play [default: 10, which is a guess]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seconds_per_turn: Option<String>,
    /// The most that the prizes of all the tables may cost
    #[arg(long, value_name = "AMOUNT")]
    budget: Option<String>,
    /// The least chance that every table ends in time [default: 0.9]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    confidence: Option<String>,
    /// usual scales the rules' stock; even makes the prizes run out together [default: usual]
    #[arg(long, value_parser = ["usual", "even"])]
    shape: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        self.answering.ask("plan", &self, context)
    }
}

//! `oddsmith audit`.

use clap::Args;
use serde::Serialize;

use super::Context;
use super::question::Answering;
use crate::Result;

#[derive(Args, Serialize)]
pub struct Command {
    #[command(flatten)]
    #[serde(skip)]
    answering: Answering,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        self.answering.ask("audit", &self, context)
    }
}

//! Games, rules and files as arguments.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use serde::Serialize;

pub use crate::question::Game;
use crate::question::Settings;
use crate::{Disk, Files, Input, Judge, Result, RuleChoice};

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.info().id.into())
    }
}

#[derive(Args, Clone, Default, Serialize)]
pub struct RulesOption {
    /// A preset (see `oddsmith rules`) or a TOML rule file [default: judge]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<String>,
    /// Change one key of the rules, such as stock.YiXiu=40; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

impl RulesOption {
    pub fn choice(&self) -> Result<RuleChoice> {
        Settings::new(serde_json::json!(self))?.take()
    }

    pub fn judge(&self, game: Game) -> Result<Judge> {
        game.judge(&self.choice()?, &Paths)
    }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Input<'static>> {
    if path == "-" { Ok(Input::new("standard input", std::io::stdin())) } else { Input::open(path) }
}

/// Parses a path into the name by which a question knows it, and which [`Paths`] opens.
pub fn file_name() -> impl clap::builder::TypedValueParser<Value = String> {
    use clap::builder::TypedValueParser;
    clap::builder::PathBufValueParser::new().map(|path| path.to_string_lossy().into_owned())
}

/// The files that the arguments name.
pub struct Paths;

impl Files for Paths {
    fn open(&self, name: &str) -> Result<Input<'_>> {
        // A path that is not Unicode lost some bytes in becoming a name.
        let given = std::env::args_os().find(|argument| argument.to_string_lossy() == name);
        open(&given.map_or_else(|| name.into(), PathBuf::from))
    }

    fn has(&self, name: &str) -> bool {
        Disk.has(name)
    }
}

//! Each game's entry in the command line.

use std::path::Path;

use clap::{Args, ValueEnum};

use crate::judge::Judge;
use crate::rules::GameInfo;
use crate::{Input, Result, bobing, bullfight, lottery};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Game {
    Bobing,
    Bullfight,
    Lottery,
}

impl Game {
    pub fn info(self) -> &'static GameInfo {
        match self {
            Self::Bobing => &bobing::INFO,
            Self::Bullfight => &bullfight::INFO,
            Self::Lottery => &lottery::INFO,
        }
    }

    pub fn judge(self, rules: &RulesOption) -> Result<Box<dyn Judge>> {
        Ok(match self {
            Self::Bobing => bobing::judge::judge(&rules.bobing()?),
            Self::Bullfight => bullfight::judge::judge(&rules.bullfight()?),
            Self::Lottery => lottery::judge::judge(&rules.lottery()?),
        })
    }
}

#[derive(Args, Clone, Default)]
pub struct RulesOption {
    /// A preset (see `oddsmith rules`) or a TOML rule file [default: judge]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<String>,
}

impl RulesOption {
    fn load<R>(&self, preset: fn(&str) -> Result<R>, read: fn(Input) -> Result<R>) -> Result<R> {
        let name = self.rules.as_deref().unwrap_or("judge");
        match preset(name) {
            Err(_) if name.contains(['.', '/', '\\']) || Path::new(name).exists() => {
                read(Input::open(name)?)
            }
            preset => preset,
        }
    }

    pub fn bobing(&self) -> Result<bobing::Rules> {
        self.load(bobing::Rules::preset, bobing::Rules::read)
    }

    pub fn bullfight(&self) -> Result<bullfight::Rules> {
        self.load(bullfight::Rules::preset, bullfight::Rules::read)
    }

    pub fn lottery(&self) -> Result<lottery::Rules> {
        self.load(lottery::Rules::preset, lottery::Rules::read)
    }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Input<'static>> {
    if path == "-" { Ok(Input::new("standard input", std::io::stdin())) } else { Input::open(path) }
}

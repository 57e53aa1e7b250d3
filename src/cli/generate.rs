//! `oddsmith generate`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::console::{self, Console};
use super::game::{Game, RulesOption};
use super::{Context, values};
use crate::base::{counted, ensure_within};
use crate::judge::{Judge, Recipe};
use crate::native::fresh_seed;
use crate::{Error, Input, Result};

pub const MAX_CASES: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layout {
    Statement,
    Luogu,
}

/// What generated inputs are like.
#[derive(Args)]
#[command(next_help_heading = "Generated inputs")]
pub struct Shape {
    /// The same seed gives the same inputs [default: a fresh one, which is shown]
    #[arg(long, value_name = "N", value_parser = values::count)]
    seed: Option<u64>,
    /// How many players [default: a few]
    #[arg(long, value_name = "N", value_parser = values::count)]
    players: Option<u64>,
    /// How many turns, rounds or tickets [default: a few dozen at most]
    #[arg(long, value_name = "N", value_parser = values::count, visible_aliases = ["turns", "rounds", "tickets"])]
    size: Option<u64>,
    /// bullfight: which layout to write [default: statement]
    #[arg(long)]
    layout: Option<Layout>,
}

impl Shape {
    pub fn recipe(&self, rare: bool) -> Recipe {
        Recipe {
            players: self.players,
            size: self.size,
            rare,
            other_layout: self.layout == Some(Layout::Luogu),
        }
    }

    pub fn rng(&self, console: &Console) -> Xoshiro256PlusPlus {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        if self.seed.is_none() {
            console.note(format_args!("Generating with --seed {seed}."));
        }
        Xoshiro256PlusPlus::seed_from_u64(seed)
    }
}

#[derive(Args)]
pub struct Command {
    /// The game
    game: Game,
    #[command(flatten)]
    rules: RulesOption,
    /// Make the rare branches common: ties, ManTangHei, empty stock, TanChu, Bombs, plates, jackpots
    #[arg(long)]
    rare: bool,
    /// Write numbered .in and .out pairs here, instead of printing one input
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many pairs [default: 10]
    #[arg(long, value_name = "N", value_parser = values::count, requires = "out", visible_alias = "count")]
    cases: Option<u64>,
    /// Replace files of the same names
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    shape: Shape,
}

impl Command {
    pub fn run(self, Context { console, .. }: &Context) -> Result<()> {
        let (judge, recipe, mut rng) =
            (self.game.judge(&self.rules)?, self.shape.recipe(self.rare), self.shape.rng(console));
        let Some(folder) = &self.out else {
            return console::print(|out| judge.generate(&recipe, &mut rng, out));
        };

        let cases = self.cases.unwrap_or(10);
        ensure_within("the number of cases", cases, 1..=MAX_CASES)?;
        let stems = (1..=cases).map(|case| {
            folder.join(format!("{case:0width$}", width = cases.to_string().len().max(2)))
        });
        if let Some(taken) = stems.clone().find(|stem| !self.force && is_taken(stem)) {
            let error =
                Error::input(taken.with_extension("in").display(), "this case is there already");
            return Err(error.help("choose another folder, or give --force to replace it"));
        }
        for stem in stems {
            let mut input = Vec::new();
            judge.generate(&recipe, &mut rng, &mut input)?;
            save_case(&*judge, &stem, &input)?;
        }
        console.note(format_args!("Wrote {} to {}.", counted(cases, "case"), folder.display()));
        Ok(())
    }
}

pub fn is_taken(stem: &Path) -> bool {
    ["in", "out"].iter().any(|extension| stem.with_extension(extension).exists())
}

/// Writes `STEM.in`, and its right answer as `STEM.out`.
pub fn save_case(judge: &dyn Judge, stem: &Path, input: &[u8]) -> Result<()> {
    let answer = judge.replay(Input::new("the case", input))?.to_string();
    if let Some(folder) = stem.parent() {
        fs::create_dir_all(folder).map_err(|cause| {
            Error::io(format!("cannot write to the folder {}", folder.display()).into(), cause)
        })?;
    }
    let files = [("in", input), ("out", answer.as_bytes())]
        .map(|(extension, bytes)| (stem.with_extension(extension), bytes));
    files.into_iter().try_for_each(|(path, bytes)| {
        fs::write(&path, bytes).map_err(|cause| Error::writing(path.display(), cause))
    })
}

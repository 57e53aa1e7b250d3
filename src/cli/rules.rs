//! `oddsmith rules`.

use std::io::Write;

use clap::{Args, ValueEnum};

use super::console;
use super::game::{Game, Paths, RulesOption};
use crate::Result;

#[derive(Args)]
pub struct Command {
    /// List only this game's presets
    game: Option<Game>,
    /// Print this preset, or this rule file, with its comments
    preset: Option<String>,
    /// Change one key of it, such as stock.YiXiu=40; may be repeated
    #[arg(long, value_name = "KEY=VALUE", requires = "preset")]
    set: Vec<String>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        console::print(|out| {
            if let Some((game, preset)) = self.game.zip(self.preset) {
                let choice = RulesOption { rules: Some(preset), set: self.set }.choice()?;
                return Ok(out.write_all(choice.text(game, &Paths)?.as_bytes())?);
            }
            for game in Game::value_variants()
                .iter()
                .filter(|&&game| self.game.is_none_or(|wanted| wanted == game))
            {
                writeln!(out, "{}", game.info().id)?;
                for about in game.info().preset_abouts() {
                    let (name, margin) = (format!("  {:20}  ", about.name), " ".repeat(24));
                    writeln!(
                        out,
                        "{}",
                        textwrap::fill(
                            &about.summary,
                            textwrap::Options::new(80)
                                .initial_indent(&name)
                                .subsequent_indent(&margin)
                        )
                    )?;
                }
                writeln!(out)?;
            }
            Ok(writeln!(
                out,
                "Use one with --rules NAME. `oddsmith rules GAME NAME` prints it, with its source."
            )?)
        })
    }
}

//! `oddsmith rules`.

use std::io::Write;

use clap::{Args, ValueEnum};

use super::console;
use super::game::Game;
use crate::Result;

#[derive(Args)]
pub struct Command {
    /// List only this game's presets
    game: Option<Game>,
    /// Print this preset as a commented rule file
    preset: Option<String>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        console::print(|out| {
            if let Some((game, preset)) = self.game.zip(self.preset) {
                return Ok(out.write_all(game.info().preset_text(&preset)?.as_bytes())?);
            }
            for game in Game::value_variants()
                .iter()
                .filter(|&&game| self.game.is_none_or(|wanted| wanted == game))
            {
                writeln!(out, "{}", game.info().id)?;
                for about in game.info().preset_abouts() {
                    let (name, margin) = (format!("  {:15}", about.name), " ".repeat(17));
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

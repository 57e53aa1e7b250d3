//! `oddsmith replay`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::game::{Game, RulesOption, open};
use super::output::Format;
use super::{Context, Status, console};
use crate::base::printable;
use crate::judge::Judge;
use crate::render::terminal::indented;
use crate::render::{CsvWriter, JsonRows};
use crate::text::Lines;
use crate::{Error, Input, Replay, Result};

#[derive(Args)]
pub struct Command {
    /// The game
    game: Game,
    /// The judge input [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    #[command(flatten)]
    rules: RulesOption,
    /// Show each turn, hand or ticket, and the rule behind it
    #[arg(long)]
    explain: bool,
    /// How to print the explanation [default: table]
    #[arg(long, requires = "explain")]
    format: Option<Format>,
    /// Compare the answer with this file, instead of printing it
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Hold the input to the statement's exact layout and limits
    #[arg(long)]
    strict: bool,
}

/// Copies what is read to a file.
struct Tee<'a>(Box<dyn Read>, &'a File);

impl Read for Tee<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.write_all(&buffer[..length]).map(|()| length)
    }
}

impl Command {
    pub fn run(self, Context { console, .. }: &Context) -> Result<Status> {
        if self.file == Path::new("-") && self.expect.as_deref() == Some(Path::new("-")) {
            return Err(Error::invalid(
                "the input and --expect cannot both come from standard input",
            ));
        }
        let (judge, input) = (self.game.judge(&self.rules)?, open(&self.file)?.strict(self.strict));
        let expected = self.expect.as_deref().map(open).transpose()?;
        if self.file == Path::new("-") && io::stdin().is_terminal() {
            console.note(
                "Waiting for a judge input on standard input; end it with Ctrl-D, or name a file.",
            );
        }
        let format = self.format.unwrap_or_default();
        let replay = if self.explain {
            self.replay_and_explain(&*judge, input, format)?
        } else {
            judge.replay(input)?
        };
        replay.warning_facts().iter().cloned().for_each(|warning| console.warn(warning));

        let Some(expected) = expected else {
            if format == Format::Table {
                console::print(|out| {
                    out.write_all(if self.explain { b"\nThe answer:\n" } else { b"" })?;
                    replay.write(out)
                })?;
            }
            return Ok(Status::Done);
        };
        let name = printable(&expected.name).into_owned();
        let difference = replay.first_difference(expected)?;
        let verdict = format!("{name}: {}", difference.as_deref().unwrap_or("the answer is right"));
        if format == Format::Table {
            console::print_line(verdict)?
        } else {
            console.note(verdict)
        }
        Ok(if difference.is_some() { Status::AnswerDiffers } else { Status::Done })
    }

    /// Reads the input twice, since nothing may be printed unless all of it is good.
    fn replay_and_explain(
        &self,
        judge: &dyn Judge,
        input: Input<'static>,
        format: Format,
    ) -> Result<Replay> {
        let (replay, again) = if self.file.is_file() {
            (judge.replay(input)?, open(&self.file)?)
        } else {
            let scratch = |cause| {
                Error::io(
                    format!(
                        "cannot keep a copy of the input in {}",
                        std::env::temp_dir().display()
                    )
                    .into(),
                    cause,
                )
            };
            let (mut copy, name) = (tempfile::tempfile().map_err(scratch)?, input.name);
            let replay =
                judge.replay(Input::new(&name, Tee(input.source, &copy)).strict(self.strict))?;
            copy.rewind().map_err(scratch)?;
            (replay, Input::new(name, copy))
        };
        console::print(|out| explain(judge, again, format, out)).map(|()| replay)
    }
}

pub fn explain(
    judge: &dyn Judge,
    input: Input,
    format: Format,
    out: &mut impl Write,
) -> Result<()> {
    let (lines, columns) = (&mut Lines::new(input), judge.step_columns());
    match format {
        Format::Table => judge.explain(lines, &mut |step| {
            writeln!(out, "{}", indented(&printable(&step.words), 0))?;
            step.details
                .iter()
                .try_for_each(|detail| writeln!(out, "{}", indented(&printable(detail), 4)))
        }),
        Format::Csv => {
            let mut rows = CsvWriter::new(columns, out)?;
            judge.explain(lines, &mut |step| rows.row(&step.cells))?;
            Ok(rows.finish()?)
        }
        Format::Json => {
            write!(out, "{{\n  \"tables\": {{\n    \"steps\": ")?;
            let mut rows = JsonRows::new(columns, &mut *out)?;
            judge.explain(lines, &mut |step| rows.row(&step.cells))?;
            rows.finish()?;
            Ok(writeln!(out, "\n  }}\n}}")?)
        }
    }
}

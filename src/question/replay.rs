//! Asking for the answer to a judge input.

use std::io::Read;

use serde::Serialize;

use super::{Computation, Files, Game, Job, RuleChoice, Settings};
use crate::base::{Error, Result, Value, fact};
use crate::table::{Invocation, Report};
use crate::text::Input;

/// The terms of [`Question::Replay`](super::Question::Replay).
///
/// The judge's output is the report's one [output](Report::outputs), `answer.txt`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ReplayQuestion {
    /// Whose problem it is.
    pub game: Game,
    /// Its rules.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// The name of the judge input.
    pub input: String,
    /// Whether to hold it to the statement's exact layout and limits.
    pub strict: bool,
    /// Its encoding, such as `gbk`. By default it is guessed.
    pub encoding: Option<String>,
    /// Whether to give the table `steps`.
    pub explain: bool,
}

impl ReplayQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            game: given.required::<String>("game")?.parse()?,
            rules: given.take()?,
            input: given.required("input")?,
            strict: given.one("strict")?.unwrap_or(false),
            encoding: given.one("encoding")?,
            explain: given.one("explain")?.unwrap_or(false),
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Job<'a>> {
        let judge = self.game.judge(&self.rules, files)?;
        Ok(Job::Compute(Computation::new(move |_| {
            let mut input = files.open(&self.input)?;
            let name = input.name.clone();
            let (replay, tables) = if self.explain {
                // It is read twice, and a pipe cannot be opened again.
                let mut bytes = Vec::new();
                input
                    .source
                    .read_to_end(&mut bytes)
                    .map_err(|cause| Error::reading(&name, cause))?;
                let input = || self.reading(Input::new(&name, &bytes[..]));
                (self.game.replay(&judge, input()?)?, vec![judge.steps(input()?)?])
            } else {
                (self.game.replay(&judge, self.reading(input)?)?, Vec::new())
            };
            let title =
                fact!("replay-title", game = Value::name(self.game.info().title), file = name);
            let mut report = Report::new(title, fact!("replay-method"), tables);
            report.commentary.warnings = replay.warning_facts().iter().cloned().collect();
            report.outputs.push(("answer.txt".into(), replay.to_string()));
            report.command = self.command();
            Ok(report)
        })))
    }

    fn command(&self) -> Invocation {
        let command = Invocation::new(["replay", self.game.info().id, &self.input]);
        let changes = self.rules.set.iter().map(|(key, value)| format!("{key}={value}"));
        changes
            .fold(command.with("rules", self.rules.rules.as_ref()), |all, it| {
                all.with("set", Some(it))
            })
            .with("encoding", self.encoding.as_ref())
            .with("strict", self.strict.then_some(""))
            .with("explain", self.explain.then_some(""))
    }

    fn reading<'a>(&self, input: Input<'a>) -> Result<Input<'a>> {
        self.encoding.as_deref().into_iter().try_fold(input.strict(self.strict), Input::encoding)
    }
}

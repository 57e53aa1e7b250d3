//! All that can be asked, as one value that every front end builds. It names no game.

mod form;
mod job;
mod options;
mod replay;
mod study;
mod sweep;
mod target;
#[cfg(test)]
mod tests;
mod values;

use std::time::Duration;

use self::options::Goal;
pub use self::options::{ExactMode, RunOptions, Shard};
pub(crate) use form::{Form, Task};
use itertools::{Itertools, chain};
pub(crate) use job::{Computation, Job};
pub(crate) use replay::Reading;
use study::{Allowance, Study};
pub(crate) use sweep::{Axis, Sweep};

use crate::base::{Error, Result, Value, fact, suggestion};
use crate::engine::SimdLevel;
use crate::game::{Context, Files, GameInfo, Kept, Options, Prepared, RuleChoice, Settings};
use crate::scenario::{Keep, Measures};
use crate::stats::Watch;

/// Anything that oddsmith answers with a [`Report`](crate::Report).
///
/// Its JSON form is one flat object. `ask` names the command, and every other key is the name of
/// one of that command's options. A value may also be text as it would be typed, such as `"1e9"`.
///
/// ```
/// use oddsmith::{Disk, Driver, Question};
///
/// let question = Question::from_json(
///     r#"{"ask": "exact", "game": "bobing", "scenario": "party", "rules": "classic", "players": 12}"#,
/// )?;
/// let report = Driver::new().answer(&question, &Disk)?;
/// let turns = report.table("summary").unwrap().row(&["turns-median"]).unwrap();
/// assert_eq!(turns.number("mean"), Some(217.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Question {
    /// Each form that it fits, with its settings there. There are several only where several games
    /// have the command, and the rules must then tell them apart.
    readings: Vec<(Form, Settings)>,
    measures: Option<Measures>,
}

impl Question {
    /// Reads the JSON form. An error names the [setting](Error::setting) that is at fault.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::new(Settings::parse(text)?, &[])
    }

    /// The JSON Schema of every question, with each option's type, default, limits and words.
    pub fn schema() -> serde_json::Value {
        form::schema(Form::all())
    }

    /// Asks an `exact` or a `simulate` for these measures, in place of its scenario's own tables.
    /// Its game may then also be `dice` or `cards`, which have no rules.
    pub fn measured(self, measures: Measures) -> Result<Self> {
        match self.readings[0].0.task {
            Task::Exact(_) | Task::Simulate(_) => Ok(Self { measures: Some(measures), ..self }),
            _ => Err(Error::invalid(fact!("own-misplaced")).about_setting("measures")),
        }
    }

    /// `operands` are values that were given by their place, and not by name.
    pub(crate) fn new(mut given: Settings, operands: &[String]) -> Result<Self> {
        let ask: String = given.take("ask")?.ok_or_else(|| Settings::missing("ask", false))?;
        let forms =
            chain!(Form::all(), Form::of_plain(Task::Exact), Form::of_plain(Task::Simulate));
        let forms = forms.filter(|form| form.ask() == ask).collect_vec();
        if forms.is_empty() {
            let suggestion = suggestion(&ask, Form::all().map(Form::ask).unique());
            return Err(Error::invalid(fact!(
                "no-such-command",
                name = Value::token(ask),
                suggestion
            )));
        }
        Self::among(forms, given, operands)
    }

    /// `forms` are those of one command.
    fn among(mut forms: Vec<Form>, mut given: Settings, operands: &[String]) -> Result<Self> {
        let command = forms[0];
        match given.take::<String>("game")? {
            Some(game) => {
                forms.retain(|form| form.game.name == game);
                if forms.is_empty() {
                    let lacking = Error::invalid(fact!("game-lacks-command", name = command.ask()));
                    return Err(GameInfo::named(&game)
                        .err()
                        .unwrap_or(lacking)
                        .about_setting("game"));
                }
            }
            None if command.is_games_own() => forms = by_preset(forms, &given)?,
            None => return Err(Settings::missing("game", true)),
        }
        let game = forms[0].game.name;
        if let Some(first) = forms[0].scenario() {
            let name = given.take("scenario")?.unwrap_or_else(|| first.to_owned());
            let found =
                forms.iter().find(|form| form.scenario() == Some(&name)).ok_or_else(|| {
                    let suggestion =
                        suggestion(&name, forms.iter().filter_map(|form| form.scenario()));
                    Error::invalid(fact!(
                        "no-such-scenario",
                        game,
                        name = Value::token(&name),
                        suggestion
                    ))
                })?;
            forms = vec![*found];
        }
        let filled = forms.into_iter().map(|form| Ok((form, form.fill(given.clone(), operands)?)));
        Ok(Self { readings: any_of(filled)?, measures: None })
    }

    /// The one reading whose game the rules are for, with those rules.
    fn reading(&self, files: &dyn Files) -> Result<(Form, &Settings, RuleChoice)> {
        let readings = self.readings.iter().map(|(form, given)| {
            let mut choice = RuleChoice::read(given)?;
            choice.rules = choice.rules.or_else(|| Some(form.entry()?.preset?.into()));
            if self.readings.len() > 1 {
                form.game.rule_text(&choice, files).map_err(|it| it.help(fact!("say-the-game")))?;
            }
            Ok((*form, given, choice))
        });
        let readings = any_of(readings).map_err(|error| match error.cause().get("name") {
            Some(Value::Token(name))
                if error.cause().kind() == "no-such-preset"
                    && error.line().is_none()
                    && self.readings.len() > 1 =>
            {
                let suggestion =
                    suggestion(name, presets(self.readings.iter().map(|(form, _)| form)));
                Error::invalid(fact!("no-game-has-preset", name = Value::token(name), suggestion))
                    .about_setting("rules")
            }
            _ => error,
        });
        readings?.into_iter().exactly_one().map_err(|several| {
            let games = Value::list(several.map(|(form, ..)| Value::token(form.game.name)));
            Error::invalid(fact!("rules-fit-several", games)).help(fact!("say-the-game"))
        })
    }

    /// Checks the question, and gets it ready to be answered. Given the time that has `elapsed`, it
    /// sets up only as many of a sweep's points as a time limit allows.
    pub(crate) fn prepare<'a>(
        &'a self,
        files: &'a dyn Files,
        fresh_seed: u64,
        elapsed: Option<&(dyn Fn() -> Duration + Sync)>,
    ) -> Result<Job<'a>> {
        // A rule file may be a pipe, and be wanted more than once.
        let kept = Kept::new(files);
        let (form, given, choice) = self.reading(&kept)?;
        Ok(match form.task {
            Task::Exact(scenario) => {
                let study =
                    Study::new(form, scenario, given, choice, kept, self.measures.as_ref())?;
                Job::Compute(match Goal::read(given)?.target {
                    Some(target) => target::solve(study, target)?,
                    None => study.sweep(None)?.into(),
                })
            }
            Task::Simulate(scenario) | Task::Test(scenario) | Task::Sample(scenario) => {
                let study =
                    Study::new(form, scenario, given, choice, kept, self.measures.as_ref())?;
                let options = RunOptions::read(given)?;
                let allowance = options
                    .time_limit
                    .zip(elapsed)
                    .map(|(limit, elapsed)| Allowance { limit, elapsed });
                Job::Simulate(study.sweep(allowance)?, options)
            }
            Task::Command(command) => {
                let Prepared { tables, time_limit, run } =
                    (command.prepare)(&choice, given, &kept)?;
                let has_rules = given.has("rules") || given.has("set");
                let work =
                    move |watch: &Watch| run(&Context { files, watch, fresh_seed, has_rules });
                Job::Compute(Computation { tables, time_limit, ..Computation::new(work) })
            }
            Task::Replay => Job::Compute(replay::prepare(form.game, choice, given, files)?),
        })
    }
}

/// The results that are good, or the first error if none is.
fn any_of<T>(results: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (good, errors): (Vec<_>, Vec<_>) = results.partition_result();
    // The one to give is from the game that made the most of the question.
    let remoteness = |error: &Error| {
        let is_anothers = matches!(
            error.cause().kind(),
            "no-such-setting" | "no-such-preset" | "rules-other-game"
        );
        (is_anothers, std::cmp::Reverse(error.line()))
    };
    errors.into_iter().min_by_key(remoteness).filter(|_| good.is_empty()).map_or(Ok(good), Err)
}

fn presets<'a>(forms: impl Iterator<Item = &'a Form>) -> impl Iterator<Item = &'static str> {
    forms.flat_map(|form| form.game.presets).map(|&(name, _)| name).unique()
}

/// Of several games' forms of one command, those whose game has the preset that is named, if any has.
fn by_preset(forms: Vec<Form>, given: &Settings) -> Result<Vec<Form>> {
    let Some(rules) = given.get::<String>("rules")? else {
        if forms.iter().all(|form| form.entry().is_some_and(|entry| entry.preset.is_none())) {
            let presets = Value::list(presets(forms.iter()));
            return Err(Error::invalid(fact!("rules-missing", presets)).about_setting("rules"));
        }
        return Ok(forms);
    };
    let has_it = |form: &Form| form.game.presets.iter().any(|&(name, _)| name == rules);
    Ok(if forms.iter().any(has_it) { forms.into_iter().filter(has_it).collect() } else { forms })
}

/// A request for the trials themselves that a simulation of the same seed plays.
#[derive(Clone, Debug)]
pub struct Sampling(Question);

impl Sampling {
    /// Reads the JSON form, which is like a [`Question`]'s without `ask`.
    pub fn from_json(text: &str) -> Result<Self> {
        Question::among(Self::forms().collect(), Settings::parse(text)?, &[]).map(Self)
    }

    /// Like [`Question::schema`]. It also has the options of `dice` and `cards`.
    pub fn schema() -> serde_json::Value {
        form::schema(Self::forms())
    }

    fn forms() -> impl Iterator<Item = Form> {
        Form::of_scenarios(Task::Sample).chain(Form::of_plain(Task::Sample))
    }

    /// Returns the seed.
    pub(crate) fn draw(
        &self,
        files: &dyn Files,
        fresh_seed: u64,
        level: SimdLevel,
        watch: &Watch,
        keep: Keep,
    ) -> Result<u64> {
        let (Form { task: Task::Sample(entry), .. }, given, choice) = self.0.reading(files)? else {
            unreachable!("a sampling has no other form")
        };
        let RunOptions { trials, seed, .. } = RunOptions::read(given)?;
        let trials = trials.ok_or_else(|| Settings::missing("trials", false))?;
        let scenario = (entry.under)(&choice, files)?(given, files)?;
        let seed = seed.unwrap_or(fresh_seed);
        scenario.sample((trials, seed), level, watch, keep).map(|()| seed)
    }
}

//! A topic under some rules, perhaps with settings that vary.

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::files::Kept;
use super::lenient::fraction;
use super::sweep::{Axis, Key, Sweep};
use super::topic::every_option;
use super::values::Values;
use super::{Assignments, Files, RuleChoice, Settings, Topic};
use crate::base::{Error, Result, Value, fact, suggestion};
use crate::scenario::Scenario;

const MAX_POINTS: u128 = 10_000;

/// What an exact or simulated question is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Study {
    /// The scenario and its options.
    #[serde(flatten)]
    pub topic: Topic,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// Up to two settings with their values: `a,b,c`, `a..b` or `a..b:STEP`. A setting is one of
    /// the scenario's options, a rule key, `prize.TIER` or `rules`.
    pub vary: Assignments,
}

impl Study {
    /// A topic under these rules, with nothing varied.
    pub fn new(topic: Topic, rules: RuleChoice) -> Self {
        Self { topic, rules, vary: Assignments::default() }
    }

    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        let (rules, vary) = (given.take()?, given.one("vary")?.unwrap_or_default());
        Ok(Self { topic: Topic::read(given)?, rules, vary })
    }

    /// The scenario at each point.
    pub(super) fn sweep(&self, files: &dyn Files) -> Result<Sweep> {
        let varied = self.varied()?;
        if varied.is_empty() {
            return Ok(self.topic.scenario(&self.rules, files)?.into());
        }
        let points =
            varied.iter().fold(1u128, |all, (_, values)| all.saturating_mul(values.count()));
        if points > MAX_POINTS {
            let cause =
                fact!("too-many-points", points = Value::text(points), most = MAX_POINTS as u64);
            return Err(Error::invalid(cause).about_setting("vary"));
        }
        let lists =
            varied.iter().map(|(_, values)| (0..values.count()).map(|at| values.get(at)).collect());
        self.sweep_over(lists.collect(), &Kept::new(files))
    }

    /// Each varied setting with its values.
    pub(super) fn varied(&self) -> Result<Vec<(&str, Values)>> {
        let names = self.vary.iter().map(|(name, _)| name).collect_vec();
        if names.len() > 2 || !names.iter().all_unique() {
            return Err(Error::invalid(fact!("vary-once-or-twice")).about_setting("vary"));
        }
        let varied = self.vary.iter().map(|(name, values)| Ok((name, Values::parse(values)?)));
        varied.collect::<Result<_>>().map_err(|error| error.about_setting("vary"))
    }

    /// The sweep in which each varied setting takes the values of its list.
    pub(super) fn sweep_over(&self, lists: Vec<Vec<String>>, files: &dyn Files) -> Result<Sweep> {
        let names = self.vary.iter().map(|(name, _)| name).collect_vec();
        let points = lists.iter().multi_cartesian_product().collect_vec();
        let scenarios: Vec<Result<Scenario>> = points
            .par_iter()
            .map(|values| {
                let point = || names.iter().copied().zip(values.iter().map(|value| &value[..]));
                point()
                    .try_fold(self.clone(), |study, (name, value)| study.with(name, value))
                    .and_then(|study| study.topic.scenario(&study.rules, files))
                    .map_err(|error| super::sweep::at_point(point(), error))
            })
            .collect();
        let scenarios = scenarios.into_iter().try_collect()?;
        let axes = self.vary.iter().zip(lists).map(|((name, written), values)| Axis {
            name: name.into(),
            written: written.into(),
            keys: keys(name, values),
        });
        Ok(Sweep { axes: axes.collect(), scenarios })
    }

    /// The study with one setting given a value.
    fn with(mut self, name: &str, value: &str) -> Result<Self> {
        if name == "rules" {
            self.rules.rules = Some(value.into());
            return Ok(self);
        }
        let (option, tier) =
            name.strip_prefix("prize.").map_or((name, None), |tier| ("prize", Some(tier)));
        let mut settings = json!(self.topic);
        let scenario = format!(
            "{} {}",
            super::lenient::typed(&settings["game"]),
            super::lenient::typed(&settings["scenario"])
        );
        let takers = every_option().filter(|(known, _)| *known == option.replace('_', "-"));
        let takers = takers.map(|(_, taker)| taker).collect_vec();
        // `draws` is a portfolio's option and a rule key. Any other misplaced option is an error.
        if takers.is_empty() || (name == "draws" && !takers.contains(&scenario)) {
            let near = |known: &&str| strsim::damerau_levenshtein(known, name) <= 1;
            if takers.is_empty()
                && let Some(meant) = every_option().map(|(known, _)| known).find(near)
                && name != "prizes"
            {
                let suggestion = suggestion(name, [meant]);
                return Err(Error::invalid(fact!("no-such-setting", name, suggestion)));
            }
            self.rules.set.push(name, value);
            return Ok(self);
        }
        match (tier, &mut settings[option.replace('_', "-")]) {
            (Some(tier), Json::Array(prizes)) => prizes.push(json!([tier, value])),
            (Some(tier), none) => *none = json!([[tier, value]]),
            (None, setting) => *setting = value.into(),
        }
        Ok(Self { topic: Topic::read(&mut Settings::new(settings)?)?, ..self })
    }
}

/// The values as a key column: numbers if all of them are, unless they are cards such as `2b`.
fn keys(name: &str, values: Vec<String>) -> Vec<Key> {
    let number =
        |text: &String| fraction(text).filter(|number| number.is_finite()).map(Key::Number);
    let numbers = values.iter().map(number).collect::<Option<_>>();
    let are_names = ["rules", "tickets", "holding", "dead"].contains(&name);
    numbers.filter(|_| !are_names).unwrap_or_else(|| values.into_iter().map(Key::Text).collect())
}

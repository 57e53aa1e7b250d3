//! A scenario under some rules, perhaps with settings that vary.

use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::Value as Json;

use super::Form;
use super::options::Variation;
use super::sweep::{Axis, Key, Sweep, at_point};
use super::values::Values;
use crate::base::{Error, Result, Value, fact, suggestion};
use crate::game::{Assignments, Builder, Field, Kept, OptionValue, Options, RuleChoice};
use crate::game::{ScenarioEntry, Settings, Syntax, fraction};
use crate::scenario::{Measures, Scenario};

const MAX_POINTS: u128 = 10_000;

/// A time limit, with the clock that it runs by.
#[derive(Clone, Copy)]
pub(super) struct Allowance<'a> {
    pub limit: Duration,
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
}

impl Allowance<'_> {
    /// Whether there is time to set more points up. The other half is for playing them.
    fn lasts(self) -> bool {
        (self.elapsed)() < (self.limit / 2).max(Duration::from_millis(300))
    }
}

/// What an exact or simulated question is about.
pub(super) struct Study<'a> {
    form: Form,
    scenario: &'static ScenarioEntry,
    given: &'a Settings,
    choice: RuleChoice,
    files: Kept<'a>,
    measures: Option<&'a Measures>,
    pub vary: Assignments,
}

/// What a varied name stands for.
enum Varied {
    Rules,
    Option(&'static Field),
    /// One name of an option that is a list of assignments, as in `prize.5+1`.
    Item(&'static Field, String),
    RuleKey,
}

impl<'a> Study<'a> {
    pub fn new(
        form: Form,
        scenario: &'static ScenarioEntry,
        given: &'a Settings,
        choice: RuleChoice,
        files: Kept<'a>,
        measures: Option<&'a Measures>,
    ) -> Result<Self> {
        Ok(Self {
            form,
            scenario,
            given,
            choice,
            files,
            measures,
            vary: Variation::read(given)?.vary,
        })
    }

    /// The scenario at each point, or at as many as an `allowance` leaves time for.
    pub fn sweep(&self, allowance: Option<Allowance>) -> Result<Sweep> {
        let varied = self.values()?;
        let points = varied.iter().fold(1u128, |all, values| all.saturating_mul(values.count()));
        if points > MAX_POINTS {
            let cause =
                fact!("too-many-points", points = Value::text(points), most = MAX_POINTS as u64);
            return Err(Error::invalid(cause).about_setting("vary"));
        }
        let lists =
            varied.iter().map(|values| (0..values.count()).map(|at| values.get(at)).collect());
        self.sweep_over(lists.collect(), allowance)
    }

    /// The values of each varied setting.
    pub fn values(&self) -> Result<Vec<Values>> {
        if self.names().count() > 2 || !self.names().all_unique() {
            return Err(Error::invalid(fact!("vary-once-or-twice")).about_setting("vary"));
        }
        let values: Result<_> = self.vary.iter().map(|(_, values)| Values::parse(values)).collect();
        values.map_err(|error| error.about_setting("vary"))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.vary.iter().map(|(name, _)| name)
    }

    /// The sweep in which each varied setting takes the values of its list.
    pub fn sweep_over(
        &self,
        lists: Vec<Vec<String>>,
        allowance: Option<Allowance>,
    ) -> Result<Sweep> {
        let (mut points, mut scenarios) = (lists.iter().multi_cartesian_product(), Vec::new());
        let asked: usize = lists.iter().map(Vec::len).product();
        let allowance = allowance.filter(|_| asked > 1);
        while scenarios.len() < asked
            && (scenarios.is_empty() || allowance.is_none_or(Allowance::lasts))
        {
            let size =
                allowance.map_or(asked, |_| rayon::current_num_threads() + scenarios.len() / 4);
            let batch = self.build_all(&points.by_ref().take(size).collect_vec())?;
            if allowance.is_some() {
                batch.par_iter().for_each(|scenario| scenario.model.prepare());
            }
            scenarios.extend(batch);
        }
        // What was built in time is cut to whole rows, and is then a sweep like any other.
        let (mut axes, mut row) = (Vec::new(), asked);
        for ((name, written), values) in self.vary.iter().zip(&lists) {
            row /= values.len();
            let kept = &values[..(scenarios.len() / row).clamp(1, values.len())];
            let written = match kept.len() < values.len() {
                true => Values::parse(written)?.first(kept.len()),
                false => written.into(),
            };
            axes.push(Axis { name: name.into(), written, keys: self.keys(name, kept) });
        }
        scenarios.truncate(axes.iter().map(|axis| axis.keys.len()).product());
        Ok(Sweep { axes, left_out: asked - scenarios.len(), scenarios })
    }

    /// Each point is a value for each varied setting.
    fn build_all(&self, points: &[Vec<&String>]) -> Result<Vec<Scenario>> {
        let point = |at: usize| self.names().zip(points[at].iter().map(|value| &value[..]));
        let placed = |at, error| {
            if self.names().next().is_none() { error } else { at_point(point(at), error) }
        };
        let asked = (0..points.len()).map(|at| self.at(point(at)).map_err(|it| placed(at, it)));
        let asked: Vec<(RuleChoice, Settings)> = asked.try_collect()?;

        // Points under the same rules read them once, and share them.
        let groups =
            (0..asked.len()).into_group_map_by(|&at| (&asked[at].0.rules, &asked[at].0.set));
        let mut built: Vec<_> = (groups.into_values().collect_vec().into_par_iter())
            .flat_map(|group| match self.builder(&asked[group[0]].0) {
                Ok(build) => {
                    group.par_iter().map(|&at| (at, self.build(&build, &asked[at].1))).collect()
                }
                Err(error) => vec![(group[0], Err(error))],
            })
            .collect();
        built.sort_unstable_by_key(|&(at, _)| at);
        built.into_iter().map(|(at, it)| it.map_err(|error| placed(at, error))).collect()
    }

    fn build(&self, builder: &Builder, given: &Settings) -> Result<Scenario> {
        let scenario = builder(given, &self.files)?;
        match self.measures {
            Some(measures) => scenario.measured(measures.clone()),
            None if self.form.game.presets.is_empty() => {
                let cause = fact!("plain-needs-measures", game = self.form.game.name);
                Err(Error::invalid(cause).about_setting("measures"))
            }
            None => Ok(scenario),
        }
    }

    fn varied(&self, name: &str) -> Varied {
        let fields = &self.scenario.entry.fields;
        let option = |name: &str| fields.iter().find(|field| field.name == name.replace('_', "-"));
        let item = name.split_once('.').and_then(|(list, item)| {
            let list = option(list).filter(|field| field.syntax == Syntax::Assignments)?;
            Some(Varied::Item(list, item.into()))
        });
        let otherwise = if name == "rules" { Varied::Rules } else { Varied::RuleKey };
        option(name).map(Varied::Option).or(item).unwrap_or(otherwise)
    }

    /// The rules and the settings at one point.
    fn at<'b>(
        &self,
        point: impl Iterator<Item = (&'b str, &'b str)>,
    ) -> Result<(RuleChoice, Settings)> {
        let (mut choice, mut given) = (self.choice.clone(), self.given.clone());
        for (name, value) in point {
            match self.varied(name) {
                Varied::Rules => choice.rules = Some(value.into()),
                Varied::RuleKey => choice.set.push(name, value),
                Varied::Option(field) => given.set(&field.name, value),
                Varied::Item(field, item) => {
                    let mut list: Assignments = given.get(&field.name)?.unwrap_or_default();
                    list.push(item, value);
                    given.set(&field.name, list.json());
                }
            }
        }
        Ok((choice, given))
    }

    /// Where a varied name is no key of the rules, the error says what it may have been meant for.
    fn builder(&self, choice: &RuleChoice) -> Result<Builder> {
        (self.scenario.under)(choice, &self.files).map_err(|error| {
            let Ok(usual) = (self.scenario.example)(&self.choice, &self.files) else {
                return error;
            };
            let is_unknown = |name: &&str| {
                matches!(self.varied(name), Varied::RuleKey)
                    && usual.description.spec.rules.get(name).is_none()
            };
            let meant = |name: &str| {
                let options = self.scenario.entry.fields.iter().map(|field| &field.name[..]);
                let near = { options }.find(|it| strsim::damerau_levenshtein(it, name) <= 1)?;
                let suggestion = suggestion(name, [near]);
                Some(Error::invalid(fact!("no-such-setting", name, suggestion)))
            };
            let mut unknown = self.names().filter(is_unknown);
            unknown
                .find_map(|name| self.form.misplaced(name).or_else(|| meant(name)))
                .unwrap_or(error)
        })
    }

    /// The values as a key column: numbers if all of them are, unless they are names, as cards are.
    fn keys(&self, name: &str, values: &[String]) -> Vec<Key> {
        let is_name = |text: &String| match self.varied(name) {
            Varied::Rules => true,
            Varied::Option(field) => (field.accept(&text[..].into()).iter())
                .any(|value: &Json| value.is_string() || value[0].is_string()),
            Varied::Item(..) | Varied::RuleKey => false,
        };
        let number = |text: &String| fraction(text).filter(|it| it.is_finite() && !is_name(text));
        let numbers = values.iter().map(|text| number(text).map(Key::Number));
        numbers
            .collect::<Option<_>>()
            .unwrap_or_else(|| values.iter().cloned().map(Key::Text).collect())
    }
}

//! Asking for a wheel.

use std::time::Duration;

use serde::Serialize;

use super::{Computation, Files, Job, RuleChoice, Settings};
use crate::base::{Amount, Error, Result, Value, ensure_within, fact};
use crate::games::lottery::{self, WHEEL_TABLES, Wheel};

/// The seconds of a search that is given neither steps nor a time.
const USUAL_TIME: f64 = 10.0;

const MAX_STEPS: u64 = 1_000_000_000_000_000;

/// The terms of [`Question::Wheel`](super::Question::Wheel). [`Wheel`] says more of most.
///
/// A list of numbers may be given as it is typed: `"1-12"` or `"3,7,11-15"`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct WheelQuestion {
    /// The lottery. With `picks` it may be left out, and any numbers up to 100 will then do.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// The price of one play.
    pub price: Option<Amount>,
    /// The main numbers to play.
    pub numbers: Vec<u8>,
    /// Some play matches this many…
    #[serde(rename = "match")]
    pub matched: u8,
    /// …whenever this many of the numbers are drawn.
    #[serde(rename = "if")]
    pub drawn: u8,
    /// The main numbers in a play.
    pub picks: Option<u8>,
    /// The second drum's numbers.
    pub extra: Vec<u8>,
    /// Main numbers that are in every play.
    pub bankers: Vec<u8>,
    /// How many of the drawn numbers must be bankers for the guarantee to hold.
    pub bankers_drawn: Option<u8>,
    /// The default is a fresh seed, which the report gives.
    pub seed: Option<u64>,
    /// The work to do, in steps of about a microsecond. Where no clock runs, it must be given.
    pub steps: Option<u64>,
    /// Stop after this many seconds. The default is 10, unless `steps` is given.
    pub time_limit: Option<f64>,
}

impl WheelQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            rules: given.take()?,
            price: given.one("price")?,
            numbers: numbers("numbers", given.required("numbers")?)?,
            matched: given.required("match")?,
            drawn: given.required("if")?,
            picks: given.one("picks")?,
            extra: numbers("extra", given.one("extra")?.unwrap_or_default())?,
            bankers: numbers("bankers", given.one("bankers")?.unwrap_or_default())?,
            bankers_drawn: given.one("bankers-drawn")?,
            seed: given.one("seed")?,
            steps: given.one("steps")?,
            time_limit: given.one("time-limit")?,
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files, fresh_seed: u64) -> Result<Job<'a>> {
        let has_rules = self.picks.is_none() || self.rules != RuleChoice::default();
        let rules = has_rules.then(|| self.rules.lottery(files)).transpose()?;
        ensure_within(fact!("wheel-step-count"), self.steps.unwrap_or(0), 0..=MAX_STEPS)
            .map_err(|error| error.about_setting("steps"))?;
        let wheel = Wheel {
            picks: self.picks,
            extra: self.extra.clone(),
            bankers: self.bankers.clone(),
            bankers_drawn: self.bankers_drawn,
            price: self.price,
            seed: self.seed.unwrap_or(fresh_seed),
            steps: self.steps,
            ..Wheel::new(self.numbers.clone(), self.matched, self.drawn)
        };
        let mut search =
            Computation::new(move |watch| lottery::wheel(rules.as_ref(), &wheel, watch));
        (search.tables, search.time_limit) = (WHEEL_TABLES.into(), Some(self.time()?));
        Ok(Job::Compute(search))
    }

    fn time(&self) -> Result<Duration> {
        let usual = if self.steps.is_some() { f64::INFINITY } else { USUAL_TIME };
        match self.time_limit.unwrap_or(usual) {
            seconds @ 0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
            _ => Err(Error::invalid(fact!("wheel-negative-time")).about_setting("time-limit")),
        }
    }
}

/// Reads items such as `7`, `1-12` and `1..12`.
fn numbers(setting: &str, items: Vec<String>) -> Result<Vec<u8>> {
    let mut numbers = Vec::new();
    for item in items {
        let ends = item.split_once("..").or(item.split_once(['-', '–', '~']));
        let (first, last) = ends.unwrap_or((&item, &item));
        match (first.parse::<u8>(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => numbers.extend(first..=last),
            _ => {
                let cause = fact!("wheel-not-numbers", item = Value::token(&item));
                return Err(Error::invalid(cause).about_setting(setting));
            }
        }
    }
    Ok(numbers)
}

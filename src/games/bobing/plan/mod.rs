//! From an organiser's facts to a shopping list.

mod empty_handed;
mod hall;
mod prices;
mod report;
mod stock;

use hall::Hall;
use serde::{Deserialize, Serialize};
use stock::Deadline;

use super::model::{Party, PartyModel};
use super::rules::{ByPrize, Rules, Stock, Values};
use crate::base::{Amount, Error, ErrorKind, Fact, Figure, Result, Value, ensure_within, fact};
use crate::rules::About;
use crate::stats::{Budget, Watch};
use crate::table::Report;

const MAX_GUESTS: u64 = 1_000_000;
const MAX_SEATS: u64 = 1000;
const MAX_TURNS: u64 = 5000;
const CONFIDENCES: [f64; 2] = [0.01, 0.999_999];
/// A guess: no measured pace is known.
const SECONDS_A_TURN: f64 = 10.0;

/// What an organiser knows beforehand: the terms of a [`plan`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Plan {
    /// From 1 to 10^6. They are spread evenly over as few tables as will seat them.
    pub guests: u64,
    /// The most guests at one table, up to 1,000. The default is 10.
    pub seats: u64,
    /// The time in which every table must end. It may hold up to 5,000 turns.
    pub minutes: f64,
    /// The pace of play. The default is a guess of 10.
    pub seconds_per_turn: Option<f64>,
    /// The most that the prizes of all the tables may cost.
    pub budget: Option<Amount>,
    /// The least chance that every table ends in time. The default is 0.9.
    pub confidence: f64,
    /// How the stock is divided among the prizes.
    pub shape: StockShape,
}

/// One table of ten, for an hour.
impl Default for Plan {
    fn default() -> Self {
        Self {
            guests: 10,
            seats: 10,
            minutes: 60.0,
            seconds_per_turn: None,
            budget: None,
            confidence: 0.9,
            shape: StockShape::Usual,
        }
    }
}

/// How a [`Plan`] divides the stock among the prizes. Each has at least one, unless it is scaled
/// from none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StockShape {
    /// In the proportions of the rules' stock.
    #[default]
    Usual,
    /// So that the prizes run out at about the same time, with no prize more plentiful than a
    /// worse one, and no room for one more.
    Even,
}

/// A plan, worked out.
struct Outcome {
    /// The rules with the plan's stock and values.
    rules: Rules,
    tables: u64,
    /// The guests at the smallest table, and at the largest.
    sizes: [u64; 2],
    turns: u64,
    in_time: f64,
    /// The turns by which the last table has ended, half the time and 95% of it.
    last_ends: [u64; 2],
    empty_handed: Figure,
    /// The games behind that figure.
    games: u64,
}

/// The most stock that lets every table end in time, and what each prize may cost: the tables
/// `stock` and `summary`, and the rule file `plan.toml` among the [outputs](Report::outputs).
///
/// Where no stock will do, the error is [`ErrorKind::NoSolution`], and says how long would.
///
/// ```
/// use oddsmith::Watch;
/// use oddsmith::bobing::{self, Plan, Rules};
///
/// let mut terms = Plan::default();
/// (terms.guests, terms.minutes) = (60, 70.0);
/// let plan = bobing::plan(&Rules::preset("classic")?, &terms, &Watch::default())?;
/// let in_time = plan.table("summary").unwrap().row(&["in-time"]).unwrap();
/// assert!(in_time.number("value").unwrap() >= 0.9);
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn plan(rules: &Rules, plan: &Plan, watch: &Watch) -> Result<Report> {
    let turns = plan.turns_allowed()?;
    let budget = Budget { watch: Some(watch), ..Budget::FULL };
    let hall = Hall::new(rules, plan.guests, plan.seats, budget);
    let stock = find_stock(rules, plan, &hall, turns)?;

    let mut planned = rules.clone();
    planned.setup.stock = Stock::new(stock);
    planned.setup.about = About { name: "plan".into(), ..About::default() };
    if let Some(budget) = plan.budget {
        let values = prices::within(budget, hall.tables(), stock, rules.setup.values);
        planned.setup.values = Some(Values::new(values.map_err(|it| it.about_setting("budget"))?));
    }
    let tables = hall.groups.iter().map(|group| {
        let party = Party { players: group.guests, ..Party::default() };
        Ok((PartyModel::new(&planned, &party)?, group.tables))
    });
    let (empty_handed, games) = empty_handed::share(&tables.collect::<Result<Vec<_>>>()?, budget)?;

    let ending = hall.ending(stock, None)?;
    let outcome = Outcome {
        rules: planned,
        tables: hall.tables(),
        sizes: [plan.guests / hall.tables(), plan.guests.div_ceil(hall.tables())],
        turns,
        in_time: ending.all_by(turns),
        last_ends: [0.5, 0.95].map(|chance| ending.turns_for(chance)),
        empty_handed,
        games,
    };
    Ok(report::new(rules, plan, &outcome))
}

fn find_stock(rules: &Rules, plan: &Plan, hall: &Hall, turns: u64) -> Result<ByPrize<u32>> {
    let deadline = Deadline { hall, turns, confidence: plan.confidence };
    let usual = rules.setup.stock.with(None);
    let least = match plan.shape {
        StockShape::Usual if usual == ByPrize::default() => {
            return Err(Error::invalid(fact!("plan-nothing-to-scale")).about_setting("shape"));
        }
        StockShape::Usual => stock::scaled(usual, 1),
        StockShape::Even => ByPrize([1; 5]),
    };
    if !deadline.fits(least)? {
        let needed = hall.ending(least, None)?.turns_for(plan.confidence);
        let cause = fact!(
            "plan-too-short",
            minutes = Value::text(plan.minutes),
            turns,
            tables = hall.tables(),
            confidence = Value::chance(plan.confidence),
            waits = rules.setup.ending.wait_for_zhuangyuan,
            needed = plan.minutes_of(needed).ceil() as u64
        );
        let error = Error::new(ErrorKind::NoSolution, cause).about_setting("minutes");
        return Err(error.help(fact!("plan-too-short-help")));
    }
    if deadline.fits(ByPrize([deadline.too_many(); 5]))? {
        return Err(Error::invalid(fact!("plan-any-stock")).about_setting("confidence"));
    }
    match plan.shape {
        StockShape::Usual => stock::usual(usual, &deadline),
        StockShape::Even => stock::even(&deadline),
    }
}

impl Plan {
    fn pace(&self) -> f64 {
        self.seconds_per_turn.unwrap_or(SECONDS_A_TURN)
    }

    fn minutes_of(&self, turns: u64) -> f64 {
        turns as f64 * self.pace() / 60.0
    }

    /// Checks the terms too.
    fn turns_allowed(&self) -> Result<u64> {
        let refuse = |name, cause: Fact| Err(Error::invalid(cause).about_setting(name));
        ensure_within(fact!("plan-number-of-guests"), self.guests, 1..=MAX_GUESTS)
            .map_err(|error| error.about_setting("guests"))?;
        ensure_within(fact!("plan-number-of-seats"), self.seats, 1..=MAX_SEATS)
            .map_err(|error| error.about_setting("seats"))?;
        for (name, time) in [("minutes", self.minutes), ("seconds-per-turn", self.pace())] {
            if !(time > 0.0 && time.is_finite()) {
                return refuse(name, fact!("plan-not-positive", name, value = Value::text(time)));
            }
        }
        if !(CONFIDENCES[0]..=CONFIDENCES[1]).contains(&self.confidence) {
            let [least, most, value] =
                [CONFIDENCES[0], CONFIDENCES[1], self.confidence].map(Value::text);
            return refuse("confidence", fact!("plan-confidence-range", least, most, value));
        }
        // A time that holds a whole number of turns must not lose one to rounding.
        let turns = (self.minutes * 60.0 / self.pace() + 1e-9) as u64;
        if turns > MAX_TURNS {
            return refuse("minutes", fact!("plan-too-long", most = MAX_TURNS, turns));
        }
        Ok(turns)
    }
}

//! A whole game.

use itertools::Itertools;
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::{describe, random_roll};
use crate::base::{counted, ensure_within, grouped};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bobing::rules::{ByPrize, Game, MAX_STOCK, Penalty, Prize};
use crate::games::bobing::simulate::{Ledger, PartyKernel};
use crate::games::bobing::{Rules, exact};
use crate::render::{percent, rounded};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity};
use crate::stats::Budget;
use crate::table::Commentary;
use crate::{Amount, Cell, Error, Result, Scenario};

const MAX_PLAYERS: u64 = 1_000_000;
const MAX_TURNS: u64 = 1_000_000_000;
/// Keeps a sum of squared values within 128 bits over the longest run.
const MAX_WORTH: Amount = Amount::from_units(5_000_000_000);

pub const TURNS: Series = Series::new("turns");
/// How many of a prize a seat wins: see [`won`].
const WON: Series = Series::new("won");
/// Whether each ordinary prize has run out at the end.
pub const RUNS_OUT: Series = Series::new("runs-out");
pub const CROWNED: Series = Series::new("crowned");
/// The worth of each seat's prizes.
pub const VALUE: Series = Series::money("value");
/// The worth of all the prizes handed out.
pub const COST: Series = Series::money("cost");

/// The series of a seat, from 0, and one of [`Prize::COLUMNS`].
pub fn won(seat: usize, column: usize) -> Series {
    WON.at(seat * Prize::COLUMNS.len() + column)
}

/// The seat and column of a series made by [`won`].
pub fn seat_and_column(series: Series) -> Option<(usize, usize)> {
    let (index, columns) = (series.index as usize, Prize::COLUMNS.len());
    (series.name == WON.name).then_some((index / columns, index % columns))
}

/// How a [`party`] is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Party {
    /// From 1 to 10^6. The default is 10.
    pub players: u64,
    /// Exactly this many turns, up to 10^9. By default the rules' ending decides.
    pub turns: Option<u64>,
    /// The stock of SanHong, SiJin, ErJu and YiXiu, each up to 10^9, in place of the rules'.
    pub stock: Option<[u32; 4]>,
    /// The chance that a roll is a TanChu. The default is 0.
    pub bounce: f64,
}

impl Default for Party {
    fn default() -> Self {
        Self { players: 10, turns: None, stock: None, bounce: 0.0 }
    }
}

/// A whole game: the tables `seats`, `length`, `winnings` and `summary`, and `value` where the
/// rules give the prizes values.
pub fn party(rules: &Rules, party: &Party) -> Result<Scenario> {
    let model = PartyModel::new(rules, party)?;
    let Party { players, turns, stock, bounce } = *party;
    let length = turns.map(|turns| format!(", {}", counted(turns, "turn"))).unwrap_or_default();
    let question = format!("a party of {}{length}", grouped(players));
    let [_, four @ ..] = model.stock.0;
    let description =
        describe(rules, "party", &question, Party { stock: Some(four), ..party.clone() })
            .with("players", Some(players))
            .with("turns", turns)
            .with(
                "stock",
                stock
                    .filter(|_| model.stock != rules.setup.stock.with(None))
                    .map(|it| it.iter().join(",")),
            )
            .with("bounce", (bounce > 0.0).then_some(bounce));
    Ok(Scenario::new(model, description))
}

/// A party that can be played.
#[derive(Clone)]
pub struct PartyModel {
    pub rules: Rules,
    pub players: usize,
    pub turns: Option<u64>,
    pub stock: ByPrize<u32>,
    /// Zero where a TanChu is simply rolled again, and so changes nothing.
    pub bounce: f64,
    /// In hundredths, in the order of [`Prize::COLUMNS`].
    pub values: Option<[u128; 6]>,
}

impl PartyModel {
    pub fn new(rules: &Rules, party: &Party) -> Result<Self> {
        let Party { players, turns, bounce, .. } = *party;
        let (setup, stock) = (&rules.setup, rules.setup.stock.with(party.stock));
        ensure_within("the number of players", players, 1..=MAX_PLAYERS)?;
        ensure_within("the number of turns", turns.unwrap_or(0), 0..=MAX_TURNS)?;
        stock.0.iter().try_for_each(|&stock| {
            ensure_within("the stock of a prize", stock.into(), 0..=MAX_STOCK)
        })?;
        if !(0.0..=1.0).contains(&bounce) {
            return Err(Error::invalid(format!("--bounce is a chance from 0 to 1, not {bounce}")));
        }
        let rerolls = setup.out_of_bowl == Penalty::RollAgain;
        if bounce == 1.0 && (turns.is_none() || rerolls) {
            let error =
                Error::invalid("with --bounce 1 no roll ever counts, so the game never ends");
            return Err(if rerolls {
                error
            } else {
                error.help("give --turns, or a lower --bounce")
            });
        }
        if stock == ByPrize::default() && turns.is_none() && !setup.ending.wait_for_zhuangyuan {
            return Err(Error::invalid("with no stock the game is over before it starts"));
        }
        let model = Self {
            rules: rules.clone(),
            players: players as usize,
            turns,
            stock,
            bounce: if rerolls { 0.0 } else { bounce },
            values: setup.values.map(|values| values.by_column().map(|value| value.0 as u128)),
        };
        if model.typical_turns() > MAX_TURNS as f64 {
            let message = format!(
                "such a game would last more than the limit of {} turns",
                grouped(MAX_TURNS)
            );
            return Err(
                Error::invalid(message).help("give --turns, a smaller --stock or a lower --bounce")
            );
        }
        if model.full_worth() > MAX_WORTH {
            return Err(Error::invalid(format!(
                "the prizes may be worth at most {} together",
                grouped(MAX_WORTH)
            )));
        }
        Ok(model)
    }

    pub fn game(&self) -> Game<'_> {
        Game::new(&self.rules, self.players, self.stock)
    }

    pub fn is_over(&self, game: &Game) -> bool {
        self.turns.map_or_else(|| game.is_over(), |turns| game.turns == turns)
    }

    /// The worth of a ZhuangYuan, if `crowned`, and of these prizes.
    pub fn worth(&self, crowned: bool, prizes: ByPrize<u32>) -> u128 {
        let counts = [u32::from(crowned)].into_iter().chain(prizes.0);
        counts
            .zip(self.values.unwrap_or_default())
            .map(|(count, value)| u128::from(count) * value)
            .sum()
    }

    fn full_worth(&self) -> Amount {
        Amount(self.worth(true, self.stock) as i128)
    }

    /// The length of a game to within a small factor, for sizing chunks.
    fn typical_turns(&self) -> f64 {
        if let Some(turns) = self.turns {
            return turns as f64;
        }
        let setup = &self.rules.setup;
        let turns_for_one = [65.0, 19.0, 25.0, 5.0, 3.0];
        let slowest =
            self.stock.0.iter().zip(turns_for_one).map(|(&stock, turns)| f64::from(stock) * turns);
        let take_all = if setup.take_all.rolls.is_empty() { f64::INFINITY } else { 46_656.0 };
        let circle = if setup.ending.finish_circle { self.players as f64 } else { 0.0 };
        slowest.fold(83.0, f64::max).min(take_all) * (1.0 + self.bounce) / (1.0 - self.bounce)
            + circle
    }

    /// How many of a prize there are, by its column.
    fn supply(stock: ByPrize<u32>, column: usize) -> f64 {
        column.checked_sub(1).map_or(1.0, |prize| stock.0[prize].into())
    }

    fn summary(&self) -> Layout {
        let mut measures = vec![
            Measure::mean("turns", TURNS, 1.0),
            Measure::percentile("turns-median", TURNS, 50),
            Measure::percentile("turns-p95", TURNS, 95),
            Measure::chance("ZhuangYuan-runs-out", CROWNED),
        ];
        let runs_out = |prize: Prize| {
            Measure::chance(format!("{}-runs-out", prize.name()), RUNS_OUT.at(prize as usize))
        };
        measures.extend(Prize::ALL.map(runs_out));
        if self.values.is_some() {
            let worth = self.full_worth().units();
            measures.push(Measure::mean("cost", Quantity::from(COST), worth));
            measures.push(Measure::fixed("stock-value", Some(worth)));
        }
        Layout::summary(measures)
    }

    fn seat_answer(&self, evidence: &Evidence) -> Option<String> {
        let prizes = |seat| {
            Prize::ALL
                .into_iter()
                .map(|prize| evidence.mean(won(seat, prize.column())))
                .sum::<Option<f64>>()
        };
        let (first, last) = (prizes(0)?, prizes(self.players - 1)?);
        let lead = match first / last - 1.0 {
            lead if lead > 0.0 && lead.is_finite() => {
                format!(": {}% more for going first", rounded(100.0 * lead, 3))
            }
            _ => String::new(),
        };
        let (first, last, seat) = (rounded(first, 3), rounded(last, 3), grouped(self.players));
        (self.players > 1).then(|| {
            format!(
                "Seat 1 wins {first} ordinary prizes on average, and seat {seat} wins {last}{lead}."
            )
        })
    }

    /// Warns where a take-all outweighs the ordinary luck of a seat, and too few can have come up.
    fn take_all_warning(&self, trials: u64) -> Option<String> {
        let chance = self.rules.setup.take_all.rolls.len() as f64 / 46_656.0;
        let largest = f64::from(self.stock.0.into_iter().max()?);
        let expected =
            trials as f64 * chance * (self.typical_turns() / self.players as f64).max(1.0);
        (chance * largest * largest > 1.0 && expected < 30.0).then(|| {
            let expected = rounded(expected, 2);
            format!("a take-all dominates each seat's means, and a seat expects only {expected} of them in this run: the intervals cannot be trusted")
        })
    }
}

impl Model for PartyModel {
    fn series(&self) -> &[Series] {
        &[TURNS, WON, RUNS_OUT, CROWNED, VALUE, COST]
    }

    fn chunk_trials(&self) -> u64 {
        let rolls = if PartyKernel::fits_lanes(self) { 1 << 23 } else { 1 << 21 };
        let games = rolls / (self.typical_turns() as u64 + 32).next_power_of_two();
        games.max(if PartyKernel::fits_lanes(self) { 64 } else { 1 })
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(PartyKernel::new(self))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut game, mut ledger) = (self.game(), Ledger::new(self));
        for _ in 0..trials {
            game.restart();
            while !self.is_over(&game) {
                if !game.skip_if_due() {
                    let bounced = self.bounce > 0.0 && rng.random_bool(self.bounce);
                    game.play((!bounced).then(|| self.rules.effect(random_roll(rng))));
                }
            }
            ledger.record(&game);
        }
        ledger.finish()
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::party(self, budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        let (stock, columns, worth) = (self.stock, Prize::COLUMNS.len(), self.full_worth().units());
        let mean = move |at: usize| {
            let (seat, column) = (at / columns, at % columns);
            let measure = match column {
                0 => Measure::chance(Prize::COLUMNS[0], won(seat, 0)),
                _ => Measure::mean(
                    Prize::COLUMNS[column],
                    won(seat, column),
                    Self::supply(stock, column),
                ),
            };
            measure.under(Cell::whole(seat + 1))
        };
        let winnings = move |at: usize| Group {
            keys: vec![Cell::whole(at / columns + 1), Cell::text(Prize::COLUMNS[at % columns])],
            ..Group::numeric(won(at / columns, at % columns))
        };
        let value = move |seat: usize| {
            Measure::mean("value", Quantity::from(VALUE.at(seat)), worth)
                .under(Cell::whole(seat + 1))
        };
        let (keys, rows) = (&["seat", "prize"], self.players * columns);
        let mut layouts = vec![
            Layout::means(
                "seats",
                "The mean number of each prize that each seat wins",
                keys,
                rows,
                mean,
            ),
            Layout::distribution(
                "length",
                "How many turns the game lasts",
                vec![Group::numeric(TURNS)],
            ),
            Layout::distributions(
                "winnings",
                "How many of each prize each seat wins",
                keys,
                rows,
                winnings,
            ),
            self.summary(),
        ];
        if self.values.is_some() {
            layouts.push(Layout::means(
                "value",
                "The mean worth of each seat's prizes",
                &["seat", "measure"],
                self.players,
                value,
            ));
        }
        layouts
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let length = || {
            let (law, mean) = (evidence.law(TURNS)?, rounded(evidence.mean(TURNS)?, 4));
            let (median, most) = (grouped(law.percentile(50)?), grouped(law.percentile(95)?));
            Some(format!(
                "The party lasts {mean} turns on average; half are over by turn {median}, and 95% by turn {most}."
            ))
        };
        let crowned = || {
            Some(format!(
                "Someone rolls a ZhuangYuan in {} of these games.",
                percent(evidence.mean(CROWNED)?)
            ))
        };
        let cost = || {
            let cost = evidence.mean(Quantity::from(COST)).filter(|_| self.values.is_some())?;
            Some(format!(
                "The table costs {}, of which {} is handed out on average.",
                grouped(self.full_worth()),
                rounded(cost, 4)
            ))
        };
        let answers = [
            if self.turns.is_none() { length() } else { crowned() },
            self.seat_answer(evidence),
            cost(),
        ];
        let warning = evidence.tally.as_ref().and_then(|tally| self.take_all_warning(tally.trials));
        Commentary::verbatim(answers, [], [warning])
    }
}

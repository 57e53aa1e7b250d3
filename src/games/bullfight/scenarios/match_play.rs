//! Many rounds, as seat 1 sees them.

use foldhash::HashMap;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::describe;
use super::round::{largest_swing, rare_hand_warning};
use crate::base::{counted, ensure_within, grouped};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::{Rules, exact, simulate};
use crate::render::percent;
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity};
use crate::stats::Budget;
use crate::table::Commentary;
use crate::{Amount, Error, Result, Scenario};

const MAX_ROUNDS: u64 = 1_000_000_000;

/// Seat 1's points when it stops, in hundredths.
pub const FINAL: Series = Series::money("final");

/// The terms of a [`match_play`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Match {
    /// From 2 to 10, as far as the cards go. The default is 3.
    pub players: u64,
    /// From 1 to 10^9. The default is 100.
    pub rounds: u64,
    /// Seat 1 is ruined, and stops, once a round leaves it this much or more down.
    pub bankroll: Option<Amount>,
}

impl Default for Match {
    fn default() -> Self {
        Self { players: 3, rounds: 100, bankroll: None }
    }
}

/// The `match` scenario, of freshly shuffled rounds for seat 1: the tables `summary` and `final`.
pub fn match_play(rules: &Rules, options: &Match) -> Result<Scenario> {
    let model = MatchModel::new(rules, options)?;
    let Match { players, rounds, bankroll } = *options;
    let stake =
        bankroll.map(|bankroll| format!(", bankroll {}", grouped(bankroll))).unwrap_or_default();
    let question = format!("a match of {players} players, {}{stake}", counted(rounds, "round"));
    let description = describe(rules, "match", &question, options)
        .with("players", Some(players))
        .with("rounds", Some(rounds))
        .with("bankroll", bankroll);
    Ok(Scenario::new(model, description))
}

/// A match that can be played.
#[derive(Clone)]
pub struct MatchModel {
    pub deal: Deal,
    pub rounds: u64,
    /// The total, in hundredths, at or below which seat 1 is ruined.
    pub ruin: i128,
}

impl MatchModel {
    pub fn new(rules: &Rules, &Match { players, rounds, bankroll }: &Match) -> Result<Self> {
        ensure_within("the number of rounds", rounds, 1..=MAX_ROUNDS)?;
        if bankroll.map(Amount::checked).transpose()? == Some(Amount::ZERO) {
            return Err(Error::invalid("the bankroll must be above 0")
                .help("leave it out to play every round"));
        }
        let ruin = bankroll.map_or(i128::MIN, |bankroll| -bankroll.0);
        Ok(Self { deal: Deal::contested(rules, players, &[], &[])?, rounds, ruin })
    }

    #[inline]
    pub fn is_over(&self, rounds: u64, total: i128) -> bool {
        rounds == self.rounds || total <= self.ruin
    }

    fn ruined(&self) -> Quantity {
        let ruin = self.ruin;
        Quantity::event(FINAL, move |total| total <= ruin)
    }
}

fn total() -> Quantity {
    Quantity::from(FINAL)
}

fn ahead() -> Quantity {
    Quantity::event(FINAL, |total| total > 0)
}

impl Model for MatchModel {
    fn series(&self) -> &[Series] {
        &[FINAL]
    }

    fn chunk_trials(&self) -> u64 {
        ((1 << 22) / self.rounds.next_power_of_two()).max(1)
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::MatchKernel::new(self))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut deck, mut hands, mut totals) =
            (self.deal.unseen.clone(), Vec::new(), HashMap::default());
        for _ in 0..trials {
            let (mut rounds, mut total) = (0, 0);
            while !self.is_over(rounds, total) {
                self.deal.shuffle(&mut deck, rng, &mut hands);
                (rounds, total) = (rounds + 1, total + self.deal.rules.settle(&hands, 0).0);
            }
            *totals.entry(total).or_default() += 1;
        }
        let mut tally = Tally::of(trials);
        tally.count_all(FINAL, totals.into_iter());
        tally
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        Ok(Exact::new(
            "a Markov chain over the exact odds of a round",
            [(FINAL, exact::match_play(self, budget)?)],
        ))
    }

    fn layouts(&self) -> Vec<Layout> {
        let summary = Layout::summary(vec![
            Measure::mean("final", total(), largest_swing(&self.deal).units()),
            Measure::chance("ahead", ahead()),
            Measure::chance("ruin", self.ruined()),
            Measure::percentile("final-p5", total(), 5),
            Measure::percentile("final-median", total(), 50),
            Measure::percentile("final-p95", total(), 95),
        ]);
        vec![
            summary,
            Layout::distribution(
                "final",
                "Seat 1's points when it stops",
                vec![Group::numeric(total())],
            ),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let has_bankroll = self.ruin > i128::MIN;
        let answer =
            evidence.mean(ahead()).zip(evidence.mean(self.ruined())).map(|(ahead, ruin)| {
                let ruin = if has_bankroll {
                    format!(", and goes broke in {}", percent(ruin))
                } else {
                    String::new()
                };
                format!("Seat 1 ends ahead in {} of matches{ruin}.", percent(ahead))
            });
        let note = (!has_bankroll).then(|| "Without --bankroll, seat 1 cannot be ruined.".into());
        let rounds = evidence.tally.as_ref().map(|tally| tally.trials as f64 * self.rounds as f64);
        Commentary::verbatim(
            [answer],
            [note],
            [rounds.and_then(|rounds| rare_hand_warning(&self.deal, rounds))],
        )
    }
}

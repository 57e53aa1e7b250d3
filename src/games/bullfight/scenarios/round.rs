//! One round, as seat 1 sees it.

use foldhash::HashMap;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::{describe, known, listed, sorted};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::rules::{Mode, Strength};
use crate::games::bullfight::{Card, Rules, exact, simulate};
use crate::render::{percent, rounded};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity};
use crate::stats::Budget;
use crate::table::Commentary;
use crate::{Amount, Cell, Result, Scenario};

/// Seat 1's [`Outcome`].
pub const OUTCOME: Series = Series::new("outcome");

/// Seat 1's net gain in hundredths and, in the low five bits, its hand's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome(pub i128);

impl Outcome {
    pub fn new(class: u8, net: Amount) -> Self {
        Self(net.0 << 5 | i128::from(class))
    }

    pub fn of(rules: &Rules, hands: &[Strength]) -> Self {
        Self::new(hands[0].class, rules.settle(hands, 0))
    }

    #[inline]
    pub fn net(self) -> i128 {
        self.0 >> 5
    }

    fn class(self) -> u8 {
        self.0 as u8 & 31
    }
}

/// How a [`round`] is dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Round {
    /// From 2 to 10, as far as the cards go. The default is 3.
    pub players: u64,
    /// Up to five of seat 1's cards.
    pub holding: Vec<Card>,
    /// Cards that cannot be dealt.
    pub dead: Vec<Card>,
}

impl Default for Round {
    fn default() -> Self {
        Self { players: 3, holding: Vec::new(), dead: Vec::new() }
    }
}

/// One round, for seat 1: the tables `net`, `by-hand` and `summary`.
pub fn round(rules: &Rules, round: &Round) -> Result<Scenario> {
    let round = Round { holding: sorted(&round.holding), dead: sorted(&round.dead), ..*round };
    let model = RoundModel(Deal::contested(rules, round.players, &round.holding, &round.dead)?);
    let question =
        format!("a round of {} players{}", round.players, known(&round.holding, &round.dead));
    let description = describe(rules, "round", &question, &round)
        .with("players", Some(round.players))
        .with("holding", listed(&round.holding))
        .with("dead", listed(&round.dead));
    Ok(Scenario::new(model, description))
}

struct RoundModel(Deal);

/// A function of the net gain, in the rounds where seat 1's hand is of `class`, or in all.
fn of_net(class: Option<u8>, view: impl Fn(i128) -> i128 + Send + Sync + 'static) -> Quantity {
    Quantity::of(OUTCOME, move |value| {
        class
            .is_none_or(|class| class == Outcome(value).class())
            .then(|| view(Outcome(value).net()))
    })
}

/// The most that seat 1 can win or lose in a round.
pub fn largest_swing(deal: &Deal) -> Amount {
    let stakes = deal.rules.multipliers.into_iter().fold(0, u32::max);
    Amount(-deal.rules.net(0, i64::from(stakes) * (deal.hands as i64 - 1), false).0)
}

/// Warns where a rare hand's stakes outweigh all others', and the run can hardly have seen it.
pub fn rare_hand_warning(deal: &Deal, rounds: f64) -> Option<String> {
    let (rules, chances) = (
        &deal.rules,
        exact::hand(&Deal { held: Vec::new(), unseen: deal.rules.shoe(), ..deal.clone() })
            .probabilities()?,
    );
    let chance = |kind| chances.get(&rules.class(kind).into()).copied().unwrap_or(0.0);
    let weight = |kind| {
        let stakes = f64::from(rules.multipliers[usize::from(rules.class(kind))]);
        chance(kind) * stakes * stakes
    };
    let total: f64 = rules.types().into_iter().map(weight).sum();
    let rare = rules
        .types()
        .into_iter()
        .find(|&kind| weight(kind) > total / 2.0 && rounds * chance(kind) < 30.0)?;
    let expected = rounded(rounds * chance(rare), 2);
    Some(format!(
        "the {rare} dominates the mean, and seat 1 expects only {expected} of them in this run: the interval cannot be trusted"
    ))
}

impl RoundModel {
    fn measures(&self, class: Option<u8>) -> Vec<Measure> {
        let chance = |name, sign: i128| {
            Measure::chance(name, of_net(class, move |net| (net.signum() == sign).into()))
        };
        let net =
            Measure::mean("net", of_net(class, |net| net).money(), largest_swing(&self.0).units());
        vec![net, chance("win", 1), chance("tie", 0), chance("loss", -1)]
    }
}

impl Model for RoundModel {
    fn series(&self) -> &[Series] {
        &[OUTCOME]
    }

    fn chunk_trials(&self) -> u64 {
        1 << 22
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::RoundKernel::new(&self.0))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (mut deck, mut hands, mut outcomes) =
            (self.0.unseen.clone(), Vec::new(), HashMap::default());
        for _ in 0..trials {
            self.0.shuffle(&mut deck, rng, &mut hands);
            *outcomes.entry(Outcome::of(&self.0.rules, &hands).0).or_default() += 1;
        }
        let mut tally = Tally::of(trials);
        tally.count_all(OUTCOME, outcomes.into_iter());
        tally
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        Ok(Exact::new("counting every deal", [(OUTCOME, exact::round(&self.0, budget)?)]))
    }

    fn layouts(&self) -> Vec<Layout> {
        let rules = &self.0.rules;
        let of_type = |kind| {
            self.measures(Some(rules.class(kind)))
                .into_iter()
                .map(move |it| it.under(Cell::text(kind)))
        };
        let by_hand: Vec<Measure> = rules.types().into_iter().flat_map(of_type).collect();
        let net = Group::numeric(of_net(None, |net| net).money());
        let title =
            "Seat 1's mean net points with each hand, and how often it ends ahead, level or behind";
        vec![
            Layout::distribution("net", "Seat 1's net points from one round", vec![net]),
            Layout::means("by-hand", title, &["hand", "measure"], by_hand.len(), move |at| {
                by_hand[at].clone()
            }),
            Layout::summary(self.measures(None)),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let answer = || {
            let share = |sign: i128| {
                evidence.mean(of_net(None, move |net| (net.signum() == sign).into())).map(percent)
            };
            let (ahead, behind) = (share(1)?, share(-1)?);
            let mean = rounded(evidence.mean(of_net(None, |net| net).money())?, 4);
            Some(format!(
                "Seat 1 gains in {ahead} of rounds and loses in {behind}; its mean net is {mean} points."
            ))
        };
        let has_banker = self.0.rules.setup.settlement.mode == Mode::Banker;
        let note = has_banker.then(|| {
            "Seat 1 plays the banker alone, so the number of players changes nothing.".into()
        });
        let warning = evidence
            .tally
            .as_ref()
            .and_then(|tally| rare_hand_warning(&self.0, tally.trials as f64));
        Commentary::verbatim([answer()], [note], [warning])
    }
}

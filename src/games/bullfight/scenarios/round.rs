//! One round, as one seat sees it.

use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::heading::{canonical, describe, known, listed, points};
use super::prospects::Prospects;
use super::seat::Seat;
use crate::base::{Fact, Result, Value, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::exact::{self, Known};
use crate::games::bullfight::model::{Deal, OUTCOME, Outcome, RAKE, TRIALS_FOR_EACH_RAKE};
use crate::games::bullfight::rules::{Card, HandType, Rules, Side};
use crate::games::bullfight::simulate;
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity, Scenario};
use crate::stats::Budget;
use crate::table::{Cell, Cells, Commentary, Plot, Unit};

/// How a [`round`] is dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Round {
    /// From 2 to 10, as far as the cards go. The default is 3.
    pub players: u64,
    /// Whose view the tables take.
    #[serde(skip_serializing_if = "Seat::is_player")]
    pub seat: Seat,
    /// Up to five of that seat's cards.
    pub holding: Vec<Card>,
    /// Cards that cannot be dealt.
    pub dead: Vec<Card>,
}

impl Default for Round {
    fn default() -> Self {
        Self { players: 3, seat: Seat::Player, holding: Vec::new(), dead: Vec::new() }
    }
}

/// One round, for one seat: the tables `net`, `by-hand`, `summary` and `par`.
pub fn round(rules: &Rules, round: &Round) -> Result<Scenario> {
    let Round { players, seat, ref holding, ref dead } = *round;
    let deal = Deal::contested(rules, seat.side(), players, holding, dead)?;
    let question =
        fact!("round-title", players, banker = !seat.is_player(), known = known(holding, dead));
    let options = Round { holding: canonical(holding), dead: canonical(dead), ..*round };
    let description = describe(rules, "round", question, options)
        .with("players", Some(players))
        .with("seat", seat.setting())
        .with("holding", listed(holding))
        .with("dead", listed(dead));
    Ok(Scenario::new(RoundModel { prospects: Prospects::new(&deal), deal }, description))
}

struct RoundModel {
    deal: Deal,
    prospects: Prospects,
}

/// A function of the net gain, in the rounds where the seat's hand is of `class`, or in all.
fn of_net(class: Option<u8>, view: impl Fn(i128) -> i128 + Send + Sync + 'static) -> Quantity {
    Quantity::of(OUTCOME, move |value| {
        class
            .is_none_or(|class| class == Outcome(value).class())
            .then(|| view(Outcome(value).net()))
    })
}

/// Whether the net gain has this sign.
fn ends(class: Option<u8>, sign: i128) -> Quantity {
    of_net(class, move |net| (net.signum() == sign).into()).within(0..=1)
}

impl RoundModel {
    fn is_banker(&self) -> bool {
        self.deal.side == Side::Banker
    }

    fn net(&self, class: Option<u8>) -> Quantity {
        let known = class.map_or(Known::NET, |class| Known::NET_WITH_CLASS.at(class.into()));
        of_net(class, |net| net).money().within(self.prospects.nets(class)).or_known_as(known)
    }

    fn edge(&self) -> Quantity {
        let (least, most) = self.prospects.nets(None).into_inner();
        let loss = of_net(None, |net| -net).within(-most..=-least).or_known_as(Known::LOSS);
        loss.share_of(self.deal.rules.setup.settlement.base.0)
    }

    fn rake(&self) -> Quantity {
        let rake = match self.deal.rules.has_rake() {
            true => Quantity::of(RAKE, |value| (value > 0).then(|| value - 1)),
            false => of_net(None, |_| 0),
        };
        rake.money()
            .within(0..=self.deal.rules.greatest_rake(self.deal.players).0)
            .or_known_as(Known::RAKE)
    }

    fn measures(&self, class: Option<u8>) -> Vec<Measure> {
        let chance = |name, sign| Measure::chance(name, ends(class, sign));
        vec![
            Measure::average("net", self.net(class)),
            chance("win", 1),
            chance("tie", 0),
            chance("loss", -1),
        ]
    }

    fn by_hand(&self) -> Layout {
        let rules = &self.deal.rules;
        let of_type = |kind| {
            self.measures(Some(rules.class(kind)))
                .into_iter()
                .map(move |it| it.under(Cell::text(kind)))
        };
        let measures: Vec<Measure> = rules.types().into_iter().flat_map(of_type).collect();
        let title = fact!("round-by-hand-title", banker = self.is_banker());
        Layout::means("by-hand", title, &["hand", "measure"], measures.len(), move |at| {
            measures[at].clone()
        })
    }

    fn par(&self) -> Layout {
        let rules = &self.deal.rules;
        let line = |kind: HandType| {
            let class = rules.class(kind);
            let (least, most) = self.prospects.nets(Some(class)).into_inner();
            let is_dealt = Quantity::event(OUTCOME, move |value| Outcome(value).class() == class);
            let contribution = Quantity::of(OUTCOME, move |value| {
                Some(if Outcome(value).class() == class { Outcome(value).net() } else { 0 })
            });
            let contribution = contribution.money().within(least.min(0)..=most.max(0));
            (
                kind,
                is_dealt.or_known_as(Known::IS_CLASS.at(class.into())),
                rules.setup.multiplier(kind, self.deal.side).units(),
                ends(Some(class), 1),
                contribution.or_known_as(Known::CONTRIBUTION.at(class.into())),
            )
        };
        let lines: Vec<_> = rules.types().into_iter().map(line).collect();
        let columns = &["hand", "probability", "pays", "win", "contribution"];
        Layout::custom(
            "par",
            fact!("round-par-title", banker = self.is_banker()),
            columns,
            1,
            move |evidence| {
                let evidence = as_found(evidence);
                let row = |(kind, is_dealt, pays, wins, contribution)| {
                    Cells::from(vec![Cell::text(kind)])
                        .chance(evidence.figure(is_dealt))
                        .number(Some(pays))
                        .chance(evidence.figure(wins))
                        .money(evidence.figure(contribution))
                };
                lines.iter().cloned().map(row).collect()
            },
        )
    }

    fn answer(&self, evidence: &Evidence) -> Option<Fact> {
        let (banker, mean) =
            (self.is_banker(), points(&self.deal.rules, evidence.figure(self.net(None))?));
        let [ahead, behind] =
            [1, -1].map(|sign| evidence.figure(ends(None, sign)).map(Value::chance));
        Some(match ahead.zip(behind) {
            Some((ahead, behind)) => fact!("round-answer", banker, ahead, behind, mean),
            None => fact!("round-mean", banker, mean),
        })
    }

    fn house_answer(&self, evidence: &Evidence) -> Option<Fact> {
        let rules = &self.deal.rules;
        let edge =
            evidence.figure(self.edge()).filter(|_| rules.has_banker() || rules.has_rake())?;
        let rake = evidence
            .figure(self.rake())
            .filter(|_| rules.has_rake())
            .map(|rake| points(rules, rake));
        Some(fact!("round-house", banker = self.is_banker(), edge = Value::chance(edge), rake))
    }
}

/// The evidence that a report's own method found: a simulation's without the exact figures beside it.
pub fn as_found(evidence: &Evidence) -> Evidence {
    let mut found = evidence.clone();
    found.exact.take_if(|_| evidence.tally.is_some());
    found
}

impl Model for RoundModel {
    fn series(&self) -> &[Series] {
        if self.deal.rules.has_rake() { &[OUTCOME, RAKE] } else { &[OUTCOME] }
    }

    fn chunk_trials(&self) -> u64 {
        1 << 22
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::RoundKernel::new(&self.deal))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (deal, table) = (&self.deal, self.deal.whole_table());
        let mut tally = deal.tally_plainly(OUTCOME, trials, |deck, hands| {
            deal.shuffle(deck, rng, hands);
            deal.outcome(hands).0
        });
        if deal.rules.has_rake() {
            tally.merge(&table.tally_plainly(
                RAKE,
                trials.div_ceil(TRIALS_FOR_EACH_RAKE),
                |deck, hands| {
                    table.shuffle(deck, rng, hands);
                    table.table_rake(hands).0 + 1
                },
            ));
            tally.trials = trials;
        }
        tally
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::round(&self.deal, budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        let net = Group::numeric(of_net(None, |net| net).money());
        let mut summary = self.measures(None);
        summary.push(Measure::average("edge", self.edge()).shown_as(Unit::Chance));
        summary.push(Measure::average("rake", self.rake()));
        vec![
            Layout::distribution(
                "net",
                fact!("round-net-title", banker = self.is_banker()),
                vec![net],
            ),
            self.by_hand(),
            Layout::summary(summary),
            self.par().with_plots(|_| vec![Plot::Bars("contribution")]),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let (rules, banker, tally) = (&self.deal.rules, self.is_banker(), evidence.tally.as_ref());
        let hand = self
            .prospects
            .certain_type()
            .map(|kind| fact!("round-hand-known", banker, hand = Value::name(kind)));
        let alone = (rules.has_banker() && !banker)
            .then(|| fact!("round-plays-alone", has_rake = rules.has_rake()));
        let rake = (rules.has_rake() && tally.is_some())
            .then(|| fact!("round-rake-apart", trials = TRIALS_FOR_EACH_RAKE));
        let warning = tally.and_then(|tally| self.prospects.rare_hand_warning(tally.trials as f64));
        Commentary::new(
            [hand, self.answer(evidence), self.house_answer(evidence)],
            [alone, rake],
            [warning],
        )
    }
}

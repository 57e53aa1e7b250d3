//! Many rounds, as one seat sees them.

use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::heading::{describe, points};
use super::prospects::Prospects;
use super::seat::Seat;
use crate::base::{Amount, Result, Value, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::bullfight::model::{Deal, FINAL, Session};
use crate::games::bullfight::rules::{Rules, Side};
use crate::games::bullfight::{exact, simulate};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity, Scenario};
use crate::stats::Budget;
use crate::table::Commentary;

/// The terms of a [`match_play`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Match {
    /// From 2 to 10, as far as the cards go. The default is 3.
    pub players: u64,
    /// Whose view the tables take.
    #[serde(skip_serializing_if = "Seat::is_player")]
    pub seat: Seat,
    /// From 1 to 10^9. The default is 100.
    pub rounds: u64,
    /// The seat is ruined, and stops, once a round leaves it this much or more down.
    pub bankroll: Option<Amount>,
}

impl Default for Match {
    fn default() -> Self {
        Self { players: 3, seat: Seat::Player, rounds: 100, bankroll: None }
    }
}

/// The `match` scenario, of freshly shuffled rounds for one seat: the tables `summary` and `final`.
pub fn match_play(rules: &Rules, options: &Match) -> Result<Scenario> {
    let Match { players, seat, rounds, bankroll } = *options;
    let session =
        Session::new(Deal::contested(rules, seat.side(), players, &[], &[])?, rounds, bankroll)?;
    let question = fact!("match-title", players, rounds, bankroll, banker = !seat.is_player());
    let description = describe(rules, "match", question, options)
        .with("players", Some(players))
        .with("seat", seat.setting())
        .with("rounds", Some(rounds))
        .with("bankroll", bankroll);
    Ok(Scenario::new(MatchModel { prospects: Prospects::new(&session.deal), session }, description))
}

struct MatchModel {
    session: Session,
    prospects: Prospects,
}

fn ahead() -> Quantity {
    Quantity::event(FINAL, |total| total > 0)
}

impl MatchModel {
    fn is_banker(&self) -> bool {
        self.session.deal.side == Side::Banker
    }

    fn ruined(&self) -> Quantity {
        let ruin = self.session.ruin;
        Quantity::event(FINAL, move |total| total <= ruin)
    }

    fn total(&self) -> Quantity {
        let Session { ref deal, rounds, ruin } = self.session;
        let (least, most) = self.prospects.nets(None).into_inner();
        if i128::from(rounds) * least > ruin {
            return Quantity::from(FINAL).within(least..=most).summed(rounds);
        }
        // By Hoeffding's inequality, a game that does not favour the seat leaves it more than four
        // times the root of its rounds, in widths of a round's range, ahead once in 10^13 matches.
        let terms = deal.rules.terms(deal.side);
        let is_no_better =
            terms.win.iter().zip(terms.loss).all(|(&win, loss)| win <= loss) && terms.tie[0] <= 0;
        let likely = if is_no_better {
            4 * i128::from(rounds.isqrt() + 1) * (most - least)
        } else {
            i128::MAX
        };
        Quantity::from(FINAL).within(ruin + least..=likely.min(i128::from(rounds) * most))
    }
}

impl Model for MatchModel {
    fn series(&self) -> &[Series] {
        &[FINAL]
    }

    fn chunk_trials(&self) -> u64 {
        ((1 << 22) / self.session.rounds.next_power_of_two()).max(1)
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        Box::new(simulate::MatchKernel::new(&self.session))
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let deal = &self.session.deal;
        deal.tally_plainly(FINAL, trials, |deck, hands| {
            let (mut rounds, mut total) = (0, 0);
            while !self.session.is_over(rounds, total) {
                deal.shuffle(deck, rng, hands);
                (rounds, total) = (rounds + 1, total + deal.outcome(hands).net());
            }
            total
        })
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::match_play(&self.session, budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        let summary = Layout::summary(vec![
            Measure::average("final", self.total()),
            Measure::chance("ahead", ahead()),
            Measure::chance("ruin", self.ruined()),
            Measure::percentile("final-p5", FINAL, 5),
            Measure::percentile("final-median", FINAL, 50),
            Measure::percentile("final-p95", FINAL, 95),
        ]);
        let title = fact!("match-final-title", banker = self.is_banker());
        vec![summary, Layout::distribution("final", title, vec![Group::numeric(FINAL)])]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let (banker, has_bankroll) = (self.is_banker(), self.session.has_bankroll());
        let ruin = evidence.figure(self.ruined()).filter(|_| has_bankroll).map(Value::chance);
        let mean = || {
            Some(fact!(
                "match-mean",
                banker,
                mean = points(&self.session.deal.rules, evidence.figure(self.total())?)
            ))
        };
        let answer = evidence
            .figure(ahead())
            .map(|ahead| fact!("match-answer", banker, ahead = Value::chance(ahead), ruin));
        let note = (!has_bankroll).then(|| fact!("match-cannot-be-ruined", banker));
        let rounds =
            evidence.tally.as_ref().map(|tally| tally.trials as f64 * self.session.rounds as f64);
        let warning = rounds.and_then(|rounds| self.prospects.rare_hand_warning(rounds));
        Commentary::new([answer.or_else(mean)], [note], [warning])
    }
}

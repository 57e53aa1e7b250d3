//! A wager's tables.

use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::base::{Amount, Result, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::lottery::exact;
use crate::games::lottery::model::{
    ANY_PRIZE, BEST, IN_TIER, Kind, Ledger, PAYOUT, TIER, WINNERS, Wager,
};
use crate::games::lottery::rules::{Machine, Ticket};
use crate::games::lottery::simulate::{PortfolioKernel, TicketKernel};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity};
use crate::stats::Budget;
use crate::table::Commentary;

impl Wager {
    /// The top prize at which a ticket returns its price, where no other amount is missing.
    pub fn break_even_jackpot(&self) -> Option<f64> {
        let (rules, draws) = (&self.rules, f64::from(self.rules.setup.draws));
        let (jackpot, others) =
            rules.tiers.split_first().filter(|(jackpot, _)| jackpot.amount.is_none())?;
        let weight = |tier| draws * rules.chance(tier) * rules.mean_multiplier(tier);
        let returned = others
            .iter()
            .map(|tier| Some(tier.amount?.units() * weight(tier)))
            .sum::<Option<f64>>()?;
        Some(((rules.price?.units() - returned) / weight(jackpot)).max(0.0))
    }

    /// Whether the payout is more than the cost, where both are known.
    pub fn profit(&self) -> Option<Quantity> {
        let cost = self.cost().filter(|_| self.rules.has_amounts())?;
        Some(Quantity::event(PAYOUT, move |payout| payout > cost.0))
    }

    fn tiers(&self, series: Series) -> Vec<Group> {
        let rules = &self.rules;
        let can_miss = rules.tiers.iter().map(|tier| tier.ways).sum::<u128>() < rules.draws();
        let names = (0..rules.tiers.len() + usize::from(can_miss))
            .map(|tier| (rules.tier_name(tier).into(), tier as i128));
        vec![Group::named(series, names)]
    }

    fn summary(&self) -> Layout {
        let rules = &self.rules;
        let top_multiplier = |multiplied| {
            rules.multipliers.last().filter(|_| multiplied).map_or(1.0, |&top| top.into())
        };
        let prizes = rules
            .tiers
            .iter()
            .filter_map(|tier| Some(tier.amount?.units() * top_multiplier(tier.multiplied)));
        let reach = prizes.fold(0.0, f64::max);
        let cost = self.cost().filter(|&cost| cost > Amount::ZERO && rules.has_amounts());
        let or_empty = |name: &str, measure: Option<Measure>| {
            measure.unwrap_or_else(|| Measure::fixed(name, None))
        };
        let payout = Quantity::from(PAYOUT);
        let mut measures = vec![
            Measure::chance("any-prize", ANY_PRIZE),
            or_empty(
                "payout",
                rules.has_amounts().then(|| Measure::mean("payout", payout.clone(), reach)),
            ),
            Measure::fixed("cost", self.cost().map(Amount::units)),
            or_empty(
                "return",
                cost.map(|cost| {
                    Measure::mean("return", payout.share_of(cost.0), reach / cost.units())
                }),
            ),
            or_empty("profit", self.profit().map(|profit| Measure::chance("profit", profit))),
            Measure::fixed("break-even-jackpot", self.break_even_jackpot()),
        ];
        if self.kind == Kind::Portfolio {
            measures.push(Measure::mean("winners", WINNERS, 1.0));
            let in_tier = |at: usize| {
                Measure::mean(format!("winners-{}", rules.tier_name(at)), IN_TIER.at(at), 1.0)
            };
            measures.extend((0..rules.tiers.len()).map(in_tier));
        }
        Layout::summary(measures)
    }
}

impl Model for Wager {
    fn series(&self) -> &[Series] {
        &[TIER, BEST, WINNERS, ANY_PRIZE, PAYOUT, IN_TIER]
    }

    fn chunk_trials(&self) -> u64 {
        match self.kind {
            Kind::Ticket => 1 << 24,
            Kind::Portfolio => ((1 << 27)
                / (self.drawings * (self.tickets.plays() + 32)).next_power_of_two())
            .max(512),
        }
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        match self.kind {
            Kind::Ticket => Box::new(TicketKernel::new(self)),
            Kind::Portfolio => Box::new(PortfolioKernel::new(self)),
        }
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        let (rules, plays) = (&self.rules, self.tickets.expanded().collect::<Vec<Ticket>>());
        let (mut machine, mut ledger) = (Machine::new(rules.drums), Ledger::new(self));
        let mut wins = vec![0; rules.tiers.len() + 1];
        if self.kind == Kind::Ticket && self.drawings == 1 {
            (0..trials).for_each(|_| wins[rules.tier(plays[0], machine.draw(rng))] += 1);
            for (tier, times) in wins.into_iter().enumerate() {
                ledger.record_ticket(&[tier], times, &mut || {
                    rules.multipliers.choose(rng).copied().unwrap_or(1)
                });
            }
            return ledger.finish(trials);
        }
        for _ in 0..trials {
            wins.fill(0);
            for _ in 0..self.drawings {
                let draw = machine.draw(rng);
                plays.iter().for_each(|&play| wins[rules.tier(play, draw)] += 1);
            }
            ledger.record(&wins, 1, &mut || rules.multipliers.choose(rng).copied().unwrap_or(1));
        }
        ledger.finish(trials)
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::wager(self, budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        let payout = self.rules.has_amounts().then(|| Group::numeric(Quantity::from(PAYOUT)));
        match self.kind {
            Kind::Ticket => vec![
                Layout::distribution("tiers", fact!("lottery-tiers-title"), self.tiers(TIER)),
                self.summary(),
            ],
            Kind::Portfolio => vec![
                Layout::distribution("best", fact!("lottery-best-title"), self.tiers(BEST)),
                Layout::distribution(
                    "winners",
                    fact!("lottery-winners-title"),
                    vec![Group::numeric(WINNERS)],
                ),
                Layout::distribution(
                    "payout",
                    fact!("lottery-payout-title"),
                    payout.into_iter().collect(),
                ),
                self.summary(),
            ],
        }
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        super::commentary::of(self, evidence)
    }
}

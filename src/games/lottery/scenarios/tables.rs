//! A wager's tables.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use rand_xoshiro::Xoshiro256PlusPlus;

use crate::base::{Amount, Result, fact};
use crate::engine::{AnyKernel, Series, Tally};
use crate::games::lottery::exact::{self, STEPS, Worth};
use crate::games::lottery::model::{
    ANY_PRIZE, BEST, Bounds, IN_TIER, Kind, PAYOUT, PROFIT, TIER, VALUE, WINNERS, Wager,
};
use crate::games::lottery::rules::Tier;
use crate::games::lottery::simulate::{self, PortfolioKernel, TicketKernel};
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Quantity};
use crate::stats::Budget;
use crate::table::{Cell, Cells, Commentary, Plot, Unit};

/// A wager, with what is worked out about it when a table first needs it.
#[derive(Clone)]
pub struct Tables {
    pub wager: Arc<Wager>,
    bounds: Arc<OnceLock<Bounds>>,
    worth: Arc<OnceLock<Worth>>,
    guarantees: Arc<OnceLock<Vec<Option<u8>>>>,
}

impl Tables {
    pub fn new(wager: Wager) -> Self {
        let (bounds, worth, guarantees) = Default::default();
        Self { wager: Arc::new(wager), bounds, worth, guarantees }
    }

    pub fn worth(&self) -> &Worth {
        self.worth.get_or_init(|| Worth::new(&self.wager))
    }

    /// The mean payout, in units, after one of the [`STEPS`].
    pub fn value(&self, evidence: &Evidence, step: usize) -> Option<f64> {
        let exact = || Some((evidence.exact.as_ref()?.law)(VALUE.at(step))?.moments()?.mean);
        Some(self.worth().steps[step].or_else(exact)? / 100.0)
    }

    pub fn payout(&self) -> Quantity {
        self.total(PAYOUT, &self.bounds().payout)
    }

    /// Whether the payout is more than the cost, where both are known.
    pub fn profit(&self) -> Option<Quantity> {
        let cost = self.wager.cost().filter(|_| self.wager.rules.has_amounts())?;
        Some(Quantity::event(PAYOUT, move |payout| payout > cost.0).or_known_as(PROFIT))
    }

    /// The cost, where a payout can be given as a share of it.
    pub fn stake(&self) -> Option<Amount> {
        self.wager.cost().filter(|&cost| cost > Amount::ZERO && self.wager.rules.has_amounts())
    }

    pub fn break_even_jackpot(&self) -> Option<f64> {
        Some(self.worth().break_even? / 100.0)
    }

    fn bounds(&self) -> &Bounds {
        self.bounds.get_or_init(|| Bounds::new(&self.wager))
    }

    /// A series that adds up the draws, each of which lies within `range`.
    fn total(&self, series: Series, range: &RangeInclusive<i128>) -> Quantity {
        Quantity::from(series).within(range.clone()).summed(self.wager.drawings)
    }

    fn by_tier(&self, series: Series) -> Vec<Group> {
        let rules = &self.wager.rules;
        let can_miss = rules.tiers.iter().map(|tier| tier.ways).sum::<u128>() < rules.draws();
        let names = (0..rules.tiers.len() + usize::from(can_miss))
            .map(|tier| (rules.tier_name(tier).into(), tier as i128));
        vec![Group::named(series, names)]
    }

    fn tiers(&self) -> Layout {
        let tables = self.clone();
        let money = move |_: &Evidence, rank: i128| {
            let (rules, rank) = (&tables.wager.rules, rank as usize);
            let nothing = rules.has_amounts().then_some(Amount::ZERO);
            let prize = rules.tiers.get(rank).map_or(nothing, Tier::prize);
            let contribution = tables.worth().contributions.get(rank).copied().unwrap_or(Some(0.0));
            Cells::from(vec![Cell::amount(prize)])
                .money(prize.and(contribution).map(|it| it / 100.0))
        };
        Layout::distribution("tiers", fact!("lottery-tiers-title"), self.by_tier(TIER))
            .with_columns(&["prize", "contribution"], money)
    }

    fn summary(&self) -> Layout {
        let (wager, rules) = (&self.wager, &self.wager.rules);
        let or_empty = |name: &'static str, quantity: Option<Quantity>, measure: fn(_, _) -> _| {
            quantity.map_or(Measure::fixed(name, None), |quantity| measure(name, quantity))
        };
        let share = self.stake().map(|cost| self.payout().share_of(cost.0));
        let mut measures = vec![
            Measure::chance("any-prize", ANY_PRIZE),
            or_empty("payout", rules.has_amounts().then(|| self.payout()), Measure::average),
            Measure::fixed("cost", wager.cost().map(Amount::units)).shown_as(Unit::Money),
            or_empty("return", share, Measure::average).shown_as(Unit::Chance),
            or_empty("profit", self.profit(), Measure::chance),
            Measure::fixed("break-even-jackpot", self.break_even_jackpot()).shown_as(Unit::Money),
        ];
        if wager.kind == Kind::Portfolio {
            let Bounds { winners, in_tier, .. } = self.bounds();
            measures.push(Measure::average("winners", self.total(WINNERS, winners)));
            measures.extend(rules.tiers.iter().zip(in_tier).map(|(tier, range)| {
                let wins = self.total(IN_TIER.at(tier.rank), range);
                Measure::average(format!("winners-{}", tier.name), wins)
            }));
        }
        Layout::summary(measures)
    }

    fn value_steps(&self) -> Layout {
        let tables = self.clone();
        let rows = move |evidence: &Evidence| {
            let steps = STEPS.iter().enumerate().filter(|_| tables.wager.rules.has_amounts());
            let row = |(step, name)| {
                let payout = tables.value(evidence, step);
                let share = payout.zip(tables.stake()).map(|(payout, cost)| payout / cost.units());
                Cells::from(vec![Cell::text(name)]).money(payout).chance(share)
            };
            steps.map(row).collect()
        };
        Layout::custom(
            "value",
            fact!("lottery-value-title"),
            &["step", "payout", "return"],
            1,
            rows,
        )
        .with_plots(|_| vec![Plot::Bars("payout")])
    }

    fn guarantee(&self) -> Layout {
        let tables = self.clone();
        let rows = move |_: &Evidence| {
            let matches = tables.guarantees.get_or_init(|| exact::guarantees(&tables.wager));
            let row = |(drawn, certain): (u8, &Option<u8>)| {
                vec![Cell::whole(drawn), certain.map_or(Cell::Empty, Cell::whole)]
            };
            (1..).zip(matches).map(row).collect()
        };
        Layout::custom("guarantee", fact!("lottery-guarantee-title"), &["drawn", "match"], 1, rows)
    }
}

impl Model for Tables {
    fn series(&self) -> &[Series] {
        &[TIER, BEST, WINNERS, ANY_PRIZE, PAYOUT, IN_TIER]
    }

    fn chunk_trials(&self) -> u64 {
        let work = self.wager.drawings * (self.wager.tickets.plays() + 32);
        match self.wager.kind {
            Kind::Ticket => 1 << 24,
            Kind::Portfolio => ((1 << 27) / work.next_power_of_two()).max(512),
        }
    }

    fn kernel(&self) -> Box<dyn AnyKernel> {
        match self.wager.kind {
            Kind::Ticket => Box::new(TicketKernel::new(&self.wager)),
            Kind::Portfolio => Box::new(PortfolioKernel::new(&self.wager)),
        }
    }

    fn plain(&self, trials: u64, rng: &mut Xoshiro256PlusPlus) -> Tally {
        simulate::plain(&self.wager, trials, rng)
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        exact::wager(&self.wager, self.worth(), budget)
    }

    fn layouts(&self) -> Vec<Layout> {
        if self.wager.kind == Kind::Ticket {
            return vec![self.tiers(), self.summary(), self.value_steps()];
        }
        let payouts = self.wager.rules.has_amounts().then(|| Group::numeric(PAYOUT));
        vec![
            Layout::distribution("best", fact!("lottery-best-title"), self.by_tier(BEST)),
            Layout::distribution(
                "winners",
                fact!("lottery-winners-title"),
                vec![Group::numeric(WINNERS)],
            ),
            Layout::distribution("payout", fact!("lottery-payout-title"), Vec::from_iter(payouts)),
            self.summary(),
            self.value_steps(),
            self.guarantee(),
        ]
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        super::commentary::of(self, evidence)
    }
}

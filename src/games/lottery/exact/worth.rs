//! The mean payout, tier by tier, from the advertised prizes down to what the winner keeps.
//!
//! Means add up, so each play can be taken by itself. Only a shared pool needs more: how many of
//! one's own plays win it together.

use std::cell::LazyCell;

use itertools::Itertools;

use super::counts::Counts;
use crate::games::lottery::model::{IN_TIER, Spread, Wager};
use crate::games::lottery::rules::{Balls, Draw, Terms, Tier};
use crate::stats::{Budget, Law, choose};

/// The steps from the advertised payout to the real one. Each allows for one more of the terms.
pub const STEPS: [&str; 4] = ["advertised", "shared", "cash", "taxed"];

/// The work that may go into how one's own plays share, when nobody has asked for exact tables.
const QUICK: Budget = Budget { steps: 1e9, watch: None };

/// In hundredths, over the whole wager. What needs more work than was allowed is `None`.
#[derive(Clone, Debug)]
pub struct Worth {
    /// The mean payout after each of the [`STEPS`].
    pub steps: [Option<f64>; 4],
    /// What each tier adds to the last of them.
    pub contributions: Vec<Option<f64>>,
    /// The top prize at which the mean payout is the cost, where no other amount is missing.
    pub break_even: Option<f64>,
}

impl Worth {
    pub fn new(wager: &Wager) -> Self {
        let counts = LazyCell::new(|| Counts::of_one_draw(wager, QUICK).ok());
        Self::knowing(wager, |tier| {
            own_wins(wager, tier).or_else(|| Some(counts.as_ref()?.law(IN_TIER.at(tier.rank))))
        })
    }

    /// `own_wins` gives the law of how many of the plays win a tier in one draw.
    pub fn knowing(wager: &Wager, own_wins: impl Fn(&Tier) -> Option<Law>) -> Self {
        let (rules, terms) = (&wager.rules, wager.rules.terms);
        let pool = |tier: &Tier| {
            let is_needed = tier.pays() || tier.rank == 0;
            let others = Spread::binomial(
                terms.sales.filter(|_| tier.shared && is_needed)?,
                rules.chance(tier),
            );
            let own = own_wins(tier)?.probabilities()?.into_iter().filter(|own| own.0 > 0);
            Some(Pool { own: own.map(|(wins, chance)| (wins as f64, chance)).collect(), others })
        };
        let means = Means { wager, pools: rules.tiers.iter().map(pool).collect() };
        let shared = Terms { sales: terms.sales, ..Terms::default() };
        let steps = [Terms::default(), shared, Terms { cash: terms.cash, ..shared }, terms];
        let steps =
            steps.map(|terms| rules.tiers.iter().map(|tier| means.of(tier, terms)).collect_vec());
        let [.., contributions] = &steps;
        Self {
            break_even: means.break_even(contributions),
            contributions: contributions.clone(),
            steps: steps.map(|tiers| tiers.into_iter().sum()),
        }
    }

    pub fn mean_payout(&self) -> Option<Law> {
        Some(Law::mean((*self.steps.last()?)?, None))
    }
}

/// Who wins a shared tier in one draw.
struct Pool {
    /// Each number of one's own plays but 0, with its chance.
    own: Vec<(f64, f64)>,
    others: Spread,
}

impl Pool {
    /// The mean that one's own plays keep of `amount`.
    fn mean(&self, amount: f64, terms: Terms) -> f64 {
        let kept = |own: f64| -> f64 {
            let each = |others: u64| terms.after_tax(amount / (own + others as f64));
            self.others.iter().map(|(others, chance)| chance * own * each(others)).sum()
        };
        self.own.iter().map(|&(own, chance)| chance * kept(own)).sum()
    }
}

struct Means<'a> {
    wager: &'a Wager,
    /// By tier.
    pools: Vec<Option<Pool>>,
}

impl Means<'_> {
    /// What a tier pays under these terms. One with no amount pays nothing.
    fn of(&self, tier: &Tier, terms: Terms) -> Option<f64> {
        if terms.shares(tier) {
            return self.if_worth(tier, terms.in_cash(tier)?.0 as f64, terms);
        }
        Some(
            self.unshared(tier, |multiplier| {
                terms.paid(tier, multiplier).unwrap_or_default().0 as f64
            }),
        )
    }

    /// What a tier would pay if its amount in cash were any number.
    fn if_worth(&self, tier: &Tier, amount: f64, terms: Terms) -> Option<f64> {
        if terms.sales.is_some() && tier.shared {
            return Some(
                self.wager.drawings as f64 * self.pools[tier.rank].as_ref()?.mean(amount, terms),
            );
        }
        Some(self.unshared(tier, |multiplier| terms.after_tax(amount * f64::from(multiplier))))
    }

    fn unshared(&self, tier: &Tier, paid: impl Fn(u32) -> f64) -> f64 {
        let rules = &self.wager.rules;
        let multipliers = if tier.multiplied { &rules.multipliers[..] } else { &[1] };
        let prize = multipliers.iter().map(|&it| paid(it)).sum::<f64>() / multipliers.len() as f64;
        self.wager.entries() as f64 * rules.chance(tier) * prize
    }

    fn break_even(&self, contributions: &[Option<f64>]) -> Option<f64> {
        let (terms, (jackpot, others)) =
            (self.wager.rules.terms, self.wager.rules.tiers.split_first()?);
        if jackpot.amount.is_some() || others.iter().any(|tier| tier.amount.is_none()) {
            return None;
        }
        let returned: f64 = contributions.iter().copied().sum::<Option<f64>>()?;
        let lacking = (self.wager.cost()?.0 as f64 - returned).max(0.0);
        // Untaxed, the mean is in proportion to the jackpot. With tax on some of the prizes it may
        // pay, the answer lies between that with tax on none of them and that with tax on all.
        let mut low = lacking / self.if_worth(jackpot, 1.0, Terms { tax: None, ..terms })?;
        let is_enough =
            |amount| self.if_worth(jackpot, amount, terms) >= Some(lacking * (1.0 - 1e-14));
        let mut high = if is_enough(low) { low } else { low / terms.kept(true).fraction() };
        while high.is_finite() && high - low > 1e-15 * high {
            let middle = low.midpoint(high);
            *if is_enough(middle) { &mut high } else { &mut low } = middle;
        }
        Some(high / terms.cash.map_or(1.0, |cash| cash.fraction())).filter(|it| it.is_finite())
    }
}

/// How many of the plays win a tier in one draw, where that needs no going through the draws: for
/// one play, or where only plays with the same main numbers can win together.
fn own_wins(wager: &Wager, tier: &Tier) -> Option<Law> {
    let (rules, extra) = (&wager.rules, wager.rules.drums.extra);
    if wager.tickets.plays() == 1 {
        return Some(Law::event(rules.chance(tier)));
    }
    let extras = choose(extra.balls.into(), extra.drawn.into());
    if !rules.needs_full_match(tier) || extras as f64 * wager.tickets.plays() as f64 > QUICK.steps {
        return None;
    }
    let mains = choose(rules.drums.main.balls.into(), rules.drums.main.drawn.into());
    let (each, plays) =
        (rules.draws() / mains / extras, wager.tickets.expanded().sorted_unstable());
    let mut draws = foldhash::HashMap::<i128, u128>::default();
    for alike in plays.as_slice().chunk_by(|a, b| a.main == b.main) {
        if alike.len() == 1 {
            *draws.entry(1).or_default() += tier.ways;
            continue;
        }
        for extra in extra.numbers().combinations(extra.drawn.into()).map(Balls::from_iter) {
            let draw = Draw { main: alike[0].main, bonus: Balls::default(), extra };
            let wins = alike.iter().filter(|&&play| rules.tier(play, draw) == tier.rank).count();
            *draws.entry(wins as i128).or_default() += each;
        }
    }
    let misses = rules.draws() - draws.values().sum::<u128>();
    Some(Law::counts(draws.into_iter().chain([(0, misses)])))
}

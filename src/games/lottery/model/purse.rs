//! What wins are paid, with the luck that comes after the balls: multipliers and other winners.

use super::crowd::Crowd;
use crate::base::Amount;
use crate::games::lottery::rules::{Rules, Share, Terms, Tier};
use crate::stats::gcd;

/// Gives a uniform number below a bound.
pub trait Luck: FnMut(u64) -> u64 {}

impl<F: FnMut(u64) -> u64> Luck for F {}

/// What one win in a tier brings, after cash value and tax.
#[derive(Clone, Debug)]
pub enum Pay {
    Fixed(u128),
    /// By multiplier.
    Multiplied(Vec<u128>),
    /// A part of this pool, which is yet to be taxed.
    Shared(Amount),
}

impl Pay {
    /// In hundredths. A tier with no amount pays nothing.
    pub fn of(rules: &Rules, tier: &Tier) -> Self {
        let paid = |multiplier| rules.paid(tier, multiplier).unwrap_or_default().0 as u128;
        match rules.multipliers.last() {
            Some(&top) if tier.multiplied => Self::Multiplied((0..=top).map(paid).collect()),
            _ if rules.terms.shares(tier) => {
                Self::Shared(rules.terms.in_cash(tier).unwrap_or_default())
            }
            _ => Self::Fixed(paid(1)),
        }
    }

    /// The amount, where luck has no more to say.
    pub fn fixed(&self) -> Option<u128> {
        if let Self::Fixed(amount) = self { Some(*amount) } else { None }
    }
}

/// Pays wins in multiples of `unit`, so that most payouts are small numbers.
pub struct Purse {
    /// In hundredths.
    pub unit: u128,
    /// By tier.
    pub pays: Vec<Pay>,
    /// Whether one multiplier holds for all the wins that are paid together.
    pub has_one_multiplier: bool,
    multipliers: Vec<u32>,
    terms: Terms,
    crowd: Option<Crowd>,
}

impl Purse {
    pub fn new(rules: &Rules) -> Self {
        let mut pays: Vec<Pay> = rules.tiers.iter().map(|tier| Pay::of(rules, tier)).collect();
        let shares = pays.iter().any(|pay| matches!(pay, Pay::Shared(_)));
        let amounts = pays.iter_mut().flat_map(|pay| match pay {
            Pay::Fixed(amount) => std::slice::from_mut(amount),
            Pay::Multiplied(amounts) => amounts,
            Pay::Shared(_) => &mut [],
        });
        let amounts: Vec<&mut u128> = amounts.collect();
        let unit = amounts.iter().fold(shares.into(), |unit, amount| gcd(unit, **amount)).max(1);
        amounts.into_iter().for_each(|amount| *amount /= unit);
        Self {
            unit,
            pays,
            has_one_multiplier: rules.multiplier_is_drawn(),
            multipliers: rules.multipliers.clone(),
            terms: rules.terms,
            crowd: shares.then(|| Crowd::new(rules)),
        }
    }

    /// Whether wins in one draw depend on each other, so that each draw must be paid by itself.
    pub fn pays_by_draw(&self) -> bool {
        self.has_one_multiplier || self.crowd.is_some()
    }

    #[inline(always)]
    pub fn multiplier(&self, luck: &mut impl Luck) -> u32 {
        self.multipliers[luck(self.multipliers.len() as u64) as usize]
    }

    /// What one win pays, where it is the only one in its draw.
    #[inline]
    pub fn pay_one(&self, tier: usize, luck: &mut impl Luck) -> u128 {
        match &self.pays[tier] {
            Pay::Fixed(amount) => *amount,
            Pay::Multiplied(amounts) => amounts[self.multiplier(luck) as usize],
            Pay::Shared(_) => self.shares(|other| (other == tier).into(), luck),
        }
    }

    /// What so many `wins` in each tier pay. Only a win draws a multiplier, best tier first; that
    /// of a losing play would change nothing.
    #[inline]
    pub fn pay(&self, wins: &[u64], luck: &mut impl Luck) -> u128 {
        let (mut paid, mut drawn, mut shares) = (0, None, false);
        for (pay, &wins) in self.pays.iter().zip(wins).filter(|(_, wins)| **wins > 0) {
            match pay {
                Pay::Fixed(amount) => paid += amount * u128::from(wins),
                Pay::Multiplied(amounts) if self.has_one_multiplier => {
                    let multiplier = *drawn.get_or_insert_with(|| self.multiplier(luck));
                    paid += amounts[multiplier as usize] * u128::from(wins);
                }
                Pay::Multiplied(amounts) => {
                    (0..wins).for_each(|_| paid += amounts[self.multiplier(luck) as usize]);
                }
                Pay::Shared(_) => shares = true,
            }
        }
        if shares { paid + self.shares(|tier| wins[tier], luck) } else { paid }
    }

    /// What one draw's `wins` by tier get of its pools. A fraction of a hundredth is paid as a
    /// whole one with that chance, so that rounding leaves the mean as it is.
    pub fn shares(&self, wins: impl Fn(usize) -> u64, luck: &mut impl Luck) -> u128 {
        let mut paid = 0;
        for (tier, others) in self.crowd.as_ref().map_or(Vec::new(), |crowd| crowd.winners(luck)) {
            if let Some(&Pay::Shared(pool)) = self.pays.get(tier).filter(|_| wins(tier) > 0) {
                let Share { whole, rest, parts } = self.terms.share(pool, wins(tier), others);
                paid += whole + u128::from(luck(parts) < rest);
            }
        }
        paid
    }
}

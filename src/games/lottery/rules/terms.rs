//! What stands between an advertised prize and the winner: other winners, cash value and tax.

use super::{Rules, Tier};
use crate::base::{Amount, Error, Fact, Result, Value, ensure_within, fact};

/// Keeps the table of how many others win to a few million entries.
const MAX_SALES: u64 = 10_000_000_000;

/// A part of an amount, in millionths, so that money stays exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(u32);

impl Rate {
    const WHOLE: u32 = 1_000_000;

    fn new(percent: f64, what: Fact) -> Result<Self> {
        let rate = Self((percent * 1e4).round() as u32);
        if rate.0 <= Self::WHOLE && (rate.percent() - percent).abs() < 1e-9 {
            return Ok(rate);
        }
        Err(Error::invalid(fact!("lottery-bad-percent", what, percent = Value::text(percent))))
    }

    pub fn percent(self) -> f64 {
        f64::from(self.0) / 1e4
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::WHOLE)
    }

    /// What is left when this part is taken.
    fn rest(self) -> Self {
        Self(Self::WHOLE - self.0)
    }

    /// To the nearest hundredth.
    fn of(self, amount: Amount) -> Amount {
        let whole = i128::from(Self::WHOLE);
        Amount((amount.0 * i128::from(self.0) + whole / 2) / whole)
    }
}

/// The default takes nothing off any prize.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    /// The other plays in each draw. Without them nothing is shared, not even among one's own.
    pub sales: Option<u64>,
    /// What the top prize is worth in cash.
    pub cash: Option<Rate>,
    pub tax: Option<Rate>,
    pub tax_over: Amount,
}

/// Hundredths, where they may not come out whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub whole: u128,
    /// The fraction of a hundredth that is left, as a numerator over `parts`.
    pub rest: u64,
    pub parts: u64,
}

impl Terms {
    /// The tier's amount after its cash value is taken, and before it is shared or taxed.
    pub fn in_cash(&self, tier: &Tier) -> Option<Amount> {
        let cash = self.cash.filter(|_| tier.rank == 0);
        tier.amount.map(|amount| cash.map_or(amount, |cash| cash.of(amount)))
    }

    /// What one winner gets of a prize that is not shared.
    pub fn paid(&self, tier: &Tier, multiplier: u32) -> Option<Amount> {
        let multiplier = if tier.multiplied { multiplier } else { 1 };
        let prize = Amount(self.in_cash(tier)?.0 * i128::from(multiplier));
        Some(self.kept(prize > self.tax_over).of(prize))
    }

    /// What `own` winners get together, of a pool that they split with `others`.
    pub fn share(&self, pool: Amount, own: u64, others: u64) -> Share {
        let winners = own + others;
        let kept = self.kept(pool.0 > self.tax_over.0 * i128::from(winners));
        let (all, parts) = (
            pool.0 as u128 * u128::from(own) * u128::from(kept.0),
            winners * u64::from(Rate::WHOLE),
        );
        Share { whole: all / u128::from(parts), rest: (all % u128::from(parts)) as u64, parts }
    }

    /// What is left of a prize of any size, in hundredths and unrounded.
    pub fn after_tax(&self, prize: f64) -> f64 {
        prize * self.kept(prize > self.tax_over.0 as f64).fraction()
    }

    /// The part that the winner keeps.
    pub fn kept(&self, is_taxed: bool) -> Rate {
        self.tax.filter(|_| is_taxed).unwrap_or(Rate(0)).rest()
    }

    /// Whether the tier's winners split an amount that is known.
    pub fn shares(&self, tier: &Tier) -> bool {
        self.sales.is_some() && tier.shared && tier.pays()
    }
}

impl Rules {
    /// These rules, where `sales` other plays are picked at random for each draw, up to 10^10.
    ///
    /// The amount of a pool tier is then the whole pool, which all of its winners share.
    ///
    /// ```
    /// use oddsmith::lottery::{self, Rules};
    ///
    /// let rules = Rules::preset("powerball")?.with_prize("5+1", "1.5B".parse()?)?;
    /// let rules = rules.with_sales(300_000_000)?.with_cash(47.0)?.with_tax(37.0, "5000".parse()?)?;
    /// let report = lottery::ticket(&rules).exact()?;
    /// let payout = report.table("summary").unwrap().row(&["payout"]).unwrap();
    /// assert_eq!(format!("{:.2}", payout.number("mean").unwrap()), "1.22");
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn with_sales(mut self, sales: u64) -> Result<Self> {
        ensure_within(fact!("lottery-sales"), sales, 0..=MAX_SALES)?;
        if let Some(tier) = self.tiers.iter().find(|tier| tier.shared && tier.multiplied) {
            let cause = fact!("lottery-multiplied-pool", tier = Value::token(&tier.name));
            return Err(Error::invalid(cause).help(fact!("lottery-unmultiply-pool")));
        }
        self.terms.sales = Some(sales);
        Ok(self)
    }

    /// These rules, where the top prize is worth `percent` of its amount.
    pub fn with_cash(mut self, percent: f64) -> Result<Self> {
        self.terms.cash = Some(Rate::new(percent, fact!("lottery-cash"))?);
        Ok(self)
    }

    /// These rules, where `percent` is taken from the whole of any prize that is above `over`.
    pub fn with_tax(mut self, percent: f64, over: Amount) -> Result<Self> {
        self.terms.tax = Some(Rate::new(percent, fact!("lottery-tax"))?);
        self.terms.tax_over = over.checked()?;
        Ok(self)
    }

    /// What one winning play gets, after its multiplier, the cash value and tax.
    pub(crate) fn paid(&self, tier: &Tier, multiplier: u32) -> Option<Amount> {
        self.terms.paid(tier, multiplier)
    }

    /// For past draws, whose other winners are no matter of chance.
    pub(crate) fn ensure_unshared(&self) -> Result<()> {
        self.terms.sales.map_or(Ok(()), |_| Err(Error::invalid(fact!("lottery-no-sales-here"))))
    }

    /// Says what the money figures take off each prize, if anything.
    pub(crate) fn terms_note(&self) -> Option<Fact> {
        let Terms { cash, tax, tax_over, .. } = self.terms;
        let percent = |rate: Rate| Value::text(rate.percent());
        let cash = cash.map(|cash| fact!("lottery-in-cash", percent = percent(cash)));
        let tax = tax.map(|tax| {
            let over = (tax_over > Amount::ZERO).then_some(tax_over);
            fact!("lottery-taxed", percent = percent(tax), over)
        });
        let terms: Vec<Fact> = cash.into_iter().chain(tax).collect();
        let (first, second) = (terms.first()?.clone(), terms.get(1).cloned());
        Some(fact!("lottery-terms", first, second))
    }
}

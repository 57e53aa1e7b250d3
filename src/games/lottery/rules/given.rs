//! What a question adds to the rules: a day, a bet, amounts, and what is taken off them.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::{Bet, Lottery, PoolState, Rules, Setup};
use crate::base::{Amount, Error, Result, Value, ensure_within, fact, suggestion};
use crate::games::lottery::settlement::{Rate, Settlement};
use crate::text::Date;

/// Keeps the table of how many others win to a few million entries.
const MAX_SALES: u64 = 10_000_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Given {
    pub on: Option<Date>,
    pub bet: Option<String>,
    pub price: Option<Amount>,
    /// In the order given. Each key holds in every era that has such a tier.
    pub prizes: Vec<(String, Amount)>,
    pub settlement: Settlement,
}

impl Given {
    /// The bet of a ticket that names none, in the era whose keys are `plain`.
    pub fn usual_bet<'a>(&'a self, plain: &'a Setup) -> Option<&'a str> {
        self.bet.as_deref().or(plain.bet.as_deref())
    }

    pub fn prizes_in(&self, setup: &Setup) -> BTreeMap<usize, Amount> {
        self.prizes
            .iter()
            .filter_map(|(key, it)| Some((setup.tier_named(key).ok()?, *it)))
            .collect()
    }
}

impl Rules {
    /// The rules of the day and the bet that are given.
    pub(super) fn choose(lottery: Arc<Lottery>, given: Given) -> Result<Self> {
        let unreached = |date: Date| {
            let (rules, period) = (&lottery.about.name, lottery.span().clause());
            let cause = fact!("lottery-no-era", date = date.to_string(), rules, period);
            Error::invalid(cause).about_setting("on")
        };
        let era = given.on.map_or(Ok(0), |on| lottery.era_on(on).ok_or_else(|| unreached(on)))?;
        let plain = &lottery.offer(era).plain;
        let place = |name| {
            let place = plain.bets.iter().position(|bet| bet.is_called(name));
            place.ok_or_else(|| no_such_bet(&lottery, plain, name))
        };
        let bet = given.usual_bet(plain).map(place).transpose()?;
        Ok(Self::of(&lottery, given, era, bet, None))
    }

    fn giving(mut self, give: impl FnOnce(&mut Given)) -> Result<Self> {
        give(&mut self.given);
        Self::choose(self.lottery, self.given)
    }

    /// The rules of this lottery that held on a day.
    ///
    /// ```
    /// use oddsmith::{Amount, lottery::Rules};
    ///
    /// let rules = Rules::preset("powerball")?.on("2013-06-01".parse()?)?;
    /// assert_eq!(rules.tiers()[2].prize(), Some(Amount::from_units(10_000)));
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn on(self, date: Date) -> Result<Self> {
        self.giving(|given| given.on = Some(date))
    }

    /// These rules, where a play that names no bet has this one, such as `power-play` or `选五`.
    pub fn with_bet(self, name: &str) -> Result<Self> {
        let mut rules = self.giving(|given| given.bet = Some(name.into()))?;
        rules.given.bet = rules.bet_id();
        Ok(rules)
    }

    /// These rules, with the amount of a tier, which is given by its name or any one pattern.
    pub fn with_prize(self, key: &str, amount: Amount) -> Result<Self> {
        let find = |rules: &Self| rules.setup.tier_named(key).map(|at| rules.tiers[at].clone());
        let tier = find(&self).or_else(|cause| {
            let others = self.variants(Some(PoolState::High));
            others.iter().find_map(|rules| find(rules).ok()).ok_or(Error::invalid(cause))
        })?;
        if let Some(cap) = tier.cap.filter(|&cap| amount > cap) {
            let cause = fact!("lottery-over-cap", tier = tier.fact(), amount, cap);
            return Err(Error::invalid(cause).help(fact!("lottery-for-each-play")));
        }
        // A bare `4` would name a tier of every bet.
        let key = if tier.full_name == tier.name { key.trim().into() } else { tier.full_name };
        let amount = amount.checked()?;
        self.giving(|given| given.prizes.push((key, amount)))
    }

    /// These rules, with the price of a play.
    pub fn with_price(self, price: Amount) -> Result<Self> {
        let price = price.checked()?;
        self.giving(|given| given.price = Some(price))
    }

    /// These rules, where `sales` other plays are picked at random for each draw, up to 10^10.
    /// Those that win the jackpot share it.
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
    pub fn with_sales(self, sales: u64) -> Result<Self> {
        ensure_within(fact!("lottery-sales"), sales, 0..=MAX_SALES)?;
        let mut tiers = self.tiers.iter();
        if let Some(tier) = tiers.find(|tier| tier.multiplied && self.setup.is_shared(tier.rank)) {
            let cause = fact!("lottery-multiplied-pool", tier = Value::token(&tier.name));
            return Err(Error::invalid(cause).help(fact!("lottery-unmultiply-pool")));
        }
        self.giving(|given| given.settlement.sales = Some(sales))
    }

    /// These rules, where the top prize is worth `percent` of its amount.
    pub fn with_cash(self, percent: f64) -> Result<Self> {
        let cash = Rate::new(percent, fact!("lottery-cash"))?;
        self.giving(|given| given.settlement.cash = Some(cash))
    }

    /// These rules, where `percent` is taken from the whole of any win that is above `over`. The
    /// rules say whether a win is each play's, or all that the holder wins in a draw.
    pub fn with_tax(self, percent: f64, over: Amount) -> Result<Self> {
        let (tax, over) = (Rate::new(percent, fact!("lottery-tax"))?, over.checked()?);
        self.giving(|given| (given.settlement.tax, given.settlement.tax_over) = (Some(tax), over))
    }
}

fn no_such_bet(lottery: &Lottery, plain: &Setup, name: &str) -> Error {
    let bet = Value::token(name);
    let ids = plain.bets.iter().map(Bet::id).collect_vec();
    let error =
        match lottery.offers().map(|it| &it.plain).find(|era| era.bet_called(name).is_some()) {
            Some(era) => {
                let period = super::Period(era.valid_from, era.valid_until).clause();
                Error::invalid(fact!("lottery-bet-not-sold", bet, period))
                    .help(fact!("lottery-say-day"))
            }
            None => {
                let choices =
                    (!ids.is_empty()).then(|| suggestion(name, ids.iter().map(|it| &it[..])));
                Error::invalid(fact!("lottery-no-such-bet", bet, choices))
            }
        };
    error.about_setting("bet")
}

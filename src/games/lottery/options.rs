//! The options that several of the lottery's questions have.

use itertools::Itertools;
use serde_json::Value as Json;

use super::rules::Rules;
use super::settlement::{Rate, Settlement};
use crate::base::{Amount, Error, Result, Value, fact, plain_number};
use crate::game::{Assignments, OptionValue, typed};
use crate::options;
use crate::text::Date;

options! {
    /// What is bought, and when.
    #[option(zh = "买的是哪一天的哪种玩法")]
    pub struct Purchase {
        /// Date: the day whose rules hold, such as 2019-03-05; by default, the latest
        #[option(zh = "日期：按这一天的规则，如 2019-03-05；默认按最新规则")]
        on: Option<Date>,
        /// Bet: the bet or add-on of a ticket that names none, such as power-play, 追加 or 选五
        #[option(zh = "玩法：没写玩法的票按这一种，如 追加、选五 或 power-play")]
        bet: Option<String>,
        /// Price: that of one play
        #[option(zh = "每注价格：一注多少钱")]
        price: Option<Amount>,
    }
}

options! {
    /// The amounts that the rules leave to the user, and what is taken off them.
    #[option(zh = "奖金，以及要扣除的部分")]
    pub struct Stakes {
        /// Prizes: a tier's amount, by its name or a pattern, such as 5+1=500M
        #[option(zh = "奖金：某个奖级的金额，奖级可写名称或命中个数，如 一等奖=500万", placeholder = "TIER=AMOUNT")]
        prize: Assignments,
        /// Cash value: what the top prize is worth in cash, such as 47
        #[option(zh = "一次性领取比例：头奖一次领完可得百分之几，如 47")]
        cash: Option<Percent>,
        /// Tax: the part that is taken from the whole of any win above the threshold
        #[option(zh = "税率：奖金超过起征点时，全额按这个百分比扣税")]
        tax: Option<Percent>,
        /// Tax threshold: the largest win that is not taxed
        #[option(zh = "起征点：不扣税的最高奖金")]
        tax_over: Amount,
        ..purchase: Purchase,
    }
}

/// Both `47` and `47%` are 47, where other options would take the second for 0.47.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Percent(pub f64);

impl OptionValue for Percent {
    const PLACEHOLDER: &'static str = "PERCENT";

    fn schema() -> schemars::Schema {
        schemars::json_schema!({"type": "number", "minimum": 0, "maximum": 100})
    }

    fn read(given: &Json) -> Result<Self> {
        let text = typed(given);
        let number = plain_number(&text).trim_end_matches('%').trim_end().parse().ok();
        let misread = || Error::invalid(fact!("lottery-not-a-percent", text = Value::token(&text)));
        number.filter(|number: &f64| number.is_finite()).map(Self).ok_or_else(misread)
    }

    fn json(&self) -> Json {
        self.0.into()
    }
}

/// Applies an option if it was given, and blames it for any error.
pub fn set<T>(
    rules: Rules,
    name: &str,
    value: Option<T>,
    with: impl Fn(Rules, T) -> Result<Rules>,
) -> Result<Rules> {
    value.into_iter().try_fold(rules, with).map_err(|error| error.about_setting(name))
}

impl Purchase {
    pub(super) fn apply(&self, rules: &Rules) -> Result<Rules> {
        let rules = set(rules.clone(), "on", self.on, Rules::on)?;
        let rules = set(rules, "bet", self.bet.as_deref(), Rules::with_bet)?;
        set(rules, "price", self.price, Rules::with_price)
    }

    /// What these rules have been given.
    pub(super) fn of(rules: &Rules) -> Self {
        let is_new = |&price: &Amount| rules.bet.is_some() || Some(price) != rules.setup.price;
        let given = &rules.given;
        Self { on: given.on, bet: given.bet.clone(), price: given.price.filter(is_new) }
    }
}

impl Stakes {
    pub(super) fn apply(&self, rules: &Rules) -> Result<Rules> {
        let mut rules = self.purchase.apply(rules)?;
        for (tier, amount) in self.prize.iter() {
            let priced = amount.parse().and_then(|amount| rules.with_prize(tier, amount));
            rules = priced.map_err(|error| error.about_setting("prize"))?;
        }
        if self.tax.is_none() && self.tax_over > Amount::ZERO {
            return Err(Error::invalid(fact!("lottery-no-tax-rate")).about_setting("tax-over"));
        }
        let rules = set(rules, "cash", self.cash, |rules, cash| rules.with_cash(cash.0))?;
        set(rules, "tax", self.tax, |rules, tax| rules.with_tax(tax.0, self.tax_over))
    }

    /// What these rules have been given, in one spelling, so that runs of one question add up.
    pub(super) fn of(rules: &Rules) -> Self {
        let named = rules.given.prizes.iter().rev().map(|(key, amount)| {
            // A name such as 三等奖 may mean other patterns in other eras.
            let rank = rules.setup.tier_named(key).ok();
            let is_everywhere = |name: &String| {
                let mut eras = rules.lottery.offers().map(|offer| &offer.plain);
                name == key || eras.all(|era| era.tier_named(name).ok() == era.tier_named(key).ok())
            };
            let name = rank.map(|rank| rules.setup.full_name(rank)).filter(is_everywhere);
            (rank, name.unwrap_or_else(|| key.clone()), amount)
        });
        let mut prize = Assignments::default();
        for (_, name, amount) in named.unique_by(|it| it.1.clone()).sorted() {
            prize.push(name, amount);
        }
        let Settlement { cash, tax, tax_over, .. } = rules.settlement;
        let [cash, tax] = [cash, tax].map(|rate| rate.map(Rate::percent).map(Percent));
        Self { prize, cash, tax, tax_over, purchase: Purchase::of(rules) }
    }
}

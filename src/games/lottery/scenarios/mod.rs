//! The questions that can be asked about a lottery's odds, and the tables that answer them.

mod commentary;
mod draws;
mod tables;
mod upgrade;

pub use draws::draws;
use tables::Tables;

use super::judge::quick_picks;
use super::model::{Kind, Wager};
use super::options::{Stakes, set};
use super::rules::{Bet, Rules, Setup};
use super::tickets::Tickets;
use crate::base::{Error, Fact, Result, fact};
use crate::game::{self, Described, File, Files, Options, Saving, ScenarioOptions, Settings};
use crate::options;
use crate::scenario::{Model, Scenario};

/// Keeps a sum of squared counts within 128 bits over the longest run.
const MAX_ENTRIES: u64 = 100_000_000_000;

options! {
    /// One ticket
    #[option(zh = "一注彩票")]
    pub struct OneTicket {
        /// Sales: how many other plays are sold, picked at random; those that win the jackpot share it
        #[option(zh = "其他人买的注数：按随机选号计算，中了头奖的要一起分")]
        sales: Option<u64>,
        ..stakes: Stakes,
    }
}

options! {
    /// A set of tickets against the same draws
    #[option(zh = "一组彩票，参加同样的开奖")]
    pub struct Portfolio {
        /// Tickets: one a line or row, as text, a workbook or JSON
        #[option(zh = "号码文件：每行一注，可以是文本、工作簿或 JSON", required, operand, example = "tickets.txt")]
        tickets: File,
        /// Draws: how many times the tickets are bought
        #[option(zh = "期数：这些号码连买多少期", range = 1..=1_000_000)]
        draws: u64 = 1,
        ..each: OneTicket,
        ..saving: Saving,
    }
}

/// One ticket: the tables `tiers`, `summary` and `value`.
pub fn ticket(rules: &Rules) -> Scenario {
    game::scenario(rules, &OneTicket::default()).expect("no option is given that could be wrong")
}

/// A set of tickets against the same draws: the tables `best`, `winners`, `payout`, `summary`,
/// `value` and `guarantee`. These `tickets` take the place of the portfolio's file.
pub fn portfolio(rules: &Rules, tickets: &Tickets, portfolio: &Portfolio) -> Result<Scenario> {
    let mut portfolio = portfolio.clone();
    portfolio.check()?;
    let rules = portfolio.each.apply(rules)?;
    let (question, model) = portfolio.play(&rules, tickets)?;
    Ok(Scenario::new(model, Described::new(&rules).description(&portfolio, question)))
}

impl OneTicket {
    /// The rules with these options, which then say all that those have been given.
    fn apply(&mut self, rules: &Rules) -> Result<Rules> {
        let rules = set(self.stakes.apply(rules)?, "sales", self.sales, Rules::with_sales)?;
        *self = Self { sales: rules.settlement.sales, stakes: Stakes::of(&rules) };
        Ok(rules)
    }
}

impl ScenarioOptions for OneTicket {
    type Game = Rules;

    const NAME: &'static str = "ticket";

    fn build(&mut self, rules: &Rules, _: &dyn Files) -> Result<(Fact, impl Model + use<>)> {
        let rules = self.apply(rules)?;
        let question = fact!("lottery-one-ticket", bet = rules.bet.as_deref().map(Bet::fact));
        let wager = Wager::new(&rules, Kind::Ticket, Tickets::single(&rules), 1)?;
        Ok((rules.in_era(question), Tables::new(wager)))
    }

    fn upgrade(rules: &mut Setup, saved: &mut Settings) -> Result<()> {
        upgrade::own_sharing(rules, saved)
    }
}

impl Portfolio {
    fn play(&mut self, rules: &Rules, tickets: &Tickets) -> Result<(Fact, Tables)> {
        tickets.ensure_bought_for(self.draws)?;
        let wager = Wager::new(rules, Kind::Portfolio, tickets.for_every_draw(), self.draws)?;
        if wager.entries() > MAX_ENTRIES {
            return Err(Error::invalid(fact!("lottery-too-many-entries", most = MAX_ENTRIES)));
        }
        (self.tickets, self.saving) = (File::Text(wager.tickets.text().into()), Saving::default());
        let question =
            fact!("lottery-portfolio", tickets = tickets.plays(), draws = wager.drawings);
        Ok((rules.in_era(question), Tables::new(wager)))
    }
}

impl ScenarioOptions for Portfolio {
    type Game = Rules;

    const NAME: &'static str = "portfolio";

    fn build(&mut self, rules: &Rules, files: &dyn Files) -> Result<(Fact, impl Model + use<>)> {
        let rules = self.each.apply(rules)?;
        let tickets = Tickets::read(&rules, self.saving.open(&self.tickets, files)?)?;
        self.play(&rules, &tickets)
    }

    /// 27 quick picks.
    fn example(rules: &Rules) -> Self {
        Self { tickets: File::Text(quick_picks(rules, 27).into()), ..Self::default() }
    }

    fn upgrade(rules: &mut Setup, saved: &mut Settings) -> Result<()> {
        upgrade::own_sharing(rules, saved)
    }
}

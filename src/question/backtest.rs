//! Asking what lottery tickets would have won.

use serde::Serialize;

use super::{Computation, Files, RuleChoice, Settings, Stakes};
use crate::base::Result;
use crate::games::lottery::{self, Backtest, Tickets};
use crate::text::{Date, DateOrder};

/// The terms of [`Question::Backtest`](super::Question::Backtest).
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct BacktestQuestion {
    /// The lottery.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// The prizes and the price.
    #[serde(flatten)]
    pub stakes: Stakes,
    /// The name of the ticket file.
    pub tickets: String,
    /// The name of the file of past draws.
    pub history: String,
    /// The ball columns, with commas between.
    pub columns: Option<String>,
    /// The first day to count.
    pub from: Option<Date>,
    /// The last day to count.
    pub to: Option<Date>,
    /// `dmy`, `mdy` or `ymd`.
    pub date_order: Option<String>,
}

impl BacktestQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            rules: given.take()?,
            stakes: given.take()?,
            tickets: given.required("tickets")?,
            history: given.required("history")?,
            columns: given.one("columns")?,
            from: given.one("from")?,
            to: given.one("to")?,
            date_order: given.one("date-order")?,
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Computation<'a>> {
        let rules = self.stakes.apply(self.rules.lottery(files)?)?;
        let orders = [("dmy", DateOrder::Dmy), ("mdy", DateOrder::Mdy), ("ymd", DateOrder::Ymd)];
        let options = Backtest {
            columns: self.columns.iter().flat_map(|all| all.split(',')).map(Into::into).collect(),
            from: self.from,
            to: self.to,
            date_order: orders
                .iter()
                .find(|it| Some(it.0) == self.date_order.as_deref())
                .map(|it| it.1),
        };
        Ok(Computation::new(move |_| {
            let tickets = Tickets::read(&rules, files.open(&self.tickets)?)?;
            lottery::backtest(&rules, &tickets, files.open(&self.history)?, &options)
        }))
    }
}

//! Asking what lottery tickets would have won.

use serde::{Deserialize, Serialize};

use super::{Computation, Files, RuleChoice, Settings, Stakes};
use crate::base::Result;
use crate::games::lottery::{self, Backtest, Tickets};
use crate::text::{Date, DateOrder, Input};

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
    /// How the history is read.
    #[serde(flatten)]
    pub reading: HistoryOptions,
    /// How the files were saved.
    #[serde(flatten)]
    pub saved: FileOptions,
}

impl BacktestQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            rules: given.take()?,
            stakes: given.take()?,
            tickets: given.required("tickets")?,
            history: given.required("history")?,
            reading: given.take()?,
            saved: given.take()?,
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Computation<'a>> {
        let rules = self.stakes.apply(self.rules.lottery(files)?)?;
        Ok(Computation::new(move |_| {
            let open = |name| self.saved.open(files, name).map(Input::or_utf8);
            let tickets = Tickets::read(&rules, open(&self.tickets)?)?;
            lottery::backtest(&rules, &tickets, open(&self.history)?, &self.reading.options())
        }))
    }
}

/// Which columns and rows of a history hold the draws.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct HistoryOptions {
    /// The ball columns, with commas between.
    pub columns: Option<String>,
    /// The first day to count.
    pub from: Option<Date>,
    /// The last day to count.
    pub to: Option<Date>,
    /// How to read a date such as `01/02/03`.
    pub date_order: Option<DateOrder>,
}

impl HistoryOptions {
    pub(super) fn options(&self) -> Backtest {
        let columns = self.columns.iter().flat_map(|all| all.split([',', '，']));
        Backtest {
            columns: columns.map(Into::into).collect(),
            from: self.from,
            to: self.to,
            date_order: self.date_order,
        }
    }
}

/// What a ticket file or a history may leave open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct FileOptions {
    /// The text's encoding, such as `gbk`. By default it is guessed.
    pub encoding: Option<String>,
    /// A workbook's sheet, by name or position. By default it is the one that fits.
    pub sheet: Option<String>,
}

impl FileOptions {
    pub(super) fn open<'a>(&self, files: &'a dyn Files, name: &str) -> Result<Input<'a>> {
        let input = self.sheet.iter().fold(files.open(name)?, Input::sheet);
        self.encoding.as_deref().into_iter().try_fold(input, Input::encoding)
    }
}

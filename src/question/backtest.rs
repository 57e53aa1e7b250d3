//! Asking what lottery tickets would have won.

use serde::{Deserialize, Serialize};

use super::{Computation, Files, RuleChoice, Settings, Stakes};
use crate::base::{Error, Result, fact};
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
    pub history: Option<String>,
    /// In place of a history, draws such as `3 11 27 36 62 + 24`.
    pub draw: Vec<String>,
    /// How the history is read.
    #[serde(flatten)]
    pub reading: HistoryOptions,
    /// How the files were saved.
    #[serde(flatten)]
    pub saved: FileOptions,
    /// The tickets' sheet, where the history is in a workbook too.
    pub ticket_sheet: Option<String>,
}

impl BacktestQuestion {
    pub(super) fn read(given: &mut Settings) -> Result<Self> {
        Ok(Self {
            rules: given.take()?,
            stakes: given.take()?,
            tickets: given.required("tickets")?,
            history: given.one("history")?,
            draw: given.one::<Draws>("draw")?.map_or(Vec::new(), Draws::into_list),
            reading: given.take()?,
            saved: given.take()?,
            ticket_sheet: given.one("ticket-sheet")?,
        })
    }

    pub(super) fn prepare<'a>(&'a self, files: &'a dyn Files) -> Result<Computation<'a>> {
        let rules = self.stakes.apply(self.rules.lottery(files)?)?;
        let is_typed = !self.draw.is_empty();
        match (&self.history, is_typed) {
            (None, false) => return Err(Error::invalid(fact!("backtest-needs-draws"))),
            (history, true) if history.is_some() || self.reading != HistoryOptions::default() => {
                return Err(Error::invalid(fact!("backtest-draws-twice")).about_setting("draw"));
            }
            _ => {}
        }
        let mut computation = Computation::new(move |watch| {
            let (tickets, history) = self.open(files)?;
            let tickets = Tickets::read(&rules, tickets).map_err(|error| {
                let is_of_both = history.is_some() && error.setting() == Some("sheet");
                if is_of_both { error.help(fact!("backtest-ticket-sheet")) } else { error }
            })?;
            let options = self.reading.options();
            let mut report = match history {
                Some(history) => {
                    lottery::backtest_watched(&rules, &tickets, history, &options, watch)?
                }
                None => lottery::check_tickets(&rules, &tickets, &self.draw, watch)?,
            };
            let encoding = self.saved.encoding.as_ref().filter(|_| !is_typed);
            report.command = report.command.with("encoding", encoding);
            Ok(report)
        });
        computation.tables = vec!["tiers", "wins", "summary", "tickets"];
        computation.tables.rotate_right(is_typed.into());
        Ok(computation)
    }

    /// The tickets and the history. An encoding or a sheet goes to the one that it can be meant for.
    fn open<'a>(&self, files: &'a dyn Files) -> Result<(Input<'a>, Option<Input<'a>>)> {
        let FileOptions { encoding, sheet } = self.saved.clone();
        let Some(history) = &self.history else {
            let saved = FileOptions { encoding, sheet: self.ticket_sheet.clone().or(sheet) };
            return Ok((saved.open(files, &self.tickets)?, None));
        };
        let saved = FileOptions { encoding, sheet: None };
        let mut tickets = saved.open(files, &self.tickets)?.or_utf8();
        let mut history = saved.open(files, history)?.or_utf8();
        match (sheet, &self.ticket_sheet) {
            (Some(sheet), None) if history.has_sheet(&sheet)? < tickets.has_sheet(&sheet)? => {
                Ok((tickets.sheet(sheet), Some(history)))
            }
            (sheet, own) => {
                let history = sheet.into_iter().fold(history, Input::sheet);
                Ok((own.iter().fold(tickets, Input::sheet), Some(history)))
            }
        }
    }
}

/// One draw is not a list of its numbers, whatever commas it has.
#[derive(Deserialize)]
#[serde(untagged)]
enum Draws {
    One(String),
    Several(Vec<String>),
}

impl Draws {
    fn into_list(self) -> Vec<String> {
        match self {
            Self::One(draw) => vec![draw],
            Self::Several(draws) => draws,
        }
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

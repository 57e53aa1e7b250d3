//! The draws of a history that are to be scored.

use itertools::Itertools;

use super::Backtest;
use super::columns::Columns;
use super::dates::{Dates, Period};
use super::sheet::Sheet;
use crate::base::counted;
use crate::games::lottery::Rules;
use crate::games::lottery::rules::Draw;
use crate::{Error, Input, Result};

pub struct PastDraw {
    pub line: u64,
    pub date: Option<String>,
    pub draw: Draw,
}

pub struct History {
    pub name: String,
    pub draws: Vec<PastDraw>,
    /// The ball columns, as `--columns` takes them.
    pub columns: String,
    /// The draws that were asked for, but are from outside the rules' dates.
    pub left_out: usize,
    pub warnings: Vec<crate::Fact>,
}

impl History {
    pub fn len(&self) -> usize {
        self.draws.len()
    }

    /// By date, or as in the file where the dates do not settle it.
    pub fn oldest_first(&self) -> Vec<Draw> {
        let date = |past: &PastDraw| past.date.as_ref()?.parse::<crate::Date>().ok();
        self.draws.iter().sorted_by_key(|past| date(past)).map(|past| past.draw).collect()
    }

    /// Whether the dates settle the order of the draws.
    pub fn is_dated(&self) -> bool {
        self.draws
            .iter()
            .all(|past| past.date.as_ref().is_some_and(|it| it.parse::<crate::Date>().is_ok()))
    }

    pub fn read(rules: &Rules, input: Input, options: &Backtest) -> Result<Self> {
        let drums = rules.drums;
        let sheet =
            Sheet::read(input, (drums.main.drawn + drums.bonus + drums.extra.drawn).into())?;
        let (asked, valid) = (
            Period(options.from, options.to),
            Period(rules.setup.valid_from, rules.setup.valid_until),
        );
        let dates = Dates::read(&sheet, options.date_order, [asked, valid])?;
        if dates.is_none() && asked != Period::ALWAYS {
            return Err(Error::input(
                &sheet.name,
                "--from and --to need dates, and no column has them",
            ));
        }
        let is_within =
            |row: usize, period| dates.as_ref().is_none_or(|dates| dates.is_within(row, period));
        let chosen = (0..sheet.rows.len()).filter(|&row| is_within(row, asked));
        let (kept, left_out): (Vec<_>, Vec<_>) = chosen.partition(|&row| is_within(row, valid));
        let outside = format!(
            "{} from outside the dates of the {} rules ({})",
            counted(left_out.len(), "draw"),
            rules.setup.about.name,
            valid.words()
        );
        if kept.is_empty() {
            let message = if left_out.is_empty() {
                format!("no draw is dated {}", asked.words())
            } else {
                format!("no draw is left to score, with {outside}")
            };
            return Err(Error::input(&sheet.name, message));
        }

        let rows = kept.iter().map(|&row| &sheet.rows[row]).collect_vec();
        let columns = Columns::new(&sheet, &rows, drums);
        let reading = if options.columns.is_empty() {
            columns.find()?
        } else {
            columns.named(&options.columns)?
        };
        let past = |(&row, draw): (&usize, Draw)| PastDraw {
            line: sheet.rows[row].line,
            date: dates.as_ref().map(|dates| dates.text(&sheet, row)),
            draw,
        };
        let draws = kept.iter().zip(columns.draws(&reading)?).map(past).collect_vec();

        let repeated = draws
            .iter()
            .filter(|past| past.date.is_some())
            .duplicates_by(|past| (&past.date, past.draw))
            .next();
        let each = usize::from(rules.setup.draws);
        let warnings = [
            (!left_out.is_empty()).then(|| format!("left out {outside}")),
            (dates.is_none() && valid != Period::ALWAYS).then(|| format!("the history has no dates, so every draw is scored, though the rules hold only {}", valid.words())),
            dates.as_ref().is_some_and(Dates::is_ambiguous).then(|| "day and month cannot be told apart, so dates are shown as written; --date-order settles it".into()),
            repeated.map(|past| format!("line {} repeats an earlier draw's date and balls, and both are scored", past.line)),
            (!draws.len().is_multiple_of(each)).then(|| format!("a ticket enters {each} draws, a row each, and the rows do not divide evenly")),
        ];
        Ok(Self {
            columns: columns.describe(&reading),
            name: sheet.name.clone(),
            draws,
            left_out: left_out.len(),
            warnings: warnings.into_iter().flatten().map(Into::into).collect(),
        })
    }
}

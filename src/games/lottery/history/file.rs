//! A history's rows on their way to being draws, in constant memory.
//!
//! Three stages pass them on. The first finds the header and sets aside what is no draw, the
//! second keeps those of the right dates, and the third reads the balls. The last two hold back
//! their first rows, to learn the layout from.

use std::mem;

use itertools::Itertools;

use super::balls::BallReader;
use super::dates::{Dates, Period, Place};
use super::record::Record;
use super::{Backtest, History, MAX_ROWS, SAMPLE, When};
use crate::base::{Error, Fact, Result, Value, fact};
use crate::games::lottery::rules::Rules;
use crate::games::lottery::tickets::headings::is_comment;
use crate::games::lottery::tickets::{Skipped, as_text};
use crate::text::sheet::{Form, Reader, Row};

pub struct HistoryFile<'a> {
    rules: &'a Rules,
    options: &'a Backtest,
    name: String,
    /// How many balls a draw has.
    balls: usize,
    /// The last rows before the first draw.
    titles: Vec<Record>,
    /// The first draw, which the later ones should be like.
    usual: Option<Record>,
    /// The rows held back until the dates are found, and then `None`.
    undated: Option<Vec<Record>>,
    dates: Option<Dates>,
    reader: BallReader<'a>,
    rows: u64,
    left_out: usize,
    skipped: Skipped,
    first_bad_date: Option<u64>,
}

impl Reader for HistoryFile<'_> {
    type Output = History;

    fn row(&mut self, row: &Row) -> Result<()> {
        if row.form == Form::Keys {
            self.reader.headings = row.cells().map(Into::into).collect();
            return Ok(());
        }
        if row.width() == 0 || is_comment(row.as_written(&self.name).text) {
            return Ok(());
        }
        let record = Record::new(row);
        if self.usual.is_none() {
            if self.is_title(&record) {
                if self.titles.len() == 20 {
                    self.titles.remove(0);
                }
                // Bare numbers might have been a draw, so the user is told.
                if !record.has_words() {
                    self.skipped.add(row.line);
                }
                self.titles.push(record);
                return Ok(());
            }
            self.start(&record)?;
        }
        self.hold(record)
    }

    fn finish(&mut self) -> Result<History> {
        // With nothing under it to head, a row of bare numbers is a draw after all.
        if self.usual.is_none() {
            let last = self.titles.pop().filter(|it| !it.has_words() && it.balls() >= self.balls);
            let only = last.ok_or_else(|| Error::input(&self.name, fact!("history-no-draws")))?;
            self.skipped = Skipped::default();
            self.start(&only)?;
            self.hold(only)?;
        }
        self.find_dates()?;
        let (asked, valid) = self.periods();
        let outside = self.outside();
        let Some(mut history) = self.reader.finish()? else {
            return Err(match self.left_out {
                0 if asked == Period::ALWAYS => Error::input(&self.name, fact!("history-no-draws")),
                0 => Error::input(&self.name, fact!("history-none-dated", period = asked.clause())),
                _ => Error::input(&self.name, fact!("history-none-left", outside))
                    .help(fact!("history-widen-rules")),
            });
        };
        let is_ambiguous = self.dates.as_ref().is_some_and(|dates| dates.is_ambiguous);
        let each = usize::from(self.rules.setup.draws);
        let warnings = [
            (self.left_out > 0).then(|| fact!("history-left-out", outside)),
            (self.dates.is_none() && valid != Period::ALWAYS)
                .then(|| fact!("history-undated", period = valid.clause())),
            is_ambiguous.then(|| fact!("history-order-open")),
            self.first_bad_date.map(|line| fact!("history-bad-dates", line = Value::Label(line))),
            history.first_repeat().map(|line| fact!("history-repeats", line = Value::Label(line))),
            (!history.len().is_multiple_of(each)).then(|| fact!("history-uneven", each)),
            self.skipped.clause().map(|skipped| fact!("history-skipped", skipped)),
        ];
        history.warnings.splice(..0, warnings.into_iter().flatten());
        history.left_out = self.left_out;
        Ok(history)
    }

    fn fits(&self) -> bool {
        self.reader.fits() || self.left_out > 0
    }
}

impl<'a> HistoryFile<'a> {
    pub fn new(name: String, rules: &'a Rules, options: &'a Backtest) -> Self {
        let drums = rules.drums;
        Self {
            rules,
            options,
            reader: BallReader::new(name.clone(), rules, &options.columns),
            name,
            balls: (drums.main.drawn + drums.bonus + drums.extra.drawn).into(),
            titles: Vec::new(),
            usual: None,
            undated: Some(Vec::new()),
            dates: None,
            rows: 0,
            left_out: 0,
            skipped: Skipped::default(),
            first_bad_date: None,
        }
    }

    fn is_title(&self, record: &Record) -> bool {
        // Bare numbers that count up are a draw if they can be: `1,2,3,4,5,6`.
        let is_ball = |cell: &str| cell != "0" || self.rules.drums.main.first == 0;
        let is_draw =
            !record.has_words() && record.balls() == self.balls && record.row.cells().all(is_ball);
        let is_keyed = !self.reader.headings.is_empty();
        !is_keyed && (record.is_prose(self.balls) || (record.numbers_columns() && !is_draw))
    }

    /// Takes the header from among the titles, now that the `first` draw has come.
    fn start(&mut self, first: &Record) -> Result<()> {
        let mut titles = mem::take(&mut self.titles);
        self.usual = Some(Record::new(&first.row));
        // However few numbers it has, a line dated like the draws is a draw.
        let is_dated =
            |it: &&Record| it.first_date().is_some() && it.first_date() == first.first_date();
        let draws =
            titles.split_off(titles.len() - titles.iter().rev().take_while(is_dated).count());
        let is_header = |title: &&Record| match first.row.form {
            Form::Words => title.row.len() == first.row.len(),
            _ => title.row.width() > 1 && 2 * title.row.len() > first.row.len(),
        };
        // A subtitle under the header has fewer words.
        let words = |title: &&Record| {
            title.row.cells().filter(|cell| !cell.is_empty()).count().min(first.row.width() / 2)
        };
        let headers = titles.iter().filter(is_header);
        let header = headers.max_by_key(|title| (title.has_words(), words(title)));
        if let Some(header) = header.or(titles.last().filter(|_| first.row.len() == 1)) {
            self.reader.headings = header.row.cells().map(Into::into).collect();
        }
        draws.into_iter().try_for_each(|record| self.hold(record))
    }

    fn hold(&mut self, record: Record) -> Result<()> {
        let Some(held) = &mut self.undated else { return self.sort(record) };
        held.push(record);
        if held.len() == SAMPLE { self.find_dates() } else { Ok(()) }
    }

    fn find_dates(&mut self) -> Result<()> {
        let Some(held) = self.undated.take() else { return Ok(()) };
        let is_draw = |it: &&Record| {
            !it.is_total() && (it.first_date().is_some() || !it.is_prose(self.balls))
        };
        let draws = held.iter().filter(is_draw).filter(|it| !self.is_header(it)).collect_vec();
        self.dates =
            Dates::find(&self.reader.headings, &draws, self.rules.drums, self.options.date_order);
        match &self.dates {
            Some(Dates { place: Place::Cell(_), .. }) => {}
            Some(dates) => self.reader.dates = dates.place.columns(),
            None if self.periods().0 != Period::ALWAYS => {
                return Err(Error::input(&self.name, fact!("history-needs-dates")));
            }
            None => {}
        }
        held.into_iter().try_for_each(|record| self.sort(record))
    }

    fn is_header(&self, record: &Record) -> bool {
        let headings = self.reader.headings.iter().map(String::as_str);
        headings.len() > 0
            && headings.zip(record.row.cells()).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }

    /// The dates that were asked for, and those of the rules.
    fn periods(&self) -> (Period, Period) {
        let setup = &self.rules.setup;
        (Period(self.options.from, self.options.to), Period(setup.valid_from, setup.valid_until))
    }

    fn outside(&self) -> Fact {
        let (rules, period) = (&self.rules.setup.about.name, self.periods().1.clause());
        fact!("history-outside", count = self.left_out, rules, period)
    }

    /// Passes a row on if it is a draw of the right dates.
    fn sort(&mut self, record: Record) -> Result<()> {
        if self.is_header(&record) {
            return Ok(());
        }
        let is_dated = self.dates.as_ref().is_some_and(|dates| dates.place.is_in(&record));
        let is_aside = |usual| !is_dated && record.is_aside(usual, self.balls);
        if record.is_total() || self.usual.as_ref().is_some_and(is_aside) {
            self.skipped.add(record.row.line);
            return self.refuse_new_order(&record);
        }
        self.rows += 1;
        if self.rows > MAX_ROWS {
            return Err(record.error(&self.name, None, fact!("history-too-long", most = MAX_ROWS)));
        }
        match self.when(&record)? {
            Some(when) => self.reader.take(record, when),
            None => Ok(()),
        }
    }

    /// Files that were joined may have their columns in different orders.
    fn refuse_new_order(&self, record: &Record) -> Result<()> {
        let headings = &self.reader.headings;
        let has_moved = |(at, cell): (usize, &str)| {
            !cell.is_empty()
                && headings.get(at).is_none_or(|it| it != cell)
                && headings.iter().any(|it| it == cell)
        };
        match record.row.cells().enumerate().filter(|&cell| has_moved(cell)).count() {
            0 | 1 => Ok(()),
            _ => Err(record.error(&self.name, None, fact!("history-new-header"))),
        }
    }

    /// A row's date, or `None` if that leaves it out.
    fn when(&mut self, record: &Record) -> Result<Option<When>> {
        let Some(dates) = &self.dates else { return Ok(Some(When::Unknown)) };
        let (written, (asked, valid)) = (dates.place.written(record), self.periods());
        let readings = dates.read(&written);
        let error = |cause| record.error(&self.name, dates.place.columns().first().copied(), cause);
        let verdicts = readings.iter().map(|&date| (asked.has(date), valid.has(date)));
        match verdicts.dedup().collect_vec()[..] {
            [] if (asked, valid) == (Period::ALWAYS, Period::ALWAYS) => {
                self.first_bad_date.get_or_insert(record.row.line);
            }
            [] => {
                let period = if asked == Period::ALWAYS { valid } else { asked }.clause();
                let cause = fact!("history-bad-date", date = Value::token(&written), period);
                return Err(error(cause).help(fact!("history-mend-date")));
            }
            [(false, _), ..] if readings.iter().all(|&date| !asked.has(date)) => return Ok(None),
            [(true, false)] => {
                self.left_out += 1;
                return Ok(None);
            }
            [(true, true)] => {}
            _ => {
                let choices = Value::list(readings.iter().map(ToString::to_string));
                return Err(error(fact!("history-ambiguous-date", choices))
                    .help(fact!("history-say-order")));
            }
        }
        Ok(Some(match readings[..] {
            [date] if !dates.is_ambiguous => When::Day(date),
            _ => When::Written(as_text(&written)),
        }))
    }
}

//! Tickets against the draws that really took place.

mod columns;
mod dates;
mod history;
mod search;
mod sheet;

pub(crate) use history::History;
use itertools::Itertools;
use rayon::prelude::*;

use super::rules::Tier;
use super::{Rules, Tickets, scenarios};
use crate::base::{counted, grouped};
use crate::table::Commentary;
use crate::{Amount, Cell, Date, DateOrder, Error, Input, Report, Result, Table};

/// The most tickets times draws.
const MAX_ENTRIES: u64 = 10_000_000_000;

/// How a [`backtest`] reads its history.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Backtest {
    /// The ball columns by name or by position from 1, main balls first. By default they are found.
    pub columns: Vec<String>,
    /// The first day to count.
    pub from: Option<Date>,
    /// The last day to count.
    pub to: Option<Date>,
    /// Needed only where the dates leave it open and it matters.
    pub date_order: Option<DateOrder>,
}

/// Plays the tickets in every draw of a history: the tables `tiers`, `wins` and `summary`.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let rules = lottery::Rules::preset("powerball")?;
/// let tickets = lottery::Tickets::read(&rules, Input::new("tickets", "1 2 3 4 5 + 6".as_bytes()))?;
/// let history = Input::new("history", "Date,Numbers\n2024-05-01,1 2 3 4 60 6\n".as_bytes());
/// let report = lottery::backtest(&rules, &tickets, history, &lottery::Backtest::default())?;
/// let won = report.table("summary").unwrap().row(&["won"]).unwrap();
/// assert_eq!(won.number("value"), Some(50_000.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn backtest(
    rules: &Rules,
    tickets: &Tickets,
    history: Input,
    options: &Backtest,
) -> Result<Report> {
    tickets.ensure_for(rules)?;
    let history = History::read(rules, history, options)?;
    let draws = history.draws.len() as u64;
    if tickets.plays() * draws > MAX_ENTRIES {
        return Err(Error::invalid(format!(
            "tickets times draws may be at most {}",
            grouped(MAX_ENTRIES)
        )));
    }
    let plays = tickets.expanded().collect_vec();
    let wins = history.draws.par_iter().map(|past| {
        let mut wins = vec![0; rules.tiers.len() + 1];
        plays.iter().for_each(|&play| wins[rules.tier(play, past.draw)] += 1);
        wins
    });
    let results =
        Results { rules, history: &history, plays: tickets.plays(), wins: wins.collect() };

    let question =
        format!("{} against {}", counted(tickets.plays(), "ticket"), counted(draws, "past draw"));
    let mut description = scenarios::describe(rules, "backtest", &question, None, Vec::new())
        .with("columns", Some(&history.columns))
        .with("from", options.from)
        .with("to", options.to)
        .with("date-order", options.date_order.map(|order| order.name()));
    description.inputs.push(("tickets.txt".into(), tickets.lines().join("\n") + "\n"));
    Ok(Report {
        command: crate::table::Invocation {
            words: ["backtest", "tickets.txt", &history.name].map(Into::into).into(),
            ..description.command
        },
        tables: vec![results.tiers(), results.wins(), results.summary()],
        commentary: results.commentary(),
        inputs: description.inputs,
        ..Report::new(
            description.title,
            format!("Counted, with the balls read from the columns {}.", history.columns).into(),
            Vec::new(),
        )
    })
}

struct Results<'a> {
    rules: &'a Rules,
    history: &'a History,
    plays: u64,
    /// By draw and tier.
    wins: Vec<Vec<u64>>,
}

impl Results<'_> {
    /// A history does not say which multiplier a play had, so it is the lowest.
    fn paid(&self, tier: &Tier, wins: u64) -> Option<Amount> {
        let multiplier =
            self.rules.multipliers.first().filter(|_| tier.multiplied).map_or(1, |&lowest| lowest);
        Some(Amount(tier.amount?.0 * i128::from(multiplier) * i128::from(wins)))
    }

    fn total(&self, tier: usize) -> u64 {
        self.wins.iter().map(|wins| wins[tier]).sum()
    }

    fn totals(&self) -> impl Iterator<Item = (&Tier, u64)> {
        self.rules.tiers.iter().enumerate().map(|(at, tier)| (tier, self.total(at)))
    }

    fn prizes(&self) -> u64 {
        self.totals().filter(|(tier, _)| tier.is_win()).map(|(_, wins)| wins).sum()
    }

    fn spent(&self) -> Option<Amount> {
        let purchases = self.wins.len().div_ceil(self.rules.setup.draws.into());
        Some(Amount(self.rules.price?.0 * i128::from(self.plays) * purchases as i128))
    }

    fn won(&self) -> Option<Amount> {
        self.rules.has_amounts().then(|| {
            Amount(self.totals().filter_map(|(tier, wins)| Some(self.paid(tier, wins)?.0)).sum())
        })
    }

    fn tiers(&self) -> Table {
        let entries = self.plays * self.wins.len() as u64;
        let row = |at: usize| {
            let paid = |wins| {
                Cell::amount(
                    self.rules
                        .tiers
                        .get(at)
                        .map_or(self.won().map(|_| Amount::ZERO), |tier| self.paid(tier, wins)),
                )
            };
            vec![
                Cell::text(self.rules.tier_name(at)),
                Cell::whole(self.total(at)),
                Cell::whole(entries),
                paid(1),
                paid(self.total(at)),
            ]
        };
        let columns = ["outcome", "count", "total", "prize", "won"];
        Table::plain(
            "tiers",
            "The wins in each tier",
            &columns,
            (0..=self.rules.tiers.len()).map(row).collect(),
        )
    }

    fn wins(&self) -> Table {
        let rows = self.history.draws.iter().zip(&self.wins).flat_map(|(past, wins)| {
            let won = self
                .rules
                .tiers
                .iter()
                .zip(wins)
                .filter(|(tier, wins)| tier.is_win() && **wins > 0);
            won.map(|(tier, &wins)| {
                let date = past.date.clone().map_or(Cell::Empty, Cell::Text);
                vec![
                    Cell::whole(past.line),
                    date,
                    Cell::text(past.draw),
                    Cell::text(&tier.name),
                    Cell::whole(wins),
                    Cell::amount(self.paid(tier, wins)),
                ]
            })
        });
        Table::plain(
            "wins",
            "The wins in each draw",
            &["line", "date", "draw", "tier", "count", "won"],
            rows.collect(),
        )
    }

    fn summary(&self) -> Table {
        let net = self.won().zip(self.spent()).map(|(won, spent)| Amount(won.0 - spent.0));
        let figures = [
            ("draws", Cell::whole(self.wins.len())),
            ("left-out", Cell::whole(self.history.left_out)),
            ("tickets", Cell::whole(self.plays)),
            ("wins", Cell::whole(self.prizes())),
            ("spent", Cell::amount(self.spent())),
            ("won", Cell::amount(self.won())),
            ("net", Cell::amount(net)),
        ];
        let rows = figures.map(|(measure, value)| vec![Cell::text(measure), value]);
        Table::plain("summary", "The main figures", &["measure", "value"], rows.into())
    }

    fn commentary(&self) -> Commentary {
        let money = |word: &str, amount: Option<Amount>| {
            amount.map(|amount| format!(", {word} {}", grouped(amount))).unwrap_or_default()
        };
        let is_unpriced = self.totals().any(|(tier, wins)| wins > 0 && tier.amount.is_none());
        let answer = format!(
            "The tickets won {}{}{}.",
            counted(self.prizes(), "prize"),
            money(
                if is_unpriced { "of which those with an amount are worth" } else { "worth" },
                self.won()
            ),
            money("for a spend of", self.spent())
        );
        let multiplier = self.rules.multipliers.first().map(|lowest| {
            format!("A history does not give each play's multiplier, so prizes count at the lowest, x{lowest}.")
        });
        let notes = [self.rules.unpriced_note().filter(|_| is_unpriced), multiplier];
        Commentary::new(
            [Some(answer.into())],
            notes.map(|it| it.map(Into::into)),
            self.history.warnings.iter().cloned().map(Some),
        )
    }
}

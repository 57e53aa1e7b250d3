//! Tickets against the draws that really took place.

mod score;
mod tables;

use self::tables::Results;
pub use super::history::Backtest;
pub(crate) use super::history::History;
use super::rules::Rules;
use super::scenarios;
use super::tickets::Tickets;
use crate::base::{Error, Fact, Result, fact};
use crate::stats::Watch;
use crate::table::Report;
use crate::text::{DateOrder, Input};

/// The most plays times draws.
const MAX_ENTRIES: u64 = 10_000_000_000;

/// Plays the tickets in every draw of a history: the tables `tiers`, `wins`, `summary` and
/// `tickets`.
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
    backtest_watched(rules, tickets, history, options, &Watch::default())
}

/// A [`backtest`] that another thread can follow and stop.
pub fn backtest_watched(
    rules: &Rules,
    tickets: &Tickets,
    history: Input,
    options: &Backtest,
    watch: &Watch,
) -> Result<Report> {
    let file = history.name.clone();
    let history = History::read(rules, history, options)?;
    let (columns, sheet) = (history.columns.clone(), history.sheet(&file).map(String::from));
    let mut report =
        play(rules, tickets, history, fact!("backtest-method", columns = &columns), watch)?;
    report.command.words.push(file);
    report.command = (report.command)
        .with("sheet", sheet)
        .with("columns", Some(columns))
        .with("from", options.from)
        .with("to", options.to)
        .with("date-order", options.date_order.map(DateOrder::name));
    Ok(report)
}

/// Checks the tickets against draws as people type them, with the table `tickets` first. Where the
/// rules draw a multiplier, it may come last, as in `3 11 27 36 62 + 24 x3`.
///
/// ```
/// use oddsmith::{Input, Watch, lottery};
///
/// let rules = lottery::Rules::preset("powerball")?;
/// let tickets = lottery::Tickets::read(&rules, Input::new("tickets", "Mum: 3 11 27 40 41 + 24".as_bytes()))?;
/// let report = lottery::check_tickets(&rules, &tickets, &["3 11 27 36 62 + 24"], &Watch::default())?;
/// assert_eq!(report.tables()[0].row(&["1"]).unwrap().number("won"), Some(100.0));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn check_tickets(
    rules: &Rules,
    tickets: &Tickets,
    draws: &[impl AsRef<str>],
    watch: &Watch,
) -> Result<Report> {
    let method = fact!("backtest-method-typed", draws = draws.len());
    let mut report = play(rules, tickets, History::typed(rules, draws)?, method, watch)?;
    report.tables.rotate_right(1);
    report.command.settings.extend(draws.iter().map(|draw| ("draw", draw.as_ref().into())));
    Ok(report)
}

fn play(
    rules: &Rules,
    tickets: &Tickets,
    history: History,
    method: Fact,
    watch: &Watch,
) -> Result<Report> {
    tickets.ensure_for(rules)?;
    rules.ensure_unshared()?;
    let (plays, draws) = (tickets.plays(), history.len() as u64);
    if plays * draws > MAX_ENTRIES {
        return Err(Error::invalid(fact!("backtest-too-many-entries", most = MAX_ENTRIES)));
    }
    let scores = score::score(rules, tickets, &history, watch)?;
    let results = Results::new(rules, tickets, history, scores);

    let question = fact!("backtest-question", plays, draws);
    let mut description = scenarios::describe(rules, "backtest", question, None, Vec::new());
    description.command.words = vec!["backtest".into(), "tickets.txt".into()];
    description.inputs.push(("tickets.txt".into(), tickets.text()));
    let tables = vec![results.tiers(), results.wins(), results.summary(), results.tickets()];
    Ok(Report {
        command: description.command,
        commentary: results.commentary(),
        inputs: description.inputs,
        ..Report::new(description.title, method, tables)
    }
    .in_currency(description.currency.as_deref()))
}

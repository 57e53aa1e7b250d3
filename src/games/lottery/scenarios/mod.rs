//! The questions that can be asked about a lottery, and the tables that answer them.

mod commentary;
mod saved;
mod tables;

pub(super) use saved::describe;
use tables::Tables;

use super::model::{Kind, Wager};
use super::rules::{Balls, Draw, Drum, Rules};
use super::tickets::Tickets;
use crate::base::{Error, Result, ensure_within, fact};
use crate::scenario::{Chance, Scenario, Spec, Trials};
use crate::text::Input;

const MAX_DRAWS: u64 = 1_000_000;
/// Keeps a sum of squared counts within 128 bits over the longest run.
const MAX_ENTRIES: u64 = 100_000_000_000;

/// How often a [`portfolio`] is played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Portfolio {
    /// How many times the tickets are bought, from 1 to 10^6. The default is 1.
    pub draws: u64,
}

impl Default for Portfolio {
    fn default() -> Self {
        Self { draws: 1 }
    }
}

/// One ticket: the tables `tiers`, `summary` and `value`.
pub fn ticket(rules: &Rules) -> Scenario {
    let wager = Wager::new(rules, Kind::Ticket, Tickets::single(rules.drums), 1);
    Scenario::new(
        Tables::new(wager),
        describe(rules, "ticket", fact!("lottery-one-ticket"), None, Vec::new()),
    )
}

/// A set of tickets against the same draws: the tables `best`, `winners`, `payout`, `summary`,
/// `value` and `guarantee`.
pub fn portfolio(rules: &Rules, tickets: &Tickets, portfolio: &Portfolio) -> Result<Scenario> {
    let draws = portfolio.draws;
    tickets.ensure_for(rules)?;
    ensure_within(fact!("lottery-number-of-draws"), draws, 1..=MAX_DRAWS)
        .map_err(|error| error.about_setting("draws"))?;
    let wager = Wager::new(rules, Kind::Portfolio, tickets.clone(), draws);
    if wager.entries() > MAX_ENTRIES {
        return Err(Error::invalid(fact!("lottery-too-many-entries", most = MAX_ENTRIES)));
    }
    let question = fact!("lottery-portfolio", tickets = tickets.plays(), draws = wager.drawings);
    let (file, text) = ("tickets.txt", tickets.text());
    let mut description = describe(rules, "portfolio", question, Some(draws), saved::lines(&text));
    description.command.words.push(file.into());
    description.inputs.push((file.into(), text));
    Ok(Scenario::new(Tables::new(wager), description.with("draws", (draws > 1).then_some(draws))))
}

/// Real draws, to list or to ask a question of one's own about.
///
/// ```
/// use oddsmith::lottery::{self, Rules};
///
/// let draws = lottery::draws(&Rules::preset("uk-lotto")?);
/// let birthdays = draws.chance("birthdays", |draw| draw.main().all(|ball| ball <= 31));
/// let report = birthdays.simulation().trials(100_000).seed(1).run()?;
/// let row = report.table("summary").unwrap().row(&["birthdays"]).unwrap();
/// assert!((row.number("mean").unwrap() - 0.0163).abs() < 0.002);
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn draws(rules: &Rules) -> Trials<Draw> {
    let drums = rules.drums;
    // Draws again for a ball that is gone, which leaves each of the others equally likely.
    let take = |chance: &mut Chance, drum: Drum, count: u8, gone: Balls| {
        let mut out = gone;
        while out.len() < gone.len() + count {
            out.add(u64::from(drum.first) + u64::from(chance.below(drum.balls.into())), drum);
        }
        out.without(gone)
    };
    let description = describe(rules, "draws", fact!("lottery-one-draw"), None, Vec::new());
    Trials::new(description, move |chance| {
        let main = take(chance, drums.main, drums.main.drawn, Balls::default());
        let bonus = take(chance, drums.main, drums.bonus, main);
        Draw { main, bonus, extra: take(chance, drums.extra, drums.extra.drawn, Balls::default()) }
    })
}

pub(super) fn restore(spec: &Spec) -> Result<Scenario> {
    let (rules, options) = saved::read(spec)?;
    match &spec.name[..] {
        "ticket" => Ok(ticket(&rules)),
        "portfolio" => {
            let text = options.tickets.join("\n");
            let tickets = Tickets::read(&rules, Input::new("the saved tickets", text.as_bytes()))?;
            portfolio(&rules, &tickets, &Portfolio { draws: options.draws.unwrap_or(1) })
        }
        _ => Err(spec.unknown()),
    }
}

//! The lotteries' section.

use super::page::{Shown, Writer};
use super::parts::UK;
use super::{Answered, Survey};
use crate::base::{Amount, Result, Value, fact};
use crate::games::lottery::{self, Rules, Tier};
use crate::render::html::{Block, Piece};
use crate::table::{Cell, Plot, Table};

pub const TABLE: &str = "lottery-presets";

/// The presets whose prizes are shown without a click.
const FEATURED: [&str; 2] = ["powerball", "ssq"];

/// Those that are sold somewhere, and so are not the judge's.
fn sold(survey: &Survey) -> impl Iterator<Item = &Answered> {
    survey.each("lottery", "ticket").filter(|ticket| ticket.part.trials.is_none())
}

fn jackpot(ticket: &Answered) -> Option<f64> {
    ticket.report.tables()[0].rows().next()?.number("probability")
}

pub fn compare(survey: &Survey) -> Table {
    let row = |ticket: &Answered| {
        let price =
            ticket.exact("summary", &["cost"]).map(|it| Amount((it * 100.0).round() as i128));
        let currency = ticket.report.currency();
        let priced = price.map_or("".into(), |text| Value::from(fact!("verbatim", text, currency)));
        (ticket.preset_cell())
            .said(Cell::amount(price), priced)
            .chance(ticket.exact("summary", &["any-prize"]))
            .number(jackpot(ticket).map(|chance| chance.recip().round()))
            .chance(ticket.exact("summary", &["return"]))
    };
    let columns = ["lottery", "price", "any_prize", "jackpot_one_in", "fixed_return"];
    Table::plain(TABLE, fact!("report-lottery-presets"), &columns, sold(survey).map(row).collect())
        .with_plots(columns[2..].iter().copied().map(Plot::Bars).collect())
}

/// A ticket that wins a tier such as `4+1`, with the balls that miss set back. None for other names.
fn balls(rules: &Rules, tier: &Tier) -> Option<Vec<Piece>> {
    let (main, extra) = tier.name().split('/').next()?.split_once('+')?;
    let (main, extra): (usize, usize) = (main.parse().ok()?, extra.parse().ok()?);
    let draw = lottery::draws(rules).iter(1).next().filter(|draw| draw.extra().next().is_some())?;
    let ball = |is_extra, matched: usize| {
        move |(at, ball): (usize, u8)| Piece::Ball(ball.to_string(), is_extra, at >= matched)
    };
    let extras = draw.extra().enumerate().map(ball(true, extra));
    Some(draw.main().enumerate().map(ball(false, main)).chain(extras).collect())
}

fn prizes<'a>(page: &mut Writer<'a>, ticket: &'a Answered) -> Result<()> {
    let rules = Rules::preset(ticket.part.preset)?;
    let shown = |tier: &Tier| {
        Some(Shown {
            pieces: balls(&rules, tier).unwrap_or_default(),
            name: tier.name().into(),
            caption: None,
            prize: tier.prize().map_or_else(|| fact!("report-pool").into(), Value::Amount),
            chance: ticket.exact("tiers", &[tier.name()])?,
        })
    };
    let rows = rules.tiers().iter().filter_map(shown).collect();
    let title = fact!("report-lottery-chart", rules = ticket.preset_name());
    page.answers(ticket);
    page.outcomes(ticket, &ticket.report.tables()[0], title, ["tier", "prize-money"], rows);
    Ok(())
}

pub fn tell(page: &mut Writer) -> Result<()> {
    let survey = page.survey;
    let featured = FEATURED.map(|preset| survey.one("lottery", "ticket", preset));
    let rules = || featured[0].preset_name();
    let odds = jackpot(featured[0]).map(Value::odds);
    page.finding(odds, fact!("report-finding-jackpot", rules = rules()));
    let returned = featured[0].exact("summary", &["return"]).map(Value::chance);
    page.finding(returned, fact!("report-finding-return", rules = rules()));

    page.add(Block::Text, fact!("report-lottery-how"));
    page.add(Block::Heading, fact!("report-lottery-compared"));
    let any_prize = |it: &&Answered| it.exact("summary", &["any-prize"]).unwrap_or(0.0);
    if let Some(best) = sold(survey).max_by(|a, b| any_prize(a).total_cmp(&any_prize(b))) {
        let (rules, chance) = (best.preset_name(), Value::chance(any_prize(&best)));
        page.add(Block::Answer, fact!("report-lottery-best", rules, chance));
    }
    page.comparison(survey.comparison(TABLE));
    page.add(Block::Aside, fact!("report-lottery-pools"));

    let name = |ticket: &Answered| fact!("verbatim", text = ticket.preset_name());
    for ticket in featured {
        page.add(Block::Heading, name(ticket));
        prizes(page, ticket)?;
    }
    page.add(Block::Heading, fact!("report-lottery-others"));
    for ticket in sold(survey).filter(|ticket| !FEATURED.contains(&ticket.part.preset)) {
        page.folded(name(ticket), |page| prizes(page, ticket))?;
    }

    let portfolio = survey.one("lottery", "portfolio", UK);
    page.add(Block::Heading, fact!("report-lottery-portfolio"));
    page.add(Block::Text, fact!("report-lottery-portfolio-is"));
    page.answers(portfolio);
    page.charts(portfolio, &["best", "payout"]);
    Ok(())
}

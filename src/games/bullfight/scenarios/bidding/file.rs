//! A strategy as rows: one for each holding and each winning bid.

use itertools::Itertools;

use crate::base::{Error, Result, Value, fact, parse_decimal};
use crate::games::bullfight::model::{
    Auction, HOLDINGS, MAX_CHOICES, Plan, Strategy, holding_name, holdings,
};
use crate::games::bullfight::rules::{Card, rank_order};
use crate::text::sheet::{self, Reader, Row};
use crate::text::{Input, Line};

pub const COLUMNS: [&str; 4] = ["holding", "bid", "winning_bid", "bet"];

/// Each holding's name, with its bid, a winning bid, and its bet against that.
pub fn rows(strategy: &Strategy, auction: &Auction) -> Vec<(String, [u64; 3])> {
    let row = |((ranks, holding), winning): (([u8; 4], usize), u8)| {
        let plan = strategy[holding];
        let [bid, winning_bid] = [plan.bid, winning].map(|bid| auction.bids[usize::from(bid)]);
        (holding_name(ranks), [bid, winning_bid, auction.bet(plan, winning) as u64])
    };
    holdings(auction.rules().ranks())
        .cartesian_product(0..=auction.highest_bid())
        .map(row)
        .collect()
}

pub fn text(strategy: &Strategy, auction: &Auction) -> String {
    let rows = rows(strategy, auction)
        .into_iter()
        .map(|(name, cells)| format!("{name},{}", cells.iter().join(",")));
    [COLUMNS.join(",")].into_iter().chain(rows).map(|line| line + "\n").collect()
}

pub fn read(input: Input, auction: &Auction) -> Result<Strategy> {
    sheet::read(input, |file| StrategyReader {
        file,
        auction,
        columns: None,
        entries: vec![None; HOLDINGS],
    })
}

/// What has been read of one holding.
#[derive(Clone)]
struct Entry {
    plan: Plan,
    /// That of its first row.
    line: u64,
    /// That of its row for each winning bid.
    lines: [Option<u64>; MAX_CHOICES],
}

struct StrategyReader<'a> {
    file: String,
    auction: &'a Auction,
    /// Where each of the [`COLUMNS`] is.
    columns: Option<[usize; 4]>,
    entries: Vec<Option<Entry>>,
}

fn header(row: &Row, line: &Line) -> Result<[usize; 4]> {
    let names = row.cells().map(|cell| cell.to_lowercase().replace([' ', '-'], "_")).collect_vec();
    let place = |column: &str| {
        let places = names.iter().positions(|name| name == column);
        places
            .exactly_one()
            .map_err(|_| line.error(fact!("strategy-header", column, columns = COLUMNS.join(","))))
    };
    let [a, b, c, d] = COLUMNS.map(place);
    Ok([a?, b?, c?, d?])
}

/// Four ranks in any order, with `T` or `10` for a 10.
fn ranks(cell: &str) -> Option<[u8; 4]> {
    let letters = cell.to_uppercase().replace("10", "T").replace([' ', ','], "");
    let rank = |letter: u8| {
        if letter == b'T' { 10 } else { Card::rank_from(letter) * u8::from(letter != b'1') }
    };
    letters.bytes().map(rank).sorted().collect_array().filter(|ranks| ranks[0] > 0)
}

impl Reader for StrategyReader<'_> {
    type Output = Strategy;

    fn row(&mut self, row: &Row) -> Result<()> {
        let (line, auction) = (row.as_cells(&self.file), self.auction);
        let is_title = self.columns.is_none() && row.width() == 1;
        if row.width() == 0 || is_title || row.cell(0).starts_with('#') {
            return Ok(());
        }
        let Some(columns) = self.columns else {
            self.columns = Some(header(row, &line)?);
            return Ok(());
        };
        let [name, bid, winning, bet] = columns.map(|column| row.cell(column));
        let ranks = ranks(name).filter(|ranks| ranks[3] <= auction.rules().ranks());
        let ranks = ranks.ok_or_else(|| {
            line.error_in(name, fact!("strategy-bad-holding", text = Value::token(name)))
        })?;
        let choice = |cell: &str, option: &str, choices: &[u64]| {
            let place = choices.iter().position(|&it| parse_decimal(cell, 0) == Some(it.into()));
            let (text, allowed) = (Value::token(cell), choices.iter().join(","));
            place.ok_or_else(|| {
                line.error_in(cell, fact!("strategy-not-allowed", text, option, allowed))
            })
        };
        let place = choice(bid, "bids", &auction.bids)? as u8;
        let against = choice(winning, "bids", &auction.bids)?;
        let bet = choice(bet, "bets", &auction.bets)? as u8;

        let new = Entry {
            plan: Plan { bid: place, ..Plan::default() },
            line: row.line,
            lines: [None; _],
        };
        let (entry, holding) =
            (self.entries[usize::from(rank_order(ranks))].get_or_insert(new), holding_name(ranks));
        if entry.plan.bid != place {
            return Err(line.error_in(
                bid,
                fact!("strategy-two-bids", holding, line = Value::Label(entry.line)),
            ));
        }
        if let Some(earlier) = entry.lines[against].replace(row.line) {
            return Err(line.error(fact!(
                "strategy-row-twice",
                holding,
                winning,
                line = Value::Label(earlier)
            )));
        }
        entry.plan.bets[against] = bet;
        Ok(())
    }

    fn finish(&mut self) -> Result<Strategy> {
        let all = || holdings(self.auction.rules().ranks());
        let mut missing = all().filter(|&(_, holding)| self.entries[holding].is_none());
        if let Some((ranks, _)) = missing.next() {
            let cause = fact!(
                "strategy-holdings-missing",
                holding = holding_name(ranks),
                more = missing.count()
            );
            return Err(Error::input(&self.file, cause));
        }
        let mut strategy = vec![Plan::default(); HOLDINGS];
        for (ranks, holding) in all() {
            let Some(Entry { plan, line, lines }) = self.entries[holding] else { continue };
            // Nobody bets against a bid that is lower than their own.
            if let Some(winning) =
                (plan.bid.into()..self.auction.bids.len()).find(|&it| lines[it].is_none())
            {
                let cause = fact!(
                    "strategy-bet-missing",
                    holding = holding_name(ranks),
                    winning = self.auction.bids[winning]
                );
                return Err(Error::input(&self.file, cause).at_line(line));
            }
            strategy[holding] = plan;
        }
        Ok(strategy)
    }

    fn fits(&self) -> bool {
        self.columns.is_some()
    }
}

//! What a backtest found, as tables and sentences.

use std::sync::Arc;

use super::score::{Hit, Scores, prize};
use crate::base::{Amount, Fact, Value, fact};
use crate::games::lottery::history::{History, When};
use crate::games::lottery::rules::{Draw, Matches, Rules, Ticket};
use crate::games::lottery::tickets::{Bet, Tickets};
use crate::table::{Cell, Cells, Commentary, Plot, Table};

/// With more draws than this, no one of them is worth marking on the tickets.
const MAX_MARKED: usize = 20;

pub struct Results {
    rules: Rules,
    tickets: Tickets,
    history: History,
    scores: Scores,
    /// By tier: the plays in it, and what they get.
    totals: Vec<(u64, Option<Amount>)>,
}

impl Results {
    pub fn new(rules: &Rules, tickets: &Tickets, history: History, scores: Scores) -> Arc<Self> {
        let nothing = |tier| (0, prize(rules, tier, None).map(|_| Amount::ZERO));
        let mut totals: Vec<_> = (0..rules.tiers.len()).map(nothing).collect();
        for &hit in &scores.hits {
            let (plays, won) = &mut totals[hit.tier()];
            *plays += u64::from(hit.plays);
            *won = won.zip(paid(rules, &history, hit)).map(|(sum, more)| Amount(sum.0 + more.0));
        }
        Arc::new(Self { rules: rules.clone(), tickets: tickets.clone(), history, scores, totals })
    }

    fn prizes(&self) -> u64 {
        let tiers = self.rules.tiers.iter().zip(&self.totals);
        tiers.filter(|(tier, _)| tier.is_win()).map(|(_, total)| total.0).sum()
    }

    fn spent_on(&self, plays: u64) -> Option<Amount> {
        let purchases = self.history.len().div_ceil(self.rules.setup.draws.into());
        Some(Amount(self.rules.price?.0 * i128::from(plays) * purchases as i128))
    }

    fn money(&self, hundredths: i128) -> Option<Amount> {
        self.rules.has_amounts().then_some(Amount(hundredths))
    }

    fn won(&self) -> Option<Amount> {
        self.money(self.totals.iter().filter_map(|(_, won)| Some(won.as_ref()?.0)).sum())
    }

    pub fn tiers(&self) -> Table {
        let entries = self.tickets.plays() * self.history.len() as u64;
        let in_tiers: u64 = self.totals.iter().map(|total| total.0).sum();
        let totals = self.totals.iter().enumerate();
        let totals =
            totals.map(|(tier, &(plays, won))| (plays, prize(&self.rules, tier, None), won));
        let rows = totals.chain([(entries - in_tiers, self.money(0), self.money(0))]).enumerate();
        let rows = rows.map(|(tier, (plays, prize, won))| {
            let rest = vec![
                Cell::whole(plays),
                Cell::whole(entries),
                Cell::amount(prize),
                Cell::amount(won),
            ];
            self.tier(tier).then(rest)
        });
        let columns = ["outcome", "count", "total", "prize", "won"];
        // A chart of money would hide a win that has no amount.
        let is_all_paid = self.totals.iter().all(|&(plays, won)| plays == 0 || won.is_some());
        Table::plain("tiers", fact!("backtest-tiers"), &columns, rows.collect())
            .with_plots(vec![Plot::Bars(if is_all_paid { "won" } else { "count" })])
    }

    fn tier(&self, tier: usize) -> Cells {
        let name = Cell::text(self.rules.tier_name(tier));
        match self.rules.tiers.get(tier) {
            Some(tier) => Cells::default().said(name, self.rules.tier_fact(tier)),
            None => Cells::default().cell(name),
        }
    }

    pub fn wins(self: &Arc<Self>) -> Table {
        let (all, columns) = (self.clone(), ["line", "date", "draw", "tier", "count", "won"]);
        Table::lazy("wins", fact!("backtest-wins"), &columns, 1, move || {
            let all = all.clone();
            (0..all.scores.hits.len()).filter_map(move |at| all.win(all.scores.hits[at]))
        })
    }

    fn win(&self, hit: Hit) -> Option<Cells> {
        self.rules.tiers[hit.tier()].is_win().then(|| {
            let cells = match self.history.when(hit.draw()) {
                When::Unknown => Cells::default().cell(Cell::Empty),
                When::Day(date) => text(date),
                When::Written(date) => text(date),
            };
            let rest =
                vec![Cell::whole(hit.plays), Cell::amount(paid(&self.rules, &self.history, hit))];
            let cells = line(self.history.line(hit.draw())).then(cells);
            cells.then(text(self.history.draw(hit.draw()))).then(self.tier(hit.tier())).then(rest)
        })
    }

    pub fn tickets(self: &Arc<Self>) -> Table {
        let (all, columns) =
            (self.clone(), ["line", "label", "plays", "spent", "wins", "best", "won"]);
        Table::lazy("tickets", fact!("backtest-tickets"), &columns, 1, move || {
            let all = all.clone();
            (0..all.scores.tickets.len()).map(move |at| all.ticket(at))
        })
    }

    /// People see the numbers beside the label.
    fn ticket(&self, at: usize) -> Cells {
        let (written, takings) = (self.tickets.written(at), self.scores.tickets[at]);
        let plays = written.bet.plays(self.rules.drums);
        let (label, mut pieces) = (written.label, written.bet.pieces(self.drawn(written.bet)));
        pieces.splice(..0, (!label.is_empty()).then(|| (format!("{label}: "), false)));
        let label = if label.is_empty() { Cell::Empty } else { Cell::Text(label) };
        let counts =
            vec![Cell::whole(plays), Cell::amount(self.spent_on(plays)), Cell::whole(takings.wins)];
        let cells = line(written.line).marked_as(label, pieces).then(counts);
        cells.then(self.tier(takings.best.into())).cell(Cell::amount(self.money(takings.won)))
    }

    /// The balls to mark on a ticket: those of the draw that has the most of its numbers.
    fn drawn(&self, bet: Bet) -> Ticket {
        let draws = (0..self.history.len()).filter(|_| self.history.len() <= MAX_MARKED).rev();
        let best = draws.map(|at| self.history.draw(at)).max_by_key(|&draw| {
            let Matches { main, bonus, extra, .. } = Matches::of(bet.marked, draw);
            (main + bonus + extra, main)
        });
        let Draw { main, bonus, extra } = best.unwrap_or_default();
        Ticket { main: main.iter().chain(bonus.iter()).collect(), extra }
    }

    pub fn summary(&self) -> Table {
        let spent = self.spent_on(self.tickets.plays());
        let net = self.won().zip(spent).map(|(won, spent)| Amount(won.0 - spent.0));
        let figures = [
            ("draws", Cell::whole(self.history.len())),
            ("left-out", Cell::whole(self.history.left_out)),
            ("tickets", Cell::whole(self.tickets.plays())),
            ("wins", Cell::whole(self.prizes())),
            ("spent", Cell::amount(spent)),
            ("won", Cell::amount(self.won())),
            ("net", Cell::amount(net)),
        ];
        let rows = figures.map(|(measure, value)| vec![Cell::text(measure), value]);
        Table::plain("summary", fact!("backtest-summary"), &["measure", "value"], rows.into())
    }

    pub fn commentary(&self) -> Commentary {
        let is_unpriced = self.totals.iter().any(|&(plays, won)| plays > 0 && won.is_none());
        let (prizes, won, spent) = (self.prizes(), self.won(), self.spent_on(self.tickets.plays()));
        let answer = fact!("backtest-answer", prizes, won, spent, is_unpriced);
        let notes = [
            self.rules.missing_amounts_note().filter(|_| is_unpriced),
            self.multiplier_note(),
            self.rules.terms_note(),
            self.tickets.reading(),
        ];
        Commentary::new([Some(answer)], notes, self.history.warnings.iter().cloned().map(Some))
    }

    fn multiplier_note(&self) -> Option<Fact> {
        let lowest = *self.rules.multipliers.first()?;
        let draws =
            (0..self.history.len()).filter(|&at| self.history.multiplier(at).is_none()).count();
        Some(match (self.rules.multiplier_is_drawn(), draws) {
            (false, _) => fact!("backtest-lowest-multiplier", lowest),
            (true, 0) => fact!("backtest-drawn-multiplier", lowest),
            (true, _) => fact!("backtest-missing-multiplier", draws, lowest),
        })
    }
}

fn paid(rules: &Rules, history: &History, hit: Hit) -> Option<Amount> {
    Some(Amount(
        prize(rules, hit.tier(), history.multiplier(hit.draw()))?.0 * i128::from(hit.plays),
    ))
}

fn line(number: u64) -> Cells {
    Cells::default().said(Cell::whole(number), Value::Label(number))
}

/// Text that is no name to be translated.
fn text(text: impl ToString) -> Cells {
    let text = text.to_string();
    Cells::default().said(Cell::text(&text), text)
}

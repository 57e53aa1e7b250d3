//! The plain trial of bidding, and its tables.

use std::sync::Arc;

use super::advice;
use super::players::{Players, Style};
use crate::base::{Fact, Result, Value, fact};
use crate::engine::{AnyKernel, Series};
use crate::games::bullfight::exact::{self, Known};
use crate::games::bullfight::model::{
    Auction, BIDDING, Bidder, BiddingEnd, FINAL, MAX_PLAYERS, RAKE, REPLY_GAIN, Session,
    TRIALS_FOR_EACH_BIDDING_RAKE, holding_before,
};
use crate::games::bullfight::rules::Side;
use crate::games::bullfight::scenarios::finals::Finals;
use crate::games::bullfight::scenarios::heading::{gain, points};
use crate::games::bullfight::simulate::BiddingKernel;
use crate::games::bullfight::solve::Matchups;
use crate::scenario::{Evidence, Exact, Group, Layout, Measure, Model, Outcome, Quantity, Random};
use crate::stats::Budget;
use crate::table::Commentary;

pub struct BiddingModel {
    pub players: Arc<Players>,
    /// Where a trial is a match, and not one round.
    pub session: Option<Session>,
    pub rules_have_banker: bool,
}

fn banks() -> Quantity {
    Quantity::event(BIDDING, |end| BiddingEnd(end).side() == Side::Banker)
}

impl BiddingModel {
    fn auction(&self) -> &Auction {
        &self.players.auction
    }

    /// A fresh round's seats, and seat 1's holding.
    fn deal(&self, random: &mut Random) -> (Vec<Bidder>, usize) {
        let (deal, lineup) = (&self.auction().deal, &self.players.solved().lineup);
        let (hands, mut lots) =
            (deal.draw::<MAX_PLAYERS>(random), Vec::from_iter(0..deal.hands as u8));
        let bidder = |(seat, &lot): (usize, &u8)| {
            let strategy = if seat == 0 { &lineup.own } else { &lineup.table };
            Bidder {
                plan: strategy[holding_before(hands[seat], 4)],
                hand: deal.rules.strength(hands[seat]),
                lot,
            }
        };
        (
            random.draw(&mut lots, deal.hands).iter().enumerate().map(bidder).collect(),
            holding_before(hands[0], 4),
        )
    }

    fn play_round(&self, random: &mut Random, outcome: &mut Outcome) {
        let (auction, (mut seats, holding)) = (self.auction(), self.deal(random));
        let settled = auction.settle(&seats);
        let side = if settled.banker == 0 { Side::Banker } else { Side::Player };
        outcome.set(BIDDING, BiddingEnd::new(seats[0].plan.bid, side, settled.nets[0]).0);
        if auction.rules().has_rake() && random.below(TRIALS_FOR_EACH_BIDDING_RAKE as u32) == 0 {
            outcome.set(RAKE, settled.rake().0 + 1);
        }
        seats[0].plan = self.players.solved().lineup.reply[holding];
        outcome.set(REPLY_GAIN, auction.settle(&seats).nets[0].0 - settled.nets[0].0);
    }

    fn finals(&self) -> Option<Finals<'_>> {
        let (most, is_no_better) = (self.auction().greatest_net().0, self.players.own.is_none());
        Some(Finals { session: self.session.as_ref()?, nets: -most..=most, is_no_better })
    }

    /// In the rounds that the seat plays on `side`, or in all.
    fn net(&self, side: Option<Side>) -> Quantity {
        let most = self.auction().greatest_net().0;
        let net = move |end| {
            side.is_none_or(|side| side == BiddingEnd(end).side()).then(|| BiddingEnd(end).net())
        };
        Quantity::of(BIDDING, net).money().within(-most..=most)
    }

    fn rake(&self) -> Quantity {
        let (rake, most) = match self.auction().rules().has_rake() {
            true => (
                Quantity::of(RAKE, |value| (value > 0).then(|| value - 1)),
                self.auction().greatest_net().0,
            ),
            false => (Quantity::of(BIDDING, |_| Some(0)), 0),
        };
        rake.money().within(0..=most).or_known_as(Known::RAKE)
    }

    fn reply_gain(&self) -> Quantity {
        let is_best = self.players.own == Some(Style::BestReply);
        let most = if is_best { 0 } else { 2 * self.auction().greatest_net().0 };
        Quantity::from(REPLY_GAIN).within(-most..=most)
    }

    fn round_tables(&self) -> Vec<Layout> {
        let summary = Layout::summary(vec![
            Measure::average("net", self.net(None)),
            Measure::chance("banks", banks()),
            Measure::average("net-as-banker", self.net(Some(Side::Banker))),
            Measure::average("net-as-player", self.net(Some(Side::Player))),
            Measure::average("rake", self.rake()),
            Measure::average("best-reply-gain", self.reply_gain()),
        ]);
        let names = self.auction().bids.iter().map(u64::to_string).zip(0..);
        let bids =
            Group::named(Quantity::of(BIDDING, |end| Some(BiddingEnd(end).bid().into())), names);
        let nets = vec![Group::numeric(self.net(None))];
        vec![
            summary,
            Layout::distribution("bids", fact!("bidding-bids-title"), vec![bids]),
            Layout::distribution("net", fact!("round-net-title"), nets),
        ]
    }

    fn round_answers(&self, evidence: &Evidence) -> [Option<Fact>; 2] {
        let mean = |quantity| Some(gain(self.auction().rules(), evidence.figure(quantity)?));
        let answer = || {
            Some(fact!(
                "bidding-answer",
                net = mean(self.net(None))?,
                banks = Value::chance(evidence.figure(banks())?),
                as_banker = mean(self.net(Some(Side::Banker))),
                as_player = mean(self.net(Some(Side::Player))),
            ))
        };
        let is_news =
            self.auction().deal.held.is_empty() && self.players.own != Some(Style::BestReply);
        let reply = evidence.figure(self.reply_gain()).filter(|_| is_news);
        [
            answer(),
            reply.map(|more| fact!("bidding-reply", more = points(self.auction().rules(), more))),
        ]
    }
}

impl Model for BiddingModel {
    fn series(&self) -> &[Series] {
        match (&self.session, self.auction().rules().has_rake()) {
            (Some(_), _) => &[FINAL],
            (None, true) => &[BIDDING, REPLY_GAIN, RAKE],
            (None, false) => &[BIDDING, REPLY_GAIN],
        }
    }

    fn trial(&self, random: &mut Random, outcome: &mut Outcome) {
        let Some(session) = &self.session else { return self.play_round(random, outcome) };
        let (mut rounds, mut total) = (0, 0);
        while !session.is_over(rounds, total) {
            (rounds, total) =
                (rounds + 1, total + self.auction().settle(&self.deal(random).0).nets[0].0);
        }
        outcome.set(FINAL, total);
    }

    fn chunk_trials(&self) -> u64 {
        self.session.as_ref().map_or(1 << 22, Session::chunk_trials)
    }

    fn prepare(&self) {
        self.players.solved();
    }

    fn kernel(&self) -> Option<Box<dyn AnyKernel>> {
        let lineup = self.players.solved().lineup.clone();
        Some(Box::new(BiddingKernel::new(self.auction(), lineup, self.session.clone())))
    }

    fn exact(&self, budget: Budget) -> Result<Exact> {
        let lineup = || Ok(&*self.players.watched(budget)?.lineup);
        let round =
            Exact::new(fact!("round-by-counting"), exact::bidding(self.auction(), lineup, budget)?);
        let Some(session) = &self.session else { return Ok(round) };
        let nets = Evidence { tally: None, exact: Some(round) }.law(self.net(None));
        let totals = exact::total(session, &nets.expect("the round was counted"), budget)?;
        Ok(Exact::new(fact!("match-by-chain"), [(FINAL, totals)]))
    }

    fn tables(&self) -> Vec<Layout> {
        let mut tables =
            self.finals().map_or_else(|| self.round_tables(), |finals| finals.tables());
        tables.insert(1, advice::strategy(&self.players));
        advice::choices(&self.players).into_iter().chain(tables).collect()
    }

    fn commentary(&self, evidence: &Evidence) -> Commentary {
        let (auction, finals) = (self.auction(), self.finals());
        let answers = finals
            .as_ref()
            .map_or_else(|| self.round_answers(evidence), |it| [it.answer(evidence), None]);
        let notes = [
            (!advice::is_exact(auction)).then(|| fact!("bidding-approximate")),
            (!auction.deal.held.is_empty()).then(|| {
                fact!("bidding-by-ranks", has_suits = Matchups::can_take_suits(auction.rules()))
            }),
            (!self.rules_have_banker).then(|| fact!("bidding-in-pairs")),
            finals.and_then(|finals| finals.note()),
        ];
        Commentary::new([advice::answer(&self.players)].into_iter().chain(answers), notes, [])
    }
}

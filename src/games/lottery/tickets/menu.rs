//! All that a lottery has sold, in any of its eras: what a ticket's words and numbers can mean.

use std::sync::Arc;

use itertools::Itertools;

use crate::games::lottery::rules::{Bet, Drums, Rules};

pub struct Menu {
    /// With every ball of every era, and the picks of the usual bet.
    pub drums: Drums,
    /// The rules of each era and bet, those of the era that was asked for first.
    pub variants: Vec<Rules>,
    /// Each bet, with the main numbers that it picks. A ticket knows its bet by the place here.
    pub bets: Vec<(Arc<Bet>, u8)>,
    /// The bet of a ticket that names none.
    pub usual: Option<u8>,
    /// Whether the bets differ in their picks.
    pub picks_vary: bool,
    /// Whether a ticket that names no bet has the one that picks as many numbers as it marks.
    pub goes_by_count: bool,
    /// The multipliers that a plain play can have printed beside it.
    pub printed: Vec<u32>,
}

impl Menu {
    pub fn new(rules: &Rules) -> Self {
        let mut variants = rules.variants(None);
        let bets = variants.iter().filter_map(|it| Some((it.bet.clone()?, it.drums.main.picks)));
        let bets = bets.unique_by(|(bet, _)| bet.id()).take(u8::MAX.into()).collect_vec();
        variants.sort_by_key(|variant| variant.era != rules.era);
        let own = variants.iter().filter(|it| it.bet.is_none() && !it.multiplier_is_drawn());
        let picks_vary = bets.iter().any(|(bet, _)| bet.change.has("main"));
        Self {
            drums: variants.iter().fold(rules.drums, |drums, variant| drums.widened(variant.drums)),
            usual: bets.iter().position(|it| Some(it.0.id()) == rules.bet_id()).map(|at| at as u8),
            picks_vary,
            goes_by_count: picks_vary && rules.given.bet.is_none(),
            printed: own.flat_map(|it| it.multipliers.clone()).sorted().dedup().collect(),
            variants,
            bets,
        }
    }

    /// The bet whose name `text` starts with, and the length of that.
    pub fn bet_starting(&self, text: &str) -> Option<(u8, usize)> {
        let named = (0..).zip(&self.bets).filter_map(|(at, it)| Some((at, it.0.named_by(text)?)));
        named.max_by_key(|&(_, length)| length)
    }

    pub fn id(&self, bet: Option<u8>) -> Option<String> {
        bet.map(|bet| self.bets[usize::from(bet)].0.id())
    }

    /// The rules of a bet, in each era that sold it.
    pub fn selling(&self, bet: Option<u8>) -> impl Iterator<Item = &Rules> {
        let id = self.id(bet);
        self.variants.iter().filter(move |rules| rules.bet_id() == id)
    }

    /// The main numbers in a play with this bet.
    pub fn picks(&self, bet: Option<u8>) -> u8 {
        match bet.filter(|_| self.picks_vary) {
            Some(bet) => self.bets[usize::from(bet)].1,
            None => self.drums.main.picks,
        }
    }

    pub fn bet_picking(&self, count: u8) -> Option<u8> {
        self.bets.iter().positions(|it| it.1 == count).exactly_one().ok().map(|at| at as u8)
    }

    /// The drums to read so many numbers with, where their bet may be named only further down. They
    /// leave room for one number that is no ball, so that a line with two readings shows both.
    pub fn drums_for(&self, bet: Option<u8>, numbers: usize) -> Drums {
        let all = self.bets.iter().map(|it| it.1).filter(|_| self.picks_vary && bet.is_none());
        let numbers = numbers.saturating_sub(self.drums.extra.picks.into());
        let fitting = all.clone().filter(|&picks| usize::from(picks) < numbers).max().or(all.min());
        self.drums.picking(fitting.unwrap_or(self.picks(bet)))
    }
}

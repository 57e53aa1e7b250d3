//! Adds finished parties up.

use foldhash::HashMap;

use super::party::{COST, CROWNED, PartyModel, RUNS_OUT, TURNS, VALUE, won};
use crate::engine::{Bins, Tally};
use crate::games::bobing::rules::{ByPrize, Game, Prize};

pub struct Ledger<'a> {
    party: &'a PartyModel,
    games: u64,
    lengths: Bins,
    /// By seat, column and the number won, where that is not zero.
    won: HashMap<(u32, u8, u32), u64>,
    pub runs_out: ByPrize<u64>,
    /// The sum and the sum of squares, by seat.
    values: Vec<[u128; 2]>,
    cost: [u128; 2],
}

fn add_powers(sums: &mut [u128; 2], value: u128) {
    *sums = [sums[0] + value, sums[1] + value * value];
}

impl<'a> Ledger<'a> {
    pub fn new(party: &'a PartyModel) -> Self {
        let (lengths, won, runs_out, values) = Default::default();
        Self { party, games: 0, lengths, won, runs_out, values, cost: [0; 2] }
    }

    pub fn record(&mut self, game: &Game) {
        self.add_game(game.turns);
        let leader = game.leader(None);
        leader.into_iter().for_each(|seat| self.add_won(seat, 0, 1, 1));
        for prize in Prize::ALL {
            self.runs_out[prize] += u64::from(game.stock[prize] == 0);
            let winners = game.seats.iter().enumerate().filter(|(_, seat)| seat.won[prize] > 0);
            winners.for_each(|(at, seat)| self.add_won(at, prize.column(), seat.won[prize], 1));
        }
        if self.party.values.is_some() {
            self.add_values(
                game.seats.iter().enumerate().map(|(at, seat)| (leader == Some(at), seat.won)),
            );
        }
    }

    #[inline]
    pub fn add_game(&mut self, turns: u64) {
        self.games += 1;
        self.lengths.add(turns.into());
    }

    pub fn add_won(&mut self, seat: usize, column: usize, number: u32, games: u64) {
        *self.won.entry((seat as u32, column as u8, number)).or_default() += games;
    }

    /// Takes one game's seats in order: whether each holds the ZhuangYuan, and its other prizes.
    pub fn add_values(&mut self, seats: impl ExactSizeIterator<Item = (bool, ByPrize<u32>)>) {
        self.values.resize(self.values.len().max(seats.len()), [0; 2]);
        let mut cost = 0;
        for (sums, (crowned, prizes)) in self.values.iter_mut().zip(seats) {
            let value = self.party.worth(crowned, prizes);
            add_powers(sums, value);
            cost += value;
        }
        add_powers(&mut self.cost, cost);
    }

    pub fn finish(self) -> Tally {
        let mut tally = Tally::of(self.games);
        tally.count_all(TURNS, self.lengths.finish());
        for ((seat, column, number), games) in self.won {
            tally.count(won(seat as usize, column.into()), number.into(), games);
            tally.count(CROWNED, 1, if column == 0 { games } else { 0 });
        }
        Prize::ALL
            .into_iter()
            .for_each(|prize| tally.count(RUNS_OUT.at(prize as usize), 1, self.runs_out[prize]));
        self.values
            .into_iter()
            .enumerate()
            .for_each(|(seat, sums)| tally.add_sums(VALUE.at(seat), sums));
        tally.add_sums(COST, self.cost);
        tally
    }
}

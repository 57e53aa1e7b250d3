//! Every play against every draw, 512 draws at a time.
//!
//! Each ball has a bit for each draw of the block, set where it was drawn. A few logical steps on
//! those bits find the draws in which a play wins, and only the wins are visited one by one.

use std::array;

use itertools::Itertools;
use rayon::prelude::*;

use crate::base::{Amount, Result};
use crate::games::lottery::history::History;
use crate::games::lottery::rules::{MAX_BALLS, Matches, Rules};
use crate::games::lottery::tickets::Tickets;
use crate::stats::Watch;

const WORDS: usize = 8;
const BLOCK: usize = 64 * WORDS;
/// The plays in one job for a thread: about a quarter of a millisecond.
const JOB: usize = 1024;

/// A bit for each draw of a block.
type Bits = [u64; WORDS];

/// What one play, or one ticket, has won in all the draws.
#[derive(Clone, Copy)]
pub struct Takings {
    /// In hundredths.
    pub won: i128,
    pub wins: u64,
    /// The best tier, or one past the last.
    pub best: u8,
}

/// How many plays are in one tier in one draw.
#[derive(Clone, Copy)]
pub struct Hit {
    /// The draw's place in the history, times 256, plus the tier.
    key: u32,
    pub plays: u32,
}

impl Hit {
    pub fn draw(self) -> usize {
        self.key as usize >> 8
    }

    pub fn tier(self) -> usize {
        self.key as usize & 0xFF
    }
}

pub struct Scores {
    /// In the order of the draws, and then of the tiers. None is of no plays.
    pub hits: Vec<Hit>,
    /// For each ticket as written.
    pub tickets: Vec<Takings>,
}

/// What one winning play gets. A multiplier that the history does not give is the lowest.
pub fn prize(rules: &Rules, tier: usize, multiplier: Option<u32>) -> Option<Amount> {
    rules.paid(&rules.tiers[tier], multiplier.or(rules.multipliers.first().copied()).unwrap_or(1))
}

pub fn score(rules: &Rules, tickets: &Tickets, history: &History, watch: &Watch) -> Result<Scores> {
    let drums = rules.drums;
    let size = usize::from(drums.main.picks + drums.extra.picks);
    let (mut numbers, mut times) = (Vec::new(), Vec::new());
    for bet in tickets.bets() {
        for play in bet.combinations(drums) {
            numbers.extend(play.main.iter().chain(play.extra.iter()));
            times.push(bet.times);
        }
    }
    let nothing = Takings { won: 0, wins: 0, best: rules.tiers.len() as u8 };
    let (mut takings, mut hits) = (vec![nothing; times.len()], Vec::new());
    let patterns = (0..rules.tiers.len())
        .map(|tier| drums.patterns().filter(|&it| rules.tier_of_matches(it) == tier).collect())
        .collect_vec();

    watch.plan((times.len() * history.len()) as u64);
    for first in (0..history.len()).step_by(BLOCK) {
        let block = Block::new(rules, &patterns, history, first);
        let jobs =
            (numbers.par_chunks(JOB * size), times.par_chunks(JOB), takings.par_chunks_mut(JOB));
        let none = || vec![[0; BLOCK]; patterns.len()];
        let counts = jobs
            .into_par_iter()
            .try_fold(none, |mut counts, (numbers, times, takings)| {
                block.play(numbers.chunks(size).zip(times).zip(takings), &mut counts);
                watch.advance((times.len() * block.draws) as u64).map(|()| counts)
            })
            .try_reduce(none, |mut sums, counts| {
                let pairs = sums.as_flattened_mut().iter_mut().zip(counts.as_flattened());
                pairs.for_each(|(sum, count)| *sum += count);
                Ok(sums)
            })?;
        let places = (0..block.draws).cartesian_product(0..patterns.len());
        let all = places.map(|(draw, tier)| Hit {
            key: ((first + draw) << 8 | tier) as u32,
            plays: counts[tier][draw],
        });
        hits.extend(all.filter(|hit| hit.plays > 0));
    }

    let mut plays = takings.into_iter();
    let tickets = tickets.bets().map(|bet| {
        let times = u64::from(bet.times);
        plays.by_ref().take((bet.plays(drums) / times) as usize).fold(nothing, |sum, play| {
            Takings {
                won: sum.won + play.won * i128::from(times),
                wins: sum.wins + play.wins * times,
                best: sum.best.min(play.best),
            }
        })
    });
    Ok(Scores { hits, tickets: tickets.collect() })
}

/// Up to [`BLOCK`] draws, ready to be played in.
struct Block<'a> {
    rules: &'a Rules,
    /// By tier, the matches that win it.
    patterns: &'a [Vec<Matches>],
    draws: usize,
    /// The draws that there are.
    all: Bits,
    /// For the main, bonus and extra balls, by number: the draws that have it.
    balls: [Vec<Bits>; 3],
    /// By tier: what a play gets in each draw, or just once if that is the same in all.
    prizes: Vec<Vec<i128>>,
}

impl<'a> Block<'a> {
    fn new(
        rules: &'a Rules,
        patterns: &'a [Vec<Matches>],
        history: &History,
        first: usize,
    ) -> Self {
        let places = first..history.len().min(first + BLOCK);
        let (mut all, mut balls) =
            ([0; WORDS], array::from_fn(|_| vec![[0; WORDS]; MAX_BALLS as usize + 1]));
        for (at, draw) in places.clone().map(|at| history.draw(at)).enumerate() {
            let (word, bit) = (at / 64, 1 << (at % 64));
            all[word] |= bit;
            for (drawn, bits) in [draw.main, draw.bonus, draw.extra].iter().zip(&mut balls) {
                drawn.iter().for_each(|ball| bits[usize::from(ball)][word] |= bit);
            }
        }
        let multipliers = places.clone().map(|at| history.multiplier(at));
        let different = if multipliers.clone().all_equal() { 1 } else { BLOCK };
        let prizes = |tier| {
            let prizes = multipliers.clone().take(different).map(|it| prize(rules, tier, it));
            prizes.map(|amount| amount.unwrap_or_default().0).collect()
        };
        Self {
            rules,
            patterns,
            draws: places.len(),
            all,
            balls,
            prizes: (0..patterns.len()).map(prizes).collect(),
        }
    }

    /// Adds the wins of plays, each with its numbers and how often it is bought, to their takings
    /// and to the `counts` by tier and draw.
    fn play<'p>(
        &self,
        plays: impl Iterator<Item = ((&'p [u8], &'p u32), &'p mut Takings)>,
        counts: &mut [[u32; BLOCK]],
    ) {
        let drums = self.rules.drums;
        let most = [
            drums.main.picks.min(drums.main.drawn),
            drums.bonus,
            drums.extra.picks.min(drums.extra.drawn),
        ];
        let [mut main, mut bonus, mut extra] =
            most.map(|most| vec![self.all; usize::from(most) + 1]);
        for ((numbers, &times), takings) in plays {
            let (picks, extra_picks) = numbers.split_at(drums.main.picks.into());
            self.sort_draws(&self.balls[0], picks, &mut main);
            self.sort_draws(&self.balls[1], picks, &mut bonus);
            self.sort_draws(&self.balls[2], extra_picks, &mut extra);
            for (tier, patterns) in self.patterns.iter().enumerate() {
                let mut hits = [0; WORDS];
                for matches in patterns {
                    let [main, bonus, extra] =
                        [(&main, matches.main), (&bonus, matches.bonus), (&extra, matches.extra)]
                            .map(|(by_matches, count)| &by_matches[usize::from(count)]);
                    (0..WORDS).for_each(|at| hits[at] |= main[at] & bonus[at] & extra[at]);
                }
                if hits != [0; WORDS] {
                    self.record(tier, hits, times, takings, &mut counts[tier]);
                }
            }
        }
    }

    /// Sets `by_matches[k]` to the draws that have just `k` of the `numbers`.
    #[inline]
    fn sort_draws(&self, balls: &[Bits], numbers: &[u8], by_matches: &mut [Bits]) {
        // Where nothing can match, every draw stays at none.
        if by_matches.len() == 1 {
            return;
        }
        by_matches.fill([0; WORDS]);
        by_matches[0] = self.all;
        for (seen, &number) in numbers.iter().enumerate() {
            // The draws that have this number move up by one, and `rising` carries them there.
            let (has, mut rising) = (&balls[usize::from(number)], [0; WORDS]);
            for draws in by_matches.iter_mut().take(seen + 2) {
                for at in 0..WORDS {
                    let leaving = draws[at] & has[at];
                    (draws[at], rising[at]) = (draws[at] ^ leaving | rising[at], leaving);
                }
            }
        }
    }

    #[inline]
    fn record(
        &self,
        tier: usize,
        hits: Bits,
        times: u32,
        takings: &mut Takings,
        counts: &mut [u32; BLOCK],
    ) {
        let (prizes, mut wins) = (&self.prizes[tier], 0);
        for (first, mut word) in (0..).step_by(64).zip(hits) {
            while word != 0 {
                let draw = first + word.trailing_zeros() as usize;
                counts[draw % BLOCK] += times;
                if prizes.len() > 1 {
                    takings.won += prizes[draw];
                }
                (wins, word) = (wins + 1, word & (word - 1));
            }
        }
        if let [prize] = prizes[..] {
            takings.won += prize * i128::from(wins);
        }
        if self.rules.tiers[tier].is_win() {
            takings.wins += wins;
            takings.best = takings.best.min(tier as u8);
        }
    }
}

//! Who gets the stock of one ordinary prize.
//!
//! The game cannot end while any is left, so the other prizes play no part.

use rayon::prelude::*;

use super::{Chances, horizon};
use crate::base::{Result, fact};
use crate::games::bobing::model::PartyModel;
use crate::games::bobing::rules::Prize;
use crate::stats::{Budget, Law, NEGLIGIBLE, power};

pub(super) struct Handout {
    /// By seat; seats past the end win none.
    pub means: Option<Vec<f64>>,
    pub laws: Option<Vec<Law>>,
    pub runs_out: f64,
    /// The mean number handed out in all.
    pub total: f64,
}

/// One prize's chain.
#[derive(Clone, Copy)]
struct Chain {
    stock: u32,
    players: usize,
    /// The chance of a take-all.
    sweep: f64,
    /// The chance that any other turn claims the prize.
    claim: f64,
    /// The turns that can matter.
    turns: u64,
}

impl Chain {
    fn new(party: &PartyModel, chances: &Chances, prize: Prize) -> Self {
        let (stock, sweep) = (party.stock[prize], chances.take_all());
        let claim = chances.of(|effect| effect.prizes.has(prize)) / (1.0 - sweep);
        let turns = (horizon(stock, claim) as u64).min(party.turns.unwrap_or(u64::MAX));
        Self { stock, players: party.players, sweep, claim, turns }
    }

    fn seats(&self) -> usize {
        self.turns.min(self.players as u64) as usize
    }

    /// Whether the claims can come near to emptying the stock.
    fn can_empty(&self) -> bool {
        let stock = f64::from(self.stock);
        self.claim > 0.0 && self.turns as f64 * self.claim >= stock - 14.0 * stock.sqrt()
    }

    fn means(&self, depletion: &Depletion) -> Vec<f64> {
        let (mut means, mut unswept) = (vec![0.0; self.seats()], 1.0);
        for (turn, seat) in (0..self.turns).zip((0..self.players).cycle()) {
            let (any_left, mean_left) = depletion.after(turn);
            means[seat] +=
                unswept * ((1.0 - self.sweep) * self.claim * any_left + self.sweep * mean_left);
            unswept *= 1.0 - self.sweep;
            if unswept < NEGLIGIBLE * NEGLIGIBLE {
                break;
            }
        }
        means
    }

    /// How many the others, and how many one seat, can hold while stock is left.
    fn extent(&self) -> [usize; 2] {
        [self.turns, self.turns.div_ceil(self.players as u64)]
            .map(|most| (most + 1).min(self.stock.into()) as usize)
    }

    /// The chance of each number that `seat` ends with, some numbers more than once.
    fn outcomes(&self, seat: usize, budget: Budget) -> Result<Vec<(i128, f64)>> {
        let ([theirs, mine], stock) = (self.extent(), self.stock as usize);
        if stock == 0 {
            return Ok(vec![(0, 1.0)]);
        }
        // open[others][own] while stock is left. A game that has closed goes into `closed` by
        // what the seat holds, or into `swept` by what the others hold if the seat took the rest.
        let mut open = vec![vec![0.0; mine + 1]; theirs + 1];
        let (mut closed, mut swept) = (vec![0.0; mine + 1], vec![0.0; theirs]);
        open[0][0] = 1.0;
        for (_, player) in (0..self.turns).zip((0..self.players).cycle()) {
            budget.poll()?;
            let own_turn = usize::from(player == seat);
            for others in (0..theirs).rev() {
                for own in (0..mine.min(stock - others)).rev() {
                    let chance = std::mem::take(&mut open[others][own]);
                    if chance < NEGLIGIBLE * NEGLIGIBLE {
                        continue;
                    }
                    *(if player == seat { &mut swept[others] } else { &mut closed[own] }) +=
                        chance * self.sweep;
                    let unswept = chance * (1.0 - self.sweep);
                    open[others][own] = unswept * (1.0 - self.claim);
                    let (others, own) = (others + 1 - own_turn, own + own_turn);
                    *(if others + own == stock {
                        &mut closed[own]
                    } else {
                        &mut open[others][own]
                    }) += unswept * self.claim;
                }
            }
        }
        let held = open.into_iter().chain([closed]).flat_map(|row| (0..).zip(row));
        Ok(held.chain((0..).map(|others| stock as i128 - others).zip(swept)).collect())
    }
}

/// When claims alone empty a stock: a negative binomial, over the turns where it is not negligible.
struct Depletion {
    stock: f64,
    claim: f64,
    first: u64,
    /// From turn `first` on: the chance that it empties in that turn, the chance that any is
    /// left after it, and the mean number left. Tails are summed from the far end, to keep their digits.
    band: Vec<[f64; 3]>,
}

impl Depletion {
    fn new(chain: &Chain) -> Self {
        let (stock, claim) = (f64::from(chain.stock), chain.claim);
        if chain.stock == 0 || !chain.can_empty() {
            let (first, band) =
                if chain.stock == 0 { (0, vec![[1.0, 0.0, 0.0]]) } else { (u64::MAX, Vec::new()) };
            return Self { stock, claim, first, band };
        }
        // The weights run outward from the mode, since those at the ends would underflow.
        let step = |turn: u64| turn as f64 / (turn as f64 - stock + 1.0) * (1.0 - claim);
        let mode = (((stock - 1.0) / claim) as u64 + 1).max(chain.stock.into());
        let outward = |ratios: &mut dyn Iterator<Item = f64>| -> Vec<f64> {
            let weights = ratios.scan(1.0, |weight, ratio| {
                *weight *= ratio;
                Some(*weight)
            });
            weights.take_while(|&weight| weight > NEGLIGIBLE).collect()
        };
        let before =
            outward(&mut (u64::from(chain.stock)..mode).rev().map(|turn| step(turn).recip()));
        let first = mode - before.len() as u64;
        let weights = before.into_iter().rev().chain([1.0]).chain(outward(&mut (mode..).map(step)));
        let mut band: Vec<[f64; 3]> = weights.map(|weight| [weight, 0.0, 0.0]).collect();
        let total: f64 = band.iter().map(|[weight, ..]| weight).sum();
        let (mut any_left, mut mean_left) = (0.0, 0.0);
        for entry in band.iter_mut().rev() {
            mean_left += claim * any_left;
            *entry = [entry[0] / total, any_left, mean_left];
            any_left += entry[0];
        }
        Self { stock, claim, first, band }
    }

    /// The chance that any is left after so many turns, and the mean number left.
    fn after(&self, turns: u64) -> (f64, f64) {
        match turns.checked_sub(self.first) {
            None => (1.0, self.stock - turns as f64 * self.claim),
            Some(at) => {
                self.band.get(at as usize).map_or((0.0, 0.0), |&[_, any, mean]| (any, mean))
            }
        }
    }

    fn emptied_by(&self, turns: u64) -> f64 {
        (self.first..=turns).zip(&self.band).fold(0.0, |sum, (_, [chance, ..])| sum + chance)
    }
}

impl Handout {
    /// Refuses at once if even the means are too much work.
    pub fn admit(
        party: &PartyModel,
        chances: &Chances,
        prize: Prize,
        budget: Budget,
    ) -> Result<()> {
        let chain = Chain::new(party, chances, prize);
        let band = if chain.can_empty() {
            (28.0 * f64::from(chain.stock).sqrt() + 85.0) / chain.claim
        } else {
            0.0
        };
        // The band is priced for its memory.
        budget.admit(5.0 * chain.turns as f64 + 5000.0 * band, fact!("party-work"))
    }

    pub fn new(
        party: &PartyModel,
        chances: &Chances,
        prize: Prize,
        budget: Budget,
    ) -> Result<Self> {
        let mut chain = Chain::new(party, chances, prize);
        let (depletion, stock, sweep) =
            (Depletion::new(&chain), f64::from(chain.stock), chain.sweep);
        let unswept = party.turns.map_or(0.0, |turns| power(1.0 - sweep, turns));
        let mut handout = Self {
            means: None,
            laws: None,
            runs_out: 1.0 - unswept + unswept * depletion.emptied_by(chain.turns),
            total: stock - unswept * depletion.after(chain.turns).1,
        };
        // Where a take-all takes everything, the last one decides; with none, the plain chain does.
        let mut last_sweeps = None;
        if party.rules.setup.take_all.takes_prizes_won && sweep > 0.0 {
            let Some(turns) = party.turns else { return Ok(handout) };
            last_sweeps = Some(last_sweep_by_seat(party.players, turns, sweep));
            chain.sweep = 0.0;
        }
        let weight = if last_sweeps.is_some() { unswept } else { 1.0 };
        let seats = last_sweeps.as_ref().map_or(chain.seats(), Vec::len);
        let sweeps = |seat: usize| last_sweeps.as_ref().map_or(0.0, |chances| chances[seat]);

        let means = chain.means(&depletion);
        let mean = |seat| weight * means.get(seat).unwrap_or(&0.0) + sweeps(seat) * stock;
        handout.means = Some((0..seats).map(mean).collect());

        let [theirs, mine] = chain.extent().map(|extent| extent as f64);
        let steps = seats as f64 * (3.0 * chain.turns as f64 + 100.0) * (theirs * mine + 1.0);
        // The spread is an extra, and must not make the means wait long.
        if budget.admit(10.0 * steps, fact!("party-work")).is_ok() {
            let law = |seat| {
                let kept = chain
                    .outcomes(seat, budget)?
                    .into_iter()
                    .map(|(count, chance)| (count, weight * chance));
                let swept = [
                    (chain.stock.into(), sweeps(seat)),
                    (0, (1.0 - weight - sweeps(seat)).max(0.0)),
                ];
                Ok(Law::chances(kept.chain(swept)))
            };
            handout.laws = Some((0..seats).into_par_iter().map(law).collect::<Result<_>>()?);
        }
        Ok(handout)
    }

    pub fn law(&self, seat: usize) -> Option<Law> {
        match (self.means.as_ref()?.get(seat), &self.laws) {
            (None, _) => Some(Law::certain(0)),
            (_, Some(laws)) => Some(laws[seat].clone()),
            (Some(&mean), None) => Some(Law::mean(mean, None)),
        }
    }
}

/// The chance that each seat rolls the last take-all of the game.
fn last_sweep_by_seat(players: usize, turns: u64, sweep: f64) -> Vec<f64> {
    let (mut by_seat, mut chance) = (vec![0.0; turns.min(players as u64) as usize], sweep);
    for turn in (0..turns).rev() {
        by_seat[(turn % players as u64) as usize] += chance;
        chance *= 1.0 - sweep;
        if chance < NEGLIGIBLE {
            break;
        }
    }
    by_seat
}

//! Who gets the stock of one ordinary prize.
//!
//! The game cannot end while any is left, so the other prizes play no part. Where no turn is
//! skipped, the means need only the chance that any is left at each turn, however large the stock.

use serde::{Deserialize, Serialize};

use super::bounds::{earliest, horizon, width};
use super::by_seat::{self, BySeat};
use super::turns::Counter;
use super::within_reach;
use crate::base::{Result, fact};
use crate::games::bobing::model::{Chances, PartyModel};
use crate::games::bobing::rules::Prize;
use crate::stats::Dense;
use crate::stats::{Budget, Law, NEGLIGIBLE, power};

#[derive(Serialize, Deserialize)]
pub struct Handout {
    /// By seat, perhaps no more than the mean. Seats past the end win none.
    pub seats: Option<Vec<Law>>,
    pub runs_out: f64,
    /// The mean number handed out in all.
    pub total: f64,
}

/// One prize's claims, over the turns that can matter.
#[derive(Clone, Copy)]
struct Claims {
    counter: Counter,
    turns: u64,
}

pub fn handout(
    party: &PartyModel,
    chances: &Chances,
    prize: Prize,
    budget: Budget,
) -> Result<Handout> {
    let stock = party.stock[prize];
    if stock == 0 {
        return Ok(Handout { seats: Some(Vec::new()), runs_out: 1.0, total: 0.0 });
    }
    let claims = Claims::new(party, chances, prize);
    let takes_back = party.rules.setup.take_all.takes_prizes_won && chances.take_all() > 0.0;
    match party.turns {
        None if takes_back => Ok(Handout { seats: None, runs_out: 1.0, total: stock.into() }),
        _ if party.skip() > 0.0 => {
            let BySeat { laws, runs_out } = claims.spread(1.0, budget)?;
            let total = laws.iter().filter_map(Law::moments).fold(0.0, |sum, it| sum + it.mean);
            Ok(Handout { seats: (!takes_back).then_some(laws), runs_out, total })
        }
        Some(turns) if takes_back => claims.taken_back(turns, chances.take_all(), budget),
        _ => claims.steady(budget),
    }
}

/// About how much work the handout is.
pub fn steps(party: &PartyModel, chances: &Chances, prize: Prize) -> f64 {
    let Claims { counter, turns } = Claims::new(party, chances, prize);
    counter.steps(turns as f64)
}

impl Claims {
    fn new(party: &PartyModel, chances: &Chances, prize: Prize) -> Self {
        let (stock, sweep) = (party.stock[prize], chances.sweep(prize));
        let (players, skip, rise) = (party.players, party.skip(), chances.claim(prize));
        let counter = Counter { players, skip, rise, sweep, limit: stock as usize };
        let turns = counter.turns_for(horizon(stock, rise).min(horizon(1, sweep))) as u64;
        Self { counter, turns: turns.min(party.turns.unwrap_or(u64::MAX)) }
    }

    fn seats(&self) -> usize {
        self.turns.min(self.counter.players as u64) as usize
    }

    /// The work counts `price` times over against the budget.
    fn spread(&self, price: f64, budget: Budget) -> Result<BySeat> {
        let (counter, turns) = (self.counter, self.turns as f64);
        // With a take-all, a seat may end with any number. Rows are priced for their memory.
        let rows = if counter.sweep > 0.0 { turns * counter.rise } else { 0.0 };
        let rows = (rows + counter.width(turns)).min(counter.limit as f64) * self.seats() as f64;
        let budget = Budget { steps: budget.steps / price, ..budget };
        budget.admit(counter.steps(turns) + 1000.0 * rows, fact!("party-work"))?;
        by_seat::laws(counter, self.turns, budget)
    }

    /// Where no turn is skipped.
    fn steady(&self, budget: Budget) -> Result<Handout> {
        let depletion = Depletion::new(self, budget)?;
        let unswept = power(1.0 - self.counter.sweep, self.turns);
        // The spread is an extra, and must not make the means wait long.
        let seats = match within_reach(self.spread(10.0, budget))? {
            Some(spread) => spread.laws,
            None => self.means(&depletion).into_iter().map(|mean| Law::mean(mean, None)).collect(),
        };
        Ok(Handout {
            seats: Some(seats),
            runs_out: 1.0 - unswept + unswept * depletion.emptied_by(self.turns),
            total: depletion.stock - unswept * depletion.after(self.turns)[1],
        })
    }

    /// A turn wins one if it claims while any is left, and all that is left if it takes all.
    fn means(&self, depletion: &Depletion) -> Vec<f64> {
        let Counter { players, rise, sweep, .. } = self.counter;
        // Without take-alls, every circle before the stock can run out is the same.
        let sure = if sweep > 0.0 { 0 } else { depletion.first.min(self.turns) / players as u64 };
        let (mut means, mut unswept) = (vec![sure as f64 * rise; self.seats()], 1.0);
        for (turn, seat) in (sure * players as u64..self.turns).zip((0..players).cycle()) {
            let [any_left, mean_left] = depletion.after(turn);
            means[seat] += unswept * (rise * any_left + sweep * mean_left);
            unswept *= 1.0 - sweep;
        }
        means
    }

    /// Where a take-all takes even what is won, the last one decides. With none, the claims do.
    fn taken_back(&self, turns: u64, take_all: f64, budget: Budget) -> Result<Handout> {
        let Counter { players, rise, sweep, limit, .. } = self.counter;
        let [rise, sweep] = [rise, sweep - take_all].map(|chance| chance / (1.0 - take_all));
        let counter = Counter { rise, sweep, ..self.counter };
        let (calm, unswept) =
            (Self { counter, ..*self }.steady(budget)?, power(1.0 - take_all, turns));
        let (kept, nothing) = (calm.seats.unwrap_or_default(), Law::certain(0));
        let law = |(seat, sweeps): (usize, f64)| {
            let kept = kept.get(seat).unwrap_or(&nothing);
            let Some(chances) = kept.probabilities() else {
                let mean = kept.moments().map_or(0.0, |moments| moments.mean);
                return Law::mean(unswept * mean + sweeps * limit as f64, None);
            };
            let swept = [(limit as i128, sweeps), (0, (1.0 - unswept - sweeps).max(0.0))];
            Law::chances(
                chances.into_iter().map(|(won, chance)| (won, unswept * chance)).chain(swept),
            )
        };
        Ok(Handout {
            seats: Some(
                last_sweeps(players, turns, take_all).into_iter().enumerate().map(law).collect(),
            ),
            runs_out: 1.0 - unswept + unswept * calm.runs_out,
            total: (1.0 - unswept) * limit as f64 + unswept * calm.total,
        })
    }
}

/// When claims alone empty a stock: a negative binomial, over the turns where it is not negligible.
struct Depletion {
    stock: f64,
    /// The chance of a claim in a turn that is no take-all.
    claim: f64,
    first: u64,
    /// From turn `first` on: the chance that it empties in that turn, the chance that any is left
    /// after it, and the mean number left. Tails are summed from the far end, to keep their digits.
    band: Vec<[f64; 3]>,
}

impl Depletion {
    fn new(claims: &Claims, budget: Budget) -> Result<Self> {
        let Counter { rise, sweep, limit, .. } = claims.counter;
        let (stock, claim) = (limit as f64, rise / (1.0 - sweep));
        if claim == 0.0 || (claims.turns as f64) < earliest(stock, claim) {
            return Ok(Self { stock, claim, first: u64::MAX, band: Vec::new() });
        }
        // The band is priced for its memory.
        let steps = 1000.0 * (width(stock) + 50.0) / claim;
        budget.admit(steps, fact!("party-work"))?;
        let mode = (((stock - 1.0) / claim) as usize + 1).max(limit);
        let ratio = |turn: f64| turn / (turn - stock + 1.0) * (1.0 - claim);
        let Dense { first, chances } = Dense::around(mode, limit..usize::MAX, ratio);
        let mut band: Vec<_> = chances.into_iter().map(|chance| [chance, 0.0, 0.0]).collect();
        let (mut any_left, mut mean_left) = (0.0, 0.0);
        for entry in band.iter_mut().rev() {
            // What is left now is what later turns will claim.
            mean_left += claim * any_left;
            *entry = [entry[0], any_left, mean_left];
            any_left += entry[0];
        }
        budget.advance(steps)?;
        Ok(Self { stock, claim, first: first as u64, band })
    }

    /// The chance that any is left after so many turns, and the mean number left.
    fn after(&self, turns: u64) -> [f64; 2] {
        match turns.checked_sub(self.first) {
            None => [1.0, self.stock - turns as f64 * self.claim],
            Some(at) => self.band.get(at as usize).map_or([0.0; 2], |&[_, any, mean]| [any, mean]),
        }
    }

    fn emptied_by(&self, turns: u64) -> f64 {
        (self.first..=turns).zip(&self.band).fold(0.0, |sum, (_, [chance, ..])| sum + chance)
    }
}

/// The chance that each seat rolls the last take-all of the game.
fn last_sweeps(players: usize, turns: u64, sweep: f64) -> Vec<f64> {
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

//! Local search for the cheapest orbits of plays that cover every draw.
//!
//! Once it has a cover, it keeps the cost below that cover's. Each move adds the best play for a
//! random open draw, and drops the plays that are missed least. A draw gains weight for as long as
//! it is open, so the hard ones come to count most, and the search cannot stay stuck.

use std::cmp::Reverse;

use rand::prelude::*;

use super::meter::Meter;
use super::orbits::Orbits;

/// What a draw weighs at first. It gains one for each move that leaves it open.
const FIRST_WEIGHT: u32 = 100;

/// The cores of an open draw whose plays a move looks at.
const CORES_TRIED: usize = 2;

/// The plays whose gain a move works out exactly: one for each bit of a mark.
const SHORTLIST: usize = u16::BITS as usize;

/// With more open draws than this, as when a large cover is first built, rough gains will do.
const MOST_OPEN: usize = 3000;

#[derive(Clone, Copy, Default)]
struct Draw {
    /// How many of the chosen plays cover it.
    covers: u32,
    /// Those plays, xored together: when there is one, that one.
    coverer: u32,
    weight: u32,
    /// Its place in `Cover::open`, while it is there.
    place: u32,
    /// The last visit that reached it, so that each visit counts it once.
    visit: u32,
}

/// A play that might be added. The better of two is the greater.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Candidate {
    /// The open weight that it covers, over its cost.
    gain: f32,
    changed: Reverse<u32>,
    play: u32,
}

pub struct Cover<'a> {
    orbits: &'a Orbits,
    chosen: Vec<u32>,
    cost: u32,
    draws: Vec<Draw>,
    /// The draws that no chosen play covers.
    open: Vec<u32>,
    /// For each core, the weight of the open draws that have it.
    demand: Vec<i64>,
    /// For each core, a bit for each shortlisted play that has it. All zero between moves.
    marks: Vec<u16>,
    /// For each chosen play, the weight of the draws that it alone covers.
    loss: Vec<i64>,
    /// For each play, the move in which it was last added or dropped, or zero.
    changed: Vec<u32>,
    moves: u32,
    visits: u32,
    /// Look-ups that the meter has not been told of yet.
    work: usize,
}

impl<'a> Cover<'a> {
    pub fn new(orbits: &'a Orbits, start: impl Iterator<Item = u32>) -> Self {
        let (plays, cores) = (orbits.plays.len(), orbits.draws_with_core.len());
        let draw = Draw { weight: FIRST_WEIGHT, ..Draw::default() };
        let mut cover = Self {
            orbits,
            chosen: Vec::new(),
            cost: 0,
            draws: vec![draw; orbits.cores_of_draw.len()],
            open: Vec::new(),
            demand: vec![0; cores],
            marks: vec![0; cores],
            loss: vec![0; plays],
            changed: vec![0; plays],
            moves: 0,
            visits: 0,
            work: 0,
        };
        (0..cover.draws.len() as u32).for_each(|draw| cover.reopen(draw));
        start.for_each(|play| cover.add(play));
        cover
    }

    /// The cheapest cover found, if any. `patience` says how many moves to spend on bettering a
    /// cover of a given cost.
    pub fn improve(
        mut self,
        patience: impl Fn(u32) -> u32,
        rng: &mut impl Rng,
        meter: &mut Meter,
    ) -> Option<Vec<u32>> {
        let (mut best, mut ceiling, mut last_move) = (None, u32::MAX, u32::MAX);
        loop {
            meter.spend(std::mem::take(&mut self.work));
            let Some(&draw) = self.open.choose(rng) else {
                (best, ceiling) = (Some(self.chosen.clone()), self.cost);
                last_move = self.moves.saturating_add(patience(ceiling));
                self.drop_cheapest();
                continue;
            };
            if self.moves == last_move || meter.is_out() {
                return best;
            }
            self.moves += 1;
            let mut shortlist = self.shortlist(draw, rng.random_range(2..=4));
            self.make_exact(&mut shortlist);
            if let Some(chosen) = shortlist.into_iter().reduce(|a, b| if b > a { b } else { a }) {
                self.add(chosen.play);
            }
            while self.cost >= ceiling {
                self.drop_cheapest();
            }
            if best.is_some() {
                self.weigh_open_draws();
            }
        }
    }

    /// Promising plays for an open draw, best first, without those dropped less than `rest` moves
    /// ago. A play's gain is taken as the demand for its cores, which counts a draw twice if they
    /// have two cores in common.
    fn shortlist(&mut self, draw: u32, rest: u32) -> Vec<Candidate> {
        let Orbits { cores_of_draw, cores_of_play, plays_with_core, costs, .. } = self.orbits;
        let mut cores = cores_of_draw[draw].to_vec();
        cores.retain(|&core| !plays_with_core[core].is_empty());
        cores.sort_by_key(|&core| Reverse(self.demand[core as usize]));
        self.work += 100 + 10 * cores.len();
        let length = if self.orbits.draws_are_cores() { 1 } else { SHORTLIST };
        let (mut best, mut floor) = (Vec::<Candidate>::with_capacity(length + 1), 0.0);
        for &play in cores.iter().take(CORES_TRIED).flat_map(|&core| &plays_with_core[core]) {
            self.work += 6 + cores_of_play[play].len() * 2 / 3;
            let demand = cores_of_play[play].iter().map(|&core| self.demand[core as usize]);
            let gain = demand.sum::<i64>() as f32 / costs[play as usize] as f32;
            let changed = self.changed[play as usize];
            if gain < floor || changed > self.moves.saturating_sub(rest) {
                continue;
            }
            let candidate = Candidate { gain, changed: Reverse(changed), play };
            let place = best.partition_point(|&other| other > candidate);
            if best.get(place) != Some(&candidate) {
                self.work += 30;
                best.insert(place, candidate);
                best.truncate(length);
                floor = best.get(length - 1).map_or(0.0, |last| last.gain);
            }
        }
        best
    }

    /// Works out the true gains, all in one pass over the open draws.
    fn make_exact(&mut self, shortlist: &mut [Candidate]) {
        let Orbits { cores_of_draw, cores_of_play, costs, .. } = self.orbits;
        if shortlist.len() < 2 || self.open.len() > MOST_OPEN {
            return;
        }
        let cores = |candidate: &Candidate| cores_of_play[candidate.play].iter();
        for (bit, candidate) in shortlist.iter().enumerate() {
            cores(candidate).for_each(|&core| self.marks[core as usize] |= 1 << bit);
            self.work += 10 + 2 * cores(candidate).len();
        }
        let mut gains = [0u32; SHORTLIST];
        for &draw in &self.open {
            let marks = cores_of_draw[draw].iter().map(|&core| self.marks[core as usize]);
            let (mark, weight) = (marks.fold(0, |a, b| a | b), self.draws[draw as usize].weight);
            // Without a branch, this loop becomes a few vector instructions.
            for (bit, gain) in gains.iter_mut().enumerate() {
                *gain = gain.wrapping_add(if mark & 1 << bit != 0 { weight } else { 0 });
            }
            self.work += 10 + cores_of_draw[draw].len();
        }
        for (candidate, gain) in shortlist.iter_mut().zip(gains) {
            cores(candidate).for_each(|&core| self.marks[core as usize] = 0);
            candidate.gain = gain as f32 / costs[candidate.play as usize] as f32;
        }
    }

    /// Drops the play that is missed least for its cost, sparing the newest if there is another.
    fn drop_cheapest(&mut self) {
        self.work += 3 * self.chosen.len();
        let key = |at: usize| {
            let play = self.chosen[at] as usize;
            let loss = self.loss[play] as f32 / self.orbits.costs[play] as f32;
            // Floats that are not negative sort as their bits do.
            let loss = if self.changed[play] == self.moves { u32::MAX } else { loss.to_bits() };
            u64::from(loss) << 32 | u64::from(self.changed[play])
        };
        let at = (0..self.chosen.len()).min_by_key(|&at| key(at)).expect("a cover has plays");
        let play = self.chosen.swap_remove(at);
        self.cost -= self.orbits.costs[play as usize];
        self.changed[play as usize] = self.moves;
        self.visit(play, |cover, at| {
            let draw = &mut cover.draws[at as usize];
            draw.covers -= 1;
            draw.coverer ^= play;
            match draw.covers {
                0 => cover.reopen(at),
                1 => cover.loss[draw.coverer as usize] += i64::from(draw.weight),
                _ => {}
            }
        });
    }

    fn add(&mut self, play: u32) {
        self.chosen.push(play);
        self.cost += self.orbits.costs[play as usize];
        self.changed[play as usize] = self.moves;
        self.loss[play as usize] = 0;
        self.visit(play, |cover, at| {
            let Draw { covers, coverer, weight, .. } = cover.draws[at as usize];
            match covers {
                0 => {
                    cover.loss[play as usize] += i64::from(weight);
                    cover.close(at);
                }
                1 => cover.loss[coverer as usize] -= i64::from(weight),
                _ => {}
            }
            let draw = &mut cover.draws[at as usize];
            draw.covers += 1;
            draw.coverer ^= play;
        });
    }

    /// Calls `each` once for every draw that a play covers.
    fn visit(&mut self, play: u32, mut each: impl FnMut(&mut Self, u32)) {
        let Orbits { cores_of_play, draws_with_core, .. } = self.orbits;
        self.visits += 1;
        for &core in &cores_of_play[play] {
            self.work += 5 + 6 * draws_with_core[core].len();
            for &draw in &draws_with_core[core] {
                let last = std::mem::replace(&mut self.draws[draw as usize].visit, self.visits);
                if last != self.visits {
                    each(self, draw);
                }
            }
        }
    }

    fn reopen(&mut self, draw: u32) {
        self.draws[draw as usize].place = self.open.len() as u32;
        self.open.push(draw);
        self.add_demand(draw, self.draws[draw as usize].weight.into());
    }

    fn close(&mut self, draw: u32) {
        let Draw { place, weight, .. } = self.draws[draw as usize];
        self.open.swap_remove(place as usize);
        if let Some(&moved) = self.open.get(place as usize) {
            self.draws[moved as usize].place = place;
        }
        self.add_demand(draw, -i64::from(weight));
    }

    fn weigh_open_draws(&mut self) {
        for place in 0..self.open.len() {
            let draw = self.open[place];
            self.draws[draw as usize].weight += 1;
            self.add_demand(draw, 1);
        }
    }

    fn add_demand(&mut self, draw: u32, weight: i64) {
        let cores = &self.orbits.cores_of_draw[draw];
        self.work += 6 + cores.len();
        cores.iter().for_each(|&core| self.demand[core as usize] += weight);
    }
}

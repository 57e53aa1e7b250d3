//! Settling seat 1's rounds in lanes.
//!
//! A round comes down to seat 1's class, how many hands it beats, and how many stakes it loses.
//! Those make a key, and the rules say once what each key is worth.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::dealer::{Cards, Dealer};
use super::reader::Reader;
use crate::Amount;
use crate::engine::vector::{greater, lookup, minus_one, only, splat, vectors};
use crate::engine::{Chunk, Row, WIDTH};
use crate::games::bullfight::Rules;
use crate::games::bullfight::rules::{CLASSES, Strength, Ties};
use crate::games::bullfight::scenarios::deal::{Deal, MAX_PLAYERS};
use crate::games::bullfight::scenarios::round::Outcome;

/// The key of a lane that does not count.
pub const VOID: u16 = 0;

pub struct Croupier {
    rules: Rules,
    dealer: Dealer,
    reader: Reader,
    hands: usize,
    /// One more than the most stakes that can be lost; `None` if that does not fit a byte.
    losses: Option<u8>,
    /// By key.
    outcomes: Vec<Outcome>,
}

/// A row of rounds.
pub struct Rounds {
    pub cards: Cards,
    pub keys: [u16; WIDTH],
    /// By key. Unless the croupier [has fixed keys](Croupier::has_fixed_keys), it changes with each row.
    pub outcomes: Vec<Outcome>,
    /// The class and rank of each hand.
    readings: Vec<[Row; 2]>,
}

impl Croupier {
    pub fn new(deal: &Deal) -> Self {
        let (rules, hands) = (&deal.rules, deal.hands);
        let most = rules.multipliers.into_iter().fold(0, u32::max);
        let losses = u8::try_from(u64::from(most) * (hands as u64 - 1) + 1).ok();
        let mut outcomes = vec![Outcome::new(0, Amount::ZERO); usize::from(losses.unwrap_or(0))];
        for (class, stakes, wins) in (0..)
            .zip(rules.multipliers)
            .flat_map(|(class, stakes)| (0..hands as i64).map(move |wins| (class, stakes, wins)))
        {
            let outcome = |lost: u8| {
                Outcome::new(class, rules.net(wins * i64::from(stakes), lost.into(), false))
            };
            outcomes.extend((0..losses.unwrap_or(0)).map(outcome));
        }
        outcomes.resize(outcomes.len().max(WIDTH + 1), Outcome::new(0, Amount::ZERO));
        Self {
            rules: rules.clone(),
            dealer: Dealer::new(deal),
            reader: Reader::new(rules),
            hands,
            losses,
            outcomes,
        }
    }

    pub fn has_fixed_keys(&self) -> bool {
        self.losses.is_some()
    }

    pub fn rounds(&self) -> Rounds {
        let readings = vec![[Row::ZERO; 2]; self.hands];
        Rounds {
            cards: self.dealer.cards(),
            keys: [VOID; WIDTH],
            outcomes: self.outcomes.clone(),
            readings,
        }
    }

    #[inline(always)]
    pub fn deal<S: Simd>(&self, simd: S, chunk: &mut Chunk, rounds: &mut Rounds) {
        self.dealer.deal(simd, chunk, &mut rounds.cards);
    }

    /// Gives each lane of a deal its key.
    #[simd]
    pub fn settle<S: Simd>(&self, simd: S, rounds: &mut Rounds) {
        let reader = self.reader;
        for (hand, [classes, ranks]) in rounds.cards.hands.iter().zip(&mut rounds.readings) {
            for at in vectors::<S>() {
                let [class, rank] = reader.read(simd, hand, at);
                classes.store(at, class);
                ranks.store(at, rank);
            }
        }
        match self.losses {
            Some(losses) => self.settle_in_lanes(simd, rounds, losses),
            None => self.settle_singly(rounds),
        }
    }

    #[inline(always)]
    fn settle_in_lanes<S: Simd>(&self, simd: S, rounds: &mut Rounds, losses: u8) {
        let ties = self.rules.setup.settlement.ties;
        let flag = |is_set: bool| if is_set { 0xFF } else { 0 };
        let top_counts = flag(ties == Ties::HighestCard);
        let (tie_in_full, tie_at_base) =
            (flag(ties == Ties::Banker), u8::from(ties == Ties::BankerAtBase));
        let multipliers: [u8; CLASSES] = self.rules.multipliers.map(|stakes| stakes as u8);
        for at in vectors::<S>() {
            let mine = strength(simd, rounds, 0, at, top_counts);
            let (mut wins, mut lost) = (splat(simd, 0), splat(simd, 0));
            for other in 1..self.hands {
                let theirs = strength(simd, rounds, other, at, top_counts);
                let (won, beaten) = (beats::<S>(mine, theirs), beats::<S>(theirs, mine));
                let stakes = lookup(simd, &multipliers, theirs[0]);
                wins -= minus_one(won, wins);
                lost += only(!won, beaten.select(stakes, (stakes & tie_in_full) | tie_at_base));
            }
            let valid = rounds.cards.valid.load(simd, at);
            let (group, lost) =
                (((mine[0] * self.hands as u8 + wins + 1) & valid).widen(), (lost & valid).widen());
            let (low, high) = rounds.keys[at..at + S::u8s::LEN].split_at_mut(S::u16s::LEN);
            (group.0 * u16::from(losses) + lost.0).store_slice(low);
            (group.1 * u16::from(losses) + lost.1).store_slice(high);
        }
    }

    /// For stakes too large for byte lanes: through the rules, with a key for each lane.
    fn settle_singly(&self, rounds: &mut Rounds) {
        rounds.keys.fill(VOID);
        let mut hands = [Strength::default(); MAX_PLAYERS];
        for lane in rounds.cards.valid.lanes() {
            for (hand, (cards, [class, rank])) in
                hands.iter_mut().zip(rounds.cards.hands.iter().zip(&rounds.readings))
            {
                *hand =
                    Strength { class: class.0[lane], rank: rank.0[lane], top: cards[4].0[lane] };
            }
            rounds.keys[lane] = lane as u16 + 1;
            rounds.outcomes[lane + 1] = Outcome::of(&self.rules, &hands[..self.hands]);
        }
    }
}

#[inline(always)]
fn strength<S: Simd>(
    simd: S,
    rounds: &Rounds,
    hand: usize,
    at: usize,
    top_counts: u8,
) -> [S::u8s; 3] {
    let [class, rank] = &rounds.readings[hand];
    [
        class.load(simd, at),
        rank.load(simd, at),
        rounds.cards.hands[hand][4].load(simd, at) & top_counts,
    ]
}

/// Compares field by field: winning a later field is worth one in the field before it.
#[inline(always)]
fn beats<S: Simd>(a: [S::u8s; 3], b: [S::u8s; 3]) -> S::mask8s {
    let by_rank = greater(a[1] - minus_one(greater(a[2], b[2]), a[2]), b[1]);
    greater(a[0] - minus_one(by_rank, a[1]), b[0])
}

//! The size of a wheel, and what can be said of it without searching.

use itertools::iproduct;

use crate::stats::choose;

const MAX_LINKS: u128 = 500_000_000;
const MAX_CORES: u128 = 2_000_000;
const MAX_CORES_IN_A_SET: u128 = 2000;

/// Some of a wheel's numbers, which count from 0, as a bit for each.
pub type Set = u128;

/// If `drawn` of the `numbers` are drawn, some play of `picks` must match `matched`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub numbers: usize,
    pub picks: usize,
    pub matched: usize,
    pub drawn: usize,
}

impl Shape {
    pub fn draws(self) -> u128 {
        choose(self.numbers, self.drawn)
    }

    pub fn plays(self) -> u128 {
        choose(self.numbers, self.picks)
    }

    /// A *core* is a set of `matched` numbers. A play covers a draw if they have a core in common.
    pub fn cores(self) -> u128 {
        choose(self.numbers, self.matched)
    }

    /// The length of the lists of every draw's and every play's cores.
    pub fn links(self) -> u128 {
        let of_draws = self.draws().saturating_mul(choose(self.drawn, self.matched));
        of_draws.saturating_add(self.plays().saturating_mul(choose(self.picks, self.matched)))
    }

    /// Whether the search's tables are small enough, and its first wheel quick enough to make.
    pub fn is_searchable(self) -> bool {
        self.links() <= MAX_LINKS
            && self.cores() <= MAX_CORES
            && choose(self.picks.max(self.drawn), self.matched) <= MAX_CORES_IN_A_SET
    }

    /// The ways to share out the numbers between two smaller wheels. If the first gets fewer than
    /// its own `drawn` of the drawn numbers, the second gets at least its own.
    pub fn splits(self) -> impl Iterator<Item = [Self; 2]> {
        let Self { numbers, picks, matched, drawn } = self;
        let sizes = iproduct!(matched..=drawn.div_ceil(2), picks..=numbers - picks);
        let halves = move |(few, size): (usize, usize)| {
            let first = Self { numbers: size, drawn: few, ..self };
            [first, Self { numbers: numbers - size, drawn: drawn + 1 - few, ..self }]
        };
        sizes.map(halves).filter(|halves| halves.iter().all(|half| half.drawn <= half.numbers))
    }

    /// Whether any one play will do: even the numbers that it leaves out cannot spoil its match.
    pub fn needs_one_play(self) -> bool {
        self.matched == 0 || self.numbers - self.picks <= self.drawn - self.matched
    }

    /// No wheel has fewer plays than this.
    pub fn lower_bound(self) -> u128 {
        let Self { numbers, picks, matched, drawn } = self;
        if self.needs_one_play() {
            return 1;
        }
        if matched == drawn {
            // Schönheim: the plays with any one number are a wheel on the others.
            let step = |plays: u128, taken: usize| {
                (plays * (numbers - taken) as u128).div_ceil((picks - taken) as u128)
            };
            return (0..matched).rev().fold(1, step);
        }
        let covered = |hits: usize| choose(picks, hits) * choose(numbers - picks, drawn - hits);
        let by_draws =
            self.draws().div_ceil((matched..=drawn.min(picks)).map(covered).sum::<u128>());
        // De Caen's bound on the cores that it takes to have one in every draw.
        let cores = (self.cores() * (numbers - drawn + 1) as u128)
            .div_ceil(choose(drawn - 1, matched - 1) * (numbers - matched + 1) as u128);
        let by_cores = cores.div_ceil(choose(picks, matched));
        // A draw could take every number that is in no play.
        let by_numbers = (numbers - (drawn - matched)).div_ceil(picks);
        by_draws.max(by_cores).max(by_numbers as u128)
    }
}

/// The members of a set, lowest first.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

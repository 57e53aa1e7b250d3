//! One drum's history as bits, and the statistics that are tested.
//!
//! Real and simulated histories go through the same code, so both are measured alike.

/// A way in which draws might be unfair. The order is that of the table, and of saved runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Singles,
    Pairs,
    MostFrequent,
    LeastFrequent,
    LongestAbsence,
    Repeats,
}

impl Test {
    pub const ALL: [Self; 6] = [
        Self::Singles,
        Self::Pairs,
        Self::MostFrequent,
        Self::LeastFrequent,
        Self::LongestAbsence,
        Self::Repeats,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Pairs => "pairs",
            Self::MostFrequent => "most-frequent",
            Self::LeastFrequent => "least-frequent",
            Self::LongestAbsence => "longest-absence",
            Self::Repeats => "repeats",
        }
    }
}

/// What the tests look at. Whole numbers, so that ties between histories are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The sum of the squares of the balls' counts, with which Pearson's statistic rises.
    pub singles: u64,
    /// The same for the counts of pairs.
    pub pairs: u64,
    pub most: u64,
    pub least: u64,
    /// The most draws in a row without some one ball, those at either end included.
    pub absence: u64,
    /// The balls that were also in the draw before.
    pub repeats: u64,
}

/// For each ball, a bit for each draw: set if the ball came up.
#[derive(Clone, PartialEq)]
pub struct Record {
    pub draws: usize,
    /// Ball after ball, each with the same number of words. Bits past the last draw are clear.
    bits: Vec<u64>,
}

impl Record {
    pub fn empty(balls: u8, draws: usize) -> Self {
        Self { draws, bits: vec![0; usize::from(balls) * draws.div_ceil(64)] }
    }

    /// Each draw is its balls' places in the drum.
    pub fn of(balls: u8, draws: impl ExactSizeIterator<Item: Iterator<Item = u8>>) -> Self {
        let mut record = Self::empty(balls, draws.len());
        for (at, draw) in draws.enumerate() {
            draw.for_each(|ball| *record.word(ball, at / 64) |= 1 << (at % 64));
        }
        record
    }

    #[inline(always)]
    pub fn words(&self) -> usize {
        self.draws.div_ceil(64)
    }

    /// One ball's bits for 64 draws.
    #[inline(always)]
    pub fn word(&mut self, ball: u8, at: usize) -> &mut u64 {
        let first = usize::from(ball) * self.words();
        &mut self.bits[first + at]
    }

    /// How often each ball came up, and the draws since it last did.
    pub fn counts_and_waits(&self) -> impl Iterator<Item = (u64, usize)> {
        self.bits.chunks_exact(self.words()).map(|ball| {
            let last = ball.iter().rposition(|&word| word != 0);
            let until = last.map_or(0, |at| 64 * at + ball[at].ilog2() as usize + 1);
            (together(ball, ball), self.draws - until)
        })
    }

    /// Inlined, so that a kernel's copy counts bits with the instructions of its level.
    #[inline(always)]
    pub fn statistics(&self) -> Statistics {
        let mut all = Statistics { least: u64::MAX, ..Statistics::default() };
        let mut balls = self.bits.chunks_exact(self.words());
        while let Some(ball) = balls.next() {
            let count = together(ball, ball);
            all.singles += count * count;
            (all.most, all.least) = (all.most.max(count), all.least.min(count));
            for later in balls.clone() {
                all.pairs += together(ball, later).pow(2);
            }
            all.absence = longest_absence(ball, self.draws, all.absence);
            all.repeats += repeats(ball);
        }
        all
    }
}

/// The draws that had both balls.
#[inline(always)]
fn together(one: &[u64], other: &[u64]) -> u64 {
    let mut count = 0;
    for (one, other) in one.iter().zip(other) {
        count += u64::from((one & other).count_ones());
    }
    count
}

#[inline(always)]
fn repeats(ball: &[u64]) -> u64 {
    let (mut count, mut earlier) = (0, 0);
    for &word in ball {
        // Shifted up, each draw's bit lies on the next draw's.
        count += u64::from((word & (word << 1 | earlier >> 63)).count_ones());
        earlier = word;
    }
    count
}

/// The ball's longest absence, or `longest` if that is more.
#[inline(always)]
fn longest_absence(ball: &[u64], draws: usize, mut longest: u64) -> u64 {
    let mut absent_from = 0;
    for (start, &word) in (0..).step_by(64).zip(ball).filter(|(_, word)| **word != 0) {
        longest = longest.max(start + u64::from(word.trailing_zeros()) - absent_from);
        absent_from = start + u64::from(word.ilog2()) + 1;
        // What is left lies between the word's first and last bits, so it is at most 62 draws.
        let between = !word & u64::MAX >> word.leading_zeros();
        while longest < 62 && has_run(between, longest + 1) {
            longest += 1;
        }
    }
    longest.max(draws as u64 - absent_from)
}

/// Whether `length` set bits stand in a row.
#[inline(always)]
fn has_run(mut starts: u64, length: u64) -> bool {
    // `starts` marks where runs of `known` bits start. Two such, `more` apart, make a longer one.
    let mut known = 1;
    while known < length {
        let more = known.min(length - known);
        (starts, known) = (starts & starts >> more, known + more);
    }
    starts != 0
}

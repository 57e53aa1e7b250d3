//! Going through every draw.
//!
//! Balls that are on just the same tickets are interchangeable, so a draw is only how many come
//! from each such class, with a binomial weight. Tickets are bits: one set of them for each
//! number of matches so far.

use itertools::Itertools;

use crate::games::lottery::Rules;
use crate::games::lottery::rules::{Balls, Drum, Matches, Ticket};
use crate::stats::choose;

/// A bit for each ticket.
type Set = [u64];

/// The classes of one drum's balls.
struct Classes {
    sizes: Vec<usize>,
    /// The tickets that have each class's balls.
    holders: Vec<Vec<u64>>,
}

/// Drawing some balls from one drum, and following up to `most` matches.
struct Stage<'a> {
    classes: &'a Classes,
    balls: usize,
    /// For no match, one match and so on, the tickets that have so many; once for each ball drawn.
    stack: Vec<u64>,
    words: usize,
    most: usize,
}

pub struct Enumeration<'a> {
    rules: &'a Rules,
    plays: usize,
    main: Classes,
    extra: Classes,
    /// The patterns that are in a tier, with that tier.
    patterns: Vec<(Matches, usize)>,
    /// The numbers of main matches whose tier depends on the other balls.
    undecided: Vec<u8>,
}

impl Classes {
    fn new(drum: Drum, marked: &[Balls]) -> Self {
        let holders = |ball: u8| {
            let word = |marked: &[Balls]| {
                marked.iter().rev().fold(0, |word, balls| word << 1 | u64::from(balls.has(ball)))
            };
            marked.chunks(64).map(word).collect_vec()
        };
        let (sizes, holders) = drum.numbers().map(holders).sorted().dedup_with_count().unzip();
        Self { sizes, holders }
    }

    /// How many draws of so many balls differ.
    fn draws(&self, balls: u8) -> f64 {
        let mut ways = vec![0.0; usize::from(balls) + 1];
        ways[0] = 1.0;
        for &size in &self.sizes {
            for taken in (1..ways.len()).rev() {
                ways[taken] += ways[taken.saturating_sub(size)..taken].iter().sum::<f64>();
            }
        }
        ways[usize::from(balls)]
    }
}

/// What a stage does with each of its draws: the classes' remaining sizes, the weight, the matches.
trait Visit: FnMut(&mut [usize], u128, &Set) {}

impl<F: FnMut(&mut [usize], u128, &Set)> Visit for F {}

impl<'a> Stage<'a> {
    fn new(classes: &'a Classes, balls: u8, picks: u8, plays: usize) -> Self {
        let (balls, most, words) =
            (usize::from(balls), usize::from(balls.min(picks)), plays.div_ceil(64));
        let mut stack = vec![0; (balls + 1) * (most + 1) * words];
        (0..plays).for_each(|play| stack[play / 64] |= 1 << (play % 64));
        Self { classes, balls, stack, words, most }
    }

    /// Visits each draw from classes of these `sizes`, but for the branches that `is_ours` declines.
    fn each(
        &mut self,
        sizes: &mut [usize],
        is_ours: &mut impl FnMut() -> bool,
        visit: &mut impl Visit,
    ) {
        self.descend(sizes, 0, 0, 1, is_ours, visit);
    }

    fn descend(
        &mut self,
        sizes: &mut [usize],
        first: usize,
        drawn: usize,
        weight: u128,
        is_ours: &mut impl FnMut() -> bool,
        visit: &mut impl Visit,
    ) {
        let (words, frame) = (self.words, (self.most + 1) * self.words);
        if drawn == self.balls {
            return visit(sizes, weight, &self.stack[drawn * frame..]);
        }
        // Work is shared out where a branch passes its third ball.
        let fork = self.balls.min(3);
        let mut later: usize = sizes[first..].iter().sum();
        for class in first..sizes.len() {
            let size = sizes[class];
            later -= size;
            for taken in 1..=size.min(self.balls - drawn) {
                let (before, after) =
                    self.stack[(drawn + taken - 1) * frame..][..2 * frame].split_at_mut(frame);
                for (word, holders) in self.classes.holders[class].iter().enumerate() {
                    let mut rising = 0;
                    for at in (word..frame).step_by(words) {
                        after[at] = (before[at] & !holders)
                            | std::mem::replace(&mut rising, before[at] & holders);
                    }
                }
                let is_fork = drawn < fork && drawn + taken >= fork;
                if drawn + taken + later >= self.balls && (!is_fork || is_ours()) {
                    sizes[class] = size - taken;
                    let ways = if taken == 1 { size as u128 } else { choose(size, taken) };
                    self.descend(sizes, class + 1, drawn + taken, weight * ways, is_ours, visit);
                }
            }
            sizes[class] = size;
        }
    }
}

impl<'a> Enumeration<'a> {
    pub fn new(rules: &'a Rules, plays: &[Ticket]) -> Self {
        let drums = rules.drums;
        let all = drums
            .patterns()
            .map(|matches| (matches, usize::from(rules.tier_of_code[drums.code(matches)])));
        let is_undecided = |main: &u8| {
            !all.clone()
                .filter(|(matches, _)| matches.main == *main)
                .map(|(_, tier)| tier)
                .all_equal()
        };
        Self {
            rules,
            plays: plays.len(),
            main: Classes::new(drums.main, &plays.iter().map(|play| play.main).collect_vec()),
            extra: Classes::new(drums.extra, &plays.iter().map(|play| play.extra).collect_vec()),
            undecided: (0..=drums.main.picks).filter(is_undecided).collect(),
            patterns: all.filter(|&(_, tier)| tier < rules.tiers.len()).collect(),
        }
    }

    /// About how many nanoseconds it takes.
    pub fn steps(&self) -> f64 {
        let drums = self.rules.drums;
        let undecided = drums.patterns().filter(|matches| self.undecided.contains(&matches.main));
        let chance = undecided.map(|matches| drums.ways(matches) as f64).sum::<f64>()
            / self.rules.draws() as f64;
        let others = self.main.draws(drums.bonus)
            * self.extra.draws(drums.extra.drawn)
            * (chance * self.plays as f64).min(1.0);
        let each = 50.0 + 2.0 * (self.plays.div_ceil(64) * self.patterns.len()) as f64;
        self.main.draws(drums.main.drawn) * (1.0 + others) * each
    }

    /// Shows `visit` the wins by tier, and the number of draws that give them, for the branches
    /// that `is_ours` accepts.
    pub fn run(&self, mut is_ours: impl FnMut() -> bool, mut visit: impl FnMut(&[u32], u128)) {
        let (drums, words) = (self.rules.drums, self.plays.div_ceil(64));
        let mut main = Stage::new(&self.main, drums.main.drawn, drums.main.picks, self.plays);
        let mut bonus = Stage::new(&self.main, drums.bonus, drums.main.picks, self.plays);
        let mut extra = Stage::new(&self.extra, drums.extra.drawn, drums.extra.picks, self.plays);
        let other_draws =
            self.rules.draws() / choose(drums.main.balls.into(), drums.main.drawn.into());
        let one_for_each_main =
            self.patterns.iter().copied().unique_by(|(matches, _)| matches.main).collect_vec();
        let (mut wins, mut extra_sizes) =
            (vec![0; self.rules.tiers.len()], self.extra.sizes.clone());
        let with = |matches: u8| usize::from(matches) * words..usize::from(matches + 1) * words;

        main.each(
            &mut self.main.sizes.clone(),
            &mut is_ours,
            &mut |sizes: &mut [usize], weight: u128, main: &Set| {
                if self
                    .undecided
                    .iter()
                    .all(|&matches| main[with(matches)].iter().all(|&word| word == 0))
                {
                    wins.fill(0);
                    for &(matches, tier) in &one_for_each_main {
                        wins[tier] += main[with(matches.main)]
                            .iter()
                            .map(|word| word.count_ones())
                            .sum::<u32>();
                    }
                    return visit(&wins, weight * other_draws);
                }
                bonus.each(
                    sizes,
                    &mut || true,
                    &mut |_: &mut [usize], bonus_weight: u128, bonus: &Set| {
                        extra.each(
                            &mut extra_sizes,
                            &mut || true,
                            &mut |_: &mut [usize], extra_weight: u128, extra: &Set| {
                                wins.fill(0);
                                for &(matches, tier) in &self.patterns {
                                    let sets = itertools::izip!(
                                        &main[with(matches.main)],
                                        &bonus[with(matches.bonus)],
                                        &extra[with(matches.extra)]
                                    );
                                    wins[tier] += sets
                                        .map(|(main, bonus, extra)| {
                                            (main & bonus & extra).count_ones()
                                        })
                                        .sum::<u32>();
                                }
                                visit(&wins, weight * bonus_weight * extra_weight);
                            },
                        );
                    },
                );
            },
        );
    }
}

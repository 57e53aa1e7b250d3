use std::collections::BTreeSet;

use itertools::Itertools;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::group::Group;
use super::meter::Meter;
use super::orbits::Orbits;
use super::{Set, Shape};
use crate::stats::Watch;

fn sets(numbers: usize, size: usize) -> impl Iterator<Item = Set> {
    (0..1 << numbers).filter(move |set: &Set| set.count_ones() as usize == size)
}

/// Whether so many more plays can cover the open draws, by trying every play for the first.
fn can_cover(shape: Shape, open: &[Set], plays: u128) -> bool {
    let Some(first) = open.first() else { return true };
    let covers = |play: Set, draw: &Set| (play & draw).count_ones() as usize >= shape.matched;
    plays > 0
        && sets(shape.numbers, shape.picks).filter(|&play| covers(play, first)).any(|play| {
            let left = open.iter().copied().filter(|draw| !covers(play, draw)).collect_vec();
            can_cover(shape, &left, plays - 1)
        })
}

#[test]
fn no_small_wheel_beats_its_lower_bound() {
    for (numbers, picks, drawn) in itertools::iproduct!(1..=8, 1..=8, 1..=8) {
        for matched in (1..=picks.min(drawn)).filter(|_| picks.max(drawn) <= numbers) {
            let shape = Shape { numbers, picks, matched, drawn };
            let (draws, least) = (sets(numbers, drawn).collect_vec(), shape.lower_bound());
            assert!(least > 4 || !can_cover(shape, &draws, least - 1), "{shape:?}");
            assert_eq!(shape.needs_one_play(), can_cover(shape, &draws, 1), "{shape:?}");
        }
    }
}

#[test]
fn orbits_share_out_the_plays() {
    let (shape, watch) = (Shape { numbers: 10, picks: 4, matched: 2, drawn: 3 }, Watch::default());
    let (mut rng, mut orders) = (Xoshiro256PlusPlus::seed_from_u64(1), BTreeSet::new());
    for order in 2..30 {
        let mut meter = Meter::new(u64::MAX, &watch);
        let group = Group::trivial(10).grown(order, &mut rng, &mut meter);
        let orbits = Orbits::new(shape, &group, usize::MAX, &mut meter).unwrap();
        let mut all = Vec::new();
        for (&leader, &cost) in orbits.plays.iter().zip(&orbits.costs) {
            let orbit: BTreeSet<Set> = group.images(leader).collect();
            assert_eq!((orbit.len(), orbit.last()), (cost as usize, Some(&leader)));
            all.extend(orbit);
        }
        assert!(all.into_iter().sorted().eq(sets(10, 4)));
        assert!(group.order().is_multiple_of(group.subgroup(&mut rng).order()));
        orders.insert(group.order());
    }
    assert!(orders.len() > 8, "{orders:?}");
}

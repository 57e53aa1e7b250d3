//! A first wheel, made in one pass, so that the search always has one to give.

use super::cores::Cores;
use super::shape::{Set, Shape, members};

/// Goes through the draws, and gives each that is not yet covered a play of its own.
pub fn wheel(shape: Shape) -> Vec<Set> {
    let Shape { numbers, picks, matched, drawn } = shape;
    let by_size: Vec<_> = (matched..=picks).map(|size| Cores::in_sets_of(size, shape)).collect();
    let in_draw = Cores::in_sets_of(drawn, shape);
    let (mut played, mut plays) = (vec![false; shape.cores() as usize], Vec::new());
    for draw in std::iter::successors(Some((1 << drawn) - 1), |&draw| next_set(draw, numbers)) {
        if in_draw.of(draw).any(|core| played[core]) {
            continue;
        }
        let mut play: Set = members(draw).take(matched).map(|number| 1 << number).sum();
        for cores in &by_size[1..] {
            let longer = members(!play).take_while(|&it| it < numbers).map(|it| play | 1 << it);
            let repeats = |&play: &Set| cores.of(play).filter(|&core| played[core]).count();
            play = longer.min_by_key(repeats).expect("there are numbers enough for a play");
        }
        by_size[picks - matched].of(play).for_each(|core| played[core] = true);
        plays.push(play);
    }
    plays
}

/// The next greater set of the same size: the lowest run of members gives up its top one to the
/// place above it, and the rest of the run goes to the bottom.
fn next_set(set: Set, numbers: usize) -> Option<Set> {
    let carried = set + (set & set.wrapping_neg());
    Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        .filter(|next| next >> numbers == 0)
}

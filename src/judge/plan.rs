//! The inputs that a solution is tested on.
//!
//! Small inputs come first, because a mistake in the rules is easiest to read there. Only large ones
//! show an array that is too short, an overflow or a slow loop.

use itertools::Itertools;

use super::{Flavour, Limits, Recipe};

pub fn plan(limits: &Limits, base: &Recipe, count: usize) -> Vec<Recipe> {
    let special = special(limits, base);
    // Where there is too little room for them all, the largest are kept.
    let special = &special[special.len().saturating_sub(count / 2)..];
    let small = (0..count - special.len()).map(|case| {
        let flavour = if case % 4 == 0 { Flavour::Plain } else { Flavour::Rare };
        Recipe { flavour, ..*base }
    });
    small.chain(special.iter().copied()).collect()
}

/// The edges and the extremes while they are small, then a ramp, then both again at the limits.
fn special(limits: &Limits, base: &Recipe) -> Vec<Recipe> {
    let recipe = |players: Option<u64>, size: Option<u64>, flavour| Recipe {
        players: base.players.or(players),
        size: base.size.or(size),
        flavour,
        ..*base
    };
    let fewest = limits.players.as_ref().map(|players| *players.start());
    let most = limits.players.as_ref().map(|players| *players.end());
    let (shortest, longest) = (*limits.size.start(), *limits.size.end());
    let flavours = || [Flavour::Rare].iter().chain(limits.extremes).copied();

    let mut recipes = vec![recipe(fewest, Some(shortest), Flavour::Rare)];
    recipes.extend(flavours().flat_map(|it| [recipe(fewest, None, it), recipe(None, None, it)]));
    if base.players.is_none() && base.size.is_none() {
        let ramp = (2..).map(|power| 10u64.pow(power)).take_while(|&size| size < longest);
        for size in ramp {
            recipes.push(recipe(None, Some(size), Flavour::Plain));
            recipes.push(recipe(most.map(|most| most.min(size)), Some(size), Flavour::Rare));
        }
        recipes.extend(most.map(|most| recipe(Some(most), Some(shortest), Flavour::Plain)));
        let at_limits = |it| [fewest, most].map(|players| recipe(players, Some(longest), it));
        recipes.extend(flavours().flat_map(at_limits));
    }
    recipes.into_iter().dedup().collect()
}

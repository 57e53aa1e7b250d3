//! A wheel problem, folded by a group.
//!
//! An *orbit* is all that the group makes of one set. A wheel of whole orbits of plays that covers
//! one draw covers that draw's whole orbit too. So one set can stand for each orbit, and a group of
//! order 50 leaves a fiftieth of the plays, cores and draws.

use itertools::Itertools;

use super::cores::Cores;
use super::group::Group;
use super::meter::Meter;
use super::shape::{Set, Shape};

/// The most links that one attempt holds, at eight bytes each.
pub const MAX_LINKS: usize = 1 << 23;

/// Each play, core and draw here stands for its orbit.
pub struct Orbits {
    /// In falling order.
    pub plays: Vec<Set>,
    /// The plays in each orbit.
    pub costs: Vec<u32>,
    pub cores_of_play: Lists,
    pub cores_of_draw: Lists,
    pub plays_with_core: Lists,
    pub draws_with_core: Lists,
}

impl Orbits {
    /// Leaves out orbits of more than `most` plays. Fails if some draw then cannot be covered, if
    /// the lists would be too long, or if the meter runs out.
    pub fn new(shape: Shape, group: &Group, most: usize, meter: &mut Meter) -> Option<Self> {
        let (mut orbit_of_core, mut cores) = (vec![0; shape.cores() as usize], 0);
        let itself = Cores::in_sets_of(shape.matched, shape);
        meter.spend(orbit_of_core.len() * 30);
        for (core, _) in
            leaders(shape.numbers, shape.matched, group, usize::MAX, usize::MAX, meter)?
        {
            let images = group.images(core).flat_map(|image| itself.of(image));
            images.for_each(|image| orbit_of_core[image] = cores as u32);
            cores += 1;
        }
        let mut room = MAX_LINKS;
        let mut fold = |size, most| {
            let inside = Cores::in_sets_of(size, shape);
            let leaders = leaders(shape.numbers, size, group, most, room / inside.len(), meter)?;
            room -= leaders.len() * inside.len();
            meter.spend(leaders.len() * inside.len() * (6 + shape.matched));
            let lists = leaders.iter().map(|&(set, _)| inside.of(set).map(|it| orbit_of_core[it]));
            let lists = Lists::without_repeats(lists, cores);
            Some((leaders, lists))
        };
        let (plays, cores_of_play) = fold(shape.picks, most)?;
        let (draws, cores_of_draw) = fold(shape.drawn, usize::MAX)?;
        let (plays, costs) = plays.into_iter().unzip();
        let plays_with_core = cores_of_play.inverse(cores);
        let is_unplayed = |&core: &u32| plays_with_core[core].is_empty();
        if (0..draws.len() as u32).any(|draw| cores_of_draw[draw].iter().all(is_unplayed)) {
            return None;
        }
        let draws_with_core = cores_of_draw.inverse(cores);
        Some(Self { plays, costs, cores_of_play, cores_of_draw, plays_with_core, draws_with_core })
    }

    /// Whether each draw has just one core, as it has when all drawn numbers must match.
    pub fn draws_are_cores(&self) -> bool {
        self.cores_of_draw.items.len() == self.cores_of_draw.len()
    }

    /// The orbit that this play stands for, if it stands for one.
    pub fn led_by(&self, play: Set) -> Option<u32> {
        self.plays.binary_search_by(|leader| play.cmp(leader)).ok().map(|at| at as u32)
    }
}

/// The greatest set of each orbit of at most `most` sets of `size`, with its orbit's length, in
/// falling order. Fails if there are more than `room`.
///
/// A greatest set without its lowest number is again the greatest of its orbit. So sets are built
/// from the top number down, and a start that some element makes greater is dropped with all that
/// would follow from it (Read's orderly generation).
fn leaders(
    numbers: usize,
    size: usize,
    group: &Group,
    most: usize,
    room: usize,
    meter: &mut Meter,
) -> Option<Vec<(Set, u32)>> {
    let order = group.order();
    let moved = (0..numbers).map(|number| group.images(1 << number).collect_vec()).collect_vec();
    // What each element makes of the first so many numbers of `path`. The first is the identity.
    let mut images = vec![vec![0; order]; size + 1];
    let (mut path, mut below, mut found) = (Vec::new(), numbers, Vec::new());
    loop {
        let depth = path.len();
        if below < size - depth {
            let Some(last) = path.pop() else { return Some(found) };
            below = last;
            continue;
        }
        below -= 1;
        let [shorter, longer] = images.get_disjoint_mut([depth, depth + 1]).expect("they differ");
        let set = shorter[0] | moved[below][0];
        let grown = shorter.iter().zip(&moved[below]).map(|(image, number)| image | number);
        let greater = grown.clone().position(|image| image > set);
        meter.spend(10 + greater.unwrap_or(2 * order));
        if greater.is_some() {
            continue;
        }
        if depth + 1 < size {
            longer.iter_mut().zip(grown).for_each(|(slot, image)| *slot = image);
            path.push(below);
            continue;
        }
        let length = order / grown.filter(|&image| image == set).count();
        if length <= most {
            found.push((set, length as u32));
        }
        if found.len() > room || meter.is_out() {
            return None;
        }
    }
}

/// Lists of small numbers, end to end.
pub struct Lists {
    items: Vec<u32>,
    /// Where each list starts, and where the last one ends.
    starts: Vec<u32>,
}

impl Lists {
    /// The items must be below `bound`.
    fn without_repeats(
        lists: impl Iterator<Item = impl Iterator<Item = u32>>,
        bound: usize,
    ) -> Self {
        let (mut items, mut starts, mut last_in) = (Vec::new(), vec![0], vec![usize::MAX; bound]);
        for (at, list) in lists.enumerate() {
            items.extend(
                list.filter(|&item| std::mem::replace(&mut last_in[item as usize], at) != at),
            );
            starts.push(items.len() as u32);
        }
        Self { items, starts }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// For each item below `bound`, the lists that have it.
    fn inverse(&self, bound: usize) -> Self {
        let mut starts = vec![0; bound + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (0..bound).for_each(|item| starts[item + 1] += starts[item]);
        // Each now marks its list's end, and moves to the start as the list is filled backwards.
        let mut items = vec![0; self.items.len()];
        for list in (0..self.len() as u32).rev() {
            for &item in &self[list] {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = list;
            }
        }
        Self { items, starts }
    }
}

impl std::ops::Index<u32> for Lists {
    type Output = [u32];

    fn index(&self, list: u32) -> &[u32] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }
}

//! Sets of chunk numbers.

use std::ops::Range;

use rangemap::RangeSet;
use serde::{Deserialize, Serialize};

/// Stored as sorted, separate runs of chunks, each as its first and one past its last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<[u64; 2]>", from = "Vec<[u64; 2]>")]
pub(crate) struct ChunkSet(RangeSet<u64>);

impl ChunkSet {
    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().cloned()
    }

    pub fn count(&self) -> u64 {
        self.ranges().map(|range| range.end - range.start).sum()
    }

    pub fn first(&self) -> Option<u64> {
        self.0.first().map(|range| range.start)
    }

    pub fn contains(&self, chunk: u64) -> bool {
        self.0.contains(&chunk)
    }

    pub fn is_within(&self, bounds: &Range<u64>) -> bool {
        self.ranges().all(|range| bounds.start <= range.start && range.end <= bounds.end)
    }

    pub fn insert(&mut self, range: Range<u64>) {
        if !range.is_empty() {
            self.0.insert(range);
        }
    }

    pub fn pop_first(&mut self) -> Option<u64> {
        self.first().inspect(|&first| self.0.remove(first..first + 1))
    }

    /// The parts of `range` that are not in the set.
    pub fn gaps(&self, range: Range<u64>) -> Self {
        Self(self.0.gaps(&range).collect())
    }

    /// How many of `other`'s chunks this set lacks.
    pub fn lacks(&self, other: &Self) -> u64 {
        other.ranges().map(|range| self.gaps(range).count()).sum()
    }
}

impl From<ChunkSet> for Vec<[u64; 2]> {
    fn from(set: ChunkSet) -> Self {
        set.ranges().map(|range| [range.start, range.end]).collect()
    }
}

impl From<Vec<[u64; 2]>> for ChunkSet {
    fn from(runs: Vec<[u64; 2]>) -> Self {
        Self(runs.into_iter().map(|[start, end]| start..end).filter(|it| !it.is_empty()).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::cases(256))]

        #[test]
        fn it_behaves_like_a_set(ranges in prop::collection::vec((0..40u64, 0..6u64), 0..10)) {
            let (mut set, mut plain) = (ChunkSet::default(), BTreeSet::new());
            for (start, length) in ranges {
                set.insert(start..start + length);
                plain.extend(start..start + length);
            }
            prop_assert!(set.is_within(&(0..46)));
            let mut copy = ChunkSet::from(Vec::from(set.clone()));
            prop_assert!(std::iter::from_fn(|| copy.pop_first()).eq(plain.iter().copied()));
            prop_assert!(set.gaps(5..30).ranges().flatten().eq((5..30).filter(|it| !plain.contains(it))));
        }
    }
}

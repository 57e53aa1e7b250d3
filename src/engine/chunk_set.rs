//! Sets of chunk numbers.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Sorted, separate runs of chunks, each as its first and one past its last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ChunkSet(Vec<[u64; 2]>);

impl ChunkSet {
    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().map(|&[start, end]| start..end)
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|[start, end]| end - start).sum()
    }

    /// Whether the runs are in order, apart, and all inside `range`.
    pub fn is_within(&self, range: &Range<u64>) -> bool {
        let edges = self.0.as_flattened();
        edges.is_sorted_by(|a, b| a < b)
            && edges.iter().all(|edge| (range.start..=range.end).contains(edge))
    }

    pub fn insert(&mut self, range: Range<u64>) {
        if range.is_empty() {
            return;
        }
        let first = self.0.partition_point(|&[_, end]| end < range.start);
        let last = self.0.partition_point(|&[start, _]| start <= range.end);
        let join =
            |[low, high]: [u64; 2], &[start, end]: &[u64; 2]| [low.min(start), high.max(end)];
        let joined = self.0[first..last].iter().fold([range.start, range.end], join);
        self.0.splice(first..last, [joined]);
    }

    /// The parts of `range` that are not in the set.
    pub fn gaps(&self, range: Range<u64>) -> Self {
        let mut gaps = Self::default();
        let mut next = range.start;
        let first = self.0.partition_point(|&[_, end]| end <= range.start);
        for &[start, end] in self.0[first..].iter().take_while(|[start, _]| *start < range.end) {
            gaps.insert(next..start);
            next = end;
        }
        gaps.insert(next..range.end);
        gaps
    }

    /// How many of `other`'s chunks this set lacks.
    pub fn lacks(&self, other: &Self) -> u64 {
        other.ranges().map(|range| self.gaps(range).count()).sum()
    }

    /// The chunk at `position`, counting from 0.
    pub fn nth(&self, mut position: u64) -> Option<u64> {
        for &[start, end] in &self.0 {
            if position < end - start {
                return Some(start + position);
            }
            position -= end - start;
        }
        None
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
            prop_assert!((0..).map_while(|position| set.nth(position)).eq(plain.iter().copied()));
            prop_assert!(set.gaps(5..30).ranges().flatten().eq((5..30).filter(|it| !plain.contains(it))));
        }
    }
}

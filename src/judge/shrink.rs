//! Cutting a failing input down while it still fails.

use std::ops::Range;

use crate::Result;

/// A judge input in parts.
pub(crate) trait Case {
    fn text(&self) -> Vec<u8>;

    /// For each way of cutting, such as by player or by turn, how many parts there are.
    fn extents(&self) -> Vec<usize>;

    /// Cuts away or simplifies a run of parts. Returns `false` if that changes nothing or would
    /// leave no valid input.
    fn cut(&mut self, way: usize, parts: Range<usize>) -> bool;

    fn duplicate(&self) -> Box<dyn Case>;
}

/// Removes `parts` from `items` if at least `least` would remain.
pub(crate) fn without<T>(items: &mut Vec<T>, parts: Range<usize>, least: usize) -> bool {
    let parts = parts.start.min(items.len())..parts.end.min(items.len());
    items.len() - parts.len() >= least && items.drain(parts).count() > 0
}

/// Tries each way of cutting, in runs from large to small, until none leaves an input that
/// `fails`. The last for which that held is the smallest. It may return `None` to call the search off.
pub(crate) fn shrink(
    mut case: Box<dyn Case>,
    mut fails: impl FnMut(&[u8]) -> Result<Option<bool>>,
) -> Result<()> {
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for way in 0..case.extents().len() {
            let mut run = case.extents()[way];
            while run > 0 {
                // From the end, so that a cut does not move the parts still to be tried.
                let mut end = case.extents()[way];
                while end > 0 {
                    let start = end.saturating_sub(run);
                    let mut smaller = case.duplicate();
                    if smaller.cut(way, start..end) {
                        match fails(&smaller.text())? {
                            Some(true) => (case, progress) = (smaller, true),
                            Some(false) => {}
                            None => return Ok(()),
                        }
                    }
                    end = start.min(case.extents()[way]);
                }
                run = if run == 1 { 0 } else { run.div_ceil(2) };
            }
        }
    }
    Ok(())
}

//! Cutting a failing input down while it still fails.

use std::io::{self, Write};
use std::ops::Range;

use crate::base::Result;

/// A judge input in parts.
pub(crate) trait Case {
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// For each way of cutting, such as by player or by turn, how many parts there are.
    fn extents(&self) -> Vec<usize>;

    /// The case with a run of parts cut away or simplified. `None` if that changes nothing or would
    /// leave no valid input.
    fn cut(&self, way: usize, parts: Range<usize>) -> Option<Box<dyn Case>>;
}

/// The `items` but for `parts`, if that is fewer, and at least `least`.
pub(crate) fn without<T: Clone>(items: &[T], parts: Range<usize>, least: usize) -> Option<Vec<T>> {
    let (start, end) = (parts.start.min(items.len()), parts.end.min(items.len()));
    (start < end && items.len() - (end - start) >= least)
        .then(|| [&items[..start], &items[end..]].concat())
}

fn text(case: &dyn Case) -> Result<String> {
    let mut text = Vec::new();
    case.write(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into())
}

/// Tries each way of cutting, in runs from large to small, until none leaves an input that `fails`.
pub fn shrink(
    mut case: Box<dyn Case>,
    may_go_on: impl Fn() -> bool,
    mut fails: impl FnMut(&str) -> Result<bool>,
) -> Result<String> {
    let mut progress = true;
    while std::mem::take(&mut progress) {
        for way in 0..case.extents().len() {
            let mut run = case.extents()[way];
            while run > 0 {
                // From the end, so that a cut does not move the parts still to be tried.
                let mut end = case.extents()[way];
                while end > 0 && may_go_on() {
                    let start = end.saturating_sub(run);
                    if let Some(smaller) = case.cut(way, start..end)
                        && fails(&text(&*smaller)?)?
                    {
                        (case, progress) = (smaller, true);
                    }
                    end = start.min(case.extents()[way]);
                }
                run = if run == 1 { 0 } else { run.div_ceil(2) };
            }
        }
    }
    text(&*case)
}

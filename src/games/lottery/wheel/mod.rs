//! Wheels: few plays that between them guarantee a match.

mod check;
mod order;
mod report;
mod search;

use super::Rules;
use crate::base::{Amount, Error, Result, fact};
use crate::stats::Watch;
use crate::table::Report;
use order::Order;
pub(crate) use report::{WHEEL_TABLES, ticket_file};
use search::Search;

/// What a [`wheel`] must guarantee, and how long to look for a small one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wheel {
    /// The main numbers to play.
    pub numbers: Vec<u8>,
    /// Some play matches this many…
    pub matched: u8,
    /// …whenever this many of the numbers are drawn.
    pub drawn: u8,
    /// The main numbers in a play. It is needed only without rules.
    pub picks: Option<u8>,
    /// The second drum's numbers, which every line has. More than are picked make system tickets.
    pub extra: Vec<u8>,
    /// Main numbers that are in every play. They count among `numbers`, listed there or not.
    pub bankers: Vec<u8>,
    /// The guarantee holds only if this many of the drawn numbers are bankers. The default is the
    /// fewest for which it can be kept, which is none unless bankers leave too few free places.
    pub bankers_drawn: Option<u8>,
    /// The price of one play, in place of the one in the rules.
    pub price: Option<Amount>,
    /// With `steps`, it fixes the result on any machine. The default is 0.
    pub seed: u64,
    /// The work to do, in steps of about a microsecond of one core. The default is a million. With
    /// `None`, the search goes on until the watch is stopped or no wheel can be smaller.
    pub steps: Option<u64>,
}

impl Wheel {
    /// Some play is to match `matched` whenever `drawn` of `numbers` are drawn.
    pub fn new(numbers: impl IntoIterator<Item = u8>, matched: u8, drawn: u8) -> Self {
        Self {
            numbers: numbers.into_iter().collect(),
            matched,
            drawn,
            picks: None,
            extra: Vec::new(),
            bankers: Vec::new(),
            bankers_drawn: None,
            price: None,
            seed: 0,
            steps: Some(1_000_000),
        }
    }
}

/// Looks for the fewest plays that keep a guarantee, on the current rayon pool. Stopping the watch
/// ends the search with the best wheel so far.
///
/// The tables are `plays` and `summary`, and the report's one output is a ticket file.
///
/// ```
/// use oddsmith::Watch;
/// use oddsmith::lottery::{self, Rules, Wheel};
///
/// let rules = Rules::preset("canada-649")?;
/// let report = lottery::wheel(Some(&rules), &Wheel::new(1..=8, 3, 3), &Watch::default())?;
/// assert_eq!(report.table("plays").unwrap().rows().count(), 4);
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn wheel(rules: Option<&Rules>, wheel: &Wheel, watch: &Watch) -> Result<Report> {
    let order = Order::new(rules, wheel)?;
    let (mut found, mut steps) = (vec![(1 << order.shape.picks) - 1], 0);
    if !order.shape.needs_one_play() {
        let search = Search::new(order.shape, wheel.seed, wheel.steps, watch);
        let mut search = search.ok_or_else(|| order.too_large())?;
        watch.plan(wheel.steps.unwrap_or(0));
        while search.advance() {
            watch.tell(order.progress(search.best().len()));
        }
        (found, steps) = (search.best().to_vec(), search.steps());
    }
    let mut lines: Vec<_> = found.into_iter().map(|set| order.line(set)).collect();
    lines.sort_by(|a, b| a.iter().cmp(b.iter()));
    if let Some(draw) = order.guarantee.broken_by(&lines) {
        return Err(Error::invalid(fact!("wheel-failed-check", draw = draw.to_string())));
    }
    let is_cut_short = watch.is_stopped();
    Ok(report::Found { rules, wheel, order, lines, steps, is_cut_short }.report())
}

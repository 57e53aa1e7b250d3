//! Wheels: few plays that between them guarantee a match.

mod check;
mod numbers;
mod order;
mod report;
mod search;

use std::time::Duration;

use super::Rules;
use super::options::Purchase;
use crate::base::{Error, Result, fact};
use crate::game::{Command, Context, Options};
use crate::options;
use crate::stats::Watch;
use crate::table::Report;
use numbers::Numbers;
use order::Order;
use search::Search;

/// That of a search which is given neither steps nor a time.
const USUAL_TIME: Duration = Duration::from_secs(10);

options! {
    /// Find few plays that between them guarantee a match
    #[option(zh = "旋转矩阵：用尽量少的注数，保证命中若干个号码")]
    pub struct Wheel {
        /// Numbers: your main ones, such as 1-12 or 3,7,11,20-25
        #[option(zh = "号码：你选的基本号码，如 1-12 或 3,7,11,20-25", required, operand, example = "1-12")]
        numbers: Numbers,
        /// Match: some play is sure to match this many
        #[option(zh = "保证命中：至少有一注命中这么多个", required, placeholder = "T", example = "3")]
        r#match: u8,
        /// If drawn: whenever this many of your numbers are drawn
        #[option(zh = "开出个数：前提是你选的号码里开出这么多个", required, placeholder = "M", example = "4")]
        r#if: u8,
        /// Picks: the main numbers in a play, in place of any rules
        #[option(zh = "每注号码数：不指定规则时，一注有几个基本号码", placeholder = "K", example = "6")]
        picks: Option<u8>,
        /// Extra numbers: those of the second drum, which every line gets
        #[option(zh = "后区号码：蓝球或后区的号码，每一行都带上")]
        extra: Numbers,
        /// Bankers: main numbers that are in every play
        #[option(zh = "胆码：每一注都有的基本号码")]
        bankers: Numbers,
        /// Bankers drawn: count on this many of the drawn numbers being bankers, which takes fewer plays
        #[option(zh = "胆码开出个数：假定开出的号码里有这么多个胆码，注数会更少")]
        bankers_drawn: Option<u8>,
        /// Time limit: search for this long, such as 30s or 2h; by default 10s, unless steps are given
        #[option(zh = "时限：搜索多久，如 30s 或 2h；没给步数时默认 10 秒")]
        time_limit: Option<Duration>,
        /// Steps: search for this many, of which a core does about a million a second
        #[option(zh = "步数：搜索多少步；一个核心每秒约一百万步", range = 0..=1_000_000_000_000_000u64)]
        steps: Option<u64>,
        /// Seed: with steps, the same seed gives the same wheel anywhere; by default a fresh one, which is shown
        #[option(zh = "种子：给了步数时，同一个种子在哪里都得到同样的结果；默认随机取一个并显示出来")]
        seed: Option<u64>,
        ..purchase: Purchase,
    }
}

impl Wheel {
    /// Some play is to match `matched` whenever `drawn` of `numbers` are drawn. The search takes a
    /// million steps.
    pub fn new(numbers: impl IntoIterator<Item = u8>, matched: u8, drawn: u8) -> Self {
        let (numbers, steps) = (Numbers(numbers.into_iter().collect()), Some(1_000_000));
        Self { numbers, r#match: matched, r#if: drawn, steps, ..Self::default() }
    }
}

impl Command for Wheel {
    type Game = Rules;

    const NAME: &'static str = "wheel";

    fn tables(&self) -> Vec<&'static str> {
        vec!["plays", "summary"]
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time_limit.or(Some(if self.steps.is_some() { Duration::MAX } else { USUAL_TIME }))
    }

    fn run(&self, rules: &Rules, context: &Context) -> Result<Report> {
        let Purchase { on, bet, .. } = &self.purchase;
        let has_rules = context.has_rules || self.picks.is_none() || on.is_some() || bet.is_some();
        let seeded = Self { seed: self.seed.or(Some(context.fresh_seed)), ..self.clone() };
        wheel(has_rules.then_some(rules), &seeded, context.watch)
    }
}

/// Looks for the fewest plays that keep a guarantee, on the current rayon pool. Stopping the watch
/// ends the search with the best wheel so far. With no steps, only that ends it, unless no wheel
/// can be smaller.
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
    wheel.check()?;
    let rules = rules.map(|rules| wheel.purchase.apply(rules)).transpose()?;
    let (rules, seed) = (rules.as_ref(), wheel.seed.unwrap_or(0));
    let order = Order::new(rules, wheel)?;
    let (mut found, mut steps) = (vec![(1 << order.shape.picks) - 1], 0);
    if !order.shape.needs_one_play() {
        watch.plan(wheel.steps.unwrap_or(0));
        let start = || Search::new(order.shape, seed, wheel.steps).ok_or_else(|| order.too_large());
        let search = watch.repeat(start, |search| {
            watch.tell(order.progress(search.best().len()));
            search.advance(watch)
        })?;
        (found, steps) = (search.best().to_vec(), search.steps());
    }
    let mut lines: Vec<_> = found.into_iter().map(|set| order.line(set)).collect();
    lines.sort_by(|a, b| a.iter().cmp(b.iter()));
    if let Some(draw) = order.guarantee.broken_by(&lines) {
        return Err(Error::invalid(fact!("wheel-failed-check", draw = draw.to_string())));
    }
    let is_cut_short = watch.is_stopped();
    Ok(report::Found { rules, wheel, order, lines, seed, steps, is_cut_short }.report())
}

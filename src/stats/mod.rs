//! Distributions, intervals and goodness of fit.
//!
//! Whatever reaches a table is computed with `+ - * /` and `sqrt` in a fixed order. IEEE 754
//! defines those exactly, so tables are the same on every machine.

mod budget;
mod combine;
mod crew;
mod dense;
mod fit;
mod interval;
mod law;
mod span;

pub use budget::Watch;
pub(crate) use budget::{Budget, within_reach};
pub(crate) use combine::{NEGLIGIBLE, UNLISTED};
pub use crew::Hand;
pub(crate) use crew::Items;
pub(crate) use dense::{Dense, TERM_STEPS};
pub use fit::Fit;
pub(crate) use interval::Estimate;
pub(crate) use law::{Law, Moments};
pub(crate) use span::{Span, Z95};

/// The number of ways to choose `k` of `n`, for `n` up to 120 or `k` up to 10.
pub(crate) fn choose(n: usize, k: usize) -> u128 {
    if k > n {
        return 0;
    }
    (0..k.min(n - k)).fold(1, |ways, i| ways * (n - i) as u128 / (i + 1) as u128)
}

pub(crate) fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// `base` to a whole power. The standard library's `powi` may differ between machines.
pub(crate) fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result *= base;
        }
        base *= base;
        exponent /= 2;
    }
    result
}

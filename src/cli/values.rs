//! Reading options' values.

use std::time::Duration;

use clap::ValueEnum;
use itertools::Itertools;

use crate::base::{parse_decimal, parse_whole};
use crate::text::plain;
use crate::{Amount, DateOrder, ExactMode, SimdLevel};

pub fn count(text: &str) -> Result<u64, String> {
    let count = parse_decimal(text, 0)
        .ok_or("expected a whole number, such as 5000, 1e9, 2.5B or 1_000_000")?;
    count.try_into().map_err(|_| "the number is past the limit".into())
}

pub fn threads(text: &str) -> Result<usize, String> {
    count(text).map(|threads| threads.try_into().unwrap_or(usize::MAX))
}

/// `0.01`, `1e-4` or `1%`.
pub fn fraction(text: &str) -> Result<f64, String> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    digits
        .trim()
        .parse::<f64>()
        .map(|value| value / scale)
        .map_err(|_| "expected a number, such as 0.01, 1e-4 or 1%".into())
}

/// `30s`, `2h` or `1h30m`; a bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let units = [
        ("ms", 0.001),
        ("s", 1.0),
        ("", 1.0),
        ("m", 60.0),
        ("min", 60.0),
        ("h", 3600.0),
        ("d", 86_400.0),
    ];
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
        .map(String::from_utf8_lossy)
        .collect_vec();
    let seconds = runs.chunks(2).map(|part| {
        let unit = part.get(1).map_or(if runs.len() == 1 { "" } else { "?" }, |unit| unit);
        Some(
            part[0].trim().parse::<f64>().ok().filter(|amount| *amount >= 0.0)?
                * units.iter().find(|(name, _)| *name == unit)?.1,
        )
    });
    let duration =
        seconds.sum::<Option<f64>>().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a time above zero, such as 500ms, 30s, 5m or 2h".into())
}

pub fn shard(text: &str) -> Result<(u64, u64), String> {
    let parts =
        text.split_once('/').and_then(|(index, count)| parse_whole(index).zip(parse_whole(count)));
    parts.ok_or("expected I/N, such as 3/64".into())
}

pub fn stock(text: &str) -> Result<[u32; 4], String> {
    let counts = words(text).into_iter().map(|word| {
        count(&word)?.try_into().map_err(|_| "a stock may be at most 1,000,000,000".into())
    });
    let counts = counts.collect::<Result<Vec<u32>, String>>()?;
    counts.try_into().map_err(|_| {
        "expected four numbers, for SanHong, SiJin, ErJu and YiXiu, such as 4,8,16,32".into()
    })
}

pub fn prize(text: &str) -> Result<(String, Amount), String> {
    let (tier, amount) = text.rsplit_once('=').ok_or("expected TIER=AMOUNT, such as 5+1=500M")?;
    Ok((tier.into(), amount.parse().map_err(|error: crate::Error| error.to_string())?))
}

/// The items of a list with commas or spaces between.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().filter_map(plain).collect();
    text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(Into::into).collect()
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Simd {
    Auto,
    Avx512,
    Avx2,
    Neon,
    Baseline,
}

impl Simd {
    pub fn level(self) -> Option<SimdLevel> {
        match self {
            Self::Auto => None,
            Self::Avx512 => Some(SimdLevel::Avx512),
            Self::Avx2 => Some(SimdLevel::Avx2),
            Self::Neon => Some(SimdLevel::Neon),
            Self::Baseline => Some(SimdLevel::Baseline),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

impl From<When> for ExactMode {
    fn from(when: When) -> Self {
        match when {
            When::Auto => Self::Auto,
            When::Always => Self::Always,
            When::Never => Self::Never,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Order {
    Dmy,
    Mdy,
    Ymd,
}

impl From<Order> for DateOrder {
    fn from(order: Order) -> Self {
        match order {
            Order::Dmy => Self::Dmy,
            Order::Mdy => Self::Mdy,
            Order::Ymd => Self::Ymd,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_units() {
        let seconds = ["30s", "2h", "1h30m", "500ms", "1.5"]
            .map(|text| duration(text).unwrap().as_secs_f64());
        assert_eq!(seconds, [30.0, 7200.0, 5400.0, 0.5, 1.5]);
        for text in ["", "0s", "-1s", "1h30", "2 weeks", "s", "inf", "1e400"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}

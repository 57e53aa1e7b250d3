//! Reading options' values.

use std::time::Duration;

use clap::ValueEnum;

use crate::SimdLevel;
use crate::base::parse_decimal;

pub fn count(text: &str) -> Result<u64, String> {
    let count = parse_decimal(text, 0)
        .ok_or("expected a whole number, such as 5000, 1e9, 2.5B or 1_000_000")?;
    count.try_into().map_err(|_| "the number is past the limit".into())
}

pub fn threads(text: &str) -> Result<usize, String> {
    count(text).map(|threads| threads.try_into().unwrap_or(usize::MAX))
}

/// `30s`, `2h` or `1h30m`; a bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let duration = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a time above zero, such as 500ms, 30s, 5m or 2h".into())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_have_units() {
        let seconds = ["30s", "2h", "1h30m", "500ms", "1.5", "0.5s", "1.5h", "5min", "1d"]
            .map(|text| duration(text).unwrap().as_secs_f64());
        assert_eq!(seconds, [30.0, 7200.0, 5400.0, 0.5, 1.5, 0.5, 5400.0, 300.0, 86_400.0]);
        for text in ["", "0s", "-1s", "1h30", "2 ages", "s", "inf", "1e400"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }
}

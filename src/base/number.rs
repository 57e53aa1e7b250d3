//! Numbers as people type and read them.

use std::fmt::Display;

/// What may follow a number, with its power of ten. One that ends in another comes first.
const SUFFIXES: [(&str, i8); 14] = [
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("g", 9),
    ("t", 12),
    ("千", 3),
    ("百万", 6),
    ("千万", 7),
    ("万", 4),
    ("萬", 4),
    ("千亿", 11),
    ("万亿", 12),
    ("亿", 8),
    ("億", 8),
];

/// Digits alone. A number too large to hold becomes `u64::MAX`, which is past every limit.
#[inline]
pub(crate) fn parse_whole(token: &str) -> Option<u64> {
    let append = |value: u64, byte: u8| {
        byte.is_ascii_digit()
            .then(|| value.saturating_mul(10).saturating_add(u64::from(byte - b'0')))
    };
    token.bytes().try_fold(0, append).filter(|_| !token.is_empty())
}

/// Reads `1e9`, `2.5B`, `10M`, `500万`, `1_000` or `1,000` exactly, in units of 10^-`decimals`.
pub(crate) fn parse_decimal(text: &str, decimals: u32) -> Option<u128> {
    let text = text.trim().to_ascii_lowercase().replace('_', "");
    let (digits, exponent) = match text.split_once('e') {
        Some((digits, exponent)) => (digits, exponent.parse::<i8>().ok()?),
        None => SUFFIXES
            .iter()
            .find_map(|&(suffix, exponent)| Some((text.strip_suffix(suffix)?, exponent)))
            .unwrap_or((&text, 0)),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // A comma is a thousands separator only; `2,50` and `0,500` are someone's decimals.
    if let Some((first, groups)) = whole.split_once(',')
        && (!(1..=3).contains(&first.len())
            || first.starts_with('0')
            || groups.split(',').any(|group| group.len() != 3))
    {
        return None;
    }
    let digits = whole.replace(',', "") + fraction;
    parse_whole(&digits)?;
    let value: u128 = digits.parse().ok()?;
    let shift = i64::from(exponent) + i64::from(decimals) - fraction.len() as i64;
    let scale = 10u128.checked_pow(u32::try_from(shift.abs()).ok()?)?;
    if shift >= 0 {
        value.checked_mul(scale)
    } else {
        value.is_multiple_of(scale).then(|| value / scale)
    }
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = usize::from(text.starts_with('-'));
    let mut at = text.find('.').unwrap_or(text.len());
    while at > first + 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// "1 turn", "2,000 turns".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let plural = match noun {
        _ if count == "1" => "",
        _ if noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {noun}{plural}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_in_every_usual_spelling() {
        for text in [
            "2.5e9",
            "2.5B",
            "2500M",
            "2_500_000_000",
            "2,500,000,000",
            "25E8",
            "0.0025t",
            "25亿",
            "250千万",
        ] {
            assert_eq!(parse_decimal(text, 0), Some(2_500_000_000), "{text}");
        }
        assert_eq!(parse_decimal("9007199254740993", 0), Some((1 << 53) + 1));
    }

    #[test]
    fn fractions_and_doubtful_commas_are_not_counts() {
        for text in
            ["1.5", "1e-1", "1,00", "0,500", "1234,567", ",000", "", "e3", "+1", "1e99", "M"]
        {
            assert_eq!(parse_decimal(text, 0), None, "{text}");
        }
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            ["-100", "-1000.125", "1234567"].map(grouped),
            ["-100", "-1,000.125", "1,234,567"]
        );
    }
}

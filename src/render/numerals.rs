//! Numbers for people, with no more digits than are known.

use crate::base::{Figure, grouped};

/// The Chinese units for large numbers, by their powers of ten.
const MYRIADS: [(u32, &str); 2] = [(8, "亿"), (4, "万")];

/// The power of ten of the leading digit, once `value` is rounded to `digits`.
fn exponent(value: f64, digits: usize) -> i32 {
    let scientific = format!("{value:.*e}", digits - 1);
    scientific.rsplit('e').next().and_then(|it| it.parse().ok()).unwrap_or(0)
}

/// With as many decimals as `digits` significant digits need.
fn padded(value: f64, digits: usize) -> String {
    let exponent = exponent(value, digits);
    if !(-4..13).contains(&exponent) {
        return format!("{value:.*e}", digits.min(3) - 1);
    }
    let decimals = (digits as i32 - 1 - exponent).max(0) as usize;
    grouped(format!("{:.decimals$}", value + 0.0))
}

/// `value` to about `digits` significant digits, its whole part in full.
pub(super) fn rounded(value: f64, digits: usize) -> String {
    match value.fract() == 0.0 && exponent(value, digits) < 13 {
        true => grouped(value + 0.0),
        false => padded(value, digits),
    }
}

/// The same without trailing zeros.
pub(super) fn trimmed(value: f64, digits: usize) -> String {
    let text = rounded(value, digits);
    let has_decimals = text.contains('.') && !text.contains('e');
    if has_decimals { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// How many of a figure's digits are worth giving: down to the leading one of its margin, and
/// `spare` more.
pub(super) fn known_digits(Figure { value, margin }: Figure, spare: usize) -> usize {
    if !margin.is_finite() {
        return 2;
    }
    (exponent(value, 15) - exponent(margin, 2) + 1 + spare as i32).clamp(1, 15) as usize
}

/// A figure to its known digits, or to `digits` if those are fewer.
pub(super) fn known(figure: Figure, digits: usize, spare: usize) -> String {
    if figure.is_exact() || figure.value == 0.0 {
        return rounded(figure.value, digits);
    }
    let known = known_digits(figure, spare);
    if known > digits && exponent(figure.value, 15) < known as i32 {
        return padded(figure.value, digits);
    }
    let value = format!("{:.*e}", known - 1, figure.value).parse().unwrap_or(figure.value);
    padded(value, known.min(digits))
}

/// A chance as a percentage, which reads as 100 only if it is certain or is not known to be less.
pub(super) fn percentage(chance: Figure, digits: usize, spare: usize) -> String {
    let (hundredths, miss) = (chance.times(100.0), 1.0 - chance.value);
    let nines = if (1e-12..1e-3).contains(&miss) { 1 - exponent(miss, 15) } else { 0 };
    known(hundredths, digits.max(nines as usize), spare) + "%"
}

/// A large figure in 万 or 亿.
pub(super) fn in_myriads(figure: Figure, digits: usize, spare: usize) -> Option<String> {
    let size = |power| 10u32.pow(power) as f64;
    let (power, unit) =
        MYRIADS.into_iter().find(|&(power, _)| figure.value.abs() >= size(power))?;
    let scaled = Figure { value: figure.value / size(power), margin: figure.margin / size(power) };
    let number = match figure.is_exact() {
        true => trimmed(scaled.value, digits),
        false => known(scaled, digits, spare),
    };
    Some(number.replace(',', "") + unit)
}

/// A large whole number in 万 or 亿, where that takes at most two decimals and so loses nothing.
pub(super) fn round_myriads(number: i128) -> Option<String> {
    let mut units = MYRIADS.into_iter().map(|(power, unit)| (10i128.pow(power), unit));
    let (size, unit) = units.find(|&(size, _)| number.abs() >= size)?;
    let hundredths = (number % (size / 100) == 0).then_some(number / (size / 100))?;
    Some(format!("{}{unit}", hundredths as f64 / 100.0))
}

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `size`.
pub(super) fn round_step(size: f64) -> f64 {
    let exponent = exponent(size, 15);
    let steps = [1, 2, 5, 10].map(|digit| format!("{digit}e{exponent}"));
    steps.iter().filter_map(|step| step.parse().ok()).find(|&step| step >= size).unwrap_or(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_keeps_whole_parts_and_significant_digits() {
        let shown = [292_201_338.4, 83.1658, 0.001_234_56, 9.9996, 2.0, -0.0, 3.42e-7]
            .map(|it| rounded(it, 4));
        assert_eq!(shown, ["292,201,338", "83.17", "0.001235", "10.00", "2", "0", "3.42e-7"]);
    }

    #[test]
    fn a_sampled_figure_stops_at_its_margin() {
        let figures = [(229.437, 4.4), (229.437, 0.002), (123_456.7, 2e3), (123_456.7, 0.3)];
        let shown = figures.map(|(value, margin)| known(Figure { value, margin }, 4, 0));
        assert_eq!(shown, ["229", "229.4", "123,000", "123,457"]);
        assert_eq!(known(Figure { value: 50.0, margin: 0.38 }, 6, 1), "50.00");
    }

    #[test]
    fn only_what_is_certain_reads_as_a_hundred_percent() {
        let shown = [1.0, 0.999_998_7, 0.5].map(|chance| percentage(chance.into(), 4, 0));
        assert_eq!(shown, ["100%", "99.99987%", "50%"]);
    }

    #[test]
    fn myriads_never_round_an_exact_number() {
        let shown = [5_000_000, 120_000_000, -35_000, 17_721_088, 9_000].map(round_myriads);
        let right = [Some("500万"), Some("1.2亿"), Some("-3.5万"), None, None];
        assert_eq!(shown.each_ref().map(Option::as_deref), right);
    }
}

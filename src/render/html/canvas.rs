//! Scales, and the marks that the template turns into SVG.

use std::fmt;

use itertools::Itertools;

use crate::render::readable::{round_step, trimmed};

/// Narrow enough that text keeps its size on a phone.
pub const WIDTH: f64 = 380.0;

/// A coordinate. Rounding hides how machines differ in the last digit of a logarithm.
#[derive(Clone, Copy)]
pub struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 10.0).round() / 10.0 + 0.0).fmt(f)
    }
}

pub enum Mark {
    /// A CSS class, and path data.
    Path(&'static str, String),
    /// A CSS class, a position, and the text.
    Text(&'static str, Px, Px, String),
}

pub struct Chart {
    pub caption: String,
    pub legend: &'static str,
    pub height: Px,
    pub marks: Vec<Mark>,
}

/// One figure: as sampled, with its interval, and exact. Any may be unknown.
#[derive(Clone, Copy, Default)]
pub struct Figure {
    pub sampled: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub exact: Option<f64>,
}

impl Figure {
    pub fn values(self) -> impl Iterator<Item = f64> {
        self.sampled.into_iter().chain(self.exact).chain(self.interval.into_iter().flatten())
    }
}

#[derive(Clone, Copy)]
pub struct Scale {
    /// As logarithms, if the scale is logarithmic.
    ends: [f64; 2],
    pixels: [f64; 2],
    is_log: bool,
}

impl Scale {
    pub fn linear(values: impl IntoIterator<Item = f64>, pixels: [f64; 2]) -> Option<Self> {
        let (low, high) = values.into_iter().minmax().into_option()?;
        let margin = if high > low { 0.0 } else { low.abs().max(1.0) / 10.0 };
        Some(Self { ends: [low - margin, high + margin], pixels, is_log: false })
    }

    /// Over whole decades.
    pub fn log(values: impl IntoIterator<Item = f64>, pixels: [f64; 2]) -> Option<Self> {
        let (low, high) = values
            .into_iter()
            .filter(|&value| value > 0.0)
            .map(f64::log10)
            .minmax()
            .into_option()?;
        let high = (high - 1e-9).ceil();
        Some(Self { ends: [(low + 1e-9).floor().min(high - 1.0), high], pixels, is_log: true })
    }

    pub fn at(self, value: f64) -> f64 {
        let ([low, high], [from, to]) = (self.ends, self.pixels);
        let share = (if self.is_log { value.log10() } else { value } - low) / (high - low);
        from + share.clamp(0.0, 1.0) * (to - from)
    }

    /// Up to about `most` round values, each with its position and label.
    pub fn ticks(self, most: u32) -> Vec<(f64, String)> {
        let [low, high] = self.ends;
        let step = round_step((high - low) / f64::from(most));
        let step = if self.is_log { step.max(1.0) } else { step };
        let values = ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(|multiple| multiple as f64 * step);
        let tick = |value: f64| match self.is_log {
            true => (self.at(10f64.powf(value)), power_of_ten(value as i32)),
            false => (self.at(value), trimmed(value, 6)),
        };
        values.map(tick).collect()
    }
}

fn power_of_ten(exponent: i32) -> String {
    let raised = |digit: char| {
        digit.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('⁻')
    };
    if exponent == 0 {
        "1".into()
    } else {
        "10".chars().chain(exponent.to_string().chars().map(raised)).collect()
    }
}

impl Chart {
    pub fn new(caption: String, legend: &'static str, height: f64) -> Self {
        Self { caption, legend, height: Px(height), marks: Vec::new() }
    }

    /// Adds to the one path of this class, which keeps the page small.
    fn draw(&mut self, class: &'static str, data: String) {
        let found = self.marks.iter_mut().find_map(|mark| match mark {
            Mark::Path(other, path) if *other == class => Some(path),
            _ => None,
        });
        match found {
            Some(path) => *path += &data,
            None => self.marks.push(Mark::Path(class, data)),
        }
    }

    pub fn line(&mut self, class: &'static str, points: impl IntoIterator<Item = [f64; 2]>) {
        self.draw(
            class,
            format!(
                "M{}",
                points.into_iter().map(|[x, y]| format!("{} {}", Px(x), Px(y))).format("L")
            ),
        );
    }

    pub fn bar(&mut self, [left, right]: [f64; 2], [top, bottom]: [f64; 2]) {
        self.draw(
            "bar",
            format!("M{} {}V{}H{}V{}Z", Px(left), Px(bottom), Px(top), Px(right), Px(bottom)),
        );
    }

    pub fn text(&mut self, class: &'static str, [x, y]: [f64; 2], text: impl Into<String>) {
        self.marks.push(Mark::Text(class, Px(x), Px(y), text.into()));
    }

    /// A dot for the sample and a diamond for the exact value, so that shape tells them apart.
    pub fn figure(&mut self, figure: Figure, place: impl Fn(f64) -> [f64; 2]) {
        if let Some(interval) = figure.interval {
            self.line("interval", interval.map(&place));
        }
        if let Some([x, y]) = figure.sampled.map(&place) {
            self.draw("sampled", format!("M{} {}h0", Px(x), Px(y)));
        }
        if let Some([x, y]) = figure.exact.map(&place) {
            self.draw("exact", format!("M{} {}l5 5l-5 5l-5-5z", Px(x), Px(y - 5.0)));
        }
    }

    /// Upright grid lines from `top` to `bottom`, labelled underneath.
    pub fn x_axis(&mut self, scale: Scale, [top, bottom]: [f64; 2], ticks: u32) {
        for (x, label) in scale.ticks(ticks) {
            self.line("grid", [[x, top], [x, bottom]]);
            self.text("middle", [x, bottom + 14.0], label);
        }
    }

    /// Level grid lines from `left` to `right`, labelled on the left.
    pub fn y_axis(&mut self, scale: Scale, [left, right]: [f64; 2], ticks: u32, unit: &str) {
        for (y, label) in scale.ticks(ticks) {
            self.line("grid", [[left, y], [right, y]]);
            self.text("end", [left - 5.0, y + 4.0], label + unit);
        }
    }
}

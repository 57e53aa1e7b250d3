//! Tables for people: rounded, in percentages, and summarised where they are long. The terminal
//! and the HTML page both show these.

use crate::base::{counted, grouped};
use crate::table::{Cell, Look, Row, Shape, Table, Unit};

/// The most rows that are read to summarise a table.
pub(super) const SCAN: usize = 200_000;

/// `value` to about `digits` significant digits, its whole part in full.
pub(crate) fn rounded(value: f64, digits: usize) -> String {
    let scientific = format!("{value:.*e}", digits - 1);
    let exponent: i32 = scientific.rsplit('e').next().and_then(|it| it.parse().ok()).unwrap_or(0);
    if !(-4..13).contains(&exponent) {
        return format!("{value:.*e}", digits.min(3) - 1);
    }
    let decimals =
        if value.fract() == 0.0 { 0 } else { (digits as i32 - 1 - exponent).max(0) as usize };
    grouped(format!("{:.decimals$}", value + 0.0))
}

/// The same without trailing zeros.
pub(super) fn trimmed(value: f64, digits: usize) -> String {
    let text = rounded(value, digits);
    let has_decimals = text.contains('.') && !text.contains('e');
    if has_decimals { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

pub(crate) fn percent(chance: f64) -> String {
    rounded(100.0 * chance, 4) + "%"
}

/// "1 in 83.2".
pub(crate) fn odds(chance: f64) -> String {
    format!("1 in {}", rounded(chance.recip(), 3))
}

/// "7.52 billion".
pub(crate) fn brief(value: f64) -> String {
    let scale =
        [(1e9, " billion"), (1e6, " million")].into_iter().find(|(scale, _)| value >= *scale);
    let (scale, word) = scale.unwrap_or((1.0, ""));
    rounded(value / scale, 3) + word
}

pub(super) struct Readable {
    pub headings: Vec<String>,
    /// How many leading columns are names.
    pub keys: usize,
    pub rows: Vec<ReadableRow>,
    /// Says what was left out or grouped.
    pub abridged: Option<String>,
}

pub(super) struct ReadableRow {
    pub cells: Vec<String>,
    /// The length of the row's bar, from 0 to 1.
    pub bar: Option<f64>,
}

fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Real(value) => trimmed(*value, 4),
        Cell::Whole(_) | Cell::Amount(_) => grouped(cell),
        _ => cell.to_string(),
    }
}

fn is_chance(row: &Row) -> bool {
    matches!(row.look("mean"), None | Some(Look::Number(Unit::Chance, _)))
}

/// Half the width of the row's interval.
fn margin(row: &Row) -> Option<f64> {
    Some((row.number("ci_high")? - row.number("ci_low")?) / 2.0)
}

impl Readable {
    /// At most `most` rows of `table`.
    pub fn new(table: &Table, most: usize) -> Self {
        let is_curve = table.shape == Shape::Distribution && table.keys == 1;
        let mut rows: Vec<Row> =
            table.rows().take(if is_curve { SCAN } else { most + 1 }).collect();
        let mut abridged = None;
        if rows.len() > most {
            if is_curve && rows.len() < SCAN && rows[0].cells[0].number().is_some() {
                return Self::banded(table, &rows, most.min(16));
            }
            rows.truncate(most);
            abridged = Some(format!("The first {most} rows."));
        }
        let names =
            |row: &Row, count: usize| row.cells[..count].iter().map(cell).collect::<Vec<_>>();
        let keys = if table.shape == Shape::Plain { table.columns.len() } else { table.keys };
        let figures = figures(table);
        let tallest = rows.iter().filter_map(|row| row.number("probability")).fold(0.0, f64::max);
        let readable = |row: &Row| {
            let mut cells = names(row, keys);
            cells.extend(figures.iter().map(|(_, figure)| figure(row).unwrap_or_default()));
            let bar = row
                .number("probability")
                .filter(|_| table.shape == Shape::Distribution && tallest > 0.0);
            ReadableRow { cells, bar: bar.map(|chance| chance / tallest) }
        };
        let headings =
            table.columns().take(keys).chain(figures.iter().map(|(heading, _)| *heading));
        let mut shown = Self {
            headings: headings.map(|heading| heading.replace('_', " ")).collect(),
            keys: table.keys,
            rows: rows.iter().map(readable).collect(),
            abridged,
        };
        shown.drop_empty_columns();
        shown
    }

    fn drop_empty_columns(&mut self) {
        for column in (self.keys..self.headings.len()).rev() {
            if !self.rows.is_empty() && self.rows.iter().all(|row| row.cells[column].is_empty()) {
                self.headings.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.cells.remove(column)));
            }
        }
    }

    /// A long numeric distribution as bands of equal width, with a band for each tail.
    fn banded(table: &Table, rows: &[Row], most: usize) -> Self {
        let sum = |band: &[Row], column: &str| {
            band.iter().map(|row| row.number(column)).sum::<Option<f64>>()
        };
        let bands = bands(rows, most);
        let tallest = bands.iter().filter_map(|band| sum(band, "probability")).fold(0.0, f64::max);
        let readable = |band: &&[Row]| {
            let [first, last] = [0, band.len() - 1].map(|at| cell(&band[at].cells[0]));
            let name = if band.len() == 1 { first } else { format!("{first} to {last}") };
            let figures =
                ["probability", "exact"].map(|it| sum(band, it).map(percent).unwrap_or_default());
            let bar =
                sum(band, "probability").filter(|_| tallest > 0.0).map(|chance| chance / tallest);
            ReadableRow { cells: [name].into_iter().chain(figures).collect(), bar }
        };
        let mut shown = Self {
            headings: ["outcome", if table.is_sampled() { "simulated" } else { "chance" }, "exact"]
                .map(Into::into)
                .into(),
            keys: 1,
            rows: bands.iter().map(readable).collect(),
            abridged: Some(format!(
                "{} in {}.",
                counted(rows.len(), "row"),
                counted(bands.len(), "band")
            )),
        };
        shown.drop_empty_columns();
        shown
    }
}

/// The outcomes between which all but a thousandth at each end of a numeric distribution lie: all
/// of them, in a run with no trials yet.
pub(super) fn bulk(rows: &[Row]) -> [f64; 2] {
    let edge = |rows: &mut dyn Iterator<Item = &Row>| {
        let mut rows = rows.peekable();
        let (outermost, mut passed) = (rows.peek().copied(), 0.0);
        let first_past_the_tail = rows.find(|row| {
            passed += row.number("probability").unwrap_or(0.0);
            passed > 0.001
        });
        first_past_the_tail.or(outermost).and_then(|row| row.number("outcome")).unwrap_or(0.0)
    };
    [edge(&mut rows.iter()), edge(&mut rows.iter().rev())]
}

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `size`.
pub(super) fn round_step(size: f64) -> f64 {
    let steps = (-12..30).flat_map(|exponent| [1, 2, 5].map(|digit| format!("{digit}e{exponent}")));
    steps.filter_map(|step| step.parse().ok()).find(|&step| step >= size).unwrap_or(size)
}

fn bands(rows: &[Row], most: usize) -> Vec<&[Row]> {
    let [low, high] = bulk(rows);
    let step = round_step((high - low) / (most - 3) as f64);
    let band = |row: &Row| {
        let band = (row.number("outcome").unwrap_or(0.0) / step).floor();
        band.clamp((low / step).floor() - 1.0, (high / step).floor() + 1.0)
    };
    rows.chunk_by(|a, b| band(a) == band(b)).collect()
}

type Figure = (&'static str, fn(&Row) -> Option<String>);

/// The columns that follow a table's keys.
fn figures(table: &Table) -> Vec<Figure> {
    fn styled(row: &Row, value: Option<f64>, digits: usize) -> Option<String> {
        let value = value?;
        Some(if is_chance(row) {
            rounded(100.0 * value, digits.min(4)) + "%"
        } else {
            rounded(value, digits)
        })
    }
    let one_in: Figure = ("1 in", |row| Some(rounded(row.number("one_in")?, 4)));
    let sd: Figure = ("sd", |row| Some(rounded(row.number("sd").filter(|_| !is_chance(row))?, 4)));
    let mean: Figure = ("mean", |row| styled(row, row.number("mean"), 6));
    let chance: fn(&Row) -> Option<String> = |row| row.number("probability").map(percent);
    let margin: Figure = ("±95%", |row| styled(row, margin(row), 2));
    let exact: Figure = ("exact", |row| styled(row, row.number("exact"), 6));
    let z: Figure = ("z", |row| Some(format!("{:+.1}", row.number("z")?).replace("-0.0", "+0.0")));
    match (table.shape, table.is_sampled()) {
        (Shape::Plain, _) => Vec::new(),
        (Shape::Distribution, false) => {
            vec![("count", |row| row.get("count").map(cell)), ("chance", chance), one_in]
        }
        (Shape::Distribution, true) => vec![("simulated", chance), margin, exact, z, one_in],
        (Shape::Means, false) => vec![mean, sd],
        (Shape::Means, true) => vec![mean, margin, exact, z, sd],
    }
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
}

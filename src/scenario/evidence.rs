//! Fills layouts from a tally, from exact laws, or from both.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layout::{Body, Extra, Statistic};
use super::{Group, Layout, Measure, Quantity};
use crate::Fit;
use crate::base::{Fact, Figure};
use crate::engine::{Series, Tally};
use crate::stats::{Estimate, Law, UNLISTED};
use crate::table::{Cell, Cells, Shape, Table, Unit};

const DISTRIBUTION: [&str; 5] = ["outcome", "count", "total", "probability", "one_in"];

/// What an exact method found.
#[derive(Clone)]
pub(crate) struct Exact {
    /// Completes "Exact, by ...".
    pub method: Fact,
    /// What it could not find, each completing "No exact figure for ...".
    pub gaps: Vec<Fact>,
    pub law: Arc<dyn Fn(Series) -> Option<Law> + Send + Sync>,
}

impl Exact {
    pub fn new(method: impl Into<Fact>, laws: impl IntoIterator<Item = (Series, Law)>) -> Self {
        let laws: BTreeMap<Series, Law> = laws.into_iter().collect();
        Self {
            method: method.into(),
            gaps: Vec::new(),
            law: Arc::new(move |series| laws.get(&series).cloned()),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Evidence {
    pub tally: Option<Arc<Tally>>,
    pub exact: Option<Exact>,
}

impl Evidence {
    fn exact_law(&self, quantity: &Quantity) -> Option<Law> {
        let law = &self.exact.as_ref()?.law;
        law(quantity.series).and_then(|it| quantity.apply(it)).or_else(|| law(quantity.stand_in?))
    }

    fn sample(&self, quantity: &Quantity) -> Option<Law> {
        let tally = self.tally.as_ref().filter(|tally| tally.has_measured(quantity.series))?;
        quantity.apply(match tally.sums(quantity.series) {
            Some(sums) if tally.trials > 0 => Law::from_sums(tally.trials.into(), sums),
            _ => Law::Counts(tally.histogram(quantity.series)),
        })
    }

    /// The mean of a quantity, for a sentence: exact where that is known, and otherwise as sampled.
    pub fn figure(&self, quantity: impl Into<Quantity>) -> Option<Figure> {
        self.mean(quantity).map(Figure::from)
    }

    /// The mean of a quantity: exact where that is known, and otherwise as sampled.
    pub fn mean(&self, quantity: impl Into<Quantity>) -> Option<f64> {
        let quantity = quantity.into();
        let mean = |law: Option<Law>| Some(quantity.moments(&law?)?.mean);
        mean(self.exact_law(&quantity)).or_else(|| mean(self.sample(&quantity)))
    }

    /// The law of a quantity: exact where that is known, and otherwise as sampled.
    pub fn law(&self, quantity: impl Into<Quantity>) -> Option<Law> {
        let quantity = quantity.into();
        self.exact_law(&quantity).or_else(|| self.sample(&quantity))
    }

    pub fn table(&self, layout: &Layout) -> Table {
        let leading = layout.leading.len();
        let (shape, keys, figures): (_, _, &[_]) = match layout.body {
            Body::Groups(_) => (Shape::Distribution, leading + 1, &DISTRIBUTION),
            Body::Measures(_) => (Shape::Means, leading, &["mean", "sd"]),
            Body::Custom(keys, _) => (Shape::Plain, keys, &[]),
        };
        let is_sampled = self.tally.is_some() && layout.has_intervals();
        let sampled: &[_] = if is_sampled { &["ci_low", "ci_high", "exact", "z"] } else { &[] };
        let extra = layout.extra.as_ref().map_or(&[][..], |extra| extra.columns);
        let columns = [layout.leading, figures, sampled, extra].concat();
        let source = (self.clone(), layout.clone());
        let rows = move || source.0.clone().rows(source.1.clone());
        let (evidence, grids) = (self.clone(), layout.grids.clone());
        Table::lazy(layout.name, layout.title.clone(), &columns, keys, rows)
            .with_shape(shape)
            .with_grids(move || grids(&evidence))
    }

    fn rows(self, Layout { body, length, extra, .. }: Layout) -> Box<dyn Iterator<Item = Cells>> {
        match body {
            Body::Groups(group) => {
                Box::new((0..length).flat_map(move |at| self.outcomes(group(at), extra.as_ref())))
            }
            Body::Measures(measure) => {
                Box::new((0..length).map(move |at| self.measure(measure(at))))
            }
            Body::Custom(_, rows) => Box::new(rows(&self).into_iter()),
        }
    }

    fn outcomes(&self, group: Group, extra: Option<&Extra>) -> Vec<Cells> {
        let (sample, exact) = (self.sample(&group.quantity), self.exact_law(&group.quantity));
        let chances = exact.as_ref().and_then(Law::probabilities);
        let outcomes: Vec<(Cell, i128)> = match group.names {
            Some(names) => {
                names.into_iter().map(|(name, value)| (Cell::Text(name), value)).collect()
            }
            None => {
                let least = if matches!(exact, Some(Law::Counts(_))) { 0.0 } else { UNLISTED };
                let likely = chances.iter().flatten().filter(|(_, chance)| **chance >= least);
                let seen = sample.as_ref().and_then(Law::probabilities).unwrap_or_default();
                let values: BTreeSet<i128> = likely.chain(&seen).map(|(&value, _)| value).collect();
                values.into_iter().map(|value| (group.quantity.cell(value), value)).collect()
            }
        };
        let is_sampled = self.tally.is_some();
        let counted = if is_sampled { sample.as_ref() } else { exact.as_ref() };
        let total = counted.and_then(Law::total);
        let whole = |count: Option<u128>| count.map_or(Cell::Empty, Cell::whole);
        let row = |(outcome, value): (Cell, i128)| {
            let count = counted.and_then(|law| law.count(value));
            let exact = chances.as_ref().map(|chances| chances.get(&value).copied().unwrap_or(0.0));
            let estimate =
                count.zip(total).and_then(|(count, total)| Estimate::chance(count, total));
            let chance = if is_sampled { estimate.map(|estimate| estimate.value) } else { exact };
            let mut cells = group.keys.clone();
            cells.extend([
                outcome,
                whole(count),
                whole(total),
                Cell::real(chance),
                Cell::real(chance.map(f64::recip)),
            ]);
            if is_sampled {
                let z =
                    estimate.zip(exact).and_then(|(estimate, exact)| estimate.z_of_chance(exact));
                cells.extend(comparison(estimate, exact, z));
            }
            Cells::from(cells).then(extra.map_or_else(Cells::default, |it| (it.cells)(self, value)))
        };
        outcomes.into_iter().map(row).collect()
    }

    fn estimate(&self, statistic: &Statistic) -> Option<Estimate> {
        match statistic {
            Statistic::Chance(quantity) => {
                let sample = self.sample(quantity)?;
                Estimate::chance(sample.count(1)?, sample.total()?)
            }
            Statistic::Mean { quantity, .. } => {
                let sample = self.sample(quantity)?;
                let size = sample.total().unwrap_or(self.tally.as_ref()?.trials.into());
                Some(Estimate::mean(quantity.moments(&sample)?, size))
            }
            Statistic::Percentile(..) | Statistic::Fixed(_) => None,
        }
    }

    fn measure(&self, Measure { keys, statistic, .. }: Measure) -> Cells {
        let is_chance = matches!(statistic, Statistic::Chance(_));
        let estimate = self.estimate(&statistic);
        let (sampled, exact, exact_sd, z) = match &statistic {
            Statistic::Mean { quantity, .. } | Statistic::Chance(quantity) => {
                let exact = self.exact_law(quantity).and_then(|law| quantity.moments(&law));
                let z = estimate.zip(exact).and_then(|(estimate, exact)| match is_chance {
                    true => estimate.z_of_chance(exact.mean),
                    false => estimate.z_of_mean(exact),
                });
                let sd = exact.and_then(|exact| exact.variance).map(f64::sqrt);
                (estimate.map(|estimate| estimate.value), exact.map(|exact| exact.mean), sd, z)
            }
            Statistic::Percentile(quantity, percent) => {
                let of =
                    |law: Option<Law>| Some(law?.percentile(*percent)? as f64 / quantity.divisor());
                (of(self.sample(quantity)), of(self.exact_law(quantity)), None, None)
            }
            Statistic::Fixed(value) => (*value, value.filter(|_| self.exact.is_some()), None, None),
        };
        let unit = if is_chance { Unit::Chance } else { Unit::Plain };
        if self.tally.is_none() {
            return Cells::from(keys)
                .figure(unit, exact.map(Into::into))
                .cell(Cell::real(exact_sd));
        }
        Cells::from(keys)
            .figure(unit, sampled.map(Into::into))
            .cell(Cell::real(estimate.and_then(|estimate| estimate.sd)))
            .then(comparison(estimate, exact, z).to_vec())
    }

    /// Whether every interval of the table is within `margin` of its figure.
    pub fn is_precise(&self, layout: &Layout, margin: f64) -> bool {
        (0..layout.length).all(|at| match &layout.body {
            Body::Groups(group) => {
                let Some(Law::Counts(counts)) = self.sample(&group(at).quantity) else {
                    return true;
                };
                let total = counts.values().sum();
                let mut estimates = counts.values().map(|&count| Estimate::chance(count, total));
                estimates.all(|estimate| estimate.is_some_and(|it| it.margin(1.0) <= margin))
            }
            Body::Measures(measure) => {
                let statistic = measure(at).statistic;
                let reach = if let Statistic::Mean { reach, .. } = statistic { reach } else { 1.0 };
                self.estimate(&statistic).is_none_or(|estimate| estimate.margin(reach) <= margin)
            }
            Body::Custom(..) => true,
        })
    }

    /// The sampled and exact laws of the first few distributions in the tables that have both.
    pub fn comparable<'a>(
        &self,
        layouts: &'a [Layout],
    ) -> impl Iterator<Item = (&'a str, Law, Law)> {
        let groups = layouts.iter().flat_map(|layout| {
            (0..layout.length.min(8)).filter_map(move |at| match &layout.body {
                Body::Groups(group) => Some((layout.name, group(at).quantity)),
                Body::Measures(_) | Body::Custom(..) => None,
            })
        });
        groups.filter_map(|(name, quantity)| {
            let exact = self
                .exact_law(&quantity)
                .filter(|law| law.probabilities().is_some_and(|it| it.len() > 1));
            Some((name, self.sample(&quantity)?, exact?))
        })
    }

    pub fn fit(&self, layouts: &[Layout]) -> Option<Fit> {
        self.comparable(layouts).find_map(|(name, sample, exact)| Fit::test(name, &sample, &exact))
    }
}

/// The columns that a simulation adds.
fn comparison(estimate: Option<Estimate>, exact: Option<f64>, z: Option<f64>) -> [Cell; 4] {
    let end = |side: usize| Some(estimate?.interval?[side]);
    [end(0), end(1), exact, z].map(Cell::real)
}

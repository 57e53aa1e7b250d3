//! Finding the value of a varied setting that just meets a target.

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::sweep::place;
use super::values::Values;
use super::{Computation, Study};
use crate::base::{Error, ErrorKind, Fact, Result, Value, fact, suggestion};
use crate::game::{OptionValue, fraction};
use crate::stats::Watch;
use crate::table::Report;

/// The most steps that computing every value of a range may take, and the least that one takes.
const SCAN_STEPS: u128 = 10_000_000_000;
const POINT_STEPS: u128 = 5_000_000;

/// The most stretches of values that a sentence lists.
const MOST_STRETCHES: usize = 12;

/// A figure this near its goal differs from it by rounding alone.
const ROUNDING: f64 = 1e-13;

/// Such as `return>=1`.
struct Target {
    written: String,
    measure: String,
    is_floor: bool,
    goal: f64,
}

impl Target {
    fn parse(written: &str) -> Option<Self> {
        let signs = [(">=", true), ("≥", true), ("<=", false), ("≤", false)];
        let ((measure, goal), is_floor) = signs
            .into_iter()
            .find_map(|(sign, is_floor)| Some((written.split_once(sign)?, is_floor)))?;
        let goal = fraction(goal.trim()).filter(|goal| goal.is_finite())?;
        Some(Self { written: written.into(), measure: measure.trim().into(), is_floor, goal })
    }

    fn is_met_by(&self, figure: f64) -> bool {
        let lead = if self.is_floor { figure - self.goal } else { self.goal - figure };
        lead >= -ROUNDING * self.goal.abs()
    }
}

struct Search<'a> {
    study: Study<'a>,
    name: String,
    values: Values,
    target: Target,
}

/// The measure at one value of the range.
#[derive(Clone, Copy)]
struct Probe {
    index: u128,
    figure: f64,
    is_met: bool,
}

pub(super) fn solve(study: Study<'_>, target: String) -> Result<Computation<'_>> {
    let refuse = |cause| Error::invalid(cause).about_setting("target");
    let target = Target::parse(&target)
        .ok_or_else(|| refuse(fact!("bad-target", target = Value::token(&target))))?;
    let Ok([values @ Values::Range { .. }]) = <[_; 1]>::try_from(study.values()?) else {
        return Err(refuse(fact!("target-needs-range")));
    };
    let first = study.sweep_over(vec![vec![values.get(0)]], None)?;
    let subject = json!({
        "exact": first.scenarios[0].description.spec,
        "vary": study.vary.json(),
        "target": target.written,
    });
    let search = Search { name: study.names().collect(), study, values, target };
    // Its course hangs on the steps that it has seen planned, which differ between a crew's hands.
    Ok(Computation::new(move |watch| watch.alone(|| search.run(watch)))
        .of(subject, first.table_names()))
}

impl Search<'_> {
    fn run(&self, watch: &Watch) -> Result<Report> {
        let (probes, target) = (self.probes(watch)?, &self.target.written);
        let (count, computed) = (self.values.count() as i128, probes.len());
        let is_whole = count == computed as i128;
        let ends = [probes[0], probes[computed - 1]];
        let [first, last] = ends.map(|end| self.figure(end));
        let turns = probes.iter().tuple_windows().filter(|(a, b)| a.is_met != b.is_met);
        let (shown, answer) = match turns.collect_vec()[..] {
            [] if ends[0].is_met => {
                (ends.into(), fact!("target-always-met", target, first, last, is_whole))
            }
            [] => {
                let cause = fact!("target-never-met", target, first, last, is_whole);
                return Err(Error::new(ErrorKind::NoSolution, cause));
            }
            [(&a, &b)] => {
                let [met, missed] = if a.is_met { [a, b] } else { [b, a] };
                let missed = self.figure(missed);
                (vec![met], fact!("target-met", target, met = self.figure(met), missed))
            }
            [(&a, &b), ..] => {
                let met = if a.is_met { ends[0] } else { b };
                let values = self.stretches(&probes);
                (vec![met], fact!("target-met-in-places", target, values, met = self.figure(met)))
            }
        };
        let mut report = self.report(shown.iter().map(|probe| probe.index).dedup(), watch)?;
        report.commentary.answers.insert(0, answer);
        report
            .commentary
            .notes
            .extend((!is_whole).then(|| fact!("target-bisected", computed, count)));
        report.command.add("target", [target]);
        Ok(report)
    }

    /// In the order of their values: all of them where that is affordable, and otherwise the two
    /// ends and those that a bisection tries.
    fn probes(&self, watch: &Watch) -> Result<Vec<Probe>> {
        let last = self.values.count() - 1;
        let (mut low, mut high) = (self.probe(0, watch)?, self.probe(last, watch)?);
        let (mut probes, (_, steps)) = (vec![low, high], watch.progress());
        if last <= SCAN_STEPS / u128::from(steps).max(POINT_STEPS) {
            let between =
                (1..last as usize).into_par_iter().map(|at| self.probe(at as u128, watch));
            probes.extend(between.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>>>()?);
        } else {
            while low.is_met != high.is_met && high.index - low.index > 1 {
                let middle = self.probe(low.index.midpoint(high.index), watch)?;
                *(if middle.is_met == low.is_met { &mut low } else { &mut high }) = middle;
                probes.push(middle);
            }
        }
        Ok(probes.into_iter().unique_by(|it| it.index).sorted_by_key(|it| it.index).collect())
    }

    fn report(&self, indices: impl Iterator<Item = u128>, watch: &Watch) -> Result<Report> {
        let values = indices.map(|at| self.values.get(at)).collect();
        self.study.sweep_over(vec![values], None)?.exact(watch)
    }

    fn probe(&self, index: u128, watch: &Watch) -> Result<Probe> {
        let (report, measure) = (self.report([index].into_iter(), watch)?, &self.target.measure);
        let rows = report.table("summary").into_iter().flat_map(|table| table.rows());
        let figures: Vec<(String, Option<f64>)> = rows
            .filter_map(|row| Some((row.get("measure")?.to_string(), row.number("mean"))))
            .collect();
        let cause = match figures.iter().find(|(name, _)| name == measure) {
            Some(&(_, Some(figure))) => {
                return Ok(Probe { index, figure, is_met: self.target.is_met_by(figure) });
            }
            Some(_) => fact!("target-unknown-figure", measure, place = self.place(index)),
            None if figures.is_empty() => fact!("target-no-summary"),
            None => {
                let suggestion = suggestion(measure, figures.iter().map(|(name, _)| &name[..]));
                fact!("no-such-measure", name = Value::token(measure), suggestion)
            }
        };
        Err(Error::invalid(cause).about_setting("target"))
    }

    fn place(&self, index: u128) -> Value {
        place([(&self.name, self.values.get(index))].into_iter())
    }

    fn figure(&self, Probe { index, figure, .. }: Probe) -> Fact {
        let (measure, figure) = (&self.target.measure, Value::number(figure, 10));
        fact!("target-figure", measure, figure, place = self.place(index))
    }

    /// The values that meet the target, such as `rounds=1, 3, 5..9`.
    fn stretches(&self, probes: &[Probe]) -> String {
        let met = probes.chunk_by(|a, b| a.is_met == b.is_met).filter(|stretch| stretch[0].is_met);
        let ends = |stretch: &[Probe]| [stretch[0].index, stretch[stretch.len() - 1].index];
        let mut spans =
            met.map(|it| ends(it).map(|at| self.values.get(at)).iter().dedup().join(".."));
        let listed = spans.by_ref().take(MOST_STRETCHES).join(", ");
        format!("{}={listed}{}", self.name, spans.next().map_or("", |_| ", ..."))
    }
}

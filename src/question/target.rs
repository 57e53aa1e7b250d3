//! Finding the value of a varied setting that just meets a target.

use serde_json::json;

use super::files::Kept;
use super::lenient::fraction;
use super::sweep::place;
use super::values::Values;
use super::{Computation, Files, Study};
use crate::base::{Error, ErrorKind, Fact, Result, Value, fact, suggestion};
use crate::stats::Watch;
use crate::table::Report;

/// A figure this near its goal differs from it by rounding alone.
const ROUNDING: f64 = 1e-13;

/// Such as `return>=1`.
struct Target<'a> {
    written: &'a str,
    measure: &'a str,
    is_floor: bool,
    goal: f64,
}

impl<'a> Target<'a> {
    fn parse(written: &'a str) -> Option<Self> {
        let signs = [(">=", true), ("≥", true), ("<=", false), ("≤", false)];
        let ((measure, goal), is_floor) = signs
            .into_iter()
            .find_map(|(sign, is_floor)| Some((written.split_once(sign)?, is_floor)))?;
        let goal = fraction(goal.trim()).filter(|goal| goal.is_finite())?;
        Some(Self { written, measure: measure.trim(), is_floor, goal })
    }

    fn is_met_by(&self, figure: f64) -> bool {
        let lead = if self.is_floor { figure - self.goal } else { self.goal - figure };
        lead >= -ROUNDING * self.goal.abs()
    }
}

struct Search<'a> {
    study: &'a Study,
    name: &'a str,
    values: Values,
    target: Target<'a>,
    files: Kept<'a>,
}

/// The answer at one value of the range.
struct Probe {
    index: u128,
    figure: f64,
    report: Report,
}

pub(super) fn solve<'a>(
    study: &'a Study,
    target: &'a str,
    files: &'a dyn Files,
) -> Result<Computation<'a>> {
    let refuse = |cause| Error::invalid(cause).about_setting("target");
    let target = Target::parse(target)
        .ok_or_else(|| refuse(fact!("bad-target", target = Value::token(target))))?;
    let Ok([(name, values @ Values::Range { .. })]) = <[_; 1]>::try_from(study.varied()?) else {
        return Err(refuse(fact!("target-needs-range")));
    };
    let files = Kept::new(files);
    let first = study.sweep_over(vec![vec![values.get(0)]], &files)?;
    let subject = json!({
        "exact": first.scenarios[0].description.spec,
        "vary": study.vary,
        "target": target.written,
    });
    let search = Search { study, name, values, target, files };
    Ok(Computation::new(move |watch| search.run(watch)).of(subject, first.table_names()))
}

impl Search<'_> {
    fn run(&self, watch: &Watch) -> Result<Report> {
        let (first, last) = (self.probe(0, watch)?, self.probe(self.values.count() - 1, watch)?);
        let target = self.target.written;
        let (mut met, mut missed) =
            match [&first, &last].map(|end| self.target.is_met_by(end.figure)) {
                [true, false] => (first, last),
                [false, true] => (last, first),
                [true, true] => {
                    let answer = fact!(
                        "target-always-met",
                        target,
                        first = self.figure(&first),
                        last = self.figure(&last)
                    );
                    let mut ends = vec![self.values.get(first.index), self.values.get(last.index)];
                    ends.dedup();
                    return Ok(self.conclude(
                        self.study.sweep_over(vec![ends], &self.files)?.exact(watch)?,
                        answer,
                    ));
                }
                [false, false] => {
                    let cause = fact!(
                        "target-never-met",
                        target,
                        first = self.figure(&first),
                        last = self.figure(&last)
                    );
                    return Err(Error::new(ErrorKind::NoSolution, cause));
                }
            };
        while met.index.abs_diff(missed.index) > 1 {
            let middle = self.probe(met.index.midpoint(missed.index), watch)?;
            if self.target.is_met_by(middle.figure) { met = middle } else { missed = middle }
        }
        let answer =
            fact!("target-met", target, met = self.figure(&met), missed = self.figure(&missed));
        Ok(self.conclude(met.report, answer))
    }

    fn probe(&self, index: u128, watch: &Watch) -> Result<Probe> {
        let (value, measure) = (self.values.get(index), self.target.measure);
        let report = self.study.sweep_over(vec![vec![value.clone()]], &self.files)?.exact(watch)?;
        let rows = report.table("summary").into_iter().flat_map(|table| table.rows());
        let figures: Vec<(String, Option<f64>)> = rows
            .filter_map(|row| Some((row.get("measure")?.to_string(), row.number("mean"))))
            .collect();
        let cause = match figures.iter().find(|(name, _)| name == measure) {
            Some(&(_, Some(figure))) => return Ok(Probe { index, figure, report }),
            Some(_) => fact!(
                "target-unknown-figure",
                measure,
                place = place([(self.name, value)].into_iter())
            ),
            None if figures.is_empty() => fact!("target-no-summary"),
            None => {
                let suggestion = suggestion(measure, figures.iter().map(|(name, _)| &name[..]));
                fact!("no-such-measure", name = Value::token(measure), suggestion)
            }
        };
        Err(Error::invalid(cause).about_setting("target"))
    }

    fn figure(&self, probe: &Probe) -> Fact {
        let place = place([(self.name, self.values.get(probe.index))].into_iter());
        fact!(
            "target-figure",
            measure = self.target.measure,
            figure = Value::number(probe.figure, 10),
            place
        )
    }

    fn conclude(&self, mut report: Report, answer: Fact) -> Report {
        report.commentary.answers.insert(0, answer);
        report.command = report.command.with("target", Some(self.target.written));
        report
    }
}

//! `oddsmith check`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use itertools::Itertools;

use super::console::{self, print_line};
use super::game::{Game, RulesOption};
use super::generate::{MAX_CASES, Shape, is_taken, save_case};
use super::output::Format;
use super::solution::{Failure, Solution};
use super::{Context, Status, replay, values};
use crate::base::{counted, ensure_within, printable};
use crate::judge::{Judge, shrink};
use crate::text::Lines;
use crate::{Error, Input, Replay, Result};

/// How long shrinking may go on.
const SHRINKING: Duration = Duration::from_secs(20);

/// The longest failing input that is printed and explained, in lines.
const SHOWN: usize = 60;

#[derive(Args)]
pub struct Command {
    /// The game
    game: Game,
    /// A folder of NAME.in files, each with NAME.out or NAME.ans
    #[arg(required_unless_present = "solution", conflicts_with_all = ["cases", "Shape"])]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    /// Hold the inputs to the statement's exact layout and limits
    #[arg(long)]
    strict: bool,
    /// Run this shell command on the folder's inputs, or on generated ones, and shrink the first that it fails
    #[arg(long, value_name = "COMMAND")]
    solution: Option<String>,
    /// How long the solution may take on each input [default: 2s]
    #[arg(long, value_name = "T", value_parser = values::duration, requires = "solution")]
    time_limit: Option<Duration>,
    /// Where to save the failing input [default: here]
    #[arg(long, value_name = "DIR", requires = "solution")]
    out: Option<PathBuf>,
    /// How many inputs to generate [default: 200]
    #[arg(long, value_name = "N", value_parser = values::count, visible_alias = "count")]
    cases: Option<u64>,
    #[command(flatten)]
    shape: Shape,
}

/// The folder's `.in` files, with `2.in` before `10.in`.
fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable =
        |cause| Error::io(format!("cannot read the folder {}", folder.display()).into(), cause);
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .map_err(unreadable)?
        .map_ok(|entry| entry.path())
        .try_collect()
        .map_err(unreadable)?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort_by_cached_key(|path| {
        let stem = path.with_extension("").to_string_lossy().into_owned();
        (stem.trim_end_matches(|it: char| it.is_ascii_digit()).to_owned(), stem.len(), stem)
    });
    if paths.is_empty() {
        return Err(Error::input(
            folder.display(),
            "the folder has no cases: a case is NAME.in, with NAME.out or NAME.ans",
        ));
    }
    Ok(paths)
}

fn stated_answer(input: &Path) -> Option<PathBuf> {
    ["out", "ans"]
        .map(|extension| input.with_extension(extension))
        .into_iter()
        .find(|path| path.exists())
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Status> {
        let judge = self.game.judge(&self.rules)?;
        let Some(command) = &self.solution else { return self.check_answers(&*judge, context) };
        let time_limit = self.time_limit.unwrap_or(Duration::from_secs(2));
        context.signals.deferred(|stop| {
            self.check_solution(&*judge, &Solution::new(command, time_limit, stop), context)
        })
    }

    fn replay(&self, judge: &dyn Judge, path: &Path, context: &Context) -> Result<Replay> {
        let replay = judge.replay(Input::open(path)?.strict(self.strict))?;
        replay.warning_facts().iter().cloned().for_each(|warning| context.console.warn(warning));
        Ok(replay)
    }

    fn check_answers(&self, judge: &dyn Judge, context: &Context) -> Result<Status> {
        let mut statuses = Vec::new();
        for path in self.dir.iter().map(|folder| inputs(folder)).flatten_ok() {
            let path = path?;
            let compared = self.replay(judge, &path, context).and_then(|replay| {
                let answer = stated_answer(&path).ok_or_else(|| {
                    Error::input(path.display(), "there is no .out or .ans file beside it")
                })?;
                Ok((replay.first_difference(Input::open(&answer)?)?, answer))
            });
            statuses.push(match compared {
                Ok((difference, answer)) => {
                    print_line(format_args!(
                        "{}: {}",
                        printable(&answer.to_string_lossy()),
                        difference.as_deref().unwrap_or("ok")
                    ))?;
                    if difference.is_some() { Status::AnswerDiffers } else { Status::Done }
                }
                Err(error) => {
                    context.console.error(&error);
                    Status::Failed
                }
            });
        }
        let right = statuses.iter().filter(|&&status| status == Status::Done).count();
        print_line(format_args!("{right} of {} right.", counted(statuses.len(), "case")))?;
        Ok(statuses.into_iter().max().unwrap_or(Status::Done))
    }

    fn check_solution(
        &self,
        judge: &dyn Judge,
        solution: &Solution,
        context: &Context,
    ) -> Result<Status> {
        let paths = self.dir.as_deref().map(inputs).transpose()?;
        let cases = paths.as_ref().map_or(self.cases.unwrap_or(200), |paths| paths.len() as u64);
        ensure_within("the number of cases", cases, 1..=MAX_CASES)?;
        let (mut rng, meter) = (None, context.console.meter("", "cases"));
        for case in 0..cases {
            let (name, input, right) =
                if let Some(path) = paths.as_ref().map(|paths| &paths[case as usize]) {
                    let right = self.replay(judge, path, context)?;
                    if let Some(answer) = stated_answer(path)
                        && let Some(difference) = right.first_difference(Input::open(&answer)?)?
                    {
                        context.console.warn(&format!(
                            "{} disagrees with the rules, which are what counts here: {difference}",
                            answer.display()
                        ));
                    }
                    (
                        path.display().to_string(),
                        fs::read(path).map_err(|cause| Error::reading(path.display(), cause))?,
                        right,
                    )
                } else {
                    let (name, mut input) = (format!("generated case {}", case + 1), Vec::new());
                    judge.generate(
                        &self.shape.recipe(case % 4 != 0),
                        rng.get_or_insert_with(|| self.shape.rng(&context.console)),
                        &mut input,
                    )?;
                    let right = judge.replay(Input::new(&name, &input[..]))?;
                    (name, input, right)
                };
            let failure = solution.test(&input, &right)?;
            if solution.is_stopped() {
                return Ok(Status::Done);
            }
            if let Some(failure) = failure {
                drop(meter);
                print_line(format_args!("{}: {failure}", printable(&name)))?;
                return self
                    .present(judge, smallest(judge, solution, input, failure)?)
                    .map(|()| Status::AnswerDiffers);
            }
            meter.advance(case + 1, Some(cases));
        }
        drop(meter);
        print_line(format_args!("The solution passed all {}.", counted(cases, "case")))
            .map(|()| Status::Done)
    }

    /// Saves a failing input under a fresh name, and explains it.
    fn present(&self, judge: &dyn Judge, (input, failure): (Vec<u8>, Failure)) -> Result<()> {
        let stem = |number| {
            self.out
                .clone()
                .unwrap_or_default()
                .join(format!("{}-failure-{number}", self.game.info().id))
        };
        let stem = (1..).map(stem).find(|stem| !is_taken(stem)).unwrap_or_default();
        save_case(judge, &stem, &input)?;
        let (text, path) = (String::from_utf8_lossy(&input), stem.with_extension("in"));
        console::print(|out| {
            writeln!(
                out,
                "\nShrunk to {}, and saved as {}.",
                counted(text.lines().count(), "line"),
                path.display()
            )?;
            if text.lines().count() <= SHOWN {
                writeln!(out)?;
                text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
                writeln!(out, "\nWhat the rules make of it:")?;
                replay::explain(judge, Input::new("the case", &input[..]), Format::Table, out)?;
            }
            Ok(writeln!(out, "\nOn this input, {failure}")?)
        })
    }
}

/// The smallest input found on which the solution fails in the same way.
fn smallest(
    judge: &dyn Judge,
    solution: &Solution,
    input: Vec<u8>,
    failure: Failure,
) -> Result<(Vec<u8>, Failure)> {
    let (case, started) =
        (judge.case(&mut Lines::new(Input::new("the case", &input[..])))?, Instant::now());
    let mut best = (input, failure);
    shrink(case, |smaller| {
        let failure = solution.test(smaller, &judge.replay(Input::new("the case", smaller))?)?;
        let failure =
            failure.filter(|failure| failure.fault == best.1.fault && !solution.is_stopped());
        let fails = failure.map(|failure| best = (smaller.to_vec(), failure)).is_some();
        Ok((started.elapsed() < SHRINKING && !solution.is_stopped()).then_some(fails))
    })?;
    Ok(best)
}

//! A simulation as a state machine, with no threads, clock or disk.

mod conclusion;
mod length;
mod player;
mod point;
mod saved;
mod state;

use std::collections::VecDeque;
use std::fmt;

pub(crate) use length::check;
pub use player::{Chunk, Player, Tally};
use point::{Comparison, Point};
pub(crate) use saved::Saved;
use sha2::{Digest, Sha256};
pub(crate) use state::State;

use crate::base::{Error, Result, fact};
use crate::game::Files;
use crate::question::{ExactMode, Job, Question, RunOptions, Sweep};
use crate::scenario::Scenario;
use crate::stats::Watch;
use crate::table::Report;

/// The most chunks of one point that are handed out in a row.
const LONGEST_TURN: u64 = 64;

/// A simulation in progress. It hands out [`Chunk`]s, takes in their [`Tally`]s in any order, and
/// gives a report at any time. Who plays the chunks, and when, is up to its driver.
///
/// ```
/// use oddsmith::{Run, RunOptions, bobing};
///
/// let (roll, mut options) = (bobing::roll(&bobing::Rules::default()), RunOptions::default());
/// options.trials = Some(40_000_000);
/// let mut run = Run::new(&roll, &options, 7)?;
/// let chunks: Vec<_> = std::iter::from_fn(|| run.next_chunk()).collect();
/// let mut player = run.player();
/// for chunk in chunks.into_iter().rev() {
///     run.record(player.play(chunk)?)?;
/// }
/// let usual = roll.simulation().trials(40_000_000).seed(7).run()?;
/// let count = |report: oddsmith::Report| report.tables()[0].row(&["ErJu"])?.number("count");
/// assert!(run.is_finished() && count(run.report()) == count(usual));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone)]
pub struct Run {
    sweep: Sweep,
    points: Vec<Point>,
    /// Tells this run's chunks from those of another question or seed.
    fingerprint: u32,
    /// The points that may have chunks to hand out, each with those left in its turn and the length
    /// of that turn. Turns start short, so that every point of a sweep soon has figures, and grow,
    /// so that kernels are seldom rebuilt.
    turns: VecDeque<(usize, u64, u64)>,
    /// The sums over the points, kept since progress is asked for after every chunk.
    trials_done: u64,
}

/// What [beginning](Question::begin) a question leads to.
#[derive(Debug)]
pub enum Begun {
    /// It needed no trials, and this is its answer.
    Answered(Box<Report>),
    /// It needs trials, and none has been played yet.
    Running(Run),
}

impl Question {
    /// Works out the answer on the current rayon pool, or starts the run that will give it.
    ///
    /// It uses no clock, and no files but `files`. `fresh_seed` stands in for a missing seed. A
    /// search with no number of steps goes on until `watch` is stopped.
    pub fn begin(&self, files: &dyn Files, fresh_seed: u64, watch: &Watch) -> Result<Begun> {
        Ok(match self.prepare(files, fresh_seed, None)? {
            Job::Compute(computation) => Begun::Answered(computation.run(watch)?.into()),
            Job::Simulate(sweep, options) => {
                Begun::Running(Run::of_sweep(sweep, &options, fresh_seed)?)
            }
        })
    }
}

impl Run {
    /// A run of one scenario. `fresh_seed` is used if the options have no seed.
    pub fn new(scenario: &Scenario, options: &RunOptions, fresh_seed: u64) -> Result<Self> {
        Self::of_sweep(scenario.clone().into(), options, fresh_seed)
    }

    fn assemble(sweep: Sweep, states: Vec<State>) -> Self {
        let mut hash = Sha256::new_with_prefix(states[0].seed.to_le_bytes());
        for scenario in &sweep.scenarios {
            hash.update(format!("{:?}{}", scenario.description.command, scenario.essence()));
        }
        let points = sweep.scenarios.iter().cloned().zip(states);
        let mut run = Self {
            points: points.map(|(scenario, state)| Point::new(scenario, state)).collect(),
            sweep,
            fingerprint: u32::from_le_bytes(hash.finalize().as_chunks().0[0]),
            turns: VecDeque::new(),
            trials_done: 0,
        };
        run.amend(|_| ());
        run
    }

    /// Changes each point's state, and starts handing out afresh.
    fn amend<T>(&mut self, mut change: impl FnMut(&mut State) -> T) -> Vec<T> {
        let results = self.points.iter_mut().map(|point| point.amend(&mut change)).collect();
        self.turns = (0..self.points.len()).map(|point| (point, 1, 1)).collect();
        self.trials_done = self.states().map(State::trials_done).fold(0, u64::saturating_add);
        results
    }

    fn states(&self) -> impl Iterator<Item = &State> {
        self.points.iter().map(|point| &point.state)
    }

    /// What all the points share is read from this.
    fn first(&self) -> &State {
        &self.points[0].state
    }

    /// The next chunk to play, or `None` once all have been handed out.
    pub fn next_chunk(&mut self) -> Option<Chunk> {
        loop {
            let (point, left, length) = self.turns.pop_front()?;
            if let Some(trials) = self.points[point].foretaste_to_send() {
                self.turns.push_back((point, left, length));
                return Some(Chunk { run: self.fingerprint, point, index: 0, trials });
            }
            let Some(index) = self.points[point].unsent.pop_first() else { continue };
            let longer = (2 * length).min(LONGEST_TURN);
            match left - 1 {
                0 => self.turns.push_back((point, longer, longer)),
                left => self.turns.push_front((point, left, length)),
            }
            let trials = self.points[point].state.trials_in(index);
            return Some(Chunk { run: self.fingerprint, point, index, trials });
        }
    }

    /// Takes in a tally. It counts once those of all earlier chunks are in, so that a report is
    /// always that of a shorter run. One that comes twice counts once, and one of another run is
    /// an error.
    pub fn record(&mut self, Tally { chunk, counts }: Tally) -> Result<()> {
        let foreign = || Error::invalid(fact!("run-foreign-tally"));
        let point = self.points.get_mut(chunk.point).filter(|_| chunk.run == self.fingerprint);
        let point = point.ok_or_else(foreign)?;
        let (before, is_due) =
            (point.state.trials_done(), point.state.pending().contains(chunk.index));
        if is_due && counts.trials != point.state.trials_in(chunk.index) {
            return point.keep_foretaste(chunk.index, counts).ok_or_else(foreign);
        }
        point.record(chunk.index, counts);
        self.trials_done = self.trials_done.saturating_add(point.state.trials_done() - before);
        Ok(())
    }

    /// Works out the figures for the `exact` and `z` columns, as the options ask, on the current
    /// rayon pool. Until then, or if it is stopped, reports leave those columns empty.
    pub fn compare(&mut self, watch: &Watch) -> Result<()> {
        let found = self.sweep.each(watch, |_, at| self.points[at].compare(watch))?;
        self.points.iter_mut().zip(found).for_each(|(point, found)| point.comparison = found);
        Ok(())
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.first().seed
    }

    /// The trials that count so far, over all the points of a sweep.
    pub fn trials_done(&self) -> u64 {
        self.trials_done
    }

    /// The trials to play, unless a precision or a time limit alone decides.
    pub fn trials_planned(&self) -> Option<u64> {
        let shares = self.states().map(State::share_of_trials);
        self.first().request.trials.map(|_| shares.fold(0, u64::saturating_add))
    }

    /// Whether every tally that it needs is in.
    pub fn is_finished(&self) -> bool {
        self.states().all(|state| state.pending().count() == 0)
    }

    /// The tables so far.
    pub fn report(&self) -> Report {
        self.conclude(false)
    }

    /// The same run without the exact figures.
    pub(crate) fn uncompared(&self) -> Self {
        let mut run = self.clone();
        run.points.iter_mut().for_each(|point| point.comparison = Comparison::Nothing);
        run
    }

    /// `is_published` adds what only a page shows.
    pub(crate) fn conclude(&self, is_published: bool) -> Report {
        let is_charted = is_published && self.sweep.axes.is_empty();
        let findings = self.points.iter().map(|point| point.finding(is_charted));
        let mut report = self.sweep.combine(findings.map(|it| self.sweep.abridged(it)).collect());
        if self.states().any(|state| state.trials_done() != self.first().trials_done()) {
            // No one number of trials gives these points again, so it is what was asked for.
            report.command.settings.retain(|(name, _)| name != "trials");
            report.command.add("trials", self.first().request.trials);
            let precision = self.first().request.precision.as_ref();
            report.command.add("precision", precision.map(|it| it.margin));
            report.command.add("table", precision.map(|it| &it.table));
            report.command.add("time-limit", self.first().time_limit);
        }
        if !self.is_finished() {
            report.commentary.warnings.insert(0, fact!("run-unfinished"));
        }
        report
    }

    pub(crate) fn is_sweep(&self) -> bool {
        self.points.len() > 1
    }

    /// Whether the exact figures were asked for by name.
    pub(crate) fn must_compare(&self) -> bool {
        self.first().exact == ExactMode::Always
    }

    /// The trials in a chunk, at the first point.
    pub(crate) fn chunk_trials(&self) -> u64 {
        self.first().trials_in(0)
    }

    pub(crate) fn table_names(&self) -> Vec<&'static str> {
        self.sweep.table_names()
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Run");
        fields
            .field("seed", &self.seed())
            .field("trials_done", &self.trials_done)
            .finish_non_exhaustive()
    }
}

//! Setting a simulation up.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::folder::{Folder, Manifest};
use super::run::{ExactMode, Precision, Request, Run, Shard};
use super::session::Session;
use crate::base::{ensure_within, grouped, quoted, suggestion};
use crate::engine::MAX_TRIALS;
use crate::native::{fresh_seed, thread_pool};
use crate::{Error, Report, Result, Scenario, SimdLevel, games};

const MAX_SHARDS: u64 = 1_000_000;

/// How far a simulation has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The trials done, those of earlier sittings included.
    pub done: u64,
    /// The trials to do, unless a precision or a time limit alone decides.
    pub total: Option<u64>,
    /// Why the last save failed, if it did. The run goes on, and tries again.
    pub save_error: Option<&'a Error>,
}

pub(super) type Observer<'a> = Box<dyn FnMut(Progress<'_>) + 'a>;

/// A simulation, set up step by step and then [run](Self::run).
///
/// The counts depend on the scenario, the seed and the number of trials, and on nothing else.
///
/// ```
/// use oddsmith::{SimdLevel, bobing};
///
/// let roll = bobing::roll(&bobing::Rules::default());
/// let fast = roll.simulation().trials(100_000).seed(7).run()?;
/// let slow = roll.simulation().trials(100_000).seed(7).threads(1).simd(SimdLevel::Baseline).run()?;
/// assert!(fast.tables()[0].rows().eq(slow.tables()[0].rows()));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[must_use = "a simulation does nothing until it is run"]
pub struct Simulation<'a> {
    scenario: Scenario,
    seed: Option<u64>,
    request: Request,
    time_limit: Option<Duration>,
    exact: Option<ExactMode>,
    threads: Option<usize>,
    level: Option<SimdLevel>,
    folder: Option<PathBuf>,
    /// The run to go on with, as it stood when it was opened.
    resumed: Option<Run>,
    force: bool,
    convergence: bool,
    stop: Option<&'a AtomicBool>,
    observer: Option<Observer<'a>>,
}

impl<'a> Simulation<'a> {
    pub(crate) fn new(scenario: Scenario) -> Self {
        Self {
            scenario,
            seed: None,
            request: Request::default(),
            time_limit: None,
            exact: None,
            threads: None,
            level: None,
            folder: None,
            resumed: None,
            force: false,
            convergence: false,
            stop: None,
            observer: None,
        }
    }

    /// Opens the run saved in `folder`. Running it finishes it, or reports on a finished one, and
    /// [`trials`](Self::trials) extends it. It keeps its own seed, shard and precision.
    pub fn resume(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref();
        let run = Manifest::read_run(folder)?;
        let run = run.ok_or_else(|| {
            Error::input(folder.display(), "there is no saved run (run.json) here")
        })?;
        let scenario = games::restore(&run.scenario)?;
        Ok(Self { resumed: Some(run), ..Self::new(scenario).save_to(folder) })
    }

    /// Runs exactly this many trials, from 1 to 10^15. The default takes about a second.
    pub fn trials(mut self, trials: u64) -> Self {
        self.request.trials = Some(trials);
        self
    }

    /// The default is a fresh seed, which the report gives.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Stops once every interval of `table` is within `margin` of its figure.
    pub fn precision(mut self, table: &str, margin: f64) -> Self {
        self.request.precision = Some(Precision { margin, table: table.into() });
        self
    }

    /// Stops after this long, though not before the first chunk is done.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Plays only part `index` of `count`, from 1, for a [`Merge`](crate::Merge) to put together.
    /// It needs a seed and a folder.
    pub fn shard(mut self, index: u64, count: u64) -> Self {
        self.request.shard = Some(Shard { index, count });
        self
    }

    /// When to fill the `exact` and `z` columns.
    pub fn exact(self, mode: ExactMode) -> Self {
        Self { exact: Some(mode), ..self }
    }

    /// The default is one thread for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The default is the fastest level that the CPU has. One that it lacks is an error.
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Saves the run in `folder` every few seconds, and its tables and page at the end. If the
    /// folder holds this same run, it goes on from there.
    pub fn save_to(self, folder: impl AsRef<Path>) -> Self {
        Self { folder: Some(folder.as_ref().into()), convergence: true, ..self }
    }

    /// Replaces a different run in the folder, instead of refusing.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Stops soon after `flag` is set, with a partial report.
    pub fn stop_on(self, flag: &'a AtomicBool) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Calls `observer` on the calling thread as the run goes on, many times a second.
    pub fn on_progress(self, observer: impl FnMut(Progress<'_>) + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// Measures how the error falls with the trials, for the page's chart.
    pub(crate) fn with_convergence(self) -> Self {
        Self { convergence: true, ..self }
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Runs the trials. If they ran but could not be saved, the error holds
    /// [the report](Error::unsaved_report).
    pub fn run(mut self) -> Result<Report> {
        self.validate()?;
        let pool = thread_pool(self.threads)?;
        let (folder, mut run) = match self.resumed.take() {
            Some(opened) => self.reopen(opened)?,
            None => self.begin()?,
        };
        run.exact = self.exact.unwrap_or(run.exact);
        let open_ended = run.request.trials.is_none();
        let time_limit = self.time_limit.or(run.time_limit.map(Duration::from_secs_f64));
        run.time_limit =
            time_limit.filter(|_| open_ended).map(|limit| limit.as_secs_f64().min(1e12));
        let session = Session {
            scenario: &self.scenario,
            pool: &pool,
            level: self.level.unwrap_or_else(SimdLevel::fastest),
            folder: folder.as_ref(),
            stop: self.stop,
            convergence: self.convergence,
        };
        session.play(run, time_limit, self.observer)
    }

    fn validate(&self) -> Result<()> {
        let Request { trials, precision, shard } = &self.request;
        if let Some(trials) = *trials {
            ensure_within("the number of trials", trials, 1..=MAX_TRIALS)?;
        }
        self.level.map(SimdLevel::checked).transpose()?;
        if let Some(Precision { margin, table }) = precision {
            if !(margin.is_finite() && *margin > 0.0) {
                return Err(Error::invalid(format!("the precision must be above 0, not {margin}")));
            }
            let names = self.scenario.table_names();
            if !names.contains(&table.as_str()) {
                return Err(Error::invalid(format!("there is no table {}", quoted(table)))
                    .help(suggestion(table, names)));
            }
        }
        if let Some(Shard { index, count }) = *shard {
            ensure_within("the number of shards", count, 1..=MAX_SHARDS)?;
            ensure_within("the shard", index, 1..=count)?;
            if self.seed.is_none() || self.folder.is_none() {
                return Err(Error::invalid(
                    "a shard needs --seed and --out, or it could not be merged",
                ));
            }
            if precision.is_some() || (self.time_limit.is_some() && trials.is_none()) {
                return Err(Error::invalid(
                    "shards divide a fixed number of trials: give --trials, and no --precision",
                ));
            }
        }
        if self.resumed.is_some() && (self.seed.is_some() || precision.is_some() || shard.is_some())
        {
            return Err(Error::invalid("a resumed run keeps its own seed, precision and shard"));
        }
        Ok(())
    }

    /// A new run, or the same one as it stands in the folder.
    fn begin(&self) -> Result<(Option<Folder>, Run)> {
        let mut request = self.request.clone();
        if request.trials.is_none() && request.precision.is_none() && self.time_limit.is_none() {
            request.trials = Some(10u64.pow((64 * self.scenario.model.chunk_trials()).ilog10()));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let fresh = Run::new(&self.scenario, seed, request);
        let Some(path) = &self.folder else { return Ok((None, fresh)) };

        let mut folder = Folder::lock(path)?;
        let held = folder.claim(self.force, |manifest| {
            let Some(saved) = &manifest.simulation else { return Some("a different run".into()) };
            // A retried command that names no seed means the seed that it drew the first time.
            let seed = if self.seed.is_none() && !self.force { saved.seed } else { seed };
            let difference = saved.mismatch(&Run { seed, ..fresh.clone() }).or_else(|| {
                (saved.request != fresh.request).then(|| {
                    match saved.request.shard == fresh.request.shard {
                        true => format!(
                            "a different length ({} trials; `resume --trials` extends it)",
                            grouped(saved.trials)
                        ),
                        false => "a different shard".into(),
                    }
                })
            });
            difference.map(|difference| format!("a different run, with {difference}"))
        })?;
        Ok((Some(folder), held.and_then(|manifest| manifest.simulation).unwrap_or(fresh)))
    }

    fn reopen(&self, opened: Run) -> Result<(Option<Folder>, Run)> {
        let Some(path) = &self.folder else { return Ok((None, opened)) };
        let trials = self.request.trials;
        let is_finished =
            opened.pending().count() == 0 && trials.is_none_or(|trials| trials == opened.trials);
        let mut folder = match Folder::lock(path) {
            // Showing a finished run needs no writing.
            Err(_) if is_finished => return Ok((None, opened)),
            folder => folder?,
        };
        // It may have moved on before the lock was ours.
        let held = folder.claim(false, |manifest| match &manifest.simulation {
            Some(saved) => {
                saved.mismatch(&opened).map(|difference| format!("a run with {difference}"))
            }
            None => Some("a different run".into()),
        })?;
        let mut run = held.and_then(|manifest| manifest.simulation).unwrap_or(opened);
        trials.map_or(Ok(()), |trials| run.extend(trials))?;
        Ok((Some(folder), run))
    }
}

impl fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Simulation");
        fields.field("scenario", &self.scenario).field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl Scenario {
    /// Starts to set up a simulation.
    pub fn simulation<'a>(&self) -> Simulation<'a> {
        Simulation::new(self.clone())
    }
}

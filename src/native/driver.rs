//! Answering questions with this machine's threads, clock and disk.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::ThreadPool;
use serde_json::json;

use super::folder::{Folder, Held};
use super::workers::{supervise, thread_pool};
use super::{fresh_seed, manifest};
use crate::base::{Error, Fact, Result, fact};
use crate::engine::SimdLevel;
use crate::game::Files;
use crate::question::{Computation, Job, Question, RunOptions, Sampling, Sweep};
use crate::render::{self, Edition, Wording};
use crate::run::{self, Run};
use crate::scenario::SamplePart;
use crate::stats::Watch;
use crate::table::Report;

/// How far the work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The trials done, those of earlier sittings included.
    pub done: u64,
    /// The trials to do, unless a precision or a time limit alone decides.
    pub total: Option<u64>,
    /// How many trials' worth of work has gone into chunks that are not done yet, where they are long.
    pub under_way: f64,
    /// About how long the first chunk will take, once that looks longer than the time limit.
    pub overrun: Option<Duration>,
    /// Whether `done` and `total` are trials. Work that is not a simulation counts steps of its own.
    pub counts_trials: bool,
    /// What the work says of itself, such as its best result so far.
    pub status: Option<&'a Fact>,
    /// Why the last save failed, if it did. The run goes on, and tries again.
    pub save_error: Option<&'a Error>,
}

impl Progress<'_> {
    pub(super) fn of_trials(done: u64, total: Option<u64>) -> Self {
        Self {
            done,
            total,
            under_way: 0.0,
            overrun: None,
            counts_trials: true,
            status: None,
            save_error: None,
        }
    }
}

type Observer<'a> = Box<dyn FnMut(Progress<'_>) + 'a>;

/// Answers any [`Question`] on this machine's threads, and can save the result in a folder.
#[derive(Default)]
#[must_use = "a driver does nothing until it is given a question"]
pub struct Driver<'a> {
    pub(super) threads: Option<usize>,
    pub(super) level: Option<SimdLevel>,
    pub(super) folder: Option<PathBuf>,
    pub(super) force: bool,
    pub(super) edition: Edition,
    /// Whether the report is for a page even if it is not saved here.
    pub(super) is_published: bool,
    /// When the question was put, for its time limit to count from.
    pub(super) started: Option<Instant>,
    stop: Option<&'a AtomicBool>,
    observer: Option<Observer<'a>>,
}

impl<'a> Driver<'a> {
    /// A driver that uses every core, and saves nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The default is one thread for each core, or as many as `RAYON_NUM_THREADS` says.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The default is the fastest level that the CPU has. One that it lacks is an error.
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Writes the tables and the page in `folder`. A simulation is also saved there every few
    /// seconds, and goes on from there if the folder holds the same run.
    pub fn save_to(self, folder: impl AsRef<Path>) -> Self {
        Self { folder: Some(folder.as_ref().into()), is_published: true, ..self }
    }

    /// Replaces a different run in the folder, instead of refusing.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// How the saved page is worded.
    pub fn wording(self, wording: Wording) -> Self {
        Self { edition: Edition { wording, ..self.edition }, ..self }
    }

    /// Also saves the tables as one Excel workbook, which needs the feature `workbooks`.
    pub fn workbook(self, workbook: bool) -> Self {
        Self { edition: Edition { workbook, ..self.edition }, ..self }
    }

    /// Stops soon after `flag` is set: with a partial report if there is one, or else with
    /// [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
    pub fn stop_on(self, flag: &'a AtomicBool) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Calls `observer` on the calling thread as the work goes on, many times a second.
    pub fn on_progress(self, observer: impl FnMut(Progress<'_>) + 'a) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// How it words what it saves.
    pub fn current_wording(&self) -> Wording {
        self.edition.wording
    }

    /// Answers a question. If the work was done but could not be saved, the error holds
    /// [the report](Error::unsaved_report).
    pub fn answer(self, question: &Question, files: &dyn Files) -> Result<Report> {
        self.answer_checked(question, files, |_| Ok(()))
    }

    /// Gives `keep` the trials of a sample, a batch at a time, and returns their seed. The batches
    /// come in any order, on any thread. More trials than the memory can hold are refused at once.
    pub fn sample(
        mut self,
        sampling: &Sampling,
        files: &dyn Files,
        keep: impl Fn(SamplePart) -> Result<()> + Sync,
    ) -> Result<u64> {
        let level = self.level.unwrap_or_else(SimdLevel::fastest);
        let draw = |watch: &Watch| sampling.draw(files, fresh_seed(), level, watch, &keep);
        self.watch_over(&self.pool()?, None, draw)
    }

    /// Goes on with the run saved in `folder`, or reports on a finished one. It keeps its own
    /// seed, precision and shard. The options' trials extend it, as does a longer time limit.
    pub fn resume(self, folder: impl AsRef<Path>, options: &RunOptions) -> Result<Report> {
        let opened = manifest::require_run(folder.as_ref())?;
        self.save_to(folder).reopen(opened, options)
    }

    /// `check` sees the job before any work is done.
    pub(crate) fn answer_checked(
        mut self,
        question: &Question,
        files: &dyn Files,
        check: impl FnOnce(&Job) -> Result<()>,
    ) -> Result<Report> {
        let started = *self.started.insert(Instant::now());
        // A saved sweep needs all its points, to be resumed.
        let elapsed: Option<&(dyn Fn() -> Duration + Sync)> =
            if self.folder.is_some() { None } else { Some(&|| started.elapsed()) };
        let pool = self.pool()?;
        let job = pool.install(|| question.prepare(files, fresh_seed(), elapsed))?;
        check(&job)?;
        match job {
            Job::Compute(computation) => self.compute(computation, &pool),
            Job::Simulate(sweep, options) => self.simulate(sweep, &options, &pool),
        }
    }

    pub(super) fn pool(&self) -> Result<ThreadPool> {
        self.level.map(SimdLevel::checked).transpose()?;
        thread_pool(self.threads)
    }

    fn compute(mut self, mut computation: Computation, pool: &ThreadPool) -> Result<Report> {
        let (path, force) = (self.folder.take(), self.force);
        let claim = |subject, tables: &[&str]| {
            path.as_deref()
                .map(|path| Folder::for_subject(path, subject, tables, force))
                .transpose()
        };
        // Where the subject is known, a folder that is taken is refused before the work.
        let claimed =
            computation.subject.take().map(|it| claim(it, &computation.tables)).transpose()?;
        let report =
            self.watch_over(pool, computation.time_limit, |watch| computation.run(watch))?;
        let folder = match claimed {
            Some(folder) => folder,
            None => {
                let command = &report.command;
                let subject =
                    json!({ &command.words[0]: command.to_string(), "inputs": report.inputs });
                claim(subject, &report.tables().iter().map(|it| it.name()).collect::<Vec<_>>())?
            }
        };
        let published =
            folder.map(|folder| folder.publish(&render::files(&report, self.edition), None));
        match published {
            Some(Err(error)) => Err(error.with_salvage(report)),
            _ => Ok(report),
        }
    }

    /// Does `work` on the pool, telling its progress, and stopping it on request or at the `limit`.
    fn watch_over<T: Send>(
        &mut self,
        pool: &ThreadPool,
        limit: Option<Duration>,
        work: impl FnOnce(&Watch) -> T + Send,
    ) -> T {
        let (started, watch) = (Instant::now(), Watch::default());
        let tick = || {
            let (done, total) = match (watch.progress(), limit) {
                ((_, 0), Some(limit)) => {
                    (started.elapsed().min(limit).as_millis() as u64, limit.as_millis() as u64)
                }
                (steps, _) => steps,
            };
            let (status, steps) =
                (watch.status(), Progress::of_trials(done, (total > 0).then_some(total)));
            self.observe(Progress { counts_trials: false, status: status.as_ref(), ..steps });
            if self.is_stopped() || limit.is_some_and(|limit| started.elapsed() >= limit) {
                watch.stop();
            }
        };
        supervise(pool, || work(&watch), tick)
    }

    /// Plays a new run, or the same one as it stands in the folder.
    pub(super) fn simulate(
        self,
        sweep: Sweep,
        options: &RunOptions,
        pool: &ThreadPool,
    ) -> Result<Report> {
        let fresh = pool.install(|| Run::of_sweep(sweep, options, fresh_seed()))?;
        if options.shard.is_some() && (options.seed.is_none() || self.folder.is_none()) {
            return Err(Error::invalid(fact!("shard-needs")));
        }
        let Some(path) = &self.folder else { return self.sit(fresh, None, options, pool) };
        if !fresh.can_be_saved() {
            return Err(Error::invalid(fact!("run-cannot-be-saved")));
        }
        // A retried command that names no seed means the seed that it drew the first time.
        let seed = (options.seed.is_some() || self.force).then(|| fresh.seed());
        let mut folder = Folder::lock(path)?;
        let held =
            folder.claim(self.force, &fresh.table_names(), Some(&fresh), |held| match held {
                Held::Run(saved) => {
                    saved.differs_from_fresh(&fresh, seed).map(|it| Folder::other(Some(it)))
                }
                Held::Other(_) => Some(Folder::other(None)),
            })?;
        self.sit(held.unwrap_or(fresh), Some(folder), options, pool)
    }

    /// Goes on with a run that was `opened` from the folder.
    pub(crate) fn reopen(self, opened: Run, options: &RunOptions) -> Result<Report> {
        run::check(options)?;
        if options.seed.is_some() || options.precision.is_some() || options.shard.is_some() {
            return Err(Error::invalid(fact!("run-keeps-terms")));
        }
        let pool = self.pool()?;
        let Some(path) = &self.folder else { return self.sit(opened, None, options, &pool) };
        let plays_on = options.trials.is_some_and(|trials| Some(trials) != opened.trials_planned())
            || (options.time_limit.is_some() && opened.trials_planned().is_none());
        let mut folder = match Folder::lock(path) {
            // Showing a finished run needs no writing.
            Err(_) if opened.is_finished() && !plays_on => {
                return self.sit(opened, None, options, &pool);
            }
            folder => folder?,
        };
        // It may have moved on before the lock was ours.
        let held =
            folder.claim(false, &opened.table_names(), Some(&opened), |held| match held {
                Held::Run(saved) => saved.mismatch(&opened).map(|it| Folder::other(Some(it))),
                Held::Other(_) => Some(Folder::other(None)),
            })?;
        let mut run = held.unwrap_or(opened);
        options.trials.map_or(Ok(()), |trials| run.extend(trials))?;
        self.sit(run, Some(folder), options, &pool)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    pub(super) fn observe(&mut self, progress: Progress) {
        if let Some(observer) = &mut self.observer {
            observer(progress);
        }
    }
}

impl fmt::Debug for Driver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Driver");
        fields.field("threads", &self.threads).field("folder", &self.folder).finish_non_exhaustive()
    }
}

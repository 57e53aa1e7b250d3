//! One sitting of a run: plays its pending chunks, saves as it goes, and knows when to stop.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use super::folder::{Folder, Manifest};
use super::run::{Ending, Run};
use super::simulation::{Observer, Progress};
use crate::native::Job;
use crate::scenario::Evidence;
use crate::table::Speed;
use crate::{ErrorKind, Report, Result, Scenario, SimdLevel};

/// The time between saves: a hundred times what the last one took, within these bounds.
const SAVE_EVERY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];

pub(super) struct Session<'a> {
    pub scenario: &'a Scenario,
    pub pool: &'a ThreadPool,
    pub level: SimdLevel,
    pub folder: Option<&'a Folder>,
    pub stop: Option<&'a AtomicBool>,
    pub convergence: bool,
}

/// Whether to test the precision after this many chunks: about every 5% more. It depends on the
/// count alone, so that a stop falls on the same trial whatever the threads and interruptions.
fn is_checkpoint(chunks: u64) -> bool {
    chunks.trailing_zeros() + 4 >= chunks.ilog2()
}

impl Session<'_> {
    pub fn play(
        &self,
        mut run: Run,
        time_limit: Option<Duration>,
        observer: Option<Observer>,
    ) -> Result<Report> {
        let began = Instant::now();
        // Saving first shows up an unwritable folder before any work is done.
        self.save(&run)?;
        let exact = self.exact(run.exact)?;
        let (before, playing) = (run.trials_done(), Instant::now());
        self.play_chunks(&mut run, time_limit.and_then(|limit| began.checked_add(limit)), observer);
        let speed = (run.trials_done() > before).then(|| Speed {
            trials_a_second: (run.trials_done() - before) as f64 / playing.elapsed().as_secs_f64(),
            threads: self.pool.current_num_threads(),
            level: self.level.name(),
        });
        let saved = self.save(&run);
        self.publish(self.report(&run, exact, speed), saved)
    }

    fn play_chunks(
        &self,
        run: &mut Run,
        deadline: Option<Instant>,
        mut observer: Option<Observer>,
    ) {
        let pending = run.pending();
        if pending.count() == 0 || self.is_stopped() {
            return;
        }
        let kernel = self.scenario.model.kernel();
        let Run { seed, trials, chunk_trials, .. } = *run;
        let job = Job { kernel: &*kernel, level: self.level, seed, trials, chunk_trials };
        let total = run.request.trials.map(|_| run.share_of_trials());
        let before = run.trials_done();
        let (mut next_save, mut save_error) = (Instant::now() + SAVE_EVERY[0], None);
        job.run(self.pool, &pending, |finished| {
            if let Some((chunk, tally)) = finished {
                run.record(chunk, tally);
                if is_checkpoint(chunk + 1) && self.is_precise(run) {
                    run.end_here(Ending::Precision);
                    return ControlFlow::Break(());
                }
            }
            let now = Instant::now();
            if self.is_stopped() {
                return ControlFlow::Break(());
            }
            if deadline.is_some_and(|deadline| now >= deadline) && run.trials_done() > before {
                if run.request.trials.is_none() && run.request.precision.is_none() {
                    run.end_here(Ending::TimeLimit);
                }
                return ControlFlow::Break(());
            }
            if now >= next_save {
                save_error = self.save(run).err();
                next_save =
                    Instant::now() + (100 * now.elapsed()).clamp(SAVE_EVERY[0], SAVE_EVERY[1]);
            }
            if let Some(observer) = &mut observer {
                observer(Progress {
                    done: run.trials_done(),
                    total,
                    save_error: save_error.as_ref(),
                });
            }
            ControlFlow::Continue(())
        });
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    pub fn is_precise(&self, run: &Run) -> bool {
        let Some(precision) = &run.request.precision else { return false };
        let evidence = Evidence { tally: Some(Arc::new(run.whole_tally())), exact: None };
        let layouts = self.scenario.model.layouts();
        layouts.iter().any(|layout| {
            layout.name == precision.table && evidence.is_precise(layout, precision.margin)
        })
    }

    pub fn save(&self, run: &Run) -> Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        let tables = self.scenario.table_names().into_iter().map(Into::into).collect();
        folder.save(&Manifest { tables, subject: None, simulation: Some(run.clone()) })
    }

    /// Writes the tables of a run that was `saved`. A failure carries the report, which is then
    /// all that is left of the work.
    pub fn publish(&self, report: Report, saved: Result<()>) -> Result<Report> {
        let Some(folder) = self.folder else { return Ok(report) };
        match saved
            .and_then(|()| folder.publish(report.title_fact(), std::slice::from_ref(&report)))
        {
            Ok(()) => Ok(report),
            Err(error) if error.kind() != ErrorKind::Io => Err(error),
            Err(error) => Err(error
                .help("the last good save is kept, and `resume` goes on from it")
                .with_salvage(report)),
        }
    }
}

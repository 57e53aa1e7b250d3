//! One sitting of a run: plays its pending chunks, saves as it goes, and knows when to stop.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use super::driver::{Driver, Progress};
use super::folder::Folder;
use super::workers::{play, supervise};
use crate::base::{ErrorKind, Result, fact};
use crate::engine::SimdLevel;
use crate::question::RunOptions;
use crate::render;
use crate::run::Run;
use crate::stats::Watch;
use crate::table::{Report, Speed};

/// The time between saves: a hundred times what the last one took, within these bounds.
const SAVE_EVERY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];

/// How long a chunk is played before its pace is believed.
const SETTLING: Duration = Duration::from_millis(300);

/// How long a chunk will take that is this `share` done, if that is past the deadline.
fn overrun(started: Instant, deadline: Instant, share: f64) -> Option<Duration> {
    let elapsed = Some(started.elapsed()).filter(|&elapsed| elapsed >= SETTLING)?;
    let whole = Duration::try_from_secs_f64(elapsed.as_secs_f64() / share).ok()?;
    (whole > deadline.saturating_duration_since(started) + SETTLING).then_some(whole)
}

impl Driver<'_> {
    pub(super) fn sit(
        mut self,
        mut run: Run,
        folder: Option<Folder>,
        options: &RunOptions,
        pool: &ThreadPool,
    ) -> Result<Report> {
        let (started, spent_time) =
            (self.started.unwrap_or_else(Instant::now), run.spent_time(options));
        let deadline = run.begin_sitting(options).and_then(|limit| started.checked_add(limit));
        // Saving first shows up an unwritable folder before any work is done.
        folder.as_ref().map_or(Ok(()), |folder| folder.save(run.to_saved()))?;
        // Exact figures that nobody asked for by name may take half of the time that is left.
        let (patience, now) = (deadline.filter(|_| !run.must_compare()), Instant::now());
        let patience = patience.map(|end| (now + (end - now) / 2).max(started + SETTLING));
        self.compare(&mut run, patience, pool)?;

        let (before, playing) = (run.trials_done(), Instant::now());
        let level = self.level.unwrap_or_else(SimdLevel::fastest);
        if !run.is_finished() && !self.is_stopped() {
            self.play_chunks(&mut run, folder.as_ref(), deadline, level, pool)?;
        }
        let speed = (run.trials_done() > before).then(|| Speed {
            trials_a_second: (run.trials_done() - before) as f64 / playing.elapsed().as_secs_f64(),
            threads: pool.current_num_threads(),
            level: level.name(),
        });
        let mut report = self.conclude(&run, folder, |report| {
            report.sample.iter_mut().for_each(|sample| sample.speed = speed)
        })?;
        report.commentary.warnings.extend(spent_time);
        Ok(report)
    }

    pub(super) fn compare(
        &mut self,
        run: &mut Run,
        until: Option<Instant>,
        pool: &ThreadPool,
    ) -> Result<()> {
        let (watch, done, total) = (Watch::default(), run.trials_done(), run.trials_planned());
        supervise(
            pool,
            || run.compare(&watch),
            || {
                self.observe(Progress::of_trials(done, total));
                if self.is_stopped() || until.is_some_and(|until| Instant::now() >= until) {
                    watch.stop();
                }
            },
        )
    }

    fn play_chunks(
        &mut self,
        run: &mut Run,
        folder: Option<&Folder>,
        deadline: Option<Instant>,
        level: SimdLevel,
        pool: &ThreadPool,
    ) -> Result<()> {
        let (before, total) = (run.trials_done(), run.trials_planned());
        let (started, chunk_trials) = (Instant::now(), run.chunk_trials());
        let gauges: &Vec<_> = &(0..pool.current_num_threads()).map(|_| AtomicU64::new(0)).collect();
        let (mut player, shared) = (run.player().at_level(level)?, Mutex::new(run));
        // Threads share only this lock and a channel, each touched once a chunk.
        let run = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let worker = move |abandon: &AtomicBool| {
            let chunk = run().next_chunk()?;
            let gauge = &gauges[rayon::current_thread_index()?];
            let tally = player.play_unless(chunk, abandon, gauge);
            gauge.store(0, Ordering::Relaxed);
            Some(tally)
        };
        let (mut next_save, mut save_error) = (Instant::now() + SAVE_EVERY[0], None);
        // A sweep gets a moment more for the points that would be left empty, and no longer.
        let cutoff = deadline.filter(|_| run().is_sweep()).map(|end| end.max(started) + SETTLING);
        let mut recorded = Ok(());
        play(pool, worker, |tally| {
            recorded = tally.map_or(Ok(()), |tally| run().record(tally?));
            if recorded.is_err() {
                return ControlFlow::Break(());
            }
            let (now, done) = (Instant::now(), run().trials_done());
            let is_late = deadline.is_some_and(|deadline| now >= deadline)
                && cutoff
                    .map_or(done > before, |cutoff| now >= cutoff || run().has_begun_everywhere());
            if is_late {
                run().time_is_up();
            }
            if is_late || self.is_stopped() || run().is_finished() {
                return ControlFlow::Break(());
            }
            if let Some(folder) = folder.filter(|_| now >= next_save) {
                let saved = run().to_saved();
                save_error = folder.save(saved).err();
                next_save =
                    Instant::now() + (100 * now.elapsed()).clamp(SAVE_EVERY[0], SAVE_EVERY[1]);
            }
            let shares = gauges.iter().map(|gauge| gauge.load(Ordering::Relaxed) as f64 / 1000.0);
            let furthest = shares.clone().fold(0.0, f64::max) / chunk_trials as f64;
            let overrun =
                deadline.filter(|_| done == before).and_then(|it| overrun(started, it, furthest));
            let (under_way, save_error) = (shares.sum(), save_error.as_ref());
            self.observe(Progress {
                under_way,
                overrun,
                save_error,
                ..Progress::of_trials(done, total)
            });
            ControlFlow::Continue(())
        });
        let done = run().trials_done();
        self.observe(Progress::of_trials(done, total));
        recorded
    }

    /// Saves the run, and writes its report once `amend` has had its say. A failure to write
    /// carries the report, which is then all that is left of the work.
    pub(super) fn conclude(
        &self,
        run: &Run,
        folder: Option<Folder>,
        amend: impl FnOnce(&mut Report),
    ) -> Result<Report> {
        let saved = folder.map(|folder| folder.save(run.to_saved()).map(|()| folder));
        let mut report = run.conclude(self.is_published);
        amend(&mut report);
        let Some(saved) = saved else { return Ok(report) };
        if !run.is_finished() {
            let warning = &mut report.commentary.warnings[0];
            *warning = fact!("run-resumable", unfinished = warning.clone());
        }
        let published = saved
            .and_then(|folder| folder.publish(&render::files(&report, self.edition), Some(run)));
        match published {
            Ok(()) => Ok(report),
            Err(error) if error.kind() != ErrorKind::Io => Err(error),
            Err(error) => Err(error.help(fact!("run-last-save-kept")).with_salvage(report)),
        }
    }
}

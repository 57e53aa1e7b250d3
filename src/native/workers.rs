//! Spreads chunks over threads, and hands their tallies back in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::base::ensure_within;
use crate::engine::{AnyKernel, Chunk, ChunkSet, Seeker, SimdLevel, Tally};
use crate::{Error, Result};

const MAX_THREADS: u64 = 4096;

/// How long the caller may go without a turn, however long a chunk takes.
const TICK: Duration = Duration::from_millis(50);

/// A pool of `threads` threads, or of one for each core.
pub(crate) fn thread_pool(threads: Option<usize>) -> Result<ThreadPool> {
    if let Some(threads) = threads {
        ensure_within("the number of threads", threads as u64, 1..=MAX_THREADS)?;
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|cause| Error::invalid(format!("cannot start the threads: {cause}")))
}

pub(crate) struct Job<'a> {
    pub kernel: &'a dyn AnyKernel,
    pub level: SimdLevel,
    pub seed: u64,
    pub trials: u64,
    pub chunk_trials: u64,
}

impl Job<'_> {
    /// Runs `chunks` on the pool. `collect` is called on this thread with each chunk's number and
    /// tally, in order, and with `None` while none is ready; it may stop the job at any call.
    ///
    /// Threads share only a counter and a channel, each touched once a chunk.
    pub fn run(
        &self,
        pool: &ThreadPool,
        chunks: &ChunkSet,
        mut collect: impl FnMut(Option<(u64, Tally)>) -> ControlFlow<()>,
    ) {
        let (claimed, abandon) = (&AtomicU64::new(0), &AtomicBool::new(false));
        pool.in_place_scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(64 * pool.current_num_threads());
            for _ in 0..pool.current_num_threads() {
                let sender = sender.clone();
                scope.spawn(move |_| {
                    let mut seeker = Seeker::new(self.seed);
                    loop {
                        let position = claimed.fetch_add(1, Ordering::Relaxed);
                        let Some(index) = chunks.nth(position) else { return };
                        let trials = self.chunk_trials.min(self.trials - index * self.chunk_trials);
                        let mut chunk = Chunk::new(seeker.seek(index), trials, abandon);
                        let tally = self.kernel.run_at(self.level, &mut chunk);
                        if chunk.is_abandoned() || sender.send((position, (index, tally))).is_err()
                        {
                            return;
                        }
                    }
                });
            }
            drop(sender);

            let (mut early, mut next) = (BTreeMap::new(), 0);
            let mut flow = ControlFlow::Continue(());
            while flow.is_continue() {
                if let Some(finished) = early.remove(&next) {
                    next += 1;
                    flow = collect(Some(finished));
                    continue;
                }
                match receiver.recv_timeout(TICK) {
                    Ok((position, finished)) => {
                        early.insert(position, finished);
                    }
                    Err(RecvTimeoutError::Timeout) => flow = collect(None),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            abandon.store(true, Ordering::Relaxed);
        });
    }
}

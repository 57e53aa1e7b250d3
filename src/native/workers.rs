//! Work on a pool of threads, while the calling thread stays free to watch over it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::base::{Error, Result, ensure_within, fact};

const MAX_THREADS: u64 = 4096;

/// How long the caller may go without a turn, however long the work takes.
const TICK: Duration = Duration::from_millis(50);

/// A pool of `threads` threads, or of one for each core.
pub(crate) fn thread_pool(threads: Option<usize>) -> Result<ThreadPool> {
    if let Some(threads) = threads {
        ensure_within(fact!("number-of-threads"), threads as u64, 1..=MAX_THREADS)?;
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    pool.map_err(|cause| Error::invalid(fact!("threads-failed", reason = cause.to_string())))
}

/// Does `work` on the pool, and calls `tick` on this thread until it is done.
pub(super) fn supervise<T: Send>(
    pool: &ThreadPool,
    work: impl FnOnce() -> T + Send,
    mut tick: impl FnMut(),
) -> T {
    let (sender, receiver) = mpsc::channel();
    let result = pool.in_place_scope(|scope| {
        scope.spawn(move |_| _ = sender.send(work()));
        loop {
            match receiver.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => tick(),
                result => return result.ok(),
            }
        }
    });
    result.expect("the scope passes a panic on")
}

/// Sets its flag however its owner ends, so that a panic on one thread does not leave the others
/// playing for ever.
struct Abandon<'a>(&'a AtomicBool);

impl Drop for Abandon<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Has each thread of the pool call its own copy of `worker` until that has no more results.
/// `collect` is called on this thread with each result, and with `None` while none is ready. It may
/// end the work at any call, which sets the flag that workers are given.
pub(super) fn play<T: Send>(
    pool: &ThreadPool,
    worker: impl FnMut(&AtomicBool) -> Option<T> + Clone + Send,
    mut collect: impl FnMut(Option<T>) -> ControlFlow<()>,
) {
    let abandon = &AtomicBool::new(false);
    pool.in_place_scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(64 * pool.current_num_threads());
        for _ in 0..pool.current_num_threads() {
            let (sender, mut worker) = (sender.clone(), worker.clone());
            scope.spawn(move |_| {
                let on_panic = Abandon(abandon);
                while let Some(result) = worker(abandon) {
                    if abandon.load(Ordering::Relaxed) || sender.send(result).is_err() {
                        break;
                    }
                }
                std::mem::forget(on_panic);
            });
        }
        drop(sender);
        let _on_leaving = Abandon(abandon);
        loop {
            let result = receiver.recv_timeout(TICK);
            if matches!(result, Err(RecvTimeoutError::Disconnected))
                || collect(result.ok()).is_break()
            {
                return;
            }
        }
    });
}

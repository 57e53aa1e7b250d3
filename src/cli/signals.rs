//! Ctrl-C and SIGTERM. They end the program at once, unless a command has work to save first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

pub struct Signals {
    ends_at_once: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    exit_code: Arc<AtomicUsize>,
}

impl Signals {
    pub fn watch() -> Self {
        let signals = Self {
            ends_at_once: Arc::new(true.into()),
            stop: Arc::default(),
            exit_code: Arc::default(),
        };
        // Where a handler cannot be set, the signal keeps its usual effect.
        for signal in [SIGINT, SIGTERM] {
            _ = flag::register_conditional_shutdown(
                signal,
                128 + signal,
                signals.ends_at_once.clone(),
            );
            _ = flag::register_usize(signal, signals.exit_code.clone(), 128 + signal as usize);
            _ = flag::register(signal, signals.stop.clone());
        }
        // A file size limit then shows as a failed write, like a full disk.
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        signals
    }

    /// Runs `work`, during which a signal only sets the flag that it is given.
    pub fn deferred<T>(&self, work: impl FnOnce(&AtomicBool) -> T) -> T {
        self.end_at_once(false);
        let result = work(&self.stop);
        self.end_at_once(true);
        result
    }

    /// Says whether a signal ends the program from now on, or only sets the [flag](Self::flag).
    pub fn end_at_once(&self, ends: bool) {
        self.ends_at_once.store(ends, Ordering::SeqCst);
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.stop
    }

    pub fn exit_code(&self) -> Option<u8> {
        Some(self.exit_code.load(Ordering::SeqCst) as u8).filter(|&code| code != 0)
    }
}

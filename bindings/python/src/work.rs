//! Doing the core's work while Python stays responsive.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use oddsmith::{Dialect, Disk, Driver, Error, ErrorKind, Files, Input, Progress, Wording};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::report::Report;

/// How often signals are checked and progress is told.
const TICK: Duration = Duration::from_millis(50);

/// How a question is answered: all that is no part of the question itself.
#[pyclass(frozen, module = "oddsmith._core")]
pub struct Work {
    /// The files that were given as values. Any other name is a path.
    files: BTreeMap<String, Vec<u8>>,
    /// The settings that [`Driver::configure`] reads, as JSON.
    settings: String,
    out: Option<PathBuf>,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Work {
    #[new]
    #[pyo3(signature = (files, settings, out, progress))]
    fn new(
        files: BTreeMap<String, Vec<u8>>,
        settings: String,
        out: Option<PathBuf>,
        progress: Option<Py<PyAny>>,
    ) -> Self {
        Self { files, settings, out, progress }
    }
}

impl Files for Work {
    fn open(&self, name: &str) -> oddsmith::Result<Input<'_>> {
        if self.files.has(name) { self.files.open(name) } else { Disk.open(name) }
    }

    fn has(&self, name: &str) -> bool {
        self.files.has(name) || Disk.has(name)
    }
}

/// Does `work` without the interpreter's lock, and calls `tick` with it until the work is done.
///
/// The work runs inside a pool of its own. Rayon's global pool must never start, since a child of
/// `fork` would inherit it without its threads.
pub fn aside<T: Send>(
    py: Python,
    work: impl FnOnce() -> T + Send,
    mut tick: impl FnMut(Python) + Send,
) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|cause| PyOSError::new_err(cause.to_string()))?;
    let result = py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work()));
            loop {
                match receiver.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Timeout) => Python::attach(&mut tick),
                    result => return result.ok(),
                }
            }
        })
    });
    Ok(result.expect("the scope passes a panic on"))
}

impl Work {
    fn driver<'a>(&self) -> oddsmith::Result<Driver<'a>> {
        let driver = Driver::new().wording(Wording::new(Default::default(), Dialect::Python));
        self.out.iter().fold(driver, Driver::save_to).configure(&self.settings)
    }

    fn wording(&self) -> Wording {
        let usual = Wording::new(Default::default(), Dialect::Python);
        self.driver().map_or(usual, |driver| driver.current_wording())
    }

    /// An exception from a signal or from the progress callback stops the work, which first saves
    /// what it has, and is then raised.
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(Driver) -> oddsmith::Result<T> + Send,
    ) -> PyResult<T> {
        let (stop, latest, mut raised) = (AtomicBool::new(false), Mutex::new(None), None);
        let latest = || latest.lock().unwrap_or_else(PoisonError::into_inner);
        let tell = |py: Python| {
            py.check_signals()?;
            let news = latest().take();
            self.progress
                .as_ref()
                .zip(news)
                .map_or(Ok(()), |(callback, news)| callback.call1(py, news).map(drop))
        };
        let observe = |progress: Progress| *latest() = Some((progress.done, progress.total));
        let result = aside(
            py,
            || work(self.driver()?.stop_on(&stop).on_progress(observe)),
            |py| {
                if raised.is_none() {
                    raised = tell(py).err();
                    stop.store(raised.is_some(), Ordering::Relaxed);
                }
            },
        )?;
        raised.map_or_else(|| tell(py), Err)?;
        result.map_err(|error| self.exception(py, &error))
    }

    pub fn report(
        &self,
        py: Python,
        work: impl FnOnce(Driver) -> oddsmith::Result<oddsmith::Report> + Send,
    ) -> PyResult<Report> {
        self.run(py, work).map(|report| Report::new(report, self.wording()))
    }

    pub fn exception(&self, py: Python, error: &Error) -> PyErr {
        let wording = self.wording();
        let class = match error.kind() {
            ErrorKind::Io => "FileError",
            ErrorKind::NoExactMethod => "NoExactMethod",
            ErrorKind::NoSolution => "NoSolution",
            _ => "Error",
        };
        let made = || {
            let details = PyDict::new(py);
            details.set_item("cause", wording.say(error.cause()))?;
            details.set_item("keyword", error.setting().map(|name| name.replace('-', "_")))?;
            details.set_item("file", error.file())?;
            details.set_item("line", error.line())?;
            details.set_item("column", error.column())?;
            py.import("oddsmith._errors")?
                .getattr(class)?
                .call((wording.explain(error),), Some(&details))
        };
        made().map_or_else(|failure| failure, PyErr::from_value)
    }
}

//! An output folder: its lock, its `run.json`, and files that are replaced whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::run::Run;
use crate::engine::STREAM;
use crate::{Error, Report, Result, games};

/// The version of `run.json`.
const FORMAT: u64 = 1;
const MANIFEST: &str = "run.json";
const PAGE: &str = "index.html";
const REMEDY: &str = "choose another folder, or give --force to replace what it holds";

/// The contents of `run.json`, less its format version and checksum.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    /// The CSV files that belong to the run, without their extension.
    pub tables: Vec<String>,
    /// What was computed, where it is not a simulation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulation: Option<Run>,
}

/// SHA-256 of the compact JSON with sorted keys, so that layout and line ends do not matter.
fn checksum(contents: &mut Value) -> String {
    contents.sort_all_objects();
    Sha256::digest(contents.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Manifest {
    /// `None` if the folder has none.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(MANIFEST);
        let file = match File::open(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(|cause| Error::reading(path.display(), cause))?,
        };
        let refuse = |cause: String| Error::input(path.display(), cause);
        let mut contents: Value =
            serde_json::from_reader(BufReader::new(file)).map_err(|cause| {
                let fault = if cause.is_eof() { "truncated" } else { "not valid JSON" };
                refuse(format!("the saved run is damaged: it is {fault} ({cause})"))
            })?;
        match contents.get("format").and_then(Value::as_u64) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => {
                let cause = format!(
                    "format version {format} is newer than this oddsmith, which reads {FORMAT}"
                );
                return Err(refuse(cause).help("upgrade oddsmith"));
            }
            _ => {
                return Err(refuse(
                    "this is not a run saved by oddsmith: it has no format version".into(),
                ));
            }
        }
        let stated = contents.as_object_mut().and_then(|fields| fields.remove("checksum"));
        if stated != Some(checksum(&mut contents).into()) {
            return Err(refuse(
                "the checksum does not match: the saved run was edited or damaged".into(),
            ));
        }
        contents.as_object_mut().map(|fields| fields.remove("format"));
        let mut manifest: Self = serde_json::from_value(contents)
            .map_err(|cause| refuse(format!("the saved run is damaged: {cause}")))?;
        if let Some(run) = &mut manifest.simulation {
            if run.stream != STREAM {
                let cause = format!(
                    "the run has stream version {}, and this oddsmith has {STREAM}",
                    run.stream
                );
                return Err(refuse(cause).help("use the oddsmith that began the run"));
            }
            let scenario =
                games::restore(&run.scenario).map_err(|error| refuse(error.cause().to_string()))?;
            if !run.is_consistent() || run.chunk_trials != scenario.model.chunk_trials() {
                return Err(refuse(
                    "the saved run is damaged: its chunks and trials do not add up".into(),
                ));
            }
            // Today's spelling of the scenario, so that equal ones compare equal.
            run.scenario = scenario.description.spec.clone();
        }
        Ok(Some(manifest))
    }

    /// The simulation saved in `folder`, if the folder holds anything.
    pub fn read_run(folder: &Path) -> Result<Option<Run>> {
        let no_simulation =
            || Error::input(folder.display(), "the folder holds results, but no simulation");
        Self::read(folder)?
            .map(|manifest| manifest.simulation.ok_or_else(no_simulation))
            .transpose()
    }
}

/// A folder that this process alone may write to.
pub(crate) struct Folder {
    path: PathBuf,
    /// The system releases it however the process ends.
    _lock: File,
    /// The files that were here with no `run.json` to claim them, and may not be replaced.
    foreign: Vec<OsString>,
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Self> {
        let unwritable = |cause| {
            Error::io(format!("cannot write to the folder {}", path.display()).into(), cause)
        };
        fs::create_dir_all(path).map_err(unwritable)?;
        let lock = File::options()
            .create(true)
            .append(true)
            .open(path.join(".lock"))
            .map_err(unwritable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(unwritable(io::Error::other(
                    "it is in use by another oddsmith process",
                )));
            }
            Err(TryLockError::Error(cause)) => {
                return Err(Error::io(format!("cannot lock {}", path.display()).into(), cause));
            }
        }
        // A process killed in mid-save leaves its temporary file, named `.NAME.XXXXXX`.
        for entry in fs::read_dir(path).map_err(unwritable)?.flatten() {
            if entry
                .file_name()
                .to_str()
                .and_then(|name| name.strip_prefix(".run.json."))
                .is_some_and(|it| it.len() == 6)
            {
                fs::remove_file(entry.path()).map_err(unwritable)?;
            }
        }
        Ok(Self { path: path.into(), _lock: lock, foreign: Vec::new() })
    }

    /// Returns what the folder holds unless `objection` finds fault with it. With `force`, that
    /// is cleared away instead of being an error.
    pub(super) fn claim(
        &mut self,
        force: bool,
        objection: impl Fn(&Manifest) -> Option<String>,
    ) -> Result<Option<Manifest>> {
        let manifest = match Manifest::read(&self.path) {
            Ok(Some(manifest)) => manifest,
            Err(error) if !force => return Err(error.help(REMEDY)),
            Ok(None) if !force => {
                let entries = fs::read_dir(&self.path);
                let entries =
                    entries.map_err(|cause| Error::reading(self.path.display(), cause))?;
                self.foreign = entries.flatten().map(|entry| entry.file_name()).collect();
                return self.ensure_free(PAGE).map(|()| None);
            }
            _ => return Ok(None),
        };
        let Some(objection) = objection(&manifest) else { return Ok(Some(manifest)) };
        if !force {
            return Err(Error::input(self.path.display(), format!("the folder holds {objection}"))
                .help(REMEDY));
        }
        let tables = manifest.tables.iter().filter(|name| !name.contains(['/', '\\']));
        for name in tables.map(|name| format!("{name}.csv")).chain([PAGE.into()]) {
            let path = self.path.join(name);
            match fs::remove_file(&path) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                    return Err(Error::io(
                        format!("cannot remove {}", path.display()).into(),
                        cause,
                    ));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn ensure_free(&self, name: &str) -> Result<()> {
        // Some file systems ignore case.
        let Some(taken) = self.foreign.iter().find(|taken| taken.eq_ignore_ascii_case(name)) else {
            return Ok(());
        };
        let cause = "the file would be replaced, and is no part of a saved run";
        Err(Error::input(self.path.join(taken).display(), cause).help(REMEDY))
    }

    /// Locks a folder for results that are not a simulation's. `subject` says which they are.
    pub fn for_subject(path: &Path, subject: &Value, force: bool) -> Result<Self> {
        let mut folder = Self::lock(path)?;
        let is_other = |manifest: &Manifest| manifest.subject.as_ref() != Some(subject);
        folder.claim(force, |manifest| is_other(manifest).then(|| "a different run".into()))?;
        Ok(folder)
    }

    /// Writes results that are not a simulation's, with their `run.json`.
    pub fn publish_subject(
        &self,
        subject: Value,
        title: &crate::Fact,
        reports: &[Report],
    ) -> Result<()> {
        let tables =
            reports.iter().flat_map(Report::tables).map(|table| table.name().into()).collect();
        self.save(&Manifest { tables, subject: Some(subject), simulation: None })?;
        self.publish(title, reports)
    }

    pub(super) fn save(&self, manifest: &Manifest) -> Result<()> {
        manifest.tables.iter().try_for_each(|name| self.ensure_free(&format!("{name}.csv")))?;
        self.write(MANIFEST, |out| {
            let mut contents = serde_json::to_value(manifest).map_err(io::Error::from)?;
            contents["format"] = FORMAT.into();
            contents["checksum"] = checksum(&mut contents).into();
            Ok(writeln!(out, "{contents:#}")?)
        })
    }

    /// Writes each table, and the page.
    pub(super) fn publish(&self, title: &crate::Fact, reports: &[Report]) -> Result<()> {
        for table in reports.iter().flat_map(Report::tables) {
            self.write(&format!("{}.csv", table.name()), |out| table.write_csv(out))?;
        }
        self.write(PAGE, |out| {
            crate::render::html::write(
                crate::Wording::new(Default::default(), crate::Dialect::CommandLine),
                title,
                reports,
                out,
            )
        })
    }

    pub fn write(&self, name: &str, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let path = self.path.join(name);
        let attempt = || {
            let mut out = BufWriter::new(AtomicWriteFile::open(&path)?);
            fill(&mut out)?;
            Ok(out.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?)
        };
        attempt().map_err(|error: Error| error.in_writing(path.display()))
    }
}

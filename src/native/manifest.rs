//! `run.json`: what a folder holds, under a format version and a checksum.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use crate::base::{Error, Fact, Result, fact};
use crate::run::{Run, Saved, State};

/// The version of `run.json`.
const FORMAT: u64 = 1;
pub(super) const NAME: &str = "run.json";

/// The contents of `run.json`, less its format version and checksum.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    /// The CSV files that belong to the run, without their extension.
    pub tables: Vec<String>,
    /// Its other files, but for those that [`Self::owned`] takes for granted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    /// What was computed, where it is not a simulation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Json>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    simulation: Option<State>,
    /// A simulation with settings that vary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sweep: Option<Saved>,
}

/// SHA-256 of the compact JSON with sorted keys, so that layout and line ends do not matter.
fn checksum(contents: &mut Json) -> String {
    contents.sort_all_objects();
    Sha256::digest(contents.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Manifest {
    /// The same list of files, as the record of this run.
    pub fn with_run(&self, mut saved: Saved) -> Self {
        let listing =
            Self { tables: self.tables.clone(), files: self.files.clone(), ..Self::default() };
        match saved.axes.is_empty() {
            true => Self { simulation: saved.points.pop(), ..listing },
            false => Self { sweep: Some(saved), ..listing },
        }
    }

    /// The files that belong to the result. A name that leads out of the folder is not believed.
    pub fn owned(&self) -> impl Iterator<Item = String> {
        let index = self.subject.iter().filter(|&subject| subject == "report").map(|_| "README.md");
        let granted = index.chain(["index.html"]).map(String::from);
        let tables = self.tables.iter().map(|name| format!("{name}.csv"));
        let names = tables.chain(self.files.iter().cloned()).chain(granted);
        names.filter(|name| Path::new(name).file_name().is_some_and(|last| last == &name[..]))
    }

    /// `None` if the folder has none.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(NAME);
        let file = match File::open(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(|cause| Error::reading(path.display(), cause))?,
        };
        let refuse = |cause: Fact| Error::input(path.display(), cause);
        let mut contents: Json =
            serde_json::from_reader(BufReader::new(file)).map_err(|cause| {
                let reason = cause.to_string();
                refuse(if cause.is_eof() {
                    fact!("saved-truncated", reason)
                } else {
                    fact!("saved-not-json", reason)
                })
            })?;
        match contents.get("format").and_then(Json::as_u64) {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => {
                return Err(refuse(fact!("saved-newer", format, known = FORMAT))
                    .help(fact!("saved-upgrade")));
            }
            _ => return Err(refuse(fact!("saved-foreign"))),
        }
        let stated = contents.as_object_mut().and_then(|fields| fields.remove("checksum"));
        if stated != Some(checksum(&mut contents).into()) {
            return Err(refuse(fact!("saved-checksum")));
        }
        contents.as_object_mut().map(|fields| fields.remove("format"));
        serde_json::from_value(contents)
            .map_err(|cause| refuse(fact!("saved-damaged", reason = cause.to_string())))
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let mut contents = serde_json::to_value(self).map_err(io::Error::from)?;
        contents["format"] = FORMAT.into();
        contents["checksum"] = checksum(&mut contents).into();
        Ok(writeln!(out, "{contents:#}")?)
    }

    /// Takes out the run that was saved in `folder`, if it was one. See [`Run::restore`] for `like`.
    pub fn take_run(&mut self, folder: &Path, like: Option<&Run>) -> Result<Option<Run>> {
        let single =
            self.simulation.take().map(|state| Saved { axes: Vec::new(), points: vec![state] });
        let run = single.or(self.sweep.take()).map(|saved| Run::restore(saved, like));
        run.transpose().map_err(|error| {
            let placed = Error::input(folder.join(NAME).display(), error.cause().clone());
            error.remedies().iter().cloned().fold(placed, Error::help)
        })
    }
}

/// The simulation saved in `folder`, if the folder holds anything.
pub(super) fn read_run(folder: &Path, like: Option<&Run>) -> Result<Option<Run>> {
    let Some(mut manifest) = Manifest::read(folder)? else { return Ok(None) };
    let no_simulation = || Error::input(folder.display(), fact!("saved-no-simulation"));
    manifest.take_run(folder, like)?.ok_or_else(no_simulation).map(Some)
}

pub(crate) fn require_run(folder: &Path) -> Result<Run> {
    read_run(folder, None)?.ok_or_else(|| Error::input(folder.display(), fact!("saved-none")))
}

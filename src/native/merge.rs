//! Putting shards together.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::folder::{Folder, Manifest};
use super::run::{Request, Run};
use super::session::Session;
use crate::base::{counted, grouped};
use crate::engine::{ChunkSet, Tally};
use crate::native::thread_pool;
use crate::{Error, Report, Result, SimdLevel, games};

/// Adds up the saved shards of one run. The result is that of a single run, to the byte.
///
/// ```
/// use oddsmith::{Merge, bobing};
///
/// # let scratch = tempfile::tempdir().unwrap();
/// # let folders = ["1", "2"].map(|name| scratch.path().join(name));
/// let roll = bobing::roll(&bobing::Rules::default());
/// for (index, folder) in (1..).zip(&folders) {
///     roll.simulation().trials(20_000_000).seed(5).shard(index, 2).save_to(folder).run()?;
/// }
/// assert_eq!(Merge::new(&folders).run()?.trials(), Some(20_000_000));
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a merge does nothing until it is run"]
pub struct Merge {
    sources: Vec<PathBuf>,
    partial: bool,
    folder: Option<PathBuf>,
    force: bool,
}

/// What a first reading of each folder keeps: ten thousand tallies need not be held at once.
struct Part<'a> {
    path: &'a Path,
    done: ChunkSet,
    trials: u64,
}

impl Merge {
    /// Merges the runs saved in these folders. A shard given twice counts once.
    pub fn new(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let sources = folders.into_iter().map(|folder| folder.as_ref().into()).collect();
        Self { sources, partial: false, folder: None, force: false }
    }

    /// Accepts missing and unfinished shards. Resuming the saved result plays what they lack.
    pub fn partial(self, partial: bool) -> Self {
        Self { partial, ..self }
    }

    /// Saves the merged run, its tables and its page in `folder`.
    pub fn save_to(self, folder: impl AsRef<Path>) -> Self {
        Self { folder: Some(folder.as_ref().into()), ..self }
    }

    /// Replaces a different run in that folder, instead of refusing.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Reads the shards and reports on their sum.
    pub fn run(self) -> Result<Report> {
        let mut warnings = Vec::new();
        let (mut run, parts, missing) = self.survey(&mut warnings)?;
        add_parts(&mut run, parts, &mut warnings)?;
        let lacking = run.trials - run.trials_done();
        let gap = missing
            .or_else(|| (lacking > 0).then(|| format!("{} missing", counted(lacking, "trial"))));
        if let Some(gap) = gap.as_ref().filter(|_| !self.partial) {
            return Err(Error::invalid(gap)
                .help("run what is missing, or give --partial to merge without it"));
        }

        let mut folder = self.folder.as_deref().map(Folder::lock).transpose()?;
        if let Some(folder) = &mut folder {
            folder.claim(self.force, |manifest| {
                let is_part = |held: &Run| {
                    let lost = run.done.lacks(&held.done) > 0
                        || (held.remainder.is_some() && run.remainder.is_none());
                    held.mismatch(&run).is_none() && held.trials == run.trials && !lost
                };
                (!manifest.simulation.as_ref().is_some_and(is_part))
                    .then(|| "a different run, or more of this one".into())
            })?;
        }
        let session = Session {
            scenario: &games::restore(&run.scenario)?,
            pool: &thread_pool(None)?,
            level: SimdLevel::fastest(),
            folder: folder.as_ref(),
            stop: None,
            convergence: folder.is_some(),
        };
        let mut report = session.report(&run, session.exact(run.exact)?, None);
        report.commentary.warnings.extend(gap.map(Into::into));
        let mut report = session.publish(report, session.save(&run))?;
        // These are about the folders given, so they stay off the page.
        report.commentary.warnings.extend(warnings.into_iter().map(Into::into));
        Ok(report)
    }

    /// Checks that the folders hold one run. Returns that run with nothing done, its parts, and
    /// a sentence naming the shards that are missing.
    fn survey(&self, warnings: &mut Vec<String>) -> Result<(Run, Vec<Part<'_>>, Option<String>)> {
        let (mut first, mut parts, mut empty) = (None::<(&Path, Run)>, Vec::new(), Vec::new());
        // For each shard, whether any copy of it is finished.
        let (mut finished, mut count, mut unsharded) = (BTreeMap::new(), None, false);
        for path in &self.sources {
            let Some(run) = Manifest::read_run(path)? else {
                empty.push(path.display());
                continue;
            };
            let (first_path, first) = first.get_or_insert_with(|| (path, run.clone()));
            let shard = run.request.shard;
            let difference = run.mismatch(first).or_else(|| {
                let (mine, theirs) = (grouped(run.trials), grouped(first.trials));
                (mine != theirs)
                    .then(|| format!("a different number of trials ({mine}, not {theirs})"))
            });
            let difference = difference.or_else(|| {
                let (mine, theirs) = (shard?.count, *count.get_or_insert(shard?.count));
                (mine != theirs)
                    .then(|| format!("a different number of shards ({mine}, not {theirs})"))
            });
            if let Some(difference) = difference {
                let message =
                    format!("cannot be merged with {}: it has {difference}", first_path.display());
                return Err(Error::input(path.display(), message));
            }
            match shard {
                Some(shard) => {
                    *finished.entry(shard.index).or_default() |= run.pending().count() == 0
                }
                None => unsharded = true,
            }
            parts.push(Part { path, trials: run.trials_done(), done: run.done });
        }
        let nothing = (!empty.is_empty())
            .then(|| format!("no saved run (run.json) in {}", listed(empty.iter())));
        let Some((_, first)) = first else {
            return Err(Error::invalid(nothing.unwrap_or("there is nothing to merge".into())));
        };
        warnings.extend(nothing);

        // An earlier merge stands for whichever shards it held, and only its trials can tell which.
        let count = count.filter(|_| !unsharded).unwrap_or(0);
        let faults = [(None, "missing"), (Some(&false), "unfinished")].into_iter().filter_map(
            |(state, fault)| {
                let shards = (1..=count).filter(|index| finished.get(index) == state).collect_vec();
                let noun = if shards.len() == 1 { "shard" } else { "shards" };
                (!shards.is_empty())
                    .then(|| format!("{fault} {noun} {} of {count}", spans(&shards)))
            },
        );
        let missing = Some(faults.format("; ").to_string()).filter(|faults| !faults.is_empty());
        let request = Request { shard: None, ..first.request.clone() };
        let run = Run {
            request,
            done: ChunkSet::default(),
            tally: Tally::default(),
            remainder: None,
            ..first
        };
        Ok((run, parts, missing))
    }
}

fn add_parts(run: &mut Run, mut parts: Vec<Part>, warnings: &mut Vec<String>) -> Result<()> {
    // Of two copies of a shard, the one that got further counts.
    parts.sort_by_key(|part| std::cmp::Reverse(part.trials));
    let mut repeated = Vec::new();
    for Part { path, done, trials } in parts.into_iter().filter(|part| part.trials > 0) {
        let part = Manifest::read_run(path)?
            .filter(|part| part.mismatch(run).is_none() && part.trials == run.trials);
        let part = part.filter(|part| part.trials_done() >= trials && part.done.lacks(&done) == 0);
        let part = part
            .ok_or_else(|| Error::input(path.display(), "the run was replaced during the merge"))?;
        let before = run.trials_done();
        match run.done.lacks(&part.done) {
            0 => {}
            new if new == part.done.count() => {
                run.tally.merge(&part.tally);
                part.done.ranges().for_each(|range| run.done.insert(range));
            }
            _ => {
                return Err(Error::input(
                    path.display(),
                    "its trials overlap another folder's in part, so they cannot be added",
                ));
            }
        }
        run.remainder = run.remainder.take().or(part.remainder);
        if run.trials_done() == before {
            repeated.push(path.display());
        }
    }
    if !repeated.is_empty() {
        warnings.push(format!("repeated, and counted once: {}", listed(repeated.iter())));
    }
    Ok(())
}

fn listed(items: impl ExactSizeIterator<Item = impl std::fmt::Display>) -> String {
    let more = items.len().saturating_sub(5);
    items.take(5).join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}

/// "2,5-9", as `sbatch --array` takes it.
fn spans(numbers: &[u64]) -> String {
    let span = |run: &[u64]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(","),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(span).join(",")
}

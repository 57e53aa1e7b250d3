//! Sharing one computation among workers that have no memory in common and cannot wait for one
//! another, as on a web page.
//!
//! Every worker runs the whole computation, in passes. Where it comes to a large parallel stage, it
//! does its own share and gives up the pass. The shares are handed round, and on the next pass that
//! stage returns at once. The workers agree on which stage is which because all take the same path.
//! So a method that remembers a stage's result, and skips it next time, must have no stage after it.
//!
//! On threads, the same methods of [`Watch`] are plain parallel loops.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{MutexGuard, PoisonError};
use std::{iter, mem};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Watch;
use crate::base::{Error, ErrorKind, Result, fact};

/// The steps below which a stage is over before other workers could join in.
const WORTH_A_CREW: f64 = 1e8;

/// Once they have, a far smaller stage is quicker shared than done again on each pass.
const WORTH_A_PASS: f64 = 1e7;

/// One of several workers that answer a question together, each in a process or a web worker of its
/// own. The answer is the one that any of them would give alone.
///
/// ```
/// use oddsmith::{Begun, Disk, Hand, Question};
///
/// let question = Question::from_json(
///     r#"{"ask": "wheel", "numbers": "1-14", "picks": 6, "match": 4, "if": 4, "steps": 2e5}"#,
/// )?;
/// let mut hands = [Hand::default(), Hand::default()];
/// let report = loop {
///     let mut pass = |seat: usize| hands[seat].pass(seat, 2, |watch| question.begin(&Disk, 7, watch));
///     if let (Some(Begun::Answered(report)), _) = (pass(0)?, pass(1)?) {
///         break report;
///     }
///     let shares = hands.each_ref().map(Hand::share);
///     hands.iter_mut().for_each(|hand| shares.iter().for_each(|share| hand.receive(share)));
/// };
/// assert!(report.table("plays").unwrap().rows().count() < 120);
/// # Ok::<(), oddsmith::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Hand(Crew);

/// The way to a stage: its number within its strand, after those of the strands around that.
type Place = Vec<usize>;

/// What one hand made of a stage. `None` if it failed, which leaves each to meet the error alone.
type Part = (Place, usize, Option<Vec<u8>>);

#[derive(Debug, Default)]
pub(super) struct Crew {
    seat: usize,
    size: usize,
    /// By stage and seat.
    received: BTreeMap<Place, BTreeMap<usize, Option<Vec<u8>>>>,
    /// What is not worked out again on a later pass.
    kept: BTreeMap<Place, Box<dyn Any + Send>>,
    made: Vec<Part>,
    strand: Strand,
}

/// Work whose stages follow one another.
#[derive(Debug, Default)]
struct Strand {
    place: Place,
    stages: usize,
    /// Whether it has come to a stage whose parts are not in yet.
    is_waiting: bool,
}

impl Hand {
    /// Does `work` as the hand in this `seat`, from 0, of a crew of `size`. `None` means that it needs
    /// every hand's [share](Self::share), and then another pass at the same work.
    ///
    /// A crew of 0 does no share, and so finds out quickly whether the work is worth a crew.
    pub fn pass<T>(
        &mut self,
        seat: usize,
        size: usize,
        work: impl FnOnce(&Watch) -> Result<T>,
    ) -> Result<Option<T>> {
        let (watch, crew) = (Watch::default(), mem::take(&mut self.0));
        let (made, strand) = Default::default();
        *watch.crew() = Some(Crew { seat, size, made, strand, ..crew });
        let result = work(&watch);
        match watch.crew().take().filter(|crew| crew.strand.is_waiting) {
            Some(crew) => self.0 = crew,
            None => return result.map(Some),
        }
        Ok(None)
    }

    /// What its last pass made, for copies of the same version of oddsmith.
    pub fn share(&self) -> Vec<u8> {
        encode(&self.0.made)
    }

    /// Takes a hand's share. It needs those of the whole crew, its own too.
    pub fn receive(&mut self, share: &[u8]) {
        let parts: Vec<Part> = postcard::from_bytes(share).unwrap_or_default();
        for (place, seat, part) in parts {
            self.0.received.entry(place).or_default().insert(seat, part);
        }
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("it is plain data")
}

/// What a hand does at a stage.
enum Task {
    Whole,
    /// With its seat and the crew's size.
    Share(Place, usize, usize),
    Gather(Place),
    Wait,
}

impl Crew {
    fn task(&mut self, steps: f64, items: usize) -> Task {
        let place = self.strand.next_place();
        let least = if self.size == 0 { WORTH_A_CREW } else { WORTH_A_PASS };
        let is_small = items < 2 || steps < least;
        match self.received.get(&place) {
            _ if self.strand.is_waiting => Task::Wait,
            _ if is_small || self.size == 1 => Task::Whole,
            Some(parts) if parts.len() == self.size => Task::Gather(place),
            _ if self.seat < self.size => Task::Share(place, self.seat, self.size),
            _ => Task::Wait,
        }
    }
}

impl Strand {
    fn next_place(&mut self) -> Place {
        self.stages += 1;
        [&self.place[..], &[self.stages]].concat()
    }
}

/// The items of a stage that fall to one thread or one hand.
pub(crate) type Items<'a> = &'a mut dyn Iterator<Item = usize>;

impl Watch {
    fn crew(&self) -> MutexGuard<'_, Option<Crew>> {
        self.crew.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_crew<T>(&self, work: impl FnOnce(&mut Crew) -> T) -> Option<T> {
        self.crew().as_mut().map(work)
    }

    /// Does `work` without the crew, if there is one.
    pub(crate) fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let crew = self.crew().take();
        let result = work();
        *self.crew() = crew;
        result
    }

    /// Deals out the items below `count`, which take about so many `steps` in all. Each thread or
    /// hand sums up its own, so how they fall must not show in what is made of the sums.
    pub(crate) fn deal<T: Send + Serialize + DeserializeOwned>(
        &self,
        steps: f64,
        count: usize,
        sum_up: impl Fn(Items) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let decode = |part: &Option<Vec<u8>>| postcard::from_bytes(part.as_ref()?).ok();
        match self.with_crew(|crew| crew.task(steps, count)).unwrap_or(Task::Whole) {
            Task::Whole => {}
            Task::Gather(place) => {
                let sums = self.with_crew(|it| it.received[&place].values().map(decode).collect());
                if let Some(sums) = sums.flatten() {
                    return Ok(sums);
                }
            }
            Task::Share(place, seat, size) => {
                let sum = self.alone(|| sum_up(&mut (seat..count).step_by(size)));
                self.with_crew(|crew| crew.made.push((place, seat, sum.ok().as_ref().map(encode))));
                return Err(self.wait());
            }
            Task::Wait => return Err(self.wait()),
        }
        self.alone(|| on_threads(count, sum_up))
    }

    /// Does `work` for each of the `items`, which take about so many `steps` in all.
    pub(crate) fn map<I: Sync, T: Send + Serialize + DeserializeOwned>(
        &self,
        steps: f64,
        items: &[I],
        work: impl Fn(&I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let numbered = |own: Items| own.map(|at| Ok((at, work(&items[at])?))).try_collect();
        let parts: Vec<Vec<(usize, T)>> = self.deal(steps, items.len(), numbered)?;
        Ok(parts.into_iter().kmerge_by(|a, b| a.0 < b.0).map(|(_, result)| result).collect())
    }

    /// Does two things, at once where there are threads.
    pub(crate) fn join<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        let has_crew = self.crew().is_some();
        if has_crew { (first(), second()) } else { rayon::join(first, second) }
    }

    /// Does `count` pieces of work that have nothing to do with one another. Their results cannot
    /// leave a worker, so a crew shares the stages within them.
    pub(crate) fn side_by_side<T: Clone + Send + 'static>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let Some((fork, size)) = self.with_crew(|crew| (crew.strand.next_place(), crew.size))
        else {
            return (0..count).into_par_iter().map(&work).collect();
        };
        let mut results = Vec::new();
        for at in 0..count {
            let place = [&fork[..], &[at]].concat();
            let kept = self.recall(&place).map(Ok);
            match kept.or_else(|| self.strand(&place, || work(at))) {
                Some(Ok(result)) => results.push(self.keep(&place, result)),
                Some(Err(error)) if results.len() == at => return Err(error),
                None if size > 0 => {}
                _ => break,
            }
        }
        if results.len() == count { Ok(results) } else { Err(self.wait()) }
    }

    /// Takes one `step` after another, until one gives `false`. A crew goes on from the step that
    /// it had reached, however many came before.
    pub(crate) fn repeat<S: Clone + Send + 'static>(
        &self,
        start: impl FnOnce() -> Result<S>,
        step: impl Fn(&mut S) -> Result<bool>,
    ) -> Result<S> {
        let fork = self.with_crew(|crew| crew.strand.next_place()).unwrap_or_default();
        let (mut steps, mut state): (usize, S) = match self.recall(&fork) {
            Some(reached) => reached,
            None => (0, start()?),
        };
        loop {
            (steps, state) = self.keep(&fork, (steps, state));
            let place = [&fork[..], &[steps]].concat();
            if !self.strand(&place, || step(&mut state)).ok_or_else(|| self.wait())?? {
                return Ok(state);
            }
            steps += 1;
        }
    }

    /// Does `work` as a strand of its own, whose stages are then forgotten. `None` if it must wait.
    fn strand<T>(&self, place: &[usize], work: impl FnOnce() -> T) -> Option<T> {
        let outer = self.with_crew(|crew| {
            let inner = Strand { place: place.into(), stages: 0, ..crew.strand };
            mem::replace(&mut crew.strand, inner)
        });
        let result = work();
        let mut crew = self.crew();
        let Some((crew, outer)) = crew.as_mut().zip(outer) else { return Some(result) };
        if mem::replace(&mut crew.strand, outer).is_waiting {
            return None;
        }
        crew.received.retain(|stage, _| !stage.starts_with(place));
        Some(result)
    }

    fn keep<T: Clone + Send + 'static>(&self, place: &[usize], value: T) -> T {
        self.with_crew(|crew| crew.kept.insert(place.into(), Box::new(value.clone())));
        value
    }

    fn recall<T: Clone + 'static>(&self, place: &[usize]) -> Option<T> {
        self.with_crew(|crew| crew.kept.get(place)?.downcast_ref().cloned())?
    }

    fn wait(&self) -> Error {
        self.with_crew(|crew| crew.strand.is_waiting = true);
        Error::new(ErrorKind::Stopped, fact!("exact-stopped"))
    }
}

/// Each thread takes the next item as it comes free.
fn on_threads<T: Send>(count: usize, sum_up: impl Fn(Items) -> Result<T> + Sync) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&at| at < count);
    let thread =
        |_| sum_up(&mut iter::from_fn(take)).inspect_err(|_| next.store(count, Ordering::Relaxed));
    (0..rayon::current_num_threads().min(count)).into_par_iter().map(thread).collect()
}

#[cfg(test)]
mod tests;

//! One question, from its start to its report.

use oddsmith::{Begun, Chunk, Dialect, Hand, Player, Question, Run, Tally, Wording};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Result;
use crate::{Folder, json};

/// An answer, or the run that leads to one. Of the workers that begin the same simulation, one
/// hands out chunks and records tallies, and the others play.
///
/// Exact work takes passes, each as the hand in a `seat` of a crew of some `size`. A pass that
/// cannot finish gives a share, which every hand must receive before the next.
#[wasm_bindgen]
pub struct Work {
    question: Question,
    folder: Folder,
    fresh_seed: u32,
    hand: Hand,
    begun: Option<Begun>,
    player: Option<Player>,
}

#[wasm_bindgen]
impl Work {
    /// Reads a question.
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str, folder: Folder, fresh_seed: u32) -> Result<Self> {
        let (question, hand) = (Question::from_json(question)?, Hand::default());
        Ok(Self { question, folder, fresh_seed, hand, begun: None, player: None })
    }

    /// A pass at answering the question, or at starting its run. Only ending the worker can stop it.
    pub fn begin(&mut self, seat: usize, size: usize) -> Result<Option<Vec<u8>>> {
        let (files, seed) = (&self.folder.0, self.fresh_seed.into());
        self.begun = self.hand.pass(seat, size, |watch| self.question.begin(files, seed, watch))?;
        Ok(self.begun.is_none().then(|| self.hand.share()))
    }

    /// A pass at filling the run's `exact` and `z` columns.
    pub fn compare(&mut self, seat: usize, size: usize) -> Result<Option<Vec<u8>>> {
        let done = self.hand.pass(seat, size, |watch| running(&mut self.begun).compare(watch))?;
        Ok(done.is_none().then(|| self.hand.share()))
    }

    /// Takes a hand's share.
    pub fn receive(&mut self, share: &[u8]) {
        self.hand.receive(share);
    }

    /// How many trials the run has and about how many chunks, or nothing if there is no run.
    pub fn extent(&self) -> Option<Vec<f64>> {
        let Some(Begun::Running(run)) = &self.begun else { return None };
        let trials = run.trials_planned()?;
        let chunks = trials.div_ceil(run.clone().next_chunk()?.trials());
        Some(vec![trials as f64, chunks as f64])
    }

    /// Up to `count` chunks to play, or nothing once all have been handed out.
    pub fn chunks(&mut self, count: usize) -> Option<String> {
        let run = running(&mut self.begun);
        let chunks: Vec<Chunk> = std::iter::from_fn(|| run.next_chunk()).take(count).collect();
        (!chunks.is_empty()).then(|| json(chunks))
    }

    /// The tallies of some chunks.
    pub fn play(&mut self, chunks: &str) -> Result<String> {
        let player = self.player.get_or_insert_with(|| running(&mut self.begun).player());
        let chunks: Vec<Chunk> = serde_json::from_str(chunks)?;
        let tallies = chunks.into_iter().map(|chunk| player.play(chunk));
        Ok(json(tallies.collect::<oddsmith::Result<Vec<_>>>()?))
    }

    /// Takes in tallies, and gives the number of trials that count so far.
    pub fn record(&mut self, tallies: &str) -> Result<f64> {
        let (run, tallies) =
            (running(&mut self.begun), serde_json::from_str::<Vec<Tally>>(tallies));
        tallies?.into_iter().try_for_each(|tally| run.record(tally))?;
        Ok(run.trials_done() as f64)
    }

    /// The report so far, as people see it in the language `en` or `zh`.
    pub fn view(&self, language: &str) -> Result<String> {
        let wording = Wording::new(serde_json::from_value(language.into())?, Dialect::Form);
        Ok(json(match self.begun.as_ref().expect("only work that has begun is shown") {
            Begun::Answered(report) => report.view(wording),
            Begun::Running(run) => run.view(wording),
        }))
    }

    /// One table of the report so far, as the command line writes it.
    pub fn csv(&self, table: &str) -> Result<Vec<u8>> {
        let report = match self.begun.as_ref().expect("only work that has begun is shown") {
            Begun::Answered(report) => report,
            Begun::Running(run) => &run.report(),
        };
        let mut bytes = Vec::new();
        report.table(table).map(|table| table.write_csv(&mut bytes)).transpose()?;
        Ok(bytes)
    }
}

fn running(begun: &mut Option<Begun>) -> &mut Run {
    match begun {
        Some(Begun::Running(run)) => run,
        _ => panic!("only work with an extent is played"),
    }
}

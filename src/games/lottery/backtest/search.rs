//! Finding the balls among a history's numbers.
//!
//! The main balls stand together, and so do the bonus or extra balls. A cell that holds several
//! numbers is used whole. Of the readings that this leaves, exactly one must fit every row, and
//! nothing may suggest that it fits by accident.

use itertools::{Itertools, iproduct};

use super::columns::{Columns, Reading, Slot, number};
use super::sheet::Row;
use crate::base::{counted, quoted};
use crate::games::lottery::tickets::headings::{NOT_BALLS, SECOND_BALLS, Vocabulary, is_series};
use crate::{Error, Result};

const HELP: &str =
    "name the ball columns with --columns: names or positions, comma-separated, main balls first";

/// The rows by which a reading that does not fit them all is judged.
const SAMPLE: usize = 200;

/// A reading, with what speaks for it besides its fit.
struct Guess {
    reading: Reading,
    is_main_first: bool,
    /// No other column comes between the main and the second balls.
    is_unbroken: bool,
    /// The second balls, and they alone, are headed as such.
    is_named: bool,
}

fn is_unbroken(slots: &[Slot]) -> bool {
    slots.iter().map(|&(column, _)| column).sorted().tuple_windows().all(|(a, b)| b <= a + 1)
}

impl Columns<'_> {
    /// The one reading that fits.
    pub fn find(&self) -> Result<Reading> {
        let slots = self.candidates();
        let guesses = self.likeliest(self.guesses(&slots));
        let fits = |guess: &&Guess| self.rows.iter().all(|row| self.fits(guess, row));
        let fitting = guesses.iter().filter(fits).take(50);
        let distinct = fitting.unique_by(|guess| self.draws(&guess.reading).ok()).collect_vec();
        let nearest = |guesses: Vec<&Guess>| {
            let by_fit =
                |guess: &&Guess| (self.fitting_rows(guess), guess.is_main_first, guess.is_unbroken);
            let fault = self.draws(&guesses.into_iter().max_by_key(by_fit)?.reading).err()?;
            Some(fault.help(format!("if the columns are wrong, {HELP}")))
        };
        let refuse = |cause: String| Error::input(&self.sheet.name, cause).help(HELP);
        match distinct[..] {
            [only] => {
                // A slip in the column next to the main balls is likelier than a gap after them.
                let is_rival = |guess: &&Guess| {
                    !only.is_unbroken && guess.is_unbroken && self.nearly_fits(guess)
                };
                let doubt = nearest(guesses.iter().filter(is_rival).collect())
                    .or_else(|| self.accident(only, &slots).map(refuse));
                doubt.map_or_else(|| Ok(only.reading.clone()), Err)
            }
            [a, b, ..] => {
                let [a, b] = [a, b].map(|guess| quoted(&self.describe(&guess.reading)));
                Err(refuse(format!(
                    "the balls are ambiguous: columns {a} fit every row, and so do {b}"
                )))
            }
            [] => Err(nearest(guesses.iter().collect()).unwrap_or_else(|| {
                let balls = counted(self.counts().iter().sum::<usize>(), "ball");
                let cause =
                    format!("no columns hold a draw of {balls}: are these the right --rules?");
                self.sheet.error(self.rows[0], cause).help(HELP)
            })),
        }
    }

    fn heading(&self, column: usize) -> &str {
        self.sheet.headings.get(column).map_or("", String::as_str)
    }

    fn is_headed(&self, column: usize, words: &Vocabulary) -> bool {
        words.has(self.heading(column))
    }

    fn fits(&self, guess: &Guess, row: &Row) -> bool {
        self.draw(&guess.reading, row).is_ok()
    }

    fn fitting_rows(&self, guess: &Guess) -> usize {
        self.rows.iter().take(SAMPLE).filter(|row| self.fits(guess, row)).count()
    }

    /// Rounded down, so that in a history of one row any reading may be a slip from fitting.
    fn nearly_fits(&self, guess: &Guess) -> bool {
        self.fitting_rows(guess) >= self.rows.len().min(SAMPLE) / 2
    }

    /// The slots that may be balls. A later copy of some balls, as in the order drawn, adds nothing.
    fn candidates(&self) -> Vec<Slot> {
        let columns = (0..self.sizes.len()).filter(|&column| !self.is_headed(column, &NOT_BALLS));
        let mut slots = columns.flat_map(|column| self.slots(column)).collect_vec();
        let [main, _] = self.counts();
        let sorted = |row: &Row, run: &[Slot]| {
            run.iter().map(|&slot| number(row, slot)).sorted().collect_vec()
        };
        let is_copy =
            |a: &[Slot], b: &[Slot]| self.rows.iter().all(|row| sorted(row, a) == sorted(row, b));
        let mut start = main;
        while main > 1 && start + main <= slots.len() {
            if slots[..start]
                .windows(main)
                .any(|earlier| is_copy(earlier, &slots[start..start + main]))
            {
                slots.drain(start..start + main);
            } else {
                start += 1;
            }
        }
        slots
    }

    /// Each way to place the two runs.
    fn guesses(&self, slots: &[Slot]) -> Vec<Guess> {
        let [main, second] = self.counts();
        let runs = |length: usize| match length {
            0 => vec![&slots[..0]],
            _ => slots.windows(length).filter(|run| is_unbroken(run)).collect(),
        };
        let guess = |(first, other): (&[Slot], &[Slot])| {
            let used = [first, other].concat();
            let is_whole =
                used.iter().all(|&(column, _)| self.slots(column).all(|slot| used.contains(&slot)));
            let headed = used.iter().map(|&(column, _)| self.is_headed(column, &SECOND_BALLS));
            (is_whole && used.iter().all_unique()).then(|| Guess {
                is_main_first: second == 0 || first < other,
                is_unbroken: is_unbroken(&used),
                is_named: second > 0 && headed.eq((0..main + second).map(|at| at >= main)),
                reading: Reading(used.clone()),
            })
        };
        let guesses = iproduct!(runs(main), runs(second)).filter_map(guess);
        // A small number well before the balls is more likely a day, or the number of the draw.
        guesses.filter(|it| it.is_main_first || it.is_unbroken || it.is_named).collect()
    }

    /// A heading that names the second balls outranks their place, and their place outranks mere
    /// fit: else a slip in the right column would pass for a sign of another layout.
    fn likeliest(&self, mut guesses: Vec<Guess>) -> Vec<Guess> {
        if guesses.iter().any(|guess| guess.is_named) {
            guesses.retain(|guess| guess.is_named);
        }
        let is_likely = |guess: &Guess| 2 * self.fitting_rows(guess) >= self.rows.len().min(SAMPLE);
        if guesses.iter().any(|guess| guess.is_main_first && is_likely(guess)) {
            guesses.retain(|guess| guess.is_main_first);
        }
        guesses
    }

    /// Why a reading that fits may still have taken another column for a ball.
    fn accident(&self, guess: &Guess, slots: &[Slot]) -> Option<String> {
        let (used, [main, _]) = (&guess.reading.0, self.counts());
        let is_series = |run: &[Slot]| is_series(run.iter().map(|&(at, _)| self.heading(at)));
        let overlaps = |run: &[Slot]| run.iter().any(|slot| used[..main].contains(slot));
        let counts_rows = |slot: Slot| {
            let steps = self.rows.iter().filter_map(|row| number(row, slot)).tuple_windows();
            let step = steps.map(|(a, b)| a as i64 - b as i64).all_equal_value();
            self.rows.len() > 2 && matches!(step, Ok(1 | -1))
        };
        let doubt = if is_series(&used[..main]) {
            return None;
        } else if slots.windows(main).any(|run| is_series(run) && overlaps(run)) {
            "their headings do not agree"
        } else if used.iter().filter(|&&slot| counts_rows(slot)).eq([&(0, 0)]) {
            "the first seems to number the rows"
        } else {
            return None;
        };
        let columns = quoted(&self.describe(&guess.reading));
        Some(format!("only the columns {columns} fit every row, but {doubt}"))
    }
}

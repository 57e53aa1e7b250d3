//! A lottery's rule file, with the keys of each era and bet worked out once for all who ask.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::{Bet, Setup};

/// It reads as the file does. Eras are counted back from today's, which is 0.
#[derive(Debug)]
pub struct Lottery {
    written: Setup,
    by_era: Vec<OnceLock<Offer>>,
}

/// What is sold in one era.
#[derive(Debug)]
pub struct Offer {
    /// The keys of a play with no bet.
    pub plain: Arc<Setup>,
    bets: Vec<(Arc<Bet>, OnceLock<Arc<Setup>>)>,
}

impl Lottery {
    pub fn new(written: Setup) -> Self {
        Self { by_era: (0..=written.eras.len()).map(|_| OnceLock::new()).collect(), written }
    }

    pub fn offer(&self, era: usize) -> &Offer {
        self.by_era[era].get_or_init(|| {
            Offer::new(match era.checked_sub(1) {
                None => Setup { eras: Vec::new(), ..self.written.clone() },
                Some(next) => {
                    self.eras[next].before(&self.offer(next).plain).expect("the rules were checked")
                }
            })
        })
    }

    /// Today's first.
    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        (0..self.by_era.len()).map(|era| self.offer(era))
    }
}

impl Offer {
    fn new(plain: Setup) -> Self {
        let bets = plain.bets.iter().map(|bet| (bet.clone().into(), OnceLock::new())).collect();
        Self { plain: plain.into(), bets }
    }

    /// The bet at this place in the list, and the keys of a play with it.
    pub fn with_bet(&self, place: usize) -> (&Arc<Bet>, &Arc<Setup>) {
        let (bet, setup) = &self.bets[place];
        let apply = || bet.applied_to(&self.plain).expect("the rules were checked").into();
        (bet, setup.get_or_init(apply))
    }
}

impl Deref for Lottery {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.written
    }
}

impl PartialEq for Lottery {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

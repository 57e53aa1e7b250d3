//! A game in progress.

use std::cmp::Reverse;

use super::{ByPrize, Counting, Effect, Penalty, Prize, Prizes, Rules};

#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    pub won: ByPrize<u32>,
    /// The strength of the ZhuangYuan that stands for this player, or zero.
    pub strength: u8,
    /// The turn of that roll, from 1.
    pub rolled_at: u64,
    pub must_skip: bool,
}

/// What one roll did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Turn {
    pub gained: ByPrize<u32>,
    /// Whether the roll now stands as the player's ZhuangYuan.
    pub recorded: bool,
}

#[derive(Clone)]
pub struct Game<'a> {
    rules: &'a Rules,
    players: usize,
    full_stock: ByPrize<u32>,
    pub stock: ByPrize<u32>,
    /// The players up to the last who has played, so that the cost follows the turns and not the table's size.
    pub seats: Vec<Seat>,
    /// The seats with ordinary prizes, kept only where a take-all takes those too.
    holders: Vec<u32>,
    pub turns: u64,
    /// Whose turn it is, from 0.
    pub current: usize,
    /// The seats that hold a ZhuangYuan.
    contenders: Vec<u32>,
}

impl<'a> Game<'a> {
    pub fn new(rules: &'a Rules, players: usize, stock: ByPrize<u32>) -> Self {
        let (seats, holders, contenders) = Default::default();
        Self {
            rules,
            players,
            full_stock: stock,
            stock,
            seats,
            holders,
            turns: 0,
            current: 0,
            contenders,
        }
    }

    pub fn restart(&mut self) {
        self.seats.clear();
        self.holders.clear();
        self.contenders.clear();
        (self.stock, self.turns, self.current) = (self.full_stock, 0, 0);
    }

    /// Passes the turn if the player owes one for a TanChu.
    #[inline]
    pub fn skip_if_due(&mut self) -> bool {
        let due = self
            .seats
            .get_mut(self.current)
            .is_some_and(|seat| std::mem::take(&mut seat.must_skip));
        if due {
            self.end_turn();
        }
        due
    }

    /// Lets so many turns go by, in which no roll wins anything and no skip is due.
    #[inline]
    pub fn pass(&mut self, turns: usize) {
        self.turns += turns as u64;
        self.current += turns;
        if self.current >= self.players {
            self.current %= self.players;
        }
    }

    /// Plays a roll; `None` is a TanChu, a die out of the bowl.
    #[inline(always)]
    pub fn play(&mut self, roll: Option<Effect>) -> Turn {
        if self.current >= self.seats.len() {
            self.seats.resize(self.current + 1, Seat::default());
        }
        let mut turn = Turn::default();
        match (roll, self.rules.setup.out_of_bowl) {
            (Some(effect), _) => {
                turn = Turn {
                    gained: self.award(effect.prizes),
                    recorded: self.record(effect.strength),
                }
            }
            (None, Penalty::RollAgain) => return turn,
            (None, Penalty::Void) => {}
            (None, Penalty::VoidAndSkip) => self.seats[self.current].must_skip = true,
        }
        self.end_turn();
        turn
    }

    #[inline(always)]
    fn award(&mut self, prizes: Prizes) -> ByPrize<u32> {
        let takes_won = self.rules.setup.take_all.takes_prizes_won;
        let mut gained =
            ByPrize(Prize::ALL.map(|prize| u32::from(prizes.has(prize)).min(self.stock[prize])));
        if prizes == Prizes::TAKE_ALL {
            if takes_won {
                self.take_back_from_others();
            }
            gained = self.stock;
        }
        let seat = &mut self.seats[self.current];
        if takes_won && seat.won == ByPrize::default() && gained != ByPrize::default() {
            self.holders.push(self.current as u32);
        }
        for prize in Prize::ALL {
            self.stock[prize] -= gained[prize];
            seat.won[prize] += gained[prize];
        }
        gained
    }

    #[cold]
    fn take_back_from_others(&mut self) {
        for holder in self.holders.extract_if(.., |holder| *holder as usize != self.current) {
            let won = std::mem::take(&mut self.seats[holder as usize].won);
            Prize::ALL.into_iter().for_each(|prize| self.stock[prize] += won[prize]);
        }
    }

    #[inline]
    fn record(&mut self, strength: u8) -> bool {
        let seat = &mut self.seats[self.current];
        let stands = match self.rules.setup.zhuangyuan.counts {
            Counting::Last => strength > 0,
            Counting::Best => strength > seat.strength,
        };
        if stands {
            if seat.strength == 0 {
                self.contenders.push(self.current as u32);
            }
            (seat.strength, seat.rolled_at) = (strength, self.turns + 1);
        }
        stands
    }

    #[inline]
    fn end_turn(&mut self) {
        self.turns += 1;
        self.current = if self.current + 1 == self.players { 0 } else { self.current + 1 };
    }

    /// Whether a game with no set number of turns has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        let ending = self.rules.setup.ending;
        self.stock == ByPrize::default()
            && (!self.contenders.is_empty() || !ending.wait_for_zhuangyuan)
            && (self.current == 0 || !ending.finish_circle)
    }

    /// The seat with the best ZhuangYuan, leaving `except` out. Of equal ones the first rolled wins.
    pub fn leader(&self, except: Option<usize>) -> Option<usize> {
        let contenders =
            self.contenders.iter().map(|&at| at as usize).filter(|&at| Some(at) != except);
        contenders.max_by_key(|&at| (self.seats[at].strength, Reverse(self.seats[at].rolled_at)))
    }
}

//! What one written ticket stands for.

use std::fmt;

use itertools::{Either, Itertools};

use crate::games::lottery::rules::{Balls, Drums, Ticket};
use crate::stats::choose;

/// A plain, system or banker ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    /// All of its numbers.
    pub marked: Ticket,
    /// Those that are in every play. There are none in a drum that leaves no choice.
    pub bankers: Ticket,
    /// How many times each play is bought.
    pub times: u32,
}

impl Bet {
    /// For each drum: the bankers, the others, and how many of those a play takes.
    fn choices(self, drums: Drums) -> [(Balls, Balls, u8); 2] {
        let Self { marked, bankers, .. } = self;
        [(marked.main, bankers.main, drums.main), (marked.extra, bankers.extra, drums.extra)]
            .map(|(all, bankers, drum)| (bankers, all.without(bankers), drum.picks - bankers.len()))
    }

    pub fn is_plain(self, drums: Drums) -> bool {
        (self.marked.main.len(), self.marked.extra.len()) == (drums.main.picks, drums.extra.picks)
    }

    /// The plays that are paid for, or `u64::MAX` if they are more.
    pub fn plays(self, drums: Drums) -> u64 {
        if self.is_plain(drums) {
            return self.times.into();
        }
        let ways = self.choices(drums).map(|(_, others, k)| choose(others.len().into(), k.into()));
        ways.into_iter()
            .fold(self.times.into(), u128::saturating_mul)
            .try_into()
            .unwrap_or(u64::MAX)
    }

    /// Each different play.
    pub fn combinations(self, drums: Drums) -> impl Iterator<Item = Ticket> {
        if self.is_plain(drums) {
            return Either::Left(std::iter::once(self.marked));
        }
        let [mains, extras] = self.choices(drums).map(|(bankers, others, count)| {
            let chosen = others.iter().combinations(count.into());
            chosen.map(move |chosen| bankers.iter().chain(chosen).collect::<Balls>())
        });
        Either::Right(mains.cartesian_product(extras).map(|(main, extra)| Ticket { main, extra }))
    }

    /// The ticket in a spelling that reads back the same, in pieces. Each number is a piece of its
    /// own, which is `true` if it is one of `drawn`.
    pub fn pieces(self, drawn: Ticket) -> Vec<(String, bool)> {
        let Self { marked, bankers, times } = self;
        let mut pieces = Vec::new();
        for (lead, all, bankers, drawn) in [
            ("", marked.main, bankers.main, drawn.main),
            (" + ", marked.extra, bankers.extra, drawn.extra),
        ] {
            let count = usize::from(bankers.len());
            for (at, ball) in bankers.iter().chain(all.without(bankers).iter()).enumerate() {
                let before = match at {
                    0 if count > 0 => format!("{lead}("),
                    0 => lead.into(),
                    _ if at == count => ") ".into(),
                    _ => " ".into(),
                };
                pieces.extend([(before, false), (ball.to_string(), drawn.has(ball))]);
            }
        }
        pieces.extend((times > 1).then(|| (format!(" x{times}"), false)));
        pieces
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if (self.bankers, self.times) == (Ticket::default(), 1) {
            return self.marked.fmt(f);
        }
        self.pieces(Ticket::default()).iter().try_for_each(|(piece, _)| f.write_str(piece))
    }
}

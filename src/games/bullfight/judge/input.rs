//! Reading the two layouts.
//!
//! The statement's is `N T`, then a line for each hand: a player's number and five cards. Luogu's is
//! `id T N`, N names, then for each hand a name and a line of cards with the suit first.

use itertools::Itertools;

use super::clean;
use super::names::Names;
use crate::Result;
use crate::base::{counted, quoted};
use crate::games::bullfight::{Card, Rules};
use crate::text::{Line, Lines};

/// The statement's limits on players and rounds, and ours.
pub const STATEMENT: [u64; 2] = [100_000, 100_000];
const LIMITS: [u64; 2] = [10_000_000, 1_000_000_000];

pub const SEATS: usize = 3;

#[derive(Clone)]
pub struct Header {
    pub players: usize,
    pub rounds: u64,
    /// In Luogu's layout.
    pub names: Option<Names>,
}

/// One player's cards in a round.
#[derive(Clone, Copy)]
pub struct Seat {
    /// From 0.
    pub player: usize,
    pub cards: [Card; 5],
    pub line: u64,
}

pub struct Reader<'a> {
    rules: &'a Rules,
    pub header: Header,
}

impl Header {
    /// A card as this layout writes it.
    pub fn spell(&self, card: Card) -> String {
        if self.names.is_some() {
            format!("{}{}", card.suit.letter(), card.rank_name())
        } else {
            card.to_string()
        }
    }

    pub fn player(&self, player: usize) -> String {
        self.names
            .as_ref()
            .map_or_else(|| format!("player {}", player + 1), |names| names.get(player).into())
    }
}

fn read_names(lines: &mut Lines, players: usize) -> Result<Names> {
    let mut names = Names::expecting(players);
    for player in 1..=players {
        let line = lines.expect(|| format!("the name of player {player}"))?;
        let [name] = line.split("a player's name, as one word")?;
        if !names.push(name) {
            return Err(line.error(format!("two players are named {}", quoted(name))));
        }
    }
    Ok(names)
}

impl<'a> Reader<'a> {
    /// Reads as far as the first round.
    pub fn new(rules: &'a Rules, lines: &mut Lines) -> Result<Self> {
        let line = lines.expect(|| "the first line, `N T`,".into())?;
        let (players, rounds, is_luogu) = match line.tokens().take(4).collect_vec()[..] {
            [players, rounds] => (players, rounds, false),
            [id, rounds, players] => {
                line.whole(id, "the test's id", 0..=u64::MAX).map(|_| (players, rounds, true))?
            }
            _ => {
                return Err(
                    line.miscounted(line.text, "`N T` (players and rounds), or Luogu's `id T N`")
                );
            }
        };
        let [most_players, most_rounds] = if line.strict { STATEMENT } else { LIMITS };
        let rounds = line.whole(rounds, "the number of rounds", 0..=most_rounds)?;
        let least = if rounds > 0 || line.strict { SEATS as u64 } else { 1 };
        let players = line.whole(players, "the number of players", least..=most_players)? as usize;

        let names = is_luogu.then(|| read_names(lines, players)).transpose()?;
        Ok(Self { rules, header: Header { players, rounds, names } })
    }

    /// Reads one round or more, from `round` on, which counts from 1.
    pub fn rounds(
        &self,
        lines: &mut Lines,
        round: u64,
        rounds: &mut Vec<[Seat; SEATS]>,
    ) -> Result<()> {
        let most = (self.header.rounds + 1 - round).min(clean::BATCH as u64);
        rounds.clear();
        clean::rounds(lines, &self.header, self.rules.ranks(), most as usize, rounds);
        if rounds.is_empty() {
            let first = self.seat(lines, round, &[])?;
            let second = self.seat(lines, round, &[first.player])?;
            rounds.push([first, second, self.seat(lines, round, &[first.player, second.player])?]);
        }
        Ok(())
    }

    fn seat(&self, lines: &mut Lines, round: u64, seated: &[usize]) -> Result<Seat> {
        let wanted = || {
            format!(
                "hand {} of round {round}, of the {} declared,",
                seated.len() + 1,
                counted(self.header.rounds, "round")
            )
        };
        let unseated = |line: &Line, player: usize, token: &str| match seated.contains(&player) {
            true => Err(line.error_in(
                token,
                format!("{} plays twice in round {round}", self.header.player(player)),
            )),
            false => Ok(player),
        };
        let (player, cards) = if let Some(names) = &self.header.names {
            let line = lines.expect(wanted)?;
            let [name] = line.split("a player's name")?;
            let unknown = || {
                line.error(format!("{} is not among the players named at the start", quoted(name)))
            };
            let player = unseated(&line, names.player(name).ok_or_else(unknown)?, name)?;
            let line = lines.expect(|| format!("the cards of {}", wanted()))?;
            (player, self.cards(&line, line.split("five cards")?)?)
        } else {
            let line = lines.expect(wanted)?;
            let [number, cards @ ..] = line.split::<6>("a player's number and five cards")?;
            let player =
                line.whole(number, "the player", 1..=self.header.players as u64)? as usize - 1;
            (unseated(&line, player, number)?, self.cards(&line, cards)?)
        };
        Ok(Seat { player, cards, line: lines.number() })
    }

    fn cards(&self, line: &Line, tokens: [&str; 5]) -> Result<[Card; 5]> {
        let mut cards = [Card::ACE_OF_SPADES; 5];
        for (card, token) in cards.iter_mut().zip(tokens) {
            let bytes = token.as_bytes();
            let parts =
                if self.header.names.is_some() { bytes.split_first() } else { bytes.split_last() };
            *card = match parts.and_then(|(&suit, rank)| Card::from_parts(rank, suit)) {
                Some(card)
                    if card.rank <= self.rules.ranks()
                        && (!line.strict || token == self.header.spell(card)) =>
                {
                    card
                }
                read => return Err(self.bad_card(line, token, read)),
            };
        }
        Ok(cards)
    }

    #[cold]
    fn bad_card(&self, line: &Line, token: &str, read: Option<Card>) -> crate::Error {
        let ranks = if self.rules.ranks() == 10 {
            "a rank (A, or 2 to 10)"
        } else {
            "a rank (A, 2 to 10, J, Q or K)"
        };
        let layout = match self.header.names {
            Some(_) => format!("in Luogu's layout a card is a suit (a to d), then {ranks}"),
            None => format!("a card is {ranks}, then a suit (a to d)"),
        };
        line.error_in(
            token,
            match read {
                Some(card) if card.rank > self.rules.ranks() => {
                    format!("{} is not in the deck: {layout}", quoted(token))
                }
                Some(card) => format!(
                    "strict: write the card {} as `{}`",
                    quoted(token),
                    self.header.spell(card)
                ),
                None => format!("{} is not a card: {layout}", quoted(token)),
            },
        )
    }
}

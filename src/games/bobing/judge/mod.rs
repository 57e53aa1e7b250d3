//! The judge's format: `n m a b c d`, then a line for each turn, blank where it is skipped.

mod explain;
mod generate;

use std::io::{self, Write};

use rand_xoshiro::Xoshiro256PlusPlus;

use super::rules::{Effect, Game, Prize, Roll, Seat, Turn};
use super::{INFO, Rules};
use crate::base::{counted, quoted};
use crate::judge::{Answer, Case, Judge, Recipe, Step, is_numbers, write_numbers};
use crate::rules::GameInfo;
use crate::text::{Line, Lines, Window};
use crate::{Error, Input, Replay, Result};

/// The statement's limits on players, turns and stock, and ours.
const STATEMENT: [u64; 3] = [1_000_000, 1_000_000, 1_000_000_000];
const LIMITS: [u64; 3] = [10_000_000, 1_000_000_000_000, 4_000_000_000];

/// Plays a judge input: Codeforces Gym 103107 B. Memory follows the number of players.
///
/// ```
/// use oddsmith::{Input, bobing};
///
/// let input = Input::new("input", "2 2 1 1 1 1\n#4#4#4#4#2#3\n#1#2#3#4#5#6\n".as_bytes());
/// let replay = bobing::replay(&bobing::Rules::default(), input)?;
/// assert_eq!(replay.to_string(), "1 0 0 0 0 0\n0 1 0 0 0 0\n");
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn replay(rules: &Rules, input: Input) -> Result<Replay> {
    judge(rules).replay(input)
}

pub(crate) fn judge(rules: &Rules) -> Box<dyn Judge> {
    Box::new(BoBing { rules: rules.clone(), effects: rules.effects() })
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    lines.first().is_some_and(|line| is_numbers(line, 6))
        && lines.get(1).is_none_or(|line| line.starts_with('#'))
}

struct BoBing {
    rules: Rules,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy)]
struct Header {
    players: usize,
    turns: u64,
    stock: [u32; 4],
}

impl Header {
    fn read(lines: &mut Lines) -> Result<Self> {
        let layout =
            "`n m a b c d`: players, turns, and the stock of SanHong, SiJin, ErJu and YiXiu";
        let line = lines.expect(|| "the first line, `n m a b c d`,".into())?;
        let [players, turns, stocks @ ..] = line.split::<6>(layout)?;
        let [most_players, most_turns, most_stock] = if line.strict { STATEMENT } else { LIMITS };
        let mut header = Self {
            players: line.whole(players, "the number of players", 1..=most_players)? as usize,
            turns: line.whole(turns, "the number of turns", 0..=most_turns)?,
            stock: [0; 4],
        };
        for (stock, token) in header.stock.iter_mut().zip(stocks) {
            *stock =
                line.whole(token, "the stock of a prize", u64::from(line.strict)..=most_stock)?
                    as u32;
        }
        Ok(header)
    }

    fn game(self, rules: &Rules) -> Game<'_> {
        Game::new(rules, self.players, rules.setup.stock.with(Some(self.stock)))
    }
}

/// Six dice as written, with 0 for one that left the bowl.
#[derive(Clone, Copy, PartialEq)]
struct Throw([u8; 6]);

impl Throw {
    /// A throw in exactly the judge's spelling, with its length.
    #[inline]
    fn parse_clean(bytes: &Window) -> Option<(Self, usize)> {
        let (mut dice, mut is_clean) = ([0; 6], true);
        for (die, &[mark, digit]) in dice.iter_mut().zip(bytes.as_chunks().0) {
            *die = digit.wrapping_sub(b'0');
            is_clean &= (mark == b'#') & (*die <= 6);
        }
        is_clean.then_some((Self(dice), 12))
    }

    fn parse(line: &Line) -> Result<Self> {
        let layout = "a roll is six dice, such as `#1#2#3#4#5#6`";
        let Some(dice) = line.text.trim_ascii().strip_prefix('#') else {
            return Err(line.error(layout));
        };
        let die = |token: &str| match token.trim_ascii().as_bytes() {
            &[digit @ b'0'..=b'6'] if !line.strict || token.len() == 1 => Ok(digit - b'0'),
            _ => Err(line.error_in(
                token,
                format!("a die must be one digit from 0 to 6, not {}", quoted(token)),
            )),
        };
        let dice = dice.split('#').map(die).collect::<Result<Vec<u8>>>()?;
        dice[..]
            .try_into()
            .map(Self)
            .map_err(|_| line.error(format!("{layout}, but this one has {}", dice.len())))
    }

    #[inline]
    fn roll(self) -> Option<Roll> {
        self.0.iter().fold(true, |inside, &die| inside & (die != 0)).then_some(Roll(self.0))
    }
}

/// One line of the game: a throw, or with `None` a skipped turn.
struct Event {
    /// From 1.
    turn: u64,
    player: usize,
    /// The throw's line number, what was thrown, and what came of it.
    throw: Option<(u64, Throw, Turn)>,
}

/// The first place where blank lines and skipped turns disagree. That is no error by itself, but
/// it is the best clue to a wrong number of rolls.
#[derive(Default)]
struct Disagreement(Option<(u64, &'static str)>);

impl Disagreement {
    /// Compares the blank lines and the skips before line `next`.
    #[inline]
    fn note(&mut self, next: u64, blanks: u64, skips: u64) {
        if blanks != skips && self.0.is_none() {
            self.0 = Some(match blanks.checked_sub(skips) {
                Some(surplus) => {
                    (next - surplus, "this line is blank, but no turn is skipped here")
                }
                None => (next, "a turn is skipped here, but the line is not blank"),
            });
        }
    }

    fn blame(&self, lines: &Lines, line: u64, fault: String) -> Error {
        match self.0 {
            Some((first, cause)) => lines.error_at(
                first,
                format!(
                    "{fault}; blank lines and skipped turns first disagree on line {first}: {cause}"
                ),
            ),
            None => lines.error_at(line, fault),
        }
    }
}

impl BoBing {
    /// Plays the whole input, showing `observe` each turn.
    #[inline]
    fn play(
        &self,
        lines: &mut Lines,
        mut observe: impl FnMut(Event) -> io::Result<()>,
    ) -> Result<(Header, Game<'_>)> {
        let header = Header::read(lines)?;
        let (mut game, mut disagreement) = (header.game(&self.rules), Disagreement::default());
        let declared = counted(header.turns, "turn");
        loop {
            let mut skips = 0;
            let (mut turn, mut player) = (game.turns + 1, game.current);
            while game.turns < header.turns && game.skip_if_due() {
                observe(Event { turn, player, throw: None })?;
                (skips, turn, player) = (skips + 1, game.turns + 1, game.current);
            }
            let is_over = game.turns == header.turns;
            let throw = match lines.next_clean(Throw::parse_clean) {
                Some(throw) => Some((lines.number(), (!is_over).then_some(throw))),
                None => match lines.next_after_blanks()? {
                    Some(line) if is_over => Some((line.number, None)),
                    Some(line) => Some((line.number, Some(Throw::parse(&line)?))),
                    None => None,
                },
            };
            let number = throw.map_or(lines.number() + 1, |(number, _)| number);
            disagreement.note(number, lines.blanks(), skips);
            if let (true, Some((line, cause))) = (lines.is_strict(), disagreement.0) {
                return Err(lines.error_at(line, format!("strict: {cause}")));
            }
            let fault = match throw {
                Some((_, Some(throw))) => {
                    let outcome = game.play(throw.roll().map(|roll| self.effects[roll.index()]));
                    observe(Event { turn, player, throw: Some((number, throw, outcome)) })?;
                    continue;
                }
                None if is_over => return Ok((header, game)),
                None => format!(
                    "too few rolls: the input ends before turn {turn} of the {declared} declared"
                ),
                Some(_) => format!("too many rolls: line {number} is past the {declared} declared"),
            };
            return Err(disagreement.blame(lines, number, fault));
        }
    }
}

impl Judge for BoBing {
    fn game(&self) -> &'static GameInfo {
        &INFO
    }

    fn answer(&self, lines: &mut Lines) -> Result<Replay> {
        let (header, game) = self.play(lines, |_| Ok(()))?;
        let standings =
            Standings { players: header.players, leader: game.leader(None), seats: game.seats };
        Ok(Replay { answer: Box::new(standings), warnings: Default::default() })
    }

    fn step_columns(&self) -> &'static [&'static str] {
        &explain::COLUMNS
    }

    fn explain(
        &self,
        lines: &mut Lines,
        show: &mut dyn FnMut(Step) -> io::Result<()>,
    ) -> Result<()> {
        let (_, game) = self.play(lines, |event| show(explain::turn(&self.rules, &event)))?;
        Ok(show(explain::crowning(&game))?)
    }

    fn generate(
        &self,
        recipe: &Recipe,
        rng: &mut Xoshiro256PlusPlus,
        out: &mut dyn Write,
    ) -> Result<()> {
        generate::random(&self.rules, recipe, rng, out)
    }

    fn largest(&self) -> Recipe {
        Recipe { players: Some(STATEMENT[0]), size: Some(STATEMENT[1]), ..Recipe::default() }
    }

    fn case(&self, lines: &mut Lines) -> Result<Box<dyn Case>> {
        let mut throws = Vec::new();
        let (header, _) = self.play(lines, |event| {
            throws.push(event.throw.map_or(generate::BLANK, |(_, throw, _)| throw));
            Ok(())
        })?;
        Ok(Box::new(generate::Script { rules: self.rules.clone(), header, throws }))
    }
}

struct Standings {
    players: usize,
    seats: Vec<Seat>,
    leader: Option<usize>,
}

impl Answer for Standings {
    fn write_line(&self, index: usize, line: &mut Vec<u8>) -> bool {
        if index < self.players {
            let [a, b, c, d, e] = self.seats.get(index).map_or([0; 5], |seat| seat.won.0);
            let crown = u32::from(self.leader == Some(index));
            write_numbers(line, &[crown, a, b, c, d, e]);
        }
        index < self.players
    }

    fn describe(&self, line: usize, item: Option<usize>) -> String {
        format!("player {}'s {}", line + 1, item.map_or("prizes", |item| Prize::COLUMNS[item]))
    }
}

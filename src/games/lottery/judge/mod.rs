//! The judge's format: the number of tickets, the draw, then a ticket on each line. The answer is
//! the number of tickets in each tier. Under other rules, bonus and extra numbers come last.

mod generate;

use std::io::{self, Write};

use itertools::Itertools;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::rules::{Balls, Draw, Matches, Ticket};
use super::{INFO, Rules};
use crate::base::counted;
use crate::judge::{Answer, Case, Judge, Recipe, Step, is_numbers, write_numbers};
use crate::rules::GameInfo;
use crate::text::{Line, Lines};
use crate::{Cell, Input, Replay, Result};

/// The statement's limit on tickets, and ours.
const STATEMENT: u64 = 999;
const LIMIT: u64 = 1_000_000_000_000;

/// Plays a judge input: Luogu P2550. Memory does not grow with the input.
///
/// ```
/// use oddsmith::{Input, lottery};
///
/// let input = Input::new("input", "1\n1 2 3 4 5 6 7\n9 8 7 6 5 4 3\n".as_bytes());
/// assert_eq!(lottery::replay(&lottery::Rules::default(), input)?.to_string(), "0 0 1 0 0 0 0\n");
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub fn replay(rules: &Rules, input: Input) -> Result<Replay> {
    judge(rules).replay(input)
}

pub(crate) fn judge(rules: &Rules) -> Box<dyn Judge> {
    Box::new(Lottery(rules.clone()))
}

pub(super) fn recognises(lines: &[&str]) -> bool {
    matches!(lines, [count, draw, ..] if is_numbers(count, 1) && is_numbers(draw, 7))
}

struct Lottery(Rules);

/// One ticket of the input.
struct Event {
    /// From 1.
    number: u64,
    line: u64,
    ticket: Ticket,
    draw: Draw,
}

impl Lottery {
    /// Reads a line of so many main, bonus and extra numbers.
    #[inline]
    fn numbers(&self, line: &Line, counts: [u8; 3], what: &str) -> Result<Draw> {
        let (drums, mut tokens) = (self.0.drums, line.tokens());
        let miscounted = |token| {
            line.miscounted(
                token,
                &format!("{what} of {}", counted(counts.iter().sum::<u8>(), "number")),
            )
        };
        let mut read = |mut balls: Balls, count: u8, drum: u8| {
            for _ in 0..count {
                balls.read(
                    line,
                    tokens.next().ok_or_else(|| miscounted(line.end()))?,
                    "a number",
                    drum,
                )?;
            }
            Ok::<_, crate::Error>(balls)
        };
        let main = read(Balls::default(), counts[0], drums.main.balls)?;
        let bonus = read(main, counts[1], drums.main.balls)?.without(main);
        let extra = read(Balls::default(), counts[2], drums.extra.balls)?;
        tokens.next().map_or(Ok(Draw { main, bonus, extra }), |surplus| Err(miscounted(surplus)))
    }

    /// Reads the whole input, showing `observe` each ticket.
    #[inline]
    fn play(
        &self,
        lines: &mut Lines,
        mut observe: impl FnMut(Event) -> io::Result<()>,
    ) -> Result<Draw> {
        let drums = self.0.drums;
        let line = lines.expect(|| "the first line, the number of tickets,".into())?;
        let [count] = line.split("the number of tickets alone")?;
        let count = line.whole(
            count,
            "the number of tickets",
            if line.strict { 1..=STATEMENT } else { 0..=LIMIT },
        )?;
        let draw = self.numbers(
            &lines.expect(|| "the draw".into())?,
            [drums.main.drawn, drums.bonus, drums.extra.drawn],
            "a draw",
        )?;
        for number in 1..=count {
            let line = lines.expect(|| format!("ticket {number} of the {count} declared"))?;
            let Draw { main, extra, .. } =
                self.numbers(&line, [drums.main.picks, 0, drums.extra.picks], "a ticket")?;
            observe(Event { number, line: line.number, ticket: Ticket { main, extra }, draw })?;
        }
        lines.expect_end(&counted(count, "ticket")).map(|()| draw)
    }

    fn step(&self, Event { number, line, ticket, draw }: Event) -> Step {
        let (rules, missed) = (
            &self.0,
            Ticket {
                main: ticket.main.without(draw.main).without(draw.bonus),
                extra: ticket.extra.without(draw.extra),
            },
        );
        let hits = Ticket {
            main: ticket.main.without(missed.main),
            extra: ticket.extra.without(missed.extra),
        };
        let (pattern, tier) = (
            rules.drums.spell(Matches::of(ticket, draw)),
            rules.tier_name(rules.tier(ticket, draw)),
        );
        let shown = if hits == Ticket::default() { String::new() } else { format!(" ({hits})") };
        let words = format!("ticket {number}: {ticket} matches {pattern}{shown}: {tier}");
        let cells = vec![
            Cell::whole(number),
            Cell::whole(line),
            Cell::text(ticket),
            Cell::text(hits),
            Cell::Text(pattern),
            Cell::text(tier),
        ];
        Step { cells, words, details: Vec::new() }
    }
}

impl Judge for Lottery {
    fn game(&self) -> &'static GameInfo {
        &INFO
    }

    fn answer(&self, lines: &mut Lines) -> Result<Replay> {
        let mut wins = vec![0; self.0.tiers.len() + 1];
        self.play(lines, |event| {
            wins[self.0.tier(event.ticket, event.draw)] += 1;
            Ok(())
        })?;
        let tiers = self.0.tiers.iter().map(|tier| tier.name.clone()).zip(wins).collect_vec();
        Ok(Replay { answer: Box::new(Wins(tiers)), warnings: Default::default() })
    }

    fn step_columns(&self) -> &'static [&'static str] {
        &["ticket", "line", "numbers", "matched", "pattern", "tier"]
    }

    fn explain(
        &self,
        lines: &mut Lines,
        show: &mut dyn FnMut(Step) -> io::Result<()>,
    ) -> Result<()> {
        self.play(lines, |event| show(self.step(event))).map(drop)
    }

    fn generate(
        &self,
        recipe: &Recipe,
        rng: &mut Xoshiro256PlusPlus,
        out: &mut dyn Write,
    ) -> Result<()> {
        generate::random(&self.0, recipe, rng, out)
    }

    fn largest(&self) -> Recipe {
        Recipe { size: Some(STATEMENT), ..Recipe::default() }
    }

    fn case(&self, lines: &mut Lines) -> Result<Box<dyn Case>> {
        // The numbers are kept as written, since a solution may go wrong on their order.
        let mut rows = Vec::new();
        while let Some(line) = lines.next_after_blanks()? {
            rows.push(line.tokens().join(" "));
        }
        Ok(Box::new(generate::Script(rows.into_iter().skip(1).collect())))
    }
}

/// Each tier's name and count.
struct Wins(Vec<(String, u64)>);

impl Answer for Wins {
    fn write_line(&self, index: usize, line: &mut Vec<u8>) -> bool {
        if index == 0 {
            write_numbers(line, &self.0.iter().map(|&(_, count)| count).collect_vec());
        }
        index == 0
    }

    fn describe(&self, _: usize, item: Option<usize>) -> String {
        item.map_or("the tickets in each tier".into(), |tier| {
            format!("the tickets that win the {} prize", self.0[tier].0)
        })
    }
}

//! Draws as the user types them, such as `3 11 27 36 62 + 24`.

use super::{History, When, multiplier};
use crate::base::{Error, Fact, Result, Value, fact, out_of_range};
use crate::games::lottery::rules::{Draw, Rules};
use crate::games::lottery::tickets::tokens::{Kind, spanned, tokens};
use crate::text::plain;

impl History {
    /// Each draw's line is its place in the list.
    pub fn typed(rules: &Rules, draws: &[impl AsRef<str>]) -> Result<Self> {
        let mut history = Self::new(String::new(), rules.drums);
        for (line, text) in (1..).zip(draws) {
            let text: String = text.as_ref().chars().filter_map(plain).collect();
            let (draw, multiplier) = read(rules, &text).map_err(|cause| {
                let cause = fact!("draw-unreadable", draw = Value::token(&text), cause);
                Error::invalid(cause).about_setting("draw")
            })?;
            history.push(line, &When::Unknown, draw, multiplier);
        }
        match history.len() {
            0 => Err(Error::invalid(fact!("backtest-needs-draws"))),
            _ => Ok(history),
        }
    }
}

fn read(rules: &Rules, text: &str) -> Result<(Draw, Option<u32>), Fact> {
    let drums = rules.drums;
    let [main, bonus, extra] = [drums.main.drawn, drums.bonus, drums.extra.drawn].map(usize::from);
    let miscounted = || fact!("draw-miscounted", main, bonus, extra);
    let (tokens, mut numbers, mut multiplied) = (tokens(text), Vec::new(), None);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number(number) => {
                let drum = if numbers.len() < main + bonus { drums.main } else { drums.extra };
                let ball = u8::try_from(number).map_err(|_| {
                    out_of_range(fact!("draw-ball"), Value::token(token.text), &drum.range())
                });
                numbers.push(ball?);
            }
            Kind::Word | Kind::Times(_)
                if numbers.len() == main + bonus + extra && rules.multiplier_is_drawn() =>
            {
                multiplied = multiplier(rules, spanned(text, &tokens[at..]))?;
                break;
            }
            _ if token.is_wordy() => {
                return Err(fact!("ticket-not-a-number", word = Value::token(token.text)));
            }
            Kind::Dash | Kind::Close => {}
            _ if [0, main, main + bonus].contains(&numbers.len()) => {}
            _ => return Err(miscounted()),
        }
    }
    if numbers.len() != main + bonus + extra {
        return Err(miscounted());
    }
    let draw = rules.draw(&numbers[..main], &numbers[main..main + bonus], &numbers[main + bonus..]);
    Ok((draw.map_err(|error| error.cause().clone())?, multiplied))
}

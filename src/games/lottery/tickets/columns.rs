//! Rows of tickets under a header, which says what each cell is.

use itertools::Itertools;

use super::headings::{DATE, LABEL, MULTIPLIER, NUMBERED, REMARKS, SECOND_BALLS, STAKE, is_series};
use super::notation::Notation;
use super::tokens::{Key, Kind, Token, count_numbers, tokens};
use crate::base::{Result, Value, fact};
use crate::games::lottery::rules::Drums;
use crate::text::sheet::{Form, Row};

/// Numbers are read in this order, whatever the order of the columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    MainBankers,
    /// One of a series such as `Ball 1`, or named for the main drum.
    Main,
    Unknown,
    ExtraBankers,
    Extra,
    Stake,
    Name,
    /// The ticket's own number, which labels it if nothing else does.
    Id,
    Remark,
}

pub struct Columns(Vec<(Role, String)>);

fn role(heading: &str) -> Role {
    match Key::starting(heading).map(|(key, _)| key) {
        _ if MULTIPLIER.has(heading) || REMARKS.has(heading) || DATE.has(heading) => Role::Remark,
        _ if STAKE.has(heading) => Role::Stake,
        _ if LABEL.has(heading) => Role::Name,
        _ if NUMBERED.has(heading) => Role::Id,
        Some(Key { is_extra: Some(true), is_banker: true }) => Role::ExtraBankers,
        Some(Key { is_banker: true, .. }) => Role::MainBankers,
        Some(Key { is_extra: None | Some(false), .. }) => Role::Main,
        Some(_) => Role::Extra,
        None if SECOND_BALLS.has(heading) => Role::Extra,
        None => Role::Unknown,
    }
}

impl Columns {
    /// `None` if the row is only a title.
    pub fn of(header: &Row, drums: Drums) -> Option<Self> {
        let (headings, picks) = (header.cells().collect_vec(), usize::from(drums.main.picks));
        let mut roles = headings.iter().map(|heading| role(heading)).collect_vec();
        let is_series = |run: &[&str]| is_series(run.iter().copied());
        let series = headings.windows(picks.max(2)).position(is_series);
        if let Some(start) = series {
            // A bare number goes on with a series only if it is the next.
            let goes_on = |&end: &usize| {
                is_series(&headings[start..=end]) && (end == start || headings[end] != "1")
            };
            (start..headings.len()).take_while(goes_on).for_each(|at| roles[at] = Role::Main);
        }
        // Where all that is left is headed like `Mega Millions`, that is the game's name.
        if !roles.iter().any(|role| *role <= Role::Unknown) {
            roles.iter_mut().filter(|it| **it == Role::Extra).for_each(|it| *it = Role::Unknown);
        }
        let is_header = match header.form {
            Form::Words => series.is_some(),
            Form::Keys => true,
            _ => headings.iter().filter(|it| it.contains(char::is_alphanumeric)).count() > 1,
        };
        is_header
            .then(|| Self(roles.into_iter().zip(headings.into_iter().map(Into::into)).collect()))
    }

    pub fn cover(&self, row: &Row) -> bool {
        match row.form {
            Form::Words => row.len() == self.0.len(),
            Form::Delimited => row.len() > 1 && row.width() <= self.0.len(),
            Form::Cells | Form::Keys => true,
        }
    }

    /// The row as a ticket's tokens, with its label. `notation` is of the row as cells.
    pub fn tokens<'a>(
        &self,
        notation: &Notation<'a>,
        row: &'a Row,
    ) -> Result<(Vec<Token<'a>>, &'a str)> {
        let [picks, extra] = notation.picks();
        let mut cells = Vec::new();
        for (column, cell) in row.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let (role, heading) =
                self.0.get(column).map_or((Role::Unknown, ""), |it| (it.0, &it.1[..]));
            let tokens = tokens(cell);
            let numbers = count_numbers(&notation.without_dates(&tokens));
            let is_words = tokens.iter().any(|it| it.kind == Kind::Word) && numbers < picks.min(3);
            let role = match role {
                Role::Id if numbers >= picks.max(2) => Role::Unknown,
                Role::Unknown if is_words && column == 0 => Role::Id,
                Role::Unknown | Role::Extra if is_words || tokens.iter().all(Token::is_key) => {
                    Role::Remark
                }
                role => role,
            };
            cells.push(Cell { role, column, heading, text: cell, tokens });
        }
        self.settle_unknown(notation, &mut cells, picks, extra)?;
        cells.sort_by_key(|cell| cell.role);

        let (mut all, mut previous) = (Vec::new(), Role::Main);
        for Cell { role, text, tokens, .. } in &cells {
            let key = |is_extra, is_banker| Kind::Key(Key { is_extra: Some(is_extra), is_banker });
            let (key, tokens) = match (*role, &tokens[..]) {
                (Role::Stake, &[Token { kind: Kind::Number(times) | Kind::Times(times), .. }]) => {
                    (Some(Kind::Times(times)), &[][..])
                }
                (Role::Stake, _) => {
                    return Err(notation.not_a_number(&Token { kind: Kind::Slip, text }));
                }
                (Role::Name | Role::Id | Role::Remark, _) => continue,
                (role, tokens) if role == previous => (None, tokens),
                (Role::MainBankers, tokens) => (Some(key(false, true)), tokens),
                (Role::Main | Role::Unknown, tokens) => (Some(key(false, false)), tokens),
                (Role::ExtraBankers, tokens) => (Some(key(true, true)), tokens),
                (Role::Extra, tokens) => (Some(key(true, false)), tokens),
            };
            all.extend(
                key.map(|kind| Token { kind, text }).into_iter().chain(tokens.iter().copied()),
            );
            previous = *role;
        }
        let label = cells.iter().find(|cell| matches!(cell.role, Role::Name | Role::Id));
        Ok((all, label.map_or("", |cell| cell.text)))
    }

    /// Numbers under unknown headings must be just what the ticket lacks: any more could be an id
    /// or a price as easily as a system ticket's.
    fn settle_unknown(
        &self,
        notation: &Notation,
        cells: &mut [Cell],
        picks: usize,
        extra: usize,
    ) -> Result<()> {
        let count = |cells: &[Cell], roles: &[Role]| -> usize {
            cells
                .iter()
                .filter(|it| roles.contains(&it.role))
                .map(|it| count_numbers(&it.tokens))
                .sum()
        };
        if count(cells, &[Role::Main]) == 0 {
            let lists = cells.iter_mut().filter(|it| it.role == Role::Unknown);
            lists
                .into_iter()
                .find(|it| count_numbers(&it.tokens) >= picks)
                .into_iter()
                .for_each(|it| it.role = Role::Main);
        }
        let (main, given) =
            (count(cells, &[Role::MainBankers, Role::Main]), count(cells, &[Role::Extra]));
        let last_main = cells.iter().rfind(|it| it.role == Role::Main).map(|it| it.column);
        let lacking = if given > 0 { 0 } else { extra };
        let unknown = count(cells, &[Role::Unknown]);
        for cell in cells.iter_mut().filter(|it| it.role == Role::Unknown) {
            cell.role = match last_main {
                _ if count_numbers(&cell.tokens) == 0
                    && cell.tokens.iter().all(|it| it.kind != Kind::Slip) =>
                {
                    Role::Remark
                }
                None if unknown <= picks + lacking || main > 0 => Role::Main,
                Some(last) if cell.column > last && main == picks && unknown <= lacking => {
                    Role::Extra
                }
                Some(last) if cell.column > last && main + unknown == picks => Role::Main,
                _ if cell.heading.is_empty() && cell.column == 0 => Role::Id,
                _ => {
                    let cause = fact!("ticket-other-columns", heading = Value::token(cell.heading));
                    return Err(notation
                        .line
                        .error_in(cell.text, cause)
                        .help(fact!("ticket-name-columns")));
                }
            };
        }
        Ok(())
    }
}

struct Cell<'a, 'h> {
    role: Role,
    column: usize,
    heading: &'h str,
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

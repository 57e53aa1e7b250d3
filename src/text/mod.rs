//! Text as people save it: decoding, lines, numbers, dates, and errors that point at a token.
//! Every file a user writes comes in through here.

mod date;
mod decode;
mod excerpt;
mod input;
mod lines;
mod number;

pub use date::{Date, DateOrder};
pub(crate) use date::{DateParts, is_month, is_weekday};
pub(crate) use decode::plain;
pub(crate) use excerpt::{excerpt, printable, quoted, suggestion};
pub use input::Input;
pub(crate) use lines::{Line, Lines, Window};
pub(crate) use number::{counted, grouped, out_of_range, parse_decimal, parse_whole};

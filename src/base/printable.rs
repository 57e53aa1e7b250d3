//! A user's text, made safe and short enough to show in a message.

use std::borrow::Cow;

/// Escapes what would move a terminal's cursor or reorder its text.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_to_show = |it: char| {
        it.is_control() || matches!(it, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(unsafe_to_show) {
        return text.into();
    }
    let escape =
        |it: char| if unsafe_to_show(it) { it.escape_default().to_string() } else { it.into() };
    text.chars().map(escape).collect::<String>().into()
}

pub(crate) fn cut(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((at, _)) => format!("{}...", &text[..at]).into(),
        None => text.into(),
    }
}

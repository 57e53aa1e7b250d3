//! A user's text, made safe and short enough to show in a message.

use std::borrow::Cow;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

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

fn cut(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((at, _)) => format!("{}...", &text[..at]).into(),
        None => text.into(),
    }
}

/// A token in backticks.
pub(crate) fn quoted(token: &str) -> String {
    format!("`{}`", printable(&cut(token, 40)))
}

/// The part of a line around `span`, with carets under the span.
pub(crate) fn excerpt(number: u64, line: &str, span: Range<usize>) -> String {
    let start = line.floor_char_boundary(span.start);
    let end = line.floor_char_boundary(span.end).max(start);
    let before = match line[..start].char_indices().nth_back(30) {
        Some((at, _)) => format!("...{}", &line[at..start]),
        None => line[..start].to_owned(),
    };
    let [before, token, after] = [&before[..], &cut(&line[start..end], 50), &cut(&line[end..], 20)]
        .map(|part| printable(&part.replace('\t', " ")).into_owned());
    let gutter = format!("  line {number}");
    let carets = "^".repeat(token.width().max(1));
    let (margin, indent) = (" ".repeat(gutter.len()), " ".repeat(before.width()));
    format!("{gutter} | {before}{token}{after}\n{margin} | {indent}{carets}")
}

/// Offers the choice nearest to a mistyped word, and lists them all.
pub(crate) fn suggestion<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word = cut(word, 40).to_lowercase();
    let choices: Vec<&str> = choices.into_iter().collect();
    let likeness = |choice: &str| strsim::jaro_winkler(&word, &choice.to_lowercase());
    let nearest = choices.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|choice| likeness(choice) > 0.7) {
        Some(nearest) => {
            format!("did you mean `{nearest}`? The choices are {}", choices.join(", "))
        }
        None => format!("the choices are {}", choices.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn carets_line_up_under_wide_and_escaped_text() {
        let shown = excerpt(7, "状元\x1b x y", 8..9);
        assert_eq!(shown, "  line 7 | 状元\\u{1b} x y\n         |            ^");
    }

    #[test]
    fn long_lines_are_cut_on_both_sides() {
        let shown = excerpt(1, &"ab".repeat(5000), 5000..5002);
        assert!(shown.len() < 130 && shown.matches("...").count() == 2, "{shown}");
    }
}

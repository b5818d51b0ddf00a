//! Users' text, made fit to be shown.

use crate::formats::one_line_within;

/// The most characters of a name that are shown, or can be typed.
pub const LONGEST_NAME: usize = 120;

/// A name that a user gave, fit to be laid out on one line. Files may hold names of any length.
pub fn name(name: &str) -> String {
    one_line_within(name, LONGEST_NAME)
}

/// A [`name`] without the spaces round it, or "Untitled" if it is blank. It is never looked up among the shipped names.
pub fn titled(given: &str) -> String {
    if given.trim().is_empty() { tr!(library_untitled).to_owned() } else { name(given.trim()) }
}

/// No more than `most` characters of a text, and an ellipsis if it goes on. The rest is never read.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The opening of a text of any length, on one line.
pub fn opening(text: &str) -> String {
    name(&excerpt(text, LONGEST_NAME - 1).replace(char::is_whitespace, " "))
}

/// The most characters of a comment or a description that are shown, or can be typed.
pub const LONGEST_TEXT: usize = 10_000;

/// A user's text of many lines, with nothing in it that could steer what stands round it.
pub fn as_text(text: &str) -> String {
    text.replace('\t', " ").lines().map(|line| one_line_within(line, usize::MAX)).collect::<Vec<_>>().join("\n")
}

/// The same to be laid out: whole if it could have been typed here, and otherwise its opening.
pub fn paragraphs(text: &str) -> String {
    let is_whole = text.chars().nth(LONGEST_TEXT).is_none();
    as_text(&excerpt(text, if is_whole { LONGEST_TEXT } else { LONGEST_TEXT / 10 }))
}

//! Makes a user's text or path safe to show in a message or a terminal.

use std::ffi::OsStr;

/// The usual limit in characters. It has room for any reasonable name or path.
const USUAL_LENGTH: usize = 300;

/// A text or path as one short line. Characters that could control a terminal or reorder other text are escaped.
pub fn one_line(text: impl AsRef<OsStr>) -> String {
    one_line_within(text, USUAL_LENGTH)
}

/// Like [`one_line`], but it keeps at most `most` characters of the text.
pub fn one_line_within(text: impl AsRef<OsStr>, most: usize) -> String {
    let text = text.as_ref().to_string_lossy();
    let mut line = String::new();
    for character in shortened(&text, most) {
        if steers(character) {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

/// The characters of a text, with its middle left out if it has more than `most`.
///
/// The end is kept because a path ends in its file's name, and a message in its cause.
fn shortened(text: &str, most: usize) -> Vec<char> {
    let is_too_long = text.chars().nth(most).is_some();
    if !is_too_long {
        return text.chars().collect();
    }
    let mut ending: Vec<char> = text.chars().rev().take(most / 2).collect();
    ending.reverse();
    let mut kept: Vec<char> = text.chars().take(most / 2).collect();
    kept.push('…');
    kept.extend(ending);
    kept
}

/// Whether a character is a control, a line separator, or a mark that changes the direction of writing.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

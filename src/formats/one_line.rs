//! Users' text and paths, made safe to show.

use std::ffi::OsStr;

/// Room for any reasonable name or path.
const USUAL_LENGTH: usize = 300;

/// Any text or path as one short line that cannot steer a terminal or reorder what stands beside it.
pub fn one_line(text: impl AsRef<OsStr>) -> String {
    one_line_within(text, USUAL_LENGTH)
}

/// Like [`one_line`], from at most `most` characters. The middle is left out, since a path ends in
/// its name and a message in its cause.
pub fn one_line_within(text: impl AsRef<OsStr>, most: usize) -> String {
    let text = text.as_ref().to_string_lossy();
    let characters: Vec<char> = match text.chars().nth(most) {
        None => text.chars().collect(),
        Some(_) => {
            let ending: Vec<char> = text.chars().rev().take(most / 2).collect();
            text.chars().take(most / 2).chain(['…']).chain(ending.into_iter().rev()).collect()
        }
    };
    let visible = |it: char| if steers(it) { it.escape_default().to_string() } else { it.to_string() };
    characters.into_iter().map(visible).collect()
}

/// Controls, line separators, and the marks that embed, override or isolate a direction of writing.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

//! Quotes a part of what someone typed, which may be long and may hold any character.

/// The most characters that are quoted.
const LONGEST: usize = 40;

/// The start of a text, with its invisible characters spelt out.
pub fn typed(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        if character.is_ascii_graphic() {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    shown
}

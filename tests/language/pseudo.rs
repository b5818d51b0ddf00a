//! A made-up language: English with an accent on every vowel, and 40% longer.

use std::borrow::Cow;

const PLAIN: &str = "aeiouyAEIOUY";
const ACCENTED: &str = "àéîöûýÀÉÎÖÛÝ";

/// What stays as it is in every language: the names of languages, of the Alt key, of files and of folders, and the notation's words.
const KEPT: [&str; 9] = ["Deutsch", "English", "Español", "Alt", "pass", "ron", "kav", "battlefields", "houses"];

fn accented(letter: char) -> Option<char> {
    ACCENTED.chars().nth(PLAIN.find(letter)?)
}

/// The added length is shared out among the vowels, which are repeated.
pub fn respell(text: &str) -> Cow<'_, str> {
    let mut extra = (text.chars().count() * 2).div_ceil(5);
    let mut vowels = text.chars().filter_map(accented).count();
    let mut respelt = String::new();
    for letter in text.chars() {
        let Some(vowel) = accented(letter) else {
            respelt.push(letter);
            continue;
        };
        let share = extra.div_ceil(vowels);
        respelt.extend(std::iter::repeat_n(vowel, 1 + share));
        extra -= share;
        vowels -= 1;
    }
    Cow::Owned(respelt)
}

/// Roughly the English of a text in the made-up language, for reports. Double vowels come back single.
pub fn english(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.dedup_by(|one, other| one == other && ACCENTED.contains(*one));
    let plain = |letter| ACCENTED.chars().position(|it| it == letter).and_then(|index| PLAIN.chars().nth(index));
    letters.into_iter().map(|letter| plain(letter).unwrap_or(letter)).collect()
}

/// A word of the text that did not come from the catalogue.
pub fn untranslated_word(text: &str) -> Option<&str> {
    let text = text.strip_prefix("Kings & Valleys").unwrap_or(text);
    // A position or a game in notation, and a path, have slashes or a file's ending.
    let is_data = |part: &str| part.contains('/') || part.contains(".ron");
    let is_notation = text.is_ascii() && is_data(text);
    let parts = text.split_whitespace().filter(|part| !is_notation && !is_data(part));
    let mut words = parts.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    words.find(|word| word.len() >= 3 && word.chars().any(|letter| PLAIN.contains(letter)) && !KEPT.contains(word))
}

#[test]
fn the_language_is_longer_and_is_told_from_english() {
    let sentence = "You win by slaying the enemy leader.";
    let respelt = respell(sentence);
    assert!(respelt.chars().count() * 10 >= sentence.len() * 14, "{respelt}");
    assert_eq!(english(&respelt), sentence);
    assert_eq!(untranslated_word(&format!("{respelt} c2-c3xe4, Alt+Z")), None);
    assert_eq!(untranslated_word(&format!("{respelt} White")), Some("White"));
}

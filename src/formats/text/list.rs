//! Cuts a list of structures into its items before any is parsed, so that a broken one spoils no other.

use std::ops::Range;

use super::tokens::{is_space, tokens};

/// An unclosed string or comment is followed to the end of the text. After so many unsound items, each is looked at only
/// as far as the next seems to begin, so that a long list of them takes no longer than a sound one.
const MOST_FULL_SEARCHES: usize = 20;

/// The items of the list that begins at the offset `start`, and the offset at which they end.
///
/// `kinds` are the names that the items may have. It stops after one more than `most` items.
pub fn item_ranges(text: &str, start: usize, kinds: &[&str], most: usize) -> (Vec<Range<usize>>, usize) {
    let mut ranges = Vec::new();
    let mut end = start;
    let mut unsound = 0;
    while ranges.len() <= most
        && let Some(first) = tokens(&text[end..]).find(|token| token.text != ",").filter(|token| token.text != "]")
    {
        let item = end + first.offset;
        let rest = &text[item..];
        let reach = if unsound < MOST_FULL_SEARCHES { None } else { next_opening(rest, kinds) };
        let sound = sound_length(&rest[..reach.unwrap_or(rest.len())], kinds);
        unsound += usize::from(sound.is_none());
        let length = sound.or_else(|| next_opening(rest, kinds)).or_else(|| list_end(rest));
        end = item + length.unwrap_or(rest.len());
        ranges.push(item..end);
    }
    let after_comma =
        tokens(&text[end..]).find(|token| token.text != ",").map_or(text.len(), |token| end + token.offset);
    (ranges, after_comma)
}

/// Where the list seems to end, after a last item that is unsound. In a text that is cut short, the last square
/// bracket may be one of that item's own.
fn list_end(text: &str) -> Option<usize> {
    let end = text.rfind(']')?;
    let line = text[..end].rsplit('\n').next()?;
    (line.matches('[').count() <= line.matches(']').count()).then_some(end)
}

fn is_kind(word: &str, kinds: &[&str]) -> bool {
    kinds.iter().any(|kind| kind.eq_ignore_ascii_case(word))
}

/// The length of the structure that a text opens with. `None` if its brackets or quotation marks do not pair up.
fn sound_length(text: &str, kinds: &[&str]) -> Option<usize> {
    let mut open = Vec::new();
    let mut previous = "";
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        let next = tokens.peek().map_or("", |next| next.text);
        match token.text {
            "(" => open.push(")"),
            "[" => open.push("]"),
            ")" | "]" => {
                open.pop().filter(|&closing| closing == token.text)?;
                if open.is_empty() {
                    return (matches!(next, "," | "]" | "") || is_kind(next, kinds)).then_some(token.offset + 1);
                }
            }
            string if string.starts_with('"') && !matches!(next, "," | ")" | "]") => return None,
            word if next == "(" && !matches!(previous, "" | ":") && is_kind(word, kinds) => return None,
            _ => {}
        }
        previous = token.text;
    }
    None
}

/// Where the next item seems to begin, in a text whose tokens cannot be trusted.
fn next_opening(text: &str, kinds: &[&str]) -> Option<usize> {
    text.match_indices('(').find_map(|(bracket, _)| {
        let up_to_bracket = text[..bracket].trim_end_matches(is_space);
        let before = up_to_bracket.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
        let is_first_of_item = before.trim_end_matches([' ', '\t']).ends_with([',', ')', '\n']);
        (is_first_of_item && is_kind(&up_to_bracket[before.len()..], kinds)).then_some(before.len())
    })
}

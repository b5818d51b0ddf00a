//! Lists and runs of sentences, joined as the language joins them.

use std::fmt::Display;

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |rest, last| tr!(list_and, rest = rest, last = last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |rest, last| tr!(list_or, rest = rest, last = last))
}

/// "a, b, c".
pub fn commas(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |rest, next| tr!(list_comma, rest = rest, next = next))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = impl Display>) -> String {
    let texts = sentences.into_iter().map(|sentence| sentence.to_string()).filter(|text| !text.is_empty());
    texts.reduce(|first, second| tr!(two_sentences, first = first, second = second)).unwrap_or_default()
}

fn joined(items: impl IntoIterator<Item = impl Display>, join_last: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|rest, next| tr!(list_comma, rest = rest, next = next)) {
        Some(rest) => join_last(rest, last),
        None => last,
    }
}

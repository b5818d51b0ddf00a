//! What is said to people, made from the typed values of the layers below. A file a subject.

pub mod advice;
pub mod balance;
pub mod coach;
pub mod review;
pub mod solving;

use std::fmt::Display;

/// "1 turn", "2 turns".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

//! Puts the errors of `ron` into plain words.

use crate::catalogue::{all_of, one_of, sentences};
use crate::engine::Level;
use crate::engine::kings_cross::challenge::Stars;
use crate::formats::error::details;

/// The most characters of a token that a message quotes.
const LONGEST_QUOTED: usize = 30;

/// A cause, and whether it is about the token that was last read or the one that comes next.
pub enum Blame {
    Behind(String),
    Ahead(String),
}

/// The start of a token, for a message.
pub fn quotation(token: &str) -> String {
    token.chars().take(LONGEST_QUOTED).collect()
}

/// Says what is wrong. `next` is the token after the place where `ron` stopped.
pub fn wording(error: &ron::Error, next: Option<&str>) -> Blame {
    let Some(need) = what_is_needed(error) else { return Blame::Behind(what_is_wrong(error)) };
    let surprise = match next {
        Some(next) => &tr!(format_unexpected, text = quotation(next)),
        None => tr!(format_ends_too_soon),
    };
    Blame::Ahead(sentences([surprise, need]))
}

/// The sentence for an error that is about what should have come next.
fn what_is_needed(error: &ron::Error) -> Option<&'static str> {
    use ron::Error::*;
    Some(match error {
        ExpectedComma => tr!(format_needs_comma),
        ExpectedMapColon => tr!(format_needs_colon),
        ExpectedString => tr!(format_needs_string),
        ExpectedInteger => tr!(format_needs_integer),
        ExpectedBoolean => tr!(format_needs_boolean),
        ExpectedArray => tr!(format_needs_list),
        ExpectedArrayEnd => tr!(format_needs_list_end),
        ExpectedStructLike | ExpectedNamedStructLike(_) => tr!(format_needs_opening),
        ExpectedStructLikeEnd | ExpectedOptionEnd => tr!(format_needs_structure_end),
        ExpectedIdentifier | SuggestRawIdentifier(_) => tr!(format_needs_name),
        TrailingCharacters => tr!(format_needs_nothing),
        Eof => tr!(format_needs_closing),
        _ => return None,
    })
}

/// The sentences for an error that is about what was last read.
fn what_is_wrong(error: &ron::Error) -> String {
    use ron::Error::*;
    match error {
        NoSuchStructField { expected, found, .. } => {
            tr!(format_unknown_field, text = quotation(found), fields = all_of(*expected))
        }
        NoSuchEnumVariant { expected, found, .. } => {
            tr!(format_unknown_choice, text = quotation(found), choices = one_of(*expected))
        }
        MissingStructField { field, .. } => tr!(format_missing_field, field = field),
        DuplicateStructField { field, .. } => tr!(format_repeated_field, field = field),
        ExpectedDifferentStructName { expected, found } => {
            tr!(format_wrong_name, name = expected, text = quotation(found))
        }
        ExpectedStringEnd => tr!(format_unclosed_quote).to_owned(),
        UnclosedBlockComment => tr!(format_unclosed_comment).to_owned(),
        InvalidEscape(_) => tr!(format_bad_escape).to_owned(),
        IntegerOutOfBounds => tr!(format_out_of_range).to_owned(),
        InvalidValueForType { expected, .. } if expected == Level::EXPECTED => tr!(format_bad_level).to_owned(),
        InvalidValueForType { expected, .. } if expected == Stars::EXPECTED => tr!(format_bad_stars).to_owned(),
        other => sentences([tr!(format_bad_value), &details(other)]),
    }
}

//! Finds where each game begins in a text that may hold several.

use std::ops::Range;

use super::scanner::{PostedToken, Scanner, is_all_turns, looks_like_a_turn};
use super::surroundings::{ends_in_comment, is_ending, opens_with_tag, position_offset};
use super::tag;
use crate::formats::text::{is_fence, is_space, without_margin};

/// `Some(0)` if a text opens with the tag `FEN`.
pub(crate) fn fen_tag_offset(text: &str) -> Option<usize> {
    tag_name(text.lines().next()?)?.eq_ignore_ascii_case(tag::FEN).then_some(0)
}

/// Where a position stands in a text's first line, if nothing but prose comes before it, as in "Try this one: …".
pub(crate) fn position_in_prose(text: &str) -> Option<usize> {
    let line = text.lines().next()?;
    let offset = position_offset(line)?;
    let is_field_of_a_file = line[..offset].replace(' ', "").to_ascii_lowercase().ends_with("start:\"");
    (is_prose(&line[..offset]) && !is_field_of_a_file && !line.starts_with("//")).then_some(offset)
}

fn tag_name(line: &str) -> Option<&str> {
    if !line.starts_with('[') {
        return None;
    }
    match Scanner::new(line).sound_tokens().next()? {
        (_, PostedToken::Tag(tag)) => Some(tag.name),
        _ => None,
    }
}

fn is_prose(text: &str) -> bool {
    let mut words = text.split(|character| is_space(character) || ".,!?()".contains(character));
    !text.contains(['{', '}', '[', ';']) && !words.any(looks_like_a_turn)
}

/// What a line of the text is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Position,
    FenTag,
    /// A blank line, or one that opens a fence.
    Gap,
    /// A title, or a tag about a whole game. It may belong to the game above or to the one below.
    Heading,
    /// A line of play that ends with a result.
    Ending,
    Play,
}

fn kind_of(line: &str) -> LineKind {
    let ends_game = |word: &str| word == "*" || is_ending(word);
    if line.is_empty() {
        LineKind::Gap
    } else if fen_tag_offset(line).is_some() {
        LineKind::FenTag
    } else if position_in_prose(line).is_some() {
        LineKind::Position
    } else if line.split_whitespace().next_back().is_some_and(ends_game) {
        LineKind::Ending
    } else if opens_with_tag(line) {
        let is_of_a_place = tag_name(line).and_then(tag::of_a_place).is_some();
        if is_of_a_place || is_all_turns(line) { LineKind::Play } else { LineKind::Heading }
    } else if is_prose(line) && !is_all_turns(line) {
        LineKind::Heading
    } else {
        LineKind::Play
    }
}

/// The stretch of the text that each game takes, with its tags. It stops after one more than `most` games.
pub(crate) fn game_ranges(text: &str, most: usize) -> Vec<Range<usize>> {
    let mut starts = Vec::new();
    // How the present game has given its position, for as long as no turn has followed.
    let mut given_by = None;
    // Where the next game would begin: at the first gap after the present game's last line, or after its result.
    let mut cut = None;
    let mut is_in_comment = false;
    let mut is_in_fence = false;
    let mut offset = 0;
    for whole_line in text.split_inclusive('\n') {
        let line = without_margin(whole_line).trim_end();
        let kind = if is_in_comment {
            LineKind::Play
        } else if is_fence(whole_line) {
            is_in_fence = !is_in_fence;
            if is_in_fence { LineKind::Gap } else { LineKind::Play }
        } else {
            kind_of(line)
        };
        match kind {
            // One game may have both a position's line and the tag.
            LineKind::Position | LineKind::FenTag if given_by.is_some_and(|earlier| earlier != kind) => {
                given_by = None;
                cut = None;
            }
            LineKind::Position | LineKind::FenTag => {
                starts.push(if starts.is_empty() { 0 } else { cut.unwrap_or(offset) });
                given_by = Some(kind);
                cut = None;
            }
            LineKind::Gap => cut = cut.or(Some(offset)),
            LineKind::Heading => {}
            LineKind::Ending | LineKind::Play => {
                given_by = None;
                cut = (kind == LineKind::Ending).then_some(offset + whole_line.len());
            }
        }
        if starts.len() > most {
            break;
        }
        if line.contains(['{', '}']) {
            is_in_comment = ends_in_comment(line, is_in_comment);
        }
        offset += whole_line.len();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

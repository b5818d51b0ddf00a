//! Reads a game as text, or turns alone that go on from a position on show.

use super::builder;
use super::scanner::{PostedToken, Scanner};
use super::surroundings::{lines_of_the_game, position_offset, refuse_turns_in_prose};
use super::tag;
use crate::catalogue::{position_error, sentences};
use crate::formats::FileError;
use crate::formats::notation::read_position;
use crate::formats::text::{Source, is_space};
use crate::play::SavedGame;
use crate::record::Record;
use crate::rules::{GameId, Position, Square, Turn};

/// No position has more words, even with spaces round its punctuation.
const MOST_WORDS_IN_POSITION: usize = 80;
/// No position is looked for beyond this many bytes.
const LONGEST_POSITION: usize = 100_000;
/// A text of more bytes is not taken to go on from the game on show.
const LONGEST_CONTINUATION: usize = 100_000;

/// The position that a text opens with, and the offset at which it ends.
pub(crate) fn opening_position(text: &str) -> Option<(Position, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST_POSITION)];
    let start = text.len() - text.trim_start_matches(is_space).len();
    let first_word = text[start..].split(is_space).next()?;
    GameId::from_id(first_word)?;

    let mut word_ends = Vec::new();
    let mut end = start;
    for word in text[start..].split_inclusive(is_space) {
        end += word.len();
        if !word.trim_matches(is_space).is_empty() {
            word_ends.push(end);
        }
        // No position goes on past a move's number, a tag or a comment, and each word more costs a reading.
        if word_ends.len() == MOST_WORDS_IN_POSITION || word.contains(['.', '[', '{']) {
            break;
        }
    }
    // A position's last fields are optional, so the longest reading is the right one.
    for end in word_ends.into_iter().rev() {
        if let Ok(position) = read_position(&text[start..end]) {
            return Some((position, end));
        }
    }
    None
}

/// The position in the tag `FEN`, if a text opens with that tag.
pub(crate) fn position_in_fen_tag(source: &Source) -> Option<Result<Position, FileError>> {
    let (offset, PostedToken::Tag(tag)) = Scanner::new(source.text()).sound_tokens().next()? else { return None };
    let refuse = |error| source.refuse_from(offset, sentences([tr!(format_bad_position), &position_error(&error)]));
    tag.name.eq_ignore_ascii_case(tag::FEN).then(|| read_position(&tag.value).map_err(refuse))
}

/// Reads the game that starts from `start`, which is written in the source's first `position_end` bytes.
pub(crate) fn read(source: &Source, start: Position, position_end: usize) -> Result<SavedGame, FileError> {
    let outer_lines = lines_of_the_game(source)?;
    let whole = source.rejoined(position_end, &outer_lines);
    if let Some(offset) = second_position(whole.text()) {
        return Err(whole.refuse_from(offset, tr!(format_second_document)));
    }
    let game = builder::build(start, whole.text()).map_err(|error| whole.refuse_from(error.offset, error.cause))?;
    refuse_turns_in_prose(source, &outer_lines, &game)?;
    Ok(game)
}

/// The offset of a position that stands among the turns, outside any comment or tag.
fn second_position(text: &str) -> Option<usize> {
    for (offset, token) in Scanner::new(text).sound_tokens() {
        if matches!(token, PostedToken::Word(word) if GameId::from_id(word).is_some()) {
            return position_offset(&text[offset..]).map(|found| offset + found);
        }
    }
    None
}

/// Reads turns that have no position above them as going on from `position`. `None` if the text is not turns.
pub fn read_continuation(text: &str, position: &Position) -> Option<Result<Record, FileError>> {
    if text.len() > LONGEST_CONTINUATION || position_offset(text).is_some() {
        return None;
    }
    let source = Source::decode(text.as_bytes()).ok()?.unwrapped(&[|text| opens_with_turn(text).then_some(0)]);
    if !opens_with_turn(source.text()) {
        return None;
    }
    Some(read(&source, *position, 0).map(|game| game.record))
}

fn opens_with_turn(text: &str) -> bool {
    for (_, token) in Scanner::new(text).sound_tokens() {
        match token {
            PostedToken::MoveNumber | PostedToken::Comment(..) => {}
            PostedToken::Word(word) => return word.parse::<Turn>().is_ok() || word.parse::<Square>().is_ok(),
            _ => return false,
        }
    }
    false
}

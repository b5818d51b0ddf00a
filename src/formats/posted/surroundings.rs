//! Tells which of the lines round a fenced or quoted game belong to it.
//!
//! Tags and comments belong to it wherever they stand, and so do lines of turns below it. Other lines are prose.

use super::scanner::{PostedToken, Scanner, is_all_turns, is_resignation};
use super::tag;
use crate::formats::FileError;
use crate::formats::text::{OuterLine, Source, is_space};
use crate::play::SavedGame;
use crate::rules::{GameId, Turn};

/// Where a position stands in a text, if one does. It may be mistyped: a game's id before a board is enough.
pub(crate) fn position_offset(text: &str) -> Option<usize> {
    let mut offset = 0;
    let mut id_offset = None;
    for piece in text.split_inclusive(is_space) {
        let word = piece.trim_end_matches(is_space);
        if id_offset.is_some() && is_board(word) {
            return id_offset;
        }
        if !word.is_empty() {
            let name =
                word.rsplit(|character: char| !character.is_alphabetic() && character != '-').next().unwrap_or(word);
            id_offset = GameId::from_id(name).map(|_| offset + word.len() - name.len());
        }
        offset += piece.len();
    }
    None
}

/// Whether a word could be a position's board: ranks of pieces and numbers, with slashes between them.
fn is_board(word: &str) -> bool {
    let is_rank = |rank: &str| {
        !rank.is_empty()
            && rank.chars().all(|character| character.is_ascii_digit() || "#SsKkAaLlrnp".contains(character))
    };
    word.split('/').filter(|rank| is_rank(rank)).count() >= 2 && word.contains(char::is_alphabetic)
}

/// The lines outside the wrapping that are part of the game.
pub fn lines_of_the_game(source: &Source) -> Result<Vec<OuterLine<'_>>, FileError> {
    let surroundings = source.surroundings();
    let mut kept = Vec::new();
    let mut is_in_comment = false;
    for line in surroundings.above() {
        if is_in_comment || opens_with_tag_or_comment(line.text) {
            is_in_comment = ends_in_comment(line.text, is_in_comment);
            kept.push(line);
        } else if is_all_turns(line.text) {
            return Err(line.refuse(0, tr!(posted_turns_above)));
        }
    }
    for line in below_up_to_signature(source) {
        if is_in_comment || opens_with_tag_or_comment(line.text) || is_all_turns(line.text) {
            is_in_comment = ends_in_comment(line.text, is_in_comment);
            kept.push(line);
        }
    }
    Ok(kept)
}

/// Refuses prose that may have been meant to go on with an unfinished game, such as "My move is d1-d4".
///
/// `kept` are the lines that were read as part of the game.
pub fn refuse_turns_in_prose(source: &Source, kept: &[OuterLine], game: &SavedGame) -> Result<(), FileError> {
    if game.record.outcome(game.end()).is_some() {
        return Ok(());
    }
    let surroundings = source.surroundings();
    for line in surroundings.above().chain(below_up_to_signature(source)) {
        if kept.binary_search_by_key(&line.index, |kept| kept.index).is_ok() {
            continue;
        }
        // Prose round a fence often discusses turns, so there only a line that opens with a legal one is in doubt.
        let doubtful = if surroundings.is_reply {
            words(line.text).find(|(_, word)| is_ending(word) || is_next_turn(word, game) || is_new_move(word, game))
        } else {
            words(line.text).next().filter(|(_, word)| is_next_turn(word, game))
        };
        if let Some((offset, word)) = doubtful {
            let cause = tr!(posted_doubtful_turn, text = word);
            return Err(line.refuse(offset, cause));
        }
    }
    Ok(())
}

/// Refuses turns or a tag beside a game in RON, which holds those only in its fields.
pub(crate) fn refuse_turns_outside(source: &Source, game: &SavedGame) -> Result<(), FileError> {
    for line in source.surroundings().above().chain(below_up_to_signature(source)) {
        if is_all_turns(line.text) || opens_with_tag(line.text) {
            return Err(line.refuse(0, tr!(posted_outside_structure)));
        }
    }
    refuse_turns_in_prose(source, &[], game)
}

fn below_up_to_signature(source: &Source) -> impl Iterator<Item = OuterLine<'_>> {
    source.surroundings().below().take_while(|line| line.text.trim_end() != "--")
}

/// The words of a line of prose, each with its offset. Move numbers are left out.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_gap = |character: char| is_space(character) || ".,:;!?()\"'“”`*".contains(character);
    let mut next_offset = 0;
    line.split_inclusive(is_gap).filter_map(move |piece| {
        let offset = next_offset;
        next_offset += piece.len();
        let word = piece.trim_end_matches(is_gap);
        word.contains(|character: char| !character.is_ascii_digit()).then_some((offset, word))
    })
}

/// Whether a word is "resigns" or a result.
pub fn is_ending(word: &str) -> bool {
    let mut tokens = Scanner::new(word).sound_tokens();
    let is_result = matches!(tokens.next(), Some((_, PostedToken::Result(_)))) && tokens.next().is_none();
    is_result || is_resignation(word)
}

/// Whether a word is a turn that could be played next.
fn is_next_turn(word: &str, game: &SavedGame) -> bool {
    word.parse::<Turn>().is_ok_and(|turn| game.record.position(game.end()).check(&turn).is_ok())
}

/// Whether a word is a piece's move, legal or not, that is nowhere in the game yet.
fn is_new_move(word: &str, game: &SavedGame) -> bool {
    let Ok(turn) = word.parse::<Turn>() else { return false };
    let Some(leg) = turn.legs().first().copied() else { return false };
    let mut known_turns = game.record.places().filter_map(|place| game.record.turn(place));
    !known_turns.any(|known| known.legs().contains(&leg))
}

fn opens_with_tag_or_comment(line: &str) -> bool {
    line.starts_with('{') || opens_with_tag(line)
}

/// Whether a line opens with a tag, and not with a title or a link in square brackets.
pub fn opens_with_tag(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let inside = inside.trim_start();
    let after_name = inside.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
    let name = &inside[..inside.len() - after_name.len()];
    let is_known = tag::of_the_game(name).is_some() || tag::of_a_place(name).is_some();
    let has_quoted_value = after_name.trim_start().starts_with(['"', '“', '”']);
    has_quoted_value || (is_known && line.trim_end().ends_with(']'))
}

/// Whether a comment is open at the end of a line.
pub fn ends_in_comment(line: &str, starts_in_comment: bool) -> bool {
    let whole = if starts_in_comment { format!("{{{line}") } else { line.to_owned() };
    let mut scanner = Scanner::new(&whole);
    loop {
        match scanner.token() {
            Ok(Some(_)) => {}
            Ok(None) => return false,
            Err(error) => return whole[error.offset..].starts_with('{'),
        }
    }
}

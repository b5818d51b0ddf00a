//! Finds turns among the words of a game as text, where one turn may be written as several words.

use super::scanner::{PostedToken, Scanner};
use crate::formats::notation::refused_turn;
use crate::rules::{Mover, Position, Turn, TurnError};

/// No turn is written in more words, even with spaces round its dashes.
const MOST_WORDS: usize = 16;
/// A pair's two legs name four squares.
const MOST_SQUARES_MOVED: usize = 4;

/// Reads the turn that begins with the word `first`, and moves the scanner past it. `number` names it in a refusal.
///
/// The turn is the longest run of words that is legal. No shorter run could be meant, since a word that can lengthen
/// a turn cannot begin the next.
pub fn read_turn(first: &str, scanner: &mut Scanner, position: &Position, number: usize) -> Result<Turn, String> {
    let mut words = vec![first];
    let mut scanners_after = vec![scanner.clone()];
    let mut squares = squares_moved(first);
    let mut ahead = scanner.clone();
    while words.len() < MOST_WORDS {
        let Ok(Some((_, PostedToken::Word(word)))) = ahead.token() else { break };
        squares += squares_moved(word);
        if squares > MOST_SQUARES_MOVED {
            break;
        }
        words.push(word);
        scanners_after.push(ahead.clone());
    }

    let fewest = if opens_with_pair(&words, position) { 2 } else { 1 };
    let mut count = words.len();
    loop {
        let checked = joined(&words[..count], position).and_then(|turn| Ok(position.check(&turn)?));
        match checked {
            Ok(turn) => {
                *scanner = scanners_after.swap_remove(count - 1);
                return Ok(turn);
            }
            Err(error) if count == fewest => return Err(refused_turn(number, &words[..count].join(","), &error)),
            Err(_) => count -= 1,
        }
    }
}

/// Whether the second word moves another of the mover's own pieces. That was meant as a pair, even if it is illegal.
fn opens_with_pair(words: &[&str], position: &Position) -> bool {
    if words.len() < 2 || !position.game().moves_in_pairs() {
        return false;
    }
    let Ok(turn) = joined(&words[..2], position) else { return false };
    let Some(second_leg) = turn.legs().get(1).copied() else { return false };
    let owner = position.diagram().get(second_leg.from).piece().map(|piece| piece.side);
    owner == position.mover().side()
}

/// How many squares a word names before any slaying.
fn squares_moved(word: &str) -> usize {
    let before_slaying = word.split(['x', 'X', '×']).next().unwrap_or_default();
    before_slaying.matches(char::is_alphabetic).count()
}

/// Reads some words as one turn, putting back the comma before a second leg.
fn joined(words: &[&str], position: &Position) -> Result<Turn, TurnError> {
    let mut text = String::new();
    let mut squares = 0;
    for word in words {
        let is_second_leg = squares == 2 && squares_moved(word) > 0 && position.mover() != Mover::Dice;
        if is_second_leg {
            text.push(',');
        }
        text.push_str(word);
        squares += squares_moved(word);
    }
    Ok(text.parse()?)
}

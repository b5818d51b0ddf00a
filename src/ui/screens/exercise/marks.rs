//! What an exercise draws on the board.

use crate::rules::Turn;
use crate::session::entry::Entry;
use crate::session::exercise::{Clue, Exercise};
use crate::ui::board::{Mark, Tone};
use crate::ui::views::turn_marks;

/// `entry` is the turn that the user is part of the way through.
pub fn of(exercise: &Exercise, entry: &Entry) -> Vec<Mark> {
    let mut marks = lit(exercise);
    if let Some(moment) = exercise.moment_solved_otherwise() {
        marks.extend(turn_marks::arrows(moment.position(), &moment.answer_turn(), Tone::Good));
    }
    if !exercise.is_asking() {
        return marks;
    }
    marks.extend(pieces_to_pick(exercise, entry));
    if let Some(played) = exercise.judge().turn_to_improve()
        && !entry.is_begun()
    {
        marks.extend(turn_marks::missteps(exercise.position(), &played));
    }
    if let Some(answer) = exercise.shown_answer() {
        marks.extend(turn_marks::arrows(exercise.position(), &answer, Tone::Good));
    } else if let Some(Clue::Piece(square)) = exercise.clue() {
        marks.push(Mark::Label(*square, tr!(exercise_this_piece).to_owned(), Tone::Good));
    }
    marks
}

/// What the first of a moment's reasons speaks of.
fn lit(exercise: &Exercise) -> Vec<Mark> {
    let record = exercise.record();
    let played: Vec<Turn> = record.line(exercise.start()).skip(1).filter_map(|node| record.turn(node)).collect();
    exercise.reasons().iter().take(1).flat_map(|reason| turn_marks::lit(reason, &played)).collect()
}

/// The pieces that the exercise points out, apart from those that the user has already picked or moved.
fn pieces_to_pick(exercise: &Exercise, entry: &Entry) -> Vec<Mark> {
    // A pair moves in one step, so after that step no piece is left to move.
    let has_moved_all = exercise.game().moves_in_pairs() && !entry.done().is_empty();
    if has_moved_all || entry.aimed().is_some() {
        return Vec::new();
    }
    let mut marks = Vec::new();
    for square in exercise.pieces_to_use().iter() {
        let has_moved = entry.done().iter().any(|leg| leg.from == square);
        if !has_moved && !entry.held().contains(&square) {
            marks.push(Mark::Beckon(square));
        }
    }
    marks
}

//! What a puzzle asks, and how a try went.

use super::{counted, reasons, seat_name, sentence};
use crate::record::Record;
use crate::rules::{Outcome, Side, SquareSet, Turn};
use crate::session::puzzle::{Grade, Puzzle, PuzzleGoal, PuzzleTheme, Refutation};

pub const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Moderate => "Moderate",
        Grade::Tricky => "Tricky",
        Grade::Hard => "Hard",
        Grade::VeryHard => "Very hard",
    }
}

pub const fn theme(theme: PuzzleTheme) -> &'static str {
    match theme {
        PuzzleTheme::ForcedWin => "Forced win",
        PuzzleTheme::Trap => "Close the trap",
        PuzzleTheme::Rescue => "Save the pawns",
        PuzzleTheme::Flank => "Flank",
        PuzzleTheme::Line => "Line",
        PuzzleTheme::Arrow => "Arrow timing",
        PuzzleTheme::Boon => "Boons",
        PuzzleTheme::Aim => "Aims",
        PuzzleTheme::Ending => "Endings",
        PuzzleTheme::Mistake => "Your own game",
    }
}

/// What to do. It does not give the theme away.
pub fn task(puzzle: &Puzzle) -> String {
    let side = puzzle.side();
    let is_whole_round = puzzle.moves() == 2;
    match puzzle.goal() {
        PuzzleGoal::Win { moves } if has_only_to_last(puzzle) => {
            format!("{side} holds out for {}, and wins.", counted(moves, "more move"))
        }
        PuzzleGoal::Win { moves } => format!("{side} wins in {}.", counted(moves, "move")),
        PuzzleGoal::Gain { pieces, moves: 1 } => format!("{side} safely gains {} with this move.", prize(pieces)),
        PuzzleGoal::Gain { pieces, moves } => format!("{side} safely gains {} in {moves} moves.", prize(pieces)),
        PuzzleGoal::Trap if is_whole_round => "Make both players' turns, and close the trap this round.".to_owned(),
        PuzzleGoal::Trap => "Close the trap with this turn.".to_owned(),
        PuzzleGoal::Rescue if is_whole_round => "Make both players' turns, so that no roll can eat a pawn.".to_owned(),
        PuzzleGoal::Rescue => "The King rolls next. Make one turn, so that no roll can eat a pawn.".to_owned(),
        PuzzleGoal::Mend { played } => {
            format!("{} played {played} here. Find a better turn.", seat_name(puzzle.game(), side))
        }
    }
}

fn has_only_to_last(puzzle: &Puzzle) -> bool {
    let deadline = puzzle.position().as_valleys().and_then(|position| position.goals().deadline);
    deadline.is_some_and(|it| it.winner == puzzle.side() && it.turns_left <= 2 * u16::from(puzzle.moves()))
}

fn prize(pieces: i8) -> String {
    if pieces == 1 { "a piece".to_owned() } else { counted(pieces, "piece") }
}

pub fn refutation(refutation: &Refutation) -> String {
    match *refutation {
        Refutation::SlowerWin { answer, moves, wanted } => {
            format!("That wins too, but after {answer} it takes {moves} moves, not {wanted}.")
        }
        Refutation::Loss { defender, answer, moves: 1 } => format!("That lets {defender} win at once with {answer}."),
        Refutation::Loss { defender, answer, moves } => {
            format!("That lets {defender} win in {moves} moves, starting with {answer}.")
        }
        Refutation::NoWin { defender, answer, moves_left: 0 } => {
            format!("That was the last move, and {defender} plays on with {answer}.")
        }
        Refutation::NoWin { defender, answer, moves_left: 1 } => {
            format!("{defender} answers {answer}, and no move wins at once.")
        }
        Refutation::NoWin { defender, answer, moves_left } => {
            format!("{defender} answers {answer}, and there is no win in the {moves_left} moves left.")
        }
        Refutation::Ends(outcome) => format!("That ends the game: {outcome}."),
        Refutation::NoGain { defender, answer, moves_left: 0 } => {
            format!("That leaves you short of the gain, and {defender} plays on with {answer}.")
        }
        Refutation::NoGain { defender, answer, moves_left } => {
            let left = if moves_left == 1 { "one move".to_owned() } else { counted(moves_left, "move") };
            format!("{defender} answers {answer}, and the gain cannot be forced in the {left} left.")
        }
        Refutation::StruckBack { defender, answer } => {
            format!("{defender} strikes back with {answer}, and the gain does not last.")
        }
        Refutation::TrapOutOfReach => "After that, no single move closes the trap.".to_owned(),
        Refutation::TrapOpen(sides) => format!("The round is over, and no defender stands on {}.", either(sides)),
        Refutation::BeyondRescue(pawns) if pawns.is_empty() => "After that, every turn exposes a pawn.".to_owned(),
        Refutation::BeyondRescue(pawns) => {
            format!("That leaves {pawns} in the King's reach, and no one turn makes every pawn safe.")
        }
        Refutation::Eaten { roll, pawn } => format!("If the King rolls {roll}, it eats the pawn on {pawn}."),
        Refutation::Fault(ref fault) => reasons::warning(&fault.1, &fault.0),
        Refutation::SameMistake => "That is the turn that was played in the game.".to_owned(),
        Refutation::SecondBest => "That is playable, but there is a better turn.".to_owned(),
    }
}

fn either(squares: SquareSet) -> String {
    squares.to_string().replace(" and ", " or ")
}

/// What the solver of a puzzle achieved. `record` is the play from the puzzle's start.
pub fn solved(puzzle: &Puzzle, record: &Record) -> String {
    match (record.outcome(record.end()), puzzle.goal()) {
        (_, PuzzleGoal::Mend { .. }) => better_turn(record, puzzle.solution()),
        (Some(Outcome::KingTrapped), _) => "The trap is closed: defenders stand on all four sides.".to_owned(),
        (Some(outcome), _) => sentence(outcome),
        (None, PuzzleGoal::Rescue) => "Every pawn is safe, whatever the King rolls.".to_owned(),
        (None, _) => gain(puzzle.side(), record),
    }
}

/// How the record's last turn, which replaces a mistake, compares with the best one.
pub(super) fn better_turn(record: &Record, best: Turn) -> String {
    if record.turn(record.end()) == Some(best) {
        "That is the best turn.".to_owned()
    } else {
        format!("That is about as good as {best}, which the review suggests.")
    }
}

fn gain(side: Side, record: &Record) -> String {
    let before = record.start().diagram();
    let after = record.position(record.end()).diagram();
    let dead = |side: Side| (before.army(side).len() - after.army(side).len()) as i8;
    let slain = prize(dead(!side));
    match dead(side) {
        0 => format!("{side} has slain {slain} and lost none."),
        lost => format!("{side} has slain {slain} and lost only {lost}."),
    }
}

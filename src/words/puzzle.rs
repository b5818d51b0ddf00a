//! What a puzzle asks, and how a try went.

use super::{PlayerName, Viewpoint, reasons};
use crate::catalogue::{self, all_of, sentences};
use crate::engine::puzzles::{PuzzleGoal, PuzzleTheme, Refutation};
use crate::play::{GameResult, Grade, Puzzle};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Event, Outcome, Position, Side, Turn};

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => tr!(puzzle_easy),
        Grade::Moderate => tr!(puzzle_moderate),
        Grade::Tricky => tr!(puzzle_tricky),
        Grade::Hard => tr!(puzzle_hard),
        Grade::VeryHard => tr!(puzzle_very_hard),
    }
}

pub fn theme(theme: PuzzleTheme) -> &'static str {
    match theme {
        PuzzleTheme::ForcedWin => tr!(puzzle_theme_win),
        PuzzleTheme::Trap => tr!(puzzle_theme_trap),
        PuzzleTheme::Rescue => tr!(puzzle_theme_rescue),
        PuzzleTheme::Flank => tr!(puzzle_theme_flank),
        PuzzleTheme::Line => tr!(puzzle_theme_line),
        PuzzleTheme::Arrow => tr!(puzzle_theme_arrow),
        PuzzleTheme::Boon => tr!(puzzle_theme_boon),
        PuzzleTheme::Aim => tr!(puzzle_theme_aim),
        PuzzleTheme::Ending => tr!(puzzle_theme_ending),
        PuzzleTheme::Mistake => tr!(puzzle_theme_mistake),
    }
}

/// What to do. It does not give the theme away.
pub fn task(puzzle: &Puzzle) -> String {
    let position = puzzle.position();
    let is_whole_round = puzzle.moves() == 2;
    let Some(goal) = puzzle.goal() else { return sentences([solvers_side(&position), task_of_answer(puzzle)]) };
    let goal = match goal {
        PuzzleGoal::Win { moves } if has_only_to_last(puzzle) => tr!(puzzle_survive, moves = moves),
        PuzzleGoal::Win { moves } => tr!(puzzle_win, moves = moves),
        PuzzleGoal::Gain { pieces, moves } => tr!(puzzle_gain, count = pieces, moves = moves),
        PuzzleGoal::Trap if is_whole_round => tr!(puzzle_trap_in_round).to_owned(),
        PuzzleGoal::Trap => tr!(puzzle_trap_now).to_owned(),
        PuzzleGoal::Rescue if is_whole_round => tr!(puzzle_rescue_in_round).to_owned(),
        PuzzleGoal::Rescue => tr!(puzzle_rescue_now).to_owned(),
        PuzzleGoal::Mend { played } => return task_of_mistake(&position, &played),
    };
    sentences([solvers_side(&position), goal])
}

/// The task of a puzzle that has only its answer to go by.
fn task_of_answer(puzzle: &Puzzle) -> String {
    let answer = puzzle.answer();
    let result = answer.outcome(answer.end()).map(|outcome| GameResult::for_side(outcome.verdict(), puzzle.side()));
    match (result, puzzle.game().is_cooperative()) {
        (Some(GameResult::Won), true) => tr!(puzzle_trap_in_moves, moves = puzzle.moves()),
        (Some(GameResult::Won), false) => tr!(puzzle_win, moves = puzzle.moves()),
        _ => tr!(puzzle_find_best, count = puzzle.moves()),
    }
}

/// Says what was played in a real game, and asks for something better.
pub(super) fn task_of_mistake(position: &Position, played: &Turn) -> String {
    sentences([solvers_side(position), mistake(played).to_owned(), tr!(puzzle_find_better).to_owned()])
}

/// It is empty where the players share their pieces.
pub(super) fn solvers_side(position: &Position) -> String {
    match position.mover().side() {
        Some(side) if !position.game().is_cooperative() => tr!(puzzle_you_play, side = side),
        _ => String::new(),
    }
}

/// The board shows the turn, so the words name no square.
fn mistake(played: &Turn) -> &'static str {
    if played.legs().is_empty() { tr!(puzzle_mistake_shot) } else { tr!(puzzle_mistake_moved) }
}

/// Whether the solver wins by reaching a deadline.
pub fn has_only_to_last(puzzle: &Puzzle) -> bool {
    let deadline = puzzle.position().as_valleys().and_then(|position| position.goals().deadline);
    deadline.is_some_and(|it| it.winner == puzzle.side() && usize::from(it.turns_left) <= 2 * puzzle.moves())
}

/// Why a try is wrong. The board shows the opponent's answer, so the words do not spell it out.
pub fn refutation(refutation: &Refutation) -> String {
    match *refutation {
        Refutation::SlowerWin { moves, wanted, .. } => tr!(puzzle_slower_win, moves = moves, wanted = wanted),
        Refutation::Loss { defender, moves, .. } => tr!(puzzle_loses, side = defender, moves = moves),
        Refutation::NoWin { defender, moves_left, .. } => tr!(puzzle_no_win, side = defender, moves = moves_left),
        Refutation::Ends(outcome) => sentences([tr!(puzzle_ends).to_owned(), catalogue::outcome(outcome)]),
        Refutation::NoGain { defender, moves_left, .. } => tr!(puzzle_no_gain, side = defender, moves = moves_left),
        Refutation::StruckBack { defender, .. } => tr!(puzzle_struck_back, side = defender),
        Refutation::TrapOutOfReach => tr!(puzzle_trap_out_of_reach).to_owned(),
        Refutation::TrapOpen(sides) => tr!(puzzle_trap_open, count = sides.len(), squares = all_of(sides.iter())),
        Refutation::BeyondRescue(pawns) => {
            tr!(puzzle_beyond_rescue, count = pawns.len(), squares = all_of(pawns.iter()))
        }
        Refutation::Eaten { pawn, .. } => tr!(puzzle_eaten, square = pawn),
        Refutation::Fault(ref reason) => {
            reasons::sentence(reason, &Viewpoint::player(reason.side, &PlayerName::Side(!reason.side)))
        }
        Refutation::SameMistake => tr!(puzzle_same_mistake).to_owned(),
        Refutation::SecondBest => tr!(puzzle_second_best).to_owned(),
    }
}

/// What the solver of a puzzle achieved. `record` is the play from the puzzle's start.
pub fn solved(puzzle: &Puzzle, record: &Record) -> String {
    match (record.outcome(record.end()), puzzle.goal()) {
        (_, Some(PuzzleGoal::Mend { .. })) => better_turn(record, puzzle.solution()).to_owned(),
        (Some(Outcome::KingTrapped), _) => tr!(puzzle_trapped).to_owned(),
        (Some(outcome), _) => catalogue::outcome(outcome),
        (None, Some(PuzzleGoal::Rescue)) => tr!(puzzle_rescued).to_owned(),
        (None, Some(_)) => gain(puzzle.side(), record),
        (None, None) => tr!(puzzle_answer_found).to_owned(),
    }
}

/// What a puzzle's maker has written about the turns of its answer that were played.
pub fn comments(puzzle: &Puzzle, record: &Record) -> String {
    let answer = puzzle.answer();
    let mut place = NodeId::ROOT;
    let mut comments = Vec::new();
    for turn in record.main_line().filter_map(|node| record.turn(node)) {
        let Some(&next) = answer.children(place).iter().find(|&&child| answer.turn(child) == Some(turn)) else { break };
        comments.push(super::paragraphs(answer.comment(next)));
        place = next;
    }
    sentences(comments)
}

/// How the record's last turn, which replaces a mistake, compares with the best one.
fn better_turn(record: &Record, best: Turn) -> &'static str {
    if record.turn(record.end()) == Some(best) { tr!(puzzle_best_move) } else { tr!(puzzle_as_good) }
}

fn gain(side: Side, record: &Record) -> String {
    let mut dead = BySide::new(0, 0);
    for (before, after) in record.main_line().zip(record.main_line().skip(1)) {
        let events = record.turn(after).and_then(|turn| record.position(before).events(&turn).ok());
        for event in events.unwrap_or_default() {
            if let Event::Slain { piece, .. } = event {
                dead[piece.side] += 1_usize;
            }
        }
    }
    tr!(puzzle_gained, slain = dead[!side], lost = dead[side])
}

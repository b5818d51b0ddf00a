use kings_and_valleys::engine::puzzles::{PuzzleGoal, PuzzleTheme, Refutation};
use kings_and_valleys::engine::{Engine, Limits, Situation, Stop};
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::rules::valleys::{Bits, Position};
use kings_and_valleys::rules::{Cause, Event, Game, GameId, Outcome, Side, Verdict};
use kings_and_valleys::session::exercise::{Clue, ExerciseStage};
use kings_and_valleys::words;

use super::{decide, play, refutation, refuting_turn, sample, shown, solution, solved_by_asking, stored, tried};
use crate::support::shipped_puzzles;

const GAME: GameId = GameId::Valleys;

fn ahead(position: &Position, side: Side) -> i32 {
    position.army(side).count() as i32 - position.army(!side).count() as i32
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    let mut moves = Vec::new();
    position.for_each_move(|chosen| moves.push(chosen));
    moves.into_iter().map(|chosen| position.play(chosen))
}

/// A goal as `docs/content.md` defines it, with none of the prover's short cuts.
struct Definition {
    solver: Side,
    lead_wanted: i32,
}

impl Definition {
    fn of(puzzle: &Puzzle) -> Definition {
        let (solver, start) = (puzzle.side(), *puzzle.position().as_valleys().unwrap());
        let gain = if let PuzzleGoal::Gain { pieces, .. } = puzzle.goal().unwrap() { i32::from(pieces) } else { 100 };
        Definition { solver, lead_wanted: ahead(&start, solver) + gain }
    }

    fn has_won(&self, position: &Position) -> Option<bool> {
        position.outcome().map(|outcome| outcome.verdict() == Verdict::Win(self.solver))
    }

    /// After the solver's turn, with `moves` more to come.
    fn is_met(&self, after: &Position, moves: u8) -> bool {
        let is_answered = |next: Position| {
            (self.has_won(&next)).unwrap_or_else(|| moves > 0 && children(&next).any(|it| self.is_met(&it, moves - 1)))
        };
        self.has_won(after).unwrap_or_else(|| self.is_safe(after, 2) || children(after).all(is_answered))
    }

    fn is_safe(&self, after: &Position, slayings: u8) -> bool {
        let is_enough = |position: &Position| ahead(position, self.solver) >= self.lead_wanted;
        let makes_good = |it: Position| self.has_won(&it).unwrap_or_else(|| self.is_safe(&it, slayings - 1));
        let is_harmless = |next: Position| {
            self.has_won(&next).unwrap_or_else(|| is_enough(&next) || (slayings > 0 && children(&next).any(makes_good)))
        };
        is_enough(after) && children(after).all(is_harmless)
    }
}

#[test]
fn every_stored_line_reaches_its_goal_by_its_theme() {
    for row in stored(GAME) {
        let (start, solver) = (row.task.position, row.task.position.mover().side().unwrap());
        let (mut end, mut causes) = (start, Vec::new());
        for turn in std::iter::once(&row.task.solution).chain(&row.continuation) {
            for event in end.events(turn).unwrap() {
                if let Event::Slain { piece, cause, .. } = event
                    && piece.side != solver
                {
                    causes.push(cause);
                }
            }
            end = end.play(turn).unwrap();
        }
        assert_eq!(row.continuation.len() / 2 + 1, usize::from(row.task.moves()), "{row}");
        let [before, after] = [start, end].map(|position| ahead(position.as_valleys().unwrap(), solver));
        match row.task.goal {
            PuzzleGoal::Gain { pieces, .. } => assert!(pieces > 0 && after - before >= pieces.into(), "{row}"),
            _ => assert_eq!(end.outcome().map(Outcome::verdict), Some(Verdict::Win(solver)), "{row}"),
        }
        let is_destroyed = matches!(end.outcome(), Some(Outcome::ArmyDestroyed { .. }));
        let is_borne_out = match row.theme {
            PuzzleTheme::Flank => causes.contains(&Cause::Flank),
            PuzzleTheme::Line => causes.contains(&Cause::Line),
            PuzzleTheme::Arrow => causes.contains(&Cause::Arrow),
            PuzzleTheme::Boon => Side::ALL.into_iter().any(|side| start.boons(side).iter().next().is_some()),
            PuzzleTheme::Aim => end.outcome().is_some() && !is_destroyed,
            _ => is_destroyed && start.diagram().pieces().count() <= 5,
        };
        assert!(is_borne_out, "{row}");
    }
}

#[test]
fn the_defence_lasts_to_the_last_move_and_plays_the_stored_line() {
    for puzzle in sample(GAME, 3, 4) {
        let (attempt, row) = (solved_by_asking(puzzle), stored(GAME).find(|it| it.task.position == puzzle.position()));
        let played = attempt.record().main_line().skip(2).filter_map(|node| attempt.record().turn(node));
        assert_eq!(played.collect::<Vec<_>>(), row.unwrap().continuation, "{}", puzzle.id());
        let summary = words::exercise::solved(&attempt);
        assert_eq!(
            summary.contains("You have slain"),
            matches!(puzzle.goal().unwrap(), PuzzleGoal::Gain { .. }),
            "{summary}"
        );
    }
}

#[test]
fn a_first_turn_is_accepted_exactly_when_it_meets_the_goal() {
    for puzzle in sample(GAME, 1, 2) {
        let (definition, mut right) = (Definition::of(puzzle), Vec::new());
        for turn in puzzle.position().turns() {
            let after = puzzle.position().play(&turn).unwrap();
            let (is_right, attempt) = (
                definition.is_met(after.as_valleys().unwrap(), puzzle.task().unwrap().moves() - 1),
                tried(puzzle, &turn),
            );
            assert_eq!(refutation(&attempt).is_none(), is_right, "{turn} in {}", puzzle.id());
            right.extend(is_right.then_some(turn));
            if let Some(reason) = refutation(&attempt).filter(|reason| !matches!(reason, Refutation::Ends(_))) {
                let answer = attempt.record().turn(attempt.record().end()).unwrap();
                assert!(answer != turn && refuting_turn(reason) == Some(answer));
                assert!(!words::puzzle::refutation(reason).contains(&answer.to_string()), "the board shows the answer");
            }
        }
        assert!(right.contains(&puzzle.solution()) && right.len() <= 2, "{}", puzzle.id());
    }
}

#[test]
fn every_other_right_turn_is_accepted_too() {
    let mut others = 0;
    for puzzle in shipped_puzzles(GAME).iter().filter(|puzzle| puzzle.moves() == 2).step_by(4) {
        let (definition, attempt) = (Definition::of(puzzle), tried(puzzle, &puzzle.solution()));
        let (position, hinted) = (shown(&attempt), solution(&mut attempt.clone()));
        let is_right = |turn: &_| definition.is_met(position.play(turn).unwrap().as_valleys().unwrap(), 0);
        for turn in position.turns().into_iter().filter(is_right) {
            let mut attempt = attempt.clone();
            play(&mut attempt, &turn);
            assert_eq!(
                (attempt.stage(), attempt.is_flawless()),
                (&ExerciseStage::Solved, true),
                "{turn} in {}",
                puzzle.id()
            );
            others += usize::from(turn != hinted);
        }
    }
    assert!(others > 0);
}

#[test]
fn the_engine_prefers_a_right_turn() {
    for puzzle in sample(GAME, 1, 4) {
        let (situation, limits) =
            (Situation::from(puzzle.position()), Limits { depth: Some(20), ..Limits::nodes(100_000) });
        let lines = Engine::default().analyse(&situation, &limits, &Stop::default(), &mut |_| {}).lines;
        let best = &lines[0];
        assert!(refutation(&tried(puzzle, &best.turn)).is_none() && best.value.lead() > -1.0, "{}", puzzle.id());
    }
}

#[test]
fn a_hint_takes_back_a_wrong_try_and_a_stopped_try_is_not_judged() {
    let puzzle = sample(GAME, 1, 2)[0];
    let mut wrong = puzzle.position().turns().into_iter().map(|turn| tried(puzzle, &turn));
    let mut attempt = wrong.find(|attempt| refutation(attempt).is_some()).unwrap();
    attempt.give_hint();
    assert_eq!(attempt.clue(), Some(&Clue::Piece(puzzle.solution().legs()[0].from)));
    assert_eq!((attempt.stage(), shown(&attempt)), (&ExerciseStage::Asking, puzzle.position()));
    attempt.give_hint();
    assert_eq!(attempt.shown_answer(), Some(puzzle.solution()));
    let stop = Stop::default();
    stop.raise();
    let pending = attempt.submit(&puzzle.solution()).unwrap().unwrap();
    assert!(decide(&pending, &stop).is_none());
}

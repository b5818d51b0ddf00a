//! Judges a try in Valleys, by proof.

mod prover;

pub use prover::{Defence, TacticsProver, slays};

use super::{PuzzleGoal, PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::{Engine, Level, Limits, Situation, Stop, moves_of};
use crate::narrowest;
use crate::rules::valleys::{Bits, Move, Position};
use crate::rules::{self, Game, Turn, Verdict};

/// Many turns may refute a try. This level's choice is shown if it is one of them, since it looks natural.
const REFUTER: Level = Level::ALL[6];

pub(super) fn examine(position: &Position, goal: PuzzleGoal, turn: &Turn, stop: &Stop) -> Option<Ruling> {
    narrowest!(position, narrow => rule(&narrow, goal, turn, stop))
}

pub fn widened<B: Bits>(position: &Position<B>) -> Option<rules::Position> {
    position.repacked().map(rules::Position::Valleys)
}

fn rule<B: Bits>(position: &Position<B>, goal: PuzzleGoal, turn: &Turn, stop: &Stop) -> Option<Ruling> {
    let (PuzzleGoal::Win { moves } | PuzzleGoal::Gain { moves, .. }) = goal else { return None };
    let (chosen, mut prover) = (position.check(turn).ok()?, TacticsProver::new(position, goal, stop));
    let (after, mut turns) = (position.play(chosen), vec![position.turn_of(chosen)]);
    let finding = match after.outcome() {
        Some(end) if end.verdict() == Verdict::Win(position.to_move()) => TryResult::Solved,
        Some(end) => TryResult::Wrong(Refutation::Ends(end)),
        None if prover.is_secure(&after) => TryResult::Solved,
        None if prover.holds(&after, moves - 1) => {
            let Defence { reply, moves_left, answers } = prover.defence(&after, moves - 1)?;
            let next = after.play(reply);
            turns.push(after.turn_of(reply));
            match answers.first() {
                Some(&answer) => TryResult::Right(Box::new(PuzzleTask {
                    position: widened(&next)?,
                    goal: prover.goal(&next, moves_left),
                    solution: next.turn_of(answer),
                })),
                None => TryResult::Solved,
            }
        }
        None => {
            let reply = refuting_move(&mut prover, &after, moves - 1, stop)?;
            turns.push(after.turn_of(reply));
            TryResult::Wrong(refutation(&prover, &after, reply, goal, moves - 1))
        }
    };
    Some(Ruling { turns, finding })
}

fn refuting_move<B: Bits>(
    prover: &mut TacticsProver,
    after: &Position<B>,
    moves_left: u8,
    stop: &Stop,
) -> Option<Move> {
    let natural = Engine::default().choose(&Situation::from(widened(after)?), REFUTER, &Limits::NONE, 0, stop)?;
    let (natural, mut replies) = (after.check(&natural.turn).ok()?, moves_of(after));
    // A reply that leaves the solver its gain would not look like a refutation, even where it is one.
    replies.sort_by_cached_key(|&reply| {
        let next = after.play(reply);
        (prover.recovers(&next), reply != natural, prover.lead(&next))
    });
    replies.into_iter().find(|&reply| !prover.forces(&after.play(reply), moves_left))
}

fn refutation<B: Bits>(
    prover: &TacticsProver,
    after: &Position<B>,
    reply: Move,
    goal: PuzzleGoal,
    moves_left: u8,
) -> Refutation {
    let (defender, answer) = (after.to_move(), after.turn_of(reply));
    if after.play(reply).outcome().is_some_and(|end| end.verdict() == Verdict::Win(defender)) {
        Refutation::Loss { defender, answer, moves: 1 }
    } else if matches!(goal, PuzzleGoal::Win { .. }) {
        Refutation::NoWin { defender, answer, moves_left }
    } else if moves_left == 0 && prover.has_enough(after) {
        Refutation::StruckBack { defender, answer }
    } else {
        Refutation::NoGain { defender, answer, moves_left }
    }
}

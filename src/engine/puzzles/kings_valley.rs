//! Judges a try in King's Valley, by proof.

use super::{PuzzleGoal, PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::Stop;
use crate::engine::solver::Exact;
use crate::engine::solver::prover::{Interrupted, SlideProver};
use crate::rules::Game;
use crate::rules::kings_valley::{Position, Slide};

/// A wrong try is followed for at least this many turns, to tell a slower win or a loss from a mere miss.
const LOOK_AHEAD: u8 = 8;

pub(super) fn examine(position: &Position, wanted: u8, slide: Slide, stop: &Stop) -> Result<Ruling, Interrupted> {
    let ruling = |answer: &[Slide], finding| {
        let turns = std::iter::once(&slide).chain(answer).scan(*position, |position, &slide| {
            let turn = position.turn_of(slide);
            *position = position.play(slide);
            Some(turn)
        });
        Ok(Ruling { turns: turns.collect(), finding })
    };
    let (after, mut prover) = (position.play(slide), SlideProver::new(stop));
    let (defender, moves_left) = (after.to_move(), wanted - 1);
    let horizon = LOOK_AHEAD.max(2 * moves_left);
    let value = prover.value(&after, horizon)?;
    let line = match value.and_then(Exact::turns) {
        Some(turns) => prover.line(&after, turns)?,
        None => prover.slide_for(&after, horizon)?.into_iter().collect(),
    };
    let Some(&defence) = line.first() else { return ruling(&[], TryResult::Solved) };
    let answer = after.turn_of(defence);
    let refutation = match value {
        Some(Exact::Loss(turns)) if turns <= 2 * moves_left => {
            let (next, goal) = (after.play(defence), PuzzleGoal::Win { moves: turns / 2 });
            let task = PuzzleTask { position: next.into(), goal, solution: next.turn_of(line[1]) };
            return ruling(&[defence], TryResult::Right(Box::new(task)));
        }
        Some(Exact::Loss(turns)) => Refutation::SlowerWin { answer, moves: turns / 2 + 1, wanted },
        Some(Exact::Win(turns)) => Refutation::Loss { defender, answer, moves: turns.div_ceil(2) },
        _ => Refutation::NoWin { defender, answer, moves_left },
    };
    ruling(&line, TryResult::Wrong(refutation))
}

//! Judges a try in King's Cross. A puzzle ends with its round, so the rules decide and the dice do not.

use super::{PuzzleGoal, PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::kings_cross::wraps;
use crate::engine::moves_of;
use crate::rules::kings_cross::{Move, Phase, Position, WalkEnd, torus};
use crate::rules::{Direction, Game, Outcome, Roll, Square, SquareSet, Turn, ones};

/// A turn blocks one of the King's ways and moves one pawn.
const MOST_SAVED_IN_A_TURN: u32 = 2;

pub(super) fn examine(position: &Position, goal: PuzzleGoal, chosen: Move) -> Option<Ruling> {
    let (after, mut turns) = (position.play(chosen), vec![position.turn_of(chosen)]);
    let squares = |bits| ones(bits).map(Square::from_bit).collect::<SquareSet>();
    let finding = if is_met(&after, goal) {
        TryResult::Solved
    } else if let Some(last) = finishes(&after, goal).min_by_key(|&last| snags(&after, last)) {
        TryResult::Right(Box::new(PuzzleTask { position: after.into(), goal, solution: after.turn_of(last) }))
    } else {
        TryResult::Wrong(match (goal == PuzzleGoal::Trap, after.phase() == Phase::PlayerTwo) {
            (true, true) => Refutation::TrapOutOfReach,
            (true, false) => Refutation::TrapOpen(squares(torus::sides(after.king().bit()) & !after.defender_bits())),
            (false, true) => Refutation::BeyondRescue(squares(in_reach(&after))),
            (false, false) => {
                let roll = Roll::ALL.into_iter().find(|&roll| after.walk(roll).end == WalkEnd::Ate)?;
                turns.push(Turn::Roll(roll));
                Refutation::Eaten { roll: Turn::Roll(roll), pawn: Square::from_bit(after.walk(roll).to) }
            }
        })
    };
    Some(Ruling { turns, finding })
}

/// The pawns that the King's next roll could eat.
pub fn in_reach(position: &Position) -> u64 {
    let longest = Direction::STRAIGHT.into_iter().filter_map(|direction| Roll::new(direction, 6));
    longest.fold(0, |pawns, roll| pawns | position.pawn_bits() & 1 << position.walk(roll).to)
}

/// Whether a position meets the goal. A trap saves the pawns too, so it meets either goal.
pub fn is_met(position: &Position, goal: PuzzleGoal) -> bool {
    position.outcome() == Some(Outcome::KingTrapped)
        || (goal == PuzzleGoal::Rescue && position.phase() == Phase::FirstRoll && in_reach(position) == 0)
}

/// Player two's turns that meet the goal.
pub fn finishes(position: &Position, goal: PuzzleGoal) -> impl Iterator<Item = Move> + use<> {
    let position = *position;
    let is_near = position.walls() == 3
        || (goal == PuzzleGoal::Rescue && in_reach(&position).count_ones() <= MOST_SAVED_IN_A_TURN);
    let moves = if is_near && position.phase() == Phase::PlayerTwo { moves_of(&position) } else { Vec::new() };
    moves.into_iter().filter(move |&last| is_met(&position.play(last), goal))
}

/// What people overlook in a turn: a pawn's step, and each piece that goes round an edge.
pub fn snags(position: &Position, chosen: Move) -> u32 {
    let Move::Player { defender, pawn } = chosen else { return 0 };
    u32::from(wraps(position, defender)) + pawn.map_or(0, |step| 1 + u32::from(step.from.distance(step.to) > 1))
}

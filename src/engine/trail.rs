//! The mover's own last moves, so that the computer does not step to and fro.
//!
//! A short search sees no harm in undoing its last move, but to a person that looks like having no plan.

use super::search::{PIECE, Score};
use super::{Level, Situation};
use crate::rules::{Cell, Leg, Legs, Position, Turn};

/// How much less a turn appeals if it takes the last move straight back. Saving a piece is mostly worth more.
const TAKING_BACK: Score = PIECE * 5 / 4;
/// The same for each piece that goes back to a square where it lately stood.
const RETURNING: Score = PIECE / 6;

/// Above this level, waiting for the enemy to step up is a skill. A level that may not wait plays far worse.
const MOST_RESTLESS: u8 = 5;

/// The last few moves of the side to move, the latest first.
#[derive(Default)]
pub(crate) struct Trail(Vec<Legs>);

impl Trail {
    /// It is empty for the levels that may go back as they please.
    pub fn of(situation: &Situation, level: Level) -> Trail {
        if level.number() > MOST_RESTLESS {
            return Trail::default();
        }
        let mut moves = Vec::new();
        for turn in situation.earlier.rchunks_exact(2).take(Situation::REMEMBERED_MOVES) {
            moves.push(legs_between(&turn[0], &turn[1]));
        }
        Trail(moves)
    }

    /// Adds the side's latest move, and forgets the oldest.
    pub fn push(&mut self, legs: Legs) {
        self.0.insert(0, legs);
        self.0.truncate(Situation::REMEMBERED_MOVES);
    }

    /// How much less a turn appeals because it goes over old ground.
    pub fn tedium(&self, turn: &Turn) -> Score {
        let legs = turn.legs();
        if self.is_taken_back_by(legs) {
            return TAKING_BACK;
        }
        RETURNING * legs.iter().filter(|&&leg| self.is_return(leg)).count() as Score
    }

    /// Whether a move exactly reverses the last one.
    pub fn is_taken_back_by(&self, legs: Legs) -> bool {
        let Some(last) = self.0.first().filter(|_| !legs.is_empty()) else { return false };
        legs.len() == last.len() && legs.iter().all(|leg| last.contains(&Leg::new(leg.to, leg.from)))
    }

    /// Whether the piece that makes this step has stood where it lands.
    pub fn is_return(&self, step: Leg) -> bool {
        let mut square = step.from;
        for legs in &self.0 {
            if let Some(leg) = legs.iter().find(|leg| leg.to == square) {
                square = leg.from;
            }
            if square == step.to {
                return true;
            }
        }
        false
    }
}

/// The move that led from one position to the next.
fn legs_between(before: &Position, after: &Position) -> Legs {
    if let Some(battle) = after.as_valleys() {
        return battle.last_move();
    }
    let before = before.diagram();
    let after = after.diagram();
    let filled = before.find(Cell::Empty).iter().find(|&square| after.get(square) != Cell::Empty);
    let vacated = after.find(Cell::Empty).iter().find(|&square| before.get(square) != Cell::Empty);
    match (vacated, filled) {
        (Some(vacated), Some(filled)) => Legs::One(Leg::new(vacated, filled)),
        _ => Legs::None,
    }
}

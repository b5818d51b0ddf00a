//! A puzzle's rating, which estimates how hard it is. It adds up how unlikely a guess is to be right,
//! and how well the answer is hidden.

use super::cross_solutions;
use crate::engine::puzzles::valleys::TacticsProver;
use crate::engine::puzzles::{PuzzleTask, RATINGS};
use crate::engine::{Engine, Level, Limits, Situation, Stop};
use crate::narrowest;
use crate::rules::kings_cross::Move;
use crate::rules::{self, Game, Position, Turn};

const BASE: f32 = 300.0;
/// The points for each halving of the chance of guessing the whole solution.
const FOR_A_BIT: f32 = 40.0;
/// The points for a puzzle that no level below the top ever solves.
const FOR_ALL_MISSING: f32 = 1000.0;
/// The points for each thing that people tend to overlook in King's Cross. Its levels read a table and
/// find any trap, so their misses cannot be counted.
const FOR_A_SNAG: f32 = 200.0;
const TRIES_A_LEVEL: u64 = 3;

/// A puzzle's rating. `None` if it has no solution.
pub fn rate(task: &PuzzleTask) -> Option<u16> {
    let right = match &task.position {
        // Such a puzzle has one fastest first move, which would take long to prove again.
        Position::KingsValley(_) => vec![task.solution],
        Position::KingsCross(position) => {
            let right: Vec<Move> = cross_solutions::right_moves(position, task.goal).collect();
            return rate_kings_cross(task, position, &right);
        }
        Position::Valleys(position) => right_turns_in_valleys(task, position),
    };
    if right.is_empty() {
        return None;
    }
    Some(rate_two_sided(task, right.len(), share_missed(&task.position, &right)))
}

fn right_turns_in_valleys(task: &PuzzleTask, position: &rules::valleys::Position) -> Vec<Turn> {
    let stop = Stop::default();
    let mut prover = TacticsProver::new(position, task.goal, &stop);
    let right = narrowest!(position, narrow => prover.right_moves(&narrow, task.moves(), usize::MAX));
    right.into_iter().map(|chosen| position.turn_of(chosen)).collect()
}

/// The rating of a puzzle of King's Valley or Valleys that has so many right first turns.
pub(super) fn rate_two_sided(task: &PuzzleTask, right_turns: usize, share_missed: f32) -> u16 {
    rating(task, right_turns, FOR_ALL_MISSING * share_missed)
}

/// The rating of a puzzle of King's Cross. `None` if no move is right.
pub(super) fn rate_kings_cross(
    task: &PuzzleTask,
    position: &rules::kings_cross::Position,
    right: &[Move],
) -> Option<u16> {
    let mut snags = cross_solutions::easiest(position, task.goal, right)?.snags;
    // A King on the board's edge has a side that lies round that edge.
    let is_edge = |line: u8| line == 0 || line == 7;
    if is_edge(position.king().file()) || is_edge(position.king().rank()) {
        snags += 1;
    }
    Some(rating(task, right.len(), FOR_A_SNAG * snags as f32))
}

/// The share of their tries in which the levels below the top play none of the `right` turns.
pub(super) fn share_missed(position: &Position, right: &[Turn]) -> f32 {
    let mut engine = Engine::default();
    let situation = Situation::from(*position);
    let mut tries = 0.0;
    let mut misses = 0.0;
    for level in Level::ALL.into_iter().filter(|&level| level < Level::TOP) {
        for seed in 0..TRIES_A_LEVEL {
            let line = engine.choose(&situation, level, &Limits::NONE, seed, &Stop::default());
            tries += 1.0;
            if line.is_none_or(|line| !right.contains(&line.turn)) {
                misses += 1.0;
            }
        }
    }
    misses / tries
}

/// Adds up the points, and rounds them to the nearest ten.
fn rating(task: &PuzzleTask, right_turns: usize, for_hiding: f32) -> u16 {
    let odds_against_a_guess = task.position.turns().len() as f32 / right_turns as f32;
    let bits = f32::from(task.moves()) * odds_against_a_guess.log2();
    let tens = ((BASE + FOR_A_BIT * bits + for_hiding) / 10.0).round() as u16;
    (10 * tens).clamp(*RATINGS.start(), *RATINGS.end())
}

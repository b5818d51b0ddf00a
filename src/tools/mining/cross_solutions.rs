//! The solutions of a King's Cross puzzle.

use crate::engine::moves_of;
use crate::engine::puzzles::PuzzleGoal;
use crate::engine::puzzles::kings_cross::{finishes, is_met, snags};
use crate::rules::kings_cross::{Move, Position};
use crate::rules::{Game, Turn};

/// The turns that solve a puzzle.
pub struct CrossSolution {
    pub turns: Vec<Turn>,
    /// How many things in it people tend to overlook: see [`snags`].
    pub snags: u32,
}

/// The first moves that meet the goal, or that let player two meet it.
pub fn right_moves(position: &Position, goal: PuzzleGoal) -> impl Iterator<Item = Move> {
    moves_of(position).into_iter().filter(move |&chosen| {
        let after = position.play(chosen);
        is_met(&after, goal) || finishes(&after, goal).next().is_some()
    })
}

/// Of the solutions that begin with one of the `right` moves, the one that has the fewest snags.
pub fn easiest(position: &Position, goal: PuzzleGoal, right: &[Move]) -> Option<CrossSolution> {
    let solutions = right.iter().map(|&first| easiest_after(position, goal, first));
    solutions.min_by_key(|solution| solution.snags)
}

fn easiest_after(position: &Position, goal: PuzzleGoal, first: Move) -> CrossSolution {
    let mut solution = CrossSolution { turns: vec![position.turn_of(first)], snags: snags(position, first) };
    let after = position.play(first);
    if let Some(last) = finishes(&after, goal).min_by_key(|&last| snags(&after, last)) {
        solution.turns.push(after.turn_of(last));
        solution.snags += snags(&after, last);
    }
    solution
}

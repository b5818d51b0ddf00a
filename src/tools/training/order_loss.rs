//! How far the network's order of moves is from the move that a search chose.
//!
//! The loss is the cross-entropy of a softmax over the moves that occupy nothing.

use std::ops::ControlFlow;

use rand::seq::IndexedRandom;

use super::features::Features;
use crate::engine::Rng;
use crate::engine::valleys::network::LANES;
use crate::engine::valleys::network::inputs::step_output;
use crate::rules::Legs;
use crate::rules::valleys::{ARMY_LIMIT, Bits, Gait, Mask, Position};

/// A number for each step of each of the mover's pieces.
pub type StepTable = [[f32; LANES]; ARMY_LIMIT];

struct ScoredMove {
    legs: Legs,
    pieces: [Option<usize>; 2],
    output: usize,
    odds: f32,
}

/// A position's moves as the network scores them, beside the best.
pub struct OrderLoss {
    moves: Vec<ScoredMove>,
    best: Legs,
}

impl OrderLoss {
    pub fn of(position: &Position, features: &Features, scores: &StepTable, best: Legs) -> OrderLoss {
        let field = position.field();
        let movers = &features.scene.indices[..features.scene.movers];
        let piece = |square| movers.binary_search(&(field.index(square) as u16)).ok();
        let unoccupied = field.area & !position.army(!position.to_move());
        let mask = Mask { alone_onto: unoccupied, paired_onto: unoccupied, ..Mask::all() };
        let mut moves = Vec::with_capacity(128);
        let _ = position.for_each_group::<()>(mask, |group| {
            let output = step_output(features.facing, group.direction, matches!(group.gait, Gait::Paired(_)));
            for legs in group.movers.indices().map(|index| group.step(index).legs(field)) {
                let pieces = [0, 1].map(|leg| piece(legs.get(leg)?.from));
                let score: f32 = pieces.iter().flatten().map(|&piece| scores[piece][output]).sum();
                moves.push(ScoredMove { legs, pieces, output, odds: score.clamp(-30.0, 30.0).exp() });
            }
            ControlFlow::Continue(())
        });
        OrderLoss { moves, best }
    }

    /// The gradient of the loss at each score.
    pub fn gradient(&self) -> StepTable {
        let total: f32 = self.moves.iter().map(|it| it.odds).sum();
        let mut gradient = StepTable::default();
        for candidate in &self.moves {
            for &piece in candidate.pieces.iter().flatten() {
                gradient[piece][candidate.output] += candidate.odds / total - f32::from(candidate.legs == self.best);
            }
        }
        gradient
    }

    /// How many other moves score as much as the best.
    pub fn rank(&self) -> usize {
        let best_odds = self.moves.iter().find(|it| it.legs == self.best).map_or(0.0, |it| it.odds);
        self.moves.iter().filter(|it| it.legs != self.best && it.odds >= best_odds).count()
    }

    /// Another move than the best, drawn by how likely the network finds it.
    pub fn rival(&self, rng: &mut Rng) -> Option<Legs> {
        let odds = |it: &ScoredMove| if it.legs == self.best { 0.0 } else { it.odds };
        self.moves.choose_weighted(rng, odds).ok().map(|it| it.legs)
    }
}

//! The training examples that are made from games of self-play.

use super::game::TrainingGame;
use crate::engine::Value;
use crate::engine::valleys::judge::PATIENCE;
use crate::engine::valleys::network::terrain::Terrain;
use crate::rules::valleys::{Move, Position};
use crate::rules::{Game, Side};

/// In a position's target, the weight of all that comes later. The search's estimate there has the rest.
const HINDSIGHT: f32 = 0.8;

/// A position, with what the network should say of it.
pub struct TrainingExample {
    pub position: Position,
    /// The index of its terrain in the dataset.
    pub terrain: usize,
    /// The result to expect for the side to move. It is `None` when the draw for want of deaths is near,
    /// because the evaluation allows for that outside the network.
    pub result: Option<f32>,
    /// The move that the search chose, if it is one that the network has to put in order.
    pub best: Option<Move>,
}

/// The examples from some games. Those of one game share a terrain.
pub struct Dataset {
    pub terrains: Vec<Terrain>,
    pub examples: Vec<TrainingExample>,
}

impl Dataset {
    pub fn of(games: &[&TrainingGame]) -> Dataset {
        let mut dataset = Dataset { terrains: Vec::new(), examples: Vec::new() };
        for game in games {
            dataset.add(game);
        }
        dataset
    }

    /// Adds a game's positions, from the last to the first.
    ///
    /// A position's target blends the later searches' estimates and the game's result. Each counts for less
    /// the further off it is. Nothing is carried back past a random turn.
    fn add(&mut self, game: &TrainingGame) {
        let mut positions: Vec<Position> = game.positions().collect();
        let winner = positions.pop().and_then(|last| last.outcome()?.verdict().winner());
        let mut later_for_white = match winner {
            Some(Side::White) => Some(1.0),
            Some(Side::Black) => Some(0.0),
            None => Some(0.5),
        };
        for (position, ply) in positions.into_iter().zip(&game.plies).rev() {
            let Some(estimate) = ply.estimate else {
                later_for_white = None;
                continue;
            };
            // This turns the mover's share into White's, and White's into the mover's.
            let convert = |share: f32| if position.to_move() == Side::White { share } else { 1.0 - share };
            let now = convert(f32::from(estimate) / 1e3);
            let for_white = match later_for_white {
                Some(later) => HINDSIGHT * later + (1.0 - HINDSIGHT) * now,
                None => now,
            };
            later_for_white = Some(for_white);

            let legs = ply.chosen.legs;
            let is_ordered_by_network = !legs.is_empty() && !position.occupies(legs);
            let is_draw_near = position.quiet_turns() > PATIENCE && position.turns_left().is_none();
            self.examples.push(TrainingExample {
                position,
                terrain: self.terrains.len(),
                result: (!is_draw_near).then(|| within_reach(convert(for_white))),
                best: is_ordered_by_network.then_some(ply.chosen),
            });
        }
        self.terrains.push(Terrain::of(&game.start));
    }
}

/// No estimate expects a certain result. Training toward one would push the values of won positions up for ever.
fn within_reach(result: f32) -> f32 {
    let [least, most] = [f32::MIN, f32::MAX].map(|lead| Value::About(lead).expectation());
    result.clamp(least, most)
}

//! What each position of a game has to teach.

use super::TrainingGame;
use crate::engine::valleys::judge::PATIENCE;
use crate::engine::valleys::network::terrain::Terrain;
use crate::rules::valleys::Position;
use crate::rules::{Game, Legs, Side};

/// The weight of all that comes later, against the search's opinion at one turn.
const HINDSIGHT: f32 = 0.9;

pub struct Lesson {
    pub position: Position,
    /// Its place among the course's terrains.
    pub terrain: usize,
    /// The result to expect for the side to move, unless the draw for want of deaths is near, which the judge allows for.
    pub result: Option<f32>,
    /// The move that the search chose, if it is one that the network has to put in order.
    pub best: Option<Legs>,
}

pub struct Course {
    pub terrains: Vec<Terrain>,
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn of(games: &[&TrainingGame]) -> Course {
        let mut course = Course { terrains: Vec::new(), lessons: Vec::new() };
        for game in games {
            course.add(game);
        }
        course
    }

    /// A position's target is the later searches' opinions and in the end the result, each counting
    /// less the further off it is. Nothing is carried back past a random turn.
    fn add(&mut self, game: &TrainingGame) {
        let mut positions: Vec<Position> = game.positions().collect();
        let winner = positions.pop().and_then(|last| last.outcome()?.verdict().winner());
        let mut for_white = Some(winner.map_or(0.5, |winner| f32::from(winner == Side::White)));
        for (position, ply) in positions.into_iter().zip(&game.plies).rev() {
            let for_mover = |share: f32| if position.to_move() == Side::White { share } else { 1.0 - share };
            let opinion = ply.opinion.map(|opinion| for_mover(f32::from(opinion) / 1e3));
            for_white = opinion.map(|now| for_white.map_or(now, |later| HINDSIGHT * later + (1.0 - HINDSIGHT) * now));
            let Some(target) = for_white.map(for_mover) else { continue };
            let (legs, occupies) = (ply.chosen.legs, position.occupies(ply.chosen.legs));
            let is_fading = position.quiet_turns() > PATIENCE && position.turns_left().is_none();
            self.lessons.push(Lesson {
                position,
                terrain: self.terrains.len(),
                result: (!is_fading).then_some(target),
                best: (!occupies && !legs.is_empty()).then_some(legs),
            });
        }
        self.terrains.push(Terrain::of(&game.start));
    }
}

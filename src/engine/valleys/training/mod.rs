//! Teaches the network by self-play, a generation at a time: the network plays itself on new
//! scenarios, and is then fitted to the games of the last few generations.

mod game;
mod learner;
mod lesson;
mod scenario;

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

pub use game::{NotAGame, TrainingGame};
pub use scenario::scenario;

use super::{Network, Scale};
use crate::engine::search::mix;
use crate::engine::{Engine, Rng, Stop};
use learner::Learner;
use lesson::Course;

/// One game in so many is kept back, to measure the fit on.
const HELD_BACK: usize = 16;
/// So many games' positions are shuffled together.
const GAMES_A_SHUFFLE: usize = 256;

/// The work of one generation. The same work on the same network gives the same result, on any
/// number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub number: u32,
    pub seed: u64,
    pub games: u32,
    pub scale: Scale,
    /// For each turn.
    pub nodes: u64,
    /// How many times the fit goes through the games.
    pub passes: u32,
}

/// How well a network foretells some games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    /// The mean squared error in the expected result.
    pub error: f64,
    /// How often the move that was played is among the five that it would try first.
    pub in_first_five: f64,
}

pub struct Fit {
    pub network: Network,
    pub positions: usize,
    /// Before and after, on games that it was not fitted to; if there is only one, on that.
    pub accuracy: [Accuracy; 2],
}

/// A network that knows nothing: it adds nothing to the material, and has no favourite moves.
pub fn untrained(seed: u64) -> Network {
    Learner::untrained(&mut Rng::seed_from_u64(seed)).network()
}

impl Generation {
    fn rng(&self, purpose: u64) -> Rng {
        Rng::seed_from_u64([self.seed, self.number.into(), purpose].into_iter().fold(0, mix))
    }

    /// Plays on the current rayon pool. `None` if it was stopped.
    pub fn play(&self, network: &Arc<Network>, stop: &Stop, on_game: &(dyn Fn() + Sync)) -> Option<Vec<TrainingGame>> {
        let play = |engine: &mut Engine, number: u32| {
            let rng = &mut self.rng(number.into());
            TrainingGame::play(scenario(self.scale, rng), self.nodes, engine, rng, stop).inspect(|_| on_game())
        };
        (0..self.games).into_par_iter().map_init(|| Engine::with_network(Arc::clone(network)), play).collect()
    }

    /// Fits a network to each generation's games, starting from its present weights.
    pub fn fit(&self, network: &Network, generations: &[Vec<TrainingGame>]) -> Fit {
        let (mut taught, mut examined) = (Vec::new(), Vec::new());
        for (number, game) in generations.iter().flat_map(|games| games.iter().enumerate()) {
            if number % HELD_BACK == 1 { examined.push(game) } else { taught.push(game) }
        }
        let (rng, mut learner) = (&mut self.rng(u64::MAX), Learner::of(network));
        let exam = Course::of(if examined.is_empty() { &taught } else { &examined });
        let before = learner.examine(&exam);
        let positions: usize = taught.iter().map(|game| game.turns()).sum();
        let (mut done, all) = (0, positions * self.passes as usize);
        for _ in 0..self.passes {
            taught.shuffle(rng);
            for games in taught.chunks(GAMES_A_SHUFFLE) {
                let (mut course, start) = (Course::of(games), done);
                course.lessons.shuffle(rng);
                done += games.iter().map(|game| game.turns()).sum::<usize>();
                learner.study(&course, start as f32 / all as f32..done as f32 / all as f32, rng);
            }
        }
        let network = learner.network();
        Fit { positions, accuracy: [before, Learner::of(&network).examine(&exam)], network }
    }
}

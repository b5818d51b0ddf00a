//! One generation of training: its games of self-play, and the fit that follows them.

use std::ops::Range;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::examples::Dataset;
use super::game::TrainingGame;
use super::learner::{Accuracy, Learner};
use super::scenario::{scenario, with_customs};
use crate::engine::search::mix;
use crate::engine::valleys::{Network, Scale};
use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop};
use crate::rules::{Position, valleys};

/// One game in so many is left out of the fit, and used to measure it.
const HELD_BACK: usize = 16;
/// The positions of so many games are shuffled together.
const GAMES_A_SHUFFLE: usize = 8_192;
/// At the ordinary scale, one game in so many is vast. Such games are long, so they give a tenth of the positions.
const GAMES_FOR_A_VAST_ONE: u32 = 24;
/// The share of games in which the sides may have customs.
const WITH_CUSTOMS: f64 = 0.4;
/// A start whose expected result lies outside this is one-sided. A share of those is played all the same.
const EVEN_ENOUGH: Range<f32> = 0.2..0.8;
const ONE_SIDED_KEPT: f64 = 0.15;

/// The work of one generation. The same work on the same network gives the same result, on any
/// number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub number: u32,
    pub seed: u64,
    pub games: u32,
    pub scale: Scale,
    /// The nodes that are searched for each turn.
    pub nodes: u64,
    /// How many times the fit goes through the games.
    pub passes: u32,
}

/// The result of a fit.
pub struct Fit {
    pub network: Network,
    /// How many positions it learned from.
    pub positions: usize,
    /// The accuracy before and after the fit, on the games that were held back. If there was only one game,
    /// it is measured on that.
    pub accuracy: [Accuracy; 2],
}

impl Generation {
    /// The generator for one of this generation's streams of random numbers.
    fn rng(&self, stream: u64) -> Rng {
        Rng::seed_from_u64([self.seed, self.number.into(), stream].into_iter().fold(0, mix))
    }

    /// Plays the games on the current rayon pool, and calls `on_game` after each. `None` if it was stopped.
    pub fn play(&self, network: &Arc<Network>, stop: &Stop, on_game: &(dyn Fn() + Sync)) -> Option<Vec<TrainingGame>> {
        let new_engine = || Engine::with_network(Arc::clone(network));
        let play = |engine: &mut Engine, number: u32| {
            let rng = &mut self.rng(number.into());
            let scale = if (number + 1).is_multiple_of(GAMES_FOR_A_VAST_ONE) { Scale::Vast } else { self.scale };
            let start = self.start(scale, engine, rng, stop)?;
            let game = TrainingGame::play(start, self.nodes, engine, rng, stop)?;
            on_game();
            Some(game)
        };
        (0..self.games).into_par_iter().map_init(new_engine, play).collect()
    }

    /// A new scenario. Most of those that look one-sided are passed over, since their games teach little.
    fn start(&self, scale: Scale, engine: &mut Engine, rng: &mut Rng, stop: &Stop) -> Option<valleys::Position> {
        loop {
            let mut start = scenario(scale, rng);
            if rng.random_bool(WITH_CUSTOMS) {
                start = with_customs(start, rng);
            }
            let situation = Situation::from(Position::from(start));
            let line = engine.choose(&situation, Level::TOP, &Limits::nodes(self.nodes), 0, stop)?;
            if EVEN_ENOUGH.contains(&line.value.expectation()) || rng.random_bool(ONE_SIDED_KEPT) {
                return Some(start);
            }
        }
    }

    /// Fits a network to the games of some generations, starting from its present weights.
    pub fn fit(&self, network: &Network, generations: &[Vec<TrainingGame>]) -> Fit {
        let mut training = Vec::new();
        let mut held_back = Vec::new();
        for games in generations {
            for (number, game) in games.iter().enumerate() {
                if number % HELD_BACK == 1 {
                    held_back.push(game);
                } else {
                    training.push(game);
                }
            }
        }
        let validation = Dataset::of(if held_back.is_empty() { &training } else { &held_back });
        let mut learner = Learner::of(network);
        let before = learner.validate(&validation);

        let rng = &mut self.rng(u64::MAX);
        let positions = count_positions(&training);
        let total = (positions * self.passes as usize) as f32;
        let mut done = 0;
        for _ in 0..self.passes {
            training.shuffle(rng);
            for games in training.chunks(GAMES_A_SHUFFLE) {
                let mut dataset = Dataset::of(games);
                dataset.examples.shuffle(rng);
                let share_before = done as f32 / total;
                done += count_positions(games);
                learner.train(&dataset, share_before..done as f32 / total, rng);
            }
        }
        let network = learner.network();
        let after = Learner::of(&network).validate(&validation);
        Fit { network, positions, accuracy: [before, after] }
    }
}

fn count_positions(games: &[&TrainingGame]) -> usize {
    games.iter().map(|game| game.turns()).sum()
}

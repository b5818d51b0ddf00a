//! Games that the computer plays against itself from a position, to show how they open and how they end.

use std::num::NonZeroUsize;

use rand::{RngExt, SeedableRng};

use super::arena::{AutoGame, GameLog, GameSeries};
use super::balance::Trial;
use super::valleys::quick::nodes_by_lot;
use super::{Engine, Level, Limits, Rng, Stop};
use crate::rules::{GameId, Position};

/// The level that plays King's Valley and King's Cross. It is strong, and still varies its turns.
const VARIED_LEVEL: Level = Level::ALL[5];

/// Some games from one position. Other seeds give other games.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    pub start: Position,
    pub games: u32,
    pub seed: u64,
}

impl SelfPlay {
    /// Hands each game to `on_game` as it ends, until `stop` is raised.
    pub fn run(&self, threads: NonZeroUsize, stop: &Stop, on_game: &mut dyn FnMut(GameLog)) {
        let series =
            GameSeries { engine: &Engine::default(), games: self.games, threads, is_wanted: &|| !stop.is_raised() };
        series.run(
            |number, engine, stop| self.play(number, engine, stop),
            |game| {
                on_game(game);
                true
            },
        );
    }

    fn play(&self, number: u32, engine: &mut Engine, stop: &Stop) -> Option<GameLog> {
        let mut rng = Rng::seed_from_u64(self.seed.wrapping_add(number.into()));
        AutoGame { start: self.start, opening: 0, seed: rng.random() }.play(stop, |request| {
            let (level, limits) = match self.start.game() {
                GameId::Valleys => (Level::TOP, Limits::nodes(nodes_by_lot(Trial::NODES, &mut rng))),
                GameId::KingsValley | GameId::KingsCross => (VARIED_LEVEL, Limits::NONE),
            };
            Some((engine.choose(request.situation, level, &limits, request.seed, stop)?.turn, None))
        })
    }
}

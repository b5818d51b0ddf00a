//! How hard a battle is: which level wins it, and whether marching straight at the aim does.

use std::num::NonZeroUsize;

use rand::SeedableRng;

use super::arena::{AutoGame, GameLog, GameSeries};
use super::marcher::march;
use super::search::mix;
use super::{Commander, Engine, Level, Limits, Rng, Situation, Stop, turn_seed};
use crate::rules::{Position, Side, Turn, Verdict};

/// The nodes for a turn of the top level. In the window it thinks about as long as this takes.
const TOP_LEVEL_NODES: u64 = 200_000;

/// A battle as the computer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleTest {
    pub start: Position,
    /// The player's side.
    pub side: Side,
    pub opponent: Commander,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The lowest level that wins half of its games. `None` if not even the top one does.
    pub level_needed: Option<Level>,
    /// How many of [`Difficulty::GAMES`] games the [marcher](super::marcher) won.
    pub marcher_wins: u32,
}

impl Difficulty {
    /// The most games that each player has.
    pub const GAMES: u32 = 10;
}

impl BattleTest {
    /// Plays one game. No turn is made at random, and the opponent is seeded as in the window, so a person
    /// who made the same turns there would get the same answers.
    pub fn play(
        &self,
        seed: u64,
        engine: &mut Engine,
        stop: &Stop,
        player: impl Fn(&mut Engine, &Situation, u64) -> Option<Turn>,
    ) -> Option<GameLog> {
        AutoGame { start: self.start, opening: 0, seed }.play(stop, |request| {
            let seed = turn_seed(seed, request.record.ply(request.record.end()));
            let turn = if request.side == self.side {
                player(engine, request.situation, seed)
            } else {
                choose(engine, request.situation, self.opponent, seed, stop)
            };
            Some((turn?, None))
        })
    }

    /// Seats the marcher, and then each level from the weakest up. `None` if it was stopped.
    pub fn measure(&self, threads: NonZeroUsize, stop: &Stop, on_progress: &dyn Fn(f32)) -> Option<Difficulty> {
        let marcher_wins = self.wins(None, threads, stop);
        let wins_half = |&level: &Level| {
            on_progress(f32::from(level.number()) / (Level::ALL.len() + 1) as f32);
            2 * self.wins(Some(level), threads, stop) >= Difficulty::GAMES
        };
        let level_needed = Level::ALL.into_iter().find(wins_half);
        (!stop.is_raised()).then_some(Difficulty { level_needed, marcher_wins })
    }

    /// The wins of a level or, with none, of the marcher. A level stops once it is clear whether it wins half.
    fn wins(&self, level: Option<Level>, threads: NonZeroUsize, stop: &Stop) -> u32 {
        let play = |number: u32, engine: &mut Engine, stop: &Stop| {
            self.play(mix(0, number.into()), engine, stop, |engine, situation, seed| match level {
                Some(level) => choose(engine, situation, level.into(), seed, stop),
                None => march(&situation.position, &mut Rng::seed_from_u64(seed)),
            })
        };
        let mut wins = 0;
        let mut others = 0;
        let is_wanted = &|| !stop.is_raised();
        GameSeries { engine: &Engine::default(), games: Difficulty::GAMES, threads, is_wanted }.run(play, |log| {
            if log.verdict == Verdict::Win(self.side) {
                wins += 1;
            } else {
                others += 1;
            }
            level.is_none() || (2 * wins < Difficulty::GAMES && 2 * others <= Difficulty::GAMES)
        });
        wins
    }
}

fn choose(engine: &mut Engine, situation: &Situation, commander: Commander, seed: u64, stop: &Stop) -> Option<Turn> {
    let limits = if commander.level == Level::TOP { Limits::nodes(TOP_LEVEL_NODES) } else { Limits::NONE };
    Some(engine.choose(situation, commander, &limits, seed, stop)?.turn)
}

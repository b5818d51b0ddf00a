//! Matches between two computer players, and `kav match`, which plays them and reports the results.

mod command;
mod engines;
mod habits;
mod report;
mod sprt;
mod starts;
mod statistics;
mod ugi_engine;

pub use command::Arguments;
pub use habits::Habits;
pub use sprt::{Sprt, SprtDecision};
pub use statistics::{GameStatistics, is_settled};

use super::baselines::Contestant;
use crate::engine::arena::{AutoGame, GameLog};
use crate::engine::search::mix;
use crate::engine::{Engine, Stop};
use crate::rules::{BySide, Position, Side};

/// One game, with a contestant on each side. On node limits, the same pairing always plays the same game.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub game: AutoGame,
    pub seats: BySide<Contestant>,
}

impl Pairing {
    /// Plays the game. `None` if it was stopped.
    pub fn play(&self, engine: &mut Engine, stop: &Stop) -> Option<GameLog> {
        self.game.play(stop, |request| self.seats[request.side].choose(engine, request.situation, request.seed, stop))
    }
}

/// A seeded series of games. In a two-sided game each opening is played twice, with the seats
/// swapped. In King's Cross, `first` is always player one.
#[derive(Clone, Copy, Debug)]
pub struct EngineMatch {
    pub start: Position,
    /// How many turns are made at random at the start of each game.
    pub opening: u32,
    pub seed: u64,
    pub first: Contestant,
    pub second: Contestant,
}

impl EngineMatch {
    /// The game with this number, and the first contestant's seat in it.
    pub fn pairing(&self, number: u32) -> (Pairing, Side) {
        let games_an_opening = if self.start.game().is_cooperative() { 1 } else { 2 };
        let opening_number = number / games_an_opening;
        let seat = Side::ALL[(number % games_an_opening) as usize];
        let seed = mix(mix(0, self.seed), opening_number.into());
        let game = AutoGame { start: self.start, opening: self.opening, seed };
        let seats = BySide::from_fn(|side| if side == seat { self.first } else { self.second });
        (Pairing { game, seats }, seat)
    }

    /// Plays the game with this number. `None` if it was stopped.
    pub fn play(&self, number: u32, engine: &mut Engine, stop: &Stop) -> Option<GameStatistics> {
        let (pairing, seat) = self.pairing(number);
        let log = pairing.play(engine, stop)?;
        Some(GameStatistics::of(&log, seat))
    }
}

//! The players of a measurement: the engine's levels, and the simple baselines that they are measured against.

mod greedy;
mod plain;
mod simple;

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

pub use greedy::greedy;

use crate::engine::{Commander, Engine, Level, Limits, Orders, Rng, Situation, Stop, Value, marcher};
use crate::rules::{GameId, Turn};

/// The plain searcher would take hours over a turn if it looked further.
const DEEPEST_PLAIN: u32 = 6;

/// A computer player: the engine at some level, or a baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Level(Level),
    Random,
    /// Wins or slays at once if it can, and otherwise moves at random.
    Taker,
    /// Wins or slays at once if it can, and otherwise steps to and fro where it began. It plays only Valleys.
    Camper,
    /// Wins or slays at once if it can, and otherwise walks straight at its aim. It plays only Valleys.
    Marcher,
    /// Slays at once if it can, and otherwise walks at the nearest enemy, whatever its aim. It plays only Valleys.
    Fighter,
    /// Searches by plain alpha-beta to this depth. It plays only Valleys.
    Plain(u32),
    /// Puts the most walls round the King, then leaves the fewest pawns in its reach. It plays only King's Cross.
    Greedy,
}

/// A name that no [`Bot`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:.24?} is not a player: write a level from 1 to 8, random, taker, camper, marcher, fighter, greedy, \
     or plain1 to plain6"
)]
pub struct UnknownBot(String);

impl Bot {
    /// The only game that it can play, if it cannot play them all.
    pub fn only_game(self) -> Option<GameId> {
        match self {
            Bot::Camper | Bot::Marcher | Bot::Fighter | Bot::Plain(_) => Some(GameId::Valleys),
            Bot::Greedy => Some(GameId::KingsCross),
            Bot::Level(_) | Bot::Random | Bot::Taker => None,
        }
    }
}

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(text: &str) -> Result<Bot, UnknownBot> {
        let name = text.trim().to_ascii_lowercase();
        let number = name.strip_prefix("level").unwrap_or(&name).trim();
        if let Ok(level) = number.parse() {
            return Ok(Bot::Level(level));
        }
        let mut baselines = vec![Bot::Random, Bot::Taker, Bot::Camper, Bot::Marcher, Bot::Fighter, Bot::Greedy];
        baselines.extend((1..=DEEPEST_PLAIN).map(Bot::Plain));
        let named = baselines.into_iter().find(|baseline| baseline.to_string() == name);
        named.ok_or_else(|| UnknownBot(text.to_owned()))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Level(level) => write!(f, "level {level}"),
            Bot::Random => f.write_str("random"),
            Bot::Taker => f.write_str("taker"),
            Bot::Camper => f.write_str("camper"),
            Bot::Marcher => f.write_str("marcher"),
            Bot::Fighter => f.write_str("fighter"),
            Bot::Plain(depth) => write!(f, "plain{depth}"),
            Bot::Greedy => f.write_str("greedy"),
        }
    }
}

/// A bot, what it may spend on a turn, and its orders. The baselines ignore their limits and orders.
#[derive(Clone, Copy, Debug)]
pub struct Contestant {
    pub bot: Bot,
    pub limits: Limits,
    pub orders: Option<Orders>,
}

impl From<Bot> for Contestant {
    fn from(bot: Bot) -> Contestant {
        Contestant { bot, limits: Limits::NONE, orders: None }
    }
}

impl Contestant {
    /// Its turn, with the value that the engine gave it. `None` if it has no turn in this position.
    pub fn choose(
        &self,
        engine: &mut Engine,
        situation: &Situation,
        seed: u64,
        stop: &Stop,
    ) -> Option<(Turn, Option<Value>)> {
        let rng = &mut Rng::seed_from_u64(seed);
        let position = &situation.position;
        let turn = match self.bot {
            Bot::Level(level) => {
                let line =
                    engine.choose(situation, Commander { level, orders: self.orders }, &self.limits, seed, stop)?;
                return Some((line.turn, Some(line.value)));
            }
            Bot::Random => *position.turns().choose(rng)?,
            Bot::Taker => simple::taker(position, rng)?,
            Bot::Camper => simple::camper(situation, rng)?,
            Bot::Marcher => marcher::march(position, rng)?,
            Bot::Fighter => simple::fighter(position, rng)?,
            Bot::Plain(depth) => plain::plain(position.as_valleys()?, depth, rng, stop)?,
            Bot::Greedy => greedy(position.as_kings_cross()?, seed)?,
        };
        Some((turn, None))
    }
}

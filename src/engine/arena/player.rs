use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop, Value, kings_cross, valleys};
use crate::rules::{Event, GameId, Position, Square, Turn, Verdict};

/// The plain searcher would take hours over a turn if it looked further.
const DEEPEST_PLAIN: u32 = 6;

/// The engine at some level, or a baseline to measure it against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    Random,
    /// Takes an immediate win or slaying, and otherwise moves at random.
    Taker,
    /// Valleys only: takes an immediate win or slaying, and otherwise steps to and fro where it began.
    Camper,
    /// Valleys only: plain alpha-beta to this depth.
    Plain(u32),
    /// King's Cross only: the most walls round the King, then the fewest pawns in its reach.
    Greedy,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:.24?} is not a player: write a level from 1 to 8, random, taker, camper, greedy, or plain1 to plain6")]
pub struct UnknownPlayer(String);

impl Player {
    /// The only game that it can play, if it cannot play them all.
    pub fn speciality(self) -> Option<GameId> {
        match self {
            Player::Camper | Player::Plain(_) => Some(GameId::Valleys),
            Player::Greedy => Some(GameId::KingsCross),
            Player::Level(_) | Player::Random | Player::Taker => None,
        }
    }
}

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Player, UnknownPlayer> {
        let name = text.trim().to_ascii_lowercase();
        let number = name.strip_prefix("level").unwrap_or(&name).trim();
        let mut baselines = [Player::Random, Player::Taker, Player::Camper, Player::Greedy]
            .into_iter()
            .chain((1..=DEEPEST_PLAIN).map(Player::Plain));
        (number.parse().ok().map(Player::Level))
            .or_else(|| baselines.find(|baseline| baseline.to_string() == name))
            .ok_or_else(|| UnknownPlayer(text.to_owned()))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => write!(f, "level {level}"),
            Player::Random => f.write_str("random"),
            Player::Taker => f.write_str("taker"),
            Player::Camper => f.write_str("camper"),
            Player::Plain(depth) => write!(f, "plain{depth}"),
            Player::Greedy => f.write_str("greedy"),
        }
    }
}

/// A player and what it may spend on a turn. The baselines ignore their limits.
#[derive(Clone, Copy, Debug)]
pub struct Contestant {
    pub player: Player,
    pub limits: Limits,
}

impl From<Player> for Contestant {
    fn from(player: Player) -> Contestant {
        Contestant { player, limits: Limits::NONE }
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
        let turn = match self.player {
            Player::Level(level) => {
                let line = engine.choose(situation, level, &self.limits, seed, stop)?;
                return Some((line.turn, Some(line.value)));
            }
            Player::Random => position.turns().choose(rng).copied(),
            Player::Taker => take(position, rng),
            Player::Camper => camp(situation, rng),
            Player::Plain(depth) => valleys::plain_turn(position.as_valleys()?, depth, rng, stop),
            Player::Greedy => kings_cross::greedy(position.as_kings_cross()?, seed),
        };
        Some((turn?, None))
    }
}

fn take(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let turns = shuffled_turns(position, rng);
    prize(position, &turns).or(turns.first().copied())
}

/// Its home is where its army stood in the earliest position that it is told of.
fn camp(situation: &Situation, rng: &mut Rng) -> Option<Turn> {
    let position = &situation.position;
    let home = situation.earlier.first().unwrap_or(position).diagram().army(position.mover().side()?);
    let away = |square: Square| home.iter().map(|post| i32::from(post.distance(square))).min().unwrap_or(0);
    let straying = |turn: &Turn| turn.legs().iter().map(|leg| away(leg.to) - away(leg.from)).sum::<i32>();
    let turns = shuffled_turns(position, rng);
    prize(position, &turns).or_else(|| turns.into_iter().min_by_key(straying))
}

fn shuffled_turns(position: &Position, rng: &mut Rng) -> Vec<Turn> {
    let turns = position.turns();
    turns.sample(rng, turns.len()).copied().collect()
}

/// The first of the turns that wins, or else the first that slays.
fn prize(position: &Position, turns: &[Turn]) -> Option<Turn> {
    let wins = |turn: &&Turn| {
        let verdict = position.play(turn).ok().and_then(|next| next.outcome()).map(|outcome| outcome.verdict());
        verdict.is_some_and(|verdict| {
            Some(verdict) == position.mover().side().map(Verdict::Win) || verdict == Verdict::BothWin
        })
    };
    let slays = |turn: &&Turn| {
        let is_death = |event: &Event| matches!(event, Event::Slain { .. });
        !turn.slain().is_empty() || position.events(turn).is_ok_and(|events| events.iter().any(is_death))
    };
    turns.iter().find(wins).or_else(|| turns.iter().find(slays)).copied()
}

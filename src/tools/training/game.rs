//! One game of self-play, and the line of text that keeps it.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop};
use crate::rules::valleys::{Move, Position};
use crate::rules::{self, Game};

/// The share of turns that are made at random, so that the network also sees what mistakes lead to.
const RANDOM_TURNS: f64 = 0.02;
/// The most turns that are made at random first.
const LONGEST_OPENING: usize = 6;
/// A game with no death for so long is broken off as a draw: its further turns teach little.
const LONGEST_LULL: u8 = 45;

/// One turn of a training game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ply {
    pub chosen: Move,
    /// The result that the search expected for the mover, in thousandths; `None` for a random turn.
    pub estimate: Option<u16>,
}

/// A game of self-play.
#[derive(Clone, Debug, PartialEq)]
pub struct TrainingGame {
    pub(super) start: Position,
    pub(super) plies: Vec<Ply>,
}

/// A line of text that cannot be read as a [`TrainingGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a game that `kav fit` wrote")]
pub struct BadTrainingGame;

impl TrainingGame {
    /// Plays a game. `None` if it was stopped.
    pub(super) fn play(start: Position, nodes: u64, engine: &mut Engine, rng: &mut Rng, stop: &Stop) -> Option<Self> {
        let mut situation = Situation::from(rules::Position::from(start));
        let mut position = start;
        let mut plies = Vec::new();
        let opening = rng.random_range(0..=LONGEST_OPENING);
        while !situation.is_over() && (position.quiet_turns() < LONGEST_LULL || position.turns_left().is_some()) {
            let (turn, estimate) = if plies.len() < opening || rng.random_bool(RANDOM_TURNS) {
                (*situation.position.turns().choose(rng)?, None)
            } else {
                let line = engine.choose(&situation, Level::TOP, &Limits::nodes(nodes), rng.random(), stop)?;
                (line.turn, Some((line.value.expectation() * 1e3).round() as u16))
            };
            if stop.is_raised() {
                return None;
            }
            let chosen = position.check(&turn).ok()?;
            plies.push(Ply { chosen, estimate });
            position = position.play(chosen);
            situation.advance(position.into());
        }
        Some(TrainingGame { start, plies })
    }

    pub fn turns(&self) -> usize {
        self.plies.len()
    }

    /// The position before each turn, and then the last.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut plies = self.plies.iter();
        std::iter::successors(Some(self.start), move |position| Some(position.play(plies.next()?.chosen)))
    }
}

/// Writes the starting position, and then each turn after a tab. A turn's estimate follows it after a space.
impl fmt::Display for TrainingGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start.setup())?;
        for (position, ply) in self.positions().zip(&self.plies) {
            write!(f, "\t{}", position.turn_of(ply.chosen))?;
            if let Some(estimate) = ply.estimate {
                write!(f, " {estimate}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for TrainingGame {
    type Err = BadTrainingGame;

    fn from_str(line: &str) -> Result<Self, BadTrainingGame> {
        read_game(line).ok_or(BadTrainingGame)
    }
}

fn read_game(line: &str) -> Option<TrainingGame> {
    let mut columns = line.split('\t');
    let start: rules::Position = columns.next()?.parse().ok()?;
    let start = *start.as_valleys()?;
    let mut position = start;
    let mut plies = Vec::new();
    for column in columns {
        let (turn, estimate) = match column.split_once(' ') {
            Some((turn, estimate)) => (turn, Some(estimate.parse().ok()?)),
            None => (column, None),
        };
        if estimate > Some(1_000) {
            return None;
        }
        let chosen = position.check(&turn.parse().ok()?).ok()?;
        position = position.play(chosen);
        plies.push(Ply { chosen, estimate });
    }
    Some(TrainingGame { start, plies })
}

//! One game of self-play, and the line of text that keeps it.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop};
use crate::rules::valleys::{Move, Position};
use crate::rules::{self, Game};

/// So often a turn is made at random, so that the network also sees what mistakes lead to.
const SLIPS: f64 = 0.02;
/// The most turns that are made at random first.
const LONGEST_OPENING: usize = 6;
/// A game with no death for so long is broken off as a draw: its further turns teach little.
const LONGEST_LULL: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ply {
    pub chosen: Move,
    /// The result that the search expected for the mover, in thousandths; `None` for a random turn.
    pub opinion: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrainingGame {
    pub(super) start: Position,
    pub(super) plies: Vec<Ply>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a game that `kav fit` wrote")]
pub struct NotAGame;

impl TrainingGame {
    /// `None` if it was stopped.
    pub(super) fn play(start: Position, nodes: u64, engine: &mut Engine, rng: &mut Rng, stop: &Stop) -> Option<Self> {
        let (mut situation, mut position) = (Situation::from(rules::Position::from(start)), start);
        let (mut plies, opening) = (Vec::new(), rng.random_range(0..=LONGEST_OPENING));
        while !situation.is_over() && (position.quiet_turns() < LONGEST_LULL || position.turns_left().is_some()) {
            let (turn, opinion) = if plies.len() < opening || rng.random_bool(SLIPS) {
                (*situation.position.turns().choose(rng)?, None)
            } else {
                let line = engine.choose(&situation, Level::TOP, &Limits::nodes(nodes), rng.random(), stop)?;
                (line.turn, Some((line.value.expectation() * 1e3).round() as u16))
            };
            let chosen = position.check(&turn).ok().filter(|_| !stop.is_raised())?;
            plies.push(Ply { chosen, opinion });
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

/// The starting position, then after tabs each turn, with any opinion after a space.
impl fmt::Display for TrainingGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start.setup())?;
        for (position, ply) in self.positions().zip(&self.plies) {
            write!(f, "\t{}", position.turn_of(ply.chosen))?;
            if let Some(opinion) = ply.opinion {
                write!(f, " {opinion}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for TrainingGame {
    type Err = NotAGame;

    fn from_str(line: &str) -> Result<Self, NotAGame> {
        let read = || {
            let mut columns = line.split('\t');
            let start = *columns.next()?.parse::<rules::Position>().ok()?.as_valleys()?;
            let mut position = start;
            let ply = |column: &str| {
                let (turn, opinion) = match column.split_once(' ') {
                    Some((turn, opinion)) => (turn, Some(opinion.parse().ok().filter(|&opinion| opinion <= 1_000)?)),
                    None => (column, None),
                };
                let chosen = position.check(&turn.parse().ok()?).ok()?;
                position = position.play(chosen);
                Some(Ply { chosen, opinion })
            };
            Some(TrainingGame { start, plies: columns.map(ply).collect::<Option<_>>()? })
        };
        read().ok_or(NotAGame)
    }
}

//! Something to beat in King's Cross, where good play nearly always wins.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::engine::kings_cross::{self, rounds_played};
use crate::engine::{Dice, Level, Limits, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{Mover, Outcome, Position, Turn};

/// A won game of King's Cross. The greater score is the better: fewer rounds, then more pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Score")]
#[serde(deny_unknown_fields)]
pub struct CrossScore {
    pub rounds: u32,
    pub pawns: u32,
}

impl CrossScore {
    /// The score of the game that ends at `last`; `None` unless the King is trapped there.
    pub fn of(record: &Record, last: NodeId) -> Option<CrossScore> {
        let Position::KingsCross(end) = record.position(last) else { return None };
        (record.outcome(last) == Some(Outcome::KingTrapped))
            .then(|| CrossScore { rounds: rounds_played(record, last), pawns: end.pawns_left() })
    }
}

impl Ord for CrossScore {
    fn cmp(&self, other: &CrossScore) -> Ordering {
        other.rounds.cmp(&self.rounds).then(self.pawns.cmp(&other.pawns))
    }
}

impl PartialOrd for CrossScore {
    fn partial_cmp(&self, other: &CrossScore) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The top level's score in both seats with the same dice; `None` if it loses or is stopped, or if
/// `start` is of another game.
pub fn par(start: &Position, dice: Dice, stop: &Stop) -> Option<CrossScore> {
    let record = par_game(start, dice, stop);
    CrossScore::of(&record, record.end()).filter(|_| !stop.is_raised())
}

/// The game behind [`par`], as far as it got.
pub fn par_game(start: &Position, dice: Dice, stop: &Stop) -> Record {
    let (mut record, mut node) = (Record::new(*start), NodeId::ROOT);
    let mut rolls = (0..).map(|so_far| Turn::Roll(dice.roll(so_far)));
    while let Position::KingsCross(position) = *record.position(node)
        && !stop.is_raised()
    {
        let turn = match record.position(node).mover() {
            Mover::Dice => rolls.next(),
            Mover::Player(_) => {
                kings_cross::choose(&position, Level::TOP, &Limits::NONE, 0, stop).map(|line| line.turn)
            }
        };
        let Some(next) = turn.and_then(|turn| record.play(node, &turn).ok()) else { break };
        node = next;
    }
    record
}

//! The feats that earn a battle's third crown, and whether a game has done one.

use serde::Deserialize;

use crate::record::{NodeId, Record};
use crate::rules::{Cause, Cell, Event, Kind, Piece, Side};

/// Something that the player must do on the way to a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Feat {
    /// The player wins in no more than so many of their own turns.
    WinWithin(usize),
    /// The player loses no more than so many pieces.
    LoseAtMost(usize),
    /// The player's leader is not slain.
    LeaderSurvives,
    /// At least so many enemies are slain by a flank or a line.
    Surround(usize),
    /// At least so many enemies are slain by arrows.
    Shoot(usize),
    /// At least so many enemies are slain by reaping, not counting those that the leader steps on.
    Reap(usize),
    /// The leader takes part in slaying at least so many enemies.
    LeaderSlays(usize),
}

/// One piece's death in a game.
struct Death {
    piece: Piece,
    cause: Cause,
    is_by_leader: bool,
}

impl Feat {
    /// Whether `side` has won at `end`, and did this feat on the way there.
    pub fn is_met(self, record: &Record, end: NodeId, side: Side) -> bool {
        let winner = record.outcome(end).and_then(|outcome| outcome.verdict().winner());
        if winner != Some(side) {
            return false;
        }
        let deaths = record.ancestors(end).flat_map(|node| deaths(record, node));
        let (lost, slain): (Vec<Death>, Vec<Death>) = deaths.partition(|death| death.piece.side == side);
        let slain_by = |causes: &[Cause]| slain.iter().filter(|death| causes.contains(&death.cause)).count();
        match self {
            Feat::WinWithin(most) => {
                let movers = record.ancestors(end).skip(1).map(|node| record.position(node).mover().side());
                movers.filter(|&mover| mover == Some(side)).count() <= most
            }
            Feat::LoseAtMost(most) => lost.len() <= most,
            Feat::LeaderSurvives => lost.iter().all(|death| death.piece.kind != Kind::Leader),
            Feat::Surround(least) => slain_by(&[Cause::Flank, Cause::Line]) >= least,
            Feat::Shoot(least) => slain_by(&[Cause::Arrow]) >= least,
            Feat::Reap(least) => slain_by(&[Cause::Reaping]) >= least,
            Feat::LeaderSlays(least) => slain.iter().filter(|death| death.is_by_leader).count() >= least,
        }
    }
}

/// The deaths in the turn that led to a place.
fn deaths(record: &Record, node: NodeId) -> Vec<Death> {
    let Some(before) = record.parent(node) else { return Vec::new() };
    let Some(turn) = record.turn(node) else { return Vec::new() };
    let board = record.position(node).diagram();
    let mut deaths = Vec::new();
    for event in record.position(before).events(&turn).unwrap_or_default() {
        if let Event::Slain { piece, cause, by, .. } = event {
            let enemy_leader = Cell::Piece(Piece::new(!piece.side, Kind::Leader));
            let is_by_leader = by.iter().any(|square| board.get(square) == enemy_leader);
            deaths.push(Death { piece, cause, is_by_leader });
        }
    }
    deaths
}

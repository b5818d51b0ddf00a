//! The feats that earn a battle's third crown, and how far a game has come with one.

use serde::{Deserialize, Serialize};

use crate::record::{NodeId, Record};
use crate::rules::{Cause, Cell, Event, Kind, Piece, Side};

/// Something that the player must do on the way to a win. The variants' names are stored in packs and in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// How a feat stands in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatProgress {
    /// It holds so far, and there is nothing to count.
    Unbroken,
    MovesLeft(usize),
    /// So many of the player's pieces have been slain, which is not too many.
    PiecesLost(usize),
    /// So many enemies have been slain in the way that it asks, which is not yet enough.
    EnemiesSlain(usize),
    /// Enough enemies have been slain, so only the win is lacking.
    Done,
    /// It can no longer be done.
    Failed,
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
        let falls_short =
            matches!(self.progress(record, end, side), FeatProgress::EnemiesSlain(_) | FeatProgress::Failed);
        winner == Some(side) && !falls_short
    }

    /// How the feat stands for `side` at a place.
    pub fn progress(self, record: &Record, node: NodeId, side: Side) -> FeatProgress {
        let deaths = record.ancestors(node).flat_map(|node| deaths(record, node));
        let (lost, slain): (Vec<Death>, Vec<Death>) = deaths.partition(|death| death.piece.side == side);
        let slain_by = |causes: &[Cause]| slain.iter().filter(|death| causes.contains(&death.cause)).count();
        let diagram = record.position(node).diagram();
        let has = |kind| diagram.pieces().any(|(_, piece)| piece == Piece::new(side, kind));
        let toward = |least: usize, count: usize, has_slayers: bool| {
            if count >= least {
                FeatProgress::Done
            } else if has_slayers && count + diagram.army(!side).len() >= least {
                FeatProgress::EnemiesSlain(count)
            } else {
                FeatProgress::Failed
            }
        };
        match self {
            Feat::WinWithin(most) => moves_left(record, node, side, most),
            Feat::LoseAtMost(most) if lost.len() > most => FeatProgress::Failed,
            Feat::LoseAtMost(_) => FeatProgress::PiecesLost(lost.len()),
            Feat::LeaderSurvives if lost.iter().any(|death| death.piece.kind == Kind::Leader) => FeatProgress::Failed,
            Feat::LeaderSurvives => FeatProgress::Unbroken,
            Feat::Surround(least) => {
                toward(least, slain_by(&[Cause::Flank, Cause::Line]), has(Kind::Swordsman) || has(Kind::Leader))
            }
            Feat::Shoot(least) => toward(least, slain_by(&[Cause::Arrow]), has(Kind::Archer)),
            Feat::Reap(least) => toward(least, slain_by(&[Cause::Reaping]), has(Kind::Leader)),
            Feat::LeaderSlays(least) => {
                toward(least, slain.iter().filter(|death| death.is_by_leader).count(), has(Kind::Leader))
            }
        }
    }
}

/// A flag is won in the enemy's turn, so the last move fails only when the player must move again.
fn moves_left(record: &Record, node: NodeId, side: Side, most: usize) -> FeatProgress {
    let made = moves_made(record, node, side);
    let is_to_move = record.position(node).mover().side() == Some(side);
    let must_move_again = is_to_move && record.outcome(node).is_none();
    if made + usize::from(must_move_again) > most { FeatProgress::Failed } else { FeatProgress::MovesLeft(most - made) }
}

/// How many turns a side has made on the way to a place.
pub(super) fn moves_made(record: &Record, node: NodeId, side: Side) -> usize {
    record.ancestors(node).skip(1).filter(|&earlier| record.position(earlier).mover().side() == Some(side)).count()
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

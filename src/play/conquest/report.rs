//! What ties a game to its conquest, and what the conquest keeps of it.

use serde::{Deserialize, Serialize};

use super::house::ConquestHouse;
use super::troops::Troops;
use crate::play::feat::{Feat, moves_made};
use crate::record::{NodeId, Record};
use crate::rules::{Cell, Kind, Piece, Side, Verdict};

/// Tells one of a player's conquests from the others. A later one has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ConquestId(pub u64);

impl ConquestId {
    /// The id after the player's latest. Its lower half is by chance, so that two windows do not choose the same.
    pub fn after(latest: Option<ConquestId>, seed: u64) -> ConquestId {
        let count = latest.map_or(0, |latest| latest.0 >> 32) + 1;
        ConquestId(count << 32 | seed >> 32)
    }
}

/// Which battle of which conquest a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConquestBattle {
    pub conquest: ConquestId,
    pub house: ConquestHouse,
    /// How many battles that conquest had fought before it.
    pub earlier: usize,
    /// Its place among the battles that its step offers.
    pub choice: usize,
}

/// How a battle went for the player, who had White.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleReport {
    /// Its place among the battles that its step offered.
    pub choice: usize,
    pub is_won: bool,
    pub moves: u16,
    /// The troops that began it.
    pub troops: Troops,
    /// A swordsman that was raised takes the place of one that was slain. Any more do not march on.
    pub survivors: Troops,
    pub is_leader_slain: bool,
    pub is_assisted: bool,
    /// Those of the House's feats that it met.
    pub feats: Vec<Feat>,
}

impl BattleReport {
    /// The report of a battle that ended at `end`.
    pub fn of(battle: ConquestBattle, record: &Record, end: NodeId, is_assisted: bool) -> BattleReport {
        let last = record.position(end).diagram();
        let troops = Troops::on(&record.start().diagram(), Side::White);
        let moves = moves_made(record, end, Side::White);
        BattleReport {
            choice: battle.choice,
            is_won: record.outcome(end).is_some_and(|outcome| outcome.verdict() == Verdict::Win(Side::White)),
            moves: u16::try_from(moves).unwrap_or(u16::MAX),
            troops,
            survivors: Troops::on(&last, Side::White).at_most(troops),
            is_leader_slain: last.find(Cell::Piece(Piece::new(Side::White, Kind::Leader))).is_empty(),
            is_assisted,
            feats: battle.house.battle_feats().filter(|feat| feat.is_met(record, end, Side::White)).collect(),
        }
    }

    /// The troops that were slain.
    pub const fn losses(&self) -> Troops {
        self.troops.minus(self.survivors)
    }
}

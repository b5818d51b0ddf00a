//! A saved game. Its tree of turns is stored flat, as numbered lines: line 0 is the played line,
//! and each variation names the earlier line that it leaves.

mod reading;
mod writing;

use serde::{Deserialize, Serialize};

use super::{Battlefield, House};
use crate::engine::Level;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position, Side, Verdict};
pub(super) use reading::WrittenGame;
pub use reading::read_position;

/// Version 2 lets a variation go on from the played line's end, and adds land and aims.
pub(super) const NEWEST: u32 = 2;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    Person,
    Computer(Level),
}

/// A game or a study, with all that is needed to take it up again. A position alone has no turns.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub record: Record,
    /// `None` in a study, which nobody is playing.
    pub seats: Option<BySide<Seat>>,
    pub houses: Option<BySide<House>>,
    pub battlefield: Option<Battlefield>,
    /// For the dice and the computer's choices.
    pub seed: u64,
    /// The last place of the line that was really played, which is on the main line. Its children
    /// were only tried. It means nothing in a study: [`SavedGame::end`] serves both.
    pub played: NodeId,
    pub viewed: NodeId,
    /// Whether a turn was taken back or a hint was used.
    pub assisted: bool,
}

impl SavedGame {
    pub fn new(start: Position) -> SavedGame {
        SavedGame::from(Record::new(start))
    }

    /// The last place of the played line, or of a study's main line. If `played` has left the main
    /// line, it is the place where they part.
    pub fn end(&self) -> NodeId {
        match self.seats {
            Some(_) => {
                let shared = self.record.main_line().zip(self.record.path(self.played));
                shared.take_while(|(main, played)| main == played).last().map_or(NodeId::ROOT, |(node, _)| node)
            }
            None => self.record.end(),
        }
    }

    /// The lowest version of the format that holds this game.
    pub(super) fn version(&self) -> u32 {
        let end = self.end();
        let is_implied = end == self.record.end() && (self.seats.is_none() || end == implied_end(&self.record));
        let start = self.record.start().diagram();
        let own = if is_implied && !start.has_land() && !start.has_aims() { 1 } else { 2 };
        own.max(self.battlefield.as_ref().map_or(1, Battlefield::version))
    }
}

/// Version 1 does not say where play ended: it is at the first surrender, or else the last turn.
fn implied_end(record: &Record) -> NodeId {
    record.main_line().find(|&node| record.surrendered(node).is_some()).unwrap_or_else(|| record.end())
}

/// A study, viewed at the end of its main line.
impl From<Record> for SavedGame {
    fn from(record: Record) -> SavedGame {
        let (played, viewed) = (record.end(), record.end());
        SavedGame { record, seats: None, houses: None, battlefield: None, seed: 0, played, viewed, assisted: false }
    }
}

/// Places are compared by the turns that lead to them: their ids depend on the order in
/// which each tree was built.
impl PartialEq for SavedGame {
    fn eq(&self, other: &SavedGame) -> bool {
        let SavedGame { record, seats, houses, battlefield, seed, played: _, viewed, assisted } = self;
        let their_way = other.record.ancestors(other.viewed).map(|node| other.record.turn(node));
        (seats, houses, battlefield, seed, assisted)
            == (&other.seats, &other.houses, &other.battlefield, &other.seed, &other.assisted)
            && record.ancestors(*viewed).map(|node| record.turn(node)).eq(their_way)
            && record.ply(self.end()) == other.record.ply(other.end())
            && *record == other.record
    }
}

/// A game's result as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Ending {
    WhiteWins,
    BlackWins,
    Draw,
    BothWin,
    BothLose,
}

impl Ending {
    fn at(record: &Record, node: NodeId) -> Option<Ending> {
        Some(match record.outcome(node)?.verdict() {
            Verdict::Win(Side::White) => Ending::WhiteWins,
            Verdict::Win(Side::Black) => Ending::BlackWins,
            Verdict::Draw => Ending::Draw,
            Verdict::BothWin => Ending::BothWin,
            Verdict::BothLose => Ending::BothLose,
        })
    }
}

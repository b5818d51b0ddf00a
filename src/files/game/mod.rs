//! A saved game. Its tree of turns is stored flat, as numbered lines: line 0 is the main line, and
//! each variation names the earlier line that it leaves.

mod reading;
mod writing;

use serde::{Deserialize, Serialize};

use super::{Battlefield, House};
use crate::engine::Level;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position, Side, Verdict};
pub(super) use reading::{WrittenGame, read_position};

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
    pub viewed: NodeId,
    /// Whether a turn was taken back or a hint was used.
    pub assisted: bool,
}

impl SavedGame {
    pub fn new(start: Position) -> SavedGame {
        SavedGame::from(Record::new(start))
    }
}

/// A study, viewed at the end of its main line.
impl From<Record> for SavedGame {
    fn from(record: Record) -> SavedGame {
        let viewed = record.end();
        SavedGame { record, seats: None, houses: None, battlefield: None, seed: 0, viewed, assisted: false }
    }
}

/// The viewed places are compared by the turns that lead to them: their ids depend on the order in
/// which each tree was built.
impl PartialEq for SavedGame {
    fn eq(&self, other: &SavedGame) -> bool {
        let SavedGame { record, seats, houses, battlefield, seed, viewed, assisted } = self;
        let their_way = other.record.ancestors(other.viewed).map(|node| other.record.turn(node));
        (seats, houses, battlefield, seed, assisted)
            == (&other.seats, &other.houses, &other.battlefield, &other.seed, &other.assisted)
            && record.ancestors(*viewed).map(|node| record.turn(node)).eq(their_way)
            && *record == other.record
    }
}

/// A game's result as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum Ending {
    WhiteWins,
    BlackWins,
    Draw,
    BothWin,
    BothLose,
}

impl Ending {
    fn of(record: &Record) -> Option<Ending> {
        Some(match record.outcome(record.end())?.verdict() {
            Verdict::Win(Side::White) => Ending::WhiteWins,
            Verdict::Win(Side::Black) => Ending::BlackWins,
            Verdict::Draw => Ending::Draw,
            Verdict::BothWin => Ending::BothWin,
            Verdict::BothLose => Ending::BothLose,
        })
    }
}

//! A saved game. Its tree of turns is stored flat, as numbered lines: line 0 is the played line,
//! and each variation names the earlier line that it leaves.

pub mod contest;
mod heading;
mod occasion;
mod reading;
mod review;
mod writing;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::campaign::Battle;
use super::challenges::Challenge;
use super::{Battlefield, House};
use crate::engine::Level;
use crate::engine::review::ReviewedTurn;
use crate::record::notes::Notes;
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::kings_valley::Variant;
use crate::rules::{BySide, Position, Side, Verdict};
use contest::{Contest, Link};
pub use heading::{Heading, Headline};
pub use occasion::Occasion;
pub use reading::read_position;
pub(super) use reading::{WrittenGame, read_drawing, read_seconds};

/// Version 2 lets a variation go on from the played line's end, and adds land and aims, the heading,
/// notes, a review, the occasion, matches, agreed draws and losses on time.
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
    pub occasion: Option<Occasion>,
    /// `Some` in a match between two people.
    pub contest: Option<Box<Contest>>,
    pub heading: Arc<Heading>,
    /// Of the played line as it once was: [`SavedGame::reviewed`] is the part that still holds.
    pub review: Arc<Vec<ReviewedTurn>>,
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

    /// The review of the played line's turns, from the first, as far as there is one.
    pub fn reviewed(&self) -> &[ReviewedTurn] {
        let length = if self.review.is_empty() { 0 } else { self.record.ply(self.end()) };
        let played = self.record.main_line().filter_map(|node| self.record.turn(node)).take(length);
        &self.review[..self.review.iter().zip(played).take_while(|(judged, turn)| judged.played.turn == *turn).count()]
    }

    /// The name of the battlefield, the variant or the layout that it starts from, if that has one.
    pub fn set_up(&self) -> Option<&str> {
        match self.record.start() {
            Position::KingsValley(start) => {
                Variant::ALL.iter().copied().find(|it| it.start() == *start).map(Variant::name)
            }
            Position::KingsCross(start) => {
                let is_it = |layout: &Layout| KingSquare::ALL.into_iter().any(|king| layout.start(king) == *start);
                Layout::ALL.into_iter().find(is_it).map(Layout::name)
            }
            start @ Position::Valleys(_) => {
                let shipped = || Battlefield::shipped_as(&start.diagram());
                self.battlefield.as_ref().or_else(shipped).map(|field| field.name.as_str())
            }
        }
    }

    /// Whether it was played, and has ended.
    pub fn is_finished(&self) -> bool {
        self.seats.is_some() && self.record.outcome(self.played).is_some()
    }

    /// The one side that is played by a person at this computer, who can be called "you".
    pub fn lone_person(&self) -> Option<Side> {
        let seats = self.seats?;
        let is_alone = |&side: &Side| seats[side] == Seat::Person && seats[!side] != Seat::Person;
        Side::ALL.into_iter().find(is_alone).or_else(|| Some(self.contest.as_ref()?.you?.0))
    }

    /// The computer's level, if a person plays against it or beside it.
    pub fn computer(&self) -> Option<Level> {
        if let Seat::Computer(level) = self.seats?[!self.lone_person()?] { Some(level) } else { None }
    }

    /// Whether two people play it under the rules of a match.
    pub fn is_match(&self) -> bool {
        self.contest.is_some() && self.seats == Some(BySide::new(Seat::Person, Seat::Person))
    }

    pub fn is_rated(&self) -> bool {
        self.occasion == Some(Occasion::Rated)
    }

    /// The campaign's battle that this is, unless that has since been changed.
    pub fn battle(&self) -> Option<&'static Battle> {
        self.occasion.as_ref()?.battle().filter(|battle| battle.start() == *self.record.start())
    }

    pub fn challenge(&self) -> Option<&'static Challenge> {
        self.occasion.as_ref()?.challenge().filter(|challenge| challenge.start == *self.record.start())
    }

    /// Whether one player alone may change what has been played. In a challenge that would be to roll the dice again
    /// knowing them.
    pub fn may_go_back(&self) -> bool {
        !self.is_rated() && self.challenge().is_none() && self.contest.is_none()
    }

    /// Whether hints, the coach and analysis must wait until it is over.
    pub fn bars_help(&self) -> bool {
        !self.is_finished() && (self.is_rated() || self.contest.as_ref().is_some_and(|contest| !contest.help))
    }

    pub fn link(&self) -> Option<&Link> {
        self.contest.as_ref()?.link.as_ref()
    }

    /// Whether, though it may be over, there is something left to settle with the friend.
    pub fn awaits_friend(&self) -> bool {
        let is_open = |contest: &Contest| Some(contest.link.as_ref()?.is_owing() || contest.offer.is_some());
        self.contest.as_deref().and_then(is_open).unwrap_or(false)
    }

    /// Whether this is a live match that may still have to reach the friend.
    pub fn needs_credentials(&self) -> bool {
        self.link().is_some_and(Link::is_live) && !self.is_settled()
    }

    pub fn is_settled(&self) -> bool {
        self.is_finished() && !self.awaits_friend()
    }

    /// A copy that speaks for nobody. If it is unfinished, it can be played on at one table.
    #[must_use]
    pub fn unlinked(mut self) -> SavedGame {
        let is_finished = self.is_finished();
        if let Some(contest) = &mut self.contest {
            (contest.link, contest.you) = (None, contest.you.filter(|_| is_finished));
        }
        self
    }

    /// The lowest version of the format that holds this game.
    pub(super) fn version(&self) -> u32 {
        let end = self.end();
        let is_implied = end == self.record.end() && (self.seats.is_none() || end == implied_end(&self.record));
        let start = self.record.start().diagram();
        let is_annotated = self.heading.parts().next().is_some()
            || !self.reviewed().is_empty()
            || self.record.places().any(|node| *self.record.notes(node) != Notes::NONE);
        let is_new_end = |node| matches!(self.record.stoppage(node), Some(Stoppage::Draw | Stoppage::OutOfTime(_)));
        let is_casual = self.occasion.is_none() && self.contest.is_none() && !self.record.places().any(is_new_end);
        let own =
            if is_implied && is_casual && !is_annotated && !start.has_land() && !start.has_aims() { 1 } else { 2 };
        own.max(self.battlefield.as_ref().map_or(1, Battlefield::version))
    }
}

/// Version 1 does not say where play ended: it is at the first surrender, or else the last turn.
fn implied_end(record: &Record) -> NodeId {
    record.main_line().find(|&node| record.stoppage(node).is_some()).unwrap_or_else(|| record.end())
}

/// A study, viewed at the end of its main line.
impl From<Record> for SavedGame {
    fn from(record: Record) -> SavedGame {
        let (played, viewed) = (record.end(), record.end());
        SavedGame {
            record,
            seats: None,
            houses: None,
            battlefield: None,
            seed: 0,
            played,
            viewed,
            assisted: false,
            occasion: None,
            contest: None,
            heading: Arc::default(),
            review: Arc::default(),
        }
    }
}

/// Places are compared by the turns that lead to them: their ids depend on the order in
/// which each tree was built.
impl PartialEq for SavedGame {
    fn eq(&self, other: &SavedGame) -> bool {
        let SavedGame {
            record,
            seats,
            houses,
            battlefield,
            seed,
            played: _,
            viewed,
            assisted,
            occasion,
            contest,
            heading,
            review: _,
        } = self;
        let their_way = other.record.ancestors(other.viewed).map(|node| other.record.turn(node));
        (seats, houses, battlefield, seed, assisted)
            == (&other.seats, &other.houses, &other.battlefield, &other.seed, &other.assisted)
            && record.ancestors(*viewed).map(|node| record.turn(node)).eq(their_way)
            && record.ply(self.end()) == other.record.ply(other.end())
            && (heading, self.reviewed()) == (&other.heading, other.reviewed())
            && (occasion, contest) == (&other.occasion, &other.contest)
            && *record == other.record
    }
}

/// A game's result as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    WhiteWins,
    BlackWins,
    Draw,
    BothWin,
    BothLose,
}

impl Ending {
    pub fn at(record: &Record, node: NodeId) -> Option<Ending> {
        Some(match record.outcome(node)?.verdict() {
            Verdict::Win(Side::White) => Ending::WhiteWins,
            Verdict::Win(Side::Black) => Ending::BlackWins,
            Verdict::Draw => Ending::Draw,
            Verdict::BothWin => Ending::BothWin,
            Verdict::BothLose => Ending::BothLose,
        })
    }
}

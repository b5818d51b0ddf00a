//! A game or a study, with all that is needed to take it up again.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::action::OpenOffer;
use super::battle::Battle;
use super::battlefield::Battlefield;
use super::clock::Clock;
use super::conquest::Conquest;
use super::exchange::Exchange;
use super::heading::Heading;
use super::house::House;
use super::landmark::Landmarks;
use super::mode::Mode;
use crate::engine::review::ReviewedTurn;
use crate::engine::{Level, Orders};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, GameId, Outcome, Position, Setup, Side, Verdict};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    /// A person at this computer.
    Person,
    Computer(Level),
    /// A person at another computer. A file calls them a person too, and says elsewhere which side is played here.
    #[serde(rename(serialize = "Person"), skip_deserializing)]
    Remote,
}

/// The results of the games of a match, by the sides that the players have now.
///
/// In King's Cross `white` counts the players' wins, and `black` the King's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatchScore {
    pub white: u32,
    pub black: u32,
    pub drawn: u32,
}

/// A game or a study. A position alone is one with no turns.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub record: Record,
    /// `None` in a study, which nobody is playing.
    pub seats: Option<BySide<Seat>>,
    pub mode: Mode,
    pub houses: Option<BySide<House>>,
    pub battlefield: Option<Battlefield>,
    /// The number behind the dice and the computer's choices.
    pub seed: u64,
    /// The last place of the line that was really played, which is on the main line. Its children were only tried.
    /// It means nothing in a study: [`SavedGame::end`] serves both.
    pub played: NodeId,
    pub viewed: NodeId,
    /// Whether a turn was taken back, or a hint or analysis was used.
    pub assisted: bool,
    /// Whether two friends have agreed to hints, the coach and analysis.
    pub is_help_agreed: bool,
    pub clock: Option<Clock>,
    /// The time that had been spent on the next turn when the game was last stored.
    pub thought: Duration,
    /// The score of the match before this game.
    pub earlier_score: MatchScore,
    pub offer: Option<OpenOffer>,
    /// The seat that is kept for a friend who is yet to pick a side. Play begins once they have.
    pub picker: Option<Side>,
    /// `Some` in the one copy of a game with a friend that goes on with them.
    pub exchange: Option<Exchange>,
    pub heading: Arc<Heading>,
    /// The review of the played line as it once was. [`SavedGame::reviewed`] is the part that still holds.
    pub review: Arc<Vec<ReviewedTurn>>,
    /// What the position editor has made of the start, while that is not valid. Only an autosave has it.
    pub editing: Option<Arc<Setup>>,
}

impl SavedGame {
    pub fn new(start: Position) -> SavedGame {
        SavedGame::from(Record::new(start))
    }

    /// A battle that is ready for its first turn.
    pub fn of_battle(battle: &Arc<Battle>, seed: u64) -> SavedGame {
        SavedGame { mode: Mode::Battle(Arc::clone(battle)), ..SavedGame::on_field_of(battle, seed) }
    }

    /// The next battle of a conquest. Help that has been paid for once is free from then on.
    pub fn of_conquest(conquest: &Conquest, choice: usize, battle: &Battle) -> SavedGame {
        SavedGame {
            mode: Mode::Conquest(conquest.next_battle(choice)),
            assisted: conquest.is_assisted(),
            ..SavedGame::on_field_of(battle, conquest.battle_seed())
        }
    }

    /// A casual game with a battle's start and players.
    pub fn on_field_of(battle: &Battle, seed: u64) -> SavedGame {
        let seat = |side| if side == battle.side() { Seat::Person } else { Seat::Computer(battle.level()) };
        SavedGame {
            seats: Some(BySide::from_fn(seat)),
            houses: battle.battlefield().houses.clone(),
            battlefield: Some(battle.battlefield().clone()),
            seed,
            ..SavedGame::new(battle.start())
        }
    }

    /// A study of another record, under this game's Houses and on its battlefield.
    pub fn study_of(&self, record: Record) -> SavedGame {
        SavedGame { houses: self.houses.clone(), battlefield: self.battlefield.clone(), ..SavedGame::from(record) }
    }

    /// Which of the three games it is.
    pub fn id(&self) -> GameId {
        self.record.start().game()
    }

    /// Whether either army has a custom.
    pub fn has_customs(&self) -> bool {
        self.record.start().as_valleys().is_some_and(|start| start.has_customs())
    }

    /// A side's House, with the boons and the custom that its army has in a position. An edited start may differ from
    /// its Houses.
    pub fn house_in(&self, position: &Position, side: Side) -> House {
        let mut house = self.houses.as_ref().map_or_else(House::none, |houses| houses[side].clone());
        house.boons = position.boons(side);
        if self.has_customs() {
            house.custom = position.custom(side);
        }
        house
    }

    /// Makes a finished game that may be anyone's earn nothing.
    pub fn disown(&mut self) {
        if !matches!(self.mode, Mode::Friendly | Mode::Trial) {
            self.mode = Mode::Casual;
        }
        self.assisted = true;
    }

    /// The position where the game stands.
    pub fn position(&self) -> &Position {
        self.record.position(self.played)
    }

    /// How the played line has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.record.outcome(self.played)
    }

    /// Who won the played line, or a study's main line.
    pub fn verdict(&self) -> Option<Verdict> {
        self.record.outcome(self.end()).map(Outcome::verdict)
    }

    /// The last place of the played line, or of a study's main line.
    ///
    /// If `played` has left the main line, it is the place where they part.
    pub fn end(&self) -> NodeId {
        if self.seats.is_none() {
            return self.record.end();
        }
        let pairs = self.record.main_line().zip(self.record.path(self.played));
        let shared = pairs.take_while(|(main, played)| main == played);
        shared.last().map_or(NodeId::ROOT, |(node, _)| node)
    }

    /// The review of the played line's turns, from the first, as far as there is one.
    pub fn reviewed(&self) -> &[ReviewedTurn] {
        if self.review.is_empty() {
            return &[];
        }
        let length = self.record.ply(self.end());
        let played = self.record.main_line().filter_map(|node| self.record.turn(node)).take(length);
        let agreeing = self.review.iter().zip(played).take_while(|(judged, turn)| judged.played.turn == *turn);
        &self.review[..agreeing.count()]
    }

    /// Whether it was played, and has ended.
    pub fn is_finished(&self) -> bool {
        self.seats.is_some() && self.outcome().is_some()
    }

    /// Whether it was being played, and has not ended.
    pub fn is_unfinished(&self) -> bool {
        self.seats.is_some() && self.outcome().is_none()
    }

    /// Who plays a side. In a study, the person at this computer moves for both.
    pub fn seat(&self, side: Side) -> Seat {
        self.seats.map_or(Seat::Person, |seats| seats[side])
    }

    /// The one side that is played by a person at this computer, who can be called "you".
    pub fn lone_person(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.seat(side) == Seat::Person && self.seat(!side) != Seat::Person)
    }

    /// Whether a person at this computer plays either side.
    pub fn has_person(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.seat(side) == Seat::Person)
    }

    /// The computer's level, if a person plays against it or beside it.
    pub fn computer(&self) -> Option<Level> {
        match self.seat(!self.lone_person()?) {
            Seat::Computer(level) => Some(level),
            Seat::Person | Seat::Remote => None,
        }
    }

    /// The landmarks of its battlefield, if it has one.
    pub fn landmarks(&self) -> Option<&Landmarks> {
        self.battlefield.as_ref().map(|battlefield| &battlefield.landmarks)
    }

    /// The orders that the battlefield gives a side, if the computer plays that side.
    pub fn orders(&self, side: Side) -> Option<Orders> {
        let is_computer = matches!(self.seat(side), Seat::Computer(_));
        self.battlefield.as_ref()?.orders[side].filter(|_| is_computer)
    }

    /// Whether the game goes on with a friend by pasted messages.
    pub fn is_by_message(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| !exchange.is_live())
    }

    /// Whether the game goes on with a friend over a network.
    pub fn is_live(&self) -> bool {
        self.exchange.as_ref().is_some_and(Exchange::is_live)
    }

    /// Whether something is left to settle with the friend, though the game may be over.
    pub fn awaits_friend(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.is_owing() || self.offer.is_some())
    }

    /// Whether the game is over, and nobody is waiting to hear of that.
    pub fn is_settled(&self) -> bool {
        self.is_finished() && !self.awaits_friend()
    }

    /// Whether this is a live game that may still have to reach the friend.
    pub fn needs_credentials(&self) -> bool {
        self.is_live() && !self.is_settled()
    }

    /// A copy that can be given to anyone. It is cut off from the friend's computer.
    ///
    /// If the game is unfinished, two people can play the copy on at one computer.
    #[must_use]
    pub fn unlinked(mut self) -> SavedGame {
        self.exchange = None;
        self.offer = None;
        self.picker = None;
        if self.mode == Mode::Friendly && !self.is_finished() {
            self.mode = Mode::Casual;
            self.seats = Some(BySide::new(Seat::Person, Seat::Person));
        }
        self
    }
}

/// A study, viewed at the end of its main line.
impl From<Record> for SavedGame {
    fn from(record: Record) -> SavedGame {
        let end = record.end();
        SavedGame {
            record,
            seats: None,
            mode: Mode::Casual,
            houses: None,
            battlefield: None,
            seed: 0,
            played: end,
            viewed: end,
            assisted: false,
            is_help_agreed: false,
            clock: None,
            thought: Duration::ZERO,
            earlier_score: MatchScore::default(),
            offer: None,
            picker: None,
            exchange: None,
            heading: Arc::default(),
            review: Arc::default(),
            editing: None,
        }
    }
}

/// Places are compared by the turns that lead to them, since their ids depend on how each tree was built.
impl PartialEq for SavedGame {
    fn eq(&self, other: &SavedGame) -> bool {
        // Naming every field makes the compiler ask about a new one.
        let SavedGame {
            record,
            seats,
            mode,
            houses,
            battlefield,
            seed,
            played: _,
            viewed,
            assisted,
            is_help_agreed,
            clock,
            thought,
            earlier_score,
            offer,
            picker,
            exchange,
            heading,
            review: _,
            editing,
        } = self;
        let our_way = record.ancestors(*viewed).map(|node| record.turn(node));
        let their_way = other.record.ancestors(other.viewed).map(|node| other.record.turn(node));
        *seed == other.seed
            && *seats == other.seats
            && *mode == other.mode
            && *houses == other.houses
            && *battlefield == other.battlefield
            && *assisted == other.assisted
            && *is_help_agreed == other.is_help_agreed
            && *clock == other.clock
            && *thought == other.thought
            && *earlier_score == other.earlier_score
            && *offer == other.offer
            && *picker == other.picker
            && *exchange == other.exchange
            && *heading == other.heading
            && *editing == other.editing
            && our_way.eq(their_way)
            && record.ply(self.end()) == other.record.ply(other.end())
            && self.reviewed() == other.reviewed()
            && *record == other.record
    }
}

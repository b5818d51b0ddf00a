//! What the collection knows of one game, without opening it again.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use super::date::GameDate;
use crate::engine::Level;
use crate::formats::{GameName, WrittenVerdict, one_line_within, shipped};
use crate::play::{GameResult, Headline, Mode, SavedGame, Seat};
use crate::rules::{Fields, GameId, Legs, Position, Side, Verdict};

/// The most characters of a name that are listed.
const LONGEST_NAME: usize = 120;

/// Who played one side of a game, as the list names them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ListedPlayer {
    Named(String),
    Computer(Level),
    /// The one person at this computer.
    You,
    Unknown,
}

/// Whom the user played against.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rival {
    Player(ListedPlayer),
    /// The King of King's Cross, where the other player is a partner.
    King,
}

/// What a game was played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ListedMode {
    /// A game for fun, or one of which nothing more is known.
    Casual,
    Rated,
    Battle,
    Challenge,
    Conquest,
    Friendly,
}

impl ListedMode {
    pub const ALL: [ListedMode; 6] = [
        ListedMode::Casual,
        ListedMode::Rated,
        ListedMode::Battle,
        ListedMode::Conquest,
        ListedMode::Challenge,
        ListedMode::Friendly,
    ];

    fn of(mode: &Mode) -> ListedMode {
        match mode {
            Mode::Casual | Mode::Trial => ListedMode::Casual,
            Mode::Rated => ListedMode::Rated,
            Mode::Battle(_) => ListedMode::Battle,
            Mode::Challenge(..) => ListedMode::Challenge,
            Mode::Conquest(_) => ListedMode::Conquest,
            Mode::Friendly => ListedMode::Friendly,
        }
    }
}

/// A hash of a position that ignores how it was reached. Keys are stored only in the index, which is built again if
/// the hash function changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PositionKey(u64);

impl PositionKey {
    pub fn of(position: &Position) -> PositionKey {
        let identity = position.repetition_identity().or_else(|| without_history(position)).unwrap_or(*position);
        PositionKey(BuildHasherDefault::<DefaultHasher>::new().hash_one(identity))
    }
}

/// A position of Valleys without its last move and its count of quiet turns. A battle with a deadline needs this, since
/// it has no repetitions, and so the rules give it no identity.
fn without_history(position: &Position) -> Option<Position> {
    let mut setup = position.setup();
    let Fields::Valleys(fields) = &mut setup.fields else { return None };
    fields.last_move = Legs::None;
    fields.quiet_turns = 0;
    setup.validate().ok()
}

/// What the list shows of a game, and what a search needs of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    #[serde(with = "GameName")]
    pub game: GameId,
    pub mode: ListedMode,
    pub set_up: Option<String>,
    pub has_customs: bool,
    /// The id of the challenge, if it was one.
    pub challenge: Option<String>,
    pub title: String,
    pub event: String,
    pub(super) players: [ListedPlayer; 2],
    /// Whether the player in each seat was the one person there, whatever their name.
    is_you: [bool; 2],
    /// Whether it was played, with a person at this computer on either side.
    has_person: bool,
    /// The stored name of each side's House, in a game that has Houses.
    houses: Option<[String; 2]>,
    result: Option<WrittenVerdict>,
    pub date: GameDate,
    /// The played line's length in moves, or in King's Cross in rounds.
    pub length: usize,
    /// The played line's last position.
    pub last: String,
    /// The game's heading, set-up and comments, in lower case.
    pub(super) words: String,
    /// The seed of the dice and of the computer's choices. A copy of the game has the same, or else none, which is 0.
    pub(super) seed: u64,
    /// The played line's positions.
    pub(super) keys: Vec<PositionKey>,
    /// The played line's turns, with spaces between them.
    pub(super) turns: String,
}

impl GameSummary {
    pub(super) fn of(game: &SavedGame) -> GameSummary {
        let record = &game.record;
        let end = game.end();
        let line = record.path(end);
        let turns: Vec<String> = line.iter().filter_map(|&node| Some(record.turn(node)?.to_string())).collect();
        let challenge = match &game.mode {
            Mode::Challenge(challenge, _) => Some(challenge.id.key().to_owned()),
            _ => None,
        };
        GameSummary {
            game: record.start().game(),
            mode: ListedMode::of(&game.mode),
            challenge,
            has_person: game.seats.is_some() && game.has_person(),
            houses: game.houses.as_ref().map(|houses| Side::ALL.map(|side| short(&houses[side].name))),
            set_up: shipped::set_up_name(game).map(short),
            has_customs: game.has_customs(),
            title: short(&game.heading[Headline::Title]),
            event: short(&game.heading[Headline::Event]),
            players: Side::ALL.map(|side| listed_player(game, side)),
            is_you: Side::ALL.map(|side| game.lone_person() == Some(side)),
            result: WrittenVerdict::at(record, end),
            date: GameDate::read(game.heading[Headline::Date].trim()),
            length: record.move_number(end),
            last: record.position(end).to_string(),
            words: searchable_words(game),
            seed: game.seed,
            keys: line.iter().map(|&node| PositionKey::of(record.position(node))).collect(),
            turns: turns.join(" "),
        }
    }

    /// Who won the played line, if it has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        self.result.map(WrittenVerdict::verdict)
    }

    /// How the game went for the player of one side. `None` if it is unfinished.
    pub fn result_for(&self, side: Side) -> Option<GameResult> {
        Some(GameResult::for_side(self.verdict()?, side))
    }

    /// The side that the user played. `None` if two people played each other at one computer, or the game is not theirs.
    ///
    /// Two people at one computer in King's Cross are on one team, so either's side will do.
    pub fn own_side(&self) -> Option<Side> {
        let lone_side = Side::ALL.into_iter().find(|&side| self.is_you[side as usize]);
        let are_partners = self.has_person && self.game.is_cooperative();
        lone_side.or(are_partners.then_some(Side::White))
    }

    /// How the game went for the user. `None` if it is unfinished, or they have no side in it.
    pub fn own_result(&self) -> Option<GameResult> {
        self.result_for(self.own_side()?)
    }

    /// The stored name of the House that the user fought for.
    pub fn own_house(&self) -> Option<&str> {
        Some(&self.houses.as_ref()?[self.own_side()? as usize])
    }

    pub fn rival(&self) -> Option<Rival> {
        let side = self.own_side()?;
        Some(if self.game.is_cooperative() { Rival::King } else { Rival::Player(self.player(!side).clone()) })
    }

    pub fn player(&self, side: Side) -> &ListedPlayer {
        &self.players[side as usize]
    }

    pub fn is_played_by(&self, player: &ListedPlayer, side: Side) -> bool {
        match (player, self.player(side)) {
            (ListedPlayer::You, _) => self.is_you[side as usize],
            (ListedPlayer::Named(wanted), ListedPlayer::Named(name)) => wanted.to_lowercase() == name.to_lowercase(),
            (wanted, seated) => wanted == seated,
        }
    }
}

/// A name as the list shows it: on one line, and not too long.
fn short(text: &str) -> String {
    one_line_within(text.trim(), LONGEST_NAME)
}

fn listed_player(game: &SavedGame, side: Side) -> ListedPlayer {
    let name = short(&game.heading[Headline::Name(side)]);
    if !name.is_empty() {
        return ListedPlayer::Named(name);
    }
    if let Some(seats) = game.seats
        && let Seat::Computer(level) = seats[side]
    {
        return ListedPlayer::Computer(level);
    }
    if game.lone_person() == Some(side) { ListedPlayer::You } else { ListedPlayer::Unknown }
}

/// All the text of a game that a search looks through, in lower case.
fn searchable_words(game: &SavedGame) -> String {
    let mut texts: Vec<&str> = game.heading.parts().map(|(_, text)| text).collect();
    texts.extend(shipped::set_up_name(game));
    for node in game.record.places() {
        let comment = game.record.comment(node);
        if !comment.is_empty() {
            texts.push(comment);
        }
    }
    texts.join("\n").to_lowercase()
}

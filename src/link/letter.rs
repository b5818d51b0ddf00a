//! A turn by message. A letter holds all that one player has done since they last heard from the other.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::code::{self, CodeError};
use super::{outgoing, setup};
use crate::formats::WrittenSide;
use crate::play::referee::{self, Foul};
use crate::play::{Action, Exchange, LinkKind, PlayerAction, SavedGame};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// The number of the game.
    game: u64,
    sender: WrittenSide,
    /// The game's start, in its first letter.
    start: Option<Vec<u8>>,
    /// How many actions came before these.
    after: u64,
    actions: Vec<Action>,
    /// The turns that the game has after them.
    turns: TurnsDigest,
}

/// Enough of a line of turns to tell it from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TurnsDigest {
    count: usize,
    checksum: u32,
}

/// Why a letter changes nothing. It displays as whole sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    Unreadable(CodeError),
    UnknownGame,
    /// The reader wrote it.
    Own,
    /// It is the latest one that was read.
    Repeated,
    /// The game has gone on since.
    Old,
    /// It follows turns that the game here lacks.
    Ahead,
    /// Its turns are not those that were played here.
    Disagrees,
    Foul(Foul),
}

impl fmt::Display for LetterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            LetterError::Unreadable(error) => &error.to_string(),
            LetterError::UnknownGame => tr!(letter_unknown_game),
            LetterError::Own => tr!(letter_own),
            LetterError::Repeated => tr!(letter_repeated),
            LetterError::Old => tr!(letter_old),
            LetterError::Ahead => tr!(letter_ahead),
            LetterError::Disagrees => tr!(letter_disagrees),
            LetterError::Foul(Foul::Illegal) => tr!(letter_illegal),
            LetterError::Foul(Foul::OutOfTurn) => tr!(letter_out_of_turn),
            LetterError::Foul(Foul::Overtime) => tr!(letter_late),
            LetterError::Foul(Foul::NotAllowed) => tr!(letter_not_allowed),
        };
        f.write_str(text)
    }
}

impl std::error::Error for LetterError {}

impl From<CodeError> for LetterError {
    fn from(error: CodeError) -> LetterError {
        LetterError::Unreadable(error)
    }
}

impl From<Foul> for LetterError {
    fn from(foul: Foul) -> LetterError {
        LetterError::Foul(foul)
    }
}

impl TurnsDigest {
    /// The digest of a game's played turns, or of no more than the first `most` of them.
    fn of(game: &SavedGame, most: usize) -> TurnsDigest {
        let played = game.record.path(game.played).into_iter().filter_map(|node| game.record.turn(node));
        let played: Vec<String> = played.take(most).map(|turn| turn.to_string()).collect();
        let text = format!("{} {}", game.record.start(), played.join(" "));
        TurnsDigest { count: played.len(), checksum: crc32fast::hash(text.as_bytes()) }
    }
}

impl Letter {
    /// What there is to send, once the player has done all that they can.
    pub fn of(game: &SavedGame) -> Option<Letter> {
        let exchange = game.exchange.as_ref()?;
        let you = game.lone_person()?;
        let LinkKind::Message { game: number, is_sent } = exchange.kind else { return None };
        let has_news = !is_sent || !exchange.unconfirmed.is_empty() || exchange.count == 0;
        if !has_news || referee::to_move(game) == Some(you) {
            return None;
        }
        let actions: Vec<Action> = exchange.unconfirmed.iter().map(|PlayerAction(_, action)| action.clone()).collect();
        let is_answer = exchange.confirmed() > 0 || actions.iter().any(Action::is_joining);
        Some(Letter {
            game: number,
            sender: WrittenSide(you),
            start: (!is_answer).then(|| setup::pack_start(game)),
            after: exchange.confirmed(),
            actions,
            turns: TurnsDigest::of(game, usize::MAX),
        })
    }

    /// The word that people paste.
    pub fn code(&self) -> String {
        code::write(code::TURN, self)
    }

    /// The latest letter in a text, which may quote earlier ones. `None` if the text holds none.
    pub fn find(text: &str) -> Option<Result<Letter, CodeError>> {
        let found = code::find::<Letter>(code::TURN, text);
        let first = match found.first()? {
            Ok(first) => first.game,
            Err(error) => return Some(Err(*error)),
        };
        let of_its_game = found.into_iter().flatten().filter(|letter| letter.game == first);
        of_its_game.max_by_key(|letter| (letter.after, letter.start.is_none())).map(Ok)
    }

    /// The number of the game.
    pub const fn game(&self) -> u64 {
        self.game
    }

    pub fn belongs_to(&self, game: &SavedGame) -> bool {
        let kind = game.exchange.as_ref().map(|exchange| &exchange.kind);
        matches!(kind, Some(LinkKind::Message { game, .. }) if *game == self.game)
    }

    /// The game that a first letter is to be added to.
    pub fn new_game(&self) -> Result<SavedGame, LetterError> {
        let packed = self.start.as_ref().ok_or(LetterError::UnknownGame)?;
        let start = setup::unpack_start(packed).ok_or(CodeError::Damaged)?;
        Ok(setup::linked(&start, !self.sender.0, LinkKind::Message { game: self.game, is_sent: true }))
    }

    /// The game that a first letter begins, with its reader in it under `name`, on the side that they may have picked.
    pub fn accepted(&self, name: &str, pick: Option<Side>) -> Result<SavedGame, LetterError> {
        let mut game = self.added_to(&self.new_game()?, name)?;
        if let Some(kept) = game.picker {
            let joining = setup::joining(&game, name, pick);
            outgoing::act(&mut game, PlayerAction(kept, joining))?;
        }
        Ok(game)
    }

    /// The game with this letter's actions carried out.
    ///
    /// Whoever reads a first letter joins under `name`, unless they have first to pick a side.
    pub fn added_to(&self, game: &SavedGame, name: &str) -> Result<SavedGame, LetterError> {
        let (Some(exchange), Some(you)) = (&game.exchange, game.lone_person()) else {
            return Err(LetterError::UnknownGame);
        };
        if !self.belongs_to(game) {
            return Err(LetterError::UnknownGame);
        }
        if self.sender.0 == you && !self.may_span_a_pick(game, exchange) {
            return Err(LetterError::Own);
        }
        self.check_is_next(game, exchange)?;

        let mut game = game.clone();
        for action in &self.actions {
            if !outgoing::is_shared(action) {
                return Err(Foul::NotAllowed.into());
            }
            // A pick may change the seats, so the friend's side is asked for each action.
            let friend = !game.lone_person().unwrap_or(you);
            referee::apply(&mut game, &PlayerAction(friend, setup::sanitised_action(action)))?;
        }
        let you = game.lone_person().unwrap_or(you);
        let has_agreed_seats = self.sender.0 == !you;
        let has_agreed_turns = TurnsDigest::of(&game, usize::MAX) == self.turns;
        if !has_agreed_seats || !has_agreed_turns || referee::to_move(&game) == Some(!you) {
            return Err(LetterError::Disagrees);
        }
        if let Some(exchange) = &mut game.exchange {
            exchange.unconfirmed.clear();
            exchange.kind = LinkKind::Message { game: self.game, is_sent: true };
        }
        if self.start.is_some() && game.is_unfinished() && game.picker.is_none() {
            // A seat that has a name already needs no joining.
            let _ = outgoing::append(&mut game, PlayerAction(you, Action::Join(setup::player_name(name))));
        }
        Ok(game)
    }

    /// Whether a side may have been picked between this letter and the game. Then its sender's side tells nothing.
    fn may_span_a_pick(&self, game: &SavedGame, exchange: &Exchange) -> bool {
        match self.start {
            Some(_) => self.actions.is_empty() && exchange.count > 0,
            None => game.picker.is_some(),
        }
    }

    fn check_is_next(&self, game: &SavedGame, exchange: &Exchange) -> Result<(), LetterError> {
        let is_known = TurnsDigest::of(game, self.turns.count) == self.turns;
        let end = self.after.saturating_add(self.actions.len() as u64);
        match self.after.cmp(&exchange.count) {
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(LetterError::Ahead),
            Ordering::Less if !is_known || end > exchange.confirmed() => Err(LetterError::Disagrees),
            Ordering::Less if end == exchange.confirmed() => Err(LetterError::Repeated),
            Ordering::Less => Err(LetterError::Old),
        }
    }
}

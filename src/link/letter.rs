//! A turn by message: all that one player has done since they last heard from the other.

use serde::{Deserialize, Serialize};

use super::referee::{self, Foul, contest};
use super::{CodeError, code, terms};
use crate::files::contest::{Act, Deed, Link, Way};
use crate::files::{SavedGame, WrittenSide};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    game: u64,
    sender: WrittenSide,
    /// In a game's first letter.
    terms: Option<Vec<u8>>,
    /// How many deeds came before these.
    after: u64,
    acts: Vec<Act>,
    /// The number of turns that the game then has, and their checksum.
    history: (usize, u32),
}

/// Why a letter changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error(transparent)]
    Unreadable(#[from] CodeError),
    #[error("this turn belongs to a game that is not on this computer, so nothing was changed")]
    UnknownGame,
    #[error("this is your own message: send it to your friend, and paste their answer here")]
    Own,
    #[error("this turn is in the game already, so nothing was changed")]
    Repeated,
    #[error("this is an old message: the game has gone on since, and nothing was changed")]
    Old,
    #[error("this message follows turns that the game here lacks, so nothing was changed")]
    Ahead,
    #[error("this message disagrees with the turns that have been played here, so nothing was changed")]
    Disagrees,
    #[error("this message holds {0}, so nothing was changed")]
    Foul(#[from] Foul),
}

fn history(game: &SavedGame, turns: usize) -> (usize, u32) {
    let line = game.record.path(game.played);
    let played: Vec<String> = line.iter().filter_map(|&node| game.record.turn(node)).map(|it| it.to_string()).collect();
    let played = &played[..turns.min(played.len())];
    (played.len(), crc32fast::hash(format!("{} {}", game.record.start(), played.join(" ")).as_bytes()))
}

impl Letter {
    /// What there is to send, once the user has done all that they can.
    pub fn of(game: &SavedGame) -> Option<Letter> {
        let (link, you) = (game.link()?, game.lone_person()?);
        let Way::Message { game: number, is_sent } = link.way else { return None };
        let has_news = !is_sent || !link.unconfirmed.is_empty() || link.deeds == 0;
        (has_news && referee::to_move(game) != Some(you)).then(|| Letter {
            game: number,
            sender: WrittenSide(you),
            terms: (link.confirmed() == 0 && !link.unconfirmed.iter().any(is_joining)).then(|| terms::packed(game)),
            after: link.confirmed(),
            acts: link.unconfirmed.iter().map(|Deed(_, act)| act.clone()).collect(),
            history: history(game, usize::MAX),
        })
    }

    pub fn code(&self) -> String {
        code::write(code::TURN, self)
    }

    /// The latest in a text, which may quote earlier ones. `None` if it holds none.
    pub fn find(text: &str) -> Option<Result<Letter, CodeError>> {
        let found = code::find::<Letter>(code::TURN, text);
        let first = found.first()?.clone();
        Some(first.map(|first| {
            let of_its_game = found.into_iter().flatten().filter(|letter| letter.game == first.game);
            of_its_game.max_by_key(|letter| (letter.after, letter.terms.is_none())).unwrap_or(first)
        }))
    }

    pub const fn game(&self) -> u64 {
        self.game
    }

    pub fn belongs_to(&self, game: &SavedGame) -> bool {
        game.link().is_some_and(|link| matches!(link.way, Way::Message { game, .. } if game == self.game))
    }

    /// The game that a first letter is to be added to.
    pub fn new_game(&self) -> Result<SavedGame, Misfit> {
        let mut game = terms::unpacked(self.terms.as_ref().ok_or(Misfit::UnknownGame)?).ok_or(CodeError::Damaged)?;
        contest(&mut game).clock = None;
        Ok(terms::linked(game, !self.sender.0, Way::Message { game: self.game, is_sent: true }))
    }

    /// The game with this letter's deeds done. Whoever reads a first letter joins under `name`.
    pub fn added_to(&self, game: &SavedGame, name: &str) -> Result<SavedGame, Misfit> {
        let (link, you) =
            game.link().zip(game.lone_person()).filter(|_| self.belongs_to(game)).ok_or(Misfit::UnknownGame)?;
        let is_known = history(game, self.history.0) == self.history;
        let end = self.after.saturating_add(self.acts.len() as u64);
        match self.after.cmp(&link.deeds) {
            _ if self.sender.0 == you => return Err(Misfit::Own),
            std::cmp::Ordering::Less if !is_known || end > link.confirmed() => return Err(Misfit::Disagrees),
            std::cmp::Ordering::Less if end == link.confirmed() => return Err(Misfit::Repeated),
            std::cmp::Ordering::Less => return Err(Misfit::Old),
            std::cmp::Ordering::Greater => return Err(Misfit::Ahead),
            std::cmp::Ordering::Equal => {}
        }
        let mut game = game.clone();
        for act in &self.acts {
            referee::apply(&mut game, &Deed(self.sender, act.clone()))?;
        }
        if history(&game, usize::MAX) != self.history || referee::to_move(&game) == Some(!you) {
            return Err(Misfit::Disagrees);
        }
        let joining = Deed::new(you, Act::Join(terms::player_name(name)));
        let has_joined = self.terms.is_some() && !game.is_finished() && referee::apply(&mut game, &joining).is_ok();
        if let Some(Link { unconfirmed, way, .. }) = &mut contest(&mut game).link {
            *unconfirmed = Vec::from_iter(has_joined.then_some(joining));
            *way = Way::Message { game: self.game, is_sent: true };
        }
        Ok(game)
    }
}

fn is_joining(Deed(_, act): &Deed) -> bool {
    matches!(act, Act::Join(_))
}

//! Who is "you" in a sentence about a game, and what the other players are called.

use super::PlayerName;
use crate::play::SavedGame;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    you: Option<Side>,
    names: BySide<PlayerName>,
}

impl Viewpoint {
    /// That of the one person who played the game here, or else of someone who looks on.
    pub fn of(game: &SavedGame) -> Viewpoint {
        Viewpoint { you: game.lone_person(), names: BySide::from_fn(|side| PlayerName::of(game, side)) }
    }

    /// That of someone who knows the players only as White and Black.
    pub fn onlooker() -> Viewpoint {
        Viewpoint { you: None, names: BySide::from_fn(PlayerName::Side) }
    }

    /// That of the player of a side.
    pub fn player(you: Side, opponent: &PlayerName) -> Viewpoint {
        let name = |side| if side == you { PlayerName::Side(side) } else { opponent.clone() };
        Viewpoint { you: Some(you), names: BySide::from_fn(name) }
    }

    /// Whether a side is "you", and its name if it is not. They are a message's `$you` and `$opponent`.
    pub fn subject(&self, side: Side) -> (bool, &PlayerName) {
        (self.you == Some(side), &self.names[side])
    }
}

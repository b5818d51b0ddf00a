//! Who is "you" in a sentence about a game, and what the other players are called.

use fluent_bundle::FluentValue;

use super::PlayerName;
use crate::catalogue::Argument;
use crate::play::SavedGame;
use crate::rules::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    you: Option<Side>,
    names: BySide<PlayerName>,
}

/// Who acts in a sentence. It is a message's `$actor`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doer {
    You,
    Enemy,
    /// Nobody is "you", so the sentence names the side.
    Named,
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

    pub const fn you(&self) -> Option<Side> {
        self.you
    }

    /// Both sides, with one's own first.
    pub fn sides(&self) -> [Side; 2] {
        let first = self.you.unwrap_or(Side::White);
        [first, !first]
    }

    /// Whether a side is "you", and its name if it is not. They are a message's `$you` and `$opponent`.
    pub fn subject(&self, side: Side) -> (bool, &PlayerName) {
        (self.you == Some(side), self.name(side))
    }

    pub(super) fn name(&self, side: Side) -> &PlayerName {
        &self.names[side]
    }

    pub(super) fn actor(&self, side: Side) -> Doer {
        match self.you {
            Some(you) if you == side => Doer::You,
            Some(_) => Doer::Enemy,
            None => Doer::Named,
        }
    }
}

impl Argument for Doer {
    fn to_value(&self) -> FluentValue<'static> {
        FluentValue::from(match self {
            Doer::You => "you",
            Doer::Enemy => "enemy",
            Doer::Named => "named",
        })
    }
}

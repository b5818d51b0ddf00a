//! All that a player can do in a game.
//!
//! Actions are sent to a friend and kept in autosaves. So the order of the variants is part of the protocol, and
//! their names are part of the format.

use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Side, Turn};

/// Something that a player does. The referee decides whether it is allowed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A guest takes their seat, under a name.
    Join(String),
    /// A turn, and how long it took by the player's own clock.
    Turn(#[serde(serialize_with = "write_turn", deserialize_with = "read_turn")] Turn, Millis),
    Surrender,
    RunOutOfTime,
    Offer(Offer),
    Accept(Offer),
    /// The player declines the other's offer, or withdraws their own.
    Decline(Offer),
    /// The player ends a game that their friend has left.
    ClaimWin,
    /// The player calls the game off, so that it has no result.
    Abort,
    /// The player takes help, with nobody's consent.
    Use(Aid),
    /// A guest who may pick a side takes the inviter's seat, under a name. The inviter gets the other.
    JoinOtherSide(String),
}

impl Action {
    /// Whether it is a guest's first action, by which they take a seat.
    pub const fn is_joining(&self) -> bool {
        matches!(self, Action::Join(_) | Action::JoinOtherSide(_))
    }
}

/// A kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aid {
    /// Going back to an earlier place, or any other change to what has been played.
    Undo,
    /// A hint, or a warning from the coach.
    Hint,
    Analysis,
    /// Making the computer move before it has finished thinking.
    Hurry,
}

/// Something that needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    /// Going back to before the last turn of the player who asks.
    Takeback,
    /// Allowing hints and analysis to both players.
    Help,
    Rematch,
}

/// An offer that has not been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    pub by: Side,
    pub offer: Offer,
}

/// An action, and the side whose action it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerAction(#[serde(with = "Actor")] pub Side, pub Action);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side")]
enum Actor {
    White,
    Black,
}

/// A time in whole milliseconds, so that two computers agree on it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Millis(pub u32);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Millis {
        Millis(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Duration {
        Duration::from_millis(time.0.into())
    }
}

fn write_turn<S: Serializer>(turn: &Turn, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&turn.to_string())
}

fn read_turn<'de, D: Deserializer<'de>>(from: D) -> Result<Turn, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

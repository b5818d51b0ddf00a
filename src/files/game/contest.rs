//! A match between two people, as it is stored. `link` holds the rules by which it changes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::files::{WrittenSide, is_default};
use crate::rules::Side;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contest {
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    /// Of the games before this one, by the sides that the players have now.
    #[serde(skip_serializing_if = "is_default")]
    pub score: Tally,
    /// The side that is played on this computer, unless both are.
    #[serde(skip_serializing_if = "is_default")]
    pub you: Option<WrittenSide>,
    #[serde(skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    /// Whether both have agreed to hints, the coach and analysis.
    #[serde(skip_serializing_if = "is_default")]
    pub help: bool,
    /// The milliseconds that had been spent on the next turn when the game was last written.
    #[serde(skip_serializing_if = "is_default")]
    pub thought: u32,
    /// It says what the friend has yet to hear, so it is written to and read from the game's autosave alone.
    #[serde(skip_serializing_if = "is_default")]
    pub link: Option<Link>,
}

/// Each player's time for the whole game, and what each turn adds to it, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

impl Clock {
    pub const fn minutes(minutes: u32, increment: u32) -> Clock {
        Clock { seconds: minutes * 60, increment }
    }

    /// What a player has left after turns that took so long.
    pub fn left_after(self, turns: impl Iterator<Item = Duration>) -> Duration {
        let [start, increment] = [self.seconds, self.increment].map(|seconds| Duration::from_secs(seconds.into()));
        turns.fold(start, |left, taken| left.saturating_sub(taken) + increment)
    }
}

/// In King's Cross `white` counts the players' wins, and `black` the King's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub white: u32,
    pub black: u32,
    pub drawn: u32,
}

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Draw,
    /// Back to before the last turn of whoever asks.
    Takeback,
    Help,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub by: WrittenSide,
    pub wish: Wish,
}

/// All that a player can do to a match. The order of the variants is part of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// A guest takes their seat, under a name.
    Join(String),
    /// A turn in the notation, and the milliseconds that it took by the player's own clock.
    Turn(String, u32),
    Surrender,
    RunOutOfTime,
    Offer(Wish),
    Accept(Wish),
    /// The other's offer, or one's own.
    Decline(Wish),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed(pub WrittenSide, pub Act);

impl Deed {
    pub const fn new(side: Side, act: Act) -> Deed {
        Deed(WrittenSide(side), act)
    }
}

/// What ties a game to its twin on the friend's computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// How many deeds have been done, in this game and in those of the match before it.
    pub deeds: u64,
    /// The last of them, which the friend is not known to have.
    pub unconfirmed: Vec<Deed>,
    pub way: Way,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Message {
        /// The same at both ends, and in every message.
        game: u64,
        /// Whether all that there is to send has been copied.
        is_sent: bool,
    },
    /// The credentials of a live match are in no document. Version 2 had them here, where they are now passed over.
    Host {},
    Guest {
        /// Not yet a deed: the host has still to give it its place.
        pending: Option<Act>,
    },
}

impl Link {
    /// Whether the friend may lack something that has been done here.
    pub fn is_owing(&self) -> bool {
        match &self.way {
            Way::Message { is_sent, .. } => !is_sent,
            Way::Host { .. } => !self.unconfirmed.is_empty(),
            Way::Guest { pending, .. } => pending.is_some(),
        }
    }

    pub const fn is_live(&self) -> bool {
        !matches!(self.way, Way::Message { .. })
    }

    /// How many deeds the friend is known to have.
    pub fn confirmed(&self) -> u64 {
        self.deeds.saturating_sub(self.unconfirmed.len() as u64)
    }
}

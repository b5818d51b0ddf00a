//! What the two ends of a live link say to each other, and the ways in which that can go wrong.
//!
//! Each report holds all that the other end may lack. So one that is late, repeated or lost does no harm.

use serde::{Deserialize, Serialize};

use super::credentials::Secret;
use crate::play::referee::Foul;
use crate::play::{Action, Millis, PlayerAction};

/// The version of the messages, and of the codes that people paste. It is the first byte of each, in every version.
pub const VERSION: u8 = 2;

/// The longest message, in bytes.
pub const LONGEST_FRAME: usize = 32 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Someone with the invitation asks what game is on offer.
    Knock(Secret),
    /// The host answers a knock with the game's start: see [`setup`](super::setup).
    Start(Vec<u8>),
    FromGuest(GuestReport),
    FromHost(HostReport),
    /// The sender's whole game after so many actions: see [`Snapshot`](super::snapshot::Snapshot).
    Snapshot {
        count: u64,
        /// How often the sender has taken over the other end's game on this connection.
        takeovers: u32,
        game: Vec<u8>,
    },
    /// The time that the sender has spent on the turn that is due after so many actions.
    Thought {
        count: u64,
        thought: Millis,
    },
    /// One partner shows the other something, in the position after so many turns.
    Sign {
        turns: u64,
        sign: Sign,
    },
    Farewell(Farewell),
}

/// What a guest tells its host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestReport {
    pub secret: Secret,
    /// How many actions the guest has.
    pub count: u64,
    /// The checksum of the guest's game after them.
    pub checksum: u32,
    /// How many of the other end's takeovers the sender has heard of.
    pub takeovers_heard: u32,
    /// The action that the guest would like to come next.
    pub pending: Option<Action>,
}

/// What a host tells its guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostReport {
    /// How many actions the guest is known to have.
    pub after: u64,
    /// The actions that follow those.
    pub actions: Vec<PlayerAction>,
    /// The checksum of the host's game after all of them.
    pub checksum: u32,
    /// How many of the other end's takeovers the sender has heard of.
    pub takeovers_heard: u32,
}

/// Something that a partner points out. Each is in the notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Drawing(String),
    Turn(String),
}

/// Why the sender is hanging up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Broken(ProtocolError),
    Taken,
    Uninvited,
}

/// Something that one end did against the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ProtocolError {
    #[error("sent a message that cannot be read")]
    Garbled,
    #[error("sent a message larger than the limit of {} kB", LONGEST_FRAME >> 10)]
    Oversized,
    #[error("sent too many messages too fast")]
    Flood,
    #[error("sent a message that was not its own to send")]
    Unexpected,
    #[error("sent {0}")]
    Foul(Foul),
}

/// Why a link has ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the other end {0}")]
    Theirs(ProtocolError),
    #[error("the other end hung up, saying that this one {0}")]
    Ours(ProtocolError),
    #[error("{}", other_version(*.0))]
    Version(u8),
    #[error("this invitation has been used already. If it was by you, the game is under Continue")]
    Taken,
    #[error("this invitation is not the one that the host gave out")]
    Uninvited,
    #[error("no link could be made: {0}")]
    Network(String),
}

/// What is said of a friend whose app has another version.
pub(super) fn other_version(theirs: u8) -> &'static str {
    if theirs > VERSION {
        "your friend has a newer version of the app: update yours to play them"
    } else {
        "your friend has an older version of the app, and must update it to play you"
    }
}

impl Message {
    /// The bytes that are sent.
    pub fn frame(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).expect("a list grows as it must")
    }

    /// Reads a frame. A farewell is read as the error that it tells of.
    pub(super) fn read(frame: &[u8]) -> Result<Message, LinkError> {
        if frame.len() > LONGEST_FRAME {
            return Err(ProtocolError::Oversized.into());
        }
        let (&version, body) = frame.split_first().ok_or(ProtocolError::Garbled)?;
        if version != VERSION {
            return Err(LinkError::Version(version));
        }
        match postcard::take_from_bytes(body) {
            Ok((Message::Farewell(Farewell::Broken(error)), [])) => Err(LinkError::Ours(error)),
            Ok((Message::Farewell(Farewell::Taken), [])) => Err(LinkError::Taken),
            Ok((Message::Farewell(Farewell::Uninvited), [])) => Err(LinkError::Uninvited),
            Ok((message, [])) => Ok(message),
            Ok(_) | Err(_) => Err(ProtocolError::Garbled.into()),
        }
    }
}

impl From<ProtocolError> for LinkError {
    fn from(error: ProtocolError) -> LinkError {
        LinkError::Theirs(error)
    }
}

impl From<Foul> for LinkError {
    fn from(foul: Foul) -> LinkError {
        ProtocolError::Foul(foul).into()
    }
}

//! What the two ends of a live link say to each other, and the ways in which that can go wrong.
//!
//! Each report holds all that the other end may lack. So one that is late, repeated or lost does no harm.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::credentials::Secret;
use super::failure::NetworkFailure;
use crate::catalogue::sentences;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProtocolError {
    Garbled,
    Oversized,
    Flood,
    Unexpected,
    Foul(Foul),
}

/// Why a link has ended. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The other end broke the protocol.
    Theirs(ProtocolError),
    /// The other end hung up, saying that this one broke the protocol.
    Ours(ProtocolError),
    /// The other end speaks this version.
    Version(u8),
    /// The invitation has been used already.
    Taken,
    /// The invitation is not the one that the host gave out.
    Uninvited,
    Network(NetworkFailure),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            LinkError::Theirs(error) => &sentences([what_they_did(*error), tr!(link_hung_up)]),
            LinkError::Ours(ProtocolError::Foul(_)) => tr!(link_we_broke_a_rule),
            LinkError::Ours(_) => tr!(link_we_broke_the_protocol),
            LinkError::Version(theirs) => other_version(*theirs),
            LinkError::Taken => tr!(link_invitation_used),
            LinkError::Uninvited => tr!(link_invitation_wrong),
            LinkError::Network(failure) => &failure.to_string(),
        };
        f.write_str(text)
    }
}

impl std::error::Error for LinkError {}

fn what_they_did(error: ProtocolError) -> &'static str {
    match error {
        ProtocolError::Garbled => tr!(link_they_sent_nonsense),
        ProtocolError::Oversized => tr!(link_they_sent_too_much),
        ProtocolError::Flood => tr!(link_they_sent_too_fast),
        ProtocolError::Unexpected => tr!(link_they_sent_unexpected),
        ProtocolError::Foul(Foul::Illegal) => tr!(link_they_played_illegally),
        ProtocolError::Foul(Foul::OutOfTurn) => tr!(link_they_played_out_of_turn),
        ProtocolError::Foul(Foul::Overtime) => tr!(link_they_played_late),
        ProtocolError::Foul(Foul::NotAllowed) => tr!(link_they_overstepped),
    }
}

/// What is said of a friend whose app has another version.
pub(super) fn other_version(theirs: u8) -> &'static str {
    if theirs > VERSION { tr!(link_friend_is_newer) } else { tr!(link_friend_is_older) }
}

/// The bytes of a message or a code: the version, and then the value.
pub(super) fn versioned_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, vec![VERSION]).expect("writing to a Vec cannot fail")
}

impl Message {
    /// The bytes that are sent.
    pub fn frame(&self) -> Vec<u8> {
        versioned_bytes(self)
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

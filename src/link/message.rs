//! What two ends say to each other. Each report holds all that the other may lack, so one that is late, repeated
//! or lost with its connection does no harm.

use serde::{Deserialize, Serialize};

use super::credentials::Secret;
use super::referee::Foul;
use super::{Trouble, VERSION};
use crate::files::contest::{Act, Deed};

/// In bytes.
pub const LONGEST_FRAME: usize = 32 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Someone with the invitation asks what is on offer.
    Knock(Secret),
    /// The host's answer: see [`terms`](super::terms).
    Terms(Vec<u8>),
    /// The guest has so many deeds, and would like this to be the next.
    FromGuest {
        secret: Secret,
        deeds: u64,
        /// Of the guest's game after those deeds.
        checksum: u32,
        pending: Option<Act>,
    },
    /// The deeds that follow the first `after`.
    FromHost {
        after: u64,
        deeds: Vec<Deed>,
        /// Of the host's game after all of them.
        checksum: u32,
    },
    /// The sender's whole game, after so many deeds: see [`Snapshot`](super::snapshot::Snapshot).
    Snapshot {
        deeds: u64,
        game: Vec<u8>,
    },
    /// Between partners, about the position after so many turns.
    Sign {
        turns: u64,
        sign: Sign,
    },
    Farewell(Farewell),
}

/// Each is in the notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Drawing(String),
    Turn(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Breach(Breach),
    Taken,
    Uninvited,
}

/// What an end did that ends the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Breach {
    #[error("sent a message that cannot be read")]
    Garbled,
    #[error("sent a message larger than the limit of {} kB", LONGEST_FRAME >> 10)]
    Oversized,
    #[error("sent too many messages too fast")]
    Flood,
    #[error("sent a message that was not its own to send")]
    Presumption,
    #[error("sent {0}")]
    Foul(Foul),
}

impl Message {
    pub fn frame(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).expect("a list grows as it must")
    }

    /// A farewell is read as the trouble that it tells of.
    pub(super) fn read(frame: &[u8]) -> Result<Message, Trouble> {
        let read = match frame {
            _ if frame.len() > LONGEST_FRAME => return Err(Breach::Oversized.into()),
            [VERSION, rest @ ..] => postcard::take_from_bytes(rest).ok(),
            [other, ..] => return Err(Trouble::Version(*other)),
            [] => None,
        };
        match read {
            Some((Message::Farewell(Farewell::Breach(breach)), [])) => Err(Trouble::Ours(breach)),
            Some((Message::Farewell(Farewell::Taken), [])) => Err(Trouble::Taken),
            Some((Message::Farewell(Farewell::Uninvited), [])) => Err(Trouble::Uninvited),
            Some((message, [])) => Ok(message),
            _ => Err(Breach::Garbled.into()),
        }
    }
}

impl From<Breach> for Trouble {
    fn from(breach: Breach) -> Trouble {
        Trouble::Theirs(breach)
    }
}

impl From<Foul> for Trouble {
    fn from(foul: Foul) -> Trouble {
        Breach::Foul(foul).into()
    }
}

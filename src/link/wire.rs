//! What passes between the protocol and its transport.

use super::VERSION;
use super::credentials::{Credentials, HostAddress, PeerKey, Station};
use super::message::Breach;
use crate::files::Relay;

/// What the transport has to tell. Others are known by their public keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Listening(Station),
    Up(PeerKey),
    Frame(PeerKey, Vec<u8>),
    /// A frame was announced that is too long to read.
    Oversized(PeerKey),
    Down(PeerKey),
    /// The transport has stopped, for this reason.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(PeerKey, Vec<u8>),
    /// Once all that was to be sent has gone.
    HangUp(PeerKey),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// With the place where it listened before, if it has.
    Host(Option<Station>),
    Guest(HostAddress),
}

impl Role {
    /// With the end's own secret key.
    pub fn of(credentials: &Credentials) -> (PeerKey, Role) {
        match credentials {
            Credentials::Host { key, station, .. } => (*key, Role::Host(station.clone())),
            Credentials::Guest { key, invitation } => (*key, Role::Guest(invitation.host.clone())),
        }
    }
}

/// How far the transport may go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    pub relay: Relay,
    /// Nothing but 127.0.0.1 is bound or contacted, whatever `relay` and the invitation say.
    pub is_local: bool,
    /// Whether the two may also reach each other without the relay.
    pub is_direct: bool,
}

impl Reach {
    /// Whether `KAV_LOCAL` is set.
    pub fn is_confined() -> bool {
        std::env::var_os("KAV_LOCAL").is_some_and(|value| !value.is_empty() && value != "0")
    }
}

/// Why a link has ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the other end {0}")]
    Theirs(Breach),
    #[error("the other end hung up, saying that this one {0}")]
    Ours(Breach),
    #[error("{}", versions(*.0))]
    Version(u8),
    #[error("this invitation has been used already. If it was by you, the game is under Continue")]
    Taken,
    #[error("this invitation is not the one that the host gave out")]
    Uninvited,
    #[error("no link could be made: {0}")]
    Network(String),
}

pub(super) fn versions(theirs: u8) -> &'static str {
    match theirs > VERSION {
        true => "your friend has a newer version of the app: update yours to play them",
        false => "your friend has an older version of the app, and must update it to play you",
    }
}

//! The keys, the secret and the addresses of a live match.
//!
//! They are in no document. The app keeps them in a private file for as long as the match needs them.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::store::PrivateText;

/// All that one computer needs to find the other again, and to prove who it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credentials {
    Host {
        key: PeerKey,
        secret: Secret,
        /// Where the host listens. Once it has been reached there, it must be found there again.
        station: Option<Station>,
        /// The public key of the one guest who has been admitted.
        guest: Option<PeerKey>,
    },
    Guest {
        key: PeerKey,
        invitation: Invitation,
    },
}

/// One half of a peer's pair of keys: its own secret key, or another's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Key")]
pub struct PeerKey(pub [u8; 32]);

/// What a guest shows to prove that it has been invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

/// The ways by which a host can be reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostAddress {
    pub key: PeerKey,
    pub sockets: Vec<SocketAddr>,
    pub relay: Option<String>,
}

/// Where a host listens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Station {
    pub address: HostAddress,
    /// The host's own port, which a router may show to others as another.
    pub port: u16,
}

/// What a host gives its guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub host: HostAddress,
    pub secret: Secret,
}

impl Credentials {
    /// Fresh credentials, for a host that has yet to invite anyone.
    pub fn for_host() -> Credentials {
        Credentials::Host { key: PeerKey(rand::random()), secret: Secret(rand::random()), station: None, guest: None }
    }

    /// Fresh credentials, for a guest that accepts an invitation.
    pub fn for_guest(invitation: Invitation) -> Credentials {
        Credentials::Guest { key: PeerKey(rand::random()), invitation }
    }

    /// Reads the text of a match's private file.
    pub fn read(text: &PrivateText) -> Option<Credentials> {
        text.parse()
    }

    /// The text for a match's private file.
    pub fn to_text(&self) -> PrivateText {
        PrivateText::of(self)
    }

    /// The one key that may speak for the friend, once it is known.
    pub const fn friend(&self) -> Option<PeerKey> {
        match self {
            Credentials::Host { guest, .. } => *guest,
            Credentials::Guest { invitation, .. } => Some(invitation.host.key),
        }
    }

    /// The host's invitation, from when it is listening until a guest has joined.
    pub fn open_invitation(&self) -> Option<Invitation> {
        let Credentials::Host { secret, station: Some(station), guest: None, .. } = self else { return None };
        Some(Invitation { host: station.address.clone(), secret: *secret })
    }
}

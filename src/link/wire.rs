//! What passes between the protocol and its transport.

use super::credentials::{Credentials, HostAddress, PeerKey, Station};
use super::failure::NetworkFailure;
use crate::store::Relay;

/// What the transport has to tell. Other computers are known by their public keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportEvent {
    /// The host can now be reached here.
    Listening(Station),
    Up(PeerKey),
    Frame(PeerKey, Vec<u8>),
    /// A frame was announced that is too long to read.
    Oversized(PeerKey),
    Down(PeerKey),
    /// The transport has stopped, for this reason.
    Failed(NetworkFailure),
}

/// How a transport stands with its relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayState {
    /// No relay is in use.
    Unused,
    /// The relay is being given time for its first answer.
    Connecting,
    Connected,
    /// The relay does not answer. The transport keeps trying.
    Unreachable(RelayTrouble),
}

/// What is known of a relay that does not answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayTrouble {
    pub address: String,
    /// Why the last connection failed. There is no such error if the relay has never answered at all.
    pub last_error: Option<String>,
}

/// What the transport is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportOrder {
    Send(PeerKey, Vec<u8>),
    /// Close the connection, once all that was to be sent has gone.
    HangUp(PeerKey),
}

/// Whether the transport listens or calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportRole {
    /// It listens, and in the same place if it has listened before.
    Host(Option<Station>),
    /// It calls this host.
    Guest(HostAddress),
}

impl TransportRole {
    /// This computer's own secret key, and its role.
    pub fn of(credentials: &Credentials) -> (PeerKey, TransportRole) {
        match credentials {
            Credentials::Host { key, station, .. } => (*key, TransportRole::Host(station.clone())),
            Credentials::Guest { key, invitation } => (*key, TransportRole::Guest(invitation.host.clone())),
        }
    }
}

/// How far the transport may go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkLimits {
    pub relay: Relay,
    /// Whether only 127.0.0.1 may be bound or contacted, whatever `relay` and the invitation say.
    pub is_local: bool,
    /// Whether the two computers may also reach each other without the relay.
    pub is_direct: bool,
}

impl NetworkLimits {
    /// Whether `KAV_LOCAL` is set.
    pub fn is_confined() -> bool {
        std::env::var_os("KAV_LOCAL").is_some_and(|value| !value.is_empty() && value != "0")
    }
}

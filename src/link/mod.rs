//! How a game reaches a friend at another computer.
//!
//! A [`Peer`] is one end of a live link, and a [`Letter`] is a turn that is sent by message. Both leave every judgement
//! to the referee, and neither touches a network, a disk or a clock. Only the [`Transport`] uses the network.

mod code;
mod credentials;
#[cfg(feature = "online")]
mod endpoint;
mod failure;
mod letter;
pub mod message;
pub mod outgoing;
mod peer;
pub mod setup;
pub mod snapshot;
#[cfg_attr(feature = "online", path = "transport.rs")]
#[cfg_attr(not(feature = "online"), path = "no_transport.rs")]
mod transport;
mod visit;
mod wire;

pub use code::{CodeError, invitation_in, written_invitation};
pub use credentials::{Credentials, HostAddress, Invitation, PeerKey, Secret, Station};
pub use failure::NetworkFailure;
pub use letter::{Letter, LetterError};
pub use message::{LinkError, ProtocolError, VERSION};
pub use peer::{LinkState, Peer, PeerNews};
pub use transport::{Outbox, Transport};
pub use visit::Visit;
pub use wire::{NetworkLimits, RelayState, RelayTrouble, TransportEvent, TransportOrder, TransportRole};

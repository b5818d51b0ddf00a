//! A match between two people: what they may do, and how that reaches another computer.
//!
//! [`referee`] holds the rules of a match. [`End`] is one end of a live link, and [`Letter`] a turn sent by
//! message. None of them touches a network, a disk or a clock: only [`Line`] does.

mod code;
mod credentials;
mod end;
mod letter;
#[cfg_attr(feature = "online", path = "line.rs")]
#[cfg_attr(not(feature = "online"), path = "no_line.rs")]
mod line;
pub mod message;
pub mod referee;
pub mod snapshot;
pub mod terms;
mod visit;
mod wire;

pub use code::{CodeError, invitation_in, written_invitation};
pub use credentials::{Credentials, HostAddress, Invitation, PeerKey, Secret, Station};
pub use end::{End, News, Standing};
pub use letter::{Letter, Misfit};
pub use line::{Line, Outbox};
pub use visit::Visit;
pub use wire::{Event, Order, Reach, Role, Trouble};

/// Of the messages and of the codes that people paste. It is the first byte of each, in every version.
pub const VERSION: u8 = 2;

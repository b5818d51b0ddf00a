//! Why the network could not be used.

use std::fmt;

use crate::catalogue::sentences;
use crate::formats::{details, one_line_within};

/// The most characters of a relay's address that a message quotes.
const LONGEST_ADDRESS: usize = 80;

/// Why no connection can be made. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkFailure {
    /// The program was built without the feature `online`.
    NotBuilt,
    /// This text is not a relay's URL.
    BadRelay(String),
    /// The host is on another computer, and the program is confined to this one.
    Confined,
    /// The host can be reached only through a relay.
    RelayIsOff,
    /// Direct paths are off, and there is no relay.
    NeedsRelay,
    /// The system or the network library failed, in these words.
    System(String),
}

impl fmt::Display for NetworkFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            NetworkFailure::NotBuilt => tr!(link_not_built),
            NetworkFailure::BadRelay(address) => {
                &tr!(link_bad_relay, address = one_line_within(address, LONGEST_ADDRESS))
            }
            NetworkFailure::Confined => tr!(link_confined),
            NetworkFailure::RelayIsOff => tr!(link_relay_is_off),
            NetworkFailure::NeedsRelay => tr!(link_needs_relay),
            NetworkFailure::System(cause) => &sentences([tr!(link_cannot_connect), &details(cause)]),
        };
        f.write_str(text)
    }
}

impl std::error::Error for NetworkFailure {}

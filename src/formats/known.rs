//! What a file may name without holding it, because it comes with the app.

use std::sync::Arc;

use crate::play::{Battle, Challenge, House};

/// The readers are handed this, since the shipped content is itself read by them.
#[derive(Clone, Copy)]
pub(super) struct KnownContent {
    /// Finds a House by its stored name.
    pub house: fn(&str) -> Option<House>,
    /// Finds a battle of the campaign by its id.
    pub battle: fn(&str) -> Option<&'static Arc<Battle>>,
    pub challenge: fn(&str) -> Option<&'static Arc<Challenge>>,
}

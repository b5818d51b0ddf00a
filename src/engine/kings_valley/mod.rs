//! The King's Valley player.

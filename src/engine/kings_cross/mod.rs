//! The King's Cross player.

//! The commands that ask about one position.

use std::error::Error;

use crate::rules::Position;

/// Reads a POSITION argument.
pub(super) fn read_position(argument: &str) -> Result<Position, Box<dyn Error>> {
    Ok(argument.parse()?)
}

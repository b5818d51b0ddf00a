//! Invitations and turns as the long words that people paste.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::credentials::Invitation;
use super::message::{VERSION, other_version, versioned_bytes};
use crate::formats::word;

pub(super) const TURN: &str = "KAVTURN1";
const INVITATION: &str = "KAVJOIN1";
/// In bytes. A longer text is not searched.
const LONGEST_TEXT: usize = 100_000;

/// Why a pasted code cannot be read. It displays as whole sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Damaged,
    Version(u8),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            CodeError::Damaged => tr!(letter_damaged),
            CodeError::Version(theirs) => other_version(*theirs),
        })
    }
}

impl std::error::Error for CodeError {}

pub(super) fn write(opening: &str, value: &impl Serialize) -> String {
    word::write(opening, versioned_bytes(value))
}

/// Every code of a kind in a text, from the top. A reply may quote older ones.
pub(super) fn find<T: DeserializeOwned>(opening: &str, text: &str) -> Vec<Result<T, CodeError>> {
    let text = if text.len() > LONGEST_TEXT { "" } else { text };
    word::find(opening, text).into_iter().map(read).collect()
}

fn read<T: DeserializeOwned>(bytes: Option<Vec<u8>>) -> Result<T, CodeError> {
    match bytes.as_deref() {
        // A code may have waited in a messenger since an older version, and every version so far has the same layout.
        Some([1..=VERSION, rest @ ..]) => postcard::from_bytes(rest).map_err(|_| CodeError::Damaged),
        Some([other, ..]) => Err(CodeError::Version(*other)),
        _ => Err(CodeError::Damaged),
    }
}

pub fn written_invitation(invitation: &Invitation) -> String {
    write(INVITATION, invitation)
}

/// The first invitation in a text, if it has one.
pub fn invitation_in(text: &str) -> Option<Result<Invitation, CodeError>> {
    find(INVITATION, text).into_iter().next()
}

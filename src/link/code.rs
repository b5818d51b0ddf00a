//! Values as one long word that people paste. It is in letters and digits alone, and so comes whole through a
//! messenger that breaks its lines, quotes it, or changes its case.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::credentials::Invitation;
use super::message::{VERSION, other_version};

/// Base 32 has neither a 1 nor a 0, so each marks an end.
pub(super) const TURN: &str = "KAVTURN1";
const INVITATION: &str = "KAVJOIN1";
const CLOSE: char = '0';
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
    let mut bytes = postcard::to_extend(value, vec![VERSION]).expect("a list grows as it must");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{opening}{}{CLOSE}", BASE32_NOPAD.encode(&bytes)).to_ascii_lowercase()
}

/// Every code of a kind in a text, from the top. A reply may quote older ones.
pub(super) fn find<T: DeserializeOwned>(opening: &str, text: &str) -> Vec<Result<T, CodeError>> {
    let text = if text.len() > LONGEST_TEXT { "" } else { text };
    let bare: String = text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase()).collect();
    bare.split(opening).skip(1).map(read).collect()
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, CodeError> {
    let bytes = text.split_once(CLOSE).and_then(|(code, _)| BASE32_NOPAD.decode(code.as_bytes()).ok());
    let is_whole = |&(bytes, checksum): &(&[u8], &[u8; 4])| crc32fast::hash(bytes).to_le_bytes() == *checksum;
    match bytes.as_deref().and_then(<[u8]>::split_last_chunk).filter(is_whole) {
        // A code may have waited in a messenger since an older version, and every version so far has the same layout.
        Some(([1..=VERSION, rest @ ..], _)) => postcard::from_bytes(rest).map_err(|_| CodeError::Damaged),
        Some(([other, ..], _)) => Err(CodeError::Version(*other)),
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

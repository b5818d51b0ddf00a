//! A file's text as one line that survives a messenger. It is compressed, and then written as a word.

use std::io::Read;

use super::error::{FileError, FileOperation, SIZE_LIMIT};
use super::word;

const OPENING: &str = "KAVPACK1";
/// A higher level would take seconds over a large pack, and gain little.
const COMPRESSION: i32 = 12;

pub(super) fn write(text: &str) -> String {
    word::write(OPENING, zstd::bulk::compress(text.as_bytes(), COMPRESSION).expect("the level is valid"))
}

/// The bytes of the file in the first sound line of a text, if it has any line. They are cut off just over the limit.
pub(super) fn find(text: &str) -> Option<Result<Vec<u8>, FileError>> {
    let compressed = word::find(OPENING, text).into_iter().reduce(Option::or)?;
    let unpacked = compressed.and_then(|compressed| {
        let mut bytes = Vec::new();
        let decoder = zstd::Decoder::new(compressed.as_slice()).ok()?;
        decoder.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    });
    Some(unpacked.ok_or_else(|| FileError::new(FileOperation::Read, tr!(pack_line_damaged))))
}

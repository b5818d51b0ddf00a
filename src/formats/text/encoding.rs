//! Turns a file's bytes into text.

use crate::formats::error::{Place, SIZE_LIMIT, too_large};
use crate::formats::{FileError, FileOperation};

/// The text of some bytes, with `\n` at the end of each line. They are UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(too_large(FileOperation::Read));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(FileError::at(Place::after(readable), tr!(format_not_text)));
    }
    Ok(text)
}

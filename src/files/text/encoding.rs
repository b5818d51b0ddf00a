use crate::files::FileError;
use crate::files::disk::{SIZE_LIMIT, too_large};
use crate::files::error::{Action, Place};

/// UTF-8 or UTF-16, with or without a byte-order mark, as text whose lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > SIZE_LIMIT {
        return Err(too_large(Action::Read));
    }
    let decoded = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => Err(String::new()),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Every file of ours starts with an ASCII character, half of which is zero in UTF-16.
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(text.to_owned()),
            Err(error) => Err(String::from_utf8_lossy(&rest[..error.valid_up_to()]).into_owned()),
        },
    };
    // Older code pages cannot be told apart, and a guess would silently change names.
    decoded.map(unix_lines).map_err(|readable| {
        FileError::at(Place::after(&unix_lines(readable)), "this is not UTF-8 or UTF-16 text: save it as UTF-8")
    })
}

/// The text, or as much of it as comes before a fault.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}

fn unix_lines(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

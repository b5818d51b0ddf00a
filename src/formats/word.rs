//! Bytes as one long word that people paste. It is in letters and digits alone, and so comes whole through a
//! messenger that breaks its lines, quotes it, or changes its case.

use data_encoding::BASE32_NOPAD;

/// Base 32 has neither a 1 nor a 0, so an opening ends in the one, and the word in the other.
const CLOSE: char = '0';

/// The word for some bytes, with their checksum. `opening` is in capitals, and says what they are.
pub(crate) fn write(opening: &str, mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{opening}{}{CLOSE}", BASE32_NOPAD.encode(&bytes)).to_ascii_lowercase()
}

/// The bytes of every word with this opening in a text, from the top. A damaged word gives `None`.
pub(crate) fn find(opening: &str, text: &str) -> Vec<Option<Vec<u8>>> {
    let bare: String = text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase()).collect();
    bare.split(opening).skip(1).map(read).collect()
}

fn read(text: &str) -> Option<Vec<u8>> {
    let (word, _) = text.split_once(CLOSE)?;
    let bytes = BASE32_NOPAD.decode(word.as_bytes()).ok()?;
    let (bytes, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(bytes).to_le_bytes() == *checksum).then(|| bytes.to_vec())
}

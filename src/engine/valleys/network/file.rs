//! A network as the bytes of a file.
//!
//! The first line names the format. The second names the inputs that the weights were trained for, so that
//! weights for other inputs are refused even if there are as many of them. The rows follow, little-endian.

use super::{LANES, Network, WeightRow, inputs, layout};

const FORMAT: &[u8] = b"Valleys network 2\n";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkFileError {
    #[error("this is not a network that this version of `kav fit` wrote")]
    NotANetwork,
    /// It holds the first block of inputs that differs.
    #[error(
        "this network was trained for other inputs: it has {found} where this version has {expected}. \
         Train a new one with `kav fit`, in a new folder"
    )]
    OtherInputs { found: String, expected: String },
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkFileError> {
        let (names, weights) = split(bytes).ok_or(NetworkFileError::NotANetwork)?;
        check_inputs(names)?;
        if weights.len() != layout::ROWS * size_of::<WeightRow>() {
            return Err(NetworkFileError::NotANetwork);
        }
        let (weights, _) = weights.as_chunks::<2>();
        let (rows, _) = weights.as_chunks::<LANES>();
        Ok(Network { rows: rows.iter().map(|row| WeightRow(row.map(i16::from_le_bytes))).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = FORMAT.to_vec();
        bytes.extend(inputs::names().join(" ").bytes());
        bytes.push(b'\n');
        bytes.extend(self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes));
        bytes
    }
}

/// A file's line of inputs, and its weights.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let rest = bytes.strip_prefix(FORMAT)?;
    let end = rest.iter().position(|&byte| byte == b'\n')?;
    let names = str::from_utf8(&rest[..end]).ok()?;
    Some((names, &rest[end + 1..]))
}

fn check_inputs(names: &str) -> Result<(), NetworkFileError> {
    let found: Vec<&str> = names.split_whitespace().collect();
    let expected = inputs::names();
    for index in 0..found.len().max(expected.len()) {
        let found = found.get(index).copied();
        let expected = expected.get(index).map(String::as_str);
        if found != expected {
            let describe = |name: Option<&str>| name.unwrap_or("nothing").to_owned();
            return Err(NetworkFileError::OtherInputs { found: describe(found), expected: describe(expected) });
        }
    }
    Ok(())
}

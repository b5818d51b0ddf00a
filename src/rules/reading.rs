//! What the games share in reading a position's fields and in checking its board.

use std::ops::RangeInclusive;
use std::str::SplitWhitespace;

use super::{Cell, Diagram, Fault, Piece, PositionError, PositionPart, Side};

/// The words of a position that are still to be read.
pub(super) struct FieldReader<'a>(pub SplitWhitespace<'a>);

impl FieldReader<'_> {
    /// Reads the next word, in lower case, as this part of the position.
    pub(super) fn field<T>(
        &mut self,
        part: PositionPart,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, PositionError> {
        let word = self.0.next().ok_or(part.missing())?;
        read(&word.to_ascii_lowercase()).ok_or_else(|| part.wrong(word, expected))
    }

    pub(super) fn side(&mut self) -> Result<Side, PositionError> {
        self.field(PositionPart::SideToMove, "w or b", |word| {
            Side::ALL.into_iter().find(|side| word.chars().eq([side.letter()]))
        })
    }
}

/// The fault, if the board has too few or too many of a piece.
pub(super) fn miscount(
    diagram: &Diagram,
    piece: Piece,
    owner: Option<Side>,
    allowed: RangeInclusive<usize>,
) -> Option<Fault> {
    let found = diagram.find(Cell::Piece(piece));
    if allowed.contains(&found.len()) {
        return None;
    }
    let allowed = match allowed.into_inner() {
        (0, most) => format!("at most {most}"),
        (exactly, _) => exactly.to_string(),
    };
    Some(Fault::Count { side: owner, kind: piece.kind, found, allowed })
}

/// The squares that hold a piece, as a bitboard with eight bits a rank.
pub(super) fn bitboard(diagram: &Diagram, piece: Piece) -> u64 {
    diagram.find(Cell::Piece(piece)).iter().fold(0, |bits, square| bits | 1 << square.bit())
}

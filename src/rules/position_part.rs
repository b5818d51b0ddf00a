//! The parts of a position's line, and how an error names each of them.

use super::{PositionError, Side};

/// A part of a position's line that can be missing or wrong.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionPart {
    Board,
    SideToMove,
    FirstTurn,
    MoonTokens,
    PillarStep,
    Phase,
    Boons(Side),
    LastMove,
    Counter,
    Aims(Side),
    Customs,
}

impl PositionPart {
    const ALL: [PositionPart; 13] = [
        PositionPart::Board,
        PositionPart::SideToMove,
        PositionPart::FirstTurn,
        PositionPart::MoonTokens,
        PositionPart::PillarStep,
        PositionPart::Phase,
        PositionPart::Boons(Side::White),
        PositionPart::Boons(Side::Black),
        PositionPart::LastMove,
        PositionPart::Counter,
        PositionPart::Aims(Side::White),
        PositionPart::Aims(Side::Black),
        PositionPart::Customs,
    ];

    const fn name(self) -> &'static str {
        match self {
            PositionPart::Board => "the board",
            PositionPart::SideToMove => "the side to move",
            PositionPart::FirstTurn => "the first-turn field",
            PositionPart::MoonTokens => "moon=",
            PositionPart::PillarStep => "stepped=",
            PositionPart::Phase => "the field for whose go it is",
            PositionPart::Boons(Side::White) => "the field of White's boons",
            PositionPart::Boons(Side::Black) => "the field of Black's boons",
            PositionPart::LastMove => "the last move",
            PositionPart::Counter => "the count of turns since a piece died",
            PositionPart::Aims(Side::White) => "white=",
            PositionPart::Aims(Side::Black) => "black=",
            PositionPart::Customs => "customs=",
        }
    }

    /// The error for a line that ends before this part.
    pub(super) const fn missing(self) -> PositionError {
        PositionError::Missing(self.name())
    }

    /// The error for a line that has `found` as this part.
    pub(super) fn wrong(self, found: &str, expected: &'static str) -> PositionError {
        PositionError::Field { name: self.name(), found: found.to_owned(), expected }
    }
}

impl PositionError {
    /// The part that is missing or wrong. The released variants have room only for its name.
    #[doc(hidden)]
    pub fn part(&self) -> Option<PositionPart> {
        let (PositionError::Missing(name) | PositionError::Field { name, .. }) = self else { return None };
        PositionPart::ALL.into_iter().find(|part| part.name() == *name)
    }
}

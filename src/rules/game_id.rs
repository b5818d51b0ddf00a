//! The list of the games.

use std::fmt;

use super::{Kind, Piece, Side};

/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GameId {
    /// See [`kings_valley`](super::kings_valley).
    KingsValley,
    /// See [`kings_cross`](super::kings_cross).
    KingsCross,
    /// See [`valleys`](super::valleys).
    Valleys,
}

impl GameId {
    /// Every game.
    pub const ALL: [GameId; 3] = [GameId::KingsValley, GameId::KingsCross, GameId::Valleys];

    /// The first word of the game's positions.
    pub const fn id(self) -> &'static str {
        match self {
            GameId::KingsValley => "kings-valley",
            GameId::KingsCross => "kings-cross",
            GameId::Valleys => "valleys",
        }
    }

    /// The game with this [id](GameId::id), in any case.
    pub fn from_id(id: &str) -> Option<GameId> {
        Self::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(id))
    }

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        match self {
            GameId::KingsValley => "King's Valley",
            GameId::KingsCross => "King's Cross",
            GameId::Valleys => "Valleys",
        }
    }

    /// Whether the two players win or lose together.
    pub const fn is_cooperative(self) -> bool {
        matches!(self, GameId::KingsCross)
    }

    /// The pieces that the game's board may hold.
    pub const fn pieces(self) -> &'static [Piece] {
        use Kind::*;
        const fn white(kind: Kind) -> Piece {
            Piece::new(Side::White, kind)
        }
        const fn black(kind: Kind) -> Piece {
            Piece::new(Side::Black, kind)
        }
        match self {
            GameId::KingsValley => const { &[white(King), white(Soldier), black(King), black(Soldier)] },
            GameId::KingsCross => const { &[white(King), black(Rook), black(Knight), black(Pawn)] },
            GameId::Valleys => {
                const { &[white(Swordsman), white(Archer), white(Leader), black(Swordsman), black(Archer), black(Leader)] }
            }
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

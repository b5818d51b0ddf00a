//! The reasons why a set-up, or some text, is not a position.

use super::aim::AimKind;
use super::land::Land;
use super::{GameId, Kind, Leg, Legs, Side, Square, SquareSet};

/// One reason why a [`Setup`](super::Setup) is not a valid position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum Fault {
    #[error("the board is {width}×{height}, but must be {allowed}")]
    Size { width: u8, height: u8, allowed: &'static str },
    #[error("the {kind} on {square} is not a piece of {game}")]
    ForeignPiece { game: GameId, kind: Kind, square: Square },
    #[error("this board has no pillars, but # stands on {0}")]
    UnwantedPillars(SquareSet),
    #[error("the 7×7 board has pillars on b3, b5, f3 and f5 and nowhere else: check {0}")]
    MisplacedPillars(SquareSet),
    /// `side` is `None` in King's Cross, whose pieces are shared.
    #[error("{} {}, but must have {}", owner(*.side), count(.found.len(), *.kind), .allowed)]
    Count { side: Option<Side>, kind: Kind, found: SquareSet, allowed: String },
    #[error("a soldier stands in the valley on {0}, where only a King may stop")]
    SoldierInValley(Square),
    #[error("{side}'s King is in the valley on {square}, so it cannot be {side}'s turn")]
    KingInValleyToMove { side: Side, square: Square },
    #[error("\"first\" is valid only in the starting positions, with White to move")]
    NotAStart,
    #[error("Moon Labyrinth has 4 pillars, but the board has {}", .0.len())]
    PillarCount(SquareSet),
    #[error("a pillar stands in the valley on {0}")]
    PillarInValley(Square),
    #[error("{side} has {tokens} moon tokens, but may have at most 3")]
    TooManyTokens { side: Side, tokens: u8 },
    #[error("stepped={}-{} is not one straight step from an empty square to a pillar", .0.from, .0.to)]
    ImpossiblePillarStep(Leg),
    #[error("the King has no roll number {roll} while {pawns} pawns live")]
    RollNotEarned { roll: u8, pawns: usize },
    #[error("the board has no pieces")]
    NoPieces,
    #[error("{side} has {} pieces, but may have at most 32", .found.len())]
    ArmyTooLarge { side: Side, found: SquareSet },
    #[error("the count of turns since a piece died is {0}, but must be 0 to 100")]
    Counter(u32),
    #[error("the last move {0} is neither one step on the battlefield nor two parallel steps from adjacent squares")]
    LastMoveShape(Legs),
    #[error("the last move ends on {square}, where {side}, who made it, has no piece")]
    LastMoveEnd { side: Side, square: Square },
    #[error("{0} has no land and no aims")]
    ForeignScenario(GameId),
    #[error("a lake lies on {0}, but may lie only on # squares")]
    LakeOnGround(SquareSet),
    #[error("a {land} lies on {squares}, outside the battlefield, where the only land is a lake")]
    LandOutsideField { land: Land, squares: SquareSet },
    #[error("{side}'s aim to {aim} names no square")]
    AimWithoutSquares { side: Side, aim: AimKind },
    #[error("{side}'s aim to {aim} names {squares}, beyond the edge of the board")]
    AimOffBoard { side: Side, aim: AimKind, squares: SquareSet },
    #[error("{side}'s aim to {aim} names {squares}, where no piece may stand")]
    AimOutsideField { side: Side, aim: AimKind, squares: SquareSet },
    #[error("{side} is to outlast {turns} turns, but the most is 999")]
    OutlastTooLong { side: Side, turns: u32 },
    #[error("both sides aim to outlast the other, but only one may")]
    BothOutlast,
    #[error(
        "the last move {0} is not one step on the battlefield, two parallel steps from adjacent squares or a march"
    )]
    LastMarchShape(Legs),
}

fn owner(side: Option<Side>) -> String {
    side.map_or_else(|| "the board has".to_owned(), |side| format!("{side} has"))
}

fn count(found: usize, kind: Kind) -> String {
    format!("{found} {kind}{}", if found == 1 { "" } else { "s" })
}

impl Fault {
    /// The sizes that a board of the wrong size may have, such as `5×5`.
    #[doc(hidden)]
    pub fn allowed_sizes(&self) -> Vec<&'static str> {
        let Fault::Size { allowed, .. } = self else { return Vec::new() };
        allowed.split(' ').filter(|word| word.contains('×')).collect()
    }

    /// The most pieces that there may be of a kind that is miscounted.
    #[doc(hidden)]
    pub fn allowed_count(&self) -> Option<usize> {
        let Fault::Count { allowed, .. } = self else { return None };
        allowed.split(' ').find_map(|word| word.parse().ok())
    }

    /// The squares to point at.
    pub fn squares(&self) -> SquareSet {
        match self {
            Fault::UnwantedPillars(squares)
            | Fault::MisplacedPillars(squares)
            | Fault::PillarCount(squares)
            | Fault::LakeOnGround(squares)
            | Fault::LandOutsideField { squares, .. }
            | Fault::AimOutsideField { squares, .. }
            | Fault::Count { found: squares, .. }
            | Fault::ArmyTooLarge { found: squares, .. } => *squares,
            Fault::ForeignPiece { square, .. }
            | Fault::SoldierInValley(square)
            | Fault::PillarInValley(square)
            | Fault::KingInValleyToMove { square, .. }
            | Fault::LastMoveEnd { square, .. } => SquareSet::from_iter([*square]),
            Fault::LastMoveShape(legs) | Fault::LastMarchShape(legs) => {
                legs.iter().flat_map(|leg| [leg.from, leg.to]).collect()
            }
            Fault::ImpossiblePillarStep(leg) => SquareSet::from_iter([leg.from, leg.to]),
            Fault::Size { .. }
            | Fault::TooManyTokens { .. }
            | Fault::NotAStart
            | Fault::RollNotEarned { .. }
            | Fault::NoPieces
            | Fault::ForeignScenario(_)
            | Fault::AimWithoutSquares { .. }
            | Fault::AimOffBoard { .. }
            | Fault::OutlastTooLong { .. }
            | Fault::BothOutlast
            | Fault::Counter(_) => SquareSet::EMPTY,
        }
    }
}

/// Why some text, or a set-up, is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum PositionError {
    #[error("the position is empty")]
    Empty,
    #[error("{0:.24?} is not a game: a position starts with kings-valley, kings-cross or valleys")]
    UnknownGame(String),
    #[error("the position ends too soon: {0} is missing")]
    Missing(&'static str),
    #[error("{0:.24?} follows the position's last field")]
    Surplus(String),
    #[error("{name} is {found:.40?}, but must be {expected}")]
    Field { name: &'static str, found: String, expected: &'static str },
    #[error("the board has {0} ranks, but may have at most 16")]
    TooManyRanks(usize),
    #[error("rank {rank} is too wide: a board has at most 16 files")]
    TooWide { rank: usize },
    #[error("rank {rank} is empty: write a number for a run of empty squares")]
    EmptyRank { rank: usize },
    #[error("rank {rank} has {width} squares, but the top rank has {expected}")]
    Ragged { rank: usize, width: usize, expected: usize },
    #[error("rank {rank} holds {letter:?}, which is not a number, # or one of this game's pieces ({known})")]
    Letter { rank: usize, letter: char, known: String },
    #[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("; "))]
    Invalid(Vec<Fault>),
    #[error("{0} is given twice")]
    Repeated(&'static str),
    #[error("in the land, {0}")]
    InLand(Box<PositionError>),
    #[error("rank {rank} holds {letter:?}, which is not a number or one of f, h, r and l")]
    LandLetter { rank: usize, letter: char },
    #[error("the land is {}×{}, but the board is {}×{}", found.0, found.1, expected.0, expected.1)]
    LandSize { found: (u8, u8), expected: (u8, u8) },
}

use std::fmt;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

use super::{Cell, Diagram, Fault, GameId, Piece, Position, PositionError, Side};
use super::{kings_cross, kings_valley, valleys};

/// A position that may be edited freely, and so may be invalid.
///
/// ```
/// use kings_and_valleys::rules::{Cell, GameId, Position};
///
/// let mut setup = Position::start(GameId::KingsValley).setup();
/// setup.diagram.set("c1".parse()?, Cell::Empty);
/// let faults = setup.validate().unwrap_err();
/// assert_eq!(faults[0].to_string(), "White has 0 Kings, but must have 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board, with any land and aims.
    pub diagram: Diagram,
    /// The rest, which also says what game it is.
    pub fields: Fields,
}

/// What follows the board in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fields {
    /// Those of King's Valley.
    KingsValley(kings_valley::Fields),
    /// That of King's Cross.
    KingsCross(kings_cross::Phase),
    /// Those of Valleys.
    Valleys(valleys::Fields),
}

impl Setup {
    /// Which game it is of.
    pub const fn game(&self) -> GameId {
        match self.fields {
            Fields::KingsValley(_) => GameId::KingsValley,
            Fields::KingsCross(_) => GameId::KingsCross,
            Fields::Valleys(_) => GameId::Valleys,
        }
    }

    /// The checked position, or everything that is wrong.
    pub fn validate(&self) -> Result<Position, Vec<Fault>> {
        let game = self.game();
        let foreign: Vec<Fault> = (self.diagram.pieces())
            .filter(|(_, piece)| !game.pieces().contains(piece))
            .map(|(square, piece)| Fault::ForeignPiece { game, kind: piece.kind, square })
            .collect();
        if !foreign.is_empty() {
            return Err(foreign);
        } else if !game.has_battlefields() && (self.diagram.has_land() || self.diagram.has_aims()) {
            return Err(vec![Fault::ForeignScenario(game)]);
        }
        match self.fields {
            Fields::KingsValley(fields) => kings_valley::validate(&self.diagram, fields).map(Position::KingsValley),
            Fields::KingsCross(phase) => kings_cross::validate(&self.diagram, phase).map(Position::KingsCross),
            Fields::Valleys(fields) => valleys::validate(&self.diagram, fields).map(Position::Valleys),
        }
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Setup, PositionError> {
        let mut words = Words(text.split_whitespace());
        let id = words.0.next().ok_or(PositionError::Empty)?;
        let game = GameId::from_id(id).ok_or_else(|| PositionError::UnknownGame(id.to_owned()))?;
        let mut diagram = Diagram::parse(words.0.next().ok_or(PositionError::Missing("the board"))?, game.pieces())?;
        let fields = match game {
            GameId::KingsValley => Fields::KingsValley(kings_valley::Fields::read(&mut words)?),
            GameId::KingsCross => Fields::KingsCross(kings_cross::Phase::read(&mut words)?),
            GameId::Valleys => Fields::Valleys(valleys::Fields::read(&mut words)?),
        };
        if game.has_battlefields() {
            valleys::read_scenario(&mut words.0, &mut diagram)?;
        }
        match words.0.next() {
            Some(surplus) => Err(PositionError::Surplus(surplus.to_owned())),
            None => Ok(Setup { diagram, fields }),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.game().id(), self.diagram)?;
        match &self.fields {
            Fields::KingsValley(fields) => fields.fmt(f),
            Fields::KingsCross(phase) => phase.fmt(f),
            Fields::Valleys(fields) => fields.fmt(f),
        }?;
        valleys::write_scenario(f, &self.diagram)
    }
}

/// The words of a position that are still to be read.
pub(super) struct Words<'a>(SplitWhitespace<'a>);

impl Words<'_> {
    /// Reads the next word, in lower case, as the field called `name`.
    pub(super) fn field<T>(
        &mut self,
        name: &'static str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, PositionError> {
        let word = self.0.next().ok_or(PositionError::Missing(name))?;
        read(&word.to_ascii_lowercase()).ok_or_else(|| PositionError::Field { name, found: word.to_owned(), expected })
    }

    pub(super) fn side(&mut self) -> Result<Side, PositionError> {
        self.field("the side to move", "w or b", |word| {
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
    (!allowed.contains(&found.len())).then(|| Fault::Count {
        side: owner,
        kind: piece.kind,
        found,
        allowed: match allowed.into_inner() {
            (0, most) => format!("at most {most}"),
            (exactly, _) => exactly.to_string(),
        },
    })
}

/// The squares that hold a piece, as a bitboard with eight bits a rank.
pub(super) fn bitboard(diagram: &Diagram, piece: Piece) -> u64 {
    diagram.find(Cell::Piece(piece)).iter().fold(0, |bits, square| bits | 1 << square.bit())
}

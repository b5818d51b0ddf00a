//! A position that has not been checked, and its one-line notation. `position.rs` checks it.

use std::fmt;
use std::str::FromStr;

use super::custom::{read_customs, write_customs};
use super::kings_cross::Phase;
use super::kings_valley::Fields as KingsValleyFields;
use super::reading::FieldReader;
use super::scenario::{read_scenario, write_scenario};
use super::valleys::Fields as ValleysFields;
use super::{Diagram, GameId, PositionError, PositionPart};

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
    KingsValley(KingsValleyFields),
    /// That of King's Cross.
    KingsCross(Phase),
    /// Those of Valleys.
    Valleys(ValleysFields),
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
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Setup, PositionError> {
        let mut words = FieldReader(text.split_whitespace());
        let id = words.0.next().ok_or(PositionError::Empty)?;
        let game = GameId::from_id(id).ok_or_else(|| PositionError::UnknownGame(id.to_owned()))?;
        let mut diagram = Diagram::parse(words.0.next().ok_or(PositionPart::Board.missing())?, game.pieces())?;
        let mut fields = match game {
            GameId::KingsValley => Fields::KingsValley(KingsValleyFields::read(&mut words)?),
            GameId::KingsCross => Fields::KingsCross(Phase::read(&mut words)?),
            GameId::Valleys => Fields::Valleys(ValleysFields::read(&mut words)?),
        };
        if let Fields::Valleys(fields) = &mut fields {
            read_named_fields(&mut words.0, &mut diagram, fields)?;
        }
        match words.0.next() {
            Some(surplus) => Err(PositionError::Surplus(surplus.to_owned())),
            None => Ok(Setup { diagram, fields }),
        }
    }
}

/// Reads the words that follow the counter of Valleys, in any order.
fn read_named_fields<'a>(
    words: impl Iterator<Item = &'a str>,
    diagram: &mut Diagram,
    fields: &mut ValleysFields,
) -> Result<(), PositionError> {
    let (mut customs, mut scenario) = (None, Vec::new());
    for word in words {
        match word.to_ascii_lowercase().strip_prefix("customs=") {
            Some(_) if customs.is_some() => return Err(PositionError::Repeated("customs=")),
            Some(text) => customs = Some(read_customs(text)?),
            None => scenario.push(word),
        }
    }
    fields.customs = customs.unwrap_or_default();
    read_scenario(scenario.into_iter(), diagram)
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.game().id(), self.diagram)?;
        match &self.fields {
            Fields::KingsValley(fields) => fields.fmt(f),
            Fields::KingsCross(phase) => phase.fmt(f),
            Fields::Valleys(fields) => fields.fmt(f),
        }?;
        write_scenario(f, &self.diagram)?;
        if let Fields::Valleys(fields) = &self.fields {
            write_customs(f, fields.customs)?;
        }
        Ok(())
    }
}

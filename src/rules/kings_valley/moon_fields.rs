//! The two fields that Moon Labyrinth adds to a position: their notation, and what makes such a position invalid.

use std::fmt;

use super::Board;
use super::pillars::is_straight_step;
use crate::rules::reading::FieldReader;
use crate::rules::{BySide, Cell, Diagram, Fault, Leg, Legs, PositionError, PositionPart, Side};

const PILLARS: usize = 4;

/// What a position of Moon Labyrinth has besides. Other crates make it by changing [`MoonFields::START`].
///
/// ```
/// use kings_and_valleys::rules::kings_valley::Variant;
/// use kings_and_valleys::rules::{Position, Side};
///
/// let start = Position::from(Variant::MoonLabyrinth.start());
/// let Position::KingsValley(next) = start.play(&"b2-b3".parse()?)? else { panic!() };
/// assert_eq!(next.moon().unwrap().tokens[Side::White], 2);
/// assert_eq!(next.moon().unwrap().to_string(), "moon=2,3 stepped=b2-b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoonFields {
    /// How many more times each side may step a pillar.
    pub tokens: BySide<u8>,
    /// The last turn, if it stepped a pillar.
    pub stepped: Option<Leg>,
}

impl MoonFields {
    /// How many tokens a side starts with. It never has more.
    pub const MOST_TOKENS: u8 = 3;

    /// The fields at the start of a game.
    pub const START: MoonFields =
        MoonFields { tokens: BySide::new(MoonFields::MOST_TOKENS, MoonFields::MOST_TOKENS), stepped: None };

    /// Reads the fields, if they come next.
    pub(super) fn read(words: &mut FieldReader) -> Result<Option<MoonFields>, PositionError> {
        let Some(written) = take_named(words, "moon") else { return Ok(None) };
        let unreadable = || PositionPart::MoonTokens.wrong(written, "White's tokens and Black's, such as 3,2");
        let tokens = read_tokens(written).ok_or_else(unreadable)?;
        let Some(written) = take_named(words, "stepped") else {
            return Ok(Some(MoonFields { tokens, stepped: None }));
        };
        match written.parse() {
            Ok(Legs::One(leg)) => Ok(Some(MoonFields { tokens, stepped: Some(leg) })),
            _ => Err(PositionPart::PillarStep.wrong(written, "one step, such as b2-b3")),
        }
    }

    /// Everything that is wrong with these fields, and with the pillars of a 7×7 board.
    pub(super) fn faults(&self, diagram: &Diagram) -> Vec<Fault> {
        let mut faults = Vec::new();
        let pillars = diagram.find(Cell::Blocked);
        if pillars.len() != PILLARS {
            faults.push(Fault::PillarCount(pillars));
        }
        let valley = Board::MoonLabyrinth.valley();
        if pillars.contains(valley) {
            faults.push(Fault::PillarInValley(valley));
        }
        for side in Side::ALL {
            if self.tokens[side] > MoonFields::MOST_TOKENS {
                faults.push(Fault::TooManyTokens { side, tokens: self.tokens[side] });
            }
        }
        if let Some(leg) = self.stepped {
            let is_possible = is_straight_step(leg) && diagram.get(leg.from) == Cell::Empty && pillars.contains(leg.to);
            if !is_possible {
                faults.push(Fault::ImpossiblePillarStep(leg));
            }
        }
        faults
    }
}

/// Takes the next word if it is `name=` and a value, and gives the value.
fn take_named<'a>(words: &mut FieldReader<'a>, name: &str) -> Option<&'a str> {
    let (found, value) = words.0.clone().next()?.split_once('=')?;
    if !found.eq_ignore_ascii_case(name) {
        return None;
    }
    words.0.next();
    Some(value)
}

fn read_tokens(text: &str) -> Option<BySide<u8>> {
    let (white, black) = text.split_once(',')?;
    Some(BySide::new(white.parse().ok()?, black.parse().ok()?))
}

impl fmt::Display for MoonFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "moon={},{}", self.tokens[Side::White], self.tokens[Side::Black])?;
        match self.stepped {
            Some(leg) => write!(f, " stepped={}", Legs::One(leg)),
            None => Ok(()),
        }
    }
}

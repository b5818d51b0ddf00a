//! A turn of any of the games, and its notation.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::{Direction, NotationError, Square, SquareSet};

/// One piece's journey within a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Leg {
    /// Where the piece starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
}

impl Leg {
    /// The journey between two squares.
    pub const fn new(from: Square, to: Square) -> Leg {
        Leg { from, to }
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Leg {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Leg, NotationError> {
        // Without its dash, the second square begins at the second letter.
        let undashed = || {
            Some(text.split_at(text.match_indices(char::is_alphabetic).nth(1)?.0)).filter(|(from, _)| from.len() > 1)
        };
        let (from, to) = text.split_once('-').or_else(undashed).ok_or_else(|| NotationError::Leg(text.to_owned()))?;
        Ok(Leg::new(from.parse()?, to.parse()?))
    }
}

/// The pieces that move in a turn: none, one or two. It derefs to a slice of [`Leg`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Legs {
    /// Nothing moves.
    #[default]
    None,
    /// One piece moves.
    One(Leg),
    /// A pair in Valleys; in King's Cross, a defender and then a pawn.
    Two([Leg; 2]),
}

impl Legs {
    /// The same legs, ordered by their starting squares as a Valleys pair is written.
    pub fn sorted(self) -> Legs {
        match self {
            Legs::Two([first, second]) if second < first => Legs::Two([second, first]),
            legs => legs,
        }
    }
}

impl Deref for Legs {
    type Target = [Leg];

    #[inline]
    fn deref(&self) -> &[Leg] {
        match self {
            Legs::None => &[],
            Legs::One(leg) => std::slice::from_ref(leg),
            Legs::Two(legs) => legs,
        }
    }
}

impl fmt::Display for Legs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Legs::None => Ok(()),
            Legs::One(leg) => write!(f, "{leg}"),
            Legs::Two([first, second]) => write!(f, "{first},{second}"),
        }
    }
}

impl FromStr for Legs {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Legs, NotationError> {
        match text.split_once(',') {
            None if text.is_empty() => Ok(Legs::None),
            None => Ok(Legs::One(text.parse()?)),
            Some((_, rest)) if rest.contains(',') => Err(NotationError::TooManyLegs),
            Some((first, second)) => Ok(Legs::Two([first.parse()?, second.parse()?])),
        }
    }
}

/// A throw of King's Cross's two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Roll {
    direction: Direction,
    distance: u8,
}

impl Roll {
    /// The 24 rolls, all equally likely.
    pub const ALL: [Roll; 24] = {
        let mut rolls = [Roll { direction: Direction::North, distance: 1 }; 24];
        let mut index = 0;
        while index < rolls.len() {
            rolls[index] = Roll { direction: Direction::STRAIGHT[index / 6], distance: index as u8 % 6 + 1 };
            index += 1;
        }
        rolls
    };

    /// The roll, if the direction is straight and the distance 1 to 6.
    pub fn new(direction: Direction, distance: u8) -> Option<Roll> {
        Self::ALL.into_iter().find(|roll| *roll == Roll { direction, distance })
    }

    /// Which way the King walks.
    #[inline]
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// How far it walks if nothing is in the way.
    #[inline]
    pub const fn distance(self) -> u8 {
        self.distance
    }

    fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self.direction as usize / 2]
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.distance)
    }
}

/// A turn of any of the games as it is written, whether or not it is legal anywhere.
///
/// Reading forgives capitals, spaces, missing dashes and the order of slain squares.
///
/// ```
/// use kings_and_valleys::rules::Turn;
///
/// let turn: Turn = "C4-C5 xd6 xa6".parse()?;
/// assert_eq!((turn.legs().len(), turn.slain().len()), (1, 2));
/// assert_eq!(turn.to_string(), "c4-c5xa6xd6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Turn {
    /// Pieces move, and the player chooses to slay those on `slain`.
    Act {
        /// The move.
        legs: Legs,
        /// Those slain by occupation or reaping are not among them.
        slain: SquareSet,
    },
    /// The dice move the King of King's Cross.
    Roll(Roll),
    /// A player of Valleys has no other turn.
    Pass,
}

impl Turn {
    /// A turn that only moves.
    pub const fn moving(legs: Legs) -> Turn {
        Turn::Act { legs, slain: SquareSet::EMPTY }
    }

    /// Its move; none for a roll or a pass.
    pub const fn legs(&self) -> Legs {
        match self {
            Turn::Act { legs, .. } => *legs,
            _ => Legs::None,
        }
    }

    /// The squares that it names as slain.
    pub const fn slain(&self) -> SquareSet {
        match self {
            Turn::Act { slain, .. } => *slain,
            _ => SquareSet::EMPTY,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Act { legs, slain } => {
                write!(f, "{legs}")?;
                slain.iter().try_for_each(|square| write!(f, "x{square}"))
            }
            Turn::Roll(roll) => write!(f, "{roll}"),
            Turn::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Turn, NotationError> {
        let text: String = text
            .chars()
            .filter(|c| !c.is_whitespace())
            .map(|c| match c {
                // What word processors make of a hyphen and of an x.
                '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
                '×' => 'x',
                _ => c.to_ascii_lowercase(),
            })
            .collect();
        match text.as_bytes() {
            [] => Err(NotationError::Empty),
            b"pass" => Ok(Turn::Pass),
            [letter @ (b'n' | b's' | b'w' | b'e'), digits @ ..] if digits.iter().all(u8::is_ascii_digit) => Roll::ALL
                .into_iter()
                .find(|roll| roll.letter() == letter.to_ascii_uppercase() as char && digits == [b'0' + roll.distance])
                .map(Turn::Roll)
                .ok_or_else(|| NotationError::Roll(text.to_uppercase())),
            _ => {
                let mut parts = text.split('x');
                let legs = parts.next().unwrap_or_default().parse()?;
                let mut slain = SquareSet::EMPTY;
                for part in parts {
                    let square = part.parse()?;
                    if !slain.insert(square) {
                        return Err(NotationError::SlainTwice(square));
                    }
                }
                Ok(Turn::Act { legs, slain })
            }
        }
    }
}

//! A checked position of any game, and the check that turns a set-up into one.

use std::fmt;
use std::str::FromStr;

use super::{
    Diagram, Event, Fault, Fields, Game, GameId, Mover, Outcome, PositionError, Refusal, Setup, Turn, TurnError,
};
use super::{kings_cross, kings_valley, valleys};

/// A valid position of any of the games. It reads and writes the one-line notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "positions are `Copy`; searches use each game's own type")]
pub enum Position {
    /// A position of King's Valley.
    KingsValley(kings_valley::Position),
    /// A position of King's Cross.
    KingsCross(kings_cross::Position),
    /// A position of Valleys.
    Valleys(valleys::Position),
}

impl Setup {
    /// The checked position, or everything that is wrong.
    pub fn validate(&self) -> Result<Position, Vec<Fault>> {
        let game = self.game();
        let mut foreign = Vec::new();
        for (square, piece) in self.diagram.pieces() {
            if !game.pieces().contains(&piece) {
                foreign.push(Fault::ForeignPiece { game, kind: piece.kind, square });
            }
        }
        if !foreign.is_empty() {
            return Err(foreign);
        }
        if !game.has_battlefields() && (self.diagram.has_land() || self.diagram.has_aims()) {
            return Err(vec![Fault::ForeignScenario(game)]);
        }
        match self.fields {
            Fields::KingsValley(fields) => kings_valley::validate(&self.diagram, fields).map(Position::KingsValley),
            Fields::KingsCross(phase) => kings_cross::validate(&self.diagram, phase).map(Position::KingsCross),
            Fields::Valleys(fields) => valleys::validate(&self.diagram, fields).map(Position::Valleys),
        }
    }
}

/// Runs the same code on whichever game's position is inside.
macro_rules! each_game {
    ($position:expr, $inner:ident => $body:expr) => {
        match $position {
            Position::KingsValley($inner) => $body,
            Position::KingsCross($inner) => $body,
            Position::Valleys($inner) => $body,
        }
    };
}

impl Position {
    /// The game's default starting position.
    pub fn start(game: GameId) -> Position {
        match game {
            GameId::KingsValley => kings_valley::Variant::Standard.start().into(),
            GameId::KingsCross => kings_cross::Layout::Cross.start(kings_cross::KingSquare::D4).into(),
            GameId::Valleys => valleys::Position::traditional().into(),
        }
    }

    /// Which game it is of.
    pub const fn game(&self) -> GameId {
        match self {
            Position::KingsValley(_) => GameId::KingsValley,
            Position::KingsCross(_) => GameId::KingsCross,
            Position::Valleys(_) => GameId::Valleys,
        }
    }

    /// Who or what makes the next turn.
    pub fn mover(&self) -> Mover {
        each_game!(self, position => position.mover())
    }

    /// How the game has ended, leaving aside repetition and surrender: see [`crate::record`].
    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(self, position => position.outcome())
    }

    /// Every legal turn, in no promised order.
    ///
    /// ```
    /// use kings_and_valleys::rules::{GameId, Position};
    ///
    /// let start = Position::start(GameId::Valleys);
    /// assert_eq!(start.turns().len(), 23);
    /// assert!(start.turns().contains(&"b2-b3,c2-c3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        each_game!(self, position => position.for_each_move(|chosen| turns.push(position.turn_of(chosen))));
        turns
    }

    /// The turn in its standard form if it is legal, or else why it is not.
    pub fn check(&self, turn: &Turn) -> Result<Turn, Refusal> {
        each_game!(self, position => position.check(turn).map(|chosen| position.turn_of(chosen)))
    }

    /// Reads a turn and checks it.
    pub fn parse_turn(&self, text: &str) -> Result<Turn, TurnError> {
        Ok(self.check(&text.parse()?)?)
    }

    /// The position after a turn, or why the turn is illegal.
    ///
    /// ```
    /// use kings_and_valleys::rules::{GameId, Position, Refusal};
    ///
    /// let start = Position::start(GameId::Valleys);
    /// assert!(start.play(&"c2-c3".parse()?)?.to_string().ends_with("b unmatched miracle c2-c3 1"));
    /// assert_eq!(start.play(&"c2-c4".parse()?), Err(Refusal::NotOneStep));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, turn: &Turn) -> Result<Position, Refusal> {
        each_game!(self, position => position.check(turn).map(|chosen| position.play(chosen).into()))
    }

    /// What happens if a turn is played.
    ///
    /// ```
    /// use kings_and_valleys::rules::{Cause, Event, Position};
    ///
    /// let position: Position = "valleys SsS w - - - 0".parse()?;
    /// let [Event::Slain { cause, by, .. }] = position.events(&"xb1".parse()?)?[..] else { panic!() };
    /// assert_eq!((cause, by.to_string().as_str()), (Cause::Flank, "a1 and c1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self, turn: &Turn) -> Result<Vec<Event>, Refusal> {
        each_game!(self, position => position.check(turn).map(|chosen| position.events(chosen)))
    }

    /// Two positions count as the same for the repetition rule when these are equal and `Some`.
    pub fn repetition_identity(&self) -> Option<Position> {
        each_game!(self, position => position.repetition_identity().map(Position::from))
    }

    /// An editable copy.
    pub fn setup(&self) -> Setup {
        each_game!(self, position => position.setup())
    }

    /// The board and what stands on it.
    pub fn diagram(&self) -> Diagram {
        self.setup().diagram
    }

    /// The number of sequences of `depth` turns.
    pub fn perft(&self, depth: u32) -> u64 {
        match self {
            Position::Valleys(position) => crate::narrowest!(position, narrow => super::perft(&narrow, depth)),
            other => each_game!(other, position => super::perft(position, depth)),
        }
    }
}

impl From<kings_valley::Position> for Position {
    fn from(position: kings_valley::Position) -> Position {
        Position::KingsValley(position)
    }
}

impl From<kings_cross::Position> for Position {
    fn from(position: kings_cross::Position) -> Position {
        Position::KingsCross(position)
    }
}

impl From<valleys::Position> for Position {
    fn from(position: valleys::Position) -> Position {
        Position::Valleys(position)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        text.parse::<Setup>()?.validate().map_err(PositionError::Invalid)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

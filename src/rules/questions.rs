//! What the rest of the app asks of a game, so that it need not know which game it has.

use super::kings_cross::Phase;
use super::kings_valley::MoonFields;
use super::valleys::{self, BoonAct, Boons, Custom, CustomAct, Exposure};
use super::{
    BySide, Cell, Event, Fields, GameId, Kind, Legs, Outcome, Piece, Position, Side, Square, SquareSet, Turn, Verdict,
};

#[doc(hidden)]
impl GameId {
    /// Whether two legs are one move made at once, and not one move after another.
    pub const fn moves_in_pairs(self) -> bool {
        match self {
            GameId::Valleys => true,
            GameId::KingsValley | GameId::KingsCross => false,
        }
    }

    /// Whether a player may name enemies to slay where they stand.
    pub const fn has_slayings(self) -> bool {
        match self {
            GameId::Valleys => true,
            GameId::KingsValley | GameId::KingsCross => false,
        }
    }

    /// Whether the players choose the board's shape, land and aims.
    pub const fn has_battlefields(self) -> bool {
        match self {
            GameId::Valleys => true,
            GameId::KingsValley | GameId::KingsCross => false,
        }
    }

    /// Whether some of the turns are rolls.
    pub const fn has_dice(self) -> bool {
        match self {
            GameId::KingsCross => true,
            GameId::KingsValley | GameId::Valleys => false,
        }
    }
}

impl Position {
    /// A side's custom. Only Valleys has them.
    pub fn custom(&self, side: Side) -> Option<Custom> {
        self.as_valleys()?.custom(side)
    }

    /// The same position with no custom on either side. If the last move was a march, it is forgotten.
    #[must_use]
    pub fn without_customs(&self) -> Position {
        self.as_valleys().map_or(*self, |position| position.without_customs().into())
    }
}

#[doc(hidden)]
impl Position {
    /// Whether a new move, or in King's Cross a new round, begins here.
    pub fn opens_round(&self) -> bool {
        match self {
            Position::KingsValley(position) => position.to_move() == Side::White,
            Position::KingsCross(position) => position.phase() == Phase::FirstRoll,
            Position::Valleys(position) => position.to_move() == Side::White,
        }
    }

    /// How the enemy on `target` stands to be slain after a legal move, or after none.
    pub fn exposure(&self, legs: Legs, target: Square) -> Option<Exposure> {
        self.as_valleys()?.exposure(legs, target)
    }

    /// Whether a turn ends the game at once, with a win for whoever makes it.
    pub fn is_won_by(&self, turn: &Turn) -> bool {
        let outcome = self.play(turn).ok().and_then(|after| after.outcome());
        match outcome.map(Outcome::verdict) {
            Some(Verdict::Win(winner)) => self.mover().side() == Some(winner),
            verdict => verdict == Some(Verdict::BothWin),
        }
    }

    /// Whether a piece is slain in a turn.
    pub fn has_slaying_in(&self, turn: &Turn) -> bool {
        self.events(turn).unwrap_or_default().iter().any(|event| matches!(event, Event::Slain { .. }))
    }

    /// Whether a side could still win, if the other did all that it could to help.
    pub fn can_still_win(&self, side: Side) -> bool {
        self.as_valleys().is_none_or(|position| super::valleys::reach::can_still_win(position, side))
    }

    /// The boons that a side still has.
    pub fn boons(&self, side: Side) -> Boons {
        self.as_valleys().map_or(Boons::NONE, |position| position.boons(side))
    }

    /// The boons that act in a legal turn.
    pub fn boons_acting(&self, turn: &Turn) -> Vec<BoonAct> {
        self.as_valleys().map_or_else(Vec::new, |position| position.boons_acting(turn))
    }

    /// The custom that acts in a legal turn.
    pub fn custom_acting(&self, turn: &Turn) -> Option<CustomAct> {
        self.as_valleys()?.custom_acting(turn)
    }

    /// The squares on which a side's archers could shoot an enemy.
    pub fn archer_range(&self, side: Side) -> SquareSet {
        self.as_valleys().map_or(SquareSet::EMPTY, |position| position.archer_range(side))
    }

    /// The squares that the piece on `square` could shoot at, if it is an archer.
    pub fn range_of(&self, square: Square) -> SquareSet {
        let archer = self.diagram().get(square).piece().filter(|piece| piece.kind == Kind::Archer);
        let range = |(position, archer): (&valleys::Position, Piece)| {
            position.range_from(archer.side, [square].into_iter().collect())
        };
        self.as_valleys().zip(archer).map_or(SquareSet::EMPTY, range)
    }

    /// The enemies that the piece on `archer` can shoot now, if it is an archer of the side to move.
    pub fn targets_of(&self, archer: Square) -> SquareSet {
        self.as_valleys().map_or(SquareSet::EMPTY, |position| position.targets_of(archer))
    }

    /// Each side's moon tokens, in Moon Labyrinth.
    pub fn moon_tokens(&self) -> Option<BySide<u8>> {
        Some(self.as_kings_valley()?.moon()?.tokens)
    }

    /// Whether a square holds a pillar of the kind that tokens move.
    pub fn has_loose_pillar_on(&self, square: Square) -> bool {
        self.moon_tokens().is_some() && self.diagram().find(Cell::Blocked).contains(square)
    }

    pub const fn as_valleys(&self) -> Option<&super::valleys::Position> {
        match self {
            Position::Valleys(position) => Some(position),
            Position::KingsValley(_) | Position::KingsCross(_) => None,
        }
    }

    pub const fn as_kings_valley(&self) -> Option<&super::kings_valley::Position> {
        match self {
            Position::KingsValley(position) => Some(position),
            Position::KingsCross(_) | Position::Valleys(_) => None,
        }
    }

    pub const fn as_kings_cross(&self) -> Option<&super::kings_cross::Position> {
        match self {
            Position::KingsCross(position) => Some(position),
            Position::KingsValley(_) | Position::Valleys(_) => None,
        }
    }
}

impl Fields {
    /// Whether the board's pillars are of the kind that moves.
    #[doc(hidden)]
    pub const fn has_loose_pillars(&self) -> bool {
        matches!(self, Fields::KingsValley(fields) if fields.moon.is_some())
    }

    /// The move that the fields remember, in a game whose rules look back at one.
    #[doc(hidden)]
    pub const fn last_move(&self) -> Legs {
        match self {
            Fields::Valleys(fields) => fields.last_move,
            Fields::KingsValley(fields) => match fields.moon {
                Some(MoonFields { stepped: Some(leg), .. }) => Legs::One(leg),
                _ => Legs::None,
            },
            Fields::KingsCross(_) => Legs::None,
        }
    }

    /// Clears the fields that an edit of `square` could make untrue: the first turn, and a last move that involves it.
    #[doc(hidden)]
    pub fn forget(&mut self, square: Square) {
        match self {
            Fields::KingsValley(fields) => {
                fields.stage = super::kings_valley::Stage::Later;
                if let Some(moon) = &mut fields.moon {
                    moon.stepped.take_if(|leg| leg.from == square || leg.to == square);
                }
            }
            Fields::Valleys(fields) if fields.last_move.iter().any(|leg| leg.to == square) => {
                fields.last_move = Legs::None
            }
            Fields::Valleys(_) | Fields::KingsCross(_) => {}
        }
    }
}

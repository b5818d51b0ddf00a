//! The fields of a position, and what makes a position valid.

use std::fmt;

use super::step::halfway;
use super::{ARMY_LIMIT, Boon, Boons, Custom, Field, Goals, Position, QUIET_LIMIT};
use crate::rules::reading::{FieldReader, miscount};
use crate::rules::{
    BySide, Cell, Diagram, Fault, GameId, Kind, Legs, Piece, PositionError, PositionPart, Side, scenario,
};

/// What follows the board in a position. It may gain fields, so other crates start from [`Fields::opening`]
/// and then set what differs.
///
/// ```
/// use kings_and_valleys::rules::valleys::Fields;
/// use kings_and_valleys::rules::{BySide, Side};
///
/// let mut fields = Fields::opening(Side::Black, BySide::default());
/// fields.last_move = "c2-c3".parse()?;
/// fields.quiet_turns = 1;
/// assert_eq!(fields.to_string(), "b - - c2-c3 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fields {
    /// Whose turn it is.
    pub to_move: Side,
    /// Each side's boons.
    pub boons: BySide<Boons>,
    /// Each side's custom. A position writes them last, after any land and aims, so the fields' own text has none.
    pub customs: BySide<Option<Custom>>,
    /// The last turn's move, without its slaying.
    pub last_move: Legs,
    /// The number of turns since a piece died.
    pub quiet_turns: u32,
}

impl Fields {
    /// The fields before the first turn.
    pub const fn opening(to_move: Side, boons: BySide<Boons>) -> Fields {
        Fields { to_move, boons, customs: BySide::new(None, None), last_move: Legs::None, quiet_turns: 0 }
    }

    pub(in crate::rules) fn read(words: &mut FieldReader) -> Result<Fields, PositionError> {
        const BOONS: &str = "- or some of unmatched, miracle, captain and reaping joined by +";
        Ok(Fields {
            to_move: words.side()?,
            boons: BySide::new(
                words.field(PositionPart::Boons(Side::White), BOONS, Boons::parse)?,
                words.field(PositionPart::Boons(Side::Black), BOONS, Boons::parse)?,
            ),
            customs: BySide::default(),
            last_move: words.field(PositionPart::LastMove, "- or a move such as c2-c3 or b2-b3,c2-c3", |word| {
                match word {
                    "-" => Some(Legs::None),
                    _ => word.parse().ok(),
                }
            })?,
            quiet_turns: words.field(PositionPart::Counter, "a number from 0 to 100", |word| word.parse().ok())?,
        })
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (white, black) = (self.boons[Side::White], self.boons[Side::Black]);
        let dash = if self.last_move.is_empty() { "-" } else { "" };
        write!(f, "{} {white} {black} {dash}{} {}", self.to_move.letter(), self.last_move, self.quiet_turns)
    }
}

impl Position {
    /// Bainbridge Valley, with Tinden to start against Malaya.
    pub fn traditional() -> Position {
        let diagram =
            Diagram::parse("aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA", GameId::Valleys.pieces()).expect("a valid board");
        let boons = BySide::new(Boons::NONE.with(Boon::Unmatched), Boons::NONE.with(Boon::Miracle));
        validate(&diagram, Fields::opening(Side::White, boons)).expect("a valid position")
    }
}

pub(in crate::rules) fn validate(diagram: &Diagram, fields: Fields) -> Result<Position, Vec<Fault>> {
    let mut faults = Vec::new();
    if diagram.pieces().next().is_none() {
        faults.push(Fault::NoPieces);
    }
    for side in Side::ALL {
        let found = diagram.army(side);
        if found.len() > ARMY_LIMIT {
            faults.push(Fault::ArmyTooLarge { side, found });
        }
        faults.extend(miscount(diagram, Piece::new(side, Kind::Leader), Some(side), 0..=1));
    }
    if fields.quiet_turns > u32::from(QUIET_LIMIT) {
        faults.push(Fault::Counter(fields.quiet_turns));
    }
    faults.extend(last_move_fault(diagram, fields));
    faults.extend(scenario::faults(diagram));
    if !faults.is_empty() {
        return Err(faults);
    }
    let field = Field::of(diagram);
    let of_kind = |kind: Kind| {
        let of_side = |side: Side| field.bits(diagram.find(Cell::Piece(Piece::new(side, kind))));
        of_side(Side::White) | of_side(Side::Black)
    };
    Ok(Position {
        field,
        goals: Goals::new(&field, BySide::from_fn(|side| diagram.aims(side))),
        armies: BySide::from_fn(|side| field.bits(diagram.army(side))),
        archers: of_kind(Kind::Archer),
        leaders: of_kind(Kind::Leader),
        to_move: fields.to_move,
        boons: fields.boons,
        customs: fields.customs,
        last_move: fields.last_move.sorted(),
        quiet_turns: fields.quiet_turns as u8,
    })
}

fn last_move_fault(diagram: &Diagram, fields: Fields) -> Option<Fault> {
    let (legs, side) = (fields.last_move, !fields.to_move);
    let is_ground = |square| diagram.get(square) != Cell::Blocked;
    let are_steps = legs.iter().all(|leg| leg.from.distance(leg.to) == 1 && is_ground(leg.from));
    let are_parallel = match legs {
        Legs::Two([a, b]) => a.from.distance(b.from) == 1 && a.from.direction_to(a.to) == b.from.direction_to(b.to),
        _ => true,
    };
    if !are_steps || !are_parallel {
        if fields.customs[side] != Some(Custom::March) {
            return Some(Fault::LastMoveShape(legs));
        }
        let is_march = matches!(legs, Legs::One(leg) if is_ground(leg.from) && halfway(leg).is_some_and(is_ground));
        if !is_march {
            return Some(Fault::LastMarchShape(legs));
        }
    }
    let army = diagram.army(side);
    legs.iter().find(|leg| !army.contains(leg.to)).map(|leg| Fault::LastMoveEnd { side, square: leg.to })
}

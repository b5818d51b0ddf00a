//! The ideas that a battle can teach, and how to tell that a turn uses one.
//!
//! The rules alone decide it. The table lights a turn that uses its battle's idea, and `kav campaign --check`
//! counts the wins that had such a turn.

use serde::{Deserialize, Serialize};

use crate::record::{NodeId, Record};
use crate::rules::valleys::{Boon, Land};
use crate::rules::{Cause, Cell, Event, Kind, Piece, Position, Side, Square, SquareSet, Turn};

/// Something that a player of Valleys does in one turn. The variants' names are stored in packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// A piece steps onto an enemy.
    Stepping,
    /// An archer slays an enemy.
    Shooting,
    /// A flank of two swordsmen, or a line of three, slays an enemy.
    Flanking,
    /// A pair steps onto an enemy.
    Pairs,
    /// A piece steps onto a hill, next to a swordsman or a leader of the enemy that stands below.
    Hills,
    /// A piece steps into a forest that an enemy archer could otherwise shoot at.
    Forest,
    /// An enemy is slain while it stands in a river.
    River,
    /// The leader is left where an archer can shoot at it, while its Miracle is unspent.
    Miracle,
    /// The army's custom makes a difference.
    Custom,
}

/// An enemy's death in a turn. Its slayers are named by where they stand after the move.
struct Fall {
    square: Square,
    cause: Cause,
    by: SquareSet,
}

impl Tactic {
    pub const ALL: [Tactic; 9] = [
        Tactic::Stepping,
        Tactic::Shooting,
        Tactic::Flanking,
        Tactic::Pairs,
        Tactic::Hills,
        Tactic::Forest,
        Tactic::River,
        Tactic::Miracle,
        Tactic::Custom,
    ];

    /// Whether `side` used it on the way to a place.
    pub fn was_used(self, record: &Record, end: NodeId, side: Side) -> bool {
        record.ancestors(end).any(|node| {
            let Some(before) = record.parent(node).map(|parent| record.position(parent)) else { return false };
            let Some(turn) = record.turn(node) else { return false };
            before.mover().side() == Some(side) && self.squares_in(before, &turn).is_some()
        })
    }

    /// The squares that show the side to move a way to use it now, if there is one.
    /// The way is the simplest there is, among the safe ones if there are any.
    pub fn example(self, position: &Position) -> Option<SquareSet> {
        const MOST_WEIGHED: usize = 24;
        let turns = position.turns().into_iter();
        let mut ways: Vec<(Turn, SquareSet)> =
            turns.filter_map(|turn| Some((turn, self.squares_in(position, &turn)?))).collect();
        ways.sort_by_key(|(turn, squares)| (squares.len(), turn.legs().len()));
        let safe = ways.iter().take(MOST_WEIGHED).find(|(turn, _)| position.peril_after(turn).is_none());
        safe.or(ways.first()).map(|&(_, squares)| squares)
    }

    /// The squares that a legal turn uses it on, with those that the pieces concerned come from.
    /// `None` if the turn does not use it.
    pub fn squares_in(self, position: &Position, turn: &Turn) -> Option<SquareSet> {
        let mut squares = match self {
            Tactic::Stepping => falls(position, turn, |fall| fall.cause == Cause::Occupation),
            Tactic::Shooting => falls(position, turn, |fall| fall.cause == Cause::Arrow),
            Tactic::Flanking => falls(position, turn, |fall| is_surrounded(fall.cause) && fall.by.len() > 1),
            Tactic::Pairs => pair_stepping_on(position, turn),
            Tactic::Hills => above_an_enemy(position, turn),
            Tactic::Forest => sheltered(position, turn),
            Tactic::River => falls(position, turn, |fall| position.diagram().land(fall.square) == Some(Land::River)),
            Tactic::Miracle => daring_an_arrow(position, turn),
            Tactic::Custom => by_custom(position, turn),
        };
        for leg in turn.legs().iter() {
            if squares.contains(leg.to) {
                squares.insert(leg.from);
            }
        }
        (!squares.is_empty()).then_some(squares)
    }
}

const fn is_surrounded(cause: Cause) -> bool {
    matches!(cause, Cause::Flank | Cause::Line)
}

/// The victims and the slayers of those of a turn's deaths that count.
fn falls(position: &Position, turn: &Turn, counts: impl Fn(&Fall) -> bool) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    for event in position.events(turn).unwrap_or_default() {
        if let Event::Slain { square, cause, by, .. } = event
            && counts(&Fall { square, cause, by })
        {
            squares.insert(square);
            squares.extend(by.iter());
        }
    }
    squares
}

fn pair_stepping_on(position: &Position, turn: &Turn) -> SquareSet {
    if turn.legs().len() < 2 || Tactic::Stepping.squares_in(position, turn).is_none() {
        return SquareSet::EMPTY;
    }
    turn.legs().iter().map(|leg| leg.to).collect()
}

/// Each hill that a piece steps onto, with the enemies below that are next to it.
fn above_an_enemy(position: &Position, turn: &Turn) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let Some(side) = position.mover().side() else { return squares };
    let Ok(after) = position.play(turn) else { return squares };
    let diagram = after.diagram();
    let hills = diagram.find_land(Land::Hill);
    for leg in turn.legs().iter().filter(|leg| hills.contains(leg.to)) {
        for (square, piece) in diagram.pieces() {
            let is_fighter = piece.side != side && piece.kind != Kind::Archer;
            if is_fighter && square.distance(leg.to) == 1 && !hills.contains(square) {
                squares.extend([leg.to, square]);
            }
        }
    }
    squares
}

/// Each forest that a piece steps into, with the archers that it hides from.
fn sheltered(position: &Position, turn: &Turn) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let Some(side) = position.mover().side() else { return squares };
    let diagram = position.diagram();
    for leg in turn.legs().iter().filter(|leg| diagram.land(leg.to) == Some(Land::Forest)) {
        let mut cleared = position.setup();
        cleared.diagram.set_land(leg.to, None);
        let Ok(Position::Valleys(cleared)) = cleared.validate() else { continue };
        for archer in diagram.find(Cell::Piece(Piece::new(!side, Kind::Archer))).iter() {
            if cleared.range_from(!side, SquareSet::from_iter([archer])).contains(leg.to) {
                squares.extend([leg.to, archer]);
            }
        }
    }
    squares
}

/// The leader, with the archers that can shoot at it after the turn.
fn daring_an_arrow(position: &Position, turn: &Turn) -> SquareSet {
    let mut squares = SquareSet::EMPTY;
    let Some(side) = position.mover().side() else { return squares };
    let Ok(after) = position.play(turn) else { return squares };
    if !after.boons(side).contains(Boon::Miracle) {
        return squares;
    }
    let diagram = after.diagram();
    for leader in diagram.find(Cell::Piece(Piece::new(side, Kind::Leader))).iter() {
        for enemy in diagram.army(!side).iter() {
            if after.targets_of(enemy).contains(leader) {
                squares.extend([leader, enemy]);
            }
        }
    }
    squares
}

/// The pieces that the custom acts through, and whoever is slain.
fn by_custom(position: &Position, turn: &Turn) -> SquareSet {
    let Some(act) = position.custom_acting(turn) else { return SquareSet::EMPTY };
    let mut squares = falls(position, turn, |_| true);
    squares.extend(act.pieces.iter());
    squares
}

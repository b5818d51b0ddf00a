//! The marcher, a lazy player of Valleys. It walks straight at its aim, and takes whatever is offered.
//!
//! A battle that it wins asks for no thought.

use rand::seq::IndexedRandom;

use super::Rng;
use super::walking::steps_from;
use crate::rules::valleys::AimKind;
use crate::rules::{Cell, Diagram, Kind, Piece, Position, Side, SquareSet, Turn};

/// More steps than any board needs.
const OUT_OF_REACH: u32 = 1_000;

/// A turn that wins or slays if there is one, and otherwise the turn that gets nearest to the aim.
pub fn march(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let side = position.mover().side()?;
    let turns = shuffled_turns(position, rng);
    let diagram = position.diagram();
    let (targets, marchers) = targets_and_marchers(&diagram, side);
    win_or_slaying(position, &turns).or_else(|| nearest_turn(&diagram, diagram.army(side), marchers, targets, turns))
}

/// The first of the turns that bring one of the `marchers` nearest to the `targets`, and then the whole `army`.
pub fn nearest_turn(
    diagram: &Diagram,
    army: SquareSet,
    marchers: SquareSet,
    targets: SquareSet,
    turns: Vec<Turn>,
) -> Option<Turn> {
    let steps = steps_from(diagram, targets);
    let distance = |square| steps.get(&square).copied().unwrap_or(OUT_OF_REACH);
    let distances_after = |turn: &Turn| {
        let moved = |square| turn.legs().iter().find(|leg| leg.from == square).map_or(square, |leg| leg.to);
        let nearest = marchers.iter().map(|square| distance(moved(square))).min();
        let in_all: u32 = army.iter().map(|square| distance(moved(square))).sum();
        (nearest, in_all)
    };
    turns.into_iter().min_by_key(distances_after)
}

/// The squares to march at, and the pieces that can do the aim there.
fn targets_and_marchers(diagram: &Diagram, side: Side) -> (SquareSet, SquareSet) {
    let aims = diagram.aims(side);
    let leader = |side| diagram.find(Cell::Piece(Piece::new(side, Kind::Leader)));
    if aims.get(AimKind::Hold).is_some() {
        (aims.squares(AimKind::Hold), diagram.army(side))
    } else if aims.get(AimKind::Escape).is_some() && !leader(side).is_empty() {
        (aims.squares(AimKind::Escape), leader(side))
    } else if aims.get(AimKind::Leader).is_some() {
        (leader(!side), diagram.army(side))
    } else {
        (diagram.army(!side), diagram.army(side))
    }
}

pub fn shuffled_turns(position: &Position, rng: &mut Rng) -> Vec<Turn> {
    let turns = position.turns();
    turns.sample(rng, turns.len()).copied().collect()
}

/// The first of the turns that wins, or else the first that slays.
pub fn win_or_slaying(position: &Position, turns: &[Turn]) -> Option<Turn> {
    let winning = turns.iter().find(|turn| position.is_won_by(turn));
    winning.or_else(|| turns.iter().find(|turn| !turn.slain().is_empty() || position.has_slaying_in(turn))).copied()
}

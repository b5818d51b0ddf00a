//! The taker, the camper and the fighter, three baselines that look only one turn ahead.

use crate::engine::marcher::{nearest_turn, shuffled_turns, win_or_slaying};
use crate::engine::{Rng, Situation};
use crate::rules::{Position, Square, Turn};

/// A turn that wins or slays if there is one, and otherwise a random turn.
pub fn taker(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let turns = shuffled_turns(position, rng);
    win_or_slaying(position, &turns).or(turns.first().copied())
}

/// A turn that wins or slays if there is one, and otherwise the turn that stays nearest home.
/// Home is where its army stood in the earliest position that it is told of.
pub fn camper(situation: &Situation, rng: &mut Rng) -> Option<Turn> {
    let position = &situation.position;
    let earliest = situation.earlier.first().unwrap_or(position);
    let home = earliest.diagram().army(position.mover().side()?);
    let from_home = |square: Square| home.iter().map(|post| i32::from(post.distance(square))).min().unwrap_or(0);
    let straying = |turn: &Turn| turn.legs().iter().map(|leg| from_home(leg.to) - from_home(leg.from)).sum::<i32>();
    let turns = shuffled_turns(position, rng);
    win_or_slaying(position, &turns).or_else(|| turns.into_iter().min_by_key(straying))
}

/// A turn that slays if there is one, and otherwise the turn that gets nearest to an enemy. It heeds no aim.
pub fn fighter(position: &Position, rng: &mut Rng) -> Option<Turn> {
    let side = position.mover().side()?;
    let turns = shuffled_turns(position, rng);
    if let Some(slaying) = turns.iter().find(|turn| !turn.slain().is_empty() || position.has_slaying_in(turn)) {
        return Some(*slaying);
    }
    let diagram = position.diagram();
    let army = diagram.army(side);
    nearest_turn(&diagram, army, army, diagram.army(!side), turns)
}

//! The taker and the camper, two baselines that look only one turn ahead.

use rand::seq::IndexedRandom;

use crate::engine::{Rng, Situation};
use crate::rules::{Event, Position, Square, Turn, Verdict};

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

fn shuffled_turns(position: &Position, rng: &mut Rng) -> Vec<Turn> {
    let turns = position.turns();
    turns.sample(rng, turns.len()).copied().collect()
}

/// The first of the turns that wins, or else the first that slays.
fn win_or_slaying(position: &Position, turns: &[Turn]) -> Option<Turn> {
    let winning = turns.iter().find(|turn| wins(position, turn));
    winning.or_else(|| turns.iter().find(|turn| slays(position, turn))).copied()
}

fn wins(position: &Position, turn: &Turn) -> bool {
    let Ok(next) = position.play(turn) else { return false };
    let Some(outcome) = next.outcome() else { return false };
    match outcome.verdict() {
        Verdict::Win(winner) => position.mover().side() == Some(winner),
        Verdict::BothWin => true,
        Verdict::Draw | Verdict::BothLose => false,
    }
}

fn slays(position: &Position, turn: &Turn) -> bool {
    if !turn.slain().is_empty() {
        return true;
    }
    let events = position.events(turn).unwrap_or_default();
    events.iter().any(|event| matches!(event, Event::Slain { .. }))
}

//! The boons that the leaders have in a game.

use super::{boon_meaning, boon_name};
use crate::catalogue::{all_of, sentences};
use crate::play::SavedGame;
use crate::rules::valleys::Boon;
use crate::rules::{Kind, Piece, Position, Side};

/// The boons that a side began with, while its leader lives.
fn boons_of(game: &SavedGame, now: &Position, side: Side) -> Vec<Boon> {
    let has_leader = now.diagram().pieces().any(|(_, piece)| piece == Piece::new(side, Kind::Leader));
    if has_leader { game.record.start().boons(side).iter().collect() } else { Vec::new() }
}

/// A label that names the boons of a side's leader, if it has any.
pub fn boons_label(game: &SavedGame, now: &Position, side: Side) -> Option<String> {
    let mut names = Vec::new();
    for boon in boons_of(game, now, side) {
        let is_used = !now.boons(side).contains(boon);
        names.push(if is_used { tr!(card_boon_used, boon = boon_name(boon)) } else { boon_name(boon).to_string() });
    }
    (!names.is_empty()).then(|| tr!(card_boons, count = names.len(), boons = all_of(&names)))
}

/// For each boon of a side's leader, whose it is and what it does.
pub fn boons_explained(game: &SavedGame, now: &Position, side: Side) -> Vec<String> {
    let mut explanations = Vec::new();
    for boon in boons_of(game, now, side) {
        let whose = if game.lone_person() == Some(side) {
            tr!(card_your_boon, boon = boon_name(boon))
        } else {
            tr!(card_side_boon, side = side, boon = boon_name(boon))
        };
        let meaning = if now.boons(side).contains(boon) { boon_meaning(boon) } else { tr!(card_miracle_used) };
        explanations.push(sentences([whose.as_str(), meaning]));
    }
    explanations
}

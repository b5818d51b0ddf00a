//! Whether the enemy is about to win by an aim. From level 2 the computer then overlooks nothing.

use crate::rules::valleys::{Bits, Position};
use crate::rules::{Game, Verdict};

/// Whether, if the mover did nothing, the enemy would win by an aim at once or step onto a square to hold.
pub fn is_under_threat<B: Bits>(position: &Position<B>) -> bool {
    let them = !position.to_move();
    let goals = position.goals();
    let posts = goals.hold[them];
    if position.army(them).meets(posts) {
        return true;
    }
    if posts.is_empty() && goals.escape[them].is_empty() && !goals.leader[them] {
        return false;
    }
    let skipped = position.skipped();
    let mut is_threat = false;
    skipped.for_each_move(|chosen| {
        let next = skipped.play(chosen);
        let wins = next.outcome().is_some_and(|outcome| outcome.verdict() == Verdict::Win(them));
        is_threat |= wins || next.army(them).meets(posts);
    });
    is_threat
}

//! The part of a position's value that is counted and not learned.
//!
//! The network gives only what it adds to this. So a lead still counts in a game that is as good as won,
//! where the results would teach the network nothing more.

use super::inputs::NetworkInput;
use super::terrain::Terrain;
use crate::engine::search::{PIECE, Score};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Position};

const FIGHTER: Score = PIECE * 3 / 10;
const ARCHER: Score = PIECE * 6 / 5;
/// For having all of the pieces: a lead counts for more as the armies shrink.
const WHOLE_SHARE: Score = PIECE * 6;
/// For each step nearer to an aim, from `LONGEST_PULL` away.
const PULL: Score = PIECE / 4;
const LONGEST_PULL: u8 = 24;
/// For having missed the deadline, which no likely gain on the way makes up for.
const TOO_LATE: Score = PIECE * 6;

/// The mover's lead in pieces, and in the walk to its aims.
#[inline]
pub fn material<B: Bits>(position: &Position<B>, input: &NetworkInput, terrain: &Terrain) -> Score {
    let archer_lead = input.archers[0] as Score - input.archers[1] as Score;
    let all = input.pieces as Score;
    let lead = 2 * input.movers as Score - all;
    FIGHTER * lead + (ARCHER - FIGHTER) * archer_lead + WHOLE_SHARE * lead / all + pull(position, terrain)
}

/// The same as a beginner counts it, to whom all pieces are alike.
#[inline]
pub fn headcount<B: Bits>(position: &Position<B>, terrain: &Terrain) -> Score {
    let us = position.to_move();
    (position.army(us).count() as Score - position.army(!us).count() as Score) * PIECE + pull(position, terrain)
}

#[inline]
fn pull<B: Bits>(position: &Position<B>, terrain: &Terrain) -> Score {
    if !position.goals().any() {
        return 0;
    }
    let of = |side| {
        let near = nearness(position, terrain, side);
        PULL * near - if is_too_late(position, side, near) { TOO_LATE } else { 0 }
    };
    of(position.to_move()) - of(!position.to_move())
}

/// Whether the deadline falls before a side could walk to its squares, and it has no leader to hunt instead.
#[inline]
fn is_too_late<B: Bits>(position: &Position<B>, side: Side, nearness: Score) -> bool {
    let goals = position.goals();
    let Some(deadline) = goals.deadline.filter(|deadline| deadline.winner != side) else { return false };
    let moves = (Score::from(deadline.turns_left) + Score::from(side == position.to_move())) / 2;
    let may_march = !position.marchers(side).is_empty() && !goals.hold[side].is_empty();
    let steps = if may_march { 2 * moves } else { moves };
    nearness > 0 && !goals.leader[side] && steps < Score::from(LONGEST_PULL) - nearness
}

/// How many steps short of the longest pull a side is from holding or escaping.
#[inline]
pub fn nearness<B: Bits>(position: &Position<B>, terrain: &Terrain, side: Side) -> Score {
    let hold = terrain.nearest(position.army(side), |place| place.hold[side]);
    let escape = terrain.nearest(position.leader(side), |place| place.escape[side]);
    Score::from(LONGEST_PULL.saturating_sub(hold.min(escape)))
}

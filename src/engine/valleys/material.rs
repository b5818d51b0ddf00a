//! What is counted and not learned. The network gives only what it adds to this, so that a lead still
//! tells where the game is as good as won and the results teach nothing more.

use super::network::inputs::Scene;
use super::network::terrain::Terrain;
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

/// The mover's lead in pieces, and in the walk to its aims.
#[inline]
pub fn material<B: Bits>(position: &Position<B>, scene: &Scene, terrain: &Terrain) -> Score {
    let ([ours, theirs], all) = (scene.archers.map(|count| count as Score), scene.pieces as Score);
    let lead = 2 * scene.movers as Score - all;
    FIGHTER * lead + (ARCHER - FIGHTER) * (ours - theirs) + WHOLE_SHARE * lead / all + pull(position, terrain)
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
    PULL * (nearness(position, terrain, position.to_move()) - nearness(position, terrain, !position.to_move()))
}

/// How many steps short of the longest pull a side is from holding or escaping.
#[inline]
pub fn nearness<B: Bits>(position: &Position<B>, terrain: &Terrain, side: Side) -> Score {
    let hold = terrain.nearest(position.army(side), |place| place.hold[side]);
    let escape = terrain.nearest(position.leader(side), |place| place.escape[side]);
    Score::from(LONGEST_PULL.saturating_sub(hold.min(escape)))
}

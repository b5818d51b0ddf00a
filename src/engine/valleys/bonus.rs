//! The bonuses that keep the computer closing in on the enemy and on its aims.

use arrayvec::ArrayVec;

use super::distances::Distances;
use crate::engine::search::{PIECE, Score};
use crate::rules::Side;
use crate::rules::valleys::{ARMY_LIMIT, Bits, Position};

/// An army larger than this gets no greater bonus in all.
const FULL_BAND: u32 = 6;

/// Whether a side is clearly the stronger. If a slight lead counted, the other side would dig in
/// where it could not be dislodged, and many more games would be drawn.
pub fn is_ahead<B: Bits>(position: &Position<B>, side: Side) -> bool {
    const FIGHTER: u32 = 4;
    const ARCHER: u32 = 10;
    let strength = |side| FIGHTER * position.army(side).count() + (ARCHER - FIGHTER) * position.archers(side).count();
    strength(side) > strength(!side) + FIGHTER.min(strength(!side) / 4)
}

/// What a step toward the enemy is worth to the side that is ahead, after so many quiet turns.
pub fn chase(waited: Score) -> Score {
    6 + waited / 4 + (waited * waited / 32).min(64)
}

/// The same in an even game. Whoever steps up first is at some risk, so this must grow until it
/// breaks a stand-off.
pub fn press(waited: Score) -> Score {
    4 + (waited * waited / 32).min(64)
}

/// What a step toward an aim is worth beyond its estimate. Where the game seems won anyway, the estimate
/// gives no reason to hurry.
pub fn haste(waited: Score) -> Score {
    8 + (4 * waited).min(96)
}

/// What it is worth, in an even game, to have pieces on the field and above all archers. Two players that
/// take every fair trade end one against one, and draw twice as often.
#[inline]
pub fn play_left<B: Bits>(position: &Position<B>) -> Score {
    const EACH: Score = PIECE * 3 / 16;
    const MOST_ARCHERS: u32 = 8;
    let [white, black] = Side::ALL;
    let archers = (position.archers(white) | position.archers(black)).count().min(MOST_ARCHERS);
    EACH * (archers + (position.army(white) | position.army(black)).count()) as Score
}

/// One side's bonus for closing in on where its enemies stood at the root, by the way that it would have
/// to walk. No search could see that far, so without it armies would never meet, nor fugitives be caught.
pub struct ApproachBonus {
    side: Side,
    /// For each square's index, what standing there costs, in sixteenths.
    costs: Vec<Score>,
    cost_at_root: Score,
    /// Whether only the [`FULL_BAND`] nearest pieces feel it.
    is_of_vanguard: bool,
}

impl ApproachBonus {
    /// `weight` is what one step of one piece is worth.
    pub fn new<B: Bits>(root: &Position<B>, side: Side, weight: Score) -> ApproachBonus {
        ApproachBonus::of(
            root,
            side,
            16 * weight * FULL_BAND as Score / root.army(side).count().max(FULL_BAND) as Score,
            false,
        )
    }

    /// On a vast battlefield, whoever is hurried in a close fight walks into the arrows a few pieces at a time. But a
    /// whole army cannot cross such a field before the game is drawn, so a vanguard goes: from afar, with far more
    /// pieces, or to end a stand-off.
    pub fn on_vast_field<B: Bits>(root: &Position<B>, side: Side, weight: Score) -> ApproachBonus {
        const CLOSE: usize = 4;
        const BOLDNESS: Score = 32;
        const LONGEST_STAND_OFF: u8 = 50;
        let (ours, theirs) = (root.army(side), root.army(!side));
        let is_close = root.field().rings(theirs).take(CLOSE + 1).any(|ring| ring.meets(ours));
        if is_close && root.quiet_turns() < LONGEST_STAND_OFF && 2 * ours.count() < 3 * theirs.count() {
            ApproachBonus::new(root, side, weight * 3 / 8)
        } else {
            ApproachBonus::of(root, side, 16 * (weight + BOLDNESS), true)
        }
    }

    fn of<B: Bits>(root: &Position<B>, side: Side, weight: Score, is_of_vanguard: bool) -> ApproachBonus {
        // A piece that stands next to an enemy is as near as it need be.
        let costs = Distances::to(root, root.army(!side)).into_costs(|steps| (steps - 1).max(0) * weight);
        let bonus = ApproachBonus { side, costs, cost_at_root: 0, is_of_vanguard };
        ApproachBonus { cost_at_root: bonus.cost(root), ..bonus }
    }

    #[inline]
    fn cost<B: Bits>(&self, position: &Position<B>) -> Score {
        let costs = position.army(self.side).indices().map(|index| self.costs[index as usize]);
        if !self.is_of_vanguard {
            return costs.sum();
        }
        let mut costs: ArrayVec<Score, ARMY_LIMIT> = costs.collect();
        costs.sort_unstable();
        costs.iter().take(FULL_BAND as usize).sum()
    }

    /// What it adds for the side to move.
    #[inline]
    pub fn score<B: Bits>(&self, position: &Position<B>) -> Score {
        let gain = (self.cost_at_root - self.cost(position)) / 16;
        if self.side == position.to_move() { gain } else { -gain }
    }
}

//! How far each square is from the places that the computer is drawn to.

use crate::engine::search::Score;
use crate::rules::Square;
use crate::rules::valleys::{Bits, Position};

/// The steps from each square to the nearest of some squares, by the way that a piece would have to walk.
pub struct Distances(Vec<Score>);

impl Distances {
    pub fn to<B: Bits>(position: &Position<B>, targets: B) -> Distances {
        let mut steps = vec![0; B::CAPACITY as usize];
        for (distance, ring) in (0..).zip(position.field().rings(targets)) {
            for index in ring.indices() {
                steps[index as usize] = distance;
            }
        }
        Distances(steps)
    }

    /// What standing on each square costs, by its index, if standing so many steps away costs `cost`.
    pub fn into_costs(self, cost: impl Fn(Score) -> Score) -> Vec<Score> {
        self.0.into_iter().map(cost).collect()
    }

    /// It is 0 where there is no way.
    fn from<B: Bits>(&self, position: &Position<B>, square: Square) -> Score {
        self.0[position.field().index(square) as usize]
    }

    pub fn nearest(&self, pieces: impl Bits) -> Score {
        pieces.indices().map(|index| self.0[index as usize]).filter(|&steps| steps > 0).min().unwrap_or(0)
    }

    /// What the last move gained, if standing so many steps away costs `cost`.
    pub fn gain<B: Bits>(&self, child: &Position<B>, cost: impl Fn(Score) -> Score) -> Score {
        let legs = child.last_move();
        legs.iter().map(|leg| cost(self.from(child, leg.from)) - cost(self.from(child, leg.to))).sum()
    }
}

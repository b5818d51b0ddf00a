//! The defenders' table: for every placement, the rounds that the trap takes under best play on a
//! board with no pawns, against a King with one, two or three rolls a turn.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use arrayvec::ArrayVec;

use super::defenders::{DefenderIndexer, Defenders, INDEXER, Obstacles};
use crate::rules::kings_cross::rolls_allowed;

/// Made by `kav cross-table assets/kings-cross/defenders.zst`.
static PACKED: &[u8] = include_bytes!("../../../assets/kings-cross/defenders.zst");
const STEPS_A_ROUND: f32 = 32.0;
/// Two rooks with fourteen moves each and two knights with eight.
const MOST_MOVES: usize = 44;

/// The expected rounds from the King's first roll to the trap, in the table's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Distance(pub u8);

impl Distance {
    pub const TRAP: Distance = Distance(0);
    const FARTHEST: Distance = Distance(u8::MAX - 1);

    pub fn from_rounds(rounds: f32) -> Distance {
        Distance((rounds * STEPS_A_ROUND).round() as u8).min(Distance::FARTHEST)
    }

    pub fn rounds(self) -> f32 {
        f32::from(self.0) / STEPS_A_ROUND
    }
}

/// The table for one number of rolls.
pub(super) struct TrapDistances {
    indexer: &'static DefenderIndexer,
    distances: Vec<u8>,
    /// One more than the least distance a move away, or 0 until that is first asked for.
    after_a_move: Vec<AtomicU8>,
}

static TABLES: LazyLock<Vec<TrapDistances>> = LazyLock::new(|| {
    let bytes = zstd::decode_all(PACKED).expect("the compiled-in table is whole");
    let table = |distances: &[u8]| TrapDistances {
        indexer: &INDEXER,
        distances: distances.to_vec(),
        after_a_move: distances.iter().map(|_| AtomicU8::new(0)).collect(),
    };
    bytes.chunks(INDEXER.len()).map(table).collect()
});

impl TrapDistances {
    pub fn for_pawns(pawns: u32) -> &'static TrapDistances {
        &TABLES[usize::from(rolls_allowed(pawns)) - 1]
    }

    /// With the King to roll.
    #[inline]
    pub fn distance(&self, defenders: Defenders) -> Distance {
        Distance(self.distances[self.indexer.number(defenders)])
    }

    /// With player two to move and no pawn in the way, so never more than with pawns.
    #[inline]
    pub fn after_a_move(&self, defenders: Defenders) -> Distance {
        let memo = &self.after_a_move[self.indexer.number(defenders)];
        Distance(memo.load(Ordering::Relaxed).checked_sub(1).unwrap_or_else(|| {
            let Distance(least) = self.best_move(defenders, Obstacles::NONE);
            memo.store(least + 1, Ordering::Relaxed);
            least
        }))
    }

    fn best_move(&self, defenders: Defenders, obstacles: Obstacles) -> Distance {
        if defenders.is_trap() {
            return Distance::TRAP;
        }
        let mut least = Distance::FARTHEST;
        defenders.for_each_move(obstacles, |next| least = least.min(self.distance(next)));
        least
    }

    /// The least distance that both players' moves together can reach among the pawns.
    pub fn after_both_moves(&self, defenders: Defenders, obstacles: Obstacles) -> Distance {
        let mut firsts = ArrayVec::<(Distance, Defenders), MOST_MOVES>::new();
        defenders.for_each_move(obstacles, |next| firsts.push((self.after_a_move(next), next)));
        let mut least = Distance::FARTHEST;
        while let Some(index) = (0..firsts.len()).min_by_key(|&index| firsts[index].0) {
            let (bound, next) = firsts.swap_remove(index);
            if bound >= least {
                break;
            }
            least = least.min(self.best_move(next, obstacles.after_a_step()));
        }
        least
    }
}

//! What a game must give the search.

use super::Score;
use crate::rules::Game;

/// A move in 32 bits, in a form of the judge's own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveCode(pub u32);

/// A move that is worth searching.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub code: MoveCode,
    /// The material that it wins at once; 0 for a quiet move.
    pub gain: Score,
    /// How good it looks otherwise, for ordering. What the search learns counts for up to ±8,192.
    pub prior: i32,
}

/// A position's two hashes.
#[derive(Clone, Copy, Debug)]
pub struct Keys {
    /// Of what the repetition rule compares.
    pub identity: u64,
    /// Of everything that decides which turns are legal.
    pub state: u64,
}

/// What the search needs to know of a game beyond its rules. Scores are for the side to move.
pub trait Judge: Sync {
    type Game: Game;
    /// What one thread keeps from one position to the next, to save work. It changes no answer, and serves one judge.
    type Memory: Default + Send;

    /// How far a quiet turn may plausibly move the estimate. Near the horizon, positions further
    /// than this from mattering are not searched. `None` turns that pruning off.
    const MARGIN: Option<Score>;
    /// How many moves are tried one turn from the horizon; more are tried further from it.
    /// `None` tries them all.
    const BREADTH: Option<usize>;

    fn keys(&self, position: &Self::Game) -> Keys;

    /// A guess at an unfinished position's worth.
    fn estimate(&self, position: &Self::Game, memory: &mut Self::Memory) -> Score;

    /// An unfinished position's value, if it is known without search: [`win_in`](super::win_in) or
    /// [`loss_in`](super::loss_in) so many turns from here, or 0.
    #[inline]
    fn known(&self, _position: &Self::Game) -> Option<Score> {
        None
    }

    /// Visits the moves that are tried first, and that alone are followed past the horizon.
    fn forcing_moves(&self, position: &Self::Game, visit: impl FnMut(Candidate));

    /// Visits the remaining moves. It may leave out those that another move is sure to better.
    fn other_moves(&self, position: &Self::Game, memory: &mut Self::Memory, visit: impl FnMut(Candidate));

    fn decode(&self, position: &Self::Game, code: MoveCode) -> <Self::Game as Game>::Move;

    /// How many different values [`Judge::slot`] has.
    fn slots(&self) -> usize;

    /// Moves with the same slot share a record of how often they proved best.
    fn slot(&self, code: MoveCode) -> usize;

    /// The move in this slot, if it is legal here. It lets a move that refuted a sibling be tried
    /// before any are generated, which pays where generating is dear.
    #[inline]
    fn move_in_slot(&self, _position: &Self::Game, _slot: usize) -> Option<Candidate> {
        None
    }

    /// A weak level that overlooks one move overlooks all those with the same idea.
    #[inline]
    fn idea(&self, code: MoveCode) -> u32 {
        code.0
    }

    /// Whether the side to move loses at once unless it parries, so that no estimate can be trusted.
    #[inline]
    fn is_in_peril(&self, _position: &Self::Game) -> bool {
        false
    }

    /// Whether every win ends with a turn of the winner's, which halves the lengths that a proof tries.
    #[inline]
    fn winner_moves_last(&self, _position: &Self::Game) -> bool {
        true
    }

    /// The position as if the side to move had passed; `None` where having to move may be a burden.
    #[inline]
    fn skipped(&self, _position: &Self::Game) -> Option<Self::Game> {
        None
    }

    /// The turns counted toward a draw, in a game that has such a count. No position from before
    /// them can come again.
    #[inline]
    fn quiet_turns(&self, _position: &Self::Game) -> Option<u8> {
        None
    }
}

/// Stirs a word into a hash.
#[inline]
pub const fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word ^ 0x2d35_8dcc_aa6c_78a5) as u128 * 0x9e37_79b9_7f4a_7c15;
    let folded = (product >> 64) as u64 ^ product as u64;
    // Without a second round, a change in one word could be undone by a small change in the next.
    folded.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
}

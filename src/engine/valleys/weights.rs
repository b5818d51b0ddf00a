//! The evaluation's weights. `kav fit` prints the rows.

use super::terms::Term;

/// The weight of an ordinary piece.
pub const PIECE: i32 = 1024;

/// A term's weight for the side to move, and for the other.
#[inline(always)]
pub const fn fitted(term: Term) -> [i32; 2] {
    match term {
        Term::Swordsmen => [800, 800],
        Term::Archers => [1040, 1040],
        Term::Leader => [800, 800],
        Term::Unmatched => [80, 80],
        Term::Miracle => [320, 320],
        Term::Captain => [80, 80],
        Term::Reaping => [120, 120],
        Term::Share => [32, 32],
        Term::AnyArcher => [0, 0],
        Term::AnyFighter => [0, 0],
        Term::Territory => [8, 8],
        Term::Freedom => [4, 4],
        Term::Guarded => [16, 16],
        Term::Covered => [12, 12],
        Term::PairedArchers => [20, 20],
        Term::PairedSwords => [8, 8],
        Term::Stragglers => [-32, -32],
        Term::ArchersEngaged => [40, 40],
        Term::FightersEngaged => [8, 8],
        Term::StrikesLoose => [0, 80],
        Term::StrikesGuarded => [0, 0],
        Term::StrikesArcher => [0, 40],
        Term::Aims => [80, 160],
        Term::AimsAtArcher => [0, 40],
        Term::Catches => [0, 80],
        Term::Forks => [120, 320],
        Term::Traps => [120, 400],
        Term::Stalks => [60, 32],
        Term::StalksCornered => [80, 40],
        Term::Rushes => [20, 20],
        Term::Tempo => [40, 0],
    }
}

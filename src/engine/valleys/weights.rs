//! The evaluation's weights, in 256ths of a piece: for the side to move, then for the other.

use super::terms::Term;

#[inline(always)]
pub const fn fitted(term: Term) -> [i32; 2] {
    match term {
        Term::Swordsmen => [200, 200],
        Term::Archers => [260, 260],
        Term::Leader => [200, 200],
        Term::Unmatched => [20, 20],
        Term::Miracle => [80, 80],
        Term::Captain => [20, 20],
        Term::Reaping => [30, 30],
        Term::Share => [8, 8],
        Term::AnyArcher => [0, 0],
        Term::AnyFighter => [0, 0],
        Term::Territory => [2, 2],
        Term::Freedom => [1, 1],
        Term::Guarded => [4, 4],
        Term::Covered => [3, 3],
        Term::PairedArchers => [5, 5],
        Term::PairedSwords => [2, 2],
        Term::Stragglers => [-8, -8],
        Term::ArchersEngaged => [10, 10],
        Term::FightersEngaged => [2, 2],
        Term::StrikesLoose => [0, 20],
        Term::StrikesGuarded => [0, 0],
        Term::StrikesArcher => [0, 10],
        Term::Aims => [20, 40],
        Term::AimsAtArcher => [0, 10],
        Term::Catches => [0, 20],
        Term::Forks => [30, 80],
        Term::Traps => [30, 100],
        Term::Stalks => [15, 8],
        Term::StalksCornered => [20, 10],
        Term::Rushes => [5, 5],
        Term::Tempo => [10, 0],
    }
}

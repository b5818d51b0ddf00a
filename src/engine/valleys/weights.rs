//! The evaluation's weights. `kav fit` prints the rows.

use super::terms::Term;

/// The weight of an ordinary piece.
pub const PIECE: i32 = 1024;

/// A term's weight for the side to move, and for the other.
#[inline(always)]
pub const fn fitted(term: Term) -> [i32; 2] {
    match term {
        Term::Swordsmen => [224, 224],
        Term::Archers => [1317, 1317],
        Term::Leader => [70, 70],
        Term::Unmatched => [184, 184],
        Term::Miracle => [434, 434],
        Term::Captain => [211, 211],
        Term::Reaping => [140, 140],
        Term::Share => [128, 128],
        Term::ArcherShare => [30, 30],
        Term::AnyArcher => [-666, -666],
        Term::AnyFighter => [-264, -264],
        Term::Territory => [16, 16],
        Term::Guarded => [-12, -12],
        Term::Covered => [53, 53],
        Term::PairedArchers => [81, 81],
        Term::PairedSwords => [55, 55],
        Term::Stragglers => [-95, -95],
        Term::ArchersEngaged => [132, 132],
        Term::StrikesLoose => [352, 290],
        Term::StrikesGuarded => [181, 127],
        Term::StrikesArcher => [325, 783],
        Term::Aims => [84, 184],
        Term::AimsAtArcher => [-259, 299],
        Term::Catches => [19, -153],
        Term::Forks => [-245, 20],
        Term::Traps => [397, 235],
        Term::Stalks => [32, -19],
        Term::StalksCornered => [75, 40],
        Term::Rushes => [-78, -303],
        Term::Tempo => [20, 20],
    }
}

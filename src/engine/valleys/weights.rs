//! The evaluation's weights. `kav fit` prints the rows.

use super::terms::Term;

/// The weight of an ordinary piece.
pub const PIECE: i32 = 1024;

/// A term's weight for the side to move, and for the other.
#[inline(always)]
pub const fn fitted(term: Term) -> [i32; 2] {
    match term {
        Term::Swordsmen => [386, 386],
        Term::Archers => [1359, 1359],
        Term::Leader => [389, 389],
        Term::Unmatched => [87, 87],
        Term::Miracle => [285, 285],
        Term::Captain => [102, 102],
        Term::Reaping => [56, 56],
        Term::Share => [105, 105],
        Term::ArcherShare => [13, 13],
        Term::AnyArcher => [-1, -1],
        Term::AnyFighter => [-440, -440],
        Term::Territory => [12, 12],
        Term::Guarded => [-22, -22],
        Term::Covered => [33, 33],
        Term::PairedArchers => [94, 94],
        Term::PairedSwords => [49, 49],
        Term::Stragglers => [-83, -83],
        Term::ArchersEngaged => [166, 166],
        Term::StrikesLoose => [222, 180],
        Term::StrikesGuarded => [78, 146],
        Term::StrikesArcher => [222, 566],
        Term::Aims => [134, 168],
        Term::AimsAtArcher => [-313, 353],
        Term::Catches => [-26, -132],
        Term::Forks => [-108, -88],
        Term::Traps => [319, 345],
        Term::Stalks => [36, -12],
        Term::StalksCornered => [96, 72],
        Term::Rushes => [-172, -219],
        Term::Tempo => [29, 11],
    }
}

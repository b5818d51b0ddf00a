//! Where the dice may take the King, with exact chances.

use super::{Position, rolls_allowed, torus};
use crate::rules::{Direction, Roll, Square, SquareSet, ones};

const FARTHEST_ROLL: u8 = 6;
const ONE_ROLL: f32 = 1.0 / Roll::ALL.len() as f32;

/// Whether a landing ends only its roll, or the King's whole turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LandingEffect {
    ThisRoll,
    WholeTurn,
}

/// Visits where one roll may end, with its chance. One walk serves a direction's six rolls.
#[inline]
pub(crate) fn for_each_landing(king: u8, defenders: u64, pawns: u64, mut visit: impl FnMut(u8, f32, LandingEffect)) {
    for direction in Direction::STRAIGHT {
        let mut square = king;
        for walked in 0..FARTHEST_ROLL {
            let longer_rolls = f32::from(FARTHEST_ROLL - walked) * ONE_ROLL;
            let next = torus::step(square, direction);
            if defenders >> next & 1 == 1 {
                visit(
                    square,
                    longer_rolls,
                    if walked == 0 { LandingEffect::ThisRoll } else { LandingEffect::WholeTurn },
                );
                break;
            }
            square = next;
            if pawns >> square & 1 == 1 {
                visit(square, longer_rolls, LandingEffect::ThisRoll);
                break;
            }
            visit(square, ONE_ROLL, LandingEffect::ThisRoll);
        }
    }
}

/// The chance that the King's next roll eats a pawn.
pub(crate) fn exposure(position: &Position) -> f32 {
    let (pawns, mut exposure) = (position.pawn_bits(), 0.0);
    for_each_landing(position.king().bit(), position.defender_bits(), pawns, |square, chance, _| {
        exposure += chance * (pawns >> square & 1) as f32;
    });
    exposure
}

/// The squares to which the King's next roll could take it.
pub fn next_roll_reach(position: &Position) -> SquareSet {
    let king = position.king().bit();
    let mut squares = SquareSet::EMPTY;
    for_each_landing(king, position.defender_bits(), position.pawn_bits(), |square, _, _| {
        if square != king {
            squares.insert(Square::from_bit(square));
        }
    });
    squares
}

/// For each set of surviving pawns, the chance of each square for the King.
#[derive(Default)]
pub(crate) struct Forecast(Vec<(u64, [f32; 64])>);

impl Forecast {
    /// How the King's turn ends: the rest of the present one, or else its next if nothing moved.
    pub fn of(position: &Position) -> Forecast {
        let (mut rolling, mut ended) = (Forecast::default(), Forecast::default());
        rolling.add(position.pawn_bits(), position.king().bit(), 1.0);
        for roll in position.phase().roll_number().unwrap_or(1)..=rolls_allowed(0) {
            std::mem::take(&mut rolling).for_each(|pawns, king, so_far| {
                for_each_landing(king, position.defender_bits(), pawns, |square, chance, effect| {
                    let left = pawns & !(1 << square);
                    let rolls_again =
                        effect == LandingEffect::ThisRoll && left != 0 && roll < rolls_allowed(left.count_ones());
                    if rolls_again { &mut rolling } else { &mut ended }.add(left, square, so_far * chance);
                });
            });
        }
        ended
    }

    #[inline]
    fn add(&mut self, pawns: u64, king: u8, chance: f32) {
        let index = self.0.iter().position(|(known, _)| *known == pawns).unwrap_or_else(|| {
            self.0.push((pawns, [0.0; 64]));
            self.0.len() - 1
        });
        self.0[index].1[usize::from(king & 63)] += chance;
    }

    /// Visits each ending that can happen: the pawns, the King's square and the chance.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(u64, u8, f32)) {
        for (pawns, chances) in &self.0 {
            for (king, &chance) in chances.iter().enumerate() {
                if chance > 0.0 {
                    visit(*pawns, king as u8, chance);
                }
            }
        }
    }
}

/// Each pawn's exact chance of being eaten in the rest of the King's turn or, while the players
/// are to move, in its next turn if the pieces stayed as they stand.
pub fn pawn_risks(position: &Position) -> Vec<(Square, f32)> {
    let mut risks = [0.0; 64];
    Forecast::of(position).for_each(|left, _, chance| {
        ones(position.pawn_bits() & !left).for_each(|pawn| risks[usize::from(pawn)] += chance);
    });
    ones(position.pawn_bits()).map(|pawn| (Square::from_bit(pawn), risks[usize::from(pawn)])).collect()
}

/// The squares on which the King could end the turn that [`pawn_risks`] looks at, each with its chance.
pub fn landings(position: &Position) -> Vec<(Square, f32)> {
    let mut chances = [0.0; 64];
    Forecast::of(position).for_each(|_, king, chance| chances[usize::from(king)] += chance);
    ones(u64::MAX).map(Square::from_bit).zip(chances).filter(|&(_, chance)| chance > 0.0).collect()
}

//! The pillars that move in Moon Labyrinth: which steps are legal, and why the others are not.

use super::{Board, Position, Slide};
use crate::rules::{Direction, Leg, Refusal, Square, ones};

/// Every square of the 7×7 board.
const ALL_SQUARES: u64 = 0x7f_7f_7f_7f_7f_7f_7f;
/// How far a bit moves for a step south, west, east and north.
const SHIFTS: [i8; 4] = [-8, -1, 1, 8];

/// The step that a pillar made in the last turn, if one did. It takes one byte, which keeps a position small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LastStep(u8);

impl LastStep {
    /// The last turn stepped no pillar. Read as a step, this value would end off the board.
    pub const NONE: LastStep = LastStep(u8::MAX);

    /// `step` must be one square long, and straight.
    #[inline]
    pub fn of(step: Slide) -> LastStep {
        let shift = step.to as i8 - step.from as i8;
        let way = SHIFTS.iter().position(|&known| known == shift).unwrap_or(0);
        LastStep(step.to << 2 | way as u8)
    }

    #[inline]
    pub fn get(self) -> Option<Slide> {
        if self == LastStep::NONE {
            return None;
        }
        let to = self.0 >> 2;
        let shift = SHIFTS[usize::from(self.0 & 3)];
        Some(Slide { from: to.wrapping_add_signed(-shift), to })
    }
}

/// Whether a leg goes one square north, south, east or west.
pub(super) fn is_straight_step(leg: Leg) -> bool {
    Direction::STRAIGHT.into_iter().any(|way| leg.from.step(way) == Some(leg.to))
}

/// The squares north, south, east and west of some squares. It may include bits that are off the board.
#[inline]
const fn beside(squares: u64) -> u64 {
    squares << 8 | squares >> 8 | squares << 1 | squares >> 1
}

impl Position {
    /// The pillars that tokens can move: none, except in Moon Labyrinth.
    #[inline]
    pub(super) fn loose_pillar_bits(&self) -> u64 {
        if self.board == Board::MoonLabyrinth { ALL_SQUARES & !self.ground } else { 0 }
    }

    /// The legal steps of pillars, if the game is not over.
    #[doc(hidden)]
    #[inline]
    pub fn pillar_steps(&self) -> impl Iterator<Item = Slide> + use<> {
        let pillars = if self.tokens[self.to_move] > 0 { self.loose_pillar_bits() } else { 0 };
        let open = self.empty_bits() & !(1 << self.board.valley().bit());
        let barred = self.step_back();
        let steps_from = move |from: u8| ones(beside(1 << from) & open).map(move |to| Slide { from, to });
        ones(pillars).flat_map(steps_from).filter(move |&step| Some(step) != barred)
    }

    /// The squares that are straight beside a pillar that can move.
    #[doc(hidden)]
    #[inline]
    pub fn bits_beside_pillars(&self) -> u64 {
        beside(self.loose_pillar_bits())
    }

    /// What a hash must add in Moon Labyrinth: the pillars, then the mover's tokens, the other side's and the last step.
    #[doc(hidden)]
    #[inline]
    pub fn moon_words(&self) -> Option<[u64; 2]> {
        if self.board != Board::MoonLabyrinth {
            return None;
        }
        let fields = [self.tokens[self.to_move], self.tokens[!self.to_move], self.last_step.0, 0];
        Some([self.ground, u32::from_le_bytes(fields).into()])
    }

    /// The step that would undo the opponent's.
    #[inline]
    fn step_back(&self) -> Option<Slide> {
        self.last_step.get().map(|step| Slide { from: step.to, to: step.from })
    }

    /// Checks a leg that starts on a pillar that can move, and ends on the board.
    pub(super) fn check_pillar_step(&self, leg: Leg) -> Result<Slide, Refusal> {
        let step = Slide { from: leg.from.bit(), to: leg.to.bit() };
        if self.tokens[self.to_move] == 0 {
            Err(Refusal::NoMoonTokens)
        } else if leg.from == leg.to {
            Err(Refusal::Standstill)
        } else if !is_straight_step(leg) {
            Err(Refusal::NotAPillarsStep)
        } else if leg.to == self.board.valley() {
            Err(Refusal::PillarInValley)
        } else if self.empty_bits() >> step.to & 1 == 0 {
            Err(Refusal::PillarBlocked(leg.to))
        } else if Some(step) == self.step_back() {
            Err(Refusal::PillarStepsBack)
        } else {
            Ok(step)
        }
    }

    pub(super) fn has_loose_pillar_on(&self, square: Square) -> bool {
        self.loose_pillar_bits() >> square.bit() & 1 == 1
    }
}

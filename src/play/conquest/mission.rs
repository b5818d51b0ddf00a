//! What the player has to do in a battle.

use crate::play::battlefield::Battlefield;
use crate::play::landmark::Landmark;
use crate::rules::Side;
use crate::rules::valleys::AimKind;

/// The kind of a battle, as its aims give it. The player has White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mission {
    TakeFlag,
    SlayLeader,
    BreakThrough,
    DefendFlag,
    GuardLeader,
    StopEscape,
    TakeThrone,
}

impl Mission {
    pub fn of(field: &Battlefield) -> Mission {
        let has = |side, kind| field.diagram.aims(side).get(kind).is_some();
        if !field.landmarks.find(Landmark::Throne).is_empty() {
            Mission::TakeThrone
        } else if has(Side::White, AimKind::Hold) {
            Mission::TakeFlag
        } else if has(Side::White, AimKind::Escape) {
            Mission::BreakThrough
        } else if has(Side::Black, AimKind::Hold) {
            Mission::DefendFlag
        } else if has(Side::Black, AimKind::Escape) {
            Mission::StopEscape
        } else if has(Side::White, AimKind::Leader) {
            Mission::SlayLeader
        } else {
            Mission::GuardLeader
        }
    }

    /// Whether it is the player who must win before the deadline.
    pub const fn is_attack(self) -> bool {
        !matches!(self, Mission::DefendFlag | Mission::GuardLeader | Mission::StopEscape)
    }
}

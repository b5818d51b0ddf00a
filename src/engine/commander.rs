//! Who leads the computer's side: a level, which has a temperament, and any orders that the battlefield gives it.

use super::Level;
use crate::rules::SquareSet;

/// What a battlefield of Valleys tells the computer to do. Orders shape its choices, and change no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orders {
    /// March at the enemy, even when waiting would win.
    Attack,
    /// Stay put until an enemy comes near.
    HoldBack,
    /// March at the enemy's leader.
    HuntLeader,
    /// Guard the squares that the enemy must hold or escape to, wherever those are.
    Defend,
    Guard(SquareSet),
}

/// How a level likes to play Valleys when it has no orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temperament {
    /// It brings its whole army forward.
    Presses,
    /// It keeps its army together, and lets the enemy come.
    HoldsGround,
    /// It sends one fighter ahead, after the enemy's archers.
    Raids,
    /// It seeks a fight, and gladly gives a piece for a piece.
    Trades,
}

impl Temperament {
    /// The top level has none: it plays the best turn that it finds.
    pub const fn of(level: Level) -> Option<Temperament> {
        match level.number() {
            1 | 5 => Some(Temperament::Presses),
            2 | 6 => Some(Temperament::Raids),
            3 | 7 => Some(Temperament::HoldsGround),
            4 => Some(Temperament::Trades),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commander {
    pub level: Level,
    pub orders: Option<Orders>,
}

impl From<Level> for Commander {
    fn from(level: Level) -> Commander {
        Commander { level, orders: None }
    }
}

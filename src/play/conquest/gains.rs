//! What the player's army and the enemy's can gain.

use super::troops::Troops;
use crate::rules::valleys::{Boon, Custom};

/// A gain for the player. All but `Troops` last for the whole conquest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Troops(Troops),
    /// Troops that join now, and that are replaced whenever they are slain.
    Regulars(Troops),
    Boon(Boon),
    /// It takes the place of the army's own.
    Custom(Custom),
    /// The army's ground is one row deeper.
    Ground,
    /// So many more moves in each attack.
    Time(u8),
    /// Each enemy army has one swordsman fewer.
    Deserter,
}

/// A gain for the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyGain {
    Troops(Troops),
    Boon(Boon),
    /// The player has so many fewer moves in an attack.
    Haste(u8),
    FirstMove,
    /// The opponent is one level stronger.
    Cunning,
}

/// The battles in which the enemy has a gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    NextBattle,
    AtThrone,
    Always,
}

/// A gain for the enemy, from a bargain or from the rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyEdge(pub When, pub EnemyGain);

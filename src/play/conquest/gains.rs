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

impl EnemyEdge {
    /// The same gains with none named twice: troops are added up, and so are moves.
    pub fn summed(edges: impl IntoIterator<Item = EnemyEdge>) -> Vec<EnemyEdge> {
        let mut sums: Vec<EnemyEdge> = Vec::new();
        for edge in edges {
            match sums.iter().enumerate().find_map(|(index, sum)| Some((index, sum.plus(edge)?))) {
                Some((index, sum)) => sums[index] = sum,
                None => sums.push(edge),
            }
        }
        let all = sums.clone();
        sums.retain(|&sum| !all.iter().any(|&other| other != sum && other.covers(sum)));
        sums
    }

    /// Whether another gain would add nothing to this one.
    pub(super) fn covers(self, EnemyEdge(when, gain): EnemyEdge) -> bool {
        let adds_up = !matches!(gain, EnemyGain::Boon(_) | EnemyGain::FirstMove);
        !adds_up && self.1 == gain && (self.0 == when || self.0 == When::Always)
    }

    /// Two gains as one, if they are of one kind and for the same battles.
    fn plus(self, EnemyEdge(when, other): EnemyEdge) -> Option<EnemyEdge> {
        let sum = match (self.1, other) {
            _ if self.0 != when => return None,
            (EnemyGain::Troops(first), EnemyGain::Troops(second)) => EnemyGain::Troops(first.plus(second)),
            (EnemyGain::Haste(first), EnemyGain::Haste(second)) => EnemyGain::Haste(first.saturating_add(second)),
            (first, second) if first == second => first,
            _ => return None,
        };
        Some(EnemyEdge(when, sum))
    }
}

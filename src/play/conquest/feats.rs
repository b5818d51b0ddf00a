//! The three feats of each House.

use super::house::ConquestHouse;
use crate::play::feat::Feat;

/// Something to aim for with one House. It counts only until the player first takes help in that conquest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseFeat {
    /// It is done in any one battle that is won.
    InBattle(Feat),
    /// The Throne is won with no defeat.
    Undefeated,
    /// The Throne is won, and the leader was never slain.
    LeaderUnhurt,
    /// The Throne is won, and no more than so many pieces were lost in all.
    LoseAtMost(u16),
    /// The Throne is won within so many moves in all.
    Within(u16),
    /// The Throne is won by an army that began the battle with at least so many archers.
    WithArchers(u8),
    /// The Throne is won by an army that began the battle as large as it can be.
    WithFullArmy,
}

impl ConquestHouse {
    /// Two for a battle, and then one for the whole conquest.
    pub const fn feats(self) -> [HouseFeat; 3] {
        use Feat::{LeaderSlays, LoseAtMost, Reap, Shoot, Surround, WinWithin};
        let (first, second, last) = match self {
            ConquestHouse::Tinden => (Surround(3), LeaderSlays(3), HouseFeat::LeaderUnhurt),
            ConquestHouse::Malaya => (Shoot(4), LoseAtMost(0), HouseFeat::WithArchers(5)),
            ConquestHouse::Toffin => (LeaderSlays(2), Surround(4), HouseFeat::Undefeated),
            ConquestHouse::Reaper => (Reap(1), LeaderSlays(4), HouseFeat::WithFullArmy),
            ConquestHouse::Merrow => (Surround(2), Surround(5), HouseFeat::LoseAtMost(14)),
            ConquestHouse::Dawnay => (WinWithin(6), WinWithin(4), HouseFeat::Within(85)),
        };
        [HouseFeat::InBattle(first), HouseFeat::InBattle(second), last]
    }

    /// Those of its feats that are done in one battle.
    pub fn battle_feats(self) -> impl Iterator<Item = Feat> {
        self.feats().into_iter().filter_map(|feat| if let HouseFeat::InBattle(feat) = feat { Some(feat) } else { None })
    }
}

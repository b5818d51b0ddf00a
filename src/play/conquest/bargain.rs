//! The bargains that follow a win. Each is a gain for the player with a gain for the enemy.

use serde::{Deserialize, Serialize};

use super::gains::EnemyGain::{self, Cunning, FirstMove, Haste};
use super::gains::When::{Always, AtThrone, NextBattle};
use super::gains::{EnemyEdge, Gain};
use super::troops::Troops;
use crate::catalogue::content_part;
use crate::rules::valleys::Boon::{Captain, Miracle, Reaping, Unmatched};
use crate::rules::valleys::Custom::{Lockstep, Longbows, March, Odds, Raising, Stragglers};

const fn swordsmen(count: u8) -> Troops {
    Troops::swordsmen(count)
}

const fn archers(count: u8) -> Troops {
    Troops::archers(count)
}

/// Declares each bargain with its id, the player's gains and the enemy's.
macro_rules! bargains {
    ($($name:ident $id:literal: $gains:expr, for $when:ident $edge:expr;)*) => {
        /// Progress stores a bargain by its name here.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Bargain {
            $($name),*
        }

        impl Bargain {
            pub const ALL: &[Bargain] = &[$(Bargain::$name),*];

            /// The id under which the catalogue has its name. `kav` prints it too.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Bargain::$name => $id),*
                }
            }

            /// What the player gains.
            pub const fn gains(self) -> &'static [Gain] {
                match self {
                    $(Bargain::$name => const { &$gains }),*
                }
            }

            /// What the enemy gains.
            pub const fn edge(self) -> EnemyEdge {
                match self {
                    $(Bargain::$name => EnemyEdge($when, $edge)),*
                }
            }
        }
    };
}

bargains! {
    Volunteers "volunteers": [Gain::Troops(swordsmen(2))], for NextBattle EnemyGain::Troops(swordsmen(1));
    Mercenaries "mercenaries": [Gain::Troops(swordsmen(3))], for AtThrone EnemyGain::Troops(swordsmen(2));
    Veterans "veterans": [Gain::Troops(Troops::new(1, 1))], for Always EnemyGain::Boon(Unmatched);
    Hunters "hunters": [Gain::Troops(archers(1))], for NextBattle Haste(2);
    Poachers "poachers": [Gain::Troops(archers(2))], for AtThrone EnemyGain::Troops(archers(1));
    Levy "levy": [Gain::Regulars(swordsmen(1))], for Always Haste(2);
    Foresters "foresters": [Gain::Regulars(archers(1))], for Always EnemyGain::Troops(swordsmen(1));
    Household "household": [Gain::Regulars(swordsmen(2))], for Always EnemyGain::Troops(archers(1));
    FencingMaster "fencing-master": [Gain::Boon(Unmatched)], for AtThrone EnemyGain::Boon(Miracle);
    Blessing "blessing": [Gain::Boon(Miracle)], for NextBattle FirstMove;
    Sergeant "sergeant": [Gain::Boon(Captain)], for AtThrone EnemyGain::Boon(Captain);
    Scythe "scythe": [Gain::Boon(Reaping)], for Always EnemyGain::Boon(Captain);
    Champion "champion": [Gain::Boon(Unmatched), Gain::Boon(Miracle)], for Always EnemyGain::Boon(Reaping);
    Duellist "duellist": [Gain::Custom(Odds), Gain::Troops(swordsmen(1))], for NextBattle Haste(2);
    Bowyer "bowyer": [Gain::Custom(Longbows), Gain::Troops(archers(2))], for Always EnemyGain::Boon(Miracle);
    Drummer "drummer": [Gain::Custom(Lockstep), Gain::Troops(swordsmen(2))], for AtThrone EnemyGain::Boon(Reaping);
    Witch "witch": [Gain::Custom(Raising), Gain::Troops(swordsmen(1))], for AtThrone Cunning;
    Tracker "tracker": [Gain::Custom(Stragglers), Gain::Troops(swordsmen(1))],
        for NextBattle EnemyGain::Troops(swordsmen(1));
    Runner "runner": [Gain::Custom(March), Gain::Troops(swordsmen(1))], for NextBattle FirstMove;
    Scouts "scouts": [Gain::Ground], for Always FirstMove;
    NightMarch "night-march": [Gain::Ground, Gain::Troops(swordsmen(1))], for NextBattle Cunning;
    Wagons "wagons": [Gain::Time(3), Gain::Troops(swordsmen(1))], for NextBattle Cunning;
    LongSummer "long-summer": [Gain::Time(6)], for AtThrone FirstMove;
    Spy "spy": [Gain::Deserter], for Always Cunning;
}

impl Bargain {
    pub fn name(self) -> &'static str {
        content_part("bargain", self.id(), "name").unwrap_or(self.id())
    }
}

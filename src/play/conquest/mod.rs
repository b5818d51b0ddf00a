//! Conquest: seven short battles for the Throne, fought by one army whose survivors march on.
//!
//! A map's number decides its battles and its bargains, so the same number gives the same war on any computer.
//! Each battle is an ordinary [`Battle`](super::Battle): a field of the [`Realm`], with the two armies put on it.
//! Every gain is made of existing rules, such as pieces, boons, customs and deadlines.

mod bargain;
mod feats;
mod gains;
mod ground;
mod house;
mod map;
mod mission;
mod muster;
mod rank;
mod report;
mod state;
mod troops;

pub use bargain::Bargain;
pub use feats::HouseFeat;
pub use gains::{EnemyEdge, EnemyGain, Gain, When};
pub use ground::{USUAL_ROWS, draw_up, ground};
pub use house::ConquestHouse;
pub use map::{Encounter, MapNumber, Realm, STEPS};
pub use mission::Mission;
pub use rank::Rank;
pub use report::{BattleReport, ConquestBattle, ConquestId};
pub use state::{Conquest, ConquestStage};
pub use troops::Troops;

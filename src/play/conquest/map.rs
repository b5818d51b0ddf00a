//! The map of a conquest: the battles that each step offers.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::house::ConquestHouse;
use super::mission::Mission;
use super::troops::Troops;
use crate::engine::search::mix;
use crate::play::battle::Battle;
use crate::play::house::House;

/// How many battles must be won. The last is for the Throne.
pub const STEPS: usize = 7;

/// Each reward, with the enemy troops that guard it.
const REWARDS: [(Troops, Troops); 3] = [
    (Troops::swordsmen(1), Troops::NONE),
    (Troops::swordsmen(2), Troops::swordsmen(1)),
    (Troops::archers(1), Troops::swordsmen(1)),
];

/// The seed of a conquest, as people see it and type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MapNumber(pub u32);

/// What is drawn by lot. Each draw is independent of the others.
#[derive(Clone, Copy)]
pub(super) enum Lot {
    Fields,
    Width,
    Enemies,
    Rewards,
    Bargains,
    Opponent,
}

impl MapNumber {
    /// A day's own map. Its number is the date, such as 20270131.
    pub fn of_day(day: Date) -> MapNumber {
        MapNumber(u32::from(day.year().unsigned_abs()) * 10_000 + day.month() as u32 * 100 + day.day() as u32)
    }

    /// A number of six digits, which is short enough to tell to a friend.
    pub const fn from_seed(seed: u64) -> MapNumber {
        MapNumber(100_000 + (seed % 900_000) as u32)
    }

    /// It uses no random generator, so that no update of one can change a map.
    pub(super) const fn draw(self, lot: Lot, step: usize) -> u64 {
        mix(mix(mix(0, self.0 as u64), lot as u64), step as u64)
    }

    /// Some things in an order that is drawn by lot.
    pub(super) fn shuffle<T>(self, lot: Lot, step: usize, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let seed = self.draw(lot, step);
        let mut numbered: Vec<(u64, T)> = (0..).zip(things).collect();
        numbered.sort_by_key(|&(number, _)| mix(seed, number));
        numbered.into_iter().map(|(_, thing)| thing).collect()
    }
}

impl fmt::Display for MapNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MapNumber {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<MapNumber, Self::Err> {
        text.trim().parse().map(MapNumber)
    }
}

/// One battle on the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    /// The field, with the armies that it was tested with.
    pub field: Arc<Battle>,
    pub mission: Mission,
    pub enemy: ConquestHouse,
    /// The troops that join the winner.
    pub reward: Troops,
    /// The enemy's troops besides the field's own. A richer reward has more.
    pub(super) guard: Troops,
}

/// All that maps are made from.
pub struct Realm {
    pub fields: Vec<Arc<Battle>>,
    /// In the order of [`ConquestHouse::ALL`].
    pub houses: [House; ConquestHouse::ALL.len()],
}

impl Realm {
    pub const fn house(&self, house: ConquestHouse) -> &House {
        &self.houses[house as usize]
    }

    /// The battles that each step offers. No field comes twice, and the battles of one step differ in their missions,
    /// enemies and rewards. Only the enemies depend on the player's House.
    pub fn map(&self, number: MapNumber, player: ConquestHouse) -> Vec<Vec<Encounter>> {
        let mut unused = number.shuffle(Lot::Fields, 0, &self.fields);
        let mut map = Vec::new();
        for step in 0..STEPS {
            let is_last = step == STEPS - 1;
            let width = if is_last { 1 } else { 2 + number.draw(Lot::Width, step) % 2 };
            let mut enemies = number.shuffle(Lot::Enemies, step, ConquestHouse::ALL);
            enemies.retain(|&enemy| enemy != player);
            let rewards = number.shuffle(Lot::Rewards, step, REWARDS);
            let mut offered: Vec<Encounter> = Vec::new();
            for (enemy, spoils) in enemies.into_iter().zip(rewards).take(width as usize) {
                let fits = |field: &&Arc<Battle>| {
                    let mission = Mission::of(field.battlefield());
                    let is_new = offered.iter().all(|other| other.mission != mission);
                    // Against the first, weak opponent there would be nothing to defend.
                    is_new && is_last == (mission == Mission::TakeThrone) && (step > 0 || mission.is_attack())
                };
                let Some(index) = unused.iter().position(fits) else { break };
                let field = Arc::clone(unused.remove(index));
                let (reward, guard) = if is_last { (Troops::NONE, Troops::NONE) } else { spoils };
                offered.push(Encounter { mission: Mission::of(field.battlefield()), field, enemy, reward, guard });
            }
            map.push(offered);
        }
        map
    }
}

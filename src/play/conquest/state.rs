//! One conquest as it stands: its army, the battles that it has fought and the bargains that it has made.

use serde::{Deserialize, Serialize};

use super::bargain::Bargain;
use super::feats::HouseFeat;
use super::gains::{EnemyEdge, Gain, When};
use super::ground::USUAL_ROWS;
use super::house::ConquestHouse;
use super::map::{Encounter, Lot, MapNumber, Realm, STEPS};
use super::rank::Rank;
use super::report::{BattleReport, ConquestBattle, ConquestId};
use super::troops::Troops;
use crate::play::house::House;

/// So many defeats can be survived.
const SPARE_DEFEATS: usize = 1;
/// Each step begins so much further on in the map's order of bargains, so that it offers others than the last did.
const BARGAINS_A_STEP: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conquest {
    pub id: ConquestId,
    pub map: MapNumber,
    pub house: ConquestHouse,
    pub rank: Rank,
    troops: Troops,
    battles: Vec<BattleReport>,
    /// One for each win but the last.
    bargains: Vec<Bargain>,
    is_given_up: bool,
}

/// What a conquest is waiting for, or how it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConquestStage {
    Battle,
    Bargain,
    Won,
    Lost,
    GivenUp,
}

impl Conquest {
    pub const fn new(id: ConquestId, map: MapNumber, house: ConquestHouse, rank: Rank) -> Conquest {
        let troops = house.first_troops();
        Conquest { id, map, house, rank, troops, battles: Vec::new(), bargains: Vec::new(), is_given_up: false }
    }

    pub fn stage(&self) -> ConquestStage {
        if self.wins() >= STEPS {
            ConquestStage::Won
        } else if self.defeats() > SPARE_DEFEATS {
            ConquestStage::Lost
        } else if self.is_given_up {
            ConquestStage::GivenUp
        } else if self.bargains.len() < self.wins() {
            ConquestStage::Bargain
        } else {
            ConquestStage::Battle
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage(), ConquestStage::Battle | ConquestStage::Bargain)
    }

    pub fn battles(&self) -> &[BattleReport] {
        &self.battles
    }

    pub fn bargains(&self) -> &[Bargain] {
        &self.bargains
    }

    /// The number of battles won, which is also the index of the step that comes next.
    pub fn wins(&self) -> usize {
        self.battles.iter().filter(|battle| battle.is_won).count()
    }

    pub fn defeats(&self) -> usize {
        self.battles.len() - self.wins()
    }

    pub fn can_survive_defeat(&self) -> bool {
        self.defeats() < SPARE_DEFEATS
    }

    pub fn is_assisted(&self) -> bool {
        self.battles.iter().any(|battle| battle.is_assisted)
    }

    /// Each battle that was fought, with the index of its step.
    pub fn path(&self) -> impl Iterator<Item = (usize, &BattleReport)> {
        self.battles.iter().scan(0, |wins, battle| {
            let step = *wins;
            *wins += usize::from(battle.is_won);
            Some((step, battle))
        })
    }

    /// The player's moves in all the battles.
    pub fn moves(&self) -> u16 {
        self.battles.iter().map(|battle| battle.moves).fold(0, u16::saturating_add)
    }

    /// The troops that were slain in all the battles.
    pub fn losses(&self) -> u16 {
        self.battles.iter().map(|battle| battle.losses().count().into()).fold(0, u16::saturating_add)
    }

    /// The latest battle, with its place on the map.
    pub fn last_battle(&self, realm: &Realm) -> Option<(Encounter, &BattleReport)> {
        let (step, report) = self.path().last()?;
        Some((realm.map(self.map, self.house).get(step)?.get(report.choice)?.clone(), report))
    }

    pub fn troops(&self) -> Troops {
        Troops::NONE.admits(self.troops)
    }

    /// All that the bargains have given the player.
    pub fn gains(&self) -> impl Iterator<Item = Gain> {
        self.bargains.iter().flat_map(|bargain| bargain.gains()).copied()
    }

    /// The smallest army that the player can be left with. Fresh troops make up any losses below it.
    pub fn floor(&self) -> Troops {
        let mut floor = self.house.first_troops().minus(Troops::swordsmen(1));
        for gain in self.gains() {
            if let Gain::Regulars(troops) = gain {
                floor = floor.plus(floor.admits(troops));
            }
        }
        floor
    }

    /// Who joins the survivors of a won battle, as far as there is room: first the fresh troops, and then the reward.
    pub fn recruits(&self, survivors: Troops, reward: Troops) -> [Troops; 2] {
        let fresh = survivors.admits(self.floor().minus(survivors));
        [fresh, survivors.plus(fresh).admits(reward)]
    }

    /// The player's House, with the boons and the custom that its bargains have given it.
    pub fn own_house(&self, realm: &Realm) -> House {
        let mut house = realm.house(self.house).clone();
        for gain in self.gains() {
            match gain {
                Gain::Boon(boon) => house.boons = house.boons.with(boon),
                Gain::Custom(custom) => house.custom = Some(custom),
                _ => {}
            }
        }
        house
    }

    /// How many rows deep the army's ground is.
    pub fn rows(&self) -> u8 {
        USUAL_ROWS + u8::from(self.gains().any(|gain| gain == Gain::Ground))
    }

    /// What the enemy has gained from the rank and from bargains, and has yet to use up.
    pub fn enemy_edges(&self) -> Vec<EnemyEdge> {
        let mut edges = self.rank.edges().to_vec();
        for (index, bargain) in self.bargains.iter().enumerate() {
            let EnemyEdge(when, _) = bargain.edge();
            if when != When::NextBattle || index + 1 == self.wins() {
                edges.push(bargain.edge());
            }
        }
        edges
    }

    /// The battles to choose from, each with its place in its step. One that has been lost is left out, unless it is
    /// the only one.
    pub fn choices(&self, realm: &Realm) -> Vec<(usize, Encounter)> {
        if self.stage() != ConquestStage::Battle {
            return Vec::new();
        }
        let offered = realm.map(self.map, self.house).swap_remove(self.wins());
        let lost = self.battles.last().filter(|last| !last.is_won && offered.len() > 1).map(|last| last.choice);
        offered.into_iter().enumerate().filter(|&(choice, _)| Some(choice) != lost).collect()
    }

    /// Names the next battle, if the player makes this choice.
    pub fn next_battle(&self, choice: usize) -> ConquestBattle {
        ConquestBattle { conquest: self.id, house: self.house, earlier: self.battles.len(), choice }
    }

    /// Whether a battle is the one that comes next.
    pub fn awaits(&self, battle: ConquestBattle) -> bool {
        self.stage() == ConquestStage::Battle && battle == self.next_battle(battle.choice)
    }

    /// Enters a battle's result, unless the conquest has got past that battle. After a defeat the army is as it was.
    pub fn conclude(&mut self, battle: ConquestBattle, report: BattleReport, realm: &Realm) {
        if !self.awaits(battle) {
            return;
        }
        let chosen = self.choices(realm).into_iter().find(|&(choice, _)| choice == battle.choice);
        let reward = chosen.map_or(Troops::NONE, |(_, encounter)| encounter.reward);
        let survivors = report.is_won.then_some(report.survivors);
        self.battles.push(report);
        if let Some(survivors) = survivors {
            self.troops = self.recruits(survivors, reward).into_iter().fold(survivors, Troops::plus);
        }
    }

    /// The two bargains to choose from. Each gives both sides something that they lack.
    ///
    /// If that can be, neither has been made before, and they are of different kinds.
    pub fn offered_bargains(&self, realm: &Realm) -> Vec<Bargain> {
        if self.stage() != ConquestStage::Bargain {
            return Vec::new();
        }
        let house = self.own_house(realm);
        let mut offered = self.map.shuffle(Lot::Bargains, 0, Bargain::ALL.iter().copied());
        offered.rotate_left(self.wins() * BARGAINS_A_STEP % Bargain::ALL.len());
        offered.retain(|&bargain| self.has_use_for(bargain, &house));
        offered.sort_by_key(|bargain| self.bargains.contains(bargain));
        let kind = |bargain: &Bargain| std::mem::discriminant(&bargain.gains()[0]);
        if let Some((first, others)) = offered.split_first_mut() {
            others.sort_by_key(|other| (self.bargains.contains(other), kind(other) == kind(first)));
        }
        offered.truncate(2);
        offered
    }

    fn has_use_for(&self, bargain: Bargain, house: &House) -> bool {
        let is_lacking = |(index, gain): (usize, &Gain)| match *gain {
            // Troops that only come along with another gain may stay at home.
            Gain::Troops(troops) | Gain::Regulars(troops) => index > 0 || self.troops().admits(troops) == troops,
            Gain::Boon(boon) => !house.boons.contains(boon),
            Gain::Custom(custom) => house.custom != Some(custom),
            Gain::Ground => self.rows() == USUAL_ROWS,
            Gain::Time(_) | Gain::Deserter => true,
        };
        let has_price = !self.enemy_edges().iter().any(|edge| edge.covers(bargain.edge()));
        has_price && bargain.gains().iter().enumerate().all(is_lacking)
    }

    /// What a bargain would give the player now. Troops for whom the army has no room are left out.
    pub fn gains_from(&self, bargain: Bargain) -> Vec<Gain> {
        let admitted = |&gain: &Gain| match gain {
            Gain::Troops(troops) => Gain::Troops(self.troops().admits(troops)),
            other => other,
        };
        bargain.gains().iter().map(admitted).filter(|&gain| gain != Gain::Troops(Troops::NONE)).collect()
    }

    /// Makes a bargain, if it is on offer.
    pub fn make(&mut self, bargain: Bargain, realm: &Realm) {
        if !self.offered_bargains(realm).contains(&bargain) {
            return;
        }
        for gain in self.gains_from(bargain) {
            if let Gain::Troops(troops) | Gain::Regulars(troops) = gain {
                self.troops = self.troops.plus(troops);
            }
        }
        self.bargains.push(bargain);
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Whether it has come further than another copy of the same conquest. Fighting on outweighs giving up.
    pub fn is_ahead_of(&self, other: &Conquest) -> bool {
        let distance = |it: &Conquest| (it.battles.len() + it.bargains.len(), it.is_given_up);
        distance(self) > distance(other)
    }

    pub fn has_done(&self, feat: HouseFeat) -> bool {
        let at_throne = self.battles.last().map_or(Troops::NONE, |last| last.troops);
        match feat {
            HouseFeat::InBattle(feat) => {
                self.battles.iter().take_while(|battle| !battle.is_assisted).any(|battle| battle.feats.contains(&feat))
            }
            _ if self.stage() != ConquestStage::Won || self.is_assisted() => false,
            HouseFeat::Undefeated => self.defeats() == 0,
            HouseFeat::LeaderUnhurt => self.battles.iter().all(|battle| !battle.is_leader_slain),
            HouseFeat::LoseAtMost(most) => self.losses() <= most,
            HouseFeat::Within(most) => self.moves() <= most,
            HouseFeat::WithArchers(least) => at_throne.archers >= least,
            HouseFeat::WithFullArmy => at_throne.count() >= Troops::MOST,
        }
    }
}

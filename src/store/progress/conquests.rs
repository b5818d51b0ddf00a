//! The player's conquests. Open ranks and feats are worked out from them, so two windows' lists can be merged.

use serde::{Deserialize, Serialize};

use crate::play::conquest::{Conquest, ConquestHouse, ConquestId, ConquestStage, HouseFeat, Rank};

/// Every conquest that the player has begun, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Conquests(Vec<Conquest>);

impl Conquests {
    pub fn get(&self, id: ConquestId) -> Option<&Conquest> {
        self.0.iter().find(|conquest| conquest.id == id)
    }

    /// Changes one conquest, if the player has it.
    pub fn change(&mut self, id: ConquestId, change: impl FnOnce(&mut Conquest)) {
        if let Some(conquest) = self.0.iter_mut().find(|conquest| conquest.id == id) {
            change(conquest);
        }
    }

    pub fn latest(&self) -> Option<&Conquest> {
        self.0.last()
    }

    /// The latest that is not over. There can be more only if two windows have each begun one.
    pub fn unfinished(&self) -> Option<&Conquest> {
        self.0.iter().rfind(|conquest| !conquest.is_over())
    }

    /// Adds a conquest. Of two copies of one, that which has come further is kept.
    pub fn add(&mut self, conquest: Conquest) {
        match self.0.binary_search_by_key(&conquest.id, |known| known.id) {
            Ok(index) if conquest.is_ahead_of(&self.0[index]) => self.0[index] = conquest,
            Ok(_) => {}
            Err(index) => self.0.insert(index, conquest),
        }
    }

    pub(super) fn absorb(&mut self, other: Conquests) {
        for conquest in other.0 {
            self.add(conquest);
        }
    }

    fn of(&self, house: ConquestHouse) -> impl Iterator<Item = &Conquest> {
        self.0.iter().filter(move |conquest| conquest.house == house)
    }

    /// The highest rank at which a House has won the Throne.
    pub fn highest_won(&self, house: ConquestHouse) -> Option<Rank> {
        self.of(house).filter(|conquest| conquest.stage() == ConquestStage::Won).map(|conquest| conquest.rank).max()
    }

    /// The highest rank that a House may try.
    pub fn highest_open(&self, house: ConquestHouse) -> Rank {
        self.highest_won(house).map_or(Rank::FIRST, |won| won.next().unwrap_or(won))
    }

    pub fn has_done(&self, house: ConquestHouse, feat: HouseFeat) -> bool {
        self.of(house).any(|conquest| conquest.has_done(feat))
    }

    /// How often the Throne has been won.
    pub fn thrones(&self) -> usize {
        self.0.iter().filter(|conquest| conquest.stage() == ConquestStage::Won).count()
    }
}

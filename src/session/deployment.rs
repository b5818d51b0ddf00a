//! Placing the army before a battle of a conquest.

use crate::engine::Level;
use crate::play::conquest::{Conquest, ConquestBattle, Encounter, Realm, ground};
use crate::play::{Battle, SavedGame};
use crate::rules::{Side, Square, SquareSet};

/// A battle that has been chosen, while the player may still move their pieces about on their own rows.
pub struct Deployment {
    place: ConquestBattle,
    battle: Battle,
    ground: SquareSet,
    picked: Option<Square>,
}

impl Deployment {
    /// The army starts in its usual formation. `None` only for a battlefield on which no game can start.
    pub fn new(conquest: &Conquest, choice: usize, encounter: &Encounter, realm: &Realm) -> Option<Deployment> {
        let battle = conquest.battle(encounter, realm)?;
        let ground = ground(&battle.battlefield().diagram, Side::White, conquest.rows());
        Some(Deployment { place: conquest.next_battle(choice), battle, ground, picked: None })
    }

    /// Which battle of which conquest it is.
    pub const fn place(&self) -> ConquestBattle {
        self.place
    }

    pub const fn battle(&self) -> &Battle {
        &self.battle
    }

    pub const fn level(&self) -> Level {
        self.battle.level()
    }

    /// The squares on which the player's pieces may start.
    pub const fn ground(&self) -> SquareSet {
        self.ground
    }

    pub const fn picked(&self) -> Option<Square> {
        self.picked
    }

    /// Picks up one of the player's pieces. Any other square lets go of the piece that was picked.
    pub fn pick(&mut self, square: Square) {
        self.picked = self.battle.battlefield().diagram.army(Side::White).contains(square).then_some(square);
    }

    /// Puts the picked piece down. If a friend stands there, the two change places. Outside the ground nothing moves.
    pub fn put(&mut self, to: Square) {
        let Some(from) = self.picked.take().filter(|_| self.ground.contains(to)) else { return };
        let mut field = self.battle.battlefield().clone();
        let (moved, displaced) = (field.diagram.get(from), field.diagram.get(to));
        field.diagram.set(from, displaced);
        field.diagram.set(to, moved);
        if let Ok(battle) = Battle::new(self.battle.item_id().clone(), field, Side::White, self.level()) {
            self.battle = battle;
        }
    }

    /// One click picks a piece, and the next puts it down.
    pub fn click(&mut self, square: Square) {
        if self.picked.is_some() { self.put(square) } else { self.pick(square) }
    }

    /// The game, with the army as it stands.
    pub fn game(&self, conquest: &Conquest) -> SavedGame {
        SavedGame::of_conquest(conquest, self.place.choice, &self.battle)
    }
}

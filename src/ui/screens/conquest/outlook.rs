//! What follows from a conquest as it stands. It takes too long to work out on every frame.

use crate::formats::shipped;
use crate::play::conquest::{Conquest, Encounter};
use crate::session::deployment::Deployment;

/// A conquest's map, and the battles that come next.
pub struct ConquestOutlook {
    conquest: Conquest,
    /// The battles of each step of the map.
    pub steps: Vec<Vec<Encounter>>,
    /// The battles to choose from, each with both armies in place.
    pub offered: Vec<(Deployment, Encounter)>,
    /// The last battle, if it was won.
    pub victory: Option<Encounter>,
    /// The last battle, if it was lost.
    pub defeat: Option<Encounter>,
}

impl ConquestOutlook {
    pub fn of(conquest: &Conquest) -> ConquestOutlook {
        let realm = shipped::realm();
        let mut offered = Vec::new();
        for (choice, encounter) in conquest.choices(realm) {
            if let Some(deployment) = Deployment::new(conquest, choice, &encounter, realm) {
                offered.push((deployment, encounter));
            }
        }
        let (victory, defeat) = match conquest.last_battle(realm) {
            Some((won, report)) if report.is_won => (Some(won), None),
            Some((lost, _)) => (None, Some(lost)),
            None => (None, None),
        };
        let steps = realm.map(conquest.map, conquest.house);
        ConquestOutlook { conquest: conquest.clone(), steps, offered, victory, defeat }
    }

    pub fn is_about(&self, conquest: &Conquest) -> bool {
        self.conquest == *conquest
    }
}

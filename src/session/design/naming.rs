//! Names for invented battlefields, in the language that is in use.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::engine::Rng;
use crate::engine::improve::BattleKind;

/// Every name that suits a kind of battlefield, in an order that the seed fixes.
pub fn invented_names(kind: BattleKind, seed: u64) -> Vec<String> {
    let places = match kind {
        BattleKind::Pitched => tr!(surprise_places_pitched),
        BattleKind::Hilltop => tr!(surprise_places_hilltop),
        BattleKind::Crossing => tr!(surprise_places_crossing),
        BattleKind::Escape => tr!(surprise_places_escape),
        BattleKind::Siege => tr!(surprise_places_siege),
    };
    let mut names = Vec::new();
    for word in tr!(surprise_name_words).split(',') {
        for place in places.split(',') {
            names.push(tr!(surprise_name, word = word.trim(), place = place.trim()));
        }
    }
    names.shuffle(&mut Rng::seed_from_u64(seed));
    names
}

use crate::engine::improve::{BattleKind, Size, sketch};
use crate::files::Battlefield;

/// A symmetric, connected battlefield that has not been tested. The same seed gives the same one.
pub fn surprise(seed: u64) -> Battlefield {
    let (name, scenario) = sketch(Size::Medium, BattleKind::Pitched, seed);
    Battlefield::new(name, scenario.diagram)
}

//! What is said of the customs in a game: whose they are, and what their marks mean.

use super::{Viewpoint, custom_meaning, custom_name};
use crate::catalogue::sentences;
use crate::rules::valleys::Custom;
use crate::rules::{Position, Side};

/// A label for a player's card, if the side has a custom.
pub fn label(position: &Position, side: Side) -> Option<String> {
    Some(tr!(card_custom, name = custom_name(position.custom(side)?)))
}

pub fn whose(custom: Custom, side: Side, viewpoint: &Viewpoint) -> String {
    tr!(custom_whose, actor = viewpoint.actor(side), side = side, name = custom_name(custom))
}

/// What a custom does in a position. Raising the dead may do nothing.
pub fn meaning(custom: Custom, side: Side, position: &Position) -> &'static str {
    let raises = position.as_valleys().is_some_and(|battle| battle.raises_the_dead(side));
    if custom == Custom::Raising && !raises { tr!(custom_both_raise) } else { custom_meaning(custom) }
}

/// Whose custom it is and what it does, if the side has one.
pub fn explained(position: &Position, side: Side, viewpoint: &Viewpoint) -> Option<String> {
    let custom = position.custom(side)?;
    Some(sentences([whose(custom, side, viewpoint).as_str(), meaning(custom, side, position)]))
}

/// The custom of a piece of `enemy` that is pointed at, after whatever has been `said` of that piece.
pub fn of_enemy(position: &Position, enemy: Side, said: Option<&str>) -> Option<String> {
    let custom = position.custom(enemy)?;
    let whose = tr!(enemy_custom, name = custom_name(custom));
    Some(sentences(said.into_iter().chain([whose.as_str(), meaning(custom, enemy, position)])))
}

/// What the shields on one's own choices mean.
pub fn legend(custom: Custom) -> String {
    tr!(legend_custom, custom = custom, name = custom_name(custom))
}

/// What a square with a shield says to a screen reader.
pub fn granted(custom: Custom) -> String {
    tr!(spoken_granted, custom = custom, name = custom_name(custom))
}

/// What a piece through which a custom has acted says to a screen reader.
pub fn acted(custom: Custom) -> String {
    tr!(spoken_acted, custom = custom, name = custom_name(custom))
}

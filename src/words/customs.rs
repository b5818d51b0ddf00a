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

/// Whether a side's custom does nothing, as Raising the dead may.
fn is_idle(custom: Custom, side: Side, position: &Position) -> bool {
    custom == Custom::Raising && position.as_valleys().is_some_and(|battle| !battle.raises_the_dead(side))
}

/// What a side's custom does in a position.
pub fn meaning(custom: Custom, side: Side, position: &Position) -> &'static str {
    if is_idle(custom, side, position) { tr!(custom_both_raise) } else { custom_meaning(custom) }
}

/// Whose custom it is and what it does, if the side has one.
pub fn explained(position: &Position, side: Side, viewpoint: &Viewpoint) -> Option<String> {
    let custom = position.custom(side)?;
    Some(sentences([whose(custom, side, viewpoint).as_str(), meaning(custom, side, position)]))
}

/// What the custom of `enemy` does, if it has one, in few enough words for the board's rim.
pub fn of_enemy(position: &Position, enemy: Side) -> Option<String> {
    let custom = position.custom(enemy)?;
    if is_idle(custom, enemy, position) {
        return Some(tr!(enemy_custom_idle, name = custom_name(custom)));
    }
    Some(tr!(enemy_custom, custom = custom, name = custom_name(custom)))
}

/// What the badges on one's own choices mean.
pub fn legend(custom: Custom) -> String {
    tr!(legend_custom, custom = custom, name = custom_name(custom))
}

/// What a square with a badge says to a screen reader.
pub fn granted(custom: Custom) -> String {
    tr!(spoken_granted, custom = custom, name = custom_name(custom))
}

/// What a piece through which a custom has acted says to a screen reader.
pub fn acted(custom: Custom) -> String {
    tr!(spoken_acted, custom = custom, name = custom_name(custom))
}

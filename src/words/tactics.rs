//! The ideas that a battle can teach.

use crate::play::Tactic;
use crate::rules::valleys::Custom;

/// The name of an idea, or of none, in the pack editor's list.
pub fn name(tactic: Option<Tactic>) -> &'static str {
    match tactic {
        None => tr!(tactic_none),
        Some(Tactic::Stepping) => tr!(tactic_stepping_name),
        Some(Tactic::Shooting) => tr!(tactic_shooting_name),
        Some(Tactic::Flanking) => tr!(tactic_flanking_name),
        Some(Tactic::Pairs) => tr!(tactic_pairs_name),
        Some(Tactic::Hills) => tr!(tactic_hills_name),
        Some(Tactic::Forest) => tr!(tactic_forest_name),
        Some(Tactic::River) => tr!(tactic_river_name),
        Some(Tactic::Miracle) => tr!(tactic_miracle_name),
        Some(Tactic::Custom) => tr!(tactic_custom_name),
    }
}

/// What a player who has had no lesson must know before the first move.
pub fn opening(tactic: Tactic) -> Option<&'static str> {
    match tactic {
        Tactic::Stepping => Some(tr!(tactic_stepping_opening)),
        Tactic::Shooting => Some(tr!(tactic_shooting_opening)),
        _ => None,
    }
}

/// What the lit squares of an example show. `custom` is that of the player's army.
pub fn shown(tactic: Tactic, custom: Option<Custom>) -> Option<&'static str> {
    Some(match tactic {
        Tactic::Stepping => tr!(tactic_stepping_shown),
        Tactic::Shooting => tr!(tactic_shooting_shown),
        Tactic::Flanking => tr!(tactic_flanking_shown),
        Tactic::Pairs => tr!(tactic_pairs_shown),
        Tactic::Hills => tr!(tactic_hills_shown),
        Tactic::Forest => tr!(tactic_forest_shown),
        Tactic::River => tr!(tactic_river_shown),
        Tactic::Miracle => tr!(tactic_miracle_shown),
        Tactic::Custom => match custom? {
            Custom::Odds => tr!(tactic_odds_shown),
            Custom::Longbows => tr!(tactic_longbows_shown),
            Custom::Lockstep => tr!(tactic_lockstep_shown),
            Custom::Raising => tr!(tactic_raising_shown),
            Custom::Stragglers => tr!(tactic_stragglers_shown),
            Custom::March => tr!(tactic_march_shown),
        },
    })
}

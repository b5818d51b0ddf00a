//! Finds the text of the content that comes with the app, such as a lesson or a battle.

use super::message::content;

/// One part of the text of a piece of content. `("battle", "beacon-hill", "name")` finds `battle_beacon_hill_name`.
pub fn content_part(kind: &str, id: &str, part: &str) -> Option<&'static str> {
    content(&format!("{kind}_{id}_{part}").replace('-', "_"))
}

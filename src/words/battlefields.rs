//! Battlefields, Houses and their boons.

use super::{capitalised, name};
use crate::play::Battlefield;
use crate::rules::Side;
use crate::rules::valleys::{Boon, Boons};

/// "Miracle".
pub fn boon_name(boon: Boon) -> String {
    capitalised(boon.id())
}

/// "Unmatched, Miracle".
pub fn boons(boons: Boons) -> String {
    let names: Vec<String> = boons.iter().map(boon_name).collect();
    if names.is_empty() { "No boons".to_owned() } else { names.join(", ") }
}

pub fn name_or_untitled(given: &str) -> String {
    Some(name(given)).filter(|name| !name.trim().is_empty()).unwrap_or_else(|| "Untitled".to_owned())
}

/// "9×10 · 10 a side".
pub fn dimensions(battlefield: &Battlefield) -> String {
    let diagram = &battlefield.diagram;
    let armies = match Side::ALL.map(|side| diagram.army(side).len()) {
        [0, 0] => "no pieces".to_owned(),
        [white, black] if white == black => format!("{white} a side"),
        [white, black] => format!("{white} against {black}"),
    };
    format!("{}×{} · {armies}", diagram.width(), diagram.height())
}

/// The Houses and the starter that a battlefield brings, if it brings either.
pub fn scenario(battlefield: &Battlefield) -> Option<String> {
    let houses = battlefield.houses.as_ref().map(|houses| Side::ALL.map(|side| name_or_untitled(&houses[side].name)));
    match (houses, battlefield.first) {
        (Some([white, black]), Some(first)) => Some(format!("{white} against {black}. {first} starts.")),
        (Some([white, black]), None) => Some(format!("{white} against {black}.")),
        (None, Some(first)) => Some(format!("{first} starts.")),
        (None, None) => None,
    }
}

/// How long a battle of so many turns is expected to take.
pub fn usual_length(turns: usize) -> String {
    format!("about {} moves", turns.div_ceil(2).next_multiple_of(5))
}

//! Battlefields, Houses and their boons.

use super::name;
use crate::catalogue::all_of;
use crate::formats::shipped;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::Side;
use crate::rules::valleys::{Boon, Boons};

/// "Miracle".
pub fn boon_name(boon: Boon) -> String {
    let name = match boon {
        Boon::Unmatched => tr!(library_boon_unmatched),
        Boon::Miracle => tr!(library_boon_miracle),
        Boon::Captain => tr!(library_boon_captain),
        Boon::Reaping => tr!(library_boon_reaping),
    };
    name.to_owned()
}

/// What a boon does, in whole sentences.
pub fn boon_meaning(boon: Boon) -> &'static str {
    match boon {
        Boon::Unmatched => tr!(library_boon_unmatched_meaning),
        Boon::Miracle => tr!(library_boon_miracle_meaning),
        Boon::Captain => tr!(library_boon_captain_meaning),
        Boon::Reaping => tr!(library_boon_reaping_meaning),
    }
}

/// "Unmatched and Miracle".
pub fn boons(boons: Boons) -> String {
    if boons == Boons::NONE { tr!(library_no_boons).to_owned() } else { all_of(boons.iter().map(boon_name)) }
}

/// The name to show for a battlefield or a House, given the name that it is stored under.
pub fn name_or_untitled(stored: &str) -> String {
    let shown = name(shipped::shown_name(stored));
    if shown.trim().is_empty() { tr!(library_untitled).to_owned() } else { shown }
}

/// "White's House: Tinden".
pub fn house_of(side: Side, house: &House) -> String {
    tr!(library_side_house_named, side = side, name = name_or_untitled(&house.name))
}

/// "9×10 · 10 pieces each".
pub fn dimensions(battlefield: &Battlefield) -> String {
    let diagram = &battlefield.diagram;
    let size = tr!(library_board_size, columns = diagram.width(), rows = diagram.height());
    let armies = match Side::ALL.map(|side| diagram.army(side).len()) {
        [0, 0] => tr!(library_no_pieces).to_owned(),
        [white, black] if white == black => tr!(library_equal_armies, count = white),
        [white, black] => tr!(library_unequal_armies, white = white, black = black),
    };
    [size, armies].join(" · ")
}

/// The Houses, the customs and the starter that a battlefield brings, if it brings any.
pub fn scenario(battlefield: &Battlefield) -> Option<String> {
    let mut labels = Vec::new();
    if let Some(houses) = &battlefield.houses {
        labels.extend(Side::ALL.map(|side| house_of(side, &houses[side])));
    }
    if battlefield.rules == HouseRules::Customs {
        labels.push(tr!(customs_played_with).to_owned());
    }
    if let Some(first) = battlefield.first {
        labels.push(tr!(library_starter, side = first));
    }
    (!labels.is_empty()).then(|| labels.join(" · "))
}

/// How long a battle of so many turns is expected to take.
pub fn usual_length(turns: usize) -> String {
    tr!(library_usual_length, moves = turns.div_ceil(2).next_multiple_of(5))
}

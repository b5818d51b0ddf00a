//! Houses and their customs.

use super::{boons, name_or_untitled};
use crate::formats::pairings;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::valleys::Custom;
use crate::rules::{BySide, Side};

/// "Longbows".
pub fn custom_name(custom: Custom) -> &'static str {
    match custom {
        Custom::Odds => tr!(custom_odds_name),
        Custom::Longbows => tr!(custom_longbows_name),
        Custom::Lockstep => tr!(custom_lockstep_name),
        Custom::Raising => tr!(custom_raising_name),
        Custom::Stragglers => tr!(custom_stragglers_name),
        Custom::March => tr!(custom_march_name),
    }
}

/// What a custom does, in one sentence.
pub fn custom_meaning(custom: Custom) -> &'static str {
    match custom {
        Custom::Odds => tr!(custom_odds_meaning),
        Custom::Longbows => tr!(custom_longbows_meaning),
        Custom::Lockstep => tr!(custom_lockstep_meaning),
        Custom::Raising => tr!(custom_raising_meaning),
        Custom::Stragglers => tr!(custom_stragglers_meaning),
        Custom::March => tr!(custom_march_meaning),
    }
}

/// "Malaya · Longbows · Miracle".
pub fn summary(house: &House) -> String {
    let mut labels = vec![name_or_untitled(&house.name)];
    labels.extend(house.custom.map(|custom| custom_name(custom).to_owned()));
    labels.push(boons(house.boons));
    labels.join(" · ")
}

/// Says so if only one army has a custom.
pub fn uneven(customs: BySide<Option<Custom>>) -> Option<String> {
    let favoured = Side::ALL.into_iter().find(|&side| customs[side].is_some() && customs[!side].is_none())?;
    Some(tr!(customs_uneven, side = favoured))
}

/// What the players should know before they play on a battlefield with these Houses and rules.
pub fn warning(battlefield: &Battlefield, houses: &BySide<House>, rules: HouseRules) -> Option<String> {
    let customs = BySide::from_fn(|side| houses[side].gifts(rules).custom);
    if let Some(uneven) = uneven(customs) {
        return Some(uneven);
    }
    if let Some(favourite) = pairings::favourite(battlefield, BySide::from_fn(|side| houses[side].gifts(rules))) {
        return Some(tr!(
            customs_favour,
            is_here = favourite.is_measured_here,
            house = name_or_untitled(&houses[favourite.side].name),
            wins = (favourite.score / 10.0).round() as u32
        ));
    }
    let is_upset = rules != battlefield.rules && battlefield.depends_on_its_rules();
    let warning = match rules {
        HouseRules::Customs if customs.iter().all(Option::is_none) => tr!(customs_neither),
        HouseRules::Customs if customs.iter().all(|&custom| custom == Some(Custom::Raising)) => tr!(customs_both_raise),
        HouseRules::Customs if is_upset => tr!(customs_made_without),
        HouseRules::Boons if is_upset => tr!(customs_made_with),
        HouseRules::Customs | HouseRules::Boons => return None,
    };
    Some(warning.to_owned())
}

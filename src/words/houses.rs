//! Houses and their customs.

use crate::rules::valleys::Custom;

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

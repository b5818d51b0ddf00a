//! What skill and luck did in a challenge.

use super::percent;
use crate::engine::kings_cross::challenge::{Assessment, ChallengeStanding, Skill, Slip};

pub const STARS_KEY: &str = "Stars are for your turns, not for the dice. Any pass earns one; two and three take \
    turns that keep most of the odds that the best ones offer.";

/// Dice that gave or took less chance than this are neither thanked nor blamed.
const NOTABLE_LUCK: f32 = 0.25;
/// One turn that cost so much chance is named, however good the others were.
const GRAVE_SLIP: f32 = 0.25;

/// Whether it was skill or luck, the accuracy behind the stars, and the turn to learn from.
pub fn assessment(assessment: &Assessment) -> String {
    let Assessment { standing, skill, accuracy, luck, worst, .. } = *assessment;
    let is_passed = standing == ChallengeStanding::Passed;
    let is_grave = worst.is_some_and(|slip| slip.cost() >= GRAVE_SLIP);
    let verdict = match (is_passed, skill) {
        (true, Skill::Sound) => "You earned that by skill.",
        (true, Skill::Fair) if luck >= NOTABLE_LUCK => "Fairly played, with some help from the dice.",
        (true, Skill::Fair) => "Fairly played.",
        (true, Skill::Loose) if luck >= NOTABLE_LUCK => "A lucky pass: the dice made up for some weak turns.",
        (true, Skill::Loose) => "A pass, in spite of some weak turns.",
        (false, Skill::Sound | Skill::Fair) if is_grave => "One turn cost you dearly.",
        (false, Skill::Sound) => "You played well, and it was the dice that beat you.",
        (false, Skill::Fair) => "Fairly played, but the dice did not make up the rest.",
        (false, Skill::Loose) if luck <= -NOTABLE_LUCK => "The dice were unkind, but your turns gave chances away too.",
        (false, Skill::Loose) => "The dice were not much to blame: your turns gave chances away.",
    };
    let next_star = match (is_passed, skill) {
        (true, Skill::Loose) => format!(", and two stars take {}%", Skill::Fair.bar()),
        (true, Skill::Fair) => format!(", and three stars take {}%", Skill::Sound.bar()),
        _ => String::new(),
    };
    let lesson = worst.filter(|_| is_grave || skill != Skill::Sound).map(slip).unwrap_or_default();
    format!("{verdict} Your turns were {accuracy}% accurate{next_star}.{lesson}")
}

fn slip(Slip { round, best, offered, kept, .. }: Slip) -> String {
    let (offered, kept) = (percent(offered), percent(kept));
    let chances = if offered == kept { String::new() } else { format!(": a chance of {offered} against {kept}") };
    format!(" In round {round}, {best} was better{chances}.")
}

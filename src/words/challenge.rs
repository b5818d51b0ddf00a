//! What skill and luck did in a challenge.

use crate::catalogue::sentences;
use crate::engine::kings_cross::challenge::{Assessment, ChallengeStanding, Skill, Slip};

/// Dice that gave or took less chance than this are neither thanked nor blamed.
const NOTABLE_LUCK: f32 = 0.25;
/// One turn that cost so much chance is named, however good the others were.
const GRAVE_SLIP: f32 = 0.25;

/// Whether it was skill or luck, and the round to learn from.
pub fn assessment(assessment: &Assessment) -> String {
    let is_passed = assessment.standing == ChallengeStanding::Passed;
    let was_lucky = assessment.luck >= NOTABLE_LUCK;
    let was_unlucky = assessment.luck <= -NOTABLE_LUCK;
    let verdict = match (is_passed, assessment.skill) {
        (true, Skill::Sound) => tr!(stars_won_by_skill),
        (true, Skill::Fair) if was_lucky => tr!(stars_won_well_and_lucky),
        (true, Skill::Fair) => tr!(stars_won_well),
        (true, Skill::Loose) if was_lucky => tr!(stars_won_by_luck),
        (true, Skill::Loose) => tr!(stars_won_weakly),
        (false, Skill::Sound | Skill::Fair) if assessment.worst.is_some_and(is_grave) => tr!(stars_lost_by_one_turn),
        (false, Skill::Sound) => tr!(stars_lost_by_dice),
        (false, Skill::Fair) => tr!(stars_lost_well),
        (false, Skill::Loose) if was_unlucky => tr!(stars_lost_by_both),
        (false, Skill::Loose) => tr!(stars_lost_weakly),
    };
    let lesson = named_slip(assessment).map(|slip| tr!(stars_better_turn, round = slip.round));
    sentences([verdict, &lesson.unwrap_or_default()])
}

/// The turn that [`assessment`] speaks of.
pub fn named_slip(assessment: &Assessment) -> Option<Slip> {
    assessment.worst.filter(|&slip| is_grave(slip) || assessment.skill != Skill::Sound)
}

fn is_grave(slip: Slip) -> bool {
    slip.cost() >= GRAVE_SLIP
}

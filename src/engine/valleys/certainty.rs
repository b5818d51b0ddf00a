//! How far a lead can be trusted, so that an estimate foretells the result on any battlefield.
//!
//! The network ranks positions well, but a search cannot see that the weaker side will sit in a wood
//! or on a hill for ever, nor how a long race will end. The numbers here were fitted to the results
//! of games on shipped and made-up battlefields, and `kav match --calibration` checks them.

use crate::engine::{Analysis, Value};
use crate::rules::valleys::{Bits, Position};

/// Where there is nowhere to hide.
const IN_THE_OPEN: f32 = 1.7;
const AMONG_CRAGS: f32 = 1.5;
const WITH_AIMS: f32 = 0.65;
const WITH_A_DEADLINE: f32 = 0.38;
/// How much doubt the share of ground that is forest or hill casts, and the share beyond which it adds none.
const DOUBT_OF_COVER: f32 = 16.0;
const ENOUGH_COVER: f32 = 0.27;
/// Over these turns without a death, a lead that can be held off fades to [`FADED`] of its worth.
const LULL: std::ops::Range<f32> = 10.0..66.0;
const FADED: f32 = 0.2;
/// A larger estimate stands for a win that is seen but not proven.
const LARGEST_LEAD: f32 = 64.0;

/// What the search's estimates in one position are multiplied by. It never changes their order.
#[derive(Clone, Copy)]
pub struct Certainty(f32);

impl Certainty {
    pub fn of(position: &Position) -> Certainty {
        let (field, goals) = (position.field(), position.goals());
        let cover = (field.forests | field.hills).count() as f32 / field.ground.count() as f32;
        let lull = (f32::from(position.quiet_turns()) - LULL.start) / (LULL.end - LULL.start);
        let freshness = 1.0 - (1.0 - FADED) * lull.clamp(0.0, 1.0);
        Certainty(if goals.deadline.is_some() {
            WITH_A_DEADLINE
        } else if goals.any() {
            WITH_AIMS * freshness
        } else if cover == 0.0 && field.ground == field.area {
            IN_THE_OPEN
        } else {
            AMONG_CRAGS * freshness / (1.0 + DOUBT_OF_COVER * cover.min(ENOUGH_COVER))
        })
    }

    #[must_use]
    pub fn temper(self, mut analysis: Analysis) -> Analysis {
        for line in &mut analysis.lines {
            if let Value::About(lead) = &mut line.value
                && lead.abs() <= LARGEST_LEAD
            {
                *lead = (*lead * self.0).clamp(-LARGEST_LEAD, LARGEST_LEAD);
            }
        }
        analysis
    }
}

//! Prospects when the trap must close within so many rounds.

use super::outlook::{CrossOutlook, LaterRounds, all_eaten, beyond, reachable, trap_chance};
use crate::rules::kings_cross::forecast::Forecast;
use crate::rules::kings_cross::{Position, rolls_allowed};

/// The rounds that the trap still takes once the King has slipped a net, by the King's rolls. Check a
/// change by setting what `kav challenges` foresees beside what its `--games` measure.
const AFTER_AN_ESCAPE: [f32; 3] = [3.0, 3.4, 3.6];
/// By now the chance of a trap that is yet to come is too small to count.
const HORIZON: u32 = 60;

/// A limit, as seen before the King's first roll.
pub(crate) struct RoundLimit {
    /// Counting the one that is about to begin.
    rounds: u32,
    beyond: Box<LaterRounds>,
}

impl RoundLimit {
    pub fn after(rounds: u32) -> RoundLimit {
        let later = rounds.saturating_sub(1).min(HORIZON);
        RoundLimit { rounds, beyond: Box::new(beyond(|needed, pawns| 1.0 - chance_within(later, needed, pawns))) }
    }

    /// With the King to roll. Its loss is the chance of missing the deadline, and with one round
    /// left that takes no estimate.
    pub fn before_roll(&self, position: &Position, nodes: &mut u64) -> CrossOutlook {
        match self.rounds {
            0 => CrossOutlook::last_round(position, 0.0),
            1 => CrossOutlook::last_round(position, trap_chance(position)),
            _ => CrossOutlook::over_the_dice(position, &self.beyond, nodes),
        }
    }

    /// The chance that the King's turn from `before` to `after` added. Both ends are weighed alike,
    /// so over the dice it averages nothing, however wrong the estimates are.
    pub fn luck(&self, before: &Position, after: &Position) -> f32 {
        let loss = |pawns: u64, king| {
            self.beyond[pawns.count_ones() as usize][usize::from(reachable(before, pawns, king).0)].1
        };
        let mut expected = 0.0;
        Forecast::of(before).for_each(|pawns, king, chance| expected += chance * loss(pawns, king));
        expected - loss(after.pawn_bits(), after.king().bit())
    }
}

/// The chance of the trap within `rounds`, where it takes `needed` on average. A good placement
/// shows in the first round alone, since a King that escapes it leaves a usual one; a bad placement
/// is a wait before the usual chances begin.
fn chance_within(rounds: u32, needed: f32, pawns: usize) -> f32 {
    if pawns == 0 || needed == 0.0 {
        return f32::from(pawns > 0);
    }
    let usual = AFTER_AN_ESCAPE[usize::from(rolls_allowed(pawns as u32)) - 1];
    let wait = needed - 1.0 - usual;
    let (mut chance, mut still_playing) = (0.0, 1.0);
    for (round, eaten) in (0..rounds).zip(all_eaten(pawns)) {
        let trap = (round as f32 - wait).clamp(0.0, if round == 0 { usual } else { 1.0 }) / usual;
        chance += still_playing * trap * (1.0 - eaten);
        still_playing *= 1.0 - trap;
    }
    chance
}

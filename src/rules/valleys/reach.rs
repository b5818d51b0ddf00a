//! Whether an army could ever win, if its enemy did all that it could to help.
//!
//! A player who runs out of time loses only to an army that could. The test looks at the ground alone, and where it is
//! in doubt it says that the army could win.

use super::{Bits, Field, Position, Wide};
use crate::rules::Side;

/// Whether a side has any way of winning by the rules.
pub(in crate::rules) fn can_still_win(position: &Position, side: Side) -> bool {
    let (field, goals) = (position.field(), position.goals());
    let army_region = region_of(field, position.army(side));
    let can_outlast = goals.deadline.is_some_and(|deadline| deadline.winner == side);
    let can_hold = army_region.meets(goals.hold[side]);
    let can_escape = region_of(field, position.leader(side)).meets(goals.escape[side]);

    // Every way of slaying but an arrow needs a neighbouring square, which is in the same region.
    let deadly = army_region | field.within_bowshot(region_of(field, position.archers(side)), position.bow(side));
    // An enemy can be slain if it could walk to a deadly square.
    let unsafe_ground = region_of(field, deadly & field.ground);
    let can_slay_leader = goals.leader[side] && position.leader(!side).meets(unsafe_ground);
    let can_slay_all = (position.army(!side) & !unsafe_ground).is_empty();

    can_outlast || can_hold || can_escape || can_slay_leader || can_slay_all
}

/// The squares that pieces on `start` could walk to if no other piece stood in their way.
fn region_of(field: &Field<Wide>, start: Wide) -> Wide {
    field.rings(start).fold(Wide::EMPTY, |region, ring| region | ring)
}

//! What the computer means to do in one turn of Valleys, by its orders or else by its temperament.
//!
//! A plan only makes some turns appeal more than others. The search still finds what each turn is worth,
//! so a plan gives way to a win, to a loss, and to any gain that is larger than its pull.

use super::bonus::is_ahead;
use super::distances::Distances;
use crate::engine::search::{PIECE, Score};
use crate::engine::{Commander, Orders, Temperament};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Position};

/// What a step is worth to a temperament. It decides between turns that are nearly as good.
const LEANING: Score = PIECE / 10;
/// What a step is worth under orders.
const DUTY: Score = PIECE / 3;
/// What a slaying is worth to a trader, beyond the piece.
const APPETITE: Score = PIECE * 3 / 8;
/// What it is worth to a raider to have a fighter out on its own.
const DARING: Score = PIECE / 6;
/// An army that holds back has been approached once an enemy is so many steps away.
const APPROACHED: Score = 3;
/// A piece that ends its move so near an enemy offers a fight.
const CONTACT: Score = 2;
/// A guard so near its squares is at its post.
const POST: Score = 1;

pub enum Plan {
    /// It takes whichever turn the search likes best.
    None,
    /// Each step toward the targets is worth `weight`.
    March { targets: Distances, weight: Score },
    /// One fighter leaves the others, and goes on toward the prey.
    Raid { prey: Distances },
    /// The pieces stay side by side, and offer no fight.
    CloseRanks { enemies: Distances },
    /// It slays where it can, and otherwise offers a fight.
    Trade { enemies: Distances },
    /// No piece goes nearer the enemy.
    Wait { enemies: Distances },
    /// The pieces stay on or beside the posts.
    Guard { posts: Distances },
}

impl Plan {
    pub fn of<B: Bits>(root: &Position<B>, commander: Commander) -> Plan {
        let ordered = commander.orders.and_then(|orders| Plan::ordered(root, orders));
        let natural = || Plan::natural(root, Temperament::of(commander.level)?);
        ordered.or_else(natural).unwrap_or(Plan::None)
    }

    /// `None` if the orders have run out, or cannot be followed here.
    fn ordered<B: Bits>(root: &Position<B>, orders: Orders) -> Option<Plan> {
        let us = root.to_move();
        let field = root.field();
        let toward = |targets: B| (!targets.is_empty()).then(|| Distances::to(root, targets));
        Some(match orders {
            Orders::Attack => Plan::March { targets: toward(root.army(!us))?, weight: DUTY },
            Orders::HuntLeader => Plan::March { targets: toward(root.leader(!us))?, weight: DUTY },
            Orders::HoldBack => {
                let enemies = toward(root.army(!us)).filter(|enemies| enemies.nearest(root.army(us)) > APPROACHED)?;
                Plan::Wait { enemies }
            }
            Orders::Defend => Plan::Guard { posts: toward(root.goals().hold[!us] | root.goals().escape[!us])? },
            Orders::Guard(squares) => {
                let on_field = squares.iter().filter(|&square| field.contains(square)).collect();
                Plan::Guard { posts: toward(field.bits(on_field) & field.ground)? }
            }
        })
    }

    /// `None` where a temperament would get in the way of winning.
    fn natural<B: Bits>(root: &Position<B>, temperament: Temperament) -> Option<Plan> {
        let us = root.to_move();
        // Against a deadline one side has only to wait, and the other has no time for a detour.
        if root.turns_left().is_some() {
            return None;
        }
        let enemies = Distances::to(root, root.army(!us));
        Some(match temperament {
            Temperament::Presses => Plan::March { targets: enemies, weight: LEANING },
            Temperament::Trades => Plan::Trade { enemies },
            Temperament::HoldsGround if is_ahead(root, us) => return None,
            Temperament::HoldsGround => Plan::CloseRanks { enemies },
            Temperament::Raids if root.archers(!us).is_empty() => Plan::Raid { prey: enemies },
            Temperament::Raids => Plan::Raid { prey: Distances::to(root, root.archers(!us)) },
        })
    }

    /// Whether the army is to stay where it is, so that nothing else may draw it toward the enemy.
    pub const fn stays(&self) -> bool {
        matches!(self, Plan::Wait { .. } | Plan::Guard { .. })
    }

    /// Whether it would rather have fewer pieces on the field.
    pub const fn trades(&self) -> bool {
        matches!(self, Plan::Trade { .. })
    }

    /// How much more than its worth the turn from `root` to `child` appeals.
    pub fn appeal<B: Bits>(&self, root: &Position<B>, child: &Position<B>) -> Score {
        let us = root.to_move();
        match self {
            Plan::None => 0,
            Plan::March { targets, weight } => weight * targets.gain(child, |steps| steps),
            Plan::Raid { prey } => {
                let gain = prey.nearest(root.fighters(us)) - prey.nearest(child.fighters(us));
                let is_alone = child.last_move().len() == 1;
                let breaks_away = Score::from(has_raider(child, us)) - Score::from(has_raider(root, us));
                if is_alone && !has_slain(root, child) { LEANING * gain + DARING * breaks_away } else { 0 }
            }
            Plan::CloseRanks { enemies } => {
                let contacts = enemies.gain(child, |steps| Score::from(steps > CONTACT));
                LEANING * (strays(root, us) - strays(child, us)) - LEANING / 2 * contacts.max(0)
            }
            Plan::Trade { .. } if has_slain(root, child) => APPETITE,
            Plan::Trade { enemies } => LEANING / 2 * enemies.gain(child, |steps| steps.min(CONTACT + 1)),
            Plan::Wait { enemies } => -DUTY * enemies.gain(child, |steps| steps).max(0),
            Plan::Guard { posts } => {
                // Leaving the very square counts double, since the enemy can then step onto it.
                DUTY * posts.gain(child, |steps| if steps == 0 { -1 } else { steps.max(POST) })
            }
        }
    }
}

fn has_slain<B: Bits>(root: &Position<B>, child: &Position<B>) -> bool {
    child.army(!root.to_move()) != root.army(!root.to_move())
}

/// Whether one of a side's fighters has no friend beside it.
fn has_raider<B: Bits>(position: &Position<B>, side: Side) -> bool {
    position.fighters(side).meets(!position.field().around(position.army(side)))
}

/// How many of a side's pieces have fewer than two friends beside them. One with none counts twice.
fn strays<B: Bits>(position: &Position<B>, side: Side) -> Score {
    let army = position.army(side);
    let field = position.field();
    ((army & !field.around(army)).count() + (army & !field.around_several(army)).count()) as Score
}

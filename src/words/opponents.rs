//! What is said of the computer's style, and of its orders.

use crate::catalogue::{all_of, sentences};
use crate::engine::{Level, Orders, Temperament};
use crate::play::{SavedGame, Seat};
use crate::rules::valleys::Bits;
use crate::rules::{GameId, Side};

/// How well a level plays, in a sentence that names it.
pub fn strength(level: Level) -> String {
    tr!(lineup_strength_of, opponent = level, level = level.index() + 1)
}

/// How well a level plays a game, and in Valleys with what style.
pub fn card(game: GameId, level: Level) -> String {
    if game.has_battlefields() { sentences([strength(level).as_str(), style(level)]) } else { strength(level) }
}

fn style(level: Level) -> &'static str {
    match Temperament::of(level) {
        Some(Temperament::Presses) => tr!(style_presses),
        Some(Temperament::HoldsGround) => tr!(style_holds_ground),
        Some(Temperament::Raids) => tr!(style_raids),
        Some(Temperament::Trades) => tr!(style_trades),
        None => tr!(style_best),
    }
}

/// The orders that the computer has for a side of a game, if it has any that it can follow.
pub fn orders(game: &SavedGame, side: Side) -> Option<String> {
    let Seat::Computer(level) = game.seat(side) else { return None };
    let start = game.record.start().as_valleys()?;
    let has_flags = !start.goals().hold[!side].is_empty();
    let has_gates = !start.goals().escape[!side].is_empty();
    Some(match game.orders(side)? {
        Orders::Attack => tr!(orders_attack, opponent = level),
        Orders::HoldBack => tr!(orders_hold_back, opponent = level),
        Orders::HuntLeader if start.leader(!side).is_empty() => return None,
        Orders::HuntLeader => tr!(orders_hunt_leader, opponent = level),
        Orders::Defend if !has_flags && !has_gates => return None,
        Orders::Defend => tr!(orders_defend, opponent = level, is_flag = has_flags),
        Orders::Guard(squares) => tr!(orders_guard, opponent = level, squares = all_of(squares.iter())),
    })
}

/// The name of some orders, or of none, in the designer's list.
pub fn orders_name(orders: Option<Orders>) -> String {
    match orders {
        None => tr!(designer_orders_none).to_owned(),
        Some(Orders::Attack) => tr!(designer_orders_attack).to_owned(),
        Some(Orders::HoldBack) => tr!(designer_orders_hold_back).to_owned(),
        Some(Orders::HuntLeader) => tr!(designer_orders_hunt_leader).to_owned(),
        Some(Orders::Defend) => tr!(designer_orders_defend).to_owned(),
        Some(Orders::Guard(squares)) => tr!(designer_orders_guard, squares = all_of(squares.iter())),
    }
}

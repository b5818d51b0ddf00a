//! What is said beside a game that is being played.

use super::{PlayerName, friend, result};
use crate::play::{Action, Aid, Cost, GameResult, Leaving, Seat};
use crate::rules::{Mover, Turn};
use crate::session::achievements::DeletionPrice;
use crate::session::table::{Price, Table, TableStatus};

/// What is happening at a table, in a few words.
pub fn headline(table: &Table) -> String {
    let game = table.saved();
    match table.status() {
        TableStatus::Inviting => friend::inviting(game).to_owned(),
        TableStatus::Own(_) if game.lone_person().is_some() || table.terms().rounds.is_some() => {
            tr!(table_your_turn).to_owned()
        }
        TableStatus::Own(side) => tr!(game_to_move, opponent = PlayerName::of(game, side)),
        TableStatus::Thinking(level) => tr!(table_thinking, opponent = level),
        TableStatus::Waiting => friend::waiting(game),
        TableStatus::Differing => tr!(friend_boards_differ).to_owned(),
        TableStatus::CatchingUp => catching_up(table),
        TableStatus::Paused if table.awaits_first_roll() => tr!(table_king_first).to_owned(),
        TableStatus::Paused => tr!(table_paused).to_owned(),
        TableStatus::LookingBack if table.game().was_played(game.viewed) => tr!(table_looking_back).to_owned(),
        TableStatus::LookingBack => tr!(table_looking_aside).to_owned(),
        TableStatus::Over(outcome) => result(game, outcome),
    }
}

/// What is about to be shown on a board that is behind the game.
fn catching_up(table: &Table) -> String {
    let game = table.saved();
    let position = table.game().position();
    let Mover::Player(side) = position.mover() else { return tr!(table_king_rolls).to_owned() };
    let must_pass = position.check(&Turn::Pass).is_ok();
    match game.seat(side) {
        _ if must_pass && game.lone_person() == Some(side) => tr!(table_you_pass).to_owned(),
        _ if must_pass => tr!(table_player_passes, opponent = PlayerName::of(game, side)),
        Seat::Computer(level) => tr!(table_thinking, opponent = level),
        Seat::Remote => friend::waiting(game),
        Seat::Person => tr!(table_one_moment).to_owned(),
    }
}

/// The title of the question about an action's price, and the label of the answer that goes ahead.
pub fn question(action: &Action) -> (&'static str, &'static str) {
    match action {
        Action::Use(Aid::Hint) => (tr!(price_hint_title), tr!(price_hint_yes)),
        Action::Use(Aid::Analysis) => (tr!(price_analysis_title), tr!(price_analysis_yes)),
        Action::Use(Aid::Undo | Aid::Hurry) => (tr!(price_undo_title), tr!(price_undo_yes)),
        Action::Offer(_) => (tr!(price_draw_title), tr!(price_draw_yes)),
        _ => (tr!(price_surrender_title), tr!(price_surrender_yes)),
    }
}

pub fn price(price: Price) -> String {
    match price {
        Price::Rating(GameResult::Lost, points) => tr!(price_loss, points = points),
        Price::Rating(_, points) => tr!(price_draw, points = points),
        Price::Help(Cost::Crown) => tr!(price_crown).to_owned(),
        Price::Help(Cost::Stars) => tr!(price_stars).to_owned(),
        Price::Help(Cost::Feats) => tr!(price_feats).to_owned(),
        Price::Defeat => tr!(price_defeat).to_owned(),
        Price::Game => tr!(price_game).to_owned(),
        Price::SharedDraw => tr!(price_shared_draw).to_owned(),
    }
}

pub fn price_of_deleting(price: DeletionPrice) -> String {
    match price {
        DeletionPrice::Rating(points) => tr!(price_deleting, points = points),
        DeletionPrice::Defeat => tr!(price_deleting_battle).to_owned(),
    }
}

/// What a player should know on leaving a game unfinished, if leaving can lose it.
pub fn on_leaving(table: &Table) -> Option<String> {
    match table.terms().leaving {
        Leaving::Free | Leaving::Awaited => None,
        Leaving::Loss => Some(tr!(table_rated_kept).to_owned()),
        Leaving::LossAfter(_) if table.saved().id().is_cooperative() => Some(tr!(table_partner_waits).to_owned()),
        Leaving::LossAfter(wait) => Some(tr!(table_friend_waits, minutes = wait.as_secs() / 60)),
    }
}

/// What a rated game can win and lose.
pub fn stakes(gain: u32, loss: u32) -> String {
    tr!(price_stakes, points = gain, loss = loss)
}

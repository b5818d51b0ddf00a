//! What becomes of an action that is taken at this computer in a game with a friend.
//!
//! A host's action, or one by message, is carried out at once and kept until the friend has it.
//! A guest's action is pending until the host has given it its place.

use crate::play::referee::{self, Foul};
use crate::play::{Action, LinkKind, PlayerAction, SavedGame};

/// More actions than this would not fit in one message.
const MOST_UNSENT: usize = 200;

/// Whether an action is one that is told to the friend.
pub const fn is_shared(action: &Action) -> bool {
    !matches!(action, Action::Use(_) | Action::Abort | Action::ClaimWin)
}

/// The game as it will be once the host has taken all of a guest's pending actions.
pub fn projected(game: &SavedGame) -> SavedGame {
    let mut ahead = game.clone();
    if let Some(exchange) = &game.exchange
        && let Some(you) = game.lone_person()
    {
        for action in exchange.pending() {
            // One that is no longer allowed will be dropped when it comes to be sent.
            let _ = referee::apply(&mut ahead, &PlayerAction(you, action.clone()));
        }
    }
    ahead
}

/// Says whether an action may be taken at this computer now.
pub fn check(game: &SavedGame, player_action: &PlayerAction) -> Result<(), Foul> {
    let PlayerAction(side, action) = player_action;
    let Some(exchange) = game.exchange.as_ref().filter(|_| is_shared(action)) else {
        return referee::check(game, player_action);
    };
    if game.lone_person() != Some(*side) || exchange.unconfirmed.len() + exchange.pending().len() >= MOST_UNSENT {
        return Err(Foul::NotAllowed);
    }
    if exchange.pending().is_empty() {
        return referee::check(game, player_action);
    }
    let ahead = projected(game);
    let is_elsewhere = ahead.played != game.played || ahead.seed != game.seed || !referee::has_begun(game);
    // A turn is made on the board that the player sees, and nothing is done in a game that is not yet theirs.
    if (is_elsewhere && is_about_the_board(action)) || ahead.seed != game.seed {
        return Err(Foul::NotAllowed);
    }
    referee::check(&ahead, player_action)
}

const fn is_about_the_board(action: &Action) -> bool {
    matches!(action, Action::Turn(..) | Action::RunOutOfTime)
}

/// Takes an action of the player at this computer. After an agreed rematch, the finished game is given back.
pub fn act(game: &mut SavedGame, player_action: PlayerAction) -> Result<Option<SavedGame>, Foul> {
    check(game, &player_action)?;
    let Some(exchange) = game.exchange.as_mut().filter(|_| is_shared(&player_action.1)) else {
        return referee::apply(game, &player_action);
    };
    match &mut exchange.kind {
        LinkKind::Guest { pending } => {
            pending.push(player_action.1);
            return Ok(None);
        }
        LinkKind::Message { is_sent, .. } => *is_sent = false,
        LinkKind::Host => {}
    }
    append(game, player_action)
}

/// Carries out an action, and keeps it until the friend is known to have it.
pub(super) fn append(game: &mut SavedGame, player_action: PlayerAction) -> Result<Option<SavedGame>, Foul> {
    let finished = referee::apply(game, &player_action)?;
    if let Some(exchange) = &mut game.exchange {
        exchange.unconfirmed.push(player_action);
    }
    Ok(finished)
}

/// Drops the pending actions that no longer make sense after an action. `has_moved_on` if the board changed.
///
/// Each is judged only when it comes to be sent, since the ones before it may yet come to nothing.
pub(super) fn review_pending(game: &mut SavedGame, has_moved_on: bool) {
    let Some(you) = game.lone_person() else { return };
    let mut kept = game.exchange.as_ref().map_or_else(Vec::new, |exchange| exchange.pending().to_vec());
    if has_moved_on {
        kept.retain(|action| !is_about_the_board(action));
    }
    let is_refused = |action: &&Action| referee::check(game, &PlayerAction(you, (*action).clone())).is_err();
    let refused = kept.iter().take_while(is_refused).count();
    if let Some(LinkKind::Guest { pending }) = game.exchange.as_mut().map(|exchange| &mut exchange.kind) {
        *pending = kept.split_off(refused);
    }
}

/// Whether a live game is held up by the friend alone, so that it could be ended without them.
pub fn is_held_up_by_friend(game: &SavedGame) -> bool {
    let Some(you) = game.lone_person().filter(|_| game.is_live() && referee::has_begun(game)) else { return false };
    let ahead = projected(game);
    if ahead.is_finished() || ahead.seed != game.seed {
        return game.awaits_friend();
    }
    referee::check(&ahead, &PlayerAction(you, Action::ClaimWin)).is_ok()
}

/// Ends a live game without the friend, who has left it. If it is unfinished, the player here claims the win.
///
/// A friend who comes back is sent the game as it ended.
pub fn stop_waiting(game: &mut SavedGame) {
    let Some(you) = game.lone_person().filter(|_| is_held_up_by_friend(game)) else { return };
    // A rematch cannot begin without the friend.
    if !game.is_finished() {
        *game = projected(game);
    }
    if !game.is_finished() {
        referee::apply(game, &PlayerAction(you, Action::ClaimWin)).expect("the game is held up by the friend");
    }
    game.offer = None;
    if let Some(exchange) = &mut game.exchange {
        exchange.unconfirmed.clear();
        if let LinkKind::Guest { pending } = &mut exchange.kind {
            pending.clear();
        }
    }
}

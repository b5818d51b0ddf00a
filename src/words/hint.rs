//! What a hint says. The board shows its turn, so the words give only the idea.

use super::{PlayerName, Viewpoint, reasons};
use crate::catalogue::sentences;
use crate::play::SavedGame;
use crate::rules::Turn;
use crate::session::help::Advice;

pub fn hint(game: &SavedGame, advice: &Advice) -> String {
    if !advice.begun.is_empty() {
        let is_finished = advice.turn == Turn::moving(advice.begun);
        return if is_finished { tr!(hint_end_turn) } else { tr!(hint_finish) }.to_owned();
    }
    let Some(reason) = &advice.reason else { return tr!(hint_try).to_owned() };
    let viewpoint = Viewpoint::player(reason.side, &PlayerName::of(game, !reason.side));
    sentences([tr!(hint_try), &reasons::sentence(reason, &viewpoint)])
}

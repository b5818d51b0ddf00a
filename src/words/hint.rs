//! What a hint says. The board shows its turn, so the words give only the idea.

use super::{PlayerName, Viewpoint, advice, reasons};
use crate::catalogue::sentences;
use crate::engine::review::Idea;
use crate::play::SavedGame;
use crate::rules::Turn;
use crate::session::help::Advice;

pub fn hint(game: &SavedGame, advice: &Advice) -> String {
    if !advice.begun.is_empty() {
        let is_finished = advice.turn == Turn::moving(advice.begun);
        return if is_finished { tr!(hint_end_turn) } else { tr!(hint_finish) }.to_owned();
    }
    let opening = if advice.turn.legs().len() > 1 { tr!(hint_try_both) } else { tr!(hint_try) };
    let Some(reason) = &advice.reason else { return opening.to_owned() };
    let viewpoint = Viewpoint::player(reason.side, &PlayerName::of(game, !reason.side));
    let why = match &reason.idea {
        Idea::Cooperates(purpose) => advice::visible_purpose(purpose),
        _ => reasons::sentence(reason, &viewpoint),
    };
    sentences([opening, &why])
}

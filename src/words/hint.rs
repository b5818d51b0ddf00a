//! What a hint says. The board shows its turn, so the words give only the idea.

use super::{PlayerName, Viewpoint, reasons};
use crate::catalogue::sentences;
use crate::play::SavedGame;
use crate::session::help::Advice;

pub fn hint(game: &SavedGame, advice: &Advice) -> String {
    let Some(reason) = &advice.reason else { return tr!(hint_try).to_owned() };
    let viewpoint = Viewpoint::player(reason.side, &PlayerName::of(game, !reason.side));
    sentences([tr!(hint_try), &reasons::sentence(reason, &viewpoint)])
}

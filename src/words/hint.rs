//! What a hint says. The board shows its turn, so the words give only the idea.

use super::{PlayerName, advice};
use crate::catalogue::sentences;
use crate::engine::review::Merit;
use crate::play::SavedGame;
use crate::session::help::Advice;

pub fn hint(game: &SavedGame, advice: &Advice) -> String {
    let opponent = PlayerName::of(game, !advice.side);
    let idea = advice.merit.as_ref().map(|idea| merit(idea, &opponent));
    sentences([tr!(hint_try), &idea.unwrap_or_default()])
}

/// Why a turn is good.
pub fn merit(merit: &Merit, opponent: &PlayerName) -> String {
    match merit {
        Merit::Wins(Some(end)) if end.turns.len() == 1 => tr!(hint_wins_now).to_owned(),
        Merit::Wins(_) => tr!(hint_wins_later).to_owned(),
        Merit::HoldsOut => tr!(hint_holds_out, opponent = opponent),
        Merit::Parries => tr!(hint_parries, opponent = opponent),
        Merit::Gains(trade) => match trade.losses(!trade.side).next() {
            Some(death) => tr!(hint_gains, opponent = opponent, piece = death.victim.kind),
            None => tr!(hint_prepares).to_owned(),
        },
        Merit::Saves(saved) => tr!(hint_saves, piece = saved.kind, square = saved.square),
        Merit::TakesAim(targets) => tr!(hint_takes_aim, count = targets.len()),
        Merit::Prepares => tr!(hint_prepares).to_owned(),
        Merit::Cooperates(purpose) => advice::purpose(purpose),
    }
}

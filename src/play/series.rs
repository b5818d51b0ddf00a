//! A match of several games: its running score, and the game that comes next.

use std::sync::Arc;

use super::game::{MatchScore, SavedGame};
use super::heading::{Heading, Headline};
use super::mode::Mode;
use crate::record::Record;
use crate::rules::{BySide, Side, Verdict};

/// The score of the match, with this game if it is over.
pub fn match_score(game: &SavedGame) -> MatchScore {
    let mut score = game.earlier_score;
    let Some(outcome) = game.outcome() else { return score };
    let count = match outcome.verdict() {
        Verdict::Win(Side::White) | Verdict::BothWin => &mut score.white,
        Verdict::Win(Side::Black) | Verdict::BothLose => &mut score.black,
        Verdict::Draw => &mut score.drawn,
    };
    *count = count.saturating_add(1);
    score
}

/// The same game afresh, with its dice and the computer's choices from `seed`. It is linked to no friend yet.
///
/// A battle or a challenge is tried again as it was. Otherwise the score is carried on, and the players change seats,
/// except that a person keeps their seat beside the computer in King's Cross.
pub fn rematch(game: &SavedGame, seed: u64) -> SavedGame {
    let mut next = game.study_of(Record::new(*game.record.start()));
    next.seats = game.seats;
    next.mode = game.mode.clone();
    next.clock = game.clock;
    next.seed = seed;
    match game.mode {
        Mode::Battle(_) | Mode::Challenge(_, None) | Mode::Conquest(_) => return next,
        Mode::Challenge(_, Some(_)) => return SavedGame { seed: game.seed, ..next },
        Mode::Casual | Mode::Rated | Mode::Friendly | Mode::Trial => {}
    }
    let are_partners = game.id().is_cooperative();
    let keep_seats = are_partners && game.computer().is_some();
    let last_side = |side: Side| if keep_seats { side } else { !side };
    next.seats = Some(BySide::from_fn(|side| game.seat(last_side(side))));
    let mut heading = Heading::default();
    for side in Side::ALL {
        heading[Headline::Name(side)].clone_from(&game.heading[Headline::Name(last_side(side))]);
    }
    next.heading = Arc::new(heading);
    let score = match_score(game);
    next.earlier_score =
        if are_partners { score } else { MatchScore { white: score.black, black: score.white, ..score } };
    next
}

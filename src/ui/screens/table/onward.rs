//! The ways on from a finished game to the next one.

use super::TableScreen;
use super::parts::TableParts;
use crate::engine::Level;
use crate::play::conquest::ConquestId;
use crate::play::{GameResult, HouseRules, ItemId, Mode, PackId, SavedGame, Seat, rematch};
use crate::rules::BySide;
use crate::session::table::Reward;
use crate::session::{agenda, new_game, rating, surroundings};
use crate::ui::shell::Route;

/// What a finished game leads on to. Only a conquest goes on after a loss.
pub(super) enum Onward {
    /// The page of the pack that has this item.
    Pack(ItemId),
    Conquest(ConquestId),
    NextChallenge,
    NextLevel(Level),
}

impl Onward {
    pub fn label(&self) -> String {
        match self {
            Onward::Pack(item) if matches!(item.pack(), PackId::Shipped(_)) => tr!(result_to_campaign).to_owned(),
            Onward::Pack(_) => tr!(pack_go_on).to_owned(),
            Onward::Conquest(_) => tr!(conquest_go_on).to_owned(),
            Onward::NextChallenge => tr!(result_next_challenge).to_owned(),
            Onward::NextLevel(level) => tr!(result_next_level, opponent = *level),
        }
    }
}

impl TableScreen {
    pub(super) fn onward(&self) -> Option<Onward> {
        match *self.table.reward()? {
            Reward::Conquest(battle, _) => Some(Onward::Conquest(battle.conquest)),
            _ if self.result() != Some(GameResult::Won) => None,
            Reward::Crowns(ref battle, _) => Some(Onward::Pack(battle.item_id().clone())),
            Reward::Assessing | Reward::Stars(_) => match &self.table.saved().mode {
                Mode::Challenge(challenge, _) if matches!(challenge.id.pack(), PackId::Made(_)) => {
                    Some(Onward::Pack(challenge.id.clone()))
                }
                _ => Some(Onward::NextChallenge),
            },
            Reward::StepUp(level) => Some(Onward::NextLevel(level)),
            Reward::Rating(_) | Reward::Score(..) => None,
        }
    }

    /// Begins another game of the same kind: the next rated game, or a rematch.
    pub(super) fn play_again(&self, parts: &mut TableParts) {
        let game = self.table.saved();
        let seed = surroundings::new_seed();
        if game.mode != Mode::Rated {
            return begin(parts, self.table.rematch_by_message(seed).unwrap_or_else(|| rematch(game, seed)));
        }
        if parts.achievements.progress().has_rated_in_play(game.id()) {
            return parts.requests.start_over(Route::Rated);
        }
        let next = rating::next_game(game.id(), parts.achievements.progress(), HouseRules::of(game.has_customs()));
        begin(parts, SavedGame { seed, clock: game.clock, ..next });
    }

    pub(super) fn go_onward(&self, parts: &mut TableParts) {
        match self.onward() {
            Some(Onward::Pack(item)) => parts.requests.go_on_after(&item),
            Some(Onward::Conquest(id)) => parts.requests.start_over(Route::Conquest(Some(id))),
            Some(Onward::NextChallenge) => match agenda::next_challenge(parts.achievements.progress()) {
                Some(challenge) => begin(parts, agenda::challenge_game(challenge, None)),
                None => parts.requests.start_over(Route::challenges()),
            },
            Some(Onward::NextLevel(level)) => {
                let mut next = rematch(self.table.saved(), surroundings::new_seed());
                let raised = |seat| if seat == Seat::Person { seat } else { Seat::Computer(level) };
                next.seats = Some(BySide::from_fn(|side| raised(next.seat(side))));
                // A new opponent is a new match.
                next.earlier_score = Default::default();
                new_game::choose_level(next.id(), parts.settings, level);
                begin(parts, next);
            }
            None => {}
        }
    }
}

fn begin(parts: &mut TableParts, game: SavedGame) {
    parts.requests.replace(Route::play(parts.documents.new_game(game)));
}

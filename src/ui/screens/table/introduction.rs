//! What the coach points out before a player's first move against, or beside, the computer.

use super::TableScreen;
use crate::play::{MatchScore, SavedGame, Terms, referee};
use crate::record::NodeId;
use crate::rules::{Mover, Side};
use crate::session::table::TableStatus;
use crate::store::Settings;
use crate::ui::views::{self, Introduction};

/// The side to which the game is introduced. A match is introduced only once.
fn newcomer(game: &SavedGame, settings: &Settings) -> Option<Side> {
    let you = game.lone_person()?;
    let is_coached = settings.coach && Terms::of(game).allows_coach() && game.computer().is_some();
    let is_fresh = game.earlier_score == MatchScore::default() && !game.assisted && !referee::has_moved(game, you);
    (is_coached && is_fresh).then_some(you)
}

/// Whether the dice wait for the player, who would otherwise never see the board as it starts.
pub(super) fn holds_first_roll(game: &SavedGame, settings: &Settings) -> bool {
    newcomer(game, settings).is_some() && game.played == NodeId::ROOT && game.position().mover() == Mover::Dice
}

impl TableScreen {
    pub(super) fn introduction(&self, settings: &Settings) -> Introduction {
        let is_waiting = self.is_own_turn() || self.table.status() == TableStatus::Paused;
        match newcomer(self.table.saved(), settings) {
            Some(you) if is_waiting => {
                let game = self.table.game();
                views::of(game.id()).introduce(game.position(), you)
            }
            _ => Introduction::default(),
        }
    }
}

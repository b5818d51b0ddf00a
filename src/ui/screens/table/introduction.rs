//! What is pointed out to a player who is new to something.
//!
//! The coach introduces a game as it begins against, or beside, the computer. A battle that teaches an idea does so
//! with or without the coach, and lights the idea on each turn that can use it, until the player has.

use super::TableScreen;
use crate::play::{MatchScore, Mode, SavedGame, Tactic, Terms, referee};
use crate::record::NodeId;
use crate::rules::{Mover, Position, Side, SquareSet};
use crate::session::table::TableStatus;
use crate::store::Settings;
use crate::ui::board::Mark;
use crate::ui::views::{self, Introduction};
use crate::words;

/// For how many moves a newcomer is told how pieces fight.
const REMARK_MOVES: usize = 3;

/// The squares that show a battle's idea. Finding them tries every turn, so it is done once for each place.
#[derive(Default)]
pub(super) struct IdeaExample {
    found_at: Option<(NodeId, Position)>,
    squares: Option<SquareSet>,
}

impl IdeaExample {
    pub fn follow(&mut self, game: &SavedGame) {
        let place = Some((game.played, *game.position()));
        if self.found_at == place {
            return;
        }
        self.found_at = place;
        self.squares = taught(game).and_then(|(tactic, you)| {
            let is_due =
                game.position().mover().side() == Some(you) && !tactic.was_used(&game.record, game.played, you);
            if is_due { tactic.example(game.position()) } else { None }
        });
    }
}

/// The idea of the game's battle, and the side that is to learn it.
fn taught(game: &SavedGame) -> Option<(Tactic, Side)> {
    let Mode::Battle(battle) = &game.mode else { return None };
    Some((battle.teaches()?, battle.side()))
}

/// The side to which the game is introduced. A match is introduced only once.
fn newcomer(game: &SavedGame, settings: &Settings) -> Option<Side> {
    let you = game.lone_person()?;
    let is_coached = settings.coach && Terms::of(game).allows_coach() && game.computer().is_some();
    let is_fresh = game.earlier_score == MatchScore::default() && !game.assisted;
    (is_coached && is_fresh).then_some(you)
}

/// Whether the remark on how pieces fight is still of use. The armies take some moves to meet.
fn awaits_first_fight(game: &SavedGame, you: Side) -> bool {
    let count = |position: &Position| position.diagram().pieces().count();
    let is_whole = count(game.position()) == count(game.record.start());
    game.position().game().has_slayings() && is_whole && referee::moves_made(game, you) < REMARK_MOVES
}

/// Whether the dice wait for the player, who would otherwise never see the board as it starts.
pub(super) fn holds_first_roll(game: &SavedGame, settings: &Settings) -> bool {
    newcomer(game, settings).is_some() && game.played == NodeId::ROOT && game.position().mover() == Mover::Dice
}

impl TableScreen {
    pub(super) fn introduction(&self, settings: &Settings) -> Introduction {
        if let Some((tactic, you)) = taught(self.table.saved()) {
            return self.introduce_idea(tactic, you);
        }
        let is_waiting = self.is_own_turn() || self.table.status() == TableStatus::Paused;
        let game = self.table.saved();
        let introduce = |you| views::of(game.id()).introduce(game.position(), you);
        match newcomer(game, settings).filter(|_| is_waiting) {
            Some(you) if !referee::has_moved(game, you) => introduce(you),
            Some(you) if awaits_first_fight(game, you) => Introduction { marks: Vec::new(), ..introduce(you) },
            _ => Introduction::default(),
        }
    }

    /// Whether the battle's idea is lit. Its sentence then takes the room of lesser ones in the panel.
    pub(super) fn is_idea_lit(&self) -> bool {
        self.idea.squares.is_some() && self.is_own_turn() && self.advice().is_none()
    }

    /// A hint lights squares of its own, so the idea gives way to it.
    fn introduce_idea(&self, tactic: Tactic, you: Side) -> Introduction {
        let game = self.table.saved();
        let mut introduction = Introduction::default();
        if !self.is_own_turn() || self.advice().is_some() {
            return introduction;
        }
        if !referee::has_moved(game, you) {
            introduction.marks = views::of(game.id()).introduce(game.position(), you).marks;
            introduction.remark = words::tactics::opening(tactic);
        }
        if let Some(squares) = self.idea.squares {
            introduction.marks.extend(squares.iter().map(Mark::Lit));
            introduction.remark = words::tactics::shown(tactic, game.position().custom(you));
        }
        introduction
    }
}

//! The end of a game: what it has earned, and the ways on to the next one.

use egui::Ui;

use super::TableScreen;
use super::banner::Epilogue;
use super::parts::TableParts;
use crate::engine::Level;
use crate::play::{Battle, Crown, GameResult, Mode, SavedGame, Seat, rematch};
use crate::rules::{BySide, Outcome};
use crate::session::achievements::Placing;
use crate::session::table::Reward;
use crate::session::{ChangeKind, agenda, new_game, rating, surroundings};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::{Command, Route};
use crate::words;

/// What a won game leads on to.
#[derive(Clone, Copy)]
pub(super) enum Onward {
    Map(&'static Battle),
    NextChallenge,
    NextLevel(Level),
}

impl TableScreen {
    pub(super) fn onward(&self) -> Option<Onward> {
        if self.result() != Some(GameResult::Won) {
            return None;
        }
        match *self.table.reward()? {
            Reward::Crowns(battle, _) => Some(Onward::Map(battle)),
            Reward::Assessing | Reward::Stars(_) => Some(Onward::NextChallenge),
            Reward::StepUp(level) => Some(Onward::NextLevel(level)),
            Reward::Rating(_) | Reward::Score(..) => None,
        }
    }

    /// Whether the game is a task, which is tried again until it is done.
    fn is_task(&self) -> bool {
        matches!(self.table.reward(), Some(Reward::Crowns(..) | Reward::Assessing | Reward::Stars(_)))
    }

    /// The main way on from a finished game: its label and its command.
    fn main_way_on(&self) -> (&'static str, Command) {
        match self.onward() {
            Some(Onward::Map(_)) => ("To the map", Command::Onward),
            Some(Onward::NextChallenge) => ("Next", Command::Onward),
            Some(Onward::NextLevel(_)) => ("Next level", Command::Onward),
            None if self.is_task() => ("Try again", Command::Rematch),
            None if matches!(self.table.reward(), Some(Reward::Rating(_))) => ("Next game", Command::Rematch),
            None => ("Rematch", Command::Rematch),
        }
    }

    /// The button that takes the place of Surrender once there is nothing to give up.
    pub(super) fn button_after_the_end(&self) -> Option<(ActionButton<'static>, Command)> {
        if self.is_task() {
            return self.onward().map(|_| (ActionButton::new("Once more"), Command::Rematch));
        }
        let is_free_choice = self.is_offered(Command::SetUp) && !matches!(self.table.reward(), Some(Reward::Rating(_)));
        is_free_choice.then(|| (ActionButton::new("New set-up").icon(Icon::PLUS), Command::SetUp))
    }

    pub(super) fn epilogue(&self) -> Epilogue {
        let is_lost_to_computer = self.result() == Some(GameResult::Lost) && self.table.saved().computer().is_some();
        let next = match self.main_way_on() {
            next @ (_, Command::Onward) => next,
            next if self.is_task() => next,
            _ if is_lost_to_computer && self.is_offered(Command::Review) => ("See why", Command::Review),
            _ if self.is_offered(Command::Rematch) && !self.table.saved().awaits_friend() => {
                ("Play again", Command::Rematch)
            }
            _ => ("Review", Command::Review),
        };
        let mut epilogue = Epilogue { summary: None, medals: None, next };
        match self.table.reward() {
            Some(&Reward::Rating(change)) => epilogue.summary = Some(words::agenda::rating_change(change)),
            Some(Reward::Crowns(_, crowns)) if !crowns.is_empty() => {
                epilogue.medals = Some((Icon::CROWN, crowns.len() as u8))
            }
            Some(Reward::Stars(assessment)) if self.result() == Some(GameResult::Won) => {
                epilogue.medals = Some((Icon::STAR, assessment.stars.count()));
            }
            _ => {}
        }
        epilogue
    }

    pub(super) fn show_ending(&self, ui: &mut Ui, outcome: Outcome) {
        match self.table.reward() {
            Some(&Reward::Score(score, _)) => {
                announce(&ui.label(format!("Walled in on four sides: {}.", words::review::score(score))));
            }
            Some(Reward::Assessing | Reward::Stars(_)) => {}
            _ => announce(&ui.label(words::sentence(outcome))),
        }
        if self.table.next_undo() == Some(ChangeKind::Stoppage) {
            caption(ui, "Undo takes that back.");
        }
        if let Some(par) = self.table.par() {
            caption(ui, format!("The computer, with the same dice: {}.", words::review::score(par)));
        }
        if let Some(reward) = self.table.reward() {
            show_reward(ui, reward, self.table.saved());
        }
    }

    pub(super) fn show_next_steps(&self, ui: &mut Ui, parts: &mut TableParts) {
        let (label, command) = self.main_way_on();
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            parts.requests.button(
                ui,
                ActionButton::new(label).primary().width(width),
                command,
                self.is_offered(command),
            );
            parts.requests.button(
                ui,
                ActionButton::new("Review").width(width),
                Command::Review,
                self.is_offered(Command::Review),
            );
        });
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
        begin(
            parts,
            SavedGame { seed, clock: game.clock, ..rating::next_game(game.id(), parts.achievements.progress()) },
        );
    }

    pub(super) fn go_onward(&self, parts: &mut TableParts) {
        match self.onward() {
            Some(Onward::Map(battle)) => parts.requests.start_over(Route::Campaign(Some(battle))),
            Some(Onward::NextChallenge) => match agenda::next_challenge(parts.achievements.progress()) {
                Some(challenge) => begin(parts, agenda::challenge_game(challenge, None)),
                None => parts.requests.start_over(Route::Challenges),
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

fn show_reward(ui: &mut Ui, reward: &Reward, game: &SavedGame) {
    let congratulate = |ui: &mut Ui, text: &str| announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, text));
    match *reward {
        Reward::Rating(change) => announce(&ui.label(bold(words::agenda::rating_change(change), 14.0))),
        Reward::StepUp(level) => congratulate(ui, &words::agenda::step_up(level)),
        Reward::Score(_, Some(Placing::Best)) => congratulate(ui, &words::play::placing(Placing::Best)),
        Reward::Score(_, Some(placing)) => {
            caption(ui, words::play::placing(placing));
        }
        Reward::Score(_, None) => {}
        Reward::Crowns(battle, ref crowns) if crowns.is_empty() => {
            caption(ui, battle.idea());
        }
        Reward::Crowns(battle, ref crowns) => {
            for crown in Crown::ALL {
                medals::condition(ui, Icon::CROWN, crowns.contains(&crown), &words::agenda::crown(battle, crown));
            }
        }
        Reward::Assessing => {
            ui.weak("Weighing your turns…");
        }
        Reward::Stars(ref assessment) => {
            announce(&ui.label(words::challenge::assessment(assessment)));
            let count = assessment.stars.count();
            if count > 0 {
                let why = if game.assisted { ", the most with a hint or analysis" } else { "" };
                medals::condition(ui, Icon::STAR, true, &format!("{}{why}", words::counted(count, "star")));
            }
        }
    }
}

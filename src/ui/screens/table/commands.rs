//! The commands of the table's screen: which are on offer, which have buttons, and what each does.

use egui::Ui;

use super::TableScreen;
use super::parts::TableParts;
use super::price::{PriceQuestion, PricedChoice};
use crate::play::{Action, Aid, Offer, Permission};
use crate::record::NodeId;
use crate::record::notes::Drawing;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Activity, Command, Route};
use crate::ui::views::turn_list;
use crate::words;

impl TableScreen {
    /// Whether the coach is holding a turn back.
    fn is_coached(&self) -> bool {
        self.table.help().proposed().is_some()
    }

    /// Whether there is something to take back that is not yet in the game.
    fn has_draft(&self) -> bool {
        self.is_coached() || self.table.premove().is_some() || !self.board.entry().done().is_empty()
    }

    /// The action that a command asks of the referee, if it asks for one.
    fn action_of(&self, command: Command) -> Option<Action> {
        let terms = self.table.terms();
        Some(match command {
            Command::Undo if self.has_draft() || self.table.can_retract() => return None,
            Command::Undo if terms.undo == Permission::WithConsent => Action::Offer(Offer::Takeback),
            Command::Undo if self.table.next_undo().is_some_and(|kind| kind.is_play()) => Action::Use(Aid::Undo),
            Command::Hint => Action::Use(Aid::Hint),
            Command::Analyse | Command::Review => Action::Use(Aid::Analysis),
            Command::AllowHelp => Action::Offer(Offer::Help),
            Command::OfferDraw => Action::Offer(Offer::Draw),
            Command::Rematch if self.table.saved().is_live() => Action::Offer(Offer::Rematch),
            Command::Surrender => Action::Surrender,
            Command::Abort => Action::Abort,
            _ => return None,
        })
    }

    pub(super) fn is_offered(&self, command: Command) -> bool {
        let table = &self.table;
        match (command, self.action_of(command)) {
            (Command::TakeBack | Command::EndTurn, _) if self.is_coached() => true,
            (Command::EndTurn, _) if table.invitation().is_some() || table.awaits_first_roll() => true,
            (Command::TakeBack, _) if table.premove().is_some() => true,
            (Command::Undo, None) => {
                self.has_draft()
                    || table.can_retract()
                    || table.next_undo().is_some()
                    || self.is_offered(Command::TakeBack)
            }
            (Command::Redo, _) => table.next_redo().is_some(),
            (Command::Hint, _) => table.can_ask_for_hint(),
            (Command::Analyse, _) => table.permits(Aid::Analysis),
            (Command::Review, _) => table.permits(Aid::Analysis) && table.game().played() != NodeId::ROOT,
            // These lead to the engine by other doors, so they wait until analysis has no price.
            (Command::EditPosition, _) => table.is_free(Aid::Analysis),
            (Command::MoveNow, _) => table.can_hurry(),
            (Command::OfferDraw, _) => table.can_offer_draw(),
            (Command::Surrender, _) if table.who_may(&Action::Abort).is_some() => false,
            (_, Some(Action::Use(aid))) => table.permits(aid),
            (_, Some(action)) => table.who_may(&action).is_some(),
            (Command::Rematch, None) if table.saved().is_by_message() => table.saved().is_settled(),
            (Command::Rematch | Command::SetUp, None) => table.terms().rematch == Permission::Free,
            (Command::Onward, _) => self.onward().is_some(),
            (Command::Draw, _) => table.takes_drawings() && !self.board.entry().is_begun(),
            (Command::Go(step), _) => table.game().after(step).is_some(),
            _ => self.accepts_turns() && self.board.offers(command),
        }
    }

    /// Does what the player has chosen, or first tells them its price.
    pub(super) fn choose(&mut self, choice: PricedChoice, parts: &mut TableParts) {
        let action = match &choice {
            PricedChoice::Command(command) => self.action_of(*command),
            PricedChoice::PlayFromViewed | PricedChoice::PlayFromLine(_) => Some(Action::Use(Aid::Undo)),
        };
        if let Some(action) = action
            && let Some(price) = self.table.price(&action, parts.achievements.progress())
        {
            self.question = Some(PriceQuestion::new(choice, &action, price));
        } else {
            self.carry_out(choice, parts);
        }
    }

    pub(super) fn carry_out(&mut self, choice: PricedChoice, parts: &mut TableParts) {
        match choice {
            PricedChoice::Command(command) => self.run_command(command, parts),
            PricedChoice::PlayFromViewed => self.table.play_from_viewed(),
            PricedChoice::PlayFromLine(line) => self.table.play_from_line(&line),
        }
        // The table may have work to start, or a result to enter.
        parts.jobs.wake();
    }

    fn run_command(&mut self, command: Command, parts: &mut TableParts) {
        match (command, self.action_of(command)) {
            (Command::Undo | Command::TakeBack | Command::EndTurn, _) if self.is_coached() => self.table.heed_coach(),
            (Command::EndTurn, _) if self.table.invitation().is_some() => self.copy_invitation(parts),
            (Command::EndTurn, _) if self.table.awaits_first_roll() => self.table.play_on(),
            (Command::Undo | Command::TakeBack, _) if self.table.premove().is_some() => self.table.cancel_premove(),
            (Command::Undo, None | Some(Action::Use(_))) => self.undo(parts),
            (Command::Redo, _) => self.redo(parts),
            (Command::Hint, _) => {
                if !self.board.entry().done().is_empty() && !self.table.hints_at_half_turns() {
                    parts.requests.confirm(tr!(hint_took_back));
                    self.board.cancel_entry();
                }
                self.board.let_go();
                self.table.ask_for_hint(&parts.engines.launcher(), self.board.entry());
            }
            (Command::Analyse, _) => self.analyse(parts),
            (Command::Review, _) => {
                self.analyse(parts);
                parts.requests.run(command);
            }
            (Command::MoveNow, _) => self.table.hurry(),
            (Command::Abort, _) => {
                self.table.choose(Action::Abort);
                parts.requests.confirm(tr!(table_called_off));
                parts.requests.run(Command::Back);
            }
            (_, Some(action)) => self.table.choose(action),
            (Command::Rematch, None) => self.play_again(parts),
            (Command::Onward, _) => self.go_onward(parts),
            (Command::SetUp, _) => parts.requests.replace(Route::SetUp(self.table.game().id())),
            (Command::Draw, _) => {
                if let Some((from, to)) = self.board.board.draw_at_cursor() {
                    self.table.draw(Drawing::between(from, to));
                }
            }
            (Command::Go(step), _) => {
                if let Some(node) = self.table.game().after(step) {
                    self.table.view(node);
                }
            }
            _ => self.board.run(command),
        }
    }

    fn undo(&mut self, parts: &mut TableParts) {
        if self.has_draft() {
            self.board.run(Command::TakeBack);
        } else if self.table.can_retract() {
            self.table.retract();
        } else if let Some(kind) = self.table.next_undo() {
            // What was done in analysis may not show on this board.
            if !kind.is_play() {
                parts.requests.confirm(words::history::undone(kind));
            }
            self.table.undo();
        } else {
            self.board.run(Command::TakeBack);
        }
    }

    fn redo(&mut self, parts: &mut TableParts) {
        if let Some(kind) = self.table.next_redo().filter(|kind| !kind.is_play()) {
            parts.requests.confirm(words::history::redone(kind));
        }
        self.table.redo();
    }

    /// Takes the game to the analysis board.
    ///
    /// A game whose turns stand for good goes on underneath a copy. Undo could never get back past those turns to
    /// what had been done in between.
    fn analyse(&mut self, parts: &mut TableParts) {
        if !self.table.use_aid(Aid::Analysis) {
            return;
        }
        let game = self.table.saved();
        if game.is_settled() || self.table.permits(Aid::Undo) {
            return parts.requests.switch(Activity::StudyingAside);
        }
        let mut copy = game.study_of(game.record.clone());
        copy.viewed = game.viewed;
        parts.requests.push(Route::analysis(parts.documents.new_game(copy), Some(self.board.board.orientation)));
    }

    /// The rows of buttons. What the game's terms never allow is left out.
    fn buttons(&self) -> [Vec<(ActionButton<'static>, Command)>; 2] {
        let terms = self.table.terms();
        let game = self.table.saved();
        let with_icon = |icon, command: Command| (ActionButton::new(command.label()).icon(icon), command);
        let plain = |label, command: Command| (ActionButton::new(label), command);
        let quiet = |label, command: Command| (ActionButton::new(label).quiet(), command);
        let mut aids = Vec::new();
        let mut ends = Vec::new();

        if terms.undo.is_own_choice() {
            aids.push(with_icon(Icon::UNDO, Command::Undo));
            aids.push(with_icon(Icon::REDO, Command::Redo));
        }
        if game.is_finished() || !game.has_person() {
            if terms.analysis.is_own_choice() {
                aids.push(plain(Command::Analyse.label(), Command::Analyse));
            }
            return [aids, ends];
        }
        if terms.undo == Permission::WithConsent {
            aids.push(plain(tr!(table_ask_to_undo), Command::Undo));
        } else if game.exchange.is_some() {
            aids.push(with_icon(Icon::UNDO, Command::Undo));
        }
        if terms.hints == Permission::WithConsent {
            aids.push(plain(tr!(table_ask_for_hints), Command::AllowHelp));
        } else if terms.hints.is_own_choice() {
            aids.push(with_icon(Icon::HINT, Command::Hint));
        }

        if self.is_offered(Command::Abort) {
            ends.push(quiet(tr!(command_abort), Command::Abort));
        } else {
            ends.push(quiet(tr!(command_surrender), Command::Surrender));
        }
        if terms.draws != Permission::Never {
            ends.push((ActionButton::new(tr!(table_draw)).quiet().named(tr!(command_offer_draw)), Command::OfferDraw));
        }
        if terms.analysis.is_own_choice() {
            ends.push(quiet(Command::Analyse.label(), Command::Analyse));
        }
        [aids, ends]
    }

    /// Shows the foot of the panel: the steps through the game, and the rows of buttons.
    pub(super) fn show_buttons(&self, ui: &mut Ui, parts: &mut TableParts) {
        widgets::footer(ui, "play buttons", |ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
            turn_list::show_steps(ui, parts.requests, |step| self.table.game().after(step).is_some());
            for row in self.buttons().into_iter().filter(|row| !row.is_empty()) {
                ui.horizontal(|ui| {
                    let width = widgets::share(ui, row.len());
                    for (button, command) in row {
                        parts.requests.button(ui, button.width(width).height(28.0), command, self.is_offered(command));
                    }
                });
            }
        });
    }
}

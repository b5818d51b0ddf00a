//! The question that tells a player what a choice costs, before it is carried out.

use egui::Ui;

use super::TableScreen;
use super::parts::TableParts;
use crate::play::Action;
use crate::record::Record;
use crate::session::table::Price;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::Command;
use crate::words;

/// Something that the player has chosen to do, which may have a price.
pub(super) enum PricedChoice {
    Command(Command),
    PlayFromViewed,
    /// Going on from the end of some pasted turns.
    PlayFromLine(Record),
}

pub(super) struct PriceQuestion {
    choice: PricedChoice,
    title: &'static str,
    text: String,
    /// The label of the button that goes ahead.
    answer: &'static str,
}

impl PriceQuestion {
    pub fn new(choice: PricedChoice, action: &Action, price: Price) -> PriceQuestion {
        let (title, answer) = words::play::question(action);
        PriceQuestion { choice, title, text: words::play::price(price), answer }
    }
}

impl TableScreen {
    pub(super) fn show_question(&mut self, ui: &Ui, parts: &mut TableParts) {
        // The clock may have ended the game while the question was open.
        if self.table.saved().is_finished() && !self.table.terms().undo.is_own_choice() {
            self.question = None;
        }
        let Some(question) = &self.question else { return };
        let mut goes_ahead = None;
        let is_dismissed = widgets::dialog(ui, question.title, 420.0, |ui| {
            widgets::announce(&ui.label(&question.text));
            let answers = [
                (ActionButton::new(tr!(table_keep_playing)).primary(), false),
                (ActionButton::new(question.answer), true),
            ];
            goes_ahead = widgets::answers(ui, answers);
        });
        if goes_ahead.is_none() && !is_dismissed {
            return;
        }
        if let Some(question) = self.question.take()
            && goes_ahead == Some(true)
        {
            self.carry_out(question.choice, parts);
        }
        ui.ctx().request_repaint();
    }
}

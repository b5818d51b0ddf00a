//! The foot of the side panel, and the choice of the screen's one main button.

use egui::{Label, RichText, Ui, vec2};

use super::annotating;
use super::parts::AnalysisParts;
use crate::record::NodeId;
use crate::session::study::Study;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{CONTROL, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Activity, Command};
use crate::ui::views::turn_list;
use crate::words::{self, Viewpoint};

/// What most people want next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MainAction {
    /// To finish the turn that is being entered, or to keep the line that is being stepped through.
    Finish,
    Review,
    Play,
}

impl MainAction {
    pub fn of(study: &Study, is_finishing_a_turn: bool) -> MainAction {
        let game = study.game();
        if is_finishing_a_turn || study.preview.is_some() {
            MainAction::Finish
        } else if !study.is_review_open() && !game.saved().is_unfinished() && game.played() != NodeId::ROOT {
            MainAction::Review
        } else {
            MainAction::Play
        }
    }

    /// Makes the button for `action` stand out, if that is the main action.
    pub fn weigh(self, action: MainAction, button: ActionButton<'_>) -> ActionButton<'_> {
        if self == action { button.primary() } else { button }
    }
}

/// `offered` holds the commands of this panel that can be run now. Says whether the user wants the review's summary.
pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, main: MainAction, offered: &[Command]) -> bool {
    let wants_summary = widgets::footer(ui, "analysis buttons", |ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        show_notes(ui, parts, study, offered);
        turn_list::show_steps(ui, parts.requests, |step| offered.contains(&Command::Go(step)));
        show_ways_on(ui, parts, study, main, offered)
    });
    // Its height changes from turn to turn, so it has a panel of its own and the buttons stay still.
    widgets::footer(ui, "narration", |ui| show_narration(ui, study));
    wants_summary
}

fn show_narration(ui: &mut Ui, study: &Study) {
    let (record, node) = match &study.preview {
        Some(line) => (line.record(), line.shown()),
        None => (study.game().record(), study.game().viewed()),
    };
    let narration = words::narration(record, node, &Viewpoint::of(study.game().saved())).unwrap_or_default();
    widgets::announce(&ui.add(Label::new(RichText::new(narration).size(12.0).weak()).wrap()));
}

/// The viewed turn's comment and mark, and the buttons that promote and delete it.
fn show_notes(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, offered: &[Command]) {
    const BUTTONS: f32 = 3.0 * CONTROL + space::XS + 2.0;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let can_annotate = study.preview.is_none();
        let width = (ui.available_width() - BUTTONS).max(CONTROL);
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.add_enabled_ui(can_annotate, |ui| annotating::show_comment(ui, study));
        });
        ui.add_space(space::XS);
        ui.add_enabled_ui(can_annotate, |ui| annotating::show_glyph(ui, study));
        for (icon, command) in [(Icon::PROMOTE, Command::Promote), (Icon::TRASH, Command::Delete)] {
            let button = ActionButton::icon_only(icon, command.label());
            let response = parts.requests.button(ui, button, command, offered.contains(&command));
            if command == Command::Delete && study.game().was_played(study.game().viewed()) {
                response.on_disabled_hover_text(words::history::played_turns_stay());
            }
        }
    });
}

/// Says whether the user wants the review's summary.
fn show_ways_on(ui: &mut Ui, parts: &mut AnalysisParts, study: &Study, main: MainAction, offered: &[Command]) -> bool {
    let game = study.game();
    let mut wants_summary = false;
    ui.horizontal(|ui| {
        let room = (ui.available_width() - 2.0 * CONTROL - 3.0 * space::XS).max(2.0);
        let review = |label| main.weigh(MainAction::Review, ActionButton::new(label).width((room * 0.4).floor()));
        if study.is_review_open() {
            wants_summary = review(tr!(review_summary)).clicked(ui);
        } else {
            parts.requests.button(
                ui,
                review(tr!(analysis_review)),
                Command::Review,
                offered.contains(&Command::Review),
            );
        }
        let play = |label| main.weigh(MainAction::Play, ActionButton::new(label).width((room * 0.6).floor()));
        if !game.saved().is_unfinished() {
            let can_play = game.position().outcome().is_none();
            parts.requests.button(ui, play(Command::PlayFromHere.label()), Command::PlayFromHere, can_play);
        } else if play(tr!(unfinished_resume)).clicked(ui) {
            parts.requests.switch(Activity::Playing);
        }
        let edit = ActionButton::icon_only(Icon::EDIT, tr!(command_edit_position));
        parts.requests.button(ui, edit, Command::EditPosition, true);
        parts.requests.button(ui, ActionButton::icon_only(Icon::PLUS, tr!(pack_add_to)), Command::AddToPack, true);
    });
    wants_summary
}

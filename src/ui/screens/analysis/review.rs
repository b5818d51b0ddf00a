//! A review of the whole game, under the board: its totals and its graph.

use egui::{Align, Frame, Label, Layout, Margin, Ui, vec2};

use super::footer::MainAction;
use super::graph;
use super::parts::AnalysisParts;
use crate::engine::review::Totals;
use crate::session::exercise::ReviewMistakes;
use crate::session::study::Study;
use crate::ui::board::Orientation;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::words::{self, Viewpoint};

const BUTTON: f32 = 26.0;

pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, facing: Orientation, main: MainAction) {
    let margin = Margin::symmetric(space::M as i8, space::XS as i8);
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
    egui::Panel::bottom("review").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        widgets::trailing(ui, |ui| match study.review_progress() {
            Some(share) => show_progress(ui, study, share),
            None => show_heading(ui, parts, study, facing, main),
        });
        show_totals(ui, study);
        if let Some(node) = graph::show(ui, study) {
            if study.game().review_of(node).is_some_and(|turn| turn.judgement.is_fault()) {
                study.go_to_fault(node);
            } else {
                study.view(node);
            }
        }
    });
}

fn is_whole(study: &Study) -> bool {
    study.game().review().len() + 1 >= study.game().played_line().len()
}

fn show_totals(ui: &mut Ui, study: &Study) {
    let game = study.game();
    if is_whole(study) {
        let totals = Totals::of(game.review());
        widgets::caption(ui, words::review::totals(&totals, game.id(), &Viewpoint::of(game.saved())));
    } else {
        widgets::caption(ui, tr!(review_unfinished));
    }
}

fn show_progress(ui: &mut Ui, study: &mut Study, share: f32) {
    if ActionButton::new(tr!(review_stop)).height(BUTTON).clicked(ui) {
        study.stop_review();
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.label(bold(tr!(review_working), 14.0));
        widgets::progress(ui, share, tr!(review_progress));
    });
}

fn show_heading(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, facing: Orientation, main: MainAction) {
    if ActionButton::icon_only(Icon::CLOSE, tr!(review_close)).height(BUTTON).clicked(ui) {
        study.close_review();
    }
    let is_whole = is_whole(study);
    // King's Cross is reviewed as well as it can be the first time.
    let can_deepen = is_whole && !study.game().id().is_cooperative();
    if can_deepen && ActionButton::icon_only(Icon::HOURGLASS, tr!(review_deeper)).height(BUTTON).clicked(ui) {
        study.review_deeper(&parts.engines.launcher());
    }
    if !is_whole && ActionButton::new(tr!(review_finish)).height(BUTTON).clicked(ui) {
        study.open_review(&parts.engines.launcher());
    }
    let learn = main.weigh(MainAction::Learn, ActionButton::new(tr!(review_learn)).height(BUTTON));
    if study.own_faults().next().is_some()
        && learn.clicked(ui)
        && let Some(mistakes) = ReviewMistakes::of(study)
    {
        parts.requests.push(Route::Mistakes(Box::new(mistakes), facing));
    }
    if is_whole {
        widgets::leading(ui, Label::new(bold(tr!(review_heading), 14.0)));
    }
}

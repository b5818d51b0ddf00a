//! A review under the board: what it says of a turn, and its graph.

use egui::{Label, RichText, ScrollArea, Ui};

use super::graph;
use super::parts::AnalysisParts;
use crate::engine::review::{ReviewedTurn, Totals};
use crate::session::exercise::ReviewMistakes;
use crate::session::study::{Preview, Study};
use crate::ui::board::Orientation;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::turn_list;
use crate::words;

const BUTTON: f32 = 26.0;

#[derive(Default)]
pub struct ReviewPanel {
    /// In King's Cross the reason takes too long to find on every frame.
    explained: Option<(ReviewedTurn, Option<String>)>,
}

impl ReviewPanel {
    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, facing: Orientation) {
        ui.spacing_mut().item_spacing = egui::vec2(space::XS, space::XS);
        show_heading(ui, parts, study, facing);
        // The same room whatever is said, so that the board stays still.
        let height = if ui.available_width() < 620.0 { 54.0 } else { 38.0 };
        let remark =
            ScrollArea::vertical().id_salt("remark").auto_shrink(false).min_scrolled_height(height).max_height(height);
        remark.show(ui, |ui| self.show_remark(ui, study));
        show_ways_on(ui, parts, study);
        if let Some(node) = graph::show(ui, study) {
            match study.game().review_of(node).is_some_and(|turn| turn.judgement.is_fault()) {
                true => study.go_to_fault(node),
                false => study.view(node),
            }
        }
    }

    fn show_remark(&mut self, ui: &mut Ui, study: &Study) {
        let game = study.game();
        let in_question =
            study.turn_in_question().and_then(|node| game.review_of(node).zip(game.record().parent(node)));
        let Some((turn, before)) = in_question else {
            widgets::caption(ui, "Click the graph to go to a turn.");
            return;
        };
        self.explained.take_if(|(known, _)| known != turn);
        let explain = || (turn.clone(), words::review::explanation(turn, game.record().position(before)));
        let why = self.explained.get_or_insert_with(explain).1.as_deref().unwrap_or_default();
        let colour = turn_list::colour(ui, turn.judgement).unwrap_or(palette(ui).quiet_text);
        let mut text = egui::text::LayoutJob::default();
        for part in
            [bold(words::review::verdict(turn), 13.0).color(colour), RichText::new(format!(" {why}")).size(13.0)]
        {
            part.append_to(&mut text, ui.style(), egui::FontSelection::Default, egui::Align::Min);
        }
        widgets::announce(&ui.add(Label::new(text).wrap()));
    }
}

fn show_heading(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study, facing: Orientation) {
    widgets::trailing(ui, |ui| {
        if let Some(share) = study.review_progress() {
            if ActionButton::new("Stop").height(BUTTON).clicked(ui) {
                study.stop_review();
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(bold("Reviewing", 14.0));
                widgets::progress(ui, share, "Review progress");
            });
            return;
        }
        if ActionButton::icon_only(Icon::CLOSE, "Close the review").height(BUTTON).clicked(ui) {
            study.close_review();
        }
        if study.game().review().len() + 1 < study.game().played_line().len() {
            if ActionButton::new("Review the rest").height(BUTTON).clicked(ui) {
                study.open_review(&parts.engines.launcher());
            }
        } else if !study.game().id().is_cooperative()
            && ActionButton::new("Look deeper").named("Review more deeply").height(BUTTON).clicked(ui)
        {
            study.review_deeper(&parts.engines.launcher());
        }
        let learn = ActionButton::new("Learn from my mistakes").primary().height(BUTTON);
        if ui.add_enabled(study.own_faults().next().is_some(), learn).clicked()
            && let Some(mistakes) = ReviewMistakes::of(study)
        {
            parts.requests.push(Route::Mistakes(Box::new(mistakes), facing));
        }
        let totals = words::review::totals(&Totals::of(study.game().review()), study.game().id());
        widgets::leading(ui, Label::new(RichText::new(totals).size(12.5).weak()).truncate());
    });
}

fn show_ways_on(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    let fault = study.turn_in_question().and_then(|node| Some((node, study.game().review_of(node)?.clone())));
    let fault = fault.filter(|(_, turn)| turn.judgement.is_fault());
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 4).min(150.0);
        let mut clicked = |label, name: &str, is_enabled| {
            ui.add_enabled(is_enabled, ActionButton::new(label).named(name).width(width).height(BUTTON)).clicked()
        };
        let lines = [("What follows", "Show what follows"), ("The better line", "Show the better line")];
        let [follows, better] = lines.map(|(label, name)| clicked(label, name, fault.is_some()));
        let retries = clicked("Try again", "Try again from here", fault.is_some());
        match (study.next_fault(), &fault) {
            (next, _) if clicked("Next mistake", "Next mistake", next.is_some()) => {
                study.go_to_fault(next.unwrap_or(study.game().viewed()))
            }
            (_, Some((node, turn))) if follows || better => {
                study.go_to_fault(*node);
                study.preview = Some(Preview::new(
                    *study.game().position(),
                    if better { &turn.best } else { &turn.played }.turns(),
                    1,
                ));
            }
            (_, Some((node, _))) if retries && let Some(game) = study.retrial(*node) => {
                parts.requests.push(Route::play(parts.documents.new_game(game)))
            }
            _ => {}
        }
    });
}

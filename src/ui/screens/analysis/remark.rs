//! What a review says of the turn in question, and the ways to go on from it.

use egui::text::LayoutJob;
use egui::{Align, FontSelection, Label, RichText, Ui, vec2};

use super::parts::AnalysisParts;
use crate::catalogue::sentences;
use crate::engine::Line;
use crate::engine::review::{Reason, ReviewedTurn};
use crate::record::NodeId;
use crate::session::study::{Preview, Study};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::turn_list;
use crate::words::{self, Viewpoint};

/// Room for four rows of text, whatever is said, so that what is below stays still.
const TEXT_HEIGHT: f32 = 68.0;
const BUTTON: f32 = 26.0;

#[derive(Default)]
pub struct ReviewRemark {
    /// In King's Cross the reason takes too long to find on every frame.
    explained: Option<(ReviewedTurn, Option<Reason>)>,
}

impl ReviewRemark {
    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
        ui.scope(|ui| {
            ui.set_min_height(TEXT_HEIGHT);
            self.show_text(ui, study);
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
            show_buttons(ui, parts, study);
        });
    }

    fn show_text(&mut self, ui: &mut Ui, study: &Study) {
        let game = study.game();
        let node = study.turn_in_question();
        let turn = node.and_then(|node| game.review_of(node));
        let before = node.and_then(|node| game.record().parent(node));
        let (Some(turn), Some(before)) = (turn, before) else {
            widgets::caption(ui, tr!(review_choose_a_turn));
            return;
        };
        self.explained.take_if(|(known, _)| known != turn);
        let explain = || (turn.clone(), turn.reason(game.record().position(before)));
        let (_, reason) = self.explained.get_or_insert_with(explain);
        let verdict = words::review::verdict(turn);
        let mut said = vec![verdict.clone()];
        if let Some(reason) = reason {
            said.push(words::reasons::told_to(&Viewpoint::of(game.saved()), reason, turn));
            if game.viewed() == before {
                said.push(tr!(review_arrow_key).to_owned());
            }
        }
        let whole = sentences(said);
        let rest = whole.strip_prefix(&verdict).unwrap_or(&whole);
        let colour = turn_list::colour(ui, turn.judgement).unwrap_or(palette(ui).quiet_text);
        let mut text = LayoutJob::default();
        for part in [bold(&verdict, 13.0).color(colour), RichText::new(rest).size(13.0)] {
            part.append_to(&mut text, ui.style(), FontSelection::Default, Align::Min);
        }
        widgets::announce(&ui.add(Label::new(text).wrap()));
    }
}

fn show_buttons(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    let is_mistake = |&node: &NodeId| study.game().review_of(node).is_some_and(|turn| turn.judgement.is_fault());
    let mistake = study.turn_in_question().filter(is_mistake);
    let next = study.next_fault();
    let width = widgets::share(ui, 2);
    // Each gives the mistake that it is about, if it was clicked.
    let button = |ui: &mut Ui, label: &str, node: Option<NodeId>| {
        let response = ui.add_enabled(node.is_some(), ActionButton::new(label).width(width).height(BUTTON));
        node.filter(|_| response.clicked())
    };
    ui.horizontal(|ui| {
        if let Some(node) = button(ui, tr!(review_see_result), mistake) {
            step_through(study, node, |turn| &turn.played);
        }
        if let Some(node) = button(ui, tr!(review_see_better), mistake) {
            step_through(study, node, |turn| &turn.best);
        }
    });
    ui.horizontal(|ui| {
        if let Some(game) = button(ui, tr!(review_retry), mistake).and_then(|node| study.retrial(node)) {
            parts.requests.push(Route::play(parts.documents.new_game(game)));
        }
        if let Some(node) = button(ui, tr!(review_next), next) {
            study.go_to_fault(node);
        }
    });
}

/// Begins to step through one of the two lines of a mistake.
fn step_through(study: &mut Study, mistake: NodeId, line: fn(&ReviewedTurn) -> &Line) {
    study.go_to_fault(mistake);
    let game = study.game();
    study.preview = game.review_of(mistake).map(|turn| Preview::new(*game.position(), line(turn).turns(), 1));
}

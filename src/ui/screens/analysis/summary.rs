//! What a review opens on: an accuracy, the graph, and the way to the moments that decided the game.

use std::sync::Arc;

use egui::{Label, Ui, Vec2, vec2};

use super::parts::AnalysisParts;
use super::{graph, strip};
use crate::engine::review::{ReviewedTurn, Totals, accuracy, key_moments};
use crate::engine::solver::NEEDS;
use crate::rules::GameId;
use crate::session::study::Study;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption, is_window_low};
use crate::ui::shell::Command;
use crate::words::{self, Viewpoint};

#[derive(Default)]
pub struct ReviewSummary {
    /// A review, and how many moments it has. They take too long to choose on every frame.
    moments: Option<(Arc<Vec<ReviewedTurn>>, usize)>,
}

impl ReviewSummary {
    /// Shows the side panel's contents. Says whether the user wants to see all the moves.
    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) -> bool {
        let moments = if study.is_reviewing() { 0 } else { self.count_moments(study) };
        let wants_all_moves = widgets::footer(ui, "summary buttons", |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::S);
            if !study.is_reviewing() {
                show_way_on(ui, parts, moments);
            }
            let all_moves = ActionButton::new(tr!(review_all_moves)).icon(Icon::LIST).width(ui.available_width());
            let is_main = moments == 0 && !study.is_reviewing();
            (if is_main { all_moves.primary() } else { all_moves }).clicked(ui)
        });
        widgets::scrolling(ui, "summary", |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            show_heading(ui, parts, study);
            if study.is_reviewing() {
                return strip::show_progress(ui, study);
            }
            show_players(ui, study);
            let room = vec2(ui.available_width(), if is_window_low(ui) { 100.0 } else { 150.0 });
            if let Some(node) = graph::show(ui, study, room) {
                study.view(node);
            }
            caption(ui, graph::key(study.game().id()));
            if !study.is_review_whole() {
                caption(ui, tr!(review_unfinished));
                if ActionButton::new(tr!(review_finish)).width(ui.available_width()).clicked(ui) {
                    study.open_review(&parts.engines.launcher());
                }
            } else if study.could_review_be_exact() && parts.engines.solver.table().is_none() {
                offer_exactness(ui, parts);
            }
        });
        wants_all_moves
    }

    fn count_moments(&mut self, study: &Study) -> usize {
        let game = study.game();
        let review = &game.saved().review;
        self.moments.take_if(|(known, _)| !Arc::ptr_eq(known, review));
        let count = || key_moments(game.record(), game.review(), game.saved().lone_person()).len();
        self.moments.get_or_insert_with(|| (Arc::clone(review), count())).1
    }
}

fn show_heading(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    widgets::trailing(ui, |ui| {
        if ActionButton::icon_only(Icon::CLOSE, tr!(review_close)).clicked(ui) {
            study.close_review();
        }
        // The marks of the other games do not rest on estimates that more work would change.
        let can_deepen = study.game().id() == GameId::Valleys && !study.is_reviewing();
        if can_deepen && ActionButton::icon_only(Icon::HOURGLASS, tr!(review_deeper)).clicked(ui) {
            study.review_deeper(&parts.engines.launcher());
        }
        widgets::leading(ui, Label::new(bold(tr!(review_heading), 19.0)));
    });
}

fn show_way_on(ui: &mut Ui, parts: &mut AnalysisParts, moments: usize) {
    if moments == 0 {
        ui.label(tr!(review_no_moments));
        return;
    }
    announce(&ui.label(tr!(review_moments, count = moments)));
    if widgets::main_action(ui, tr!(review_start_walk), true) {
        parts.requests.run(Command::EndTurn);
    }
}

/// Each player's accuracy and mistakes, the reader's first, and in King's Cross what luck and skill came to.
fn show_players(ui: &mut Ui, study: &Study) {
    let game = study.game();
    let (viewpoint, totals) = (Viewpoint::of(game.saved()), Totals::of(game.review()));
    for side in viewpoint.sides() {
        let Some(share) = accuracy(game.id(), game.review(), side) else { continue };
        let size = match viewpoint.you() {
            Some(you) if you == side => 22.0,
            Some(_) => 13.0,
            None => 16.0,
        };
        let heading = Label::new(bold(words::review::accuracy(share, side, &viewpoint), size)).wrap();
        announce(&ui.add(heading).on_hover_text(tr!(review_accuracy_key)));
        caption(ui, words::review::tally(&totals.faults[side], side, &viewpoint));
    }
    if game.id().has_dice() {
        for sentence in words::review::luck_and_skill(&totals) {
            ui.label(sentence);
        }
    }
}

/// One click solves King's Valley, and the game is then reviewed again.
fn offer_exactness(ui: &mut Ui, parts: &mut AnalysisParts) {
    let solver = &mut parts.engines.solver;
    if let Some(progress) = solver.progress() {
        caption(ui, tr!(review_solving));
        widgets::progress(ui, progress.fraction, tr!(solve_progress));
        if ActionButton::new(tr!(solve_stop)).height(26.0).clicked(ui) {
            solver.cancel();
        }
        return;
    }
    caption(ui, tr!(review_not_exact));
    if ActionButton::new(tr!(review_make_exact)).height(26.0).width(ui.available_width()).clicked(ui) {
        solver.build();
    }
    caption(ui, words::solving::needs(NEEDS));
}

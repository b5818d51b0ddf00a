//! What a review says of the viewed turn, and the ways to go on from it.

use egui::text::LayoutJob;
use egui::{Align, FontSelection, Label, RichText, Ui, vec2};

use super::parts::AnalysisParts;
use crate::catalogue::sentences;
use crate::engine::review::{Reason, Relevance, ReviewedTurn};
use crate::record::NodeId;
use crate::rules::Position;
use crate::session::study::{Preview, Study};
use crate::ui::board::{Mark, Tone};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::demonstration::Demonstration;
use crate::ui::views::{turn_list, turn_marks};
use crate::words::{self, Viewpoint};

/// Room for four rows of text, whatever is said, so that what is below stays still.
const TEXT_HEIGHT: f32 = 68.0;
const BUTTON: f32 = 28.0;

#[derive(Default)]
pub struct ReviewRemark {
    pub demonstration: Demonstration,
    /// A reason takes too long to find on every frame.
    explained: Option<ExplainedTurn>,
}

struct ExplainedTurn {
    node: NodeId,
    before: Position,
    turn: ReviewedTurn,
    /// Why it is a mistake, or why it is good.
    reason: Option<Reason>,
}

impl ReviewRemark {
    /// Keeps up with the viewed turn and its review.
    pub fn update(&mut self, study: &Study) {
        let (game, node) = (study.game(), study.game().viewed());
        let turn = game.review_of(node).filter(|_| study.is_review_open());
        if self.explained.as_ref().map(|known| (known.node, &known.turn)) == turn.map(|turn| (node, turn)) {
            return;
        }
        self.demonstration.stop();
        self.explained = turn.zip(game.record().parent(node)).map(|(turn, before)| {
            let before = *game.record().position(before);
            let reason = turn.reason(&before).or_else(|| turn.praise(&before));
            ExplainedTurn { node, before, turn: turn.clone(), reason }
        });
    }

    /// Lights up what the reason speaks of, and shows the answer that does the harm. `None` if there is no reason.
    pub fn marks(&self, position: &Position) -> Option<Vec<Mark>> {
        let ExplainedTurn { turn, reason, .. } = self.explained.as_ref()?;
        let reason = reason.as_ref()?;
        let mut marks: Vec<Mark> = turn_marks::lit(reason, &[turn.played.turn]).collect();
        let is_answered = reason.relevance == Relevance::Allowed && !position.game().is_cooperative();
        if let Some(answer) = reason.turns.get(1).filter(|_| is_answered) {
            marks.extend(turn_marks::arrows(position, answer, Tone::Bad));
        }
        Some(marks)
    }

    pub fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
        ui.scope(|ui| {
            ui.set_min_height(TEXT_HEIGHT);
            self.show_text(ui, study);
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
            self.show_buttons(ui, parts, study);
        });
    }

    fn show_text(&self, ui: &mut Ui, study: &Study) {
        let Some(ExplainedTurn { turn, reason, .. }) = &self.explained else {
            widgets::caption(ui, tr!(review_choose_a_turn));
            return;
        };
        let verdict = words::review::verdict_for(turn, reason.as_ref());
        let viewpoint = Viewpoint::of(study.game().saved());
        let why = reason.as_ref().map(|reason| words::reasons::sentence(reason, &viewpoint));
        let whole = sentences([verdict.clone(), why.unwrap_or_default()]);
        let rest = whole.strip_prefix(&verdict).unwrap_or(&whole);
        let plain = if reason.is_some() { palette(ui).accent } else { palette(ui).quiet_text };
        let colour = turn_list::colour(ui, turn.judgement).unwrap_or(plain);
        let mut text = LayoutJob::default();
        for part in [bold(&verdict, 13.0).color(colour), RichText::new(rest).size(13.0)] {
            part.append_to(&mut text, ui.style(), FontSelection::Default, Align::Min);
        }
        widgets::announce(&ui.add(Label::new(text).wrap()));
    }

    fn show_buttons(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
        let mistake = self.explained.as_ref().filter(|known| known.turn.judgement.is_fault());
        let width = widgets::share(ui, 2);
        let clicked = |ui: &mut Ui, label: &str, is_enabled: bool| {
            ui.add_enabled(is_enabled, ActionButton::new(label).width(width).height(BUTTON)).clicked()
        };
        ui.horizontal(|ui| {
            match &self.explained {
                Some(ExplainedTurn { reason: Some(reason), .. }) => {
                    self.demonstration.offer_reason(ui, reason, width);
                }
                _ => _ = clicked(ui, tr!(reason_show), false),
            }
            if clicked(ui, tr!(review_see_better), mistake.is_some())
                && let Some(mistake) = mistake
            {
                self.demonstration.stop();
                study.preview = Some(Preview::new(mistake.before, mistake.turn.best.turns(), 1).in_place_of_viewed());
            }
        });
        ui.horizontal(|ui| {
            if clicked(ui, tr!(review_retry), mistake.is_some())
                && let Some(game) = mistake.and_then(|mistake| study.retrial(mistake.node))
            {
                parts.requests.push(Route::play(parts.documents.new_game(game)));
            }
            let next = study.next_fault();
            if clicked(ui, tr!(review_next), next.is_some())
                && let Some(node) = next
            {
                study.view(node);
            }
        });
    }
}

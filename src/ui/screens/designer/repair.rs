//! Make it fair: what must stay as it is, and the changes that the search suggests.

use egui::{Label, Ui, vec2};

use super::parts::DesignerParts;
use crate::engine::improve::{Conclusion, Improvement, Locks, Scenario, SuggestedDesign};
use crate::rules::Side;
use crate::session::design::{Design, SuggestionSearch, Testing};
use crate::ui::board::{Gesture, Mark, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::views::{battlefields, suggestions};
use crate::words;

#[derive(Default)]
pub struct Repair {
    is_open: bool,
    locks: Locks,
    /// Whether the drag under way locks squares, or frees them.
    is_locking: bool,
    run: Option<Run>,
    /// The suggestion under the pointer or the focus, which the board shows.
    pointed: Option<usize>,
}

struct Run {
    search: SuggestionSearch,
    origin: Scenario,
    locks: Locks,
}

impl Run {
    /// What it has found or, failing that, the nearest that it came.
    fn suggestions(&self) -> &[SuggestedDesign] {
        match &self.search.conclusion {
            Some(Conclusion::Nothing { nearest: Some(nearest) }) => std::slice::from_ref(nearest),
            _ => &self.search.found,
        }
    }
}

fn is_applied(suggestion: &SuggestedDesign, design: &Design) -> bool {
    (&suggestion.diagram, suggestion.first) == (design.diagram(), design.battlefield().first)
}

impl Repair {
    /// Shows what can be locked. The search waits for the user.
    pub fn open(&mut self, design: &Design) {
        self.locks.squares = self.locks.squares.iter().filter(|&square| design.diagram().contains(square)).collect();
        self.is_open = true;
    }

    fn start(&mut self, parts: &mut DesignerParts, design: &Design, testing: &Testing) {
        let origin = design.battlefield().scenario();
        let effort = parts.engines.take_effort();
        let improvement = Improvement::new(origin.clone(), self.locks, effort, testing.reports().to_vec());
        let search = SuggestionSearch::improving(parts.jobs, improvement);
        self.run = Some(Run { search, origin, locks: self.locks });
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Suggestions are for one design: once that has become another, they go.
    pub fn update(&mut self, design: &Design, testing: &mut Testing) {
        let Some(run) = &mut self.run else { return };
        let was_running = run.search.is_running();
        run.search.update();
        if let Some(Conclusion::AlreadyFair(report)) = run.search.conclusion.as_ref().filter(|_| was_running)
            && !testing.reports().contains(report)
        {
            testing.add((**report).clone());
        }
        let now = design.battlefield().scenario();
        let has_same_houses = now.boons == run.origin.boons && now.customs == run.origin.customs;
        let is_suggested = has_same_houses && run.suggestions().iter().any(|it| is_applied(it, design));
        if now != run.origin && !is_suggested {
            self.run = None;
            self.is_open = false;
        }
    }

    pub fn rest(&mut self) {
        if let Some(run) = &mut self.run {
            run.search.stop();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, parts: &mut DesignerParts, design: &mut Design, testing: &mut Testing) {
        let is_closed = widgets::trailing(ui, |ui| {
            let is_closed = ActionButton::icon_only(Icon::CLOSE, tr!(improve_back)).clicked(ui);
            widgets::leading(ui, Label::new(bold(tr!(improve_title), 17.0)));
            is_closed
        });
        if self.run.is_none() {
            ui.label(tr!(improve_invitation));
        }
        self.show_findings(ui, design, testing);
        self.show_locks(ui);
        self.show_search_button(ui, parts, design, testing);
        if is_closed {
            self.rest();
            self.is_open = false;
        }
    }

    fn show_search_button(&mut self, ui: &mut Ui, parts: &mut DesignerParts, design: &Design, testing: &Testing) {
        let width = ui.available_width();
        let button = |label| ActionButton::new(label).width(width);
        let wants_new_search = match &mut self.run {
            None => button(tr!(improve_search)).clicked(ui),
            Some(run) if run.locks != self.locks => button(tr!(improve_search_with_locks)).clicked(ui),
            Some(run) => {
                let is_settled = matches!(run.search.conclusion, Some(Conclusion::AlreadyFair(_)));
                if !run.search.is_running() && !is_settled && button(tr!(improve_go_on)).clicked(ui) {
                    run.search.go_on(parts.jobs);
                }
                false
            }
        };
        if wants_new_search {
            self.start(parts, design, testing);
        }
    }

    fn show_findings(&mut self, ui: &mut Ui, design: &mut Design, testing: &mut Testing) {
        let Some(run) = &mut self.run else { return };
        suggestions::show_state(ui, &mut run.search, words::improve::conclusion);
        if matches!(run.search.conclusion, Some(Conclusion::Nothing { nearest: Some(_) })) {
            ui.label(tr!(improve_nearest));
        }
        if !run.suggestions().is_empty() {
            caption(ui, tr!(improve_how_to_apply));
        }
        let (look, size) = (battlefields::scene(design.battlefield()).look, vec2(ui.available_width(), 120.0));
        let name = |summary| tr!(improve_apply, summary = summary);
        let pointed_before = self.pointed.take();
        for (index, suggestion) in run.suggestions().iter().enumerate() {
            let card = suggestions::show_card(ui, suggestion, look, size, name, Some(is_applied(suggestion, design)));
            self.pointed = self.pointed.or((card.hovered() || card.has_focus()).then_some(index));
            if card.clicked() {
                design.adopt(suggestion.diagram.clone(), suggestion.first);
                testing.add(suggestion.report.clone());
            }
        }
        if self.pointed != pointed_before {
            ui.ctx().request_repaint();
        }
    }

    fn show_locks(&mut self, ui: &mut Ui) {
        widgets::section(ui, tr!(improve_locks));
        for side in Side::ALL {
            ui.checkbox(&mut self.locks.armies[side], tr!(improve_lock_army, side = side));
        }
        ui.checkbox(&mut self.locks.aims, tr!(improve_lock_aims));
        caption(ui, tr!(improve_lock_squares));
    }

    pub fn scene(&self, design: &Design) -> Scene {
        let mut scene = battlefields::scene(design.battlefield());
        if let Some(suggestion) =
            self.run.as_ref().zip(self.pointed).and_then(|(run, index)| run.suggestions().get(index))
        {
            scene = suggestions::scene(suggestion, scene.look).with_landmarks(Some(&scene.landmarks));
        }
        scene.marks.extend(self.locks.squares.iter().map(Mark::Locked));
        scene
    }

    pub fn react(&mut self, gesture: Gesture) {
        let squares = &mut self.locks.squares;
        if let Gesture::Click(square) | Gesture::Grab(square) = gesture {
            self.is_locking = !squares.contains(square);
        }
        if let Gesture::Click(square) | Gesture::Grab(square) | Gesture::Over(square) = gesture {
            _ = if self.is_locking { squares.insert(square) } else { squares.remove(square) };
        }
    }
}

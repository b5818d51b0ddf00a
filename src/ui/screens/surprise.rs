//! New battlefields, invented and tested by the computer.

use egui::{Ui, vec2};

use crate::engine::improve::{BattleKind, FieldSize};
use crate::rules::GameId;
use crate::session::design::SuggestionSearch;
use crate::ui::kit::widgets::{self, caption};
use crate::ui::shell::{Route, Screen, parts};
use crate::ui::views::{self, suggestions};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    SurpriseParts { requests, jobs, engines }
}

pub struct SurpriseScreen {
    size: FieldSize,
    kind: BattleKind,
    search: SuggestionSearch,
}

impl SurpriseScreen {
    pub fn new(parts: &mut SurpriseParts) -> SurpriseScreen {
        let (size, kind) = (FieldSize::ALL[0], BattleKind::ALL[0]);
        let effort = parts.engines.take_effort();
        SurpriseScreen { size, kind, search: SuggestionSearch::inventing(parts.jobs, size, kind, effort) }
    }

    fn show_choices(&mut self, ui: &mut Ui, parts: &mut SurpriseParts) {
        let mut is_asked = widgets::footer(ui, "more", |ui| widgets::main_action(ui, tr!(surprise_again), true));
        widgets::scrolling(ui, "kinds", |ui| {
            widgets::section(ui, tr!(surprise_size));
            is_asked |= widgets::choice(
                ui,
                tr!(surprise_size),
                &mut self.size,
                &FieldSize::ALL.map(|size| (size, words::improve::size(size))),
            );
            widgets::section(ui, tr!(surprise_kind));
            for kinds in BattleKind::ALL.chunks(2) {
                let options: Vec<_> = kinds.iter().map(|&kind| (kind, words::improve::kind(kind))).collect();
                is_asked |= widgets::choice(ui, tr!(surprise_kind), &mut self.kind, &options);
            }
            caption(ui, words::improve::about(self.kind));
            ui.separator();
            suggestions::show_state(ui, &mut self.search, words::improve::invented);
        });
        if is_asked {
            let effort = parts.engines.take_effort();
            self.search = SuggestionSearch::inventing(parts.jobs, self.size, self.kind, effort);
        }
    }
}

impl Screen for SurpriseScreen {
    type Parts<'a> = SurpriseParts<'a>;

    fn title(&self) -> String {
        tr!(surprise_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut SurpriseParts) {
        self.search.update();
        widgets::side_panel(ui, |ui| self.show_choices(ui, parts));
        let height = (ui.available_height() / 2.0 - 130.0).max(90.0);
        widgets::page(ui, "surprises", 1200.0, |ui| {
            if !self.search.found.is_empty() {
                ui.weak(tr!(surprise_choose));
            } else if self.search.is_running() {
                ui.weak(tr!(surprise_wait));
            }
            let name = |summary| tr!(surprise_open, summary = summary);
            let (size, look) = (vec2(widgets::share(ui, 2), height), views::of(GameId::Valleys).look());
            for row in self.search.found.chunks(2) {
                ui.horizontal_top(|ui| {
                    for suggestion in row {
                        if suggestions::show_card(ui, suggestion, look, size, name, None).clicked() {
                            parts.requests.push(Route::Invention(Box::new(suggestion.clone())));
                        }
                    }
                });
            }
        });
    }

    fn rest(&mut self) {
        self.search.stop();
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}

//! The list of packs: the user's own, and those that come with the app.

use std::sync::Arc;

use egui::{Ui, vec2};

use crate::formats::shipped;
use crate::play::Pack;
use crate::store::Progress;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, Freshness, PackErrand, Route, Screen, parts};
use crate::ui::views::pack_items;
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    PacksParts { requests, home, packs, achievements }
}

const ROW_HEIGHT: f32 = 68.0;
const NARROWEST_ROW: f32 = 350.0;

#[derive(Default)]
pub struct PacksScreen {
    freshness: Freshness,
}

impl Screen for PacksScreen {
    type Parts<'a> = PacksParts<'a>;

    fn title(&self) -> String {
        tr!(packs_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut PacksParts) {
        if self.freshness.renew() {
            parts.packs.refresh();
        }
        let shelf = parts.packs.shelf();
        widgets::page(ui, "packs", 1100.0, |ui| {
            ui.label(bold(tr!(packs_title), 22.0));
            ui.label(tr!(packs_about));
            ui.horizontal_wrapped(|ui| {
                if ActionButton::new(tr!(packs_new)).icon(Icon::PLUS).primary().clicked(ui) {
                    parts.requests.push(Route::Pack(pack_items::new_pack("", parts.home), PackErrand::Describe));
                }
                parts.requests.button(ui, ActionButton::new(tr!(command_open)).icon(Icon::OPEN), Command::Open, true);
                parts.requests.button(ui, ActionButton::new(tr!(packs_paste)).icon(Icon::COPY), Command::Paste, true);
            });
            for problem in &shelf.problems {
                widgets::remark(ui, Icon::WARNING, palette(ui).warning, &problem.to_string());
            }
            let own: Vec<_> = shelf.packs.iter().map(|stored| &stored.pack).collect();
            for (heading, packs) in [(tr!(packs_yours), own), (tr!(library_built_in), shipped::packs().collect())] {
                if let Some(pack) = show_group(ui, heading, &packs, parts.achievements.progress()) {
                    parts.requests.visit_pack(pack.id.clone(), PackErrand::Read);
                }
            }
        });
    }

    fn rest(&mut self) {
        self.freshness.expire();
    }
}

/// Gives the pack that was clicked.
fn show_group<'a>(ui: &mut Ui, heading: &str, packs: &[&'a Arc<Pack>], progress: &Progress) -> Option<&'a Pack> {
    if packs.is_empty() {
        return None;
    }
    widgets::section(ui, heading);
    let across = (ui.available_width() / NARROWEST_ROW).max(1.0) as usize;
    let width = widgets::share(ui, across);
    let mut clicked = None;
    for row in packs.chunks(across) {
        ui.horizontal(|ui| {
            for &pack in row {
                if show_pack(ui, pack, width, progress) {
                    clicked = Some(&**pack);
                }
            }
        });
    }
    clicked
}

/// Says whether it was clicked.
fn show_pack(ui: &mut Ui, pack: &Pack, width: f32, progress: &Progress) -> bool {
    let name = words::packs::name(pack);
    let detail = words::packs::standing(pack, progress).unwrap_or_else(|| words::packs::contents(pack));
    let spoken = tr!(packs_open, name = name, detail = detail);
    let (row, picture) = widgets::row(ui, vec2(width, ROW_HEIGHT), ROW_HEIGHT, &spoken, [&name, &detail]);
    if let Some(scene) = pack.items.iter().find_map(pack_items::scene) {
        board::thumbnail(ui, picture.shrink(space::XS / 2.0), &scene, Orientation::UPRIGHT);
    }
    row.clicked()
}

//! Designing battlefields and Houses, testing them, and keeping them in the library.

mod balance;
mod canvas;
mod charts;
mod designer;
mod house;
mod library;
mod offer;
mod shelving;
mod toolbox;

use std::path::PathBuf;

use egui::{Label, ScrollArea, Ui};

use super::Shell;
use super::art::Icon;
use super::board::{Look, Scene};
use super::play::PlayScreen;
use super::theme::palette;
use super::views::valleys::game_on;
use super::widgets::{self, Action, bold};
use crate::files::{Battlefield, Document, House};
use crate::rules::{BySide, GameId, Side};
use crate::session::Keeper;
use designer::DesignScreen;
use house::HouseScreen;
use library::LibraryScreen;
use offer::OfferScreen;

/// The home screen's way in.
pub fn enter(shell: &mut Shell) {
    shell.push(LibraryScreen::default());
}

/// Shows a battlefield or a House that was opened, dropped or pasted.
pub fn opened(shell: &mut Shell, document: Document, source: Option<PathBuf>) {
    match document {
        Document::Battlefield(battlefield) => shell.push(OfferScreen::new(battlefield, source)),
        other => resume(shell, other, shell.keeper(source)),
    }
}

/// Takes up a battlefield or a House in its editor.
pub fn resume(shell: &mut Shell, document: Document, keeper: Keeper) {
    match document {
        Document::Battlefield(battlefield) => shell.push(DesignScreen::new(battlefield, keeper)),
        Document::House(house) => shell.push(HouseScreen::new(house, keeper)),
        Document::Game(_) => {}
    }
}

pub(super) fn scene_of(battlefield: &Battlefield) -> Scene {
    Scene::new(battlefield.diagram.clone(), Look::of(GameId::Valleys))
}

fn name_or_untitled(name: &str) -> &str {
    if name.trim().is_empty() { "Untitled" } else { name }
}

/// "9×10 · 10 a side".
fn dimensions(battlefield: &Battlefield) -> String {
    let diagram = &battlefield.diagram;
    let armies = match Side::ALL.map(|side| diagram.army(side).len()) {
        [0, 0] => "no pieces".to_owned(),
        [white, black] if white == black => format!("{white} a side"),
        [white, black] => format!("{white} against {black}"),
    };
    format!("{}×{} · {armies}", diagram.width(), diagram.height())
}

/// Starts a game against the computer, over the screen that asks.
fn play(shell: &mut Shell, battlefield: &Battlefield, houses: BySide<House>) {
    match game_on(battlefield, houses, Side::White) {
        Ok(game) => shell.push(PlayScreen::begin(shell, game)),
        Err(flaws) => shell.jobs.report(format!("This battlefield cannot be played yet: {flaws}.")),
    }
}

/// What lies above a side panel's foot. A scroll bar gets room of its own, clear of the figures.
fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll.floating_allocated_width = 12.0;
    ui.spacing_mut().item_spacing.y = 6.0;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents);
}

/// The large button at the foot of a side panel.
fn main_action(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    ui.add_enabled(enabled, Action::new(label).primary().width(ui.available_width()).height(42.0)).clicked()
}

/// A battlefield's name and texts, and why it cannot be played if it cannot.
fn describe(ui: &mut Ui, battlefield: &Battlefield) {
    ui.add(Label::new(bold(name_or_untitled(&battlefield.name), 20.0)).wrap());
    let author = Some(battlefield.author.clone()).filter(|author| !author.is_empty());
    widgets::caption(ui, author.into_iter().chain([dimensions(battlefield)]).collect::<Vec<_>>().join(" · "));
    if let Err(flaws) = battlefield.starts(BySide::default()) {
        widgets::remark(ui, Icon::WARNING, palette(ui).warning, &format!("Unfinished: {flaws}."));
    }
    if !battlefield.description.is_empty() {
        ui.label(&battlefield.description);
    }
}

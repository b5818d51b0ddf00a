//! The rules pages.

use egui::{Frame, RichText, Ui, vec2};

use crate::formats::lessons::{Illustration, RulesPage, Section, rules_page};
use crate::rules::{GameId, Side};
use crate::session::entry::Entry;
use crate::ui::board::{self, Orientation, Scene, Tone};
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Route, Screen, parts};
use crate::ui::views::dangers::{self, Watcher};
use crate::ui::views::{self, turn_marks};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    RulesParts { requests }
}

pub struct RulesScreen(RulesPage);

impl RulesScreen {
    pub fn new(page: RulesPage) -> RulesScreen {
        RulesScreen(page)
    }
}

impl Screen for RulesScreen {
    type Parts<'a> = RulesParts<'a>;

    fn title(&self) -> String {
        tr!(rulebook_title, page = words::lessons::page_name(self.0))
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut RulesParts) {
        let (page, title) = (self.0, words::lessons::page_name(self.0));
        widgets::page(ui, &title, 920.0, |ui| {
            widgets::choice(
                ui,
                tr!(rulebook_pages),
                &mut self.0,
                &RulesPage::ALL.map(|page| (page, words::lessons::page_name(page))),
            );
            ui.add_space(space::S);
            widgets::trailing(ui, |ui| {
                if ActionButton::new(tr!(rulebook_learn)).primary().clicked(ui) {
                    parts.requests.replace(Route::Lessons(page.game()));
                }
                widgets::leading(ui, egui::Label::new(bold(&title, 26.0)));
            });
            for section in rules_page(page) {
                ui.add_space(space::XS);
                widgets::card(ui, |ui| show_section(ui, section));
            }
        });
    }

    fn game(&self) -> Option<GameId> {
        Some(self.0.game())
    }
}

fn show_section(ui: &mut Ui, section: &Section) {
    let figure = section.diagram.as_ref().map_or(0.0, |_| (ui.available_width() * 0.38).min(320.0));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - figure - space::XL);
            // A stop for the Tab key, which is how the keyboard scrolls the page.
            let heading =
                ui.add(egui::Label::new(bold(section.heading(), 18.0)).sense(egui::Sense::focusable_noninteractive()));
            if heading.gained_focus() {
                heading.scroll_to_me(Some(egui::Align::Min));
            }
            for paragraph in section.paragraphs() {
                ui.label(RichText::new(paragraph).size(15.0));
            }
            for reading in &section.readings {
                Frame::new().fill(palette(ui).page).corner_radius(RADIUS).inner_margin(space::M).show(ui, |ui| {
                    ui.take_available_width();
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(bold(tr!(rulebook_our_choice), 12.0).color(palette(ui).accent));
                    ui.label(reading.rule());
                    widgets::caption(ui, reading.reason());
                });
            }
        });
        if let Some(illustration) = &section.diagram
            && let Some(caption) = section.caption()
        {
            ui.add_space(space::S);
            ui.vertical(|ui| show_illustration(ui, illustration, caption, figure));
        }
    });
}

fn show_illustration(ui: &mut Ui, illustration: &Illustration, caption: &str, width: f32) {
    let scene = scene_of(illustration);
    let shape = f32::from(scene.diagram.height()) / f32::from(scene.diagram.width());
    let (_, room) = ui.allocate_space(vec2(width, width * (0.12 + 0.88 * shape).min(1.25)));
    board::figure(ui, room, &scene, Orientation::UPRIGHT);
    ui.set_max_width(width);
    ui.vertical_centered(|ui| widgets::caption(ui, caption));
}

fn scene_of(Illustration { position, turn, picked }: &Illustration) -> Scene {
    let mut scene = Scene::new(position.diagram(), views::of(position.game()).look());
    if let Some(turn) = turn {
        scene.marks.extend(turn_marks::arrows(position, turn, Tone::Neutral));
    }
    if let Some(picked) = *picked {
        let mut entry = Entry::new(*position);
        entry.grab(picked);
        scene.marks.extend(turn_marks::choices(&entry, None, None));
        if position.game().has_dice() {
            dangers::mark_kings_turn(&mut scene, position, &entry, None);
        } else {
            dangers::mark_position(&mut scene, position, Watcher { side: Side::White, pointed: None });
        }
        dangers::mark_destinations(&mut scene, &entry, None);
        // The page explains the marks, and the picture is too small for a note of its own.
        scene.legend = None;
    }
    scene
}

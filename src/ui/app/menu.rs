//! The bar at the top of the window.

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, RichText, Ui, UiBuilder, vec2};

use super::App;
use crate::ui::kit::art::Icon;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::ui::shell::command::MENUS;
use crate::words;

pub fn show(ui: &mut Ui, app: &App) -> Option<Command> {
    let mut chosen = None;
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::S as i8, space::XS as i8));
    egui::Panel::top("menu").frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(space::S, 0.0);
            ui.spacing_mut().item_spacing.x = 0.0;
            let back = ActionButton::new("Back").icon(Icon::BACK).quiet().height(30.0);
            if ui.add_enabled(app.offers(Command::Back), back).clicked() {
                chosen = Some(Command::Back);
            }
            for (name, groups) in MENUS {
                ui.menu_button(name, |ui| chosen = show_menu(ui, app, groups).or(chosen));
            }
            // A long title must not run into the last menu.
            ui.add_space(2.0 * space::L);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(space::S);
                if let Some(progress) = app.shell.engines.solver.progress()
                    && ui.button(format!("Solving: {:.0}%", progress.fraction * 100.0)).clicked()
                {
                    chosen = Some(Command::Solve);
                }
                if let Some(news) = app.notices.brief() {
                    let label = egui::Label::new(bold(news, 14.0).color(palette(ui).accent)).truncate();
                    widgets::announce(&ui.push_id("news", |ui| ui.add(label)).inner);
                    ui.add_space(space::L);
                } else if let Some(saver) = app.screen().saver()
                    && let Some(path) = saver.source()
                {
                    ui.label(
                        RichText::new(words::saving::file_label(&path, saver.has_unsaved_changes())).weak().size(12.5),
                    );
                    ui.add_space(space::M);
                }
                let title = UiBuilder::new().scope_id(egui::Id::unique(("title", app.screens.len())));
                let label = egui::Label::new(bold(app.screen().title(), 14.0)).truncate();
                speech::rest_focus_on(&ui.scope_builder(title, |ui| ui.add(label)).inner);
            });
        });
    });
    chosen
}

fn show_menu(ui: &mut Ui, app: &App, groups: &[&[Command]]) -> Option<Command> {
    let mut chosen = None;
    ui.set_min_width(240.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding = vec2(space::S, space::XS);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let button = Button::new(command.label()).shortcut_text(command.shortcut_text(ui.ctx()));
            if ui.add_enabled(app.offers(command), button).accessible_name(command.label()).clicked() {
                chosen = Some(command);
            }
        }
    }
    chosen
}

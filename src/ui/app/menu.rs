//! The bar at the top of the window.

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, RichText, Ui, UiBuilder, pos2, vec2};

use super::App;
use crate::ui::kit::art::Icon;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, Menu, MenuItem};
use crate::words;

/// The room at the left of a menu's lines, for the tick of a setting that is on.
const TICK: f32 = 16.0;

/// Shows the bar, and gives the command that was chosen from it.
pub fn show(ui: &mut Ui, app: &App) -> Option<Command> {
    let mut chosen = None;
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::S as i8, space::XS as i8));
    egui::Panel::top("menu").frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(space::S, 0.0);
            ui.spacing_mut().item_spacing.x = 0.0;
            let back = ActionButton::new(Command::Back.label()).icon(Icon::BACK).quiet().height(30.0);
            if ui.add_enabled(app.offers(Command::Back), back).clicked() {
                chosen = Some(Command::Back);
            }
            for menu in Menu::bar() {
                chosen = show_menu(ui, app, &menu).or(chosen);
            }
            // A long title must not run into the last menu.
            ui.add_space(space::M);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(space::S);
                if let Some(progress) = app.shell.engines.solver.progress()
                    && ui.button(tr!(menu_solving, percent = format!("{:.0}%", progress.fraction * 100.0))).clicked()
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

/// Shows a menu's button and, if it is open, its lines.
fn show_menu(ui: &mut Ui, app: &App, menu: &Menu) -> Option<Command> {
    let mut chosen = None;
    let button = ui.menu_button(menu.name, |ui| {
        ui.set_min_width(240.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(TICK + space::S, space::XS);
        for item in &menu.items {
            match item {
                MenuItem::Run(command) if show_command(ui, app, *command) => chosen = Some(*command),
                MenuItem::Run(_) => {}
                MenuItem::Inner(inner) => chosen = show_menu(ui, app, inner).or(chosen),
                MenuItem::Separator => _ = ui.separator(),
            }
        }
    });
    button.response.accessible_name(tr!(menu_spoken, name = menu.name));
    chosen
}

/// Shows one line of a menu. Returns whether it was chosen.
fn show_command(ui: &mut Ui, app: &App, command: Command) -> bool {
    let button = Button::new(command.label()).shortcut_text(command.shortcut_text(ui.ctx()));
    let is_offered = app.offers(command);
    let line = ui.add_enabled(is_offered, button);
    let setting = match command {
        Command::ShowDangers => Some(app.shell.settings.shows_dangers),
        Command::Mute => Some(app.shell.settings.muted),
        _ => None,
    };
    if let Some(is_on) = setting {
        line.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, is_offered, is_on, command.label()));
    }
    if setting == Some(true) {
        let centre = pos2(line.rect.left() + space::XS + TICK / 2.0, line.rect.center().y);
        Icon::CHECK.paint(ui.painter(), centre, TICK, palette(ui).accent);
    }
    line.accessible_name(command.label()).clicked()
}

//! The bar at the top of the window.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Button, Color32, Frame, Galley, Label, Layout, Margin, MenuBar, Ui, UiBuilder, pos2, vec2};

use super::App;
use super::notices::SMALL_NEWS;
use crate::ui::kit::art::Icon;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Menu, MenuItem};
use crate::words;

/// The room at the left of a menu's lines, for the tick of a setting that is on.
const TICK: f32 = 16.0;
/// If the menus' names take more than this share of the bar, they stand closer and Back is only an arrow.
const MOST_FOR_NAMES: f32 = 0.35;

/// Shows the bar, and gives the command that was chosen from it.
pub fn show(ui: &mut Ui, app: &App) -> Option<Command> {
    let mut chosen = None;
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::S as i8, space::XS as i8));
    egui::Panel::top("menu").frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        MenuBar::new().ui(ui, |ui| {
            let menus = Menu::bar();
            let is_crowded = width_of_names(ui, &menus) > MOST_FOR_NAMES * ui.available_width();
            ui.spacing_mut().button_padding = vec2(if is_crowded { 6.0 } else { space::S }, 0.0);
            ui.spacing_mut().item_spacing.x = 0.0;
            let back = if is_crowded {
                ActionButton::icon_only(Icon::BACK, Command::Back.label())
            } else {
                ActionButton::new(Command::Back.label()).icon(Icon::BACK).quiet()
            };
            if ui.add_enabled(app.offers(Command::Back), back.height(30.0)).clicked() {
                chosen = Some(Command::Back);
            }
            for menu in &menus {
                chosen = show_menu(ui, app, menu).or(chosen);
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
                show_title(ui, app);
            });
        });
    });
    chosen
}

fn width_of_names(ui: &Ui, menus: &[Menu]) -> f32 {
    let names: String = menus.iter().map(|menu| menu.name).collect();
    ui.painter().layout_no_wrap(names, theme::regular(14.0), Color32::PLACEHOLDER).size().x
}

/// Shows the screen's title, and beside it brief news or else the name of the file.
///
/// Where there is no room for both, news takes the title's place for a moment, and the file's name is left out.
fn show_title(ui: &mut Ui, app: &App) {
    let title = app.screen().title();
    let ink = palette(ui).text;
    let title_width = ui.painter().layout_no_wrap(title.clone(), theme::strong(14.0), ink).size().x;
    let mut is_hidden = false;
    if let Some(news) = app.notices.brief(ui) {
        let label = Label::new(fitted(ui, news, palette(ui).accent));
        widgets::announce(&ui.push_id("news", |ui| ui.add(label)).inner);
        is_hidden = title_width + space::L > ui.available_width();
        if !is_hidden {
            ui.add_space(space::L);
        }
    } else if let Some(saver) = app.screen().saver()
        && let Some(path) = saver.source()
        // The app names the files of the packs that it keeps, so their names tell the user nothing.
        && !path.starts_with(app.shell.home.packs_folder())
    {
        let name = words::saving::file_label(&path, saver.has_unsaved_changes());
        let name = ui.painter().layout_no_wrap(name, theme::regular(12.5), palette(ui).quiet_text);
        // The title can take two rows.
        if name.size().x + space::M + 0.6 * title_width <= ui.available_width() {
            ui.label(name);
            ui.add_space(space::M);
        }
    }
    let scope = UiBuilder::new().scope_id(egui::Id::unique(("title", app.screens.len())));
    let shown = ui.scope_builder(scope, |ui| {
        if !is_hidden {
            return ui.label(fitted(ui, &title, ink));
        }
        // The keyboard's focus may be resting on it.
        let unseen = ui.allocate_response(vec2(0.0, 0.0), egui::Sense::hover());
        unseen.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &title));
        unseen
    });
    speech::rest_focus_on(&shown.inner);
}

/// Lays text out in what is left of the bar: on one row if it fits, and otherwise smaller on two.
fn fitted(ui: &Ui, text: &str, colour: Color32) -> Arc<Galley> {
    let row = ui.painter().layout_no_wrap(text.to_owned(), theme::strong(14.0), colour);
    if row.size().x <= ui.available_width() {
        return row;
    }
    let mut job = LayoutJob::simple(text.to_owned(), theme::strong(SMALL_NEWS), colour, ui.available_width());
    job.wrap.max_rows = 2;
    ui.painter().layout_job(job)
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

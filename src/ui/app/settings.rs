//! What the Settings dialog holds.

use egui::Ui;

use super::sets;
use crate::catalogue::Language;
use crate::store::{Pace, Settings, Theme, Volume};
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{caption, choice, section};
use crate::ui::shell::Command;
use crate::ui::views::friendly;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!(settings_language));
    let shipped = Language::all().map(|language| (Some(language), language.name()));
    let languages: Vec<_> = [(None, tr!(settings_language_system))].into_iter().chain(shipped).collect();
    choice(ui, tr!(settings_language), &mut settings.language, &languages);
    caption(ui, tr!(settings_language_about));

    section(ui, tr!(settings_help));
    ui.checkbox(&mut settings.shows_dangers, Command::ShowDangers.label());
    caption(ui, tr!(settings_dangers_about));
    ui.checkbox(&mut settings.coach, tr!(settings_coach));

    section(ui, tr!(sets_title));
    sets::choose(ui, &mut settings.set);

    section(ui, tr!(settings_theme));
    let themes = [
        (Theme::System, tr!(settings_theme_system)),
        (Theme::Light, tr!(settings_theme_light)),
        (Theme::Dark, tr!(settings_theme_dark)),
    ];
    choice(ui, tr!(settings_theme), &mut settings.theme, &themes);

    section(ui, tr!(settings_zoom));
    choice(ui, tr!(settings_zoom), &mut settings.zoom, &Settings::ZOOMS.map(|zoom| (zoom, percent(zoom))));
    if ui.ctx().zoom_factor() < settings.zoom {
        caption(ui, tr!(settings_zoom_limited, percent = percent(ui.ctx().zoom_factor())));
    }

    section(ui, tr!(settings_pace));
    let paces = [
        (Pace::Slow, tr!(settings_pace_slow)),
        (Pace::Normal, tr!(settings_pace_normal)),
        (Pace::Fast, tr!(settings_pace_fast)),
        (Pace::Instant, tr!(settings_pace_none)),
    ];
    choice(ui, tr!(settings_pace), &mut settings.pace, &paces);

    section(ui, tr!(settings_sound));
    ui.horizontal(|ui| show_sound(ui, settings));
    friendly::show_relay(ui, &mut settings.friendly.relay);
}

fn show_sound(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.muted, Command::Mute.label());
    ui.add_space(space::L);
    ui.spacing_mut().slider_width = ui.available_width() - space::S;
    let before = settings.volume;
    let slider = egui::Slider::new(&mut settings.volume.0, 0..=Volume::FULL.0).step_by(10.0).show_value(false);
    ui.add_enabled(!settings.muted, slider).accessible_name(tr!(settings_volume));
    if settings.volume != before {
        sound::cue(ui.ctx(), Sound::Step, 0.0);
    }
}

fn percent(zoom: f32) -> String {
    format!("{:.0}%", zoom * 100.0)
}

//! Applies the settings to the window, and stores them when they have changed.

use egui::{Context, ThemePreference, Vec2, ViewportCommand, vec2};

use crate::files::{self, Settings, Theme};
use crate::ui::shell::Shell;

/// The smallest window, in points, that the screens are laid out for. Zoom gives way to it.
const SMALLEST: Vec2 = vec2(760.0, 560.0);
/// How long settings must stay the same before they are written, in seconds.
const SETTLING: f64 = 0.5;

pub struct Preferences {
    seen: Settings,
    /// Since when they have been waiting to be written.
    changed_at: Option<f64>,
    has_seen_monitor: bool,
}

impl Preferences {
    pub fn new(settings: &Settings) -> Preferences {
        Preferences { seen: settings.clone(), changed_at: None, has_seen_monitor: false }
    }

    pub fn apply(&mut self, ctx: &Context, shell: &mut Shell) {
        let settings = &mut shell.settings;
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        self.remember_size(ctx, window, settings);
        let fitting = ((window / SMALLEST).min_elem() * 20.0).floor() / 20.0;
        ctx.set_zoom_factor(settings.zoom.min(fitting).max(0.5));
        if *settings != self.seen {
            (self.seen, self.changed_at) = (settings.clone(), Some(ctx.time()));
        }
        match self.changed_at.map(|since| since + SETTLING - ctx.time()) {
            Some(left) if left > 0.0 => ctx.request_repaint_after_secs(left as f32),
            Some(_) => self.store(shell),
            None => {}
        }
    }

    /// A window that opened at the size of a full screen would overhang it by its title bar.
    fn remember_size(&mut self, ctx: &Context, window: Vec2, settings: &mut Settings) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let monitor = viewport.monitor_size.map(|size| (size * ctx.zoom_factor()).round());
        // The new size may arrive a frame before the news that the window fills the screen.
        let is_screen_sized = monitor.is_some_and(|monitor| window.y >= monitor.y && window.x >= monitor.x);
        let is_filling = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        if let Some(monitor) = monitor.filter(|_| !std::mem::replace(&mut self.has_seen_monitor, true))
            && is_screen_sized
            && !is_filling
        {
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(monitor * 0.85 / ctx.zoom_factor()));
        }
        if !is_screen_sized && !is_filling && (window - settings.window.into()).abs().max_elem() > 1.0 {
            settings.window = window.into();
        }
    }

    /// Writes the settings now, if they have changed.
    pub fn store(&mut self, shell: &Shell) {
        if self.changed_at.take().is_some() || shell.settings != self.seen {
            let (path, settings, jobs) = (shell.home.settings_path(), shell.settings.clone(), shell.jobs.clone());
            shell.jobs.write(move || files::store(&path, &settings).unwrap_or_else(|error| jobs.report(error)));
        }
    }
}

//! Applies the settings to the window, and stores them when they have changed.

use egui::{Context, ThemePreference, Vec2, ViewportCommand, vec2};

use crate::catalogue::{self, Language};
use crate::session::SharedFile;
use crate::store::{Settings, Theme};
use crate::ui::kit::theme;
use crate::ui::shell::Shell;

/// The smallest window, in points, that the screens are laid out for. Zoom gives way to it.
const SMALLEST: Vec2 = vec2(760.0, 560.0);
/// How long settings must stay the same before they are written, in seconds.
const SETTLING: f64 = 0.5;

pub struct Preferences {
    file: SharedFile<Settings>,
    /// The settings as they were at the last frame.
    seen: Settings,
    /// When the settings last changed, for as long as that change is unwritten.
    changed_at: Option<f64>,
    has_seen_monitor: bool,
    /// The window's size at the last frame.
    size: Option<Vec2>,
    /// The system's language. Without it the language is left alone, since other apps may share the process.
    pub system_language: Option<Language>,
}

impl Preferences {
    pub fn new(file: SharedFile<Settings>, settings: &Settings) -> Preferences {
        let seen = settings.clone();
        Preferences { file, seen, changed_at: None, has_seen_monitor: false, size: None, system_language: None }
    }

    pub fn apply(&mut self, ctx: &Context, shell: &mut Shell) {
        let settings = &mut shell.settings;
        let is_unchanged_here = *settings == self.seen;
        self.file.update(settings);
        if is_unchanged_here {
            // Another window's changes need no writing.
            self.seen.clone_from(settings);
        }
        if let Some(system) = self.system_language {
            let language = settings.language.unwrap_or(system);
            if language != catalogue::language() {
                catalogue::speak(language);
            }
        }
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        theme::use_set(ctx, settings.set);
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        self.remember_size(ctx, window, settings);
        let fitting = ((window / SMALLEST).min_elem() * 20.0).floor() / 20.0;
        ctx.set_zoom_factor(settings.zoom.min(fitting).max(0.5));
        if *settings != self.seen {
            (self.seen, self.changed_at) = (settings.clone(), Some(ctx.time()));
        }
        match self.changed_at.map(|since| since + SETTLING - ctx.time()) {
            Some(left) if left > 0.0 => ctx.request_repaint_after_secs(left as f32),
            Some(_) => self.synchronise(settings),
            None => {}
        }
    }

    /// Notes the window's size in the settings, unless it fills the screen.
    ///
    /// A window that opens at the screen's size is made smaller, since it would overhang by its title bar.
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
        // Only a change in this window's own size counts, or two windows would take turns to store theirs.
        let last_size = self.size.replace(window).unwrap_or(settings.window.into());
        if !is_screen_sized && !is_filling && last_size != window {
            settings.window = window.into();
        }
    }

    /// Writes what has changed in this window, and fetches what has changed in others.
    pub fn synchronise(&mut self, settings: &Settings) {
        self.changed_at = None;
        self.file.synchronise(settings);
    }

    /// Writes what is still unwritten, for a window that is closing.
    pub fn close(&mut self, settings: &mut Settings) {
        self.file.close(settings);
    }
}

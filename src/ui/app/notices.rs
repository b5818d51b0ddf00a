//! Messages, which cover nothing: brief good news in the menu bar, and the rest in a strip at the window's foot.
//! Good news fades. A problem stays until it is dismissed, or its screen is left.

use egui::{Context, Event, Frame, Margin, Ui};

use crate::session::Notice;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::Shell;
use crate::words;

const SECONDS_SHOWN: f64 = 3.0;
const MOST_SHOWN: usize = 2;
/// In characters: what the menu bar of the smallest window has room for.
const BRIEF: usize = 44;

#[derive(Default)]
pub struct Notices(Vec<Shown>);

struct Shown {
    text: String,
    /// When it fades. A problem never does.
    until: Option<f64>,
    is_about_autosave: bool,
    /// Whether the user has done anything since it appeared.
    is_seen: bool,
}

impl Shown {
    fn is_brief(&self) -> bool {
        self.until.is_some() && self.text.chars().count() <= BRIEF
    }
}

impl Notices {
    /// It takes the place of an older one that it repeats or outdates.
    fn add(&mut self, text: String, until: Option<f64>, is_about_autosave: bool) {
        self.0.retain(|old| old.text != text && !(old.is_about_autosave && is_about_autosave));
        self.0.push(Shown { text, until, is_about_autosave, is_seen: false });
    }

    pub fn gather(&mut self, ctx: &Context, shell: &mut Shell) {
        let now = ctx.time();
        let is_act = |event: &Event| {
            matches!(event, Event::PointerButton { pressed: true, .. } | Event::Key { pressed: true, .. })
        };
        let has_acted = ctx.input(|input| input.raw.events.iter().any(is_act));
        for shown in &mut self.0 {
            shown.is_seen |= has_acted;
        }
        for notice in shell.jobs.take_notices() {
            let is_about_autosave = matches!(notice, Notice::AutosaveFailed(_) | Notice::AutosaveRecovered);
            self.add(words::notice(&notice), (!notice.is_problem()).then_some(now + SECONDS_SHOWN), is_about_autosave);
        }
        for text in shell.requests.confirmations.drain(..) {
            self.add(text, Some(now + SECONDS_SHOWN), false);
        }
        self.0.retain(|shown| shown.until.is_none_or(|until| until > now));
        for until in self.0.iter().filter_map(|shown| shown.until) {
            ctx.request_repaint_after_secs((until - now) as f32);
        }
    }

    /// A failing autosave is true of every screen.
    pub fn leave_screen(&mut self) {
        self.0.retain(|shown| !shown.is_seen || (shown.is_about_autosave && shown.until.is_none()));
    }

    pub fn brief(&self) -> Option<&str> {
        self.0.iter().rfind(|shown| shown.is_brief()).map(|shown| shown.text.as_str())
    }

    pub fn show_strip(&mut self, ui: &mut Ui) {
        let mut dismissed = None;
        let in_strip = self.0.iter().enumerate().rev().filter(|(_, shown)| !shown.is_brief()).take(MOST_SHOWN);
        for (index, Shown { text, until, .. }) in in_strip {
            let palette = palette(ui);
            let (icon, colour) =
                if until.is_some() { (Icon::CHECK, palette.accent) } else { (Icon::WARNING, palette.danger) };
            let frame = Frame::new()
                .fill(palette.surface.lerp_to_gamma(colour, 0.1))
                .inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
            egui::Panel::bottom(egui::Id::unique(("notice", text))).resizable(false).frame(frame).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    let width = (ui.available_width() - 100.0).max(1.0);
                    ui.allocate_ui(egui::vec2(width, 0.0), |ui| {
                        ui.set_width(width);
                        widgets::announce(&widgets::note(ui, icon, colour, text));
                    });
                    if until.is_none() && ActionButton::new("Dismiss").height(22.0).clicked(ui) {
                        dismissed = Some(index);
                    }
                });
            });
        }
        if let Some(index) = dismissed {
            self.0.remove(index);
            ui.ctx().request_repaint();
        }
    }
}

//! Messages, which cover nothing: brief news in the menu bar, and the rest in a strip at the window's foot.
//! News fades. A problem stays until it is dismissed, its screen is left, or something is pasted.

use egui::{Align, Color32, Context, Event, Frame, Layout, Margin, Ui};

use crate::session::Notice;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::Shell;
use crate::words;

const FEWEST_SECONDS: f64 = 3.0;
/// The pace of a slow reader.
const CHARACTERS_A_SECOND: f64 = 12.0;
const MOST_SHOWN: usize = 2;
/// The share of the window's width that the menus leave for news, at the least.
const SHARE_FOR_NEWS: f32 = 0.4;
/// The size of text that takes two rows of the menu bar.
pub const SMALL_NEWS: f32 = 11.5;

#[derive(Default)]
pub struct Notices(Vec<Shown>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum NoticeKind {
    /// Some work has ended well.
    Success,
    /// Something that the user should know, which is neither good nor bad.
    Information,
    Problem,
}

struct Shown {
    text: String,
    kind: NoticeKind,
    /// When it appeared.
    since: f64,
    is_about_autosave: bool,
    /// Whether the user has done anything since it appeared.
    is_seen: bool,
}

impl Shown {
    fn new(text: String, kind: NoticeKind, since: f64) -> Shown {
        Shown { text, kind, since, is_about_autosave: false, is_seen: false }
    }

    fn is_problem(&self) -> bool {
        self.kind == NoticeKind::Problem
    }

    /// Whether it is news that the menu bar has room for. There it moves nothing on the screen below.
    fn is_brief(&self, ui: &Ui) -> bool {
        let room = SHARE_FOR_NEWS * ui.ctx().content_rect().width();
        let rows =
            || ui.painter().layout(self.text.clone(), theme::strong(SMALL_NEWS), Color32::PLACEHOLDER, room).rows.len();
        !self.is_problem() && rows() <= 2
    }

    /// When it fades. A problem never does.
    fn until(&self) -> Option<f64> {
        if self.is_problem() {
            return None;
        }
        let reading_time = self.text.chars().count() as f64 / CHARACTERS_A_SECOND;
        Some(self.since + reading_time.max(FEWEST_SECONDS))
    }

    /// Shows it in a strip of its own, and says whether it was dismissed.
    fn show(&self, ui: &mut Ui) -> bool {
        let palette = palette(ui);
        let (icon, colour) = match self.kind {
            NoticeKind::Success => (Icon::CHECK, palette.accent),
            NoticeKind::Information => (Icon::HINT, palette.quiet_text),
            NoticeKind::Problem => (Icon::WARNING, palette.danger),
        };
        let frame = Frame::new()
            .fill(palette.surface.lerp_to_gamma(colour, 0.1))
            .inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
        let mut is_dismissed = false;
        egui::Panel::bottom(egui::Id::unique(("notice", &self.text))).resizable(false).frame(frame).show(ui, |ui| {
            let row = egui::vec2(ui.available_width(), 0.0);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
                if self.is_problem() {
                    is_dismissed = ActionButton::new(tr!(notice_dismiss)).height(22.0).clicked(ui);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    widgets::announce(&widgets::note(ui, icon, colour, &self.text));
                });
            });
        });
        is_dismissed
    }
}

impl Notices {
    /// Adds a notice, in place of any older one that it repeats or outdates.
    fn add(&mut self, new: Shown) {
        self.0.retain(|old| old.text != new.text && !(old.is_about_autosave && new.is_about_autosave));
        self.0.push(new);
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
            if let Notice::Saved(path) = &notice {
                shell.remember_saved(path);
            }
            let kind = if notice.is_problem() { NoticeKind::Problem } else { NoticeKind::Success };
            let is_about_autosave = matches!(notice, Notice::AutosaveFailed(_) | Notice::AutosaveRecovered);
            self.add(Shown { is_about_autosave, ..Shown::new(words::notice(&notice), kind, now) });
        }
        for text in shell.requests.confirmations.drain(..) {
            self.add(Shown::new(text, NoticeKind::Information, now));
        }
        self.0.retain(|shown| shown.until().is_none_or(|until| until > now));
        for until in self.0.iter().filter_map(Shown::until) {
            ctx.request_repaint_after_secs((until - now) as f32);
        }
    }

    /// Drops the notices that the user has seen. One about a failing autosave stays, since it holds on every screen.
    pub fn drop_seen(&mut self) {
        self.0.retain(|shown| !shown.is_seen || (shown.is_about_autosave && shown.is_problem()));
    }

    pub fn brief(&self, ui: &Ui) -> Option<&str> {
        self.0.iter().rfind(|shown| shown.is_brief(ui)).map(|shown| shown.text.as_str())
    }

    pub fn show_strip(&mut self, ui: &mut Ui) {
        let mut dismissed = None;
        let in_strip: Vec<_> =
            self.0.iter().enumerate().rev().filter(|(_, shown)| !shown.is_brief(ui)).take(MOST_SHOWN).collect();
        for (index, shown) in in_strip {
            if shown.show(ui) {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            self.0.remove(index);
            ui.ctx().request_repaint();
        }
    }
}

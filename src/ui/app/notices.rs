//! Messages over the foot of the window. Good news fades; a problem stays until it is dismissed.

use egui::{Align2, Area, Frame, Id, Order, Ui, vec2};

use crate::session::Notice;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::Shell;
use crate::words;

const SECONDS_SHOWN: f64 = 3.0;
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Shown>);

struct Shown {
    text: String,
    /// When it fades. A problem never does.
    until: Option<f64>,
    is_about_autosave: bool,
}

impl Notices {
    /// It takes the place of an older one that it repeats or outdates.
    fn add(&mut self, new: Shown) {
        self.0.retain(|old| old.text != new.text && !(old.is_about_autosave && new.is_about_autosave));
        self.0.push(new);
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell) {
        let now = ui.ctx().time();
        for notice in shell.jobs.take_notices() {
            let is_about_autosave = matches!(notice, Notice::AutosaveFailed(_) | Notice::AutosaveRecovered);
            let until = (!notice.is_problem()).then_some(now + SECONDS_SHOWN);
            self.add(Shown { text: words::notice(&notice), until, is_about_autosave });
        }
        for text in shell.confirmations.drain(..) {
            self.add(Shown { text, until: Some(now + SECONDS_SHOWN), is_about_autosave: false });
        }
        self.0.retain(|shown| shown.until.is_none_or(|until| until > now));
        if self.0.is_empty() {
            return;
        }
        let mut dismissed = None;
        let area = Area::new(Id::unique("notices"))
            .order(Order::Foreground)
            .anchor(Align2::LEFT_BOTTOM, vec2(space::L, -space::L));
        area.show(ui.ctx(), |ui| {
            for (index, Shown { text, until, .. }) in self.0.iter().enumerate().rev().take(MOST_SHOWN).rev() {
                Frame::popup(ui.style()).inner_margin(space::M).show(ui, |ui| {
                    ui.set_max_width(420.0);
                    match until {
                        Some(until) => {
                            widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, text));
                            ui.ctx().request_repaint_after_secs((until - now) as f32);
                        }
                        None => {
                            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, text));
                            if Action::new("Dismiss").clicked(ui) {
                                dismissed = Some(index);
                            }
                        }
                    }
                });
            }
        });
        if let Some(index) = dismissed {
            self.0.remove(index);
            ui.ctx().request_repaint();
        }
    }
}

//! The designer's Paint tab: the shared tools and paints, ready-made armies, and symmetry.

use egui::Ui;

use super::parts::DesignerParts;
use crate::session::design::{Design, NoRoom, Symmetry, deployed};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::views::battlefields;
use crate::ui::views::paints::Paints;
use crate::words;

pub struct Toolbox {
    pub paints: Paints,
    /// Why the armies were not deployed, for as long as it is true.
    refusal: Option<NoRoom>,
}

impl Default for Toolbox {
    fn default() -> Toolbox {
        Toolbox { paints: Paints::of_battlefields(), refusal: None }
    }
}

impl Toolbox {
    pub fn show(&mut self, ui: &mut Ui, parts: &mut DesignerParts, design: &mut Design) {
        let look = battlefields::scene(design.battlefield()).look;
        self.paints.show(ui, parts.requests, parts.clipping.as_ref(), &look, design);
        self.show_deploying(ui, design);
        widgets::section(ui, tr!(designer_symmetry));
        for symmetries in Symmetry::ALL.chunks(3) {
            let options: Vec<_> = symmetries.iter().map(|&it| (it, words::design::symmetry(it))).collect();
            widgets::choice(ui, tr!(designer_symmetry), &mut design.symmetry, &options);
        }
        caption(ui, words::design::symmetry_help(design.symmetry));
        if !design.is_stroking() && !design.symmetry.holds(design.diagram()) {
            let broken = tr!(designer_symmetry_broken);
            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, broken));
        }
        caption(ui, tr!(designer_keys_help));
    }

    fn show_deploying(&mut self, ui: &mut Ui, design: &mut Design) {
        self.refusal = self.refusal.and_then(|_| deployed(design.diagram(), design.symmetry).err());
        let was_refused = self.refusal.is_some();
        let deploy = ui.add(ActionButton::new(tr!(designer_deploy)).width(ui.available_width()));
        if deploy.on_hover_text(tr!(designer_deploy_help)).clicked() {
            self.refusal = design.deploy().err();
        }
        if let Some(refusal) = self.refusal {
            let reason = widgets::remark(ui, Icon::WARNING, palette(ui).danger, &words::design::no_room(refusal));
            widgets::announce(&reason);
            if !was_refused {
                reason.scroll_to_me(None);
            }
        }
    }
}

//! Two tested versions of a design, side by side.

use egui::{Label, Ui, vec2};

use super::report;
use crate::engine::balance::Report;
use crate::rules::{Side, Square};
use crate::session::design::{Design, is_about};
use crate::ui::board::{self, Mark, Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::views::{self, battlefields};
use crate::words::Viewpoint;

/// The indices of the two reports that are compared.
pub struct Comparison([usize; 2]);

impl Comparison {
    /// Compares the latest two reports.
    pub fn new(reports: &[Report]) -> Comparison {
        Comparison([2, 1].map(|back| reports.len().saturating_sub(back)))
    }

    /// Says whether it has closed.
    pub fn show(&mut self, ui: &Ui, reports: &[Report], design: &mut Design) -> bool {
        widgets::dialog(ui, tr!(balance_compare_title), 760.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(space::XL, space::XS);
            ui.columns(2, |columns| {
                for (column, ui) in columns.iter_mut().enumerate() {
                    let is_left = column == 0;
                    ui.spacing_mut().item_spacing.x = space::XS;
                    show_stepper(ui, is_left, &mut self.0[column], reports.len());
                    if let (Some(own), Some(other)) = (reports.get(self.0[column]), reports.get(self.0[1 - column])) {
                        // A column would justify its text.
                        ui.vertical(|ui| show_version(ui, is_left, own, other, design));
                    }
                }
            });
        })
    }
}

fn show_stepper(ui: &mut Ui, is_left: bool, index: &mut usize, count: usize) {
    widgets::trailing(ui, |ui| {
        for (icon, label, step) in
            [(Icon::NEXT, tr!(balance_compare_later), 1), (Icon::PREVIOUS, tr!(balance_compare_earlier), -1)]
        {
            let next = index.checked_add_signed(step).filter(|&next| next < count);
            if ui
                .add_enabled(
                    next.is_some(),
                    ActionButton::icon_only(icon, label).named(tr!(
                        balance_compare_half,
                        is_left = is_left,
                        label = label
                    )),
                )
                .clicked()
            {
                *index = next.unwrap_or(*index);
            }
        }
        widgets::leading(ui, Label::new(bold(tr!(balance_compare_number, number = *index + 1, count = count), 15.0)));
    });
}

fn show_version(ui: &mut Ui, is_left: bool, own: &Report, other: &Report, design: &mut Design) {
    let [diagram, theirs] = [own, other].map(|report| report.trial.starts[Side::White].diagram());
    let present = battlefields::scene(design.battlefield());
    let mut scene = Scene::new(diagram.clone(), present.look).with_landmarks(Some(&present.landmarks));
    let differs =
        |&square: &Square| (diagram.get(square), diagram.land(square)) != (theirs.get(square), theirs.land(square));
    if (diagram.width(), diagram.height()) == (theirs.width(), theirs.height()) {
        scene
            .marks
            .extend(diagram.squares().filter(differs).map(|square| Mark::Selected([square].into_iter().collect())));
    }
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), (ui.ctx().content_rect().height() * 0.24).min(260.0)));
    board::thumbnail(ui, room, &scene, Orientation::UPRIGHT);
    let is_present = is_about(own, design.battlefield());
    let label = if is_present { tr!(balance_compare_present) } else { tr!(balance_compare_go_back) };
    let button = ActionButton::new(label)
        .named(tr!(balance_compare_half, is_left = is_left, label = label))
        .width(ui.available_width());
    if ui.add_enabled(!is_present, button).clicked() {
        design.adopt(diagram.clone(), own.trial.first);
        ui.close();
    }
    report::show_headline(ui, own);
    report::show_scores(ui, own);
    if diagram.has_aims() {
        views::aims::show_ways(
            ui,
            &diagram,
            own.trial.first.unwrap_or(Side::White),
            &scene.look,
            &Viewpoint::onlooker(),
        );
    }
}

//! The designer's Fairness tab: testing the design, and what the latest test found.

use egui::{Label, Ui};

use super::compare::Comparison;
use super::parts::DesignerParts;
use super::{deadline_chart, report};
use crate::catalogue::side_name;
use crate::engine::balance::{HeatMap, Report, Trial};
use crate::rules::Side;
use crate::session::design::{DeadlineCurve, Design, Testing, is_about};
use crate::ui::board::{Mark, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum HeatMapChoice {
    Off,
    Dying,
    Standing,
}

pub struct Balance {
    pub testing: Testing,
    games: u32,
    map: HeatMapChoice,
    /// Whose pieces the map is of; `None` for both sides'.
    whose: Option<Side>,
    comparison: Option<Comparison>,
    /// Whether all the figures are unfolded. The heat map is among them.
    shows_details: bool,
}

impl Balance {
    pub fn new(testing: Testing) -> Balance {
        Balance {
            testing,
            games: Trial::GAMES,
            map: HeatMapChoice::Dying,
            whose: None,
            comparison: None,
            shows_details: false,
        }
    }

    /// Says whether the user wants the design made fair.
    pub fn show(&mut self, ui: &mut Ui, parts: &mut DesignerParts, design: &mut Design) -> bool {
        ui.add_space(space::XS);
        if let Some(report) = self.testing.running() {
            if show_running(ui, report) {
                self.testing.stop();
            }
            return false;
        }
        let wants_repair = self.show_actions(ui, design);
        let reports = self.testing.reports();
        let Some(latest) = self.testing.about(design.battlefield()).or(reports.last()) else {
            ui.label(tr!(balance_invitation));
            show_games(ui, &mut self.games);
            return wants_repair;
        };
        let is_current = is_about(latest, design.battlefield());
        if !is_current {
            let warning = tr!(balance_out_of_date);
            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, warning));
        }
        let opacity = if is_current { 1.0 } else { 0.55 };
        let curve = DeadlineCurve::of(design.battlefield(), reports);
        ui.scope(|ui| {
            ui.multiply_opacity(opacity);
            report::show_verdict(ui, latest);
            if curve.is_none() {
                report::show_results(ui, latest);
            }
        });
        if let Some(curve) = &curve {
            deadline_chart::show(ui, curve, design);
        }
        let label = if self.shows_details { tr!(balance_hide_details) } else { tr!(balance_show_details) };
        self.shows_details ^= ActionButton::new(label).icon(Icon::DOWN).quiet().clicked(ui);
        if self.shows_details {
            if reports.len() > 1 && ActionButton::new(tr!(balance_compare)).width(ui.available_width()).clicked(ui) {
                self.comparison = Some(Comparison::new(reports));
            }
            ui.scope(|ui| {
                ui.multiply_opacity(opacity);
                report::show_reasons(ui, latest);
                report::show_figures(ui, latest);
                report::show_samples(ui, parts, latest, is_current.then(|| design.battlefield()));
            });
            show_games(ui, &mut self.games);
        }
        self.comparison.take_if(|comparison| comparison.show(ui, reports, design));
        wants_repair
    }

    fn show_actions(&mut self, ui: &mut Ui, design: &Design) -> bool {
        let width = widgets::share(ui, 2);
        let actions = [
            ActionButton::new(tr!(balance_test)).named(tr!(balance_test_name)).icon(Icon::ANALYSE),
            ActionButton::new(tr!(improve_title)).icon(Icon::HINT),
        ];
        let row = ui
            .horizontal(|ui| actions.map(|action| ui.add_enabled(design.is_playable(), action.width(width)).clicked()));
        if row.inner[0] {
            self.testing.start(design.battlefield(), self.games);
        }
        if let Some(error) = design.problems().iter().find(|problem| problem.is_error()) {
            widgets::remark(ui, Icon::CLOSE, palette(ui).danger, &words::design::problem(error));
        }
        row.inner[1]
    }

    pub fn show_map_choice(&mut self, ui: &mut Ui, design: &Design) {
        if !self.shows_details || self.testing.about(design.battlefield()).is_none() {
            return;
        }
        ui.spacing_mut().item_spacing.y = space::XS;
        let maps = [
            (HeatMapChoice::Dying, tr!(balance_map_slain)),
            (HeatMapChoice::Standing, tr!(balance_map_stood)),
            (HeatMapChoice::Off, tr!(balance_map_off)),
        ];
        widgets::choice(ui, tr!(balance_map), &mut self.map, &maps);
        let [white, black] = Side::ALL.map(|side| (Some(side), side_name(side)));
        let sides = [(None, tr!(balance_map_both)), white, black];
        ui.add_enabled_ui(self.map != HeatMapChoice::Off, |ui| {
            widgets::choice(ui, tr!(balance_map_of), &mut self.whose, &sides)
        });
    }

    /// Lays the heat map under the armies, if this board has one.
    pub fn overlay(&self, scene: &mut Scene, design: &Design) {
        let Some(report) = self.testing.about(design.battlefield()).filter(|_| self.shows_details) else { return };
        let (heat, colour, meaning) = match self.map {
            HeatMapChoice::Standing => (&report.standing, rgb(0x24307a), tr!(balance_map_stood_legend)),
            HeatMapChoice::Dying => (&report.dying, rgb(0x8f1410), tr!(balance_map_slain_legend)),
            HeatMapChoice::Off => return,
        };
        let heat = self.whose.map_or_else(|| HeatMap::both(heat), |side| heat[side].clone());
        scene.marks.extend(heat.shares().map(|(square, share)| Mark::Heat(square, share, colour.gamma_multiply(0.8))));
        scene.legend = Some(meaning.to_owned());
    }
}

fn show_games(ui: &mut Ui, games: &mut u32) {
    widgets::section(ui, tr!(balance_most_games));
    widgets::choice(ui, tr!(balance_games), games, &Trial::SIZES.map(|games| (games, games.to_string())));
}

/// Says whether the user has stopped it. There is no verdict yet: one that changed with every game
/// would invite stopping at the one that pleases.
fn show_running(ui: &mut Ui, report: &Report) -> bool {
    let is_stopped = widgets::trailing(ui, |ui| {
        let is_stopped = ActionButton::new(tr!(balance_stop)).clicked(ui);
        let progress = tr!(balance_progress, played = report.white.games(), most = report.trial.games);
        widgets::leading(ui, Label::new(progress).wrap());
        is_stopped
    });
    widgets::progress(ui, report.played() as f32 / report.trial.all_games() as f32, tr!(balance_progress_name));
    if report.white.games() > 0 {
        report::show_results(ui, report);
    }
    is_stopped
}

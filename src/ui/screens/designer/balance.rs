//! The designer's balance report.

use std::num::NonZeroUsize;

use egui::{Color32, Ui};

use super::charts;
use crate::engine::balance::{DULL_DRAWS, Grade, RIVALS, Report, Tally, Trial};
use crate::files::{Battlefield, House, SavedGame};
use crate::record::NodeId;
use crate::rules::{BySide, Cell, GameId, Side};
use crate::session::design::Design;
use crate::session::{Job, Task};
use crate::ui::board::{Mark, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, rgb, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Route, Shell};
use crate::ui::views::houses;
use crate::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Map {
    Standing,
    Dying,
    Armies,
}

/// A report, and what it is about.
struct Run {
    battlefield: Battlefield,
    houses: BySide<House>,
    report: Report,
    job: Option<Job<Report>>,
}

pub struct Balance {
    pub houses: BySide<House>,
    games: u32,
    map: Map,
    run: Option<Run>,
}

impl Balance {
    pub fn new(battlefield: &Battlefield) -> Balance {
        let houses = battlefield.houses.clone().unwrap_or_else(|| BySide::from_fn(|_| House::none()));
        Balance { houses, games: Trial::GAMES, map: Map::Dying, run: None }
    }

    fn is_stale(&self, design: &Design) -> bool {
        self.run.as_ref().is_some_and(|run| run.battlefield.diagram != *design.diagram() || run.houses != self.houses)
    }

    /// Takes in the games that have been played, and stops playing a battlefield that has changed.
    pub fn listen(&mut self, design: &Design) {
        let is_stale = self.is_stale(design);
        let Some(Run { report, job, .. }) = &mut self.run else { return };
        if let Some(latest) = job.as_mut().and_then(Job::latest) {
            *report = latest;
        }
        job.take_if(|job| job.is_over() || is_stale);
    }

    fn start(&mut self, shell: &Shell, battlefield: &Battlefield) {
        let Ok(starts) = battlefield.starts(self.houses.clone().map(|house| house.boons)) else { return };
        // Asked the same again, it plays other games: a second opinion.
        let earlier = self.run.as_ref().map(|run| run.report.trial).filter(|earlier| earlier.starts == starts);
        let trial = Trial {
            first: battlefield.first,
            games: self.games,
            seed: earlier.map_or(1, |earlier| earlier.seed + 1),
            ..Trial::new(starts)
        };
        let job = shell.jobs.start(Task::Balancing, move |worker| {
            let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
            trial.run(threads, &worker.stop, &mut |report| worker.send(report.clone()));
        });
        let (battlefield, houses) = (battlefield.clone(), self.houses.clone());
        self.run = Some(Run { battlefield, houses, report: Report::new(trial), job: Some(job) });
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, design: &Design) {
        ui.add_space(space::XS);
        let is_stale = self.is_stale(design);
        match &mut self.run {
            Some(Run { report, job: job @ Some(_), .. }) => {
                let (played, all) = (report.white.games(), report.trial.games);
                widgets::trailing(ui, |ui| {
                    job.take_if(|_| Action::new("Stop").clicked(ui));
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        ui.label(format!("Played {played} of {all} games"))
                    });
                });
                widgets::progress(ui, report.played() as f32 / report.trial.all_games() as f32, "Games played");
            }
            Some(_) if !is_stale => {}
            Some(_) => {
                let warning = "Out of date: the battlefield or a House has changed since this report.";
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, warning));
                self.show_settings(ui, shell, design);
            }
            None => {
                ui.label("Is it fair, and is it lively? The computer plays it against itself.");
                self.show_settings(ui, shell, design);
            }
        }
        let Some(run) = self.run.as_ref() else { return };
        if run.report.white.games() > 0 {
            ui.scope(|ui| {
                ui.multiply_opacity(if is_stale { 0.55 } else { 1.0 });
                show_verdict(ui, run);
                show_figures(ui, &run.report);
                show_samples(ui, shell, run);
            });
        }
        if run.job.is_none() && !is_stale {
            ui.separator();
            self.show_settings(ui, shell, design);
        }
    }

    fn show_settings(&mut self, ui: &mut Ui, shell: &Shell, design: &Design) {
        widgets::section(ui, "Games to play");
        widgets::choice(
            ui,
            "Games",
            &mut self.games,
            &[40, Trial::GAMES, 1000].map(|games| (games, games.to_string())),
        );
        let test = Action::new("Test the balance").icon(Icon::ANALYSE).width(ui.available_width());
        if ui.add_enabled(design.is_playable(), test).clicked() {
            self.start(shell, design.battlefield());
            // The progress shows at the top, and this button may be far below it.
            ui.scroll_to_rect(ui.min_rect(), Some(egui::Align::Min));
        }
        if let Some(error) = design.problems().iter().find(|problem| problem.is_error()) {
            widgets::remark(ui, Icon::CLOSE, palette(ui).danger, &words::design::problem(error));
        }
        for side in Side::ALL {
            houses::choose_house(ui, side, &mut self.houses[side], shell.library.houses());
        }
    }

    pub fn show_map_choice(&mut self, ui: &mut Ui, design: &Design) {
        if self.run.as_ref().is_some_and(|run| run.battlefield.diagram == *design.diagram()) {
            let maps =
                [(Map::Dying, "Where they die"), (Map::Standing, "Where they stand"), (Map::Armies, "The armies")];
            widgets::choice(ui, "Map", &mut self.map, &maps);
        }
    }

    /// Puts the heat map in place of the armies, if it is this board's.
    pub fn overlay(&self, scene: &mut Scene) {
        let Some(run) = self.run.as_ref().filter(|run| run.battlefield.diagram == scene.diagram) else { return };
        let (heat, colour) = match self.map {
            Map::Standing => (&run.report.standing, rgb(0x1f4f8f)),
            Map::Dying => (&run.report.dying, rgb(0xb3261e)),
            Map::Armies => return,
        };
        for (square, _) in run.battlefield.diagram.pieces().filter(|_| run.report.white.games() > 0) {
            scene.diagram.set(square, Cell::Empty);
        }
        scene.marks.extend(heat.shares().map(|(square, share)| Mark::Heat(square, share, colour.gamma_multiply(0.8))));
    }
}

fn badge(ui: &Ui, grade: Grade) -> (Icon, Color32) {
    match grade {
        Grade::Good => (Icon::CHECK, palette(ui).accent),
        Grade::Unsure => (Icon::HINT, palette(ui).warning),
        Grade::Bad => (Icon::WARNING, palette(ui).danger),
    }
}

fn show_verdict(ui: &mut Ui, Run { report, job, .. }: &Run) {
    // A verdict that changed with every game would invite stopping at the one that pleases.
    if job.is_some() {
        return;
    }
    let (grade, text) = (report.headline().grade(), words::balance::headline(report.headline()));
    widgets::announce(&ui.label(bold(text, 18.0).color(badge(ui, grade).1)));
    for finding in report.findings() {
        let (grade, text) = (finding.grade(), words::balance::finding(finding));
        let (icon, colour) = badge(ui, grade);
        widgets::remark(ui, icon, if grade == Grade::Good { palette(ui).text } else { colour }, &text);
    }
    let stopped = if report.is_complete() { "" } else { "Stopped early. " };
    let (games, trial) = (words::counted(report.white.games() as usize, "game"), report.trial);
    widgets::caption(
        ui,
        format!("{stopped}From {games} by the computer, seed {}. People may play it differently.", trial.seed),
    );
}

fn show_figures(ui: &mut Ui, report: &Report) {
    widgets::section(ui, "Scores, with 95% intervals");
    let Tally { wins, draws, losses } = report.white;
    widgets::caption(ui, format!("White won {wins}, drew {draws} and lost {losses}. A draw scores a half."));
    charts::estimate(ui, "White", report.white.score(), 0.5);
    if report.trial.first.is_none() {
        charts::estimate(ui, "First player", report.first_player.score(), 0.5);
    }
    if report.stronger.games() > 0 {
        charts::estimate(ui, &format!("Level {} against {}", RIVALS[0], RIVALS[1]), report.stronger.score(), 0.5);
    }
    charts::estimate(ui, "Games drawn", report.white.draw_rate(), DULL_DRAWS);
    let key = format!("The ticks mark an even score, and {:.0}% of draws, which is too many.", 100.0 * DULL_DRAWS);
    widgets::caption(ui, key + " On the board, a larger disc means more often.");
    widgets::section(ui, &format!("Length in moves: typically {}", report.median_length().unwrap_or(0).div_ceil(2)));
    charts::histogram(ui, &report.histogram());
    widgets::section(ui, if report.causes.is_empty() { "No piece died" } else { "How pieces die" });
    for (cause, share) in report.cause_shares() {
        charts::share(ui, &words::capitalised(cause), share);
    }
}

fn show_samples(ui: &mut Ui, shell: &mut Shell, run: &Run) {
    widgets::section(ui, "Games to look at");
    for (kind, sample) in &run.report.samples {
        let label =
            format!("{} · {}", words::balance::sample(*kind), words::length(GameId::Valleys, sample.turns.div_ceil(2)));
        if Action::new(&label).named(words::balance::sample(*kind)).width(ui.available_width()).clicked(ui) {
            let (houses, battlefield) = (Some(run.houses.clone()), Some(run.battlefield.clone()));
            let game =
                SavedGame { houses, battlefield, viewed: NodeId::ROOT, ..SavedGame::from((*sample.record).clone()) };
            shell.push(Route::analysis(shell.new_game(game), None));
        }
    }
}

//! A balance report, drawn.

use egui::{Color32, Response, Ui};

use super::charts;
use super::parts::DesignerParts;
use crate::engine::balance::{BalanceGrade, Report, ResultTally};
use crate::play::{Battlefield, SavedGame};
use crate::record::NodeId;
use crate::rules::GameId;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::Route;
use crate::words;

pub fn badge(ui: &Ui, grade: BalanceGrade) -> (Icon, Color32) {
    match grade {
        BalanceGrade::Good => (Icon::CHECK, palette(ui).accent),
        BalanceGrade::Unsure => (Icon::HINT, palette(ui).warning),
        BalanceGrade::Bad => (Icon::WARNING, palette(ui).danger),
    }
}

pub fn show_headline(ui: &mut Ui, report: &Report) -> Response {
    ui.label(bold(words::balance::headline(report.headline()), 18.0).color(badge(ui, report.headline().grade()).1))
}

/// What is wrong and what to try, and then each question's answer.
pub fn show_verdict(ui: &mut Ui, report: &Report) {
    widgets::announce(&show_headline(ui, report));
    let diagnoses = report.diagnoses().into_iter().map(|it| (it.grade(), words::balance::diagnosis(it)));
    for (grade, text) in
        diagnoses.chain(report.findings().into_iter().map(|it| (it.grade(), words::balance::finding(it))))
    {
        let (icon, colour) = badge(ui, grade);
        widgets::note(ui, icon, colour, &text);
    }
    caption(ui, words::balance::basis(report));
}

/// The figures by which two versions are compared.
pub fn show_scores(ui: &mut Ui, report: &Report) {
    for bar in report.bars() {
        charts::estimate(ui, &words::balance::measure(bar.measure), bar.estimate, bar.landmark, badge(ui, bar.grade));
    }
    widgets::section(ui, "How games end");
    for (ending, share) in report.ending_shares() {
        charts::share(ui, &words::balance::ending(ending), share);
    }
    widgets::section(ui, &format!("Length in moves: typically {}", report.median_length().unwrap_or(0).div_ceil(2)));
    for sentence in words::balance::pace(report) {
        caption(ui, sentence);
    }
}

pub fn show_figures(ui: &mut Ui, report: &Report) {
    widgets::section(ui, "Scores");
    let ResultTally { wins, draws, losses } = report.white;
    caption(
        ui,
        format!(
            "White won {wins}, drew {draws} and lost {losses}. A band shows where the true figure may lie, and a tick an even score or too many draws."
        ),
    );
    show_scores(ui, report);
    charts::histogram(ui, &report.histogram());
    widgets::section(ui, if report.causes.is_empty() { "No piece died" } else { "How pieces die" });
    for (cause, share) in report.cause_shares() {
        charts::share(ui, &words::capitalised(cause), share);
    }
}

/// `battlefield` is the design, if the report is about it as it now is.
pub fn show_samples(ui: &mut Ui, parts: &mut DesignerParts, report: &Report, battlefield: Option<&Battlefield>) {
    widgets::section(ui, "Games to look at");
    for (kind, sample) in &report.samples {
        let name = words::balance::sample(*kind);
        let label = format!("{name} · {}", words::length(GameId::Valleys, sample.turns.div_ceil(2)));
        if ActionButton::new(&label).named(name).width(ui.available_width()).clicked(ui) {
            let (houses, battlefield) = (battlefield.and_then(|it| it.houses.clone()), battlefield.cloned());
            let game =
                SavedGame { houses, battlefield, viewed: NodeId::ROOT, ..SavedGame::from((*sample.record).clone()) };
            parts.requests.push(Route::analysis(parts.documents.new_game(game), None));
        }
    }
}

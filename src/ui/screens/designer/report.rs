//! A balance report, drawn.

use egui::{Color32, Response, Ui};

use super::charts;
use super::parts::DesignerParts;
use crate::engine::balance::{BalanceFinding, BalanceGrade, Report, ResultTally};
use crate::play::{Battlefield, SavedGame};
use crate::record::NodeId;
use crate::rules::Side;
use crate::session::design::length_shares;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::Route;
use crate::words;
use crate::words::balance::whole_percent;

fn badge(ui: &Ui, grade: BalanceGrade) -> (Icon, Color32) {
    match grade {
        BalanceGrade::Good => (Icon::CHECK, palette(ui).accent),
        BalanceGrade::Unsure => (Icon::HINT, palette(ui).warning),
        BalanceGrade::Bad => (Icon::WARNING, palette(ui).danger),
    }
}

pub fn show_headline(ui: &mut Ui, report: &Report) -> Response {
    ui.label(bold(words::balance::headline(report.headline()), 18.0).color(badge(ui, report.headline().grade()).1))
}

/// The verdict, and its main cause.
pub fn show_verdict(ui: &mut Ui, report: &Report) {
    widgets::announce(&show_headline(ui, report));
    // Whether the stronger player wins has no part in the verdict.
    let mut findings = report.findings();
    findings.retain(|finding| !matches!(finding, BalanceFinding::Skill { .. }));
    if let Some(finding) = worst(findings, |finding| finding.grade()) {
        show_graded(ui, finding.grade(), &words::balance::finding(finding));
    }
    if report.headline().grade() == BalanceGrade::Bad
        && let Some(diagnosis) = worst(report.diagnoses(), |diagnosis| diagnosis.grade())
    {
        show_graded(ui, BalanceGrade::Unsure, &words::balance::diagnosis(diagnosis));
    }
}

/// The first of those that have the worst grade.
fn worst<T>(all: Vec<T>, grade: impl Fn(&T) -> BalanceGrade) -> Option<T> {
    all.into_iter().min_by_key(|one| std::cmp::Reverse(grade(one)))
}

/// The one chart of a battlefield that has no deadline.
pub fn show_results(ui: &mut Ui, report: &Report) {
    let ResultTally { wins, draws, losses } = report.white;
    let share = |games: u32| f64::from(games) / f64::from(report.white.games().max(1));
    let results = [
        (tr!(balance_won_by, side = Side::White), wins),
        (tr!(balance_won_by, side = Side::Black), losses),
        (tr!(balance_drawn).to_owned(), draws),
    ];
    for (name, games) in results {
        charts::bar(ui, &name, share(games), palette(ui).accent);
    }
}

/// All the reasons for the verdict, and then what to try.
pub fn show_reasons(ui: &mut Ui, report: &Report) {
    caption(ui, words::balance::basis(report));
    for finding in report.findings() {
        show_graded(ui, finding.grade(), &words::balance::finding(finding));
    }
    let diagnoses = report.diagnoses();
    if !diagnoses.is_empty() {
        widgets::section(ui, tr!(balance_advice));
    }
    for diagnosis in diagnoses {
        show_graded(ui, diagnosis.grade(), &words::balance::diagnosis(diagnosis));
    }
}

fn show_graded(ui: &mut Ui, grade: BalanceGrade, text: &str) {
    let (icon, colour) = badge(ui, grade);
    widgets::note(ui, icon, colour, text);
}

/// The figures by which two versions are compared.
pub fn show_scores(ui: &mut Ui, report: &Report) {
    widgets::section(ui, tr!(balance_results));
    let ResultTally { wins, draws, losses } = report.white;
    ui.label(tr!(balance_tally, white = wins, black = losses, draws = draws));
    caption(ui, tr!(balance_points));
    for bar in report.bars() {
        charts::bar(ui, words::balance::measure(bar.measure), bar.estimate.value, badge(ui, bar.grade).1);
        caption(ui, tr!(balance_range, low = whole_percent(bar.estimate.low), high = whole_percent(bar.estimate.high)));
    }
    widgets::section(ui, tr!(balance_endings));
    for (ending, share) in report.ending_shares() {
        charts::bar(ui, &words::balance::ending(ending), share, palette(ui).quiet_text);
    }
    widgets::section(ui, tr!(balance_lengths));
    ui.label(tr!(balance_typical_length, moves = words::balance::typical_moves(report)));
}

pub fn show_figures(ui: &mut Ui, report: &Report) {
    show_scores(ui, report);
    for (span, share) in length_shares(&report.lengths(|_| true)) {
        let name = tr!(balance_length_span, least = span.start(), most = span.end());
        charts::bar(ui, &name, share, palette(ui).quiet_text);
    }
    widgets::section(ui, if report.causes.is_empty() { tr!(balance_no_causes) } else { tr!(balance_causes) });
    for (cause, share) in report.cause_shares() {
        charts::bar(ui, words::balance::cause(cause), share, palette(ui).quiet_text);
    }
    for sentence in words::balance::pace(report) {
        caption(ui, sentence);
    }
}

/// `battlefield` is the design, if the report is about it as it now is.
pub fn show_samples(ui: &mut Ui, parts: &mut DesignerParts, report: &Report, battlefield: Option<&Battlefield>) {
    widgets::section(ui, tr!(balance_samples));
    for (kind, sample) in &report.samples {
        let name = words::balance::sample(*kind);
        let label = [name.clone(), tr!(moves, moves = sample.turns.div_ceil(2))].join(" · ");
        if ActionButton::new(&label).named(name).width(ui.available_width()).clicked(ui) {
            let (houses, battlefield) = (battlefield.and_then(|it| it.houses.clone()), battlefield.cloned());
            let game =
                SavedGame { houses, battlefield, viewed: NodeId::ROOT, ..SavedGame::from((*sample.record).clone()) };
            parts.requests.push(Route::analysis(parts.documents.new_game(game), None));
        }
    }
}

//! Testing a design's balance, and the reports on all of its versions.

use std::path::PathBuf;

use super::Design;
use crate::engine::all_cores;
use crate::engine::balance::{Report, Trial};
use crate::play::Battlefield;
use crate::record::Record;
use crate::rules::{BySide, Diagram, Side};
use crate::session::{Job, Jobs, Task, openings, take_answer};
use crate::store::{self, ComputerGame, Home, Reports};

pub struct Testing {
    jobs: Jobs,
    home: Home,
    path: PathBuf,
    reports: Reports,
    finding: Option<Job<Option<(PathBuf, Reports)>>>,
    running: Option<(Report, Job<Report>)>,
    /// The design as it was last seen.
    seen: Option<Diagram>,
}

/// The test of a battlefield on its own terms, if it can be played.
fn trial_of(battlefield: &Battlefield) -> Option<Trial> {
    let starts = battlefield.starts(battlefield.own_gifts()).ok()?;
    Some(Trial { first: battlefield.first, ..Trial::new(starts) })
}

/// Whether a report is about a battlefield as it now is.
pub fn is_about(report: &Report, battlefield: &Battlefield) -> bool {
    trial_of(battlefield).is_some_and(|trial| (trial.starts, trial.first) == (report.trial.starts, report.trial.first))
}

impl Testing {
    pub fn new(jobs: &Jobs, home: &Home, design: &Design) -> Testing {
        let saver = design.document().saver();
        let own_home = home.clone();
        let diagram = design.diagram().clone();
        // A new design has no past, even if it begins as another did.
        let has_past = !saver.is_new();
        let finding = has_past.then(|| jobs.write_then(move || Reports::find(&own_home, &diagram)));
        let (path, reports) = (Reports::new_path(home), Reports::default());
        Testing { jobs: jobs.clone(), home: home.clone(), path, reports, finding, running: None, seen: None }
    }

    /// Takes in the games that have been played, and stops playing a battlefield that has changed.
    pub fn update(&mut self, design: &Design) {
        if let Some((path, found)) = take_answer(&mut self.finding).flatten() {
            let newer = std::mem::replace(&mut self.reports, found);
            self.path = path;
            for report in newer.all() {
                self.add(report.clone());
            }
        }
        if !design.is_stroking() && self.seen.as_ref() != Some(design.diagram()) {
            self.seen = Some(design.diagram().clone());
            if self.reports.note_state(design.diagram()) {
                self.store();
            }
        }
        let Some((report, job)) = &mut self.running else { return };
        if let Some(latest) = job.latest() {
            *report = latest;
        }
        if job.is_over() || !is_about(report, design.battlefield()) {
            self.stop();
        }
    }

    /// Plays at most so many games. Asked the same again, it plays other games: a second opinion.
    pub fn start(&mut self, battlefield: &Battlefield, games: u32) {
        let Some(trial) = trial_of(battlefield) else { return };
        let seed = self.about(battlefield).map_or(trial.seed, |earlier| earlier.trial.seed.wrapping_add(1));
        let trial = Trial { games, seed, ..trial };
        let (jobs, home) = (self.jobs.clone(), self.home.clone());
        let job = self.jobs.start(Task::Balancing, move |worker| {
            let threads = all_cores();
            // The games count among the openings of their start, which is one for each side that may move first.
            let mut games: BySide<Vec<ComputerGame>> = BySide::default();
            let on_game = &mut |record: &Record| {
                games[record.start().mover().side().unwrap_or(Side::White)].push(ComputerGame::of(record));
            };
            let last =
                trial.run_showing_games(threads, &worker.stop, on_game, &mut |report| worker.send(report.clone()));
            for first in Side::ALL {
                openings::keep(&jobs, &home, trial.starts[first], std::mem::take(&mut games[first]));
            }
            worker.send(last);
        });
        self.running = Some((Report::new(trial), job));
    }

    /// Keeps what has been played so far.
    pub fn stop(&mut self) {
        if let Some((report, _)) = self.running.take().filter(|(report, _)| report.white.games() > 0) {
            self.add(report);
        }
    }

    pub fn add(&mut self, report: Report) {
        self.reports.add(report);
        self.store();
    }

    fn store(&self) {
        if !self.reports.all().is_empty() {
            let (path, reports, jobs) = (self.path.clone(), self.reports.clone(), self.jobs.clone());
            self.jobs.write(move || store::write_value(&path, &reports).unwrap_or_else(|error| jobs.report(error)));
        }
    }

    pub fn running(&self) -> Option<&Report> {
        self.running.as_ref().map(|(report, _)| report)
    }

    /// Oldest first.
    pub fn reports(&self) -> &[Report] {
        self.reports.all()
    }

    /// The latest report on a battlefield as it now is.
    pub fn about(&self, battlefield: &Battlefield) -> Option<&Report> {
        self.running().or_else(|| self.reports().iter().rfind(|report| is_about(report, battlefield)))
    }
}

//! The computer's games from a game's start: those that are kept, and more on demand.

use crate::engine::all_cores;
use crate::engine::openings::SelfPlay;
use crate::rules::Position;
use crate::session::{Job, Jobs, Task, in_steps, surroundings};
use crate::store::collection::Precedent;
use crate::store::{ComputerGame, Home, Openings, OpeningsIndex};

enum OpeningsNews {
    Progress(f32),
    Read(OpeningsIndex),
}

pub struct OpenOpenings {
    jobs: Jobs,
    home: Home,
    start: Position,
    job: Option<Job<OpeningsNews>>,
    /// From 0 to 1, while games are being played.
    progress: Option<f32>,
    index: Option<OpeningsIndex>,
}

impl OpenOpenings {
    /// The games that one click plays.
    pub const GAMES: u32 = 50;

    /// Starts to read the games that are kept for a start.
    pub fn new(jobs: &Jobs, home: &Home, start: Position) -> OpenOpenings {
        let mut openings =
            OpenOpenings { jobs: jobs.clone(), home: home.clone(), start, job: None, progress: None, index: None };
        openings.work(None);
        openings
    }

    /// Has the computer play some games from a position, and keeps them.
    pub fn play_from(&mut self, position: Position) {
        self.progress = Some(0.0);
        self.work(Some(SelfPlay { start: position, games: OpenOpenings::GAMES, seed: surroundings::new_seed() }));
    }

    fn work(&mut self, self_play: Option<SelfPlay>) {
        let (jobs, home, start) = (self.jobs.clone(), self.home.clone(), self.start);
        self.job = Some(self.jobs.start(Task::Analysing, move |worker| {
            if let Some(self_play) = self_play {
                let report = in_steps(|share| worker.send(OpeningsNews::Progress(share)));
                let threads = all_cores();
                let mut games = Vec::new();
                self_play.run(threads, &worker.stop, &mut |game| {
                    games.push(ComputerGame::of(&game.record));
                    report(games.len() as f32 / self_play.games as f32);
                });
                keep(&jobs, &home, start, games);
            }
            jobs.finish_writing();
            worker.send(OpeningsNews::Read(Openings::load(&home, &start).index()));
        }));
    }

    /// Makes do with the games that have been played so far.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.hurry();
        }
    }

    pub fn update(&mut self) {
        match self.job.as_mut().and_then(Job::latest) {
            Some(OpeningsNews::Progress(share)) => self.progress = Some(share),
            Some(OpeningsNews::Read(index)) => self.index = Some(index),
            None => {}
        }
        if self.job.take_if(|job| job.is_over()).is_some() {
            self.progress = None;
        }
    }

    pub const fn progress(&self) -> Option<f32> {
        self.progress
    }

    /// What the computer has played from a position. `None` until the games have been read.
    pub fn precedents(&self, position: &Position) -> Option<&[Precedent]> {
        Some(self.index.as_ref()?.precedents(position))
    }
}

/// Adds some of the computer's games to those of a start.
pub(super) fn keep(jobs: &Jobs, home: &Home, start: Position, games: Vec<ComputerGame>) {
    if !games.is_empty() {
        let (home, teller) = (home.clone(), jobs.clone());
        jobs.write(move || Openings::add(&home, &start, games).unwrap_or_else(|error| teller.report(error)));
    }
}

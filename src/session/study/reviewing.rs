//! Reviewing the played line, and going from one mistake to the next.

use super::Study;
use crate::engine::review::{self, ReviewBudget, ReviewedTurn, Reviewer, TurnJudgement};
use crate::play::Puzzle;
use crate::record::NodeId;
use crate::rules::Mover;
use crate::rules::kings_valley::Board;
use crate::session::{EngineLauncher, Job, OpenGame, Task, in_steps};

/// At most so many mistakes of one game become puzzles. The costliest are taken.
const MISTAKES_KEPT: usize = 3;

#[derive(Default)]
pub(super) struct Reviewing {
    is_open: bool,
    run: Option<ReviewRun>,
    /// Whether a review has ended whose mistakes have not been taken.
    has_news: bool,
    /// Whether the review has been made with the solved table, or found not to need it.
    has_used_table: bool,
}

struct ReviewRun {
    job: Job<ReviewNews>,
    /// From 0 to 1.
    progress: f32,
    end: NodeId,
}

enum ReviewNews {
    Progress(f32),
    Done(Vec<ReviewedTurn>),
}

impl Reviewing {
    pub fn of(game: &OpenGame) -> Reviewing {
        Reviewing { is_open: !game.review().is_empty(), ..Reviewing::default() }
    }

    /// Keeps up with a change to the game.
    pub fn follow(&mut self, game: &OpenGame) {
        self.run.take_if(|run| !game.is_on_main_line(run.end));
    }
}

impl Study {
    /// Shows the review, and makes it unless the game has a whole one.
    pub fn open_review(&mut self, engines: &EngineLauncher) {
        self.reviewing.is_open = true;
        // Any review of King's Valley can be made again in moments, and one from an older release lacks some marks.
        if !self.is_reviewing() && (!self.is_review_whole() || self.could_review_be_exact()) {
            self.start_review(engines, engines.budget);
        }
    }

    pub fn review_deeper(&mut self, engines: &EngineLauncher) {
        self.start_review(engines, engines.budget.deeper());
    }

    fn start_review(&mut self, engines: &EngineLauncher, budget: ReviewBudget) {
        let (engine, record) = (engines.engine(), self.game.record().clone());
        let nodes = self.game.played_line()[1..].to_vec();
        self.rest();
        self.reviewing.has_used_table = engines.table.is_some();
        let job = engines.jobs.start(Task::Reviewing, move |worker| {
            let report = in_steps(|share| worker.send(ReviewNews::Progress(share)));
            let progress = &mut |done: usize| report(done as f32 / nodes.len() as f32);
            if let Some(turns) = Reviewer::new(&engine, &record, budget, &worker.stop).review(&nodes, progress) {
                worker.send(ReviewNews::Done(turns));
            }
        });
        self.reviewing.run = Some(ReviewRun { job, progress: 0.0, end: self.game.played() });
    }

    /// Hears the worker. Once the solved table is there, it starts on an exact review.
    pub fn update_review(&mut self, engines: &EngineLauncher) {
        if let Some(run) = &mut self.reviewing.run {
            match run.job.latest() {
                Some(ReviewNews::Progress(share)) => run.progress = share,
                Some(ReviewNews::Done(turns)) => {
                    self.game.keep_review(turns);
                    self.reviewing.has_news = true;
                }
                None => {}
            }
        }
        self.reviewing.run.take_if(|run| run.job.is_over());
        let has_new_table = engines.table.is_some() && !self.reviewing.has_used_table;
        if has_new_table && self.is_review_open() && self.could_review_be_exact() {
            self.start_review(engines, engines.budget);
        }
    }

    /// Takes into the review what live analysis is sure of, and has the analysis follow the review in the rest.
    pub(super) fn reconcile(&mut self) {
        let (node, id) = (self.game.viewed(), self.game.id());
        let ply = self.game.record().ply(node);
        if id.is_cooperative() || !self.game.is_on_main_line(node) || ply > self.game.review().len() {
            return;
        }
        let findings = self.live.findings(node);
        if let Some(review) = findings.and_then(|found| review::learn(id, self.game.review(), ply, &found.analysis)) {
            self.game.keep_review(review);
        }
        if let Some(turn) = self.game.review().get(ply) {
            self.live.align(node, self.game.position(), turn);
        }
    }

    pub fn is_review_open(&self) -> bool {
        self.reviewing.is_open && (self.is_reviewing() || !self.game.review().is_empty())
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.run.is_some()
    }

    /// Whether the review covers every played turn.
    pub fn is_review_whole(&self) -> bool {
        self.game.review().len() + 1 >= self.game.played_line().len()
    }

    /// Whether the solved table would tell more than the review does.
    pub fn could_review_be_exact(&self) -> bool {
        let is_solvable =
            self.game.record().start().as_kings_valley().is_some_and(|start| start.board() == Board::Classic);
        is_solvable && !self.game.review().iter().all(ReviewedTurn::is_exact)
    }

    /// From 0 to 1, while a review is being made.
    pub fn review_progress(&self) -> Option<f32> {
        self.reviewing.run.as_ref().map(|run| run.progress)
    }

    /// Stops the review that is being made. Any earlier review stays.
    pub fn stop_review(&mut self) {
        self.reviewing.run = None;
    }

    pub fn close_review(&mut self) {
        self.reviewing = Reviewing::default();
    }

    /// The turns that the review found fault with, each with the place that it led to.
    fn faults(&self) -> impl Iterator<Item = (NodeId, &ReviewedTurn)> {
        let judged = self.game.played_line()[1..].iter().copied().zip(self.game.review());
        judged.filter(|(_, turn)| turn.judgement.is_fault())
    }

    /// The lone player's graver mistakes as puzzles, once for each review that has been made.
    /// Only those are taken whose answer a person could see.
    pub fn take_mistakes(&mut self) -> Vec<Puzzle> {
        let has_news = std::mem::take(&mut self.reviewing.has_news);
        let Some(you) = self.game.saved().lone_person().filter(|_| has_news) else { return Vec::new() };
        let record = self.game.record();
        let is_grave =
            |turn: &ReviewedTurn| turn.mover == Mover::Player(you) && turn.judgement != TurnJudgement::Inaccuracy;
        let mut grave: Vec<_> = self.faults().filter(|(_, turn)| is_grave(turn)).collect();
        grave.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        let puzzle = |(node, turn): (NodeId, &ReviewedTurn)| {
            let before = record.position(record.parent(node)?);
            turn.reason(before).filter(|reason| reason.idea.is_forcing())?;
            Puzzle::from_mistake(*before, turn.played.turn, turn.best.turn)
        };
        grave.into_iter().filter_map(puzzle).take(MISTAKES_KEPT).collect()
    }

    /// The first mistake after the viewed turn, or else the first of all.
    pub fn next_fault(&self) -> Option<NodeId> {
        let record = self.game.record();
        let ply = record.ply(self.game.viewed());
        self.faults().find(|&(node, _)| record.ply(node) > ply).or(self.faults().next()).map(|(node, _)| node)
    }
}

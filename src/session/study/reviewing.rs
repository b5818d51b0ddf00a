//! Reviewing the played line, and going from one fault to the next.

use super::Study;
use crate::engine::review::{self, ReviewBudget, ReviewedTurn, TurnJudgement};
use crate::record::NodeId;
use crate::rules::Mover;
use crate::session::puzzle::Puzzle;
use crate::session::{EngineLauncher, Job, OpenGame, Task};

/// Of one game, the costliest: a bad day must not leave a heap of homework.
const MISTAKES_KEPT: usize = 3;

#[derive(Default)]
pub(super) struct Reviewing {
    is_open: bool,
    run: Option<ReviewRun>,
    /// Whether a review has ended whose mistakes have not been taken.
    has_news: bool,
    /// Until the user goes elsewhere, the review goes to the first mistake as soon as it has one.
    seeks_mistake: bool,
    /// The fault that was last gone to.
    focus: Option<NodeId>,
}

struct ReviewRun {
    job: Job<ReviewedTurn>,
    judged: usize,
    end: NodeId,
}

impl Reviewing {
    pub fn of(game: &OpenGame) -> Reviewing {
        Reviewing { is_open: !game.review().is_empty(), ..Reviewing::default() }
    }

    /// Keeps up with a change to the game, before which `was_viewed` was on show.
    pub fn follow(&mut self, game: &OpenGame, was_viewed: NodeId) {
        self.run.take_if(|run| !game.is_on_main_line(run.end));
        self.seeks_mistake &= game.viewed() == was_viewed;
    }
}

impl Study {
    /// Shows the review, and makes whatever is missing of it.
    pub fn open_review(&mut self, engines: &EngineLauncher) {
        (self.reviewing.is_open, self.reviewing.seeks_mistake) = (true, true);
        if !self.is_reviewing() {
            self.start_review(engines, self.game.review().len(), engines.budget);
        }
    }

    pub fn review_deeper(&mut self, engines: &EngineLauncher) {
        self.start_review(engines, 0, engines.budget.deeper());
    }

    fn start_review(&mut self, engines: &EngineLauncher, judged: usize, budget: ReviewBudget) {
        let (engine, record) = (engines.engine(), self.game.record().clone());
        let nodes = self.game.played_line()[judged + 1..].to_vec();
        self.rest();
        self.reviewing.run = (!nodes.is_empty()).then(|| {
            let job = engines.jobs.start(Task::Reviewing, move |worker| {
                review::review(&engine, &record, &nodes, budget, &worker.stop, &mut |turn| worker.send(turn));
            });
            ReviewRun { job, judged, end: self.game.played() }
        });
    }

    pub(super) fn update_review(&mut self) {
        if let Some(run) = &mut self.reviewing.run {
            while let Some(turn) = run.job.poll() {
                self.game.keep_judgement(run.judged, turn);
                run.judged += 1;
            }
        }
        self.reviewing.has_news |= self.reviewing.run.take_if(|run| run.job.is_over()).is_some();
        if self.reviewing.seeks_mistake {
            let is_grave = |(_, turn): &(NodeId, &ReviewedTurn)| turn.judgement != TurnJudgement::Inaccuracy;
            let first = self.own_faults().find(is_grave).or(self.own_faults().next().filter(|_| !self.is_reviewing()));
            match first {
                Some((node, _)) => self.go_to_fault(node),
                None => self.reviewing.seeks_mistake = self.is_reviewing(),
            }
        }
    }

    pub fn is_review_open(&self) -> bool {
        self.reviewing.is_open && (self.is_reviewing() || !self.game.review().is_empty())
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.run.is_some()
    }

    /// From 0 to 1, while a review is being made.
    pub fn review_progress(&self) -> Option<f32> {
        self.reviewing.run.as_ref().map(|run| run.judged as f32 / self.game.record().ply(run.end) as f32)
    }

    /// Keeps what has been judged so far.
    pub fn stop_review(&mut self) {
        self.reviewing.run = None;
    }

    pub fn close_review(&mut self) {
        self.reviewing = Reviewing::default();
    }

    /// Each with the place that it led to.
    pub fn faults(&self) -> impl Iterator<Item = (NodeId, &ReviewedTurn)> {
        let judged = self.game.played_line()[1..].iter().copied().zip(self.game.review());
        judged.filter(|(_, turn)| turn.judgement.is_fault())
    }

    /// Those of the one person who played, or else everyone's.
    pub fn own_faults(&self) -> impl Iterator<Item = (NodeId, &ReviewedTurn)> {
        let you = self.game.saved().lone_person().map(Mover::Player);
        self.faults().filter(move |(_, turn)| you.is_none_or(|you| turn.mover == you))
    }

    /// The lone player's graver faults as puzzles, once for each review that has been made to its end.
    pub fn take_mistakes(&mut self) -> Vec<Puzzle> {
        if !std::mem::take(&mut self.reviewing.has_news) || self.game.saved().lone_person().is_none() {
            return Vec::new();
        }
        let record = self.game.record();
        let mut grave: Vec<_> =
            self.own_faults().filter(|(_, turn)| turn.judgement != TurnJudgement::Inaccuracy).collect();
        grave.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        let puzzle = |(node, turn): (NodeId, &ReviewedTurn)| {
            Puzzle::from_mistake(*record.position(record.parent(node)?), turn.played.turn, turn.best.turn)
        };
        grave.into_iter().filter_map(puzzle).take(MISTAKES_KEPT).collect()
    }

    /// Shows the position before the turn that led to `node`.
    pub fn go_to_fault(&mut self, node: NodeId) {
        self.view(self.game.record().parent(node).unwrap_or(node));
        (self.reviewing.focus, self.reviewing.seeks_mistake) = (Some(node), false);
    }

    /// The first fault after the one in question, or else the first of all.
    pub fn next_fault(&self) -> Option<NodeId> {
        let record = self.game.record();
        let ply = record.ply(self.turn_in_question().unwrap_or(self.game.viewed()));
        self.faults().find(|&(node, _)| record.ply(node) > ply).or(self.faults().next()).map(|(node, _)| node)
    }

    /// The turn that the review speaks of: the fault that is about to be played or has just been, or else the viewed one.
    pub fn turn_in_question(&self) -> Option<NodeId> {
        let (game, viewed) = (&self.game, self.game.viewed());
        let next = game.record().children(viewed).first().copied();
        let is_fault = |&node: &NodeId| game.review_of(node).is_some_and(|turn| turn.judgement.is_fault());
        let candidates = [next.filter(|_| next == self.reviewing.focus), Some(viewed), next];
        let fault = candidates.into_iter().flatten().find(is_fault);
        fault.or(game.review_of(viewed).map(|_| viewed)).filter(|_| self.is_review_open())
    }
}

//! Studying a game: its tree of variations, live analysis and review.

use std::collections::HashMap;
use std::time::Duration;

use super::{EngineLauncher, Job, OpenGame, Task};
use crate::engine::review::{self, ReviewedTurn};
use crate::engine::{Analysis, Level, Limits, Situation};
use crate::files::{SavedGame, Seat};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Outcome, Turn};

/// Live analysis ends by itself, so that a window left open goes quiet.
const FIRST_LOOK: Duration = Duration::from_secs(8);
const DEEPER_LOOK: Duration = Duration::from_secs(120);

/// The engine's work on the viewed position.
struct Live {
    job: Job<Analysis>,
    analysis: Analysis,
    had_table: bool,
}

pub struct Review {
    job: Job<ReviewedTurn>,
    turns: Vec<ReviewedTurn>,
    /// Each reviewed place's index in `turns`.
    index: HashMap<NodeId, usize>,
    /// The main line when the review began.
    line: Vec<NodeId>,
}

impl Review {
    pub fn turns(&self) -> &[ReviewedTurn] {
        &self.turns
    }

    pub fn of(&self, node: NodeId) -> Option<&ReviewedTurn> {
        self.turns.get(*self.index.get(&node)?)
    }

    /// The number of turns that it set out to judge.
    pub fn length(&self) -> usize {
        self.line.len() - 1
    }

    pub fn is_running(&self) -> bool {
        !self.job.is_over()
    }

    /// Keeps what has been judged so far.
    pub fn stop(&self) {
        self.job.hurry();
    }
}

pub struct Study {
    game: OpenGame,
    engine_on: bool,
    live: Option<Live>,
    review: Option<Review>,
    undone: Vec<Version>,
    redone: Vec<Version>,
    /// The place whose comment is being typed: all of the typing is one step to undo.
    commenting: Option<NodeId>,
}

/// What undoing a change goes back to.
enum Version {
    /// The tree without this turn. New turns are the common change, and need no copy of a long game.
    Before(NodeId),
    Whole(Box<Record>, NodeId),
}

impl Study {
    pub fn new(game: OpenGame) -> Study {
        Study {
            game,
            engine_on: true,
            live: None,
            review: None,
            undone: Vec::new(),
            redone: Vec::new(),
            commenting: None,
        }
    }

    pub fn game(&self) -> &OpenGame {
        &self.game
    }

    /// How the game has ended at the viewed place. A surrender is no bar to studying what might have followed.
    pub fn ending(&self) -> Option<Outcome> {
        self.game.outcome().filter(|outcome| !matches!(outcome, Outcome::Surrender { .. } | Outcome::GaveUp))
    }

    pub fn tend(&mut self, engines: &EngineLauncher) {
        self.live.take_if(|live| live.had_table != engines.table.is_some());
        if let Some(review) = &mut self.review {
            while let Some(turn) = review.job.poll() {
                review.index.insert(turn.node, review.turns.len());
                review.turns.push(turn);
            }
        }
        let is_wanted = self.engine_on && self.ending().is_none();
        match &mut self.live {
            Some(live) => {
                // A second, longer look starts from nothing: keep the first until it is overtaken.
                if let Some(newer) = live.job.latest().filter(|newer| newer.depth >= live.analysis.depth) {
                    live.analysis = newer;
                }
            }
            None if is_wanted => self.analyse(engines, FIRST_LOOK),
            None => {}
        }
    }

    fn analyse(&mut self, engines: &EngineLauncher, time: Duration) {
        let (mut engine, situation) = (engines.engine(), Situation::at(self.game.record(), self.game.viewed()));
        let limits = Limits { threads: EngineLauncher::threads(), ..Limits::time(time) };
        let job = engines.jobs.start(Task::Analysing, move |worker| {
            let last = engine.analyse(&situation, &limits, &worker.stop, &mut |better| worker.send(better.clone()));
            worker.send(last);
        });
        let analysis = self.live.take().map(|live| live.analysis).unwrap_or_default();
        self.live = Some(Live { job, analysis, had_table: engines.table.is_some() });
    }

    pub fn look_deeper(&mut self, engines: &EngineLauncher) {
        self.analyse(engines, DEEPER_LOOK);
    }

    /// What the engine has found in the viewed position, once it has found anything.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.live.as_ref().map(|live| &live.analysis).filter(|analysis| !analysis.lines.is_empty())
    }

    pub fn is_analysing(&self) -> bool {
        self.live.as_ref().is_some_and(|live| !live.job.is_over())
    }

    pub fn is_engine_on(&self) -> bool {
        self.engine_on
    }

    pub fn toggle_engine(&mut self) {
        self.engine_on = !self.engine_on;
        self.rest();
    }

    /// Drops the live analysis. It starts again when next tended.
    pub fn rest(&mut self) {
        self.live = None;
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Reviews the main line.
    pub fn start_review(&mut self, engines: &EngineLauncher) {
        let (mut engine, record) = (engines.engine(), self.game.record().clone());
        let line = record.main_line().collect();
        let job = engines.jobs.start(Task::Reviewing, move |worker| {
            review::review(&mut engine, &record, record.end(), &worker.stop, &mut |turn| worker.send(turn));
        });
        self.review = Some(Review { job, turns: Vec::new(), index: HashMap::new(), line });
    }

    pub fn close_review(&mut self) {
        self.review = None;
    }

    pub fn view(&mut self, node: NodeId) {
        if node != self.game.viewed() {
            self.game.view(node);
            self.commenting = None;
            self.rest();
        }
    }

    /// Plays a turn for whoever is to move, the dice included.
    pub fn play(&mut self, turn: &Turn) {
        let (record, from) = (self.game.record(), self.game.viewed());
        if let Some(&known) = record.children(from).iter().find(|&&child| record.turn(child) == Some(*turn)) {
            self.view(known);
        } else if let Ok(node) = self.game.play(turn) {
            self.note(Version::Before(node));
            self.rest();
        }
    }

    pub fn promote(&mut self) {
        self.note(self.whole());
        self.game.change(|saved| saved.record.promote(saved.viewed));
    }

    /// Deletes the viewed turn and all that follows it.
    pub fn delete(&mut self) {
        self.note(self.whole());
        self.restore(Version::Before(self.game.viewed()));
    }

    pub fn set_comment(&mut self, comment: String) {
        if self.commenting != Some(self.game.viewed()) {
            self.note(self.whole());
            self.commenting = Some(self.game.viewed());
        }
        self.game.change(|saved| saved.record.set_comment(saved.viewed, comment));
    }

    fn whole(&self) -> Version {
        Version::Whole(Box::new(self.game.record().clone()), self.game.viewed())
    }

    fn note(&mut self, version: Version) {
        self.undone.push(version);
        self.redone.clear();
        self.commenting = None;
    }

    fn restore(&mut self, version: Version) {
        self.game.change(|saved| match version {
            Version::Before(node) => {
                saved.viewed = saved.record.parent(node).unwrap_or(NodeId::ROOT);
                saved.record.remove(node);
            }
            Version::Whole(record, viewed) => (saved.record, saved.viewed) = (*record, viewed),
        });
        // A review speaks of places by their ids, which an older tree may not have.
        let main_line: Vec<NodeId> = self.game.record().main_line().collect();
        self.review.take_if(|review| !main_line.starts_with(&review.line));
        self.commenting = None;
        self.rest();
    }

    pub fn can_undo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.undone.pop() {
            self.redone.push(self.whole());
            self.restore(version);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.redone.pop() {
            self.undone.push(self.whole());
            self.restore(version);
        }
    }

    /// A new game that has reached the place before `fault`, with a person to try that turn again.
    pub fn retrial(&self, fault: NodeId) -> Option<SavedGame> {
        let old = self.game.saved();
        let before = old.record.parent(fault)?;
        let side = old.record.position(before).mover().side()?;
        let mut record = Record::new(*old.record.start());
        let mut turns = old.record.path(before).into_iter().filter_map(|node| old.record.turn(node));
        let viewed = turns.try_fold(NodeId::ROOT, |node, turn| record.play(node, &turn)).ok()?;
        let other = match self.game.seat(!side) {
            Seat::Person => Seat::Computer(Level::TOP),
            computer => computer,
        };
        let seats = Some(BySide::from_fn(|seat| if seat == side { Seat::Person } else { other }));
        Some(SavedGame { record, seats, viewed, assisted: true, ..old.clone() })
    }
}

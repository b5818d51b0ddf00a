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
    /// The last place that it set out to judge, and the number of turns to there.
    end: NodeId,
    length: usize,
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
        self.length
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
}

impl Study {
    pub fn new(mut game: OpenGame) -> Study {
        game.mark_assisted();
        Study { game, engine_on: true, live: None, review: None }
    }

    pub fn into_game(self) -> OpenGame {
        self.game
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

    /// Reviews the played line.
    pub fn start_review(&mut self, engines: &EngineLauncher) {
        let (mut engine, record) = (engines.engine(), self.game.record().clone());
        let (end, length) = (self.game.played(), record.ply(self.game.played()));
        let job = engines.jobs.start(Task::Reviewing, move |worker| {
            review::review(&mut engine, &record, end, &worker.stop, &mut |turn| worker.send(turn));
        });
        self.review = Some(Review { job, turns: Vec::new(), index: HashMap::new(), end, length });
    }

    pub fn close_review(&mut self) {
        self.review = None;
    }

    pub fn view(&mut self, node: NodeId) {
        if node != self.game.viewed() {
            self.game.view(node);
            self.rest();
        }
    }

    /// Tries a turn for whoever is to move, the dice included.
    pub fn play(&mut self, turn: &Turn) {
        self.change(|game| _ = game.try_turn(turn));
    }

    pub fn can_promote(&self) -> bool {
        !self.game.is_on_main_line(self.game.viewed())
    }

    /// Makes the viewed line the main one, and in a game the played one, as far as it goes.
    pub fn promote(&mut self) {
        let record = self.game.record();
        let end = record
            .line(self.game.viewed())
            .find(|&node| record.surrendered(node).is_some() || record.children(node).is_empty());
        if let Some(end) = end.filter(|_| self.can_promote()) {
            self.change(|game| game.make_played(end));
        }
    }

    /// Deletes the viewed turn and all that follows it, unless it was played.
    pub fn delete(&mut self) {
        self.change(OpenGame::delete);
    }

    pub fn set_comment(&mut self, comment: String) {
        self.game.set_comment(comment);
    }

    pub fn undo(&mut self) {
        self.change(OpenGame::undo);
    }

    pub fn redo(&mut self) {
        self.change(OpenGame::redo);
    }

    fn change(&mut self, change: impl FnOnce(&mut OpenGame)) {
        let viewed = self.game.viewed();
        change(&mut self.game);
        // Undo may have opened a finished game again.
        self.game.mark_assisted();
        self.review.take_if(|review| !self.game.is_on_main_line(review.end));
        if self.game.viewed() != viewed {
            self.rest();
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
        Some(SavedGame { record, seats, viewed, played: viewed, assisted: true, ..old.clone() })
    }
}

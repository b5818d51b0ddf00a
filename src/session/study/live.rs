//! The engine's work on the viewed position, and what it found at the places seen lately.

use std::collections::VecDeque;
use std::time::Duration;

use super::mirrors::distinct;
use crate::engine::kings_cross::trap_chance;
use crate::engine::review::{self, ReviewedTurn};
use crate::engine::{Analysis, Limits, Line, Situation, Value};
use crate::record::NodeId;
use crate::rules::{Mover, Position, Side};
use crate::session::{EngineLauncher, Job, OpenGame, Task};

/// Live analysis ends by itself, so that a window left open goes quiet.
const FIRST_LOOK: Duration = Duration::from_secs(8);
const DEEPER_LOOK: Duration = Duration::from_secs(120);
const MOST_REMEMBERED: usize = 200;

pub struct Findings {
    pub analysis: Analysis,
    /// The best few lines, none of them a mirror image of another.
    pub best: Vec<Line>,
    /// King's Cross: the chance that the trap can be closed after the King's turn, if the best plan is followed.
    pub trap_chance: Option<f32>,
}

impl Findings {
    pub const BEST: usize = 3;

    fn of(position: &Position, mut analysis: Analysis) -> Findings {
        // Lines that tie come in the order of their turns, whichever the search met first.
        for equals in analysis.lines.chunk_by_mut(|one, other| one.value == other.value) {
            equals.sort_by_key(|line| line.turn);
        }
        let best = best_lines(position, &analysis);
        let planned = match position.mover() {
            Mover::Dice => Some(*position),
            Mover::Player(_) => {
                best.first().and_then(|line| line.turns().try_fold(*position, |now, turn| now.play(&turn)).ok())
            }
        };
        let trap_chance =
            planned.filter(|end| end.outcome().is_none()).and_then(|end| end.as_kings_cross().map(trap_chance));
        Findings { analysis, best, trap_chance }
    }
}

fn best_lines(position: &Position, analysis: &Analysis) -> Vec<Line> {
    distinct(position, &analysis.lines).take(Findings::BEST).cloned().collect()
}

struct Remembered {
    node: NodeId,
    findings: Findings,
    /// The review of the next turn that the findings have been made to agree with.
    agrees_with: Option<ReviewedTurn>,
}

#[derive(Default)]
pub(super) struct Live {
    job: Option<Job<Findings>>,
    /// The latest first, so that going back to a place shows what it showed.
    remembered: VecDeque<Remembered>,
    /// The places among them whose analysis ran its course.
    finished: Vec<NodeId>,
    had_table: bool,
}

impl Live {
    pub fn update(&mut self, game: &OpenGame, engines: &EngineLauncher, may_start: bool) {
        let node = game.viewed();
        if self.had_table != engines.table.is_some() {
            *self = Live { had_table: !self.had_table, ..Live::default() };
        }
        let Some(job) = &mut self.job else {
            if may_start && !self.finished.contains(&node) {
                self.start(game, engines, FIRST_LOOK);
            }
            return;
        };
        let (newer, is_over) = (job.latest(), job.is_over());
        // Another look starts from nothing: keep the last until it is overtaken.
        let depth = self.findings(node).map_or(0, |known| known.analysis.depth);
        if let Some(findings) = newer.filter(|newer| newer.analysis.depth >= depth && !newer.best.is_empty()) {
            self.remembered.retain(|known| known.node != node);
            self.remembered.push_front(Remembered { node, findings, agrees_with: None });
            for forgotten in self.remembered.drain(self.remembered.len().min(MOST_REMEMBERED)..) {
                self.finished.retain(|&node| node != forgotten.node);
            }
        }
        if is_over {
            self.finished.push(node);
            self.rest();
        }
    }

    fn start(&mut self, game: &OpenGame, engines: &EngineLauncher, time: Duration) {
        let (mut engine, record, node) = (engines.engine(), game.record().clone(), game.viewed());
        let limits = engines.limits(Limits { threads: EngineLauncher::threads(), ..Limits::time(time) });
        self.job = Some(engines.jobs.start(Task::Analysing, move |worker| {
            // In a very long game this takes longer than a frame may.
            let situation = Situation::at(&record, node);
            let send = |analysis| worker.send(Findings::of(&situation.position, analysis));
            send(engine.analyse(&situation, &limits, &worker.stop, &mut |better| send(better.clone())));
        }));
    }

    /// Has the findings at a place agree with the review of the turn that was played there.
    pub fn align(&mut self, node: NodeId, position: &Position, turn: &ReviewedTurn) {
        let is_due = |known: &&mut Remembered| known.node == node && known.agrees_with.as_ref() != Some(turn);
        if let Some(Remembered { findings, agrees_with, .. }) = self.remembered.iter_mut().find(is_due) {
            review::align(&mut findings.analysis, turn);
            findings.best = best_lines(position, &findings.analysis);
            *agrees_with = Some(turn.clone());
        }
    }

    pub fn look_deeper(&mut self, game: &OpenGame, engines: &EngineLauncher) {
        self.start(game, engines, DEEPER_LOOK);
    }

    pub fn rest(&mut self) {
        self.job = None;
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn findings(&self, node: NodeId) -> Option<&Findings> {
        self.remembered.iter().find(|known| known.node == node).map(|known| &known.findings)
    }

    /// The best turn's value or the rolls' mean, for White. An estimate gives way to what was proven on the way here.
    pub fn value(&self, game: &OpenGame) -> Option<Value> {
        let own = self.findings(game.viewed())?.analysis.value(game.position().mover())?;
        let inherited = own.pieces().and_then(|_| self.known_winner(game, game.viewed()));
        Some(inherited.map_or(own, |winner| Value::WINNING.for_white(winner)))
    }

    /// The side that is proven to win at a place. The proof is in the analysis of the turn that led there or, if the
    /// loser made that turn, of the turn before it.
    fn known_winner(&self, game: &OpenGame, node: NodeId) -> Option<Side> {
        let record = game.record();
        let by_its_line = |node| {
            let (parent, turn) = record.parent(node).zip(record.turn(node))?;
            let line = self.findings(parent)?.analysis.lines.iter().find(|line| line.turn == turn)?;
            line.value.winner(record.position(parent).mover().side()?)
        };
        let follows_the_loser = |&winner: &Side| record.position(node).mover() == Mover::Player(winner);
        by_its_line(node).or_else(|| by_its_line(record.parent(node)?).filter(follows_the_loser))
    }
}

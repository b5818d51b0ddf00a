//! The hint and the coach, for one position.

use std::time::Duration;

use super::entry::Entry;
use super::{EngineLauncher, Job, Task, take_answer};
use crate::engine::kings_cross::challenge;
use crate::engine::review::{self, Reason, Warning};
use crate::engine::{Level, Limits, Situation};
use crate::rules::{Legs, Position, Turn};

const HINT_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub turn: Turn,
    /// The part of the turn that the player had made before asking.
    pub begun: Legs,
    pub reason: Option<Reason>,
}

/// The help for one position. A new position gets a new `Help`, which cancels the old one's jobs.
#[derive(Default)]
pub struct Help {
    hinting: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
    proposal: Option<Proposal>,
}

/// A person's turn that the coach has not let through.
struct Proposal {
    turn: Turn,
    looking: Option<Job<Option<Warning>>>,
    warning: Option<Warning>,
}

impl Help {
    pub(super) fn ask_for_hint(&mut self, engines: &EngineLauncher, situation: Situation, seed: u64) {
        let mut engine = engines.engine();
        let limits = engines.limits(Limits::time(HINT_TIME));
        self.hinting = Some(engines.jobs.ask(Task::Hinting, move |stop| {
            let line = engine.choose(&situation, Level::TOP, &limits, seed, stop)?;
            Some(Advice { turn: line.turn, begun: Legs::None, reason: Reason::of_advice(&situation.position, &line) })
        }));
    }

    /// Looks for the best way to finish a turn that is half made.
    pub(super) fn ask_how_to_finish(&mut self, engines: &EngineLauncher, situation: Situation, entry: &Entry) {
        let mut engine = engines.engine();
        let limits = engines.limits(Limits::time(HINT_TIME));
        let (begun, turns) = (entry.done(), entry.turns().to_vec());
        self.advice = None;
        self.hinting = Some(engines.jobs.ask(Task::Hinting, move |stop| {
            let analysis = engine.analyse(&situation, &limits, stop, &mut |_| {});
            let best = analysis.lines.iter().find(|line| turns.contains(&line.turn))?;
            Some(Advice { turn: best.turn, begun, reason: None })
        }));
    }

    /// With few rounds left, the best turn may be one that would otherwise be rash.
    pub(super) fn ask_for_hint_within(&mut self, engines: &EngineLauncher, position: Position, rounds: u32) {
        self.hinting = Some(engines.jobs.ask(Task::Hinting, move |stop| {
            Some(Advice { turn: challenge::best_turn(&position, rounds, stop)?, begun: Legs::None, reason: None })
        }));
    }

    pub(super) fn ask_coach(&mut self, engines: &EngineLauncher, situation: Situation, turn: Turn) {
        let (mut engine, budget) = (engines.engine(), engines.budget);
        let looking =
            engines.jobs.ask(Task::Coaching, move |stop| review::doubt(&mut engine, &situation, &turn, budget, stop));
        self.proposal = Some(Proposal { turn, looking: Some(looking), warning: None });
    }

    /// Hears the workers. Gives the turn that the coach has just let through.
    pub(super) fn update(&mut self) -> Option<Turn> {
        if let Some(advice) = take_answer(&mut self.hinting) {
            self.advice = advice;
        }
        let proposal = self.proposal.as_mut().filter(|it| it.looking.is_some())?;
        proposal.warning = take_answer(&mut proposal.looking).flatten();
        self.proposal.take_if(|it| it.looking.is_none() && it.warning.is_none()).map(|it| it.turn)
    }

    pub(super) fn withdraw(&mut self) -> Option<Turn> {
        self.proposal.take().map(|proposal| proposal.turn)
    }

    /// The turn that the coach is looking at, or has a doubt about.
    pub fn proposed(&self) -> Option<Turn> {
        self.proposal.as_ref().map(|proposal| proposal.turn)
    }

    pub fn warning(&self) -> Option<&Warning> {
        self.proposal.as_ref()?.warning.as_ref()
    }

    pub fn is_hinting(&self) -> bool {
        self.hinting.is_some()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }
}

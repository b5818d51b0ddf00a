//! Tells skill from luck in an attempt. Each turn is judged before the dice that follow it.

use super::{ChallengeStanding, Stars, chance, prospect, standing};
use crate::engine::Stop;
use crate::record::{NodeId, Record};
use crate::rules::{Mover, Turn};

/// With less chance than this left, the estimates cannot tell a good turn from a bad one.
const LEAST_STAKE: f32 = 0.02;
/// Nor can they tell apart chances that are nearer than this to certainty.
const LEAST_RISK: f32 = 0.001;
/// A turn that keeps more of the odds than this is not worth naming as a slip.
const MOST_KEPT_BY_A_SLIP: f32 = 0.9;

/// How good the turns were, whatever the dice made of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Loose,
    Fair,
    Sound,
}

impl Skill {
    /// The accuracy that it takes, in percent.
    pub const fn bar(self) -> u8 {
        match self {
            Skill::Loose => 0,
            Skill::Fair => 90,
            Skill::Sound => 96,
        }
    }

    fn of(accuracy: u8) -> Skill {
        [Skill::Sound, Skill::Fair].into_iter().find(|skill| accuracy >= skill.bar()).unwrap_or(Skill::Loose)
    }

    const fn stars(self) -> Stars {
        match self {
            Skill::Loose => Stars::ONE,
            Skill::Fair => Stars::TWO,
            Skill::Sound => Stars::THREE,
        }
    }
}

/// A turn that gave away some of the chance of passing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// The place that it led to.
    pub node: NodeId,
    pub round: u32,
    pub best: Turn,
    /// The chance of passing after `best`.
    pub offered: f32,
    /// The chance after the turn that was made.
    pub kept: f32,
}

impl Slip {
    pub fn cost(&self) -> f32 {
        self.offered - self.kept
    }
}

/// A finished attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// Never `Going`.
    pub standing: ChallengeStanding,
    pub stars: Stars,
    pub skill: Skill,
    /// The share of the best turn's odds of passing that a turn kept, on average, in percent.
    pub accuracy: u8,
    /// The chance that the dice added, or if negative took: what the chance at the start and the
    /// turns' costs leave unexplained.
    pub luck: f32,
    /// The costliest.
    pub worst: Option<Slip>,
}

/// Judges the attempt that led to `end`; `None` if it is still going, or if stopped.
pub fn assess(record: &Record, end: NodeId, rounds: u32, stop: &Stop) -> Option<Assessment> {
    let result = standing(record, end, rounds);
    if matches!(result, ChallengeStanding::Going { .. }) {
        return None;
    }
    let turns: Vec<Slip> = record.path(end).into_iter().filter_map(|node| weigh(record, node, rounds, stop)).collect();
    let mean = turns.iter().map(odds_kept).sum::<f32>() / turns.len() as f32;
    let accuracy = if turns.is_empty() { 100 } else { (mean * 100.0).round() as u8 };
    let (skill, is_passed) = (Skill::of(accuracy), result == ChallengeStanding::Passed);
    let given_away: f32 = turns.iter().map(Slip::cost).sum();
    let slips = turns.into_iter().filter(|turn| odds_kept(turn) <= MOST_KEPT_BY_A_SLIP);
    let assessment = Assessment {
        standing: result,
        stars: if is_passed { skill.stars() } else { Stars::NONE },
        skill,
        accuracy,
        luck: f32::from(is_passed) - chance(record.start(), rounds, stop) + given_away,
        worst: slips.max_by(|a, b| a.cost().total_cmp(&b.cost())),
    };
    (!stop.is_raised()).then_some(assessment)
}

/// The turn that led to `node` beside the best, as a slip that may cost nothing. `None` if it shows
/// no skill: it is a roll, or the attempt was as good as lost, or it only takes a trap that the
/// dice have offered, which would flatter a short and lucky attempt.
fn weigh(record: &Record, node: NodeId, rounds: u32, stop: &Stop) -> Option<Slip> {
    let before = record.parent(node).filter(|&it| record.position(it).mover() != Mover::Dice && !stop.is_raised())?;
    let then @ ChallengeStanding::Going { round } = standing(record, before, rounds) else { return None };
    let prospect = prospect(record.position(before), then.rounds_left(rounds), stop);
    let (best, offered) = (prospect.best?, prospect.chance);
    let kept = match record.turn(node) {
        Some(turn) if turn == best => offered,
        _ => chance(record.position(node), standing(record, node, rounds).rounds_left(rounds), stop).min(offered),
    };
    let takes_the_trap = prospect.closes_the_trap && kept == offered;
    (offered >= LEAST_STAKE && !takes_the_trap).then_some(Slip { node, round, best, offered, kept })
}

/// Odds, since by chances no turn could go far wrong in a challenge that is nearly sure: a wasted
/// round takes about the same share of the odds whether many rounds are left or few.
fn odds_kept(turn: &Slip) -> f32 {
    let odds = |chance: f32| chance / (1.0 - chance).max(LEAST_RISK);
    odds(turn.kept) / odds(turn.offered)
}

//! Looking back on a game, and warning before a turn.

mod coach;
mod contest;
mod cooperation;
mod score;

pub use coach::{Danger, Victims, Warning, coach};
pub use score::{Score, par, par_game, rounds_played};

use super::{Engine, Line, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Mover};

/// What a review makes of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Fine,
    Inaccuracy,
    Mistake,
    Blunder,
    /// Proven: the position was won, and after the turn it is not.
    ThrewWinAway,
    /// Proven: the position was drawn, and after the turn it is lost.
    ThrewDrawAway,
    Lucky,
    Unlucky,
}

impl Judgement {
    /// Whether a player had a better turn that is worth showing.
    pub const fn is_fault(self) -> bool {
        !matches!(self, Judgement::Fine | Judgement::Lucky | Judgement::Unlucky)
    }

    /// Grades a loss by the least that makes an inaccuracy, a mistake and a blunder.
    fn of_loss(loss: f32, least: [f32; 3]) -> Judgement {
        let grades = [Judgement::Fine, Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];
        grades[least.into_iter().filter(|&least| loss >= least).count()]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedTurn {
    /// The place that the turn led to.
    pub node: NodeId,
    pub mover: Mover,
    pub played: Line,
    /// It is `played` itself for a roll, and wherever nothing better was found.
    pub best: Line,
    /// White's prospects after the turn, from 0 to 1. In King's Cross it is the players' chance,
    /// scaled by how near the trap is.
    pub height: f32,
    pub judgement: Judgement,
    /// What the turn cost: expected result from 0 to 1, or in King's Cross expected rounds. It is
    /// negative for a roll that helped.
    pub cost: f32,
}

/// Judges each turn on the way to `last`, in order, until `stop` is raised.
///
/// The played turn and its rival get the same fixed work, so a review always says the same, and
/// never faults a turn that it recommends.
pub fn review(engine: &mut Engine, record: &Record, last: NodeId, stop: &Stop, on_turn: &mut dyn FnMut(ReviewedTurn)) {
    let mut contest = contest::Reviewer::new(engine, record, stop);
    for pair in record.path(last).windows(2) {
        let reviewed = match record.start().game().is_cooperative() {
            true => cooperation::judge(record, pair[0], pair[1], stop),
            false => contest.judge(pair[0], pair[1]),
        };
        match reviewed {
            Some(reviewed) if !stop.is_raised() => on_turn(reviewed),
            _ => return,
        }
    }
}

/// One player's faults.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Faults {
    pub inaccuracies: u32,
    pub mistakes: u32,
    /// Wins and draws thrown away included.
    pub blunders: u32,
    /// The sum of [`ReviewedTurn::cost`]: in King's Cross, the rounds lost to play.
    pub cost: f32,
}

/// A review summed up. In King's Cross it tells luck from skill: the rounds that a game took are
/// close to those expected at its start, plus both players' costs, less the luck.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub faults: BySide<Faults>,
    /// The rounds that the dice saved, or if negative cost.
    pub luck: f32,
}

impl Totals {
    pub fn of(turns: &[ReviewedTurn]) -> Totals {
        let mut totals = Totals::default();
        for turn in turns {
            let Mover::Player(side) = turn.mover else {
                totals.luck -= turn.cost;
                continue;
            };
            let faults = &mut totals.faults[side];
            faults.cost += turn.cost;
            match turn.judgement {
                Judgement::Inaccuracy => faults.inaccuracies += 1,
                Judgement::Mistake => faults.mistakes += 1,
                other => faults.blunders += u32::from(other.is_fault()),
            }
        }
        totals
    }
}

//! Looking back on a game, and warning before a turn.

mod coach;
mod contest;
mod cooperation;
mod graph;
mod merit;
mod reason;
mod score;
mod upshot;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

pub use coach::{Trouble, Victims, Warning, coach, doubt};
pub use contest::ReviewBudget;
pub use graph::{FARTHEST_TRAP, LARGEST_LEAD, graph, lead};
pub use merit::{Merit, merit};
pub use reason::Reason;
pub use score::{CrossScore, par, par_game};
pub use upshot::{DeathInLine, FinishingLine, PlacedPiece, Trade};

use super::{Engine, Line, Situation, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Mover, Position, Side, Turn};

/// More threads than this would gain little, and each has a table of its own.
const MOST_THREADS: usize = 8;

/// What a review makes of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnJudgement {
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

impl TurnJudgement {
    /// Whether a player had a better turn that is worth showing.
    pub const fn is_fault(self) -> bool {
        !matches!(self, TurnJudgement::Fine | TurnJudgement::Lucky | TurnJudgement::Unlucky)
    }

    pub const fn is_blunder(self) -> bool {
        matches!(self, TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway)
    }

    /// Grades a loss by the least that makes an inaccuracy, a mistake and a blunder.
    fn of_loss(loss: f32, least: [f32; 3]) -> TurnJudgement {
        let grades = [TurnJudgement::Fine, TurnJudgement::Inaccuracy, TurnJudgement::Mistake, TurnJudgement::Blunder];
        grades[least.into_iter().filter(|&least| loss >= least).count()]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedTurn {
    pub mover: Mover,
    pub played: Line,
    /// It is `played` itself for a roll, and wherever nothing better was found.
    pub best: Line,
    pub judgement: TurnJudgement,
    /// What the turn cost: in pieces on the scale of [`lead`], or in King's Cross expected rounds. It is
    /// negative for a roll that helped.
    pub cost: f32,
}

impl ReviewedTurn {
    /// The side whose values its lines hold: its player's, or White's for a roll.
    pub fn side(&self) -> Side {
        self.mover.side().unwrap_or(Side::White)
    }
}

/// Judges one legal turn; `None` if it is stopped.
///
/// The turn and its rival get the same fixed work, so it always says the same, and never faults a
/// turn that it recommends.
pub fn judge(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<ReviewedTurn> {
    let judged = match &situation.position {
        Position::KingsCross(position) => cooperation::judge(position, turn, stop),
        Position::KingsValley(_) | Position::Valleys(_) => contest::judge(engine, situation, turn, budget, stop),
    };
    judged.filter(|_| !stop.is_raised())
}

/// Judges the turns that led to `nodes` on all the cores, and tells of each in order, until `stop` is raised.
pub fn review(
    engine: &Engine,
    record: &Record,
    nodes: &[NodeId],
    budget: ReviewBudget,
    stop: &Stop,
    on_turn: &mut dyn FnMut(ReviewedTurn),
) {
    let (taken, (sender, judged)) = (&AtomicUsize::new(0), channel());
    thread::scope(|scope| {
        for _ in 0..rayon::current_num_threads().min(MOST_THREADS) {
            let (mut engine, sender) = (engine.twin(), sender.clone());
            let mut judge_next = move || {
                let index = taken.fetch_add(1, Ordering::Relaxed);
                let node = *nodes.get(index)?;
                let situation = Situation::at(record, record.parent(node)?);
                sender.send((index, judge(&mut engine, &situation, &record.turn(node)?, budget, stop)?)).ok()
            };
            scope.spawn(move || while judge_next().is_some() {});
        }
        drop(sender);
        let (mut early, mut told) = (BTreeMap::new(), 0);
        for (index, turn) in judged {
            early.insert(index, turn);
            while let Some(turn) = early.remove(&told).filter(|_| !stop.is_raised()) {
                on_turn(turn);
                told += 1;
            }
        }
    });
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
                TurnJudgement::Inaccuracy => faults.inaccuracies += 1,
                TurnJudgement::Mistake => faults.mistakes += 1,
                other => faults.blunders += u32::from(other.is_blunder()),
            }
        }
        totals
    }
}

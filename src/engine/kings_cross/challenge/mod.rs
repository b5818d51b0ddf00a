//! King's Cross with a limit on rounds, where one person makes both players' turns.

mod assessment;
mod stars;

pub use assessment::{Assessment, Skill, Slip, assess};
pub use stars::{Stars, StarsError};

use super::deadline::RoundLimit;
use super::planner::{Breadth, Planner};
use super::rounds::rounds_played;
use crate::engine::Stop;
use crate::record::{NodeId, Record};
use crate::rules::kings_cross::Phase;
use crate::rules::{Game, Mover, Outcome, Position, Turn};

/// How an attempt at a challenge stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeStanding {
    /// In this round, from 1, or about to roll for it.
    Going {
        round: u32,
    },
    Passed,
    OutOfRounds,
    PawnsEaten,
}

impl ChallengeStanding {
    /// Of a limit of `rounds`, counting the present one; none once the attempt is over.
    pub const fn rounds_left(self, rounds: u32) -> u32 {
        match self {
            ChallengeStanding::Going { round } => rounds.saturating_add(1).saturating_sub(round),
            ChallengeStanding::Passed | ChallengeStanding::OutOfRounds | ChallengeStanding::PawnsEaten => 0,
        }
    }
}

/// Whatever is played after the last round changes nothing.
pub fn standing(record: &Record, node: NodeId, rounds: u32) -> ChallengeStanding {
    let position = record.position(node);
    let is_between_rounds =
        position.outcome().is_none() && position.as_kings_cross().is_some_and(|it| it.phase() == Phase::FirstRoll);
    let round = rounds_played(record, node) + u32::from(node == NodeId::ROOT || is_between_rounds);
    match position.outcome() {
        _ if round > rounds => ChallengeStanding::OutOfRounds,
        Some(Outcome::KingTrapped) => ChallengeStanding::Passed,
        Some(_) => ChallengeStanding::PawnsEaten,
        None => ChallengeStanding::Going { round },
    }
}

/// The turn with the best chance of a trap within `rounds_left`, which counts the present round.
/// `None` if no player of King's Cross is to move. Once stopped, it answers with its best so far.
pub fn best_turn(position: &Position, rounds_left: u32, stop: &Stop) -> Option<Turn> {
    prospect(position, rounds_left, stop).best
}

/// An estimate of the chance of that trap under best play.
pub fn chance(position: &Position, rounds_left: u32, stop: &Stop) -> f32 {
    prospect(position, rounds_left, stop).chance
}

struct ChallengeOutlook {
    chance: f32,
    best: Option<Turn>,
    /// In the present round.
    closes_the_trap: bool,
}

fn prospect(position: &Position, rounds_left: u32, stop: &Stop) -> ChallengeOutlook {
    let Some(position) = position.as_kings_cross().filter(|it| it.outcome().is_none()) else {
        let chance = f32::from(position.outcome() == Some(Outcome::KingTrapped));
        return ChallengeOutlook { chance, best: None, closes_the_trap: false };
    };
    let (outlook, plan) = if position.mover() == Mover::Dice {
        (RoundLimit::after(rounds_left).before_roll(position, &mut 0), None)
    } else {
        let later = rounds_left.saturating_sub(1);
        let breadth = match later {
            0 => Breadth::NARROW,
            // The table looks past the King's last turn, so it is a poorer guide here; but each look is cheap.
            1 => Breadth::WIDE,
            _ => Breadth::FULL,
        };
        Planner::against(&RoundLimit::after(later), stop).outlook(position, breadth)
    };
    ChallengeOutlook {
        chance: (1.0 - outlook.loss).clamp(0.0, 1.0),
        best: plan.map(|plan| plan.own.turn(position)),
        closes_the_trap: plan.is_some_and(|plan| plan.end(position).outcome().is_some()),
    }
}

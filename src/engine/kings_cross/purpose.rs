//! Works out what a turn is after.

use super::outlook::trap_chance;
use super::planner::{Breadth, Planner, PlayerMove};
use crate::engine::{Limits, Stop};
use crate::rules::kings_cross::forecast::pawn_risks;
use crate::rules::kings_cross::{Move, Phase, Position};
use crate::rules::{Game, Leg, Turn};

/// A change in a pawn's chance of being eaten that is worth a word.
const NOTABLE_RISK: f32 = 0.02;

/// What a player's turn is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnPurpose {
    pub defender: DefenderPurpose,
    /// `None` if no pawn steps.
    pub pawn: Option<PawnPurpose>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DefenderPurpose {
    ClosesTrap,
    /// With this move.
    PartnerClosesTrap(Leg),
    Prepares {
        /// The chance of closing the trap next round.
        trap_chance: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PawnPurpose {
    /// It stood in the way of the partner's move.
    MakesWay,
    Safety,
    Bait,
    SmallGain,
}

/// What a player's turn is after, counting on the partner's best answer. A roll and an illegal turn
/// have no purpose.
pub fn purpose(position: &Position, turn: &Turn) -> Option<TurnPurpose> {
    let Ok(Move::Player { defender, pawn }) = position.check(turn) else { return None };
    let half = PlayerMove { defender, pawn }.played(position);
    if half.outcome().is_some() {
        return Some(TurnPurpose { defender: DefenderPurpose::ClosesTrap, pawn: None });
    }
    let stop = Stop::default();
    let (_, plan) = Planner::new(&Limits::NONE, &stop).outlook(&half, Breadth::FULL);
    let partner = plan.map(|plan| plan.own.defender);
    let end = plan.map_or(half, |plan| plan.own.played(&half));
    Some(TurnPurpose {
        defender: match partner {
            Some(answer) if end.outcome().is_some() => DefenderPurpose::PartnerClosesTrap(answer),
            _ => DefenderPurpose::Prepares { trap_chance: trap_chance(&end) },
        },
        pawn: pawn.map(|step| pawn_purpose(position, defender, step, partner)),
    })
}

fn pawn_purpose(position: &Position, defender: Leg, step: Leg, answer: Option<Leg>) -> PawnPurpose {
    let unstepped = PlayerMove { defender, pawn: None }.played(position);
    let allows = |defender| unstepped.check(&PlayerMove { defender, pawn: None }.turn(&unstepped)).is_ok();
    if position.phase() == Phase::PlayerOne && answer.is_some_and(|answer| !allows(answer)) {
        return PawnPurpose::MakesWay;
    }
    let risk = |board: &Position, square| {
        let board = answer.map_or(*board, |answer| board.shifted(answer));
        pawn_risks(&board).into_iter().find(|&(pawn, _)| pawn == square).map_or(0.0, |(_, risk)| risk)
    };
    match risk(&unstepped.shifted(step), step.to) - risk(&unstepped, step.from) {
        change if change < -NOTABLE_RISK => PawnPurpose::Safety,
        change if change > NOTABLE_RISK => PawnPurpose::Bait,
        _ => PawnPurpose::SmallGain,
    }
}

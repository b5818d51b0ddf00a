//! Says in plain words what a turn is after.

use super::forecast::pawn_risks;
use super::outlook::trap_chance;
use super::planner::{Breadth, Go, Planner};
use crate::engine::{Limits, Stop};
use crate::rules::kings_cross::{Move, Phase, Position};
use crate::rules::{Game, Leg, Turn};

/// A change in a pawn's chance of being eaten that is worth a word.
const NOTABLE_RISK: f32 = 0.02;

/// What a player's turn is after, counting on the partner's best answer. It is empty for a roll
/// or an illegal turn.
pub fn purpose(position: &Position, turn: &Turn) -> String {
    let Ok(Move::Player { defender, pawn }) = position.check(turn) else { return String::new() };
    let half = Go { defender, pawn }.played(position);
    if half.outcome().is_some() {
        return "This closes the trap.".to_owned();
    }
    let stop = Stop::default();
    let (outlook, plan) = Planner::new(&Limits::NONE, &stop).outlook(&half, Breadth::FULL);
    let answer = plan.map(|plan| plan.own.defender);
    let end = plan.map_or(half, |plan| plan.own.played(&half));
    let aim = match answer {
        Some(answer) if end.outcome().is_some() => format!("Your partner can then close the trap with {answer}."),
        Some(answer) => format!("With your partner's {answer} to follow, this {}.", aim(&end, outlook.rounds - 1.0)),
        None => format!("This {}.", aim(&end, outlook.rounds)),
    };
    match pawn {
        Some(step) => format!("{aim} {}", pawn_purpose(position, defender, step, answer)),
        None => aim,
    }
}

fn aim(end: &Position, more_rounds: f32) -> String {
    let shape = match end.walls() {
        0 => "posts the defenders for wherever the King may walk",
        1 => "walls the King on one side",
        2 => "walls the King on two sides",
        _ => "walls the King on three sides",
    };
    match (trap_chance(end) * 100.0).round() {
        0.0 => format!("{shape}, with the trap about {more_rounds:.0} rounds away"),
        percent => format!("{shape}, and the chance of closing the trap next round is {percent}%"),
    }
}

fn pawn_purpose(position: &Position, defender: Leg, step: Leg, answer: Option<Leg>) -> &'static str {
    let unstepped = Go { defender, pawn: None }.played(position);
    let allows = |defender| unstepped.check(&Go { defender, pawn: None }.turn(&unstepped)).is_ok();
    if position.phase() == Phase::PlayerOne && answer.is_some_and(|answer| !allows(answer)) {
        return "The pawn steps out of that move's way.";
    }
    let risk = |board: &Position, square| {
        let board = answer.map_or(*board, |answer| board.shifted(answer));
        pawn_risks(&board).into_iter().find(|&(pawn, _)| pawn == square).map_or(0.0, |(_, risk)| risk)
    };
    match risk(&unstepped.shifted(step), step.to) - risk(&unstepped, step.from) {
        change if change < -NOTABLE_RISK => "The pawn steps to a safer square.",
        change if change > NOTABLE_RISK => "The pawn is bait: eating it would stop the King where you want it.",
        _ => "The pawn's step is a small extra, with an eye to the next round.",
    }
}

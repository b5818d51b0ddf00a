//! What is said while one learns from one's mistakes.

use super::{reasons, review, seat_name};
use crate::rules::Side;
use crate::session::practice::{Practice, Stage};

pub fn task(practice: &Practice) -> String {
    let (fault, game) = (practice.fault(), practice.position().game());
    let who = if practice.game().lone_person().is_some() {
        "You"
    } else {
        seat_name(game, fault.mover.side().unwrap_or(Side::White))
    };
    format!("{who} played {}. Find a better turn.", fault.played.turn)
}

pub fn answer(practice: &Practice) -> String {
    let (fault, position) = (practice.fault(), practice.position());
    let why = || review::explanation(fault, position).unwrap_or_default();
    match practice.stage() {
        Stage::Asking => String::new(),
        Stage::Judging(turn) => format!("Weighing {turn}…"),
        Stage::Wrong(tried) => {
            let reason = tried.reason(position).map(|reason| reasons::warning(&reason, tried));
            format!("Not {}. {}", tried.played.turn, reason.unwrap_or_default())
        }
        Stage::Right(turn) if *turn == fault.best.turn => format!("Yes: {turn} is best."),
        Stage::Right(turn) => format!("Yes: {turn} is about as good as the computer's {}.", fault.best.turn),
        Stage::Told => format!("{} {}", review::verdict(fault), why()),
    }
}

pub fn summary(practice: &Practice) -> String {
    format!("That was the last. You found a better turn at {} of {}.", practice.found(), practice.count().1)
}

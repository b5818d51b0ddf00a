//! Why one turn of King's Cross is better than another.

use super::idea::{FoundIdea, Idea, Reason, Relevance};
use super::playout::Playout;
use crate::engine::kings_cross::trap_chance;
use crate::rules::kings_cross::Position;
use crate::rules::kings_cross::forecast::{landings, pawn_risks};
use crate::rules::{Game, Outcome, Roll, Square, Turn};

/// Differences in chance that are worth naming.
const NOTABLE_RISK: f32 = 0.08;
const NOTABLE_CHANCE: f32 = 0.02;

/// The idea of a line that traps the King.
pub(super) fn closing(line: &Playout) -> Option<FoundIdea> {
    let is_trapped = line.positions.last()?.outcome() == Some(Outcome::KingTrapped);
    is_trapped.then(|| about_defenders(line, Idea::Traps)).flatten()
}

pub(super) fn fault(played: &Playout, best: &Playout) -> Option<Reason> {
    if let Some(trap) = closing(best) {
        return Some(best.reason(trap, Relevance::Missed));
    }
    let (own, better) = (played.positions.last()?.as_kings_cross()?, best.positions.last()?.as_kings_cross()?);
    let likeliest = |position| pawn_risks(position).into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
    let ((pawn, risk), (_, least)) = (likeliest(own)?, likeliest(better)?);
    let is_riskier = risk - least >= NOTABLE_RISK;
    let is_looser = trap_chance(better) - trap_chance(own) >= NOTABLE_CHANCE;
    let idea = if is_looser && (!is_riskier || own.pawns_left() > 2) {
        Idea::TightensTrap
    } else if is_riskier {
        let found =
            FoundIdea::new(Idea::RisksPawn, played.turns.len(), [played.origin(played.turns.len(), pawn), own.king()]);
        let mut reason = played.reason(found, Relevance::Allowed);
        reason.turns.extend(roll_that_eats(own, pawn));
        return Some(reason);
    } else if landings(better).len() < landings(own).len() {
        Idea::ConfinesKing
    } else {
        Idea::SpeedsTrap
    };
    Some(best.reason(about_defenders(best, idea)?, Relevance::Missed))
}

/// An idea that is about the King, and the rooks and knights that the line moves.
pub(super) fn about_defenders(line: &Playout, idea: Idea) -> Option<FoundIdea> {
    let king = line.positions[0].as_kings_cross()?.king();
    let moved = |(index, turn): (usize, &Turn)| Some(line.origin(index, turn.legs().first()?.from));
    let defenders = line.turns.iter().enumerate().filter_map(moved);
    Some(FoundIdea::new(idea, line.turns.len(), defenders.chain([king])))
}

/// A roll by which the King eats a pawn at once, if there is one.
pub(in crate::engine::review) fn roll_that_eats(position: &Position, pawn: Square) -> Option<Turn> {
    let eats = |roll: &Turn| position.check(roll).is_ok_and(|roll| position.play(roll).king() == pawn);
    Roll::ALL.into_iter().map(Turn::Roll).find(eats)
}

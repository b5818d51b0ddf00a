//! Why a turn is good, from the position's own facts and the line that is expected.

use super::upshot::{deaths_in, in_sights};
use super::{FinishingLine, PlacedPiece, Trade};
use crate::engine::Line;
use crate::engine::kings_cross::{TurnPurpose, purpose};
use crate::engine::solver::prover::enters_valley;
use crate::rules::{Position, Side, SquareSet, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Merit {
    /// With the line, where it is known to its end.
    Wins(Option<FinishingLine>),
    /// Every turn loses, and this one no sooner than another.
    HoldsOut,
    /// The enemy was about to win.
    Parries,
    Gains(Trade),
    /// The enemy could have slain it, and now cannot.
    Saves(PlacedPiece),
    /// These enemies come into the archers' sights.
    TakesAim(Vec<PlacedPiece>),
    /// Nothing is at stake yet.
    Prepares,
    Cooperates(TurnPurpose),
}

/// `line` is the engine's own choice.
pub fn merit(position: &Position, line: &Line) -> Option<Merit> {
    let (side, after) = (position.mover().side()?, position.play(&line.turn).ok()?);
    let is_threatened = match position {
        Position::KingsCross(position) => return purpose(position, &line.turn).map(Merit::Cooperates),
        Position::KingsValley(position) => enters_valley(position, !side),
        Position::Valleys(position) => position.threat().is_some(),
    };
    match line.value.winner(side) {
        Some(winner) if winner == side => {
            let finish = FinishingLine::of(position, line).filter(|end| end.outcome.verdict().winner() == Some(side));
            return Some(Merit::Wins(finish));
        }
        Some(_) => return Some(Merit::HoldsOut),
        None if is_threatened => return Some(Merit::Parries),
        None => {}
    }
    let gains = Trade::of(position, line).filter(|trade| trade.gain() > 0).map(Merit::Gains);
    let takes_aim = || {
        let before = in_sights(position, !side);
        let fresh: Vec<PlacedPiece> = in_sights(&after, !side).into_iter().filter(|it| !before.contains(it)).collect();
        (!fresh.is_empty()).then_some(Merit::TakesAim(fresh))
    };
    let concrete = gains.or_else(|| saved(position, &after, side, &line.turn).map(Merit::Saves)).or_else(takes_aim);
    Some(concrete.unwrap_or(Merit::Prepares))
}

fn saved(before: &Position, after: &Position, side: Side, turn: &Turn) -> Option<PlacedPiece> {
    let (was_at_risk, is_at_risk) = (at_risk(&before.as_valleys()?.skipped().into(), side), at_risk(after, side));
    let now_on = |square| turn.legs().iter().find(|leg| leg.from == square).map_or(square, |leg| leg.to);
    PlacedPiece::all(before, was_at_risk.iter().filter(|&square| !is_at_risk.contains(now_on(square)))).pop()
}

/// The pieces of `side` that the enemy, who is to move, can slay.
fn at_risk(position: &Position, side: Side) -> SquareSet {
    let deaths = |turn: Turn| position.play(&turn).map(|next| deaths_in(position, &next, &turn, 0)).unwrap_or_default();
    position.turns().into_iter().flat_map(deaths).filter(|it| it.side == side).map(|it| it.victim.square).collect()
}

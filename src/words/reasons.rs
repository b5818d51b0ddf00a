//! Why a turn is a mistake, in one or two sentences.
//!
//! A sentence names a square only for a piece that stands there just after the turn. It counts moves only where
//! the engine has proven the count.

use super::{PlayerName, Viewpoint, percent};
use crate::catalogue::{all_of, sentences};
use crate::engine::Value;
use crate::engine::review::{DeathInLine, FinishingLine, PlacedPiece, Reason, ReviewedTurn, Trade};
use crate::rules::{Kind, Outcome};

/// The reason as it is told to someone who knows the players only as White and Black.
pub fn fault(reason: &Reason, turn: &ReviewedTurn) -> String {
    told_to(&Viewpoint::onlooker(), reason, turn)
}

/// The reason as it is told to the player of the turn, without giving the better turn away.
pub fn warning(reason: &Reason, turn: &ReviewedTurn, opponent: &PlayerName) -> String {
    let viewpoint = Viewpoint::player(turn.side(), opponent);
    match reason {
        Reason::MissesWin(_) => match turn.best.value {
            Value::Win(turns) => tr!(coach_misses_win_in, moves = turns.div_ceil(2)),
            _ => tr!(coach_misses_win).to_owned(),
        },
        Reason::MissesGain(_) => tr!(coach_misses_gain).to_owned(),
        _ => told_to(&viewpoint, reason, turn),
    }
}

/// The reason in full.
pub fn told_to(viewpoint: &Viewpoint, reason: &Reason, turn: &ReviewedTurn) -> String {
    let (you, opponent) = viewpoint.subject(turn.side());
    match reason {
        Reason::Loses(end) => allowed_win(viewpoint, turn, end.as_ref()),
        Reason::MissesWin(end) => match (turn.best.value, end.as_ref().and_then(way)) {
            (Value::Win(turns), Some(way)) => {
                tr!(reason_misses_win_by, you = you, opponent = opponent, moves = turns.div_ceil(2), way = way)
            }
            _ => tr!(reason_misses_win, you = you, opponent = opponent),
        },
        Reason::Costs(trade) => lost_fight(viewpoint, trade),
        Reason::MissesGain(trade) => missed_fight(viewpoint, trade),
        Reason::Exposes { pieces, .. } => match pieces[..] {
            [PlacedPiece { kind, square }] => {
                tr!(reason_exposes_piece, you = you, opponent = opponent, piece = kind, square = square)
            }
            _ => {
                let squares = all_of(pieces.iter().map(|piece| piece.square));
                tr!(reason_exposes_pieces, you = you, opponent = opponent, squares = squares)
            }
        },
        Reason::GivesGround => tr!(reason_weaker_position, you = you, opponent = opponent),
        Reason::WastesToken => tr!(reason_wastes_token).to_owned(),
        Reason::MissesTrap(_) => tr!(reason_misses_trap).to_owned(),
        Reason::RisksPawn { pawn, chances: [own, least] } => {
            tr!(reason_risks_pawn, square = pawn, chance = percent(*own), least = percent(*least))
        }
        Reason::LoosensTrap { chances: [own, best] } => {
            tr!(reason_loosens_trap, chance = percent(*own), best = percent(*best))
        }
        Reason::SlowsTrap => tr!(reason_slows_trap).to_owned(),
    }
}

/// The key by which a message says how a line wins.
fn way(end: &FinishingLine) -> Option<&'static str> {
    match end.outcome {
        Outcome::KingInValley { .. } => Some("valley"),
        Outcome::KingBoxedIn { .. } => Some("boxed"),
        Outcome::ArmyDestroyed { .. } => Some("army"),
        Outcome::LeaderSlain { .. } => Some("leader"),
        Outcome::Held { .. } => Some("flag"),
        Outcome::Escaped { .. } => Some("gate"),
        Outcome::Outlasted { .. } => Some("deadline"),
        _ => None,
    }
}

fn allowed_win(viewpoint: &Viewpoint, turn: &ReviewedTurn, end: Option<&FinishingLine>) -> String {
    let (you, opponent) = viewpoint.subject(!turn.side());
    match (turn.played.value, end.and_then(way)) {
        (Value::Loss(1), _) => tr!(reason_loses_at_once).to_owned(),
        // The loser's turn is the first of those that the value counts.
        (Value::Loss(turns), Some(way)) => {
            tr!(reason_allows_win_by, you = you, opponent = opponent, moves = turns / 2, way = way)
        }
        _ => tr!(reason_allows_win, you = you, opponent = opponent),
    }
}

fn lost_fight(viewpoint: &Viewpoint, trade: &Trade) -> String {
    let (you, opponent) = viewpoint.subject(trade.side);
    let lost = trade.losses(trade.side).count();
    let slain = trade.losses(!trade.side).count();
    let next_death = trade.losses(trade.side).find(|death| death.turn == 1);
    let opening = match next_death {
        Some(death) => danger(viewpoint, death),
        None => tr!(reason_bad_fight).to_owned(),
    };
    let ending = if slain == 0 && lost == 1 && next_death.is_some() {
        tr!(reason_nothing_in_return, you = you, opponent = opponent)
    } else if slain == 0 {
        tr!(reason_loses_for_none, you = you, opponent = opponent, count = lost)
    } else if slain < lost {
        tr!(reason_loses_for_fewer, you = you, opponent = opponent, count = lost, slain = slain)
    } else if trade.losses(trade.side).any(|death| death.raises) {
        tr!(reason_loses_to_raising, you = you, opponent = opponent)
    } else {
        // Only archers can make such a fight a loss, since all other pieces are worth the same.
        tr!(reason_loses_archers, you = you, opponent = opponent)
    };
    sentences([opening, ending])
}

fn danger(viewpoint: &Viewpoint, death: &DeathInLine) -> String {
    let (you, opponent) = viewpoint.subject(death.side);
    let PlacedPiece { kind, square } = death.victim;
    if death.slayers.iter().any(|slayer| slayer.kind == Kind::Archer) {
        tr!(reason_can_be_shot, you = you, opponent = opponent, piece = kind, square = square)
    } else {
        tr!(reason_can_be_slain, you = you, opponent = opponent, piece = kind, square = square)
    }
}

/// It names no victim, because the played turn may have slain the same one.
fn missed_fight(viewpoint: &Viewpoint, trade: &Trade) -> String {
    let (you, opponent) = viewpoint.subject(trade.side);
    let lost = trade.losses(trade.side).count();
    let slain = trade.losses(!trade.side).count();
    if lost == 0 {
        tr!(reason_misses_free_pieces, you = you, opponent = opponent, count = slain)
    } else if lost < slain {
        tr!(reason_misses_more_pieces, you = you, opponent = opponent, count = slain, lost = lost)
    } else {
        tr!(reason_misses_fight, you = you, opponent = opponent)
    }
}

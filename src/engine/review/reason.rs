//! Why a turn was a fault. Each reason is read off its two lines, so that neither can belie it.

use super::upshot::in_sights;
use super::{FinishingLine, PlacedPiece, ReviewedTurn, Trade};
use crate::engine::kings_cross::trap_chance;
use crate::engine::{Line, Value};
use crate::rules::kings_cross::forecast::pawn_risks;
use crate::rules::{Game, Position, Side, Square, Turn, kings_cross};

/// Differences in chance that are worth naming.
const NOTABLE_RISK: f32 = 0.08;
const NOTABLE_CHANCE: f32 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// With the line, where it is known to its end.
    Loses(Option<FinishingLine>),
    MissesWin(Option<FinishingLine>),
    /// The played line comes out behind in pieces, and further than the better one does.
    Costs(Trade),
    /// The better line comes out ahead in pieces, and further than the played one does.
    MissesGain(Trade),
    /// After the answer, these are in the archers' sights.
    Exposes {
        answer: Turn,
        pieces: Vec<PlacedPiece>,
    },
    /// The lines show no difference in pieces: it is the position that is worse.
    GivesGround,
    /// The position is worse, and the turn spent a moon token where the better one spends none.
    WastesToken,
    /// These turns, the better one first, close the trap.
    MissesTrap(Vec<Turn>),
    /// The chance that a pawn is eaten after each line: this one, and the likeliest after the better.
    RisksPawn {
        pawn: Square,
        chances: [f32; 2],
    },
    /// The chance of closing the trap next round, after the played line and after the better.
    LoosensTrap {
        chances: [f32; 2],
    },
    /// The trap is further off, though no less likely next round.
    SlowsTrap,
}

impl ReviewedTurn {
    /// `position` is the one before the turn. `None` if it was no fault.
    pub fn reason(&self, position: &Position) -> Option<Reason> {
        let side = self.mover.side().filter(|_| self.judgement.is_fault())?;
        match position {
            Position::KingsCross(position) => in_cooperation(position, &self.played, &self.best),
            Position::KingsValley(_) | Position::Valleys(_) => in_contest(position, side, &self.played, &self.best),
        }
    }
}

fn in_contest(position: &Position, side: Side, played: &Line, best: &Line) -> Option<Reason> {
    let won_by =
        |winner, line| FinishingLine::of(position, line).filter(|end| end.outcome.verdict().winner() == Some(winner));
    // A win that was there for the taking says more than a loss that is far off.
    let is_sooner = matches!((best.value, played.value), (Value::Win(win), Value::Loss(loss)) if win < loss);
    if played.value.winner(side) == Some(!side) && !is_sooner {
        return Some(Reason::Loses(won_by(!side, played)));
    } else if best.value.winner(side) == Some(side) {
        return Some(Reason::MissesWin(won_by(side, best)));
    }
    let spends_token = |line: &Line| line.turn.legs().iter().any(|leg| position.has_loose_pillar_on(leg.from));
    if spends_token(played) && !spends_token(best) {
        return Some(Reason::WastesToken);
    }
    let (own, better) = (Trade::of(position, played)?, Trade::of(position, best)?);
    if own.gain() < better.gain().min(0) {
        return Some(Reason::Costs(own));
    } else if better.gain() > own.gain().max(0) {
        return Some(Reason::MissesGain(better));
    }
    let exposed = |line: &Line| {
        let answer = *line.continuation.first()?;
        Some((answer, in_sights(&position.play(&line.turn).ok()?.play(&answer).ok()?, side)))
    };
    Some(match exposed(played) {
        Some((answer, pieces)) if pieces.len() > exposed(best).map_or(0, |(_, pieces)| pieces.len()) => {
            Reason::Exposes { answer, pieces }
        }
        Some(_) | None => Reason::GivesGround,
    })
}

fn in_cooperation(position: &kings_cross::Position, played: &Line, best: &Line) -> Option<Reason> {
    let end = |line: &Line| line.turns().try_fold(*position, |now, turn| Some(now.play(now.check(&turn).ok()?)));
    let (own, better) = (end(played)?, end(best)?);
    if better.outcome().is_some() {
        return Some(Reason::MissesTrap(best.turns().collect()));
    }
    let likeliest = |position| pawn_risks(position).into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
    let ((pawn, risk), (_, least)) = (likeliest(&own)?, likeliest(&better)?);
    let chances = [&own, &better].map(trap_chance);
    let is_riskier = risk - least >= NOTABLE_RISK;
    Some(match chances[1] - chances[0] >= NOTABLE_CHANCE {
        true if !is_riskier || own.pawns_left() > 2 => Reason::LoosensTrap { chances },
        _ if is_riskier => Reason::RisksPawn { pawn, chances: [risk, least] },
        _ => Reason::SlowsTrap,
    })
}

//! Warns before a turn that loses at once or gives a piece away, when another would not.

use crate::engine::Stop;
use crate::engine::kings_cross::{assess, pawn_risks};
use crate::rules::kings_cross::Phase;
use crate::rules::valleys::{self, Bits};
use crate::rules::{
    Cause, Event, Game, Kind, Leg, Outcome, Position, Side, Square, SquareSet, Turn, Verdict, kings_cross, kings_valley,
};

/// A chance of losing a pawn in the King's next turn that is worth a warning.
const PAWN_AT_RISK: f32 = 0.15;
const LAST_PAWN_AT_RISK: f32 = 0.04;

/// What a doubted turn allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    /// The enemy's King stops in the valley.
    KingReachesValley {
        enemy: Side,
        answer: Turn,
    },
    KingBoxedIn {
        enemy: Side,
        answer: Turn,
    },
    /// The enemy slays, and so wins or comes out ahead.
    Slaying {
        enemy: Side,
        victims: Victims,
        wins: bool,
    },
    /// With no `safer_step`, the pawn is safest where it stands.
    PawnEaten {
        pawn: Square,
        is_last: bool,
        chance: f32,
        safer_step: Option<Leg>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    One { square: Square, kind: Kind, cause: Cause },
    Several(SquareSet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub danger: Danger,
    /// The answer or the roll that does the harm, in the position after the turn. `None` only
    /// where the King of King's Cross needs several rolls.
    pub threat: Option<Turn>,
    /// The pieces that would be lost, or the King that would be boxed in.
    pub endangered: SquareSet,
}

/// The warning that a legal turn deserves, if any. It is quick enough for the UI thread.
pub fn coach(position: &Position, turn: &Turn) -> Option<Warning> {
    match position {
        Position::KingsValley(position) => coach_kings_valley(position, turn),
        Position::KingsCross(position) => coach_kings_cross(position, turn),
        Position::Valleys(position) => crate::narrowest!(position, narrow => coach_valleys(&narrow, turn)),
    }
}

fn moves<G: Game>(position: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    position.for_each_move(|chosen| moves.push(chosen));
    moves
}

/// The position after `turn` and the answer that `punish` finds there, unless every turn has one.
fn avoidable<G: Game>(position: &G, turn: &Turn, punish: impl Fn(&G) -> Option<G::Move>) -> Option<(G, G::Move)> {
    let after = position.play(position.check(turn).ok()?);
    let answer = punish(&after)?;
    moves(position).into_iter().any(|other| punish(&position.play(other)).is_none()).then_some((after, answer))
}

fn winning_move<G: Game>(position: &G) -> Option<G::Move> {
    let win = Verdict::Win(position.mover().side()?);
    moves(position).into_iter().find(|&chosen| position.play(chosen).outcome().map(Outcome::verdict) == Some(win))
}

fn coach_kings_valley(position: &kings_valley::Position, turn: &Turn) -> Option<Warning> {
    let (after, answer) = avoidable(position, turn, winning_move)?;
    let (us, threat) = (position.to_move(), after.turn_of(answer));
    let (danger, endangered) = if matches!(after.play(answer).outcome()?, Outcome::KingBoxedIn { .. }) {
        (Danger::KingBoxedIn { enemy: !us, answer: threat }, SquareSet::from_iter([after.king(us)]))
    } else {
        (Danger::KingReachesValley { enemy: !us, answer: threat }, SquareSet::EMPTY)
    };
    Some(Warning { danger, threat: Some(threat), endangered })
}

fn coach_valleys<B: Bits>(position: &valleys::Position<B>, turn: &Turn) -> Option<Warning> {
    let us = position.to_move();
    let lead = |position: &valleys::Position<B>| {
        let size = |side: Side| position.army(side).count() as i32;
        size(us) - size(!us)
    };
    let is_behind = |later: &valleys::Position<B>| lead(later) < lead(position);
    // An exchange gives nothing away, so an answer counts only if we cannot make it good at once.
    let wins_a_piece = |after: &valleys::Position<B>| {
        winning_move(after).or_else(|| {
            moves(after).into_iter().find(|&answer| {
                let hurt = after.play(answer);
                is_behind(&hurt) && moves(&hurt).into_iter().all(|revenge| is_behind(&hurt.play(revenge)))
            })
        })
    };
    let (after, answer) =
        avoidable(position, turn, winning_move).or_else(|| avoidable(position, turn, wins_a_piece))?;
    let slain: Vec<_> = (after.events(answer).into_iter())
        .filter_map(|event| match event {
            Event::Slain { square, piece, cause, .. } => Some((square, piece, cause)),
            _ => None,
        })
        .collect();
    let endangered: SquareSet = slain.iter().map(|&(square, ..)| square).collect();
    let victims = match slain[..] {
        [(square, piece, cause)] => Victims::One { square, kind: piece.kind, cause },
        _ => Victims::Several(endangered),
    };
    let danger = Danger::Slaying { enemy: !us, victims, wins: after.play(answer).outcome().is_some() };
    Some(Warning { danger, threat: Some(after.turn_of(answer)), endangered })
}

/// Only player two's turn can leave a pawn to the King, and it is set beside the same defender's
/// move with the safest pawn step.
fn coach_kings_cross(position: &kings_cross::Position, turn: &Turn) -> Option<Warning> {
    let after = position.play(position.check(turn).ok()?);
    if position.phase() != Phase::PlayerTwo || after.outcome().is_some() {
        return None;
    }
    let is_last = after.pawns_left() == 1;
    let (pawn, risk) = pawn_risks(&after).into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    if risk < if is_last { LAST_PAWN_AT_RISK } else { PAWN_AT_RISK } {
        return None;
    }
    let defender = *turn.legs().first()?;
    let worst_risk = |other| pawn_risks(&position.play(other)).into_iter().map(|(_, risk)| risk).fold(0.0, f32::max);
    let (safest, least) = (moves(position).into_iter())
        .filter(|&other| position.turn_of(other).legs().first() == Some(&defender))
        .map(|other| (position.turn_of(other), worst_risk(other)))
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    // A pawn may be good bait.
    let cost = |turn: &Turn| assess(position, turn, &Stop::default()).map(|(_, outlook)| outlook.cost());
    if least > risk / 2.0 || cost(&safest)? >= cost(turn)? {
        return None;
    }
    Some(Warning {
        danger: Danger::PawnEaten { pawn, is_last, chance: risk, safer_step: safest.legs().get(1).copied() },
        threat: roll_that_eats(&after, pawn),
        endangered: SquareSet::from_iter([pawn]),
    })
}

fn roll_that_eats(position: &kings_cross::Position, pawn: Square) -> Option<Turn> {
    moves(position).into_iter().find(|&roll| position.play(roll).king() == pawn).map(|roll| position.turn_of(roll))
}

//! The slow, talkative side of the rules: why a turn is refused, and what happens in one.

use super::{Move, Position, WalkEnd, torus};
use crate::rules::{
    Cause, Direction, Event, Game, GameId, Kind, Leg, Legs, Mover, Refusal, Roll, Square, SquareSet, Turn,
};

pub(super) fn check(position: &Position, turn: &Turn) -> Result<Move, Refusal> {
    if let Some(outcome) = position.outcome() {
        return Err(Refusal::GameOver(outcome));
    }
    let (defender, pawn) = match (position.mover(), *turn, turn.legs()) {
        (Mover::Dice, Turn::Roll(roll), _) => return Ok(Move::Roll(roll)),
        (Mover::Dice, ..) => return Err(Refusal::KingToRoll),
        (_, Turn::Roll(_), _) => return Err(Refusal::PlayerToMove),
        (_, _, Legs::One(defender)) if turn.slain().is_empty() => (defender, None),
        (_, _, Legs::Two([defender, pawn])) if turn.slain().is_empty() => (defender, Some(pawn)),
        _ => return Err(Refusal::WrongForm(GameId::KingsCross)),
    };
    check_leg(position, defender, &[Kind::Rook, Kind::Knight], Refusal::DefenderFirst)?;
    if let Some(pawn) = pawn {
        let half = position.shifted(defender);
        if half.is_trapped() {
            return Err(Refusal::PawnAfterTrap);
        }
        check_leg(&half, pawn, &[Kind::Pawn], Refusal::PawnSecond)?;
    }
    Ok(Move::Player { defender, pawn })
}

fn check_leg(position: &Position, Leg { from, to }: Leg, allowed: &[Kind], otherwise: Refusal) -> Result<(), Refusal> {
    if let Some(outside) = [from, to].into_iter().find(|square| square.file() > 7 || square.rank() > 7) {
        return Err(Refusal::OffBoard(outside));
    }
    let reaches = |squares: u64| squares >> to.bit() & 1 == 1;
    match position.piece(from).ok_or(Refusal::NoPiece(from))?.kind {
        Kind::King => Err(Refusal::KingIsNotYours),
        kind if !allowed.contains(&kind) => Err(otherwise),
        _ if from == to => Err(Refusal::Standstill),
        _ if position.piece(to).is_some() => Err(Refusal::Occupied(to)),
        Kind::Pawn if !reaches(torus::sides(from.bit())) => Err(Refusal::NotAPawnsStep),
        Kind::Knight if !reaches(position.reach(from.bit())) => Err(Refusal::NotAKnightsJump),
        Kind::Rook if from.file() != to.file() && from.rank() != to.rank() => Err(Refusal::RookNotStraight),
        Kind::Rook if !reaches(position.reach(from.bit())) => Err(Refusal::RookBlocked),
        _ => Ok(()),
    }
}

pub(super) fn events(position: &Position, chosen: Move) -> Vec<Event> {
    match chosen {
        Move::Roll(roll) => roll_events(position, roll),
        Move::Player { defender, pawn } => (std::iter::once(defender).chain(pawn))
            .filter_map(|leg| {
                let piece = position.piece(leg.from)?;
                let path = if piece.kind == Kind::Rook { rook_path(position, leg)? } else { vec![leg.from, leg.to] };
                Some(Event::Moved { piece, path })
            })
            .collect(),
    }
}

/// The way that stays on the board if that is clear, and otherwise the way over the edge.
fn rook_path(position: &Position, leg: Leg) -> Option<Vec<Square>> {
    let way = |direction| {
        let mut path = vec![leg.from];
        path.extend(torus::slide(leg.from.bit(), direction, position.occupied_bits()).map(Square::from_bit));
        path.truncate(path.iter().position(|&square| square == leg.to)? + 1);
        Some(path)
    };
    let wraps = |path: &[Square]| path.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
    Direction::STRAIGHT.into_iter().filter_map(way).min_by_key(|path| wraps(path))
}

fn roll_events(position: &Position, roll: Roll) -> Vec<Event> {
    let (walk, direction) = (position.walk(roll), roll.direction());
    let end = Square::from_bit(walk.to);
    let mut events = Vec::new();
    if let Some(piece) = position.piece(position.king()).filter(|_| walk.steps > 0) {
        let squares = std::iter::successors(Some(position.king), |&bit| Some(torus::step(bit, direction)));
        events.push(Event::Moved {
            piece,
            path: squares.take(usize::from(walk.steps) + 1).map(Square::from_bit).collect(),
        });
    }
    match (walk.end, position.piece(end)) {
        (WalkEnd::StayedPut | WalkEnd::Halted, _) => {
            events.push(Event::Blocked { by: Square::from_bit(torus::step(walk.to, direction)), direction });
        }
        (WalkEnd::Ate, Some(piece)) => {
            events.push(Event::Slain { square: end, piece, cause: Cause::Eaten, by: SquareSet::from_iter([end]) });
        }
        _ => {}
    }
    events
}

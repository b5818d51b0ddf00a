//! How a line of Valleys wins pieces.

use super::idea::{FoundIdea, Idea};
use super::playout::{DeathInLine, Playout};
use crate::rules::{Kind, Position, Side, Square, SquareSet, Turn};

/// The idea by which `winner` comes out of a line ahead. It must do so.
pub(super) fn tactic(line: &Playout, winner: Side) -> Option<FoundIdea> {
    let (slain, lost) = (line.losses(!winner), line.losses(winner));
    let turns = line.deaths.last()?.turn + 1;
    // The index of the winner's first turn.
    let first = usize::from(winner != line.side);
    for &death in slain.iter().filter(|death| death.turn == first + 2) {
        if let Some(pieces) = fork(line, first, death) {
            return Some(FoundIdea { idea: Idea::Fork, turns, pieces });
        } else if let Some(guard) = guard_drawn_away(line, first, death) {
            return Some(FoundIdea::new(Idea::GuardDrawnAway(death.kind), turns, [guard, death.victim]));
        }
    }
    let idea = match (&slain[..], &lost[..]) {
        ([death], []) if death.turn == first => match guard_that_left(line, first, death) {
            Some(guard) => {
                let pieces = death.pieces().chain([guard]);
                return Some(FoundIdea::new(Idea::GuardLeaves(death.kind), turns, pieces));
            }
            None => Idea::FreePiece { kind: death.kind, cause: death.cause },
        },
        ([death], []) if death.turn == first + 2 && is_cornered(line, first, death) => Idea::Cornered(death.kind),
        ([death], []) => Idea::Hunted(death.kind),
        ([won], [given]) if won.kind == Kind::Archer && given.kind != Kind::Archer => Idea::ArcherFor(given.kind),
        _ if slain.len() > lost.len() => Idea::Fight { slain: slain.len(), lost: lost.len() },
        _ if slain.iter().any(|death| death.raises) => Idea::RaisesDead,
        // All other pieces are worth the same.
        _ => Idea::MoreArchers,
    };
    let pieces: Vec<Square> = match &line.deaths[..] {
        [death] => death.pieces().collect(),
        deaths => deaths.iter().map(|death| death.victim).collect(),
    };
    Some(FoundIdea::new(idea, turns, pieces))
}

/// The pieces of an attack on two at once, if the victim is one of them.
fn fork(line: &Playout, first: usize, death: &DeathInLine) -> Option<SquareSet> {
    let attacked = line.endangered_by(first, death.side);
    let is_fork = attacked.len() >= 2 && attacked.contains(line.place_of(first + 1, death.victim));
    is_fork.then(|| line.attack_on(first + 1, attacked))
}

/// The victim's guard, where it stands at the start, if it moves in answer to the winner's first turn.
fn guard_drawn_away(line: &Playout, first: usize, death: &DeathInLine) -> Option<Square> {
    let square = line.place_of(first, death.victim);
    if line.place_of(first + 2, death.victim) != square {
        return None;
    }
    let guards = guards(&line.positions[first], square, death.side);
    let guard = line.turns[first + 1].legs().iter().map(|leg| leg.from).find(|&from| guards.contains(from))?;
    Some(line.origin(first, guard))
}

/// The victim's guard, if the turn before the winner's moved it and left the victim where it was.
fn guard_that_left(line: &Playout, first: usize, death: &DeathInLine) -> Option<Square> {
    if first == 0 || line.place_of(1, death.victim) != death.victim {
        return None;
    }
    let waited = Position::from(line.positions[0].as_valleys()?.skipped());
    let guards = guards(&waited, death.victim, death.side);
    line.turns[0].legs().iter().map(|leg| leg.from).find(|&from| guards.contains(from))
}

/// The pieces of `side` that could slay whoever steps onto `victim`. The enemy is to move, and can slay it in no other way.
fn guards(position: &Position, victim: Square, side: Side) -> SquareSet {
    let mut guards = SquareSet::EMPTY;
    for turn in position.turns() {
        if turn.slain().contains(victim) {
            return SquareSet::EMPTY;
        }
        if turn.slain().is_empty()
            && turn.legs().iter().any(|leg| leg.to == victim)
            && let Ok(next) = position.play(&turn)
        {
            let revenges: Vec<_> = next.dangers(!side).into_iter().filter(|danger| danger.victim == victim).collect();
            if revenges.is_empty() {
                return SquareSet::EMPTY;
            }
            guards.extend(revenges.iter().flat_map(|danger| danger.by.iter()));
        }
    }
    guards
}

/// Whether the winner's first turn attacks the victim, and every step of the victim's leaves it in danger.
fn is_cornered(line: &Playout, first: usize, death: &DeathInLine) -> bool {
    let (position, square) = (&line.positions[first + 1], line.place_of(first + 1, death.victim));
    let escapes = |turn: &Turn| {
        let Some(to) = turn.legs().iter().find(|leg| leg.from == square).map(|leg| leg.to) else { return false };
        position.play(turn).is_ok_and(|next| next.dangers(death.side).iter().all(|danger| danger.victim != to))
    };
    line.in_danger(first + 1, death.side).contains(square) && !position.turns().iter().any(escapes)
}

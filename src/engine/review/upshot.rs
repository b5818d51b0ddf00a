//! What a line comes to, found by playing it through. Nothing here is an opinion.

use crate::engine::Line;
use crate::rules::{Cause, Event, Kind, Outcome, Position, Side, Square, Turn};

/// A piece, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedPiece {
    pub kind: Kind,
    pub square: Square,
}

impl PlacedPiece {
    pub(super) fn all(position: &Position, squares: impl Iterator<Item = Square>) -> Vec<PlacedPiece> {
        let diagram = position.diagram();
        squares.filter_map(|square| Some(PlacedPiece { kind: diagram.get(square).piece()?.kind, square })).collect()
    }
}

/// A line that ends the game.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishingLine {
    pub turns: Vec<Turn>,
    pub outcome: Outcome,
}

impl FinishingLine {
    pub(super) fn of(position: &Position, line: &Line) -> Option<FinishingLine> {
        let end = line.turns().try_fold(*position, |position, turn| position.play(&turn)).ok()?;
        Some(FinishingLine { turns: line.turns().collect(), outcome: end.outcome()? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeathInLine {
    pub side: Side,
    pub victim: PlacedPiece,
    /// Where they stand as they strike; one who steps onto the victim, where it comes from.
    pub slayers: Vec<PlacedPiece>,
    /// The turn's place in the line.
    pub turn: usize,
    /// Whether it raised a new swordsman for the slayer's side.
    pub raises: bool,
}

/// The deaths in a line, as far as the last that was not answered at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Trade {
    /// The side that plays the line's first turn.
    pub side: Side,
    /// Up to the last death.
    pub turns: Vec<Turn>,
    pub deaths: Vec<DeathInLine>,
}

impl Trade {
    pub(super) fn of(start: &Position, line: &Line) -> Option<Trade> {
        let side = start.mover().side()?;
        let (mut position, mut deaths, mut settled) = (*start, Vec::new(), 0);
        for (index, turn) in line.turns().enumerate() {
            let next = position.play(&turn).ok()?;
            let fallen = deaths_in(&position, &next, &turn, index);
            // A line may break off in the middle of an exchange.
            let is_calm = fallen.is_empty() || next.outcome().is_some();
            deaths.extend(fallen);
            settled = if is_calm { deaths.len() } else { settled };
            position = next;
        }
        deaths.truncate(settled);
        let turns = line.turns().take(deaths.last().map_or(0, |last| last.turn + 1)).collect();
        Some(Trade { side, turns, deaths })
    }

    pub fn losses(&self, side: Side) -> impl Iterator<Item = &DeathInLine> {
        self.deaths.iter().filter(move |death| death.side == side)
    }

    /// What the side that begins it gains. An archer is worth more than a fighter, but less than two.
    pub fn gain(&self) -> i32 {
        const FIGHTER: i32 = 2;
        const ARCHER: i32 = 3;
        let mut gain = 0;
        for death in &self.deaths {
            let victim = if death.victim.kind == Kind::Archer { ARCHER } else { FIGHTER };
            let worth = if death.raises { victim + FIGHTER } else { victim };
            gain += if death.side == self.side { -worth } else { worth };
        }
        gain
    }
}

pub(super) fn deaths_in(before: &Position, after: &Position, turn: &Turn, index: usize) -> Vec<DeathInLine> {
    let events = before.events(turn).unwrap_or_default();
    let rises_on =
        |at: Square| events.iter().any(|event| matches!(*event, Event::Raised { square, .. } if square == at));
    let death = |event: &Event| match *event {
        Event::Slain { square, piece, cause, by } => {
            let slayers = match cause {
                Cause::Occupation => {
                    PlacedPiece::all(before, turn.legs().iter().filter(|leg| leg.to == square).map(|leg| leg.from))
                }
                Cause::Flank | Cause::Line | Cause::Arrow | Cause::Reaping | Cause::Eaten => {
                    PlacedPiece::all(after, by.iter())
                }
            };
            Some(DeathInLine {
                side: piece.side,
                victim: PlacedPiece { kind: piece.kind, square },
                slayers,
                turn: index,
                raises: turn.legs().iter().any(|leg| leg.to == square && rises_on(leg.from)),
            })
        }
        Event::Moved { .. }
        | Event::PillarStepped { .. }
        | Event::Blocked { .. }
        | Event::Miracle { .. }
        | Event::Raised { .. } => None,
    };
    events.iter().filter_map(death).collect()
}

/// The pieces of `side` that the enemy's archers can shoot next turn unless they move.
pub(super) fn in_sights(position: &Position, side: Side) -> Vec<PlacedPiece> {
    position
        .as_valleys()
        .map_or_else(Vec::new, |battle| PlacedPiece::all(position, battle.in_archers_sights(side).iter()))
}

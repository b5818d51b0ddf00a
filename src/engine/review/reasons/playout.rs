//! A line played through: its positions, and who dies in it. Nothing here is an opinion.

use super::idea::{FoundIdea, Reason, Relevance};
use crate::engine::Line;
use crate::rules::{Cause, Event, Kind, Position, Side, Square, SquareSet, Turn};

/// A search knows too little of the turns after so many for a fight there to be worth telling.
pub(in crate::engine::review) const LONGEST_FIGHT: usize = 13;
/// A fight is over after so many turns with no death.
const LULL: usize = 3;

pub(super) struct Playout {
    /// The player of the first turn.
    pub side: Side,
    pub turns: Vec<Turn>,
    /// One more than there are turns.
    pub positions: Vec<Position>,
    /// Those of its first fight.
    pub deaths: Vec<DeathInLine>,
}

pub(super) struct DeathInLine {
    pub side: Side,
    pub kind: Kind,
    pub cause: Cause,
    /// The turn's index in the line.
    pub turn: usize,
    /// Where the victim stands at the line's start.
    pub victim: Square,
    /// Where those who slay it stand at the line's start.
    pub slayers: SquareSet,
    /// Whether it raises a new swordsman for the slayer's side.
    pub raises: bool,
}

impl DeathInLine {
    /// Where the slayers and the victim stand at the line's start.
    pub fn pieces(&self) -> impl Iterator<Item = Square> + use<> {
        self.slayers.iter().chain([self.victim])
    }
}

impl Playout {
    /// `None` if the dice are to roll, or a turn of the line is illegal.
    pub fn of(start: &Position, line: &Line) -> Option<Playout> {
        let mut positions = vec![*start];
        for turn in line.turns() {
            positions.push(positions.last()?.play(&turn).ok()?);
        }
        let mut playout =
            Playout { side: start.mover().side()?, turns: line.turns().collect(), positions, deaths: Vec::new() };
        playout.deaths = playout.settled_deaths();
        Some(playout)
    }

    fn settled_deaths(&self) -> Vec<DeathInLine> {
        let length = self.turns.len().min(LONGEST_FIGHT);
        let mut deaths: Vec<DeathInLine> = Vec::new();
        let mut settled = 0;
        for index in 0..length {
            if deaths.last().is_some_and(|last| index > last.turn + LULL) {
                break;
            }
            let fallen = self.deaths_in(index);
            // A line may break off in the middle of an exchange.
            let is_last_word =
                |death: &DeathInLine| index + 1 == length && self.in_danger(length, !death.side).is_empty();
            let is_over = fallen.first().is_none_or(is_last_word);
            deaths.extend(fallen);
            if is_over {
                settled = deaths.len();
            }
        }
        deaths.truncate(settled);
        deaths
    }

    pub fn deaths_in(&self, index: usize) -> Vec<DeathInLine> {
        let turn = &self.turns[index];
        let events = self.positions[index].events(turn).unwrap_or_default();
        let rises_on =
            |at: Square| events.iter().any(|event| matches!(*event, Event::Raised { square, .. } if square == at));
        let mut deaths = Vec::new();
        for event in &events {
            if let Event::Slain { square, piece, cause, by } = *event {
                deaths.push(DeathInLine {
                    side: piece.side,
                    kind: piece.kind,
                    cause,
                    turn: index,
                    victim: self.origin(index, square),
                    slayers: self.origins(index + 1, by).collect(),
                    raises: turn.legs().iter().any(|leg| leg.to == square && rises_on(leg.from)),
                });
            }
        }
        deaths
    }

    /// Where the piece that stands on `square` after so many turns stood at the start.
    pub fn origin(&self, played: usize, square: Square) -> Square {
        let step_back =
            |square, turn: &Turn| turn.legs().iter().find(|leg| leg.to == square).map_or(square, |leg| leg.from);
        self.turns[..played].iter().rev().fold(square, step_back)
    }

    pub fn origins(&self, played: usize, squares: SquareSet) -> impl Iterator<Item = Square> {
        squares.iter().map(move |square| self.origin(played, square))
    }

    /// Where the piece that starts on `square` stands after so many turns, if it lives.
    pub fn place_of(&self, played: usize, square: Square) -> Square {
        let step = |square, turn: &Turn| turn.legs().iter().find(|leg| leg.from == square).map_or(square, |leg| leg.to);
        self.turns[..played].iter().fold(square, step)
    }

    /// The pieces of `side` that could be slain next turn, where they stand after so many turns.
    pub fn in_danger(&self, played: usize, side: Side) -> SquareSet {
        self.positions[played].dangers(side).iter().map(|danger| danger.victim).collect()
    }

    /// The pieces of `side` that the turn with this index brings into danger, where they stand after it.
    pub fn endangered_by(&self, index: usize, side: Side) -> SquareSet {
        let before = self.in_danger(index, side);
        self.in_danger(index + 1, side).iter().filter(|&square| !before.contains(square)).collect()
    }

    /// Those pieces and the ones that attack them, where they stand at the start.
    pub fn attack_on(&self, played: usize, victims: SquareSet) -> SquareSet {
        let mut pieces = victims;
        for side in Side::ALL {
            for danger in self.positions[played].dangers(side).iter().filter(|danger| victims.contains(danger.victim)) {
                pieces.extend(danger.by.iter());
            }
        }
        self.origins(played, pieces).collect()
    }

    /// The kind of the piece on a square after so many turns.
    pub fn kind_on(&self, played: usize, square: Square) -> Option<Kind> {
        Some(self.positions[played].diagram().get(square).piece()?.kind)
    }

    pub fn losses(&self, side: Side) -> Vec<&DeathInLine> {
        self.deaths.iter().filter(|death| death.side == side).collect()
    }

    /// What the side that begins it gains. An archer is worth more than a fighter, but less than two.
    pub fn gain(&self) -> i32 {
        const FIGHTER: i32 = 2;
        const ARCHER: i32 = 3;
        let mut gain = 0;
        for death in &self.deaths {
            let victim = if death.kind == Kind::Archer { ARCHER } else { FIGHTER };
            let worth = if death.raises { victim + FIGHTER } else { victim };
            gain += if death.side == self.side { -worth } else { worth };
        }
        gain
    }

    pub fn reason(&self, found: FoundIdea, relevance: Relevance) -> Reason {
        let turns = self.turns.iter().copied().take(found.turns).collect();
        Reason {
            idea: found.idea,
            relevance,
            side: self.side,
            start: Box::new(self.positions[0]),
            turns,
            pieces: found.pieces,
        }
    }
}

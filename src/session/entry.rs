//! Turns clicks into a turn, step by step.
//!
//! It restates no rule: every step on offer is read off the position's legal turns, and every
//! refusal is the rules' own.

use std::fmt;
use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::rules::valleys::Exposure;
use crate::rules::{Diagram, Event, Leg, Legs, Position, Refusal, Square, SquareSet, Turn};

/// A turn in the making. Nothing is recorded until it is whole.
#[derive(Clone, Debug)]
pub struct Entry {
    position: Position,
    /// The legal turns that the move so far can still become.
    turns: Rc<[Turn]>,
    /// The move that has been made so far.
    done: Legs,
    /// The picked piece or pair. A pair is steered by its last piece.
    held: ArrayVec<Square, 2>,
    /// The enemy that the player has been offered to slay without moving.
    aimed: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Continue,
    Complete(Turn),
    Refused(Refusal),
    /// The piece is the player's own, but it has nowhere to go.
    Stuck,
}

/// A square to click, and the move that is then made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub square: Square,
    pub legs: Legs,
}

/// A way to finish the turn that is not a click on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With no pawn step, or no slaying.
    AsItStands,
    SlayCaught(usize),
    SlayWithoutMoving,
    Pass,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::AsItStands => f.write_str("End turn"),
            Ending::SlayCaught(count) => write!(f, "Slay all {count}"),
            Ending::SlayWithoutMoving => f.write_str("Slay without moving"),
            Ending::Pass => f.write_str("Pass"),
        }
    }
}

impl Entry {
    pub fn new(position: Position) -> Entry {
        Entry { position, turns: position.turns().into(), done: Legs::None, held: ArrayVec::new(), aimed: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn done(&self) -> Legs {
        self.done
    }

    pub fn held(&self) -> &[Square] {
        &self.held
    }

    pub fn aimed(&self) -> Option<Square> {
        self.aimed
    }

    pub fn is_begun(&self) -> bool {
        !self.done.is_empty() || !self.held.is_empty() || self.aimed.is_some()
    }

    /// The board with the move so far made.
    pub fn diagram(&self) -> Diagram {
        self.position.play(&Turn::moving(self.done)).unwrap_or(self.position).diagram()
    }

    /// What has happened in the move so far.
    pub fn events(&self) -> Vec<Event> {
        self.position.events(&Turn::moving(self.done)).unwrap_or_default()
    }

    /// Whether two legs are one move made at once, and not one move after another.
    fn moves_in_pairs(&self) -> bool {
        matches!(self.position, Position::Valleys(_))
    }

    /// Whether `turn` is a way to finish a turn that begins with `legs`.
    pub fn completes(&self, legs: Legs, turn: &Turn) -> bool {
        if self.moves_in_pairs() { turn.legs() == legs } else { turn.legs().starts_with(&legs) }
    }

    /// The moves that could come next, with the squares that they start from.
    fn next_moves(&self) -> impl Iterator<Item = (Legs, SquareSet)> + '_ {
        let moves = self.turns.iter().filter(|turn| turn.slain().is_empty()).map(Turn::legs);
        moves.filter_map(|legs| {
            let fresh = legs.strip_prefix(&*self.done)?;
            let is_one_step = if self.moves_in_pairs() { self.done.is_empty() } else { fresh.len() == 1 };
            is_one_step.then(|| (legs, fresh.iter().map(|leg| leg.from).collect()))
        })
    }

    /// The pieces that can be picked.
    pub fn movable(&self) -> SquareSet {
        self.next_moves().flat_map(|(_, starts)| starts.iter()).collect()
    }

    /// The pieces that can move as a pair with the picked one.
    pub fn partners(&self) -> SquareSet {
        let [picked] = self.held[..] else { return SquareSet::EMPTY };
        let pairs = self.next_moves().filter(|(_, starts)| starts.contains(picked));
        pairs.flat_map(|(_, starts)| starts.iter()).filter(|&square| square != picked).collect()
    }

    pub fn destinations(&self) -> Vec<Destination> {
        let Some(&steered) = self.held.last() else { return Vec::new() };
        let held: SquareSet = self.held.iter().copied().collect();
        let destination = |legs: Legs| {
            let landing = |from| legs.iter().rfind(|leg| leg.from == from).map(|leg| leg.to);
            // In single file the steered piece may land on its partner's square: then the square
            // to click is the one ahead of them both.
            let square = landing(steered).and_then(|to| if held.contains(to) { landing(to) } else { Some(to) })?;
            Some(Destination { square, legs })
        };
        self.next_moves().filter(|(_, starts)| *starts == held).filter_map(|(legs, _)| destination(legs)).collect()
    }

    /// The move that a click on `square` makes. Either piece of a pair may be sent to a square
    /// that only one of their moves reaches.
    pub fn move_to(&self, square: Square) -> Option<Legs> {
        let destinations = self.destinations();
        let marked = destinations.iter().find(|destination| destination.square == square);
        let mut reaching =
            destinations.iter().filter(|it| self.held.len() == 2 && it.legs.iter().any(|leg| leg.to == square));
        marked.or_else(|| reaching.next().filter(|_| reaching.next().is_none())).map(|destination| destination.legs)
    }

    /// The turns that slay after the move so far, or with no move.
    pub fn slayings(&self) -> impl Iterator<Item = Turn> + '_ {
        self.turns.iter().copied().filter(|turn| turn.legs() == self.done && !turn.slain().is_empty())
    }

    /// The enemies that can be slain after `legs`, and how.
    pub fn victims_after(&self, legs: Legs) -> Vec<(Square, Exposure)> {
        let Position::Valleys(position) = &self.position else { return Vec::new() };
        let slain = self.turns.iter().filter(|turn| turn.legs() == legs).flat_map(|turn| turn.slain().iter());
        slain
            .collect::<SquareSet>()
            .iter()
            .filter_map(|square| Some((square, position.exposure(legs, square)?)))
            .collect()
    }

    /// The turn that slays the fewest while slaying the piece on `square`.
    pub fn slaying_of(&self, square: Square) -> Option<Turn> {
        self.slayings().filter(|turn| turn.slain().contains(square)).min_by_key(|turn| turn.slain().len())
    }

    pub fn endings(&self) -> Vec<(Ending, Turn)> {
        if *self.turns == [Turn::Pass] {
            vec![(Ending::Pass, Turn::Pass)]
        } else if self.done.is_empty() {
            let aimed = self.aimed.and_then(|square| self.slaying_of(square));
            aimed.map(|turn| (Ending::SlayWithoutMoving, turn)).into_iter().collect()
        } else {
            let groups = self.slayings().filter(|turn| turn.slain().len() > 1);
            let groups = groups.map(|turn| (Ending::SlayCaught(turn.slain().len()), turn));
            groups.chain([(Ending::AsItStands, Turn::moving(self.done))]).collect()
        }
    }

    pub fn click(&mut self, square: Square) -> Reaction {
        self.aimed = None;
        if self.held.contains(&square) {
            self.held.retain(|held| *held != square);
            Reaction::Continue
        } else if let Some(legs) = self.move_to(square) {
            self.advance(legs)
        } else if self.movable().contains(square) {
            self.grab(square)
        } else if !self.held.is_empty() {
            self.refuse_move(square)
        } else if let Some(turn) = self.slaying_of(square) {
            if !self.done.is_empty() {
                return Reaction::Complete(turn);
            }
            self.aimed = Some(square);
            Reaction::Continue
        } else {
            self.refuse_pick(square)
        }
    }

    /// Takes hold of a piece, as a drag begins.
    pub fn grab(&mut self, square: Square) -> Reaction {
        self.aimed = None;
        if !self.movable().contains(square) {
            self.held.clear();
            return self.refuse_pick(square);
        }
        let stays_paired = self.held.contains(&square) || self.partners().contains(square);
        self.held.retain(|held| stays_paired && *held != square);
        self.held.push(square);
        Reaction::Continue
    }

    /// Lets go of a dragged piece.
    pub fn release(&mut self, square: Square) -> Reaction {
        if self.held.last().is_none_or(|&steered| steered == square) {
            Reaction::Continue
        } else if let Some(legs) = self.move_to(square) {
            self.advance(legs)
        } else {
            self.refuse_move(square)
        }
    }

    /// Takes back the last step.
    pub fn step_back(&mut self) {
        if self.aimed.take().is_none() && self.held.pop().is_none() {
            *self = Entry::new(self.position);
        }
    }

    fn advance(&mut self, legs: Legs) -> Reaction {
        self.held.clear();
        let turns: Rc<[Turn]> = self.turns.iter().copied().filter(|turn| self.completes(legs, turn)).collect();
        if let [only] = *turns {
            return Reaction::Complete(only);
        }
        (self.done, self.turns) = (legs, turns);
        Reaction::Continue
    }

    fn refusal(&self, turn: Turn) -> Reaction {
        self.position.check(&turn).err().map_or(Reaction::Continue, Reaction::Refused)
    }

    fn followed_by(&self, leg: Leg) -> Turn {
        Turn::moving(self.done.first().map_or(Legs::One(leg), |&first| Legs::Two([first, leg])))
    }

    fn refuse_move(&mut self, to: Square) -> Reaction {
        match self.held.take()[..] {
            [from] => self.refusal(self.followed_by(Leg::new(from, to))),
            [partner, from] => {
                let beside = partner.offset(to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
                let pair = |beside| Turn::moving(Legs::Two([Leg::new(from, to), Leg::new(partner, beside)]));
                beside.map_or(Reaction::Continue, |beside| self.refusal(pair(beside)))
            }
            _ => Reaction::Continue,
        }
    }

    fn refuse_pick(&self, square: Square) -> Reaction {
        let Some(piece) = self.diagram().get(square).piece() else { return Reaction::Continue };
        let is_enemy = self.position.mover().side() != Some(piece.side);
        if self.moves_in_pairs() && is_enemy {
            self.refusal(Turn::Act { legs: self.done, slain: SquareSet::from_iter([square]) })
        } else if self.moves_in_pairs() && !self.done.is_empty() {
            Reaction::Continue
        } else {
            match self.refusal(self.followed_by(Leg::new(square, square))) {
                Reaction::Refused(Refusal::Standstill) => Reaction::Stuck,
                other => other,
            }
        }
    }
}

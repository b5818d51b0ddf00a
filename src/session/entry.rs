//! Turns clicks into a turn, step by step.
//!
//! It restates no rule: every step on offer is read off the position's legal turns, and every
//! refusal is the rules' own.

use std::rc::Rc;

use arrayvec::ArrayVec;

use crate::rules::{Diagram, Direction, Event, Kind, Leg, Legs, Position, Refusal, Square, SquareSet, Turn};

/// A turn in the making. Nothing is recorded until it is whole.
#[derive(Clone, Debug)]
pub struct Entry {
    position: Position,
    /// The legal turns that the move so far can still become.
    turns: Rc<[Turn]>,
    /// The move that has been made so far.
    done: Legs,
    /// The picked piece or pair. A pair is dragged by its last piece.
    held: ArrayVec<Square, 2>,
    /// The enemy that the player has been offered to slay without moving.
    aimed: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Continue,
    Complete(Turn),
    Refused(Refusal),
    /// The click was on an enemy, and was no try at slaying it. This is why it cannot be slain or moved.
    Enemy(Refusal),
    /// The piece is the player's own, but it has nowhere to go.
    Stuck,
}

/// A move that a click makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    /// Where to click.
    pub squares: SquareSet,
    /// For a pair, the way that both pieces step.
    pub heading: Option<Direction>,
    pub legs: Legs,
}

/// A way to finish the turn that is not a click on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With no pawn step, or no slaying.
    AsItStands,
    SlayCaught(usize),
    /// One enemy, though others may be caught with it.
    Slay(Kind, Square),
    /// A shot at a leader whom a miracle saves.
    SpendMiracle,
    SlayWithoutMoving,
    Pass,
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

    /// The legal turns that the move so far can still become.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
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

    /// The position if the turn ended with the move so far.
    pub fn position_so_far(&self) -> Position {
        self.position.play(&Turn::moving(self.done)).unwrap_or(self.position)
    }

    /// The board with the move so far made.
    pub fn diagram(&self) -> Diagram {
        self.position_so_far().diagram()
    }

    /// What has happened in the move so far.
    pub fn events(&self) -> Vec<Event> {
        self.position.events(&Turn::moving(self.done)).unwrap_or_default()
    }

    fn moves_in_pairs(&self) -> bool {
        self.position.game().moves_in_pairs()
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

    /// The pieces and pillars that can be picked.
    pub fn movable(&self) -> SquareSet {
        let pieces = self.position.diagram().pieces().map(|(square, _)| square).collect::<SquareSet>();
        let archers =
            pieces.iter().filter(|&square| self.done.is_empty() && !self.position.targets_of(square).is_empty());
        self.next_moves().flat_map(|(_, starts)| starts.iter()).chain(archers).collect()
    }

    /// The pieces that can move as a pair with the picked one.
    pub fn partners(&self) -> SquareSet {
        let [picked] = self.held[..] else { return SquareSet::EMPTY };
        let pairs = self.next_moves().filter(|(_, starts)| starts.contains(picked));
        pairs.flat_map(|(_, starts)| starts.iter()).filter(|&square| square != picked).collect()
    }

    pub fn destinations(&self) -> Vec<Destination> {
        let held: SquareSet = self.held.iter().copied().collect();
        let destination = |legs: Legs| {
            let last = legs.last()?;
            if self.held.len() == 1 {
                return Some(Destination { squares: SquareSet::from_iter([last.to]), heading: None, legs });
            }
            let heading = last.from.direction_to(last.to);
            let squares = legs.iter().map(|leg| leg.to).filter(|&square| self.heading_of(square) == heading).collect();
            Some(Destination { squares, heading, legs })
        };
        self.next_moves().filter(|(_, starts)| *starts == held).filter_map(|(legs, _)| destination(legs)).collect()
    }

    /// The way that a square beside the picked pair lies from it. Straight ahead of either piece is
    /// straight ahead of both. In the crook of a diagonal pair that could be two ways, so it is none.
    fn heading_of(&self, square: Square) -> Option<Direction> {
        let beside = self.held.iter().filter(|held| held.distance(square) == 1 && !self.held.contains(&square));
        let ways: ArrayVec<Direction, 2> = beside.filter_map(|held| held.direction_to(square)).collect();
        let mut straight = ways.iter().filter(|way| Direction::STRAIGHT.contains(way));
        match (straight.next(), straight.next()) {
            (Some(_), Some(_)) => None,
            (way, _) => way.or(ways.first()).copied(),
        }
    }

    /// Whether a click on `square` is a try at stepping there.
    fn is_beside(&self, square: Square) -> bool {
        self.held.iter().any(|held| held.distance(square) == 1)
    }

    /// Whether a click on an enemy is a try at slaying it with what is picked.
    fn is_try_at(&self, enemy: Square) -> bool {
        let diagram = self.diagram();
        let is_archer = |held: &Square| diagram.get(*held).piece().is_some_and(|piece| piece.kind == Kind::Archer);
        let is_in_reach = self.is_beside(enemy) || self.is_march_to(enemy);
        self.position.game().has_slayings() && (is_in_reach || self.held.iter().any(is_archer))
    }

    /// Whether the picked piece could march to `square`, but for the land or what stands in its way.
    fn is_march_to(&self, square: Square) -> bool {
        let [picked] = self.held[..] else { return false };
        let refusal = self.position.check(&self.followed_by(Leg::new(picked, square))).err();
        matches!(refusal, Some(Refusal::MarchBlocked(_) | Refusal::Uphill(_) | Refusal::InRiver(_)))
    }

    fn is_enemy(&self, square: Square) -> bool {
        let Some(piece) = self.diagram().get(square).piece() else { return false };
        match self.position.game().is_cooperative() {
            true => piece.kind == Kind::King,
            false => self.position.mover().side() != Some(piece.side),
        }
    }

    /// The move that a click on `square` makes.
    pub fn move_to(&self, square: Square) -> Option<Legs> {
        self.destinations().into_iter().find(|it| it.squares.contains(square)).map(|destination| destination.legs)
    }

    /// The turns that slay after `legs`.
    pub fn slayings_after(&self, legs: Legs) -> Vec<Turn> {
        self.turns.iter().copied().filter(|turn| turn.legs() == legs && !turn.slain().is_empty()).collect()
    }

    /// The turns that slay with no further move. With pieces picked, only their own shots.
    pub fn slayings_at_hand(&self) -> Vec<Turn> {
        let mut slayings = self.slayings_after(self.done);
        slayings.retain(|turn| self.held.is_empty() || turn.slain().iter().all(|square| self.is_shot(square)));
        slayings
    }

    /// The enemies in the range of a picked archer that cannot shoot yet, because they have only just come there.
    pub fn awaited_targets(&self) -> SquareSet {
        let [archer] = *self.held() else { return SquareSet::EMPTY };
        if !self.position.targets_of(archer).is_empty() {
            return SquareSet::EMPTY;
        }
        let range = self.position.range_of(archer);
        self.enemies().iter().filter(|&square| range.contains(square)).collect()
    }

    /// Where the pieces of the side that is not to move stand.
    pub fn enemies(&self) -> SquareSet {
        let (diagram, side) = (self.position.diagram(), self.position.mover().side());
        diagram.pieces().filter(|(_, piece)| Some(piece.side) != side).map(|(square, _)| square).collect()
    }

    /// Whether a picked archer can shoot the piece on `square`.
    fn is_shot(&self, square: Square) -> bool {
        self.held.iter().any(|&archer| self.position.targets_of(archer).contains(square))
    }

    /// The turn that a click on an enemy means: it slays that one, and all who are caught with it.
    pub fn slaying_of(&self, square: Square) -> Option<Turn> {
        let slayings = self.slayings_after(self.done).into_iter();
        slayings.filter(|turn| turn.slain().contains(square)).max_by_key(|turn| turn.slain().len())
    }

    /// The turn that a player most likely means by a move: the one with the best slaying, if any can follow.
    pub fn likeliest_turn(&self, legs: Legs) -> Turn {
        let best = self.slayings_after(legs).into_iter().max_by_key(|turn| self.worth(turn));
        best.unwrap_or(Turn::moving(legs))
    }

    /// Orders slayings: a win comes first, then more dead, then the leader's death.
    fn worth(&self, turn: &Turn) -> (bool, usize, bool) {
        let winner = self.position.play(turn).ok().and_then(|after| after.outcome()?.verdict().winner());
        let dead = self.dead_after(turn);
        (winner == self.position.mover().side(), dead.len(), dead.iter().any(|&(kind, _)| kind == Kind::Leader))
    }

    /// The enemies that a turn names, and that die of it.
    fn dead_after(&self, turn: &Turn) -> Vec<(Kind, Square)> {
        let named = |event| match event {
            Event::Slain { square, piece, .. } if turn.slain().contains(square) => Some((piece.kind, square)),
            _ => None,
        };
        self.position.events(turn).unwrap_or_default().into_iter().filter_map(named).collect()
    }

    /// The buttons that finish the turn. The first is the one most likely meant.
    pub fn endings(&self) -> Vec<(Ending, Turn)> {
        if *self.turns == [Turn::Pass] {
            return vec![(Ending::Pass, Turn::Pass)];
        } else if self.done.is_empty() {
            let aimed = self.aimed.and_then(|square| self.slaying_of(square));
            return aimed.map(|turn| (Ending::SlayWithoutMoving, turn)).into_iter().collect();
        }
        let mut turns = vec![self.likeliest_turn(self.done)];
        // A click on one of several who are caught slays them all, so slaying only one needs a button.
        let is_clickable = |turn: &Turn| turn.slain().iter().any(|square| self.slaying_of(square) == Some(*turn));
        let others = self.slayings_after(self.done).into_iter().filter(|turn| !is_clickable(turn));
        for turn in others.chain([Turn::moving(self.done)]) {
            if !turns.contains(&turn) {
                turns.push(turn);
            }
        }
        turns.into_iter().map(|turn| (self.ending_of(&turn), turn)).collect()
    }

    fn ending_of(&self, turn: &Turn) -> Ending {
        match self.dead_after(turn)[..] {
            [] if turn.slain().is_empty() => Ending::AsItStands,
            [] => Ending::SpendMiracle,
            [(kind, square)] => Ending::Slay(kind, square),
            ref several => Ending::SlayCaught(several.len()),
        }
    }

    pub fn click(&mut self, square: Square) -> Reaction {
        let aimed = self.aimed.take();
        if self.held.contains(&square) {
            self.held.retain(|held| *held != square);
            Reaction::Continue
        } else if let Some(legs) = self.move_to(square) {
            self.advance(legs)
        } else if self.movable().contains(square) {
            self.grab(square)
        } else if let Some(turn) = self.slaying_of(square).filter(|_| self.is_shot(square) || !self.is_beside(square)) {
            if !self.done.is_empty() || aimed == Some(square) || self.is_shot(square) {
                return Reaction::Complete(turn);
            }
            // One click would give up the turn's move, so it only takes aim.
            self.held.clear();
            self.aimed = Some(square);
            Reaction::Continue
        } else if self.held.is_empty() || self.is_enemy(square) && !self.is_try_at(square) {
            self.held.clear();
            self.refuse_pick(square)
        } else {
            self.refuse_move(square)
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
        let Some(&dragged) = self.held.last().filter(|&&dragged| dragged != square) else { return Reaction::Continue };
        // A dragged pair goes where it is seen to be put.
        let put = self.destinations().into_iter().find(|it| it.legs.contains(&Leg::new(dragged, square)));
        match (put, self.slaying_of(square)) {
            (Some(destination), _) => self.advance(destination.legs),
            (None, Some(turn)) if self.is_shot(square) => Reaction::Complete(turn),
            (None, _) => self.refuse_step(dragged, square),
        }
    }

    /// Lets go of whatever is picked or aimed at. The move so far stays.
    pub fn let_go(&mut self) {
        self.held.clear();
        self.aimed = None;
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

    fn slaying(&self, square: Square) -> Turn {
        Turn::Act { legs: self.done, slain: SquareSet::from_iter([square]) }
    }

    fn refuse_move(&mut self, to: Square) -> Reaction {
        let (is_beside, heading) = (self.is_beside(to), self.heading_of(to));
        let nearest =
            self.held.iter().find(|held| !is_beside || held.direction_to(to) == heading && held.distance(to) == 1);
        nearest.copied().map_or(Reaction::Continue, |from| self.refuse_step(from, to))
    }

    /// Lets go of what is picked, and says why the piece on `from` cannot go to `to`.
    fn refuse_step(&mut self, from: Square, to: Square) -> Reaction {
        let partner = self.held.take().into_iter().find(|&held| held != from);
        let diagram = self.diagram();
        if let (Some(piece), Some(target)) = (diagram.get(from).piece(), diagram.get(to).piece())
            && piece.kind == Kind::Archer
            && piece.side != target.side
        {
            return self.refusal(self.slaying(to));
        }
        let Some(partner) = partner else { return self.refusal(self.followed_by(Leg::new(from, to))) };
        let beside = partner.offset(to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
        let pair = |beside| Turn::moving(Legs::Two([Leg::new(from, to), Leg::new(partner, beside)]));
        beside.map_or(Reaction::Continue, |beside| self.refusal(pair(beside)))
    }

    fn refuse_pick(&self, square: Square) -> Reaction {
        if self.diagram().get(square).piece().is_none() && !self.position.has_loose_pillar_on(square) {
            return Reaction::Continue;
        }
        let is_enemy = self.is_enemy(square);
        let tried = if is_enemy && self.position.game().has_slayings() {
            self.slaying(square)
        } else if self.moves_in_pairs() && !self.done.is_empty() {
            return Reaction::Continue;
        } else {
            self.followed_by(Leg::new(square, square))
        };
        match self.refusal(tried) {
            Reaction::Refused(refusal) if is_enemy => Reaction::Enemy(refusal),
            Reaction::Refused(Refusal::Standstill) => Reaction::Stuck,
            other => other,
        }
    }
}

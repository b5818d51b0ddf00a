//! The slow, talkative side of the rules: why a turn is refused, and what happens in one.

use std::ops::ControlFlow;

use super::step::halfway;
use super::{Aftermath, Bits, Boon, Land, Move, Position, Slaying};
use crate::rules::{
    BySide, Cause, Cell, Direction, Event, Game, GameId, Kind, Leg, Legs, Piece, Refusal, Side, Square, SquareSet, Turn,
};

/// One way in which an enemy stands to be slain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exposure {
    /// A flank, a line or an arrow.
    pub cause: Cause,
    /// The swordsmen of the flank or line, or the archer. A flank that a custom gives has one piece.
    pub by: SquareSet,
}

/// A boon at work in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoonAct {
    /// Which boon.
    pub boon: Boon,
    /// Whose it is.
    pub side: Side,
    /// Where that side's leader stands after the turn's move.
    pub leader: Square,
}

impl<B: Bits> Position<B> {
    /// The boons that make a difference in a turn: a miracle that is spent, a reaping that slays, a
    /// captain that moves in a pair or slays in a flank or line, and an unmatched leader that the move
    /// would have caught. An illegal turn has none.
    pub fn boons_acting(&self, turn: &Turn) -> Vec<BoonAct> {
        let Ok(chosen) = self.check_turn(turn) else { return Vec::new() };
        let (field, us, after) = (&self.field, self.to_move, self.aftermath(chosen.legs));
        let leaders =
            BySide::from_fn(|side| if side == us { self.apply(chosen).leader(us) } else { self.leader(side) });
        let victims = self.chosen_victims(chosen, &after);
        let in_pair = chosen.legs.len() == 2 && self.leader(us).meets(after.left);
        let mut uncaptained = *self;
        uncaptained.boons[us] = self.boons[us].without(Boon::Captain);
        let without_captain = uncaptained.surrounded(&uncaptained.aftermath(chosen.legs));
        let is_needed = (victims & self.surrounded(&after)).meets(!without_captain);
        let caught = self.caught_squares(&after) & !after.fallen & !victims;
        let acts = [
            (Boon::Captain, us, in_pair || is_needed),
            (Boon::Reaping, us, after.fallen.meets(!after.entered)),
            (Boon::Unmatched, !us, caught.meets(self.leader_with(!us, Boon::Unmatched))),
            (Boon::Miracle, !us, self.is_miracle(victims, &after)),
        ];
        (acts.into_iter().filter(|&(.., acts)| acts))
            .filter_map(|(boon, side, _)| Some(BoonAct { boon, side, leader: field.squares(leaders[side]).next()? }))
            .collect()
    }

    /// The squares on which a side's archers could shoot an enemy, as forests and rivers allow.
    pub fn archer_range(&self, side: Side) -> SquareSet {
        self.field.square_set(self.arrow_range(side) & self.field.ground)
    }

    /// The squares that a side's archers could shoot at if they stood on `posts`.
    #[doc(hidden)]
    pub fn range_from(&self, side: Side, posts: SquareSet) -> SquareSet {
        let posts = self.field.bits(posts);
        self.field.square_set(self.field.arrow_range(posts, self.bow(side)) & self.field.ground)
    }

    /// The squares that a bow of `side` reaches from `post`, whatever the land.
    #[doc(hidden)]
    pub fn bowshot_from(&self, side: Side, post: Square) -> SquareSet {
        let post = self.field.bits([post].into_iter().collect());
        self.field.square_set(self.field.within_bowshot(post, self.bow(side)) & self.field.ground)
    }

    /// The enemies that the piece on `archer` can shoot, if it is an archer of the side to move.
    #[doc(hidden)]
    pub fn targets_of(&self, archer: Square) -> SquareSet {
        if !self.field.contains(archer) || self.outcome().is_some() {
            return SquareSet::EMPTY;
        }
        self.field.square_set(self.under_arrows(self.archers(self.to_move) & self.field.bit(archer)))
    }

    /// The pieces of `side` that enemy archers can shoot on their next turn if they stay put.
    pub fn in_archers_sights(&self, side: Side) -> SquareSet {
        let shooting = if self.to_move == side { self.skipped() } else { *self };
        self.field.square_set(shooting.under_arrows(self.archers(!side)))
    }

    /// How the enemy on `target` is flanked, lined or under an arrow after a legal move (or none).
    pub fn exposure(&self, legs: Legs, target: Square) -> Option<Exposure> {
        let after = self.aftermath(self.check_legs(legs).ok()?);
        let holds = |bits: B, square| self.field.contains(square) && bits.meets(self.field.bit(square));
        if holds(self.surrounded(&after), target) {
            let formation = |cause, directions: &[Direction]| {
                let member = |&direction| target.step(direction).filter(|&square| holds(after.swords, square));
                Some(Exposure { cause, by: directions.iter().map(member).collect::<Option<_>>()? })
            };
            let flanks = Direction::ALL.map(|way| formation(Cause::Flank, &[way, way.opposite()]));
            let lines = Direction::STRAIGHT.map(|way| formation(Cause::Line, &[way.turned(7), way, way.turned(1)]));
            let formations = flanks.into_iter().chain(lines).flatten();
            let flankers = self.field.able_to_slay(self.custom_flankers(&after, self.field.bit(target)));
            let alone = |piece| Exposure { cause: Cause::Flank, by: SquareSet::from_iter([piece]) };
            let catches = |exposure: &Exposure| {
                let is_new = exposure.by.iter().any(|square| holds(after.entered, square));
                is_new && (exposure.by.len() > 1 || self.catches_by_custom())
            };
            // Of two pieces that flank alone, the one that has just moved is named.
            let flankers = [flankers & after.entered, flankers].map(|pieces| self.field.squares(pieces));
            let exposures = formations.chain(flankers.into_iter().flatten().map(alone));
            return exposures.min_by_key(|exposure| !catches(exposure));
        }
        (self.field.squares(self.archers(self.to_move) & !after.left))
            .filter(|&archer| holds(self.under_arrows(self.field.bit(archer)) & !after.fallen, target))
            .min_by_key(|archer| archer.distance(target))
            .map(|archer| Exposure { cause: Cause::Arrow, by: SquareSet::from_iter([archer]) })
    }

    pub(super) fn check_turn(&self, turn: &Turn) -> Result<Move, Refusal> {
        if let Some(outcome) = self.outcome() {
            return Err(Refusal::GameOver(outcome));
        }
        match *turn {
            Turn::Act { legs, slain } if !legs.is_empty() || !slain.is_empty() => {
                let legs = self.check_legs(legs)?;
                Ok(Move { legs, slaying: self.check_slaying(legs, slain)? })
            }
            Turn::Pass => {
                let is_stuck = self.try_each_move(ControlFlow::Break) == ControlFlow::Break(Move::PASS);
                if is_stuck { Ok(Move::PASS) } else { Err(Refusal::CannotPass) }
            }
            _ => Err(Refusal::WrongForm(GameId::Valleys)),
        }
    }

    fn check_legs(&self, legs: Legs) -> Result<Legs, Refusal> {
        for &Leg { from, to } in legs.iter() {
            if let Some(outside) = [from, to].into_iter().find(|&square| !self.field.contains(square)) {
                return Err(Refusal::OffBoard(outside));
            }
            if self.cell(from).piece().ok_or(Refusal::NoPiece(from))?.side != self.to_move {
                return Err(Refusal::NotYours(from));
            }
        }
        if let Legs::Two([first, second]) = legs {
            let both = self.field.bit(first.from) | self.field.bit(second.from);
            let all_of = |kind: B| both & kind == both;
            if first.from.distance(second.from) != 1 {
                return Err(Refusal::PairApart);
            } else if !all_of(self.archers) && !all_of(self.swords(self.to_move)) {
                return Err(Refusal::PairUnlike);
            } else if !all_of(self.archers) && !all_of(self.pairing_swords(self.to_move)) {
                return Err(Refusal::PairAgainstOdds);
            } else if first.from.direction_to(first.to) != second.from.direction_to(second.to) {
                return Err(Refusal::PairNotParallel);
            }
        }
        for &Leg { from, to } in legs.iter() {
            let is_archer = self.cell(from).piece().is_some_and(|piece| piece.kind == Kind::Archer);
            if from.distance(to) > 1 {
                self.check_march(Leg { from, to }, legs)?;
            }
            match self.cell(to) {
                _ if from == to => return Err(Refusal::Standstill),
                _ if legs.iter().any(|partner| partner.from == to) => {}
                Cell::Blocked if self.land(to) == Some(Land::Lake) => return Err(Refusal::IntoLake(to)),
                Cell::Blocked => return Err(Refusal::OutsideField(to)),
                Cell::Piece(piece) if piece.side == self.to_move => return Err(Refusal::Occupied(to)),
                Cell::Piece(_) if is_archer => return Err(Refusal::ArcherCannotOccupy),
                Cell::Piece(_) => match (self.land(from), self.land(to)) {
                    (Some(Land::River), _) => return Err(Refusal::InRiver(from)),
                    (low, Some(Land::Hill)) if low != Some(Land::Hill) => return Err(Refusal::Uphill(to)),
                    _ => {}
                },
                Cell::Empty => {}
            }
        }
        Ok(legs.sorted())
    }

    fn check_slaying(&self, legs: Legs, slain: SquareSet) -> Result<Slaying, Refusal> {
        let Some(first) = slain.iter().next() else { return Ok(Slaying::None) };
        let after = self.aftermath(legs);
        let slayings = self.slayings(&after, self.under_arrows(self.archers(self.to_move)));
        let found = slayings.try_each(&self.field, |slaying| {
            let is_meant = self.field.square_set(self.chosen_victims(Move { legs, slaying }, &after)) == slain;
            if is_meant { ControlFlow::Break(slaying) } else { ControlFlow::Continue(()) }
        });
        found.break_value().ok_or_else(|| {
            let caught = self.field.square_set(self.caught(&after));
            match slain.iter().find(|&square| self.exposure(legs, square).is_none()) {
                Some(safe) => self.why_safe(safe, &after),
                None if slain.iter().all(|square| caught.contains(square)) => Refusal::CaughtTogether(caught),
                None if slain.len() == 1 || !after.fallen.is_empty() && !caught.contains(first) => Refusal::AlreadySlew,
                None => Refusal::OneSlaying,
            }
        })
    }

    fn why_safe(&self, square: Square, after: &Aftermath<B>) -> Refusal {
        let (field, us) = (&self.field, self.to_move);
        if !field.contains(square) {
            return Refusal::OffBoard(square);
        }
        let target = field.bit(square);
        let in_formation = self.surrounded_squares(after).meets(target);
        let in_range = |archers: B| field.arrow_range(archers, self.bow(us)).meets(target);
        if !target.meets(self.armies[!us] & !after.fallen) {
            Refusal::NoEnemy(square)
        } else if in_formation && self.leader_with(!us, Boon::Unmatched).meets(target) {
            Refusal::Unmatched(square)
        } else if in_range(self.archers(us) & !after.left) {
            let left_forest = |leg: &Leg| leg.to == square && self.land(leg.from) == Some(Land::Forest);
            if self.last_move.iter().any(left_forest) {
                Refusal::JustLeftForest(square)
            } else {
                Refusal::JustArrived(square)
            }
        } else if self.archers.meets(after.left) && in_range(after.left | after.entered) {
            Refusal::ArcherMoved
        } else {
            let reason = self.land_in_the_way(square, after).or_else(|| self.custom_falls_short(square, after));
            reason.unwrap_or(Refusal::NotExposed(square))
        }
    }

    /// The land that saves an enemy, if it could be slain on open ground.
    fn land_in_the_way(&self, square: Square, after: &Aftermath<B>) -> Option<Refusal> {
        let (field, us, target) = (&self.field, self.to_move, self.field.bit(square));
        let wading = after.moved(self.swords(us)) & field.waters;
        let in_formation = |swords| field.surrounded_by(swords).meets(target);
        let would_count = |&index: &u32| field.caught(after.swords | wading, B::single(index)).meets(target);
        if !in_formation(after.swords)
            && let Some(index) = wading.indices().find(would_count)
        {
            return Some(Refusal::InRiver(field.square(index)));
        }
        if let Some(wader) = field.squares(self.custom_flankers(after, target) & field.waters).next() {
            return Some(Refusal::InRiver(wader));
        }
        let in_range = field.within_bowshot(target, self.bow(us));
        let archer = field.squares(in_range & self.archers(us) & !after.left).next()?;
        Some(match (self.land(square), self.land(archer)) {
            (Some(Land::Forest), _) => Refusal::ShelteredByForest(square),
            (_, Some(Land::Forest)) => Refusal::ArcherInForest(archer),
            _ => Refusal::InRiver(archer),
        })
    }

    pub(super) fn narrate(&self, chosen: Move) -> Vec<Event> {
        let after = self.aftermath(chosen.legs);
        let slain = |square, cause, by| Some(Event::Slain { square, piece: self.cell(square).piece()?, cause, by });
        let path = |leg: Leg| [Some(leg.from), halfway(leg), Some(leg.to)].into_iter().flatten().collect();
        let mut events: Vec<Event> = (chosen.legs.iter())
            .filter_map(|&leg| Some(Event::Moved { piece: self.cell(leg.from).piece()?, path: path(leg) }))
            .collect();
        for square in self.field.squares(after.fallen & after.entered) {
            events.extend(slain(square, Cause::Occupation, SquareSet::from_iter([square])));
        }
        for square in self.field.squares(after.fallen & !after.entered) {
            let reaper =
                chosen.legs.iter().filter(|leg| self.leaders.meets(self.field.bit(leg.from))).map(|leg| leg.to);
            events.extend(slain(square, Cause::Reaping, reaper.collect()));
        }
        let victims = self.chosen_victims(chosen, &after);
        for square in self.field.squares(victims) {
            events.extend(self.exposure(chosen.legs, square).and_then(|Exposure { cause, by }| {
                if self.is_miracle(victims, &after) {
                    Some(Event::Miracle { leader: square, archer: by.iter().next()? })
                } else {
                    slain(square, cause, by)
                }
            }));
        }
        for square in self.field.squares(self.risen(&after)) {
            events.push(Event::Raised { square, piece: Piece::new(self.to_move, Kind::Swordsman) });
        }
        events
    }
}

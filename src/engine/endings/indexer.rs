//! Gives each position of an ending a number, in the order that they are met.

use std::num::NonZeroU32;

use super::pieces;
use crate::rules::valleys::{Bits, Boon, Boons, Custom, Field, Goals, Position, Wide};
use crate::rules::{BySide, Kind, Side};

/// A position's number.
pub type PositionIndex = u32;

/// Among three pieces, at most two pairs of an archer and its target.
const GRACES: usize = 1 << 2;
/// Either side's miracle, and the side to move.
const FLAGS: usize = 1 << 3;

/// What no turn changes.
#[derive(PartialEq)]
struct FixedFields {
    field: Field<Wide>,
    goals: Goals<Wide>,
    lasting_boons: BySide<Boons>,
    customs: BySide<Option<Custom>>,
}

impl FixedFields {
    fn of(position: &Position) -> FixedFields {
        let mut goals = *position.goals();
        if let Some(deadline) = &mut goals.deadline {
            deadline.turns_left = 0;
        }
        let lasting_boons = BySide::from_fn(|side| position.boons(side).without(Boon::Miracle));
        let customs = BySide::from_fn(|side| position.custom(side));
        FixedFields { field: *position.field(), goals, lasting_boons, customs }
    }
}

/// The pieces of one side and kind, which need not be told apart.
#[derive(Clone, Copy)]
struct PieceGroup {
    side: Side,
    kind: Kind,
    size: u32,
}

impl PieceGroup {
    fn on<B: Bits>(&self, position: &Position<B>) -> B {
        let (archers, leader) = (position.archers(self.side), position.leader(self.side));
        match self.kind {
            Kind::Archer => archers,
            Kind::Leader => leader,
            _ => position.army(self.side) & !(archers | leader),
        }
    }
}

/// The most pieces of each side and kind that some of an ending's positions have.
struct Roster(Vec<PieceGroup>);

impl Roster {
    /// The start's own pieces, and then what they can become when a swordsman rises. Among three pieces that
    /// happens at most once, since the next such slaying ends the game.
    fn all_from(start: &Position) -> Vec<Roster> {
        let mut groups = Vec::new();
        for side in Side::ALL {
            for kind in [Kind::Swordsman, Kind::Archer, Kind::Leader] {
                let group = PieceGroup { side, kind, size: 0 };
                groups.push(PieceGroup { size: group.on(start).count(), ..group });
            }
        }
        groups.retain(|group| group.size > 0);
        let mut rosters = vec![Roster(groups.clone())];
        let raises = |group: &PieceGroup| group.kind == Kind::Swordsman && start.raises_the_dead(group.side);
        let Some(raisers) = groups.iter().position(raises) else { return rosters };
        let enemy = !groups[raisers].side;
        if start.army(enemy).has_several() {
            for victims in (0..groups.len()).filter(|&index| groups[index].side == enemy) {
                let mut later = groups.clone();
                later[raisers].size += 1;
                later[victims].size -= 1;
                rosters.push(Roster(later));
            }
        }
        rosters
    }

    /// Whether it has a place for each of a position's pieces.
    fn has_room_for<B: Bits>(&self, position: &Position<B>) -> bool {
        let housed: u32 = self.0.iter().map(|group| group.on(position).count().min(group.size)).sum();
        housed == pieces(position)
    }
}

pub struct EndgameIndexer {
    setting: FixedFields,
    rosters: Vec<Roster>,
    /// By a square's bit, its place among the ground's, from 1. A dead piece's place is 0.
    places: Vec<u8>,
    /// The number of places.
    radix: usize,
    /// By key. Most of it is never touched, and so takes no memory.
    nodes: Vec<Option<NonZeroU32>>,
}

impl EndgameIndexer {
    pub fn new(start: &Position) -> EndgameIndexer {
        let rosters = Roster::all_from(start);
        let ground = start.field().ground;
        let mut places = vec![0; Wide::CAPACITY as usize];
        for (place, index) in (1..).zip(ground.indices()) {
            places[index as usize] = place;
        }
        let radix = ground.count() as usize + 1;
        let nodes = vec![None; rosters.len() * GRACES * FLAGS * radix.pow(pieces(start))];
        EndgameIndexer { setting: FixedFields::of(start), rosters, places, radix, nodes }
    }

    /// The number of a position that follows from the start. If it had none, it gets `fresh`, which is not 0.
    #[inline]
    pub fn number<B: Bits>(&mut self, position: &Position<B>, fresh: PositionIndex) -> PositionIndex {
        let key = self.key(position, grace(position));
        let node = &mut self.nodes[key];
        *node = node.or(NonZeroU32::new(fresh));
        node.map_or(fresh, NonZeroU32::get)
    }

    /// The number of any position, if it has one.
    pub fn find(&self, position: &Position) -> Option<PositionIndex> {
        self.fits(position).then(|| self.nodes[self.key(position, grace(position))])?.map(NonZeroU32::get)
    }

    /// The numbers of the positions that are like this one but for the last move.
    pub fn find_alike(&self, position: &Position) -> impl Iterator<Item = PositionIndex> {
        let graces = if self.fits(position) { 0..GRACES } else { 0..0 };
        graces.filter_map(|grace| self.nodes[self.key(position, grace)]).map(NonZeroU32::get)
    }

    fn fits(&self, position: &Position) -> bool {
        self.rosters[self.roster_of(position)].has_room_for(position) && FixedFields::of(position) == self.setting
    }

    /// The index of a later roster that has room for a position, or else of the start's.
    #[inline]
    fn roster_of<B: Bits>(&self, position: &Position<B>) -> usize {
        (1..self.rosters.len()).find(|&index| self.rosters[index].has_room_for(position)).unwrap_or(0)
    }

    #[inline]
    fn key<B: Bits>(&self, position: &Position<B>, grace: usize) -> usize {
        let has_miracle = |side| position.boons(side).contains(Boon::Miracle);
        let flags = [has_miracle(Side::White), has_miracle(Side::Black), position.to_move() == Side::White];
        let roster = self.roster_of(position);
        let mut key = flags.into_iter().fold(roster * GRACES + grace, |key, flag| key << 1 | usize::from(flag));
        for group in &self.rosters[roster].0 {
            let mut bits = group.on(position);
            for _ in 0..group.size {
                key = key * self.radix + bits.pop().map_or(0, |index| self.places[index as usize].into());
            }
        }
        key
    }
}

/// All that the last move matters for: a bit for each enemy in each of the mover's archers' range,
/// set if that archer may not shoot it yet.
#[inline]
fn grace<B: Bits>(position: &Position<B>) -> usize {
    let (us, mut grace) = (position.to_move(), 0);
    for archer in position.archers(us).indices().map(B::single) {
        for target in (position.field().arrow_range(archer, position.bow(us)) & position.army(!us)).indices() {
            grace = grace << 1 | usize::from(!position.under_arrows(archer).has(target));
        }
    }
    grace
}

//! The rules' turns as the search wants them: in two stages, in 32 bits, each with its gain, and
//! without the pointless ones.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;

use super::network::Policy;
use crate::engine::search::{Candidate, MoveCode, PIECE, Score};
use crate::rules::valleys::{
    ARMY_LIMIT, Bits, Custom, Gait, Generator, Group, Mask, Move, PackedStep, Position, Slaying, Slayings,
};
use crate::rules::{Direction, Side};

// Roughly what the evaluation gains by each slaying.
const ARCHER: Score = PIECE * 7 / 4;
const FIGHTER: Score = PIECE / 2;
const MIRACLE: Score = PIECE / 2;
const RISEN: Score = PIECE;
const WHOLE_ARMY: Score = 64 * PIECE;

// A `MoveCode` is a `PackedStep` with the slaying above it: one of these, or `FIRST_VICTIM` plus the victim's index.
const NO_SLAYING: u32 = 0;
const ALL_CAUGHT: u32 = 1;
const FIRST_VICTIM: u32 = 2;

#[inline]
fn encode(step: PackedStep, slaying: u32) -> MoveCode {
    MoveCode(step.0 | slaying << PackedStep::BITS)
}

#[inline]
pub fn decode<B: Bits>(position: &Position<B>, code: MoveCode) -> Move {
    let slaying = match code.0 >> PackedStep::BITS {
        NO_SLAYING => Slaying::None,
        ALL_CAUGHT => Slaying::Caught,
        victim => Slaying::One(position.field().square(victim - FIRST_VICTIM)),
    };
    Move { legs: PackedStep(slot(code) as u32).legs(position.field()), slaying }
}

/// The move without its slaying.
#[inline]
pub fn slot(code: MoveCode) -> usize {
    code.0 as usize & ((1 << PackedStep::BITS) - 1)
}

/// The move in a slot with its best slaying, if it is legal and occupies nothing.
#[inline]
pub fn in_slot<B: Bits>(position: &Position<B>, slot: usize) -> Option<Candidate> {
    let step = PackedStep(slot as u32);
    if !position.allows(step) || position.occupies(step.legs(position.field())) {
        return None;
    }
    let mut best = Candidate { code: encode(step, NO_SLAYING), gain: 0, prior: 0 };
    if !position.is_out_of_contact() {
        let stages = StagedMoves::new(position);
        stages.price(step, &stages.generator.slayings_after(step), |code, gain| {
            if gain > best.gain {
                (best.code, best.gain) = (code, gain);
            }
        });
    }
    Some(best)
}

pub fn slots<B: Bits>() -> usize {
    (B::CAPACITY as usize) << 6
}

/// Slaying one enemy is one idea, whatever move goes with it; so is moving one piece one way.
#[inline]
pub fn idea(code: MoveCode) -> u32 {
    if code.0 >> PackedStep::BITS >= FIRST_VICTIM {
        code.0 >> PackedStep::BITS << PackedStep::BITS
    } else {
        slot(code) as u32 >> 3
    }
}

/// The escape squares that a side's leader can step onto.
#[inline]
pub fn open_exits<B: Bits>(position: &Position<B>, side: Side) -> B {
    let (field, leader, exits) = (position.field(), position.leader(side), position.goals().escape[side]);
    if exits.is_empty() {
        return exits;
    }
    let enemies = position.army(!side);
    exits & (field.around(leader) & !(position.army(side) | enemies) | field.strike_range(leader) & enemies)
}

/// Shares a position's turns out between the search's two stages.
pub struct StagedMoves<'p, B> {
    position: &'p Position<B>,
    generator: Generator<'p, B>,
    enemies: B,
    /// The enemy leader, if its death wins the game.
    quarry: B,
    /// What any enemy is worth more because there are few of them.
    scarcity: Score,
}

impl<'p, B: Bits> StagedMoves<'p, B> {
    #[inline(always)]
    pub fn new(position: &'p Position<B>) -> Self {
        let enemies = position.army(!position.to_move());
        let scarcity = match enemies.count() {
            0 | 1 => WHOLE_ARMY,
            count => 3 * PIECE / count as Score,
        };
        let us = position.to_move();
        let quarry = if position.goals().leader[us] { position.leader(!us) } else { B::EMPTY };
        StagedMoves { position, generator: Generator::new(position), enemies, quarry, scarcity }
    }

    /// An escape, slayings with no move, slayings that one piece's move brings about, double occupations, and
    /// slayings in lockstep.
    #[inline]
    pub fn forcing(&self, mut visit: impl FnMut(Candidate)) {
        let (position, us, standing) = (self.position, self.position.to_move(), self.generator.standing());
        if !standing.is_empty() {
            self.price(PackedStep::NOBODY, standing, |code, gain| visit(Candidate { code, gain, prior: 2_000 }));
        }
        if let Some(step) = self.escape() {
            visit(Candidate { code: encode(step, NO_SLAYING), gain: WHOLE_ARMY, prior: 0 });
        }
        let (catching, struck) = (self.generator.catching_squares(), self.enemies & position.strike_range(us));
        let is_in_lockstep = position.follows(us, Custom::Lockstep);
        if (catching | struck).is_empty() && !is_in_lockstep {
            return;
        }
        let guarded = position.strike_range(!us);
        let paired_onto = if is_in_lockstep { !B::EMPTY } else { struck };
        let mask = Mask { pieces: position.fighters(us), alone_onto: struck | catching, paired_onto };
        let mut offer = |group: &Group<B>| {
            let exposed = match group.gait {
                Gait::Alone | Gait::March => group.ending_on(position.field(), guarded),
                Gait::Paired(_) => B::EMPTY,
            };
            for index in (group.movers & self.in_first_stage(group)).indices() {
                let prior = if exposed.has(index) { -8_000 } else { 0 };
                self.price_move(group.step(index), &mut |code, gain| {
                    if gain > 0 {
                        visit(Candidate { code, gain, prior });
                    }
                });
            }
        };
        let _ = position.for_each_group::<()>(
            mask,
            #[inline(always)]
            |group| {
                if !group.movers.is_empty() {
                    offer(&group);
                }
                Continue(())
            },
        );
    }

    /// Every other turn, except those that decline a slaying which the same move allows.
    #[inline]
    pub fn others(&self, policy: &Policy, mut visit: impl FnMut(Candidate)) {
        let (field, standing, groups) = (self.position.field(), self.generator.standing(), Groups::of(self.position));
        let mut priced = ArrayVec::<(u32, Score), ARMY_LIMIT>::new();
        priced.extend(standing.singly.indices().map(|victim| (FIRST_VICTIM + victim, self.gain(standing, victim))));
        for group in groups.as_slice() {
            // The network knows no marches, so one is as likely as its first step.
            let prior = |index: u32| match group.gait {
                Gait::Alone | Gait::March => policy.alone(index, group.direction),
                Gait::Paired(toward) => {
                    policy.paired([index, index.wrapping_add_signed(field.offset(toward))], group.direction)
                }
            };
            let eventful = self.generator.eventful(group);
            for index in eventful.indices() {
                let is_forcing = self.in_first_stage(group).has(index);
                self.price_move(group.step(index), &mut |code, gain| {
                    if gain == 0 || !is_forcing {
                        visit(Candidate { code, gain, prior: prior(index) });
                    }
                });
            }
            for index in (group.movers & !eventful).indices() {
                let (step, prior) = (group.step(index), prior(index));
                if standing.is_empty() {
                    visit(Candidate { code: encode(step, NO_SLAYING), gain: 0, prior });
                }
                for &(slaying, gain) in &priced {
                    visit(Candidate { code: encode(step, slaying), gain, prior });
                }
            }
        }
        if groups.as_slice().is_empty() && standing.is_empty() {
            visit(Candidate { code: encode(PackedStep::NOBODY, NO_SLAYING), gain: 0, prior: 0 });
        }
    }

    /// Those of [`Self::others`] that might stop the enemy from winning by an aim at once: a turn that
    /// slays a piece which is about to, or that blocks an exit. Any one of the rest stands for them all.
    pub fn parries(&self, mut visit: impl FnMut(Candidate)) {
        let (position, them) = (self.position, !self.position.to_move());
        let (field, exits) = (position.field(), open_exits(position, them));
        let runner = if exits.is_empty() { exits } else { position.leader(them) };
        let (culprits, mut has_surrender) = (self.enemies & position.goals().hold[them] | runner, false);
        self.others(&Policy::NONE, |candidate| {
            let chosen = decode(position, candidate.code);
            let mut touched = chosen.legs.iter().fold(B::EMPTY, |bits, leg| bits | field.bit(leg.to));
            if candidate.gain > 0 {
                let after = position.aftermath(chosen.legs);
                touched = touched | after.fallen | position.chosen_victims(chosen, &after);
            }
            if touched.meets(culprits | exits)
                || candidate.gain >= WHOLE_ARMY
                || !std::mem::replace(&mut has_surrender, true)
            {
                visit(candidate);
            }
        });
    }

    /// A step by which the leader escapes.
    #[inline]
    fn escape(&self) -> Option<PackedStep> {
        let (position, exits) = (self.position, open_exits(self.position, self.position.to_move()));
        if exits.is_empty() {
            return None;
        }
        let mask = Mask { pieces: position.leader(position.to_move()), alone_onto: exits, paired_onto: B::EMPTY };
        let first = |mut group: Group<B>| group.movers.pop().map_or(Continue(()), |index| Break(group.step(index)));
        position.for_each_group(mask, first).break_value()
    }

    /// The members of a group whose slayings [`Self::forcing`] gives.
    #[inline]
    fn in_first_stage(&self, group: &Group<B>) -> B {
        let (position, field, us) = (self.position, self.position.field(), self.position.to_move());
        let strikers = group.ending_on(field, self.enemies);
        let Gait::Paired(toward) = group.gait else {
            return strikers | position.flankers(us) & group.ending_on(field, self.generator.catching_squares());
        };
        let both_strike = strikers & field.behind(strikers, toward);
        if position.follows(us, Custom::Lockstep) && Direction::STRAIGHT.contains(&group.direction) {
            let facing = position.swords(us) & group.ending_on(field, strikers & field.ground);
            return both_strike | group.involving(field, facing);
        }
        both_strike
    }

    fn price_move(&self, step: PackedStep, visit: &mut dyn FnMut(MoveCode, Score)) {
        self.price(step, &self.generator.slayings_after(step), visit);
    }

    /// Visits each slaying that may follow a move, or the bare move if there is none, with its gain.
    #[inline(always)]
    fn price(&self, step: PackedStep, slayings: &Slayings<B>, mut visit: impl FnMut(MoveCode, Score)) {
        let fallen = if slayings.fallen.is_empty() { 0 } else { self.worth(slayings.fallen) + self.risen(step) };
        if slayings.is_empty() {
            return visit(encode(step, NO_SLAYING), fallen);
        } else if !slayings.together.is_empty() {
            visit(encode(step, ALL_CAUGHT), fallen + self.worth(slayings.together));
        }
        for victim in slayings.singly.indices() {
            visit(encode(step, FIRST_VICTIM + victim), fallen + self.gain(slayings, victim));
        }
    }

    /// What the swordsmen that rise after a move are worth.
    #[inline]
    fn risen(&self, step: PackedStep) -> Score {
        let position = self.position;
        if !position.raises_the_dead(position.to_move()) {
            return 0;
        }
        RISEN * position.risen(&position.aftermath(step.legs(position.field()))).count() as Score
    }

    #[inline]
    fn gain(&self, slayings: &Slayings<B>, victim: u32) -> Score {
        if slayings.blessed.has(victim) { MIRACLE } else { self.worth_of(victim) }
    }

    #[inline]
    fn worth(&self, victims: B) -> Score {
        if victims == self.enemies { WHOLE_ARMY } else { victims.indices().map(|victim| self.worth_of(victim)).sum() }
    }

    #[inline]
    fn worth_of(&self, victim: u32) -> Score {
        if self.quarry.has(victim) {
            return WHOLE_ARMY;
        }
        self.scarcity + if self.position.archers(!self.position.to_move()).has(victim) { ARCHER } else { FIGHTER }
    }
}

/// Five in each of the eight directions, and four of marches.
const MOST_GROUPS: usize = 44;

/// The groups of legal moves, leaving out the empty ones.
struct Groups<B> {
    groups: [Group<B>; MOST_GROUPS],
    len: usize,
}

impl<B: Bits> Groups<B> {
    #[inline]
    fn of(position: &Position<B>) -> Self {
        let nobody = Group { movers: B::EMPTY, direction: Direction::North, gait: Gait::Alone };
        let (mut groups, mut len) = ([nobody; MOST_GROUPS], 0);
        // Without a branch, since no processor could foresee which are empty.
        let _ = position.for_each_group::<()>(Mask::all(), |group| {
            groups[len] = group;
            len += usize::from(!group.movers.is_empty());
            Continue(())
        });
        Groups { groups, len }
    }

    fn as_slice(&self) -> &[Group<B>] {
        &self.groups[..self.len]
    }
}

//! Valleys' turns for the search: in two stages, in 32 bits, and without the pointless ones.

use super::prospects::{Ground, behind};
use crate::engine::search::{Candidate, Code, PIECE, Score};
use crate::rules::valleys::{Bits, Boon, Field, Move, Position, Slaying};
use crate::rules::{Direction, Legs};

// Roughly what the evaluation gains by each slaying.
const ARCHER: Score = PIECE * 7 / 4;
const FIGHTER: Score = PIECE / 2;
const MIRACLE: Score = PIECE / 2;
const WHOLE_ARMY: Score = 64 * PIECE;

/// A move without its slaying. From the lowest bit: 3 for who moves (see below), 3 for the
/// direction and 9 for the first piece's index.
#[derive(Clone, Copy)]
struct Step(u32);

/// A [`Code`] is a [`Step`] with the slaying above it: 0 for none, 1 for all the caught, or 2 more
/// than the victim's index.
const STEP_BITS: u32 = 15;

impl Step {
    const NOBODY: Step = Step(0);
    const ALONE: u32 = 1;
    /// Plus the direction of the partner, which is one of the first four.
    const PAIR: u32 = 2;

    #[inline]
    fn new(index: u32, direction: Direction, partner: Option<Direction>) -> Step {
        Step(index << 6 | (direction as u32) << 3 | partner.map_or(Step::ALONE, |toward| Step::PAIR + toward as u32))
    }

    /// What [`Step::new`] was given; `None` if nobody moves.
    #[inline]
    fn parts(self) -> Option<(u32, Direction, Option<Direction>)> {
        let (who, direction) = (self.0 & 7, |code: u32| Direction::ALL[code as usize & 7]);
        (who >= Step::ALONE).then(|| (self.0 >> 6, direction(self.0 >> 3), who.checked_sub(Step::PAIR).map(direction)))
    }

    #[inline]
    fn legs<B: Bits>(self, position: &Position<B>) -> Legs {
        self.parts().map_or(Legs::None, |(index, direction, partner)| position.legs_of(index, direction, partner))
    }

    #[inline]
    fn slaying_none(self) -> Code {
        Code(self.0)
    }

    #[inline]
    fn slaying_caught(self) -> Code {
        Code(self.0 | 1 << STEP_BITS)
    }

    #[inline]
    fn slaying(self, victim: u32) -> Code {
        Code(self.0 | (victim + 2) << STEP_BITS)
    }
}

#[inline]
pub fn decode<B: Bits>(position: &Position<B>, code: Code) -> Move {
    let slaying = match code.0 >> STEP_BITS {
        0 => Slaying::None,
        1 => Slaying::Caught,
        victim => Slaying::One(position.field().square(victim - 2)),
    };
    Move { legs: Step(slot(code) as u32).legs(position), slaying }
}

/// The move without its slaying.
#[inline]
pub fn slot(code: Code) -> usize {
    code.0 as usize & ((1 << STEP_BITS) - 1)
}

/// The move in a slot with its best slaying, if it is legal and occupies nothing.
#[inline]
pub fn in_slot<B: Bits>(position: &Position<B>, slot: usize) -> Option<Candidate> {
    let (step, field, us) = (Step(slot as u32), position.field(), position.to_move());
    let (index, direction, partner) = step.parts()?;
    let onward = |pieces, direction| behind(pieces, -offset(field, direction)) & field.ground;
    let first = B::single(index) & position.army(us);
    let movers = partner.map_or(first, |toward| first | onward(first, toward));
    let are_alike = [position.archers(us), position.swords(us)].into_iter().any(|kind| kind & movers == movers);
    let open = onward(movers, direction) & !position.army(!us) & (movers | !position.army(us));
    if open.count() != 1 + u32::from(partner.is_some()) || (partner.is_some() && !are_alike) {
        return None;
    }
    let mut best = Candidate { code: step.slaying_none(), gain: 0, promise: 0 };
    if !position.is_out_of_contact() {
        Generator::new(position).slayings(step, &mut |code, gain| {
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
pub fn idea(code: Code) -> u32 {
    if code.0 >> STEP_BITS > 1 { code.0 >> STEP_BITS << STEP_BITS } else { slot(code) as u32 >> 3 }
}

/// How far apart the indices of neighbours in each direction are.
#[inline]
fn offset<B: Bits>(field: &Field<B>, direction: Direction) -> i32 {
    let (files, ranks) = direction.delta();
    i32::from(ranks) * field.stride() as i32 + i32::from(files)
}

/// The squares across one of `enemies` from one of `swords`. May hold guard bits.
#[inline(always)]
pub fn flanking_squares<B: Bits>(field: &Field<B>, swords: B, enemies: B) -> B {
    let stride = field.stride();
    let beyond = |places| (swords.up(places) & enemies).up(places) | (swords.down(places) & enemies).down(places);
    beyond(1) | beyond(stride - 1) | beyond(stride) | beyond(stride + 1)
}

/// The squares where a swordsman's arrival may catch one of `enemies`: coming alone, and as one of
/// a pair. Some may turn out to catch nobody.
#[inline]
pub fn catching_squares<B: Bits>(field: &Field<B>, swords: B, enemies: B) -> (B, B) {
    let stride = field.stride();
    let flanks = flanking_squares(field, swords, enemies);
    let lines = |along, across| {
        let middles = enemies.up(across) | enemies.down(across);
        let (before, after) = (swords.up(along), swords.down(along));
        let whole = |middles: B| middles | middles.up(along) | middles.down(along);
        (whole(middles & (before & after | swords & (before | after))), whole(middles & (before | swords | after)))
    };
    let (rows, columns) = (lines(1, stride), lines(stride, 1));
    ((flanks | rows.0 | columns.0) & field.ground, (flanks | rows.1 | columns.1) & field.ground)
}

/// What both stages need to know of a position.
pub struct Generator<'p, B> {
    position: &'p Position<B>,
    enemies: B,
    swords: B,
    arrows: B,
    /// The enemies that are flanked or lined as things stand.
    surrounded: B,
    /// The enemies that swords can catch.
    catchable: B,
    /// What any enemy is worth more because there are few of them.
    scarcity: Score,
}

impl<'p, B: Bits> Generator<'p, B> {
    #[inline]
    pub fn new(position: &'p Position<B>) -> Self {
        let (field, us) = (position.field(), position.to_move());
        let (enemies, swords) = (position.army(!us), position.swords(us));
        let catchable = enemies & !position.leader_with(!us, Boon::Unmatched);
        let surrounded = (field.flanked(swords) | field.lined(swords)) & catchable;
        let arrows = position.under_arrows(position.archers(us));
        let scarcity = match enemies.count() {
            0 | 1 => WHOLE_ARMY,
            count => 3 * PIECE / count as Score,
        };
        Generator { position, enemies, swords, arrows, surrounded, catchable, scarcity }
    }

    /// Slayings with no move, slayings that one piece's move brings about, and double occupations.
    #[inline]
    pub fn forcing(&self, mut visit: impl FnMut(Candidate)) {
        let (position, field) = (self.position, self.position.field());
        for victim in (self.arrows | self.surrounded).indices() {
            visit(Candidate { code: Step::NOBODY.slaying(victim), gain: self.standing_gain(victim), promise: 2_000 });
        }
        let us = position.to_move();
        let (own, fighters) = (position.army(us), position.army(us) & !position.archers(us));
        let catching = catching_squares(field, self.swords, self.catchable).0 & !own;
        if catching.is_empty() && !field.within_one(fighters).meets(self.enemies) {
            return;
        }
        let guarded = field.around(self.enemies & !position.archers(!us));
        for direction in Direction::ALL {
            let ahead = offset(field, direction);
            let strikers = fighters & behind(self.enemies, ahead);
            for index in (strikers | self.swords & behind(catching, ahead)).indices() {
                let is_exposed = guarded.has(index.wrapping_add_signed(ahead));
                let promise = if is_exposed { -8_000 } else { 0 };
                self.slayings(Step::new(index, direction, None), &mut |code, gain| {
                    if gain > 0 {
                        visit(Candidate { code, gain, promise });
                    }
                });
            }
            let strikers = strikers & self.swords;
            if strikers.is_empty() {
                continue;
            }
            for toward in Direction::ALL.into_iter().take(4) {
                for index in (strikers & behind(strikers, offset(field, toward))).indices() {
                    let step = Step::new(index, direction, Some(toward));
                    self.slayings(step, &mut |code, gain| visit(Candidate { code, gain, promise: 0 }));
                }
            }
        }
    }

    /// Every other turn, except those that decline a slaying which the same move allows.
    #[inline]
    pub fn others(&self, mut visit: impl FnMut(Candidate)) {
        let (position, field) = (self.position, self.position.field());
        let (catching, catching_in_pairs) = catching_squares(field, self.swords, self.catchable);
        let standing = self.arrows | self.surrounded;
        // If one of these moves, what could be slain as things stand may be safe again.
        let slayers = position.archers(position.to_move()) & field.within_two(self.arrows)
            | self.swords & field.within_one(self.surrounded);
        let (ground, groups) = (Ground::new(position), Groups::of(position));
        for &(movers, direction, partner) in groups.as_slice() {
            let ahead = offset(field, direction);
            let strikers = behind(self.enemies, ahead);
            let catchers = self.swords & behind(if partner.is_some() { catching_in_pairs } else { catching }, ahead);
            let (mut eventful, mut in_first_stage) = (strikers | catchers | slayers, strikers | catchers);
            let mut prospects = ground.prospects(ahead);
            if let Some(beside) = partner.map(|toward| offset(field, toward)) {
                eventful = eventful | behind(eventful, beside);
                in_first_stage = strikers & behind(strikers, beside);
                prospects = prospects.with_partner(beside);
            }
            for index in (movers & eventful).indices() {
                self.slayings(Step::new(index, direction, partner), &mut |code, gain| {
                    if gain == 0 || !in_first_stage.has(index) {
                        visit(Candidate { code, gain, promise: prospects.of(index) });
                    }
                });
            }
            for index in (movers & !eventful).indices() {
                let (step, promise) = (Step::new(index, direction, partner), prospects.of(index));
                if standing.is_empty() {
                    visit(Candidate { code: step.slaying_none(), gain: 0, promise });
                }
                for victim in standing.indices() {
                    visit(Candidate { code: step.slaying(victim), gain: self.standing_gain(victim), promise });
                }
            }
        }
        if groups.as_slice().is_empty() && standing.is_empty() {
            visit(Candidate { code: Step::NOBODY.slaying_none(), gain: 0, promise: 0 });
        }
    }

    /// Visits each slaying that may follow a move, or the bare move if there is none, with its gain.
    fn slayings(&self, step: Step, visit: &mut dyn FnMut(Code, Score)) {
        let position = self.position;
        let after = position.aftermath(step.legs(position));
        let (fallen, mut slays) = (self.worth(after.fallen), false);
        position.for_each_slaying(&after, self.arrows, |slaying| {
            slays = true;
            match slaying {
                Slaying::One(square) => {
                    let (index, victim) = (position.field().index(square), position.field().bit(square));
                    let gain = if position.is_miracle(victim, &after) { MIRACLE } else { self.worth(victim) };
                    visit(step.slaying(index), fallen + gain);
                }
                _ => visit(step.slaying_caught(), fallen + self.worth(position.caught(&after))),
            }
        });
        if !slays {
            visit(step.slaying_none(), fallen);
        }
    }

    #[inline]
    fn standing_gain(&self, victim: u32) -> Score {
        let blessed = self.position.leader_with(!self.position.to_move(), Boon::Miracle) & !self.surrounded;
        if blessed.has(victim) { MIRACLE } else { self.worth_of(victim) }
    }

    #[inline]
    fn worth(&self, victims: B) -> Score {
        if victims == self.enemies { WHOLE_ARMY } else { victims.indices().map(|victim| self.worth_of(victim)).sum() }
    }

    #[inline]
    fn worth_of(&self, victim: u32) -> Score {
        self.scarcity + if self.position.archers(!self.position.to_move()).has(victim) { ARCHER } else { FIGHTER }
    }
}

/// The sets of pieces that can make the same kind of move, leaving out the empty ones.
struct Groups<B> {
    groups: [(B, Direction, Option<Direction>); 40],
    len: usize,
}

impl<B: Bits> Groups<B> {
    #[inline]
    fn of(position: &Position<B>) -> Self {
        let (mut groups, mut len) = ([(B::EMPTY, Direction::North, None); 40], 0);
        // Without a branch, since no processor could foresee which are empty.
        position.for_each_group(|movers, direction, partner| {
            groups[len] = (movers, direction, partner);
            len += usize::from(!movers.is_empty());
        });
        Groups { groups, len }
    }

    fn as_slice(&self) -> &[(B, Direction, Option<Direction>)] {
        &self.groups[..self.len]
    }
}

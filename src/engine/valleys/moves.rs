//! Valleys' turns for the search: in two stages, in 32 bits, and without the pointless ones.

use crate::engine::search::{Candidate, Code, PIECE, Score};
use crate::rules::valleys::{Bits, Boon, Field, Move, Position, Slaying};
use crate::rules::{Direction, Legs};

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

    #[inline]
    fn legs<B: Bits>(self, position: &Position<B>) -> Legs {
        let (index, direction) = (self.0 >> 6, Direction::ALL[self.0 as usize >> 3 & 7]);
        match self.0 & 7 {
            0 => Legs::None,
            Step::ALONE => position.legs_of(index, direction, None),
            pair => position.legs_of(index, direction, Some(Direction::ALL[(pair - Step::PAIR) as usize])),
        }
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

/// The squares where a swordsman's arrival may catch one of `enemies`: coming alone, and as one of
/// a pair. Some may turn out to catch nobody.
#[inline]
pub fn catching_squares<B: Bits>(field: &Field<B>, swords: B, enemies: B) -> (B, B) {
    let stride = field.stride();
    let beyond = |places| (swords.up(places) & enemies).up(places) | (swords.down(places) & enemies).down(places);
    let flanks = beyond(1) | beyond(stride - 1) | beyond(stride) | beyond(stride + 1);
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
}

impl<'p, B: Bits> Generator<'p, B> {
    #[inline]
    pub fn new(position: &'p Position<B>) -> Self {
        let (field, us) = (position.field(), position.to_move());
        let (enemies, swords) = (position.army(!us), position.swords(us));
        let catchable = enemies & !position.leader_with(!us, Boon::Unmatched);
        let surrounded = (field.flanked(swords) | field.lined(swords)) & catchable;
        let arrows = position.under_arrows(position.archers(us));
        Generator { position, enemies, swords, arrows, surrounded, catchable }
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
            let back = direction.opposite();
            let strikers = fighters & field.shift(self.enemies, back);
            for index in (strikers | self.swords & field.shift(catching, back)).indices() {
                let is_exposed = guarded.has(index.wrapping_add_signed(offset(field, direction)));
                let promise = if is_exposed { -8_000 } else { 0 };
                self.slayings(Step::new(index, direction, None), |code, gain| {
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
                for index in (strikers & field.shift(strikers, toward.opposite())).indices() {
                    let step = Step::new(index, direction, Some(toward));
                    self.slayings(step, |code, gain| visit(Candidate { code, gain, promise: 0 }));
                }
            }
        }
    }

    /// Every other turn, except those that decline a slaying which the same move allows.
    #[inline]
    pub fn others(&self, mut visit: impl FnMut(Candidate)) {
        let (position, field) = (self.position, self.position.field());
        let prospects = Prospects::new(position);
        let (catching, catching_in_pairs) = catching_squares(field, self.swords, self.catchable);
        let standing = self.arrows | self.surrounded;
        // If one of these moves, what could be slain as things stand may be safe again.
        let slayers = position.archers(position.to_move()) & field.within_two(self.arrows)
            | self.swords & field.within_one(self.surrounded);
        let mut can_move = false;
        position.for_each_group(|movers, direction, partner| {
            if movers.is_empty() {
                return;
            }
            can_move = true;
            let (back, ahead) = (direction.opposite(), offset(field, direction));
            let strikers = field.shift(self.enemies, back);
            let catchers =
                self.swords & field.shift(if partner.is_some() { catching_in_pairs } else { catching }, back);
            let eventful = strikers | catchers | slayers;
            let (eventful, in_first_stage) = match partner.map(Direction::opposite) {
                None => (eventful, strikers | catchers),
                Some(from) => (eventful | field.shift(eventful, from), strikers & field.shift(strikers, from)),
            };
            let beside = partner.map(|toward| offset(field, toward));
            for index in movers.indices() {
                let step = Step::new(index, direction, partner);
                let promise = prospects.of_leg(index, ahead)
                    + beside.map_or(0, |beside| prospects.of_leg(index.wrapping_add_signed(beside), ahead));
                if eventful.has(index) {
                    self.slayings(step, |code, gain| {
                        if gain == 0 || !in_first_stage.has(index) {
                            visit(Candidate { code, gain, promise });
                        }
                    });
                } else if standing.is_empty() {
                    visit(Candidate { code: step.slaying_none(), gain: 0, promise });
                } else {
                    for victim in standing.indices() {
                        visit(Candidate { code: step.slaying(victim), gain: self.standing_gain(victim), promise });
                    }
                }
            }
        });
        if !can_move && standing.is_empty() {
            visit(Candidate { code: Step::NOBODY.slaying_none(), gain: 0, promise: 0 });
        }
    }

    /// Visits each slaying that may follow a move, or the bare move if there is none, with its gain.
    fn slayings(&self, step: Step, mut visit: impl FnMut(Code, Score)) {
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
        if blessed.has(victim) { MIRACLE } else { self.worth(B::single(victim)) }
    }

    /// Roughly what slaying some enemies is worth: the more, the fewer there are.
    #[inline]
    fn worth(&self, victims: B) -> Score {
        if victims == self.enemies {
            return 64 * PIECE;
        }
        let archers = self.position.archers(!self.position.to_move());
        victims.indices().map(|victim| if archers.has(victim) { PIECE * 3 / 2 } else { PIECE * 5 / 4 }).sum()
    }
}

const MIRACLE: Score = PIECE / 2;

/// The squares that make a quiet step look good or bad.
struct Prospects<B> {
    archers: B,
    /// Next to an enemy that slays by occupation.
    within_reach: B,
    /// That, or in range of an enemy archer.
    dangerous: B,
    /// Where an archer would have an enemy in range.
    aiming: B,
    /// Where a swordsman or leader would stand next to an enemy.
    touching: B,
}

impl<B: Bits> Prospects<B> {
    #[inline]
    fn new(position: &Position<B>) -> Self {
        let (field, us) = (position.field(), position.to_move());
        let (enemies, enemy_archers) = (position.army(!us), position.archers(!us));
        let within_reach = field.within_one(enemies & !enemy_archers);
        let touching = field.within_one(enemies);
        Prospects {
            archers: position.archers(us),
            within_reach,
            dangerous: within_reach | field.within_two(enemy_archers),
            aiming: field.within_one(touching),
            touching,
        }
    }

    #[inline]
    fn of_leg(&self, from: u32, ahead: i32) -> i32 {
        let to = from.wrapping_add_signed(ahead);
        let attacks = if self.archers.has(from) { self.aiming.has(to) } else { self.touching.has(to) };
        let escapes = self.dangerous.has(from) & !self.dangerous.has(to);
        6_000 * i32::from(escapes) + 3_000 * i32::from(attacks) - 4_000 * i32::from(self.within_reach.has(to))
    }
}

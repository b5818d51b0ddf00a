//! What the evaluation sees in a position. It knows no particular battlefield: all of it is
//! counted from who can reach, shoot or walk where.

use crate::rules::Side;
use crate::rules::valleys::{Bits, Boon, Field, Position};

macro_rules! terms {
    ($($(#[$meaning:meta])* $name:ident,)*) => {
        /// One thing that is counted for each side.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Term {
            $($(#[$meaning])* $name,)*
        }

        impl Term {
            pub const ALL: &[Term] = &[$(Term::$name,)*];
        }
    };
}

terms! {
    Swordsmen,
    Archers,
    Leader,
    Unmatched,
    Miracle,
    Captain,
    Reaping,
    /// The side's share of all the pieces, in 64ths: a lead counts for more as the armies shrink.
    Share,
    /// The same for archers alone.
    ArcherShare,
    /// Whether any archer is left.
    AnyArcher,
    /// Whether anyone is left who slays by occupation.
    AnyFighter,
    /// The share of the ground, in 64ths, that the side can walk to first.
    Territory,
    /// Pieces next to a swordsman or leader, who would avenge them.
    Guarded,
    /// Swordsmen and leaders within their own archers' range.
    Covered,
    PairedArchers,
    PairedSwords,
    /// Pieces with no friend next to them.
    Stragglers,
    /// Archers within three squares of an enemy.
    ArchersEngaged,
    /// Whether an unguarded enemy can be slain by occupation.
    StrikesLoose,
    /// Guarded enemies that can be slain by occupation.
    StrikesGuarded,
    /// Whether an archer can be slain by occupation.
    StrikesArcher,
    /// Whether an arrow is in the air: an enemy is in range.
    Aims,
    AimsAtArcher,
    /// Whether one step may complete a flank.
    Catches,
    /// Whether two or more enemies are in range or loose within reach.
    Forks,
    /// Whether one of them has no safe square to step to.
    Traps,
    /// Enemies that an archer can bring into range with a safe step.
    Stalks,
    /// Those of them that would have nowhere to go.
    StalksCornered,
    /// Enemy archers that a swordsman or leader can step next to, unopposed.
    Rushes,
    /// Always 1.
    Tempo,
}

impl Term {
    /// Whether it matters who is to move, so that the term has a weight for each role.
    pub const fn is_urgent(self) -> bool {
        self as usize >= Term::StrikesLoose as usize
    }
}

/// Walking further than this to claim a square says little, and takes long to count.
const LONGEST_CLAIM: usize = 4;

/// What one square is of a battlefield's ground, in 65,536ths, so that no evaluation divides by it.
#[derive(Clone, Copy)]
pub struct Scale(i32);

impl Scale {
    pub fn of<B: Bits>(field: &Field<B>) -> Scale {
        Scale(65_536 / count(field.ground))
    }

    /// In 64ths of the ground.
    #[inline(always)]
    fn share<B: Bits>(self, squares: B) -> i32 {
        (count(squares) * self.0) >> 10
    }
}

/// A side's pieces and the squares that they bear on.
struct Army<B> {
    side: Side,
    all: B,
    archers: B,
    /// Swordsmen and the leader.
    fighters: B,
    size: i32,
    /// Next to a fighter.
    reach: B,
    /// Next to an archer.
    by_archers: B,
    range: B,
}

impl<B: Bits> Army<B> {
    #[inline(always)]
    fn new(position: &Position<B>, side: Side) -> Self {
        let (field, all, archers) = (position.field(), position.army(side), position.archers(side));
        let (fighters, by_archers) = (all & !archers, field.around(archers));
        let (reach, range) = (position.strike_range(side), field.arrow_range(archers));
        Army { side, all, archers, fighters, size: count(all), reach, by_archers, range }
    }
}

#[inline(always)]
fn count<B: Bits>(bits: B) -> i32 {
    bits.count() as i32
}

/// In 64ths of the total.
#[inline(always)]
fn share(ours: i32, theirs: i32) -> i32 {
    (ours as u32 * 64).checked_div((ours + theirs) as u32).unwrap_or(0) as i32
}

#[inline(always)]
fn any<B: Bits>(bits: B) -> i32 {
    i32::from(!bits.is_empty())
}

/// Calls `note` with each term, the role (0 for the side to move, 1 for the other) and the count.
#[inline(always)]
pub fn count_terms<B: Bits>(position: &Position<B>, scale: Scale, mut note: impl FnMut(Term, usize, i32)) {
    let (mover, waiter) = (Army::new(position, position.to_move()), Army::new(position, !position.to_move()));
    let territories = territories(position.field(), mover.all, waiter.all);
    count_side(position, (&mover, &waiter), scale.share(territories[0]), &mut |term, count| note(term, 0, count));
    count_side(position, (&waiter, &mover), scale.share(territories[1]), &mut |term, count| note(term, 1, count));
}

#[inline(always)]
fn count_side<B: Bits>(
    position: &Position<B>,
    (ours, theirs): (&Army<B>, &Army<B>),
    territory: i32,
    note: &mut impl FnMut(Term, i32),
) {
    note(Term::Territory, territory);
    count_material(position, ours, theirs, note);
    count_formation(position, ours, theirs, note);
    count_threats(position, ours, theirs, note);
}

#[inline(always)]
fn count_material<B: Bits>(position: &Position<B>, ours: &Army<B>, theirs: &Army<B>, note: &mut impl FnMut(Term, i32)) {
    let (archers, leader) = (count(ours.archers), any(position.leader(ours.side)));
    note(Term::Swordsmen, ours.size - archers - leader);
    note(Term::Archers, archers);
    note(Term::Leader, leader);
    // A boon is worth something only while there is someone for it to work with or against.
    let boon = |boon, others| leader * i32::from(position.boons(ours.side).contains(boon)) * any(others);
    note(Term::Unmatched, boon(Boon::Unmatched, position.swords(theirs.side)));
    note(Term::Miracle, boon(Boon::Miracle, theirs.archers));
    note(Term::Captain, boon(Boon::Captain, ours.fighters & !position.leader(ours.side)));
    note(Term::Reaping, boon(Boon::Reaping, theirs.all));
    note(Term::Share, share(ours.size, theirs.size));
    note(Term::ArcherShare, share(archers, count(theirs.archers)));
    note(Term::AnyArcher, any(ours.archers));
    note(Term::AnyFighter, any(ours.fighters));
    note(Term::Tempo, 1);
}

#[inline(always)]
fn count_formation<B: Bits>(
    position: &Position<B>,
    ours: &Army<B>,
    theirs: &Army<B>,
    note: &mut impl FnMut(Term, i32),
) {
    let (field, swords) = (position.field(), position.swords(ours.side));
    let beside = ours.reach | ours.by_archers;
    note(Term::Guarded, count(ours.all & ours.reach));
    note(Term::Covered, count(ours.fighters & ours.range));
    note(Term::PairedArchers, count(ours.archers & ours.by_archers));
    note(Term::PairedSwords, count(swords & field.around(swords)));
    note(Term::Stragglers, count(ours.all & !beside));
    let front = field.vantage_on(theirs.reach | theirs.by_archers);
    note(Term::ArchersEngaged, count(ours.archers & front));
}

#[inline(always)]
fn count_threats<B: Bits>(position: &Position<B>, ours: &Army<B>, theirs: &Army<B>, note: &mut impl FnMut(Term, i32)) {
    let field = position.field();
    let empty = field.ground & !(ours.all | theirs.all);
    let refuges = empty & !(ours.reach | ours.range);
    let in_range = theirs.all & ours.range;
    let struck = theirs.all & ours.reach;
    if !(in_range | struck).is_empty() {
        let loose = struck & !theirs.reach;
        note(Term::StrikesLoose, any(loose));
        note(Term::StrikesGuarded, count(struck & theirs.reach));
        note(Term::StrikesArcher, any(struck & theirs.archers));
        note(Term::Aims, any(in_range));
        note(Term::AimsAtArcher, any(in_range & theirs.archers));
        let swords = position.swords(ours.side);
        note(Term::Catches, any(field.flanking_squares(swords, struck) & empty & ours.reach));
        let mut doomed = (in_range & !position.leader_with(theirs.side, Boon::Miracle)) | loose;
        note(Term::Traps, any(doomed & !field.within_one(refuges)));
        doomed.pop();
        note(Term::Forks, any(doomed));
    }
    let next_range = field.arrow_range(ours.by_archers & empty & !theirs.reach);
    let stalked = theirs.all & next_range & !in_range;
    note(Term::Stalks, count(stalked));
    note(Term::StalksCornered, count(stalked & !field.within_one(refuges & !next_range)));
    note(Term::Rushes, any(theirs.by_archers & ours.reach & empty & !theirs.reach));
}

/// The squares that each army can walk to before the other.
#[inline(always)]
fn territories<B: Bits>(field: &Field<B>, mut first: B, mut second: B) -> [B; 2] {
    let mut unclaimed = field.ground & !(first | second);
    for _ in 0..LONGEST_CLAIM {
        let (by_first, by_second) = (field.within_one(first) & unclaimed, field.within_one(second) & unclaimed);
        (first, second) = (first | by_first & !by_second, second | by_second & !by_first);
        unclaimed = unclaimed & !(by_first | by_second);
    }
    [first, second]
}

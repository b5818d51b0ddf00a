//! What the network is told. Play and training both take every input from here.
//!
//! A file of weights lists the blocks of inputs by name and size. So rename a block when its meaning changes
//! and its size does not, and the weights that were trained for the old meaning will be refused.

use arrayvec::ArrayVec;
use fearless_simd::{i16x16, prelude::*};

use super::LANES;
use super::terrain::{FAR, OUTLOOK, Perspective, SURFACES, Terrain, TerrainSquare};
use crate::rules::valleys::{ARMY_LIMIT, Bits, Boon, Custom, Position};
use crate::rules::{Direction, Side};

/// Swordsman, archer and leader.
pub const KINDS: usize = 3;
/// The mover's kinds, then its enemy's.
pub const CLASSES: usize = 2 * KINDS;
/// Each class has weights of its own, and so have two onlookers, which are told only the facts.
pub const UNITS: usize = CLASSES + 2;
/// The value's last weights depend on how many pieces are left.
pub const STAGES: usize = 5;
pub const MOST_PIECES: usize = 2 * ARMY_LIMIT;

/// A further piece's offset is clamped to this, and one further than `HORIZON` is not seen.
const SIGHT: i8 = 4;
const HORIZON: i16 = 6;
const OFFSETS: usize = ((2 * SIGHT + 1) * (2 * SIGHT + 1)) as usize;
const NEARBY: usize = ((2 * OUTLOOK + 1) * (2 * OUTLOOK + 1)) as usize;
const WALKS: usize = 12;
const CUSTOM_COUNT: usize = Custom::ALL.len();
const CHANCES_A_SIDE: usize = 4 * 4 * 2;

/// Lays blocks of inputs end to end, and names where each starts. It also lists their names and sizes.
macro_rules! blocks {
    ($list:ident from $start:expr; $($(#[$meaning:meta])* $name:ident: $size:expr,)*) => {
        const $list: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
        blocks!($start; $($(#[$meaning])* $name: $size,)*);
    };
    ($start:expr; $(#[$meaning:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$meaning])*
        const $name: usize = $start;
        blocks!($name + $size; $($rest)*);
    };
    ($start:expr;) => {};
}

/// The input that stands for a piece which is not seen. Its weights stay 0.
pub const UNSEEN: u16 = 0;
/// A power of two, so that a mask can stand in for a bounds check.
pub const INPUTS: usize = 1024;

blocks! { BLOCKS from UNSEEN as usize + 1;
    /// Each piece in sight, by class and offset. A piece sees itself too, which serves as a bias.
    PIECES: CLASSES * OFFSETS,
    /// Which of five dangers and comforts the piece has.
    THREATS: 32,
    LAND: NEARBY * SURFACES,
    /// For holding and escaping, its own side's and the enemy's: the walk, and the ways to start it.
    ROUTES: 4 * (WALKS + 8),
    /// The mover's facts, then its enemy's.
    FACTS: 2 * FACTS_A_SIDE,
    /// What the mover could slay, then what its enemy could. Only one slaying is made a turn, so they do not add up.
    CHANCES: 2 * CHANCES_A_SIDE,
    /// The mover's custom, then its enemy's.
    CUSTOMS: 2 * CUSTOM_COUNT,
    /// For each custom that the piece's enemy may have: whether the piece can be struck, and whether it stands alone.
    EXPOSURES: 4 * CUSTOM_COUNT,
    /// How many pieces there are.
    CROWD: 6,
    /// How much ground there is.
    GROUND: 4,
    END: 0,
}

blocks! { FACT_BLOCKS from 0;
    FIGHTERS: 7,
    ARCHERS: 6,
    LEAD: 9,
    BOONS: Boon::ALL.len(),
    HUNTS_LEADER: 1,
    /// The side's shortest walk to a square to hold.
    HOLD: WALKS,
    /// By how much it is shorter than the enemy's walk to the same squares.
    HOLD_MARGIN: 9,
    ESCAPE: WALKS,
    ESCAPE_MARGIN: 11,
    /// The turns that it has still to outlast.
    OUTLAST: 14,
    /// The moves that it can spare on the way to an aim before the enemy has outlasted it.
    SLACK: 12,
    FACTS_A_SIDE: 0,
}

const _: () = assert!(END <= INPUTS && INPUTS.is_power_of_two());

/// Each block as `NAME:size`, in order, and then likewise the blocks of a side's facts.
pub fn names() -> Vec<String> {
    let blocks = BLOCKS.iter().chain(FACT_BLOCKS).filter(|(_, size)| *size > 0);
    blocks.map(|(name, size)| format!("{name}:{size}")).collect()
}

/// The inputs that are on in every position, and so make good biases.
pub fn biases() -> impl Iterator<Item = usize> {
    (0..9).map(|lead| FACTS + LEAD + lead)
}

/// The inputs that every unit has.
pub type Facts = ArrayVec<u16, 32>;

/// A position as the network takes it in. The mover's pieces come first.
pub struct NetworkInput {
    pub pieces: usize,
    pub movers: usize,
    /// The mover's archers, then its enemy's.
    pub archers: [u32; 2],
    pub indices: [u16; MOST_PIECES],
    pub classes: [u8; MOST_PIECES],
    /// Each piece's input from [`THREATS`].
    pub threats: [u16; MOST_PIECES],
    /// Each piece's input from [`EXPOSURES`], or [`UNSEEN`] if its enemy has no custom.
    pub exposures: [u16; MOST_PIECES],
    pub facts: Facts,
    files: [i16; MOST_PIECES],
    ranks: [i16; MOST_PIECES],
    /// Each piece's input for one that stands on the same square.
    centres: [i16; MOST_PIECES],
}

impl NetworkInput {
    #[inline(always)]
    pub fn of<B: Bits>(position: &Position<B>, terrain: &Terrain) -> NetworkInput {
        let mut scene = NetworkInput {
            pieces: 0,
            movers: 0,
            archers: [0; _],
            indices: [0; _],
            classes: [0; _],
            threats: [0; _],
            exposures: [UNSEEN; _],
            facts: ArrayVec::new(),
            files: [0; _],
            ranks: [0; _],
            centres: [0; _],
        };
        let (field, us) = (position.field(), position.to_move());
        let empty = field.ground & !(position.army(us) | position.army(!us));
        let arrows = [position.arrow_range(us), position.arrow_range(!us)];
        let strikes = [position.strike_range(us), position.strike_range(!us)];
        let mut counts = [[0; KINDS]; 2];
        for (role, side) in [us, !us].into_iter().enumerate() {
            let (army, archers, leader) = (position.army(side), position.archers(side), position.leader(side));
            let (shot_at, struck) = (arrows[1 - role], strikes[1 - role]);
            let cornered = !field.around(empty & !(shot_at | struck));
            let just_arrived =
                if side == us { B::EMPTY } else { shot_at & !position.under_arrows(position.archers(us)) };
            scene.movers = scene.pieces;
            let chances = chances(position, !side, army & shot_at & !just_arrived, army & struck, strikes[role]);
            scene.facts.push((CHANCES + (1 - role) * CHANCES_A_SIDE + chances) as u16);
            for index in army.indices() {
                let has = |set: B| usize::from(set.has(index));
                let (kind, place) = (has(archers) + 2 * has(leader), &terrain.places[index as usize]);
                let threats = has(shot_at)
                    | has(struck) << 1
                    | has(strikes[role]) << 2
                    | has(cornered) << 3
                    | has(just_arrived) << 4;
                let (piece, class) = (scene.pieces % MOST_PIECES, role * KINDS + kind);
                scene.indices[piece] = index as u16;
                scene.classes[piece] = class as u8;
                scene.threats[piece] = (THREATS + threats) as u16;
                (scene.files[piece], scene.ranks[piece]) = (place.file.into(), place.rank.into());
                scene.centres[piece] = (PIECES + class * OFFSETS + OFFSETS / 2) as i16;
                scene.pieces += 1;
                counts[role][kind] += 1;
            }
            if let Some(custom) = position.custom(!side) {
                scene.facts.push((CUSTOMS + (1 - role) * CUSTOM_COUNT + custom as usize) as u16);
                let alone = !field.straight_beside(army);
                for (index, exposure) in army.indices().zip(&mut scene.exposures[scene.movers..]) {
                    let dangers = usize::from(struck.has(index)) | usize::from(alone.has(index)) << 1;
                    *exposure = (EXPOSURES + 4 * custom as usize + dangers) as u16;
                }
            }
        }
        let [[_, our_archers, _], [_, their_archers, _]] = counts;
        scene.archers = [our_archers, their_archers];
        scene.facts.push((CROWD + band(scene.pieces as u32, [14, 22, 30, 40, 52])) as u16);
        scene.facts.push((GROUND + band(field.ground.count(), [40, 70, 128])) as u16);
        let lead = 2 * scene.movers as i32 - scene.pieces as i32;
        for (role, (side, lead)) in [(us, lead), (!us, -lead)].into_iter().enumerate() {
            let mut note = |fact| scene.facts.push((FACTS + role * FACTS_A_SIDE + fact) as u16);
            army_facts(position, side, counts[role], lead, &mut note);
            if position.goals().any() {
                aim_facts(position, terrain, side, &mut note);
            }
        }
        scene
    }

    /// Which of the [`STAGES`] the battle is at.
    #[inline(always)]
    pub fn stage(&self) -> usize {
        [5, 10, 18, 30].into_iter().filter(|&most| self.pieces > most).count()
    }

    /// One piece's input for each of the pieces.
    #[inline(always)]
    pub fn sightings<'a, S: Simd>(
        &self,
        simd: S,
        piece: usize,
        facing: Perspective,
        inputs: &'a mut [i16; MOST_PIECES],
    ) -> &'a [i16] {
        let (per_file, per_rank) = facing.strides(2 * SIGHT + 1);
        let sight = i16::from(SIGHT);
        for start in (0..MOST_PIECES).step_by(LANES).take_while(|&start| start < self.pieces) {
            let lanes = start..start + LANES;
            let files = i16x16::from_slice(simd, &self.files[lanes.clone()]) - self.files[piece];
            let ranks = i16x16::from_slice(simd, &self.ranks[lanes.clone()]) - self.ranks[piece];
            let input = i16x16::from_slice(simd, &self.centres[lanes.clone()])
                + files.clamp(-sight, sight) * i16::from(per_file)
                + ranks.clamp(-sight, sight) * i16::from(per_rank);
            let is_unseen = files.abs().max(ranks.abs()).simd_gt(HORIZON);
            is_unseen.select(i16x16::splat(simd, UNSEEN as i16), input).store_slice(&mut inputs[lanes]);
        }
        &inputs[..self.pieces]
    }

    /// Each piece's input for one of a class that stands on `place`. `facing` is the mover's.
    #[inline(always)]
    pub fn sightings_of<S: Simd>(
        &self,
        simd: S,
        class: usize,
        place: &TerrainSquare,
        facing: Perspective,
    ) -> [i16; MOST_PIECES] {
        let (per_file, per_rank) = facing.strides(2 * SIGHT + 1);
        let sight = i16::from(SIGHT);
        let centre = i16x16::splat(simd, (PIECES + class * OFFSETS + OFFSETS / 2) as i16);
        let mut inputs = [0; MOST_PIECES];
        for start in (0..MOST_PIECES).step_by(LANES).take_while(|&start| start < self.pieces) {
            let lanes = start..start + LANES;
            let files = i16x16::splat(simd, place.file.into()) - i16x16::from_slice(simd, &self.files[lanes.clone()]);
            let ranks = i16x16::splat(simd, place.rank.into()) - i16x16::from_slice(simd, &self.ranks[lanes.clone()]);
            let offset =
                files.clamp(-sight, sight) * i16::from(per_file) + ranks.clamp(-sight, sight) * i16::from(per_rank);
            // The enemy faces the other way.
            let is_mover = i16x16::from_fn(simd, |lane| lane as i16).simd_lt(self.movers as i16 - start as i16);
            let input = is_mover.select(centre + offset, centre - offset);
            let is_unseen = files.abs().max(ranks.abs()).simd_gt(HORIZON);
            is_unseen.select(i16x16::splat(simd, UNSEEN as i16), input).store_slice(&mut inputs[lanes]);
        }
        inputs
    }
}

/// Where the pieces of each class stand.
#[inline(always)]
pub fn classes<B: Bits>(position: &Position<B>) -> [B; CLASSES] {
    let us = position.to_move();
    let swordsmen = |side| position.army(side) & !(position.archers(side) | position.leader(side));
    [
        swordsmen(us),
        position.archers(us),
        position.leader(us),
        swordsmen(!us),
        position.archers(!us),
        position.leader(!us),
    ]
}

/// What a side could slay, as a number below [`CHANCES_A_SIDE`]: its best shot, its best blow, and whether a
/// step may complete a flank.
#[inline(always)]
fn chances<B: Bits>(position: &Position<B>, side: Side, shot_at: B, struck: B, guarded: B) -> usize {
    let (field, archers, swords) = (position.field(), position.archers(!side), position.swords(side));
    let best = |[poor, fair, good]: [bool; 3]| usize::from(poor).max(2 * usize::from(fair)).max(3 * usize::from(good));
    let shot = best([!shot_at.is_empty(), shot_at.meets(archers), shot_at.has_several()]);
    let blow = best([!struck.is_empty(), struck.meets(!guarded), struck.meets(archers)]);
    let empty = field.ground & !(position.army(side) | position.army(!side));
    let flanks = field.flanking_squares(field.able_to_slay(swords), position.army(!side)) & field.able_to_slay(empty);
    shot + 4 * blow + 16 * usize::from(flanks.meets(field.around(swords)))
}

/// How many of the ascending `limits` a number exceeds.
#[inline(always)]
fn band<const N: usize>(number: u32, limits: [u32; N]) -> usize {
    limits.into_iter().filter(|&limit| number > limit).count()
}

/// A signed number's place in a block that reaches `radius` each way.
#[inline(always)]
fn centred(number: i32, radius: i32) -> usize {
    (number.clamp(-radius, radius) + radius) as usize
}

#[inline(always)]
fn army_facts<B: Bits>(
    position: &Position<B>,
    side: Side,
    counts: [u32; KINDS],
    lead: i32,
    note: &mut impl FnMut(usize),
) {
    let [swordsmen, archers, leaders] = counts;
    note(FIGHTERS + band(swordsmen + leaders, [0, 1, 2, 3, 5, 8]));
    note(ARCHERS + archers.min(5) as usize);
    note(LEAD + centred(lead, 4));
    if leaders > 0 {
        for boon in position.boons(side).iter() {
            note(BOONS + boon as usize);
        }
    }
}

fn aim_facts<B: Bits>(position: &Position<B>, terrain: &Terrain, side: Side, note: &mut impl FnMut(usize)) {
    let (goals, enemies) = (position.goals(), position.army(!side));
    if goals.leader[side] {
        note(HUNTS_LEADER);
    }
    let mut shortest = FAR;
    if !goals.hold[side].is_empty() {
        let [ours, theirs] =
            [position.army(side), enemies].map(|pieces| terrain.nearest(pieces, |place| place.hold[side]));
        note(HOLD + usize::from(ours).min(WALKS - 1));
        note(HOLD_MARGIN + centred(i32::from(theirs) - i32::from(ours), 4));
        shortest = ours;
    }
    if !goals.escape[side].is_empty() && !position.leader(side).is_empty() {
        let [ours, theirs] =
            [position.leader(side), enemies].map(|pieces| terrain.nearest(pieces, |place| place.escape[side]));
        note(ESCAPE + usize::from(ours).min(WALKS - 1));
        note(ESCAPE_MARGIN + centred(i32::from(theirs) - i32::from(ours), 5));
        shortest = shortest.min(ours);
    }
    match goals.deadline.map(|deadline| (deadline.winner, u32::from(deadline.turns_left))) {
        Some((winner, turns)) if winner == side => {
            note(OUTLAST + band(turns, [2, 4, 6, 8, 11, 14, 18, 23, 29, 36, 45, 58, 80]))
        }
        Some((_, turns)) if shortest < FAR => {
            let moves = (turns + u32::from(side == position.to_move())) / 2;
            note(SLACK + band((moves + 1).saturating_sub(shortest.into()), [0, 1, 2, 3, 4, 5, 7, 9, 12, 16, 24]));
        }
        Some(_) | None => {}
    }
}

/// The inputs of a side's piece that depend only on where it stands.
#[inline(always)]
pub fn ground_inputs(
    terrain: &Terrain,
    place: &TerrainSquare,
    side: Side,
    facing: Perspective,
    mut note: impl FnMut(usize),
) {
    for ranks in -OUTLOOK..=OUTLOOK {
        for files in -OUTLOOK..=OUTLOOK {
            if let Some(surface) = terrain.surface(place, files, ranks) {
                note(LAND + surface * NEARBY + facing.cell((files, ranks), OUTLOOK));
            }
        }
    }
    for (route, walk) in
        [place.hold[side], place.hold[!side], place.escape[side], place.escape[!side]].iter().enumerate()
    {
        if walk.steps < FAR {
            let start = ROUTES + route * (WALKS + 8);
            note(start + usize::from(walk.steps).min(WALKS - 1));
            for way in u64::from(walk.ways).indices() {
                note(start + WALKS + facing.way(Direction::ALL[way as usize]));
            }
        }
    }
}

/// The output that scores a piece's step: alone, or as one of a pair.
#[inline(always)]
pub fn step_output(facing: Perspective, direction: Direction, is_paired: bool) -> usize {
    facing.way(direction) + 8 * usize::from(is_paired)
}

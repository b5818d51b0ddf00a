//! The sums of the network's rows, kept from one position to the next.
//!
//! Every piece sees every other, so summing afresh costs the square of the pieces. A search meets positions that
//! differ in a piece or two, so it takes away the rows for what has gone and adds those for what has come.
//! The sums are whole numbers, so both ways give the same answer.

use arrayvec::ArrayVec;
use fearless_simd::{i16x16, prelude::*};

use super::inputs::{CLASSES, Facts, INPUTS, MOST_PIECES, NetworkInput, UNITS};
use super::terrain::{Perspective, Terrain};
use super::{WIDTH, WeightRow};
use crate::rules::valleys::Bits;

/// One input's weights for one unit, or a sum of such.
pub type UnitRows = [WeightRow; WIDTH];
/// The same in the processor's registers.
pub type Vectors<S> = [i16x16<S>; WIDTH];

/// With more pieces gone, or more come, it is as quick to sum afresh.
const MOST_CHANGES: usize = 6;

/// The half of the network that gives the value, or the half that gives the order, as one side to move sees it.
pub struct HalfInUse<'a> {
    /// [`INPUTS`] for each unit.
    pub weights: &'a [[UnitRows; INPUTS]],
    /// For the mover and its enemy, by square and then by unit: the sums of the inputs that depend only on the ground.
    pub footings: [&'a [UnitRows]; 2],
    pub facings: [Perspective; 2],
    pub terrain: &'a Terrain,
}

/// The sums for the last position that had a certain side to move.
pub struct RunningSums<B> {
    facts: Facts,
    /// For each unit, the sum for the facts.
    shared: [UnitRows; UNITS],
    classes: [B; CLASSES],
    /// By square: the sum for the ground, and for the pieces in sight.
    pieces: Vec<UnitRows>,
}

impl<B: Bits> Default for RunningSums<B> {
    fn default() -> Self {
        RunningSums {
            facts: Facts::new(),
            shared: Default::default(),
            classes: [B::EMPTY; _],
            pieces: vec![UnitRows::default(); B::CAPACITY as usize],
        }
    }
}

impl<B: Bits> RunningSums<B> {
    /// A unit's sum for the facts alone.
    #[inline(always)]
    pub fn shared<S: Simd>(&self, simd: S, unit: usize) -> Vectors<S> {
        load(simd, &self.shared[unit])
    }

    /// Brings the sums up to date, and gives `visit` the whole sum of each of the first `viewers` pieces.
    #[inline(always)]
    pub fn update<S: Simd>(
        &mut self,
        simd: S,
        half: &HalfInUse,
        input: &NetworkInput,
        classes: [B; CLASSES],
        viewers: usize,
        mut visit: impl FnMut(usize, Vectors<S>),
    ) {
        self.update_facts(simd, half, &input.facts);
        let mut kept = B::EMPTY;
        let mut before = B::EMPTY;
        for (old, new) in self.classes.into_iter().zip(classes) {
            kept = kept | old & new;
            before = before | old;
        }
        let mut gone = ArrayVec::<_, MOST_CHANGES>::new();
        let mut come = ArrayVec::<_, MOST_CHANGES>::new();
        let most_changed = (before.count() as usize).max(input.pieces) - kept.count() as usize;
        if most_changed > MOST_CHANGES.min(input.pieces / 4) {
            kept = B::EMPTY;
        } else {
            for (class, (old, new)) in self.classes.into_iter().zip(classes).enumerate() {
                for index in (old & !kept | new & !kept).indices() {
                    let place = &half.terrain.places[index as usize];
                    let changes = if old.has(index) { &mut gone } else { &mut come };
                    changes.push(input.sightings_of(simd, class, place, half.facings[0]));
                }
            }
        }
        self.classes = classes;

        let mut sightings = [0; MOST_PIECES];
        for piece in 0..viewers.min(MOST_PIECES) {
            let (class, index) = (usize::from(input.classes[piece]), usize::from(input.indices[piece]));
            let weights = &half.weights[class];
            let mut sum;
            if kept.has(index as u32) {
                sum = load(simd, &self.pieces[index]);
                for seen in &gone {
                    subtract(&mut sum, &weights[seen[piece] as usize % INPUTS]);
                }
                for seen in &come {
                    add(&mut sum, &weights[seen[piece] as usize % INPUTS]);
                }
            } else {
                let role = usize::from(piece >= input.movers);
                sum = load(simd, &half.footings[role][index * half.weights.len() + class]);
                for &seen in input.sightings(simd, piece, half.facings[role], &mut sightings) {
                    add(&mut sum, &weights[seen as usize % INPUTS]);
                }
            }
            self.pieces[index] = store(sum);
            add(&mut sum, &self.shared[class]);
            add(&mut sum, &weights[usize::from(input.threats[piece]) % INPUTS]);
            add(&mut sum, &weights[usize::from(input.exposures[piece]) % INPUTS]);
            visit(piece, sum);
        }
    }

    #[inline(always)]
    fn update_facts<S: Simd>(&mut self, simd: S, half: &HalfInUse, facts: &Facts) {
        for place in 0..facts.len().max(self.facts.len()) {
            // A fact that is missing stands for the input whose weights are 0.
            let old = usize::from(self.facts.get(place).copied().unwrap_or_default()) % INPUTS;
            let new = usize::from(facts.get(place).copied().unwrap_or_default()) % INPUTS;
            if old != new {
                for (shared, weights) in self.shared.iter_mut().zip(half.weights) {
                    let mut sum = load(simd, shared);
                    subtract(&mut sum, &weights[old]);
                    add(&mut sum, &weights[new]);
                    *shared = store(sum);
                }
            }
        }
        self.facts.clone_from(facts);
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, [first, second]: &UnitRows) -> Vectors<S> {
    [i16x16::load_array_ref(simd, &first.0), i16x16::load_array_ref(simd, &second.0)]
}

#[inline(always)]
pub fn store<S: Simd>([first, second]: Vectors<S>) -> UnitRows {
    [WeightRow(first.to_array()), WeightRow(second.to_array())]
}

#[inline(always)]
pub fn add<S: Simd>(sums: &mut Vectors<S>, rows: &UnitRows) {
    let [first, second] = load(sums[0].simd, rows);
    *sums = [sums[0] + first, sums[1] + second];
}

#[inline(always)]
fn subtract<S: Simd>(sums: &mut Vectors<S>, rows: &UnitRows) {
    let [first, second] = load(sums[0].simd, rows);
    *sums = [sums[0] - first, sums[1] - second];
}

//! Running the network, on the widest vectors that the processor has.

use fearless_simd::{Level, dispatch, i16x16, i32x8, prelude::*};

use super::inputs::{CLASSES, INPUTS, KINDS, NetworkInput, UNITS, classes, ground_inputs, step_output};
use super::layout::{self, INPUT_ONE, ORDER_ONE, VALUE_ONE};
use super::material::material;
use super::sums::{self, HalfInUse, RunningSums, UnitRows, Vectors};
use super::terrain::{Perspective, Terrain};
use super::{LANES, Network, WIDTH};
use crate::engine::search::{PIECE, Score};
use crate::rules::valleys::{ARMY_LIMIT, Bits, Position, Wide};
use crate::rules::{BySide, Direction, Side};

/// A step's prior is higher by this much when it is e times as likely to be the best.
const PRIOR_SCALE: i32 = 8_192;

/// The value's half of the network, or the order's, made ready for one battlefield.
struct Half<'n> {
    /// For each unit.
    weights: &'n [[UnitRows; INPUTS]],
    /// By square and then by unit: the sums of the inputs that depend only on where a side's piece stands.
    footings: BySide<Vec<UnitRows>>,
}

/// A network made ready for the positions of one search.
pub struct NetworkEvaluator<'n> {
    network: &'n Network,
    terrain: Terrain,
    facings: BySide<Perspective>,
    value: Half<'n>,
    order: Half<'n>,
    vectors: Level,
}

/// What one thread keeps of the positions that one [`NetworkEvaluator`] last saw, for each side to move.
pub struct NetworkMemory<B> {
    value: BySide<RunningSums<B>>,
    order: BySide<RunningSums<B>>,
    /// The last answer. It is written in place, since copying it would take 8% of a search's time.
    policy: Policy,
}

impl<B: Bits> Default for NetworkMemory<B> {
    fn default() -> Self {
        NetworkMemory { value: BySide::default(), order: BySide::default(), policy: Policy::NONE }
    }
}

/// How likely each step of each of the mover's pieces is to be the best move.
pub struct Policy {
    /// For each square's index, which of the mover's pieces stands there.
    pieces: [u8; Wide::CAPACITY as usize],
    steps: [[i32; LANES]; ARMY_LIMIT],
    outputs: [usize; 8],
}

impl Policy {
    /// All steps alike.
    pub const NONE: Policy = Policy { pieces: [0; _], steps: [[0; _]; _], outputs: [0; _] };

    #[inline(always)]
    fn of(&self, index: u32, output: usize) -> i32 {
        self.steps[usize::from(self.pieces[index as usize]) % ARMY_LIMIT][output % LANES]
    }

    #[inline(always)]
    pub fn alone(&self, index: u32, direction: Direction) -> i32 {
        self.of(index, self.outputs[direction as usize])
    }

    #[inline(always)]
    pub fn paired(&self, indices: [u32; 2], direction: Direction) -> i32 {
        let output = self.outputs[direction as usize] + LANES / 2;
        self.of(indices[0], output) + self.of(indices[1], output)
    }
}

impl<'n> NetworkEvaluator<'n> {
    pub fn new<B: Bits>(network: &'n Network, root: &Position<B>) -> Self {
        let (terrain, facings) = (Terrain::of(root), Perspective::of(root));
        let vectors = Level::new();
        let ground: Vec<u32> = root.field().ground.indices().collect();
        let half = |first_row: usize, units: usize| {
            let weights = &network.rows[first_row..].as_chunks().0.as_chunks().0[..units];
            let footings = BySide::from_fn(
                |side| dispatch!(vectors, simd => footings(simd, weights, &terrain, &ground, side, facings[side])),
            );
            Half { weights, footings }
        };
        let value = half(layout::value_inputs(0), UNITS);
        let order = half(layout::order_inputs(0), KINDS);
        NetworkEvaluator { network, terrain, facings, value, order, vectors }
    }

    /// The same evaluator, kept to the instructions that every processor of its family has.
    #[must_use]
    pub fn portable(self) -> Self {
        NetworkEvaluator { vectors: Level::baseline(), ..self }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The material and what the network adds to it, for the side to move.
    pub fn worth<B: Bits>(&self, position: &Position<B>, memory: &mut NetworkMemory<B>) -> Score {
        // The input is made in here too, where the processor's instructions for counting bits may be used.
        dispatch!(self.vectors, simd => {
            let input = NetworkInput::of(position, &self.terrain);
            let sums = &mut memory.value[position.to_move()];
            material(position, &input, &self.terrain) + self.value_on(simd, position, &input, sums)
        })
    }

    pub fn policy<'m, B: Bits>(&self, position: &Position<B>, memory: &'m mut NetworkMemory<B>) -> &'m Policy {
        let us = position.to_move();
        let NetworkMemory { order, policy, .. } = memory;
        policy.outputs = Direction::ALL.map(|direction| step_output(self.facings[us], direction, false));
        dispatch!(self.vectors, simd => self.policy_on(simd, position, &mut order[us], policy));
        policy
    }

    #[inline(always)]
    fn in_use<'a>(&'a self, half: &'a Half, us: Side) -> HalfInUse<'a> {
        HalfInUse {
            weights: half.weights,
            footings: [&half.footings[us], &half.footings[!us]],
            facings: [self.facings[us], self.facings[!us]],
            terrain: &self.terrain,
        }
    }

    #[inline(always)]
    fn value_on<S: Simd, B: Bits>(
        &self,
        simd: S,
        position: &Position<B>,
        input: &NetworkInput,
        sums: &mut RunningSums<B>,
    ) -> Score {
        let outputs: &[UnitRows] = &self.network.rows[layout::value_output(input.stage(), 0)..].as_chunks().0[..UNITS];
        let half = self.in_use(&self.value, position.to_move());
        let mut total = i32x8::splat(simd, 0);
        sums.update(
            simd,
            &half,
            input,
            classes(position),
            input.pieces,
            #[inline(always)]
            |piece, sum| total += weighed(sum, &outputs[usize::from(input.classes[piece])]),
        );
        for (unit, output) in outputs.iter().enumerate().skip(CLASSES) {
            total += weighed(sums.shared(simd, unit), output);
        }
        total.reduce_sum() / (SQUARED_ONE * VALUE_ONE / HEADROOM / PIECE)
    }

    #[inline(always)]
    fn policy_on<S: Simd, B: Bits>(
        &self,
        simd: S,
        position: &Position<B>,
        sums: &mut RunningSums<B>,
        policy: &mut Policy,
    ) {
        let input = NetworkInput::of(position, &self.terrain);
        sums.update(
            simd,
            &self.in_use(&self.order, position.to_move()),
            &input,
            classes(position),
            input.movers,
            #[inline(always)]
            |piece, sums| {
                let (mut alone, mut paired) = (i32x8::splat(simd, 0), i32x8::splat(simd, 0));
                let outputs = &self.network.rows[layout::order_outputs(input.classes[piece].into())..][..WIDTH * LANES];
                for (sum, rows) in sums.into_iter().zip(outputs.chunks_exact(LANES)) {
                    for (lane, row) in sum.clamp(0, INPUT_ONE).to_array().into_iter().zip(rows) {
                        let (low, high) = i16x16::load_array_ref(simd, &row.0).widening_mul(lane);
                        (alone, paired) = (alone + low, paired + high);
                    }
                }
                let shift = (i32::from(INPUT_ONE) * ORDER_ONE / PRIOR_SCALE).ilog2();
                policy.pieces[usize::from(input.indices[piece])] = piece as u8;
                (alone >> shift).combine(paired >> shift).store_array(&mut policy.steps[piece]);
            },
        );
    }
}

/// For each square and then each unit, the sum of the inputs that a side's piece has for standing there.
#[inline(always)]
fn footings<S: Simd>(
    simd: S,
    weights: &[[UnitRows; INPUTS]],
    terrain: &Terrain,
    ground: &[u32],
    side: Side,
    facing: Perspective,
) -> Vec<UnitRows> {
    let squares = ground.last().map_or(0, |&last| last as usize + 1);
    let mut footings = vec![UnitRows::default(); squares * weights.len()];
    let mut inputs = Vec::new();
    for &index in ground {
        inputs.clear();
        ground_inputs(terrain, &terrain.places[index as usize], side, facing, |input| inputs.push(input));
        for (footing, weights) in footings[index as usize * weights.len()..].iter_mut().zip(weights).take(CLASSES) {
            let mut sum = sums::load(simd, footing);
            for &input in &inputs {
                sums::add(&mut sum, &weights[input % INPUTS]);
            }
            *footing = sums::store(sum);
        }
    }
    footings
}

/// Each unit's share of the value is divided by this, so that the total of the largest armies cannot overflow.
const HEADROOM: i32 = 16;

/// A unit's share of the value, spread over eight lanes.
#[inline(always)]
fn weighed<S: Simd>(sums: Vectors<S>, output: &UnitRows) -> i32x8<S> {
    let [first, second] = sums::load(sums[0].simd, output);
    (squared(sums[0]).pairwise_dot_product(first) + squared(sums[1]).pairwise_dot_product(second)) >> HEADROOM.ilog2()
}

/// What [`squared`] makes of 1.
const SQUARED_ONE: i32 = 4_096;

/// Clips each sum to between 0 and 1, and squares it without leaving 16 bits.
#[inline(always)]
fn squared<S: Simd>(sums: i16x16<S>) -> i16x16<S> {
    let clipped = sums.clamp(0, INPUT_ONE - 3);
    (((clipped + 1) >> 1) * ((clipped + 2) >> 2)) >> 3
}

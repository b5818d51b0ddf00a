//! Running the network, on the widest vectors that the processor has.

use fearless_simd::{Level, dispatch, i16x16, i32x8, prelude::*};

use super::inputs::{CLASSES, INPUTS, KINDS, MOST_PIECES, NetworkInput, UNITS, ground_inputs, step_output};
use super::layout::{self, INPUT_ONE, ORDER_ONE, ORDER_WIDTH, VALUE_ONE};
use super::material::material;
use super::terrain::{Perspective, Terrain};
use super::{LANES, Network, WeightRow};
use crate::engine::search::{PIECE, Score};
use crate::rules::valleys::{ARMY_LIMIT, Bits, Position, Wide};
use crate::rules::{BySide, Direction, Side};

/// A step's prior is higher by this much when it is e times as likely to be the best.
const PRIOR_SCALE: i32 = 8_192;

/// The sums of the inputs that depend only on where a side's piece stands.
#[derive(Clone, Copy, Default)]
struct SquareSums {
    value: [WeightRow; CLASSES],
    order: [[WeightRow; ORDER_WIDTH]; KINDS],
}

/// A network made ready for the positions of one search.
pub struct NetworkEvaluator<'n> {
    network: &'n Network,
    terrain: Terrain,
    facings: BySide<Perspective>,
    /// By each square's index.
    footings: BySide<Vec<SquareSums>>,
    vectors: Level,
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
        let mut evaluator =
            NetworkEvaluator { network, terrain, facings, footings: BySide::default(), vectors: Level::new() };
        let ground: Vec<u32> = root.field().ground.indices().collect();
        evaluator.footings = BySide::from_fn(|side| evaluator.footings_of(side, &ground));
        evaluator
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
    pub fn worth<B: Bits>(&self, position: &Position<B>) -> Score {
        // The scene is made in here too, where the processor's instructions for counting bits may be used.
        dispatch!(self.vectors, simd => {
            let scene = NetworkInput::of(position, &self.terrain);
            material(position, &scene, &self.terrain) + self.value_on(simd, &scene, position.to_move())
        })
    }

    pub fn policy(&self, scene: &NetworkInput, us: Side) -> Policy {
        let outputs = Direction::ALL.map(|direction| step_output(self.facings[us], direction, false));
        let mut policy = Policy { outputs, ..Policy::NONE };
        dispatch!(self.vectors, simd => self.policy_on(simd, scene, us, &mut policy));
        policy
    }

    #[inline(always)]
    fn value_rows(&self, unit: usize) -> &[WeightRow] {
        &self.network.rows[layout::value_inputs(unit)..][..INPUTS]
    }

    #[inline(always)]
    fn order_rows(&self, kind: usize) -> &[[WeightRow; ORDER_WIDTH]] {
        &self.network.rows[layout::order_inputs(kind)..].as_chunks().0[..INPUTS]
    }

    fn footings_of(&self, side: Side, ground: &[u32]) -> Vec<SquareSums> {
        let mut footings = vec![SquareSums::default(); ground.last().map_or(0, |&last| last as usize + 1)];
        let add = |sum: &mut WeightRow, row: &WeightRow| {
            sum.0 = std::array::from_fn(|lane| sum.0[lane].wrapping_add(row.0[lane]))
        };
        for &index in ground {
            let (place, footing) = (&self.terrain.places[index as usize], &mut footings[index as usize]);
            ground_inputs(&self.terrain, place, side, self.facings[side], |input| {
                for (class, sum) in footing.value.iter_mut().enumerate() {
                    add(sum, &self.value_rows(class)[input]);
                }
                for (kind, sums) in footing.order.iter_mut().enumerate() {
                    for (sum, row) in sums.iter_mut().zip(&self.order_rows(kind)[input]) {
                        add(sum, row);
                    }
                }
            });
        }
        footings
    }

    #[inline(always)]
    fn value_on<S: Simd>(&self, simd: S, scene: &NetworkInput, us: Side) -> Score {
        let mut shared = [i16x16::splat(simd, 0); UNITS];
        let all_rows = &self.network.rows[..layout::value_inputs(UNITS)];
        for &fact in &scene.facts {
            for (unit, sum) in shared.iter_mut().enumerate() {
                *sum += load(simd, &all_rows[layout::value_inputs(unit) + usize::from(fact) % INPUTS]);
            }
        }
        let outputs = &self.network.rows[layout::value_output(scene.stage(), 0)..][..UNITS];
        let (mut total, mut inputs) = (i32x8::splat(simd, 0), [0; MOST_PIECES]);
        for unit in CLASSES..UNITS {
            total += squared(shared[unit]).pairwise_dot_product(load(simd, &outputs[unit]));
        }
        for piece in 0..scene.pieces {
            let (class, side) = (usize::from(scene.classes[piece]), if piece < scene.movers { us } else { !us });
            let rows = self.value_rows(class);
            let mut sum = shared[class]
                + load(simd, &self.footings[side][usize::from(scene.indices[piece])].value[class])
                + load(simd, &rows[usize::from(scene.threats[piece]) % INPUTS]);
            for &input in scene.sightings(simd, piece, self.facings[side], &mut inputs) {
                sum += load(simd, &rows[input as usize % INPUTS]);
            }
            total += squared(sum).pairwise_dot_product(load(simd, &outputs[class]));
        }
        // Each lane is scaled down first, since all eight together could overflow.
        (total >> 4).reduce_sum() / (SQUARED_ONE * VALUE_ONE / 16 / PIECE)
    }

    #[inline(always)]
    fn policy_on<S: Simd>(&self, simd: S, scene: &NetworkInput, us: Side, policy: &mut Policy) {
        let mut shared = [[i16x16::splat(simd, 0); ORDER_WIDTH]; KINDS];
        for (kind, sums) in shared.iter_mut().enumerate() {
            for &fact in &scene.facts {
                add_wide(sums, &self.order_rows(kind)[usize::from(fact) % INPUTS]);
            }
        }
        let mut inputs = [0; MOST_PIECES];
        for piece in 0..scene.movers {
            let (kind, index) = (usize::from(scene.classes[piece]), usize::from(scene.indices[piece]));
            let (rows, mut sums) = (self.order_rows(kind), shared[kind]);
            add_wide(&mut sums, &self.footings[us][index].order[kind]);
            add_wide(&mut sums, &rows[usize::from(scene.threats[piece]) % INPUTS]);
            for &input in scene.sightings(simd, piece, self.facings[us], &mut inputs) {
                add_wide(&mut sums, &rows[input as usize % INPUTS]);
            }
            let (mut alone, mut paired) = (i32x8::splat(simd, 0), i32x8::splat(simd, 0));
            let outputs = &self.network.rows[layout::order_outputs(kind)..][..ORDER_WIDTH * LANES];
            for (sum, rows) in sums.into_iter().zip(outputs.chunks_exact(LANES)) {
                for (lane, row) in sum.clamp(0, INPUT_ONE).to_array().into_iter().zip(rows) {
                    let (low, high) = load(simd, row).widening_mul(lane);
                    (alone, paired) = (alone + low, paired + high);
                }
            }
            let shift = (i32::from(INPUT_ONE) * ORDER_ONE / PRIOR_SCALE).ilog2();
            policy.pieces[index] = piece as u8;
            (alone >> shift).combine(paired >> shift).store_array(&mut policy.steps[piece]);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &WeightRow) -> i16x16<S> {
    i16x16::load_array_ref(simd, &row.0)
}

#[inline(always)]
fn add_wide<S: Simd>(sums: &mut [i16x16<S>; ORDER_WIDTH], rows: &[WeightRow; ORDER_WIDTH]) {
    for (sum, row) in sums.iter_mut().zip(rows) {
        *sum += load(sum.simd, row);
    }
}

/// What [`squared`] makes of 1.
const SQUARED_ONE: i32 = 4_096;

/// Clips each sum to between 0 and 1, and squares it without leaving 16 bits.
#[inline(always)]
fn squared<S: Simd>(sums: i16x16<S>) -> i16x16<S> {
    let clipped = sums.clamp(0, INPUT_ONE - 3);
    (((clipped + 1) >> 1) * ((clipped + 2) >> 2)) >> 3
}

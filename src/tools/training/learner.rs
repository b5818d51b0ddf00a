//! The network in floating point, and its training by gradient descent with Adam.
//!
//! The forward passes here mirror those that the engine makes in integers.

use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use rand::RngExt;

use super::examples::{Dataset, TrainingExample};
use super::features::Features;
use super::order_loss::{OrderLoss, StepTable};
use crate::engine::valleys::network::inputs::{CLASSES, INPUTS, KINDS, MOST_PIECES, UNITS, UNSEEN, biases};
use crate::engine::valleys::network::layout::{self, ROWS};
use crate::engine::valleys::network::terrain::{Perspective, Terrain};
use crate::engine::valleys::network::{LANES, Network, WIDTH, WeightRow};
use crate::engine::{Rng, Value};
use crate::rules::valleys::{ARMY_LIMIT, Move, Position, Slaying};
use crate::rules::{BySide, Game, Legs};

/// The examples in each step of descent.
const BATCH: usize = 2_048;
/// The learning rate at the start of a fit. It falls evenly to nothing.
const RATE: f32 = 0.002;
/// Each step shrinks every weight by this much times the rate, so that rare inputs stay modest.
const DECAY: f32 = 0.05;
/// Adam divides a gradient by no less than this, so that a rare input does not leap at each example that has it.
const LEAST_SPREAD: f32 = 0.1;
/// Adam's two rates of decay: for the mean of a weight's gradient, and for the mean of its square.
const BETAS: [f32; 2] = [0.9, 0.995];

/// A value beyond so many pieces is drawn back, by [`RESTRAINT`] for each piece more. Results say nothing of how
/// large a decisive lead is, so without this the values of dense armies grow until they drown all detail.
const LARGEST_LEAD: f32 = 5.0;
const RESTRAINT: f32 = 0.002;

/// In this share of the quiet turns, the value also learns to prefer the move that was played to a rival.
/// A result says little of the small differences between moves, which are what a search lives on.
const COMPARED: f64 = 0.2;
/// The weight of such a comparison beside a result, and the lead in pieces that makes its odds e to 1.
const COMPARISON_WEIGHT: f32 = 0.1;
const COMPARISON_SCALE: f32 = 0.25;

/// How well a network predicts some games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    /// The mean squared error in the expected result.
    pub error: f64,
    /// How often the move that was played is among the five that it would try first.
    pub in_first_five: f64,
}

/// One row of the network, in floating point.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct FloatRow([f32; LANES]);

/// A unit's sums, or their gradients.
type Sums<S> = [f32x16<S>; WIDTH];

/// The clipped sums of each of a position's [`units`].
type Activations<S> = [Sums<S>; MOST_PIECES + UNITS - CLASSES];

/// A network in training, with the state of its optimiser.
pub struct Learner {
    weights: Vec<FloatRow>,
    /// The gradient of the batch's loss.
    gradients: Vec<FloatRow>,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<[FloatRow; 2]>,
    steps: i32,
}

impl Learner {
    fn new(weights: Vec<FloatRow>) -> Learner {
        Learner {
            weights,
            gradients: vec![FloatRow::default(); ROWS],
            moments: vec![Default::default(); ROWS],
            steps: 0,
        }
    }

    /// A learner with small random weights for its inputs, and no weights for its outputs.
    pub fn untrained(rng: &mut Rng) -> Learner {
        let mut weights = vec![FloatRow::default(); ROWS];
        let values = (0..UNITS).map(layout::value_inputs);
        let orders = (0..KINDS).map(layout::order_inputs);
        for start in values.chain(orders) {
            for input in (0..INPUTS).filter(|&input| input != usize::from(UNSEEN)) {
                let centre = if biases().any(|bias| bias == input) { 0.3 } else { 0.0 };
                for row in &mut weights[start + input * WIDTH..][..WIDTH] {
                    row.0 = std::array::from_fn(|_| centre + rng.random_range(-0.03..0.03));
                }
            }
        }
        Learner::new(weights)
    }

    /// A learner that starts from a network's weights.
    pub fn of(network: &Network) -> Learner {
        let mut weights = Vec::new();
        for (index, row) in network.rows.iter().enumerate() {
            let (scale, _) = layout::scale_and_limit(index);
            weights.push(FloatRow(row.0.map(|weight| f32::from(weight) / scale)));
        }
        Learner::new(weights)
    }

    /// The network with these weights, rounded to integers.
    pub fn network(&self) -> Network {
        let mut rows = Vec::new();
        for (index, row) in self.weights.iter().enumerate() {
            let (scale, _) = layout::scale_and_limit(index);
            rows.push(WeightRow(row.0.map(|weight| (weight * scale).round() as i16)));
        }
        Network { rows }
    }

    /// Trains once on each example. `part` is the share of the whole fit that this is, which sets the learning rate.
    pub fn train(&mut self, dataset: &Dataset, part: Range<f32>, rng: &mut Rng) {
        let batches = dataset.examples.len().div_ceil(BATCH) as f32;
        for (number, batch) in dataset.examples.chunks(BATCH).enumerate() {
            for example in batch {
                let facings = Perspective::of(&example.position);
                let facings = if rng.random() { facings.map(Perspective::mirrored) } else { facings };
                let terrain = &dataset.terrains[example.terrain];
                let (_, order) = self.backpropagate(example, terrain, facings);
                if let Some(best) = example.best
                    && best.slaying == Slaying::None
                    && rng.random_bool(COMPARED)
                    && let Some(rival) = order.and_then(|order| order.rival(rng))
                {
                    let rival = Move { legs: rival, slaying: Slaying::None };
                    self.compare([best, rival].map(|chosen| example.position.play(chosen)), terrain, facings);
                }
            }
            let rate = RATE * (1.0 - part.start - (part.end - part.start) * number as f32 / batches);
            dispatch!(Level::new(), simd => self.descend(simd, rate));
        }
    }

    /// Measures the accuracy on a dataset, and learns nothing from it.
    pub fn validate(&mut self, dataset: &Dataset) -> Accuracy {
        let mut errors = Vec::new();
        let mut hits = Vec::new();
        for example in &dataset.examples {
            let terrain = &dataset.terrains[example.terrain];
            let (error, order) = self.backpropagate(example, terrain, Perspective::of(&example.position));
            errors.extend(error.map(|error| f64::from(error * error)));
            hits.extend(order.map(|order| f64::from(order.rank() < 5)));
        }
        self.gradients.fill(FloatRow::default());
        let mean = |samples: Vec<f64>| samples.iter().sum::<f64>() / samples.len().max(1) as f64;
        Accuracy { error: mean(errors), in_first_five: mean(hits) }
    }

    /// Adds an example's gradients to the batch's. Returns the error in its result, and how it orders its moves.
    fn backpropagate(
        &mut self,
        example: &TrainingExample,
        terrain: &Terrain,
        facings: BySide<Perspective>,
    ) -> (Option<f32>, Option<OrderLoss>) {
        dispatch!(Level::new(), simd => {
            let features = Features::of(simd, &example.position, terrain, facings);
            let mut error = None;
            let mut order = None;
            if let Some(result) = example.result {
                // The loss is the cross-entropy of the expected result.
                let (value, activations) = self.value(simd, &features);
                let miss = Value::About(value).expectation() - result;
                let excess = value - value.clamp(-LARGEST_LEAD, LARGEST_LEAD);
                self.backpropagate_value(simd, &features, &activations, miss + RESTRAINT * excess);
                error = Some(miss);
            }
            if let Some(best) = example.best {
                order = Some(self.backpropagate_order(simd, &features, &example.position, best.legs));
            }
            (error, order)
        })
    }

    /// Adds the gradients that make the first position the worse of the two for the side to move.
    fn compare(&mut self, positions: [Position; 2], terrain: &Terrain, facings: BySide<Perspective>) {
        if positions.iter().any(|position| position.outcome().is_some()) {
            return;
        }
        dispatch!(Level::new(), simd => {
            let worse = Features::of(simd, &positions[0], terrain, facings);
            let better = Features::of(simd, &positions[1], terrain, facings);
            let (low, worse_activations) = self.value(simd, &worse);
            let (high, better_activations) = self.value(simd, &better);
            let slope = COMPARISON_WEIGHT / (1.0 + ((high - low) / COMPARISON_SCALE).exp());
            self.backpropagate_value(simd, &worse, &worse_activations, slope);
            self.backpropagate_value(simd, &better, &better_activations, -slope);
        });
    }

    /// The sum of the rows for some inputs, of the unit whose rows begin at `start`.
    #[inline(always)]
    fn sum<S: Simd>(&self, mut sums: Sums<S>, start: usize, inputs: &[u16]) -> Sums<S> {
        let weights = &self.weights[start..].as_chunks::<WIDTH>().0[..INPUTS];
        for &input in inputs {
            for (sum, row) in sums.iter_mut().zip(&weights[usize::from(input) % INPUTS]) {
                *sum += load(sum.simd, row);
            }
        }
        sums
    }

    /// Adds a gradient to each of the rows that [`Self::sum`] adds up.
    #[inline(always)]
    fn add_gradient<S: Simd>(&mut self, gradient: Sums<S>, start: usize, inputs: &[u16]) {
        let gradients = &mut self.gradients[start..].as_chunks_mut::<WIDTH>().0[..INPUTS];
        for &input in inputs {
            for (row, part) in gradients[usize::from(input) % INPUTS].iter_mut().zip(gradient) {
                add(row, part);
            }
        }
    }

    /// The forward pass for the value, in pieces.
    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, features: &Features) -> (f32, Activations<S>) {
        let scene = &features.scene;
        let zeros = [f32x16::splat(simd, 0.0); WIDTH];
        let mut shared = [zeros; UNITS];
        for (unit, sums) in shared.iter_mut().enumerate() {
            *sums = self.sum(zeros, layout::value_inputs(unit), &scene.facts);
        }
        let mut clipped = [zeros; MOST_PIECES + UNITS - CLASSES];
        let mut total = f32x16::splat(simd, 0.0);
        for ((unit, inputs), clipped) in units(features).zip(&mut clipped) {
            *clipped = self.sum(shared[unit], layout::value_inputs(unit), inputs);
            for (sum, output) in clipped.iter_mut().zip(layout::value_output(scene.stage(), unit)..) {
                *sum = sum.max(0.0).min(1.0);
                total += *sum * *sum * load(simd, &self.weights[output]);
            }
        }
        (features.material + total.to_array().iter().sum::<f32>(), clipped)
    }

    /// The backward pass for the value. `slope` is the gradient of the loss at the value.
    #[inline(always)]
    fn backpropagate_value<S: Simd>(&mut self, simd: S, features: &Features, clipped: &Activations<S>, slope: f32) {
        let scene = &features.scene;
        let zeros = [f32x16::splat(simd, 0.0); WIDTH];
        let mut shared_gradients = [zeros; UNITS];
        for ((unit, inputs), clipped) in units(features).zip(clipped) {
            let mut gradient = zeros;
            for (half, &clipped) in clipped.iter().enumerate() {
                let output = layout::value_output(scene.stage(), unit) + half;
                gradient[half] = unless_clipped(clipped, clipped * load(simd, &self.weights[output]) * (2.0 * slope));
                add(&mut self.gradients[output], clipped * clipped * slope);
                shared_gradients[unit][half] += gradient[half];
            }
            self.add_gradient(gradient, layout::value_inputs(unit), inputs);
        }
        for (unit, gradient) in shared_gradients.into_iter().enumerate() {
            self.add_gradient(gradient, layout::value_inputs(unit), &scene.facts);
        }
    }

    /// The forward and backward pass for the order of moves.
    #[inline(always)]
    fn backpropagate_order<S: Simd>(
        &mut self,
        simd: S,
        features: &Features,
        position: &Position,
        best: Legs,
    ) -> OrderLoss {
        let scene = &features.scene;
        let zeros = [f32x16::splat(simd, 0.0); WIDTH];
        let mut shared = [zeros; KINDS];
        for (kind, sums) in shared.iter_mut().enumerate() {
            *sums = self.sum(zeros, layout::order_inputs(kind), &scene.facts);
        }
        let mut clipped = [zeros; ARMY_LIMIT];
        let mut scores = StepTable::default();
        for piece in 0..scene.movers {
            let (kind, inputs) = features.piece(piece);
            clipped[piece] = self.sum(shared[kind], layout::order_inputs(kind), inputs);
            let mut score = f32x16::splat(simd, 0.0);
            for (half, clipped) in clipped[piece].iter_mut().enumerate() {
                *clipped = clipped.max(0.0).min(1.0);
                for (lane, row) in clipped.to_array().into_iter().zip(layout::order_outputs(kind) + half * LANES..) {
                    score += load(simd, &self.weights[row]) * lane;
                }
            }
            scores[piece] = score.to_array();
        }
        let loss = OrderLoss::of(position, features, &scores, best);
        let errors = loss.gradient();

        let mut shared_gradients = [zeros; KINDS];
        for piece in 0..scene.movers {
            let (kind, inputs) = features.piece(piece);
            let error = f32x16::load_array_ref(simd, &errors[piece]);
            let mut gradient = zeros;
            for (half, clipped) in clipped[piece].into_iter().enumerate() {
                let mut slopes = FloatRow::default();
                let rows = layout::order_outputs(kind) + half * LANES..;
                for ((slope, lane), row) in slopes.0.iter_mut().zip(clipped.to_array()).zip(rows) {
                    *slope = (load(simd, &self.weights[row]) * error).reduce_sum();
                    add(&mut self.gradients[row], error * lane);
                }
                gradient[half] = unless_clipped(clipped, load(simd, &slopes));
                shared_gradients[kind][half] += gradient[half];
            }
            self.add_gradient(gradient, layout::order_inputs(kind), inputs);
        }
        for (kind, gradient) in shared_gradients.into_iter().enumerate() {
            self.add_gradient(gradient, layout::order_inputs(kind), &scene.facts);
        }
        loss
    }

    /// One step of Adam, with weight decay.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, rate: f32) {
        self.steps += 1;
        let correction = BETAS.map(|beta| 1.0 - beta.powi(self.steps));
        for (row, [mean, square]) in self.moments.iter_mut().enumerate() {
            // A trace of gradient keeps the means of unused inputs from dwindling into slow subnormal numbers.
            let gradient = load(simd, &std::mem::take(&mut self.gradients[row])) + 1e-12;
            *mean = FloatRow((load(simd, mean) * BETAS[0] + gradient * (1.0 - BETAS[0])).to_array());
            *square = FloatRow((load(simd, square) * BETAS[1] + gradient * gradient * (1.0 - BETAS[1])).to_array());
            let spread = (load(simd, square) * (1.0 / correction[1])).sqrt() + LEAST_SPREAD;
            let step = load(simd, mean) * (rate / correction[0]) / spread;
            let weight = load(simd, &self.weights[row]);
            let (_, limit) = layout::scale_and_limit(row);
            self.weights[row] = FloatRow((weight * (1.0 - rate * DECAY) - step).max(-limit).min(limit).to_array());
        }
    }
}

/// The units that give the value, each with its own inputs. Each piece has one, and a few more see only the facts.
#[inline(always)]
fn units(features: &Features) -> impl Iterator<Item = (usize, &[u16])> {
    let whole_battle = (CLASSES..UNITS).map(|unit| (unit, &[][..]));
    (0..features.scene.pieces).map(|piece| features.piece(piece)).chain(whole_battle)
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &FloatRow) -> f32x16<S> {
    f32x16::load_array_ref(simd, &lanes.0)
}

#[inline(always)]
fn add<S: Simd>(lanes: &mut FloatRow, more: f32x16<S>) {
    lanes.0 = (load(more.simd, lanes) + more).to_array();
}

/// The gradient, with zero in each lane whose sum was clipped.
#[inline(always)]
fn unless_clipped<S: Simd>(clipped: f32x16<S>, gradient: f32x16<S>) -> f32x16<S> {
    (clipped.simd_gt(0.0) & clipped.simd_lt(1.0)).select(gradient, f32x16::splat(gradient.simd, 0.0))
}

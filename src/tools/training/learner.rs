//! The network in floating point, and its training by gradient descent with Adam.
//!
//! The forward passes here mirror those that the engine makes in integers.

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use rand::RngExt;

use super::examples::{Dataset, TrainingExample};
use crate::engine::search::PIECE;
use crate::engine::valleys::network::inputs::{
    CLASSES, INPUTS, KINDS, MOST_PIECES, NetworkInput, UNITS, UNSEEN, biases, ground_inputs, step_output,
};
use crate::engine::valleys::network::layout::{self, ORDER_WIDTH, ROWS};
use crate::engine::valleys::network::material::material;
use crate::engine::valleys::network::terrain::{Perspective, Terrain};
use crate::engine::valleys::network::{LANES, Network, WeightRow};
use crate::engine::{Rng, Value};
use crate::rules::valleys::{ARMY_LIMIT, Bits, Gait, Mask};
use crate::rules::{BySide, Legs};

/// The examples in each step of descent.
const BATCH: usize = 512;
/// The learning rate at the start of a fit. It falls evenly to nothing.
const RATE: f32 = 0.002;
/// Each step shrinks every weight by this much times the rate, so that rare inputs stay modest.
const DECAY: f32 = 0.5;
/// Adam's two rates of decay: for the mean of a weight's gradient, and for the mean of its square.
const BETAS: [f32; 2] = [0.9, 0.995];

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

/// A network in training, with the state of its optimiser.
pub struct Learner {
    weights: Vec<FloatRow>,
    /// The gradient of the batch's loss.
    gradients: Vec<FloatRow>,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<[FloatRow; 2]>,
    steps: i32,
}

/// An example's position as the network sees it.
struct Features {
    scene: NetworkInput,
    facing: Perspective,
    /// The active inputs of all the pieces, one piece after another.
    inputs: Vec<u16>,
    /// For each piece, where its inputs lie in `inputs`.
    spans: Vec<Range<usize>>,
}

impl Features {
    #[inline(always)]
    fn of<S: Simd>(simd: S, example: &TrainingExample, terrain: &Terrain, facings: BySide<Perspective>) -> Features {
        let scene = NetworkInput::of(&example.position, terrain);
        let us = example.position.to_move();
        let mut inputs = Vec::with_capacity(scene.pieces * 64);
        let mut spans = Vec::with_capacity(scene.pieces);
        let mut sightings = [0; MOST_PIECES];
        // The mover's pieces come first. The enemy's are needed only for the value.
        let pieces = if example.result.is_some() { scene.pieces } else { scene.movers };
        for piece in 0..pieces {
            let side = if piece < scene.movers { us } else { !us };
            let start = inputs.len();
            let seen = scene.sightings(simd, piece, facings[side], &mut sightings);
            inputs.extend(seen.iter().map(|&input| input as u16).filter(|&input| input != UNSEEN));
            inputs.push(scene.threats[piece]);
            let place = &terrain.places[usize::from(scene.indices[piece])];
            ground_inputs(terrain, place, side, facings[side], |input| inputs.push(input as u16));
            spans.push(start..inputs.len());
        }
        Features { scene, facing: facings[us], inputs, spans }
    }

    /// A piece's class and its own inputs.
    #[inline(always)]
    fn piece(&self, piece: usize) -> (usize, &[u16]) {
        (self.scene.classes[piece].into(), &self.inputs[self.spans[piece].clone()])
    }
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
        let values = (0..UNITS).map(|unit| (layout::value_inputs(unit), 1));
        let orders = (0..KINDS).map(|kind| (layout::order_inputs(kind), ORDER_WIDTH));
        for (start, width) in values.chain(orders) {
            for input in (0..INPUTS).filter(|&input| input != usize::from(UNSEEN)) {
                let centre = if biases().any(|bias| bias == input) { 0.3 } else { 0.0 };
                for row in &mut weights[start + input * width..][..width] {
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
                self.backpropagate(example, &dataset.terrains[example.terrain], facings);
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
            let (error, rank) = self.backpropagate(example, terrain, Perspective::of(&example.position));
            errors.extend(error.map(|error| f64::from(error * error)));
            hits.extend(rank.map(|rank| f64::from(rank < 5)));
        }
        self.gradients.fill(FloatRow::default());
        let mean = |samples: Vec<f64>| samples.iter().sum::<f64>() / samples.len().max(1) as f64;
        Accuracy { error: mean(errors), in_first_five: mean(hits) }
    }

    /// Adds an example's gradients to the batch's. Returns the error in its result, and how many other moves
    /// scored at least as much as its best.
    fn backpropagate(
        &mut self,
        example: &TrainingExample,
        terrain: &Terrain,
        facings: BySide<Perspective>,
    ) -> (Option<f32>, Option<usize>) {
        dispatch!(Level::new(), simd => {
            let features = Features::of(simd, example, terrain, facings);
            let mut error = None;
            let mut rank = None;
            if let Some(result) = example.result {
                let material = material(&example.position, &features.scene, terrain) as f32 / PIECE as f32;
                error = Some(self.backpropagate_value(simd, &features, material, result));
            }
            if let Some(best) = example.best {
                rank = Some(self.backpropagate_order(simd, &features, example, best));
            }
            (error, rank)
        })
    }

    /// The sum of the rows for some inputs, which lie `width` apart from `start` on.
    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, start: usize, width: usize, inputs: &[u16]) -> f32x16<S> {
        let mut sum = f32x16::splat(simd, 0.0);
        for &input in inputs {
            sum += load(simd, &self.weights[start + width * usize::from(input)]);
        }
        sum
    }

    /// Adds a gradient to each of the rows that [`Self::sum`] adds up.
    #[inline(always)]
    fn add_gradient<S: Simd>(&mut self, gradient: f32x16<S>, start: usize, width: usize, inputs: &[u16]) {
        for &input in inputs {
            add(&mut self.gradients[start + width * usize::from(input)], gradient);
        }
    }

    /// The forward and backward pass for the value. Returns the error in the expected result, whose
    /// cross-entropy is the loss.
    #[inline(always)]
    fn backpropagate_value<S: Simd>(&mut self, simd: S, features: &Features, material: f32, result: f32) -> f32 {
        let scene = &features.scene;
        let zero = f32x16::splat(simd, 0.0);
        let mut shared = [zero; UNITS];
        for (unit, sum) in shared.iter_mut().enumerate() {
            *sum = self.sum(simd, layout::value_inputs(unit), 1, &scene.facts);
        }
        // Each piece has a unit. A few more units see only the facts of the whole battle.
        let whole_battle = (CLASSES..UNITS).map(|unit| (unit, &[][..]));
        let units = (0..scene.pieces).map(|piece| features.piece(piece)).chain(whole_battle);
        let mut clipped = [zero; MOST_PIECES + UNITS - CLASSES];
        let mut total = zero;
        for ((unit, inputs), clipped) in units.clone().zip(&mut clipped) {
            *clipped = (shared[unit] + self.sum(simd, layout::value_inputs(unit), 1, inputs)).max(0.0).min(1.0);
            total += *clipped * *clipped * load(simd, &self.weights[layout::value_output(scene.stage(), unit)]);
        }
        let error = Value::About(material + total.to_array().iter().sum::<f32>()).expectation() - result;

        let mut shared_gradients = [zero; UNITS];
        for ((unit, inputs), clipped) in units.zip(clipped) {
            let output = layout::value_output(scene.stage(), unit);
            let gradient = unless_clipped(clipped, clipped * load(simd, &self.weights[output]) * (2.0 * error));
            add(&mut self.gradients[output], clipped * clipped * error);
            self.add_gradient(gradient, layout::value_inputs(unit), 1, inputs);
            shared_gradients[unit] += gradient;
        }
        for (unit, gradient) in shared_gradients.into_iter().enumerate() {
            self.add_gradient(gradient, layout::value_inputs(unit), 1, &scene.facts);
        }
        error
    }

    /// The forward and backward pass for the order of moves. Returns how many other moves scored at least as
    /// much as `best`. The loss is the cross-entropy of a softmax over the moves that occupy nothing.
    #[inline(always)]
    fn backpropagate_order<S: Simd>(
        &mut self,
        simd: S,
        features: &Features,
        example: &TrainingExample,
        best: Legs,
    ) -> usize {
        let scene = &features.scene;
        let zero = f32x16::splat(simd, 0.0);
        let mut clipped = [[zero; ORDER_WIDTH]; ARMY_LIMIT];
        let mut scores = [FloatRow::default(); ARMY_LIMIT];
        for piece in 0..scene.movers {
            let (kind, inputs) = features.piece(piece);
            for (half, clipped) in clipped[piece].iter_mut().enumerate() {
                let start = layout::order_inputs(kind) + half;
                let sum = self.sum(simd, start, ORDER_WIDTH, inputs) + self.sum(simd, start, ORDER_WIDTH, &scene.facts);
                *clipped = sum.max(0.0).min(1.0);
                let mut score = zero;
                for (lane, row) in clipped.to_array().into_iter().zip(layout::order_outputs(kind) + half * LANES..) {
                    score += load(simd, &self.weights[row]) * lane;
                }
                add(&mut scores[piece], score);
            }
        }
        let (errors, rank) = step_errors(features, example, best, &scores);
        for piece in 0..scene.movers {
            let (kind, inputs) = features.piece(piece);
            let error = load(simd, &errors[piece]);
            for (half, clipped) in clipped[piece].into_iter().enumerate() {
                let mut gradient = FloatRow::default();
                for (lane, row) in (layout::order_outputs(kind) + half * LANES..).take(LANES).enumerate() {
                    gradient.0[lane] = (load(simd, &self.weights[row]) * error).reduce_sum();
                    add(&mut self.gradients[row], error * clipped[lane]);
                }
                let gradient = unless_clipped(clipped, load(simd, &gradient));
                let start = layout::order_inputs(kind) + half;
                self.add_gradient(gradient, start, ORDER_WIDTH, inputs);
                self.add_gradient(gradient, start, ORDER_WIDTH, &scene.facts);
            }
        }
        rank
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
            let spread = (load(simd, square) * (1.0 / correction[1])).sqrt() + 1e-2;
            let step = load(simd, mean) * (rate / correction[0]) / spread;
            let weight = load(simd, &self.weights[row]);
            let (_, limit) = layout::scale_and_limit(row);
            self.weights[row] = FloatRow((weight * (1.0 - rate * DECAY) - step).max(-limit).min(limit).to_array());
        }
    }
}

/// The gradient of the loss at each piece's score for each step, and how many other moves score as much as `best`.
fn step_errors(
    features: &Features,
    example: &TrainingExample,
    best: Legs,
    scores: &[FloatRow],
) -> ([FloatRow; ARMY_LIMIT], usize) {
    struct ScoredMove {
        pieces: [Option<usize>; 2],
        output: usize,
        odds: f32,
        is_best: bool,
    }
    let position = &example.position;
    let field = position.field();
    let movers = &features.scene.indices[..features.scene.movers];
    let piece = |square| movers.binary_search(&(field.index(square) as u16)).ok();
    let unoccupied = field.area & !position.army(!position.to_move());
    let mut moves = Vec::with_capacity(128);
    let _ = position.for_each_group::<()>(
        Mask { alone_onto: unoccupied, paired_onto: unoccupied, ..Mask::all() },
        |group| {
            let output = step_output(features.facing, group.direction, matches!(group.gait, Gait::Paired(_)));
            for legs in group.movers.indices().map(|index| group.step(index).legs(field)) {
                let pieces = [0, 1].map(|leg| piece(legs.get(leg)?.from));
                let score: f32 = pieces.iter().flatten().map(|&piece| scores[piece].0[output]).sum();
                moves.push(ScoredMove { pieces, output, odds: score.clamp(-30.0, 30.0).exp(), is_best: legs == best });
            }
            ControlFlow::Continue(())
        },
    );
    let total: f32 = moves.iter().map(|it| it.odds).sum();
    let mut errors = [FloatRow::default(); ARMY_LIMIT];
    for candidate in &moves {
        for &piece in candidate.pieces.iter().flatten() {
            errors[piece].0[candidate.output] += candidate.odds / total - f32::from(candidate.is_best);
        }
    }
    let best_odds = moves.iter().find(|it| it.is_best).map_or(0.0, |it| it.odds);
    let rank = moves.iter().filter(|it| !it.is_best && it.odds >= best_odds).count();
    (errors, rank)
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

//! The network in floating point, and gradient descent on it.

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use rand::RngExt;

use super::Accuracy;
use super::lesson::{Course, Lesson};
use crate::engine::search::PIECE;
use crate::engine::valleys::material::material;
use crate::engine::valleys::network::inputs::{
    CLASSES, INPUTS, KINDS, MOST_PIECES, Scene, UNITS, UNSEEN, biases, ground_inputs, step_output,
};
use crate::engine::valleys::network::layout::{self, ORDER_WIDTH, ROWS};
use crate::engine::valleys::network::terrain::{Facing, Terrain};
use crate::engine::valleys::network::{LANES, Network, Row};
use crate::engine::{Rng, Value};
use crate::rules::valleys::{ARMY_LIMIT, Bits, Mask};
use crate::rules::{BySide, Legs};

const BATCH: usize = 512;
/// The learning rate at the start of a fit. It falls evenly to nothing.
const RATE: f32 = 0.002;
/// Each step shrinks every weight by this much times the rate, so that rare inputs stay modest.
const DECAY: f32 = 0.5;
/// How slowly Adam forgets a weight's slope, and its square.
const MEMORY: [f32; 2] = [0.9, 0.995];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

pub struct Learner {
    weights: Vec<Lanes>,
    /// The slope of the batch's loss.
    slopes: Vec<Lanes>,
    /// Adam's running means of each slope and of its square.
    moments: Vec<[Lanes; 2]>,
    steps: i32,
}

/// A lesson's position, with each piece's own inputs listed.
struct Sheet {
    scene: Scene,
    facing: Facing,
    inputs: Vec<u16>,
    spans: Vec<Range<usize>>,
}

impl Sheet {
    #[inline(always)]
    fn of<S: Simd>(simd: S, lesson: &Lesson, terrain: &Terrain, facings: BySide<Facing>) -> Sheet {
        let (scene, us) = (Scene::of(&lesson.position, terrain), lesson.position.to_move());
        let (mut inputs, mut spans) = (Vec::with_capacity(scene.pieces * 64), Vec::with_capacity(scene.pieces));
        let mut sightings = [0; MOST_PIECES];
        for piece in 0..if lesson.result.is_some() { scene.pieces } else { scene.movers } {
            let (side, start) = (if piece < scene.movers { us } else { !us }, inputs.len());
            let seen = scene.sightings(simd, piece, facings[side], &mut sightings);
            inputs.extend(seen.iter().map(|&input| input as u16).filter(|&input| input != UNSEEN));
            inputs.push(scene.threats[piece]);
            let place = &terrain.places[usize::from(scene.indices[piece])];
            ground_inputs(terrain, place, side, facings[side], |input| inputs.push(input as u16));
            spans.push(start..inputs.len());
        }
        Sheet { scene, facing: facings[us], inputs, spans }
    }

    /// A piece's class and its own inputs.
    #[inline(always)]
    fn piece(&self, piece: usize) -> (usize, &[u16]) {
        (self.scene.classes[piece].into(), &self.inputs[self.spans[piece].clone()])
    }
}

impl Learner {
    fn new(weights: Vec<Lanes>) -> Learner {
        Learner { weights, slopes: vec![Lanes::default(); ROWS], moments: vec![Default::default(); ROWS], steps: 0 }
    }

    pub fn untrained(rng: &mut Rng) -> Learner {
        let mut weights = vec![Lanes::default(); ROWS];
        let values = (0..UNITS).map(|unit| (layout::value_inputs(unit), 1));
        for (start, width) in values.chain((0..KINDS).map(|kind| (layout::order_inputs(kind), ORDER_WIDTH))) {
            for input in (0..INPUTS).filter(|&input| input != usize::from(UNSEEN)) {
                let centre = if biases().any(|bias| bias == input) { 0.3 } else { 0.0 };
                for row in &mut weights[start + input * width..][..width] {
                    row.0 = std::array::from_fn(|_| centre + rng.random_range(-0.03..0.03));
                }
            }
        }
        Learner::new(weights)
    }

    pub fn of(network: &Network) -> Learner {
        let lanes =
            |(index, row): (usize, &Row)| Lanes(row.0.map(|it| f32::from(it) / layout::scale_and_limit(index).0));
        Learner::new(network.rows.iter().enumerate().map(lanes).collect())
    }

    /// The weights, rounded to integers.
    pub fn network(&self) -> Network {
        let row = |(index, lanes): (usize, &Lanes)| {
            Row(lanes.0.map(|it| (it * layout::scale_and_limit(index).0).round() as i16))
        };
        Network { rows: self.weights.iter().enumerate().map(row).collect() }
    }

    /// Goes through a course, which takes up this part of the whole fit.
    pub fn study(&mut self, course: &Course, part: Range<f32>, rng: &mut Rng) {
        let batches = course.lessons.len().div_ceil(BATCH) as f32;
        for (number, batch) in course.lessons.chunks(BATCH).enumerate() {
            for lesson in batch {
                let facings = Facing::of(&lesson.position);
                let facings = if rng.random() { facings.map(Facing::mirrored) } else { facings };
                self.attempt(lesson, &course.terrains[lesson.terrain], facings);
            }
            let rate = RATE * (1.0 - part.start - (part.end - part.start) * number as f32 / batches);
            dispatch!(Level::new(), simd => self.descend(simd, rate));
        }
    }

    pub fn examine(&mut self, course: &Course) -> Accuracy {
        let (mut errors, mut hits) = (Vec::new(), Vec::new());
        for lesson in &course.lessons {
            let (error, rank) = self.attempt(lesson, &course.terrains[lesson.terrain], Facing::of(&lesson.position));
            errors.extend(error.map(|error| f64::from(error * error)));
            hits.extend(rank.map(|rank| f64::from(rank < 5)));
        }
        self.slopes.fill(Lanes::default());
        let mean = |samples: Vec<f64>| samples.iter().sum::<f64>() / samples.len().max(1) as f64;
        Accuracy { error: mean(errors), in_first_five: mean(hits) }
    }

    /// Adds a lesson's slopes to the batch's. Returns the error in its result, and how many moves
    /// were thought as good as its best or better.
    fn attempt(&mut self, lesson: &Lesson, terrain: &Terrain, facings: BySide<Facing>) -> (Option<f32>, Option<usize>) {
        dispatch!(Level::new(), simd => {
            let sheet = Sheet::of(simd, lesson, terrain, facings);
            let (mut error, mut rank) = (None, None);
            if let Some(result) = lesson.result {
                let material = material(&lesson.position, &sheet.scene, terrain) as f32 / PIECE as f32;
                error = Some(self.attempt_value(simd, &sheet, material, result));
            }
            if let Some(best) = lesson.best {
                rank = Some(self.attempt_order(simd, &sheet, lesson, best));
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

    /// The reverse of [`Self::sum`].
    #[inline(always)]
    fn blame<S: Simd>(&mut self, slope: f32x16<S>, start: usize, width: usize, inputs: &[u16]) {
        for &input in inputs {
            add(&mut self.slopes[start + width * usize::from(input)], slope);
        }
    }

    /// The loss is the cross-entropy of the expected result.
    #[inline(always)]
    fn attempt_value<S: Simd>(&mut self, simd: S, sheet: &Sheet, material: f32, result: f32) -> f32 {
        let (scene, zero) = (&sheet.scene, f32x16::splat(simd, 0.0));
        let mut shared = [zero; UNITS];
        for (unit, sum) in shared.iter_mut().enumerate() {
            *sum = self.sum(simd, layout::value_inputs(unit), 1, &scene.facts);
        }
        let onlookers = (CLASSES..UNITS).map(|unit| (unit, &[][..]));
        let units = (0..scene.pieces).map(|piece| sheet.piece(piece)).chain(onlookers);
        let (mut clipped, mut total) = ([zero; MOST_PIECES + UNITS - CLASSES], zero);
        for ((unit, inputs), clipped) in units.clone().zip(&mut clipped) {
            *clipped = (shared[unit] + self.sum(simd, layout::value_inputs(unit), 1, inputs)).max(0.0).min(1.0);
            total += *clipped * *clipped * load(simd, &self.weights[layout::value_output(scene.stage(), unit)]);
        }
        let error = Value::About(material + total.to_array().iter().sum::<f32>()).expectation() - result;
        let mut shared = [zero; UNITS];
        for ((unit, inputs), clipped) in units.zip(clipped) {
            let output = layout::value_output(scene.stage(), unit);
            let slope = unless_clipped(clipped, clipped * load(simd, &self.weights[output]) * (2.0 * error));
            add(&mut self.slopes[output], clipped * clipped * error);
            self.blame(slope, layout::value_inputs(unit), 1, inputs);
            shared[unit] += slope;
        }
        for (unit, slope) in shared.into_iter().enumerate() {
            self.blame(slope, layout::value_inputs(unit), 1, &scene.facts);
        }
        error
    }

    /// The loss is the cross-entropy of a softmax over the moves that occupy nothing.
    #[inline(always)]
    fn attempt_order<S: Simd>(&mut self, simd: S, sheet: &Sheet, lesson: &Lesson, best: Legs) -> usize {
        let (scene, zero) = (&sheet.scene, f32x16::splat(simd, 0.0));
        let (mut clipped, mut scores) = ([[zero; ORDER_WIDTH]; ARMY_LIMIT], [Lanes::default(); ARMY_LIMIT]);
        for piece in 0..scene.movers {
            let (kind, inputs) = sheet.piece(piece);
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
        let (errors, rank) = step_errors(sheet, lesson, best, &scores);
        for piece in 0..scene.movers {
            let ((kind, inputs), error) = (sheet.piece(piece), load(simd, &errors[piece]));
            for (half, clipped) in clipped[piece].into_iter().enumerate() {
                let mut slope = Lanes::default();
                for (lane, row) in (layout::order_outputs(kind) + half * LANES..).take(LANES).enumerate() {
                    slope.0[lane] = (load(simd, &self.weights[row]) * error).reduce_sum();
                    add(&mut self.slopes[row], error * clipped[lane]);
                }
                let (slope, start) = (unless_clipped(clipped, load(simd, &slope)), layout::order_inputs(kind) + half);
                self.blame(slope, start, ORDER_WIDTH, inputs);
                self.blame(slope, start, ORDER_WIDTH, &scene.facts);
            }
        }
        rank
    }

    /// One step of Adam, with weight decay.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, rate: f32) {
        self.steps += 1;
        let warmth = MEMORY.map(|memory| 1.0 - memory.powi(self.steps));
        for (row, [mean, square]) in self.moments.iter_mut().enumerate() {
            // A trace of slope keeps the means of unused inputs from dwindling into slow subnormal numbers.
            let slope = load(simd, &std::mem::take(&mut self.slopes[row])) + 1e-12;
            *mean = Lanes((load(simd, mean) * MEMORY[0] + slope * (1.0 - MEMORY[0])).to_array());
            *square = Lanes((load(simd, square) * MEMORY[1] + slope * slope * (1.0 - MEMORY[1])).to_array());
            let step = load(simd, mean) * (rate / warmth[0]) / ((load(simd, square) * (1.0 / warmth[1])).sqrt() + 1e-2);
            let (weight, (_, limit)) = (load(simd, &self.weights[row]), layout::scale_and_limit(row));
            self.weights[row] = Lanes((weight * (1.0 - rate * DECAY) - step).max(-limit).min(limit).to_array());
        }
    }
}

/// The slope of the loss at each piece's score for each step, and how many other moves score as much as `best`.
fn step_errors(sheet: &Sheet, lesson: &Lesson, best: Legs, scores: &[Lanes]) -> ([Lanes; ARMY_LIMIT], usize) {
    struct Candidate {
        pieces: [Option<usize>; 2],
        output: usize,
        odds: f32,
        is_best: bool,
    }
    let (position, field) = (&lesson.position, lesson.position.field());
    let piece = |square| sheet.scene.indices[..sheet.scene.movers].binary_search(&(field.index(square) as u16)).ok();
    let (unoccupied, mut moves) = (field.area & !position.army(!position.to_move()), Vec::with_capacity(128));
    let _ = position.for_each_group::<()>(
        Mask { alone_onto: unoccupied, paired_onto: unoccupied, ..Mask::all() },
        |group| {
            let output = step_output(sheet.facing, group.direction, group.partner.is_some());
            for legs in group.movers.indices().map(|index| group.step(index).legs(field)) {
                let pieces = [0, 1].map(|leg| piece(legs.get(leg)?.from));
                let score: f32 = pieces.iter().flatten().map(|&piece| scores[piece].0[output]).sum();
                moves.push(Candidate { pieces, output, odds: score.clamp(-30.0, 30.0).exp(), is_best: legs == best });
            }
            ControlFlow::Continue(())
        },
    );
    let (total, mut errors) = (moves.iter().map(|it| it.odds).sum::<f32>(), [Lanes::default(); ARMY_LIMIT]);
    for candidate in &moves {
        for &piece in candidate.pieces.iter().flatten() {
            errors[piece].0[candidate.output] += candidate.odds / total - f32::from(candidate.is_best);
        }
    }
    let bar = moves.iter().find(|it| it.is_best).map_or(0.0, |it| it.odds);
    (errors, moves.iter().filter(|it| !it.is_best && it.odds >= bar).count())
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &Lanes) -> f32x16<S> {
    f32x16::load_array_ref(simd, &lanes.0)
}

#[inline(always)]
fn add<S: Simd>(lanes: &mut Lanes, more: f32x16<S>) {
    lanes.0 = (load(more.simd, lanes) + more).to_array();
}

/// A sum that was clipped has no slope.
#[inline(always)]
fn unless_clipped<S: Simd>(clipped: f32x16<S>, slope: f32x16<S>) -> f32x16<S> {
    (clipped.simd_gt(0.0) & clipped.simd_lt(1.0)).select(slope, f32x16::splat(slope.simd, 0.0))
}

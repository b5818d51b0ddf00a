//! Fits the evaluation's weights to self-play.
//!
//! Each calm position is given a target: the later searches' opinions of the game, and in the end its
//! result, each counting less the further off it is. The weights that best predict the targets are
//! found by logistic regression, held a little toward the present ones.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::judge::{PATIENCE, ValleysJudge, even_melee};
use super::terms::{Scale, Term, count_terms};
use super::weights;
use crate::engine::arena::{Bout, Contestant, Played, Player};
use crate::engine::search::{self, Judge, mix};
use crate::engine::{Engine, Level, Limits, Rng, Stop, Value};
use crate::rules::valleys::{Boon, Boons, Fields};
use crate::rules::{self, BySide, Diagram, Position, Setup, Side, Verdict};

/// The weight of all that comes later, against the opinion at one turn.
const HINDSIGHT: f64 = 0.9;
/// How firmly each weight is held to its present value, in positions' worth.
const INERTIA: f64 = 8.0;
const NEWTON_STEPS: usize = 6;
/// A parameter for each term, and a second, for the waiting side, that only urgent terms use.
const PARAMETERS: usize = 2 * Term::ALL.len();

/// The games to learn from: on each battlefield in turn, between random Houses, from random openings.
pub struct SelfPlay<'a> {
    pub battlefields: &'a [Diagram],
    pub games: u32,
    pub nodes: u64,
    pub seed: u64,
}

pub struct Fit {
    pub weights: Vec<(Term, [i32; 2])>,
    pub positions: usize,
    /// The mean squared error in the expected result, with the present weights and with the new.
    pub errors: [f64; 2],
}

struct Sample {
    counts: [i16; PARAMETERS],
    /// The present estimate, in pieces.
    estimate: f64,
    /// The expected result for the side to move.
    target: f64,
}

fn parameter(term: Term, role: usize) -> usize {
    2 * term as usize + if term.is_urgent() { role } else { 0 }
}

/// The expected result of a lead of so many pieces.
fn logistic(pieces: f64) -> f64 {
    1.0 / (1.0 + (-pieces).exp())
}

impl SelfPlay<'_> {
    /// `None` if it was stopped, or the games had no calm position.
    pub fn fit(&self, stop: &Stop, on_game: &(dyn Fn() + Sync)) -> Option<Fit> {
        let play = |engine: &mut Engine, number| {
            let played = self.bout(number)?.play(engine, stop)?;
            on_game();
            Some(samples_of(&played))
        };
        let games: Vec<Vec<Sample>> =
            (0..self.games).into_par_iter().map_init(Engine::default, play).collect::<Option<_>>()?;
        let samples: Vec<Sample> = games.into_iter().flatten().collect();
        (!samples.is_empty()).then(|| regress(&samples))
    }

    fn bout(&self, number: u32) -> Option<Bout> {
        let mut rng = Rng::seed_from_u64(mix(mix(0, self.seed), number.into()));
        let diagram = self.battlefields.get((number as usize).checked_rem(self.battlefields.len())?)?.clone();
        let boons = BySide::from_fn(|_| Boons::from_iter(Boon::ALL.choose(&mut rng).copied()));
        let start =
            Setup { diagram, fields: rules::Fields::Valleys(Fields::opening(Side::White, boons)) }.validate().ok()?;
        let player = Contestant { player: Player::Level(Level::TOP), limits: Limits::nodes(self.nodes) };
        Some(Bout { start, opening: rng.random_range(2..10), seed: rng.random(), seats: BySide::new(player, player) })
    }
}

fn samples_of(Played { record, values, verdict }: &Played) -> Vec<Sample> {
    let mut for_white = match verdict {
        Verdict::Win(winner) => f64::from(u8::from(*winner == Side::White)),
        _ => 0.5,
    };
    let mut samples = Vec::new();
    for (pair, value) in record.path(record.end()).windows(2).zip(values).rev() {
        let (Position::Valleys(position), Some(value), Some(turn)) =
            (record.position(pair[0]), value, record.turn(pair[1]))
        else {
            break;
        };
        let seen_by_mover = |share: f64| if position.to_move() == Side::White { share } else { 1.0 - share };
        let opinion = match *value {
            Value::About(pieces) => logistic(pieces.into()),
            proven => proven.expectation().into(),
        };
        for_white = HINDSIGHT * for_white + (1.0 - HINDSIGHT) * seen_by_mover(opinion);
        let is_calm = turn.slain().is_empty() && !position.occupies(turn.legs());
        if is_calm && position.quiet_turns() <= PATIENCE && even_melee(position).is_none() {
            let mut counts = [0; PARAMETERS];
            count_terms(position, Scale::of(position.field()), |term, role, count| {
                counts[parameter(term, role)] += [1, -1][role] * count as i16;
            });
            let estimate = f64::from(ValleysJudge::analyst(position).estimate(position)) / f64::from(search::PIECE);
            samples.push(Sample { counts, estimate, target: seen_by_mover(for_white) });
        }
    }
    samples
}

/// Newton's method on the changes to the weights, in pieces.
fn regress(samples: &[Sample]) -> Fit {
    let predict = |sample: &Sample, changes: &[f64; PARAMETERS]| {
        logistic(
            sample.estimate
                + sample.counts.iter().zip(changes).map(|(&count, change)| f64::from(count) * change).sum::<f64>(),
        )
    };
    let mut changes = [0.0; PARAMETERS];
    for _ in 0..NEWTON_STEPS {
        let mut curvature = vec![[0.0; PARAMETERS]; PARAMETERS];
        let mut slope = changes.map(|change| -INERTIA * change);
        (0..PARAMETERS).for_each(|index| curvature[index][index] = INERTIA);
        for sample in samples {
            let (predicted, counts) = (predict(sample, &changes), sample.counts.map(f64::from));
            for (row, &count) in counts.iter().enumerate().filter(|&(_, &count)| count != 0.0) {
                slope[row] += (sample.target - predicted) * count;
                let factor = predicted * (1.0 - predicted) * count;
                curvature[row].iter_mut().zip(counts).for_each(|(cell, other)| *cell += factor * other);
            }
        }
        changes.iter_mut().zip(solve(curvature, slope)).for_each(|(change, step)| *change += step);
    }
    let error = |changes| {
        samples.iter().map(|sample| (sample.target - predict(sample, changes)).powi(2)).sum::<f64>()
            / samples.len() as f64
    };
    let weight = |term, role: usize| {
        weights::fitted(term)[role] + (changes[parameter(term, role)] * f64::from(weights::PIECE)).round() as i32
    };
    Fit {
        weights: Term::ALL.iter().map(|&term| (term, [weight(term, 0), weight(term, 1)])).collect(),
        positions: samples.len(),
        errors: [&[0.0; PARAMETERS], &changes].map(error),
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<[f64; PARAMETERS]>, mut values: [f64; PARAMETERS]) -> [f64; PARAMETERS] {
    for pivot in 0..PARAMETERS {
        let pivot_row = matrix[pivot];
        for row in (0..PARAMETERS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            values[row] -= factor * values[pivot];
        }
    }
    std::array::from_fn(|index| values[index] / matrix[index][index])
}

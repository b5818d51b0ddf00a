//! How hard a puzzle is: how much there is to choose from, and how well the answer is hidden.

use std::ops::RangeInclusive;

use super::{Task, kings_cross, valleys};
use crate::engine::{Engine, Level, Limits, Situation, Stop};
use crate::rules::kings_cross::Move;
use crate::rules::{self, Position, Turn};

pub const RATINGS: RangeInclusive<u16> = 600..=2400;

const BASE: f32 = 300.0;
/// For each halving of the chance of guessing the whole solution.
const FOR_A_BIT: f32 = 40.0;
/// For a puzzle that no level below the top ever solves.
const FOR_ALL_MISSING: f32 = 1000.0;
/// King's Cross's levels read a table and so find any trap. There, what people overlook is counted instead.
const FOR_A_SNAG: f32 = 200.0;
const TRIES_A_LEVEL: u64 = 3;

/// `None` if the task cannot be done.
pub fn rate(task: &Task) -> Option<u16> {
    let right = match &task.position {
        // Such a puzzle has one fastest first move, which would take long to prove again.
        Position::KingsValley(_) => vec![task.solution],
        Position::KingsCross(position) => {
            return of_cross(task, position, &kings_cross::right_moves(position, task.goal).collect::<Vec<_>>());
        }
        Position::Valleys(position) => valleys::right_turns(position, task.goal, task.moves()),
    };
    (!right.is_empty()).then(|| of_contest(task, right.len(), missed(&task.position, &right)))
}

pub(super) fn of_contest(task: &Task, right: usize, missed: f32) -> u16 {
    rating(task, right, FOR_ALL_MISSING * missed)
}

pub(super) fn of_cross(task: &Task, position: &rules::kings_cross::Position, right: &[Move]) -> Option<u16> {
    let (_, snags) = kings_cross::easiest(position, task.goal, right)?;
    let has_side_round_an_edge = [position.king().file(), position.king().rank()].iter().any(|line| line % 7 == 0);
    Some(rating(task, right.len(), FOR_A_SNAG * (snags + u32::from(has_side_round_an_edge)) as f32))
}

/// The share of their tries in which the levels below the top play none of the `right` turns.
pub(super) fn missed(position: &Position, right: &[Turn]) -> f32 {
    let (mut engine, situation, stop) = (Engine::default(), Situation::from(*position), Stop::default());
    let levels = Level::ALL.into_iter().filter(|&level| level < Level::TOP);
    let misses: Vec<bool> = (levels.flat_map(|level| (0..TRIES_A_LEVEL).map(move |seed| (level, seed))))
        .map(|(level, seed)| engine.choose(&situation, level, &Limits::NONE, seed, &stop))
        .map(|line| line.is_none_or(|line| !right.contains(&line.turn)))
        .collect();
    misses.iter().filter(|&&is_miss| is_miss).count() as f32 / misses.len() as f32
}

fn rating(task: &Task, right: usize, for_hiding: f32) -> u16 {
    let bits = f32::from(task.moves()) * (task.position.turns().len() as f32 / right as f32).log2();
    let tens = ((BASE + FOR_A_BIT * bits + for_hiding) / 10.0).round() as u16;
    (10 * tens).clamp(*RATINGS.start(), *RATINGS.end())
}

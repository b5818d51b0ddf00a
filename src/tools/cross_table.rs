//! `kav cross-table`, which works out the King's Cross defenders' table by value iteration.
//!
//! For each placement of the defenders, on a board with no pawns, the table holds the expected rounds
//! to the trap. It has three parts, for a King with one, two and three rolls a turn.

use std::io::Write;
use std::path::Path;

use indicatif::ProgressBar;

use super::console::CommandResult;
use crate::engine::kings_cross::defenders::{Defenders, INDEXER, Obstacles};
use crate::engine::kings_cross::table::Distance;
use crate::rules::kings_cross::forecast::{LandingEffect, for_each_landing};
use crate::store;

/// The iteration ends once no value changes by this many rounds.
const SETTLED: f32 = 0.0005;
const COMPRESSION_LEVEL: i32 = 19;

pub fn run(file: &Path, out: &mut dyn Write) -> CommandResult {
    let spinner = ProgressBar::new_spinner();
    let mut distances = Vec::new();
    let mut rounds = vec![0.0; INDEXER.len()];
    for rolls in 1..=3 {
        loop {
            let next = one_round_more(&rounds, rolls);
            let change = largest_difference(&next, &rounds);
            rounds = next;
            spinner.set_message(format!("rolls a turn: {rolls}; still changing by {change:.4} rounds"));
            if change < SETTLED {
                break;
            }
        }
        distances.extend(rounds.iter().map(|&rounds| Distance::from_rounds(rounds).0));
    }
    let bytes = zstd::encode_all(distances.as_slice(), COMPRESSION_LEVEL)?;
    spinner.finish_and_clear();
    store::write_atomically(file, &bytes)?;
    Ok(writeln!(out, "{} bytes", bytes.len())?)
}

fn largest_difference(new: &[f32], old: &[f32]) -> f32 {
    new.iter().zip(old).map(|(new, old)| (new - old).abs()).fold(0.0, f32::max)
}

/// The values at the start of a round, given those at the start of the next. It works backward through the round.
fn one_round_more(next_round: &[f32], rolls: u8) -> Vec<f32> {
    let player_two = before_a_move(next_round);
    let player_one = before_a_move(&player_two);
    let mut king = player_one.clone();
    for _ in 0..rolls {
        king = before_a_roll(&king, &player_one);
    }
    tabulate(|defenders| 1.0 + king[INDEXER.number(defenders)])
}

/// The values before a player's move, given those after it.
fn before_a_move(after: &[f32]) -> Vec<f32> {
    tabulate(|defenders| {
        let mut least = f32::INFINITY;
        defenders.for_each_move(Obstacles::NONE, |next| least = least.min(after[INDEXER.number(next)]));
        least
    })
}

/// The values before a roll, given those at the next roll and those at the end of the King's turn.
fn before_a_roll(next_roll: &[f32], end_of_turn: &[f32]) -> Vec<f32> {
    tabulate(|defenders| {
        let mut mean = 0.0;
        for_each_landing(0, defenders.bits(), 0, |square, chance, effect| {
            let after = if effect == LandingEffect::WholeTurn { end_of_turn } else { next_roll };
            mean += chance * after[INDEXER.number(defenders.seen_from(square))];
        });
        mean
    })
}

/// A value for each placement, by its number. A closed trap has the value 0.
fn tabulate(value: impl Fn(Defenders) -> f32) -> Vec<f32> {
    let mut values = vec![0.0; INDEXER.len()];
    for defenders in INDEXER.placements() {
        if !defenders.is_trap() {
            values[INDEXER.number(defenders)] = value(defenders);
        }
    }
    values
}

//! The plain searcher, which is the baseline that the Valleys engine is measured against.
//!
//! It searches by alpha-beta to a fixed depth, and then follows slayings for two more turns. It has no
//! hash table, and breaks ties at random. It orders its moves for speed, which changes nothing that it plays.
//!
//! A side's score is 400 for each piece, or 480 for the leader, less these costs:
//!
//! - each piece's distance in ranks from the middle;
//! - for the side that is ahead in material, twice each piece's distance to the nearest enemy;
//! - for each of its aims but outlasting, 30 for each step that its nearest piece has still to walk.
//!   For an escape, the leader's walk is counted.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use rand::seq::SliceRandom;

use crate::engine::puzzles::valleys::slays;
use crate::engine::valleys::moves::{StagedMoves, decode};
use crate::engine::{Rng, Stop};
use crate::narrowest;
use crate::rules::valleys::{Bits, Generator, Mask, Move, Position, Slaying};
use crate::rules::{Game, Legs, Side, Turn};

// Scores are doubled, since the middle may lie between two ranks.
const PIECE: i32 = 800;
const LEADER: i32 = 960;
const STEP_FROM_ENEMY: i32 = 4;
const STEP_FROM_AIM: i32 = 60;
const LONGEST_WALK: i32 = 32;
const WIN: i32 = 1_000_000;
const INFINITY: i32 = 2 * WIN;
/// The depth at which even slayings are no longer followed.
const FLOOR: i32 = -2;

/// The plain searcher's turn. `None` if the game is over or the search was stopped.
pub fn plain(position: &Position, depth: u32, rng: &mut Rng, stop: &Stop) -> Option<Turn> {
    narrowest!(position, position => {
        let best = PlainSearch::new(&position, depth, stop).best_move(&position, depth as i32, rng)?;
        if stop.is_raised() { None } else { Some(position.turn_of(best)) }
    })
}

struct PlainSearch<'a> {
    /// For each square's index, twice its distance in ranks from the middle.
    from_middle: Vec<i32>,
    /// For each depth above the horizon, the last moves that caused a cut-off, latest first.
    killers: Vec<[Legs; 4]>,
    stop: &'a Stop,
}

impl<'a> PlainSearch<'a> {
    fn new<B: Bits>(position: &Position<B>, depth: u32, stop: &'a Stop) -> Self {
        let field = position.field();
        let from_middle = |index| (2 * (index / field.stride()) as i32 + 1 - i32::from(field.height)).abs();
        let killers = vec![[Legs::None; 4]; depth as usize + 1];
        PlainSearch { from_middle: (0..B::CAPACITY).map(from_middle).collect(), killers, stop }
    }

    fn best_move<B: Bits>(&mut self, position: &Position<B>, depth: i32, rng: &mut Rng) -> Option<Move> {
        let mut moves = Vec::new();
        position.for_each_move(|chosen| moves.push(chosen));
        moves.shuffle(rng);
        // A move's place after the shuffle is its lot. The lower lot wins a tie, whichever move is searched first.
        let mut moves: Vec<(usize, Move)> = moves.into_iter().enumerate().collect();
        let shallow = (depth - 3).max(0);
        moves.sort_by_cached_key(|&(_, chosen)| self.search(&position.play(chosen), shallow, -INFINITY, INFINITY));
        let mut best: Option<(i32, usize, Move)> = None;
        for (lot, chosen) in moves {
            let to_beat = match best {
                Some((score, best_lot, _)) if lot < best_lot => score - 1,
                Some((score, _, _)) => score,
                None => -INFINITY,
            };
            let child = position.play(chosen);
            if best.is_none() || -self.search(&child, depth - 1, -to_beat - 1, -to_beat) > to_beat {
                let score = -self.search(&child, depth - 1, -INFINITY, -to_beat);
                best = Some((score, lot, chosen));
            }
        }
        best.map(|(_, _, chosen)| chosen)
    }

    fn search<B: Bits>(&mut self, position: &Position<B>, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if let Some(outcome) = position.outcome() {
            return match outcome.verdict().winner() {
                Some(winner) if winner == position.to_move() => WIN + depth,
                Some(_) => -WIN - depth,
                None => 0,
            };
        }
        if depth <= 0 {
            return self.quiesce(position, depth, alpha, beta);
        }
        if self.stop.is_raised() {
            return 0;
        }
        let killers = self.killers[depth as usize];
        let mut moves = Vec::with_capacity(256);
        position.for_each_move(|chosen| {
            let recency = killers.iter().rev().position(|&killer| killer == chosen.legs).map_or(0, |age| age + 1);
            let priority = usize::from(slays(position, &chosen)) * 8 + recency;
            moves.push((priority, chosen));
        });
        moves.sort_unstable_by_key(|&(priority, _)| Reverse(priority));
        for (_, chosen) in moves {
            alpha = alpha.max(-self.search(&position.play(chosen), depth - 1, -beta, -alpha));
            if alpha >= beta {
                self.remember_killer(depth, chosen.legs);
                break;
            }
        }
        alpha
    }

    fn remember_killer(&mut self, depth: i32, legs: Legs) {
        let killers = &mut self.killers[depth as usize];
        let dropped = killers.iter().position(|&killer| killer == legs).unwrap_or(killers.len() - 1);
        killers[..=dropped].rotate_right(1);
        killers[0] = legs;
    }

    /// The search past the horizon, where the side to move may stand on its score or slay.
    fn quiesce<B: Bits>(&mut self, position: &Position<B>, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut best = alpha.max(self.evaluate(position));
        if best >= beta || depth == FLOOR || position.is_out_of_contact() {
            return best;
        }
        let mut consider = |best: &mut i32, chosen| {
            if *best < beta {
                let score = -self.search(&position.play(chosen), depth - 1, -beta, -*best);
                *best = score.max(*best);
            }
        };
        // The forcing moves are few, and usually cause a cut-off, so they are tried first.
        StagedMoves::new(position).forcing(|candidate| {
            let chosen = decode(position, candidate.code);
            if slays(position, &chosen) {
                consider(&mut best, chosen);
            }
        });
        if best < beta {
            for_each_slaying_with_a_move(position, |chosen| consider(&mut best, chosen));
        }
        best
    }

    /// The score for the side to move, less that of its enemy.
    #[inline]
    fn evaluate<B: Bits>(&self, position: &Position<B>) -> i32 {
        let us = position.to_move();
        let lead = material(position, us) - material(position, !us);
        let chase = match lead {
            0 => 0,
            1.. => -cost_of_chase(position, us),
            _ => cost_of_chase(position, !us),
        };
        let costs = |side: Side| self.cost_of_ranks(position, side) + cost_of_aims(position, side);
        lead + chase - costs(us) + costs(!us)
    }

    #[inline]
    fn cost_of_ranks<B: Bits>(&self, position: &Position<B>, side: Side) -> i32 {
        position.army(side).indices().map(|index| self.from_middle[index as usize]).sum()
    }
}

fn material<B: Bits>(position: &Position<B>, side: Side) -> i32 {
    let for_the_leader = if position.leader(side).is_empty() { 0 } else { LEADER - PIECE };
    position.army(side).count() as i32 * PIECE + for_the_leader
}

/// What it costs a side that its pieces are as far as they are from the nearest enemy.
fn cost_of_chase<B: Bits>(position: &Position<B>, side: Side) -> i32 {
    let mut near_enemy = position.army(!side);
    let mut further = position.army(side);
    let mut steps = 0;
    while !further.is_empty() {
        steps += further.count() as i32;
        near_enemy = position.field().within_one(near_enemy);
        further = further & !near_enemy;
    }
    steps * STEP_FROM_ENEMY
}

/// What it costs a side to be as far as it is from meeting its aims.
fn cost_of_aims<B: Bits>(position: &Position<B>, side: Side) -> i32 {
    let goals = position.goals();
    if !goals.any() {
        return 0;
    }
    let walk = |pieces: B, goal: B| {
        if goal.is_empty() {
            return 0;
        }
        let steps = position.field().rings(goal).position(|ring| ring.meets(pieces));
        steps.map_or(LONGEST_WALK, |steps| LONGEST_WALK.min(steps as i32))
    };
    let mut steps = walk(position.army(side), goals.hold[side]);
    steps += walk(position.leader(side), goals.escape[side]);
    if goals.leader[side] {
        steps += walk(position.army(side), position.leader(!side));
    }
    STEP_FROM_AIM * steps
}

/// Visits every turn that both moves and slays.
fn for_each_slaying_with_a_move<B: Bits>(position: &Position<B>, mut visit: impl FnMut(Move)) {
    let _ = Generator::new(position).for_each_move::<()>(Mask::all(), |step, slayings| {
        let mut offer = |slaying| {
            visit(Move { legs: step.legs(position.field()), slaying });
            ControlFlow::Continue(())
        };
        if !slayings.fallen.is_empty() {
            offer(Slaying::None)?;
        }
        slayings.try_each(position.field(), offer)
    });
}

//! The baseline that the engine is measured against.
//!
//! It is alpha-beta to a fixed depth, then two more turns of slayings, with no hash table and
//! ties broken at random. A side's score is 400 a piece (480 the leader), less each piece's distance
//! in ranks from the middle and, for the side ahead in material, less twice each of its pieces'
//! distance to the nearest enemy. Each aim of its own but outlasting also costs it 30 for each step that
//! its nearest piece, or to escape its leader, has still to walk. Ordering the moves makes it faster and changes nothing that it plays.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use rand::seq::SliceRandom;

use super::moves::{Stages, decode};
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
/// The depth at which even slayings are no longer followed.
const FLOOR: i32 = -2;

/// The baseline's turn; `None` if the game is over or it was stopped.
pub fn plain_turn(position: &Position, depth: u32, rng: &mut Rng, stop: &Stop) -> Option<Turn> {
    narrowest!(position, position => {
        let best = Plain::new(&position, depth, stop).best_move(&position, depth as i32, rng);
        best.filter(|_| !stop.is_raised()).map(|best| position.turn_of(best))
    })
}

struct Plain<'a> {
    /// For each square's index, twice its distance in ranks from the middle.
    remoteness: Vec<i32>,
    /// For each depth above the horizon, the last moves that refuted something, latest first.
    killers: Vec<[Legs; 4]>,
    stop: &'a Stop,
}

impl<'a> Plain<'a> {
    fn new<B: Bits>(position: &Position<B>, depth: u32, stop: &'a Stop) -> Self {
        let field = position.field();
        let remoteness = |index| (2 * (index / field.stride()) as i32 + 1 - i32::from(field.height)).abs();
        let killers = vec![[Legs::None; 4]; depth as usize + 1];
        Plain { remoteness: (0..B::CAPACITY).map(remoteness).collect(), killers, stop }
    }

    fn best_move<B: Bits>(&mut self, position: &Position<B>, depth: i32, rng: &mut Rng) -> Option<Move> {
        let mut moves = Vec::new();
        position.for_each_move(|chosen| moves.push(chosen));
        moves.shuffle(rng);
        // The lot drawn here breaks ties, in whatever order the moves are searched.
        let mut moves: Vec<(usize, Move)> = moves.into_iter().enumerate().collect();
        moves.sort_by_cached_key(|&(_, chosen)| {
            self.search(&position.play(chosen), (depth - 3).max(0), -2 * WIN, 2 * WIN)
        });
        let mut best: Option<(i32, usize, Move)> = None;
        for (lot, chosen) in moves {
            let bar = best.map_or(-2 * WIN, |(score, best_lot, _)| score - i32::from(lot < best_lot));
            let child = position.play(chosen);
            if best.is_none() || -self.search(&child, depth - 1, -bar - 1, -bar) > bar {
                best = Some((-self.search(&child, depth - 1, -2 * WIN, -bar), lot, chosen));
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
        } else if depth <= 0 {
            return self.slayings_only(position, depth, alpha, beta);
        } else if self.stop.is_raised() {
            return 0;
        }
        let killers = self.killers[depth as usize];
        let mut moves = Vec::with_capacity(256);
        position.for_each_move(|chosen| {
            let recency = killers.iter().rev().position(|&killer| killer == chosen.legs).map_or(0, |age| age + 1);
            moves.push((usize::from(slays(position, chosen)) * 8 + recency, chosen));
        });
        moves.sort_unstable_by_key(|&(rank, _)| Reverse(rank));
        for (_, chosen) in moves {
            alpha = alpha.max(-self.search(&position.play(chosen), depth - 1, -beta, -alpha));
            if alpha >= beta {
                let killers = &mut self.killers[depth as usize];
                let dropped = killers.iter().position(|&killer| killer == chosen.legs).unwrap_or(killers.len() - 1);
                killers[..=dropped].rotate_right(1);
                killers[0] = chosen.legs;
                break;
            }
        }
        alpha
    }

    /// Past the horizon the side to move may stand on its score, or slay.
    fn slayings_only<B: Bits>(&mut self, position: &Position<B>, depth: i32, alpha: i32, beta: i32) -> i32 {
        let mut best = alpha.max(self.score(position));
        if best >= beta || depth == FLOOR || position.is_out_of_contact() {
            return best;
        }
        let mut consider = |best: &mut i32, chosen| {
            if *best < beta {
                *best = (*best).max(-self.search(&position.play(chosen), depth - 1, -beta, -*best));
            }
        };
        // These few usually settle it.
        Stages::new(position).forcing(|candidate| {
            let chosen = decode(position, candidate.code);
            if slays(position, chosen) {
                consider(&mut best, chosen);
            }
        });
        if best < beta {
            for_each_slaying_with_a_move(position, |chosen| consider(&mut best, chosen));
        }
        best
    }

    #[inline]
    fn score<B: Bits>(&self, position: &Position<B>) -> i32 {
        let (us, field) = (position.to_move(), position.field());
        let [ours, theirs] = [us, !us].map(|side| {
            let (pieces, remoteness) = (position.army(side).indices())
                .fold((0, 0), |(pieces, sum), index| (pieces + 1, sum + self.remoteness[index as usize]));
            (pieces * PIECE + if position.leader(side).is_empty() { 0 } else { LEADER - PIECE }, remoteness)
        });
        let distances = |side: Side| {
            let (mut near, mut further, mut sum) = (position.army(!side), position.army(side), 0);
            while !further.is_empty() {
                sum += further.count() as i32;
                near = field.within_one(near);
                further = further & !near;
            }
            sum * STEP_FROM_ENEMY
        };
        let chase = match ours.0 - theirs.0 {
            0 => 0,
            1.. => -distances(us),
            _ => distances(!us),
        };
        (ours.0 - ours.1) - (theirs.0 - theirs.1) + chase - pull(position, us) + pull(position, !us)
    }
}

fn slays<B: Bits>(position: &Position<B>, chosen: Move) -> bool {
    chosen.slaying != Slaying::None || position.occupies(chosen.legs)
}

/// What it costs a side to be as far as it is from meeting its aims.
fn pull<B: Bits>(position: &Position<B>, side: Side) -> i32 {
    let (field, goals) = (position.field(), position.goals());
    if !goals.any() {
        return 0;
    }
    let quarry = if goals.leader[side] { position.leader(!side) } else { B::EMPTY };
    let errands = [
        (position.army(side), goals.hold[side]),
        (position.leader(side), goals.escape[side]),
        (position.army(side), quarry),
    ];
    let walk = |(pieces, goal): (B, B)| match goal.is_empty() {
        true => 0,
        false => field
            .rings(goal)
            .position(|ring| ring.meets(pieces))
            .map_or(LONGEST_WALK, |steps| LONGEST_WALK.min(steps as i32)),
    };
    STEP_FROM_AIM * errands.into_iter().map(walk).sum::<i32>()
}

/// Visits every turn that moves and slays.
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

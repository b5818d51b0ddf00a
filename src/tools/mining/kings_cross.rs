//! The miner of King's Cross puzzles. It scatters the pieces at random, and keeps the rounds that few turns solve.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::cross_solutions::{easiest, right_moves};
use super::quota::{PuzzleSignature, Quota};
use super::rating::rate_kings_cross;
use super::row::PuzzleRow;
use crate::engine::puzzles::kings_cross::in_reach;
use crate::engine::puzzles::{PuzzleGoal, PuzzleTask, PuzzleTheme};
use crate::engine::{Rng, moves_of};
use crate::rules::kings_cross::{Move, PAWNS, Phase, Position, torus};
use crate::rules::{self, Cell, Diagram, Fields, Game, Kind, Piece, Setup, Side, Square, ones};

/// The least rating of each class but the easiest. A trap has fewer ways to be hard.
const TRAP_CLASSES: [u16; 3] = [900, 1150, 1400];
const RESCUE_CLASSES: [u16; 3] = [1050, 1450, 1800];
/// The percentage of the puzzles in each class.
const PERCENTAGES: [usize; 4] = [25, 30, 25, 20];
/// How many positions are tried before the quota is relaxed.
const PATIENCE: u32 = 20_000;
/// The most first turns that may be right in a rescue of one turn, and of two. About a thousand are legal.
const MOST_RESCUES: [usize; 2] = [8, 24];

/// An endless source of puzzles on one theme.
pub struct CrossMiner {
    theme: PuzzleTheme,
    quota: Quota,
    rng: Rng,
}

impl Iterator for CrossMiner {
    type Item = PuzzleRow;

    fn next(&mut self) -> Option<PuzzleRow> {
        loop {
            self.quota.count_try();
            if let Some(row) = self.scatter().and_then(|position| self.puzzle(&position)) {
                return Some(row);
            }
        }
    }
}

impl CrossMiner {
    pub fn new(theme: PuzzleTheme, count: usize, rng: Rng) -> CrossMiner {
        CrossMiner { theme, quota: Quota::new(count, &PERCENTAGES, PATIENCE), rng }
    }

    /// A random position for the theme. `None` if the pieces did not fit.
    ///
    /// For a trap, some walls are in place and some pawns are in the way. For a rescue, some pawns are in line
    /// with the King. All eight are then alive, because with more than one roll it could reach almost any square.
    fn scatter(&mut self) -> Option<Position> {
        let rng = &mut self.rng;
        let is_trap = self.theme == PuzzleTheme::Trap;
        let king = rng.random_range(0..64);
        let sides = torus::sides(king);
        let walls = if is_trap { rng.random_range(2..=3) } else { rng.random_range(0..=1) };
        let pawns = if is_trap { rng.random_range(4..=PAWNS) } else { PAWNS };
        let close_pawns = if is_trap { rng.random_range(0..=3) } else { rng.random_range(2..=5) };
        let close_squares = if is_trap {
            ones(sides).fold(sides, |near, side| near | torus::sides(side))
        } else {
            torus::rook_slides(king, 0)
        };

        // Each piece is listed with the squares on which it may stand.
        let mut pieces = Vec::new();
        let first_wall = rng.random_range(0..4);
        for index in 0..4 {
            let kind = if (first_wall + index) % 4 < 2 { Kind::Rook } else { Kind::Knight };
            pieces.push((kind, if index < walls { sides } else { !sides }));
        }
        for index in 0..pawns {
            pieces.push((Kind::Pawn, if index < close_pawns { close_squares } else { u64::MAX }));
        }

        let mut diagram = Diagram::new(8, 8);
        diagram.set(Square::from_bit(king), Cell::Piece(Piece::new(Side::White, Kind::King)));
        let mut free = !(1_u64 << king);
        for (kind, allowed) in pieces {
            let bit = ones(allowed & free).choose(rng)?;
            free &= !(1 << bit);
            diagram.set(Square::from_bit(bit), Cell::Piece(Piece::new(Side::Black, kind)));
        }
        let phase = if is_trap || rng.random() { Phase::PlayerOne } else { Phase::PlayerTwo };
        Setup { diagram, fields: Fields::KingsCross(phase) }.validate().ok()?.as_kings_cross().copied()
    }

    /// The puzzle in a position, if there is one and the quota wants it.
    fn puzzle(&mut self, position: &Position) -> Option<PuzzleRow> {
        let goal = if self.theme == PuzzleTheme::Trap { PuzzleGoal::Trap } else { PuzzleGoal::Rescue };
        let right = if goal == PuzzleGoal::Trap { traps(position)? } else { rescues(position)? };
        let turns = easiest(position, goal, &right)?.turns;
        let task = PuzzleTask { position: rules::Position::from(*position), goal, solution: turns[0] };
        let rating = rate_kings_cross(&task, position, &right)?;
        let classes = if goal == PuzzleGoal::Trap { TRAP_CLASSES } else { RESCUE_CLASSES };
        let class = classes.iter().filter(|&&least| rating >= least).count();
        let signature = signature(position, goal);
        if !self.quota.wants(class) || !self.quota.is_new(&signature) {
            return None;
        }
        self.quota.take(class, signature);
        Some(PuzzleRow { task, theme: self.theme, rating, continuation: turns[1..].to_vec(), origin: Vec::new() })
    }
}

/// The right turns for a trap. `None` if the trap can be closed at once, which is too easy.
fn traps(position: &Position) -> Option<Vec<Move>> {
    if moves_of(position).into_iter().any(|chosen| position.play(chosen).outcome().is_some()) {
        return None;
    }
    Some(right_moves(position, PuzzleGoal::Trap).collect())
}

/// The right turns for a rescue. `None` if they are many, or if the pawns' own steps could save them.
fn rescues(position: &Position) -> Option<Vec<Move>> {
    let turns = if position.phase() == Phase::PlayerOne { 2 } else { 1 };
    if in_reach(position).count_ones() as usize <= turns {
        return None;
    }
    let most = MOST_RESCUES[turns - 1];
    let right: Vec<Move> = right_moves(position, PuzzleGoal::Rescue).take(most + 1).collect();
    (right.len() <= most).then_some(right)
}

/// The pieces as they are seen from the King.
fn signature(position: &Position, goal: PuzzleGoal) -> PuzzleSignature {
    let apart = |a: u8, b: u8| a.abs_diff(b).min(8 - a.abs_diff(b));
    let mut signature = PuzzleSignature::default();
    for (square, piece) in position.setup().diagram.pieces() {
        let files = apart(square.file(), position.king().file());
        let ranks = apart(square.rank(), position.king().rank());
        // A pawn that is far from the King plays no part in a trap.
        let is_idle = goal == PuzzleGoal::Trap && piece.kind == Kind::Pawn && files + ranks > 2;
        if !is_idle {
            signature.add(true, piece.kind, files, ranks);
        }
    }
    signature
}

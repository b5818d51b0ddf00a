//! King's Cross: scatters the pieces at random, and keeps the rounds that can be played in few ways.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::quota::{Likeness, Quota};
use crate::engine::Rng;
use crate::engine::puzzles::kings_cross::{easiest, in_reach, right_moves};
use crate::engine::puzzles::{Goal, Row, Task, Theme, moves_of, rating};
use crate::rules::kings_cross::{Move, PAWNS, Phase, Position, torus};
use crate::rules::{self, Cell, Diagram, Fields, Game, Kind, Piece, Setup, Side, Square, ones};

/// The least rating of each class but the easiest. A trap has fewer ways to be hard.
const TRAP_CLASSES: [u16; 3] = [900, 1150, 1400];
const RESCUE_CLASSES: [u16; 3] = [1050, 1450, 1800];
const PERCENTAGES: [usize; 4] = [25, 30, 25, 20];
const PATIENCE: u32 = 20_000;
/// The most first turns that may be right in a rescue of one turn, and of two. About a thousand are legal.
const MOST_RESCUES: [usize; 2] = [8, 24];

pub struct Miner {
    theme: Theme,
    quota: Quota,
    rng: Rng,
}

impl Iterator for Miner {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        loop {
            self.quota.count_try();
            if let Some(row) = self.scatter().and_then(|position| self.puzzle(&position)) {
                return Some(row);
            }
        }
    }
}

impl Miner {
    pub fn new(theme: Theme, count: usize, rng: Rng) -> Miner {
        Miner { theme, quota: Quota::new(count, &PERCENTAGES, PATIENCE), rng }
    }

    /// For a trap, with some walls in place and some pawns in the way. For a rescue, with some pawns in line with the
    /// King, and all eight alive: with more than one roll it could reach almost any square.
    fn scatter(&mut self) -> Option<Position> {
        let (rng, is_trap) = (&mut self.rng, self.theme == Theme::Trap);
        let king = rng.random_range(0..64);
        let sides = torus::sides(king);
        let near = ones(sides).fold(sides, |near, side| near | torus::sides(side));
        let (walls, pawns, placed_pawns, their_place) = match is_trap {
            true => (rng.random_range(2..=3), rng.random_range(4..=PAWNS), rng.random_range(0..=3), near),
            false => (rng.random_range(0..=1), PAWNS, rng.random_range(2..=5), torus::rook_slides(king, 0)),
        };
        let (mut diagram, mut free) = (Diagram::new(8, 8), !(1_u64 << king));
        diagram.set(Square::from_bit(king), Cell::Piece(Piece::new(Side::White, Kind::King)));
        let first_wall = rng.random_range(0..4);
        let defenders = (0..4).map(|index| {
            let kind = if (first_wall + index) % 4 < 2 { Kind::Rook } else { Kind::Knight };
            (kind, if index < walls { sides } else { !sides })
        });
        let pawns = (0..pawns).map(|index| (Kind::Pawn, if index < placed_pawns { their_place } else { u64::MAX }));
        for (kind, place) in defenders.chain(pawns) {
            let bit = ones(place & free).choose(rng)?;
            free &= !(1 << bit);
            diagram.set(Square::from_bit(bit), Cell::Piece(Piece::new(Side::Black, kind)));
        }
        let phase = if is_trap || rng.random() { Phase::PlayerOne } else { Phase::PlayerTwo };
        Setup { diagram, fields: Fields::KingsCross(phase) }.validate().ok()?.as_kings_cross().copied()
    }

    fn puzzle(&mut self, position: &Position) -> Option<Row> {
        let goal = if self.theme == Theme::Trap { Goal::Trap } else { Goal::Rescue };
        let right = if goal == Goal::Trap { traps(position) } else { rescues(position) }?;
        let (turns, _) = easiest(position, goal, &right)?;
        let task = Task { position: rules::Position::from(*position), goal, solution: turns[0] };
        let (rating, likeness) = (rating::of_cross(&task, position, &right)?, likeness(position, goal));
        let classes = if goal == Goal::Trap { TRAP_CLASSES } else { RESCUE_CLASSES };
        let class = classes.iter().filter(|&&least| rating >= least).count();
        (self.quota.wants(class) && self.quota.is_new(&likeness)).then(|| {
            self.quota.take(class, likeness);
            Row { task, theme: self.theme, rating, continuation: turns[1..].to_vec(), origin: Vec::new() }
        })
    }
}

/// The right turns, unless the trap can be closed at once.
fn traps(position: &Position) -> Option<Vec<Move>> {
    let closes = |chosen| position.play(chosen).outcome().is_some();
    (!moves_of(position).into_iter().any(closes)).then(|| right_moves(position, Goal::Trap).collect())
}

/// The right turns, if they are few and steps alone cannot save the pawns.
fn rescues(position: &Position) -> Option<Vec<Move>> {
    let turns = 1 + usize::from(position.phase() == Phase::PlayerOne);
    if in_reach(position).count_ones() as usize <= turns {
        return None;
    }
    let most = MOST_RESCUES[turns - 1];
    Some(right_moves(position, Goal::Rescue).take(most + 1).collect::<Vec<_>>()).filter(|right| right.len() <= most)
}

/// Pawns that are far from the King are left out of a trap's, where they play no part.
fn likeness(position: &Position, goal: Goal) -> Likeness {
    let (king, diagram) = (position.king(), position.setup().diagram);
    let apart = |a: u8, b: u8| a.abs_diff(b).min(8 - a.abs_diff(b));
    let pieces = diagram.pieces().map(|(square, piece)| {
        (true, piece.kind, [apart(square.file(), king.file()), apart(square.rank(), king.rank())])
    });
    Likeness::of(
        pieces.filter(|&(_, kind, [files, ranks])| goal != Goal::Trap || kind != Kind::Pawn || files + ranks <= 2),
    )
}

//! Finding puzzles in the table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::prover::{Prover, enters_valley, slides};
use super::{Exact, SolvedTable, book};
use crate::engine::puzzles::{Goal, Row, Task, Theme, rate};
use crate::engine::{Rng, Stop};
use crate::rules::kings_valley::{Position, Slide, Variant};
use crate::rules::{Game, Turn};

/// The lengths of the puzzles, in the winner's own moves. Search can judge a try in the longest within a second.
pub const MOVES: RangeInclusive<u8> = 2..=7;
const GAME_TURNS: RangeInclusive<usize> = 6..=24;

/// A win with exactly one fastest first move, and the game that led to it.
struct Find {
    position: Position,
    moves: u8,
    solution: Slide,
    variant: Variant,
    game: Vec<Turn>,
}

impl Find {
    fn row(&self) -> Option<Row> {
        let (goal, solution) = (Goal::Win { moves: self.moves }, self.position.turn_of(self.solution));
        let task = Task { position: self.position.into(), goal, solution };
        let game: Vec<String> = self.game.iter().map(Turn::to_string).collect();
        let origin = vec![self.variant.name().to_owned(), game.join(" ")];
        Some(Row { task, theme: Theme::ForcedWin, rating: rate(&task)?, continuation: Vec::new(), origin })
    }
}

/// So many puzzles of each length, shortest first, each from a game of its own. `None` if the
/// table fails. `report` hears how many there are so far.
pub fn mine(table: &SolvedTable, each: usize, seed: u64, report: &dyn Fn(usize)) -> Option<Vec<Row>> {
    let mut rng = Rng::seed_from_u64(seed);
    let (mut finds, mut seen) = (Vec::<Find>::new(), HashSet::new());
    while finds.len() < each.saturating_mul(MOVES.len()) {
        let variant = *book::VARIANTS.choose(&mut rng)?;
        let Some((position, game)) = wander(variant, &mut rng) else { continue };
        let Exact::Win(turns) = table.value(&position)? else { continue };
        let moves = turns.div_ceil(2);
        let wanted = MOVES.contains(&moves) && finds.iter().filter(|find| find.moves == moves).count() < each;
        // Under a threat the first move would be forced, and so no puzzle.
        if !wanted || enters_valley(&position, !position.to_move()) {
            continue;
        }
        // A near miss that wins only a move later would feel unfair.
        if let [(solution, _), (_, second), ..] = table.slides(&position)?[..]
            && second < Exact::Win(turns + 2)
            && seen.insert(book::key(&position).0)
        {
            finds.push(Find { position, moves, solution, variant, game });
            report(finds.len());
        }
    }
    finds.sort_by_key(|find| find.moves);
    finds.iter().map(Find::row).collect()
}

/// The start of a game between players who see only that a turn loses to the very next one.
fn wander(variant: Variant, rng: &mut Rng) -> Option<(Position, Vec<Turn>)> {
    let mut prover = Prover::new(&Stop::default());
    let (mut positions, mut game) = (vec![variant.start()], Vec::new());
    for _ in 0..rng.random_range(*GAME_TURNS.start() as u32..=*GAME_TURNS.end() as u32) {
        let position = *positions.last()?;
        let mut slides = slides(&position);
        slides.shuffle(rng);
        let is_sound = |&slide: &Slide| {
            let next = position.play(slide);
            !positions.contains(&next) && prover.value(&next, 1) == Ok(None)
        };
        let slide = slides.into_iter().find(is_sound)?;
        game.push(position.turn_of(slide));
        positions.push(position.play(slide));
    }
    Some((positions.pop()?, game))
}

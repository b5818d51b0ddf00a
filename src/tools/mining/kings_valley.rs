//! The miner of King's Valley puzzles. It plays careless games, and looks up their last positions in the solved table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use indicatif::ProgressBar;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::rating::rate;
use super::row::PuzzleRow;
use crate::engine::puzzles::{PuzzleGoal, PuzzleTask, PuzzleTheme};
use crate::engine::solver::prover::{SlideProver, enters_valley, slides};
use crate::engine::solver::{Exact, SolvedTable, book};
use crate::engine::{Rng, Stop};
use crate::rules::kings_valley::{Position, Slide, Variant};
use crate::rules::{Game, Turn};

/// The lengths of the puzzles, in the winner's own moves. Search can judge a try in the longest within a second.
const MOVES: RangeInclusive<u8> = 2..=7;
/// The lengths of the games that lead to the puzzles.
const GAME_TURNS: RangeInclusive<u32> = 6..=24;

/// A win with exactly one fastest first move, and the game that led to it.
struct MinedWin {
    position: Position,
    moves: u8,
    solution: Slide,
    variant: Variant,
    game: Vec<Turn>,
}

impl MinedWin {
    fn row(&self) -> Option<PuzzleRow> {
        let task = PuzzleTask {
            position: self.position.into(),
            goal: PuzzleGoal::Win { moves: self.moves },
            solution: self.position.turn_of(self.solution),
        };
        let game: Vec<String> = self.game.iter().map(Turn::to_string).collect();
        let origin = vec![self.variant.name().to_owned(), game.join(" ")];
        Some(PuzzleRow { task, theme: PuzzleTheme::ForcedWin, rating: rate(&task)?, continuation: Vec::new(), origin })
    }
}

/// Finds so many puzzles of each length, each from a game of its own, and lists the shortest first.
/// `None` if the table fails to answer.
pub fn mine(table: &SolvedTable, each: usize, seed: u64, progress: &ProgressBar) -> Option<Vec<PuzzleRow>> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut wins: Vec<MinedWin> = Vec::new();
    let mut seen = HashSet::new();
    while wins.len() < each.saturating_mul(MOVES.len()) {
        let variant = *book::VARIANTS.choose(&mut rng)?;
        let Some((position, game)) = careless_game(variant, &mut rng) else { continue };
        let Exact::Win(turns) = table.value(&position)? else { continue };
        let moves = turns.div_ceil(2);
        let as_long = wins.iter().filter(|win| win.moves == moves).count();
        if !MOVES.contains(&moves) || as_long >= each {
            continue;
        }
        // Under a threat the first move would be forced, which makes no puzzle.
        if enters_valley(&position, !position.to_move()) {
            continue;
        }
        let [(solution, _), (_, second_best), ..] = table.slides(&position)?[..] else { continue };
        // It would feel unfair to refuse a turn that wins only a move later.
        if second_best < Exact::Win(turns + 2) && seen.insert(book::key(&position)) {
            wins.push(MinedWin { position, moves, solution, variant, game });
            progress.inc(1);
        }
    }
    wins.sort_by_key(|win| win.moves);
    wins.iter().map(MinedWin::row).collect()
}

/// Plays the start of a game at random, avoiding only repetitions and turns that decide the game at once.
/// Returns its last position and its turns, or `None` if a player had no such turn.
fn careless_game(variant: Variant, rng: &mut Rng) -> Option<(Position, Vec<Turn>)> {
    let mut prover = SlideProver::new(&Stop::default());
    let mut position = variant.start();
    let mut visited = vec![position];
    let mut game = Vec::new();
    for _ in 0..rng.random_range(GAME_TURNS) {
        let mut slides = slides(&position);
        slides.shuffle(rng);
        let slide = slides.into_iter().find(|&slide| {
            let next = position.play(slide);
            !visited.contains(&next) && prover.value(&next, 1) == Ok(None)
        })?;
        game.push(position.turn_of(slide));
        position = position.play(slide);
        visited.push(position);
    }
    Some((position, game))
}

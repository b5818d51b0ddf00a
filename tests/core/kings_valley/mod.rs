//! The solver and its table, the book, the player, the puzzles and Moon Labyrinth.

mod moon_player;
mod moon_rules;
mod player;
mod puzzles;
mod solver;
mod table_file;

use std::sync::{Arc, LazyLock};

use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::solver::{Exact, SolveOptions, SolvedTable, solve};
use kings_and_valleys::rules;
use kings_and_valleys::rules::kings_valley::Position;

use crate::support::{position, rows};

fn plan(soldiers: usize) -> SolveOptions {
    SolveOptions { soldiers, ..SolveOptions::FULL }
}

fn solved(plan: SolveOptions) -> SolvedTable {
    solve(plan, &Stop::default(), &|_| {}).unwrap().into_table().unwrap()
}

/// The smallest game that fills more than one tile.
pub static TWO_SOLDIERS: LazyLock<Arc<SolvedTable>> = LazyLock::new(|| Arc::new(solved(plan(2))));

#[track_caller]
fn inner(position: &rules::Position) -> Position {
    let rules::Position::KingsValley(position) = position else { panic!("{position} is of another game") };
    *position
}

/// The rows of `kings-valley-values.tsv`.
fn known_values() -> impl Iterator<Item = (Position, Exact)> {
    rows(include_str!("../../vectors/kings-valley-values.tsv")).map(|[line, text]| {
        let value = text.split_once(' ').map_or(Exact::Draw, |(_, turns)| Exact::ending_in(turns.parse().unwrap()));
        assert_eq!(value.to_string(), text);
        (inner(&position(line)), value)
    })
}

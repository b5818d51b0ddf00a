//! `kav solve --check`, which checks a King's Valley table against published results and against the rules.

use std::fmt::Display;
use std::path::Path;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::console::{CommandResult, read_text, say};
use crate::engine::Rng;
use crate::engine::solver::{Exact, SQUARES, SolvedTable};
use crate::rules::kings_valley::{Board, Position};
use crate::rules::{self, BySide, Side, ones};

/// How many random positions are checked against the rules.
const AUDITED_POSITIONS: usize = 10_000;

/// A position whose value in the table contradicts the values of the positions after it.
#[derive(Debug, thiserror::Error)]
#[error("the table's value of {0} is not that of its best turn")]
pub struct InconsistentValue(Box<rules::Position>);

/// A random placement with the valley empty and White to move. Each is as likely as any other.
pub fn random_position(soldiers: usize, rng: &mut Rng) -> Position {
    let mut squares: Vec<u8> = ones(SQUARES).collect();
    squares.shuffle(rng);
    let kings = BySide::new(squares[0], squares[1]);
    let armies = BySide::from_fn(|side| {
        let own_squares = &squares[2 + side as usize * soldiers..][..soldiers];
        own_squares.iter().fold(0, |bits, square| bits | 1 << square)
    });
    Position::from_bits(Board::Classic, kings, armies, Side::White)
}

/// Checks that each of some random positions is worth what its best turn is worth. Returns the
/// times that they took to look up, shortest first.
pub fn sample(table: &SolvedTable, positions: usize, seed: u64) -> Result<Vec<Duration>, InconsistentValue> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut times = Vec::new();
    for _ in 0..positions {
        let position = random_position(table.soldiers(), &mut rng);
        let started = Instant::now();
        let value = table.value(&position);
        times.push(started.elapsed());
        if value.is_none() || value != value_of_best_turn(table, &position) {
            return Err(InconsistentValue(Box::new(position.into())));
        }
    }
    times.sort();
    Ok(times)
}

fn value_of_best_turn(table: &SolvedTable, position: &Position) -> Option<Exact> {
    match table.slides(position)?.first() {
        Some(&(_, value)) => Some(value),
        None => Some(Exact::Loss(0)),
    }
}

/// The published results that a table must agree with.
pub struct PublishedResults {
    census: String,
    values: Vec<(rules::Position, String)>,
}

impl PublishedResults {
    /// Reads `kings-valley-census.tsv` and `kings-valley-values.tsv` from a folder.
    pub fn read(folder: &Path) -> Result<PublishedResults, String> {
        let census = read_trimmed(&folder.join("kings-valley-census.tsv"))?;
        let path = folder.join("kings-valley-values.tsv");
        let mut values = Vec::new();
        for (index, line) in read_trimmed(&path)?.lines().enumerate() {
            let fault = |cause: &dyn Display| format!("{}, line {}: {cause}", path.display(), index + 1);
            let (position, value) = line.split_once('\t').ok_or_else(|| fault(&"a tab should follow the position"))?;
            let position = position.parse().map_err(|error| fault(&error))?;
            values.push((position, value.trim().to_owned()));
        }
        Ok(PublishedResults { census, values })
    }

    /// Checks a table against these results and then against the rules, and reports on standard error.
    pub fn check(&self, table: &SolvedTable) -> CommandResult {
        self.check_census(table)?;
        self.check_values(table)?;
        say(format_args!("The census and all {} values agree.", self.values.len()));

        let times = sample(table, AUDITED_POSITIONS, 1)?;
        say(format_args!("Each of {} random positions is worth what its best turn is worth.", times.len()));
        let quantile = |thousandths: usize| times[(times.len() - 1) * thousandths / 1000];
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        say(format_args!(
            "A look-up: mean {mean:.0?}, median {:.0?}, 99.9% within {:.0?}, longest {:.0?}.",
            quantile(500),
            quantile(999),
            quantile(1000),
        ));
        Ok(())
    }

    fn check_census(&self, table: &SolvedTable) -> Result<(), String> {
        let census = table.census().to_string();
        if census.lines().eq(self.census.lines()) {
            return Ok(());
        }
        let pairs = census.lines().zip(self.census.lines());
        let equal_lines = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        Err(format!("the census differs from kings-valley-census.tsv at line {}", equal_lines + 1))
    }

    fn check_values(&self, table: &SolvedTable) -> Result<(), String> {
        for (position, expected) in &self.values {
            let value = match position {
                rules::Position::KingsValley(position) => table.value(position),
                _ => None,
            };
            let value = value.map_or("nothing".to_owned(), |value| value.to_string());
            if value != *expected {
                return Err(format!("the table gives {value}, not {expected:.24}, for {position}"));
            }
        }
        Ok(())
    }
}

/// Reads a text file without its byte-order mark or its last line break.
fn read_trimmed(path: &Path) -> Result<String, String> {
    let text = read_text(path)?;
    Ok(text.trim_start_matches('\u{feff}').trim_end().to_owned())
}

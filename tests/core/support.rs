//! What several groups of tests share.

use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::review::{ReviewBudget, ReviewedTurn, Reviewer};
use kings_and_valleys::engine::{Engine, Rng, Stop};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::link::NetworkLimits;
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::GameId;
use kings_and_valleys::rules::Position;
use kings_and_valleys::session::table::Table;
use kings_and_valleys::session::{Documents, EngineLauncher, Jobs, OpenGame};
use kings_and_valleys::store::{self, Autosaved, Home, Relay};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

pub const PERFT: &str = include_str!("../vectors/perft.tsv");
pub const TURNS: &str = include_str!("../vectors/turns.tsv");
pub const PLAY: &str = include_str!("../vectors/play.tsv");
pub const LAND_PERFT: &str = include_str!("../vectors/land-perft.tsv");
pub const LAND_TURNS: &str = include_str!("../vectors/land-turns.tsv");
pub const LAND_PLAY: &str = include_str!("../vectors/land-play.tsv");
pub const CUSTOMS_PERFT: &str = include_str!("../vectors/customs-perft.tsv");
pub const CUSTOMS_TURNS: &str = include_str!("../vectors/customs-turns.tsv");
pub const CUSTOMS_PLAY: &str = include_str!("../vectors/customs-play.tsv");
pub const MOON_PERFT: &str = include_str!("../vectors/moon-perft.tsv");
pub const MOON_TURNS: &str = include_str!("../vectors/moon-turns.tsv");
pub const MOON_PLAY: &str = include_str!("../vectors/moon-play.tsv");

/// The rows of a table of vectors, each of `N` columns.
pub fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().map(|row| row.split('\t').collect::<Vec<_>>().try_into().expect("the right number of columns"))
}

#[track_caller]
pub fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A record whose main line is `turns`, which are separated by spaces.
#[track_caller]
pub fn record_of(start: &str, turns: &str) -> Record {
    let mut record = Record::new(position(start));
    turns.split_whitespace().fold(NodeId::ROOT, |node, turn| record.play(node, &turn.parse().unwrap()).expect(turn));
    record
}

/// A game of random turns, played to its end or for `longest` turns.
pub fn random_game(start: Position, seed: u64, longest: usize) -> Record {
    let mut rng = Rng::seed_from_u64(seed);
    let (mut record, mut node) = (Record::new(start), NodeId::ROOT);
    while record.outcome(node).is_none() && record.ply(node) < longest {
        let turn = *record.position(node).turns().choose(&mut rng).expect("an unfinished game has a turn");
        node = record.play(node, &turn).expect("a generated turn is legal");
    }
    record
}

/// Enough to see a piece given away.
pub const BRISK: ReviewBudget = ReviewBudget { first_look: 10_000, second_look: 30_000 };

/// A review of the whole main line.
pub fn reviewed(record: &Record) -> Vec<ReviewedTurn> {
    reviewed_by(&Engine::default(), record, BRISK)
}

pub fn reviewed_by(engine: &Engine, record: &Record, budget: ReviewBudget) -> Vec<ReviewedTurn> {
    let nodes: Vec<NodeId> = record.main_line().skip(1).collect();
    let turns = Reviewer::new(engine, record, budget, &Stop::default()).review(&nodes, &mut |_| {}).unwrap();
    assert!(turns.iter().map(|turn| Some(turn.played.turn)).eq(nodes.iter().map(|&node| record.turn(node))));
    turns
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2006);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// What the window keeps for its documents, in a folder that lasts as long as this does.
pub struct Desk {
    pub jobs: Jobs,
    pub home: Home,
    pub documents: Documents,
    pub folder: TempDir,
}

impl Desk {
    pub fn new() -> Desk {
        let (folder, jobs) = (TempDir::new().unwrap(), Jobs::new(|| ()));
        let home = Home::at(folder.path().join("home"));
        Desk { documents: Documents::new(&jobs, &home), jobs, home, folder }
    }

    pub fn engines(&self) -> EngineLauncher {
        EngineLauncher {
            fixed_limits: None,
            jobs: self.jobs.clone(),
            table: None,
            budget: BRISK,
            chance_budget: ChanceBudget::new(20_000),
            longest_thought: EngineLauncher::LONGEST_THOUGHT,
        }
    }

    /// Seats a game at a table that links with no other computer.
    pub fn table(&self, game: OpenGame) -> Table {
        Table::new(game, &self.documents, NetworkLimits { relay: Relay::Off, is_local: true, is_direct: true })
    }

    /// The autosaves that no open document holds.
    pub fn autosaves(&self) -> Vec<Autosaved> {
        self.jobs.finish_writing();
        store::autosaves(&self.home, usize::MAX).0
    }
}

/// A late autosave would make the folder again.
impl Drop for Desk {
    fn drop(&mut self) {
        self.jobs.finish_writing();
    }
}

/// A game's shipped puzzles, the easiest first.
pub fn shipped_puzzles(game: GameId) -> Vec<&'static Puzzle> {
    shipped::puzzles(game).map(AsRef::as_ref).collect()
}

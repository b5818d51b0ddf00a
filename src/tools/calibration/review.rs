//! `kav review-check`, which measures how far the review of Valleys can be believed.
//!
//! Middling levels play on the shipped battlefields, on made-up scenarios, and with customs. A sample of their turns is
//! judged twice: as the review judges it, and by a far deeper search. All costs here are chances of winning.

use std::collections::HashSet;
use std::error::Error;
use std::io::Write;

use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::arena::AutoGame;
use crate::engine::review::{ReviewBudget, ReviewedTurn, Reviewer};
use crate::engine::valleys::Scale;
use crate::engine::{Engine, Level, Limits, Rng, Stop};
use crate::formats::shipped;
use crate::record::{NodeId, Record};
use crate::rules::Position;
use crate::store::collection::PositionKey;
use crate::tools::console::CommandResult;
use crate::tools::training::{scenario, with_customs};
use crate::words::{self, Viewpoint};

/// A position counts only if the review gives each side at least this chance. In the others nothing is at stake.
const UNDECIDED: f32 = 0.2;
/// The review ought to mark a turn that costs this much.
const COSTLY: f32 = 0.16;
/// A mark is upheld if the deep search finds that the turn costs this much.
const UPHELD: f32 = COSTLY / 2.0;
/// The levels that play the games.
const MIDDLING: [Level; 3] = [Level::ALL[2], Level::ALL[3], Level::ALL[4]];
/// At most so many turns are taken from one game, so that the sample comes from many.
const TURNS_A_GAME: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many turns to search deeply
    #[arg(long, value_name = "N", default_value_t = 200)]
    turns: u64,
    /// For the deep search of each
    #[arg(long, value_name = "N", default_value_t = 8_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A count of the cases in which the two judges agreed.
#[derive(Default)]
struct Agreement {
    agreed: u32,
    cases: u32,
}

impl Agreement {
    fn add(&mut self, is_agreed: bool) {
        self.agreed += u32::from(is_agreed);
        self.cases += 1;
    }
}

impl Arguments {
    /// Prints a line for each turn: the position, the turn, its cost by the review and by the deep search, and any reason.
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut engine = Engine::default();
        let stop = Stop::default();
        let bar = ProgressBar::new(self.turns);
        let mut marked = Agreement::default();
        let mut upheld = Agreement::default();
        let mut seen = HashSet::new();
        while bar.position() < self.turns {
            let record = play(start(&mut rng)?, &mut engine, &mut rng).ok_or("the engine gave no turn")?;
            let line: Vec<NodeId> = record.main_line().collect();
            let reviewer = Reviewer::new(&engine, &record, ReviewBudget::USUAL, &stop);
            let plies: Vec<usize> = (1..line.len()).collect();
            for &ply in plies.sample(&mut rng, TURNS_A_GAME) {
                let before = record.position(line[ply - 1]);
                if bar.position() == self.turns || !seen.insert(PositionKey::of(before)) {
                    continue;
                }
                let Some((own, deep)) = self.judge_twice(&reviewer, &line, ply) else { continue };
                if deep.cost >= COSTLY {
                    marked.add(own.judgement.is_fault());
                }
                if own.judgement.is_fault() {
                    upheld.add(deep.cost >= UPHELD);
                }
                let reason = own.reason(before).map(|reason| words::reasons::sentence(&reason, &Viewpoint::onlooker()));
                writeln!(
                    out,
                    "{before}\t{}\t{:.2}\t{:.2}\t{}",
                    own.played.turn,
                    own.cost,
                    deep.cost,
                    reason.unwrap_or_default()
                )?;
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        writeln!(out, "marked: {} of the {} turns that cost {COSTLY} or more", marked.agreed, marked.cases)?;
        Ok(writeln!(out, "upheld: {} of the {} marks cost {UPHELD} or more", upheld.agreed, upheld.cases)?)
    }

    /// The review's judgement of the turn that led to `line[ply]`, and the deep search's. `None` if the game is decided.
    fn judge_twice(&self, reviewer: &Reviewer, line: &[NodeId], ply: usize) -> Option<(ReviewedTurn, ReviewedTurn)> {
        // A turn's judgement depends on its neighbours'.
        let first = (ply - 1).max(1);
        let neighbours = &line[first..line.len().min(ply + 2)];
        let own = reviewer.review(neighbours, &mut |_| {})?.swap_remove(ply - first);
        if !(UNDECIDED..=1.0 - UNDECIDED).contains(&own.best.value.expectation()) {
            return None;
        }
        let deep = reviewer.spending(ReviewBudget::once(self.nodes)).review(&[line[ply]], &mut |_| {})?.pop()?;
        Some((own, deep))
    }
}

/// Half are shipped battlefields, a quarter made-up scenarios, and a quarter those with customs.
fn start(rng: &mut Rng) -> Result<Position, Box<dyn Error>> {
    Ok(match rng.random_range(0..4) {
        0 => scenario(Scale::Ordinary, rng).into(),
        1 => with_customs(scenario(Scale::Ordinary, rng), rng).into(),
        _ => shipped::battlefields().choose(rng).ok_or("no battlefield is shipped")?.own_start()?,
    })
}

fn play(start: Position, engine: &mut Engine, rng: &mut Rng) -> Option<Record> {
    let levels = [*MIDDLING.choose(rng)?, *MIDDLING.choose(rng)?];
    between_levels(AutoGame { start, opening: 0, seed: rng.random() }, levels, engine)
}

/// A game between White's level and Black's.
pub(super) fn between_levels(game: AutoGame, levels: [Level; 2], engine: &mut Engine) -> Option<Record> {
    let stop = Stop::default();
    let log = game.play(&stop, |request| {
        let line =
            engine.choose(request.situation, levels[request.side as usize], &Limits::NONE, request.seed, &stop)?;
        Some((line.turn, None))
    });
    Some(log?.record)
}

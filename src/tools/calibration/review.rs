//! `kav review-check`, which measures how far the review can be believed.
//!
//! Middling levels play Valleys. A sample of their turns is judged twice: as the review judges it, and by a
//! far deeper search. All costs and leads here are in pieces.

use std::collections::HashSet;
use std::io::Write;

use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};

use crate::engine::review::{ReviewBudget, ReviewedTurn, judge};
use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop};
use crate::formats::shipped;
use crate::rules::Turn;
use crate::store::collection::PositionKey;
use crate::tools::console::CommandResult;

/// A position counts only if neither side leads by more than this.
const NEARLY_LEVEL: f32 = 1.5;
/// The review ought to mark a turn that costs this much.
const SERIOUS: f32 = 0.7;
/// A mark is upheld if the deep search finds that the turn costs this much.
const UPHELD: f32 = SERIOUS / 2.0;
/// The levels that play the games.
const MIDDLING: [Level; 3] = [Level::ALL[2], Level::ALL[3], Level::ALL[4]];
/// One turn in so many is looked at, so that the sample comes from many games.
const SPACING: u32 = 4;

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
    /// Prints a line for each turn: the position, the turn, and its cost by the review and by the deep search.
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut engine = Engine::default();
        let stop = Stop::default();
        let bar = ProgressBar::new(self.turns);
        let mut marked = Agreement::default();
        let mut upheld = Agreement::default();
        let mut seen = HashSet::new();
        for field in shipped::battlefields().iter().cycle() {
            if bar.position() >= self.turns {
                break;
            }
            let mut situation = Situation::from(field.own_start()?);
            let levels = [middling_level(&mut rng), middling_level(&mut rng)];
            while bar.position() < self.turns {
                let Some(side) = situation.position.mover().side() else { break };
                let level = levels[side as usize];
                let Some(line) = engine.choose(&situation, level, &Limits::NONE, rng.random(), &stop) else { break };
                let is_sampled = rng.random_ratio(1, SPACING) && seen.insert(PositionKey::of(&situation.position));
                if is_sampled && let Some((own, deep)) = self.judge_twice(&mut engine, &situation, &line.turn) {
                    if deep.cost >= SERIOUS {
                        marked.add(own.judgement.is_fault());
                    }
                    if own.judgement.is_fault() {
                        upheld.add(deep.cost >= UPHELD);
                    }
                    writeln!(out, "{}\t{}\t{:.2}\t{:.2}", situation.position, line.turn, own.cost, deep.cost)?;
                    bar.inc(1);
                }
                situation.advance(situation.position.play(&line.turn)?);
            }
        }
        bar.finish_and_clear();
        writeln!(out, "marked: {} of the {} turns that cost {SERIOUS} or more", marked.agreed, marked.cases)?;
        Ok(writeln!(out, "upheld: {} of the {} marks cost {UPHELD} or more", upheld.agreed, upheld.cases)?)
    }

    /// The review's judgement of a turn, and the deep search's. `None` unless the position is nearly level.
    fn judge_twice(
        &self,
        engine: &mut Engine,
        situation: &Situation,
        turn: &Turn,
    ) -> Option<(ReviewedTurn, ReviewedTurn)> {
        let stop = Stop::default();
        let own = judge(engine, situation, turn, ReviewBudget::USUAL, &stop)?;
        // This looser test only spares the deep search the games that are long decided.
        if own.best.value.pieces()?.abs() > NEARLY_LEVEL + 0.5 {
            return None;
        }
        let deep = judge(engine, situation, turn, ReviewBudget::once(self.nodes), &stop)?;
        if deep.best.value.pieces()?.abs() > NEARLY_LEVEL {
            return None;
        }
        Some((own, deep))
    }
}

fn middling_level(rng: &mut Rng) -> Level {
    MIDDLING[rng.random_range(0..MIDDLING.len())]
}

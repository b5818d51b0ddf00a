//! `kav review-check`: how far the review can be believed.

use std::collections::HashSet;
use std::io::Write;

use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};

use super::Finish;
use crate::engine::review::{Care, judge};
use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop, Value};
use crate::files::Battlefield;
use crate::files::collection::PositionKey;

/// In pieces: the positions that count, the turns that must be marked, and the least that upholds a mark.
const NEARLY_LEVEL: f32 = 1.5;
const SERIOUS: f32 = 0.7;
const UPHELD: f32 = SERIOUS / 2.0;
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

/// How many were so, and of how many.
#[derive(Default)]
struct Share(u32, u32);

impl Share {
    fn count(&mut self, counts: bool, is_so: bool) {
        (self.0, self.1) = (self.0 + u32::from(counts && is_so), self.1 + u32::from(counts));
    }
}

impl Arguments {
    /// Prints a line for each turn: the position, the turn, and its cost by the review and by the deep search.
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let (mut rng, mut engine, stop) = (Rng::seed_from_u64(self.seed), Engine::default(), Stop::default());
        let (bar, mut marked, mut upheld) = (ProgressBar::new(self.turns), Share::default(), Share::default());
        let mut seen = HashSet::new();
        for field in Battlefield::shipped().iter().cycle().take_while(|_| bar.position() < self.turns) {
            let mut situation = Situation::from(field.own_start()?);
            let levels = [(); 2].map(|()| MIDDLING[rng.random_range(0..MIDDLING.len())]);
            while let Some(side) = situation.position.mover().side().filter(|_| bar.position() < self.turns)
                && let Some(line) = engine.choose(&situation, levels[side as usize], &Limits::NONE, rng.random(), &stop)
            {
                let mut look = |care| judge(&mut engine, &situation, &line.turn, care, &stop);
                let is_within = |value: Value, bound| value.pieces().is_some_and(|it| it.abs() <= bound);
                // The review's own estimate only spares the deep search the games that are long decided.
                if rng.random_ratio(1, SPACING)
                    && seen.insert(PositionKey::of(&situation.position))
                    && let Some(own) = look(Care::USUAL).filter(|it| is_within(it.best.value, NEARLY_LEVEL + 0.5))
                    && let Some(deep) = look(Care::once(self.nodes)).filter(|it| is_within(it.best.value, NEARLY_LEVEL))
                {
                    marked.count(deep.cost >= SERIOUS, own.judgement.is_fault());
                    upheld.count(own.judgement.is_fault(), deep.cost >= UPHELD);
                    writeln!(out, "{}\t{}\t{:.2}\t{:.2}", situation.position, line.turn, own.cost, deep.cost)?;
                    bar.inc(1);
                }
                situation.advance(situation.position.play(&line.turn)?);
            }
        }
        bar.finish_and_clear();
        writeln!(out, "marked: {} of the {} turns that cost {SERIOUS} or more", marked.0, marked.1)?;
        Ok(writeln!(out, "upheld: {} of the {} marks cost {UPHELD} or more", upheld.0, upheld.1)?)
    }
}

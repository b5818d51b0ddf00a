//! A quick game from a position: the top level against itself, on little work, and different for each seed.

use rand::{RngExt, SeedableRng};

use super::certainty::Certainty;
use super::{Insight, LEVELS, Plan, ValleysJudge, repacked, shortlist};
use crate::engine::search::{PIECE, Score, Search, Style};
use crate::engine::{Analysis, Engine, Level, Limits, Rng, Situation, Stop, Value, network_for};
use crate::narrowest;
use crate::rules::valleys::{Bits, Position};
use crate::rules::{Side, Verdict};

/// The mean nodes of a turn.
const TURN_NODES: u64 = 1_200;
/// Beyond this [`node_cost`], a turn gets fewer nodes, so that it takes no longer.
const CROWDED: u64 = 170;
/// A search of fewer nodes hardly sees the reply.
const FEWEST_NODES: u64 = 250;
/// What it costs to set up a search and list its turns, in nodes.
const OVERHEAD: u64 = 60;
/// In the first turns any that is within a piece of the best may be played, so that the games part ways.
const OPENING_TURNS: u32 = 6;
const OPENING_WHIM: Score = PIECE;

/// How a quick game went.
pub struct QuickGame {
    /// White's score. If the game was broken off, it is what the last search expected.
    pub score: f32,
    pub is_drawn: bool,
    /// In nodes on a small battlefield.
    pub work: u64,
}

/// From a half to one and a half times `mean`, since searches of one size make the same mistake in every game.
pub fn nodes_by_lot(mean: u64, rng: &mut Rng) -> u64 {
    rng.random_range(mean - mean / 2..=mean.saturating_add(mean / 2))
}

/// What a node costs here, as a percentage of one on a small battlefield. Each piece is judged against those near it.
pub fn node_cost(position: &Position) -> u64 {
    let pieces: u64 = Side::ALL.into_iter().map(|side| u64::from(position.army(side).count())).sum();
    let width = narrowest!(position, position => capacity(&position));
    15 + 4 * pieces + pieces * pieces / 20 + 2 * width / 5
}

fn capacity<B: Bits>(_: &Position<B>) -> u64 {
    B::CAPACITY.into()
}

/// Plays until the result is certain or `most_work` is done. `None` if it was stopped, or is no game of Valleys.
pub fn play(engine: &mut Engine, start: &Situation, seed: u64, most_work: u64, stop: &Stop) -> Option<QuickGame> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut situation = start.clone();
    let mut work = 0;
    let mut turns = 0;
    while !situation.is_over() {
        let position = *situation.position.as_valleys()?;
        let cost = node_cost(&position);
        let usual_nodes = (TURN_NODES * CROWDED / cost).clamp(FEWEST_NODES, TURN_NODES);
        let nodes = nodes_by_lot(usual_nodes, &mut rng);
        let top = LEVELS[Level::TOP.index()].1;
        let whim = if turns < OPENING_TURNS { OPENING_WHIM } else { top.whim };
        let searched = search(engine, &situation, Style { nodes, whim, ..top }, rng.random(), stop)?;
        if stop.is_raised() {
            return None;
        }
        work += (searched.nodes + OVERHEAD) * cost / 100;
        let line = Certainty::of(&position).temper(searched).lines.into_iter().next()?;
        let value = line.value.for_white(position.to_move());
        if matches!(value, Value::Win(_) | Value::Loss(_)) || work >= most_work {
            return Some(QuickGame { score: value.expectation(), is_drawn: false, work });
        }
        situation.advance(situation.position.play(&line.turn).ok()?);
        turns += 1;
    }
    let verdict = situation.position.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict());
    Some(QuickGame { score: Value::of_verdict(verdict).expectation(), is_drawn: verdict == Verdict::Draw, work })
}

fn search(engine: &mut Engine, situation: &Situation, style: Style, seed: u64, stop: &Stop) -> Option<Analysis> {
    let position = situation.position.as_valleys()?;
    let network = network_for(&engine.network);
    let limits = Limits::nodes(style.nodes);
    Some(narrowest!(position, position => {
        let style = Style { shortlist: shortlist(&position, &limits), ..style };
        let (judge, earlier) = (&ValleysJudge::player(network, &position, Insight::Full, &Plan::None), &repacked(situation.recent()));
        Search { judge, position, earlier, limits, stop, table: &mut engine.memory }.choose(&style, |_, _| 0, seed)
    }))
}

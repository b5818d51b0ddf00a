//! Reviews the turns of a game, on all the cores.

use std::num::NonZeroUsize;

use super::anchor::DeadlineAnchor;
use super::budget::ReviewBudget;
use super::judgement::{ReviewedTurn, chance};
use super::settling::settle;
use super::turn::judge;
use crate::engine::arena::GameSeries;
use crate::engine::{Engine, Situation, Stop, all_cores};
use crate::record::{NodeId, Record};
use crate::rules::GameId;

/// More threads than this would gain little, and each has a table of its own.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// A turn of Valleys is looked at again if the next turn's search finds its chance lower by this much.
const SURPRISE: f32 = 0.08;

/// The reviewer of one game.
pub struct Reviewer<'a> {
    engine: &'a Engine,
    record: &'a Record,
    budget: ReviewBudget,
    stop: &'a Stop,
    threads: NonZeroUsize,
    anchor: DeadlineAnchor,
}

impl<'a> Reviewer<'a> {
    /// With a deadline this takes some seconds, unless `stop` is raised.
    pub fn new(engine: &'a Engine, record: &'a Record, budget: ReviewBudget, stop: &'a Stop) -> Reviewer<'a> {
        let threads = all_cores().min(MOST_THREADS);
        let anchor = DeadlineAnchor::of(engine, record, budget, threads, stop);
        Reviewer { engine, record, budget, stop, threads, anchor }
    }

    /// The same reviewer, with another budget for each turn.
    #[must_use]
    pub const fn spending(&self, budget: ReviewBudget) -> Reviewer<'a> {
        Reviewer { budget, ..*self }
    }

    /// Judges the turns that led to `nodes`, which follow one another. `None` if it is stopped.
    /// `progress` hears how many have been judged.
    pub fn review(&self, nodes: &[NodeId], progress: &mut dyn FnMut(usize)) -> Option<Vec<ReviewedTurn>> {
        let game = self.record.start().game();
        let mut turns = self.judge_each(nodes, progress)?;
        if game == GameId::Valleys && self.budget.second_look > self.budget.first_look {
            let surprises: Vec<usize> =
                (1..turns.len()).filter(|&next| is_surprise(&turns[next - 1], &turns[next])).collect();
            let places: Vec<NodeId> = surprises.iter().map(|&next| nodes[next - 1]).collect();
            let again = self.spending(ReviewBudget::once(self.budget.second_look)).judge_each(&places, &mut |_| {})?;
            for (next, turn) in surprises.into_iter().zip(again) {
                turns[next - 1] = turn;
            }
        }
        settle(game, &mut turns);
        Some(turns)
    }

    fn judge_each(&self, nodes: &[NodeId], progress: &mut dyn FnMut(usize)) -> Option<Vec<ReviewedTurn>> {
        let Reviewer { engine, record, budget, stop, threads, anchor } = *self;
        let mut turns = Vec::new();
        GameSeries { engine, games: nodes.len() as u32, threads, is_wanted: &|| !stop.is_raised() }.run(
            |index, engine, stop| {
                let node = nodes[index as usize];
                let situation = Situation::at(record, record.parent(node)?);
                let mut turn = judge(engine, &situation, &record.turn(node)?, budget, stop)?;
                anchor.correct(&mut turn, &situation.position);
                Some(turn)
            },
            |turn| {
                turns.push(turn);
                progress(turns.len());
                true
            },
        );
        (turns.len() == nodes.len() && !stop.is_raised()).then_some(turns)
    }
}

fn is_surprise(turn: &ReviewedTurn, next: &ReviewedTurn) -> bool {
    !turn.judgement.is_fault() && chance(turn.played.value) - chance(next.best.value.a_turn_earlier()) >= SURPRISE
}

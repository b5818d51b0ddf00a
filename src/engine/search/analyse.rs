//! Finding the value of every turn.

use std::sync::Mutex;
use std::thread;

use super::counter::{Budget, GLANCES_A_LOOK, OutOfBudget};
use super::path::Path;
use super::proof::SearchProver;
use super::score;
use super::tree::SearchThread;
use super::{Judge, MoveOf, Score, Search, moves_of};
use crate::engine::{Analysis, Line, Value};
use crate::rules::{Game, Side};

/// Any turn's proof may take this many nodes, and more as its search grows.
const LEAST_PROOF_NODES: u64 = 2_000;

/// What is known of one turn.
#[derive(Clone)]
struct RootMove<G: Game> {
    child: G,
    score: Score,
    value: Value,
    /// The turn, then the play that is expected.
    moves: Vec<G::Move>,
    /// The depth that the value comes from.
    depth: u32,
}

impl<G: Game> RootMove<G> {
    fn is_proven(&self) -> bool {
        !matches!(self.value, Value::About(_))
    }

    fn deepen<J: Judge<Game = G>>(
        &mut self,
        tree: &mut SearchThread<J>,
        side: Side,
        depth: u32,
    ) -> Result<(), OutOfBudget> {
        let before = tree.counter.nodes;
        self.score = tree.value_near(&self.child, depth, self.score)?;
        let mut continuation = tree.expected_play(&self.child, depth);
        let nodes = tree.counter.nodes - before;
        // The search of a decided turn hardly grows with depth, but what its proof may cost must.
        let allowance = (2 * nodes).max(LEAST_PROOF_NODES << depth.saturating_sub(4).min(40));
        self.value = score::unproven(self.score);
        if let Some(proof) = SearchProver::new(tree, allowance).decision(&self.child, 1, side, self.score) {
            (self.value, continuation) = (proof.value, proof.moves);
        } else if self.score == 0
            && SearchProver::new(tree, nodes.max(LEAST_PROOF_NODES)).is_drawn(&self.child, depth - 1)
        {
            self.value = Value::Draw;
        }
        self.moves.splice(1.., continuation);
        self.depth = depth;
        Ok(())
    }
}

impl<J: Judge> Search<'_, J> {
    /// The value of every legal turn, best first. `report` hears of each depth that is finished.
    pub fn analyse(self, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        self.table.reset(&self.limits);
        let moves = moves_of(&self.position);
        self.analyse_among(moves, report)
    }

    /// The same for some of the turns, going on from what the table holds.
    pub(super) fn analyse_among(self, moves: Vec<MoveOf<J>>, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let budget = Budget::new(&self.limits, self.stop);
        let root = self.position;
        let (Some(side), None) = (root.mover().side(), root.outcome()) else { return Analysis::default() };
        let path = Path::new(self.judge, self.earlier, &root);
        let mut trees: Vec<SearchThread<J>> =
            (0..self.threads()).map(|_| SearchThread::new(self.judge, self.table, &budget, path.clone())).collect();
        let (mut worst, mut has_time) = (Score::MAX, true);
        let glance = |(chosen, number): (_, usize)| {
            let child = root.play(chosen);
            // In a crowd there may be no time even to glance at them all. The rest rank with the worst.
            has_time = has_time && (!number.is_multiple_of(GLANCES_A_LOOK) || !budget.is_over());
            let score = if has_time || worst == Score::MAX { trees[0].glance_at_turn(&child) } else { worst };
            worst = if score::is_decisive(score) { worst } else { worst.min(score) };
            let value = trees[0].immediate_value(&child).unwrap_or(score::unproven(score));
            RootMove { child, score, value, moves: vec![chosen], depth: 0 }
        };
        let mut root_moves: Vec<RootMove<J::Game>> = moves.into_iter().zip(1..).map(glance).collect();
        let summary = |root_moves: &mut [RootMove<J::Game>], trees: &[SearchThread<J>], depth| {
            root_moves.sort_by(|a, b| b.value.merit().total_cmp(&a.value.merit()));
            let lines = root_moves
                .iter()
                .filter_map(|root_move| Line::of_moves(&root, &root_move.moves, root_move.value))
                .collect();
            Analysis { lines, depth, nodes: trees.iter().map(|tree| tree.counter.nodes).sum() }
        };
        let mut analysis = summary(&mut root_moves, &trees, 0);
        for depth in 1..=self.deepest() {
            let mut deeper = root_moves.clone();
            deepen_all(&mut trees, &mut deeper, side, depth);
            let is_complete = deeper.iter().all(|root_move| root_move.is_proven() || root_move.depth == depth);
            // Estimates from different depths do not compare well, so an unfinished depth gives only its proofs.
            for (root_move, deeper) in root_moves.iter_mut().zip(deeper) {
                if is_complete || deeper.is_proven() || depth == 1 {
                    *root_move = deeper;
                }
            }
            analysis = summary(&mut root_moves, &trees, if is_complete { depth } else { depth - 1 });
            if is_complete {
                report(&analysis);
            }
            if !is_complete || root_moves.iter().all(RootMove::is_proven) {
                break;
            }
        }
        analysis
    }
}

/// Shares the unproven turns out among the threads, until all are done or the budget is spent.
fn deepen_all<J: Judge>(trees: &mut [SearchThread<J>], root_moves: &mut [RootMove<J::Game>], side: Side, depth: u32) {
    let waiting = Mutex::new(root_moves.iter_mut().filter(|root_move| !root_move.is_proven()));
    let next = || waiting.lock().ok()?.next();
    let work = |tree: &mut SearchThread<J>| {
        std::iter::from_fn(next).try_for_each(|root_move| root_move.deepen(tree, side, depth))
    };
    let Some((own, helpers)) = trees.split_first_mut() else { return };
    thread::scope(|scope| {
        for tree in helpers {
            // If the system has no more threads to give, the others do this one's share.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(tree));
        }
        let _ = work(own);
    });
}

//! Finding the one turn to play.

use std::cmp::Reverse;
use std::thread;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::counter::{Budget, GLANCES_A_LOOK, OutOfBudget};
use super::order::{KILLER_RANK, MoveQueue};
use super::path::Path;
use super::proof::{Proof, SearchProver};
use super::score::{self, is_decisive, win_in};
use super::style::BlindSpot;
use super::tree::{SearchThread, Window, reduction};
use super::{Judge, MoveOf, Score, Search, Style, mix, moves_of};
use crate::engine::{Analysis, Line, Rng, Value};
use crate::rules::{Game, Turn};

/// Even the smallest search may spend this on a proof.
const LEAST_PROOF_NODES: u64 = 500;

#[derive(Clone, Copy)]
struct Choice<G: Game> {
    chosen: G::Move,
    child: G,
    score: Score,
    whim: Score,
}

impl<G: Game> Choice<G> {
    fn appeal(&self, score: Score) -> Score {
        if is_decisive(score) { score } else { score + self.whim }
    }

    /// The score that this turn must exceed to appeal more than `rival`.
    fn bar(&self, rival: &Self) -> Score {
        if is_decisive(rival.score) { rival.score } else { rival.appeal(rival.score) - self.whim }
    }
}

impl<J: Judge> Search<'_, J> {
    /// The turn that a player of this style picks, as the only line; none if the game is over.
    /// The search is bound by its own `limits`: see [`Style::limits`].
    ///
    /// `liking` is given each turn and the position after it. It says how much more than its worth the turn appeals.
    pub fn choose(self, style: &Style, liking: impl Fn(&Turn, &J::Game) -> Score, seed: u64) -> Analysis {
        let budget = Budget::new(&self.limits, self.stop);
        self.table.reset(&self.limits);
        let (judge, table, root, deepest) = (self.judge, &*self.table, self.position, self.deepest());
        // A caller may use one seed for a whole game, and still not be blind to the same things all through it.
        let mut rng = Rng::seed_from_u64(mix(seed, judge.keys(&root).state));
        let blind_spot = BlindSpot { seed: rng.random(), percentage: style.overlooked };
        let path = Path::new(judge, self.earlier, &root);
        let new_tree = || {
            let mut tree = SearchThread::new(judge, table, &budget, path.clone());
            (tree.blind_spot, tree.contempt) = (blind_spot, style.contempt);
            tree
        };
        let mut tree = new_tree();
        let mut choices = noticed_choices(&mut tree, &budget, &root, style, liking, &mut rng);
        if choices.is_empty() {
            return Analysis::default();
        }
        let (depth, proof) = thread::scope(|scope| {
            // Helpers search the same position, half of them a turn deeper, only to fill the table.
            for helper in 1..self.threads() as u32 {
                let (mut choices, new_tree) = (choices.clone(), &new_tree);
                let help = move || {
                    let mut tree = new_tree();
                    (1 + helper % 2..=deepest).try_for_each(|depth| put_best_first(&mut tree, &mut choices, depth))
                };
                // If the system has no more threads to give, the search does without.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let found = deepen(&mut tree, &root, &mut choices, deepest);
            budget.finished.raise();
            found
        });
        let best = choices[0];
        let Proof { value, moves } = proof.unwrap_or_else(|| {
            let moves = [best.chosen].into_iter().chain(tree.expected_play(&best.child, depth)).collect();
            Proof { value: tree.immediate_value(&best.child).unwrap_or(score::unproven(best.score)), moves }
        });
        let nodes = if self.threads() == 1 { tree.counter.nodes } else { budget.used() };
        Analysis { lines: Line::of_moves(&root, &moves, value).into_iter().collect(), depth, nodes }
    }
}

/// The turns that cross the player's mind, the most appealing at a glance first.
fn noticed_choices<J: Judge>(
    tree: &mut SearchThread<J>,
    budget: &Budget,
    root: &J::Game,
    style: &Style,
    liking: impl Fn(&Turn, &J::Game) -> Score,
    rng: &mut Rng,
) -> Vec<Choice<J::Game>> {
    let mut moves = moves_of(root);
    moves.shuffle(rng);
    let mut noticed = moves.len() - moves.len() * usize::from(style.unnoticed.min(99)) / 100;
    if let Some(length) = style.shortlist.filter(|&length| length < noticed) {
        let listed = most_promising(tree.judge, root, length);
        moves.sort_by_cached_key(|chosen| listed.iter().position(|it| it == chosen).unwrap_or(length));
        noticed = length;
    }
    let mut choices = Vec::with_capacity(noticed);
    for (index, chosen) in moves.into_iter().enumerate() {
        let child = root.play(chosen);
        // In a crowd there may be no time even to glance at them all, except to look for a win.
        if (index + 1) % GLANCES_A_LOOK == 0 && index < noticed && budget.is_over() {
            noticed = index;
        }
        if index >= noticed && child.outcome().is_none() {
            continue;
        }
        let score = tree.glance_at_turn(&child);
        if index < noticed || score == win_in(1) {
            // Going back is a step toward a draw, which a short search would see only when it is too late.
            let tedium = if tree.has_gone_back(&child) { style.contempt / 2 } else { 0 };
            let whim = rng.random_range(0..=style.whim) + liking(&root.turn_of(chosen), &child) - tedium;
            choices.push(Choice { chosen, child, score, whim });
        }
    }
    choices.sort_by_cached_key(|choice| Reverse(choice.appeal(choice.score)));
    choices
}

/// The moves that the search would try first further down, the likeliest first.
fn most_promising<J: Judge>(judge: &J, position: &J::Game, most: usize) -> Vec<MoveOf<J>> {
    let mut queue = MoveQueue::default();
    judge.forcing_moves(position, |next| queue.push(next, KILLER_RANK));
    judge.other_moves(position, &mut J::Memory::default(), |next| queue.push(next, 0));
    std::iter::from_fn(|| queue.take_best()).take(most).map(|ranked| judge.decode(position, ranked.code)).collect()
}

/// Searches ever deeper. Returns the last depth that was finished, and a proof if one ended the search.
fn deepen<J: Judge>(
    tree: &mut SearchThread<J>,
    root: &J::Game,
    choices: &mut [Choice<J::Game>],
    deepest: u32,
) -> (u32, Option<Proof<MoveOf<J>>>) {
    if choices[0].score == win_in(1) {
        return (1, Some(Proof { value: Value::Win(1), moves: vec![choices[0].chosen] }));
    }
    for depth in 1..=deepest {
        if put_best_first(tree, choices, depth).is_err() {
            return (depth - 1, None);
        }
        let (score, nodes) = (choices[0].score, tree.counter.nodes.max(LEAST_PROOF_NODES));
        let proof = root.mover().side().and_then(|side| SearchProver::new(tree, nodes).decision(root, 0, side, score));
        let is_settled = is_decisive(score) && depth >= score::length(score) + 4;
        if proof.is_some() || is_settled || (choices.len() == 1 && depth >= 4) {
            return (depth, proof);
        }
    }
    (deepest, None)
}

/// One pass over the turns. If it is cut short, the first is still the best that is known.
fn put_best_first<J: Judge>(
    tree: &mut SearchThread<J>,
    choices: &mut [Choice<J::Game>],
    depth: u32,
) -> Result<(), OutOfBudget> {
    choices[0].score = tree.value_near(&choices[0].child, depth, choices[0].score)?;
    for index in 1..choices.len() {
        let (choice, bar) = (choices[index], choices[index].bar(&choices[0]));
        let reduced = (depth as i32 - reduction(depth as i32, index) + 1).max(2) as u32;
        let mut score = bar + 1;
        if reduced < depth {
            score = tree.value_of_turn(&choice.child, reduced, Window::above(bar))?;
        }
        if score > bar && depth > 2 {
            score = tree.value_of_turn(&choice.child, depth, Window::above(bar))?;
        }
        if score > bar {
            score = tree.value_of_turn(&choice.child, depth, Window { alpha: bar, ..Window::FULL })?;
        }
        choices[index].score = score;
        if score > bar {
            choices[..=index].rotate_right(1);
        }
    }
    if depth <= 2 {
        // Shallow scores are mere bounds, but still order the turns better than a glance does.
        choices[1..].sort_by_cached_key(|choice| Reverse(choice.score));
    }
    Ok(())
}

//! Confirms what the search believes, by trying every defence and pruning nothing.

use super::counter::OutOfBudget;
use super::score::{self, is_decisive};
use super::transpositions::{Bound, TableEntry};
use super::tree::{MOST_PLIES, SearchThread};
use super::{Judge, MoveCode, MoveOf, Score, mix, moves_of};
use crate::engine::Value;
use crate::rules::{Game, Side, Verdict};

/// A draw is proven only if play can be brought to its end within so many turns.
const LONGEST_DRAW: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ProofGoal {
    Win(Side),
    /// To end the game without losing it.
    Survive(Side),
}

pub(super) struct SearchProver<'t, 'a, J: Judge> {
    tree: &'t mut SearchThread<'a, J>,
    last_node: u64,
}

/// A proven value and the best play that leads to it.
pub(super) struct Proof<M> {
    pub value: Value,
    pub moves: Vec<M>,
}

impl<'t, 'a, J: Judge> SearchProver<'t, 'a, J> {
    /// A prover that gives up after so many nodes.
    pub fn new(tree: &'t mut SearchThread<'a, J>, nodes: u64) -> Self {
        SearchProver { last_node: tree.counter.nodes.saturating_add(nodes), tree }
    }

    /// Proves the win or loss that `score` foresees for `side`, which moves at the root. The moves
    /// lead on from `position`, which is `ply` turns from the root.
    pub fn decision(&mut self, position: &J::Game, ply: u32, side: Side, score: Score) -> Option<Proof<MoveOf<J>>> {
        if !is_decisive(score) {
            return None;
        }
        let winner = if score > 0 { side } else { !side };
        let longest = score::length(score).min(MOST_PLIES).saturating_sub(ply);
        let moves = self.best_play(position, ply, winner, longest).ok()??;
        let turns = (ply as usize + moves.len()) as u16;
        Some(Proof { value: if score > 0 { Value::Win(turns) } else { Value::Loss(turns) }, moves })
    }

    /// Whether each side can end the game, one turn from the root, without losing it.
    pub fn is_drawn(&mut self, child: &J::Game, turns: u32) -> bool {
        let turns = turns.min(LONGEST_DRAW);
        Side::ALL.into_iter().all(|side| self.forces(child, 1, ProofGoal::Survive(side), turns).unwrap_or(false))
    }

    /// The fastest win against the longest defence, if it takes at most `longest` turns.
    fn best_play(
        &mut self,
        start: &J::Game,
        ply: u32,
        winner: Side,
        longest: u32,
    ) -> Result<Option<Vec<MoveOf<J>>>, OutOfBudget> {
        let goal = ProofGoal::Win(winner);
        let is_winners_turn = |position: &J::Game| position.mover().side() == Some(winner);
        let (mut length, stride) = match self.tree.judge.winner_moves_last(start) {
            true => (u32::from(is_winners_turn(start)), 2),
            false => (0, 1),
        };
        while !self.forces(start, ply, goal, length)? {
            length += stride;
            if length > longest {
                return Ok(None);
            }
        }
        let (mut position, mut moves) = (*start, Vec::new());
        for left in (0..length).rev() {
            let here = ply + moves.len() as u32;
            self.tree.path.enter(here, self.tree.judge.keys(&position).identity);
            let mut kept = None;
            for chosen in self.likeliest_first(&position, goal).into_iter().map(|(_, chosen)| chosen) {
                let child = position.play(chosen);
                let keeps_length = match is_winners_turn(&position) {
                    true => self.forces(&child, here + 1, goal, left)?,
                    false => left < stride || !self.forces(&child, here + 1, goal, left - stride)?,
                };
                if keeps_length {
                    kept = Some((chosen, child));
                    break;
                }
            }
            let Some((chosen, child)) = kept else { return Ok(None) };
            moves.push(chosen);
            position = child;
        }
        Ok(Some(moves))
    }

    /// Whether the goal can be reached within `turns`, whatever the other side does.
    fn forces(&mut self, position: &J::Game, ply: u32, goal: ProofGoal, turns: u32) -> Result<bool, OutOfBudget> {
        if self.tree.counter.nodes >= self.last_node {
            return Err(OutOfBudget);
        }
        self.tree.counter.tick()?;
        let (judge, ProofGoal::Win(side) | ProofGoal::Survive(side)) = (self.tree.judge, goal);
        let draw_suffices = goal == ProofGoal::Survive(side);
        if let Some(outcome) = position.outcome() {
            let verdict = outcome.verdict();
            return Ok(verdict == Verdict::Win(side) || (draw_suffices && verdict == Verdict::Draw));
        } else if turns == 0 && !draw_suffices {
            return Ok(false);
        }
        self.tree.path.enter(ply, judge.keys(position).identity);
        if self.tree.path.is_third_occurrence(ply, judge.quiet_turns(position)) {
            return Ok(draw_suffices);
        } else if turns == 0 {
            return Ok(false);
        }
        let key = self.key(position, goal);
        // Whether a draw by repetition comes in time depends on the way here, so it is not looked up.
        match self.tree.table.get(key).filter(|_| !draw_suffices) {
            Some(TableEntry { bound: Bound::AtLeast, depth, .. }) if u32::from(depth) <= turns => return Ok(true),
            Some(TableEntry { bound: Bound::AtMost, depth, .. }) if u32::from(depth) >= turns => return Ok(false),
            _ => {}
        }
        let is_ours = position.mover().side() == Some(side);
        let mut best = None;
        for (code, chosen) in self.likeliest_first(position, goal) {
            if self.forces(&position.play(chosen), ply + 1, goal, turns - 1)? == is_ours {
                best = Some(code);
                break;
            }
        }
        let is_forced = best.is_some() == is_ours;
        let bound = if is_forced { Bound::AtLeast } else { Bound::AtMost };
        self.tree.table.put(key, TableEntry { best, score: 0, depth: turns as u8, bound });
        Ok(is_forced)
    }

    /// Proofs share the search's table under keys of their own, which count the quiet turns exactly.
    fn key(&self, position: &J::Game, goal: ProofGoal) -> u64 {
        let goal = match goal {
            ProofGoal::Win(side) => side as u64,
            ProofGoal::Survive(side) => 2 + side as u64,
        };
        let judge = self.tree.judge;
        mix(judge.keys(position).state, u64::from(judge.quiet_turns(position).unwrap_or(0)) << 2 | goal)
    }

    /// Every legal move, coded by its place in the generator's order. First come the move that
    /// decided an earlier proof, the search's choice and a forcing move.
    fn likeliest_first(&self, position: &J::Game, goal: ProofGoal) -> Vec<(MoveCode, MoveOf<J>)> {
        let (judge, table) = (self.tree.judge, self.tree.table);
        let mut moves: Vec<(MoveCode, MoveOf<J>)> = (0..).map(MoveCode).zip(moves_of(position)).collect();
        let best_under = |key| table.get(key).and_then(|entry| entry.best);
        let proven = best_under(self.key(position, goal)).and_then(|code| Some(moves.get(code.0 as usize)?.1));
        let mut forcing = None;
        judge.forcing_moves(position, |candidate| forcing = Some(candidate.code));
        let [forcing, searched] =
            [forcing, best_under(judge.keys(position).state)].map(|code| code.map(|code| judge.decode(position, code)));
        for likely in [forcing, searched, proven].into_iter().flatten() {
            if let Some(index) = moves.iter().position(|&(_, chosen)| chosen == likely) {
                moves[..=index].rotate_right(1);
            }
        }
        moves
    }
}

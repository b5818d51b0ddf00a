//! The judge of a puzzle that has no goal to prove. The turns of its written answer are right, and so is any that
//! wins at once.

use std::sync::Arc;

use super::decision::{Appraisal, TryMerit, WhyWrong};
use crate::play::Puzzle;
use crate::record::NodeId;
use crate::rules::Turn;

/// A puzzle, and the place in its answer where a turn is asked for.
#[derive(Clone, Debug)]
pub struct AnswerJudge {
    puzzle: Arc<Puzzle>,
    place: NodeId,
}

impl AnswerJudge {
    pub(super) const fn new(puzzle: Arc<Puzzle>) -> AnswerJudge {
        AnswerJudge { puzzle, place: NodeId::ROOT }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn moves_left(&self) -> usize {
        self.puzzle.moves_after(self.place)
    }

    pub(super) fn solution(&self) -> Option<Turn> {
        let answer = self.puzzle.answer();
        answer.turn(*answer.children(self.place).first()?)
    }

    pub(super) fn appraise(&self, turn: &Turn) -> Appraisal {
        let answer = self.puzzle.answer();
        let Some(line) = self.line_after(turn) else {
            let wins = answer.position(self.place).is_won_by(turn);
            let merit = if wins { TryMerit::Solves } else { TryMerit::Wrong(WhyWrong::NotTheAnswer) };
            return Appraisal { merit, replies: Vec::new() };
        };
        let goes_on = line.last().is_some_and(|&last| !answer.children(last).is_empty());
        let merit = if goes_on { TryMerit::Right(None) } else { TryMerit::Solves };
        Appraisal { merit, replies: line.iter().skip(1).filter_map(|&node| answer.turn(node)).collect() }
    }

    /// Goes on to where the next turn is asked for, after a right one.
    pub(super) fn go_past(&mut self, turn: &Turn) {
        self.place = self.line_after(turn).and_then(|mut line| line.pop()).unwrap_or(self.place);
    }

    /// The places of a right turn and of the replies to it. `None` if the answer does not have the turn.
    fn line_after(&self, turn: &Turn) -> Option<Vec<NodeId>> {
        let answer = self.puzzle.answer();
        let &first = answer.children(self.place).iter().find(|&&child| answer.turn(child) == Some(*turn))?;
        let mut line = Vec::new();
        for node in answer.line(first) {
            line.push(node);
            if self.puzzle.is_solvers_turn(answer.position(node)) {
                break;
            }
        }
        Some(line)
    }
}

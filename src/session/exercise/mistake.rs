//! The judge of a mistake in a reviewed game. It accepts any turn that the review would not call a mistake.

use super::decision::{Appraisal, JudgeAnswer, TryMerit, WhyWrong};
use crate::engine::Situation;
use crate::engine::puzzles::Refutation;
use crate::engine::review::{self, ReviewedTurn};
use crate::record::{NodeId, Record};
use crate::rules::{Position, Turn};
use crate::session::outline;

/// A turn that a review found fault with, and the game that led up to it.
#[derive(Clone, Debug)]
pub struct GameMistake {
    game: Record,
    /// The place in the game before the mistake.
    before: NodeId,
    move_number: usize,
    reviewed: ReviewedTurn,
}

impl GameMistake {
    /// `after` is the place that the mistake led to. `None` if that is the start of the game.
    pub(super) fn new(game: &Record, after: NodeId, reviewed: &ReviewedTurn) -> Option<GameMistake> {
        Some(GameMistake {
            game: game.clone(),
            before: game.parent(after)?,
            move_number: outline::move_number(game, after),
            reviewed: reviewed.clone(),
        })
    }

    /// The position in which the mistake was made.
    pub fn position(&self) -> &Position {
        self.game.position(self.before)
    }

    pub fn move_number(&self) -> usize {
        self.move_number
    }

    /// What the review says of the turn that was played.
    pub fn reviewed(&self) -> &ReviewedTurn {
        &self.reviewed
    }

    /// The game's turns before the mistake, as a single line.
    pub(super) fn game_so_far(&self) -> Record {
        let turns = self.game.path(self.before).into_iter().filter_map(|node| self.game.turn(node));
        Record::of_line(*self.game.start(), turns)
    }

    pub(super) fn answer(&self, turn: Turn) -> JudgeAnswer {
        if turn == self.reviewed.best.turn {
            return JudgeAnswer::AtOnce(Appraisal { merit: TryMerit::Solves, replies: Vec::new() });
        }
        let situation = Situation::at(&self.game, self.before);
        let original = self.reviewed.clone();
        JudgeAnswer::AfterSearch(Box::new(move |engine, budget, stop| {
            // The review may have looked deeper than this search does, so its word on the played turn stands.
            let tried = if turn == original.played.turn {
                original.clone()
            } else {
                review::judge(engine, &situation, &turn, budget, stop)?
            };
            Some(appraise(&situation.position, tried))
        }))
    }
}

fn appraise(position: &Position, tried: ReviewedTurn) -> Appraisal {
    if !tried.judgement.is_fault() {
        return Appraisal { merit: TryMerit::Solves, replies: Vec::new() };
    }
    let mut replies = Vec::new();
    // In King's Cross the next turn is the partner's, which refutes nothing.
    if !position.game().is_cooperative() {
        replies.extend(tried.played.continuation.first());
    }
    let refutation = match tried.reason(position) {
        Some(reason) => Refutation::Fault(Box::new((tried, reason))),
        None => Refutation::SecondBest,
    };
    Appraisal { merit: TryMerit::Wrong(WhyWrong::Refuted(refutation)), replies }
}

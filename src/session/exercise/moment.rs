//! The judge of a moment of a reviewed game. It accepts any turn that the review would not call a mistake.

use super::decision::{Appraisal, JudgeAnswer, TryMerit, WhyWrong};
use crate::engine::Situation;
use crate::engine::puzzles::Refutation;
use crate::engine::review::{self, Reason, Relevance, ReviewedTurn};
use crate::record::{NodeId, Record};
use crate::rules::{Position, Turn};

/// A turn that a review marked or praised, and the game that led up to it.
#[derive(Clone, Debug)]
pub struct GameMoment {
    game: Record,
    /// The places in the game before the turn and after it.
    before: NodeId,
    after: NodeId,
    reviewed: ReviewedTurn,
    reasons: Vec<Reason>,
}

impl GameMoment {
    /// `after` is the place that the turn led to. `None` if that is the start of the game.
    pub(super) fn new(game: &Record, after: NodeId, reviewed: &ReviewedTurn) -> Option<GameMoment> {
        let before = game.parent(after)?;
        let position = game.position(before);
        let mut reasons = Vec::from_iter(reviewed.reason(position).or_else(|| reviewed.praise(position)));
        match &mut reasons[..] {
            [Reason { relevance: Relevance::Allowed, .. }] => {
                reasons.extend(Reason::of_advice(position, &reviewed.best))
            }
            // A missed idea is the best turn's own.
            [reason] => reason.relevance = Relevance::Used,
            _ => {}
        }
        Some(GameMoment { game: game.clone(), before, after, reviewed: reviewed.clone(), reasons })
    }

    /// The position in which the turn was played.
    pub fn position(&self) -> &Position {
        self.game.position(self.before)
    }

    /// The place in the game that the turn led to.
    pub const fn place(&self) -> NodeId {
        self.after
    }

    pub fn move_number(&self) -> usize {
        self.game.move_number(self.after)
    }

    /// The turn that was played, if it was a mistake.
    pub fn mistake(&self) -> Option<Turn> {
        self.reviewed.judgement.is_fault().then_some(self.reviewed.played.turn)
    }

    /// The turn that is asked for.
    pub fn answer_turn(&self) -> Turn {
        if self.mistake().is_some() { self.reviewed.best.turn } else { self.reviewed.played.turn }
    }

    /// What was wrong with the played turn if it did harm, and then what the turn that is asked for does.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The game's turns before this one, as a single line.
    pub(super) fn game_so_far(&self) -> Record {
        self.game.up_to(self.before)
    }

    pub(super) fn answer(&self, turn: Turn) -> JudgeAnswer {
        if turn == self.answer_turn() {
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
            Some(appraise(&situation.position, &tried, &original))
        }))
    }
}

fn appraise(position: &Position, tried: &ReviewedTurn, original: &ReviewedTurn) -> Appraisal {
    let side = tried.side();
    // Where a win was there, a turn that is merely safe does not answer the question.
    let lets_win_go = original.best.value.winner(side) == Some(side) && tried.played.value.winner(side) != Some(side);
    if !tried.judgement.is_fault() && !lets_win_go {
        return Appraisal { merit: TryMerit::Solves, replies: Vec::new() };
    }
    let reason = tried.reason(position);
    let mut replies = Vec::new();
    // In King's Cross the next turn is the partner's, which refutes nothing.
    if let Some(harm) =
        reason.as_ref().filter(|it| it.relevance == Relevance::Allowed && !position.game().is_cooperative())
    {
        replies.extend(harm.turns.get(1));
    }
    let refutation = reason.map_or(Refutation::SecondBest, |reason| Refutation::Fault(Box::new(reason)));
    Appraisal { merit: TryMerit::Wrong(WhyWrong::Refuted(refutation)), replies }
}

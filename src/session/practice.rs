//! Learning from one's mistakes: at each, a better turn is to be found.

use super::outline::move_number;
use super::study::Study;
use super::{EngineLauncher, Job, Task, take_answer};
use crate::engine::Situation;
use crate::engine::review::{ReviewedTurn, judge};
use crate::files::SavedGame;
use crate::record::NodeId;
use crate::rules::{Position, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    Judging(Turn),
    Wrong(ReviewedTurn),
    Right(Turn),
    /// The user has asked for the answer.
    Told,
}

pub struct Practice {
    game: SavedGame,
    /// Each with the place before it. There is at least one.
    faults: Vec<(NodeId, ReviewedTurn)>,
    index: usize,
    stage: Stage,
    judging: Option<Job<Option<ReviewedTurn>>>,
    found: usize,
}

impl Practice {
    /// `None` if the review has found the user no fault.
    pub fn of(study: &Study) -> Option<Practice> {
        let game = study.game().saved().clone();
        let faults: Vec<_> =
            study.own_faults().filter_map(|(node, turn)| Some((game.record.parent(node)?, turn.clone()))).collect();
        (!faults.is_empty()).then_some(Practice {
            game,
            faults,
            index: 0,
            stage: Stage::Asking,
            judging: None,
            found: 0,
        })
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    /// The place before the mistake.
    pub fn place(&self) -> NodeId {
        self.faults[self.index].0
    }

    pub fn position(&self) -> &Position {
        self.game.record.position(self.place())
    }

    pub fn fault(&self) -> &ReviewedTurn {
        &self.faults[self.index].1
    }

    pub fn move_number(&self) -> usize {
        self.game.record.children(self.place()).first().map_or(0, |&node| move_number(&self.game.record, node))
    }

    /// Which mistake this is, from 1, and of how many.
    pub fn count(&self) -> (usize, usize) {
        (self.index + 1, self.faults.len())
    }

    /// At how many a better turn has been found.
    pub fn found(&self) -> usize {
        self.found
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Any turn is right that a review would not fault.
    pub fn propose(&mut self, turn: Turn, engines: &EngineLauncher) {
        if turn == self.fault().best.turn {
            self.accept(turn);
        } else if turn == self.fault().played.turn {
            self.stage = Stage::Wrong(self.fault().clone());
        } else {
            let (mut engine, situation, care) =
                (engines.engine(), Situation::at(&self.game.record, self.place()), engines.care);
            self.judging =
                Some(engines.jobs.ask(Task::Reviewing, move |stop| judge(&mut engine, &situation, &turn, care, stop)));
            self.stage = Stage::Judging(turn);
        }
    }

    fn accept(&mut self, turn: Turn) {
        (self.stage, self.found) = (Stage::Right(turn), self.found + 1);
    }

    pub fn tend(&mut self) {
        match take_answer(&mut self.judging).flatten() {
            Some(judged) if judged.judgement.is_fault() => self.stage = Stage::Wrong(judged),
            Some(judged) => self.accept(judged.played.turn),
            None if self.judging.is_none() && matches!(self.stage, Stage::Judging(_)) => self.retry(),
            None => {}
        }
    }

    pub fn retry(&mut self) {
        (self.stage, self.judging) = (Stage::Asking, None);
    }

    pub fn tell(&mut self) {
        (self.stage, self.judging) = (Stage::Told, None);
    }

    pub fn is_at_last(&self) -> bool {
        self.index + 1 == self.faults.len()
    }

    pub fn go_on(&mut self) {
        self.index += usize::from(!self.is_at_last());
        self.retry();
    }
}

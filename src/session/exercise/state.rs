//! The state machine of an exercise: ask, judge, retry, hint. It starts no worker and keeps no score.

use std::collections::VecDeque;
use std::sync::Arc;

use super::answer::AnswerJudge;
use super::decision::{Appraisal, Clue, Decision, JudgeAnswer, PendingTry, TryMerit, WhyWrong};
use super::judge::ExerciseJudge;
use super::lesson::LessonJudge;
use super::moment::GameMoment;
use crate::engine::review::Reason;
use crate::play::{Lesson, Puzzle};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Refusal, Side, SquareSet, Turn};

/// What an exercise is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseStage {
    /// Turns are due that play by themselves. Call [`Exercise::play_due_turn`] for each.
    Watching,
    /// The user is to make a turn, for [`Exercise::submit`].
    Asking,
    /// A try is on the board, and waits for [`Exercise::accept`].
    Judging,
    /// A wrong try is on the board, with any reply to it, until [`Exercise::retry`].
    Wrong(WhyWrong),
    Solved,
}

/// Someone's work on one lesson, puzzle or moment of a game.
#[derive(Clone, Debug)]
pub struct Exercise {
    judge: ExerciseJudge,
    /// A single line, whose end is on the board.
    record: Record,
    /// The place where the exercise starts. Before it, a moment has the turns of its game.
    start: NodeId,
    /// The place where the present turn is asked for.
    asked_at: NodeId,
    /// The turns that are still to play by themselves.
    due: VecDeque<Turn>,
    /// The stage once no turn is due. It is never `Watching`.
    stage: ExerciseStage,
    clue: Option<Clue>,
    shown_answer: Option<Turn>,
    is_flawless: bool,
}

impl Exercise {
    fn new(judge: ExerciseJudge, record: Record) -> Exercise {
        Exercise {
            judge,
            start: record.end(),
            asked_at: record.end(),
            record,
            due: VecDeque::new(),
            stage: ExerciseStage::Asking,
            clue: None,
            shown_answer: None,
            is_flawless: true,
        }
    }

    pub fn of_lesson(lesson: Arc<Lesson>) -> Exercise {
        let record = Record::new(lesson.position);
        let judge = LessonJudge::new(lesson);
        let due = judge.script_after(0).into();
        let stage = if judge.task().is_some() { ExerciseStage::Asking } else { ExerciseStage::Solved };
        Exercise { due, stage, ..Exercise::new(ExerciseJudge::Lesson(judge), record) }
    }

    pub fn of_puzzle(puzzle: Arc<Puzzle>) -> Exercise {
        let record = Record::new(puzzle.position());
        let judge = match puzzle.task() {
            Some(task) => ExerciseJudge::Puzzle { puzzle, task: Box::new(task) },
            None => ExerciseJudge::Answer(AnswerJudge::new(puzzle)),
        };
        Exercise::new(judge, record)
    }

    pub fn of_moment(moment: GameMoment) -> Exercise {
        let record = moment.game_so_far();
        Exercise::new(ExerciseJudge::Moment(Box::new(moment)), record)
    }

    pub fn judge(&self) -> &ExerciseJudge {
        &self.judge
    }

    pub fn game(&self) -> GameId {
        self.record.start().game()
    }

    /// The side that the user plays. Where the players are partners, the user plays both,
    /// and this is the one who made the last turn.
    pub fn solver(&self) -> Side {
        let place = match &self.judge {
            _ if self.game().is_cooperative() => self.record.parent(self.record.end()).unwrap_or(self.start),
            ExerciseJudge::Lesson(judge) => return judge.lesson().learner(),
            ExerciseJudge::Puzzle { .. } | ExerciseJudge::Answer(_) | ExerciseJudge::Moment(_) => self.start,
        };
        self.record.position(place).mover().side().unwrap_or(Side::White)
    }

    /// The play so far, as one line.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The place in the record where the exercise starts.
    pub fn start(&self) -> NodeId {
        self.start
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.record.position(self.record.end())
    }

    pub fn stage(&self) -> &ExerciseStage {
        if self.due.is_empty() { &self.stage } else { &ExerciseStage::Watching }
    }

    pub fn is_asking(&self) -> bool {
        *self.stage() == ExerciseStage::Asking
    }

    /// Whether the last right turn has been found, even if turns are still to be watched.
    pub fn is_solved(&self) -> bool {
        self.stage == ExerciseStage::Solved
    }

    /// Whether a wrong try is on the board, even if the reply to it is still to be watched.
    pub fn is_wrong(&self) -> bool {
        matches!(self.stage, ExerciseStage::Wrong(_))
    }

    /// Whether there has been no wrong try and no help.
    pub fn is_flawless(&self) -> bool {
        self.is_flawless
    }

    /// The most turns that the user has still to find.
    pub fn moves_left(&self) -> usize {
        if self.is_solved() {
            return 0;
        }
        match &self.judge {
            ExerciseJudge::Lesson(lesson) => lesson.tasks_left(),
            ExerciseJudge::Puzzle { task, .. } => task.moves().into(),
            ExerciseJudge::Answer(answer) => answer.moves_left(),
            ExerciseJudge::Moment(_) => 1,
        }
    }

    /// The pieces to point out for the turn that is being asked for.
    pub fn pieces_to_use(&self) -> SquareSet {
        if self.is_asking() { self.judge.pieces_to_use(self.position()) } else { SquareSet::EMPTY }
    }

    /// Plays the next turn that is due, and gives the place that it leads to.
    pub fn play_due_turn(&mut self) -> Option<NodeId> {
        let turn = self.due.pop_front()?;
        let place = self.record.play(self.record.end(), &turn).ok()?;
        if self.stage == ExerciseStage::Asking {
            self.asked_at = place;
        }
        Some(place)
    }

    /// Plays the user's try, right or wrong. If judging it takes a search, that search is returned.
    /// Nothing happens unless a turn is being asked for.
    pub fn submit(&mut self, turn: &Turn) -> Result<Option<PendingTry>, Refusal> {
        if !self.is_asking() {
            return Ok(None);
        }
        let position = *self.position();
        let turn = position.check(turn)?;
        let place = self.record.play(self.asked_at, &turn)?;
        match self.judge.answer(&position, turn) {
            JudgeAnswer::AtOnce(appraisal) => {
                self.apply(appraisal);
                Ok(None)
            }
            JudgeAnswer::AfterSearch(search) => {
                self.stage = ExerciseStage::Judging;
                Ok(Some(PendingTry { place, search }))
            }
        }
    }

    /// Takes the decision on the try that is being judged. A decision on any other try is dropped.
    pub fn accept(&mut self, decision: Decision) {
        if self.stage == ExerciseStage::Judging && decision.place == self.record.end() {
            self.apply(decision.appraisal);
        }
    }

    fn apply(&mut self, appraisal: Appraisal) {
        self.due = appraisal.replies.into();
        match appraisal.merit {
            TryMerit::Wrong(why) => {
                self.stage = ExerciseStage::Wrong(why);
                self.is_flawless = false;
                return;
            }
            TryMerit::Right(rest_of_puzzle) => {
                if let Some(turn) = self.record.turn(self.record.end()) {
                    self.judge.go_on(&turn, rest_of_puzzle);
                }
                self.stage = ExerciseStage::Asking;
            }
            TryMerit::Solves => self.stage = ExerciseStage::Solved,
        }
        self.asked_at = self.record.end();
        self.clue = None;
        self.shown_answer = None;
    }

    /// Takes back a try that is wrong or is still being judged, with any reply to it.
    pub fn retry(&mut self) {
        if !matches!(self.stage, ExerciseStage::Wrong(_) | ExerciseStage::Judging) {
            return;
        }
        if let Some(&tried) = self.record.children(self.asked_at).first() {
            self.record.remove(tried);
        }
        self.due.clear();
        self.stage = ExerciseStage::Asking;
    }

    /// The clue that has been given for the present turn.
    pub fn clue(&self) -> Option<&Clue> {
        self.clue.as_ref()
    }

    /// The answer that has been shown for the present turn.
    pub fn shown_answer(&self) -> Option<Turn> {
        self.shown_answer
    }

    /// The reasons for a moment's turns, once its answer has been found or shown.
    pub fn reasons(&self) -> &[Reason] {
        match &self.judge {
            ExerciseJudge::Moment(moment) if self.is_answered() => moment.reasons(),
            _ => &[],
        }
    }

    /// The moment, if the user has solved it with another turn than its answer.
    pub fn moment_solved_otherwise(&self) -> Option<&GameMoment> {
        let ExerciseJudge::Moment(moment) = &self.judge else { return None };
        (self.is_solved() && self.record.turn(self.record.end()) != Some(moment.answer_turn())).then_some(moment)
    }

    /// Whether the answer has been found, or is on show.
    pub fn is_answered(&self) -> bool {
        self.is_solved() || (self.is_asking() && self.shown_answer.is_some())
    }

    /// Takes back any try, and gives a clue. Asked again, or where there is no clue, it shows the answer.
    pub fn give_hint(&mut self) {
        self.retry();
        if !self.is_asking() {
            return;
        }
        if self.clue.is_none()
            && let Some(clue) = self.judge.clue(self.position())
        {
            self.clue = Some(clue);
            self.note_help();
        } else {
            self.show_answer();
        }
    }

    /// Takes back any try, and shows a right turn. The user still has to play it.
    pub fn show_answer(&mut self) {
        self.retry();
        if self.is_asking() {
            self.shown_answer = self.judge.solution(self.position());
            self.note_help();
        }
    }

    /// Notes that the user has had help, here or from the engine. Help after the solution changes nothing.
    pub fn note_help(&mut self) {
        if !self.is_solved() {
            self.is_flawless = false;
        }
    }
}

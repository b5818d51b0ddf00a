//! What passes between an exercise and its judge: a try, the decision on it, and clues.

use crate::engine::puzzles::{PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::review::ReviewBudget;
use crate::engine::{Engine, Stop};
use crate::record::NodeId;
use crate::rules::{Position, Square, Turn};

/// The reason that a try is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum WhyWrong {
    /// The words that the exercise's author wrote for a wrong try.
    Written(String),
    /// It is not the turn that the exercise's author gave.
    NotTheAnswer,
    Refuted(Refutation),
}

/// A first hint, which does not give the whole answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The words that the exercise's author wrote as a hint.
    Written(String),
    /// The piece that the answer uses.
    Piece(Square),
}

impl Clue {
    /// The piece that a turn moves first or, if it moves none, the piece that slays. A pass has no such piece.
    pub(super) fn piece_of(position: &Position, turn: &Turn) -> Option<Clue> {
        if let Some(leg) = turn.legs().first() {
            return Some(Clue::Piece(leg.from));
        }
        let victim = turn.slain().iter().next()?;
        let slayer = position.exposure(turn.legs(), victim)?.by.iter().next()?;
        Some(Clue::Piece(slayer))
    }
}

/// What a judge makes of a try, with the turns that play by themselves after it.
#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    pub merit: TryMerit,
    pub replies: Vec<Turn>,
}

/// Whether a try is right.
#[derive(Clone, Debug)]
pub(super) enum TryMerit {
    Wrong(WhyWrong),
    /// It is right, and another turn is asked for. A puzzle says what is left of its task.
    Right(Option<Box<PuzzleTask>>),
    /// It is right, and it was the last turn to be asked for.
    Solves,
}

impl From<Ruling> for Appraisal {
    fn from(ruling: Ruling) -> Appraisal {
        let merit = match ruling.finding {
            TryResult::Wrong(refutation) => TryMerit::Wrong(WhyWrong::Refuted(refutation)),
            TryResult::Right(task) => TryMerit::Right(Some(task)),
            TryResult::Solved => TryMerit::Solves,
        };
        // A ruling's line starts with the try itself.
        let replies = ruling.turns.into_iter().skip(1).collect();
        Appraisal { merit, replies }
    }
}

/// A search that judges one try. It gives `None` if it is stopped.
pub(super) type TrySearch = Box<dyn Fn(&mut Engine, ReviewBudget, &Stop) -> Option<Appraisal> + Send>;

/// How a judge answers when it is shown a try.
pub(super) enum JudgeAnswer {
    AtOnce(Appraisal),
    AfterSearch(TrySearch),
}

/// A try that needs a search, which is too slow for the window's thread.
pub struct PendingTry {
    /// The place that the try led to.
    pub(super) place: NodeId,
    pub(super) search: TrySearch,
}

impl PendingTry {
    /// Searches, for up to half a second in the hardest puzzles and longer in a mistake. `None` if it was stopped.
    ///
    /// Give it the engine and the budget that reviews use, so that a mistake is judged as it was found.
    pub fn judge(&self, engine: &mut Engine, budget: ReviewBudget, stop: &Stop) -> Option<Decision> {
        let appraisal = (self.search)(engine, budget, stop)?;
        Some(Decision { place: self.place, appraisal })
    }
}

/// The result of judging a [`PendingTry`].
#[derive(Clone, Debug)]
pub struct Decision {
    pub(super) place: NodeId,
    pub(super) appraisal: Appraisal,
}

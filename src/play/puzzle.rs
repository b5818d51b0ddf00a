//! A puzzle of any of the three games: a shipped one, one that a user made, or one of the user's own mistakes.

use super::item_id::{ItemId, PackId};
use crate::engine::puzzles::{PuzzleGoal, PuzzleTask, PuzzleTheme};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Side, Turn};

/// What a puzzle that has not been rated counts as.
const MIDDLING_RATING: u16 = 1500;

/// How hard a puzzle is, by bands of its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Moderate,
    Tricky,
    Hard,
    VeryHard,
}

impl Grade {
    pub const ALL: [Grade; 5] = [Grade::Easy, Grade::Moderate, Grade::Tricky, Grade::Hard, Grade::VeryHard];
    /// The least rating of each but the first.
    const THRESHOLDS: [u16; 4] = [1000, 1300, 1600, 1900];
}

/// A position with something to find in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(crate) id: ItemId,
    pub name: String,
    pub text: String,
    /// The right turns, with the replies between. It has a first turn, which is a player's.
    answer: Record,
    /// With a goal, any turn that is proven to reach it is right. Without one, only the answer's turns are.
    pub(crate) goal: Option<PuzzleGoal>,
    pub(crate) theme: Option<PuzzleTheme>,
    pub(crate) rating: Option<u16>,
    /// Where the position comes from. It is never shown.
    pub source: String,
}

impl Puzzle {
    /// `None` unless the answer begins with a player's turn.
    pub fn new(id: ItemId, answer: Record) -> Option<Puzzle> {
        answer.start().mover().side()?;
        answer.children(NodeId::ROOT).first()?;
        let (name, text, source) = Default::default();
        Some(Puzzle { id, name, text, answer, goal: None, theme: None, rating: None, source })
    }

    /// A puzzle of one turn: to find one as good as `better`. `None` unless the two are different legal turns of a
    /// player's.
    pub fn from_mistake(position: Position, played: Turn, better: Turn) -> Option<Puzzle> {
        let played = position.check(&played).ok()?;
        let solution = position.check(&better).ok()?;
        let id = ItemId::new(&PackId::Shipped("mistakes"), &format!("{position} {played}?"));
        let mut puzzle = Puzzle::new(id, Record::of_line(position, [solution]))?;
        puzzle.goal = Some(PuzzleGoal::Mend { played });
        puzzle.theme = Some(PuzzleTheme::Mistake);
        (played != solution).then_some(puzzle)
    }

    pub(super) fn with_id(&self, id: ItemId) -> Puzzle {
        Puzzle { id, ..self.clone() }
    }

    /// The same puzzle with another answer, which is then the only measure of a try.
    pub fn answered(&self, answer: Record) -> Option<Puzzle> {
        Some(Puzzle { name: self.name.clone(), text: self.text.clone(), ..Puzzle::new(self.id.clone(), answer)? })
    }

    /// The name under which progress is kept. A shipped puzzle's is its position's notation, so it does not change when
    /// other puzzles are added. A mistake's id also has the turn that was played.
    pub fn id(&self) -> &str {
        self.id.key()
    }

    pub const fn answer(&self) -> &Record {
        &self.answer
    }

    pub fn position(&self) -> Position {
        *self.answer.start()
    }

    pub fn game(&self) -> GameId {
        self.answer.start().game()
    }

    /// The side that makes the first turn. In King's Cross the solver plays on for the partner.
    pub fn side(&self) -> Side {
        self.answer.start().mover().side().expect("no puzzle starts while the dice are to roll")
    }

    /// Whether the solver is to move in a position of the puzzle.
    pub fn is_solvers_turn(&self, position: &Position) -> bool {
        position.mover().side().is_some_and(|side| side == self.side() || self.game().is_cooperative())
    }

    /// The position, the goal and a right first turn. `None` if the puzzle has no goal.
    pub fn task(&self) -> Option<PuzzleTask> {
        Some(PuzzleTask { position: self.position(), goal: self.goal?, solution: self.solution() })
    }

    pub const fn goal(&self) -> Option<PuzzleGoal> {
        self.goal
    }

    /// The solver's own turns, the last one included.
    pub fn moves(&self) -> usize {
        self.task().map_or_else(|| self.moves_after(NodeId::ROOT), |task| task.moves().into())
    }

    /// The solver's turns that the answer has after one of its places.
    pub fn moves_after(&self, place: NodeId) -> usize {
        let asks =
            |&node: &NodeId| !self.answer.children(node).is_empty() && self.is_solvers_turn(self.answer.position(node));
        self.answer.line(place).filter(asks).count()
    }

    pub const fn theme(&self) -> Option<PuzzleTheme> {
        self.theme
    }

    pub fn rating(&self) -> u16 {
        self.rating.unwrap_or(MIDDLING_RATING)
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL[Grade::THRESHOLDS.iter().filter(|&&least| self.rating() >= least).count()]
    }

    /// A right first turn.
    pub fn solution(&self) -> Turn {
        self.answer.turn(self.answer.children(NodeId::ROOT)[0]).expect("only the root has no turn")
    }

    /// The turn that was played, if this is a mistake. With the position and the solution it makes the puzzle again.
    pub fn played(&self) -> Option<Turn> {
        if let Some(PuzzleGoal::Mend { played }) = self.goal { Some(played) } else { None }
    }
}

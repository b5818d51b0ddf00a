//! The puzzles of all three games: those that are shipped, and those made of the user's own mistakes.

use std::borrow::Cow;
use std::sync::LazyLock;

pub use crate::engine::puzzles::{PuzzleGoal, PuzzleTheme, RATINGS, Refutation};
use crate::engine::puzzles::{PuzzleRow, PuzzleTask};
use crate::rules::{GameId, Position, Side, Turn};

/// Rating a mistake would take a search, so each counts as middling.
const RATING_OF_A_MISTAKE: u16 = 1500;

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

/// A position with something to achieve in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: Cow<'static, str>,
    task: PuzzleTask,
    theme: PuzzleTheme,
    rating: u16,
}

impl Puzzle {
    /// A game's puzzles, easiest first.
    pub fn all(game: GameId) -> &'static [Puzzle] {
        type Shelf = LazyLock<Vec<Puzzle>>;
        static KINGS_VALLEY: Shelf = Shelf::new(|| Puzzle::read(include_str!("../../assets/kings-valley/puzzles.tsv")));
        static KINGS_CROSS: Shelf = Shelf::new(|| Puzzle::read(include_str!("../../assets/kings-cross/puzzles.tsv")));
        static VALLEYS: Shelf = Shelf::new(|| Puzzle::read(include_str!("../../assets/valleys/puzzles.tsv")));
        match game {
            GameId::KingsValley => &KINGS_VALLEY,
            GameId::KingsCross => &KINGS_CROSS,
            GameId::Valleys => &VALLEYS,
        }
    }

    fn read(table: &'static str) -> Vec<Puzzle> {
        let read = |line: &'static str| {
            let PuzzleRow { task, theme, rating, .. } = line.parse().ok()?;
            Some(Puzzle { id: line.split('\t').next()?.into(), task, theme, rating })
        };
        let mut all: Vec<Puzzle> = table.lines().map(|line| read(line).expect("the tests read every puzzle")).collect();
        all.sort_by_key(Puzzle::rating);
        all
    }

    /// A puzzle of one turn: to find one as good as `better`. `None` unless the two are different legal turns of a
    /// player's.
    pub fn from_mistake(position: Position, played: Turn, better: Turn) -> Option<Puzzle> {
        let played = position.check(&played).ok()?;
        let solution = position.check(&better).ok()?;
        if played == solution || position.mover().side().is_none() {
            return None;
        }
        Some(Puzzle {
            id: format!("{position} {played}?").into(),
            task: PuzzleTask { position, goal: PuzzleGoal::Mend { played }, solution },
            theme: PuzzleTheme::Mistake,
            rating: RATING_OF_A_MISTAKE,
        })
    }

    /// The name under which progress is kept. It is the position's notation, so it does not change when other puzzles
    /// are added. A mistake's id also has the turn that was played.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn position(&self) -> Position {
        self.task.position
    }

    pub fn game(&self) -> GameId {
        self.task.position.game()
    }

    /// The side that makes the first turn. In King's Cross the solver plays on for the partner.
    pub fn side(&self) -> Side {
        self.task.position.mover().side().expect("no puzzle starts while the dice are to roll")
    }

    /// The position, the goal and a right first turn.
    pub fn task(&self) -> PuzzleTask {
        self.task
    }

    pub fn goal(&self) -> PuzzleGoal {
        self.task.goal
    }

    /// The solver's own turns, the last one included.
    pub fn moves(&self) -> u8 {
        self.task.moves()
    }

    pub fn theme(&self) -> PuzzleTheme {
        self.theme
    }

    pub fn rating(&self) -> u16 {
        self.rating
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL[Grade::THRESHOLDS.iter().filter(|&&least| self.rating >= least).count()]
    }

    /// A right first turn.
    pub fn solution(&self) -> Turn {
        self.task.solution
    }

    /// The turn that was played, if this is a mistake. With the position and the solution it makes the puzzle again.
    pub fn played(&self) -> Option<Turn> {
        if let PuzzleGoal::Mend { played } = self.task.goal { Some(played) } else { None }
    }
}

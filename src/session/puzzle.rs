//! The puzzles of all three games, and someone's work on one.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::engine::puzzles::{Finding, Row, Ruling, Task};
pub use crate::engine::puzzles::{Goal, RATINGS, Refutation, Theme};
use crate::engine::review::Care;
use crate::engine::{Engine, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Refusal, Side, Square, Turn};

/// Rating a mistake would take a search, so each counts as middling.
const RATING_OF_A_MISTAKE: u16 = 1500;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: Cow<'static, str>,
    task: Task,
    theme: Theme,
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
            let Row { task, theme, rating, .. } = line.parse().ok()?;
            Some(Puzzle { id: line.split('\t').next()?.into(), task, theme, rating })
        };
        let mut all: Vec<Puzzle> = table.lines().map(|line| read(line).expect("the tests read every puzzle")).collect();
        all.sort_by_key(Puzzle::rating);
        all
    }

    /// A puzzle of one turn: to find one as good as `better`. `None` unless the two are different legal turns of a
    /// player's.
    pub fn from_mistake(position: Position, played: Turn, better: Turn) -> Option<Puzzle> {
        let (played, solution) = (position.check(&played).ok()?, position.check(&better).ok()?);
        (played != solution && position.mover().side().is_some()).then(|| Puzzle {
            id: format!("{position} {played}?").into(),
            task: Task { position, goal: Goal::Mend { played }, solution },
            theme: Theme::Mistake,
            rating: RATING_OF_A_MISTAKE,
        })
    }

    /// The position's line, which names the puzzle whatever others are added or dropped. A mistake's goes on with the
    /// turn that was played.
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
        mover(&self.task)
    }

    pub fn goal(&self) -> Goal {
        self.task.goal
    }

    /// The solver's own turns, the last one included.
    pub fn moves(&self) -> u8 {
        self.task.moves()
    }

    pub fn theme(&self) -> Theme {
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
        if let Goal::Mend { played } = self.task.goal { Some(played) } else { None }
    }
}

fn mover(task: &Task) -> Side {
    task.position.mover().side().expect("no task is set while the dice are to roll")
}

/// Where an attempt stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// A turn is awaited.
    Solving,
    /// The record goes on with the wrong try and its refutation.
    Refuted(Refutation),
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Piece(Square),
    Turn(Turn),
}

/// Someone's work on a puzzle. A turn is [proposed](Attempt::propose), [judged](Try::judge) on a
/// worker, and the judgement [accepted](Attempt::accept).
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    record: Record,
    /// The place of `task`.
    reached: NodeId,
    task: Task,
    phase: Phase,
    hint: Option<Hint>,
    flawless: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        Attempt {
            record: Record::new(puzzle.position()),
            reached: NodeId::ROOT,
            task: puzzle.task,
            puzzle,
            phase: Phase::Solving,
            hint: None,
            flawless: true,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The play so far, as one line.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whose turn is awaited.
    pub fn to_move(&self) -> Side {
        mover(&self.task)
    }

    pub fn moves_left(&self) -> u8 {
        if self.phase == Phase::Solved { 0 } else { self.task.moves() }
    }

    /// Whether there has been no wrong try and no hint.
    pub fn is_flawless(&self) -> bool {
        self.flawless
    }

    /// The hint that has been given for this move.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Gives away the piece to move, and when asked again its turn. It takes back a wrong try first.
    pub fn ask_for_hint(&mut self) -> Option<Hint> {
        let Task { position, solution, .. } = self.task;
        let slayer = || position.exposure(solution.legs(), solution.slain().iter().next()?)?.by.iter().next();
        let piece = solution.legs().first().map(|leg| leg.from).or_else(slayer);
        let hint = piece.filter(|_| self.hint.is_none()).map_or(Hint::Turn(solution), Hint::Piece);
        self.retry();
        if self.phase == Phase::Solving {
            (self.flawless, self.hint) = (false, Some(hint));
        }
        self.hint
    }

    /// A turn for the move that is awaited, ready to be judged. The attempt does not change.
    pub fn propose(&self, turn: &Turn) -> Result<Try, Refusal> {
        match self.record.outcome(self.reached) {
            Some(outcome) => Err(Refusal::GameOver(outcome)),
            None => Ok(Try { task: self.task, turn: self.task.position.check(turn)? }),
        }
    }

    /// Adds the judged turn and its answer to the record, and returns their places in order.
    /// A judgement of some other position is dropped.
    pub fn accept(&mut self, Judgement { task, ruling }: Judgement) -> Vec<NodeId> {
        if task != self.task || self.phase == Phase::Solved {
            return Vec::new();
        }
        self.retry();
        let (mut node, mut added) = (self.reached, Vec::new());
        for turn in &ruling.turns {
            let Ok(next) = self.record.play(node, turn) else { break };
            node = next;
            added.push(node);
        }
        match ruling.finding {
            Finding::Right(task) => (self.task, self.reached, self.hint) = (*task, node, None),
            Finding::Solved => (self.phase, self.reached, self.hint) = (Phase::Solved, node, None),
            Finding::Wrong(reason) => (self.phase, self.flawless) = (Phase::Refuted(reason), false),
        }
        added
    }

    /// Takes back a wrong try and its refutation.
    pub fn retry(&mut self) {
        if let (Phase::Refuted(_), Some(&wrong)) = (&self.phase, self.record.children(self.reached).first()) {
            self.record.remove(wrong);
            self.phase = Phase::Solving;
        }
    }
}

/// A legal turn that has not been judged.
#[derive(Clone, Copy, Debug)]
pub struct Try {
    task: Task,
    turn: Turn,
}

/// Whether a try was right, and what follows it.
#[derive(Clone, Debug)]
pub struct Judgement {
    task: Task,
    ruling: Ruling,
}

impl Try {
    /// Searches, for up to half a second in the hardest puzzles and longer in a mistake. `None` if it was stopped.
    pub fn judge(&self, stop: &Stop) -> Option<Judgement> {
        self.judge_with(&mut Engine::default(), Care::USUAL, stop)
    }

    /// The same with the engine and the care of the review that found a mistake, so that the two agree. They make no
    /// difference to other puzzles.
    pub fn judge_with(&self, engine: &mut Engine, care: Care, stop: &Stop) -> Option<Judgement> {
        Some(Judgement { task: self.task, ruling: self.task.examine(&self.turn, engine, care, stop)? })
    }
}

//! King's Valley puzzles: win in so many moves against the best defence.

use std::sync::LazyLock;

use crate::engine::Stop;
use crate::engine::solver::Exact;
use crate::engine::solver::prover::{Interrupted, Prover};
use crate::record::{NodeId, Record};
use crate::rules::kings_valley::{self, Slide};
use crate::rules::{Game, Position, Refusal, Side, Square, Turn};

/// A wrong try is followed for at least this many turns, to tell a slower win or a loss from a mere miss.
const LOOK_AHEAD: u8 = 8;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position's line, which names the puzzle whatever others are added or dropped.
    pub id: &'static str,
    /// The winner's own moves, the last one included.
    pub moves: u8,
    start: kings_valley::Position,
    solution: Slide,
}

impl Puzzle {
    /// The puzzles, easiest first.
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let rows = include_str!("../../assets/kings-valley/puzzles.tsv").lines();
            rows.map(|row| Puzzle::read(row).expect("the tests read every puzzle")).collect()
        });
        &ALL
    }

    fn read(row: &'static str) -> Option<Puzzle> {
        let mut columns = row.split('\t');
        let id = columns.next()?;
        let Position::KingsValley(start) = id.parse().ok()? else { return None };
        let moves = columns.next()?.parse().ok()?;
        Some(Puzzle { id, moves, start, solution: start.check(&columns.next()?.parse().ok()?).ok()? })
    }

    pub fn position(&self) -> Position {
        self.start.into()
    }

    /// The side that is to win.
    pub fn side(&self) -> Side {
        self.start.to_move()
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.moves.saturating_sub(2)).min(Grade::ALL.len() - 1)]
    }
}

/// Where an attempt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A turn is awaited.
    Solving,
    /// The record goes on with the wrong try and its refutation.
    Refuted(Refutation),
    Solved,
}

/// Why a try is wrong: `defender` plays `answer`, and then `result` follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub defender: Side,
    pub answer: Turn,
    pub result: Aftermath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aftermath {
    SlowerWin { moves: u8, wanted: u8 },
    Loss { moves: u8 },
    NoWin { moves_left: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Piece(Square),
    Turn(Turn),
}

/// A position that the solver has to win from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Task {
    position: kings_valley::Position,
    moves: u8,
    solution: Slide,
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
            puzzle,
            record: Record::new(puzzle.position()),
            reached: NodeId::ROOT,
            task: Task { position: puzzle.start, moves: puzzle.moves, solution: puzzle.solution },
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

    pub fn moves_left(&self) -> u8 {
        if self.phase == Phase::Solved { 0 } else { self.task.moves }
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
        self.retry();
        if self.phase == Phase::Solving {
            let Task { position, solution, .. } = self.task;
            self.flawless = false;
            self.hint = Some(match self.hint {
                None => Hint::Piece(Square::from_bit(solution.from)),
                Some(_) => Hint::Turn(position.turn_of(solution)),
            });
        }
        self.hint
    }

    /// A turn for the move that is awaited, ready to be judged. The attempt does not change.
    pub fn propose(&self, turn: &Turn) -> Result<Try, Refusal> {
        match self.record.outcome(self.reached) {
            Some(outcome) => Err(Refusal::GameOver(outcome)),
            None => Ok(Try { task: self.task, slide: self.task.position.check(turn)? }),
        }
    }

    /// Adds the judged turn and its answer to the record, and returns their places in order.
    /// A judgement of some other position is dropped.
    pub fn accept(&mut self, judgement: Judgement) -> Vec<NodeId> {
        if judgement.task != self.task || self.phase == Phase::Solved {
            return Vec::new();
        }
        self.retry();
        let (mut node, mut added) = (self.reached, Vec::new());
        for turn in &judgement.turns {
            let Ok(next) = self.record.play(node, turn) else { break };
            node = next;
            added.push(node);
        }
        match judgement.finding {
            Finding::Right(task) => (self.task, self.reached, self.hint) = (task, node, None),
            Finding::Won => (self.phase, self.reached, self.hint) = (Phase::Solved, node, None),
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
    slide: Slide,
}

/// Whether a try was right, and what follows it.
#[derive(Clone, Debug)]
pub struct Judgement {
    task: Task,
    turns: Vec<Turn>,
    finding: Finding,
}

#[derive(Clone, Debug)]
enum Finding {
    Won,
    Right(Task),
    Wrong(Refutation),
}

impl Try {
    /// Searches, for up to half a second in the hardest puzzles. `None` if it was stopped.
    pub fn judge(&self, stop: &Stop) -> Option<Judgement> {
        let (answer, finding) = self.examine(&mut Prover::new(stop)).ok()?;
        let mut position = self.task.position;
        let turns = std::iter::once(self.slide).chain(answer).map(|slide| {
            let turn = position.turn_of(slide);
            position = position.play(slide);
            turn
        });
        Some(Judgement { task: self.task, turns: turns.collect(), finding })
    }

    fn examine(&self, prover: &mut Prover) -> Result<(Vec<Slide>, Finding), Interrupted> {
        let after = self.task.position.play(self.slide);
        let (defender, moves_left) = (after.to_move(), self.task.moves - 1);
        let horizon = LOOK_AHEAD.max(2 * moves_left);
        let value = prover.value(&after, horizon)?;
        let line = match value.and_then(Exact::turns) {
            Some(turns) => prover.line(&after, turns)?,
            None => prover.slide_for(&after, horizon)?.into_iter().collect(),
        };
        let Some(&defence) = line.first() else { return Ok((line, Finding::Won)) };
        let answer = after.turn_of(defence);
        let result = match value {
            Some(Exact::Loss(turns)) if turns <= 2 * moves_left => {
                let task = Task { position: after.play(defence), moves: turns / 2, solution: line[1] };
                return Ok((vec![defence], Finding::Right(task)));
            }
            Some(Exact::Loss(turns)) => Aftermath::SlowerWin { moves: turns / 2 + 1, wanted: self.task.moves },
            Some(Exact::Win(turns)) => Aftermath::Loss { moves: turns.div_ceil(2) },
            _ => Aftermath::NoWin { moves_left },
        };
        Ok((line, Finding::Wrong(Refutation { defender, answer, result })))
    }
}

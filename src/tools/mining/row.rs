//! A puzzle as `kav make-puzzles` prints it.

use std::fmt;
use std::str::FromStr;

use crate::engine::puzzles::{PuzzleGoal, PuzzleTask, PuzzleTheme};
use crate::play::{ItemId, PackId, Puzzle};
use crate::record::Record;
use crate::rules::{GameId, Position, Turn};

/// The columns up to the origin's last are those that the first release printed, so new ones go at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRow {
    pub task: PuzzleTask,
    /// Columns that tell where the position comes from: in King's Valley, the set-up and the game.
    pub origin: Vec<String>,
    pub theme: PuzzleTheme,
    pub rating: u16,
    /// The play after the task's solution, where it is stored.
    pub continuation: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a puzzle that `kav make-puzzles` wrote")]
pub struct BadPuzzleRow;

const NO_TURNS: &str = "-";
/// What stands between the columns of the origin in a puzzle's `source`.
const ORIGIN_SEPARATOR: &str = ": ";

impl fmt::Display for PuzzleRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t", self.task.position, self.task.moves(), self.task.solution)?;
        self.origin.iter().try_for_each(|column| write!(f, "{column}\t"))?;
        write!(f, "{}\t", self.theme.id())?;
        match self.task.goal {
            PuzzleGoal::Win { .. } => f.write_str("win"),
            PuzzleGoal::Gain { pieces, .. } => write!(f, "gain {pieces}"),
            PuzzleGoal::Trap => f.write_str("trap"),
            PuzzleGoal::Rescue => f.write_str("rescue"),
            PuzzleGoal::Mend { played } => write!(f, "mend {played}"),
        }?;
        let turns: Vec<String> = self.continuation.iter().map(Turn::to_string).collect();
        write!(f, "\t{}\t{}", self.rating, if turns.is_empty() { NO_TURNS.to_owned() } else { turns.join(" ") })
    }
}

impl FromStr for PuzzleRow {
    type Err = BadPuzzleRow;

    fn from_str(line: &str) -> Result<PuzzleRow, BadPuzzleRow> {
        read(&line.split('\t').collect::<Vec<_>>()).ok_or(BadPuzzleRow)
    }
}

fn read(columns: &[&str]) -> Option<PuzzleRow> {
    let [position, moves, solution, origin @ .., theme, goal, rating, continuation] = columns else { return None };
    let (position, moves): (Position, u8) = (position.parse().ok()?, moves.parse().ok()?);
    let goal = read_goal(position.game(), goal, moves)?;
    let task = PuzzleTask { position, goal, solution: position.parse_turn(solution).ok()? };
    let turns = continuation.split(' ').filter(|&turn| turn != NO_TURNS);
    let row = PuzzleRow {
        task,
        origin: origin.iter().map(|&column| column.to_owned()).collect(),
        theme: PuzzleTheme::from_id(position.game(), theme)?,
        rating: rating.parse().ok()?,
        continuation: turns.map(|turn| turn.parse().ok()).collect::<Option<_>>()?,
    };
    (task.moves() == moves && position.mover().side().is_some()).then_some(row)
}

fn read_goal(game: GameId, text: &str, moves: u8) -> Option<PuzzleGoal> {
    let goal = match text.split(' ').collect::<Vec<_>>()[..] {
        ["win"] => PuzzleGoal::Win { moves },
        ["gain", pieces] => PuzzleGoal::Gain { pieces: pieces.parse().ok()?, moves },
        ["trap"] => PuzzleGoal::Trap,
        ["rescue"] => PuzzleGoal::Rescue,
        _ => return None,
    };
    goal.can_be_proven_in(game).then_some(goal)
}

impl PuzzleRow {
    /// `None` if a puzzle has no goal or no theme.
    pub fn of(puzzle: &Puzzle) -> Option<PuzzleRow> {
        let answer = puzzle.answer();
        Some(PuzzleRow {
            task: puzzle.task()?,
            origin: puzzle.source.split_terminator(ORIGIN_SEPARATOR).map(str::to_owned).collect(),
            theme: puzzle.theme()?,
            rating: puzzle.rating(),
            continuation: answer.main_line().skip(2).filter_map(|node| answer.turn(node)).collect(),
        })
    }

    pub fn into_puzzle(self, pack: &PackId) -> Option<Puzzle> {
        let PuzzleTask { position, goal, solution } = self.task;
        let answer = Record::of_line(position, [solution].into_iter().chain(self.continuation));
        let mut puzzle = Puzzle::new(ItemId::new(pack, &position.to_string()), answer)?;
        puzzle.goal = Some(goal);
        puzzle.theme = Some(self.theme);
        puzzle.rating = Some(self.rating);
        puzzle.source = self.origin.join(ORIGIN_SEPARATOR);
        Some(puzzle)
    }
}

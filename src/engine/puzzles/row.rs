//! A line of a game's `puzzles.tsv`.

use std::fmt;
use std::str::FromStr;

use super::{PuzzleGoal, PuzzleTask, PuzzleTheme};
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

/// The limits on `moves` are those past which a proof would not end in useful time.
fn read_goal(game: GameId, text: &str, moves: u8) -> Option<PuzzleGoal> {
    match (game, &text.split(' ').collect::<Vec<_>>()[..], moves) {
        (GameId::KingsValley, ["win"], 1..=7) | (GameId::Valleys, ["win"], 1..=4) => Some(PuzzleGoal::Win { moves }),
        (GameId::Valleys, ["gain", pieces], 1..=3) => Some(PuzzleGoal::Gain { pieces: pieces.parse().ok()?, moves }),
        (GameId::KingsCross, ["trap"], _) => Some(PuzzleGoal::Trap),
        (GameId::KingsCross, ["rescue"], _) => Some(PuzzleGoal::Rescue),
        _ => None,
    }
}

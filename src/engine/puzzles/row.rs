//! A line of a game's `puzzles.tsv`.

use std::fmt;
use std::str::FromStr;

use super::{Goal, Task, Theme};
use crate::rules::{GameId, Position, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub task: Task,
    pub theme: Theme,
    pub rating: u16,
    /// The play after the task's solution, where it is stored.
    pub continuation: Vec<Turn>,
    /// Any further columns, which tell where the position comes from.
    pub origin: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a puzzle that `kav make-puzzles` wrote")]
pub struct NotARow;

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t", self.task.position, self.theme.id())?;
        match self.task.goal {
            Goal::Win { moves } => write!(f, "win in {moves}"),
            Goal::Gain { pieces, moves } => write!(f, "gain {pieces} in {moves}"),
            Goal::Trap => f.write_str("trap"),
            Goal::Rescue => f.write_str("rescue"),
            Goal::Mend { played } => write!(f, "mend {played}"),
        }?;
        write!(f, "\t{}\t{}", self.rating, self.task.solution)?;
        self.continuation.iter().try_for_each(|turn| write!(f, " {turn}"))?;
        self.origin.iter().try_for_each(|origin| write!(f, "\t{origin}"))
    }
}

impl FromStr for Row {
    type Err = NotARow;

    fn from_str(line: &str) -> Result<Row, NotARow> {
        let read = || {
            let mut columns = line.splitn(6, '\t');
            let position: Position = columns.next()?.parse().ok()?;
            let theme = Theme::from_id(position.game(), columns.next()?)?;
            let (goal, rating) = (read_goal(position.game(), columns.next()?)?, columns.next()?.parse().ok()?);
            let mut turns = columns.next()?.split(' ');
            let task = Task { position, goal, solution: position.parse_turn(turns.next()?).ok()? };
            let continuation = turns.map(|turn| turn.parse().ok()).collect::<Option<_>>()?;
            Some(Row { task, theme, rating, continuation, origin: columns.next().map(str::to_owned) })
        };
        read().ok_or(NotARow)
    }
}

fn read_goal(game: GameId, text: &str) -> Option<Goal> {
    // A proof any longer would not end in useful time.
    let longest = if game == GameId::KingsValley { 7 } else { 4 };
    let length = |moves: &str| moves.parse().ok().filter(|moves| (1..=longest).contains(moves));
    match (game, &text.split(' ').collect::<Vec<_>>()[..]) {
        (GameId::KingsValley | GameId::Valleys, ["win", "in", moves]) => Some(Goal::Win { moves: length(moves)? }),
        (GameId::Valleys, ["gain", pieces, "in", moves]) => {
            Some(Goal::Gain { pieces: pieces.parse().ok()?, moves: length(moves)? })
        }
        (GameId::KingsCross, ["trap"]) => Some(Goal::Trap),
        (GameId::KingsCross, ["rescue"]) => Some(Goal::Rescue),
        _ => None,
    }
}

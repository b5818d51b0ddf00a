//! A puzzle as a pack has it.

use serde::{Deserialize, Serialize};

use super::ItemReader;
use crate::catalogue::one_of;
use crate::engine::puzzles::{PuzzleGoal, PuzzleTheme, RATINGS};
use crate::formats::game::{Comment, Variation, read_lines, write_lines};
use crate::formats::names::stored;
use crate::formats::notation::read_start;
use crate::formats::text::Objection;
use crate::formats::text::writer::{Writer, quoted};
use crate::play::Puzzle;

#[derive(Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(super) struct WrittenPuzzle {
    id: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    text: String,
    start: String,
    turns: Vec<String>,
    #[serde(default)]
    variations: Vec<Variation>,
    #[serde(default)]
    comments: Vec<Comment>,
    goal: Option<WrittenPuzzleGoal>,
    theme: Option<String>,
    rating: Option<u16>,
    #[serde(default)]
    source: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum WrittenPuzzleGoal {
    Win { moves: u8 },
    Gain { pieces: i8, moves: u8 },
    Trap,
    Rescue,
}

impl WrittenPuzzleGoal {
    /// `None` for a mistake's goal, which no pack holds.
    const fn of(goal: PuzzleGoal) -> Option<WrittenPuzzleGoal> {
        Some(match goal {
            PuzzleGoal::Win { moves } => WrittenPuzzleGoal::Win { moves },
            PuzzleGoal::Gain { pieces, moves } => WrittenPuzzleGoal::Gain { pieces, moves },
            PuzzleGoal::Trap => WrittenPuzzleGoal::Trap,
            PuzzleGoal::Rescue => WrittenPuzzleGoal::Rescue,
            PuzzleGoal::Mend { .. } => return None,
        })
    }

    const fn goal(self) -> PuzzleGoal {
        match self {
            WrittenPuzzleGoal::Win { moves } => PuzzleGoal::Win { moves },
            WrittenPuzzleGoal::Gain { pieces, moves } => PuzzleGoal::Gain { pieces, moves },
            WrittenPuzzleGoal::Trap => PuzzleGoal::Trap,
            WrittenPuzzleGoal::Rescue => PuzzleGoal::Rescue,
        }
    }
}

impl WrittenPuzzle {
    pub fn check(self, reader: ItemReader) -> Result<Puzzle, Objection> {
        let start = read_start(&self.start)?;
        let game = start.game();
        let answer = read_lines(start, &self.turns, &self.variations, self.comments)?;
        let Some(mut puzzle) = Puzzle::new(reader.id(self.id, &self.name, start), answer) else {
            return Err(Objection::to("turns", tr!(pack_puzzle_no_answer)));
        };
        puzzle.goal = self.goal.map(WrittenPuzzleGoal::goal);
        if puzzle.goal.is_some_and(|goal| !goal.can_be_proven_in(game)) {
            return Err(Objection::to("goal", tr!(pack_puzzle_goal, game = game)));
        }
        if let Some(id) = self.theme {
            let themes = || one_of(PuzzleTheme::of(game).iter().map(|theme| theme.id()));
            let unknown = || Objection::to("theme", tr!(pack_puzzle_theme, themes = themes()));
            puzzle.theme = Some(PuzzleTheme::from_id(game, &id.trim().to_lowercase()).ok_or_else(unknown)?);
        }
        if self.rating.is_some_and(|rating| !RATINGS.contains(&rating)) {
            let cause = tr!(pack_puzzle_rating, least = *RATINGS.start(), most = *RATINGS.end());
            return Err(Objection::to("rating", cause));
        }
        puzzle.rating = self.rating;
        puzzle.name = self.name;
        puzzle.text = self.text;
        puzzle.source = self.source;
        Ok(puzzle)
    }
}

pub(super) fn write(puzzle: &Puzzle, writer: &mut Writer) {
    let start = puzzle.position().to_string();
    if !puzzle.name.is_empty() || puzzle.id.own() != start {
        writer.field("id", quoted(puzzle.id.own()));
    }
    writer.texts([("name", &puzzle.name), ("text", &puzzle.text)]);
    writer.field("start", quoted(start));
    write_lines(puzzle.answer(), writer);
    if let Some(goal) = puzzle.goal.and_then(WrittenPuzzleGoal::of) {
        writer.field("goal", stored(goal));
    }
    if let Some(theme) = puzzle.theme {
        writer.field("theme", quoted(theme.id()));
    }
    if let Some(rating) = puzzle.rating {
        writer.field("rating", rating);
    }
    writer.texts([("source", &puzzle.source)]);
}

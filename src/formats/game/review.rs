//! Reads and writes the field `review` of a saved game. It has an entry for each turn of the played line, in order.

use serde::{Deserialize, Serialize};

use crate::engine::review::{ReviewedTurn, TurnJudgement};
use crate::engine::{Line, Value};
use crate::record::Record;
use crate::rules::{Position, Turn};

/// The review of one turn, as the file has it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenReview {
    played: WrittenLine,
    /// The best line. It is left out if it is the one that was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<WrittenLine>,
    #[serde(with = "JudgementName")]
    judgement: TurnJudgement,
    cost: f32,
}

/// A line's value, and its turns with spaces between them.
#[derive(Serialize, Deserialize)]
struct WrittenLine(#[serde(with = "ValueName")] Value, String);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Value")]
enum ValueName {
    Win(u16),
    Loss(u16),
    Draw,
    About(f32),
    Chance { win: f32, rounds: f32 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurnJudgement")]
enum JudgementName {
    Fine,
    Inaccuracy,
    Mistake,
    Blunder,
    ThrewWinAway,
    ThrewDrawAway,
    AllowedQuickLoss,
    MissedQuickWin,
    Lucky,
    Unlucky,
}

impl WrittenLine {
    fn of(line: &Line) -> WrittenLine {
        let turns: Vec<String> = line.turns().map(|turn| turn.to_string()).collect();
        WrittenLine(line.value, turns.join(" "))
    }

    /// The line, if it has a turn, all its turns are legal from `position`, and its value is a finite number.
    fn check(&self, mut position: Position) -> Option<Line> {
        let WrittenLine(value, text) = self;
        if !value.expectation().is_finite() {
            return None;
        }
        let mut turns: Vec<Turn> = Vec::new();
        for word in text.split_whitespace() {
            let turn = position.parse_turn(word).ok()?;
            position = position.play(&turn).ok()?;
            turns.push(turn);
        }
        let (&turn, continuation) = turns.split_first()?;
        Some(Line { turn, value: *value, continuation: continuation.to_vec() })
    }
}

impl WrittenReview {
    pub fn of(turn: &ReviewedTurn) -> WrittenReview {
        let best = if turn.best == turn.played { None } else { Some(WrittenLine::of(&turn.best)) };
        WrittenReview { played: WrittenLine::of(&turn.played), best, judgement: turn.judgement, cost: turn.cost }
    }

    /// Reads as much of a review as fits the main line.
    ///
    /// The rest is dropped and not refused, since someone may have edited the turns, and a review can be made again.
    pub fn check(entries: &[WrittenReview], record: &Record) -> Vec<ReviewedTurn> {
        let mut reviewed = Vec::new();
        for (entry, node) in entries.iter().zip(record.main_line()) {
            let Some(turn) = entry.check_turn(*record.position(node)) else { break };
            reviewed.push(turn);
        }
        reviewed
    }

    /// Reads one entry, if it fits the position before its turn.
    fn check_turn(&self, before: Position) -> Option<ReviewedTurn> {
        if !self.cost.is_finite() {
            return None;
        }
        let played = self.played.check(before)?;
        let best = match &self.best {
            Some(best) => best.check(before)?,
            None => played.clone(),
        };
        Some(ReviewedTurn { mover: before.mover(), played, best, judgement: self.judgement, cost: self.cost })
    }
}

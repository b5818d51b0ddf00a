//! A review as a saved game holds it: an entry for each turn of the played line, from the first.

use serde::{Deserialize, Serialize};

use crate::engine::review::{ReviewedTurn, TurnJudgement};
use crate::engine::{Line, Value};
use crate::record::Record;
use crate::rules::{Position, Turn};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenReview {
    played: WrittenLine,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<WrittenLine>,
    #[serde(with = "JudgementName")]
    judgement: TurnJudgement,
    cost: f32,
}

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
    Lucky,
    Unlucky,
}

impl WrittenLine {
    fn of(line: &Line) -> WrittenLine {
        WrittenLine(line.value, line.turns().map(|turn| turn.to_string()).collect::<Vec<_>>().join(" "))
    }

    fn check(&self, mut position: Position) -> Option<Line> {
        let play = |text| {
            let turn = position.parse_turn(text).ok()?;
            position = position.play(&turn).ok()?;
            Some(turn)
        };
        let turns: Vec<Turn> = self.1.split_whitespace().map(play).collect::<Option<_>>()?;
        let (&turn, continuation) = turns.split_first().filter(|_| self.0.expectation().is_finite())?;
        Some(Line { turn, value: self.0, continuation: continuation.to_vec() })
    }
}

impl WrittenReview {
    pub fn of(ReviewedTurn { played, best, judgement, cost, .. }: &ReviewedTurn) -> WrittenReview {
        let best = (best != played).then(|| WrittenLine::of(best));
        WrittenReview { played: WrittenLine::of(played), best, judgement: *judgement, cost: *cost }
    }

    /// As much of a review as fits the main line. Someone may have changed the turns by hand, and a review can be
    /// made again, so the rest is dropped and not refused.
    pub fn check(entries: &[WrittenReview], record: &Record) -> Vec<ReviewedTurn> {
        let check = |(entry, &before): (&WrittenReview, &Position)| {
            let played = entry.played.check(before).filter(|_| entry.cost.is_finite())?;
            let best = entry.best.as_ref().map_or(Some(played.clone()), |best| best.check(before))?;
            Some(ReviewedTurn { mover: before.mover(), played, best, judgement: entry.judgement, cost: entry.cost })
        };
        entries.iter().zip(record.main_line().map(|node| record.position(node))).map_while(check).collect()
    }
}

//! What a review makes of one turn, and how that follows from two values.

use std::cmp::Ordering;

use crate::engine::kings_valley::rivals::{NOTABLY_LONGER, QUICK_WIN};
use crate::engine::{Line, Value};
use crate::rules::{GameId, Mover, Side};

/// In Valleys, the least drop in the chance of winning that makes an inaccuracy, a mistake and a blunder.
const LEAST_DROPS: [f32; 3] = [0.08, 0.20, 0.30];
/// In Valleys a search is sure to see a win of so many turns, so it can tell when one was passed over.
const PLAIN_WIN: u16 = 3;
/// A quick end that is allowed or missed may change no result. It is ranked as if it cost this much.
const COST_OF_A_QUICK_END: f32 = 0.3;

/// What a review makes of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnJudgement {
    Fine,
    Inaccuracy,
    Mistake,
    Blunder,
    /// Proven: the position was won, and after the turn it is not.
    ThrewWinAway,
    /// Proven: the position was drawn, and after the turn it is lost.
    ThrewDrawAway,
    /// The turn loses within four moves. Another would have lasted at least two moves longer.
    AllowedQuickLoss,
    /// Another turn would have won within four moves. This one does not win until at least two moves later.
    MissedQuickWin,
    Lucky,
    Unlucky,
}

impl TurnJudgement {
    /// Whether a player had a better turn that is worth showing.
    pub const fn is_fault(self) -> bool {
        !matches!(self, TurnJudgement::Fine | TurnJudgement::Lucky | TurnJudgement::Unlucky)
    }

    pub const fn is_blunder(self) -> bool {
        matches!(self, TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway)
    }

    /// Whether the turn changed how soon the game ends, and is not proven to have changed the result.
    pub const fn is_about_speed(self) -> bool {
        matches!(self, TurnJudgement::AllowedQuickLoss | TurnJudgement::MissedQuickWin)
    }

    /// Grades a loss by the least that makes an inaccuracy, a mistake and a blunder.
    pub(super) fn of_loss(loss: f32, least: [f32; 3]) -> TurnJudgement {
        let grades = [TurnJudgement::Fine, TurnJudgement::Inaccuracy, TurnJudgement::Mistake, TurnJudgement::Blunder];
        grades[least.into_iter().filter(|&least| loss >= least).count()]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedTurn {
    pub mover: Mover,
    /// Its value is that of the position after the turn.
    pub played: Line,
    /// Its value is that of the position before the turn. Its turn is the played one wherever nothing better was found.
    pub best: Line,
    pub judgement: TurnJudgement,
    /// What the turn cost: a chance of winning, or in King's Cross expected rounds. It is negative for a roll that helped.
    pub cost: f32,
}

impl ReviewedTurn {
    /// The side whose values its lines hold: its player's, or White's for a roll.
    pub fn side(&self) -> Side {
        self.mover.side().unwrap_or(Side::White)
    }

    /// Whether both of its values are proven, with their lengths.
    pub fn is_exact(&self) -> bool {
        [&self.best, &self.played].iter().all(|line| matches!(line.value, Value::Win(_) | Value::Loss(_) | Value::Draw))
    }

    /// Sets the judgement and the cost by the two values, in a game of two sides.
    pub(super) fn grade(&mut self, game: GameId) {
        let (best, played) = (self.best.value, self.played.value);
        let drop = hundredths(chance(best) - chance(played)).max(0.0);
        self.judgement = match (best.proven(), played.proven()) {
            _ if self.best.turn == self.played.turn => TurnJudgement::Fine,
            // A win of unknown length has no turn that is known to keep it, so there would be no better turn to show.
            (Some(Ordering::Greater), Some(Ordering::Equal | Ordering::Less)) if best != Value::WINNING => {
                TurnJudgement::ThrewWinAway
            }
            (Some(Ordering::Equal), Some(Ordering::Less)) => TurnJudgement::ThrewDrawAway,
            _ if game == GameId::KingsValley => self.grade_in_race(),
            _ => self.grade_in_battle(drop),
        };
        self.cost = match self.judgement {
            judgement if judgement.is_about_speed() => COST_OF_A_QUICK_END,
            TurnJudgement::Fine if game == GameId::KingsValley || self.best.turn == self.played.turn => 0.0,
            _ => drop,
        };
    }

    /// An estimate marks no turn of King's Valley.
    fn grade_in_race(&self) -> TurnJudgement {
        match (self.best.value, self.played.value) {
            (Value::Loss(late), Value::Loss(soon)) if soon <= QUICK_WIN + 1 && late >= soon + NOTABLY_LONGER => {
                TurnJudgement::AllowedQuickLoss
            }
            (Value::Win(soon), Value::Win(late)) if soon <= QUICK_WIN && late >= soon + NOTABLY_LONGER => {
                TurnJudgement::MissedQuickWin
            }
            // The gap was proven without the longer line's end.
            _ if self.judgement.is_about_speed() => self.judgement,
            _ => TurnJudgement::Fine,
        }
    }

    fn grade_in_battle(&self, drop: f32) -> TurnJudgement {
        let still_wins = self.played.value.winner(self.side()) == Some(self.side());
        match (TurnJudgement::of_loss(drop, LEAST_DROPS), self.best.value) {
            (TurnJudgement::Fine | TurnJudgement::Inaccuracy, Value::Win(..=PLAIN_WIN)) if !still_wins => {
                TurnJudgement::MissedQuickWin
            }
            (judgement, _) => judgement,
        }
    }
}

/// The chance of winning that a value stands for, in which a draw counts a half.
pub(super) fn chance(value: Value) -> f32 {
    match value.proven() {
        Some(Ordering::Greater) => 1.0,
        Some(Ordering::Less) => 0.0,
        Some(Ordering::Equal) | None => value.expectation(),
    }
}

/// Reviews are saved, and further digits would only clutter the file.
pub(super) fn hundredths(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// A line whose estimate has no more digits than a file needs.
pub(super) fn rounded(line: Line) -> Line {
    match line.value {
        Value::About(pieces) => Line { value: Value::About(hundredths(pieces)), ..line },
        _ => line,
    }
}

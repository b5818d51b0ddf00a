//! The figures that are taken from a match's games, and the test of whether a match is settled.

use crate::engine::arena::GameLog;
use crate::engine::kings_cross::rounds_played;
use crate::engine::{Engine, Limits, Situation, Stop, Value};
use crate::rules::{Side, Verdict};

/// The odds at which a match is settled. Between equals, at most one match in so many ever reaches them.
const DECISIVE_ODDS: f64 = 20.0;
/// The turns between two sampled positions of a game. The number is odd, so that both sides are sampled.
const SAMPLING: usize = 9;

/// How one game of a match went for the first contestant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameStatistics {
    /// 1 for a win, ½ for a draw and 0 for a loss.
    pub points: f64,
    pub seat: Side,
    pub turns: u32,
    /// The rounds that a game of King's Cross took.
    pub rounds: u32,
    /// In Valleys, the number of the first turn in which a piece died, or one more than the game had if none did.
    pub first_death: u32,
    /// In Valleys, the most turns in a row with no death.
    pub longest_lull: u32,
}

impl GameStatistics {
    pub fn of(log: &GameLog, seat: Side) -> GameStatistics {
        let record = &log.record;
        let mut quiet_turns = Vec::new();
        for node in record.main_line().skip(1) {
            if let Some(position) = record.position(node).as_valleys() {
                quiet_turns.push(u32::from(position.quiet_turns()));
            }
        }
        let before_first_death = quiet_turns.iter().take_while(|&&turns| turns > 0).count();
        GameStatistics {
            points: points(log.verdict, seat),
            seat,
            turns: log.values.len() as u32,
            rounds: rounds_played(record, record.end()),
            first_death: before_first_death as u32 + 1,
            longest_lull: quiet_turns.into_iter().max().unwrap_or(0),
        }
    }
}

fn points(verdict: Verdict, seat: Side) -> f64 {
    match verdict {
        Verdict::Win(winner) if winner == seat => 1.0,
        Verdict::BothWin => 1.0,
        Verdict::Draw => 0.5,
        Verdict::Win(_) | Verdict::BothLose => 0.0,
    }
}

/// Whether the games so far show that one player is the stronger.
///
/// Unlike a confidence interval, this may be asked after every game. For each score that the first player
/// might truly have, it finds how much likelier the results are than under an even score, and takes the mean.
pub fn is_settled(games: &[GameStatistics]) -> bool {
    let points: f64 = games.iter().map(|game| game.points).sum();
    let conceded = games.len() as f64 - points;
    let mut total_odds = 0.0;
    for percent in 1..100 {
        let share = f64::from(percent) / 100.0;
        let log_odds = points * (2.0 * share).ln() + conceded * (2.0 - 2.0 * share).ln();
        total_odds += log_odds.exp();
    }
    total_odds / 99.0 >= DECISIVE_ODDS
}

/// What analysis expected for the side to move in some position, and what that side then scored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    pub expected: f64,
    pub scored: f64,
}

/// Analyses a sample of the positions in which the engine chose a turn. Proven values are left out.
pub fn predictions(log: &GameLog, engine: &mut Engine, limits: &Limits) -> Vec<Prediction> {
    let mut searched = Vec::new();
    for (node, value) in log.record.main_line().zip(&log.values) {
        if value.is_some() {
            searched.push(node);
        }
    }
    let mut predictions = Vec::new();
    for node in searched.into_iter().step_by(SAMPLING) {
        let situation = Situation::at(&log.record, node);
        let Some(side) = situation.position.mover().side() else { continue };
        let analysis = engine.analyse(&situation, limits, &Stop::default(), &mut |_| {});
        let Some(best) = analysis.lines.first() else { continue };
        if matches!(best.value, Value::About(_)) {
            let expected = best.value.expectation().into();
            predictions.push(Prediction { expected, scored: points(log.verdict, side) });
        }
    }
    predictions
}

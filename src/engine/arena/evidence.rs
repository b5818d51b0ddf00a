//! What a match's games show, besides the score.

use super::{Played, Score};
use crate::engine::{Engine, Limits, Situation, Stop, Value};

/// The odds at which a match is settled: between equals, at most one match in so many ever reaches them.
const DECISIVE_ODDS: f64 = 20.0;
/// So many turns lie between two positions of a game that are sampled. It is odd, so that both sides are.
const SAMPLING: usize = 9;

/// Whether the games so far show that one player is the stronger. Unlike an interval, this may be
/// asked after every game: it averages, over all the scores that the first player might truly have, how much
/// likelier each makes the results than an even score does.
pub fn is_settled(scores: &[Score]) -> bool {
    let points: f64 = scores.iter().map(|score| score.points).sum();
    let conceded = scores.len() as f64 - points;
    let odds = |share: f64| (points * (2.0 * share).ln() + conceded * (2.0 - 2.0 * share).ln()).exp();
    (1..100).map(|percent| odds(f64::from(percent) / 100.0)).sum::<f64>() / 99.0 >= DECISIVE_ODDS
}

/// What analysis expected for the side to move in some position, and what that side then scored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    pub expected: f64,
    pub scored: f64,
}

impl Played {
    /// Analyses some of the game's positions, after the opening. Proven values are left out.
    pub fn forecasts(&self, engine: &mut Engine, limits: &Limits) -> Vec<Forecast> {
        let thought = self.record.main_line().zip(&self.values).filter(|(_, value)| value.is_some());
        let forecast = |(node, _)| {
            let situation = Situation::at(&self.record, node);
            let side = situation.position.mover().side()?;
            let value = engine.analyse(&situation, limits, &Stop::default(), &mut |_| {}).lines.first()?.value;
            let forecast = Forecast { expected: value.expectation().into(), scored: self.points(side) };
            matches!(value, Value::About(_)).then_some(forecast)
        };
        thought.step_by(SAMPLING).filter_map(forecast).collect()
    }
}

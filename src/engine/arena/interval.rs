//! Confidence intervals for shares and means.

/// The standard deviations either side of a mean that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A measured value with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A share of the points, by Wilson's interval, which stays honest near 0 and 1. Draws and
    /// paired openings only lower the variance, so with them it errs on the wide side.
    /// `None` if there were no games.
    pub fn of_share(points: f64, games: usize) -> Option<Estimate> {
        let games = (games > 0).then_some(games as f64)?;
        let (value, pull) = (points / games, Z * Z / games);
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let reach = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Some(Estimate { value, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) })
    }

    /// A mean, by the normal approximation. `None` with fewer than two samples.
    pub fn of_mean(samples: &[f64]) -> Option<Estimate> {
        let count = (samples.len() > 1).then_some(samples.len() as f64)?;
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = Z * (variance / count).sqrt();
        Some(Estimate { value, low: value - reach, high: value + reach })
    }
}

//! The lines that `kav match` prints.

use std::io::{self, Write};

use super::sprt::{Sprt, SprtDecision};
use super::statistics::{GameStatistics, Prediction};
use crate::engine::arena::Estimate;
use crate::rules::{GameId, Side};
use crate::tools::median::median;

/// Prints the results, the first player's score, and the games' lengths.
pub fn results(game: GameId, summaries: &[GameStatistics], out: &mut dyn Write) -> io::Result<()> {
    let games_with = |points: f64| summaries.iter().filter(|summary| summary.points == points).count();
    if game.is_cooperative() {
        writeln!(out, "results\t{} won, {} lost", games_with(1.0), games_with(0.0))?;
        share("won", summaries.iter(), out)?;
        mean_length("rounds", summaries.iter().map(|summary| summary.rounds), out)?;
    } else {
        writeln!(out, "results\t{} won, {} drawn, {} lost", games_with(1.0), games_with(0.5), games_with(0.0))?;
        share("score", summaries.iter(), out)?;
        mean_length("turns", summaries.iter().map(|summary| summary.turns), out)?;
    }
    if game.has_battlefields() {
        for side in Side::ALL {
            share(&format!("as {side}"), summaries.iter().filter(|summary| summary.seat == side), out)?;
        }
        let first_death = median(summaries.iter().map(|summary| summary.first_death));
        writeln!(out, "first death\t{first_death}\t(the median turn)")?;
        let longest_lull = median(summaries.iter().map(|summary| summary.longest_lull));
        writeln!(out, "longest lull\t{longest_lull}\t(turns with no death; the median)")?;
    }
    Ok(())
}

/// Prints the share of the points that was won in some games, unless there are none.
fn share<'a>(name: &str, games: impl Iterator<Item = &'a GameStatistics>, out: &mut dyn Write) -> io::Result<()> {
    let points: Vec<f64> = games.map(|game| game.points).collect();
    let Some(Estimate { value, low, high }) = Estimate::of_share(points.iter().sum(), points.len()) else {
        return Ok(());
    };
    writeln!(out, "{name}\t{:.1}%\t(95%: {:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}

/// Prints the mean length, if there are enough games to give it an interval.
fn mean_length(unit: &str, lengths: impl Iterator<Item = u32>, out: &mut dyn Write) -> io::Result<()> {
    let lengths: Vec<f64> = lengths.map(f64::from).collect();
    let Some(Estimate { value, low, high }) = Estimate::of_mean(&lengths) else { return Ok(()) };
    writeln!(out, "{unit}\t{value:.2}\t(95%: {:.2} to {high:.2})", low.max(0.0))
}

/// Prints the sequential test's decision, and how far the games have taken it toward a bound.
pub fn sprt(test: Sprt, summaries: &[GameStatistics], out: &mut dyn Write) -> io::Result<()> {
    let decision = match test.decision(summaries) {
        SprtDecision::Gain => "gain",
        SprtDecision::NoGain => "no gain",
        SprtDecision::Undecided => "undecided",
    };
    let elo = test.elo;
    let ratio = test.log_likelihood_ratio(summaries);
    let bound = Sprt::bound();
    writeln!(out, "sprt\t{decision}\t({elo} Elo against 0: log-likelihood ratio {ratio:.2}, bounds ±{bound:.2})")
}

/// Sorts the predictions into tenths by what they expected, and prints what was scored in each tenth that has any.
pub fn calibration(predictions: &[Prediction], out: &mut dyn Write) -> io::Result<()> {
    let mut tenths: [Vec<Prediction>; 10] = Default::default();
    for &prediction in predictions {
        let tenth = (prediction.expected * 10.0) as usize;
        tenths[tenth.min(9)].push(prediction);
    }
    for tenth in tenths.iter().filter(|tenth| !tenth.is_empty()) {
        let count = tenth.len();
        let expected = 100.0 * tenth.iter().map(|prediction| prediction.expected).sum::<f64>() / count as f64;
        let scored = 100.0 * tenth.iter().map(|prediction| prediction.scored).sum::<f64>() / count as f64;
        writeln!(out, "expected\t{expected:.1}%\tscored\t{scored:.1}%\t({count} positions)")?;
    }
    Ok(())
}

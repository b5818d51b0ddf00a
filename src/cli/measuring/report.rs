//! What `kav match` prints.

use std::io::{self, Write};

use crate::engine::arena::{Estimate, Forecast, Score};
use crate::rules::{GameId, Side};

pub fn results(game: GameId, scores: &[Score], out: &mut dyn Write) -> io::Result<()> {
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|points| scores.iter().filter(|score| score.points == points).count());
    let (share_name, length_name, length): (_, _, fn(&Score) -> u32) = if game.is_cooperative() {
        writeln!(out, "results\t{won} won, {lost} lost")?;
        ("won", "rounds", |score| score.rounds)
    } else {
        writeln!(out, "results\t{won} won, {drawn} drawn, {lost} lost")?;
        ("score", "turns", |score| score.turns)
    };
    share(share_name, scores.iter(), out)?;
    let lengths: Vec<f64> = scores.iter().map(|score| length(score).into()).collect();
    if let Some(Estimate { value, low, high }) = Estimate::of_mean(&lengths) {
        writeln!(out, "{length_name}\t{value:.2}\t(95%: {:.2} to {high:.2})", low.max(0.0))?;
    }
    if game.has_battlefields() {
        for side in Side::ALL {
            share(&format!("as {side}"), scores.iter().filter(|score| score.seat == side), out)?;
        }
        writeln!(out, "first death\t{}\t(the median turn)", median(scores, |score| score.first_death))?;
        writeln!(
            out,
            "longest lull\t{}\t(turns with no death; the median)",
            median(scores, |score| score.longest_lull)
        )?;
    }
    Ok(())
}

fn share<'a>(name: &str, scores: impl Iterator<Item = &'a Score>, out: &mut dyn Write) -> io::Result<()> {
    let points: Vec<f64> = scores.map(|score| score.points).collect();
    let Some(share) = Estimate::of_share(points.iter().sum(), points.len()) else { return Ok(()) };
    let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
    writeln!(out, "{name}\t{value:.1}%\t(95%: {low:.1} to {high:.1})")
}

fn median(scores: &[Score], figure: fn(&Score) -> u32) -> u32 {
    let mut figures: Vec<u32> = scores.iter().map(figure).collect();
    figures.sort_unstable();
    figures.get(figures.len() / 2).copied().unwrap_or(0)
}

/// A line for each tenth of the range that has estimates in it.
pub fn calibration(forecasts: &[Forecast], out: &mut dyn Write) -> io::Result<()> {
    for tenth in 0..10 {
        let alike: Vec<&Forecast> =
            forecasts.iter().filter(|it| ((it.expected * 10.0) as u32).min(9) == tenth).collect();
        if !alike.is_empty() {
            let mean =
                |figure: fn(&&Forecast) -> f64| 100.0 * alike.iter().map(figure).sum::<f64>() / alike.len() as f64;
            let (expected, scored) = (mean(|it| it.expected), mean(|it| it.scored));
            writeln!(out, "expected\t{expected:.1}%\tscored\t{scored:.1}%\t({} positions)", alike.len())?;
        }
    }
    Ok(())
}

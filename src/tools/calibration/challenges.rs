//! `kav challenges --games`, which measures how hard each King's Cross challenge is.

use std::io::Write;

use indicatif::ProgressIterator;

use super::challenge_runner::{ChallengeRunner, Challenger};
use crate::engine::Stop;
use crate::engine::arena::Estimate;
use crate::engine::kings_cross::challenge::{Assessment, Skill, Stars, assess};
use crate::engine::search::mix;
use crate::formats::one_line;
use crate::play::Challenge;
use crate::record::Record;
use crate::tools::console::CommandResult;

/// A measurement in which each player makes so many attempts at each challenge.
pub struct ChallengeCheck<'a> {
    pub challenges: &'a [Challenge],
    pub players: &'a [Challenger],
    pub games: u32,
    pub seed: u64,
}

impl ChallengeCheck<'_> {
    /// Prints a line for each challenge, with each player's passes and chance of passing, and a line of totals.
    pub fn print_chances(&self, out: &mut dyn Write) -> CommandResult {
        let headings: String = self.players.iter().map(|player| format!("\t{player} passed\tchance")).collect();
        writeln!(out, "id{headings}")?;
        let mut totals = vec![PassCount::default(); self.players.len()];
        for challenge in self.challenges {
            let mut row = one_line(challenge.id.own());
            for (&player, total) in self.players.iter().zip(&mut totals) {
                let mut passes = PassCount::default();
                self.for_each_attempt(challenge, player, |runner, attempt| {
                    let is_passed = runner.is_passed(attempt);
                    let without_luck = player.plans_in_full().then(|| runner.without_luck(attempt));
                    passes.add(is_passed, without_luck);
                    total.add(is_passed, without_luck);
                })?;
                row += &passes.cells();
            }
            writeln!(out, "{row}")?;
        }
        let cells: String = totals.iter().map(PassCount::cells).collect();
        Ok(writeln!(out, "all{cells}")?)
    }

    /// Prints a line for each player, with the stars that it earned over all the challenges.
    pub fn print_stars(&self, out: &mut dyn Write) -> CommandResult {
        writeln!(out, "player\tone star\ttwo\tthree\tfailed\tof those, soundly played\tmean accuracy")?;
        for &player in self.players {
            let mut all: Vec<Assessment> = Vec::new();
            for challenge in self.challenges {
                self.for_each_attempt(challenge, player, |_, attempt| {
                    all.extend(assess(attempt, attempt.end(), challenge.rounds, &Stop::default()));
                })?;
            }
            write!(out, "{player}")?;
            for stars in [Stars::ONE, Stars::TWO, Stars::THREE, Stars::NONE] {
                write!(out, "\t{}", all.iter().filter(|attempt| attempt.stars == stars).count())?;
            }
            let failed = all.iter().filter(|attempt| attempt.stars == Stars::NONE);
            let unlucky = failed.filter(|attempt| attempt.skill == Skill::Sound).count();
            let total_accuracy: f64 = all.iter().map(|attempt| f64::from(attempt.accuracy)).sum();
            let accuracy = total_accuracy / all.len().max(1) as f64;
            writeln!(out, "\t{unlucky}\t{accuracy:.0}%")?;
        }
        Ok(())
    }

    /// Makes one player's attempts at one challenge, and visits each.
    fn for_each_attempt(
        &self,
        challenge: &Challenge,
        player: Challenger,
        mut visit: impl FnMut(&ChallengeRunner, &Record),
    ) -> CommandResult {
        // The dice depend on the challenge's id and not on its place in the list. No two challenges share their luck.
        let mut seed = mix(0, self.seed);
        for byte in challenge.id.own().bytes() {
            seed = mix(seed, byte.into());
        }
        let mut runner = ChallengeRunner::new(challenge.start, challenge.rounds, player);
        for game in (0..self.games).progress() {
            let Some(attempt) = runner.attempt(mix(seed, game.into())) else {
                return Err(format!("{player} cannot play King's Cross").into());
            };
            visit(&runner, &attempt);
        }
        Ok(())
    }
}

/// How often a player passed.
#[derive(Clone, Default)]
struct PassCount {
    attempts: usize,
    passed: u32,
    /// Each attempt's result less its luck. This stays empty for a player whose luck cannot be judged.
    without_luck: Vec<f64>,
}

impl PassCount {
    fn add(&mut self, is_passed: bool, without_luck: Option<f32>) {
        self.attempts += 1;
        self.passed += u32::from(is_passed);
        self.without_luck.extend(without_luck.map(f64::from));
    }

    /// Two cells, each after a tab: the passes, and the chance of passing with its 95% interval.
    fn cells(&self) -> String {
        let mut cells = format!("\t{}\t", self.passed);
        let by_results = Estimate::of_share(self.passed.into(), self.attempts);
        if let Some(Estimate { value, low, high }) = Estimate::of_mean(&self.without_luck).or(by_results) {
            let percent = |share: f64| share.clamp(0.0, 1.0) * 100.0;
            cells += &format!("{:.1}% ({:.1} to {:.1})", percent(value), percent(low), percent(high));
        }
        cells
    }
}

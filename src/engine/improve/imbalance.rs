//! What some games show to be wrong with a version, as a guide to the next step.

use crate::engine::balance::{EndingKind, Report, ResultTally};
use crate::rules::valleys::AimKind;
use crate::rules::{BySide, Side};

/// The share of draws that a version may have, luck aside.
const DRAWS: f64 = 0.115;
/// Luck moves a small share of draws this much less than it does an even score.
const STEADIER: f64 = 0.6;
/// Between sides that take turns to start, a version may lean so much more toward the starter.
const FIRST_TURN_GRACE: f64 = 0.02;
/// A game of fewer turns is decided by its opening lot: even, perhaps, but no battle.
const SHORTEST: usize = 14;
/// The share of games that may be too long or too short, so that the median is well within its limits.
const OUTLIERS: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Imbalance {
    Favours(Side),
    FirstTurn,
    Draws,
    Long,
    Short,
}

/// The results of all the games on one version.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    /// `None` if a symmetry rules out that a side is favoured.
    white: Option<ResultTally>,
    /// `None` if one side always starts.
    first_player: Option<ResultTally>,
    /// The lengths of each side's wins, sorted.
    pub wins: BySide<Vec<usize>>,
    lengths: Vec<usize>,
    /// The games that ran to the deadline.
    pub outlasted: usize,
}

impl Evidence {
    pub fn of(report: &Report, is_symmetric: bool) -> Evidence {
        let outlasting = |ending| matches!(ending, EndingKind::Aim(_, AimKind::Outlast));
        Evidence {
            white: (!is_symmetric).then_some(report.white),
            first_player: report.trial.first.is_none().then_some(report.first_player),
            wins: BySide::from_fn(|side| report.lengths(|ending| ending.winner() == Some(side))),
            lengths: report.lengths(|_| true),
            outlasted: report.lengths(outlasting).len(),
        }
    }

    pub fn games(&self) -> usize {
        self.lengths.len()
    }

    /// Each imbalance with its measure: how far a score is from even, or its like.
    fn troubles(&self, longest: Option<usize>) -> impl Iterator<Item = (Imbalance, f64)> {
        let lean = |tally: ResultTally| tally.score().value - 0.5;
        let side = |lean: f64| (Imbalance::Favours(if lean > 0.0 { Side::White } else { Side::Black }), lean.abs());
        let share = |games: usize| games as f64 / self.games().max(1) as f64;
        let draws = share(self.games() - self.wins.iter().map(Vec::len).sum::<usize>());
        let long = longest.map(|most| share(self.lengths.iter().filter(|&&turns| turns > most).count()) - OUTLIERS);
        let short = share(self.lengths.partition_point(|&turns| turns < SHORTEST)) - OUTLIERS;
        let troubles = [
            self.white.map(lean).map(side),
            self.first_player.map(|tally| (Imbalance::FirstTurn, lean(tally).abs() - FIRST_TURN_GRACE)),
            Some((Imbalance::Draws, (draws - DRAWS) / STEADIER)),
            // Halved, since a side that wins at once is better described as favoured.
            Some((Imbalance::Short, short / 2.0)),
            long.map(|excess| (Imbalance::Long, excess)),
        ];
        troubles.into_iter().flatten()
    }

    /// The worst imbalance, and its measure.
    pub fn worst(&self, longest: Option<usize>) -> (Imbalance, f64) {
        self.troubles(longest).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Imbalance::Draws, 0.0))
    }

    pub fn into_failure(self, longest: Option<usize>) -> FailureAnalysis {
        let (imbalance, measure) = self.worst(longest);
        // Draws are put on a score's scale, on which the worst is a half.
        let miss = if imbalance == Imbalance::Draws { measure * STEADIER * 0.55 + 0.04 } else { measure.min(0.5) };
        FailureAnalysis { imbalance, miss, evidence: self }
    }
}

/// Why a version failed.
#[derive(Clone, Debug)]
pub(super) struct FailureAnalysis {
    pub imbalance: Imbalance,
    /// From 0 for a version that is right, to about a half.
    pub miss: f64,
    pub evidence: Evidence,
}

impl FailureAnalysis {
    /// Whether it takes more than a touch to mend.
    pub fn is_gross(&self) -> bool {
        self.miss > 0.25
    }
}

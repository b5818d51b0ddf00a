//! What a report shows. Each claim rests on a 95% interval, never on a score alone.

use super::{Report, ResultTally};
use crate::engine::arena::Estimate;
use crate::rules::Side;

/// A score above this is unfair.
const UNFAIR: f64 = 0.60;
/// A battlefield looks fair only once the games rule out a score above this.
const GROSSLY_UNFAIR: f64 = 0.65;
/// With this share of draws a battlefield is dull.
pub const DULL_DRAWS: f64 = 0.35;
/// Fewer different games than this say nothing.
pub const FEWEST_GAMES: u32 = 20;
/// The only numbers of games at which a trial may end early. Each look risks an error of 0.5%, so
/// all of them together risk less than the 5% of one look at the end.
const LOOKS: [u32; 9] = [40, 80, 120, 160, 200, 300, 400, 600, 800];
/// A 99.5% interval is that which 95% would be on this share of the games: (1.960 / 2.807)².
const CAUTION: f64 = 0.4875;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BalanceGrade {
    Good,
    /// The sample does not settle it.
    Unsure,
    Bad,
}

/// The whole verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalanceHeadline {
    TooFewGames,
    Lopsided,
    TooManyDraws,
    FairAndLively,
    FairButMaybeDull,
    LivelyButMaybeUnfair,
    Unsettled,
}

impl BalanceHeadline {
    pub const fn grade(self) -> BalanceGrade {
        match self {
            BalanceHeadline::FairAndLively => BalanceGrade::Good,
            BalanceHeadline::Lopsided | BalanceHeadline::TooManyDraws => BalanceGrade::Bad,
            BalanceHeadline::TooFewGames
            | BalanceHeadline::FairButMaybeDull
            | BalanceHeadline::LivelyButMaybeUnfair
            | BalanceHeadline::Unsettled => BalanceGrade::Unsure,
        }
    }
}

/// One reason for the headline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BalanceFinding {
    TooFewGames {
        different: u32,
    },
    /// `score` is that of whoever `rivalry` says is ahead.
    Advantage {
        rivalry: Rivalry,
        lead: Lead,
        score: Estimate,
    },
    Draws {
        rate: Estimate,
    },
    /// The score of the stronger of the [`RIVALS`](super::RIVALS).
    Skill {
        score: Estimate,
    },
}

/// Who is compared, and which of the two scored no less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rivalry {
    Sides { ahead: Side },
    FirstTurn { first_is_ahead: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// It may be luck.
    Unclear,
    Slight,
    Unfair,
}

/// What a [`Bar`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    White,
    FirstPlayer,
    Skill,
    Draws,
}

/// A share of the games, graded as its finding is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub measure: Measure,
    pub estimate: Estimate,
    /// An even score, or the share of draws that is too many.
    pub landmark: f64,
    pub grade: BalanceGrade,
}

impl BalanceFinding {
    pub fn grade(self) -> BalanceGrade {
        let graded = |is_bad, is_good| match (is_bad, is_good) {
            (true, _) => BalanceGrade::Bad,
            (false, true) => BalanceGrade::Good,
            (false, false) => BalanceGrade::Unsure,
        };
        match self {
            BalanceFinding::TooFewGames { .. } => BalanceGrade::Unsure,
            BalanceFinding::Advantage { lead: Lead::Unfair, .. } => BalanceGrade::Bad,
            BalanceFinding::Advantage { lead: Lead::Slight, score, .. } => graded(false, score.high <= UNFAIR),
            BalanceFinding::Advantage { lead: Lead::Unclear, score, .. } => graded(false, score.high <= GROSSLY_UNFAIR),
            BalanceFinding::Draws { rate } => graded(rate.low > DULL_DRAWS, rate.high < DULL_DRAWS),
            BalanceFinding::Skill { score } => graded(score.high < 0.5, score.low > 0.5),
        }
    }
}

impl Report {
    pub fn headline(&self) -> BalanceHeadline {
        if self.different_games() < FEWEST_GAMES {
            return BalanceHeadline::TooFewGames;
        }
        let first_turn = self.first_turn().map_or(BalanceGrade::Good, BalanceFinding::grade);
        match (self.sides().grade().max(first_turn), self.draws().grade()) {
            (BalanceGrade::Bad, _) => BalanceHeadline::Lopsided,
            (_, BalanceGrade::Bad) => BalanceHeadline::TooManyDraws,
            (BalanceGrade::Good, BalanceGrade::Good) => BalanceHeadline::FairAndLively,
            (BalanceGrade::Good, BalanceGrade::Unsure) => BalanceHeadline::FairButMaybeDull,
            (BalanceGrade::Unsure, BalanceGrade::Good) => BalanceHeadline::LivelyButMaybeUnfair,
            (BalanceGrade::Unsure, BalanceGrade::Unsure) => BalanceHeadline::Unsettled,
        }
    }

    /// The reasons for the headline, and whether skill tells.
    pub fn findings(&self) -> Vec<BalanceFinding> {
        if self.different_games() < FEWEST_GAMES {
            return vec![BalanceFinding::TooFewGames { different: self.different_games() }];
        }
        [Some(self.sides()), self.first_turn(), Some(self.draws()), self.skill()].into_iter().flatten().collect()
    }

    pub fn bars(&self) -> Vec<Bar> {
        let bar = |measure, estimate, landmark, finding: Option<BalanceFinding>| {
            let grade = if self.different_games() < FEWEST_GAMES {
                finding.and(Some(BalanceGrade::Unsure))?
            } else {
                finding?.grade()
            };
            Some(Bar { measure, estimate, landmark, grade })
        };
        let bars = [
            bar(Measure::White, self.white.score(), 0.5, Some(self.sides())),
            bar(Measure::FirstPlayer, self.first_player.score(), 0.5, self.first_turn()),
            bar(Measure::Skill, self.stronger.score(), 0.5, self.skill()),
            bar(Measure::Draws, self.white.draw_rate(), DULL_DRAWS, Some(self.draws())),
        ];
        bars.into_iter().flatten().collect()
    }

    /// Whether this is one of the [`LOOKS`], and the headline holds even by 99.5% intervals.
    pub(super) fn is_beyond_doubt(&self) -> bool {
        let games = self.white.games();
        if !LOOKS.contains(&games) {
            return false;
        }
        let cautious = |share: Estimate| {
            let fewer = (f64::from(games) * CAUTION).floor();
            Estimate::of_share(share.value * fewer, fewer as usize).unwrap_or(share)
        };
        let scores = [self.white, self.white.reversed(), self.first_player, self.first_player.reversed()];
        let (scores, draws) = (scores.map(|tally| cautious(tally.score())), cautious(self.white.draw_rate()));
        match self.headline() {
            BalanceHeadline::Lopsided => scores.iter().any(|score| score.low > UNFAIR),
            BalanceHeadline::TooManyDraws => draws.low > DULL_DRAWS,
            BalanceHeadline::FairAndLively => {
                draws.high < DULL_DRAWS && scores.iter().all(|score| score.high <= GROSSLY_UNFAIR)
            }
            BalanceHeadline::TooFewGames
            | BalanceHeadline::FairButMaybeDull
            | BalanceHeadline::LivelyButMaybeUnfair
            | BalanceHeadline::Unsettled => false,
        }
    }

    fn skill(&self) -> Option<BalanceFinding> {
        (self.stronger.games() > 0).then(|| BalanceFinding::Skill { score: self.stronger.score() })
    }

    pub(super) fn sides(&self) -> BalanceFinding {
        let ahead = if self.white.wins >= self.white.losses { Side::White } else { Side::Black };
        advantage(self.white, Rivalry::Sides { ahead })
    }

    /// If one side always starts, the first turn is a part of that side's lot.
    pub(super) fn first_turn(&self) -> Option<BalanceFinding> {
        let first_is_ahead = self.first_player.wins >= self.first_player.losses;
        self.trial.first.is_none().then(|| advantage(self.first_player, Rivalry::FirstTurn { first_is_ahead }))
    }

    pub(super) fn draws(&self) -> BalanceFinding {
        BalanceFinding::Draws { rate: self.white.draw_rate() }
    }
}

fn advantage(tally: ResultTally, rivalry: Rivalry) -> BalanceFinding {
    let score =
        ResultTally { wins: tally.wins.max(tally.losses), losses: tally.wins.min(tally.losses), ..tally }.score();
    let lead = match (score.low > 0.5, score.value > UNFAIR) {
        (true, true) => Lead::Unfair,
        (true, false) => Lead::Slight,
        (false, _) => Lead::Unclear,
    };
    BalanceFinding::Advantage { rivalry, lead, score }
}

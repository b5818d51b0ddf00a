//! What a report shows. Each claim rests on a 95% interval, never on a score alone.

use super::{Report, Tally};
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

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    /// The sample does not settle it.
    Unsure,
    Bad,
}

/// The whole verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    TooFewGames,
    Lopsided,
    TooManyDraws,
    FairAndLively,
    FairButMaybeDull,
    LivelyButMaybeUnfair,
    Unsettled,
}

impl Headline {
    pub const fn grade(self) -> Grade {
        match self {
            Headline::FairAndLively => Grade::Good,
            Headline::Lopsided | Headline::TooManyDraws => Grade::Bad,
            Headline::TooFewGames
            | Headline::FairButMaybeDull
            | Headline::LivelyButMaybeUnfair
            | Headline::Unsettled => Grade::Unsure,
        }
    }
}

/// One reason for the headline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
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

impl Finding {
    pub fn grade(self) -> Grade {
        let graded = |is_bad, is_good| match (is_bad, is_good) {
            (true, _) => Grade::Bad,
            (false, true) => Grade::Good,
            (false, false) => Grade::Unsure,
        };
        match self {
            Finding::TooFewGames { .. } => Grade::Unsure,
            Finding::Advantage { lead: Lead::Unfair, .. } => Grade::Bad,
            Finding::Advantage { lead: Lead::Slight, score, .. } => graded(false, score.high <= UNFAIR),
            Finding::Advantage { lead: Lead::Unclear, score, .. } => graded(false, score.high <= GROSSLY_UNFAIR),
            Finding::Draws { rate } => graded(rate.low > DULL_DRAWS, rate.high < DULL_DRAWS),
            Finding::Skill { score } => graded(score.high < 0.5, score.low > 0.5),
        }
    }
}

impl Report {
    pub fn headline(&self) -> Headline {
        if self.different_games() < FEWEST_GAMES {
            return Headline::TooFewGames;
        }
        match (self.sides().grade().max(self.first_turn().grade()), self.draws().grade()) {
            (Grade::Bad, _) => Headline::Lopsided,
            (_, Grade::Bad) => Headline::TooManyDraws,
            (Grade::Good, Grade::Good) => Headline::FairAndLively,
            (Grade::Good, Grade::Unsure) => Headline::FairButMaybeDull,
            (Grade::Unsure, Grade::Good) => Headline::LivelyButMaybeUnfair,
            (Grade::Unsure, Grade::Unsure) => Headline::Unsettled,
        }
    }

    /// The reasons for the headline, and whether skill tells.
    pub fn findings(&self) -> Vec<Finding> {
        if self.different_games() < FEWEST_GAMES {
            return vec![Finding::TooFewGames { different: self.different_games() }];
        }
        // If one side always starts, the first turn is a part of that side's lot.
        let first_turn = self.trial.first.is_none().then(|| self.first_turn());
        let skill = Finding::Skill { score: self.stronger.score() };
        [Some(self.sides()), first_turn, Some(self.draws()), Some(skill)].into_iter().flatten().collect()
    }

    fn sides(&self) -> Finding {
        let ahead = if self.white.wins >= self.white.losses { Side::White } else { Side::Black };
        advantage(self.white, Rivalry::Sides { ahead })
    }

    fn first_turn(&self) -> Finding {
        let first_is_ahead = self.first_player.wins >= self.first_player.losses;
        advantage(self.first_player, Rivalry::FirstTurn { first_is_ahead })
    }

    fn draws(&self) -> Finding {
        Finding::Draws { rate: self.white.draw_rate() }
    }
}

fn advantage(tally: Tally, rivalry: Rivalry) -> Finding {
    let score = Tally { wins: tally.wins.max(tally.losses), losses: tally.wins.min(tally.losses), ..tally }.score();
    let lead = match (score.low > 0.5, score.value > UNFAIR) {
        (true, true) => Lead::Unfair,
        (true, false) => Lead::Slight,
        (false, _) => Lead::Unclear,
    };
    Finding::Advantage { rivalry, lead, score }
}

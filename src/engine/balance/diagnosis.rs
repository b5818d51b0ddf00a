//! Why a battlefield plays as it does. Each diagnosis holds the counts that bear it out.

use super::{BalanceFinding, BalanceGrade, Border, EndingKind, FEWEST_GAMES, Lead, Report, Rivalry};
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cause, Diagram, Side};

/// Something that happens in fewer than this share of the games happens seldom.
const SELDOM: f64 = 0.2;
/// Draws are worth a word from this share on.
const MANY_DRAWS: f64 = 0.2;
/// In turns.
const SLOW_START: usize = 40;
const LONG_GAME: usize = 180;
/// With this share of the deaths, the swordsmen are bystanders.
const MOSTLY_ARROWS: f64 = 0.85;

/// Shares are of all the games, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagnosis {
    /// A side that is not winning, and has no deadline to wait for, crosses in only this share.
    StaysBack {
        side: Side,
        border: Border,
        share: f64,
        can_set_deadline: bool,
    },
    /// The favoured side's commonest win is by destroying the enemy army.
    Overpowers {
        side: Side,
        share: f64,
        enemy_has_deadline: bool,
    },
    /// The favoured side's commonest win is by this aim.
    EasyAim {
        side: Side,
        aim: AimKind,
        share: f64,
    },
    FirstTurnDecides {
        first_is_ahead: bool,
        score: f64,
    },
    /// Draws in which both armies still stood.
    Standoff {
        share: f64,
    },
    /// Draws in which a side was down to its last pieces.
    Chase {
        share: f64,
    },
    IdleAim {
        side: Side,
        aim: AimKind,
        games: u32,
    },
    /// The median turn of the first death.
    SlowStart {
        turns: usize,
    },
    Long {
        turns: usize,
    },
    /// The share is of the deaths.
    MostlyArrows {
        share: f64,
        has_forest: bool,
    },
}

impl Diagnosis {
    /// Bad if it is a cause of unfairness or of draws; the rest are matters of taste.
    pub const fn grade(self) -> BalanceGrade {
        use Diagnosis::*;
        match self {
            StaysBack { .. } | Overpowers { .. } | EasyAim { .. } | FirstTurnDecides { .. } => BalanceGrade::Bad,
            Standoff { share } | Chase { share } if share > super::DULL_DRAWS => BalanceGrade::Bad,
            Standoff { .. } | Chase { .. } | IdleAim { .. } | SlowStart { .. } | Long { .. } | MostlyArrows { .. } => {
                BalanceGrade::Unsure
            }
        }
    }
}

impl Report {
    /// The worst first.
    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        if self.different_games() < FEWEST_GAMES {
            return Vec::new();
        }
        let diagram = &self.trial.starts[Side::White].diagram();
        let mut found: Vec<Diagnosis> =
            Side::ALL.into_iter().filter_map(|side| self.staying_back(diagram, side)).collect();
        found.extend(self.favoured().and_then(|side| self.way_of_winning(diagram, side)));
        if let Some(BalanceFinding::Advantage {
            rivalry: Rivalry::FirstTurn { first_is_ahead },
            lead: Lead::Unfair,
            score,
        }) = self.first_turn()
        {
            found.push(Diagnosis::FirstTurnDecides { first_is_ahead, score: score.value });
        }
        if self.share(self.white.draws) >= MANY_DRAWS {
            found.push(match self.white.draws.saturating_sub(self.chases) {
                standoffs if standoffs > self.chases => Diagnosis::Standoff { share: self.share(standoffs) },
                _ => Diagnosis::Chase { share: self.share(self.chases) },
            });
        }
        for side in Side::ALL {
            let aims = diagram.aims(side).iter().map(|aim| aim.kind());
            let idle = aims.filter(|&aim| self.ended_by(EndingKind::Aim(side, aim)) == 0);
            found.extend(idle.map(|aim| Diagnosis::IdleAim { side, aim, games: self.white.games() }));
        }
        found.extend(
            self.median_first_death().filter(|&it| it > SLOW_START).map(|turns| Diagnosis::SlowStart { turns }),
        );
        found.extend(self.median_length().filter(|&it| it > LONG_GAME).map(|turns| Diagnosis::Long { turns }));
        if let Some(&(Cause::Arrow, share)) = self.cause_shares().first().filter(|(_, share)| *share > MOSTLY_ARROWS) {
            found.push(Diagnosis::MostlyArrows { share, has_forest: !diagram.find_land(Land::Forest).is_empty() });
        }
        found.sort_by_key(|diagnosis| std::cmp::Reverse(diagnosis.grade()));
        found
    }

    fn share(&self, games: u32) -> f64 {
        f64::from(games) / f64::from(self.white.games())
    }

    fn favoured(&self) -> Option<Side> {
        match self.sides() {
            BalanceFinding::Advantage { rivalry: Rivalry::Sides { ahead }, lead: Lead::Unfair, .. } => Some(ahead),
            _ => None,
        }
    }

    fn staying_back(&self, diagram: &Diagram, side: Side) -> Option<Diagnosis> {
        let is_failing = self.favoured() == Some(!side) || self.draws().grade() == BalanceGrade::Bad;
        let (share, waits) = (self.share(self.crossings[side]), |side| diagram.aims(side).turns_left().is_some());
        // An army that is overrun at home never had the chance.
        let is_overrun = self.share(self.ended_by(EndingKind::Rout(!side))) > 0.5;
        (is_failing && share < SELDOM && !waits(side) && !is_overrun).then(|| Diagnosis::StaysBack {
            side,
            border: Border::of(diagram).0,
            share,
            can_set_deadline: !waits(!side) && self.draws().grade() == BalanceGrade::Bad,
        })
    }

    fn way_of_winning(&self, diagram: &Diagram, side: Side) -> Option<Diagnosis> {
        let (ending, share) = self.ending_shares().into_iter().find(|(ending, _)| ending.winner() == Some(side))?;
        Some(match ending {
            EndingKind::Aim(_, aim) => Diagnosis::EasyAim { side, aim, share },
            EndingKind::Rout(_) | EndingKind::Repetition | EndingKind::NoDeaths => {
                Diagnosis::Overpowers { side, share, enemy_has_deadline: diagram.aims(!side).turns_left().is_some() }
            }
        })
    }
}

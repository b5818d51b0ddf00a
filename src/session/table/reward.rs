//! Enters a game's result in the player's progress, and says what it came to.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Table;
use crate::engine::kings_cross::challenge::{self, Assessment, ChallengeStanding, Stars};
use crate::engine::review::{self, CrossScore};
use crate::engine::{Dice, Level};
use crate::play::conquest::{BattleReport, ConquestBattle};
use crate::play::{Battle, Crown, Earnings, GameResult, SavedGame};
use crate::record::NodeId;
use crate::rules::Outcome;
use crate::session::achievements::{Achievements, Placing, result_id};
use crate::session::rating::{self, Rating};
use crate::session::{Job, Jobs, Task, take_answer};

/// The target in King's Cross allows so many rounds more than the computer takes with the same dice.
const SPARE_ROUNDS: u32 = 2;
/// No target is fewer rounds than this, since a quicker trap is mostly the luck of the dice.
const SHORTEST_TARGET: u32 = 6;

/// What a finished game has done for the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Reward {
    /// The rating before the game and after it.
    Rating([Rating; 2]),
    Crowns(Arc<Battle>, BTreeSet<Crown>),
    Conquest(ConquestBattle, BattleReport),
    /// A challenge's turns are being judged.
    Assessing,
    Stars(Assessment),
    /// The King is trapped in an ordinary game.
    Score(CrossScore, Option<Placing>),
    /// The player is ready for this level.
    StepUp(Level),
}

/// Keeps the player's progress up to date with one game.
pub(super) struct Scorer {
    /// The end of the game that has been entered.
    entered: Option<(NodeId, Outcome)>,
    /// Whether the game was over before it came to this table, and has stayed so.
    is_old_result: bool,
    reward: Option<Reward>,
    assessing: Option<Job<Option<Assessment>>>,
    par: Par,
}

/// The computer's score with the same dice.
enum Par {
    Unsought,
    Seeking(Job<Option<CrossScore>>),
    Found(Option<CrossScore>),
}

impl Scorer {
    pub fn of(game: &SavedGame) -> Scorer {
        Scorer { entered: None, is_old_result: game.is_finished(), reward: None, assessing: None, par: Par::Unsought }
    }

    pub fn update(&mut self, game: &SavedGame, jobs: &Jobs, achievements: &mut Achievements) {
        self.seek_par(game, jobs);
        achievements.note_if_begun(game);
        let end = game.outcome().map(|outcome| (game.played, outcome));
        self.is_old_result &= end.is_some();
        if self.entered != end {
            self.entered = end;
            self.assessing = None;
            self.reward = self.enter(game, achievements);
        }
        if let Some(assessment) = take_answer(&mut self.assessing).flatten() {
            self.reward = Some(Reward::Stars(assessment));
        }
    }

    fn enter(&mut self, game: &SavedGame, achievements: &mut Achievements) -> Option<Reward> {
        let score = CrossScore::of(&game.record, game.played);
        let Some(earnings) = Earnings::of(game) else {
            let placing = (game.assisted && Earnings::is_for_a_best(game)).then_some(Placing::Assisted);
            return score.map(|score| Reward::Score(score, placing));
        };
        // Only the last few casual results are kept, so an old one would count as new.
        if self.is_old_result && matches!(earnings, Earnings::Casual(..)) {
            return None;
        }
        let placing = achievements.placing(&earnings);
        achievements.enter(game, &earnings);
        let progress = achievements.progress();
        match earnings {
            Earnings::Rated(..) => Rating::change(&progress.rated, game.id(), &result_id(game)).map(Reward::Rating),
            Earnings::Casual(level, GameResult::Won) => rating::step_up(game.id(), level, progress).map(Reward::StepUp),
            Earnings::Casual(..) => None,
            Earnings::Crowns(battle, crowns) => Some(Reward::Crowns(battle, crowns)),
            Earnings::Conquest(battle, report) => Some(Reward::Conquest(battle, report)),
            Earnings::Score(_, _, score) => Some(Reward::Score(score, placing)),
            Earnings::Stars(..) => {
                self.assessing = Some(achievements.assess(game));
                Some(Reward::Assessing)
            }
        }
    }

    fn seek_par(&mut self, game: &SavedGame, jobs: &Jobs) {
        match &mut self.par {
            // Only a game that is played for a score has a target. In any other, to win is aim enough.
            Par::Unsought if Earnings::is_for_a_best(game) => {
                let start = *game.record.start();
                let dice = Dice { seed: game.seed };
                self.par = Par::Seeking(jobs.ask(Task::Thinking, move |stop| review::par(&start, dice, stop)));
            }
            Par::Seeking(job) => {
                if let Some(par) = job.poll() {
                    self.par = Par::Found(par);
                }
            }
            Par::Unsought | Par::Found(_) => {}
        }
    }
}

impl Table {
    pub const fn reward(&self) -> Option<&Reward> {
        self.scorer.reward.as_ref()
    }

    /// The rounds within which to trap the King, for as long as that can be done or has been.
    pub fn target(&self) -> Option<u32> {
        let Par::Found(Some(par)) = self.scorer.par else { return None };
        let target = (par.rounds + SPARE_ROUNDS).max(SHORTEST_TARGET);
        match challenge::standing(self.game.record(), self.game.viewed(), target) {
            ChallengeStanding::Going { .. } | ChallengeStanding::Passed => Some(target),
            ChallengeStanding::OutOfRounds | ChallengeStanding::PawnsEaten => None,
        }
    }

    /// The stars that the challenge has earned, once its turns are judged.
    pub fn stars(&self) -> Option<Stars> {
        if let Some(Reward::Stars(assessment)) = self.reward() { Some(assessment.stars) } else { None }
    }
}

//! What a game counts for, once it is over.

use std::collections::BTreeSet;

use super::Play;
use crate::engine::Level;
use crate::engine::kings_cross::challenge::{self, Assessment, Stars};
use crate::engine::review::{self, Score};
use crate::files::campaign::Battle;
use crate::files::challenges::Challenge;
use crate::files::{Crown, Fate, Occasion, Progress, SavedGame};
use crate::record::NodeId;
use crate::rules::Outcome;
use crate::session::achievements::{Achievements, Placing};
use crate::session::ending::Ending;
use crate::session::rating::{self, Rating};
use crate::session::{Job, Jobs, Task, agenda, take_answer};

#[derive(Clone, Debug, PartialEq)]
pub enum Reward {
    /// Before the game and after it.
    Rating([Rating; 2]),
    /// A rated game that was not lost, but was played with help.
    Unrated,
    Crowns(&'static Battle, BTreeSet<Crown>),
    Stars(&'static Challenge, Assessment),
    /// The King is trapped in an ordinary game.
    Score(Score, Option<Placing>),
    /// The player is ready for this level.
    StepUp(Level),
}

#[derive(Default)]
pub(super) struct Reckoning {
    /// The end that has been reckoned with.
    end: Option<(NodeId, Outcome)>,
    reward: Option<Reward>,
    assessing: Option<Job<Option<Assessment>>>,
    par: Par,
}

#[derive(Default)]
enum Par {
    #[default]
    Unsought,
    Seeking(Job<Option<Score>>),
    Found(Option<Score>),
}

impl Play {
    /// Enters the game's result in the player's progress, once, and hears the workers that judge it.
    pub fn reckon(&mut self, jobs: &Jobs, achievements: &mut Achievements) {
        self.seek_par(jobs);
        let (game, reckoning) = (self.game.saved(), &mut self.reckoning);
        let end = game.record.outcome(game.played).map(|outcome| (game.played, outcome));
        if std::mem::replace(&mut reckoning.end, end) != end {
            reckoning.reward = Ending::of(game).and_then(|ending| enter(game, ending.fate, achievements));
            reckoning.assessing = game.challenge().zip(end).map(|(challenge, (node, _))| {
                let record = game.record.clone();
                jobs.ask(Task::Reviewing, move |stop| challenge::assess(&record, node, challenge.rounds, stop))
            });
        }
        if let Some((mut assessment, challenge)) = take_answer(&mut reckoning.assessing).flatten().zip(game.challenge())
        {
            assessment.stars = if game.assisted { assessment.stars.min(Stars::ONE) } else { assessment.stars };
            note_stars(game, assessment.stars, achievements);
            reckoning.reward = Some(Reward::Stars(challenge, assessment));
        }
    }

    fn seek_par(&mut self, jobs: &Jobs) {
        let has_par = self.game.id().is_cooperative() && self.has_person() && self.game.saved().challenge().is_none();
        let (start, dice) = (*self.game.record().start(), self.dice());
        match &mut self.reckoning.par {
            Par::Unsought if has_par => {
                self.reckoning.par =
                    Par::Seeking(jobs.ask(Task::Thinking, move |stop| review::par(&start, dice, stop)));
            }
            Par::Seeking(job) => {
                if let Some(par) = job.poll() {
                    self.reckoning.par = Par::Found(par);
                }
            }
            Par::Unsought | Par::Found(_) => {}
        }
    }

    pub fn reward(&self) -> Option<&Reward> {
        self.reckoning.reward.as_ref()
    }

    pub fn is_assessing(&self) -> bool {
        self.reckoning.assessing.is_some()
    }

    /// The computer's score with the same dice.
    pub fn par(&self) -> Option<Score> {
        if let Par::Found(par) = self.reckoning.par { par } else { None }
    }

    /// Another game of the same kind: a battle or a challenge afresh, the next rated game, or a rematch.
    pub fn again(&self, achievements: &Achievements) -> SavedGame {
        let game = self.game.saved();
        match (game.battle(), game.challenge()) {
            (Some(battle), _) => agenda::battle_game(battle),
            (_, Some(challenge)) => agenda::challenge_game(challenge, game.occasion.as_ref().and_then(Occasion::day)),
            _ if game.is_rated() => {
                SavedGame { seed: rand::random(), ..rating::next_game(self.game.id(), achievements.progress()) }
            }
            _ => self.rematch(rand::random()),
        }
    }
}

fn note_stars(game: &SavedGame, stars: Stars, achievements: &mut Achievements) {
    if let Some(challenge) = game.challenge() {
        let day = game.occasion.as_ref().and_then(Occasion::day);
        achievements.note(|progress| progress.note_stars(&challenge.id, day, stars));
    }
}

fn crowns(game: &SavedGame, battle: &Battle, fate: Fate) -> BTreeSet<Crown> {
    let is_earned = |crown: &Crown| match crown {
        Crown::Win => true,
        Crown::Unaided => !game.assisted,
        Crown::Feat => battle.feat().is_met(&game.record, game.played, battle.side()),
    };
    Crown::ALL.into_iter().filter(|crown| fate == Fate::Won && is_earned(crown)).collect()
}

/// Enters what a finished rated game, battle or challenge has earned. Entering it again changes nothing.
pub(in crate::session) fn enter_result(game: &SavedGame, progress: &mut Progress) {
    let Some(Ending { fate, .. }) = Ending::of(game) else { return };
    let id = game.record.start().game();
    if let Some(challenge) = game.challenge() {
        // The pass is kept even if the player leaves before their turns have been judged.
        let stars = if fate == Fate::Won { Stars::ONE } else { Stars::NONE };
        progress.note_stars(&challenge.id, game.occasion.as_ref().and_then(Occasion::day), stars);
    } else if let Some(battle) = game.battle().filter(|_| fate == Fate::Won) {
        progress.crowns.entry(battle.id().to_owned()).or_default().extend(crowns(game, battle, fate));
    } else if let Some(level) = game.computer().filter(|_| game.is_rated() && (!game.assisted || fate == Fate::Lost)) {
        progress.rated.note(id, &game.seed.to_string(), rating::of_level(id, level), fate);
    }
}

fn enter(game: &SavedGame, fate: Fate, achievements: &mut Achievements) -> Option<Reward> {
    achievements.note(|progress| enter_result(game, progress));
    if game.challenge().is_some() {
        return None;
    }
    if let Some(battle) = game.battle() {
        return Some(Reward::Crowns(battle, crowns(game, battle, fate)));
    }
    let id = game.record.start().game();
    if id.is_cooperative() {
        return Score::of(&game.record, game.played).map(|score| Reward::Score(score, achievements.enter(game, score)));
    }
    let (level, key) = (game.computer()?, game.seed.to_string());
    if game.is_rated() {
        return Some(Rating::change(&achievements.progress().rated, id, &key).map_or(Reward::Unrated, Reward::Rating));
    }
    // Or looking at an engine would be a way out of a loss.
    let counts = !game.assisted || fate == Fate::Lost;
    if counts {
        achievements.note(|progress| progress.casual.note(id, &key, rating::of_level(id, level), fate));
    }
    rating::step_up(id, level, achievements.progress()).filter(|_| counts && fate == Fate::Won).map(Reward::StepUp)
}

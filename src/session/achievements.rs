//! The user's progress: all that they have learned, solved and won.
//!
//! The games themselves are the truth. At each start their results are entered again, so a crash or a full disk at the
//! end of a game loses nothing. Entering a result twice changes nothing.

use std::path::Path;
use std::sync::Arc;

use super::{Job, Jobs, SharedFile, Task, rating, take_answer};
use crate::engine::Stop;
use crate::engine::kings_cross::challenge::{self, Assessment, Stars};
use crate::engine::review::CrossScore;
use crate::formats::{Document, shipped};
use crate::play::conquest::Conquest;
use crate::play::{Earnings, GameResult, Leaving, Mode, SavedGame, Terms, referee};
use crate::rules::GameId;
use crate::store::{self, Autosaved, BegunGame, Category, Home, Progress};

pub struct Achievements {
    jobs: Jobs,
    home: Home,
    file: SharedFile<Progress>,
    progress: Progress,
    checking: Option<Job<CheckedGames>>,
    /// The rated games and the battles of conquests that were unfinished at the last check.
    unfinished: Vec<Arc<Autosaved>>,
    /// The stars of the challenges whose turns are being judged. They are wanted even if their table has been left.
    assessing: Vec<Job<Progress>>,
}

/// What a look through the user's games has found.
struct CheckedGames {
    progress: Progress,
    unfinished: Vec<Arc<Autosaved>>,
}

/// How a won game of King's Cross compares with the user's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Best,
    Behind(CrossScore),
    Assisted,
}

/// What it costs to delete an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeletionPrice {
    /// The rating falls by so many points.
    Rating(u32),
    /// The battle counts against its conquest.
    Defeat,
}

impl Achievements {
    pub fn load(jobs: &Jobs, home: &Home) -> Achievements {
        let (file, progress) = SharedFile::open(jobs, home.progress_path());
        let mut achievements = Achievements {
            jobs: jobs.clone(),
            home: home.clone(),
            file,
            progress,
            checking: None,
            unfinished: Vec::new(),
            assessing: Vec::new(),
        };
        achievements.check_games();
        achievements
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Notes an achievement, and stores it.
    pub fn note(&mut self, note: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        note(&mut self.progress);
        if self.progress != before {
            self.file.synchronise(&self.progress);
        }
    }

    fn add(&mut self, found: Progress) {
        self.note(|progress| *progress = std::mem::take(progress).merged(found));
    }

    /// Hears the disk and the workers.
    pub fn update(&mut self) {
        self.file.update(&mut self.progress);
        if let Some(checked) = take_answer(&mut self.checking) {
            self.unfinished = checked.unfinished;
            self.add(checked.progress);
        }
        let assessed: Vec<Progress> = self.assessing.iter_mut().filter_map(Job::poll).collect();
        self.assessing.retain(|job| !job.is_over());
        for stars in assessed {
            self.add(stars);
        }
    }

    /// Fetches what other windows have added.
    pub fn refresh(&mut self) {
        self.file.synchronise(&self.progress);
    }

    /// Makes a last try at storing what could not be stored.
    pub fn close(&mut self) {
        self.file.close(&mut self.progress);
    }

    /// Looks through the user's games on a worker. It enters their results, and a loss for a rated game that has gone.
    pub fn check_games(&mut self) {
        let home = self.home.clone();
        let jobs = self.jobs.clone();
        let known = self.progress.clone();
        self.checking = Some(self.jobs.ask(Task::Listing, move |stop| {
            jobs.finish_writing();
            check_games(known, &home, stop)
        }));
    }

    pub const fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    /// The rated game that must be finished before another of its kind begins.
    pub fn unfinished_rated(&self, game: GameId) -> Option<&Arc<Autosaved>> {
        let is_it = |work: &&Arc<Autosaved>| matches!(&work.document, Document::Game(saved) if saved.id() == game && self.is_in_play(saved));
        self.unfinished.iter().find(is_it)
    }

    /// The battle that a conquest has begun, and not finished.
    pub fn unfinished_battle(&self, conquest: &Conquest) -> Option<&Arc<Autosaved>> {
        self.unfinished.iter().rfind(|work| match &work.document {
            Document::Game(SavedGame { mode: Mode::Conquest(battle), .. }) => conquest.awaits(*battle),
            _ => false,
        })
    }

    fn is_in_play(&self, game: &SavedGame) -> bool {
        begun_game(game).is_some_and(|begun| self.progress.rated_in_play.contains(&begun))
    }

    /// Whether a rated game with this seed has been begun or finished here.
    pub fn knows_rated(&self, game: &SavedGame) -> bool {
        let id = result_id(game);
        let is_begun = self.progress.rated_in_play.iter().any(|begun| begun.game == game.id() && begun.id == id);
        is_begun || self.progress.rated.contains(game.id(), &id)
    }

    /// Notes a game that must be resumed or lost, from the player's first turn on.
    pub fn note_if_begun(&mut self, game: &SavedGame) {
        if Terms::of(game).leaving == Leaving::Loss
            && !self.knows_rated(game)
            && let Some(begun) = begun_game(game)
        {
            self.note(|progress| progress.note_begun(begun));
        }
    }

    /// What the player would lose if this game were deleted.
    pub fn price_of_deleting(&self, game: &SavedGame) -> Option<DeletionPrice> {
        match Earnings::if_lost(game)? {
            Earnings::Rated(level, result) if self.is_in_play(game) => {
                Some(DeletionPrice::Rating(rating::points_lost(&self.progress, game.id(), level, result)))
            }
            Earnings::Conquest(battle, _) if self.progress.conquests.get(battle.conquest)?.awaits(battle) => {
                Some(DeletionPrice::Defeat)
            }
            _ => None,
        }
    }

    /// The unfinished game in an autosave's file, if it counts, as of the last [`Achievements::check_games`].
    pub fn unfinished_in(&self, path: &Path) -> Option<&SavedGame> {
        let work = self.unfinished.iter().find(|work| work.path() == path)?;
        if let Document::Game(game) = &work.document { Some(game) } else { None }
    }

    /// Takes the price of a game that is being deleted. A rated game is lost once its file is found to have gone.
    pub fn note_deleted(&mut self, game: &SavedGame) {
        if let Some(defeat @ Earnings::Conquest(..)) = Earnings::if_lost(game) {
            self.enter(game, &defeat);
        }
        self.check_games();
    }

    /// Enters what a finished game has earned.
    pub fn enter(&mut self, game: &SavedGame, earnings: &Earnings) {
        self.note(|progress| enter(progress, game, earnings));
    }

    /// How a score compares with the personal best, before it is entered.
    pub fn placing(&self, earnings: &Earnings) -> Option<Placing> {
        let &Earnings::Score(layout, partner, score) = earnings else { return None };
        match self.progress.best(Category { layout, partner }) {
            Some(best) if best >= score => Some(Placing::Behind(best)),
            Some(_) | None => Some(Placing::Best),
        }
    }

    /// Judges the turns of a finished challenge, and enters its stars even if nobody waits for the answer.
    pub fn assess(&mut self, game: &SavedGame) -> Job<Option<Assessment>> {
        let game = game.clone();
        let (answer, job) = self.jobs.promise();
        self.assessing.push(self.jobs.ask(Task::Reviewing, move |stop| {
            let mut stars = Progress::default();
            answer.send(assess(&game, &mut stars, stop));
            stars
        }));
        job
    }
}

/// The id under which progress keeps a game's result. It is the game's seed.
pub(super) fn result_id(game: &SavedGame) -> String {
    game.seed.to_string()
}

/// Adds what a finished game has earned to some progress.
pub fn enter(progress: &mut Progress, game: &SavedGame, earnings: &Earnings) {
    let id = game.id();
    let key = result_id(game);
    match *earnings {
        Earnings::Rated(level, result) => progress.note_rated(id, &key, rating::of_level(id, level), result),
        Earnings::Casual(level, result) => progress.casual.note(id, &key, rating::of_level(id, level), result),
        Earnings::Crowns(_, ref crowns) if crowns.is_empty() => {}
        Earnings::Crowns(ref battle, ref crowns) => {
            progress.crowns.entry(battle.id().to_owned()).or_default().extend(crowns)
        }
        Earnings::Stars(ref challenge, day, stars) => progress.note_stars(challenge.id.key(), day, stars),
        Earnings::Conquest(battle, ref report) => {
            progress.conquests.change(battle.conquest, |it| it.conclude(battle, report.clone(), shipped::realm()));
        }
        Earnings::Score(layout, partner, score) => progress.note_score(Category { layout, partner }, score),
    }
}

/// Judges a finished challenge, and notes its stars.
fn assess(game: &SavedGame, progress: &mut Progress, stop: &Stop) -> Option<Assessment> {
    let Earnings::Stars(challenge, day, _) = Earnings::of(game)? else { return None };
    let mut assessment = challenge::assess(&game.record, game.played, challenge.rounds, stop)?;
    if game.assisted {
        assessment.stars = assessment.stars.min(Stars::ONE);
    }
    progress.note_stars(challenge.id.key(), day, assessment.stars);
    Some(assessment)
}

/// What progress keeps of a game that must be resumed or lost. `None` before the player's first turn.
fn begun_game(game: &SavedGame) -> Option<BegunGame> {
    if Terms::of(game).leaving != Leaving::Loss || !referee::has_moved(game, game.lone_person()?) {
        return None;
    }
    let against = rating::of_level(game.id(), game.computer()?);
    Some(BegunGame { game: game.id(), id: result_id(game), against })
}

fn check_games(mut progress: Progress, home: &Home, stop: &Stop) -> CheckedGames {
    let found = store::games_that_count(home);
    let mut missing = progress.rated_in_play.clone();
    let mut unfinished = Vec::new();
    let mut last_finished = None;
    for work in found.games {
        let Document::Game(game) = &work.document else { continue };
        let begun = begun_game(game);
        let was_begun_here = begun.as_ref().is_some_and(|begun| missing.contains(begun));
        missing.retain(|other| Some(other) != begun.as_ref());
        if game.is_unfinished() {
            if let Some(begun) = begun {
                progress.note_begun(begun);
                unfinished.push(Arc::new(work));
            } else if Terms::of(game).leaving == Leaving::Awaited {
                unfinished.push(Arc::new(work));
            }
        } else if let Some(earnings) = Earnings::of(game)
            // A finished game with a file of its own may be anyone's.
            && (work.source.is_none() || was_begun_here)
            && !matches!(earnings, Earnings::Casual(..))
        {
            enter(&mut progress, game, &earnings);
            last_finished = Some(game.clone());
        }
    }
    // Only the last challenge can have been closed before its turns were judged.
    if let Some(game) = last_finished
        && let Some(Earnings::Stars(challenge, _, Stars::ONE)) = Earnings::of(&game)
        && progress.stars_in(challenge.id.key()) < Stars::THREE
    {
        assess(&game, &mut progress, stop);
    }
    // A game that could not be read just now has not gone.
    if found.is_whole {
        for gone in missing {
            progress.note_rated(gone.game, &gone.id, gone.against, GameResult::Lost);
        }
    }
    CheckedGames { progress, unfinished }
}

//! What there is for the player to try next.

use std::sync::Arc;

use jiff::civil::Date;

use super::rating::Rating;
use super::surroundings;
use crate::engine::kings_cross::challenge::Stars;
use crate::engine::puzzles::PuzzleTheme;
use crate::engine::search::mix;
use crate::formats::lessons::course;
use crate::formats::shipped;
use crate::play::{Battle, Challenge, Crown, GameResult, Grade, Mode, Puzzle, SavedGame, Seat};
use crate::rules::{BySide, GameId, Position};
use crate::store::{Mistake, Progress};

/// So that a day's puzzle suits most players.
const DAILY_RATINGS: std::ops::Range<u16> = 1000..1700;
/// Likewise, the least chance under best play of a day's challenge.
const DAILY_CHANCE: f32 = 0.5;

/// The one thing that the home screen proposes, besides today's puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Lessons(GameId),
    Mistakes(usize),
    Battle(&'static Arc<Battle>),
    DailyChallenge,
    FirstConquest,
    /// A conquest that is under way, with its number of wins.
    Conquest(usize),
    Rated(GameId),
}

/// Some of a game's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    Grade(Grade),
    Theme(PuzzleTheme),
}

impl Selection {
    pub fn of(game: GameId) -> impl Iterator<Item = Selection> {
        let themes = PuzzleTheme::of(game)
            .iter()
            .filter(move |_| PuzzleTheme::of(game).len() > 1)
            .copied()
            .map(Selection::Theme);
        let all = [Selection::All].into_iter().chain(themes).chain(Grade::ALL.map(Selection::Grade));
        all.filter(move |selection| shipped::puzzles(game).any(|puzzle| selection.holds(puzzle)))
    }

    pub fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            Selection::All => true,
            Selection::Grade(grade) => puzzle.grade() == grade,
            Selection::Theme(theme) => puzzle.theme() == Some(theme),
        }
    }

    /// How many are solved, and how many there are.
    pub fn tally(self, game: GameId, progress: &Progress) -> (usize, usize) {
        let held = || shipped::puzzles(game).filter(|puzzle| self.holds(puzzle));
        (held().filter(|puzzle| progress.puzzles.contains(puzzle.id())).count(), held().count())
    }
}

pub fn suggestion(progress: &Progress, today: Date) -> Suggestion {
    let is_begun = |&it: &GameId| course(it).iter().any(|lesson| progress.lessons.contains(lesson.id.key()));
    let is_done = |&it: &GameId| course(it).iter().all(|lesson| progress.lessons.contains(lesson.id.key()));
    let has_played = progress.conquests.latest().is_some()
        || GameId::ALL.iter().any(|&game| !progress.casual.of(game).is_empty() || !progress.rated.of(game).is_empty());
    let is_new =
        !has_played && progress.lessons.is_empty() && progress.puzzles.is_empty() && progress.crowns.is_empty();
    let has_only_lost = |&it: &GameId| {
        let results = progress.casual.of(it);
        !results.is_empty() && results.iter().all(|(_, bout)| bout.result == GameResult::Lost)
    };
    let to_learn = GameId::ALL.into_iter().find(|it| (is_begun(it) || has_only_lost(it)) && !is_done(it));
    let mistakes = own_mistakes(progress).len();
    match (to_learn, next_battle(progress)) {
        _ if let Some(conquest) = progress.conquests.unfinished() => Suggestion::Conquest(conquest.wins()),
        _ if mistakes > 0 => Suggestion::Mistakes(mistakes),
        _ if is_new => Suggestion::Lessons(GameId::KingsValley),
        (Some(game), _) if progress.crowns.is_empty() => Suggestion::Lessons(game),
        (_, Some(battle)) => Suggestion::Battle(battle),
        _ if progress.conquests.latest().is_none() => Suggestion::FirstConquest,
        _ if !progress.daily_stars.contains_key(&today) => Suggestion::DailyChallenge,
        _ if progress.rated.of(GameId::KingsValley).len() < progress.rated.of(GameId::Valleys).len() => {
            Suggestion::Rated(GameId::KingsValley)
        }
        _ => Suggestion::Rated(GameId::Valleys),
    }
}

/// How many of a game's lessons are finished, and how many there are.
pub fn lessons_done(game: GameId, progress: &Progress) -> (usize, usize) {
    let lessons = course(game);
    (lessons.iter().filter(|lesson| progress.lessons.contains(lesson.id.key())).count(), lessons.len())
}

/// The first that has not been won.
pub fn next_battle(progress: &Progress) -> Option<&'static Arc<Battle>> {
    shipped::campaign().battles().find(|battle| !progress.crowns_in(battle.id()).contains(&Crown::Win))
}

/// How many of the campaign's crowns are won, and how many there are.
pub fn crowns_won(progress: &Progress) -> (usize, usize) {
    let battles = shipped::battles();
    let won = battles.iter().map(|battle| progress.crowns_in(battle.id()).len()).sum();
    (won, battles.len() * Crown::ALL.len())
}

/// How many of the challenges' stars are won, and how many there are.
pub fn stars_won(progress: &Progress) -> (usize, usize) {
    let challenges = shipped::challenges();
    let won = challenges.iter().map(|challenge| usize::from(progress.stars_in(challenge.id.key()).count())).sum();
    (won, challenges.len() * usize::from(Stars::THREE.count()))
}

pub fn battle_game(battle: &Arc<Battle>) -> SavedGame {
    SavedGame::of_battle(battle, surroundings::new_seed())
}

/// The first that has not been passed.
pub fn next_challenge(progress: &Progress) -> Option<&'static Arc<Challenge>> {
    shipped::challenge_pack().challenges().find(|challenge| progress.stars_in(challenge.id.key()) == Stars::NONE)
}

/// With fresh dice, or with a day's own.
pub fn challenge_game(challenge: &Arc<Challenge>, day: Option<Date>) -> SavedGame {
    SavedGame {
        seats: Some(BySide::new(Seat::Person, Seat::Person)),
        seed: day.map_or_else(surroundings::new_seed, |day| mix(seed_of(day), 1)),
        mode: Mode::Challenge(Arc::clone(challenge), day),
        ..SavedGame::new(challenge.start)
    }
}

fn day_number(day: Date) -> u64 {
    (day.duration_since(Date::MIN).as_hours() / 24) as u64
}

fn seed_of(day: Date) -> u64 {
    mix(day_number(day), 0)
}

fn pick<T: Copy>(choices: &[T], day: Date) -> T {
    choices[(seed_of(day) % choices.len() as u64) as usize]
}

pub fn daily_challenge(day: Date) -> &'static Arc<Challenge> {
    let all = shipped::challenge_pack().challenges();
    pick(&all.filter(|challenge| challenge.chance >= Some(DAILY_CHANCE)).collect::<Vec<_>>(), day)
}

/// The games take their days in turn.
pub fn daily_puzzle(day: Date) -> &'static Arc<Puzzle> {
    let all = shipped::puzzles(GameId::ALL[day_number(day) as usize % GameId::ALL.len()]);
    pick(&all.filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating())).collect::<Vec<_>>(), day)
}

/// The one nearest to the player's rating among those not yet tried; failing that, among those not yet solved.
pub fn next_puzzle(game: GameId, wanted: Selection, progress: &Progress, seen: &[Arc<Puzzle>]) -> &'static Arc<Puzzle> {
    let rating = Rating::of(&progress.puzzle_tries, game);
    let staleness = |puzzle: &&Arc<Puzzle>| {
        let id = puzzle.id();
        let (is_solved, is_tried) = (progress.puzzles.contains(id), progress.puzzle_tries.contains(game, id));
        let seen_at = seen.iter().rposition(|seen| seen.id() == id);
        (!wanted.holds(puzzle), seen_at, is_solved, is_tried, rating.distance_to(puzzle.rating()))
    };
    shipped::puzzles(game).min_by_key(staleness).expect("every game has puzzles")
}

/// The user's own mistakes that have yet to be solved at the first try.
pub fn own_mistakes(progress: &Progress) -> Vec<Puzzle> {
    let puzzle = |Mistake { position, played, better }: &Mistake| {
        let position: Position = position.parse().ok()?;
        Puzzle::from_mistake(position, position.parse_turn(played).ok()?, position.parse_turn(better).ok()?)
    };
    progress.mistakes.values().filter_map(puzzle).filter(|puzzle| !progress.puzzles.contains(puzzle.id())).collect()
}

pub fn note_mistake(progress: &mut Progress, puzzle: &Puzzle) {
    if let Some(played) = puzzle.played().filter(|_| !progress.puzzles.contains(puzzle.id())) {
        let (position, played, better) =
            (puzzle.position().to_string(), played.to_string(), puzzle.solution().to_string());
        progress.mistakes.insert(puzzle.id().to_owned(), Mistake { position, played, better });
    }
}

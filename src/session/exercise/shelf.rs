//! Puzzles as a series of exercises: which one comes next, and what the work on it does to the user's rating
//! and to their streak.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::state::Exercise;
use super::streak::{Streak, StreakStage};
use crate::play::{GameResult, Puzzle};
use crate::rules::GameId;
use crate::session::agenda::{self, Selection};
use crate::session::rating::Rating;
use crate::store::Progress;

/// The kinds of puzzle that can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// Those that suit the user's rating.
    Rated,
    Daily,
    /// Those made of the user's own mistakes.
    Mistakes,
    /// Ever harder ones, until the first miss.
    Streak,
}

/// Where a shelf's next puzzle comes from.
#[derive(Clone, Copy)]
enum PuzzleSource {
    Selection(Selection),
    Streak(Streak),
}

/// What taking help with a puzzle would cost. It is always something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpPrice {
    /// `None` if the puzzle no longer counts for the rating.
    pub rating: Option<RatingPrice>,
    pub ends_streak: bool,
}

/// What taking help with a puzzle would do to the user's puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingPrice {
    pub before: i32,
    pub after: i32,
}

/// How the open puzzle bears on the user's puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingStake {
    /// The first try will count.
    AtStake,
    /// The try has counted since the puzzle was opened.
    Counted { before: i32, after: i32 },
    /// The puzzle counted earlier, or is one's own mistake.
    Safe,
}

/// The puzzles that the user has been shown in one visit, and their choice of what to be shown next.
pub struct PuzzleShelf {
    game: GameId,
    source: PuzzleSource,
    /// The puzzles that have been open, with the present one last. It is never empty.
    seen: Vec<Arc<Puzzle>>,
    /// The user's own mistakes, which take too long to read on every frame.
    mistakes: Vec<Arc<Puzzle>>,
    /// The days on which puzzles were opened. A day's puzzle still counts for that day after midnight.
    days: BTreeSet<Date>,
    /// Whether the present puzzle has counted for the rating since it was opened.
    has_counted: bool,
}

impl PuzzleShelf {
    /// A shelf with its first puzzle open. A rated one or a streak is from the game whose puzzles were last tried.
    pub fn new(kind: PuzzleKind, progress: &Progress, today: Date) -> PuzzleShelf {
        let last_try = |game: &GameId| progress.puzzle_tries.of(*game).last().map(|(_, result)| result.at);
        // Of equals the last is taken, so the games are reversed to make that the first game.
        let game = GameId::ALL.into_iter().rev().max_by_key(last_try).unwrap_or(GameId::KingsValley);
        PuzzleShelf::of_game(game, kind, progress, today)
    }

    /// A shelf with this shipped puzzle open.
    pub(super) fn at(puzzle: &Arc<Puzzle>, progress: &Progress, today: Date) -> PuzzleShelf {
        PuzzleShelf {
            seen: vec![Arc::clone(puzzle)],
            ..PuzzleShelf::of_game(puzzle.game(), PuzzleKind::Rated, progress, today)
        }
    }

    /// A shelf with its first puzzle open. A rated one or a streak is from this game.
    pub fn of_game(game: GameId, kind: PuzzleKind, progress: &Progress, today: Date) -> PuzzleShelf {
        let mut shelf = PuzzleShelf {
            game,
            source: PuzzleSource::Selection(Selection::All),
            seen: Vec::new(),
            mistakes: agenda::own_mistakes(progress).into_iter().map(Arc::new).collect(),
            days: BTreeSet::new(),
            has_counted: false,
        };
        shelf.open(kind, progress, today);
        shelf
    }

    /// The puzzle that is open.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.seen.last().expect("a shelf always has a puzzle open")
    }

    pub fn selection(&self) -> Selection {
        match self.source {
            PuzzleSource::Selection(selection) => selection,
            PuzzleSource::Streak(_) => Selection::All,
        }
    }

    /// The streak that the open puzzle belongs to.
    pub fn streak(&self) -> Option<Streak> {
        match self.source {
            PuzzleSource::Selection(_) => None,
            PuzzleSource::Streak(streak) => Some(streak),
        }
    }

    /// The user's own mistakes that have yet to be solved at the first try.
    pub fn mistakes_left<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = &'a Arc<Puzzle>> {
        self.mistakes.iter().filter(|puzzle| !progress.puzzles.contains(puzzle.id()))
    }

    /// Opens a puzzle of this kind, which ends any streak. Once no mistakes are left, a rated puzzle takes their place.
    pub fn open(&mut self, kind: PuzzleKind, progress: &Progress, today: Date) {
        let last_seen_at = |puzzle: &&Arc<Puzzle>| self.seen.iter().rposition(|seen| seen == *puzzle);
        let special = match kind {
            PuzzleKind::Daily => Some(agenda::daily_puzzle(today)),
            PuzzleKind::Mistakes => self.mistakes_left(progress).min_by_key(last_seen_at),
            PuzzleKind::Rated => None,
            PuzzleKind::Streak => return self.begin_streak(self.game, progress, today),
        };
        let selection = self.selection();
        let puzzle = special.unwrap_or_else(|| agenda::next_puzzle(self.game, selection, progress, &self.seen)).clone();
        self.source = PuzzleSource::Selection(selection);
        self.show(puzzle, today);
    }

    /// Opens the first puzzle of a new streak in this game.
    pub fn begin_streak(&mut self, game: GameId, progress: &Progress, today: Date) {
        self.game = game;
        self.go_on_in(Streak::new(game, progress), progress, today);
    }

    fn go_on_in(&mut self, mut streak: Streak, progress: &Progress, today: Date) {
        let puzzle = streak.draw(progress, &self.seen);
        self.source = PuzzleSource::Streak(streak);
        self.show(Arc::clone(puzzle), today);
    }

    fn show(&mut self, puzzle: Arc<Puzzle>, today: Date) {
        self.seen.push(puzzle);
        self.days.insert(today);
        self.has_counted = false;
        self.follow_game_of_puzzle();
    }

    /// Opens a rated puzzle from this selection of this game's, and keeps to the selection from now on.
    pub fn select(&mut self, game: GameId, selection: Selection, progress: &Progress, today: Date) {
        self.game = game;
        self.source = PuzzleSource::Selection(selection);
        self.open(PuzzleKind::Rated, progress, today);
    }

    /// A selection belongs to one game, so a puzzle of another game ends it.
    fn follow_game_of_puzzle(&mut self) {
        if self.game != self.puzzle().game() {
            self.game = self.puzzle().game();
            self.source = PuzzleSource::Selection(Selection::All);
        }
    }

    /// A streak's puzzle cannot be passed over.
    pub(super) fn has_next(&self) -> bool {
        self.streak().is_none_or(|streak| streak.stage() != StreakStage::Solving)
    }

    /// After a streak that is over comes a new one.
    pub(super) fn go_on(&mut self, progress: &Progress, today: Date) {
        match self.streak() {
            Some(streak) if streak.stage() == StreakStage::Solved => self.go_on_in(streak, progress, today),
            Some(_) => self.open(PuzzleKind::Streak, progress, today),
            None if self.puzzle().played().is_some() => self.open(PuzzleKind::Mistakes, progress, today),
            None => self.open(PuzzleKind::Rated, progress, today),
        }
    }

    pub(super) fn has_previous(&self) -> bool {
        self.seen.len() > 1 && self.streak().is_none()
    }

    pub(super) fn go_back(&mut self) {
        if self.has_previous() {
            self.seen.pop();
            self.has_counted = false;
            self.follow_game_of_puzzle();
        }
    }

    /// The day whose puzzle is open, if it is today's or that of an earlier day of this visit.
    pub fn day_of_puzzle(&self, today: Date) -> Option<Date> {
        let mut days = self.days.iter().copied().chain([today]);
        days.rfind(|&day| agenda::daily_puzzle(day) == self.puzzle())
    }

    /// Whether the open puzzle has yet to move the rating. Only the first try does, and one's own mistakes never do.
    fn is_rated(&self, progress: &Progress) -> bool {
        let puzzle = self.puzzle();
        let is_solved = progress.puzzles.contains(puzzle.id());
        let is_counted = progress.puzzle_tries.contains(puzzle.game(), puzzle.id());
        puzzle.played().is_none() && !is_solved && !is_counted
    }

    pub fn stake(&self, progress: &Progress) -> RatingStake {
        if self.is_rated(progress) {
            return RatingStake::AtStake;
        }
        if self.has_counted
            && let Some([before, after]) = Rating::change(&progress.puzzle_tries, self.game, self.puzzle().id())
        {
            return RatingStake::Counted { before: before.points(), after: after.points() };
        }
        RatingStake::Safe
    }

    pub(super) fn price_of_help(&self, progress: &Progress) -> Option<HelpPrice> {
        let rating = self.rating_price(progress);
        let ends_streak = self.streak().is_some_and(|streak| streak.stage() == StreakStage::Solving);
        (rating.is_some() || ends_streak).then_some(HelpPrice { rating, ends_streak })
    }

    fn rating_price(&self, progress: &Progress) -> Option<RatingPrice> {
        if !self.is_rated(progress) {
            return None;
        }
        let puzzle = self.puzzle();
        let mut tries = progress.puzzle_tries.clone();
        let before = Rating::of(&tries, puzzle.game()).points();
        tries.note(puzzle.game(), puzzle.id(), puzzle.rating(), GameResult::Lost);
        let after = Rating::of(&tries, puzzle.game()).points();
        Some(RatingPrice { before, after })
    }

    /// The first wrong try or help counts as a loss, and a solution with neither as a win.
    pub(super) fn note(&mut self, exercise: &Exercise, progress: &mut Progress, today: Date) {
        if let PuzzleSource::Streak(streak) = &mut self.source {
            streak.note(exercise, progress);
        }
        let puzzle = self.puzzle().clone();
        if self.is_rated(progress) && (exercise.is_solved() || !exercise.is_flawless()) {
            let result = if exercise.is_flawless() { GameResult::Won } else { GameResult::Lost };
            progress.puzzle_tries.note(puzzle.game(), puzzle.id(), puzzle.rating(), result);
            self.has_counted = true;
        }
        if !exercise.is_solved() {
            return;
        }
        // One's own mistake comes back until it is solved at the first try.
        if exercise.is_flawless() || puzzle.played().is_none() {
            progress.puzzles.insert(puzzle.id().to_owned());
        }
        if let Some(day) = self.day_of_puzzle(today) {
            progress.daily_puzzles.insert(day);
        }
    }
}

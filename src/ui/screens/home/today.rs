//! Today's puzzle, and the one other thing that is suggested.

use jiff::civil::Date;

use super::parts::HomeParts;
use super::signpost::{Errand, Signpost, SignpostPicture};
use crate::catalogue::game_name;
use crate::play::SavedGame;
use crate::rules::GameId;
use crate::session::agenda::{self, Suggestion};
use crate::session::exercise::PuzzleKind;
use crate::session::surroundings;
use crate::store::Progress;
use crate::ui::board::Scene;
use crate::ui::kit::art::Icon;
use crate::ui::shell::Route;
use crate::ui::views::scene_of;
use crate::words;

/// The day's puzzle and suggestion. They are kept between frames, since finding them looks at every puzzle.
pub struct Today {
    progress: Progress,
    date: Date,
    puzzle_game: GameId,
    puzzle_scene: Scene,
    suggestion: Suggestion,
}

impl Today {
    pub fn of(parts: &HomeParts) -> Today {
        let progress = parts.achievements.progress();
        let date = surroundings::today();
        let puzzle = agenda::daily_puzzle(date);
        Today {
            progress: progress.clone(),
            date,
            puzzle_game: puzzle.game(),
            puzzle_scene: scene_of(&SavedGame::new(puzzle.position())),
            suggestion: agenda::suggestion(progress, date),
        }
    }

    pub fn is_current(&self, parts: &HomeParts) -> bool {
        self.progress == *parts.achievements.progress() && self.date == surroundings::today()
    }

    pub fn puzzle(&self) -> Signpost<'_> {
        let is_solved = self.progress.daily_puzzles.contains(&self.date);
        let detail = if is_solved { tr!(home_puzzle_solved) } else { tr!(home_puzzle_about) };
        Signpost {
            kind: tr!(home_puzzle),
            title: game_name(self.puzzle_game).to_owned(),
            detail: detail.to_owned(),
            name: tr!(home_puzzle_name, game = self.puzzle_game, detail = detail),
            picture: if is_solved {
                SignpostPicture::Icon(Icon::CHECK)
            } else {
                SignpostPicture::Board(&self.puzzle_scene)
            },
            errand: Errand::DailyPuzzle,
        }
    }

    pub fn suggestion(&self) -> Signpost<'_> {
        let [title, detail] = words::agenda::suggestion(self.suggestion);
        let icon = match self.suggestion {
            Suggestion::Lessons(_) => Icon::BOOK,
            Suggestion::Mistakes(_) => Icon::PUZZLE,
            Suggestion::Battle(_) => Icon::CROWN,
            Suggestion::FirstConquest | Suggestion::Conquest(_) => Icon::MAP,
            Suggestion::DailyChallenge => Icon::STAR,
            Suggestion::Rated(_) => Icon::GRAPH,
        };
        Signpost {
            kind: tr!(home_suggested),
            name: tr!(home_suggested_name, title = title),
            title,
            detail,
            picture: SignpostPicture::Icon(icon),
            errand: Errand::Suggestion,
        }
    }

    pub fn follow_suggestion(&self, parts: &mut HomeParts) {
        parts.requests.push(match self.suggestion {
            Suggestion::Lessons(game) => Route::Lessons(game),
            Suggestion::Mistakes(_) => Route::Puzzles(PuzzleKind::Mistakes),
            Suggestion::Battle(_) => Route::campaign(),
            Suggestion::FirstConquest | Suggestion::Conquest(_) => Route::Conquest(None),
            Suggestion::DailyChallenge => {
                let game = agenda::challenge_game(agenda::daily_challenge(self.date), Some(self.date));
                Route::play(parts.documents.new_game(game))
            }
            Suggestion::Rated(_) => Route::Rated,
        });
    }
}

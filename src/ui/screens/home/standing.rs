//! Where the player stands, and the one thing that is suggested.

use egui::{Ui, vec2};
use jiff::civil::Date;

use super::parts::HomeParts;
use crate::formats::shipped;
use crate::rules::GameId;
use crate::session::agenda::{self, Selection, Suggestion};
use crate::session::exercise::PuzzleKind;
use crate::session::rating::{RATED_GAMES, Rating};
use crate::session::surroundings;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::Route;
use crate::words::{self, counted};

const TILE: f32 = 52.0;

/// Worked out once, since it takes a look at every puzzle.
pub struct Standing {
    progress: Progress,
    today: Date,
    suggestion: Suggestion,
    /// Of the campaign, rated games, challenges and puzzles.
    details: [String; 4],
}

impl Standing {
    pub fn of(parts: &HomeParts) -> Standing {
        let (progress, today) = (parts.achievements.progress(), surroundings::today());
        let out_of = |earned: usize, count: usize, noun, otherwise: String| match earned {
            0 => otherwise,
            _ => format!("{earned} of {}", counted(count * usize::from(medals::MOST), noun)),
        };
        let (battles, challenges) = (shipped::battles(), shipped::challenges());
        let crowns = battles.iter().map(|battle| progress.crowns_in(battle.id()).len()).sum();
        let stars = challenges.iter().map(|challenge| usize::from(progress.stars_in(&challenge.id).count())).sum();
        let last_played = |&game: &GameId| Some((progress.rated.of(game).last()?.1.at, game));
        let rated = RATED_GAMES.iter().filter_map(last_played).max_by_key(|&(at, _)| at);
        let solved: usize = GameId::ALL.iter().map(|&game| Selection::All.tally(game, progress).0).sum();
        let details = [
            out_of(crowns, battles.len(), "crown", format!("{} of Valleys", counted(battles.len(), "battle"))),
            rated.map_or_else(
                || "Find your level".to_owned(),
                |(_, game)| format!("{game}: {}", Rating::of(&progress.rated, game).points()),
            ),
            out_of(stars, challenges.len(), "star", format!("{} in King's Cross", challenges.len())),
            if solved == 0 { "In all three games".to_owned() } else { format!("{solved} solved") },
        ];
        Standing { progress: progress.clone(), today, suggestion: agenda::suggestion(progress, today), details }
    }

    pub fn is_current(&self, parts: &HomeParts) -> bool {
        self.progress == *parts.achievements.progress() && self.today == surroundings::today()
    }

    pub fn show_suggestion(&self, ui: &mut Ui, parts: &mut HomeParts) {
        let label = words::agenda::suggestion(self.suggestion);
        if ActionButton::new(&label).named(format!("Suggested: {label}")).icon(Icon::HINT).height(36.0).clicked(ui) {
            parts.requests.push(match self.suggestion {
                Suggestion::Lessons(course) => Route::Lessons(course),
                Suggestion::Mistakes(_) => Route::Puzzles(PuzzleKind::Mistakes),
                Suggestion::DailyPuzzle => Route::Puzzles(PuzzleKind::Daily),
                Suggestion::Battle(_) => Route::Campaign(None),
                Suggestion::DailyChallenge => {
                    let game = agenda::challenge_game(agenda::daily_challenge(self.today), Some(self.today));
                    Route::play(parts.documents.new_game(game))
                }
                Suggestion::Rated(_) => Route::Rated,
            });
        }
    }

    pub fn show_tiles(&self, ui: &mut Ui, parts: &mut HomeParts) {
        let ways = [
            (Icon::CROWN, "Campaign", Route::Campaign(None)),
            (Icon::GRAPH, "Rated games", Route::Rated),
            (Icon::STAR, "Challenges", Route::Challenges),
            (Icon::PUZZLE, "Puzzles", Route::Puzzles(PuzzleKind::Rated)),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            let (size, palette) = (vec2(widgets::share(ui, ways.len()), TILE), palette(ui));
            for ((icon, title, route), detail) in ways.into_iter().zip(&self.details) {
                let rect = egui::Rect::from_min_size(ui.cursor().min, size);
                ui.painter().rect(rect, RADIUS, palette.surface, (1.0, palette.border), egui::StrokeKind::Inside);
                let (tile, picture) = widgets::row(ui, size, 40.0, &format!("{title}: {detail}"), [title, detail]);
                icon.paint(ui.painter(), picture.center() + vec2(3.0, 0.0), 22.0, palette.accent);
                if tile.clicked() {
                    parts.requests.push(route);
                }
            }
        });
    }
}

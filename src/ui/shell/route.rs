//! The screens that can be asked for.

use crate::engine::improve::SuggestedDesign;
use crate::formats::Document;
use crate::formats::lessons::Course;
use crate::play::{Battle, Battlefield, House, SavedGame};
use crate::rules::{GameId, Position};
use crate::session::exercise::{PuzzleKind, ReviewWalk};
use crate::session::new_game::Lineup;
use crate::session::{Documents, OpenGame, Provenance, surroundings};
use crate::store::Settings;
use crate::ui::board::Orientation;

/// A screen to go to, with what it opens on. Only the app knows which type draws each.
pub enum Route {
    Game {
        game: Box<OpenGame>,
        activity: Activity,
        facing: Option<Orientation>,
    },
    SetUp(GameId),
    /// The choice of a start to analyse from.
    SetUpStudy(GameId),
    /// With a position, the games that reach it.
    Collection(Option<Box<Position>>),
    ReviewWalk(Box<ReviewWalk>, Orientation),
    /// The choice of players for a given position.
    SetUpFrom(Box<SavedGame>),
    Editor(Box<SavedGame>),
    Lessons(Course),
    Rules(Course),
    Puzzles(PuzzleKind),
    /// The puzzles of one game.
    PuzzlesOf(GameId),
    /// With the battle that has just been won, if one has.
    Campaign(Option<&'static Battle>),
    Challenges,
    Rated,
    /// The choices for a match at one game.
    Friend(GameId),
    /// With the friend's message, if it has been pasted.
    Join(String),
    Library,
    Designer(Box<Battlefield>, Provenance),
    Surprise,
    /// The designer, on a battlefield that the computer has invented and tested.
    Invention(Box<SuggestedDesign>),
    House(Box<House>, Provenance),
    /// A battlefield that has just been opened: to play, edit or keep.
    BattlefieldOffer(Box<Battlefield>, Provenance),
    HouseOffer(Box<House>, Provenance),
}

/// What is being done with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    Studying,
    /// Studying it in a break from playing it, to which Back returns.
    StudyingAside,
}

impl Route {
    pub fn play(game: OpenGame) -> Route {
        Route::Game { game: Box::new(game), activity: Activity::Playing, facing: None }
    }

    /// The way into a new game from a start, with the players that have been chosen.
    pub fn new_game(lineup: &Lineup, start: SavedGame, settings: &Settings, documents: &Documents) -> Route {
        Route::play(lineup.open(start, &settings.friendly, surroundings::new_seed(), documents))
    }

    pub fn analysis(game: OpenGame, facing: Option<Orientation>) -> Route {
        Route::Game { game: Box::new(game), activity: Activity::Studying, facing }
    }

    /// Where a document is worked on.
    pub fn editing(document: Document, provenance: Provenance, documents: &Documents) -> Route {
        match document {
            Document::Game(saved) if saved.is_unfinished() || saved.awaits_friend() => {
                Route::play(OpenGame::open(documents, saved, provenance))
            }
            Document::Game(saved) => Route::analysis(OpenGame::open(documents, saved, provenance), None),
            Document::Battlefield(battlefield) => Route::Designer(Box::new(battlefield), provenance),
            Document::House(house) => Route::House(Box::new(house), provenance),
        }
    }
}

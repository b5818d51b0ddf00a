//! The screens that can be asked for.

use std::sync::Arc;

use crate::engine::improve::SuggestedDesign;
use crate::formats::lessons::RulesPage;
use crate::formats::{Document, shipped};
use crate::play::conquest::ConquestId;
use crate::play::{Battlefield, House, Item, ItemId, Pack, PackPlace, SavedGame};
use crate::record::NodeId;
use crate::rules::{GameId, Position};
use crate::session::exercise::{PuzzleKind, ReviewWalk};
use crate::session::new_game::Lineup;
use crate::session::{Documents, OpenGame, Provenance, agenda, surroundings};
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
    Editor(Box<SavedGame>, Provenance),
    Lessons(GameId),
    Rules(RulesPage),
    Puzzles(PuzzleKind),
    /// The puzzles of one game.
    PuzzlesOf(GameId, PuzzleKind),
    /// The list of packs.
    Packs,
    Pack(PackSource, PackErrand),
    /// A lesson or a puzzle of a pack.
    Exercise(PackPlace),
    /// A game of a pack, on the analysis board.
    Chapter(Box<OpenGame>, PackPlace),
    Rated,
    /// One conquest. Without an id, the one that is under way, or else a new one.
    Conquest(Option<ConquestId>),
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

/// Where the pack on a page comes from.
pub enum PackSource {
    Shipped(Arc<Pack>),
    /// It has been opened or pasted, and is not on the user's shelf.
    Offered(Arc<Pack>),
    /// It is on the user's shelf, or will be from its first change.
    Own(Arc<Pack>, Provenance),
}

/// What a pack's page is opened for.
#[derive(Clone)]
pub enum PackErrand {
    Read,
    /// The reader has just won or solved this item.
    After(ItemId),
    /// To name a new pack.
    Describe,
    Add(Item),
    /// To give the item at this index another's board or turns.
    Replace(usize, Item),
    /// To put the pack on the shelf, with the content of this copy of it.
    Keep(Arc<Pack>),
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

    /// The position editor, on a copy of a game's start.
    pub fn editor(position: Box<SavedGame>) -> Route {
        Route::Editor(position, Provenance::New)
    }

    pub fn shipped_pack(pack: &Arc<Pack>) -> Route {
        Route::Pack(PackSource::Shipped(Arc::clone(pack)), PackErrand::Read)
    }

    pub fn campaign() -> Route {
        Route::shipped_pack(shipped::campaign())
    }

    pub fn challenges() -> Route {
        Route::shipped_pack(shipped::challenge_pack())
    }

    /// Where an item of a pack is played, solved or read. `None` for a broken one.
    pub fn item(place: PackPlace, documents: &Documents) -> Option<Route> {
        Some(match place.item() {
            Item::Battle(battle) => Route::play(documents.new_game(agenda::battle_game(battle))),
            Item::Challenge(challenge) => Route::play(documents.new_game(agenda::challenge_game(challenge, None))),
            Item::Lesson(_) | Item::Puzzle(_) => Route::Exercise(place),
            Item::Game(game) => {
                let mut chapter = SavedGame { viewed: NodeId::ROOT, ..SavedGame::clone(game) };
                chapter.disown();
                Route::Chapter(Box::new(documents.new_game(chapter)), place)
            }
            Item::Broken(_) => return None,
        })
    }

    /// Where a document is worked on.
    pub fn editing(document: Document, provenance: Provenance, documents: &Documents) -> Route {
        match document {
            Document::Game(saved) if saved.editing.is_some() => Route::Editor(Box::new(saved), provenance),
            Document::Game(saved) if saved.is_unfinished() || saved.awaits_friend() => {
                Route::play(OpenGame::open(documents, saved, provenance))
            }
            Document::Game(saved) => Route::analysis(OpenGame::open(documents, saved, provenance), None),
            Document::Battlefield(battlefield) => Route::Designer(Box::new(battlefield), provenance),
            Document::House(house) => Route::House(Box::new(house), provenance),
            Document::Pack(pack) => Route::Pack(PackSource::Own(pack, provenance), PackErrand::Read),
        }
    }
}

//! The one place that knows which screen serves a route.

use super::lending::StackedScreen;
use crate::ui::screens::analysis::AnalysisScreen;
use crate::ui::screens::collection::CollectionScreen;
use crate::ui::screens::conquest::ConquestScreen;
use crate::ui::screens::designer::DesignScreen;
use crate::ui::screens::editor::EditorScreen;
use crate::ui::screens::exercise::ExerciseScreen;
use crate::ui::screens::house::HouseScreen;
use crate::ui::screens::join::JoinScreen;
use crate::ui::screens::library::LibraryScreen;
use crate::ui::screens::offer::OfferScreen;
use crate::ui::screens::pack::PackScreen;
use crate::ui::screens::packs::PacksScreen;
use crate::ui::screens::rated::RatedScreen;
use crate::ui::screens::rules::RulesScreen;
use crate::ui::screens::setup::{Purpose, SetupScreen};
use crate::ui::screens::surprise::SurpriseScreen;
use crate::ui::screens::table::TableScreen;
use crate::ui::shell::{Activity, Route, Shell};

pub fn screen_for(route: Route, shell: &mut Shell) -> Box<dyn StackedScreen> {
    match route {
        Route::Game { game, activity: Activity::Playing, facing } => {
            Box::new(TableScreen::new(*game, facing, &shell.into()))
        }
        Route::Game { game, activity, facing } => Box::new(AnalysisScreen::new(*game, activity, facing)),
        Route::SetUp(game) => Box::new(SetupScreen::new(game, Purpose::Play, &shell.into())),
        Route::SetUpStudy(game) => Box::new(SetupScreen::new(game, Purpose::Study, &shell.into())),
        Route::Collection(position) => Box::new(CollectionScreen::new(position.map(|position| *position))),
        Route::ReviewWalk(review, facing) => Box::new(ExerciseScreen::review_walk(review, facing)),
        Route::SetUpFrom(position) => Box::new(SetupScreen::from_position(*position, &shell.into())),
        Route::Editor(position, provenance) => Box::new(EditorScreen::new(*position, provenance, &shell.into())),
        Route::Lessons(game) => Box::new(ExerciseScreen::lessons(game, &shell.into())),
        Route::Rules(page) => Box::new(RulesScreen::new(page)),
        Route::Puzzles(kind) => Box::new(ExerciseScreen::puzzles(kind, &shell.into())),
        Route::PuzzlesOf(game, kind) => Box::new(ExerciseScreen::puzzles_of(game, kind, &shell.into())),
        Route::Packs => Box::<PacksScreen>::default(),
        Route::Pack(source, errand) => Box::new(PackScreen::new(source, errand, &mut shell.into())),
        Route::Exercise(place) => Box::new(ExerciseScreen::in_pack(place, &shell.into())),
        Route::Chapter(game, place) => Box::new(AnalysisScreen::of_chapter(*game, place)),
        Route::Rated => Box::<RatedScreen>::default(),
        Route::Conquest(id) => Box::new(ConquestScreen::new(id, &shell.into())),
        Route::Friend(game) => Box::new(SetupScreen::new(game, Purpose::Friend, &shell.into())),
        Route::Join(text) => Box::new(JoinScreen::new(&text, &shell.into())),
        Route::Library => Box::new(LibraryScreen::default()),
        Route::Designer(field, provenance) => Box::new(DesignScreen::new(*field, provenance, &shell.into())),
        Route::Surprise => Box::new(SurpriseScreen::new(&mut shell.into())),
        Route::Invention(invention) => Box::new(DesignScreen::inventing(*invention, &shell.into())),
        Route::House(house, provenance) => Box::new(HouseScreen::new(shell.documents.open(*house, provenance))),
        Route::BattlefieldOffer(battlefield, provenance) => Box::new(OfferScreen::new(*battlefield, provenance)),
        Route::HouseOffer(house, provenance) => Box::new(OfferScreen::new(*house, provenance)),
    }
}

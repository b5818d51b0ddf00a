//! My games, the player's page: every game that was played or collected, the ratings, and the record.

mod cell;
mod dialogs;
mod filters;
mod list;
mod parts;
mod record;

use std::sync::Arc;

use egui::{Label, RichText, Ui, vec2};

use self::dialogs::CollectionDialog;
use self::filters::FilterChoices;
use self::list::RowAction;
use self::parts::CollectionParts;
use self::record::Ratings;
use crate::formats::FileError;
use crate::play::{Permission, SavedGame, Terms};
use crate::rules::Position;
use crate::session::{Job, Task, take_answer};
use crate::store::collection::{Collection, GameListing, Standings};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::{CONTROL, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, FileAction, Freshness, Screen};
use crate::words;

const WIDEST_LIST: f32 = 1100.0;
const WIDEST_RECORD: f32 = 620.0;
/// From this width of the window on, the record stands beside the list. Below it, each has a tab.
const ROOM_FOR_BOTH: f32 = 1180.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum CollectionTab {
    #[default]
    Games,
    Record,
}

/// One reading of the collection, and what has been worked out from it.
#[derive(Default)]
struct CollectionDigest {
    collection: Arc<Collection>,
    choices: FilterChoices,
    standings: Standings,
}

/// The screen "My games".
#[derive(Default)]
pub struct CollectionScreen {
    tab: CollectionTab,
    listing: GameListing,
    shows_filters: bool,
    freshness: Freshness,
    /// `None` until the first reading is done.
    digest: Option<Arc<CollectionDigest>>,
    /// The games on the list, and the listing that gave them.
    found: Option<(GameListing, Vec<usize>)>,
    ratings: Ratings,
    dialog: Option<CollectionDialog>,
    /// The reading of a game that is to join a pack.
    fetching: Option<Job<Result<SavedGame, FileError>>>,
}

impl CollectionScreen {
    /// With a position, it lists the games that reach it.
    pub fn new(position: Option<Position>) -> CollectionScreen {
        let mut screen = CollectionScreen::default();
        screen.listing.search.position = position;
        screen
    }

    fn catch_up(&mut self, parts: &mut CollectionParts) {
        if self.freshness.renew() {
            parts.collection.refresh();
            parts.achievements.check_games();
        }
        self.ratings.update(parts.achievements.progress());
        let Some(collection) = parts.collection.update() else { return };
        if self.digest.as_ref().is_none_or(|digest| !Arc::ptr_eq(&digest.collection, &collection)) {
            let choices = FilterChoices::of(&collection);
            let standings = Standings::of(&collection);
            self.digest = Some(Arc::new(CollectionDigest { collection, choices, standings }));
            self.found = None;
        }
    }

    /// Hands on the game that is to join a pack, once it has been read.
    fn offer_to_pack(&mut self, parts: &mut CollectionParts) {
        match take_answer(&mut self.fetching) {
            // A puzzle's answer would be advice on a game that is still being played.
            Some(Ok(game)) if Terms::of(&game).analysis != Permission::Free => {
                parts.jobs.report(words::agenda::analysis_is_barred(Terms::of(&game).analysis));
            }
            Some(Ok(game)) => parts.requests.add_to_pack(game.unlinked()),
            Some(Err(error)) => parts.jobs.report(error),
            None => {}
        }
    }

    fn show_record(&mut self, ui: &mut Ui, standings: &Standings) {
        widgets::scrolling(ui, "record", |ui| {
            if record::show(ui, &self.ratings, standings, &mut self.listing) {
                self.tab = CollectionTab::Games;
            }
        });
    }

    fn show_games(&mut self, ui: &mut Ui, parts: &mut CollectionParts, digest: &CollectionDigest) {
        let collection = &digest.collection;
        self.show_search(ui);
        if self.shows_filters {
            digest.choices.show(ui, &mut self.listing);
        }
        let (listed, found) = match self.found.take() {
            Some((listed, found)) if listed == self.listing => (listed, found),
            Some(_) | None => (self.listing.clone(), collection.list(&self.listing)),
        };
        self.show_count(ui, parts, collection, found.len());
        if !found.is_empty() {
            match list::show(ui, collection, &found, &mut self.listing.order, parts.home) {
                Some(RowAction::Open(game)) => parts.requests.file(FileAction::open_collected(game, parts.home)),
                Some(RowAction::AddToPack(game)) => {
                    let game = game.clone();
                    let home = parts.home.clone();
                    self.fetching = Some(parts.jobs.ask(Task::Opening, move |_| game.read_in_play(&home)));
                }
                Some(RowAction::Delete(game)) => self.dialog = Some(CollectionDialog::Deleting(Box::new(game.clone()))),
                None => {}
            }
        } else if self.digest.is_some() {
            ui.add_space(space::XL);
            let advice = if collection.games.is_empty() { tr!(games_none_yet) } else { tr!(games_none_found) };
            ui.vertical_centered(|ui| ui.label(advice));
        }
        if listed != self.listing {
            ui.ctx().request_repaint();
        }
        self.found = Some((listed, found));
    }

    fn show_search(&mut self, ui: &mut Ui) {
        widgets::trailing(ui, |ui| {
            if ActionButton::new(tr!(games_folders_button)).icon(Icon::OPEN).quiet().clicked(ui) {
                self.dialog = Some(CollectionDialog::Folders);
            }
            let label = if self.shows_filters { tr!(games_hide_filters) } else { tr!(games_show_filters) };
            if ActionButton::new(label).icon(Icon::SEARCH).quiet().clicked(ui) {
                self.shows_filters ^= true;
            }
            let field = TextField::line(tr!(games_search), tr!(games_search_hint));
            if let Some(typed) = field.show(ui, &self.listing.search.words) {
                self.listing.search.words = typed;
            }
        });
    }

    fn show_count(&mut self, ui: &mut Ui, parts: &CollectionParts, collection: &Collection, found: usize) {
        let progress = parts.collection.progress();
        widgets::trailing(ui, |ui| {
            if progress.is_some() && ActionButton::new(tr!(games_stop_reading)).clicked(ui) {
                parts.collection.stop();
            }
            if self.listing.is_filtered() && ActionButton::new(tr!(games_show_all)).clicked(ui) {
                self.listing = self.listing.unfiltered();
            }
            if !collection.problems.is_empty() {
                let broken = tr!(games_broken_files, count = collection.problems.len());
                if ActionButton::new(&broken).icon(Icon::WARNING).quiet().clicked(ui) {
                    self.dialog = Some(CollectionDialog::Problems);
                }
            }
            if let Some(position) = &self.listing.search.position {
                let (_, room) = ui.allocate_space(vec2(1.6 * CONTROL, CONTROL));
                list::paint_position(ui, room, position);
            }
            let text = if progress.is_none() && self.digest.is_some() {
                words::collection::count(found, collection.games.len(), &self.listing)
            } else {
                words::collection::reading(progress)
            };
            widgets::announce(&widgets::leading(ui, Label::new(RichText::new(text).weak()).wrap()));
        });
        if let Some((done, all)) = progress {
            widgets::progress(ui, done as f32 / all as f32, tr!(games_files_read));
        }
    }
}

/// Shows something in a column in the middle of the room that is left.
fn centred(ui: &mut Ui, widest: f32, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - widest) / 2.0).max(space::L);
    ui.scope_builder(egui::UiBuilder::new().max_rect(room.shrink2(vec2(margin, space::S))), contents);
}

impl Screen for CollectionScreen {
    type Parts<'a> = CollectionParts<'a>;

    fn title(&self) -> String {
        Command::Collection.label().to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut CollectionParts) {
        self.catch_up(parts);
        self.offer_to_pack(parts);
        let digest = self.digest.clone().unwrap_or_default();
        let shows_both = ui.available_width() >= ROOM_FOR_BOTH;
        if shows_both {
            widgets::side_panel(ui, |ui| self.show_record(ui, &digest.standings));
        } else {
            let tabs = [(CollectionTab::Games, tr!(games_tab_games)), (CollectionTab::Record, tr!(games_tab_record))];
            centred(ui, WIDEST_LIST, |ui| _ = widgets::tabs(ui, &mut self.tab, &tabs));
        }
        if shows_both || self.tab == CollectionTab::Games {
            centred(ui, WIDEST_LIST, |ui| self.show_games(ui, parts, &digest));
        } else {
            centred(ui, WIDEST_RECORD, |ui| self.show_record(ui, &digest.standings));
        }
        self.dialog.take_if(|dialog| dialog.show(ui, parts, &digest.collection));
    }

    fn offers(&self, command: Command) -> bool {
        command == Command::Collection
    }

    /// To ask for My games from here is to ask for the whole list.
    fn run(&mut self, _: Command, _: &mut CollectionParts) {
        self.tab = CollectionTab::Games;
        self.listing = self.listing.unfiltered();
    }

    fn take_pasted(&mut self, text: &str, _: &mut CollectionParts) -> bool {
        let Ok(position) = crate::formats::read_position(text) else { return false };
        self.listing.search.position = Some(position);
        self.tab = CollectionTab::Games;
        true
    }

    fn rest(&mut self) {
        self.freshness.expire();
    }
}

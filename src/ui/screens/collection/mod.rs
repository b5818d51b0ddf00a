//! Every game that was played or collected, in one list.

mod filters;
mod parts;

use std::sync::Arc;

use egui::{Align, Label, RichText, ScrollArea, Ui, vec2};

use self::parts::CollectionParts;
use crate::rules::Position;
use crate::store::collection::{Collected, Collection, GameSearch};
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::{CONTROL, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::{Command, FileAction, Screen};
use crate::ui::views;
use crate::words::{self, counted};
use filters::FilterChoices;

const ROW: f32 = 60.0;
const WIDEST: f32 = 1100.0;
/// More broken files than this are only counted.
const MOST_PROBLEMS: usize = 50;

/// The dialog that is open over the list.
enum CollectionDialog {
    Folders,
    Problems,
    Deleting(Box<Collected>),
}

/// The screen "My games".
pub struct CollectionScreen {
    query: GameSearch,
    /// Whether the files may have changed since they were last read.
    is_stale: bool,
    collection: Option<(Arc<Collection>, FilterChoices)>,
    found: Option<(GameSearch, Vec<usize>)>,
    dialog: Option<CollectionDialog>,
}

impl CollectionScreen {
    pub fn new(position: Option<Position>) -> CollectionScreen {
        CollectionScreen {
            query: GameSearch { position, ..GameSearch::default() },
            is_stale: true,
            collection: None,
            found: None,
            dialog: None,
        }
    }

    fn update(&mut self, parts: &mut CollectionParts) {
        if std::mem::take(&mut self.is_stale) {
            parts.collection.refresh();
            parts.achievements.check_games();
        }
        let is_new =
            |latest: &Arc<Collection>| self.collection.as_ref().is_none_or(|(known, _)| !Arc::ptr_eq(known, latest));
        if let Some(latest) = parts.collection.update().filter(is_new) {
            self.found = None;
            self.collection = Some((Arc::clone(&latest), FilterChoices::of(&latest)));
        }
    }

    fn show_controls(&mut self, ui: &mut Ui) {
        widgets::trailing(ui, |ui| {
            if ActionButton::new("Folders…").icon(Icon::OPEN).clicked(ui) {
                self.dialog = Some(CollectionDialog::Folders);
            }
            let typed =
                TextField::line("Search", "Search comments, names, titles and events").show(ui, &self.query.words);
            self.query.words = typed.unwrap_or(std::mem::take(&mut self.query.words));
        });
        self.collection.as_ref().map_or(&FilterChoices::default(), |(_, options)| options).show(ui, &mut self.query);
    }

    fn show_count(&mut self, ui: &mut Ui, parts: &CollectionParts, collection: &Collection, found: usize) {
        widgets::trailing(ui, |ui| {
            if parts.collection.progress().is_some() && ActionButton::new("Stop").clicked(ui) {
                parts.collection.stop();
            }
            if self.query != GameSearch::default() && ActionButton::new("Show all").quiet().clicked(ui) {
                self.query = GameSearch::default();
            }
            let broken = format!("{} could not be read", counted(collection.problems.len(), "file"));
            if !collection.problems.is_empty() && ActionButton::new(&broken).icon(Icon::WARNING).quiet().clicked(ui) {
                self.dialog = Some(CollectionDialog::Problems);
            }
            if let Some(position) = &self.query.position {
                let (_, room) = ui.allocate_space(vec2(1.6 * CONTROL, CONTROL));
                board::thumbnail(ui, room, &scene(position), Orientation::UPRIGHT);
            }
            let text = match parts.collection.progress() {
                None if self.collection.is_some() => {
                    words::collection::count(found, collection.games.len(), &self.query)
                }
                progress => words::collection::reading(progress),
            };
            widgets::announce(&widgets::leading(ui, Label::new(RichText::new(text).weak()).truncate()));
        });
        if let Some((done, all)) = parts.collection.progress() {
            widgets::progress(ui, done as f32 / all as f32, "Files read");
        }
    }

    fn show_list(&mut self, ui: &mut Ui, parts: &mut CollectionParts, collection: &Collection) {
        self.found.take_if(|(query, _)| *query != self.query);
        let found = self.found.take().map_or_else(|| collection.find(&self.query), |(_, found)| found);
        let asked = self.query.clone();
        self.show_count(ui, parts, collection, found.len());
        ui.spacing_mut().item_spacing = vec2(space::XS, 0.0);
        ScrollArea::vertical().id_salt("games").auto_shrink(false).show_rows(ui, ROW, found.len(), |ui, rows| {
            for game in found[rows].iter().map(|&index| &collection.games[index]) {
                ui.horizontal(|ui| {
                    if show_game(ui, game) {
                        parts.requests.file(FileAction::open_collected(game, parts.home));
                    }
                    if game.is_autosaved(parts.home)
                        && ActionButton::icon_only(Icon::TRASH, "Delete this game").clicked(ui)
                    {
                        self.dialog = Some(CollectionDialog::Deleting(Box::new(game.clone())));
                    }
                });
            }
        });
        self.found = Some((asked, found));
    }
}

impl Screen for CollectionScreen {
    type Parts<'a> = CollectionParts<'a>;

    fn title(&self) -> String {
        Command::Collection.label().to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut CollectionParts) {
        self.update(parts);
        let collection = self.collection.as_ref().map(|(collection, _)| Arc::clone(collection)).unwrap_or_default();
        let room = ui.available_rect_before_wrap();
        let column = room.shrink2(vec2(((room.width() - WIDEST) / 2.0).max(space::L), space::M));
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            self.show_controls(ui);
            self.show_list(ui, parts, &collection);
        });
        self.dialog.take_if(|dialog| match dialog {
            CollectionDialog::Folders => {
                widgets::dialog(ui, "Folders", 520.0, |ui| show_folders(ui, parts, &collection))
            }
            CollectionDialog::Problems => widgets::dialog(ui, "Files that could not be read", 620.0, |ui| {
                for problem in collection.problems.iter().take(MOST_PROBLEMS) {
                    widgets::note(ui, Icon::WARNING, palette(ui).warning, &problem.to_string());
                }
            }),
            CollectionDialog::Deleting(game) => {
                widgets::dialog(ui, "Delete this game?", 420.0, |ui| confirm_deleting(ui, parts, game))
            }
        });
    }

    fn take_pasted(&mut self, text: &str, _: &mut CollectionParts) -> bool {
        crate::formats::read_position(text).map(|position| self.query.position = Some(position)).is_ok()
    }

    fn rest(&mut self) {
        self.is_stale = true;
    }
}

fn scene(position: &Position) -> Scene {
    Scene::new(position.diagram(), views::of(position.game()).look())
}

/// Shows a game's row. Returns whether it was clicked.
fn show_game(ui: &mut Ui, Collected { entry, path, .. }: &Collected) -> bool {
    let [players, result, place, date, length, title, event] = words::collection::columns(entry);
    let joined = |parts: &[&str]| parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    let upper = joined(&[&title, &players]);
    let lower = joined(&[&place, &length, &event]);
    let row = widgets::tile(
        ui,
        vec2(ui.available_width() - 48.0, ROW),
        &format!("Open {upper}: {result}, {lower}, {date}"),
        None,
    );
    let (picture, text) = row.rect.shrink(space::XS).split_left_right_at_x(row.rect.left() + 84.0);
    if let Ok(position) = entry.last.parse() {
        board::thumbnail(ui, picture, &scene(&position), Orientation::UPRIGHT);
    }
    let (first, second) = text.shrink2(vec2(space::S, 6.0)).split_top_bottom_at_fraction(0.52);
    let palette = palette(ui);
    let small = |text: String| RichText::new(text).size(12.5);
    paint_line(ui, first.with_max_x(first.right() - 100.0), Align::Min, bold(upper, 14.0), palette.text);
    paint_line(ui, first, Align::Max, result, palette.text);
    paint_line(ui, second.with_max_x(second.right() - 150.0), Align::Min, small(lower), palette.quiet_text);
    paint_line(ui, second, Align::Max, small(date), palette.quiet_text);
    let row = row.on_hover_ui(|ui| {
        ui.label(crate::formats::one_line(path));
        if let Some(ambiguity) = words::collection::ambiguity(entry.date) {
            ui.label(ambiguity);
        }
    });
    row.clicked()
}

fn show_folders(ui: &mut Ui, parts: &mut CollectionParts, collection: &Collection) {
    ui.label("Every game that you play or save here is listed. So are the games in these folders, and in the folders inside them.");
    for folder in &collection.folders {
        let name = crate::formats::one_line(folder);
        widgets::trailing(ui, |ui| {
            let remove = ui.add(ActionButton::new("Remove").named(format!("Remove {name}")));
            if remove.on_hover_text("Its files stay where they are.").clicked() {
                parts.collection.remove_folder(folder.clone());
            }
            widgets::leading(ui, Label::new(name).truncate());
        });
    }
    if widgets::trailing(ui, |ui| ActionButton::new("Add a folder…").primary().clicked(ui)) {
        parts.requests.file(FileAction::AddFolder);
        ui.close();
    }
}

fn confirm_deleting(ui: &mut Ui, parts: &mut CollectionParts, game: &Collected) {
    ui.add(Label::new(bold(words::collection::players(&game.entry), 15.0)).truncate());
    widgets::caption(ui, words::collection::columns(&game.entry)[1..5].join(" · "));
    ui.label("This is its only copy. Deleting it cannot be undone.");
    if let Some(points) = parts.achievements.price_of_deleting_file(&game.path) {
        widgets::announce(&ui.label(bold(words::play::price_of_deleting(points), 14.0)));
    }
    if let Some(should_delete) =
        widgets::answers(ui, [(ActionButton::new("Delete").destructive(), true), (ActionButton::new("Keep it"), false)])
    {
        if should_delete {
            parts.collection.delete(game.path.clone());
            parts.achievements.check_games();
        }
        ui.close();
    }
}

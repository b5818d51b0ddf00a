//! The first screen: the three games, and the ways back into one's work.

mod parts;
mod standing;

use std::sync::Arc;

use egui::{Color32, Rect, Sense, Ui, vec2};

use self::parts::HomeParts;
use crate::formats::Document;
use crate::rules::GameId;
use crate::session::{Job, Provenance, Task, agenda, new_game, take_answer};
use crate::store::{self, Autosaved};
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, FileAction, NAME, Route, Screen};
use crate::ui::views::forms::FromChoices;
use crate::ui::views::{self, battlefields, scene_of};
use crate::words;
use standing::Standing;

const ROW: f32 = 48.0;
/// How many pieces of autosaved work are listed at first, and added by "Show more".
const PAGE: usize = 4;

#[derive(Default)]
pub struct HomeScreen {
    listing: Option<Job<Vec<ListedWork>>>,
    autosaved: Option<Vec<ListedWork>>,
    /// How many closed documents could not be autosaved at the last look. Each that recovers is new to the list.
    unwritten: usize,
    cards: FromChoices<[Card; GameId::ALL.len()]>,
    standing: Option<Standing>,
    more_pages: usize,
    /// The work whose deletion is to be confirmed.
    doomed: Option<ListedWork>,
    is_choosing_analysis: bool,
}

/// Autosaved work, described once: that takes a walk through a whole game.
#[derive(Clone)]
struct ListedWork {
    work: Arc<Autosaved>,
    title: String,
    detail: String,
}

/// What one click on Play would start.
struct Card {
    scene: Scene,
    title: String,
}

impl HomeScreen {
    fn list_autosaves(&mut self, parts: &HomeParts) {
        let unwritten = parts.documents.unwritten().len();
        if std::mem::replace(&mut self.unwritten, unwritten) > unwritten {
            (self.listing, self.autosaved) = (None, None);
        }
        if self.listing.is_some() {
            self.autosaved = take_answer(&mut self.listing).or(self.listing.is_none().then(Vec::new));
        } else if self.autosaved.is_none() {
            let (home, jobs, wanted) = (parts.home.clone(), parts.jobs.clone(), self.shown() + 1);
            self.listing = Some(parts.jobs.ask(Task::Listing, move |_| {
                jobs.finish_writing();
                let (found, problems) = store::autosaves(&home, wanted);
                for problem in problems {
                    jobs.report_once(problem);
                }
                let listed = |work: Autosaved| ListedWork {
                    title: words::saving::document_title(&work.document),
                    detail: words::saving::autosaved(&work),
                    work: Arc::new(work),
                };
                found.into_iter().map(listed).collect()
            }));
        }
    }

    fn shown(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }

    fn show_work(&mut self, ui: &mut Ui, parts: &mut HomeParts) {
        let autosaved = self.autosaved.as_deref().unwrap_or_default();
        let (shown, mut wants_more) = (self.shown(), false);
        ui.columns(2, |columns| {
            let mut columns = columns.iter_mut();
            if let Some(ui) = (!autosaved.is_empty()).then(|| columns.next()).flatten() {
                widgets::section(ui, "Continue");
                ui.spacing_mut().item_spacing.y = 2.0;
                for work in autosaved.iter().take(shown) {
                    ui.horizontal(|ui| {
                        if show_autosaved(ui, work) {
                            let (document, provenance) =
                                (work.work.document.clone(), Provenance::Autosave(Arc::clone(&work.work)));
                            parts.requests.push(Route::editing(document, provenance, parts.documents));
                        }
                        if ActionButton::icon_only(Icon::TRASH, "Delete this autosave").clicked(ui) {
                            self.doomed = Some(work.clone());
                        }
                    });
                }
                wants_more = autosaved.len() > shown && ActionButton::new("Show more").quiet().clicked(ui);
            }
            if let Some(ui) = columns.next().filter(|_| !parts.settings.recent.is_empty()) {
                show_recent(ui, parts);
            }
        });
        if wants_more {
            (self.more_pages, self.autosaved) = (self.more_pages + 1, None);
        }
    }

    fn show_dialogs(&mut self, ui: &Ui, parts: &mut HomeParts) {
        if self.is_choosing_analysis {
            self.is_choosing_analysis =
                !widgets::dialog(ui, "What shall we analyse?", 480.0, |ui| choose_analysis(ui, parts));
        }
        let Some(ListedWork { work, title, detail }) = self.doomed.clone() else { return };
        let closed = widgets::dialog(ui, "Delete this autosave?", 420.0, |ui| {
            ui.add(egui::Label::new(bold(title, 15.0)).truncate());
            widgets::caption(ui, detail);
            ui.label("This is the only copy of this work. Deleting it cannot be undone.");
            if let Document::Game(game) = &work.document
                && let Some(points) = parts.achievements.price_of_deleting(game)
            {
                widgets::announce(&ui.label(bold(words::play::price_of_deleting(points), 14.0)));
            }
            widgets::trailing(ui, |ui| {
                if ActionButton::new("Delete").destructive().clicked(ui) {
                    parts.jobs.write(move || work.discard());
                    parts.achievements.check_games();
                    self.autosaved = None;
                    ui.close();
                }
                if ActionButton::new("Keep it").clicked(ui) {
                    ui.close();
                }
            });
        });
        self.doomed.take_if(|_| closed);
    }
}

impl Screen for HomeScreen {
    type Parts<'a> = HomeParts<'a>;

    fn title(&self) -> String {
        String::new()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut HomeParts) {
        self.list_autosaves(parts);
        let standing = self.standing.take().filter(|it| it.is_current(parts)).unwrap_or_else(|| Standing::of(parts));
        let picture = (ui.available_height() * 0.55 - 225.0).clamp(84.0, 320.0);
        widgets::page(ui, "home", 1160.0, |ui| {
            ui.horizontal(|ui| {
                let (_, logo) = ui.allocate_space(vec2(40.0, 40.0));
                art::paint(ui.painter(), Picture::Logo, logo.center(), 40.0, Color32::WHITE);
                speech::rest_focus_on(&ui.label(bold(NAME, 26.0)));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    standing.show_suggestion(ui, parts)
                });
            });
            ui.spacing_mut().item_spacing = vec2(space::L, space::M);
            let cards = self.cards.get(&parts.settings.choices, parts.library, |choices, library| {
                let starts = GameId::ALL.map(|game| views::of(game).forms().start(choices, library));
                starts.map(|start| Card { scene: scene_of(&start), title: words::title(&start) })
            });
            ui.columns(GameId::ALL.len(), |columns| {
                for ((ui, game), card) in columns.iter_mut().zip(GameId::ALL).zip(cards) {
                    widgets::card(ui, |ui| show_game(ui, parts, game, card, picture));
                }
            });
            standing.show_tiles(ui, parts);
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::S;
                let width = widgets::share(ui, 5);
                let mut clicked = |icon, name: &str, purpose| {
                    let label = if width < 170.0 { name.trim_end_matches(" a battlefield") } else { name };
                    ui.add(ActionButton::new(label).named(name).icon(icon).width(width).height(36.0))
                        .on_hover_text(purpose)
                        .clicked()
                };
                if clicked(
                    Icon::FRIENDS,
                    Command::Friend.label(),
                    "Live over the internet, by message, or at this computer",
                ) {
                    parts.requests.run(Command::Friend);
                }
                if clicked(Icon::LIST, Command::Collection.label(), "Find any game that you have played or collected") {
                    parts.requests.run(Command::Collection);
                }
                self.is_choosing_analysis |= clicked(Icon::ANALYSE, "Analyse", "Study any position with the computer");
                if clicked(Icon::MAP, "Design a battlefield", "Your own battlefields and Houses for Valleys") {
                    parts.requests.push(Route::Library);
                }
                if clicked(Icon::OPEN, "Open a file…", "A saved game, a battlefield or a House") {
                    parts.requests.run(Command::Open);
                }
            });
            self.show_work(ui, parts);
        });
        self.standing = Some(standing);
        self.show_dialogs(ui, parts);
    }

    fn rest(&mut self) {
        *self = HomeScreen::default();
    }
}

fn show_game(ui: &mut Ui, parts: &mut HomeParts, game: GameId, card: &Card, picture: f32) {
    ui.spacing_mut().item_spacing = vec2(space::S, space::S);
    let (room, board) =
        ui.allocate_exact_size(vec2(ui.available_width(), picture.min(ui.available_width())), Sense::CLICK);
    board::thumbnail(ui, room, &card.scene, Orientation::UPRIGHT);
    ui.label(bold(game.name(), 19.0));
    // The same height on every card, however its sentence wraps.
    let height = |game| {
        let blurb = egui::WidgetText::from(views::of(game).blurb());
        blurb.into_galley(ui, Some(egui::TextWrapMode::Wrap), ui.available_width(), egui::TextStyle::Body).size().y
    };
    let tallest = GameId::ALL.map(height).into_iter().fold(0.0, f32::max);
    ui.scope(|ui| {
        ui.set_min_height(tallest);
        ui.weak(views::of(game).blurb());
    });
    let play =
        ActionButton::new("Play").named(format!("Play {game}")).primary().width(ui.available_width()).height(36.0);
    if ui.add(play).on_hover_text(&card.title).clicked() {
        let start = views::forms::default_game(game, &parts.settings.choices, parts.library);
        let lineup = new_game::Lineup::quick(start.record.start(), parts.settings);
        parts.requests.push(Route::new_game(&lineup, start, parts.settings, parts.documents));
    }
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        let (label, name) = match agenda::lessons_done(game, parts.achievements.progress()) {
            (0, _) => ("Learn".to_owned(), format!("Learn {game}")),
            (done, all) => (format!("Learn {done}/{all}"), format!("Learn {game}: {done} of {all} lessons done")),
        };
        if ActionButton::new(&label).named(name).width(width).clicked(ui) {
            parts.requests.push(Route::Lessons(game.into()));
        }
        let picked = board.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
        if ActionButton::new("Set up…").named(format!("Set up {game}")).width(width).clicked(ui) || picked {
            parts.requests.push(Route::SetUp(game));
        }
    });
}

fn choose_analysis(ui: &mut Ui, parts: &mut HomeParts) {
    let requests = parts.requests.queue.len();
    for game in GameId::ALL {
        widgets::section(ui, game.name());
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 3);
            if ActionButton::new("From the start")
                .named(format!("Analyse {game} from the start"))
                .width(width)
                .clicked(ui)
            {
                parts.requests.push(Route::analysis(
                    parts.documents.new_game(views::forms::default_game(game, &parts.settings.choices, parts.library)),
                    None,
                ));
            }
            if ActionButton::new("Choose a start").named(format!("Choose a start of {game}")).width(width).clicked(ui) {
                parts.requests.push(Route::SetUpStudy(game));
            }
            if ActionButton::new("Set up a position")
                .named(format!("Set up a position of {game}"))
                .width(width)
                .clicked(ui)
            {
                parts.requests.push(Route::Editor(Box::new(views::forms::default_game(
                    game,
                    &parts.settings.choices,
                    parts.library,
                ))));
            }
        });
    }
    ui.add_space(space::S);
    if ActionButton::new("A saved game or position…").icon(Icon::OPEN).width(ui.available_width()).clicked(ui) {
        parts.requests.run(Command::Open);
    }
    widgets::caption(ui, "You can also paste a position or a game into the window.");
    if parts.requests.queue.len() > requests {
        ui.close();
    }
}

fn row(ui: &mut Ui, width: f32, name: &str, title: &str, detail: &str) -> (egui::Response, Rect) {
    widgets::row(ui, vec2(width, ROW), 60.0, name, [title, detail])
}

fn show_autosaved(ui: &mut Ui, ListedWork { work, title, detail }: &ListedWork) -> bool {
    let detail = format!("{detail} · {}", words::saving::age(work.modified));
    let scene = match &work.document {
        Document::Game(saved) => Some(scene_of(saved)),
        Document::Battlefield(field) => Some(battlefields::scene(field)),
        Document::House(_) => None,
    };
    let (response, picture) =
        row(ui, ui.available_width() - 52.0, &format!("Continue {title}: {detail}"), title, &detail);
    if let Some(scene) = scene {
        board::thumbnail(ui, picture, &scene, Orientation::UPRIGHT);
    }
    response.clicked()
}

fn show_recent(ui: &mut Ui, parts: &mut HomeParts) {
    widgets::section(ui, "Recent files");
    ui.spacing_mut().item_spacing.y = 2.0;
    for path in parts.settings.recent.clone() {
        let name = words::file_name(&path);
        let folder = path.parent().unwrap_or(&path).display().to_string();
        let (response, picture) = row(ui, ui.available_width(), &format!("Open {name}"), &name, &folder);
        Icon::FILE.paint(ui.painter(), picture.center(), 24.0, palette(ui).quiet_text);
        if response.clicked() {
            parts.requests.file(FileAction::Open(path));
        }
    }
}

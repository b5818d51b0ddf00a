//! The first screen: the three games, and the ways back into one's work.

use std::time::SystemTime;

use egui::{Align, Color32, Rect, RichText, Sense, Ui, vec2};

use crate::files::{self, Autosaved, Document};
use crate::rules::GameId;
use crate::session::{DocumentSaver, Job, Task, take_answer};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold, paint_line};
use crate::ui::shell::{Command, NAME, Route, Screen, Shell};
use crate::ui::views::{self, battlefields, scene_of};
use crate::words::{self, counted};

const ROW: f32 = 48.0;
/// How many pieces of autosaved work are listed at first, and added by "Show more".
const PAGE: usize = 4;

#[derive(Default)]
pub struct HomeScreen {
    listing: Option<Job<Vec<Autosaved>>>,
    autosaved: Option<Vec<Autosaved>>,
    more_pages: usize,
    /// The work whose deletion is to be confirmed.
    doomed: Option<Autosaved>,
    is_choosing_analysis: bool,
}

impl HomeScreen {
    fn list_autosaves(&mut self, shell: &Shell) {
        if self.listing.is_some() {
            self.autosaved = take_answer(&mut self.listing).or(self.listing.is_none().then(Vec::new));
        } else if self.autosaved.is_none() {
            let (home, jobs, wanted) = (shell.home.clone(), shell.jobs.clone(), self.shown() + 1);
            self.listing = Some(shell.jobs.ask(Task::Listing, move |_| {
                jobs.finish_writing();
                let (found, problems) = files::autosaves(&home, wanted);
                problems.into_iter().for_each(|problem| jobs.report(problem));
                found
            }));
        }
    }

    fn shown(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }

    fn show_work(&mut self, ui: &mut Ui, shell: &mut Shell) {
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
                            resume(shell, work);
                        }
                        if Action::icon_only(Icon::TRASH, "Delete this autosave").clicked(ui) {
                            self.doomed = Some(work.clone());
                        }
                    });
                }
                wants_more = autosaved.len() > shown && Action::new("Show more").quiet().clicked(ui);
            }
            if let Some(ui) = columns.next().filter(|_| !shell.settings.recent.is_empty()) {
                show_recent(ui, shell);
            }
        });
        if wants_more {
            (self.more_pages, self.autosaved) = (self.more_pages + 1, None);
        }
    }

    fn show_dialogs(&mut self, ui: &Ui, shell: &mut Shell) {
        if self.is_choosing_analysis {
            self.is_choosing_analysis =
                !widgets::dialog(ui, "What shall we analyse?", 440.0, |ui| choose_analysis(ui, shell));
        }
        let Some(work) = self.doomed.clone() else { return };
        let closed = widgets::dialog(ui, "Delete this autosave?", 420.0, |ui| {
            let (title, detail) = describe(&work);
            ui.add(egui::Label::new(bold(title, 15.0)).truncate());
            widgets::caption(ui, detail);
            ui.label("It holds work that is in no file of yours. Deleting it cannot be undone.");
            widgets::trailing(ui, |ui| {
                if Action::new("Delete").destructive().clicked(ui) {
                    shell.jobs.write(move || work.discard());
                    self.autosaved = None;
                    ui.close();
                }
                if Action::new("Keep it").clicked(ui) {
                    ui.close();
                }
            });
        });
        self.doomed.take_if(|_| closed);
    }
}

impl Screen for HomeScreen {
    fn title(&self) -> String {
        String::new()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.list_autosaves(shell);
        let picture = (ui.available_height() * 0.55 - 195.0).clamp(110.0, 320.0);
        widgets::page(ui, "home", 1160.0, |ui| {
            ui.horizontal(|ui| {
                let (_, logo) = ui.allocate_space(vec2(40.0, 40.0));
                art::paint(ui.painter(), Picture::Logo, logo.center(), 40.0, Color32::WHITE);
                ui.label(bold(NAME, 26.0));
            });
            ui.spacing_mut().item_spacing = vec2(space::L, space::M);
            ui.add_space(space::XS);
            ui.columns(GameId::ALL.len(), |columns| {
                for (ui, game) in columns.iter_mut().zip(GameId::ALL) {
                    widgets::card(ui, |ui| show_game(ui, shell, game, picture));
                }
            });
            ui.horizontal(|ui| {
                let width = widgets::share(ui, 4);
                let mut clicked = |icon, label, purpose| {
                    ui.add(Action::new(label).icon(icon).width(width).height(40.0)).on_hover_text(purpose).clicked()
                };
                self.is_choosing_analysis |= clicked(Icon::ANALYSE, "Analyse", "Study any position with the computer");
                if clicked(Icon::MAP, "Design a battlefield", "Your own battlefields and Houses for Valleys") {
                    shell.push(Route::Library);
                }
                if clicked(Icon::PUZZLE, "Puzzles", "Find the forced win in King's Valley") {
                    shell.push(Route::Puzzles);
                }
                if clicked(Icon::OPEN, "Open a file…", "A saved game, a battlefield or a House") {
                    shell.run(Command::Open);
                }
            });
            self.show_work(ui, shell);
        });
        self.show_dialogs(ui, shell);
    }

    fn rest(&mut self) {
        *self = HomeScreen::default();
    }
}

fn show_game(ui: &mut Ui, shell: &mut Shell, game: GameId, picture: f32) {
    ui.spacing_mut().item_spacing = vec2(space::S, space::S);
    let start = views::forms::default_game(game, shell);
    let (room, board) =
        ui.allocate_exact_size(vec2(ui.available_width(), picture.min(ui.available_width())), Sense::CLICK);
    board::thumbnail(ui, room, &scene_of(&start), Orientation::BEST_FIT);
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
    if Action::new("Play").named(format!("Play {game}")).primary().width(ui.available_width()).height(36.0).clicked(ui)
    {
        shell.push(shell.begin(start));
    }
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        if Action::new("Learn").named(format!("Learn {game}")).width(width).clicked(ui) {
            shell.push(Route::Lessons(game.into()));
        }
        let picked = board.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
        if Action::new("Set up…").named(format!("Set up {game}")).width(width).clicked(ui) || picked {
            shell.push(Route::SetUp(game));
        }
    });
}

fn choose_analysis(ui: &mut Ui, shell: &mut Shell) {
    let requests = shell.requests.len();
    for game in GameId::ALL {
        widgets::section(ui, game.name());
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            if Action::new("From the start").named(format!("Analyse {game} from the start")).width(width).clicked(ui) {
                shell.push(Route::analysis(shell.new_game(views::forms::default_game(game, shell))));
            }
            if Action::new("Set up a position").named(format!("Set up a position of {game}")).width(width).clicked(ui) {
                shell.push(Route::Editor(Box::new(views::forms::default_game(game, shell))));
            }
        });
    }
    ui.add_space(space::S);
    if Action::new("A saved game or position…").icon(Icon::OPEN).width(ui.available_width()).clicked(ui) {
        shell.run(Command::Open);
    }
    widgets::caption(ui, "You can also drop a file on the window, or paste a position into it.");
    if shell.requests.len() > requests {
        ui.close();
    }
}

/// A row with a title over a detail, and the room for its picture.
fn row(ui: &mut Ui, width: f32, name: &str, title: &str, detail: &str) -> (egui::Response, Rect) {
    let response = widgets::tile(ui, vec2(width, ROW), name, None);
    let (picture, text) = response.rect.shrink(space::XS).split_left_right_at_x(response.rect.left() + 60.0);
    let (upper, lower) = text.shrink2(vec2(space::S, 1.0)).split_top_bottom_at_fraction(0.52);
    paint_line(ui, upper, Align::Min, bold(title, 14.0), palette(ui).text);
    paint_line(ui, lower, Align::Min, RichText::new(detail).size(12.0), palette(ui).quiet_text);
    (response, picture)
}

/// A title, and a line of detail.
fn describe(work: &Autosaved) -> (String, String) {
    let (title, standing) = match &work.document {
        Document::Game(saved) => (words::title(saved), words::standing(saved)),
        Document::Battlefield(field) => (field.name.clone(), "A design".to_owned()),
        Document::House(house) => (house.name.clone(), "A House".to_owned()),
    };
    let file = work.source.as_deref().and_then(std::path::Path::file_name);
    let edited = file.map_or_else(String::new, |name| format!("{}, edited · ", name.display()));
    (title, format!("{edited}{standing} · {}", age(work.modified)))
}

fn show_autosaved(ui: &mut Ui, work: &Autosaved) -> bool {
    let (title, detail) = describe(work);
    let scene = match &work.document {
        Document::Game(saved) => Some(scene_of(saved)),
        Document::Battlefield(field) => Some(battlefields::scene(field)),
        Document::House(_) => None,
    };
    let (response, picture) = row(ui, ui.available_width() - 52.0, &format!("Continue {title}"), &title, &detail);
    if let Some(scene) = scene {
        board::thumbnail(ui, picture, &scene, Orientation::BEST_FIT);
    }
    response.clicked()
}

fn age(time: SystemTime) -> String {
    match time.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{} ago", counted(minutes, "minute")),
        minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
        minutes => format!("{} ago", counted(minutes / 1440, "day")),
    }
}

fn resume(shell: &mut Shell, work: &Autosaved) {
    let saver = DocumentSaver::new(&shell.jobs, work.resume(), work.source.clone());
    // It is still in no file of the user's.
    saver.changed(work.document.clone());
    shell.push(Route::resuming(work.document.clone(), saver));
}

fn show_recent(ui: &mut Ui, shell: &mut Shell) {
    widgets::section(ui, "Recent files");
    ui.spacing_mut().item_spacing.y = 2.0;
    for path in shell.settings.recent.clone() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let folder = path.parent().unwrap_or(&path).display().to_string();
        let (response, picture) = row(ui, ui.available_width(), &format!("Open {name}"), &name, &folder);
        Icon::FILE.paint(ui.painter(), picture.center(), 24.0, palette(ui).quiet_text);
        if response.clicked() {
            shell.open(path);
        }
    }
}

//! Drives the whole app as a user would, finding widgets by their accessible names.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::improve::Effort;
use kings_and_valleys::engine::review::ReviewBudget;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::SavedGame;
use kings_and_valleys::rules::{GameId, Position, Square, Turn};
use kings_and_valleys::store::{self, Home, Pace, Settings};
use kings_and_valleys::ui::{App, Command, MenuScreen};
use tempfile::TempDir;

/// Only a test that is going to fail waits this long. `KAV_PATIENCE` gives another number of seconds.
fn patience() -> Duration {
    let seconds = std::env::var("KAV_PATIENCE").ok().and_then(|seconds| seconds.parse().ok());
    Duration::from_secs(seconds.unwrap_or(300))
}

pub struct Driver {
    pub harness: Harness<'static, Option<App>>,
    folder: PathBuf,
    /// Deletes the folder when the test ends.
    owner: Option<TempDir>,
}

impl Driver {
    /// A start with the published set-ups, no coach and no animation.
    pub fn new() -> Driver {
        let folder = TempDir::new().unwrap();
        let settings = Settings { pace: Pace::Instant, ..Settings::default() };
        store::write_value(&Home::at(folder.path().join("home")).settings_path(), &settings).unwrap();
        Driver::start(folder.path().to_owned(), Some(folder))
    }

    /// The very first start, with nothing in the home folder.
    pub fn newcomer() -> Driver {
        let folder = TempDir::new().unwrap();
        Driver::start(folder.path().to_owned(), Some(folder))
    }

    /// A second window on another driver's folder.
    pub fn beside(folder: &Path) -> Driver {
        Driver::start(folder.to_owned(), None)
    }

    fn start(folder: PathBuf, owner: Option<TempDir>) -> Driver {
        let (home, first_folder) = (Home::at(folder.join("home")), folder.clone());
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| {
                let mut app = App::new(ui.ctx(), home.clone());
                // Weak players, so that a search is quick.
                app.shell.engines.effort = Effort { nodes: 100, wanted: 1, turns: usize::MAX, ..Effort::new(1) };
                app.shell.engines.budget = ReviewBudget { first_look: 10_000, second_look: 30_000 };
                app.shell.engines.chance_budget = ChanceBudget::new(20_000);
                app
            });
            app.shell.first_folder.clone_from(&first_folder);
            app.update(ui.ctx(), Duration::from_secs_f64(ui.ctx().time()));
            app.show(ui);
        };
        let builder = Harness::builder().with_size([1280.0, 800.0]).with_os(egui::os::OperatingSystem::Nix);
        let harness = builder.with_max_steps(1000).with_step_dt(0.1).build_ui_state(show, None);
        let mut driver = Driver { harness, folder, owner };
        driver.settle();
        driver
    }

    /// Closes the window and opens it again.
    pub fn restart(self) -> Driver {
        let Driver { harness, folder, owner } = self;
        drop(harness.into_state());
        Driver::start(folder, owner)
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// A path in a folder that lasts as long as the test.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Enough frames for a click to be seen, served and laid out, with the disk keeping up.
    pub fn step(&mut self) {
        for _ in 0..4 {
            self.harness.step();
            self.app().shell.jobs.finish_writing();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Driver) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < patience(), "waited in vain for {what}, seeing {:#?}", self.names());
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.step();
    }

    /// Waits for every worker, and checks that every input on the screen has a name.
    pub fn settle(&mut self) {
        // What one job leaves for the next frame may start another.
        for _ in 0..2 {
            self.wait_until("the workers", |driver| driver.app().shell.jobs.are_idle());
        }
        self.harness.check_accessibility();
    }

    /// The accessible name of everything on the screen.
    pub fn names(&self) -> Vec<String> {
        self.harness.root().children_recursive().filter_map(|node| name_of(&node)).collect()
    }

    /// Whether some name on the screen holds `text`.
    pub fn sees(&self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |driver| driver.sees(text));
    }

    /// The topmost control with this name or, failing that, whose name starts so.
    #[track_caller]
    pub fn control(&self, name: &str) -> Node<'_> {
        let controls = self.harness.query_all_by(is_control);
        let controls: Vec<Node> = controls.collect();
        let find =
            |is_it: &dyn Fn(&str) -> bool| controls.iter().rfind(|node| name_of(node).is_some_and(|own| is_it(&own)));
        let found = find(&|own| own == name).or_else(|| find(&|own| own.starts_with(name)));
        *found.unwrap_or_else(|| panic!("no control {name:?} among {:#?}", self.names()))
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.control(name).rect().center(), PointerButton::Primary);
    }

    /// Scrolls to a control, and clicks it.
    #[track_caller]
    pub fn reach(&mut self, name: &str) {
        self.control(name).scroll_to_me();
        self.step();
        self.step();
        self.click(name);
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.harness.input_mut().events.extend([Event::PointerMoved(pos), press(true), press(false)]);
        self.step();
    }

    #[track_caller]
    pub fn menu(&mut self, menu: &str, item: &str) {
        self.click(&format!("Menu: {menu}"));
        self.click(item);
    }

    #[track_caller]
    pub fn centre(&self, square: impl ToString) -> Pos2 {
        self.control(&format!("{}, ", square.to_string())).rect().center()
    }

    /// Clicks squares, which are separated by spaces.
    #[track_caller]
    pub fn squares(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.click_at(self.centre(square), PointerButton::Primary);
        }
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.centre(from), self.centre(to));
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        (1..=8).for_each(|eighth| self.harness.hover_at(from.lerp(to, eighth as f32 / 8.0)));
        self.harness.drop_at(to);
        self.step();
    }

    /// Enters a turn of any game by mouse.
    #[track_caller]
    pub fn enter(&mut self, turn: &Turn) {
        self.enter_from(&self.position(), turn);
    }

    #[track_caller]
    pub fn enter_from(&mut self, position: &Position, turn: &Turn) {
        for click in crate::clicks::clicks(position, turn) {
            match click {
                crate::clicks::Click::Square(square) => self.square(square),
                crate::clicks::Click::Button(name) => self.click(&name),
            }
        }
    }

    #[track_caller]
    pub fn square(&mut self, square: Square) {
        self.squares(&square.to_string());
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.step();
    }

    /// Gives a command as its menu would.
    pub fn run(&mut self, command: Command) {
        self.app_mut().shell.requests.run(command);
        self.step();
    }

    /// Goes from Home to the page of rated games.
    #[track_caller]
    pub fn open_rated(&mut self) {
        self.click("More ways to play Valleys");
        self.click("Rated games");
        self.settle();
    }

    /// Goes from Home to Conquest.
    #[track_caller]
    pub fn open_conquest(&mut self) {
        self.click("More ways to play Valleys");
        self.click("Conquest");
    }

    /// Goes from Home to the choices for a game of King's Valley with a friend.
    #[track_caller]
    pub fn open_friend(&mut self) {
        self.click("More ways to play King's Valley");
        self.click("Play with a friend");
    }

    /// Goes from Home to a game's puzzles.
    #[track_caller]
    pub fn open_puzzles(&mut self, game: GameId) {
        if game != GameId::KingsValley {
            self.click(&format!("More ways to play {game}"));
            // The menu's entry is the topmost.
            return self.click("Puzzles");
        }
        self.click("Puzzles of King's Valley");
    }

    /// Opens a game's lessons from its card on Home.
    #[track_caller]
    pub fn open_lessons(&mut self, game: GameId) {
        self.click(&format!("Learn {game}"));
    }

    /// Opens the analysis of a game's start.
    #[track_caller]
    pub fn analyse_start(&mut self, game: GameId) {
        self.run(Command::Visit(MenuScreen::Study(game)));
        self.click("Analyse");
    }

    /// Opens the editor on a game's start.
    pub fn edit_start(&mut self, game: GameId) {
        self.run(Command::Visit(MenuScreen::Editor(game)));
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.step();
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) {
        self.control(field).scroll_to_me();
        self.step();
        self.click(field);
        self.press(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    /// Answers the app's own file chooser.
    #[track_caller]
    pub fn choose(&mut self, path: &Path) {
        self.fill("File name", path.to_str().unwrap());
        self.key(Key::Enter);
        self.app().shell.jobs.finish_writing();
        self.step();
    }

    /// What has just been put on the clipboard by `act`.
    pub fn copied_by(&mut self, act: impl FnOnce(&mut Driver)) -> String {
        act(self);
        let copied = (0..4).find_map(|_| {
            self.harness.step();
            let commands = &self.harness.output().platform_output.commands;
            commands
                .iter()
                .find_map(|it| if let egui::OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None })
        });
        self.step();
        copied.expect("something on the clipboard")
    }

    /// Lets so many seconds go by, with a frame for every two.
    pub fn pass_time(&mut self, seconds: u32) {
        for _ in 0..seconds / 2 {
            self.harness.input_mut().time = Some(self.harness.ctx.time() + 2.0);
            self.harness.step();
        }
        self.step();
    }

    /// Lets so many seconds go by with no frame at all, as when the computer sleeps.
    pub fn sleep(&mut self, seconds: u32) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + f64::from(seconds));
        self.step();
    }

    pub fn resize(&mut self, size: impl Into<Vec2>) {
        self.harness.set_size(size.into());
        self.step();
    }

    pub fn title(&self) -> String {
        self.app().screen().title()
    }

    #[track_caller]
    pub fn game(&self) -> SavedGame {
        match self.app().screen().document() {
            Some(Document::Game(game)) => game,
            _ => panic!("no game is open on {:?}", self.title()),
        }
    }

    #[track_caller]
    pub fn position(&self) -> Position {
        self.app().screen().position().expect("a screen with a position")
    }
}

pub fn is_control(node: &AccessKitNode) -> bool {
    !matches!(node.role(), egui::Role::Label | egui::Role::Dialog) && node.label().is_some()
}

fn name_of(node: &Node) -> Option<String> {
    let node = node.accesskit_node();
    if node.role() == egui::Role::Label { node.value() } else { node.label() }
}

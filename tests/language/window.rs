//! The whole app in the smallest window, driven without knowing what anything is called.

use std::time::Duration;

use egui::{Key, Role};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use kings_and_valleys::engine::Limits;
use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::improve::Effort;
use kings_and_valleys::engine::review::ReviewBudget;
use kings_and_valleys::session::surroundings;
use kings_and_valleys::store::{self, Home, Pace, Settings};
use kings_and_valleys::ui::{App, Command};
use tempfile::TempDir;

/// How long workers may go on after a click. It is far more than they need, so that a slow machine sees the same screens.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    _folder: TempDir,
}

fn is_control(node: &AccessKitNode) -> bool {
    let is_text = matches!(node.role(), Role::Label | Role::Dialog | Role::Window | Role::ProgressIndicator);
    !is_text && node.label().is_some() && !node.is_disabled()
}

impl Window {
    /// A newcomer's first start.
    pub fn open() -> Window {
        surroundings::fix(1, jiff::civil::date(2027, 1, 15));
        let folder = TempDir::new().unwrap();
        // The files lie deep, so that the file chooser does not come upon the English names in the home folder.
        let (home, files) = (Home::at(folder.path().join("hm")), folder.path().join("fls/fls/fls"));
        std::fs::create_dir_all(&files).unwrap();
        let settings = Settings { pace: Pace::Instant, ..Settings::for_newcomer(&home).unwrap() };
        store::write_value(&home.settings_path(), &settings).unwrap();
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| {
                let mut app = App::new(ui.ctx(), home.clone());
                let engines = &mut app.shell.engines;
                engines.fixed_limits = Some(Limits::nodes(500));
                engines.effort = Effort { nodes: 20, wanted: 1, turns: 0, ..Effort::new(1) };
                engines.budget = ReviewBudget { first_look: 2_000, second_look: 4_000 };
                engines.chance_budget = ChanceBudget::new(1_000);
                app.shell.first_folder.clone_from(&files);
                app
            });
            // The solver would take gigabytes.
            app.shell.engines.solver.cancel();
            app.update(ui.ctx(), Duration::from_secs_f64(ui.ctx().time()));
            app.show(ui);
        };
        let builder = Harness::builder().with_size([800.0, 600.0]).with_os(egui::os::OperatingSystem::Nix);
        let mut window = Window { harness: builder.with_step_dt(0.1).build_ui_state(show, None), _folder: folder };
        window.settle();
        window
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn settle(&mut self) {
        let start = std::time::Instant::now();
        for _ in 0..2 {
            self.harness.run_steps(2);
            self.app().shell.jobs.finish_writing();
            while !self.app().shell.jobs.are_idle() && start.elapsed() < PATIENCE {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self.harness.run_steps(2);
    }

    pub fn run(&mut self, command: Command) {
        self.app().shell.requests.run(command);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(egui::Event::Paste(text.to_owned()));
        self.settle();
    }

    pub fn escape(&mut self) {
        self.harness.key_press(Key::Escape);
        self.settle();
    }

    pub fn has_dialog(&self) -> bool {
        self.harness.query_all_by(|node| node.role() == Role::Dialog).next().is_some()
    }

    /// The controls that can be used: those of the topmost dialog, if one is open.
    fn usable(&self) -> Vec<Node<'_>> {
        let dialog = self.harness.query_all_by(|node| node.role() == Role::Dialog).last();
        let root = dialog.unwrap_or_else(|| self.harness.root());
        root.children_recursive().filter(|node| is_control(&node.accesskit_node())).collect()
    }

    pub fn controls(&self) -> Vec<String> {
        self.usable().iter().filter_map(|node| node.accesskit_node().label()).collect()
    }

    /// Scrolls to a control and clicks it. Says whether there is one of that name.
    pub fn click(&mut self, name: &str) -> bool {
        self.click_and_look(name, |_| {})
    }

    /// The same, with a look at the window while the work that the click starts is under way.
    pub fn click_and_look(&mut self, name: &str, look: impl FnOnce(&mut Window)) -> bool {
        let is_it = |node: &Node| node.accesskit_node().label().as_deref() == Some(name);
        let Some(node) = self.usable().into_iter().rfind(is_it) else { return false };
        node.scroll_to_me();
        node.click_accesskit();
        self.app().shell.jobs.set_paused(true);
        self.harness.run_steps(4);
        look(self);
        self.app().shell.jobs.set_paused(false);
        self.settle();
        true
    }
}
